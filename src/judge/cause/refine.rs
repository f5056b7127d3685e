//! Causes that have several fixes, told apart by the source and by where the text stands.

use super::text::quote;
use super::{Cause, CountFault};
use crate::judge::Language;
use crate::judge::compare::lines;
use crate::judge::language::Source;

/// How many lines are searched for a piece of extra text.
const MOST_LINES: usize = 1_024;

pub(super) fn refined(cause: Cause, source: Option<&Source>, output: &[u8]) -> Cause {
    match cause {
        Cause::Count(CountFault::Last) if source.is_some_and(mixes_streams) => {
            Cause::Count(CountFault::LastByBuffering)
        }
        Cause::ExtraText(text) => match text.trim() {
            "None" | "undefined" => Cause::PrintedCall(text),
            words if source.is_some_and(|source| prompts(source, words)) => Cause::Prompt(text),
            words if shares_its_line(words, output) => Cause::Label(text),
            _ => Cause::ExtraText(text),
        },
        other => other,
    }
}

fn mixes_streams(source: &Source) -> bool {
    source.has(&["sync_with_stdio"]) && source.has(&["cout"]) && source.has(&["printf"])
}

fn prompts(source: &Source, words: &str) -> bool {
    let is_passed = |quote| source.text.contains(&format!("input({quote}{words}"));
    source.language == Language::Python && ['"', '\''].into_iter().any(is_passed)
}

fn shares_its_line(words: &str, output: &[u8]) -> bool {
    let mut lines = lines(output).take(MOST_LINES).map(quote);
    lines.find(|line| line.trim().starts_with(words)).is_some_and(|line| line.trim() != words)
}
