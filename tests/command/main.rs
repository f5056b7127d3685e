//! Solving, counting, tracing and printing, from the outside.

mod counting;
mod files;
mod moves;
mod stars;
#[path = "../support/mod.rs"]
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod tracing;
mod usage;
