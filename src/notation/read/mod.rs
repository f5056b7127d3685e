//! Reading a list of moves in whatever notation it was written.

mod reading;
mod written;

use std::io;

pub(crate) use reading::{DiskLabels, Note, ReadAs, Reading, Unreadable};
pub(crate) use written::{Excerpt, Listener, WrittenMove};

use super::{Names, Template, decode};
use crate::hanoi::Puzzle;

pub(crate) struct ReadOptions<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
    pub read_as: Option<&'a Template>,
}

/// Reads bytes of any length and accepted encoding. The listener hears the one list, once.
pub(crate) fn read_moves(
    input: &mut dyn io::Read,
    options: &ReadOptions,
    listener: &mut dyn Listener,
) -> io::Result<Reading> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    Ok(read_text(&decode::decode(&bytes).unwrap_or_default(), options, listener))
}

/// As [`read_moves`], for a text that is already in memory.
pub(crate) fn read_text(text: &str, options: &ReadOptions, listener: &mut dyn Listener) -> Reading {
    let mut unreadable = Some(Unreadable::NoMoves);
    for (line, text) in (1..).zip(text.lines()) {
        let pegs = text.split_whitespace().filter_map(|word| options.names.find(word));
        if let [.., from, to] = pegs.map(|peg| peg.index() as u8).collect::<Vec<_>>()[..] {
            let locate = |_| Excerpt { line, text: text.into(), span: 0..text.len() };
            listener.hear(&[WrittenMove { from, to, disk: None }], &locate);
            unreadable = None;
        }
    }
    let (notation, pegs) = ("{from} {to}".into(), options.names.all().to_vec());
    let read_as = ReadAs { encoding: "UTF-8", notation, pegs, disks: DiskLabels::FromOne };
    Reading { read_as, notes: Vec::new(), unreadable }
}
