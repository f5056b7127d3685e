//! A solved puzzle, which can be read at any step.

use std::iter::FusedIterator;

use super::{Board, Call, CallKind, Move, Part, Plan, Puzzle, Walk};
use crate::Count;

/// A shortest solution. Its moves are never stored, so it is small however many there are.
///
/// Where several shortest solutions exist, one release always gives the same one; only the length
/// is promised across releases.
#[derive(Clone, Debug)]
pub struct Solution {
    puzzle: Puzzle,
    plan: Plan,
    count: Count,
    proven: bool,
}

impl Solution {
    pub(super) fn new(puzzle: &Puzzle, plan: Plan, proven: bool) -> Solution {
        Solution { puzzle: puzzle.clone(), count: plan.length_of(plan.top()), plan, proven }
    }

    /// The number of moves.
    pub fn count(&self) -> &Count {
        &self.count
    }

    /// Whether it is proven that no solution is shorter. False only for a whole tower on five or
    /// more pegs, where the Frame–Stewart method is presumed to be the best.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    /// Every move, in order.
    pub fn moves(&self) -> Moves<'_> {
        self.moves_after(&Count::ZERO)
    }

    /// The moves that follow the first `steps`, which are not made.
    ///
    /// ```
    /// use selfsame::hanoi::Puzzle;
    ///
    /// let solution = Puzzle::tower(64)?.solve()?;
    /// let halfway = solution.moves_after(&(u64::MAX / 2).into()).next();
    /// assert_eq!(halfway.map(|made| made.disk), Some(64));
    /// # Ok::<(), selfsame::hanoi::PuzzleError>(())
    /// ```
    pub fn moves_after(&self, steps: &Count) -> Moves<'_> {
        Moves(Walk::after(&self.plan, steps))
    }

    /// The board after `steps` moves, or `None` if the solution is shorter.
    ///
    /// ```
    /// use selfsame::hanoi::Puzzle;
    ///
    /// let board = Puzzle::tower(3)?.solve()?.board_after(&4.into()).unwrap();
    /// assert_eq!(board.stacks(), [vec![], vec![2, 1], vec![3]]);
    /// # Ok::<(), selfsame::hanoi::PuzzleError>(())
    /// ```
    pub fn board_after(&self, steps: &Count) -> Option<Board> {
        if *steps > self.count {
            return None;
        }
        let mut places = self.puzzle.start().places().to_vec();
        Walk::passing(&self.plan, steps, |part| match part {
            Part::Move(made) => places[made.disk - 1] = made.to,
            Part::Node(id) => {
                let call = self.plan.node(id).call;
                let disks = call.smallest - 1..call.largest();
                match call.kind {
                    CallKind::Tower | CallKind::Gather => places[disks].fill(call.to),
                    CallKind::Scatter => {
                        places[disks.clone()].copy_from_slice(&self.puzzle.goal().places()[disks]);
                    }
                }
            }
        });
        Some(Board::from_places(self.puzzle.pegs(), places))
    }

    /// Move number `step`, from 1, and the calls in progress as it is made, outermost first.
    pub(crate) fn step(&self, step: &Count) -> Option<(Move, Vec<Call>)> {
        let mut walk = Walk::after(&self.plan, &step.checked_sub(&1.into())?);
        Some((walk.next_move()?, walk.calls()))
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }
}

/// The moves of a [`Solution`], made one at a time.
#[derive(Clone, Debug)]
pub struct Moves<'a>(Walk<'a>);

impl Iterator for Moves<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.0.next_move()
    }
}

impl FusedIterator for Moves<'_> {}
