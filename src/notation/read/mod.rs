//! Reading a list of moves in whatever notation it was written.
//!
//! No dialect has a pattern of its own. Each stage knows one general thing:
//!
//! | Stage | Knows |
//! |---|---|
//! | `words` | which words are markers (`from`, `에서`), nouns (`disk`) or labels (`A`, `left`) |
//! | `line` | how markers, brackets, headers and boards make the labels of a line into moves |
//! | `prose` | what the text around a list says of it: a label, a correction, a legend |
//! | `lists` | which moves form one list, and which list is the answer |
//! | `roles` | which column is which, and which peg and disk each label means |
//!
//! `whole` runs them over a text in memory. `stream` runs them over the head of a longer one, and
//! reads the rest in the notation that they found.

mod answer;
mod excerpt;
mod label;
mod line;
mod lists;
mod prose;
mod reading;
mod refusal;
mod regions;
mod roles;
mod sheet;
mod stream;
mod whole;
mod words;
mod written;

use std::io::{self, Cursor, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_8, WINDOWS_1252};
pub(crate) use reading::{Note, ReadAs, Reading, Unreadable};
pub(crate) use roles::DiskLabels;
pub(crate) use written::{Excerpt, Listener, WrittenMove};

use super::{Field, Names, Template, decode};
use crate::hanoi::Puzzle;

/// Longer input is streamed.
const WHOLE_BYTES: usize = 8 << 20;
/// How much of a stream decides its notation.
const HEAD_BYTES: usize = 1 << 20;

pub(crate) struct ReadOptions<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub read_as: Option<&'a Template>,
}

/// Reads bytes of any length and accepted encoding. The listener hears the one list, once.
pub(crate) fn read_moves(
    input: &mut dyn Read,
    options: &ReadOptions,
    listener: &mut dyn Listener,
) -> io::Result<Reading> {
    let mut bytes = Vec::new();
    input.take(WHOLE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let is_whole = bytes.len() <= WHOLE_BYTES;
    let head = if is_whole { &bytes } else { &bytes[..HEAD_BYTES] };
    let (encoding, mark) =
        decode::detect(head, is_whole).unwrap_or_else(|| (nearest_encoding(head), 0));
    let mut reading = if is_whole || !has_enough_fields(options) {
        read_text(&encoding.decode_without_bom_handling(&head[mark..]).0, options, listener)
    } else {
        let mut start = Cursor::new(bytes);
        start.set_position(mark as u64);
        stream::read(decode::as_utf8(start.chain(input), encoding), HEAD_BYTES, options, listener)?
    };
    reading.read_as.encoding = if encoding == EUC_KR { "CP949" } else { encoding.name() };
    Ok(reading)
}

/// As [`read_moves`], for a text that is already in memory and is read whole.
pub(crate) fn read_text(text: &str, options: &ReadOptions, listener: &mut dyn Listener) -> Reading {
    let mut reading = match has_enough_fields(options) {
        true => whole::read(text, options, listener),
        false => Reading::refused(Unreadable::IncompleteTemplate),
    };
    reading.read_as.encoding = UTF_8.name();
    reading
}

fn has_enough_fields(options: &ReadOptions) -> bool {
    options.read_as.is_none_or(|template| {
        template.has(Field::To) && (template.has(Field::From) || template.has(Field::Disk))
    })
}

/// For bytes of no accepted encoding: UTF-8 with some damage, or a Western console's code page.
fn nearest_encoding(bytes: &[u8]) -> &'static Encoding {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        damaged += chunk.invalid().len();
    }
    if sound > damaged { UTF_8 } else { WINDOWS_1252 }
}
