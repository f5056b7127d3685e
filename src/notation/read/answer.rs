//! The one list that a text gives as its answer, and all that there is to say about its reading.

use std::ops::Range;

use super::excerpt::{excerpt, line_at};
use super::label::{Label, LabelKind};
use super::line::{Matcher, Scanner};
use super::lists::{Flaws, List, blocks_of, choose, find_lists};
use super::prose::Prose;
use super::roles::{DiskLabels, Guess, Legend, Position, Scheme};
use super::sheet::{Family, Frame, Sign};
use super::words::{Cue, Kind};
use super::{Listener, Note, ReadAs, ReadOptions, Reading, Unreadable, WrittenMove};
use crate::notation::{Field, Template};

/// Large enough that calling the listener costs nothing, and small enough for the CPU's cache.
pub(super) const BATCH_MOVES: usize = 2048;

/// Where to look for the answer.
pub(super) struct Search<'a, 'text> {
    pub text: &'text str,
    pub regions: &'text [Range<usize>],
    pub options: &'text ReadOptions<'a>,
    /// Where scanning stops, if the text is only the head of a stream.
    pub head_end: Option<usize>,
}

pub(super) struct Answer<'a> {
    pub scanner: Scanner<'a>,
    pub list: List,
    pub legend: Legend,
    pub flaws: Flaws,
    /// Where the scan ended.
    pub end: usize,
    other_lists: usize,
}

impl<'a> Search<'a, '_> {
    /// The answer, or the scanner that found none.
    pub fn answer(&self, matcher: Option<Matcher<'a>>) -> Result<Answer<'a>, Box<Scanner<'a>>> {
        let mut scanner = Scanner::new(self.options, matcher);
        let mut end = 0;
        for region in self.regions {
            scanner.text_goes_on = self.head_end.is_some() && region.end == self.text.len();
            scanner.sheet.push_sign(Sign::Prose(Cue::None), region.start..region.start);
            end = scanner.scan(
                &self.text[..region.end],
                region.start..region.end.min(self.head_end.unwrap_or(usize::MAX)),
            );
        }
        let sheet = &scanner.sheet;
        let prose = Prose { text: self.text, lexer: &scanner.lexer };
        let lists = find_lists(sheet, &prose, self.options);
        let Some((list, other_lists)) = choose(lists, sheet, &prose) else {
            return Err(Box::new(scanner));
        };
        let mut legend = Legend::of(list.moves(sheet), self.options, list.leans_to_zero);
        legend.confirm(list.moves(sheet), self.options);
        let scanned = Prose { text: &self.text[..end], ..prose };
        let flaws = Flaws::of(&list, sheet, &scanned, self.head_end.is_none());
        Ok(Answer { scanner, list, legend, flaws, end, other_lists })
    }
}

/// The note on a count before the list that is not `moves`.
pub(super) fn count_note(
    written: Option<String>,
    moves: u64,
    options: &ReadOptions,
) -> Option<Note> {
    // A terminal shows the number of disks as it was typed.
    let expected = [moves, options.puzzle.disks() as u64];
    let written =
        written.filter(|written| expected.iter().all(|number| number.to_string() != *written))?;
    Some(Note::CountDiffers { written, moves })
}

