//! Why a text holds no list.

use super::Unreadable;
use super::excerpt::excerpt;
use super::line::Scanner;
use super::sheet::{Item, Sign};
use super::words::{Class, Kind, Token};

/// How much of a text is searched for the names of its pegs.
const SEARCHED_BYTES: usize = 16 << 10;

/// Whether more than a few of the first bytes are of no text.
pub(super) fn is_binary(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(4096)];
    let is_odd = |c: &char| {
        *c == char::REPLACEMENT_CHARACTER || c.is_control() && !c.is_whitespace() && *c != '\x1B'
    };
    head.chars().filter(is_odd).count() * 16 > head.len()
}

/// For a `text` in which, from `start` on, `scanner` has found no list.
pub(super) fn reason(scanner: &Scanner, text: &str, start: usize, pegs: usize) -> Unreadable {
    let sheet = &scanner.sheet;
    let first = |wanted: &dyn Fn(&Item) -> bool| {
        sheet.items.iter().find(|item| wanted(item)).map(|item| excerpt(text, sheet.span_of(item)))
    };
    let nearest = first(&|item| {
        matches!(item, Item::Sign(Sign::Fragment(_), _))
            || item.block().is_some_and(|block| !block.shape.is_prose())
    });
    if is_binary(text) {
        Unreadable::Binary
    } else if let Some(matcher) = &scanner.matcher {
        Unreadable::NoMatch { template: matcher.template().to_string(), at: nearest }
    } else if let Some(unknown) = unknown_pegs(scanner, text, start, pegs) {
        unknown
    } else if let Some(at) =
        first(&|item| matches!(item, Item::Sign(Sign::StackMove(look), _) if !look.is_mention))
    {
        Unreadable::StackMove(at)
    } else if let Some(at) = first(&|item| matches!(item, Item::Sign(Sign::BoardJump, _))) {
        Unreadable::BoardJump(at)
    } else {
        Unreadable::NoMoves(nearest)
    }
}

/// Finds words that stand where pegs would, if there are as few of them as there are pegs.
fn unknown_pegs(scanner: &Scanner, text: &str, start: usize, pegs: usize) -> Option<Unreadable> {
    let text = &text[..text.floor_char_boundary(start + SEARCHED_BYTES)];
    let (mut names, mut first, mut mentions) = (Vec::<&str>::new(), None, 0);
    let (mut tokens, mut at) = (Vec::new(), start);
    while at < text.len() {
        tokens.clear();
        at = text.ceil_char_boundary(scanner.lexer.line(text, at, &mut tokens) + 1);
        tokens.retain(|token| !token.is(Class::Peg) && !token.is(Class::Filler));
        let found: Vec<&Token> = tokens.windows(2).flat_map(words_at_marker).collect();
        for token in found.iter().filter(|_| found.len() >= 2) {
            first.get_or_insert(token.span());
            mentions += 1;
            if !names.contains(&&text[token.span()]) && names.len() <= pegs {
                names.push(&text[token.span()]);
            }
        }
    }
    let names: Vec<String> = names.into_iter().map(str::to_owned).collect();
    let are_pegs = (2..=pegs).contains(&names.len()) && mentions > names.len();
    Some(Unreadable::UnknownPegs { names, pegs, at: excerpt(text, first.filter(|_| are_pegs)?) })
}

fn words_at_marker(pair: &[Token]) -> Option<&Token> {
    let word = match (pair[0].kind, pair[1].kind) {
        (Kind::Arrow | Kind::Word(Class::From | Class::To), _) => &pair[1],
        (_, Kind::Arrow | Kind::Word(Class::FromAfter | Class::ToAfter)) => &pair[0],
        _ => return None,
    };
    (word.is_prose() || matches!(word.kind, Kind::Weak(_))).then_some(word)
}
