//! The text of each small part of a plan, rendered once and then copied.

use std::collections::HashMap;
use std::rc::Rc;

use super::Format;
use crate::hanoi::{NodeId, Part, Plan};

/// Room for every part of a three-peg tower under any rule. More pegs have many more parts.
const MOST_CACHED_BYTES: usize = 4 << 20;
/// Roughly what the map and the allocator take for each block.
const BLOCK_OVERHEAD: usize = 160;

#[derive(Clone)]
pub(super) struct Block {
    pub text: Rc<[u8]>,
    /// Where each step number in `text` ends.
    pub step_ends: Rc<[u32]>,
}

pub(super) struct Blocks<'a> {
    plan: &'a Plan,
    format: &'a Format,
    /// What stands in for every step number.
    blank_step: Vec<u8>,
    cache: HashMap<NodeId, Block>,
    cached_bytes: usize,
}

impl<'a> Blocks<'a> {
    pub fn new(plan: &'a Plan, format: &'a Format, blank_step: Vec<u8>) -> Blocks<'a> {
        Blocks { plan, format, blank_step, cache: HashMap::new(), cached_bytes: 0 }
    }

    /// The text of `part`, and whether it was rendered before.
    pub fn get(&mut self, part: Part) -> (Block, bool) {
        let Part::Node(id) = part else { return (self.render(&[part]), false) };
        if let Some(block) = self.cache.get(&id) {
            return (block.clone(), true);
        }
        let block = self.render(&self.plan.node(id).parts);
        let bytes = block.text.len() + size_of_val(&*block.step_ends) + BLOCK_OVERHEAD;
        if self.cached_bytes + bytes > MOST_CACHED_BYTES {
            self.cache.clear();
            self.cached_bytes = 0;
        }
        self.cached_bytes += bytes;
        self.cache.insert(id, block.clone());
        (block, false)
    }

    fn render(&mut self, parts: &[Part]) -> Block {
        let (mut text, mut step_ends) = (Vec::new(), Vec::new());
        for &part in parts {
            if let Part::Move(made) = part {
                text.extend_from_slice(self.format.separator.as_bytes());
                self.format.render(made, &mut text, |text| {
                    text.extend_from_slice(&self.blank_step);
                    step_ends.push(text.len() as u32);
                });
            } else {
                let (inner, _) = self.get(part);
                let offset = text.len() as u32;
                step_ends.extend(inner.step_ends.iter().map(|end| offset + end));
                text.extend_from_slice(&inner.text);
            }
        }
        Block { text: text.into(), step_ends: step_ends.into() }
    }
}
