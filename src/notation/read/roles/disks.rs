//! What a text calls the disks.

use super::Parts;
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::DISK;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DiskLabels {
    first: First,
    /// The number of disks, if the first label is the largest disk's.
    largest_first: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum First {
    Zero,
    #[default]
    One,
    Letter(u8),
}

impl DiskLabels {
    /// The smallest disk moves most often, so its label is the commonest.
    pub(super) fn by_frequency(
        moves: impl Iterator<Item = Parts> + Clone,
        disks: usize,
    ) -> DiskLabels {
        let labels = moves.map(|parts| parts[DISK]).filter(|label| label.rank().is_some());
        let count = |rank: usize| labels.clone().filter(|label| label.rank() == Some(rank)).count();
        let first = match labels.clone().next() {
            Some(label) if label.kind() == LabelKind::Letter => {
                First::Letter(label.letter().map_or(b'A', |letter| letter & !31 | 1))
            }
            // One stray 0 is a wrong label, not another way to count.
            Some(label)
                if count(0) > count(disks)
                    && (count(0) > 1
                        || label.rank() == Some(0)
                        || count(disks.saturating_sub(1)) > count(1)) =>
            {
                First::Zero
            }
            _ => First::One,
        };
        let lowest = usize::from(first != First::Zero);
        let is_reversed = disks > 1 && count(lowest + disks - 1) > count(lowest).max(1);
        DiskLabels { first, largest_first: is_reversed.then_some(disks) }
    }

    pub(super) fn is_largest_first(self) -> bool {
        self.largest_first.is_some()
    }

    pub(super) fn smallest_first(self) -> DiskLabels {
        DiskLabels { largest_first: None, ..self }
    }

    /// The disk with this label, 1 being the smallest. A label of no disk gives no disk's number.
    pub(super) fn disk(self, label: Label) -> Option<u16> {
        let place = label.rank()? + usize::from(self.first == First::Zero);
        Some(self.flipped(place) as u16)
    }

    /// The text's own label for a disk, 1 being the smallest.
    pub fn label(&self, disk: usize) -> String {
        match (self.first, self.flipped(disk)) {
            (First::Letter(first), place @ 1..=26) => {
                char::from(first + place as u8 - 1).to_string()
            }
            (First::Zero, place) => place.saturating_sub(1).to_string(),
            (_, place) => place.to_string(),
        }
    }

    fn flipped(self, place: usize) -> usize {
        self.largest_first
            .filter(|&disks| (1..=disks).contains(&place))
            .map_or(place, |disks| disks + 1 - place)
    }
}
