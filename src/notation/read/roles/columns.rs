//! The roles of labels that no word explains, from what their columns hold: a step counts up, and a
//! disk leaves the peg that it last landed on.

use std::collections::HashMap;

use super::Parts;
use crate::hanoi::Puzzle;
use crate::notation::read::ReadOptions;
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{DISK, Entry, FROM, Family, Frame, STEP, Shape, TO};
use crate::notation::read::words::QuickHash;

/// For each part of a move, the place among an entry's labels that holds it.
type Order = [Option<usize>; 4];

const USUAL: Order = [Some(STEP), Some(DISK), Some(FROM), Some(TO)];
const DISK_LAST: Order = [Some(0), Some(3), Some(1), Some(2)];
const DISK_BETWEEN: Order = [Some(0), Some(2), Some(1), Some(3)];
const STEP_FOR_DISK: Order = [Some(1), None, Some(2), Some(3)];
const NO_DISK: Order = [Some(0), None, Some(2), Some(3)];
const DISK_AND_TARGET: Order = [Some(0), Some(2), None, Some(3)];
const STEP_DISK_AND_TARGET: Order = [Some(1), Some(2), None, Some(3)];

/// How much better than the usual order another has to fit.
const CLEAR_LEAD: f64 = 0.25;

#[derive(Clone, Copy)]
pub(in crate::notation::read) struct Columns {
    /// For rows, and for entries whose disk is guessed.
    order: Order,
    is_row: bool,
}

/// What is worth telling the user about an order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::notation::read) enum Guess {
    Unusual,
    NumberIgnored,
}

impl Columns {
    /// `sample` has a family's first entries whose roles are open. `None` if they are no moves.
    /// `stated` has the part that each column of a row holds, where the text gives a legend.
    pub fn of(
        family: Family,
        sample: &[Parts],
        stated: Option<&[usize]>,
        options: &ReadOptions,
    ) -> Option<Columns> {
        let named = options.names.all().iter().filter_map(|name| Label::of_name(name)?.number());
        let highest_peg = named.fold(options.puzzle.pegs(), usize::max);
        let sample = Sample { rows: sample, puzzle: options.puzzle, highest_peg };
        let Family::Row(frame, kinds) = family else {
            return Some(Columns { order: sample.order_of_marked(), is_row: false });
        };
        let can_hold = |order: &Order| {
            let kind = |part: usize| order[part].map(|place| kinds[place]);
            kind(FROM) == kind(TO)
                && sample.share(|row| sample.has_pegs(arranged(*order, row))) > 0.9
        };
        let stated = stated.map(stated_order).filter(can_hold);
        let order = stated.or_else(|| sample.order_of_row(frame, kinds))?;
        let (least, needed) =
            if matches!(frame, Frame::Words(_) | Frame::Glued) { (3, 0.7) } else { (1, 0.5) };
        let fits =
            |parts: Parts| sample.has_pegs(parts) && (least == 1 || parts[FROM] != parts[TO]);
        let is_plausible =
            sample.rows.len() >= least && sample.share(|row| fits(arranged(order, row))) >= needed;
        is_plausible.then_some(Columns { order, is_row: true })
    }

    fn order_for(&self, shape: &Shape) -> Order {
        if self.is_row || shape.is_disk_guessed { self.order } else { USUAL }
    }

    pub fn parts(&self, shape: &Shape, entry: &Entry) -> Parts {
        match self.order_for(shape) {
            USUAL => entry.labels,
            order => arranged(order, entry.labels),
        }
    }

    /// The part of a move that each of an entry's labels is.
    pub fn roles(&self, shape: &Shape) -> [Option<usize>; 4] {
        let order = self.order_for(shape);
        std::array::from_fn(|place| order.iter().position(|&held| held == Some(place)))
    }

    pub fn guess(&self, shape: &Shape) -> Option<Guess> {
        match self.order_for(shape) {
            NO_DISK => Some(Guess::NumberIgnored),
            USUAL | DISK_AND_TARGET | STEP_DISK_AND_TARGET => None,
            _ => self.is_row.then_some(Guess::Unusual),
        }
    }
}

/// A row's labels fill the last places, and the places before them keep their usual parts.
fn stated_order(parts: &[usize]) -> Order {
    let first = USUAL.len() - parts.len();
    std::array::from_fn(|part| {
        let column = parts.iter().position(|&held| held == part);
        column.map(|column| first + column).or((part < first).then_some(part))
    })
}

fn arranged(order: Order, labels: Parts) -> Parts {
    order.map(|place| place.map_or(Label::MISSING, |place| labels[place]))
}

struct Sample<'a> {
    rows: &'a [Parts],
    puzzle: &'a Puzzle,
    highest_peg: usize,
}

