//! Reading one line at a time for moves, boards and whatever stands between them.

mod boards;
mod exact;
mod find;
mod marked;
mod rows;
mod setting;
mod slots;
mod table;

use std::collections::HashMap;
use std::ops::Range;

use boards::BoardSequence;
pub(super) use exact::Matcher;
use find::{Draft, Find, What, span_of};
use rows::BareLine;
use slots::{Role, Slot};
use table::Header;

use super::ReadOptions;
use super::label::{Label, LabelKind};
use super::sheet::{FROM, Family, Item, Look, Sheet, Sign, TO};
use super::words::{Class, Cue, Kind, Lexer, QuickHash, Token};
use crate::hanoi::Puzzle;

/// How many different lines are remembered, so that each is read once.
const MOST_REMEMBERED: usize = 1024;
const LONGEST_REMEMBERED: usize = 256;

/// What earlier lines mean for later ones.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct State {
    /// How many square brackets are open.
    depth: usize,
    /// How often the header in force has changed.
    pub headers: usize,
}

pub(super) struct Scanner<'a> {
    pub sheet: Sheet,
    pub lexer: Lexer<'a>,
    pub matcher: Option<Matcher<'a>>,
    /// Whether the end of the text may be the middle of a line.
    pub text_goes_on: bool,
    puzzle: &'a Puzzle,
    header: Option<Header>,
    boards: BoardSequence,
    follows_board: bool,
    state: State,
    /// How many moves there have been since the outermost square bracket opened.
    moves_in_array: usize,
    /// Whether a line held moves that the matcher did not find.
    has_unmatched_moves: bool,
    /// Whether the last line was one move, and would be the same move again.
    repeatable: Option<(Draft, Range<usize>)>,
    tokens: Vec<Token>,
    slots: Vec<Slot>,
    finds: Vec<Find>,
}

