//! The rest of a stream, after the head that decided its notation.

use std::io::{self, Read};
use std::ops::Range;

use super::cache::Cache;
use super::runs::NO_MOVE;
use super::window::{LOOK_AHEAD_BYTES, Window, same_length_text};
use crate::notation::read::answer::{Answer, BATCH_MOVES, count_note};
use crate::notation::read::lists::{Intrusion, intrusion};
use crate::notation::read::roles::Position;
use crate::notation::read::sheet::{Block, FROM, Family, Item, Sign};
use crate::notation::read::{
    Excerpt, Listener, Note, ReadOptions, Reading, Unreadable, WrittenMove,
};

pub(super) struct Tail<'a> {
    answer: Answer<'a>,
    cache: Cache,
    position: Position,
    reading: Reading,
    moves: u64,
    /// A broken move: the list is cut off there if it is the last, and malformed if not.
    broken: Option<Excerpt>,
    /// The list's array has closed, so any further move starts a second list.
    has_closed: bool,
    /// Nothing more is to be read.
    is_done: bool,
}

impl<'a> Tail<'a> {
    pub fn new(
        mut answer: Answer<'a>,
        cache: Cache,
        position: Position,
        reading: Reading,
    ) -> Tail<'a> {
        let sheet = std::mem::take(&mut answer.scanner.sheet);
        let ends_list = |item: &Item| {
            matches!(item, Item::Sign(Sign::ArrayEnd, _))
                || item.block().is_some_and(|block| block.shape.family == answer.list.shape.family)
        };
        let has_closed = sheet.items[answer.list.items().end..].iter().any(ends_list);
        Tail {
            moves: answer.list.length as u64,
            answer,
            cache,
            position,
            reading,
            broken: None,
            has_closed,
            is_done: false,
        }
    }

    pub fn read(
        mut self,
        mut window: Window<impl Read>,
        listener: &mut dyn Listener,
        written_count: Option<String>,
        options: &ReadOptions,
    ) -> io::Result<Reading> {
        let mut batch = vec![NO_MOVE; BATCH_MOVES];
        let mut at = 0;
        while !self.is_done && !window.has_ended {
            at = window.advance(at)?;
            at = self.read_window(&window, at, &mut batch, listener);
        }
        if self.reading.unreadable.is_some() {
            self.reading.notes.clear();
            return Ok(self.reading);
        }
        let is_unclosed = self.answer.scanner.is_in_array() && !self.is_done;
        let last_line = || window.excerpt(window.bytes().trim_ascii_end().len()..0).line;
        let cut = self.broken.map(|at| at.line).or_else(|| is_unclosed.then(last_line));
        self.reading.notes.splice(0..0, cut.map(|line| Note::CutOff { line }));
        self.reading.notes.extend(count_note(written_count, self.moves, options));
        Ok(self.reading)
    }

    /// Reads as far as the window allows. Returns how far that is.
    fn read_window(
        &mut self,
        window: &Window<impl Read>,
        mut at: usize,
        batch: &mut [WrittenMove],
        listener: &mut dyn Listener,
    ) -> usize {
        let bytes = window.bytes();
        let mut text = None;
        while at < bytes.len() && !self.is_done {
            let is_settled = self.broken.is_none() && !self.has_closed;
            let (count, length) =
                if is_settled { self.cache.read(&bytes[at..], batch) } else { (0, 0) };
            if count > 0 {
                let locate = |index| {
                    let span = self.cache.locate(&bytes[at..], index).unwrap_or_default();
                    window.excerpt(at + span.start..at + span.end)
                };
                listener.hear(&batch[..count], &locate);
                self.moves += count as u64;
                at += length;
            } else if window.has_ended || bytes.len() - at > LOOK_AHEAD_BYTES {
                at = self.read_unit(
                    window,
                    text.get_or_insert_with(|| same_length_text(bytes)),
                    at,
                    listener,
                );
            } else {
                break;
            }
        }
        at
    }

    /// Reads a unit that the cache does not know. Returns where it ends.
    fn read_unit(
        &mut self,
        window: &Window<impl Read>,
        text: &str,
        start: usize,
        listener: &mut dyn Listener,
    ) -> usize {
        // An endless word may have been read up to the middle of a character.
        let start = text.ceil_char_boundary(start);
        let unit = self.cache.unit(&window.bytes()[start..]);
        let end = text.len().min(start + unit.map_or(1, <[u8]>::len));
        let stands_alone = unit.is_some() && !self.cache.is_by_line();
        let scanner = &mut self.answer.scanner;
        scanner.text_goes_on = !stands_alone && !window.has_ended;
        scanner.sheet.entries.clear();
        let (state, mut at) = (scanner.state(), start);
        while at < end {
            at = scanner.scan_line(if stands_alone { &text[..end] } else { text }, at);
        }
        let is_stateless = scanner.state() == state;
        let mut items = std::mem::take(&mut scanner.sheet.items);
        if scanner.state().headers != state.headers {
            self.cache.clear();
        }
        let whole_unit = unit
            .filter(|_| at == end && is_stateless && items.len() == 1)
            .map(|unit| (unit, start));
        for item in items.drain(..) {
            match &item {
                _ if self.is_done => {}
                Item::Block(block) if self.belongs(block) => {
                    self.take(block, whole_unit, window, listener)
                }
                _ => self.pass(&item, window),
            }
        }
        self.answer.scanner.sheet.items = items;
        at
    }

    fn belongs(&self, block: &Block) -> bool {
        let model = &self.answer.list.shape;
        block.shape.family == model.family
            && (!block.shape.look.is_mention || model.look.is_mention)
    }

    /// `unit`, with its start, is the text of the block if the cache may learn it.
    fn take(
        &mut self,
        block: &Block,
        unit: Option<(&[u8], usize)>,
        window: &Window<impl Read>,
        listener: &mut dyn Listener,
    ) {
        let Answer { scanner, list, legend, .. } = &self.answer;
        let entries = &scanner.sheet.entries[block.entries.clone()];
        let notation = || self.reading.read_as.notation.clone();
        if let Some(at) = self.broken.take() {
            return self.refuse(Unreadable::Malformed { notation: notation(), at });
        }
        if self.has_closed
            || block.shape.has_disk != list.shape.has_disk
            || block.shape.look.is_heading != list.shape.look.is_heading
        {
            return self.refuse(Unreadable::Contradiction {
                notation: notation(),
                at: window.excerpt(entries[0].span()),
            });
        }
        let parts = |entry| list.columns.parts(&block.shape, entry);
        let moves: Vec<WrittenMove> =
            entries.iter().map(|entry| legend.follow(parts(entry), &mut self.position)).collect();
        listener.hear(&moves, &|index| window.excerpt(entries[index].span()));
        self.moves += moves.len() as u64;
        if let ([entry], Some((unit, start))) = (entries, unit)
            && parts(entry)[FROM].is_present()
            && block.shape.family != Family::Boards
        {
            self.cache.learn(unit, moves[0], entry.span().start - start..entry.span().end - start);
        }
    }

    /// Deals with anything that is not a move of the list.
    fn pass(&mut self, item: &Item, window: &Window<impl Read>) {
        let model = &self.answer.list.shape;
        let span: Range<usize> = self.answer.scanner.sheet.span_of(item);
        let is_other_notation = item.block().is_some_and(|block| {
            !block.shape.is_prose() && matches!(block.shape.family, Family::Marked(_))
                || block.entries.len() > 1
        });
        match (item, intrusion(item, model)) {
            (Item::Sign(Sign::ArrayEnd, _), _) => self.has_closed = true,
            (Item::Sign(Sign::Ellipsis, _), _) if !self.has_closed => {
                self.reading.notes.insert(0, Note::Ellipsis { line: window.excerpt(span).line });
                (self.broken, self.is_done) = (None, true);
            }
            (Item::Sign(Sign::BoardJump | Sign::BoardRestart, _), _)
                if model.family == Family::Boards =>
            {
                self.refuse(Unreadable::BoardJump(window.excerpt(span)))
            }
            (_, Intrusion::Harmless) => {}
            (_, Intrusion::Stray) if self.answer.flaws.has_companions => {}
            (_, kind)
                if is_other_notation || self.broken.is_some() && kind != Intrusion::Remark =>
            {
                let at = self.broken.take().unwrap_or_else(|| window.excerpt(span));
                self.refuse(Unreadable::Contradiction {
                    notation: self.reading.read_as.notation.clone(),
                    at,
                });
            }
            (_, Intrusion::Remark) => self.skip(|| window.excerpt(span).line),
            (_, Intrusion::Stray | Intrusion::Broken) => {
                let at = window.excerpt(span);
                // The count may come after the moves.
                self.broken = (at.text.trim() != self.moves.to_string()).then_some(at);
            }
        }
    }

    fn skip(&mut self, line: impl FnOnce() -> u64) {
        match self.reading.notes.iter_mut().find(|note| matches!(note, Note::Skipped { .. })) {
            Some(Note::Skipped { count, .. }) => *count += 1,
            _ => self.reading.notes.push(Note::Skipped { line: line(), count: 1 }),
        }
    }

    fn refuse(&mut self, reason: Unreadable) {
        (self.reading.unreadable, self.is_done) = (Some(reason), true);
    }
}
