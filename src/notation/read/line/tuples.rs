//! Brackets that hold only labels: `[1, 0, 2]`, `(A, C)`.

use super::find::{Find, Placed, placed, span_of};
use crate::notation::read::sheet::{Frame, Look, Sign};
use crate::notation::read::words::{Class, Kind, Token};

/// A bracket is a mention when its line has more words of prose than this.
const MOST_PROSE_WORDS: usize = 4;

/// Finds the brackets that hold only labels. Returns whether there is anything else of interest.
pub(super) fn find_tuples(tokens: &[Token], look: Look, finds: &mut Vec<Find>) -> bool {
    let first = finds.len();
    let prose = tokens.iter().filter(|token| token.is_prose()).count();
    let is_in_prose = prose > MOST_PROSE_WORDS && prose * 4 > tokens.len();
    let look = Look { is_mention: look.is_mention || is_in_prose, ..look };
    let (mut open, mut closed, mut has_markers) = (None, 0, false);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open(_) => {
                let unclosed = open.replace(index).map(|open| &tokens[open..index]);
                finds.extend(unclosed.and_then(|group| half_tuple(group, look)));
            }
            Kind::Close(_) => {
                let since = std::mem::replace(&mut closed, index + 1);
                let Some(open) = open.take() else {
                    finds.extend(
                        half_tuple(&tokens[since..=index], look).filter(|_| finds.len() > first),
                    );
                    continue;
                };
                let step = step_before(tokens, open).filter(|_| finds.len() == first);
                let is_in_array = || {
                    open > 0 && matches!(tokens[open - 1].kind, Kind::Comma | Kind::Open(b'['))
                        || open == 0 && tokens.len() <= index + 2
                };
                let group = &tokens[open..=index];
                let is_argument = open > 0
                    && tokens[open - 1].is_word()
                    && tokens[open - 1].end == tokens[open].start
                    && group[0].kind == Kind::Open(b'(');
                let look = Look { is_mention: look.is_mention || is_argument, ..look };
                finds.extend(
                    tuple(group, step, look)
                        .or_else(|| broken_tuple(group, look).filter(|_| is_in_array())),
                );
            }
            Kind::Arrow | Kind::BackArrow | Kind::Word(_) => has_markers = true,
            _ => {}
        }
    }
    let is_unclosed = |open: &usize| {
        tokens[open + 1..].iter().all(|token| token.label().is_some() || token.kind == Kind::Comma)
    };
    if let Some(open) =
        open.filter(is_unclosed).filter(|open| open + 1 < tokens.len() || finds.len() > first)
    {
        finds.push(Find::sign(Sign::Unclosed, span_of(&tokens[open..])));
    }
    has_markers
}

/// The number of `3. [1, 3]` or `Step 3: (1, 3)`.
fn step_before(tokens: &[Token], open: usize) -> Placed {
    match tokens[..open] {
        [.., number, Token { kind: Kind::Stop | Kind::Colon | Kind::Close(_), .. }]
            if number.number().is_some() =>
        {
            placed(&number)
        }
        _ => None,
    }
}

fn tuple(group: &[Token], step: Placed, look: Look) -> Option<Find> {
    let (mut row, mut length) = ([None, None, None, None], 0);
    for token in &group[1..group.len() - 1] {
        match token.kind {
            Kind::Comma | Kind::Semicolon | Kind::Stop => {}
            Kind::Word(Class::Peg | Class::Disk | Class::Move) => {}
            _ => {
                *row.get_mut(length)? = Some(placed(token)?);
                length += 1;
            }
        }
    }
    let names_one_disk = group.iter().filter(|token| token.is(Class::Disk)).count() <= 1;
    (length >= 2 && names_one_disk)
        .then(|| Find::of_row(Frame::Brackets, step, &row[..length], span_of(group), look))
}

/// Labels that lack one of their brackets.
fn half_tuple(group: &[Token], look: Look) -> Option<Find> {
    let is_bare = group.iter().all(|token| {
        matches!(token.kind, Kind::Label(_) | Kind::Comma | Kind::Open(_) | Kind::Close(_))
    });
    let has_label = || group.iter().any(|token| token.label().is_some());
    (is_bare && has_label()).then(|| Find::sign(Sign::Fragment(look), span_of(group)))
}

fn broken_tuple(group: &[Token], look: Look) -> Option<Find> {
    let is_marker = |token: &Token| {
        matches!(
            token.kind,
            Kind::Arrow | Kind::Dash | Kind::Colon | Kind::Word(Class::To | Class::ToAfter)
        )
    };
    let has_label = group.iter().any(|token| matches!(token.kind, Kind::Label(_)));
    let is_broken =
        group.len() <= 12 && (has_label || group.len() == 2) && !group.iter().any(is_marker);
    is_broken.then(|| Find::sign(Sign::Fragment(look), span_of(group)))
}
