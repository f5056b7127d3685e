//! What a check found, as a tutor would put it.

mod causes;
mod excerpt;
pub(crate) mod grading;
mod json;
mod labels;
mod moves;
mod picture;

use std::fmt;

pub(crate) use causes::{CauseWords, picture_cause};
pub(crate) use json::{MovesJson, PictureJson};
pub(crate) use moves::MovesWords;
pub(crate) use picture::{picture_difference, picture_report};

use super::words::wrapped;
use super::{Tone, Voice};
use crate::check::{MovesReport, PictureReport};

/// A heading and the causes, each line ended. Causes that are `together` explain the output only
/// jointly; otherwise each is an alternative.
pub(crate) fn cause_section(voice: Voice, messages: &[String], together: bool) -> String {
    let lang = voice.lang;
    let heading = |index: usize| match (index, together) {
        (0, false) => say!(lang, en: "Likely cause:"; ko: "짐작되는 원인:"),
        (_, false) => say!(lang, en: "Or:"; ko: "또는:"),
        (0, true) => say!(lang, en: "Likely causes, together:"; ko: "짐작되는 원인(함께 발생):"),
        (_, true) => say!(lang, en: "And:"; ko: "그리고:"),
    };
    let cause = |(index, message)| {
        wrapped(&format!("{} {message}", voice.paint(Tone::Strong, heading(index)))) + "\n"
    };
    messages.iter().enumerate().map(cause).collect()
}

impl fmt::Display for MovesReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&MovesWords::new(Voice::default(), self).report())
    }
}

impl fmt::Display for PictureReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&picture_report(Voice::default(), self))
    }
}
