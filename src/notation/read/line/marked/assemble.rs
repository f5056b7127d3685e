//! The rest of a move whose pegs are known: its disk, its step, its extent and its look.

use std::ops::Range;

use super::{Line, Pegs, REACH};
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::line::find::{Find, What, placed, span_of};
use crate::notation::read::line::slots::{Role, Slot};
use crate::notation::read::sheet::{DISK, Family, Frame, Look, Sign};
use crate::notation::read::words::{Class, Hint, Kind, Token};

/// A move is a mention when its sentence has more words of prose than this before it.
const MOST_PROSE_WORDS: usize = 4;

/// The slots of a move other than its pegs.
struct Numbers {
    step: Option<usize>,
    /// A disk that a word names.
    named: Option<usize>,
    /// Failing that, a number that may be the disk.
    guessed: Option<usize>,
    /// The move's last slot, its pegs included.
    last: usize,
}

fn ends_sentence(kind: Kind) -> bool {
    matches!(kind, Kind::Stop | Kind::Semicolon)
}

fn ends_clause(kind: Kind) -> bool {
    ends_sentence(kind) || matches!(kind, Kind::Colon | Kind::Comma | Kind::Bar)
}

/// Drops the `the peg` of `from the peg`.
fn trim_to_marker(words: &[Token]) -> &[Token] {
    let is_padding = |word: &&Token| word.is(Class::Filler) || word.is(Class::Peg);
    &words[..words.len() - words.iter().rev().take_while(is_padding).count()]
}

