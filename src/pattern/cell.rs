//! Why one cell is filled or blank: following it down through the levels.

use super::{Extent, PatternError, Picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Filled,
    /// In a hole that `level` leaves. `size` measures the hole as the picture's size is measured.
    Hole {
        level: usize,
        size: u64,
    },
    /// Left or right of the triangle.
    Margin,
}

/// Where a cell lies in one level: a digit of its row and one of its column, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Descent {
    pub level: usize,
    pub band: usize,
    /// An index into [`super::Pattern::slots`].
    pub slot: usize,
}

impl Picture {
    /// Whether the cell at `row` and `column`, counted from 1, is a star.
    ///
    /// ```
    /// use selfsame::pattern::Pattern;
    ///
    /// let carpet = Pattern::carpet().picture(27)?;
    /// assert!(carpet.is_filled(1, 1)?);
    /// assert!(!carpet.is_filled(11, 11)?);
    /// # Ok::<(), selfsame::pattern::PatternError>(())
    /// ```
    pub fn is_filled(&self, row: u64, column: u64) -> Result<bool, PatternError> {
        Ok(self.locate(row, column)?.0 == Cell::Filled)
    }

    /// The cell at `row` and `column`, counted from 1, and the way to it from the top level down.
    pub(crate) fn locate(
        &self,
        row: u64,
        column: u64,
    ) -> Result<(Cell, Vec<Descent>), PatternError> {
        let window = self.checked_window(row..=row, column..=column)?;
        let (mut row, mut column) = (window.rows.start, window.columns.start);
        let pattern = self.pattern();
        let mut path = Vec::new();
        if pattern.mask().is_none() && !in_triangle(self.extent(self.level()), row, column) {
            return Ok((Cell::Margin, path));
        }
        for level in (1..=self.level()).rev() {
            let inner = self.extent(level - 1);
            let band = (row / inner.height) as usize;
            row %= inner.height;
            let covers = |&offset: &u64| {
                column.checked_sub(offset).is_some_and(|column| match pattern.mask() {
                    Some(_) => column < inner.width,
                    None => in_triangle(inner, row, column),
                })
            };
            let copy = pattern.offsets(band, inner).find(covers);
            let slot = match (pattern.mask(), copy) {
                (Some(_), _) => (column / inner.width) as usize,
                (None, None) => 1,
                (None, Some(offset)) => 2 * usize::from(offset > inner.width),
            };
            path.push(Descent { level, band, slot });
            match copy {
                Some(offset) => column -= offset,
                None => return Ok((Cell::Hole { level, size: pattern.size_of(inner) }, path)),
            }
        }
        let filled = pattern.unit()[row as usize][column as usize] == b'*';
        Ok((if filled { Cell::Filled } else { Cell::Hole { level: 0, size: 1 } }, path))
    }
}

fn in_triangle(extent: Extent, row: u64, column: u64) -> bool {
    column.abs_diff(extent.height - 1) <= row
}
