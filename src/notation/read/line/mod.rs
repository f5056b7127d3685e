//! Reading one line at a time for moves, boards and whatever stands between them.

mod boards;
mod exact;
mod find;
mod finder;
mod marked;
mod rows;
mod setting;
mod slots;
mod table;
mod tuples;

use std::collections::HashMap;
use std::ops::Range;

use boards::BoardSequence;
pub(super) use exact::Matcher;
use find::{Draft, Find, What};
use slots::Slot;
use table::Header;
pub(super) use table::part_titled;

use super::ReadOptions;
use super::sheet::{Family, Item, Sheet, Sign};
use super::words::{Kind, Lexer, QuickHash, Token};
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
            setting::demote_struck(&self.tokens, &mut self.finds);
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

    /// Drops the last finds of a window, which its edge may have cut. Returns where the rest end.
    fn cut_window(&mut self, end: usize) -> usize {
        let mut whole = self.finds.iter().rev().filter(|find| !matches!(find.what, What::Sign(_)));
        let Some(cut) = whole.nth(1).map(|find| find.span.end) else { return end };
        self.finds.retain(|find| find.span.end <= cut);
        cut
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