impl Sample<'_> {
    fn share(&self, mut holds: impl FnMut(Parts) -> bool) -> f64 {
        self.rows.iter().filter(|&&row| holds(row)).count() as f64 / self.rows.len().max(1) as f64
    }

    fn share_of_neighbours(&self, place: usize, holds: impl Fn(Label, Label) -> bool) -> f64 {
        let pairs = self.rows.windows(2);
        pairs.clone().filter(|pair| holds(pair[0][place], pair[1][place])).count() as f64
            / pairs.len().max(1) as f64
    }

    fn counts_up(&self, place: usize) -> bool {
        self.rows.len() >= 3
            && self.share_of_neighbours(place, |earlier, later| later.follows(earlier)) >= 0.7
    }

    /// How nearly one label takes every other row, as the smallest disk does.
    fn alternation(&self, place: usize) -> f64 {
        let share = |row: &Parts| {
            self.share_of_neighbours(place, |earlier, later| {
                (earlier == row[place]) != (later == row[place])
            })
        };
        self.rows.iter().take(2).map(share).fold(0.0, f64::max)
    }

    fn has_pegs(&self, parts: Parts) -> bool {
        let is_peg = |label: Label| label.number().is_none_or(|number| number <= self.highest_peg);
        is_peg(parts[FROM]) && is_peg(parts[TO])
    }

    /// The share of rows that are sound moves in which a disk leaves the peg it last landed on.
    fn continuity(&self, order: Order) -> f64 {
        let mut places = HashMap::<Label, Label, QuickHash>::default();
        let is_tower = self.puzzle.start().tower_peg().is_some();
        let start = self.rows.first().map(|&row| arranged(order, row)[FROM]).filter(|_| is_tower);
        self.share(|row| {
            let parts = arranged(order, row);
            let last = places.insert(parts[DISK], parts[TO]).or(start);
            let is_disk = parts[DISK].rank().is_some_and(|disk| disk <= self.puzzle.disks());
            is_disk
                && self.has_pegs(parts)
                && parts[FROM] != parts[TO]
                && last.is_none_or(|last| last == parts[FROM])
        })
    }

    fn is_disk(&self, order: Order) -> bool {
        order[DISK].is_some_and(|place| self.alternation(place) >= 0.7)
            || self.continuity(order) >= 0.6
    }

    /// For `1: A -> C`, where the number is a disk, a step or neither.
    fn order_of_marked(&self) -> Order {
        let is_constant =
            self.rows.len() > 1 && self.rows.iter().all(|row| row[DISK] == self.rows[0][DISK]);
        match () {
            () if self.counts_up(DISK) => STEP_FOR_DISK,
            () if self.is_disk(USUAL) && (!is_constant || self.puzzle.disks() == 1) => USUAL,
            () => NO_DISK,
        }
    }

    fn order_of_row(&self, frame: Frame, [first, kinds @ ..]: [LabelKind; 4]) -> Option<Order> {
        use LabelKind::{Missing, Number};
        let is_label = |kind| kind == Number || kind == LabelKind::Letter;
        if first != Missing && !self.is_step_first() {
            return None;
        }
        match kinds {
            [Missing, Number, Number] if frame == Frame::DiskArrow => {
                let unsound = self.share(|row| row[FROM] == row[TO] || !self.has_pegs(row));
                Some(if self.rows.len() > 2 && self.alternation(FROM) >= 0.8 || unsound > 0.15 {
                    DISK_AND_TARGET
                } else {
                    USUAL
                })
            }
            [Missing, from, to] if from == to => Some(USUAL),
            [Missing, Number, _] => {
                (self.rows.len() >= 3 && self.alternation(FROM) >= 0.5).then_some(DISK_AND_TARGET)
            }
            [Number, Number, Number] => Some(self.order_of_numbers(frame)),
            [Number, Number, _] => self.counts_up(DISK).then_some(STEP_DISK_AND_TARGET),
            [Number, from, to] if from == to => {
                Some(if self.counts_up(DISK) { STEP_FOR_DISK } else { USUAL })
            }
            [disk, from, to] if from == to && disk != from && is_label(disk) => Some(USUAL),
            [from, Number, to] if from == to => Some(DISK_BETWEEN),
            [from, to, Number] if from == to => Some(DISK_LAST),
            _ => None,
        }
    }

    /// Whether the first of four columns counts the steps, perhaps of several lists.
    fn is_step_first(&self) -> bool {
        let is_first = |label: Label| label.number().is_some_and(|step| step <= 1);
        let is_next =
            |earlier, later: Label| later.follows(earlier) || is_first(later) && earlier != later;
        match self.rows {
            [only] => is_first(only[STEP]),
            _ => self.share_of_neighbours(STEP, is_next) >= 0.7,
        }
    }

    fn order_of_numbers(&self, frame: Frame) -> Order {
        let has_first_column = self.rows.iter().all(|row| row[STEP].is_present());
        // A few brackets that count up are as likely to move disks 1, 2 and 3.
        let is_long = self.rows.len() > self.puzzle.disks().max(3) || frame != Frame::Brackets;
        if is_long && !has_first_column && self.counts_up(DISK) {
            return STEP_FOR_DISK;
        }
        let fit = |order: Order| {
            self.continuity(order) + order[DISK].map_or(0.0, |place| self.alternation(place)) / 2.0
        };
        let usual = fit(USUAL);
        let others =
            [DISK_LAST, DISK_BETWEEN].into_iter().filter(|_| usual < 1.25 && self.rows.len() >= 3);
        let best = others.map(|order| (order, fit(order))).max_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|&(_, fit)| fit >= 1.0 && fit >= usual + CLEAR_LEAD)
            .map_or(USUAL, |(order, _)| order)
    }
}
