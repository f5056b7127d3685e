//! Moves that are labels alone: `1 3`, `A-C`, `AC`, or labels among unknown words.

use std::ops::{Range, RangeInclusive};

use super::find::{Find, Placed, placed, span_of};
use super::slots::{Role, Slot};
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{Family, Frame, Look, Sign};
use crate::notation::read::words::{Class, Kind, Token};

/// In bytes. It bounds the memory that one endless word can take.
const LONGEST_GLUED: usize = 1 << 16;
const ARITIES: RangeInclusive<usize> = 2..=4;

/// A line without markers or brackets.
pub(super) struct BareLine<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub pegs: usize,
    pub look: Look,
}

impl BareLine<'_> {
    pub fn find(&self, slots: &[Slot], finds: &mut Vec<Find>) {
        let step = slots.first().filter(|slot| slot.role == Role::Step);
        let start = step.map_or_else(|| self.caption_end(slots), |slot| slot.token + 1);
        let end = self.remark_start(start);
        let look = Look { is_captioned: step.is_none() && start > 0, ..self.look };
        let step = step.and_then(|slot| self.placed(slot));
        let own = &slots[slots.partition_point(|slot| slot.token < start)
            ..slots.partition_point(|slot| slot.token < end)];
        let tokens = &self.tokens[start..end];
        if self.find_glued(tokens, step.clone(), look, finds) {
            return;
        }
        if !tokens.iter().any(Token::is_word) {
            let disk = slots
                .iter()
                .find(|slot| slot.token >= end)
                .filter(|slot| slot.role == Role::Disk && slot.token <= end + 2);
            return match (own, disk) {
                ([from, to], Some(disk)) => {
                    finds.extend(self.with_disk(step, disk, Some(from), to, look))
                }
                _ => self.find_plain(own, step, look, finds),
            };
        }
        self.find_among_words(start..end, own, step, look, finds);
    }

    /// `own` are the slots of the tokens in `range`.
    fn find_among_words(
        &self,
        range: Range<usize>,
        own: &[Slot],
        step: Placed,
        look: Look,
        finds: &mut Vec<Find>,
    ) {
        let (start, tokens) = (range.start, &self.tokens[range]);
        let is_plain = !tokens.iter().any(Token::is_prose);
        let strong: Vec<&Slot> =
            own.iter().filter(|slot| is_plain || !slot.is_weak).take(5).collect();
        match strong[..] {
            [disk, from, to] if is_plain && disk.role == Role::Disk => {
                finds.extend(self.with_disk(step, disk, Some(from), to, look))
            }
            [disk, to]
                if is_plain
                    && disk.role == Role::Disk
                    && to.role == Role::Loose
                    && disk.label.kind() != to.label.kind()
                    && !tokens.iter().any(|token| token.is(Class::ThenTo)) =>
            {
                finds.extend(self.with_disk(step, disk, None, to, look));
            }
            [.., last]
                if ARITIES.contains(&strong.len())
                    && strong.iter().all(|slot| slot.role != Role::Amount) =>
            {
                let words = self.tokens[start..last.token].iter().filter(|token| token.is_word());
                let wording =
                    words.clone().fold(0_u32, |hash, word| hash.rotate_left(5) ^ word.spelling);
                let look =
                    Look { lead: words.map(|word| word.spelling).next().unwrap_or(0), ..look };
                let row: Vec<Placed> = strong.iter().map(|slot| self.placed(slot)).collect();
                finds.push(Find::of_row(
                    Frame::Words(wording),
                    step,
                    &row,
                    span_of(&self.tokens[start..=last.token]),
                    look,
                ));
            }
            _ => {}
        }
    }

    fn placed(&self, slot: &Slot) -> Placed {
        placed(&self.tokens[slot.token])
    }

    /// The first token after a prompt or caption: `Enter n: 1 3`.
    fn caption_end(&self, slots: &[Slot]) -> usize {
        let first_number = slots.iter().find(|slot| {
            slot.label.number().is_some() && !slot.is_weak && slot.role != Role::Amount
        });
        let mut reach = first_number.map_or(self.tokens.len(), |slot| slot.token);
        // A caption that is a sentence may hold numbers: `How many (1-10)? 1 3`.
        if self.tokens[..reach].iter().filter(|token| token.is_prose()).count() >= 2 {
            reach = self.tokens.len() - 1;
        }
        let before = &self.tokens[..reach];
        let end = before.iter().rposition(|token| matches!(token.kind, Kind::Colon | Kind::Stop));
        let is_caption = |end: &usize| {
            let last = before[..*end].last();
            before[..*end].iter().any(|token| token.is_prose() || token.is(Class::Move))
                && !last.is_some_and(|last| last.is(Class::Disk))
                && end + 1 < self.tokens.len()
        };
        end.filter(is_caption).map_or(0, |end| end + 1)
    }

    /// The first token of a remark after two labels or more: `1 3 (the smallest)`.
    fn remark_start(&self, start: usize) -> usize {
        let tokens = &self.tokens[start..];
        let word = tokens.iter().position(Token::is_word).unwrap_or(tokens.len());
        let opens_remark = |token: &Token| {
            matches!(
                token.kind,
                Kind::Open(_) | Kind::Dash | Kind::Colon | Kind::Semicolon | Kind::Comma
            )
        };
        let has_pegs = tokens[..word].iter().filter(|token| token.label().is_some()).count() >= 2;
        match tokens.get(word).filter(|_| has_pegs) {
            Some(_) if opens_remark(&tokens[word - 1]) => start + word - 1,
            Some(first) if word == 2 && first.is_prose() => start + word,
            _ => self.tokens.len(),
        }
    }

    fn with_disk(
        &self,
        step: Placed,
        disk: &Slot,
        from: Option<&Slot>,
        to: &Slot,
        look: Look,
    ) -> Option<Find> {
        let kind = to.label.kind();
        let family = match from {
            Some(from)
                if from.label.kind() != kind
                    || from.role != Role::Loose
                    || to.role != Role::Loose =>
            {
                return None;
            }
            Some(_) => Family::Marked(kind),
            None => Family::Aimed(kind),
        };
        let parts =
            [step, self.placed(disk), from.and_then(|from| self.placed(from)), self.placed(to)];
        Some(Find::of_move(family, parts, span_of(&self.tokens[..=to.token.max(disk.token)]), look))
    }

    fn find_plain(&self, slots: &[Slot], step: Placed, look: Look, finds: &mut Vec<Find>) {
        let span = |row: &[Slot]| span_of(&self.tokens[row[0].token..=row[row.len() - 1].token]);
        // The count may come first on the line that holds all the pairs.
        let is_counted = slots.len() > 5
            && slots.len() % 2 == 1
            && slots[0].label.number() == Some(slots.len() / 2);
        let slots = if is_counted && self.arity(slots).is_none() { &slots[1..] } else { slots };
        let Some(arity) = self.arity(slots) else {
            let sign = match slots {
                [] => return,
                [_] if look.is_captioned => return,
                [only] if only.label.number().is_some() && step.is_none() => Sign::Number,
                _ => Sign::Fragment(look),
            };
            return finds.push(Find::sign(sign, span(slots)));
        };
        for row in slots.chunks(arity) {
            let labels: [Placed; 4] = std::array::from_fn(|index| self.placed(row.get(index)?));
            finds.push(match row.len() == arity {
                true => Find::of_row(
                    Frame::Plain,
                    step.clone().filter(|_| slots.len() == arity),
                    &labels[..arity],
                    span(row),
                    look,
                ),
                false => Find::sign(Sign::Fragment(look), span(row)),
            });
        }
    }

    /// How many labels make one move, going by what separates them: `1-3, 1-2`.
    fn arity(&self, slots: &[Slot]) -> Option<usize> {
        if slots.len() < 4 {
            return Some(slots.len()).filter(|length| ARITIES.contains(length));
        }
        let separator = |index: usize| {
            let between = &self.tokens[slots[index].token + 1..slots[index + 1].token];
            between.first().map(|token| token.kind)
        };
        let gaps = 0..slots.len() - 1;
        let repeats = |arity: &usize| {
            let outer = separator(arity - 1);
            gaps.clone().all(|gap| (separator(gap) == outer) == (gap % arity == arity - 1))
        };
        let is_flat_pair = |pair: &[Slot]| {
            pair.len() == 2
                && pair[0].label != pair[1].label
                && pair.iter().all(|slot| self.is_peg(slot.label))
        };
        let grouped =
            (2..slots.len().min(4)).filter(|arity| slots.len() > 4 || *arity == 2).find(repeats);
        grouped
            .or((slots.len() == 4).then_some(4))
            .or_else(|| slots.chunks(2).all(is_flat_pair).then_some(2))
    }

    fn is_peg(&self, label: Label) -> bool {
        label.rank().is_none_or(|rank| rank <= self.pegs)
    }

    /// `AC AB`, `13`, or pairs printed with nothing between them.
    fn find_glued(
        &self,
        tokens: &[Token],
        step: Placed,
        look: Look,
        finds: &mut Vec<Find>,
    ) -> bool {
        let label = |byte: u8| match byte {
            b'0'..=b'9' => Some(Label::of_digits(&[byte])),
            _ => byte.is_ascii_alphabetic().then(|| Label::of_letter(byte)),
        };
        let parts = tokens.iter().filter(|token| token.is_word() || token.label().is_some());
        let characters = parts
            .clone()
            .flat_map(Token::span)
            .map(|at| (at, label(self.text.as_bytes()[at]).filter(|&label| self.is_peg(label))));
        let is_paired = parts.clone().all(|token| token.span().len() % 2 == 0)
            || parts.clone().count() > 4
                && parts.clone().filter(|token| token.span().len() != 2).count() == 2;
        if self.pegs > 9
            || span_of(tokens).len() > LONGEST_GLUED
            || !is_paired
            || characters.clone().any(|(_, label)| label.is_none())
        {
            return false;
        }
        let labels: Vec<Placed> =
            characters.map(|(at, label)| Some((label?, at..at + 1))).collect();
        let kind = |part: &Placed| part.as_ref().map_or(LabelKind::Missing, |part| part.0.kind());
        if labels.is_empty()
            || labels.len() % 2 == 1
            || labels.iter().any(|part| kind(part) != kind(&labels[0]))
        {
            return false;
        }
        for pair in labels.chunks(2) {
            if let [Some((_, from)), Some((_, to))] = pair {
                finds.push(Find::of_row(
                    Frame::Glued,
                    step.clone(),
                    pair,
                    from.start..to.end,
                    look,
                ));
            }
        }
        true
    }
}