impl<'a> Scanner<'a> {
    pub fn new(options: &ReadOptions<'a>, matcher: Option<Matcher<'a>>) -> Scanner<'a> {
        Scanner {
            sheet: Sheet::default(),
            lexer: Lexer::new(options.names),
            matcher,
            puzzle: options.puzzle,
            header: None,
            boards: BoardSequence::new(options.puzzle),
            follows_board: false,
            text_goes_on: false,
            state: State::default(),
            moves_in_array: 0,
            has_unmatched_moves: false,
            repeatable: None,
            tokens: Vec::new(),
            slots: Vec::new(),
            finds: Vec::new(),
        }
    }

    /// Whether an array of moves has been opened and not closed.
    pub fn is_in_array(&self) -> bool {
        self.state.depth > 0 && self.moves_in_array > 0
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn has_unmatched_moves(&self) -> bool {
        self.has_unmatched_moves
    }

    /// Scans the lines that start in `range`. Returns where the last one ends.
    pub fn scan(&mut self, text: &str, range: Range<usize>) -> usize {
        let mut known: HashMap<&[u8], (Draft, Range<usize>), QuickHash> = HashMap::default();
        let mut at = range.start;
        while at < range.end {
            let near = &text.as_bytes()[at..text.len().min(at + LONGEST_REMEMBERED)];
            let line = memchr::memchr2(b'\n', b'\r', near).map(|end| &near[..=end]);
            if let Some((line, (draft, span))) =
                line.and_then(|line| Some((line, known.get(line)?)))
            {
                self.sheet.push_entry(
                    draft.entry(at + span.start..at + span.end),
                    draft.shape,
                    draft.places,
                );
                self.boards.interrupt();
                self.moves_in_array += 1;
                at += line.len();
                continue;
            }
            let headers = self.state.headers;
            let next = self.scan_line(text, at);
            if headers != self.state.headers {
                known.clear();
            }
            if let (Some(line), Some((draft, span))) = (line, &self.repeatable)
                && next == at + line.len()
                && known.len() < MOST_REMEMBERED
            {
                known.insert(line, (*draft, span.start - at..span.end - at));
            }
            at = next;
        }
        at
    }

    /// Scans the line at `start`, or the first part of a long one. Returns where to go on.
    pub fn scan_line(&mut self, text: &str, start: usize) -> usize {
        self.tokens.clear();
        self.finds.clear();
        self.repeatable = None;
        let mut end = self.lexer.line(text, start, &mut self.tokens);
        let is_whole =
            text.as_bytes().get(end).map_or(!self.text_goes_on, |byte| b"\r\n".contains(byte));
        let mut is_alone = is_whole;
        if let Some(matcher) = &self.matcher {
            end = end.max(matcher.find(text, start, end, &mut self.finds));
        }
        if self.finds.is_empty() {
            is_alone &= setting::field_key(&self.tokens).is_none();
            end = self.join_fields(text, end);
            self.find_all(text, start..end);
            self.yield_to_template();
        } else if !self.matcher.as_ref().is_some_and(Matcher::is_own) {
            setting::find_ellipses(&self.tokens, &mut self.finds);
        }
        if !self.finds.is_sorted_by_key(|find| find.span.start) {
            self.finds.sort_by_key(|find| find.span.start);
        }
        let next = if is_whole { text.ceil_char_boundary(end + 1) } else { self.cut_window(end) };
        let single = self.single_move();
        self.commit(next);
        self.repeatable =
            single.filter(|_| is_alone && matches!(self.sheet.items.last(), Some(Item::Block(_))));
        next
    }

    fn single_move(&self) -> Option<(Draft, Range<usize>)> {
        let [find] = &self.finds[..] else { return None };
        let brackets = |kind| self.tokens.iter().filter(|token| token.kind == kind).count();
        Some((*find.draft()?, find.span.clone()))
            .filter(|_| brackets(Kind::Open(b'[')) == brackets(Kind::Close(b'[')))
    }

    /// Where a template is given, a move in any other notation does not match it.
    fn yield_to_template(&mut self) {
        let Some(matcher) = &self.matcher else { return };
        if matcher.draws_boards() {
            return self.finds.clear();
        }
        self.finds.retain(|find| !matches!(find.what, What::Stacks(_)));
        for find in &mut self.finds {
            self.has_unmatched_moves |=
                matches!(find.what, What::Move(_) | What::Sign(Sign::Fragment(_) | Sign::Ellipsis));
            match find.what {
                What::Move(Draft { shape, .. }) if shape.is_prose() => {
                    find.what = What::Sign(Sign::Prose(shape.look.cue))
                }
                What::Move(_) | What::Sign(Sign::Fragment(_)) => {
                    find.what = What::Sign(Sign::Fragment(Look::default()))
                }
                _ => {}
            }
        }
    }

    /// Drops the last finds of a window, which its edge may have cut. Returns where the rest end.
    fn cut_window(&mut self, end: usize) -> usize {
        let mut whole = self.finds.iter().rev().filter(|find| !matches!(find.what, What::Sign(_)));
        let Some(cut) = whole.nth(1).map(|find| find.span.end) else { return end };
        self.finds.retain(|find| find.span.end <= cut);
        cut
    }

    /// Takes in the next lines while each is another field of one record: `from: A`, `to: C`.
    fn join_fields(&mut self, text: &str, mut end: usize) -> usize {
        let mut keys = Vec::from_iter(setting::field_key(&self.tokens));
        while !keys.is_empty() && end < text.len() {
            let first = self.tokens.len();
            let start = end + if text[end..].starts_with("\r\n") { 2 } else { 1 };
            let next_end = self.lexer.line(text, start, &mut self.tokens);
            let Some(key) =
                setting::field_key(&self.tokens[first..]).filter(|key| !keys.contains(key))
            else {
                self.tokens.truncate(first);
                break;
            };
            keys.push(key);
            end = next_end;
        }
        end
    }

    fn find_all(&mut self, text: &str, line: Range<usize>) {
        let written = &text[line.clone()];
        if ["```", "~~~"].iter().any(|fence| written.trim_ascii_start().starts_with(fence))
            && self.tokens.len() <= 3
        {
            return self.finds.push(Find::sign(Sign::Prose(Cue::None), line));
        }
        if self.tokens.is_empty() {
            return;
        }
        let look = setting::look_of(written, &self.tokens);
        if self.read_table(text, line.end, look) {
            return;
        }
        let has_call = setting::drop_calls(&mut self.tokens);
        setting::drop_comment(&mut self.tokens);
        if let Some(board) = boards::divided_board(&self.tokens, self.puzzle, self.follows_board) {
            return self.finds.push(board);
        }
        if self
            .tokens
            .iter()
            .any(|token| matches!(token.kind, Kind::Open(_) | Kind::Colon | Kind::Bar))
        {
            boards::take_boards(&mut self.tokens, self.puzzle, &mut self.finds);
        }
        let has_board = !self.finds.is_empty();
        self.find_moves(text, look, has_call, has_board);
        if look.is_mention {
            self.finds.retain(|find| !find.draft().is_some_and(names_variables));
        }
        if look.cue != Cue::None {
            setting::find_caption(&self.tokens, &mut self.finds);
        }
        setting::find_ellipses(&self.tokens, &mut self.finds);
        if self.finds.is_empty() && !has_call {
            self.finds.extend(setting::fragment_or_prose(&self.tokens, look));
        }
    }

    fn find_moves(&mut self, text: &str, look: Look, has_call: bool, has_board: bool) {
        let first = self.finds.len();
        let has_markers = rows::find_tuples(&self.tokens, look, &mut self.finds);
        let tuples = self.finds.len();
        let has_tuples = self.finds[first..].iter().any(|find| find.draft().is_some());
        if has_tuples && !has_markers {
            return;
        }
        slots::find_slots(&self.tokens, &mut self.slots);
        self.sheet.mentions_peg_zero |=
            self.slots.iter().any(|slot| slot.is_peg && slot.label.number() == Some(0));
        marked::find_marked(&self.tokens, &self.slots, look, &mut self.finds);
        let has_marked = self.finds[tuples..].iter().any(|find| find.draft().is_some());
        let has_marker = self.slots.iter().any(|slot| matches!(slot.role, Role::From | Role::To));
        let has_arrow = self.tokens.iter().any(|token| token.kind == Kind::Arrow);
        if has_tuples && !has_marked {
            self.finds.truncate(tuples);
        } else if has_marked && !has_tuples {
            self.finds.drain(first..tuples);
        } else if !has_tuples
            && !has_marker
            && !has_arrow
            && !has_call
            && (tuples == first || self.slots.len() > 4)
        {
            let line = BareLine { text, tokens: &self.tokens, pegs: self.puzzle.pegs(), look };
            line.find(&self.slots, &mut self.finds);
            if self.finds[tuples..].iter().any(|find| find.draft().is_some()) {
                self.finds.drain(first..tuples);
            } else if has_board {
                self.finds.truncate(tuples);
            }
        }
    }

    /// Reads a header or a row under one. Returns whether that is all there is to the line.
    fn read_table(&mut self, text: &str, end: usize, look: Look) -> bool {
        if let Some(header) =
            Header::of(&self.tokens, self.puzzle.pegs()).filter(|_| !self.is_among_roles(text, end))
        {
            self.header = Some(header);
            self.state.headers += 1;
            self.finds.push(Find::sign(Sign::Prose(Cue::None), span_of(&self.tokens)));
            return true;
        }
        let Some(header) = &self.header else { return false };
        if header.read(&mut self.tokens, look, &mut self.finds) {
            return true;
        }
        if self.finds.is_empty()
            && self.tokens.iter().any(|token| token.is(Class::Unknown))
            && self.tokens[0].kind != Kind::Bar
        {
            self.header = None;
            self.state.headers += 1;
        }
        false
    }

    /// Whether `source target` is a move, as the lines next to it show, and not a header.
    fn is_among_roles(&self, text: &str, end: usize) -> bool {
        let is_role = |token: &Token| matches!(token.kind, Kind::Weak(label) if label.kind() == LabelKind::Word);
        let has_roles =
            |tokens: &[Token]| tokens.iter().filter(|token| is_role(token)).count() >= 2;
        let is_marked =
            self.tokens.windows(2).any(|pair| pair[0].is(Class::To) && is_role(&pair[1]));
        has_roles(&self.tokens) && {
            let mut next = Vec::new();
            let start = text.len() - text[end..].trim_ascii_start().len();
            self.lexer.line(text, start, &mut next);
            let follows_roles = self
                .sheet
                .entries
                .last()
                .is_some_and(|last| last.labels[TO].kind() == LabelKind::Word);
            is_marked || follows_roles || next.is_empty() || has_roles(&next)
        }
    }

    /// Adds the finds to the sheet, following the square brackets before `end` between them.
    fn commit(&mut self, end: usize) {
        let (mut finds, tokens) =
            (std::mem::take(&mut self.finds), std::mem::take(&mut self.tokens));
        let is_bracket = |token: &&Token| {
            matches!(token.kind, Kind::Open(b'[') | Kind::Close(b'[')) && token.span().end <= end
        };
        let mut brackets = tokens.iter().filter(is_bracket).peekable();
        for find in finds.drain(..) {
            while let Some(bracket) =
                brackets.next_if(|bracket| bracket.span().end <= find.span.start)
            {
                self.follow(bracket);
            }
            self.add(find);
        }
        brackets.for_each(|bracket| self.follow(bracket));
        (self.finds, self.tokens) = (finds, tokens);
    }

    fn follow(&mut self, bracket: &Token) {
        if bracket.kind == Kind::Open(b'[') {
            if self.state.depth == 0 {
                self.moves_in_array = 0;
            }
            self.state.depth += 1;
        } else if self.state.depth > 0 {
            self.state.depth -= 1;
            if self.state.depth == 0 && self.moves_in_array > 1 {
                self.sheet.push_sign(Sign::ArrayEnd, bracket.span());
            }
        }
    }

    fn add(&mut self, find: Find) {
        self.follows_board = matches!(find.what, What::Stacks(_));
        let find = match find.what {
            What::Stacks(stacks) => self.boards.next(stacks, find.span),
            _ => {
                self.boards.interrupt();
                Some(find)
            }
        };
        match find {
            Some(Find { what: What::Move(draft), span }) => {
                self.moves_in_array += usize::from(draft.shape.family != Family::Boards);
                self.sheet.push_entry(draft.entry(span), draft.shape, draft.places);
            }
            Some(Find { what: What::Sign(sign), span }) => self.sheet.push_sign(sign, span),
            _ => {}
        }
    }
}

/// Whether the pegs of a move in program text are variables: `print(a, "->", target)`.
fn names_variables(draft: &Draft) -> bool {
    let is_variable = |label: Label| {
        label.kind() == LabelKind::Word
            || label.letter().is_some_and(|letter| letter.is_ascii_lowercase())
    };
    draft.shape.family != Family::Boards
        && (is_variable(draft.labels[FROM]) || is_variable(draft.labels[TO]))
}
