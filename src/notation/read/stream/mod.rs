//! Reading a text of any length in bounded memory: as one list, in the notation of its head.

mod cache;
mod runs;
mod tail;
#[cfg(test)]
mod tests;
mod window;

use std::io::{self, Cursor, Read};

use cache::Cache;
use tail::Tail;
use window::{LOOK_AHEAD_BYTES, Window, same_length_text};

use super::answer::{Answer, Search};
use super::excerpt::line_ends;
use super::label::Label;
use super::regions::Regions;
use super::sheet::STEP;
use super::{Listener, ReadOptions, Reading, Unreadable, refusal, whole};

/// `input` is UTF-8, and longer than `head_bytes`.
pub(super) fn read(
    mut input: impl Read,
    head_bytes: usize,
    options: &ReadOptions,
    listener: &mut dyn Listener,
) -> io::Result<Reading> {
    let mut head = Vec::with_capacity(head_bytes);
    input.by_ref().take(head_bytes as u64).read_to_end(&mut head)?;
    let text = same_length_text(&head);
    let Regions { spoken, mut answers, .. } = Regions::of(&text, options.names);
    let regions =
        answers.pop().filter(|last| last.end == text.len()).map_or(spoken, |last| vec![last]);
    if regions.last().is_none_or(|last| last.end < text.len()) {
        return Ok(Reading::refused(Unreadable::OnlyReasoning));
    }
    let head_end = Some(text.len().saturating_sub(LOOK_AHEAD_BYTES));
    let answer = match whole::search(&Search { text: &text, regions: &regions, options, head_end })
    {
        _ if refusal::is_binary(&text) => return Ok(Reading::refused(Unreadable::Binary)),
        Ok(answer) => answer,
        Err(scanner) => {
            return Ok(Reading::refused(refusal::reason(
                &scanner,
                &text,
                0,
                options.puzzle.pegs(),
            )));
        }
    };
    let reading = answer.reading(&text, options);
    if reading.unreadable.is_some() {
        return Ok(reading);
    }
    let position = answer.tell(&text, options, listener);
    if reading.is_cut_short() {
        return Ok(reading);
    }
    let (done, rest) = head.split_at(answer.end);
    let window = Window::new(Cursor::new(rest).chain(input), line_ends(done));
    let (cache, written_count) = (cache_for(&answer, &text), answer.written_count(&text));
    Tail::new(answer, cache, position, reading).read(window, listener, written_count, options)
}

/// Learns from the head's last two moves what ends each, and where its step number is.
fn cache_for(answer: &Answer, text: &str) -> Cache {
    let sheet = &answer.scanner.sheet;
    let line_end = if text.contains('\n') { b'\n' } else { b'\r' };
    let block = sheet.items[answer.list.model].block().filter(|block| block.entries.len() >= 2);
    let Some(block) = block else { return Cache::new(line_end, None) };
    let entries = &sheet.entries[block.entries.clone()];
    let recent = &entries[entries.len().saturating_sub(64)..];
    let bytes = text.as_bytes();
    let ends_each = |&terminator: &u8| {
        recent.windows(2).all(|pair| {
            let (first, second) = (pair[0].span(), pair[1].span());
            let is_line_end = terminator == line_end;
            let count = |range: std::ops::Range<usize>| {
                bytes
                    .get(range)
                    .map_or(0, |part| part.iter().filter(|&&byte| byte == terminator).count())
            };
            let last = first.end.saturating_sub(1);
            let between = count(last..second.start);
            count(first.start..last) == 0 && (between == 1 || is_line_end && between > 1)
        })
    };
    let terminator =
        [line_end, b']', b')', b'}', b';', b','].into_iter().find(ends_each).unwrap_or(line_end);
    let step_prefix = recent.last().and_then(|last| {
        let start =
            memchr::memrchr(terminator, &bytes[..last.span().start]).map_or(0, |end| end + 1);
        let unit = &bytes[start..last.span().end];
        let (prefix, numbered) = unit.split_at(unit.iter().position(u8::is_ascii_digit)?);
        let digits = &numbered[..numbered.iter().take_while(|byte| byte.is_ascii_digit()).count()];
        let step = answer.list.columns.parts(&block.shape, last)[STEP];
        (digits.len() > 3 && Label::of_digits(digits) == step).then(|| prefix.to_vec())
    });
    Cache::new(terminator, step_prefix)
}
