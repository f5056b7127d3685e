//! What the Check view adds to the command's reports.

use crate::check::PictureReport;
use crate::pattern::{Pattern, Picture};
use crate::say::check::picture_report;
use crate::say::{Lang, Voice, words};

pub(crate) fn guessed_disks(lang: Lang, disks: usize) -> String {
    let disks = words::disks(lang, disks);
    say!(lang,
        en: "Checked as {disks}, a guess from the list. If yours differs, type it under Disks.";
        ko: "목록을 보고 {disks}로 짐작해 검사했습니다. 다르면 원반 칸에 개수를 적으세요.")
}

pub(crate) fn guessed_picture(lang: Lang, picture: &Picture) -> String {
    let named = Pattern::NAMED.into_iter().find(|(_, make)| make() == *picture.pattern());
    let key = named.map_or("mask", |(name, _)| name);
    let name =
        super::labels::all(lang).find(|&(known, _)| known == key).map_or(key, |(_, name)| name);
    let size = picture.size();
    say!(lang,
        en: "Checked as {name}, size {size}, a guess from the text. If yours differs, set Pattern and Size.";
        ko: "내용을 보고 {name} 패턴, 크기 {size}인 그림으로 짐작해 검사했습니다. 다르면 패턴과 크기를 정하세요.")
}

/// The report's first paragraph, which the page wraps by itself.
pub(crate) fn picture_headline(lang: Lang, report: &PictureReport) -> String {
    let text = picture_report(Voice { lang, ..Voice::default() }, report);
    text.lines().take_while(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}
