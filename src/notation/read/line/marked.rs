//! Moves whose words or arrows say which peg is which: `from A to C`, `A에서 C로`, `1 → 3`.

use std::ops::Range;

use super::find::{Find, What, placed, span_of};
use super::slots::{Role, Slot};
use crate::notation::read::label::LabelKind;
use crate::notation::read::sheet::{DISK, FROM, Family, Frame, Look, Sign, TO};
use crate::notation::read::words::{Class, Kind, Token};

/// A move is a mention when its sentence has more words of prose than this before it.
const MOST_PROSE_WORDS: usize = 4;
/// How many slots apart the parts of one move may be.
const REACH: usize = 4;

pub(super) fn find_marked(tokens: &[Token], slots: &[Slot], look: Look, finds: &mut Vec<Find>) {
    let mut line = Line { tokens, slots, look, floor: 0 };
    let first = finds.len();
    let mut index = 0;
    while index < slots.len() {
        match line.pegs_at(index) {
            Some(pegs) => {
                let (find, next) = line.assemble(&pegs, finds.len() > first);
                if let Some(earlier) = finds[first..].last() {
                    finds.extend(line.fragment_between(earlier, &find));
                }
                add(finds, first, find);
                (line.floor, index) = (next, next);
            }
            None => index += 1,
        }
    }
    // After a line's only move, half a move is a remark; among several, it is one of them.
    let is_full = |find: &Find| {
        find.draft().is_some_and(|draft| matches!(draft.shape.family, Family::Marked(_)))
    };
    match finds[first..].iter().filter(|find| is_full(find)).count() {
        0 => {}
        1 => {
            let only = finds.drain(first..).find(is_full);
            finds.extend(only);
        }
        _ => {
            let dangling = tokens.last().filter(|last| last.kind == Kind::Arrow);
            let look = finds.last().and_then(Find::draft).map_or(look, |draft| draft.shape.look);
            finds.extend(dangling.map(|arrow| Find::sign(Sign::Fragment(look), arrow.span())));
        }
    }
}

/// Adds a find of this line, unless it only restates the one before it.
fn add(finds: &mut Vec<Find>, first: usize, mut find: Find) {
    if let Some(Find { what: What::Move(last), .. }) = finds[first..].last_mut() {
        match &mut find.what {
            What::Move(draft) if draft.shape.family == last.shape.family => {
                let is_restated = draft.labels[FROM..=TO] == last.labels[FROM..=TO]
                    && (draft.shape.look.has_arrow != last.shape.look.has_arrow);
                if is_restated {
                    if !last.shape.has_disk && draft.shape.has_disk {
                        (last.labels[DISK], last.shape.has_disk) = (draft.labels[DISK], true);
                    }
                    return;
                }
                if !draft.shape.look.is_mention || last.shape.look.is_mention {
                    draft.shape.look = last.shape.look;
                }
            }
            _ => {}
        }
    }
    finds.push(find);
}

/// Indexes of the slots that hold the pegs of a move.
struct Pegs {
    from: Option<usize>,
    to: usize,
}

impl Pegs {
    fn first(&self) -> usize {
        self.from.map_or(self.to, |from| from.min(self.to))
    }

    fn last(&self) -> usize {
        self.from.map_or(self.to, |from| from.max(self.to))
    }
}

struct Line<'a> {
    tokens: &'a [Token],
    slots: &'a [Slot],
    look: Look,
    /// The first slot that no earlier move has taken.
    floor: usize,
}

