//! Looking anywhere in or around a picture, for comparing a text with it. Rows and columns count
//! from 0 here.

use std::ops::Range;

use super::{Pen, Picture, RowWriter};

impl Picture {
    /// The part of `columns` in `row` that lies within the picture, as `*` and spaces.
    pub(crate) fn cells(&self, row: u64, columns: Range<u64>) -> Vec<u8> {
        let columns = columns.start..columns.end.min(self.width());
        let mut cells = Vec::new();
        if row < self.height() && !columns.is_empty() {
            // Writing to a vector cannot fail.
            drop(RowWriter::new(self, columns, Pen::default()).write_row(row, &mut cells));
        }
        cells
    }

    /// The first star of `row` at or after `column`.
    pub(crate) fn first_star_in_row(&self, row: u64, column: u64) -> Option<u64> {
        let is_inside = row < self.height() && column < self.width();
        is_inside
            .then(|| RowWriter::new(self, column..column + 1, Pen::default()).first_star(row))
            .flatten()
    }

    /// The first row with a star at or after `row`.
    pub(crate) fn first_starred_row(&self, row: u64) -> Option<u64> {
        self.starred_row_in(self.level(), 0, row)
    }

    /// Looks in the copies of `level` that begin at row `top`.
    fn starred_row_in(&self, level: usize, top: u64, row: u64) -> Option<u64> {
        if top + self.extent(level).height <= row {
            return None;
        }
        // Every row of a unit has a star.
        let Some(below) = level.checked_sub(1) else { return Some(top.max(row)) };
        let inner = self.extent(below);
        let mut bands = (0..self.pattern().bands())
            .filter(|&band| self.pattern().offsets(band, inner).next().is_some());
        bands.find_map(|band| self.starred_row_in(below, top + band as u64 * inner.height, row))
    }
}
