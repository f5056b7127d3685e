//! The library, held to an independent breadth-first search and to the textbook recursions.

mod oracle;
mod pictures;
#[path = "../support/mod.rs"]
mod support;
mod towers;
