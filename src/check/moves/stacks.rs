//! A board that takes a legal move in constant time, for lists that have left the shortest path.

use super::small_disks::{SMALL_DISKS, State, TABLE};
use crate::hanoi::{Board, MAX_DISKS, Peg, Rule};
use crate::notation::read::WrittenMove;

/// The tables have room for any index that they can be given, so that none is checked.
const SLOTS: usize = (MAX_DISKS + 1).next_power_of_two();
/// Larger than any disk, so that any may go on it.
const FLOOR: u16 = SLOTS as u16 - 1;

/// Each peg is a linked list of disks.
pub(super) struct Stacks {
    pegs: usize,
    disks: usize,
    top: [u16; 256],
    below: [u16; SLOTS],
    /// For each peg, the set that the rule lets a disk go to; empty for a peg that does not exist.
    targets: [u64; 256],
    /// On three pegs, the smallest disks are kept here instead of in the lists.
    small: Option<State>,
}

impl Stacks {
    pub fn new(board: &Board, rule: &Rule) -> Box<Stacks> {
        let (pegs, disks) = (board.pegs(), board.disks());
        let small = board.places().get(..SMALL_DISKS).filter(|_| pegs == 3).map(State::of);
        let mut stacks = Box::new(Stacks {
            pegs,
            disks,
            top: [FLOOR; 256],
            below: [0; SLOTS],
            targets: [0; 256],
            small,
        });
        for peg in Peg::all(pegs) {
            stacks.targets[peg.index()] = rule.targets(peg);
        }
        let listed = board.places().iter().enumerate().skip(small.map_or(0, |_| SMALL_DISKS));
        for (index, peg) in listed.rev() {
            stacks.below[index + 1] =
                std::mem::replace(&mut stacks.top[peg.index()], index as u16 + 1);
        }
        stacks
    }

    /// Makes `moves` for as long as they are legal, and returns how many were.
    pub fn play(&mut self, moves: &[WrittenMove]) -> usize {
        let Some(mut state) = self.small else {
            return moves
                .iter()
                .take_while(|&&written| self.allows(written) && self.play_listed(written))
                .count();
        };
        let (table, mut played) = (&*TABLE, 0);
        for &written in moves {
            let transition = table.transition(state, written.from, written.to);
            let is_legal = self.allows(written)
                && match u16::from(transition.disk) {
                    0 => transition.is_clear && self.play_listed(written),
                    disk => written.disk.is_none_or(|named| named == disk),
                };
            if !is_legal {
                break;
            }
            (state, played) = (transition.next, played + 1);
        }
        self.small = Some(state);
        played
    }

    fn allows(&self, written: WrittenMove) -> bool {
        self.targets[usize::from(written.from)]
            .checked_shr(written.to.into())
            .is_some_and(|bits| bits & 1 == 1)
    }

    /// Moves a disk from one list to another, if that is legal.
    fn play_listed(&mut self, written: WrittenMove) -> bool {
        let (from, to) = (usize::from(written.from), usize::from(written.to));
        let (disk, onto) = (self.top[from], self.top[to]);
        let is_legal = disk < onto && written.disk.is_none_or(|named| named == disk);
        if is_legal {
            self.top[from] = std::mem::replace(&mut self.below[usize::from(disk) % SLOTS], onto);
            self.top[to] = disk;
        }
        is_legal
    }

    pub fn board(&self) -> Board {
        let mut places: Vec<Peg> = self.small.into_iter().flat_map(State::places).collect();
        places.resize(self.disks, Peg::at(0));
        for peg in Peg::all(self.pegs) {
            let mut disk = self.top[peg.index()];
            while disk != FLOOR {
                places[usize::from(disk) - 1] = peg;
                disk = self.below[usize::from(disk)];
            }
        }
        Board::from_places(self.pegs, places)
    }
}
