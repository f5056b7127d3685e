//! The smallest parts of a line. Quotes, emphasis and other decoration are not among them.

use std::ops::Range;

use crate::notation::read::label::Label;

#[derive(Clone, Copy, Debug)]
pub(in crate::notation::read) struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
    /// Tells one word from another, whatever their case.
    pub spelling: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::notation::read) enum Kind {
    /// A number, a lone letter or one of the user's names.
    Label(Label),
    /// A word that is a label only where one is expected: `left`, `source`, `two`.
    Weak(Label),
    Word(Class),
    Arrow,
    BackArrow,
    /// With the opening bracket, for both.
    Open(u8),
    Close(u8),
    Comma,
    Semicolon,
    Colon,
    Bar,
    Dash,
    Slash,
    /// The end of a sentence.
    Stop,
    Ellipsis,
    Comment,
    /// All of `~~struck out~~` or `<del>struck out</del>`.
    Struck,
}

/// What a word does in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::notation::read) enum Class {
    From,
    To,
    /// `from` in one language and `to` in another.
    FromOrTo,
    /// `to`, but only once a source is given: `on`.
    ThenTo,
    /// Markers that come after their peg: `에서`, `に`.
    FromAfter,
    ToAfter,
    Via,
    Disk,
    /// More than one disk.
    Disks,
    Peg,
    Step,
    /// Makes the number before it a name: `번`, `号`, `th`.
    Ordinal,
    /// Makes the number after it a name: `第`.
    OrdinalBefore,
    /// Makes the number before it an amount: `개`.
    Counter,
    Move,
    And,
    Of,
    Filler,
    /// The name of a recursive function.
    Call,
    /// A word of program text.
    Code,
    Cue(Cue),
    Unknown,
}

/// What prose says about the moves near it, the weightiest last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::notation::read) enum Cue {
    #[default]
    None,
    /// Some are left out.
    Omission,
    /// They are the answer, or another try at it.
    Answer,
    /// They illustrate or verify.
    Aside,
}

impl Token {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is(&self, class: Class) -> bool {
        self.kind == Kind::Word(class)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word(_))
    }

    /// Whether it is a word that has no part in a move.
    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Word(Class::Unknown | Class::Cue(_) | Class::Call | Class::Code))
    }

    pub fn label(&self) -> Option<Label> {
        match self.kind {
            Kind::Label(label) | Kind::Weak(label) => Some(label),
            _ => None,
        }
    }

    /// Its value, if it is written in digits.
    pub fn number(&self) -> Option<usize> {
        match self.kind {
            Kind::Label(label) => label.number(),
            _ => None,
        }
    }
}
