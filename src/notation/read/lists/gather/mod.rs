//! Joins the blocks of one family into lists.

mod evidence;
mod fate;

use std::ops::Range;

use fate::Fate;

use super::{List, moves_of};
use crate::hanoi::Puzzle;
use crate::notation::read::label::Label;
use crate::notation::read::roles::{Columns, Legend, Parts, Position, Trial};
use crate::notation::read::sheet::{Block, Family, Item, STEP, Shape, Sheet, Sign};
use crate::notation::read::words::Cue;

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
        // Dots after the moves of another list are that list's.
        let is_near = |item: &&Item| match item {
            Item::Block(block) => block.entries.len() == 1 || block.shape.family == Family::Boards,
            Item::Sign(sign, _) => *sign != Sign::ArrayEnd,
        };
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

    fn trial(&self, from: &Position, moves: &[Parts]) -> Trial {
        from.clone().play_all(moves.iter().copied(), &self.legend, self.puzzle.goal())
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
