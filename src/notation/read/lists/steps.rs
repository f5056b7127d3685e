//! What step numbers show to be amiss at the edges of a list.

use std::ops::Range;

use super::List;
use crate::notation::read::label::LabelKind;
use crate::notation::read::prose::{Caption, Prose};
use crate::notation::read::sheet::{DISK, Entry, STEP, Sheet, TO};
use crate::notation::read::words::{Class, Cue, Hint, Kind, Token};

/// How many moves may stand side by side.
const MOST_COLUMNS: usize = 8;

/// The second step of a line such as `1. A→C  5. B→A`, where the next line has step 2.
pub(super) fn second_column(list: &List, sheet: &Sheet, text: &str) -> Option<Range<usize>> {
    let start = list.entries(sheet).start;
    let starts_line = |&entry: &usize| text[sheet.gap_before(entry)].contains(['\n', '\r']);
    let near = start.saturating_sub(MOST_COLUMNS)..sheet.entries.len().min(start + MOST_COLUMNS);
    near.clone().find_map(|first| {
        let below = (first + 1..near.end).find(starts_line).filter(|&below| below > first + 1)?;
        let [step, next] = [first, below].map(|entry| sheet.entries[entry].labels[STEP]);
        // A number in the middle of a line passes for a disk where no disk is named.
        let beside = &sheet.entries[first + 1];
        let [own, disk, ..] = beside.labels;
        let has_disk = sheet.entries[first].labels[DISK].is_present();
        let later = if own.is_present() || has_disk { own } else { disk };
        (next.follows(step) && later.number() > next.number()).then(|| beside.span())
    })
}

/// A step that is given anew after the list that it corrects: the list's first, or the one after it.
pub(super) fn redone_step(list: &List, sheet: &Sheet, prose: &Prose) -> Option<Range<usize>> {
    let goes_back = |entry: usize| {
        let step = |entry: &Entry| entry.labels[STEP].number();
        let (earlier, later) = (sheet.entries[..entry].last()?, sheet.entries.get(entry)?);
        (step(later) > Some(1) && step(later) <= step(earlier)).then(|| later.span())
    };
    let own = list.entries(sheet);
    let is_correction =
        |_: &Range<usize>| prose.caption(sheet.gap_before(own.end)) == Caption::Restart;
    (goes_back(own.start).filter(|_| !list.is_solution()))
        .or_else(|| goes_back(own.end).filter(is_correction))
}

/// The line at `at`, if it has the list's next number and a disk's move in other words.
pub(super) fn next_step(
    list: &List,
    sheet: &Sheet,
    prose: &Prose,
    at: usize,
) -> Option<Range<usize>> {
    let last = sheet.entries[list.entries(sheet)].last()?.labels;
    let line = prose.line_around(at);
    let number = line.iter().take(3).position(|token| token.number().is_some())?;
    let words = &line[number + 1..];
    let is_next = line[number].label()?.follows(last[STEP]);
    (is_next && moves_disk(words, last[TO].kind()))
        .then_some(line[number].span().start..words.last()?.span().end)
}

/// Whether some words send one disk to a peg of this kind: `Put it back on A`, `Return disk 1 to A`.
fn moves_disk(words: &[Token], pegs: LabelKind) -> bool {
    let has = |class| words.iter().any(|word| word.is(class));
    let is_order =
        words.iter().find(|word| word.is_word()).is_some_and(|verb| verb.is(Class::Move));
    let is_marker = |token: &Token| {
        token.kind == Kind::Arrow
            || token.is(Class::To)
            || token.is(Class::ThenTo) && has(Class::Move)
    };
    let is_peg = |token: &Token| token.label().is_some_and(|label| label.kind() == pegs);
    let is_remark = has(Class::Disks)
        || has(Class::Cue(Cue::Aside))
        || words.iter().any(|word| word.hints(Hint::Remark));
    (is_order || has(Class::Disk))
        && words.iter().skip_while(|token| !is_marker(token)).any(is_peg)
        && !is_remark
}
