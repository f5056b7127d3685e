//! Why a row cannot be graded, and the summary of a run.

use crate::check::Verdict;
use crate::check::grading::{BadRow, RowError, Summary, Tally};
use crate::say::words::{Align, grouped, quoted, table};
use crate::say::{Coded, Lang, Say, Text, Tone, Voice, text};

pub(crate) const GRADING: Text = text("Rows graded:", "채점한 행:");

impl Say for BadRow {
    fn say(&self, lang: Lang) -> String {
        const EXAMPLE: &str = r#"{"id":1,"disks":1,"answer":"1 3"}"#;
        let line = self.line;
        match &self.error {
            RowError::TooLong => say!(lang,
                en: "Line {line} is past the limit of 8 MiB for a row. Check that answer with hanoi check.";
                ko: "{line}번째 줄이 한 행의 한도인 8 MiB를 넘습니다. 그 답은 hanoi check로 검사하세요."),
            RowError::NotAnObject { column } => say!(lang,
                en: "Line {line} is not one JSON object (see column {column}). Write a row like {EXAMPLE}.";
                ko: "{line}번째 줄이 JSON 객체 하나가 아닙니다({column}번째 글자). {EXAMPLE}처럼 쓰세요."),
            RowError::Missing { key } => say!(lang,
                en: "Line {line} has no \"{key}\". Write a row like {EXAMPLE}.";
                ko: "{line}번째 줄에 \"{key}\" 값이 없습니다. {EXAMPLE}처럼 쓰세요."),
            RowError::BadValue { key, value } => say!(lang,
                en: "On line {line}, {} cannot stand for \"{key}\". See: selfsame hanoi grade --help", quoted(value);
                ko: "{line}번째 줄의 \"{key}\" 값({})을 쓸 수 없습니다. 도움말: selfsame hanoi grade --help", quoted(value)),
            RowError::LaterFormat { version } => say!(lang,
                en: "Line {line} has format version {version}, from a later release. Update selfsame.";
                ko: "{line}번째 줄은 더 새로운 릴리스의 형식(버전 {version})입니다. selfsame을 업데이트하세요."),
            RowError::Setup(error) => {
                say!(lang, en: "Line {line}: {}", error.say(lang); ko: "{line}번째 줄: {}", error.say(lang))
            }
        }
    }
}

impl Coded for BadRow {
    fn code(&self) -> &'static str {
        "bad_row"
    }
}

pub(crate) fn summary_table(voice: Voice, summary: &Summary) -> String {
    let lang = voice.lang;
    let titles = say!(lang,
        en: "disks/rows/optimal/solved/unsolved/illegal/unreadable/mean score";
        ko: "원반/행/최적/완성/미완성/규칙 위반/읽을 수 없음/평균 점수");
    let row = |label: String, tally: &Tally| {
        let verdicts = [
            Verdict::Optimal,
            Verdict::Solved,
            Verdict::Unsolved,
            Verdict::Illegal,
            Verdict::Unreadable,
        ];
        let counts = [tally.rows()]
            .into_iter()
            .chain(verdicts.map(|verdict| tally.count(verdict)))
            .map(grouped);
        let score = tally.mean_score().map_or_else(|| "-".into(), |score| format!("{score:.3}"));
        [label].into_iter().chain(counts).chain([score]).collect::<Vec<String>>()
    };
    let mut rows = vec![titles.split('/').map(|title| voice.paint(Tone::Strong, title)).collect()];
    rows.extend(
        summary
            .by_disks()
            .map(|(disks, tally)| row(disks.map_or_else(|| "?".into(), grouped), tally)),
    );
    rows.push(row(say!(lang, en: "all"; ko: "전체"), summary.total()));
    table(&[Align::Right; 8], &rows)
}

/// What to say beside a summary that counts rows as unreadable because they are malformed.
pub(crate) fn first_bad_row(lang: Lang, row: &BadRow) -> String {
    say!(lang, en: "The first row that could not be graded: {}", row.say(lang); ko: "채점하지 못한 첫 행: {}", row.say(lang))
}
