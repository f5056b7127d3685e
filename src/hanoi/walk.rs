//! Going through a plan in order, from any step, in pieces of any size.

use std::slice;

use super::{Call, Move, Part, Plan};
use crate::Count;

/// A place between two moves of a plan. Its memory is the depth of the recursion.
#[derive(Clone, Debug)]
pub(crate) struct Walk<'a> {
    plan: &'a Plan,
    /// What is left of the plan's top and of each call in progress.
    rest: Vec<slice::Iter<'a, Part>>,
}

impl<'a> Walk<'a> {
    /// Stands after the first `skip` moves, or at the end if there are fewer.
    pub fn after(plan: &'a Plan, skip: &Count) -> Walk<'a> {
        Walk::passing(plan, skip, |_| {})
    }

    /// As [`Walk::after`], showing `passed` each whole part that it jumps over.
    pub fn passing(plan: &'a Plan, skip: &Count, mut passed: impl FnMut(Part)) -> Walk<'a> {
        let mut walk = Walk { plan, rest: vec![plan.top().iter()] };
        let mut skip = skip.clone();
        while !skip.is_zero()
            && let Some(part) = walk.next_part()
        {
            match (skip.checked_sub(&plan.length_of(&[part])), part) {
                (None, Part::Node(id)) => walk.rest.push(plan.node(id).parts.iter()),
                (left, _) => {
                    skip = left.unwrap_or_default();
                    passed(part);
                }
            }
        }
        walk
    }

    /// The next move, or a whole call if it has fewer than `shorter_than` moves.
    pub fn next_piece(&mut self, shorter_than: u64) -> Option<Part> {
        loop {
            match self.next_part()? {
                Part::Node(id) if self.plan.node(id).short_length >= shorter_than => {
                    self.rest.push(self.plan.node(id).parts.iter());
                }
                piece => return Some(piece),
            }
        }
    }

    /// The next pieces, of at most `longest` moves each and `moves` moves in all.
    pub fn pieces(&mut self, mut moves: u64, longest: u64) -> impl Iterator<Item = Part> {
        std::iter::from_fn(move || {
            if moves == 0 {
                return None;
            }
            let piece = self.next_piece(moves.min(longest).saturating_add(1))?;
            moves -= self.plan.short_length(piece);
            Some(piece)
        })
    }

    pub fn next_move(&mut self) -> Option<Move> {
        match self.next_piece(0)? {
            Part::Move(made) => Some(made),
            Part::Node(_) => None,
        }
    }

    /// The calls that the last piece was inside, outermost first.
    pub fn calls(&self) -> Vec<Call> {
        let mut calls = Vec::new();
        let mut parts = self.plan.top();
        for rest in &self.rest[..self.rest.len().saturating_sub(1)] {
            if let Part::Node(id) = parts[parts.len() - rest.len() - 1] {
                let node = self.plan.node(id);
                calls.push(node.call);
                parts = &node.parts;
            }
        }
        calls
    }

    fn next_part(&mut self) -> Option<Part> {
        loop {
            match self.rest.last_mut()?.next() {
                Some(&part) => return Some(part),
                None => self.rest.pop(),
            };
        }
    }
}
