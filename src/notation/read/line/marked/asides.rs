//! Moves that only explain the move of their line: `(so that disk 3 can go from A to C)`.

use crate::notation::read::line::find::{Find, What};
use crate::notation::read::sheet::{Family, Sign};
use crate::notation::read::words::{Class, Cue, Hint, Kind, Token};

/// Turns them into remarks, if the line has a move besides.
pub(super) fn demote(tokens: &[Token], finds: &mut [Find]) {
    if finds.len() < 2 {
        return;
    }
    let Some(main) = finds.iter().position(|find| is_full(find) && !is_in_aside(tokens, find))
    else {
        return;
    };
    let main_end = finds[main].span.end;
    let is_numbered = finds[main].draft().is_some_and(|draft| draft.shape.has_step);
    let is_only_other = finds.len() == 2;
    for (index, find) in finds.iter_mut().enumerate() {
        let is_reason = || {
            let is_before = |token: &&Token| token.span().end <= find.span.end;
            let since = tokens.iter().skip_while(|token| token.span().end <= main_end);
            find.draft().is_some_and(|draft| !draft.shape.has_step)
                && since.take_while(is_before).any(|token| token.hints(Hint::Purpose))
        };
        if index != main
            && is_full(find)
            && (is_in_aside(tokens, find) || is_numbered && is_only_other && is_reason())
        {
            find.what = What::Sign(Sign::Remark);
        }
    }
}

/// Whether it is a move with both its pegs.
pub(super) fn is_full(find: &Find) -> bool {
    find.draft().is_some_and(|draft| matches!(draft.shape.family, Family::Marked(_)))
}

/// Whether it ends inside parentheses that hold prose, and do not correct what came before.
fn is_in_aside(tokens: &[Token], find: &Find) -> bool {
    const LONGEST_ASIDE: usize = 32;
    let end = tokens.partition_point(|token| token.span().end <= find.span.end);
    let near = &tokens[end.saturating_sub(LONGEST_ASIDE)..end];
    let is_parenthesis = |token: &Token| matches!(token.kind, Kind::Open(b'(') | Kind::Close(b'('));
    near.iter().rposition(is_parenthesis).is_some_and(|at| {
        let inside = &near[at..];
        near[at].kind == Kind::Open(b'(')
            && inside.iter().any(Token::is_prose)
            && !inside.iter().any(|token| token.is(Class::Cue(Cue::Answer)))
    })
}
