//! Words for judge.
