//! Words for draw.
