//! Words for playground.
