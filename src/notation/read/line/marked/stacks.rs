//! Moves of several disks at once, which are a plan or a heading and not a move.

use super::{Line, Pegs, REACH};
use crate::notation::read::line::slots::{Role, Slot};
use crate::notation::read::words::{Class, Kind, Token};

impl Line<'_> {
    /// `disk 1 and 2`, `disk 1-3`, `disks 1 to 3`.
    pub(super) fn names_several_disks(&self, pegs: &Pegs, disk: usize) -> bool {
        let is_disk = |at: usize| {
            at < pegs.first()
                && (self.slots[at].role == Role::Disk
                    || at > disk && self.slots[at].is_loose_number())
        };
        let is_joined = |earlier: usize| match self.between(earlier, earlier + 1) {
            [first, ..] if first.is(Class::And) => true,
            [only] => matches!(only.kind, Kind::Comma | Kind::Dash | Kind::Ellipsis),
            _ => false,
        };
        let mut before = self.tokens[..self.slots[disk].token].iter().rev().take(2);
        // `disks 1 from A` is only a slip of grammar.
        let is_alone = pegs.from == Some(disk + 1) && self.slots[disk + 1].role == Role::From;
        is_disk(disk + 1) && is_joined(disk)
            || disk > self.floor && is_disk(disk - 1) && is_joined(disk - 1)
            || !is_alone && before.any(|token| token.is(Class::Disks))
    }

    /// `2 disks`, `n-1`, or a move by way of a third peg.
    pub(super) fn counts_disks(&self, pegs: &Pegs, sentence: usize, clause: usize) -> bool {
        let mut later = self.after(pegs.last());
        let nearby = &self.slots[self.floor.max(pegs.first().saturating_sub(REACH))..later.end];
        // In `For 3 disks: A → C, A → B`, the amount is a caption.
        let is_only_move = self.floor == 0 && !later.any(|at| self.slots[at].role == Role::To);
        let own = if is_only_move { sentence } else { clause }..self.slots[pegs.last()].token;
        let is_several = |slot: &Slot| {
            let next = self.tokens.get(slot.token + 1);
            let is_of_disks =
                next.is_some_and(|next| next.is(Class::Disks) || next.is(Class::Counter));
            is_of_disks != (slot.label.number() == Some(1))
        };
        nearby.iter().any(|slot| match slot.role {
            Role::Amount => own.contains(&slot.token) && is_several(slot),
            Role::Via => slot.token >= sentence,
            _ => false,
        })
    }

    /// `the disks from A`, `the tower from A`.
    pub(super) fn moves_tower(&self, pegs: &Pegs, clause: usize) -> bool {
        let (first, last) = (self.slots[pegs.first()].token, self.slots[pegs.last()].token);
        let count = |class| {
            self.tokens[clause.min(last)..last].iter().filter(|token| token.is(class)).count()
        };
        let is_tower = |pair: &[Token]| pair[0].is(Class::Peg) && pair[1].is(Class::From);
        let has_tower = self.tokens[clause.min(first)..first].windows(2).any(is_tower);
        count(Class::Disks) > 0 || has_tower && count(Class::Disk) == 0 && count(Class::From) == 1
    }
}
