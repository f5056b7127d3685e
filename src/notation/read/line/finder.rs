//! Which reader a line goes to: a table's, a board's, or one of those for moves.

use std::ops::Range;

use super::find::{Draft, Find, What, span_of};
use super::rows::BareLine;
use super::slots::{self, Role};
use super::table::Header;
use super::{Scanner, boards, marked, setting, tuples};
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{FROM, Family, Look, Sign, TO};
use crate::notation::read::words::{Class, Cue, Kind, Token};

impl Scanner<'_> {
    pub(super) fn find_all(&mut self, text: &str, line: Range<usize>) {
        let written = &text[line.clone()];
        if ["```", "~~~"].iter().any(|fence| written.trim_ascii_start().starts_with(fence))
            && self.tokens.len() <= 3
        {
            return self.finds.push(Find::sign(Sign::Prose(Cue::None), line));
        }
        let struck = setting::drop_struck(&mut self.tokens);
        if !self.tokens.is_empty() {
            self.find_in_tokens(text, line);
        }
        self.finds.extend(struck);
    }

    fn find_in_tokens(&mut self, text: &str, line: Range<usize>) {
        let written = &text[line.clone()];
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
        let has_markers = tuples::find_tuples(&self.tokens, look, &mut self.finds);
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

    /// Takes in the next lines while each is another field of one record: `from: A`, `to: C`.
    pub(super) fn join_fields(&mut self, text: &str, mut end: usize) -> usize {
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

    /// Where a template is given, a move in any other notation does not match it.
    pub(super) fn yield_to_template(&mut self) {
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
