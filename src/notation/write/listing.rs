//! A stretch of a solution, written out at the speed of the sink.

use std::io;
use std::rc::Rc;

use super::Format;
use super::blocks::Blocks;
use super::steps::{StepRun, total_digits};
use crate::Count;
use crate::hanoi::{Move, Peg, Solution, Walk};
use crate::sink::{Sink, Size};

/// Blocks that are sent as they are: large enough that the calls between them cost nothing.
const PLAIN_BLOCK_BYTES: usize = 256 << 10;
/// Blocks that have their step numbers filled in first: small enough to stay in the CPU's cache.
const NUMBERED_BLOCK_BYTES: usize = 128 << 10;

/// The moves after the first `skip`, `count` of them.
pub(crate) struct Listing<'a> {
    pub solution: &'a Solution,
    pub skip: Count,
    pub count: Count,
}

impl<'a> Listing<'a> {
    pub fn whole(solution: &'a Solution) -> Listing<'a> {
        Listing::slice(solution, Count::ZERO, None)
    }

    /// At most `take` moves after the first `skip`.
    pub fn slice(solution: &'a Solution, skip: Count, take: Option<Count>) -> Listing<'a> {
        let left = solution.count().saturating_sub(&skip);
        let count = take.filter(|take| *take < left).unwrap_or(left);
        Listing { solution, skip, count }
    }

    /// Exactly what [`Listing::write`] writes.
    pub fn size(&self, format: &Format) -> Size {
        let moves = self.count.saturating_u64();
        let plan = self.solution.plan();
        let weigh = plan.weigher(|made| format.length(made) as u64);
        let mut walk = Walk::after(plan, &self.skip);
        let text = walk.pieces(moves, u64::MAX).map(weigh).fold(0, u64::saturating_add);
        let steps =
            total_digits(&self.skip, &self.count).saturating_mul(format.step_fields() as u64);
        let first_separator = if moves == 0 { 0 } else { format.separator.len() as u64 };
        let body = Size {
            lines: moves.saturating_mul(format.line_feeds() as u64),
            bytes: (text - first_separator).saturating_add(steps),
        };
        body.plus(Size::of(&[self.header(format), format.opening, format.closing].concat()))
    }

    pub fn write(&self, format: &Format, sink: &mut dyn Sink) -> io::Result<()> {
        sink.write_all([self.header(format), format.opening].concat().as_bytes())?;
        let mut walk = Walk::after(self.solution.plan(), &self.skip);
        let (mut step, mut left) = (self.skip.clone() + 1, self.count.clone());
        if !left.is_zero()
            && let Some(first) = walk.next_move()
        {
            // The first move has no separator, so it cannot come from a block.
            let mut text = Vec::new();
            format.render(first, &mut text, |text| {
                text.extend_from_slice(step.to_string().as_bytes())
            });
            sink.write_all(&text)?;
            step += 1;
            left = left.saturating_sub(&1.into());
        }
        while !left.is_zero() {
            let moves = self.write_run(format, &mut walk, &step, left.saturating_u64(), sink)?;
            step += moves;
            left = left.saturating_sub(&moves.into());
        }
        sink.write_all(format.closing.as_bytes())
    }

    /// Writes up to `moves` moves from `step` on, as far as one set of blocks serves. Returns how
    /// many that were.
    fn write_run(
        &self,
        format: &Format,
        walk: &mut Walk,
        step: &Count,
        moves: u64,
        sink: &mut dyn Sink,
    ) -> io::Result<u64> {
        let plan = self.solution.plan();
        let fields = format.step_fields();
        let mut run = (fields > 0).then(|| StepRun::starting_at(step));
        let moves = run.as_ref().map_or(moves, |run| run.length().min(moves));
        let blank_step = run.as_ref().map(StepRun::blank).unwrap_or_default();
        let block_bytes = if fields > 0 { NUMBERED_BLOCK_BYTES } else { PLAIN_BLOCK_BYTES };
        let longest = block_bytes / (self.longest_line(format) + fields * blank_step.len());

        let mut blocks = Blocks::new(plan, format, blank_step);
        for piece in walk.pieces(moves, longest.max(1) as u64) {
            let (block, is_repeat) = blocks.get(piece);
            if let Some(run) = &mut run {
                run.fill(Rc::make_mut(&mut block.text), &block.step_ends, fields);
                sink.write_all(&block.text)?;
            } else if is_repeat {
                sink.write_repeated(&block.text)?;
            } else {
                sink.write_all(&block.text)?;
            }
        }
        Ok(moves)
    }

    fn header(&self, format: &Format) -> &'static str {
        if self.skip.is_zero() { format.header } else { "" }
    }

    fn longest_line(&self, format: &Format) -> usize {
        let puzzle = self.solution.puzzle();
        let (pegs, disk) = (Peg::all(puzzle.pegs()), puzzle.disks().max(1));
        let moves =
            pegs.clone().flat_map(|from| pegs.clone().map(move |to| Move { disk, from, to }));
        moves.map(|made| format.length(made)).max().unwrap_or(1)
    }
}
