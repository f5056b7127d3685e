//! A pasted picture, checked against a pattern.

use std::cmp::Reverse;

use serde::Deserialize;
use serde_json::{Value, json};

use super::typed_number;
use crate::check::picture::Difference;
use crate::check::{PictureReport, PictureVerdict, check_picture};
use crate::pattern::{Pattern, Picture};
use crate::playground::Answer;
use crate::playground::stars::{is_drawn, parse_pattern};
use crate::say::Lang;
use crate::say::check::picture_cause;
use crate::say::playground::{Refusal, check as wording};

/// A picture of this size is already longer than a request may be.
const LARGEST_SIZE: u64 = 1 << 23;

#[derive(Default, Deserialize)]
pub(super) struct Settings {
    pattern: Option<String>,
    size: Option<String>,
}

impl Settings {
    pub fn check(&self, text: &str, lang: Lang) -> Answer {
        let size = typed_number(self.size.as_deref())?;
        let report = self.likeliest_report(text, size)?;
        let (picture, difference) = (&report.picture, report.difference.as_ref());
        let is_read = report.verdict() != PictureVerdict::Unreadable;
        let is_guessed = is_read && (size.is_none() || self.pattern.is_none());
        let causes: Vec<_> = report.causes.iter().map(|cause| picture_cause(lang, cause)).collect();
        Ok(json!({
            "kind": "picture",
            "tone": if report.verdict() == PictureVerdict::Right { "solved" } else { "refused" },
            "headline": wording::picture_headline(lang, &report),
            "findings": [],
            "causes": causes,
            "together": false,
            "remarks": Vec::from_iter(is_guessed.then(|| wording::guessed_picture(lang, picture))),
            "size": picture.size(),
            "rows": (is_read && is_drawn(picture)).then(|| picture.rows().collect::<Value>()),
            "difference": difference.map(surroundings),
        }))
    }

    /// Of the patterns that may be meant, the one that explains the text best.
    fn likeliest_report(&self, text: &str, size: Option<u64>) -> Result<PictureReport, Refusal> {
        let patterns = match &self.pattern {
            Some(pattern) => vec![parse_pattern(pattern)?],
            None => Pattern::NAMED.map(|(_, make)| make()).into(),
        };
        let report = |pattern: &Pattern| {
            let picture = pattern.picture(size.unwrap_or_else(|| nearest_size(pattern, text)))?;
            if picture.size() > LARGEST_SIZE {
                return Err(Refusal::LargePicture { size: picture.size(), limit: LARGEST_SIZE });
            }
            check_picture(&picture, text.as_bytes()).map_err(|_| Refusal::Malformed)
        };
        let height = text.trim_end().lines().count() as u64;
        let fit = |report: &PictureReport| {
            let is_explained = report.difference.is_none() || !report.causes.is_empty();
            (
                is_explained,
                report.picture.height() == height,
                report.first_difference().unwrap_or((u64::MAX, 0)),
            )
        };
        let best =
            patterns.iter().map(report).min_by_key(|report| Reverse(report.as_ref().ok().map(fit)));
        best.unwrap_or(Err(Refusal::Malformed))
    }
}

fn nearest_size(pattern: &Pattern, text: &str) -> u64 {
    let lines = text.trim_end().lines();
    let measured = match pattern.bands() {
        1 => lines.map(|line| line.chars().count()).max().unwrap_or(0),
        _ => lines.count(),
    };
    let sizes = (0..).map_while(|level| pattern.at_level(level).as_ref().map(Picture::size));
    sizes.min_by_key(|size| size.abs_diff(measured as u64)).unwrap_or(1)
}

/// Rows and columns count from 1.
fn surroundings(difference: &Difference) -> Value {
    json!({
        "row": difference.row,
        "column": difference.column,
        "firstRow": difference.window.rows.start + 1,
        "firstColumn": difference.window.columns.start + 1,
        "yours": difference.found_rows,
        "expected": difference.expected_rows,
    })
}
