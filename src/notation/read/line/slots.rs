//! The labels of a line, each with the role that the words around it give it.

use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::words::{Class, Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Loose,
    Step,
    Disk,
    From,
    To,
    Via,
    /// A number of disks or of moves.
    Amount,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub label: Label,
    pub role: Role,
    /// Its index among the tokens.
    pub token: usize,
    /// The arrow that points at it, if one does.
    pub arrow: Option<Kind>,
    /// A word such as `peg` goes with it.
    pub is_peg: bool,
    pub is_weak: bool,
}

impl Slot {
    pub fn is_loose_number(&self) -> bool {
        self.role == Role::Loose
            && !self.is_weak
            && !self.is_peg
            && self.label.kind() == LabelKind::Number
    }
}

/// How many words of prose may stand between a marker and its peg: `to the still empty C`.
const MOST_WORDS_TO_PEG: usize = 2;

pub(super) fn find_slots(tokens: &[Token], slots: &mut Vec<Slot>) {
    slots.clear();
    let mut reader = Reader { tokens, slots, marker: None, noun: None, words_since_marker: 0 };
    (0..tokens.len()).for_each(|index| reader.read(index));
}

struct Reader<'a> {
    tokens: &'a [Token],
    slots: &'a mut Vec<Slot>,
    /// The role that waits for a peg, and the token that gave it.
    marker: Option<(Role, Kind)>,
    /// The noun that waits for a label.
    noun: Option<Class>,
    words_since_marker: usize,
}

