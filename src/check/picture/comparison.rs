//! Finding the first difference, and keeping what surrounds it.

use super::cells::{Alphabet, Stretch};
use super::{Difference, Found};
use crate::pattern::{Picture, Window};

const ROWS_AROUND: u64 = 3;
const COLUMNS_SHOWN: u64 = 30;

pub(super) struct Comparison<'a> {
    picture: &'a Picture,
    /// Spaces forgiven past the picture's width.
    slack: u64,
    rows_read: u64,
    first: Option<Spot>,
}

/// Rows and columns count from 0.
struct Spot {
    row: u64,
    column: u64,
    /// `None` past the end of the row.
    cell: Option<u8>,
    window: Window,
    /// The window's cells in this row and those after it.
    rows: Vec<Vec<u8>>,
}

impl<'a> Comparison<'a> {
    pub fn new(picture: &'a Picture, slack: u64) -> Comparison<'a> {
        Comparison { picture, slack, rows_read: 0, first: None }
    }

    /// Whether the rest of the text can change nothing.
    pub fn has_seen_enough(&self) -> bool {
        self.first.as_ref().is_some_and(|spot| self.rows_read >= spot.window.rows.end)
    }

    pub fn take(&mut self, stretch: &Stretch) {
        self.rows_read += u64::from(stretch.ends_row);
        if self.first.is_none() {
            self.first = self.differing_column(stretch).map(|column| {
                let cell = usize::try_from(column - stretch.column)
                    .ok()
                    .and_then(|index| stretch.cells.get(index));
                let mut spot = self.spot(stretch.row, column, cell.copied());
                // Earlier stretches of this row matched the picture.
                spot.rows.push(
                    self.picture.cells(stretch.row, spot.window.columns.start..stretch.column),
                );
                spot
            });
        }
        if let Some(spot) =
            self.first.as_mut().filter(|spot| spot.window.rows.contains(&stretch.row))
        {
            let index = (stretch.row - spot.row) as usize;
            spot.rows.resize(index + 1, Vec::new());
            let clamped = |column: u64| {
                column.saturating_sub(stretch.column).min(stretch.cells.len() as u64) as usize
            };
            spot.rows[index].extend(
                &stretch.cells
                    [clamped(spot.window.columns.start)..clamped(spot.window.columns.end)],
            );
        }
    }

    fn differing_column(&self, stretch: &Stretch) -> Option<u64> {
        let Stretch { row, column, cells, ends_row } = *stretch;
        let end = column + cells.len() as u64;
        let expected = self.picture.cells(row, column..end);
        let (within, beyond) = cells.split_at(expected.len());
        if within != expected {
            return (column..)
                .zip(within.iter().zip(&expected))
                .find(|(_, (found, wanted))| found != wanted)
                .map(|(at, _)| at);
        }
        // Below the picture, a line of spaces is a blank line however long it is.
        let widest = if row < self.picture.height() {
            self.picture.width().saturating_add(self.slack)
        } else {
            u64::MAX
        };
        let surplus = (column + within.len() as u64..)
            .zip(beyond)
            .find(|&(at, &cell)| cell != b' ' || at >= widest);
        surplus
            .map(|(at, _)| at)
            .or_else(|| ends_row.then(|| self.picture.first_star_in_row(row, end)).flatten())
    }

    fn spot(&self, row: u64, column: u64, cell: Option<u8>) -> Spot {
        let left = if column < COLUMNS_SHOWN - 3 { 0 } else { column - COLUMNS_SHOWN / 2 };
        let window = Window {
            rows: row.saturating_sub(ROWS_AROUND)..row.saturating_add(ROWS_AROUND + 1),
            columns: left..left.saturating_add(COLUMNS_SHOWN),
        };
        Spot { row, column, cell, window, rows: Vec::new() }
    }

    pub fn finish(mut self, alphabet: &Alphabet) -> Option<Difference> {
        let Spot { row, column, cell, window, rows } = self.first.take().or_else(|| {
            let row = self.picture.first_starred_row(self.rows_read)?;
            Some(self.spot(row, self.picture.first_star_in_row(row, 0)?, None))
        })?;
        let text = |cells: Vec<u8>| {
            cells.into_iter().map(|cell| alphabet.character(cell)).collect::<String>()
        };
        let expected_row = |row| self.picture.cells(row, window.columns.clone());
        // The rows before the first difference matched, so they need not have been kept.
        let matched = (window.rows.start..row.min(self.rows_read)).map(expected_row);
        Some(Difference {
            row: row + 1,
            column: column + 1,
            found: match cell {
                Some(cell) => Found::Character(alphabet.character(cell)),
                None if rows.is_empty() => Found::EndOfText,
                None => Found::EndOfRow,
            },
            expected: self.picture.cells(row, column..column + 1).first().map(|&cell| cell.into()),
            found_rows: matched.chain(rows).map(text).collect(),
            expected_rows: (window.rows.start..window.rows.end.min(self.picture.height()))
                .map(expected_row)
                .map(text)
                .collect(),
            window,
        })
    }
}
