//! Fresh puzzles from a seed. A seed gives the same puzzles on every platform and in every release,
//! so neither the generator nor the order of its draws may ever change.

use crate::hanoi::{Board, Peg, Puzzle, Rule};
use crate::random::Random;

/// Of generated rows. `grade` reads this version and all earlier ones.
pub(crate) const FORMAT_VERSION: usize = 1;

/// Puzzles between two different boards, each drawn uniformly. There are none without disks.
pub(crate) struct RandomPuzzles {
    disks: usize,
    rule: Rule,
    random: Random,
}

impl RandomPuzzles {
    pub fn new(disks: usize, rule: Rule, seed: u64) -> RandomPuzzles {
        RandomPuzzles { disks, rule, random: Random::new(seed) }
    }

    fn board(&mut self) -> Board {
        let pegs = self.rule.pegs();
        Board::from_places(
            pegs,
            (0..self.disks).map(|_| Peg::at(self.random.below(pegs as u64) as usize)).collect(),
        )
    }
}

impl Iterator for RandomPuzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let start = (self.disks > 0).then(|| self.board())?;
        let goal = std::iter::repeat_with(|| self.board()).find(|goal| *goal != start)?;
        Puzzle::new(start, goal, self.rule.clone()).ok()
    }
}
