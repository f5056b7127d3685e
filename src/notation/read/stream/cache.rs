//! A long list repeats a few lines. Each is read once, and then known by its bytes.

use std::collections::HashMap;
use std::ops::Range;

use super::runs::Runs;
use crate::notation::read::WrittenMove;
use crate::notation::read::words::QuickHash;

const LONGEST_UNIT: usize = 512;
const MOST_UNITS: usize = 1 << 14;

/// Maps *units* to moves. A unit is the text of one move up to a terminator, such as a line feed.
pub(super) struct Cache {
    terminator: u8,
    /// What stands before the step number, if units start with one. It is no part of the key.
    step_prefix: Option<Vec<u8>>,
    known: HashMap<Box<[u8]>, Known, QuickHash>,
    runs: Runs,
}

#[derive(Clone, Copy)]
struct Known {
    made: WrittenMove,
    /// The move's first byte, counted from the unit's start if it is before the step's end.
    start: Result<usize, usize>,
    /// The bytes between the move and the unit's end.
    tail: usize,
}

impl Cache {
    pub fn new(terminator: u8, step_prefix: Option<Vec<u8>>) -> Cache {
        Cache { terminator, step_prefix, known: HashMap::default(), runs: Runs::new() }
    }

    pub fn is_by_line(&self) -> bool {
        matches!(self.terminator, b'\n' | b'\r')
    }

    pub fn clear(&mut self) {
        *self = Cache::new(self.terminator, self.step_prefix.take());
    }

    /// The unit that `bytes` start with. Blank lines go with the line after them.
    pub fn unit<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let near = &bytes[..bytes.len().min(LONGEST_UNIT)];
        let blank = near.iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count();
        Some(&near[..=blank + memchr::memchr(self.terminator, &near[blank..])?])
    }

    fn key<'a>(&self, unit: &'a [u8]) -> Option<&'a [u8]> {
        let Some(prefix) = &self.step_prefix else { return Some(unit) };
        let numbered = unit.strip_prefix(&prefix[..])?;
        let digits = numbered.iter().take_while(|byte| byte.is_ascii_digit()).count();
        (digits > 0).then(|| &numbered[digits..])
    }

    /// Remembers that `unit` is this move, at `span` within it.
    pub fn learn(&mut self, unit: &[u8], made: WrittenMove, span: Range<usize>) {
        let Some(key) = self.key(unit).filter(|_| self.known.len() < MOST_UNITS) else { return };
        let start = if span.start < unit.len() - key.len() {
            Ok(span.start)
        } else {
            Err(unit.len() - span.start)
        };
        self.known.insert(key.into(), Known { made, start, tail: unit.len() - span.end });
        if self.step_prefix.is_none() {
            self.runs.learn(unit, made);
        }
    }

    /// Fills `moves` from the known units that `bytes` start with. Returns the moves and the bytes.
    pub fn read(&self, bytes: &[u8], moves: &mut [WrittenMove]) -> (usize, usize) {
        let (mut count, mut at) = (0, 0);
        while count < moves.len()
            && let Some(unit) = self.unit(&bytes[at..])
            && let Some(known) = self.key(unit).and_then(|key| self.known.get(key))
        {
            moves[count] = known.made;
            (count, at) = (count + 1, at + unit.len());
            if self.step_prefix.is_none() {
                let run = self.runs.read(&bytes[at..], unit.len(), &mut moves[count..]);
                (count, at) = (count + run, at + run * unit.len());
            }
        }
        (count, at)
    }

    /// Where the move with this index is, among the units that `bytes` start with.
    pub fn locate(&self, bytes: &[u8], index: usize) -> Option<Range<usize>> {
        let at = (0..index).try_fold(0, |at, _| Some(at + self.unit(&bytes[at..])?.len()))?;
        let unit = self.unit(&bytes[at..])?;
        let known = self.known.get(self.key(unit)?)?;
        let start = known.start.unwrap_or_else(|from_end| unit.len() - from_end);
        Some(at + start..at + unit.len() - known.tail)
    }
}
