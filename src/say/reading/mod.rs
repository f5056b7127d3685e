//! Words for reading.
