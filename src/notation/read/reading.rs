//! How a text was understood, or why it was not.

use serde::Serialize;

use super::Excerpt;

#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub read_as: ReadAs,
    /// At most one of each kind.
    pub notes: Vec<Note>,
    /// If there is one, whatever the listener heard is void.
    pub unreadable: Option<Unreadable>,
}

impl Reading {
    /// Whether an ellipsis or the end of the text broke the list off.
    pub fn is_cut_short(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, Note::CutOff { .. }))
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct ReadAs {
    pub encoding: &'static str,
    /// A template, as `--read-as` takes it, or `boards`. Empty if no list was found.
    pub notation: String,
    /// The text's own label for each peg, left to right. Empty if unknown.
    pub pegs: Vec<String>,
    #[serde(skip)]
    pub disks: DiskLabels,
}

/// What the text calls the disks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum DiskLabels {
    #[default]
    FromOne,
}

impl DiskLabels {
    /// The text's own label for a disk, 1 being the smallest.
    pub fn label(&self, disk: usize) -> String {
        disk.to_string()
    }
}

/// Something that was skipped, cut off or relabelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    CutOff { line: u64 },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    NoMoves,
}

impl Unreadable {
    pub fn excerpt(&self) -> Option<&Excerpt> {
        None
    }
}
