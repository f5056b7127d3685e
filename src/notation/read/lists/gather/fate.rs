//! Whether a block goes on with the list before it, comments on it, or starts another.
//!
//! Step numbers decide where there are some. Else the block is tried both from where the list
//! ended and from the start, and the words before it break a tie.

use super::evidence::Evidence;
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
        let (shape, list) = (&block.shape, &open.list);
        let is_alike = shape.is_like(&open.last_shape) || shape.is_like(&list.shape);
        let step = first[STEP].number();
        let counts_again =
            step.is_some_and(|step| step <= 1 && open.last_step.number() > Some(step));
        let is_lone = block.entries.len() == 1 && !gap.has_end;
        let is_adjacent = !gap.has_prose && !gap.has_end && !counts_again;
        if is_lone && is_echo((open.last, &open.last_shape), (first, shape)) {
            Fate::Skip
        } else if is_numbered_on(open, first, shape, is_alike, gap) {
            Fate::Join
        } else if list.ellipsis.is_some() || gap.ellipsis.is_some() {
            self.fate_after_ellipsis(open, index, gap, counts_again)
        } else if is_alike && is_adjacent {
            Fate::Join
        } else if list.is_solution() || list.trial.reaches_goal && !self.has_room(open, block) {
            // Moves after the goal count, but a closing remark does not.
            let is_move = shape.has_disk
                && shape.look.is_set_like(&open.last_shape.look)
                && !is_fainter(shape, &list.shape);
            if is_move && is_adjacent { Fate::Join } else { Fate::Start }
        } else if is_lone && !is_alike && is_fainter(shape, &list.shape) {
            self.fate_of_aside(open, index, gap)
        } else {
            self.fate_by_trial(open, index, gap, !is_alike, counts_again)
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
        let is_midway = ahead.first().is_some_and(|first| first[STEP].number() > Some(1));
        let starts_over = afresh.opens
            && !is_midway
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
        let evidence = Evidence {
            onward,
            afresh,
            tried: ahead.len(),
            has_room: self.has_room(open, block),
            differs,
            counts_again,
        };
        if evidence.starts_list(&open.list, block, gap) {
            return Fate::Start;
        }
        // `and so on` stands for moves if those after it do not go on from those before.
        if gap.cue == Cue::Omission && self.leaves_moves_out(open, index, onward) {
            let before = &self.sheet.items[self.items[index] - 1];
            open.list.ellipsis = Some(self.sheet.span_of(before));
            return Fate::Skip;
        }
        Fate::Join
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

/// Whether a step number ties a move to the list: it is the next, or goes back to one midway.
fn is_numbered_on(open: &Open, first: Parts, shape: &Shape, is_alike: bool, gap: &Gap) -> bool {
    if open.list.ellipsis.is_some() || gap.has_end {
        return false;
    }
    let is_unsolved = !open.list.is_solution();
    let goes_back =
        first[STEP].number().is_some_and(|step| step > 1 && open.last_step.number() >= Some(step));
    let is_next_item = !gap.has_prose
        && (shape.has_disk || shape.look.has_arrow)
        && shape.look.margin == open.last_shape.look.margin
        && !shape.look.is_mention
        && shape.look.cue != Cue::Aside;
    first[STEP].follows(open.last_step) && (is_alike || is_unsolved || is_next_item)
        || goes_back && is_alike && is_unsolved && gap.cue != Cue::Aside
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
