//! Reading a text that is all in memory, under every rule.

use std::ops::Range;

use super::answer::{Answer, Search, count_note};
use super::line::{Matcher, Scanner};
use super::regions::Regions;
use super::{Listener, Note, ReadOptions, Reading, Unreadable, refusal};

/// How many `<answer>` blocks are tried, last first, in case the later ones are templates.
const MOST_ANSWER_BLOCKS: usize = 4;

pub(super) fn read(text: &str, options: &ReadOptions, listener: &mut dyn Listener) -> Reading {
    if text.trim().is_empty() {
        return Reading::refused(Unreadable::Empty);
    }
    if options.puzzle.start() == options.puzzle.goal() && is_empty_list(text) {
        return Reading::default();
    }
    let regions = Regions::of(text, options.names);
    let answer = match find(text, &regions, options) {
        Ok(answer) => answer,

        Err(_)
            if regions.has_reasoning
                && regions.spoken.iter().all(|part| text[part.clone()].trim().is_empty()) =>
        {
            return Reading::refused(Unreadable::OnlyReasoning);
        }
        Err(scanner) => {
            let start =
                regions.answers.last().or(regions.spoken.last()).map_or(0, |part| part.start);
            return Reading::refused(refusal::reason(&scanner, text, start, options.puzzle.pegs()));
        }
    };
    if !answer.list.is_solution() && answer.list.length < 3 && refusal::is_binary(text) {
        return Reading::refused(Unreadable::Binary);
    }
    let mut reading = answer.reading(text, options);
    if reading.unreadable.is_none() {
        answer.tell(text, options, listener);
        reading.notes.extend(count_note(
            answer.written_count(text),
            answer.list.length as u64,
            options,
        ));
        let is_outside =
            |part: &Range<usize>| text[..part.start].contains(|c: char| c.is_ascii_digit());
        if regions.has_reasoning || regions.answers.last().is_some_and(is_outside) {
            reading.notes.push(Note::Reasoning);
        }
    }
    reading
}

fn find<'a>(
    text: &str,
    regions: &Regions,
    options: &ReadOptions<'a>,
) -> Result<Answer<'a>, Box<Scanner<'a>>> {
    let within =
        |regions: &[Range<usize>]| search(&Search { text, regions, options, head_end: None });
    let mut refused = None;
    for block in regions.answers.iter().rev().take(MOST_ANSWER_BLOCKS) {
        match within(std::slice::from_ref(block)) {
            Ok(answer) => return Ok(answer),
            // A tag that is only spoken of holds nothing, or is never closed.
            Err(_)
                if block.end == text.len()
                    || !text[block.clone()].contains(char::is_alphanumeric) => {}
            Err(scanner) => refused = refused.or(Some(scanner)),
        }
    }
    refused.map_or_else(|| within(&regions.spoken), Err)
}

/// By the user's template, else by a format of ours where that explains the text, else by inference.
pub(super) fn search<'a>(search: &Search<'a, '_>) -> Result<Answer<'a>, Box<Scanner<'a>>> {
    let options = search.options;
    if let Some(template) = options.read_as {
        return search.answer(Some(Matcher::given(template, options.names)));
    }
    let own = Matcher::own(search.text, options.names)
        .and_then(|matcher| search.answer(Some(matcher)).ok());
    let Some(own) = own else { return search.answer(None) };
    if !own.scanner.has_unmatched_moves() {
        return Ok(own);
    }
    let inferred =
        search.answer(None).ok().filter(|inferred| inferred.list.length >= own.list.length);
    Ok(inferred.unwrap_or(own))
}

/// Whether a text says that there are no moves.
fn is_empty_list(text: &str) -> bool {
    let text = text.trim();
    let is_start_alone = text.starts_with("#0  start") && !text.contains("\n#1  ");
    let is_empty_array =
        text.contains("[]") && !text.contains(|c: char| c.is_ascii_digit() || c == ',');
    is_start_alone || is_empty_array || ["0", "step,disk,from,to"].contains(&text)
}
