//! Text as rows of cells, one byte for each character, in bounded memory.

use std::io::{self, BufRead};

use super::NoPicture;
use crate::check::lines::Lines;

/// A longer row comes in several stretches, and no cause is looked for in it.
const LONGEST_STRETCH: usize = 1 << 21;

/// The characters beyond ASCII that a text has used: the cell `0x80 + i` is the `i`th.
#[derive(Default)]
pub(super) struct Alphabet(Vec<char>);

impl Alphabet {
    fn cell(&mut self, character: char) -> u8 {
        if character.is_ascii() {
            return character as u8;
        }
        let index = self.0.iter().position(|&known| known == character).unwrap_or(self.0.len());
        if index == self.0.len() && index < 0x7F {
            self.0.push(character);
        }
        0x80 + index as u8
    }

    pub fn character(&self, cell: u8) -> char {
        match cell.checked_sub(0x80) {
            Some(index) => {
                self.0.get(usize::from(index)).copied().unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            None => cell.into(),
        }
    }
}

/// Some of one row. Rows and columns count from 0.
pub(super) struct Stretch<'a> {
    pub row: u64,
    pub column: u64,
    pub cells: &'a [u8],
    pub ends_row: bool,
}

impl Stretch<'_> {
    pub fn is_whole_row(&self) -> bool {
        self.column == 0 && self.ends_row
    }
}

pub(super) struct CellReader<R> {
    lines: Lines<R>,
    cells: Vec<u8>,
    alphabet: Alphabet,
    row: u64,
    column: u64,
    is_blank: bool,
    stars: usize,
    /// Characters that no text has. NUL is not counted: unfilled arrays print it.
    junk: usize,
}

impl<R: BufRead> CellReader<R> {
    pub fn new(input: R) -> CellReader<R> {
        let (cells, alphabet) = Default::default();
        CellReader {
            lines: Lines::new(input),
            cells,
            alphabet,
            row: 0,
            column: 0,
            is_blank: true,
            stars: 0,
            junk: 0,
        }
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// Why what has been read is no picture at all, if so.
    pub fn unreadable(&self) -> Option<NoPicture> {
        if self.is_blank {
            Some(NoPicture::Empty)
        } else {
            (self.junk > self.stars).then_some(NoPicture::Binary)
        }
    }

    pub fn next_stretch(&mut self) -> io::Result<Option<Stretch<'_>>> {
        let Some(ends_row) = self.lines.read(&mut self.cells, LONGEST_STRETCH)? else {
            return Ok(None);
        };
        if !self.cells.is_ascii() {
            let text = String::from_utf8_lossy(&self.cells);
            self.junk += text.matches(char::REPLACEMENT_CHARACTER).count();
            self.cells = text.chars().map(|character| self.alphabet.cell(character)).collect();
        }
        self.is_blank = self.is_blank && self.cells.trim_ascii().is_empty();
        self.stars += memchr::memchr_iter(b'*', &self.cells).count();
        self.junk +=
            self.cells.iter().filter(|&&cell| matches!(cell, 1..=8 | 14..=26 | 28..=31)).count();
        let (row, column) = (self.row, self.column);
        (self.row, self.column) =
            if ends_row { (row + 1, 0) } else { (row, column + self.cells.len() as u64) };
        Ok(Some(Stretch { row, column, cells: &self.cells, ends_row }))
    }
}
