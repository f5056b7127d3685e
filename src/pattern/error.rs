//! Why a pattern or a part of a picture cannot be had.

/// Why a pattern, a picture or a window cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's description names its fields")]
pub enum PatternError {
    /// The mask has no `*`.
    EmptyMask,
    /// The mask is one cell, so it would never grow.
    SingleCellMask,
    /// The mask's row `row` has `cells` cells, and its first row has `expected`.
    #[non_exhaustive]
    RaggedMask { row: usize, cells: usize, expected: usize },
    /// The mask holds `found`, which is neither a copy nor a hole, at `row` and `column`.
    #[non_exhaustive]
    MaskCharacter { row: usize, column: usize, found: char },
    /// The pattern has no picture of `size`. The two nearest sizes are `nearest`; there is only one
    /// where the pattern has no other whose sides are under 2^64.
    #[non_exhaustive]
    NoSuchSize { size: u64, nearest: Vec<u64> },
    /// The picture of `size` would be 2^64 or more cells wide; the largest size is `largest`.
    #[non_exhaustive]
    TooWide { size: u64, largest: u64 },
    /// Rows `first` to `last` are not a range within the picture's `height`.
    #[non_exhaustive]
    RowsOutside { first: u64, last: u64, height: u64 },
    /// Columns `first` to `last` are not a range within the picture's `width`.
    #[non_exhaustive]
    ColumnsOutside { first: u64, last: u64, width: u64 },
}
