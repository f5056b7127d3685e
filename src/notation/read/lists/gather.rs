//! Joins the blocks of one family into lists.
//!
//! Prose between two blocks may be a heading inside one list or the start of another. Step numbers
//! decide where there are some; else it is whether the later block goes on from where the earlier
//! one ended, or starts afresh.

use std::ops::Range;

use super::{List, moves_of};
use crate::hanoi::Puzzle;
use crate::notation::read::label::Label;
use crate::notation::read::roles::{Columns, Legend, Parts, Position, Trial};
use crate::notation::read::sheet::{Block, DISK, FROM, Family, Item, STEP, Shape, Sheet, Sign, TO};
use crate::notation::read::words::Cue;

/// How many moves are tried to see where they belong.
const LOOK_AHEAD: usize = 32;

pub(super) struct Gatherer<'a> {
    pub sheet: &'a Sheet,
    pub puzzle: &'a Puzzle,
    /// The family's blocks.
    pub items: &'a [usize],
    pub columns: Columns,
    pub legend: Legend,
    pub leans_to_zero: bool,
}

/// What stands between two blocks.
#[derive(Clone, Default)]
struct Gap {
    has_prose: bool,
    cue: Cue,
    ellipsis: Option<Range<usize>>,
    /// An array closed, or the boards went back to the start.
    has_end: bool,
}

/// The list that is being gathered.
struct Open {
    list: List,
    position: Position,
    last: Parts,
    last_shape: Shape,
    last_step: Label,
}

enum Fate {
    Join,
    /// It is a heading or remark, or comes after an ellipsis.
    Skip,
    Start,
}

