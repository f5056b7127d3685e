//! Positions as numbers, and the moves between them, for the searches.

use crate::hanoi::{Board, Move, Peg, PuzzleError, Rule, check_search};

/// A position: one digit per disk, in base `pegs`. The smallest disk is the lowest digit, so the
/// most frequent moves stay within a cache line of a table indexed by position.
pub(super) type Position = u32;

/// Every position of some disks under a rule.
#[derive(Clone, Debug)]
pub(super) struct Positions {
    rule: Rule,
    /// The value of each disk's digit.
    weights: Vec<u32>,
}

impl Positions {
    /// Fails if there are more than 2^`bits`.
    pub fn new(disks: usize, rule: Rule, bits: u32) -> Result<Positions, PuzzleError> {
        check_search(disks, rule.pegs(), bits)?;
        let weights = (0..disks as u32).map(|digit| (rule.pegs() as u32).pow(digit)).collect();
        Ok(Positions { rule, weights })
    }

    pub fn count(&self) -> usize {
        self.rule.pegs().pow(self.weights.len() as u32)
    }

    pub fn of(&self, board: &Board) -> Position {
        board
            .places()
            .iter()
            .zip(&self.weights)
            .map(|(peg, weight)| peg.index() as u32 * weight)
            .sum()
    }

    /// Shows `visit` each legal move and the position that it leads to.
    #[inline]
    pub fn for_each_move(&self, position: Position, visit: impl FnMut(Move, Position)) {
        // A constant base turns the divisions into shifts or multiplications.
        match self.rule.pegs() {
            4 => self.for_each_move_in_base(4, position, visit),
            5 => self.for_each_move_in_base(5, position, visit),
            pegs => self.for_each_move_in_base(pegs as u32, position, visit),
        }
    }

    #[inline(always)]
    fn for_each_move_in_base(
        &self,
        pegs: u32,
        position: Position,
        mut visit: impl FnMut(Move, Position),
    ) {
        let mut digits = position;
        // The pegs without a smaller disk: only these can give or take the disk at hand.
        let mut open = u64::MAX >> (64 - pegs);
        for (index, &weight) in self.weights.iter().enumerate() {
            let from = Peg::at((digits % pegs) as usize);
            digits /= pegs;
            if open & from.bit() == 0 {
                continue;
            }
            open &= !from.bit();
            let lifted = position - from.index() as u32 * weight;
            let mut targets = open & self.rule.targets(from);
            while targets != 0 {
                let to = targets.trailing_zeros();
                targets &= targets - 1;
                visit(
                    Move { disk: index + 1, from, to: Peg::at(to as usize) },
                    lifted + to * weight,
                );
            }
            if open.is_power_of_two() {
                break;
            }
        }
    }

    /// The first legal move that leads to a position that is `wanted`.
    pub fn find_move(
        &self,
        position: Position,
        wanted: impl Fn(Position) -> bool,
    ) -> Option<(Move, Position)> {
        let mut found = None;
        self.for_each_move(position, |made, next| {
            if found.is_none() && wanted(next) {
                found = Some((made, next));
            }
        });
        found
    }
}
