//! A rectangle of copies and holes.

use super::PatternError;

/// At least two cells, at least one of them a copy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mask {
    width: usize,
    /// Row by row; true for a copy.
    cells: Vec<bool>,
}

impl Mask {
    /// Rows split by `/`, with `*` for a copy and a space or `.` for a hole.
    pub fn parse(text: &str) -> Result<Mask, PatternError> {
        let width = text.split('/').next().unwrap_or_default().chars().count();
        let mut cells = Vec::new();
        for (row, line) in (1..).zip(text.split('/')) {
            for (column, found) in (1..).zip(line.chars()) {
                cells.push(match found {
                    '*' => true,
                    ' ' | '.' => false,
                    _ => return Err(PatternError::MaskCharacter { row, column, found }),
                });
            }
            if cells.len() != row * width {
                return Err(PatternError::RaggedMask { row, cells: line.len(), expected: width });
            }
        }
        if !cells.contains(&true) {
            return Err(PatternError::EmptyMask);
        }
        if cells.len() == 1 {
            return Err(PatternError::SingleCellMask);
        }
        Ok(Mask { width, cells })
    }

    /// The caller sees to it that there are two cells and a copy.
    pub fn from_fn(height: usize, width: usize, is_copy: impl Fn(usize, usize) -> bool) -> Mask {
        let cells = (0..height * width).map(|index| is_copy(index / width, index % width));
        Mask { width, cells: cells.collect() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Row `index`, from 0; true for a copy.
    pub fn row(&self, index: usize) -> &[bool] {
        &self.cells[index * self.width..][..self.width]
    }
}