impl Answer<'_> {
    /// Tells the listener the moves. Returns the position that a list without sources goes on from.
    pub fn tell(&self, text: &str, options: &ReadOptions, listener: &mut dyn Listener) -> Position {
        let sheet = &self.scanner.sheet;
        let mut position = Position::start(options.puzzle);
        let mut batch: Vec<WrittenMove> = Vec::new();
        for block in blocks_of(sheet, &self.list.blocks) {
            for entries in sheet.entries[block.entries.clone()].chunks(BATCH_MOVES) {
                batch.clear();
                batch.extend(entries.iter().map(|entry| {
                    self.legend.follow(self.list.columns.parts(&block.shape, entry), &mut position)
                }));
                listener.hear(&batch, &|index| excerpt(text, entries[index].span()));
            }
        }
        position
    }

    pub fn reading(&self, text: &str, options: &ReadOptions) -> Reading {
        let read_as = ReadAs {
            encoding: "",
            notation: self.notation(text),
            pegs: self.peg_labels(text, options),
            disks: self.legend.disks,
        };
        let at = |span: &Option<Range<usize>>| span.clone().map(|span| excerpt(text, span));
        let malformed = at(&self.flaws.malformed)
            .map(|at| Unreadable::Malformed { notation: read_as.notation.clone(), at });
        let unreadable = (at(&self.flaws.second_column).map(Unreadable::Columns))
            .or(at(&self.flaws.stack_move).map(Unreadable::StackMove))
            .or(at(&self.flaws.board_jump).map(Unreadable::BoardJump))
            .or(malformed)
            .or(at(&self.flaws.repeated_step).map(Unreadable::RepeatedStep));
        let notes = match unreadable {
            Some(_) => Vec::new(),
            None => {
                self.notes_on_extent(text).chain(self.notes_on_labels(&read_as, options)).collect()
            }
        };
        Reading { read_as, notes, unreadable }
    }

    /// The number on the line before the list.
    pub fn written_count(&self, text: &str) -> Option<String> {
        let before = text[..self.start()].rsplit_once(['\n', '\r'])?.0.trim_end();
        let written = before.rsplit(['\n', '\r']).next()?.trim();
        let is_count = !written.is_empty()
            && written.len() <= 400
            && written.bytes().all(|byte| byte.is_ascii_digit());
        (is_count && !self.flaws.has_companions).then(|| written.to_owned())
    }

    fn start(&self) -> usize {
        let sheet = &self.scanner.sheet;
        sheet.span_of(&sheet.items[self.list.items().start]).start
    }

    fn notes_on_extent(&self, text: &str) -> impl Iterator<Item = Note> {
        let line = |span: &Range<usize>| line_at(text, span.start);
        let sheet = &self.scanner.sheet;
        let is_unclosed = self.scanner.is_in_array()
            && !self.scanner.text_goes_on
            && self.list.items().end + 1 >= sheet.items.len()
            && !self.list.is_solution();
        let unclosed = sheet.entries.last().filter(|_| is_unclosed).map(|entry| entry.span());
        let cut_off = self
            .flaws
            .cut_off
            .as_ref()
            .or(unclosed.as_ref())
            .map(|span| Note::CutOff { line: line(span) });
        let notes = [
            self.list.ellipsis.as_ref().map(|span| Note::Ellipsis { line: line(span) }).or(cut_off),
            (self.other_lists > 0).then(|| Note::OtherLists {
                line: line_at(text, self.start()),
                others: self.other_lists,
            }),
            (self.list.groups > 1).then_some(Note::Joined { groups: self.list.groups }),
            self.flaws
                .skipped
                .as_ref()
                .map(|(span, count)| Note::Skipped { line: line(span), count: *count }),
            self.flaws.odd_move.as_ref().map(|span| Note::OddMove { line: line(span) }),
        ];
        notes.into_iter().flatten()
    }

    fn notes_on_labels(
        &self,
        read_as: &ReadAs,
        options: &ReadOptions,
    ) -> impl Iterator<Item = Note> {
        let disks = self.legend.disks;
        let pegs = match self.legend.pegs.scheme {
            Scheme::Plain => None,
            Scheme::FromZero => Some(Note::PegsFromZero),
            Scheme::ByMeaning => Some(Note::PegsByMeaning { labels: read_as.pegs.clone() }),
            Scheme::Directions => Some(Note::Directions),
        };
        let columns = self.list.columns.guess(&self.list.shape).map(|guess| match guess {
            Guess::Unusual => Note::ColumnOrder { notation: read_as.notation.clone() },
            Guess::NumberIgnored => Note::NumberIgnored,
        });
        let notes = [
            pegs,
            (disks != DiskLabels::default()).then(|| Note::DisksRelabelled {
                smallest: disks.label(1),
                largest: disks.label(options.puzzle.disks()),
            }),
            columns,
            matches!(self.list.shape.family, Family::Row(Frame::Words(_), _))
                .then_some(Note::UnknownWords),
        ];
        notes.into_iter().flatten()
    }

    /// The list's most typical move, with fields for its labels.
    fn notation(&self, text: &str) -> String {
        let sheet = &self.scanner.sheet;
        let block = sheet.items[self.list.model]
            .block()
            .filter(|block| block.shape.family != Family::Boards);
        if let Some(matcher) = &self.scanner.matcher {
            return matcher.template().to_string();
        }
        let Some(block) = block else { return ReadAs::BOARDS.to_owned() };
        let written = &text[sheet.entries[block.entries.start].span()];
        let places = block.places.into_iter().zip(self.list.columns.roles(&block.shape));
        let mut fields: Vec<_> = places
            .filter_map(|((start, end), part)| Some((usize::from(start), usize::from(end), part?)))
            .filter(|(start, end, _)| start < end)
            .collect();
        fields.sort_unstable();
        let (mut template, mut reached) = (Template::default(), 0);
        for (start, end, part) in fields {
            template = template
                .text(written.get(reached..start).unwrap_or_default())
                .field(Field::ALL[part]);
            reached = end;
        }
        template
            .text(&written[reached..])
            .to_string()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn peg_labels(&self, text: &str, options: &ReadOptions) -> Vec<String> {
        let spell = |(label, name): (&Label, &String)| match label.kind() {
            LabelKind::Number => label.number().map(|number| number.to_string()),
            LabelKind::Letter => label.letter().map(|letter| char::from(letter).to_string()),
            LabelKind::Word => self.spelling(text, *label).or(Some(name.clone())),
            LabelKind::Peg | LabelKind::Missing => Some(name.clone()),
        };
        let labels: Vec<String> =
            self.legend.pegs.labels.iter().zip(options.names.all()).filter_map(spell).collect();
        let is_known =
            labels.len() == options.puzzle.pegs() && self.legend.pegs.scheme != Scheme::Directions;
        if is_known { labels } else { Vec::new() }
    }

    /// How the list first writes a place or a role.
    fn spelling(&self, text: &str, label: Label) -> Option<String> {
        let sheet = &self.scanner.sheet;
        let mut entries = blocks_of(sheet, &self.list.blocks)
            .flat_map(|block| &sheet.entries[block.entries.clone()]);
        let written = &text[entries.find(|entry| entry.labels.contains(&label))?.span()];
        let mut tokens = Vec::new();
        self.scanner.lexer.line(written, 0, &mut tokens);
        tokens
            .iter()
            .rfind(|token| token.kind == Kind::Weak(label))
            .map(|token| written[token.span()].to_owned())
    }
}