impl Line<'_> {
    /// The move with these pegs, and the first slot after it.
    pub(super) fn assemble(&self, pegs: &Pegs, is_later: bool) -> (Find, usize) {
        let sentence = self.stretch_start(self.slots[pegs.first()].token, ends_sentence);
        let numbers = self.numbers(pegs, sentence, is_later);
        let first =
            numbers.named.or(numbers.guessed).map_or(pegs.first(), |disk| disk.min(pegs.first()));
        let clause = self.stretch_start(self.slots[first].token, ends_clause);
        let mut look = self.look_of(pegs, sentence, self.slots[first].token);
        look.is_mention |= self.is_spoken_of(clause, self.slots[numbers.last].token);
        let span = self.span(clause, self.slots[numbers.last].token);
        let is_stack = match numbers.named {
            Some(disk) => self.names_several_disks(pegs, disk),
            None => self.counts_disks(pegs, sentence, clause) || self.moves_tower(pegs, clause),
        };
        let find = if is_stack {
            Find::sign(Sign::StackMove(look), span)
        } else {
            self.single_move(pegs, &numbers, span, look)
        };
        (find, numbers.last + 1)
    }

    fn numbers(&self, pegs: &Pegs, sentence: usize, is_later: bool) -> Numbers {
        // The stop of `3.` ends no sentence.
        let is_in_sentence = |slot: &Slot| {
            slot.token >= sentence
                || slot.token + 2 == sentence && (slot.role == Role::Step || is_later)
        };
        let own = (self.floor.max(pegs.first().saturating_sub(REACH))..pegs.last()).filter(|&at| {
            Some(at) != pegs.from && at != pegs.to && is_in_sentence(&self.slots[at])
        });
        let with_role = |role| own.clone().filter(move |&at| self.slots[at].role == role);
        let named = with_role(Role::Disk)
            .rfind(|&at| at < pegs.first())
            .or_else(|| with_role(Role::Disk).next());
        let trailing = self.trailing_disk(pegs.last()).filter(|_| named.is_none());
        let named = named.or(trailing.filter(|&at| self.slots[at].role == Role::Disk));
        let is_between_arrows = |at: usize| at > pegs.first() && self.slots[at].role == Role::To;
        let is_loose = |at: usize| self.slots[at].is_loose_number() && !self.ranks_size(at);
        let loose = own.clone().filter(|&at| is_loose(at) || is_between_arrows(at));
        let mut loose = loose.chain(trailing.filter(|_| named.is_none()));
        let guessed = if named.is_none() { loose.next_back() } else { None };
        let step = with_role(Role::Step).next().or_else(|| loose.next());
        Numbers { step, named, guessed, last: trailing.unwrap_or(pegs.last()) }
    }

    fn single_move(&self, pegs: &Pegs, numbers: &Numbers, span: Range<usize>, look: Look) -> Find {
        let (disk, target) = (numbers.named.or(numbers.guessed), &self.slots[pegs.to]);
        let kind = target.label.kind();
        let parts = [numbers.step, disk, pegs.from, Some(pegs.to)]
            .map(|slot| placed(&self.tokens[self.slots[slot?].token]));
        let mut find = match (pegs.from, disk) {
            (Some(from), _) if self.slots[from].label.kind() == kind => {
                Find::of_move(Family::Marked(kind), parts, span, look)
            }
            (None, Some(_)) if kind == LabelKind::Number && !target.is_peg => {
                let [step, disk, _, to] = parts;
                Find::of_row(Frame::DiskArrow, step, &[disk, to], span, look)
            }
            (None, Some(_)) => Find::of_move(Family::Aimed(kind), parts, span, look),
            _ => Find::sign(Sign::Fragment(look), span),
        };
        if let What::Move(draft) = &mut find.what {
            draft.shape.is_disk_guessed = numbers.guessed.is_some() && pegs.from.is_some();
            if disk.is_none() {
                draft.labels[DISK] = self.size_in(&find.span, pegs).unwrap_or(Label::MISSING);
            }
        }
        find
    }

    /// The number of `the 2nd largest disk`.
    fn ranks_size(&self, slot: usize) -> bool {
        matches!(&self.tokens[self.slots[slot].token + 1..], [ordinal, size, ..]
            if ordinal.is(Class::Ordinal) && matches!(size.hint(), Some(Hint::Size(_))))
    }

    /// The size in `the large disk from A`. In `the second largest disk` it is not the disk's own.
    fn size_in(&self, span: &Range<usize>, pegs: &Pegs) -> Option<Label> {
        let before = &self.tokens[..self.slots[pegs.first()].token];
        let words = &before[before.partition_point(|token| token.span().start < span.start)..];
        let [qualifiers @ .., size, noun, _marker] = trim_to_marker(words) else { return None };
        let is_plain = qualifiers.last().is_none_or(|word| {
            (word.is(Class::Filler) || word.is(Class::Move)) && !word.hints(Hint::Next)
        });
        match size.hint()? {
            Hint::Size(size) if is_plain && noun.is(Class::Disk) => Some(size),
            _ => None,
        }
    }

    /// The token that starts the stretch before `end` in which none `is_break`.
    fn stretch_start(&self, end: usize, is_break: impl Fn(Kind) -> bool) -> usize {
        let floor = self.floor.checked_sub(1).map_or(0, |last| self.slots[last].token + 1).min(end);
        let is_abbreviation = |at: usize| {
            at > 0
                && self.tokens[at].kind == Kind::Stop
                && (self.tokens[at - 1].is(Class::Filler) || at == 1)
        };
        (floor..end)
            .rev()
            .find(|&at| is_break(self.tokens[at].kind) && !is_abbreviation(at))
            .map_or(floor, |at| at + 1)
    }

    /// The disk of `A → C (disk 1)`, or the number that ends `A → C : 1`.
    fn trailing_disk(&self, last: usize) -> Option<usize> {
        let (at, slot) = (last + 1, self.slots.get(last + 1)?);
        let is_link = |token: &Token| match token.kind {
            Kind::Semicolon | Kind::Stop | Kind::Close(b'{') => false,
            Kind::Word(class) => {
                !token.is_prose()
                    && !matches!(class, Class::To | Class::ThenTo | Class::Of | Class::And)
            }
            _ => true,
        };
        let between = self.between(last, at);
        let is_last =
            at + 1 == self.slots.len() && !self.tokens[slot.token..].iter().any(Token::is_word);
        let is_disk =
            slot.role == Role::Disk && !between.iter().any(|token| token.is(Class::Disks));
        (between.iter().all(is_link)
            && (is_disk || slot.is_loose_number() && is_last && self.floor == 0))
            .then_some(at)
    }

    /// From the clause's first word to the last word or bracket that belongs to the move.
    fn span(&self, clause: usize, last: usize) -> Range<usize> {
        let is_content = |token: &Token| {
            token.is_word() || token.label().is_some() || token.kind == Kind::Open(b'{')
        };
        let first = (clause.max(last.saturating_sub(24))..last)
            .find(|&at| is_content(&self.tokens[at]))
            .unwrap_or(last);
        let is_tail = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Close(b'{') | Kind::Word(Class::ToAfter | Class::FromAfter | Class::Ordinal)
            )
        };
        let tail = self.tokens[last + 1..].iter().take(2).take_while(is_tail).count();
        span_of(&self.tokens[first..=last + tail])
    }

    /// `We cannot move ...`, `... is the key`. A reason that follows the move says nothing of it.
    fn is_spoken_of(&self, clause: usize, last: usize) -> bool {
        let goes_on = |token: &&Token| {
            token.is_word() && !token.is(Class::And) && !token.hints(Hint::Purpose)
        };
        let after = self.tokens[last + 1..].iter().take(5).take_while(goes_on);
        self.tokens[clause.min(last)..last].iter().chain(after).any(|word| word.hints(Hint::Remark))
    }

    fn look_of(&self, pegs: &Pegs, sentence: usize, first: usize) -> Look {
        let start = self.stretch_start(first, |kind| {
            matches!(kind, Kind::Stop | Kind::Semicolon | Kind::Colon)
        });
        let words = &self.tokens[start..self.slots[pegs.last()].token];
        let prose = |tokens: &[Token]| tokens.iter().filter(|token| token.is_prose()).count();
        let is_captioned = self.floor == 0 && prose(&self.tokens[sentence.min(start)..start]) > 0;
        Look {
            lead: words.iter().find(|token| token.is_word()).map_or(0, |token| token.spelling),
            has_arrow: self.slots[pegs.last()].arrow.is_some(),
            is_captioned,
            is_mention: self.look.is_mention || prose(words) > MOST_PROSE_WORDS,
            ..self.look
        }
    }
}
