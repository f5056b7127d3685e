//! A board that plays on after illegal moves, to tell where one list ends and the next begins.

use super::{Legend, Parts};
use crate::hanoi::{Board, Puzzle};
use crate::notation::read::WrittenMove;
use crate::notation::read::label::Label;

#[derive(Clone)]
pub(in crate::notation::read) struct Position {
    /// Each disk's peg, smallest disk first.
    places: Vec<u8>,
    pegs: u8,
}

/// How some moves fare from a position.
#[derive(Clone, Copy)]
pub(in crate::notation::read) struct Trial {
    pub faults: usize,
    /// The first move is legal.
    pub opens: bool,
    pub reaches_goal: bool,
}

impl Position {
    pub fn start(puzzle: &Puzzle) -> Position {
        let places = puzzle.start().places().iter().map(|peg| peg.index() as u8).collect();
        Position { places, pegs: puzzle.pegs() as u8 }
    }

    pub fn is(&self, board: &Board) -> bool {
        self.places
            .iter()
            .zip(board.places())
            .all(|(&place, peg)| usize::from(place) == peg.index())
    }

    pub fn top(&self, peg: u8) -> Option<usize> {
        self.places.iter().position(|&place| place == peg).map(|index| index + 1)
    }

    /// Where a disk is. One that does not exist is sought under the smallest.
    pub fn peg_of(&self, disk: Option<u16>) -> u8 {
        let place = disk.and_then(|disk| self.places.get(usize::from(disk).checked_sub(1)?));
        place.or(self.places.first()).copied().unwrap_or(0)
    }

    /// The disk that a size stands for. Among more than three, `small` and `large` are vague.
    pub fn disk_of_size(&self, size: Label) -> Option<u16> {
        match (size, self.places.len()) {
            (Label::SMALLEST, _) | (Label::SMALL, ..=3) => Some(1),
            (Label::MEDIUM, 3) => Some(2),
            (Label::LARGEST, disks) | (Label::LARGE, disks @ ..=3) => Some(disks as u16),
            _ => None,
        }
    }

    /// Makes the move as well as it can be made. Returns whether it is legal.
    pub fn play(&mut self, made: WrittenMove) -> bool {
        if made.from.max(made.to) >= self.pegs {
            return false;
        }
        let smallest = self.places.iter().position(|&place| place == made.from || place == made.to);
        let named = made.disk.map(|disk| usize::from(disk).wrapping_sub(1));
        let is_legal = made.from != made.to
            && smallest.is_some_and(|disk| {
                self.places[disk] == made.from && named.is_none_or(|named| named == disk)
            });
        let on_source = |&disk: &usize| self.places.get(disk) == Some(&made.from);
        let moved = if is_legal {
            smallest
        } else {
            named.filter(on_source).or_else(|| Some(self.top(made.from)? - 1))
        };
        if let Some(disk) = moved {
            self.places[disk] = made.to;
        }
        is_legal
    }

    pub fn play_all(
        &mut self,
        moves: impl Iterator<Item = Parts>,
        legend: &Legend,
        goal: &Board,
    ) -> Trial {
        let (mut faults, mut opens) = (0, false);
        for (index, parts) in moves.enumerate() {
            let is_legal = self.play(legend.written(parts, self));
            faults += usize::from(!is_legal);
            opens |= is_legal && index == 0;
        }
        Trial { faults, opens, reaches_goal: self.is(goal) }
    }
}
