//! How a list of moves was read, in words.

use super::{Coded, Lang, Say};
use crate::notation::read::{Note, ReadAs, Unreadable};

impl Say for ReadAs {
    fn say(&self, lang: Lang) -> String {
        say!(lang, en: "Read as {}", self.notation; ko: "읽은 형식: {}", self.notation)
    }
}

impl Say for Note {
    fn say(&self, lang: Lang) -> String {
        let Note::CutOff { line } = self;
        say!(lang, en: "The list is cut off on line {line}."; ko: "목록이 {line}번째 줄에서 끊겼습니다.")
    }
}

impl Coded for Note {
    fn code(&self) -> &'static str {
        "cut_off"
    }
}

impl Say for Unreadable {
    fn say(&self, lang: Lang) -> String {
        say!(lang, en: "No moves were found."; ko: "이동을 찾지 못했습니다.")
    }
}

impl Coded for Unreadable {
    fn code(&self) -> &'static str {
        "no_moves"
    }
}
