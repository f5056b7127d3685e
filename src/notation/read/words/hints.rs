//! Words of prose that have no part in a move, but say how the moves near them are meant.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::vocabulary::Spelling;
use super::{QuickHash, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::read) enum Hint {
    /// The move in its clause is spoken of, and not made.
    Remark,
    /// What follows is the reason for a move.
    Purpose,
}

/// In lower case. The `t` is that of `can't`.
const HINTS: &[(Hint, &str)] = &[
    (
        Hint::Remark,
        "cannot not never t illegal impossible forbidden would could if key idea trick insight crucial note notice remember recall 핵심 핵심은 없습니다 없다 없으므로 없어요 불가능합니다",
    ),
    (Hint::Purpose, "so because since later eventually allowing allows enabling letting"),
];

static BY_SPELLING: LazyLock<HashMap<u32, Hint, QuickHash>> = LazyLock::new(|| {
    let spelling = |word: &str| word.chars().fold(Spelling::EMPTY, Spelling::then).short();
    HINTS
        .iter()
        .flat_map(|&(hint, words)| words.split(' ').map(move |word| (spelling(word), hint)))
        .collect()
});

impl Token {
    pub fn hint(&self) -> Option<Hint> {
        self.is_word().then(|| BY_SPELLING.get(&self.spelling).copied())?
    }

    pub fn hints(&self, hint: Hint) -> bool {
        self.hint() == Some(hint)
    }
}
