//! Reading a list of moves in whatever notation it was written.

mod written;

pub(crate) use written::{Excerpt, Listener, WrittenMove};
