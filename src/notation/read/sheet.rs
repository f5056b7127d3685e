//! All that the lines of a text hold, in order, before any of it is taken for the answer.

use std::ops::Range;

use super::label::{Label, LabelKind};
use super::words::Cue;

/// Indexes into [`Entry::labels`].
pub(super) const STEP: usize = 0;
pub(super) const DISK: usize = 1;
pub(super) const FROM: usize = 2;
pub(super) const TO: usize = 3;

/// Something that looks like one move. Packed, since millions are kept.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(super) struct Entry {
    start: u32,
    length: u16,
    /// Step, disk, source and target. Labels that no word explains fill the last places, in order.
    pub labels: [Label; 4],
}

impl Entry {
    /// Of an absurdly long span, only the start is kept.
    pub fn new(span: Range<usize>, labels: [Label; 4]) -> Entry {
        Entry { start: span.start as u32, length: u16::try_from(span.len()).unwrap_or(0), labels }
    }

    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }
}

/// Entries of one family can form a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Family {
    /// Words, an arrow, a header or a template say which peg is which.
    Marked(LabelKind),
    /// A disk and where it goes.
    Aimed(LabelKind),
    /// Labels alone: what each column holds gives it its role.
    Row(Frame, [LabelKind; 4]),
    /// The difference between two boards.
    Boards,
}

/// What holds the labels of a row together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Frame {
    Plain,
    Brackets,
    /// Nothing at all: `AC`.
    Glued,
    /// `disk 1 -> 3`, where 1 is a disk or a peg.
    DiskArrow,
    /// The same words each time, of unknown meaning.
    Words(u32),
}

/// How a line is set. A change of it hints that a line is no part of the list around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Look {
    pub margin: Margin,
    /// The spelling of its first word.
    pub lead: u32,
    pub has_arrow: bool,
    /// It starts with `#`, or ends in a colon.
    pub is_heading: bool,
    /// It follows a prompt or a caption on its line.
    pub is_captioned: bool,
    /// It is in the middle of prose or program text.
    pub is_mention: bool,
    pub cue: Cue,
}

/// What a line starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Margin {
    #[default]
    Bare,
    /// `3.`
    Numbered,
    /// `Step 3`
    Step,
    Bullet,
    Bold,
    Parenthesis,
    Comment,
    Table,
}

impl Look {
    /// Whether it is set as a title or a remark.
    pub fn is_aside(&self) -> bool {
        matches!(self.margin, Margin::Bold | Margin::Parenthesis)
    }

    /// Whether only the words differ.
    pub fn is_set_like(&self, other: &Look) -> bool {
        let setting =
            |look: &Look| (look.margin, look.has_arrow, look.is_heading, look.is_captioned);
        setting(self) == setting(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub family: Family,
    pub look: Look,
    pub has_step: bool,
    pub has_disk: bool,
    /// No word says that the label in the disk's place is a disk.
    pub is_disk_guessed: bool,
}

impl Shape {
    /// Whether two lines are set and worded alike.
    pub fn is_like(&self, other: &Shape) -> bool {
        let without_cue =
            |shape: &Shape| Shape { look: Look { cue: Cue::None, ..shape.look }, ..*shape };
        without_cue(self) == without_cue(other)
    }

    /// Whether it is likely a sentence that happens to hold labels.
    pub fn is_prose(&self) -> bool {
        self.look.is_mention || matches!(self.family, Family::Row(Frame::Words(_), _))
    }
}

/// Entries of one shape with nothing between them.
#[derive(Clone, Debug)]
pub(super) struct Block {
    pub shape: Shape,
    pub entries: Range<usize>,
    /// Where the labels of the first entry are, from its start.
    pub places: Places,
}

pub(super) type Places = [(u16, u16); 4];

/// Anything but a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    /// Words, a code fence or the header of a table.
    Prose(Cue),
    /// A number alone on its line, or with one word: `1 None`.
    Number,
    /// Part of a move.
    Fragment(Look),
    /// A bracket that the line ends in the middle of.
    Unclosed,
    /// Several disks moved at once.
    StackMove(Look),
    /// A move that is not made: it explains another, or is struck out.
    Remark,
    Ellipsis,
    /// The bracket that closes an array of moves.
    ArrayEnd,
    /// The start, drawn again after other boards.
    BoardRestart,
    /// A board that no single move leads to.
    BoardJump,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Block(Block),
    Sign(Sign, Range<usize>),
}

impl Item {
    pub fn block(&self) -> Option<&Block> {
        match self {
            Item::Block(block) => Some(block),
            Item::Sign(..) => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Sheet {
    pub entries: Vec<Entry>,
    pub items: Vec<Item>,
    /// Some line speaks of a peg 0.
    pub mentions_peg_zero: bool,
}

impl Sheet {
    pub fn push_entry(&mut self, entry: Entry, shape: Shape, places: Places) {
        let index = self.entries.len();
        let counts_again = shape.has_step
            && entry.labels[STEP].number() == Some(1)
            && self.entries.last().is_some_and(|last| last.labels[STEP].number() > Some(2));
        match self.items.last_mut() {
            Some(Item::Block(block)) if block.shape == shape && !counts_again => {
                block.entries.end += 1
            }
            _ => self.items.push(Item::Block(Block { shape, entries: index..index + 1, places })),
        }
        self.entries.push(entry);
    }

    pub fn push_sign(&mut self, sign: Sign, span: Range<usize>) {
        match (self.items.last_mut(), sign) {
            (Some(Item::Sign(Sign::Prose(earlier), _)), Sign::Prose(cue))
                if cue == Cue::None || cue == *earlier => {}
            (Some(Item::Sign(earlier, _)), _) if *earlier == sign => {}
            _ => self.items.push(Item::Sign(sign, span)),
        }
    }

    /// The text between an entry and the one before it.
    pub fn gap_before(&self, entry: usize) -> Range<usize> {
        let end = self.entries[entry].span().start;
        self.entries[..entry].last().map_or(0, |before| before.span().end.min(end))..end
    }

    /// Where an item starts in the text.
    pub fn span_of(&self, item: &Item) -> Range<usize> {
        match item {
            Item::Block(block) => self.entries[block.entries.start].span(),
            Item::Sign(_, span) => span.clone(),
        }
    }
}
