//! The rest of a move whose pegs are known: its disk, its step, its extent and its look.

use std::ops::Range;

use super::{Line, Pegs, REACH};
use crate::notation::read::label::LabelKind;
use crate::notation::read::line::find::{Find, What, placed, span_of};
use crate::notation::read::line::slots::{Role, Slot};
use crate::notation::read::sheet::{Family, Frame, Look, Sign};
use crate::notation::read::words::{Class, Kind, Token};

/// A move is a mention when its sentence has more words of prose than this before it.
const MOST_PROSE_WORDS: usize = 4;

impl Line<'_> {
    /// The move with these pegs, and the first slot after it.
    pub(super) fn assemble(&self, pegs: &Pegs, is_later: bool) -> (Find, usize) {
        let first_token = self.slots[pegs.first()].token;
        let sentence =
            self.stretch_start(first_token, |kind| matches!(kind, Kind::Stop | Kind::Semicolon));
        let own = (self.floor.max(pegs.first().saturating_sub(REACH))..pegs.last())
            .filter(|&at| Some(at) != pegs.from && at != pegs.to)
            .filter(|&at| {
                self.slots[at].token >= sentence
                    || self.slots[at].token + 2 == sentence
                        && (self.slots[at].role == Role::Step || is_later)
            });
        let with_role = |role| own.clone().filter(move |&at| self.slots[at].role == role);
        let named = with_role(Role::Disk)
            .rfind(|&at| at < pegs.first())
            .or_else(|| with_role(Role::Disk).next());
        let trailing = self.trailing_disk(pegs.last()).filter(|_| named.is_none());
        let named = named.or(trailing.filter(|&at| self.slots[at].role == Role::Disk));
        let mut loose = own
            .clone()
            .filter(|&at| {
                self.slots[at].is_loose_number()
                    || at > pegs.first() && self.slots[at].role == Role::To
            })
            .chain(trailing.filter(|_| named.is_none()));
        let guessed = if named.is_none() { loose.next_back() } else { None };
        let step = with_role(Role::Step).next().or_else(|| loose.next());
        let last = trailing.unwrap_or(pegs.last());

        let first = [named, guessed].into_iter().flatten().fold(pegs.first(), usize::min);
        let clause = self.stretch_start(self.slots[first].token, |kind| {
            matches!(kind, Kind::Stop | Kind::Semicolon | Kind::Colon | Kind::Comma | Kind::Bar)
        });
        let look = self.look_of(pegs, sentence, self.slots[first].token);
        let span = self.span(clause, self.slots[last].token);
        let part =
            |slot: Option<usize>| slot.and_then(|at| placed(&self.tokens[self.slots[at].token]));
        let (disk, kind) = (named.or(guessed), self.slots[pegs.to].label.kind());
        let parts = [part(step), part(disk), part(pegs.from), part(Some(pegs.to))];
        let mut find = match (pegs.from, disk) {
            _ if self.moves_stack(pegs, named, sentence, clause) => {
                Find::sign(Sign::StackMove(look), span)
            }
            (Some(from), _) if self.slots[from].label.kind() == kind => {
                Find::of_move(Family::Marked(kind), parts, span, look)
            }
            (None, Some(disk)) if kind == LabelKind::Number && !self.slots[pegs.to].is_peg => {
                Find::of_row(
                    Frame::DiskArrow,
                    part(step),
                    &[part(Some(disk)), part(Some(pegs.to))],
                    span,
                    look,
                )
            }
            (None, Some(_)) => Find::of_move(Family::Aimed(kind), parts, span, look),
            _ => Find::sign(Sign::Fragment(look), span),
        };
        if let What::Move(draft) = &mut find.what {
            draft.shape.is_disk_guessed = guessed.is_some() && pegs.from.is_some();
        }
        (find, last + 1)
    }

    /// The token that starts the stretch before `end` in which none `is_break`.
    fn stretch_start(&self, end: usize, is_break: impl Fn(Kind) -> bool) -> usize {
        let floor = self.floor.checked_sub(1).map_or(0, |last| self.slots[last].token + 1).min(end);
        let is_abbreviation = |at: usize| {
            at > 0
                && self.tokens[at].kind == Kind::Stop
                && (self.tokens[at - 1].is(Class::Filler) || at == 1)
        };
        (floor..end)
            .rev()
            .find(|&at| is_break(self.tokens[at].kind) && !is_abbreviation(at))
            .map_or(floor, |at| at + 1)
    }

    /// The disk of `A → C (disk 1)`, or the number that ends `A → C : 1`.
    fn trailing_disk(&self, last: usize) -> Option<usize> {
        let (at, slot) = (last + 1, self.slots.get(last + 1)?);
        let is_link = |token: &Token| match token.kind {
            Kind::Semicolon | Kind::Stop | Kind::Close(b'{') => false,
            Kind::Word(class) => {
                !token.is_prose()
                    && !matches!(class, Class::To | Class::ThenTo | Class::Of | Class::And)
            }
            _ => true,
        };
        let between = self.between(last, at);
        let is_last =
            at + 1 == self.slots.len() && !self.tokens[slot.token..].iter().any(Token::is_word);
        let is_disk =
            slot.role == Role::Disk && !between.iter().any(|token| token.is(Class::Disks));
        (between.iter().all(is_link)
            && (is_disk || slot.is_loose_number() && is_last && self.floor == 0))
            .then_some(at)
    }

    /// From the clause's first word to the last word or bracket that belongs to the move.
    fn span(&self, clause: usize, last: usize) -> Range<usize> {
        let is_content = |token: &Token| {
            token.is_word() || token.label().is_some() || token.kind == Kind::Open(b'{')
        };
        let first = (clause..last)
            .rev()
            .take(24)
            .filter(|&at| is_content(&self.tokens[at]))
            .last()
            .unwrap_or(last);
        let is_tail = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Close(b'{') | Kind::Word(Class::ToAfter | Class::FromAfter | Class::Ordinal)
            )
        };
        let tail = self.tokens[last + 1..].iter().take(2).take_while(is_tail).count();
        span_of(&self.tokens[first..=last + tail])
    }

    fn look_of(&self, pegs: &Pegs, sentence: usize, first: usize) -> Look {
        let start = self.stretch_start(first, |kind| {
            matches!(kind, Kind::Stop | Kind::Semicolon | Kind::Colon)
        });
        let words = &self.tokens[start..self.slots[pegs.last()].token];
        let prose = |tokens: &[Token]| tokens.iter().filter(|token| token.is_prose()).count();
        let is_captioned = self.floor == 0 && prose(&self.tokens[sentence.min(start)..start]) > 0;
        Look {
            lead: words.iter().find(|token| token.is_word()).map_or(0, |token| token.spelling),
            has_arrow: self.slots[pegs.last()].arrow.is_some(),
            is_captioned,
            is_mention: self.look.is_mention || prose(words) > MOST_PROSE_WORDS,
            ..self.look
        }
    }

    /// Whether it is `2 disks`, `disk 1 and 2`, `the tower` or `by way of B` that moves.
    fn moves_stack(
        &self,
        pegs: &Pegs,
        named: Option<usize>,
        sentence: usize,
        clause: usize,
    ) -> bool {
        let tokens = self.tokens;
        let end = self.slots[pegs.last()].token;
        if let Some(disk) = named {
            let is_joined = |earlier: usize| {
                let other = if earlier == disk { disk + 1 } else { earlier };
                let is_other_disk = other < pegs.first()
                    && (self.slots[other].is_loose_number() && other > disk
                        || self.slots[other].role == Role::Disk);
                is_other_disk
                    && self.between(earlier, earlier + 1).first().is_some_and(|token| {
                        match token.kind {
                            Kind::Word(Class::And) => true,
                            Kind::Comma | Kind::Dash | Kind::Ellipsis => {
                                self.between(earlier, earlier + 1).len() == 1
                            }
                            _ => false,
                        }
                    })
            };
            let is_plural = tokens[..self.slots[disk].token]
                .iter()
                .rev()
                .take(2)
                .any(|token| token.is(Class::Disks));
            return is_joined(disk)
                || disk > self.floor && is_joined(disk - 1)
                || is_plural
                    && pegs.from.is_none_or(|from| {
                        self.slots[from].role != Role::From || from != disk + 1
                    });
        }
        let nearby = &self.slots
            [self.floor.max(pegs.first().saturating_sub(REACH))..self.after(pegs.last()).end];
        let is_only_move =
            self.floor == 0 && !self.after(pegs.last()).any(|at| self.slots[at].role == Role::To);
        let is_amount = |slot: &Slot| {
            let is_of_disks = tokens
                .get(slot.token + 1)
                .is_some_and(|next| next.is(Class::Disks) || next.is(Class::Counter));
            let start = if is_only_move { sentence } else { clause };
            slot.role == Role::Amount
                && (start..end).contains(&slot.token)
                && (is_of_disks && slot.label.number() != Some(1)
                    || !is_of_disks && slot.label.number() == Some(1))
        };
        let is_tower = |pair: &[Token]| pair[0].is(Class::Peg) && pair[1].is(Class::From);
        let before = &tokens[clause.min(end)..end];
        let first = self.slots[pegs.first()].token;
        nearby
            .iter()
            .any(|slot| is_amount(slot) || slot.role == Role::Via && slot.token >= sentence)
            || before.iter().any(|token| token.is(Class::Disks))
            || tokens[clause.min(first)..first].windows(2).any(is_tower)
                && !before.iter().any(|token| token.is(Class::Disk))
                && before.iter().filter(|token| token.is(Class::From)).count() == 1
    }
}
