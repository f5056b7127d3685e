//! What stands in and around the chosen list and is not one of its moves.

use std::ops::Range;

use super::{List, blocks_of, steps};
use crate::notation::read::prose::Prose;
use crate::notation::read::sheet::{
    Block, FROM, Family, Frame, Item, Look, Margin, STEP, Shape, Sheet, Sign, TO,
};

#[derive(Default)]
pub(in crate::notation::read) struct Flaws {
    pub malformed: Option<Range<usize>>,
    pub stack_move: Option<Range<usize>>,
    pub board_jump: Option<Range<usize>>,
    /// A step that was given before, with prose since.
    pub repeated_step: Option<Range<usize>>,
    pub second_column: Option<Range<usize>>,
    pub cut_off: Option<Range<usize>>,
    /// A move that may have been meant as a remark.
    pub odd_move: Option<Range<usize>>,
    /// The first line that resembles a move and was passed over, and how many there are.
    pub skipped: Option<(Range<usize>, u64)>,
    /// Whether other labels, such as a drawn board, come with nearly every move.
    pub has_companions: bool,
}

/// What an item is to a list that it does not belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notation::read) enum Intrusion {
    Harmless,
    /// It resembles a move, but is set as a heading or remark.
    Remark,
    /// Labels without words, or a move in another notation, set as the list's moves are.
    Stray,
    /// Part of a move, set as the list's moves are.
    Broken,
}

pub(in crate::notation::read) fn intrusion(item: &Item, list: &Shape) -> Intrusion {
    let is_set_alike = |look: &Look| {
        let is_worded_alike = look.lead == list.look.lead
            || look.lead == 0
            || matches!(look.margin, Margin::Numbered | Margin::Table);
        look.margin == list.look.margin
            && look.is_heading == list.look.is_heading
            && is_worded_alike
            && !look.is_captioned
    };
    let or_remark = |look: &Look, alike| if is_set_alike(look) { alike } else { Intrusion::Remark };
    match item {
        Item::Sign(Sign::Fragment(look), _) => {
            or_remark(look, if look.lead == 0 { Intrusion::Stray } else { Intrusion::Broken })
        }
        Item::Sign(Sign::Unclosed, _) if matches!(list.family, Family::Row(Frame::Brackets, _)) => {
            Intrusion::Broken
        }
        Item::Sign(Sign::Number, _)
            if list.look.lead == 0
                && !matches!(list.family, Family::Boards | Family::Row(Frame::Brackets, _)) =>
        {
            Intrusion::Stray
        }
        Item::Sign(Sign::Remark, _) => Intrusion::Remark,
        Item::Sign(..) => Intrusion::Harmless,
        Item::Block(block) => match block.shape.family {
            family if family == list.family => Intrusion::Remark,
            Family::Boards => Intrusion::Harmless,
            Family::Row(Frame::Words(_), kinds)
                if list.family == Family::Row(Frame::Plain, kinds) =>
            {
                Intrusion::Remark
            }
            Family::Row(Frame::Words(_), _) if block.shape.look.lead != list.look.lead => {
                Intrusion::Harmless
            }
            _ if block.shape.look.is_mention && !list.look.is_mention => Intrusion::Remark,
            Family::Aimed(_) | Family::Row(Frame::DiskArrow | Frame::Words(_), _) => {
                or_remark(&block.shape.look, Intrusion::Broken)
            }
            _ => or_remark(&block.shape.look, Intrusion::Stray),
        },
    }
}

impl Flaws {
    /// Unless `is_whole`, the text goes on, and its end says nothing.
    pub fn of(list: &List, sheet: &Sheet, prose: &Prose, is_whole: bool) -> Flaws {
        let text = prose.text;
        let mut flaws = Flaws {
            odd_move: odd_move(list, sheet),
            second_column: steps::second_column(list, sheet, text),
            repeated_step: steps::redone_step(list, sheet, prose),
            ..Flaws::default()
        };
        let own = list.items();
        let others = own.clone().filter(|index| list.blocks.binary_search(index).is_err());
        let weigh = |item: &Item| item.block().map_or(1, |block| block.entries.len());
        let strays = others
            .clone()
            .map(|index| &sheet.items[index])
            .filter(|item| intrusion(item, &list.shape) == Intrusion::Stray);
        flaws.has_companions = strays.map(weigh).sum::<usize>() >= (list.length * 2 / 3).max(2);
        for index in others {
            flaws.note_inner(list, sheet, index);
        }
        for pair in list.blocks.windows(2).filter(|_| !list.is_solution()) {
            flaws.note_steps(list, sheet, text, pair[0]..pair[1]);
        }
        if let Some(before) = own.start.checked_sub(1) {
            flaws.note_before(list, sheet, text, &sheet.items[before]);
        }
        if is_whole && list.ellipsis.is_none() {
            flaws.note_after(list, sheet, text);
            flaws.note_next_step(list, sheet, prose);
        }
        // Another list that breaks off within its first move.
        if let Some(Item::Sign(Sign::Unclosed, span)) = sheet.items[own.end..].last()
            && is_whole
            && flaws.cut_off.is_none()
        {
            flaws.skip(span.clone());
        }
        // Whole moves elsewhere, as in a title or a closing remark.
        for item in sheet.items[..own.start].iter().chain(&sheet.items[own.end..]) {
            if is_passing_move(item, list) && list.ellipsis.is_none() {
                flaws.skip(sheet.span_of(item));
            }
        }
        flaws
    }

