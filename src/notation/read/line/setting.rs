//! What surrounds the moves of a line: its margin, comments, calls and ellipses.

use super::find::{Find, What, span_of};
use crate::notation::read::label::Label;
use crate::notation::read::sheet::{Look, Margin, Sign};
use crate::notation::read::words::{Class, Cue, Kind, Token};

pub(super) fn look_of(line: &str, tokens: &[Token]) -> Look {
    let line = line.trim_ascii();
    let numbering = match tokens {
        [number, Token { kind: Kind::Stop | Kind::Close(b'('), .. }, ..]
            if number.number().is_some() =>
        {
            Some(Margin::Numbered)
        }
        [word, number, ..] if word.is(Class::Step) && number.number().is_some() => {
            Some(Margin::Step)
        }
        _ => None,
    };
    let margin = match line.as_bytes() {
        [b'-' | b'*' | b'+', b' ', ..] | [0xE2, 0x80, 0xA2, ..] => Margin::Bullet,
        [b'#', b'#' | b' ', ..] | [b'/', b'/', ..] => Margin::Comment,
        [b'*', b'*', ..] if line.trim_end_matches([':', '.']).ends_with("**") => Margin::Bold,
        [b'|', b' ', ..] if line.ends_with('|') => Margin::Table,
        [b'(', ..] if tokens.get(1).is_some_and(Token::is_word) => Margin::Parenthesis,
        _ => numbering.unwrap_or(Margin::Bare),
    };
    let (mut cue, mut is_code) = (Cue::None, false);
    for token in tokens {
        match token.kind {
            Kind::Word(Class::Cue(said)) => cue = cue.max(said),
            Kind::Word(Class::Code) => is_code = true,
            _ => {}
        }
    }
    let is_heading =
        margin == Margin::Comment || line.trim_end_matches(['*', '_']).ends_with([':', '：']);
    Look { margin, is_heading, is_mention: is_code, cue, ..Look::default() }
}

/// Finds a caption such as `Final answer:` before the moves of a line.
pub(super) fn find_caption(tokens: &[Token], finds: &mut Vec<Find>) {
    let first =
        finds.iter().filter(|find| find.draft().is_some()).map(|find| find.span.start).min();
    let before = &tokens[..tokens.partition_point(|token| Some(token.span().end) <= first)];
    let cues = before.iter().filter_map(|token| match token.kind {
        Kind::Word(Class::Cue(cue)) => Some(cue),
        _ => None,
    });
    if let Some(cue) = cues.max().filter(|_| before.iter().any(|token| token.kind == Kind::Colon)) {
        finds.push(Find::sign(Sign::Prose(cue), span_of(&before[..1])));
    }
}

/// Drops `hanoi(3, A, B, C)`, whose pegs are no move. Returns whether there was one.
pub(super) fn drop_calls(tokens: &mut Vec<Token>) -> bool {
    let is_call = |pair: &[Token]| {
        pair[0].is(Class::Call) && pair[1].kind == Kind::Open(b'(') && pair[0].end == pair[1].start
    };
    let Some(start) = tokens.windows(2).position(is_call) else { return false };
    let mut kept = tokens[..start].to_vec();
    let mut in_call = false;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        in_call |= tokens.get(index..index + 2).is_some_and(is_call);
        if !in_call {
            kept.push(*token);
        } else if token.kind == Kind::Close(b'(') {
            kept.push(Token { kind: Kind::Semicolon, ..*token });
            in_call = false;
        }
    }
    *tokens = kept;
    true
}

/// Drops what is struck out, and the numbering that this leaves alone. Returns it as a remark.
pub(super) fn drop_struck(tokens: &mut Vec<Token>) -> Option<Find> {
    let span = tokens.iter().find(|token| token.kind == Kind::Struck)?.span();
    tokens.retain(|token| token.kind != Kind::Struck);
    let is_numbering = |token: &Token| !token.is_word() || token.is(Class::Step);
    let labels = tokens.iter().filter(|token| token.label().is_some()).count();
    if labels <= 1 && tokens.iter().all(is_numbering) {
        tokens.clear();
    }
    Some(Find::sign(Sign::Remark, span))
}

/// Turns what a template has matched in struck-out text into a remark.
pub(super) fn demote_struck(tokens: &[Token], finds: &mut [Find]) {
    for struck in tokens.iter().filter(|token| token.kind == Kind::Struck) {
        for find in finds.iter_mut().filter(|find| struck.span().contains(&find.span.start)) {
            find.what = What::Sign(Sign::Remark);
        }
    }
}

