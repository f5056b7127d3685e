//! Moves that match a template: the user's `--read-as`, or one of the formats that we write.

use std::borrow::Cow;
use std::cell::Cell;

use super::find::{Find, Placed};
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{DISK, FROM, Family, Look, STEP, Sign, TO};
use crate::notation::read::words::word_label;
use crate::notation::{Field, Format, Names, Piece, Template};

/// Our own formats. Names may be any text, such as `to` or `1 2`, which only these tell apart.
const OWN_FORMATS: [&str; 10] = [
    "Move disk {disk} from {from} to {to}",
    "{disk}번 원반을 {from}에서 {to} 옮깁니다",
    "#{step}  disk {disk}: {from} → {to}",
    "#{step}  disk {disk}: {from} -> {to}",
    "{step},{disk},{from},{to}",
    "[{from},{to}]",
    "{from} → {to}",
    "{from} -> {to}",
    "{from} {to}",
    OWN_JSON_LINES,
];
/// It numbers the pegs, whatever their names.
const OWN_JSON_LINES: &str = r#"{{"step":"{step}","disk":{disk},"from":{from},"to":{to}}}"#;
/// What Korean adds to a target, depending on its name.
const PARTICLES: [&str; 4] = ["", "로", "으로", "(으)로"];
/// Bounds the search where names are prefixes of one another.
const MOST_TRIES: usize = 20_000;

pub(in crate::notation::read) struct Matcher<'a> {
    template: Cow<'a, Template>,
    /// Each way to write each of the user's names, longest first.
    names: Vec<(String, Label)>,
    pegs: usize,
    /// Whether it is one of our formats, where blanks are exact and pegs are only these names.
    is_own: bool,
    tries: Cell<usize>,
}

impl<'a> Matcher<'a> {
    pub fn given(template: &'a Template, names: &Names) -> Matcher<'a> {
        let spellings = if names.is_custom() {
            spellings(names, |name| vec![name.to_owned()])
        } else {
            Vec::new()
        };
        Matcher {
            template: Cow::Borrowed(template),
            names: spellings,
            pegs: names.all().len(),
            is_own: false,
            tries: Cell::new(0),
        }
    }

    /// The format of ours that `text` starts in, with these names.
    pub fn own(text: &str, names: &Names) -> Option<Matcher<'a>> {
        let is_frames = text.starts_with("#0  start");
        if !is_frames && !names.is_custom() {
            return None;
        }
        let body = match text.strip_prefix("step,disk,from,to") {
            Some(rows) => rows.trim_start_matches(['\r', '\n']),
            None if is_frames => &text[text.find("\n#1  disk")? + 1..],
            None => text,
        };
        OWN_FORMATS.iter().find_map(|&format| {
            let names = match format {
                OWN_JSON_LINES => {
                    spellings(&Names::numbers(names.all().len()), |name| vec![name.to_owned()])
                }
                _ if format.starts_with('[') => spellings(names, |name| {
                    vec![name.to_owned(), serde_json::Value::from(name).to_string()]
                }),
                _ if format.starts_with("{step},") => {
                    spellings(names, |name| vec![Format::csv_field(name)])
                }
                _ => spellings(names, |name| vec![name.to_owned()]),
            };
            let template = Cow::Owned(Template::parse(format).ok()?);
            let matcher =
                Matcher { template, pegs: names.len(), names, is_own: true, tries: Cell::new(0) };
            let start =
                if format.starts_with('[') { body.strip_prefix('[').map(|_| 1)? } else { 0 };
            matcher.match_at(body, start).map(|_| matcher)
        })
    }

    pub fn template(&self) -> &Template {
        &self.template
    }

    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Whether it is the format that draws a board under each move.
    pub(super) fn draws_boards(&self) -> bool {
        self.is_own
            && matches!(self.template.pieces().first(), Some(Piece::Text(text)) if text == "#")
    }

    fn is_inline(&self) -> bool {
        !self.is_own
            || matches!(self.template.pieces().first(), Some(Piece::Text(text)) if text == "[")
    }

    /// Finds the moves that start in `start..end`. Returns where the last one ends.
    pub(super) fn find(
        &self,
        text: &str,
        start: usize,
        end: usize,
        finds: &mut Vec<Find>,
    ) -> usize {
        let (mut at, mut reached) = (start, start);
        while at < end {
            let is_inside_word = at > reached
                && text[..at].ends_with(|c: char| c.is_ascii_alphanumeric())
                && text.as_bytes()[at].is_ascii_alphanumeric();
            match self.match_at(text, at).filter(|_| !is_inside_word) {
                Some((parts, after)) => {
                    finds.push(self.find_of(parts, at..after));
                    (at, reached) = (after, after);
                }
                None if self.is_inline() => at = text.ceil_char_boundary(at + 1),
                None => break,
            }
        }
        // `1 2 3` is not `{from} {to}` with something after it.
        let after = text[reached..end.max(reached)].trim_start_matches([' ', '\t']);
        if reached > start
            && text.as_bytes().get(end).is_none_or(|byte| b"\r\n".contains(byte))
            && !after.is_empty()
            && after.trim_end().bytes().all(|byte| byte.is_ascii_digit())
        {
            finds.push(Find::sign(Sign::Fragment(Look::default()), start..end));
        }
        reached
    }

