//! Whether a block goes on with the list before it, comments on it, or starts another.
//!
//! Step numbers decide where there are some. Else the block is tried both from where the list
//! ended and from the start, and the words before it break a tie.

use super::{Gap, Gatherer, Open, is_fainter};
use crate::notation::read::roles::{Parts, Position, Trial};
use crate::notation::read::sheet::{Block, DISK, FROM, STEP, Shape, TO};
use crate::notation::read::words::Cue;

/// How many moves are tried to see where they belong.
const LOOK_AHEAD: usize = 32;

pub(super) enum Fate {
    Join,
    /// It is a heading or remark, or comes after an ellipsis.
    Skip,
    Start,
}

impl Gatherer<'_> {
    /// Whether a block is a lone move that announces the next, which says the same.
    pub(super) fn is_echoed(&self, index: usize) -> bool {
        let (Some(block), Some(next)) = (self.block(index), self.block(index + 1)) else {
            return false;
        };
        let says_more = next.entries.len() == 1 && !is_fainter(&block.shape, &next.shape);
        block.entries.len() == 1
            && !says_more
            && self.first_move(index).zip(self.first_move(index + 1)).is_some_and(
                |(first, second)| is_echo((first, &block.shape), (second, &next.shape)),
            )
    }

    pub(super) fn fate(&self, open: &mut Open, index: usize, gap: &Gap) -> Fate {
        let (Some(block), Some(first)) = (self.block(index), self.first_move(index)) else {
            return Fate::Skip;
        };
        let (shape, is_single) = (&block.shape, block.entries.len() == 1);
        let is_alike = shape.is_like(&open.last_shape) || shape.is_like(&open.list.shape);
        let counts_again = first[STEP]
            .number()
            .is_some_and(|step| step <= 1 && open.last_step.number() > Some(step));
        let goes_back = first[STEP]
            .number()
            .is_some_and(|step| step > 1 && open.last_step.number() >= Some(step));
        let is_cut = open.list.ellipsis.is_some();
        match () {
            () if is_single
                && !gap.has_end
                && is_echo((open.last, &open.last_shape), (first, shape)) =>
            {
                Fate::Skip
            }
            () if first[STEP].follows(open.last_step)
                && !is_cut
                && !gap.has_end
                && (is_alike || !open.list.is_solution()) =>
            {
                Fate::Join
            }
            () if goes_back
                && is_alike
                && !is_cut
                && !gap.has_end
                && gap.cue != Cue::Aside
                && !open.list.is_solution() =>
            {
                Fate::Join
            }
            () if is_cut || gap.ellipsis.is_some() => {
                self.fate_after_ellipsis(open, index, gap, counts_again)
            }
            () if is_alike && !gap.has_prose && !gap.has_end && !counts_again => Fate::Join,
            () if open.list.is_solution()
                || open.list.trial.reaches_goal && !self.has_room(open, block) =>
            {
                let goes_on = shape.look.is_set_like(&open.last_shape.look)
                    && !is_fainter(shape, &open.list.shape)
                    && shape.has_disk;
                if goes_on && !gap.has_prose && !gap.has_end && !counts_again {
                    Fate::Join
                } else {
                    Fate::Start
                }
            }
            () if is_single && !is_alike && !gap.has_end && is_fainter(shape, &open.list.shape) => {
                self.fate_of_aside(open, index, gap)
            }
            () => self.fate_by_trial(open, index, gap, !is_alike, counts_again),
        }
    }

    /// What follows an ellipsis is the list's tail, unless it starts over.
    fn fate_after_ellipsis(
        &self,
        open: &mut Open,
        index: usize,
        gap: &Gap,
        counts_again: bool,
    ) -> Fate {
        let ahead = self.ahead(index);
        let afresh = self.trial(&Position::start(self.puzzle), &ahead);
        let is_numbered_on = ahead.first().is_some_and(|first| first[STEP].number() > Some(1));
        let starts_over = afresh.opens
            && !is_numbered_on
            && (gap.cue == Cue::Answer || afresh.faults == 0 && ahead.len() >= 3);
        if gap.has_end || counts_again || gap.has_prose && starts_over {
            return Fate::Start;
        }
        open.list.ellipsis = open.list.ellipsis.take().or(gap.ellipsis.clone());
        Fate::Skip
    }

    /// A lone move that is set apart from the list belongs to it only if the list needs it.
    fn fate_of_aside(&self, open: &Open, index: usize, gap: &Gap) -> Fate {
        let later = self.ahead(index + 1);
        let all: Vec<Parts> = self.moves(index..index + 1).chain(later.iter().copied()).collect();
        let with = self.trial(&open.position, &all);
        let belongs = match later.first() {
            Some(next) if next[STEP].follows(open.last_step) => false,
            Some(_) => with.faults <= self.trial(&open.position, &later).faults,
            None => {
                let is_set_apart = self
                    .block(index)
                    .is_some_and(|block| block.shape.is_prose() || block.shape.look.is_heading);
                with.reaches_goal
                    || !gap.has_prose && !is_set_apart && (with.opens || all[0][DISK].is_present())
            }
        };
        if belongs { Fate::Join } else { Fate::Skip }
    }

    fn fate_by_trial(
        &self,
        open: &mut Open,
        index: usize,
        gap: &Gap,
        differs: bool,
        counts_again: bool,
    ) -> Fate {
        let Some(block) = self.block(index) else { return Fate::Skip };
        let ahead = self.ahead(index);
        let onward = self.trial(&open.position, &ahead);
        let afresh = self.trial(&Position::start(self.puzzle), &ahead);
        let has_room = self.has_room(open, block);
        let is_title = open.list.length == 1 && differs;
        let starts = match () {
            () if onward.faults == 0 && onward.reaches_goal => false,
            () if gap.has_end => onward.faults > 0 || afresh.faults == 0,
            () if is_title && is_fainter(&open.list.shape, &block.shape) => {
                afresh.faults <= onward.faults
            }
            () if is_title && !gap.has_prose => {
                let is_worded_apart =
                    open.list.shape.look.lead != block.shape.look.lead && !block.shape.has_disk;
                afresh.faults < onward.faults && (afresh.faults == 0 || is_worded_apart)
            }
            () if counts_again
                || gap.cue >= Cue::Answer
                || differs && (gap.has_prose || block.entries.len() >= 3) =>
            {
                let is_tied = onward.faults == afresh.faults
                    && (gap.cue != Cue::Answer || ahead.len() == 1)
                    && !afresh.reaches_goal;
                let goes_on = !afresh.opens || onward.faults < afresh.faults || is_tied;
                let is_remark = gap.cue == Cue::Aside
                    || ahead.len() < 3 && block.shape.look.margin != open.list.shape.look.margin;
                !(goes_on
                    && (onward.faults == 0
                        || has_room && !is_remark
                        || !gap.has_prose && !counts_again))
            }
            () => {
                let is_too_long = gap.has_prose
                    && !has_room
                    && block.entries.len() >= 3
                    && afresh.faults <= onward.faults
                    && onward.faults > 0;
                afresh.opens
                    && ahead.len() >= 3
                    && (afresh.faults == 0 && onward.faults > 0 || is_too_long)
            }
        };
        match () {
            () if starts => Fate::Start,
            // `and so on` stands for moves if those after it do not go on from those before.
            () if gap.cue == Cue::Omission && self.leaves_moves_out(open, index, onward) => {
                let before = &self.sheet.items[self.items[index] - 1];
                open.list.ellipsis = Some(self.sheet.span_of(before));
                Fate::Skip
            }
            () => Fate::Join,
        }
    }

    fn leaves_moves_out(&self, open: &Open, index: usize, onward: Trial) -> bool {
        let step = self.first_move(index).and_then(|first| first[STEP].number());
        if let Some((last, next)) = open.last_step.number().zip(step) {
            return next > last;
        }
        let is_last = index + 1 == self.items.len();
        let length = open.list.length + self.block(index).map_or(0, |block| block.entries.len());
        onward.faults > 0 && is_last && length < self.textbook_length()
    }

    fn textbook_length(&self) -> usize {
        1_usize.checked_shl(self.puzzle.disks() as u32).map_or(usize::MAX, |power| power - 1)
    }

    /// Whether the list, with this block, is no longer than the textbook's.
    fn has_room(&self, open: &Open, block: &Block) -> bool {
        open.list.length + block.entries.len() <= self.textbook_length()
    }

    /// The moves from a block on that seem to belong together.
    fn ahead(&self, index: usize) -> Vec<Parts> {
        let mut moves = Vec::new();
        for later in (index..self.items.len()).take(LOOK_AHEAD / 2) {
            let is_single = self.block(later).is_some_and(|block| block.entries.len() == 1);
            if moves.len() >= LOOK_AHEAD || moves.len() >= 3 && !is_single {
                break;
            }
            moves.extend(self.moves(later..later + 1).take(LOOK_AHEAD));
        }
        moves
    }
}

/// Whether two lines that are set differently state one move.
fn is_echo((first, first_shape): (Parts, &Shape), (second, second_shape): (Parts, &Shape)) -> bool {
    let setting = |shape: &Shape| {
        (
            shape.look.margin,
            shape.look.has_arrow,
            shape.look.is_heading,
            shape.look.is_mention,
            shape.has_step,
        )
    };
    let is_same_disk =
        first[DISK] == second[DISK] || !first[DISK].is_present() || !second[DISK].is_present();
    first[FROM..=TO] == second[FROM..=TO]
        && is_same_disk
        && setting(first_shape) != setting(second_shape)
        && !second[STEP].follows(first[STEP])
}
