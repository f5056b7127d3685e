//! Weighing a block's moves, played from where a list ended and played from the start.

use super::{Gap, is_fainter};
use crate::notation::read::lists::List;
use crate::notation::read::roles::Trial;
use crate::notation::read::sheet::Block;
use crate::notation::read::words::Cue;

/// Fewer moves than this fit too many positions to show anything.
const TELLING_MOVES: usize = 3;

pub(super) struct Evidence {
    /// From where the list ended.
    pub onward: Trial,
    /// From the start.
    pub afresh: Trial,
    /// How many moves were played.
    pub tried: usize,
    /// The list and the block together are no longer than the textbook's solution.
    pub has_room: bool,
    /// The block is set or worded unlike the list.
    pub differs: bool,
    /// Its steps count from 1 again.
    pub counts_again: bool,
}

impl Evidence {
    /// Whether `block` starts a new list instead of going on with `list`.
    pub fn starts_list(&self, list: &List, block: &Block, gap: &Gap) -> bool {
        let (onward, afresh) = (self.onward, self.afresh);
        let may_be_title = list.length == 1 && self.differs;
        let is_set_off = self.differs && (gap.has_prose || block.entries.len() >= TELLING_MOVES);
        if onward.faults == 0 && onward.reaches_goal {
            false
        } else if gap.has_end {
            onward.faults > 0 || afresh.faults == 0
        } else if may_be_title && is_fainter(&list.shape, &block.shape) {
            afresh.faults <= onward.faults
        } else if may_be_title && !gap.has_prose {
            let is_worded_apart =
                list.shape.look.lead != block.shape.look.lead && !block.shape.has_disk;
            afresh.faults < onward.faults && (afresh.faults == 0 || is_worded_apart)
        } else if self.counts_again || gap.cue >= Cue::Answer || is_set_off {
            !self.goes_on_despite_signs(list, block, gap)
        } else {
            self.starts_without_signs(block, gap)
        }
    }

    /// The text suggests a new list, but so does a heading such as `Final phase`.
    fn goes_on_despite_signs(&self, list: &List, block: &Block, gap: &Gap) -> bool {
        let (onward, afresh) = (self.onward, self.afresh);
        let wins_tie = (gap.cue != Cue::Answer || self.tried == 1) && !afresh.reaches_goal;
        let fits_better = !afresh.opens
            || onward.faults < afresh.faults
            || onward.faults == afresh.faults && wins_tie;
        let is_remark = gap.cue == Cue::Aside
            || self.tried < TELLING_MOVES && block.shape.look.margin != list.shape.look.margin;
        let is_adjacent = !gap.has_prose && !self.counts_again;
        fits_better && (onward.faults == 0 || self.has_room && !is_remark || is_adjacent)
    }

    /// Nothing in the text suggests a new list, so the moves have to show it.
    fn starts_without_signs(&self, block: &Block, gap: &Gap) -> bool {
        let (onward, afresh) = (self.onward, self.afresh);
        let is_too_long = gap.has_prose && !self.has_room && block.entries.len() >= TELLING_MOVES;
        let fits_better = afresh.faults == 0 || is_too_long && afresh.faults <= onward.faults;
        afresh.opens && self.tried >= TELLING_MOVES && onward.faults > 0 && fits_better
    }
}