    fn find_of(&self, parts: [Placed; 4], span: std::ops::Range<usize>) -> Find {
        let kind = |part: usize| {
            parts[part].as_ref().map_or(LabelKind::Missing, |(label, _)| label.kind())
        };
        let family = match kind(FROM) {
            LabelKind::Missing => Family::Aimed(kind(TO)),
            from if from == kind(TO) => Family::Marked(from),
            _ => return Find::sign(Sign::Fragment(Look::default()), span),
        };
        Find::of_move(family, parts, span, Look::default())
    }

    fn match_at(&self, text: &str, at: usize) -> Option<([Placed; 4], usize)> {
        let mut parts = [None, None, None, None];
        self.tries.set(MOST_TRIES);
        let end = self.match_pieces(self.template.pieces(), text, at, &mut parts)?;
        (end > at).then_some((parts, end))
    }

    fn match_pieces(
        &self,
        pieces: &[Piece],
        text: &str,
        at: usize,
        parts: &mut [Placed; 4],
    ) -> Option<usize> {
        self.tries.set(self.tries.get().checked_sub(1)?);
        let rest = &text[at..];
        let Some((piece, later)) = pieces.split_first() else {
            return (self.is_inline() || rest.is_empty() || rest.starts_with(['\r', '\n']))
                .then_some(at);
        };
        let part = match piece {
            Piece::Text(fixed) => {
                return self.match_pieces(later, text, at + self.match_text(fixed, rest)?, parts);
            }
            Piece::Field(Field::Step) => STEP,
            Piece::Field(Field::Disk) => DISK,
            Piece::Field(Field::From) => FROM,
            Piece::Field(Field::To) => TO,
        };
        let is_glued = matches!(later.first(), Some(Piece::Field(_)));
        let names =
            self.names.iter().filter(|(name, _)| part >= FROM && rest.starts_with(name.as_str()));
        let named = names.map(|(name, label)| (*label, name.len()));
        let others = self.labels_at(rest, part, is_glued).filter(|_| part < FROM || !self.is_own);
        named.chain(others).find_map(|(label, length)| {
            let is_cut = !is_glued
                && rest[..length].ends_with(|c: char| c.is_ascii_alphanumeric())
                && later.is_empty()
                && rest[length..].starts_with(|c: char| c.is_ascii_alphanumeric())
                && self.template.pieces().len() > 2;
            let particles =
                if part == TO && self.is_own { &PARTICLES[..] } else { &PARTICLES[..1] };
            let mut particles = particles
                .iter()
                .filter(|particle| !is_cut && rest[length..].starts_with(**particle));
            let end = particles.find_map(|particle| {
                self.match_pieces(later, text, at + length + particle.len(), parts)
            })?;
            parts[part] = Some((label, at..at + length));
            Some(end)
        })
    }

    /// The numbers, letter or word that `text` may start with, and their lengths.
    fn labels_at(
        &self,
        text: &str,
        part: usize,
        is_glued: bool,
    ) -> impl Iterator<Item = (Label, usize)> {
        let bytes = text.as_bytes();
        let digits = bytes.iter().take(1_000).take_while(|byte| byte.is_ascii_digit()).count();
        let is_one_digit =
            part >= FROM && self.pegs < 10 && (is_glued || self.template.pieces().len() == 2);
        let longest = if is_one_digit {
            usize::from(digits > 0 && usize::from(bytes[0] - b'0') <= self.pegs)
        } else {
            digits
        };
        let shortest = if is_glued { longest.saturating_sub(4).max(1) } else { longest.max(1) };
        let numbers = (shortest..=longest)
            .rev()
            .map(move |length| (Label::of_digits(&bytes[..length]), length));
        let starts_word = part >= FROM && text.starts_with(char::is_alphabetic);
        let word = starts_word.then(|| word_label(text)).flatten();
        let letter = bytes.first().filter(|first| part >= DISK && first.is_ascii_alphabetic());
        numbers.chain(word).chain(letter.map(|&letter| (Label::of_letter(letter), 1)))
    }

    /// The length of `fixed` at the start of `text`. In a user's template, case and the number of
    /// blanks do not matter.
    fn match_text(&self, fixed: &str, text: &str) -> Option<usize> {
        if self.is_own {
            return text.starts_with(fixed).then_some(fixed.len());
        }
        let is_blank = |c: char| c.is_whitespace() && c != '\n' && c != '\r';
        let blanks = |text: &str| {
            text.chars().take(200).take_while(|&c| is_blank(c)).map(char::len_utf8).sum::<usize>()
        };
        let mut at = 0;
        for wanted in fixed.chars() {
            at += blanks(&text[at..]);
            if wanted == '\n' && text[at..].starts_with("\r\n") {
                at += 1;
            }
            if !is_blank(wanted) {
                at += text[at..]
                    .chars()
                    .next()
                    .filter(|found| found.eq_ignore_ascii_case(&wanted))?
                    .len_utf8();
            }
        }
        (at > 0).then_some(at)
    }
}

fn spellings(names: &Names, ways: impl Fn(&str) -> Vec<String>) -> Vec<(String, Label)> {
    let spell = |(index, name): (usize, &String)| {
        ways(name).into_iter().map(move |way| (way, Label::of_peg(index)))
    };
    let mut spellings: Vec<_> = names.all().iter().enumerate().flat_map(spell).collect();
    spellings.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    spellings
}