impl Gatherer<'_> {
    pub fn lists(&self) -> Vec<List> {
        let (mut lists, mut open, mut gap) = (Vec::new(), None::<Open>, Gap::default());
        let dots_are_decoration = self.has_dots_throughout();
        let mut reached = 0;
        for (index, &item) in self.items.iter().enumerate() {
            self.widen(&mut gap, reached..item, dots_are_decoration);
            reached = item + 1;
            let fate = match &mut open {
                _ if self.is_echoed(index) => Fate::Skip,
                Some(open) => self.fate(open, index, &gap),
                None => Fate::Start,
            };
            match (fate, &mut open) {
                (Fate::Skip, _) => {
                    gap.has_prose |=
                        self.block(index).is_some_and(|block| block.shape.look.is_mention)
                }
                (Fate::Join, Some(open)) => self.join(open, index, &std::mem::take(&mut gap)),
                _ => {
                    lists.extend(open.map(|open| open.close(&gap)));
                    open = self.start(index, std::mem::take(&mut gap).cue);
                }
            }
        }
        let is_near = |item: &&Item| !matches!(item, Item::Sign(Sign::ArrayEnd, _));
        let near = self.sheet.items[reached..].iter().take(3).take_while(is_near).count();
        self.widen(&mut gap, reached..reached + near, dots_are_decoration);
        lists.extend(open.map(|open| open.close(&gap)));
        lists
    }

    /// Whether nearly every move is followed by dots, as in `Moving A -> C ...`.
    fn has_dots_throughout(&self) -> bool {
        let has_dots = |&&item: &&usize| {
            let is_single =
                self.sheet.items[item].block().is_some_and(|block| block.entries.len() == 1);
            is_single
                && matches!(self.sheet.items.get(item + 1), Some(Item::Sign(Sign::Ellipsis, _)))
        };
        self.items.len() >= 3
            && self.items.iter().filter(has_dots).count() * 10 >= self.items.len() * 9
    }

    fn widen(&self, gap: &mut Gap, items: Range<usize>, dots_are_decoration: bool) {
        for item in &self.sheet.items[items] {
            let cue = match item {
                Item::Sign(Sign::Prose(cue), _) => Some(*cue),
                Item::Sign(Sign::StackMove(look) | Sign::Fragment(look), _) => {
                    (look.lead != 0).then_some(look.cue)
                }
                Item::Block(block) => (block.shape.is_prose() || block.shape.look.is_heading)
                    .then_some(block.shape.look.cue),
                Item::Sign(Sign::Ellipsis, span) if !dots_are_decoration && !gap.has_end => {
                    gap.ellipsis.get_or_insert(span.clone());
                    None
                }
                Item::Sign(sign, _) => {
                    let is_boards =
                        self.block(0).is_some_and(|block| block.shape.family == Family::Boards);
                    gap.has_end |=
                        *sign == if is_boards { Sign::BoardRestart } else { Sign::ArrayEnd };
                    None
                }
            };
            if let Some(cue) = cue {
                gap.has_prose = true;
                gap.cue = if cue == Cue::None { gap.cue } else { cue };
            }
        }
    }

    fn block(&self, index: usize) -> Option<&Block> {
        self.sheet.items[*self.items.get(index)?].block()
    }

    fn moves(&self, blocks: Range<usize>) -> impl Iterator<Item = Parts> + Clone {
        moves_of(
            self.sheet,
            &self.items[blocks.start.min(self.items.len())..blocks.end.min(self.items.len())],
            self.columns,
        )
    }

    fn first_move(&self, index: usize) -> Option<Parts> {
        self.moves(index..index + 1).next()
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

    fn trial(&self, from: &Position, moves: &[Parts]) -> Trial {
        from.clone().play_all(moves.iter().copied(), &self.legend, self.puzzle.goal())
    }

    /// Whether a block is a lone move that announces the next, which says the same.
    fn is_echoed(&self, index: usize) -> bool {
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

    fn fate(&self, open: &mut Open, index: usize, gap: &Gap) -> Fate {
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

    fn start(&self, index: usize, cue: Cue) -> Option<Open> {
        let (shape, last) = (self.block(index)?.shape, self.first_move(index)?);
        let position = Position::start(self.puzzle);
        let list = List {
            blocks: Vec::new(),
            model: self.items[index],
            shape,
            columns: self.columns,
            length: 0,
            trial: self.trial(&position, &[]),
            cue,
            ellipsis: None,
            groups: 1,
            leans_to_zero: self.leans_to_zero,
        };
        let mut open = Open { list, position, last, last_shape: shape, last_step: Label::MISSING };
        self.join(&mut open, index, &Gap::default());
        Some(open)
    }

    fn join(&self, open: &mut Open, index: usize, gap: &Gap) {
        let (Some(block), Some(first)) = (self.block(index), self.first_move(index)) else {
            return;
        };
        let list = &mut open.list;
        let trial =
            open.position.play_all(self.moves(index..index + 1), &self.legend, self.puzzle.goal());
        let opens = if list.length == 0 { trial.opens } else { list.trial.opens };
        list.trial = Trial { faults: list.trial.faults + trial.faults, opens, ..trial };
        let model_length =
            self.sheet.items[list.model].block().map_or(0, |model| model.entries.len());
        if block.entries.len() > model_length
            || model_length == 1 && is_fainter(&list.shape, &block.shape)
        {
            (list.model, list.shape) = (self.items[index], block.shape);
        }
        list.groups +=
            u64::from((gap.has_prose || gap.has_end) && !first[STEP].follows(open.last_step));
        list.length += block.entries.len();
        list.blocks.push(self.items[index]);
        open.last = self.columns.parts(&block.shape, &self.sheet.entries[block.entries.end - 1]);
        open.last_shape = block.shape;
        if open.last[STEP].is_present() {
            open.last_step = open.last[STEP];
        }
    }
}

impl Open {
    fn close(mut self, gap: &Gap) -> List {
        if self.list.ellipsis.is_none() && !self.list.trial.reaches_goal {
            self.list.ellipsis = gap.ellipsis.clone();
        }
        self.list
    }
}

/// Whether `shape` looks more like a heading or a remark than `other` does.
fn is_fainter(shape: &Shape, other: &Shape) -> bool {
    let signs = |shape: &Shape| {
        [shape.look.is_mention, shape.look.is_heading, !shape.has_step, !shape.has_disk]
    };
    signs(shape) > signs(other) || shape.look.is_aside() && !other.look.is_aside()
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
