//! Help for draw.

use super::Page;

pub(super) const PAGES: &[Page] = &[];