impl Reader<'_> {
    fn read(&mut self, index: usize) {
        let kind = self.tokens[index].kind;
        match kind {
            Kind::Label(label) => self.label(index, label),
            Kind::Weak(label) => self.weak_label(index, label),
            Kind::Arrow | Kind::BackArrow => {
                (self.marker, self.noun, self.words_since_marker) =
                    (Some((Role::To, kind)), None, MOST_WORDS_TO_PEG)
            }
            Kind::Word(class) => self.word(index, class),
            Kind::Stop if self.kind_before(index) == Some(Kind::Word(Class::Filler)) => {}
            Kind::Semicolon | Kind::Stop | Kind::Ellipsis => {
                (self.marker, self.noun) = (None, None)
            }
            Kind::Comma if self.marker.is_some_and(|(_, by)| by == Kind::Arrow) => {
                (self.marker, self.noun) = (None, None)
            }
            Kind::Comma | Kind::Bar | Kind::Dash => self.noun = None,
            _ => {}
        }
    }

    fn word(&mut self, index: usize, class: Class) {
        match class {
            Class::From => self.mark(index, Role::From),
            Class::To => self.mark(index, Role::To),
            Class::Via => self.mark(index, Role::Via),
            Class::FromOrTo => {
                self.mark(index, if self.awaits_target() { Role::To } else { Role::From })
            }
            Class::ThenTo if self.awaits_target() => self.mark(index, Role::To),
            Class::FromAfter => self.mark_last(index, Role::From),
            Class::ToAfter => self.mark_last(index, Role::To),
            Class::Disk | Class::Disks | Class::Peg | Class::Step => self.noun(index, class),
            Class::Counter => {
                let is_name = index >= 2 && self.tokens[index - 2].is(Class::OrdinalBefore);
                if let Some(slot) =
                    self.slots.last_mut().filter(|slot| slot.token + 1 == index && !is_name)
                {
                    slot.role = Role::Amount;
                }
            }
            Class::Filler | Class::Of | Class::Ordinal | Class::OrdinalBefore => {}
            Class::Move | Class::And => (self.marker, self.noun) = (None, None),
            _ => {
                self.noun = None;
                self.words_since_marker += 1;
                if self.words_since_marker > MOST_WORDS_TO_PEG {
                    self.marker = None;
                }
            }
        }
    }

    fn kind_before(&self, index: usize) -> Option<Kind> {
        Some(self.tokens[index.checked_sub(1)?].kind)
    }

    /// The first token after `index` that is not `skipped`, if it is near.
    fn next(&self, index: usize, skipped: impl Fn(Kind) -> bool) -> Option<Kind> {
        self.tokens[index + 1..].iter().take(4).map(|token| token.kind).find(|&kind| !skipped(kind))
    }

    fn awaits_target(&self) -> bool {
        let last =
            self.slots.iter().rev().take(3).find(|slot| matches!(slot.role, Role::From | Role::To));
        self.marker.is_none() && last.is_some_and(|slot| slot.role == Role::From)
    }

    fn mark(&mut self, index: usize, role: Role) {
        // In `a la torre de destino`, the second marker only links two nouns.
        let is_link = self.marker.is_some()
            && matches!(self.kind_before(index), Some(Kind::Word(Class::Peg | Class::To)));
        if !is_link {
            (self.marker, self.noun) = (Some((role, self.tokens[index].kind)), None);
            self.words_since_marker = 0;
        }
    }

    /// The last slot, if only `between` tokens stand between it and `index`.
    fn last_slot(&mut self, index: usize, between: impl Fn(Kind) -> bool) -> Option<&mut Slot> {
        let tokens = self.tokens;
        self.slots.last_mut().filter(|slot| {
            index - slot.token <= 7
                && tokens[slot.token + 1..index].iter().all(|token| between(token.kind))
        })
    }

    fn mark_last(&mut self, index: usize, role: Role) {
        let between = |kind| {
            matches!(
                kind,
                Kind::Open(_)
                    | Kind::Close(_)
                    | Kind::Word(Class::Peg | Class::Ordinal | Class::Counter | Class::Filler)
            )
        };
        if let Some(slot) = self.last_slot(index, between).filter(|slot| slot.role != Role::Amount)
        {
            slot.role = role;
        }
    }

    /// A noun takes the label before it (`1번 원반`, `A 기둥`, `3 disks`), or else the next.
    fn noun(&mut self, index: usize, class: Class) {
        let tokens = self.tokens;
        let is_label_next = matches!(
            self.next(index, |kind| kind == Kind::Word(Class::Filler)),
            Some(Kind::Label(_))
        );
        let between = |kind| {
            matches!(
                kind,
                Kind::Close(b'[') | Kind::Word(Class::Ordinal | Class::Counter | Class::Filler)
            )
        };
        self.noun = Some(class);
        // `to disk 2` names no peg.
        if class != Class::Peg && self.marker.is_some_and(|(role, _)| role != Role::From) {
            self.marker = None;
        }
        let Some(slot) = self.last_slot(index, between) else { return };
        let is_ordinal = tokens[slot.token + 1..index].iter().any(|token| token.is(Class::Ordinal))
            || slot
                .token
                .checked_sub(1)
                .is_some_and(|before| tokens[before].is(Class::OrdinalBefore));
        let is_number = slot.role == Role::Loose && slot.label.kind() == LabelKind::Number;
        let is_glued = tokens[slot.token].end == tokens[index].start;
        match class {
            Class::Peg if is_ordinal || !is_label_next => slot.is_peg = true,
            Class::Disk if is_number && is_ordinal && !slot.is_weak => slot.role = Role::Disk,
            Class::Disks if slot.label.kind() == LabelKind::Number && slot.role != Role::Step => {
                slot.role = Role::Amount
            }
            Class::Step if is_number && (is_ordinal || is_glued || !is_label_next) => {
                slot.role = Role::Step
            }
            _ => return,
        }
        self.noun = None;
    }

    fn label(&mut self, index: usize, label: Label) {
        if label.letter().is_some_and(|letter| self.is_little_word(index, letter)) {
            return;
        }
        let kinds = |back: usize| index.checked_sub(back).map(|at| self.tokens[at].kind);
        let after = self.tokens.get(index + 1).map(|token| token.kind);
        let is_number = label.kind() == LabelKind::Number;
        let is_total = matches!(kinds(1), Some(Kind::Slash | Kind::Word(Class::Of)))
            && self.slots.last().is_some_and(|slot| {
                slot.token + 2 == index
                    && slot.label.number() <= label.number()
                    && label.number() > Some(3)
            });
        let is_one_fewer = kinds(1) == Some(Kind::Dash)
            && matches!(kinds(2), Some(Kind::Label(n)) if n.rank() == Some(14) && n.letter().is_some());
        let starts_item = self.slots.is_empty()
            && match after {
                Some(Kind::Stop) => {
                    self.tokens[..index].iter().rev().take(3).all(|token| !token.is_word())
                        && index + 2 < self.tokens.len()
                }
                Some(Kind::Close(b'(')) => index == 0,
                _ => false,
            };
        let role = match (self.noun, self.marker) {
            _ if is_number && (is_total || is_one_fewer) => Role::Amount,
            (Some(Class::Disk | Class::Disks), _) if label.kind() != LabelKind::Peg => Role::Disk,
            (Some(Class::Step), _) if is_number => Role::Step,
            (_, Some((role, _))) => role,
            _ if is_number && starts_item => Role::Step,
            _ => Role::Loose,
        };
        self.push(index, label, role);
    }

    /// Takes a lone letter for the word that it is in `de A a C`, `a disk` or `z A na C`.
    fn is_little_word(&mut self, index: usize, letter: u8) -> bool {
        let next = self.next(index, |kind| {
            matches!(kind, Kind::Word(Class::Filler | Class::Peg | Class::From))
        });
        let is_label_next = matches!(next, Some(Kind::Label(_) | Kind::Weak(_)));
        let after = self.tokens.get(index + 1);
        let is_before = |class| after.is_some_and(|token| token.is(class));
        let follows_slot = self
            .slots
            .last()
            .is_some_and(|slot| slot.role == Role::Disk || slot.token + 1 == index);
        match letter {
            b'a' | b'A' if self.awaits_target() && is_label_next => self.mark(index, Role::To),
            b'z' if self.marker.is_none()
                && is_label_next
                && index > 1
                && follows_slot
                && self
                    .tokens
                    .iter()
                    .skip(index)
                    .take(5)
                    .any(|token| token.is(Class::To) || token.is(Class::FromOrTo)) =>
            {
                self.mark(index, Role::From)
            }
            b'a' | b'o' if is_before(Class::Peg) && is_label_next => {}
            b'a' | b'o' | b'I'
                if self.marker.is_none()
                    && self.noun.is_none()
                    && (is_before(Class::Disk)
                        || is_before(Class::Unknown) && index < 2
                        || letter == b'I' && is_before(Class::Move)) => {}
            _ => return false,
        }
        true
    }

    fn weak_label(&mut self, index: usize, label: Label) {
        let is_marked = self.marker.is_some() || self.noun.is_some();
        let skipped = |kind| {
            matches!(kind, Kind::Word(Class::Peg | Class::Filler))
                || kind == Kind::Colon && !is_marked
        };
        let next = self.next(index, skipped);
        // The `a` of `de origen a destino` is no peg.
        let is_little = |pair: &[Token]| {
            pair[0].kind == Kind::Label(Label::of_letter(b'a'))
                && matches!(pair[1].kind, Kind::Weak(_) | Kind::Word(Class::Filler | Class::Peg))
        };
        let next = next.filter(|_| !self.tokens.get(index + 1..index + 3).is_some_and(is_little));
        let is_number = label.kind() == LabelKind::Number;
        // In `source A` and `"target": 3`, the role is a marker and what follows is the peg.
        let is_key =
            !is_marked && self.tokens.get(index + 1).is_some_and(|token| token.kind == Kind::Colon);
        if !is_number
            && (matches!(next, Some(Kind::Label(_)))
                || is_key && matches!(next, Some(Kind::Weak(_))))
        {
            let role = match label {
                Label::SOURCE => Some(Role::From),
                Label::TARGET => Some(Role::To),
                Label::SPARE => Some(Role::Via),
                _ => None,
            };
            match role {
                _ if self.marker.is_some() => return,
                Some(role) if is_key || self.tokens.iter().take(8).any(Token::is_word) => {
                    return self.mark(index, role);
                }
                _ => {}
            }
        }
        let role = match (self.noun, self.marker) {
            (Some(Class::Disk), _) if is_number => Role::Disk,
            (Some(Class::Step), _) if is_number => Role::Step,
            _ if matches!(next, Some(Kind::Word(Class::Disk | Class::Disks))) && is_number => {
                Role::Loose
            }
            (_, Some((role, _))) => role,
            _ => Role::Loose,
        };
        self.push(index, label, role);
    }

    fn push(&mut self, token: usize, label: Label, role: Role) {
        let is_marked = matches!(role, Role::From | Role::To | Role::Via);
        let arrow = self
            .marker
            .map(|(_, by)| by)
            .filter(|by| is_marked && matches!(by, Kind::Arrow | Kind::BackArrow));
        let is_peg = self.noun.take() == Some(Class::Peg);
        let is_weak = matches!(self.tokens[token].kind, Kind::Weak(_));
        self.marker = None;
        self.slots.push(Slot { label, role, token, arrow, is_peg, is_weak });
    }
}
