//! Checking many answers, one JSON row each, and making fresh puzzles for them.

mod generate;
mod grader;
mod row;
mod summary;

pub(crate) use generate::{FORMAT_VERSION, RandomPuzzles};
pub(crate) use grader::{BadRow, Graded, Grader};
pub(crate) use row::RowError;
pub(crate) use summary::{Summary, Tally};
