//! Where the disks are, and what a move does to them.

use super::{MAX_DISKS, Peg, PuzzleError, Rule, check_disks, check_pegs};

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk; 1 is the smallest.
    pub disk: usize,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

/// The rule that a move breaks. Where several apply, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description names its fields")]
pub enum IllegalMove {
    /// The board has no such peg.
    NoSuchPeg,
    /// The disk lands where it was.
    SamePeg,
    /// The puzzle's [`Rule`] does not allow a move between these pegs in this direction.
    ForbiddenDirection,
    /// There is no disk to take.
    EmptySource,
    /// The move names the disk `named`, but the one on top of its peg is `top`.
    #[non_exhaustive]
    WrongDisk { named: usize, top: usize },
    /// `disk` would land on the smaller disk `onto`.
    #[non_exhaustive]
    LargerOnSmaller { disk: usize, onto: usize },
}

/// A legal position: every disk is on a peg, and none lies on a smaller one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: usize,
    /// Smallest disk first. The order on each peg follows, so no illegal board can be written.
    places: Vec<Peg>,
}

impl Board {
    /// All `disks` disks on `peg`, one of `pegs` pegs.
    pub fn tower(disks: usize, pegs: usize, peg: Peg) -> Result<Board, PuzzleError> {
        check_disks(disks, MAX_DISKS)?;
        check_pegs(pegs)?;
        if peg.number() > pegs {
            return Err(PuzzleError::NoSuchPeg { peg, pegs });
        }
        Ok(Board { pegs, places: vec![peg; disks] })
    }

    /// The board with these disks on each peg, bottom to top.
    ///
    /// ```
    /// use selfsame::hanoi::Board;
    ///
    /// assert_eq!(Board::from_stacks(&[vec![3, 2], vec![], vec![1]])?.disks(), 3);
    /// assert!(Board::from_stacks(&[vec![2, 3], vec![], vec![1]]).is_err());
    /// # Ok::<(), selfsame::hanoi::PuzzleError>(())
    /// ```
    pub fn from_stacks(stacks: &[Vec<usize>]) -> Result<Board, PuzzleError> {
        Board::with_disks(stacks.iter().map(Vec::len).sum(), stacks)
    }

    /// As [`Board::from_stacks`], where the number of disks is known beforehand.
    pub(crate) fn with_disks(disks: usize, stacks: &[Vec<usize>]) -> Result<Board, PuzzleError> {
        check_disks(disks, MAX_DISKS)?;
        check_pegs(stacks.len())?;
        let mut places = vec![None; disks];
        for (peg, stack) in Peg::all(stacks.len()).zip(stacks) {
            for &disk in stack {
                let place = disk.checked_sub(1).and_then(|index| places.get_mut(index));
                if place.ok_or(PuzzleError::NoSuchDisk { disk, disks })?.replace(peg).is_some() {
                    return Err(PuzzleError::RepeatedDisk { disk });
                }
            }
            if let Some(&[lower, upper]) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
                return Err(PuzzleError::MisorderedDisks { peg, upper, lower });
            }
        }
        let places =
            (1..).zip(places).map(|(disk, peg)| peg.ok_or(PuzzleError::MissingDisk { disk }));
        Ok(Board { pegs: stacks.len(), places: places.collect::<Result<_, _>>()? })
    }

    /// `places` holds each disk's peg, smallest disk first.
    pub(crate) fn from_places(pegs: usize, places: Vec<Peg>) -> Board {
        debug_assert!(places.iter().all(|peg| peg.index() < pegs));
        Board { pegs, places }
    }

    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.places.len()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The disks on each peg, bottom to top.
    pub fn stacks(&self) -> Vec<Vec<usize>> {
        let mut stacks = vec![Vec::new(); self.pegs];
        for (index, peg) in self.places.iter().enumerate().rev() {
            stacks[peg.index()].push(index + 1);
        }
        stacks
    }

    /// The disk on top of `peg`, if there is one.
    pub fn top(&self, peg: Peg) -> Option<usize> {
        self.places.iter().position(|&place| place == peg).map(|index| index + 1)
    }

    /// Moves the top disk of `from` onto `to`. An illegal move changes nothing.
    ///
    /// ```
    /// use selfsame::hanoi::{IllegalMove, Peg, Puzzle};
    ///
    /// let puzzle = Puzzle::tower(3)?;
    /// let (left, right) = (Peg::new(1).unwrap(), Peg::new(3).unwrap());
    /// let mut board = puzzle.start().clone();
    /// assert_eq!(board.play(left, right, puzzle.rule()).map(|made| made.disk), Ok(1));
    /// assert!(matches!(
    ///     board.play(left, right, puzzle.rule()),
    ///     Err(IllegalMove::LargerOnSmaller { disk: 2, onto: 1, .. })
    /// ));
    /// # Ok::<(), selfsame::hanoi::PuzzleError>(())
    /// ```
    pub fn play(&mut self, from: Peg, to: Peg, rule: &Rule) -> Result<Move, IllegalMove> {
        self.play_named(None, from, to, rule)
    }

    /// As [`Board::play`], for a move that may also say which disk it takes.
    pub(crate) fn play_named(
        &mut self,
        named: Option<usize>,
        from: Peg,
        to: Peg,
        rule: &Rule,
    ) -> Result<Move, IllegalMove> {
        if from.max(to).number() > self.pegs {
            return Err(IllegalMove::NoSuchPeg);
        }
        if from == to {
            return Err(IllegalMove::SamePeg);
        }
        if !rule.allows(from, to) {
            return Err(IllegalMove::ForbiddenDirection);
        }
        let disk = self.top(from).ok_or(IllegalMove::EmptySource)?;
        if let Some(named) = named.filter(|&named| named != disk) {
            return Err(IllegalMove::WrongDisk { named, top: disk });
        }
        if let Some(onto) = self.top(to).filter(|&onto| onto < disk) {
            return Err(IllegalMove::LargerOnSmaller { disk, onto });
        }
        let made = Move { disk, from, to };
        self.apply(made);
        Ok(made)
    }

    /// Makes a move that is known to be legal.
    pub(crate) fn apply(&mut self, made: Move) {
        self.places[made.disk - 1] = made.to;
    }

    /// Each disk's peg, smallest disk first.
    pub(crate) fn places(&self) -> &[Peg] {
        &self.places
    }

    /// The peg that holds every disk, if there are disks and one peg does.
    pub(crate) fn tower_peg(&self) -> Option<Peg> {
        let first = *self.places.first()?;
        self.places.iter().all(|&peg| peg == first).then_some(first)
    }
}
