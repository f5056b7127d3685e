//! What the Stars view tells, at stages whose sizes may have hundreds of digits.

use crate::say::Lang;
use crate::say::words::grouped;

/// What a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Star,
    /// In a hole that `stage` leaves.
    Hole {
        stage: usize,
    },
    Margin,
}

/// Stage k has the size `first` × `factor`^k.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub first: usize,
    pub factor: usize,
}

impl Sizes {
    /// `27`, or `3^40` where the digits would be too many to read.
    pub fn of(self, stage: usize) -> String {
        let Sizes { first, factor } = self;
        let size = (0..stage).try_fold(first, |size, _| size.checked_mul(factor));
        match size.filter(|&size| size < 10_000) {
            Some(size) => size.to_string(),
            None if first == 1 => format!("{factor}^{stage}"),
            None => format!("{first}·{factor}^{stage}"),
        }
    }

    pub fn call(self, stage: usize) -> String {
        format!("stars({})", self.of(stage))
    }
}

pub(crate) fn recipe(lang: Lang, copies: usize) -> String {
    say!(lang,
        en: "Each stage is {copies} {} of the stage before it.", if copies == 1 { "copy" } else { "copies" };
        ko: "각 단계는 바로 앞 단계의 복사본 {copies}개로 이루어집니다.")
}

/// `place` is the row and column, where they are short enough to tell.
pub(crate) fn reason(
    lang: Lang,
    sizes: Sizes,
    place: Option<(u64, u64)>,
    finding: Finding,
) -> String {
    let cell = match place.map(|(row, column)| (grouped(row), grouped(column))) {
        Some((row, column)) => {
            say!(lang, en: "Row {row}, column {column}"; ko: "{row}행 {column}열은")
        }
        None => say!(lang, en: "This cell"; ko: "이 칸은"),
    };
    match finding {
        Finding::Star => say!(lang,
            en: "{cell} is a star: at every stage it lies in a copy.";
            ko: "{cell} 별입니다. 모든 단계에서 복사본 안에 있습니다."),
        Finding::Margin => say!(lang,
            en: "{cell} is blank: it lies beside the picture's outline, in no hole.";
            ko: "{cell} 빈칸입니다. 구멍이 아니라 그림 바깥 여백입니다."),
        Finding::Hole { stage } => {
            let size = stage.checked_sub(1).map_or("1".into(), |below| sizes.of(below));
            say!(lang,
                en: "{cell} is blank: it lies in a hole of size {size}, which {} leaves.", sizes.call(stage);
                ko: "{cell} 빈칸입니다. {} 단계가 남긴 크기 {size}의 구멍 안에 있습니다.", sizes.call(stage))
        }
    }
}
