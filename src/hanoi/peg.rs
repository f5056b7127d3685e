//! One peg.

use std::fmt;

use super::MAX_PEGS;

/// A peg, numbered from 1, left to right.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    /// The peg with this number, from 1 to 64.
    pub fn new(number: usize) -> Option<Peg> {
        (1..=MAX_PEGS).contains(&number).then(|| Peg::at(number - 1))
    }

    /// Its number, from 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) const fn at(index: usize) -> Peg {
        Peg(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// This peg as a member of a set of pegs.
    pub(crate) fn bit(self) -> u64 {
        1 << self.0
    }

    pub(crate) fn all(pegs: usize) -> impl Iterator<Item = Peg> + Clone {
        (0..pegs).map(Peg::at)
    }

    /// On three pegs, the one that is neither of two different pegs.
    pub(crate) fn third(one: Peg, other: Peg) -> Peg {
        Peg(3 - one.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.number(), formatter)
    }
}

impl fmt::Debug for Peg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Peg({self})")
    }
}
