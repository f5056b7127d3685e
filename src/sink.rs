//! Where long output goes. Towers and pictures both write to a [`Sink`].

use std::io::{self, Write};
use std::rc::Rc;

/// A writer that may have a cheaper way to send bytes that it has seen before.
pub(crate) trait Sink: Write {
    /// Writes a block that is likely to come again, as the same allocation.
    fn write_repeated(&mut self, block: &Rc<[u8]>) -> io::Result<()> {
        self.write_all(block)
    }
}

impl Sink for Vec<u8> {}

/// How long an output will be, known before it is written. Both figures saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub lines: u64,
    pub bytes: u64,
}

impl Size {
    pub fn of(text: &str) -> Size {
        Size { lines: text.lines().count() as u64, bytes: text.len() as u64 }
    }

    pub fn plus(self, other: Size) -> Size {
        Size {
            lines: self.lines.saturating_add(other.lines),
            bytes: self.bytes.saturating_add(other.bytes),
        }
    }

    pub fn times(self, copies: u64) -> Size {
        Size { lines: self.lines.saturating_mul(copies), bytes: self.bytes.saturating_mul(copies) }
    }
}