impl Line<'_> {
    fn between(&self, earlier: usize, later: usize) -> &[Token] {
        &self.tokens[self.slots[earlier].token + 1..self.slots[later].token]
    }

    fn after(&self, index: usize) -> Range<usize> {
        index + 1..self.slots.len().min(index + 1 + REACH)
    }

    /// A peg that neither of two neighbouring moves has taken: `A->C, A->, C->B`.
    fn fragment_between(&self, earlier: &Find, later: &Find) -> Option<Find> {
        let draft = earlier.draft()?;
        let rest = &self.tokens[self.slots[self.floor.checked_sub(1)?].token + 1..];
        let between = &rest[..rest.partition_point(|token| token.span().end <= later.span.start)];
        let is_peg = |token: &Token| {
            token.label().is_some_and(|label| label.kind() == draft.labels[TO].kind())
        };
        let is_marker = |token: &Token| {
            matches!(token.kind, Kind::Arrow | Kind::Word(Class::From | Class::FromAfter))
        };
        let is_fragment = between.iter().any(is_peg)
            && between.iter().any(is_marker)
            && !between.iter().any(Token::is_prose);
        is_fragment.then(|| Find::sign(Sign::Fragment(draft.shape.look), span_of(between)))
    }

    fn pegs_at(&self, index: usize) -> Option<Pegs> {
        let slot = &self.slots[index];
        let next_peg =
            || self.after(index).find(|&at| matches!(self.slots[at].role, Role::From | Role::To));
        match slot.role {
            Role::From => {
                let marked = next_peg().filter(|&to| self.slots[to].role == Role::To);
                let unmarked = || {
                    self.after(index).next().filter(|&to| {
                        let is_like = self.slots[to].role == Role::Loose
                            && self.slots[to].label.kind() == slot.label.kind();
                        is_like
                            && (1..=3).contains(&self.between(index, to).len())
                            && self
                                .between(index, to)
                                .iter()
                                .all(|token| token.is_word() && !token.is(Class::And))
                    })
                };
                Some(Pegs { from: Some(index), to: marked.or_else(unmarked)? })
            }
            Role::To => {
                let ends_move = |token: &Token| {
                    matches!(
                        token.kind,
                        Kind::Semicolon | Kind::Stop | Kind::Close(b'{') | Kind::Word(Class::Move)
                    )
                };
                let later_source = next_peg().filter(|&from| {
                    slot.arrow.is_none()
                        && self.slots[from].role == Role::From
                        && !self.between(index, from).iter().any(ends_move)
                });
                match (later_source.or_else(|| self.unmarked_source(index)), slot.arrow) {
                    (Some(to), Some(Kind::BackArrow)) => Some(Pegs { from: Some(index), to }),
                    (from, _) => self.beyond_disk(index, from).or(Some(Pegs { from, to: index })),
                }
            }
            _ => None,
        }
    }

    /// The peg before `to` that no word marks: `A → C`, `(A): 1 => C`.
    fn unmarked_source(&self, to: usize) -> Option<usize> {
        let target = &self.slots[to];
        (self.floor.max(to.saturating_sub(2))..to).rev().find(|&from| {
            let (slot, between) = (&self.slots[from], self.between(from, to));
            let is_free = slot.role == Role::Loose
                || slot.role == Role::Disk && slot.label.kind() == LabelKind::Letter;
            let is_apart =
                between.iter().any(|token| matches!(token.kind, Kind::Semicolon | Kind::Stop))
                    || between.iter().filter(|token| token.is_prose()).count() > 2;
            // In `move 1 to peg 3`, the number is a disk.
            let is_named_alike =
                slot.is_peg || !target.is_peg || slot.label.kind() != LabelKind::Number;
            is_free && !is_apart && is_named_alike && slot.label.kind() == target.label.kind()
        })
    }

    /// The pegs of `A -> 1 -> C`, `1 -> A -> C` and `A \xrightarrow{1} C`, where the first arrow
    /// points at `middle`.
    fn beyond_disk(&self, middle: usize, source: Option<usize>) -> Option<Pegs> {
        let (before, slot, after) = (
            self.slots.get(middle.checked_sub(1)?)?,
            &self.slots[middle],
            self.slots.get(middle + 1)?,
        );
        let is_chained = after.arrow.is_some()
            || after.role == Role::Loose && self.between(middle, middle + 1).is_empty();
        if source.is_some() || slot.arrow.is_none() || middle <= self.floor || !is_chained {
            return None;
        }
        let from = [(middle, slot), (middle - 1, before)]
            .into_iter()
            .find(|(_, from)| from.label.kind() == after.label.kind())?;
        Some(Pegs { from: Some(from.0), to: middle + 1 })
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

    /// The move with these pegs, and the first slot after it.
    fn assemble(&self, pegs: &Pegs, is_later: bool) -> (Find, usize) {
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
