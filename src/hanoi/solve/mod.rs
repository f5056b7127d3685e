//! The ways to make a plan, and the choice between them.

mod distance_table;
mod frame_stewart;
mod positions;
mod search;
mod three_pegs;

pub(super) use distance_table::DistanceTable;
pub(crate) use frame_stewart::is_proven;
pub use frame_stewart::minimum_moves;

use super::{Plan, Puzzle, PuzzleError, Solution};

pub(super) fn solve(
    puzzle: &Puzzle,
    progress: &mut dyn FnMut(u64),
) -> Result<Solution, PuzzleError> {
    let plan = if puzzle.start() == puzzle.goal() {
        Plan::default()
    } else if puzzle.pegs() == 3 {
        three_pegs::plan(puzzle)
    } else if let Some((from, to)) = puzzle.classic_transfer() {
        let plan = frame_stewart::plan(puzzle.disks(), puzzle.pegs(), from, to);
        return Ok(Solution::new(puzzle, plan, is_proven(puzzle.pegs())));
    } else if puzzle.rule().is_classic() {
        Plan::bare(search::shortest_path(puzzle, progress)?)
    } else {
        Plan::bare(DistanceTable::new(puzzle, progress)?.path(puzzle.start()))
    };
    Ok(Solution::new(puzzle, plan, true))
}
