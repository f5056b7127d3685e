//! Which entries of a sheet form lists, and which list is the answer.

mod choose;
mod flaws;
mod gather;
mod steps;

use std::collections::HashMap;
use std::ops::Range;

pub(super) use choose::choose;
pub(super) use flaws::{Flaws, Intrusion, intrusion};

use super::ReadOptions;
use super::label::LabelKind;
use super::prose::Prose;
use super::roles::{Columns, Legend, Parts, SAMPLE_MOVES, Scheme, Trial};
use super::sheet::{Block, FROM, Family, Item, Shape, Sheet, TO};
use super::words::Cue;

/// Only the largest families are looked into, which keeps the time linear.
const MOST_FAMILIES: usize = 12;

pub(super) struct List {
    /// Indexes of its blocks among the sheet's items.
    pub blocks: Vec<usize>,
    /// The item that is most typical of it, and that item's shape.
    pub model: usize,
    pub shape: Shape,
    pub columns: Columns,
    pub length: usize,
    /// How it fares from the start.
    pub trial: Trial,
    /// What the prose before it says.
    pub cue: Cue,
    /// The ellipsis that it is judged up to.
    pub ellipsis: Option<Range<usize>>,
    /// How many groups, with prose between them, it is made of.
    pub groups: u64,
    /// Whether the other moves of its family count pegs from 0.
    pub leans_to_zero: bool,
}

impl List {
    pub fn is_solution(&self) -> bool {
        self.trial.faults == 0 && self.trial.reaches_goal
    }

    pub fn items(&self) -> Range<usize> {
        self.blocks.first().copied().unwrap_or(0)..self.blocks.last().map_or(0, |last| last + 1)
    }

    /// Indexes of the sheet's entries from its first to its last.
    pub fn entries(&self, sheet: &Sheet) -> Range<usize> {
        entries_of(sheet, &self.blocks)
    }

    /// The text between its first move and the entry before that.
    pub fn gap_before(&self, sheet: &Sheet) -> Range<usize> {
        sheet.gap_before(self.entries(sheet).start)
    }

    pub fn moves<'a>(&'a self, sheet: &'a Sheet) -> impl Iterator<Item = Parts> + Clone + 'a {
        moves_of(sheet, &self.blocks, self.columns)
    }
}

pub(super) fn blocks_of<'a>(
    sheet: &'a Sheet,
    items: &'a [usize],
) -> impl Iterator<Item = &'a Block> + Clone {
    items.iter().filter_map(|&index| sheet.items[index].block())
}

fn moves_of<'a>(
    sheet: &'a Sheet,
    items: &'a [usize],
    columns: Columns,
) -> impl Iterator<Item = Parts> + Clone + 'a {
    blocks_of(sheet, items).flat_map(move |block| {
        sheet.entries[block.entries.clone()]
            .iter()
            .map(move |entry| columns.parts(&block.shape, entry))
    })
}

fn entries_of(sheet: &Sheet, items: &[usize]) -> Range<usize> {
    let entries = |item: Option<&usize>| Some(&sheet.items[*item?].block()?.entries);
    let ends = entries(items.first()).zip(entries(items.last()));
    ends.map_or(0..0, |(first, last)| first.start..last.end)
}

/// The text from the first entry of some blocks to the last.
fn extent(sheet: &Sheet, items: &[usize]) -> Range<usize> {
    let entries = &sheet.entries[entries_of(sheet, items)];
    let ends = entries.first().zip(entries.last());
    ends.map_or(0..0, |(first, last)| first.span().start..last.span().end)
}

/// What a legend before the last or the first block of some rows says that their columns hold.
fn stated_columns(
    family: Family,
    items: &[usize],
    sheet: &Sheet,
    prose: &Prose,
) -> Option<Vec<usize>> {
    let Family::Row(_, kinds) = family else { return None };
    let width = kinds.iter().filter(|&&kind| kind != LabelKind::Missing).count();
    let ends = items.last().into_iter().chain(items.first()).take(items.len());
    ends.filter_map(|&item| prose.legend_before(sheet.span_of(&sheet.items[item]).start))
        .find(|parts| parts.len() == width)
}

/// Whether the pegs are numbers, and none is 0 or the last peg's.
fn fits_either_count(moves: impl Iterator<Item = Parts>, pegs: usize) -> bool {
    let mut labels =
        moves.flat_map(|parts| [parts[FROM], parts[TO]]).filter(|peg| peg.is_present());
    labels.all(|peg| peg.number().is_some_and(|number| (1..pegs).contains(&number)))
}

/// Every list of the sheet, in the order of their ends.
pub(super) fn find_lists(sheet: &Sheet, prose: &Prose, options: &ReadOptions) -> Vec<List> {
    let mut families: HashMap<Family, (usize, Vec<usize>)> = HashMap::new();
    for (index, item) in sheet.items.iter().enumerate() {
        if let Item::Block(block) = item {
            let (size, items) = families.entry(block.shape.family).or_default();
            *size += block.entries.len();
            items.push(index);
        }
    }
    let mut families: Vec<_> = families.into_iter().collect();
    families.sort_by_key(|(_, (size, items))| std::cmp::Reverse((*size, items.last().copied())));
    let with_columns = families.into_iter().filter_map(|(family, (_, items))| {
        let open = blocks_of(sheet, &items)
            .filter(|block| block.shape.is_disk_guessed || matches!(family, Family::Row(..)));
        let entries = open.flat_map(|block| &sheet.entries[block.entries.clone()]);
        let sample: Vec<Parts> = entries.map(|entry| entry.labels).take(SAMPLE_MOVES).collect();
        let stated = stated_columns(family, &items, sheet, prose);
        Some((Columns::of(family, &sample, stated.as_deref(), options)?, items))
    });
    let mut lists = Vec::new();
    for (columns, items) in with_columns.take(MOST_FAMILIES) {
        let sample = moves_of(sheet, &items, columns).take(SAMPLE_MOVES * 8);
        let is_said_from_zero = sheet.mentions_peg_zero
            || fits_either_count(sample.clone(), options.puzzle.pegs())
                && prose.counts_pegs_from_zero(extent(sheet, &items));
        let legend = Legend::of(sample, options, is_said_from_zero);
        let leans_to_zero = legend.pegs.scheme == Scheme::FromZero;
        let family = gather::Gatherer {
            sheet,
            puzzle: options.puzzle,
            items: &items,
            columns,
            legend,
            leans_to_zero,
        };
        lists.extend(family.lists());
    }
    lists.sort_by_key(|list| list.items().end);
    lists
}
