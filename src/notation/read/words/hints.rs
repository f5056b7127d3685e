//! Words of prose that have no part in a move, but say how the moves near them are meant.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::vocabulary::Spelling;
use super::{QuickHash, Token};
use crate::notation::read::label::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::read) enum Hint {
    /// The move in its clause is spoken of, and not made.
    Remark,
    /// What follows is the reason for a move.
    Purpose,
    /// With `Final`, the label of the answer.
    Answer,
    Final,
    /// Something before it was wrong.
    Doubt,
    /// What follows replaces what came before.
    Restart,
    /// A restart, with `Try` or `start`.
    Again,
    Try,
    /// Says where numbers start: `indexed`.
    Numbering,
    Zero,
    /// Names a disk by its size.
    Size(Label),
    /// Makes a size stand for another disk: `next largest`.
    Next,
}

/// In lower case. The `t` is that of `can't`.
const HINTS: &[(Hint, &str)] = &[
    (
        Hint::Remark,
        "cannot not never t illegal impossible forbidden could key idea trick insight crucial format note notice remember recall 핵심 핵심은 없습니다 없다 없기 없어요 불가능합니다",
    ),
    (Hint::Purpose, "so because since later eventually allowing allows enabling letting"),
    (Hint::Answer, "answer antwort réponse respuesta ответ 답 정답 답안 答案 答え"),
    (Hint::Final, "final finale endgültige 최종 最终"),
    (
        Hint::Doubt,
        "wait oops hmm sorry actually instead but however mistake error wrong incorrect invalid fails fix fixed correct better shorter 잠깐 아니 잘못 실수",
    ),
    (Hint::Restart, "scratch restart retry redo corrected correction revised 수정"),
    (Hint::Again, "over again 다시"),
    (Hint::Try, "try trying attempt 처음 시도 풀겠습니다 풀어"),
    (
        Hint::Numbering,
        "indexed indexing index indices based numbered counted labeled labelled 부터",
    ),
    (Hint::Zero, "zero"),
    (Hint::Size(Label::SMALLEST), "smallest"),
    (Hint::Size(Label::SMALL), "small"),
    (Hint::Size(Label::MEDIUM), "medium"),
    (Hint::Size(Label::LARGE), "large big"),
    (Hint::Size(Label::LARGEST), "largest biggest"),
    (Hint::Next, "next"),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Names;
    use crate::notation::read::words::Lexer;

    #[test]
    fn the_lexer_finds_each_hint() {
        let names = Names::numbers(3);
        for &(hint, words) in HINTS {
            for word in words.split(' ').map(|word| if word == "t" { "can't" } else { word }) {
                let mut tokens = Vec::new();
                Lexer::new(&names).line(word, 0, &mut tokens);
                assert_eq!(tokens.last().and_then(Token::hint), Some(hint), "{word}");
            }
        }
    }
}
