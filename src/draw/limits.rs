//! The sizes past which a figure is refused, so that whatever is accepted takes seconds to make
//! and can be opened by an ordinary viewer.

use crate::Count;

/// What a figure has too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    /// In the steps or the animation of a solution.
    Moves,
    /// Disks and pegs, over all the boards of the steps.
    Pieces,
    /// Calls and moves in a tree.
    Nodes,
    Cells,
    /// Cells along the longer side of a picture.
    CellsAcross,
    /// Stars in an SVG, whose length grows with them.
    Stars,
    /// In a PNG or one frame of a GIF, which is held in memory at a byte each.
    Pixels,
    /// Along the longer side; the GIF format allows no more.
    PixelsAcross,
    /// Over all the frames of a GIF.
    AnimatedPixels,
}

/// A figure is past a limit.
#[derive(Clone, Debug)]
pub(crate) struct Excess {
    pub measure: Measure,
    pub found: Count,
}

impl Measure {
    pub const fn limit(self) -> u64 {
        match self {
            Measure::Moves => 1_023,
            Measure::Pieces => 50_000,
            Measure::Nodes => 2_047,
            Measure::Cells => 50_000_000,
            Measure::CellsAcross => 60_000,
            Measure::Stars => 2_500_000,
            Measure::Pixels => 100_000_000,
            Measure::PixelsAcross => 65_535,
            Measure::AnimatedPixels => 500_000_000,
        }
    }

    pub(super) fn check(self, found: impl Into<Count>) -> Result<(), Excess> {
        let found = found.into();
        if found <= self.limit().into() { Ok(()) } else { Err(Excess { measure: self, found }) }
    }
}
