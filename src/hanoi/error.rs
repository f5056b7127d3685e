//! Why a puzzle cannot be set up or solved.

use super::Peg;

/// Why a board, rule or puzzle cannot be made or solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description names its fields")]
pub enum PuzzleError {
    /// `disks` is past `limit`.
    #[non_exhaustive]
    TooManyDisks { disks: usize, limit: usize },
    /// `pegs` is not from 3 to 64.
    #[non_exhaustive]
    PegCount { pegs: usize },
    /// `peg` is not among the `pegs` pegs.
    #[non_exhaustive]
    NoSuchPeg { peg: Peg, pegs: usize },
    /// `disk` is not from 1 to `disks`.
    #[non_exhaustive]
    NoSuchDisk { disk: usize, disks: usize },
    /// `disk` appears twice.
    #[non_exhaustive]
    RepeatedDisk { disk: usize },
    /// `disk` is on no peg.
    #[non_exhaustive]
    MissingDisk { disk: usize },
    /// On `peg`, the disk `upper` lies on the smaller `lower`.
    #[non_exhaustive]
    MisorderedDisks { peg: Peg, upper: usize, lower: usize },
    /// A rule allows a move from `peg` to itself.
    #[non_exhaustive]
    MoveToSamePeg { peg: Peg },
    /// A rule leaves no way for a disk to get from `from` to `to`.
    #[non_exhaustive]
    Unreachable { from: Peg, to: Peg },
    /// The start, the goal and the rule differ in their numbers of pegs or disks.
    Mismatched,
    /// An exact search over `pegs` pegs spans at most `positions` positions, which is `limit`
    /// disks, and the puzzle has `disks`.
    #[non_exhaustive]
    SearchTooLarge { disks: usize, pegs: usize, limit: usize, positions: u64 },
}
