//! Checking a list of moves.

mod diagnosis;
mod follower;
mod recursion;
mod referee;
mod replay;
mod report;
mod small_disks;
mod stacks;

use std::io::{self, Read};

pub use report::{MovesReport, Verdict};

pub(crate) use diagnosis::{Cause, Transcript, causes, diagnose};
pub(crate) use recursion::{BaseCase, Fault, Recursion, Statement, WhichCall};
pub(crate) use referee::Referee;
pub(crate) use report::{Advice, Slip};

use crate::hanoi::Puzzle;
use crate::notation::Names;

/// Reads a list of moves in whatever notation `text` uses, and replays it on `puzzle`.
///
/// The text may be UTF-8, UTF-16 with a byte order mark, or CP949, and of any length. The only
/// errors are those of the reader; text that cannot be understood is [`Verdict::Unreadable`].
pub fn check_moves(puzzle: &Puzzle, mut text: impl Read) -> io::Result<MovesReport> {
    Referee::new(puzzle, &mut |_| {}).check(&mut text, &Names::numbers(puzzle.pegs()), None)
}
