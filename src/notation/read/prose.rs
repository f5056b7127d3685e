//! What the text around a list says of it. It is read on demand, so moves pay nothing for it.

use std::ops::Range;

use super::label::Label;
use super::line::part_titled;
use super::sheet::{FROM, TO};
use super::words::{Class, Cue, Hint, Kind, Lexer, Token};

/// How many bytes from a list a statement about it may be.
const REACH: usize = 1024;
/// A line with more words of prose is a sentence, and no label.
const MOST_LABEL_WORDS: usize = 5;

pub(super) struct Prose<'a> {
    pub text: &'a str,
    pub lexer: &'a Lexer<'a>,
}

/// What the last words before a list make of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caption {
    Other,
    Answer,
    FinalAnswer,
    /// `Let me start over`
    Restart,
}

impl Prose<'_> {
    /// The tokens of each line, code fences left out.
    fn lines(&self, range: Range<usize>) -> Vec<Vec<Token>> {
        let text = &self.text[..self.text.floor_char_boundary(range.end)];
        let (mut lines, mut at) = (Vec::new(), text.ceil_char_boundary(range.start));
        while at < text.len() {
            let (mut tokens, is_fence) = (Vec::new(), text[at..].starts_with("```"));
            at = text.ceil_char_boundary(self.lexer.line(text, at, &mut tokens) + 1);
            lines.extend((!is_fence).then_some(tokens));
        }
        lines
    }

    fn last_lines(&self, range: Range<usize>) -> Vec<Vec<Token>> {
        self.lines(range.start.max(range.end.saturating_sub(REACH))..range.end)
    }

    /// The tokens from the start of the line that `at` is on to its end.
    pub fn line_around(&self, at: usize) -> Vec<Token> {
        let (bytes, floor) = (self.text.as_bytes(), at.saturating_sub(REACH));
        let start = memchr::memrchr2(b'\n', b'\r', &bytes[floor..at]).map_or(0, |end| end + 1);
        let mut tokens = Vec::new();
        self.lexer.line(self.text, self.text.ceil_char_boundary(floor + start), &mut tokens);
        tokens
    }

    /// What the last line of prose in `gap` says of the list after it.
    pub fn caption(&self, gap: Range<usize>) -> Caption {
        let lines = self.last_lines(gap);
        let Some(line) = lines.iter().rfind(|line| line.iter().any(Token::is_prose)) else {
            return Caption::Other;
        };
        let has = |hint| line.iter().any(|token| token.hints(hint));
        let outside = line.iter().take_while(|token| token.kind != Kind::Open(b'('));
        let words: Vec<&Token> = outside.filter(|token| token.is_prose()).collect();
        let is_label = words.len() <= MOST_LABEL_WORDS
            && words.last().is_some_and(|word| word.hints(Hint::Answer))
            && !has(Hint::Remark);
        let starts = || line.iter().any(|token| token.label() == Some(Label::SOURCE));
        let is_restart = has(Hint::Restart) || has(Hint::Again) && (has(Hint::Try) || starts());
        match () {
            () if line.iter().any(|token| token.is(Class::Cue(Cue::Aside))) => Caption::Other,
            () if is_label && has(Hint::Final) => Caption::FinalAnswer,
            () if is_label => Caption::Answer,
            () if is_restart => Caption::Restart,
            () => Caption::Other,
        }
    }

    /// Whether anything near either end of `gap` takes back what came before it.
    pub fn takes_back(&self, gap: Range<usize>) -> bool {
        let first = self.lines(gap.start..gap.end.min(gap.start + REACH));
        let mut tokens = first.into_iter().chain(self.last_lines(gap)).flatten();
        tokens.any(|token| matches!(token.hint(), Some(Hint::Doubt | Hint::Restart | Hint::Again)))
    }

    /// Whether the first words after `at` stand for more moves: `etc.`, `and so on`.
    pub fn trails_off(&self, at: usize) -> bool {
        const NEAR: usize = 48;
        let tokens = self.lines(at..at + NEAR).into_iter().flatten();
        let words: Vec<Token> = tokens.filter(Token::is_word).take(3).collect();
        words.iter().any(|word| word.is(Class::Cue(Cue::Omission)))
            || matches!(&words[..], [and, so, on]
                if and.is(Class::And) && so.hints(Hint::Purpose) && on.is(Class::ThenTo))
    }

    /// The parts of a move in the order of the last legend before `at`: `(from, to, disk)`.
    pub fn legend_before(&self, at: usize) -> Option<Vec<usize>> {
        let is_code = |token: &Token| token.is(Class::Code) || token.is(Class::Call);
        let lines = self.last_lines(0..at);
        lines.iter().rev().filter(|line| !line.iter().any(is_code)).find_map(|line| {
            let is_argument =
                |at: usize| at > 0 && line[at - 1].is_word() && line[at - 1].end == line[at].start;
            (0..line.len())
                .filter(|&at| match line[at].kind {
                    Kind::Open(_) => !is_argument(at),
                    kind => kind == Kind::Colon,
                })
                .find_map(|at| legend(&line[at + 1..]))
        })
    }

    /// Whether the text just before or after `list` says that pegs are counted from 0.
    pub fn counts_pegs_from_zero(&self, list: Range<usize>) -> bool {
        let ends_clause = |token: &Token| {
            matches!(token.kind, Kind::Stop | Kind::Comma | Kind::Semicolon) || token.is(Class::And)
        };
        let lines = [self.last_lines(0..list.start), self.lines(list.end..list.end + REACH)];
        lines.iter().flatten().flat_map(|line| line.split(ends_clause)).any(counts_from_zero)
    }
}

/// `tokens` follow an opening bracket or a colon.
fn legend(tokens: &[Token]) -> Option<Vec<usize>> {
    let inside = tokens.split(|token| matches!(token.kind, Kind::Close(_) | Kind::Stop)).next()?;
    let is_title = |token: &Token| token.is_word() || matches!(token.kind, Kind::Weak(_));
    let part = |title: &[Token]| {
        part_titled(title).filter(|_| title.len() <= 3 && title.iter().all(is_title))
    };
    let parts: Vec<usize> =
        inside.split(|token| token.kind == Kind::Comma).map(part).collect::<Option<_>>()?;
    let are_distinct = (0..parts.len()).all(|at| !parts[..at].contains(&parts[at]));
    // `(target, source)` may be a move.
    let has_word = inside.iter().any(Token::is_word);
    (are_distinct && has_word && parts.contains(&FROM) && parts.contains(&TO)).then_some(parts)
}

/// `0-indexed`, `numbered from zero`, unless that is said of the disks.
fn counts_from_zero(clause: &[Token]) -> bool {
    let is_zero = |token: &Token| token.number() == Some(0) || token.hints(Hint::Zero);
    let is_stated = (0..clause.len()).filter(|&at| is_zero(&clause[at])).any(|at| {
        let near = &clause[at.saturating_sub(3)..clause.len().min(at + 3)];
        near.iter().any(|token| token.hints(Hint::Numbering))
    });
    let is_beside_the_point = |token: &Token| {
        token.is(Class::Disk) || token.is(Class::Disks) || token.hints(Hint::Remark)
    };
    is_stated && !clause.iter().any(is_beside_the_point)
}
