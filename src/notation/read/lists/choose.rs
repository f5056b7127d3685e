//! Which list is the answer: the last, unless that only repeats, abridges or illustrates.

use super::{List, extent};
use crate::notation::read::prose::{Caption, Prose};
use crate::notation::read::sheet::{DISK, Family, Frame, Sheet};
use crate::notation::read::words::Cue;

/// For how many bytes a final answer stands against later lists, which bounds the rereading.
const LABEL_REACH: usize = 16 << 10;

/// The answer, and how many other lists of some length there are.
pub(in crate::notation::read) fn choose(
    lists: Vec<List>,
    sheet: &Sheet,
    prose: &Prose,
) -> Option<(List, usize)> {
    let lists: Vec<List> = lists.into_iter().filter(is_list).collect();
    let places: Vec<_> =
        lists.iter().filter(|list| list.length > 1 && !is_boards(list)).map(List::items).collect();
    let answer = lists
        .into_iter()
        .reduce(|best, later| if replaces(&later, &best, sheet, prose) { later } else { best })?;
    let own = answer.items();
    let others =
        places.iter().filter(|other| other.end <= own.start || own.end <= other.start).count();
    Some((answer, others))
}

/// A move or two in prose, or in program text, are no answer.
fn is_list(list: &List) -> bool {
    !list.shape.is_prose() || list.is_solution() || list.length >= 3
}

fn is_boards(list: &List) -> bool {
    list.shape.family == Family::Boards
}

/// Whether nothing but their order says that its labels are moves.
fn is_faint(list: &List) -> bool {
    list.shape.is_prose()
        || matches!(list.shape.family, Family::Row(Frame::Plain | Frame::Glued, _))
}

/// Of two lists that run side by side, the weightier is the answer and the other its commentary.
fn weight(list: &List) -> usize {
    let each = match list.shape.family {
        Family::Boards => 3,
        _ if is_faint(list) && list.trial.faults * 2 > list.length => 1,
        _ if list.shape.is_prose() => 4,
        Family::Aimed(_) | Family::Row(Frame::DiskArrow, _) => 6,
        Family::Row(Frame::Brackets, _) if list.trial.faults * 2 <= list.length => 11,
        Family::Row(..) => 7,
        Family::Marked(_) => 10,
    };
    each * list.length
}

fn replaces(later: &List, best: &List, sheet: &Sheet, prose: &Prose) -> bool {
    let is_same_family = later.shape.family == best.shape.family;
    if later.items().start < best.items().end {
        return weight(later) > weight(best);
    }
    if is_boards(later) != is_boards(best) {
        return weight(later) > weight(best) || !is_boards(later) && later.length >= 3;
    }
    if abridges(later, best, sheet, prose) {
        return false;
    }
    if let Some(is_meant) = is_said_to_replace(later, best, sheet, prose) {
        return is_meant;
    }
    if later.is_solution() {
        return true;
    }
    let is_stray = is_faint(later) && !is_same_family && !later.trial.opens
        || later.shape.is_prose() && !best.shape.is_prose() && later.cue != Cue::Answer;
    if later.length >= best.length {
        return !is_stray || best.length == 1 || !best.trial.opens && later.length > best.length;
    }
    let is_alike = is_same_family && later.shape.look.is_set_like(&best.shape.look);
    let is_slight = later.length * 2 <= best.length;
    match later.cue {
        _ if is_stray || later.length == 1 => false,
        Cue::Aside => false,
        Cue::Answer if later.trial.opens && (is_alike || later.length >= 3) || !is_slight => true,
        _ if is_slight && (!later.trial.opens || later.length == 2 && !is_alike) => false,
        _ => is_alike || !is_drawn_from(later, best, sheet),
    }
}

/// Whether `later` leaves out moves that `best` gives.
fn abridges(later: &List, best: &List, sheet: &Sheet, prose: &Prose) -> bool {
    let is_abridged = || {
        later.ellipsis.is_some()
            || !later.trial.reaches_goal && prose.trails_off(extent(sheet, &later.blocks).end)
    };
    best.ellipsis.is_none() && (best.length > later.length || best.is_solution()) && is_abridged()
}

/// What the lists' captions decide, if anything. An answer that is called one may be of any length.
fn is_said_to_replace(later: &List, best: &List, sheet: &Sheet, prose: &Prose) -> Option<bool> {
    // `A -> C` alone may be the task, and two bare numbers anything.
    let is_plain = |list: &List| {
        let is_bracketed = matches!(list.shape.family, Family::Row(Frame::Brackets, _));
        let is_explicit = is_bracketed || list.shape.has_disk;
        !is_faint(list) && (list.length > 1 || is_explicit && list.trial.opens)
    };
    let starts_alike =
        later.shape.family == best.shape.family && later.trial.opens && !later.shape.is_prose();
    match prose.caption(later.gap_before(sheet)) {
        Caption::Answer | Caption::FinalAnswer => is_plain(later).then_some(true),
        Caption::Restart => (starts_alike || is_plain(later) && later.trial.opens).then_some(true),
        Caption::Other => {
            let between = extent(sheet, &best.blocks).end..later.gap_before(sheet).end;
            let stands = between.len() <= LABEL_REACH
                && is_plain(best)
                && best.ellipsis.is_none()
                && prose.caption(best.gap_before(sheet)) == Caption::FinalAnswer
                && !prose.takes_back(between);
            stands.then_some(false)
        }
    }
}

/// Whether the moves of `part` come in `whole`, in order and near its start.
fn is_drawn_from(part: &List, whole: &List, sheet: &Sheet) -> bool {
    let mut moves = whole.moves(sheet).take(part.length * 64);
    let is_comparable = part.shape.family == whole.shape.family;
    let is_found =
        part.moves(sheet).all(|wanted| moves.any(|made| made[DISK + 1..] == wanted[DISK + 1..]));
    is_found || !is_comparable && part.trial.faults == 0 && whole.is_solution()
}
