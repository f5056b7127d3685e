//! From labels to moves: which column is which, and which peg and disk each label means.

mod columns;
mod disks;
mod pegs;
mod position;

pub(super) use columns::{Columns, Guess};
pub(crate) use disks::DiskLabels;
pub(super) use pegs::{PegLabels, Scheme};
pub(super) use position::{Position, Trial};

use super::label::Label;
use super::sheet::{DISK, FROM, TO};
use super::{ReadOptions, WrittenMove};

/// The step, disk, source and target of a move, each of which may be missing.
pub(super) type Parts = [Label; 4];

/// How many moves of a list decide what its columns and disk labels mean.
pub(super) const SAMPLE_MOVES: usize = 512;

/// What the labels of one list mean.
pub(super) struct Legend {
    pub pegs: PegLabels,
    pub disks: DiskLabels,
}

impl Legend {
    /// `leans_to_zero` decides where the numbers fit pegs from 0 as well as pegs from 1.
    pub fn of(
        moves: impl Iterator<Item = Parts> + Clone,
        options: &ReadOptions,
        leans_to_zero: bool,
    ) -> Legend {
        let disks =
            DiskLabels::by_frequency(moves.clone().take(SAMPLE_MOVES), options.puzzle.disks());
        Legend { pegs: PegLabels::of(moves, options, leans_to_zero), disks }
    }

    /// Takes the disks for numbered largest first only if the moves bear it out.
    pub fn confirm(&mut self, moves: impl Iterator<Item = Parts>, options: &ReadOptions) {
        if !self.disks.is_largest_first() {
            return;
        }
        let mut position = Position::start(options.puzzle);
        let (mut legal, mut agreeing) = (0, 0);
        for parts in moves.take(SAMPLE_MOVES) {
            let made = self.written(parts, &position);
            let top = position.top(made.from);
            if !position.play(WrittenMove { disk: None, ..made }) {
                break;
            }
            legal += 1;
            agreeing += usize::from(top == made.disk.map(usize::from));
        }
        if legal == 0 || agreeing * 5 < legal * 4 {
            self.disks = self.disks.smallest_first();
        }
    }

    /// A move that names no source takes its disk from where `position` has it.
    pub fn written(&self, parts: Parts, position: &Position) -> WrittenMove {
        let disk = self.disks.disk(parts[DISK]).or_else(|| position.disk_of_size(parts[DISK]));
        if parts[FROM].is_present() {
            return WrittenMove {
                from: self.pegs.index(parts[FROM]),
                to: self.pegs.index(parts[TO]),
                disk,
            };
        }
        let from = position.peg_of(disk);
        WrittenMove { from, to: self.pegs.target(from, parts[TO]), disk }
    }

    /// As [`Legend::written`], keeping `position` up to date if the list needs it.
    pub fn follow(&self, parts: Parts, position: &mut Position) -> WrittenMove {
        let made = self.written(parts, position);
        if !parts[FROM].is_present() {
            position.play(made);
        }
        made
    }
}
