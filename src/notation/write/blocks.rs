//! The text of each small part of a plan, rendered once and then copied.

use std::collections::HashMap;
use std::rc::Rc;

use super::Format;
use crate::hanoi::{NodeId, Part, Plan};

/// Room for every part of a three-peg tower under any rule. More pegs have many more parts.
const MOST_CACHED_BYTES: usize = 4 << 20;
/// Roughly what the map and the allocator take for each block.
const BLOCK_OVERHEAD: usize = 160;

#[derive(Default)]
pub(super) struct Block {
    pub text: Rc<[u8]>,
    /// Where each step number in `text` ends.
    pub step_ends: Vec<u32>,
}

pub(super) struct Blocks<'a> {
    plan: &'a Plan,
    format: &'a Format,
    /// What stands in for every step number.
    blank_step: Vec<u8>,
    cache: HashMap<NodeId, Block>,
    cached_bytes: usize,
    /// The last single move, which is not worth keeping.
    single: Block,
}

impl<'a> Blocks<'a> {
    pub fn new(plan: &'a Plan, format: &'a Format, blank_step: Vec<u8>) -> Blocks<'a> {
        Blocks {
            plan,
            format,
            blank_step,
            cache: HashMap::new(),
            cached_bytes: 0,
            single: Block::default(),
        }
    }

    /// The text of `part`, and whether it was rendered before. Its step numbers may be overwritten.
    pub fn get(&mut self, part: Part) -> (&mut Block, bool) {
        let Part::Node(id) = part else {
            self.single = self.render(&[part]);
            return (&mut self.single, false);
        };
        let is_repeat = self.cache.contains_key(&id);
        if !is_repeat {
            let block = self.render(&self.plan.node(id).parts);
            let bytes = block.text.len() + size_of_val(&block.step_ends[..]) + BLOCK_OVERHEAD;
            if self.cached_bytes + bytes > MOST_CACHED_BYTES {
                self.cache.clear();
                self.cached_bytes = 0;
            }
            self.cached_bytes += bytes;
            self.cache.insert(id, block);
        }
        (self.cache.entry(id).or_default(), is_repeat)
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
        Block { text: text.into(), step_ends }
    }
}
