//! How a list of moves was read, in words.

mod notes;
mod unreadable;

use super::words::visible;
use super::{Lang, Say};
use crate::notation::read::ReadAs;

impl Say for ReadAs {
    fn say(&self, lang: Lang) -> String {
        let notation = match self.notation.as_str() {
            "" => return say!(lang, en: "Read as an empty list."; ko: "빈 목록으로 읽었습니다."),
            ReadAs::BOARDS => say!(lang, en: "a board after each move"; ko: "이동마다 배치 하나"),
            template => shown_template(template),
        };
        let mut line = say!(lang, en: "Read as {notation}"; ko: "읽은 형식: {notation}");
        let is_numbered =
            (1..).zip(&self.pegs).all(|(number, peg): (u32, _)| number.to_string() == *peg);
        if !is_numbered {
            let pegs = listed(&self.pegs);
            line += &say!(lang, en: ", pegs {pegs}"; ko: ", 기둥 {pegs}");
        }
        if self.encoding != "UTF-8" {
            line += &format!(" ({})", self.encoding);
        }
        line + "."
    }
}

fn shown_template(template: &str) -> String {
    format!("'{}'", visible(template, 56))
}

/// `A, B, C`, cut to what a sentence has room for.
fn listed(labels: &[String]) -> String {
    visible(&labels.join(", "), 40)
}
