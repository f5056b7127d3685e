//! The way to the goal from wherever a player stands.

use super::solve::DistanceTable;
use super::{Board, Move, Plan, Puzzle, PuzzleError, Solution};
use crate::Count;

/// Tells the distance to a puzzle's goal, and a move towards it, from any position. Both are exact
/// and cheap enough to ask after every move of a game.
///
/// ```
/// use selfsame::hanoi::{Board, Guide, Puzzle};
///
/// let guide = Guide::new(&Puzzle::tower(3)?)?;
/// let board = Board::from_stacks(&[vec![3], vec![2], vec![1]])?;
/// assert_eq!(guide.distance(&board)?, 5);
/// assert_eq!(guide.next_move(&board)?.map(|hint| hint.to.number()), Some(2));
/// # Ok::<(), selfsame::hanoi::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Guide {
    puzzle: Puzzle,
    /// Three pegs need none: solving afresh takes microseconds a disk.
    table: Option<DistanceTable>,
}

impl Guide {
    /// A guide to the goal of `puzzle`. On four or more pegs this measures every position once,
    /// and fails with [`PuzzleError::SearchTooLarge`] past 2^22 of them (11 disks on four pegs).
    pub fn new(puzzle: &Puzzle) -> Result<Guide, PuzzleError> {
        let table = match puzzle.pegs() {
            3 => None,
            _ => Some(DistanceTable::new(puzzle, &mut |_| {})?),
        };
        Ok(Guide { puzzle: puzzle.clone(), table })
    }

    /// The fewest moves from `board` to the goal. Fails if the board is not of this puzzle's size.
    pub fn distance(&self, board: &Board) -> Result<Count, PuzzleError> {
        let from_here = self.puzzle.starting_at(board.clone())?;
        Ok(match &self.table {
            Some(table) => table.distance(board).into(),
            None => from_here.solve()?.count().clone(),
        })
    }

    /// The first move of a shortest path from `board`, or `None` at the goal. Fails if the board is
    /// not of this puzzle's size.
    pub fn next_move(&self, board: &Board) -> Result<Option<Move>, PuzzleError> {
        let from_here = self.puzzle.starting_at(board.clone())?;
        Ok(match &self.table {
            Some(table) => table.path(board).next(),
            None => from_here.solve()?.moves().next(),
        })
    }

    /// A shortest solution from `board`.
    pub(crate) fn solution_from(&self, board: &Board) -> Result<Solution, PuzzleError> {
        let from_here = self.puzzle.starting_at(board.clone())?;
        match &self.table {
            Some(table) => Ok(Solution::new(&from_here, Plan::bare(table.path(board)), true)),
            None => from_here.solve(),
        }
    }
}