    fn skip(&mut self, span: Range<usize>) {
        let (first, count) = self.skipped.get_or_insert((span.clone(), 0));
        *count += 1;
        if span.start < first.start {
            *first = span;
        }
    }

    fn note_inner(&mut self, list: &List, sheet: &Sheet, index: usize) {
        let (item, span) = (&sheet.items[index], sheet.span_of(&sheet.items[index]));
        let is_followed_by_one = || {
            sheet
                .items
                .get(index + 1)
                .and_then(Item::block)
                .is_none_or(|block| block.entries.len() == 1)
        };
        if is_unexpanded(item, list) && is_followed_by_one() {
            self.stack_move.get_or_insert(span);
            return;
        }
        match intrusion(item, &list.shape) {
            _ if is_board_jump(item, list) => {
                self.board_jump = self.board_jump.take().or(Some(span))
            }
            _ if matches!(item, Item::Sign(Sign::StackMove(look), _) if !look.is_heading) => {
                self.skip(span)
            }
            Intrusion::Harmless => {}
            Intrusion::Stray if self.has_companions => {}
            Intrusion::Remark => self.skip(span),
            // Numbered steps with none missing leave no room for another move.
            _ if list.is_solution() && (list.shape.has_step || !is_worded_alike(item, list)) => {
                self.skip(span)
            }
            Intrusion::Stray | Intrusion::Broken => {
                self.malformed = self.malformed.take().or(Some(span))
            }
        }
    }

    /// Looks at the step numbers on both sides of the prose between two blocks.
    fn note_steps(&mut self, list: &List, sheet: &Sheet, text: &str, items: Range<usize>) {
        let (Some(earlier), Some(later)) =
            (sheet.items[items.start].block(), sheet.items[items.end].block())
        else {
            return;
        };
        let mut between =
            sheet.items[items].iter().filter(|item| matches!(item, Item::Sign(Sign::Prose(_), _)));
        let Some(prose) = between.next().filter(|_| earlier.shape.is_like(&later.shape)) else {
            return;
        };
        let step =
            |entry: usize| list.columns.parts(&later.shape, &sheet.entries[entry])[STEP].number();
        let Some((last, next)) = step(earlier.entries.end - 1).zip(step(later.entries.start))
        else {
            return;
        };
        let prose = sheet.span_of(prose);
        if next > 1 && next <= last {
            self.repeated_step.get_or_insert(sheet.entries[later.entries.start].span());
        } else if next > last + 1 && text[prose.clone()].contains(&(last + 1).to_string()) {
            self.malformed.get_or_insert(prose);
        }
    }

    fn note_before(&mut self, list: &List, sheet: &Sheet, text: &str, item: &Item) {
        let span = sheet.span_of(item);
        let is_move = match intrusion(item, &list.shape) {
            Intrusion::Broken => true,
            Intrusion::Stray => !self.has_companions && is_of_a_kind(item, list),
            // A prompt that ends in no colon may hide the first move.
            Intrusion::Remark => {
                list.trial.faults > 0
                    && item.block().is_some_and(|block| hides_move(block, sheet, text))
            }
            Intrusion::Harmless => false,
        };
        match () {
            () if is_board_jump(item, list) => self.board_jump = Some(span),
            () if is_unexpanded(item, list) && list.length == 1 => self.stack_move = Some(span),
            () if is_move && list.is_solution() => self.skip(span),
            () if is_move => self.malformed = Some(span),
            () => {}
        }
    }

    /// The next number of the list is no remark. Nor is it cut off, if it ends in a stop.
    fn note_next_step(&mut self, list: &List, sheet: &Sheet, prose: &Prose) {
        let after = sheet.items.get(list.items().end).map(|item| sheet.span_of(item).start);
        let step = after.and_then(|at| steps::next_step(list, sheet, prose, at));
        let is_whole =
            |step: &Range<usize>| self.cut_off.is_none() || prose.text[step.clone()].ends_with('.');
        self.malformed = self.malformed.clone().or(step.filter(is_whole));
    }

