//! Pictures for lessons.
