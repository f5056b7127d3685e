//! The distance from every position to the goal, by breadth-first search backwards from it.
//!
//! It keeps true distances, so it also works under a rule whose moves cannot be undone.

use std::{fmt, iter};

use super::positions::Positions;
use crate::hanoi::{Board, Move, Puzzle, PuzzleError, TABLE_BITS};

#[derive(Clone)]
pub(in crate::hanoi) struct DistanceTable {
    positions: Positions,
    distances: Vec<u32>,
}

impl DistanceTable {
    pub fn new(
        puzzle: &Puzzle,
        progress: &mut dyn FnMut(u64),
    ) -> Result<DistanceTable, PuzzleError> {
        let positions = Positions::new(puzzle.disks(), puzzle.rule().clone(), TABLE_BITS)?;
        let backwards = Positions::new(puzzle.disks(), puzzle.rule().reversed(), TABLE_BITS)?;
        let goal = positions.of(puzzle.goal());
        let mut distances = vec![u32::MAX; positions.count()];
        distances[goal as usize] = 0;
        let (mut frontier, mut distance, mut seen) = (vec![goal], 0, 1);
        while !frontier.is_empty() && seen < distances.len() {
            distance += 1;
            for position in std::mem::take(&mut frontier) {
                backwards.for_each_move(position, |_, earlier| {
                    if distances[earlier as usize] == u32::MAX {
                        distances[earlier as usize] = distance;
                        frontier.push(earlier);
                    }
                });
            }
            seen += frontier.len();
            progress(seen as u64);
        }
        Ok(DistanceTable { positions, distances })
    }

    pub fn distance(&self, board: &Board) -> u64 {
        self.distances[self.positions.of(board) as usize].into()
    }

    /// A shortest path from `board` to the goal.
    pub fn path(&self, board: &Board) -> impl Iterator<Item = Move> {
        let mut position = self.positions.of(board);
        iter::from_fn(move || {
            let distance = self.distances[position as usize];
            let nearer = |next| self.distances[next as usize] < distance;
            let (made, next) = self.positions.find_move(position, nearer)?;
            position = next;
            Some(made)
        })
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "DistanceTable({} positions)", self.distances.len())
    }
}
