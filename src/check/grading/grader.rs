//! Grading a stream of rows, one at a time.

use std::io::{self, BufRead};

use serde_json::value::RawValue;

use super::RowError;
use super::row::Row;
use crate::check::lines::Lines;
use crate::check::moves::Referee;
use crate::check::{MovesReport, Verdict};
use crate::hanoi::Puzzle;
use crate::notation::Template;

const LONGEST_ROW: usize = 8 << 20;
/// An evaluation run cycles through a few puzzles. One on four pegs may hold 16 MiB.
const PUZZLES_KEPT: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct BadRow {
    /// From 1.
    pub line: u64,
    pub error: RowError,
}

pub(crate) struct Graded {
    pub id: Option<Box<RawValue>>,
    pub disks: Option<usize>,
    pub outcome: Result<MovesReport, BadRow>,
}

impl Graded {
    pub fn verdict(&self) -> Verdict {
        self.outcome.as_ref().map_or(Verdict::Unreadable, MovesReport::verdict)
    }

    pub fn score(&self) -> Option<f64> {
        self.outcome.as_ref().map_or(Some(0.0), MovesReport::score)
    }
}

/// Yields a result for each line that is not blank.
pub(crate) struct Grader<R> {
    lines: Lines<R>,
    line: u64,
    read_as: Option<Template>,
    /// The most recently used last.
    referees: Vec<Referee>,
}

impl<R: BufRead> Grader<R> {
    /// `input` is UTF-8.
    pub fn new(input: R, read_as: Option<Template>) -> Grader<R> {
        Grader { lines: Lines::new(input), line: 0, read_as, referees: Vec::new() }
    }

    /// The next line that is not blank. Of one that is too long, only enough to tell is kept.
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut text = Vec::new();
        while let Some(mut ended) = self.lines.read(&mut text, LONGEST_ROW)? {
            self.line += 1;
            while !ended {
                ended = self.lines.read(&mut Vec::new(), 0)?.unwrap_or(true);
            }
            if text.len() > LONGEST_ROW || !text.trim_ascii().is_empty() {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    fn grade(&mut self, text: &[u8]) -> Graded {
        let bad = |error| BadRow { line: self.line, error };
        let line = String::from_utf8_lossy(text);
        // Files that were joined keep a byte order mark at each seam.
        let parsed = if text.len() > LONGEST_ROW {
            Err(RowError::TooLong)
        } else {
            Row::parse(line.trim_start_matches('\u{FEFF}'))
        };
        let row = match parsed {
            Ok(row) => row,
            Err(error) => return Graded { id: None, disks: None, outcome: Err(bad(error)) },
        };
        let task = row.puzzle().and_then(|puzzle| Ok((puzzle, row.answer()?))).map_err(bad);
        let outcome = task.map(|((puzzle, names), answer)| {
            referee(&mut self.referees, &puzzle).check_text(&answer, &names, self.read_as.as_ref())
        });
        Graded { id: row.id(), disks: row.disks().ok(), outcome }
    }
}

/// The referee for `puzzle`, which becomes the last of those `kept`.
fn referee<'a>(kept: &'a mut Vec<Referee>, puzzle: &Puzzle) -> &'a Referee {
    let referee = match kept.iter().position(|referee| referee.puzzle() == puzzle) {
        Some(index) => kept.remove(index),
        None => Referee::new(puzzle, &mut |_| {}),
    };
    if kept.len() == PUZZLES_KEPT {
        kept.remove(0);
    }
    kept.push_mut(referee)
}

impl<R: BufRead> Iterator for Grader<R> {
    type Item = io::Result<Graded>;

    fn next(&mut self) -> Option<io::Result<Graded>> {
        Some(self.next_line().transpose()?.map(|text| self.grade(&text)))
    }
}
