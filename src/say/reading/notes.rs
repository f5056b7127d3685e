//! What was skipped, cut off or relabelled.

use super::{listed, shown_template};
use crate::notation::read::Note;
use crate::say::words::{grouped, plural, visible};
use crate::say::{Coded, Lang, Say};

impl Say for Note {
    fn say(&self, lang: Lang) -> String {
        match self {
            Note::PegsFromZero => say!(lang,
                en: "Pegs are counted from 0.";
                ko: "기둥 번호를 0부터 센 것으로 읽었습니다."),
            Note::PegsByMeaning { labels } => say!(lang,
                en: "The pegs, left to right, are taken to be {} (or use --names).", listed(labels);
                ko: "기둥을 왼쪽부터 {} 순서로 읽었습니다(--names로 변경).", listed(labels)),
            Note::Directions => say!(lang,
                en: "Left and right are taken for one peg in that direction, wrapping round.";
                ko: "왼쪽과 오른쪽은 그 방향으로 한 칸(끝에서는 반대쪽 끝)으로 읽었습니다."),
            Note::DisksRelabelled { smallest, largest } => say!(lang,
                en: "Disks run from {smallest} (the smallest) to {largest}.";
                ko: "원반 이름을 {smallest}(가장 작은 원반)부터 {largest}까지로 읽었습니다."),
            Note::ColumnOrder { notation } => say!(lang,
                en: "The columns are taken to be {} (or use --read-as).", shown_template(notation);
                ko: "열을 {} 순서로 읽었습니다(--read-as로 변경).", shown_template(notation)),
            Note::UnknownWords => say!(lang,
                en: "The first peg of each move is taken for its source (or use --read-as).";
                ko: "각 이동에서 먼저 나온 기둥을 출발 기둥으로 읽었습니다(--read-as로 변경)."),
            Note::NumberIgnored => say!(lang,
                en: "A number in each move is neither its step nor its disk, and is ignored.";
                ko: "각 이동의 숫자 하나는 순번도 원반도 아니어서 무시했습니다."),
            Note::CountDiffers { written, moves } => {
                let (written, moves) = (visible(written, 24), grouped(moves));
                say!(lang,
                    en: "The count line says {written}, but the list has {moves}.";
                    ko: "횟수 줄의 값은 {written}인데, 목록의 이동은 {moves}회입니다.")
            }
            Note::CutOff { line } => say!(lang,
                en: "The list is cut off on line {}, and is judged up to there.", grouped(line);
                ko: "목록이 {}번째 줄에서 끊겨 거기까지만 검사했습니다.", grouped(line)),
            Note::Ellipsis { line } => say!(lang,
                en: "Line {} leaves moves out, so the list is judged up to there.", grouped(line);
                ko: "{}번째 줄에서 이동이 생략되어 거기까지만 검사했습니다.", grouped(line)),
            Note::OtherLists { line, others } => say!(lang,
                en: "Of {} lists, the one from line {} is taken for the answer.", grouped(others + 1), grouped(line);
                ko: "목록 {}개 중 {}번째 줄에서 시작하는 것을 답으로 읽었습니다.", grouped(others + 1), grouped(line)),
            Note::Joined { groups } => say!(lang,
                en: "{} groups of moves with text between them are taken for one list.", grouped(groups);
                ko: "사이에 글이 있는 이동 묶음 {}개를 한 목록으로 읽었습니다.", grouped(groups)),
            Note::Skipped { line, count } => {
                let (line, ending, count) = (grouped(line), plural(*count == 1), grouped(count));
                say!(lang,
                    en: "Skipped {count} move-like heading{ending} or remark{ending}, starting at line {line}.";
                    ko: "이동처럼 보이는 제목이나 설명 {count}개를 건너뛰었습니다({line}번째 줄부터).")
            }
            Note::OddMove { line } => say!(lang,
                en: "Line {} is worded unlike the rest and is played. If it is a remark, remove it.", grouped(line);
                ko: "표현이 다른 {}번째 줄도 이동으로 읽었습니다. 설명이라면 지우세요.", grouped(line)),
            Note::Reasoning => say!(lang,
                en: "Text in <think>, or outside the last <answer>, is not judged.";
                ko: "<think> 안이나 마지막 <answer> 밖의 글은 검사하지 않았습니다."),
        }
    }
}

impl Coded for Note {
    fn code(&self) -> &'static str {
        match self {
            Note::PegsFromZero => "pegs_from_zero",
            Note::PegsByMeaning { .. } => "pegs_relabelled",
            Note::Directions => "directions",
            Note::DisksRelabelled { .. } => "disks_relabelled",
            Note::ColumnOrder { .. } => "column_order",
            Note::UnknownWords => "unknown_words",
            Note::NumberIgnored => "number_ignored",
            Note::CountDiffers { .. } => "count_differs",
            Note::CutOff { .. } => "cut_off",
            Note::Ellipsis { .. } => "ellipsis",
            Note::OtherLists { .. } => "other_lists",
            Note::Joined { .. } => "groups_joined",
            Note::Skipped { .. } => "lines_skipped",
            Note::OddMove { .. } => "odd_line_played",
            Note::Reasoning => "reasoning_skipped",
        }
    }
}
