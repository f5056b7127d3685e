//! Why a row cannot be graded, and the summary of a run.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::check::grading::{BadRow, Graded, RowError, Summary, Tally};
use crate::check::{MovesReport, Verdict};
use crate::say::words::{Align, grouped, quoted, table, wrapped};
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

/// What the totals of a run hide: how many rows had each reason to be unreadable, and each note.
#[derive(Default, Serialize)]
pub(crate) struct Doubts {
    reasons: BTreeMap<&'static str, u64>,
    notes: BTreeMap<&'static str, u64>,
    #[serde(skip)]
    first_bad_row: Option<BadRow>,
}

impl Doubts {
    pub fn add(&mut self, graded: &Graded) {
        match &graded.outcome {
            Ok(MovesReport { reading, .. }) => {
                reading.unreadable.iter().for_each(|reason| count(&mut self.reasons, reason));
                reading.notes.iter().for_each(|note| count(&mut self.notes, note));
            }
            Err(row) => {
                count(&mut self.reasons, row);
                self.first_bad_row.get_or_insert_with(|| row.clone());
            }
        }
    }
}

fn count(counts: &mut BTreeMap<&'static str, u64>, item: &impl Coded) {
    *counts.entry(item.code()).or_default() += 1;
}

/// Lines to follow the table, if there is anything to say.
impl Say for Doubts {
    fn say(&self, lang: Lang) -> String {
        let listed = |counts: &BTreeMap<&str, u64>| {
            let entries: Vec<String> =
                counts.iter().map(|(code, rows)| format!("{code} {}", grouped(rows))).collect();
            (!entries.is_empty()).then(|| entries.join(", "))
        };
        let lines = [
            listed(&self.notes).map(|notes| say!(lang, en: "Rows read with a note: {notes}"; ko: "참고 사항이 있는 행: {notes}")),
            listed(&self.reasons).map(|reasons| say!(lang, en: "Rows unreadable: {reasons}"; ko: "읽을 수 없는 행: {reasons}")),
            self.first_bad_row.as_ref().map(|row| row.say(lang)),
        ];
        let text: String = lines.iter().flatten().map(|line| wrapped(line) + "\n").collect();
        if text.is_empty() { text } else { format!("\n{text}") }
    }
}