/// Drops a comment that follows a move.
pub(super) fn drop_comment(tokens: &mut Vec<Token>) {
    let Some(start) = tokens.iter().position(|token| token.kind == Kind::Comment) else { return };
    let is_after_move = tokens[..start].iter().filter(|token| token.label().is_some()).count() >= 2;
    if is_after_move && !tokens[start - 1].is(Class::Disk) && !tokens[start - 1].is(Class::Peg) {
        let ellipsis = tokens.get(start + 1).copied().filter(|next| next.kind == Kind::Ellipsis);
        tokens.truncate(start);
        tokens.extend(
            ellipsis.into_iter().flat_map(|dots| [Token { kind: Kind::Comma, ..dots }, dots]),
        );
    }
}

/// Finds the dots that stand for moves, unlike those of `Solving...` or `1..3`.
pub(super) fn find_ellipses(tokens: &[Token], finds: &mut Vec<Find>) {
    let mut is_first = true;
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == Kind::Ellipsis {
            let before = tokens[..index].last();
            let is_apart = before.is_some_and(|before| match before.kind {
                Kind::Comma | Kind::Semicolon | Kind::Close(_) | Kind::Stop => true,
                Kind::Label(_) | Kind::Weak(_) => {
                    before.end < token.start
                        && tokens.get(index + 1).is_none_or(|next| !next.is(Class::Unknown))
                }
                _ => false,
            });
            if is_first || is_apart {
                finds.push(Find::sign(Sign::Ellipsis, span_of(&tokens[index..=index])));
            }
        }
        is_first &= !token.is_word() && token.label().is_none();
    }
}

/// What a line without moves is, if it is anything.
pub(super) fn fragment_or_prose(tokens: &[Token], look: Look) -> Option<Find> {
    let sign = if is_fragment(tokens) {
        let sentence = tokens
            .iter()
            .take(4)
            .rposition(|token| token.kind == Kind::Colon)
            .map_or(0, |colon| colon + 1);
        let lead =
            tokens[sentence..].iter().find(|token| token.is_word()).map_or(0, |word| word.spelling);
        Sign::Fragment(Look {
            lead,
            has_arrow: tokens.iter().any(|token| token.kind == Kind::Arrow),
            ..look
        })
    } else if matches!(tokens, [number, word] if number.number().is_some() && word.is(Class::Unknown))
    {
        Sign::Number
    } else {
        tokens.iter().any(Token::is_word).then_some(Sign::Prose(look.cue))?
    };
    Some(Find::sign(sign, span_of(tokens)))
}

/// Whether a line seems to be part of a move: `C ->`, `Move disk 2 from A to`.
fn is_fragment(tokens: &[Token]) -> bool {
    let has = |wanted: &dyn Fn(Kind) -> bool| tokens.iter().any(|token| wanted(token.kind));
    let has_label = has(&|kind| matches!(kind, Kind::Label(_) | Kind::Weak(_)));
    let has_marker = has(&|kind| {
        matches!(
            kind,
            Kind::Arrow | Kind::Word(Class::From | Class::To | Class::FromAfter | Class::ToAfter)
        )
    });
    let moves_disk = has(&|kind| kind == Kind::Word(Class::Move))
        && has(&|kind| kind == Kind::Word(Class::Disk));
    let is_wordy = tokens.iter().filter(|token| token.is_prose()).count() > 3;
    !is_wordy
        && (has_marker && has_label || moves_disk)
        && !has(&|kind| kind == Kind::Word(Class::Disks))
}

/// Whether a line is `key: value` and nothing else, as in YAML. Gives the kind of key.
pub(super) fn field_key(tokens: &[Token]) -> Option<Kind> {
    let tokens = &tokens[tokens.iter().take_while(|token| token.kind == Kind::Dash).count()..];
    let [key, .., colon, value] = tokens else { return None };
    let is_key = matches!(
        key.kind,
        Kind::Word(Class::From | Class::To | Class::Disk | Class::Step)
            | Kind::Weak(Label::SOURCE | Label::TARGET)
    );
    (is_key
        && tokens.len() <= 4
        && colon.kind == Kind::Colon
        && value.label().is_some()
        && tokens[1..tokens.len() - 2].iter().all(Token::is_word))
    .then_some(key.kind)
}
