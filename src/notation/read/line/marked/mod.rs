//! Moves whose words or arrows say which peg is which: `from A to C`, `A에서 C로`, `1 → 3`.

mod asides;
mod assemble;
mod stacks;

use std::ops::Range;

use asides::is_full;

use super::find::{Find, What, placed, span_of};
use super::slots::{Role, Slot};
use crate::notation::read::label::LabelKind;
use crate::notation::read::sheet::{DISK, FROM, Frame, Look, Sign, TO};
use crate::notation::read::words::{Class, Kind, Token};

/// How many slots apart the parts of one move may be.
const REACH: usize = 4;

pub(super) fn find_marked(tokens: &[Token], slots: &[Slot], look: Look, finds: &mut Vec<Find>) {
    if let Some(chain) = chain(tokens, slots, look) {
        return finds.push(chain);
    }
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
    asides::demote(tokens, &mut finds[first..]);
    // After a line's only move, half a move is a remark; among several, it is one of them.
    match finds[first..].iter().filter(|find| is_full(find)).count() {
        0 => {}
        1 => {
            let is_half =
                |find: &mut Find| !is_full(find) && !matches!(find.what, What::Sign(Sign::Remark));
            finds.extract_if(first.., is_half).for_each(drop);
        }
        _ => {
            let dangling = tokens.last().filter(|last| last.kind == Kind::Arrow);
            let look = finds.last().and_then(Find::draft).map_or(look, |draft| draft.shape.look);
            finds.extend(dangling.map(|arrow| Find::sign(Sign::Fragment(look), arrow.span())));
        }
    }
}

/// A line that is one chain of like labels: `1 -> 2 -> 3` is a row, and `A → B → C` is no move.
fn chain(tokens: &[Token], slots: &[Slot], look: Look) -> Option<Find> {
    let step = slots.first().filter(|slot| slot.role == Role::Step);
    let links = &slots[usize::from(step.is_some())..];
    let is_linked = |pair: &[Slot]| {
        pair[1].arrow == Some(Kind::Arrow)
            && pair[0].token + 2 == pair[1].token
            && pair[0].label.kind() == pair[1].label.kind()
    };
    if links.len() < 3 || links[0].role != Role::Loose || !links.windows(2).all(is_linked) {
        return None;
    }
    let span = span_of(&tokens[links[0].token..=links[links.len() - 1].token]);
    let place = |slot: &Slot| placed(&tokens[slot.token]);
    let look = Look { has_arrow: true, ..look };
    Some(match links {
        [first, second, third] if first.label.number().is_some() => Find::of_row(
            Frame::Plain,
            step.and_then(place),
            &[first, second, third].map(place),
            span,
            look,
        ),
        _ => Find::sign(Sign::Fragment(look), span),
    })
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
        let is_chained = after.role == Role::To
            || after.role == Role::Loose && self.between(middle, middle + 1).is_empty();
        if source.is_some() || slot.arrow.is_none() || middle <= self.floor || !is_chained {
            return None;
        }
        let from = [(middle, slot), (middle - 1, before)]
            .into_iter()
            .find(|(_, from)| from.label.kind() == after.label.kind())?;
        Some(Pegs { from: Some(from.0), to: middle + 1 })
    }
}