    fn note_after(&mut self, list: &List, sheet: &Sheet, text: &str) {
        let mut after = sheet.items[list.items().end..].iter();
        let is_passed = |item: &Item| match item {
            Item::Block(block) => block.shape.family == Family::Boards,
            Item::Sign(sign, _) => *sign == Sign::Remark,
        };
        let Some(item) = after.find(|item| !is_passed(item)) else { return };
        let span = sheet.span_of(item);
        let is_peg =
            || text[span.clone()].len() == 1 && text[span.clone()] != list.length.to_string();
        let is_move = match intrusion(item, &list.shape) {
            _ if matches!(item, Item::Sign(Sign::Number, _)) && !is_peg() => false,
            Intrusion::Broken => true,
            Intrusion::Stray => !self.has_companions,
            _ => false,
        };
        let rest =
            text[span.end..].trim_start_matches(|c: char| c != '\n' && c != '\r' && c != ']');
        let is_last = rest.chars().all(|c| c.is_whitespace() || c == '`')
            && !text[span.clone()].ends_with([']', ')']);
        match () {
            () if is_board_jump(item, list) => {
                self.board_jump = self.board_jump.take().or(Some(span))
            }
            () if is_unexpanded(item, list) => {
                self.stack_move = self.stack_move.take().or(Some(span))
            }
            () if !is_move => {}
            () if is_last || matches!(item, Item::Sign(Sign::Unclosed, _)) => {
                self.cut_off = Some(span)
            }
            () if list.is_solution() && !is_of_a_kind(item, list) => self.skip(span),
            () => self.malformed = self.malformed.take().or(Some(span)),
        }
    }
}

/// Whether it is a move or two that form no list of their own.
fn is_passing_move(item: &Item, list: &List) -> bool {
    match item {
        Item::Block(Block { shape, entries, .. }) => {
            let is_move =
                matches!(shape.family, Family::Marked(_)) || shape.family == list.shape.family;
            is_move && (entries.len() == 1 || entries.len() == 2 && shape.look.is_mention)
        }
        Item::Sign(sign, _) => *sign == Sign::Remark,
    }
}

/// A move that is worded as no other of the list is, so that it may have been meant as a remark.
fn odd_move(list: &List, sheet: &Sheet) -> Option<Range<usize>> {
    let is_odd = |block: &&Block| {
        let (look, usual) = (&block.shape.look, &list.shape.look);
        look.is_mention && !usual.is_mention
            || look.lead != usual.lead && !block.shape.has_step && !list.is_solution()
    };
    let odd = blocks_of(sheet, &list.blocks).filter(is_odd);
    let count: usize = odd.clone().map(|block| block.entries.len()).sum();
    let first = odd.clone().next().filter(|_| count <= 2 && count * 2 < list.length)?;
    Some(sheet.entries[first.entries.start].span())
}

fn hides_move(block: &Block, sheet: &Sheet, text: &str) -> bool {
    let end = sheet.entries[block.entries.end - 1].span().end;
    let ends_in_pair =
        block.places[TO].0 == block.places[FROM].1 + 1 && text[end..].starts_with(['\r', '\n']);
    matches!(block.shape.family, Family::Row(Frame::Words(_), _)) && ends_in_pair
}

fn look_of(item: &Item) -> Option<&Look> {
    match item {
        Item::Block(block) => Some(&block.shape.look),
        Item::Sign(Sign::Fragment(look) | Sign::StackMove(look), _) => Some(look),
        Item::Sign(..) => None,
    }
}

fn is_worded_alike(item: &Item, list: &List) -> bool {
    look_of(item).is_none_or(|look| look.lead == list.shape.look.lead)
}

/// Whether an item at the edge of a list is written too much like its moves to be a title.
fn is_of_a_kind(item: &Item, list: &List) -> bool {
    let is_bracketed = |family| matches!(family, Family::Row(Frame::Brackets, _));
    match item {
        Item::Block(block) => is_bracketed(block.shape.family) && is_bracketed(list.shape.family),
        Item::Sign(Sign::Fragment(look), _) => {
            look.has_arrow && list.shape.look.has_arrow || is_bracketed(list.shape.family)
        }
        Item::Sign(..) => false,
    }
}

/// Whether several disks move at once in a line that is set as a move, not as a heading.
fn is_unexpanded(item: &Item, list: &List) -> bool {
    let Item::Sign(Sign::StackMove(look), _) = item else { return false };
    let is_like_a_move = look.margin == list.shape.look.margin
        && !look.is_heading
        && look.lead == list.shape.look.lead;
    !list.is_solution() && (is_like_a_move || list.length == 1)
}

fn is_board_jump(item: &Item, list: &List) -> bool {
    list.shape.family == Family::Boards && matches!(item, Item::Sign(Sign::BoardJump, _))
}
