//! A board that takes a legal move in constant time, for lists that have left the shortest path.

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
    /// 0 for a peg that does not exist, so that nothing can go on it.
    top: [u16; 256],
    below: [u16; SLOTS],
    targets: [u64; 256],
}

impl Stacks {
    pub fn new(board: &Board, rule: &Rule) -> Box<Stacks> {
        let (pegs, disks) = (board.pegs(), board.disks());
        let mut stacks =
            Box::new(Stacks { pegs, disks, top: [0; 256], below: [0; SLOTS], targets: [0; 256] });
        for peg in Peg::all(pegs) {
            stacks.top[peg.index()] = FLOOR;
            stacks.targets[peg.index()] = rule.targets(peg);
        }
        for (index, peg) in board.places().iter().enumerate().rev() {
            stacks.below[index + 1] =
                std::mem::replace(&mut stacks.top[peg.index()], index as u16 + 1);
        }
        stacks
    }

    /// Makes `moves` for as long as they are legal, and returns how many were.
    pub fn play(&mut self, moves: &[WrittenMove]) -> usize {
        for (index, written) in moves.iter().enumerate() {
            let (from, to) = (usize::from(written.from), usize::from(written.to));
            let (disk, onto) = (self.top[from], self.top[to]);
            let allowed = self.targets[from] >> (to % 64) & 1 == 1;
            if !(allowed & (disk < onto) & (written.disk.unwrap_or(disk) == disk)) {
                return index;
            }
            self.top[from] = std::mem::replace(&mut self.below[usize::from(disk) % SLOTS], onto);
            self.top[to] = disk;
        }
        moves.len()
    }

    pub fn board(&self) -> Board {
        let mut places = vec![Peg::at(0); self.disks];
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
