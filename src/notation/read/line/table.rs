//! Tables, whose header says what each column holds: CSV, Markdown, LaTeX, or aligned by blanks.

use super::boards::numbers;
use super::find::{Find, Placed, What, placed, span_of};
use crate::notation::read::label::Label;
use crate::notation::read::sheet::{DISK, FROM, Family, Look, STEP, Sign, TO};
use crate::notation::read::words::{Class, Kind, Token};

const MOST_COLUMNS: usize = 80;
const LONGEST_TITLE: usize = 6;

pub(super) struct Header {
    /// `None` for blanks.
    divider: Option<Kind>,
    width: usize,
    /// The column of the step, the disk, the source and the target.
    columns: [Option<usize>; 4],
    /// The columns that hold the disks of each peg.
    stacks: Vec<usize>,
}

fn cells(tokens: &[Token], divider: Option<Kind>) -> Vec<&[Token]> {
    let Some(divider) = divider else {
        let is_cell =
            |token: &Token| token.label().is_some() || token.is_word() && !token.is(Class::Peg);
        return tokens.chunks(1).filter(|cell| is_cell(&cell[0])).collect();
    };
    // Markdown and HTML start a row with a divider.
    let is_margin = |token: &Token| token.kind == Kind::Semicolon && divider == Kind::Bar;
    let tokens = &tokens[tokens.iter().take_while(|token| is_margin(token)).count()..];
    let skipped = usize::from(
        divider == Kind::Bar && tokens.first().is_some_and(|first| first.kind == divider),
    );
    tokens[skipped..].split(|token| token.kind == divider).collect()
}

/// Which part of a move a column with this title holds.
pub(in crate::notation::read) fn part_titled(title: &[Token]) -> Option<usize> {
    let part = |token: &Token| match token.kind {
        Kind::Word(Class::From | Class::FromAfter) | Kind::Weak(Label::SOURCE) => Some(FROM),
        Kind::Word(Class::To | Class::ToAfter) | Kind::Weak(Label::TARGET) => Some(TO),
        Kind::Word(Class::Disk) => Some(DISK),
        Kind::Word(Class::Step | Class::Move) | Kind::Comment => Some(STEP),
        _ => None,
    };
    let parts = || title.iter().filter_map(part);
    let is_whole_move = parts().any(|part| part == FROM) && parts().any(|part| part == TO);
    // `Disk to move` is a disk, and `Move to` a target.
    parts().find(|&part| part != STEP).or(parts().next()).filter(|_| !is_whole_move)
}

/// Whether it belongs in a row, and not in a title.
fn is_value(token: &Token) -> bool {
    matches!(token.kind, Kind::Label(_) | Kind::Arrow)
}

impl Header {
    pub fn of(tokens: &[Token], pegs: usize) -> Option<Header> {
        let first = tokens.first()?;
        if first.number().is_some()
            || matches!(first.kind, Kind::Open(_))
            || tokens.len() > MOST_COLUMNS * 3
        {
            return None;
        }
        let divider = [Kind::Bar, Kind::Comma, Kind::Semicolon]
            .into_iter()
            .find(|&kind| tokens.iter().any(|token| token.kind == kind));
        if divider.is_none()
            && tokens.iter().any(|token| is_value(token) || token.kind == Kind::Colon)
        {
            return None;
        }
        let is_sentence_or_code = |token: &Token| {
            matches!(
                token.kind,
                Kind::Stop | Kind::Colon | Kind::Open(_) | Kind::Word(Class::Code | Class::Call)
            )
        };
        if divider != Some(Kind::Bar) && tokens.iter().any(is_sentence_or_code) {
            return None;
        }
        let titles = cells(tokens, divider);
        Header::of_titles(&titles, divider, pegs)
    }

    fn of_titles(titles: &[&[Token]], divider: Option<Kind>, pegs: usize) -> Option<Header> {
        let (mut columns, mut stacks) = ([None; 4], Vec::new());
        for (column, title) in titles.iter().enumerate() {
            match (part_titled(title), title) {
                _ if title.len() > LONGEST_TITLE => return None,
                (Some(_), _) if title.iter().any(is_value) => return None,
                (Some(part), _) => columns[part] = columns[part].or(Some(column)),
                (None, [only]) if only.label().is_some() && only.number().is_none() => {
                    stacks.push(column)
                }
                (None, _)
                    if title.iter().any(|token| token.is(Class::Peg))
                        && title.iter().any(is_value) =>
                {
                    stacks.push(column)
                }
                _ => {}
            }
        }
        if divider.is_none() && titles.iter().filter(|title| title[0].is_prose()).count() > 1 {
            return None;
        }
        let has_moves = columns[TO].is_some() && columns[FROM].or(columns[DISK]).is_some();
        let has_boards = stacks.len() == pegs && divider == Some(Kind::Bar);
        if !has_boards {
            stacks.clear();
        }
        (has_moves || has_boards).then_some(Header {
            divider,
            width: titles.len(),
            columns,
            stacks,
        })
    }

    /// Reads a row. Returns whether that is all there is to it.
    pub fn read(&self, tokens: &mut Vec<Token>, look: Look, finds: &mut Vec<Find>) -> bool {
        let cells = cells(tokens, self.divider);
        let is_row = match self.divider {
            None => {
                cells.len() == self.width
                    && !tokens.iter().any(|token| token.is_prose() || token.kind == Kind::Arrow)
                    && cells.iter().all(|cell| cell[0].label().is_some())
            }
            Some(_) => cells.len() + 1 >= self.width && cells.len() > 1,
        };
        if !is_row || matches!(tokens[0].kind, Kind::Open(_)) {
            return false;
        }
        if self.columns[TO].is_some() {
            return self.read_move(tokens, &cells, look, finds);
        }
        let disks =
            |&column: &usize| cells.get(column).map(|cell| numbers(cell)).unwrap_or_default();
        let stacks: Vec<Vec<usize>> = self.stacks.iter().map(disks).collect();
        if stacks.iter().any(|stack| !stack.is_empty()) {
            // The cells before the board may hold the move that led to it.
            let before =
                self.stacks.first().and_then(|&column| cells.get(..column)).unwrap_or_default();
            let end = before.iter().rev().find_map(|cell| cell.last()).map_or(0, |token| token.end);
            finds.push(Find { span: span_of(tokens), what: What::Stacks(stacks) });
            tokens.retain(|token| token.end <= end);
            if !tokens.iter().any(|token| token.is_word() || token.kind == Kind::Arrow) {
                tokens.clear();
            }
        }
        tokens.is_empty()
    }

    fn read_move(
        &self,
        tokens: &[Token],
        cells: &[&[Token]],
        look: Look,
        finds: &mut Vec<Find>,
    ) -> bool {
        let value = |column: Option<usize>| -> Placed {
            let cell = cells.get(column?)?;
            let mut strong = cell.iter().filter(|token| matches!(token.kind, Kind::Label(_)));
            let label =
                strong.next().or_else(|| cell.iter().find(|token| token.label().is_some()))?;
            placed(label).filter(|_| strong.next().is_none())
        };
        let (parts, span) = (self.columns.map(value), span_of(tokens));
        let kind = |part: usize| parts[part].as_ref().map(|(label, _)| label.kind());
        let family = match (kind(FROM), kind(TO)) {
            (None, None) if tokens.iter().any(|token| token.kind == Kind::Ellipsis) => {
                return false;
            }
            (None, None) => {
                return self.divider == Some(Kind::Bar)
                    && kind(DISK).is_none()
                    && !tokens
                        .iter()
                        .any(|token| token.kind == Kind::Arrow || token.is(Class::To));
            }
            (Some(from), Some(to)) if from == to => Some(Family::Marked(to)),
            (None, Some(to)) if self.columns[FROM].is_none() && kind(DISK).is_some() => {
                Some(Family::Aimed(to))
            }
            _ => None,
        };
        finds.push(match family {
            Some(family) => Find::of_move(family, parts, span, look),
            None => Find::sign(Sign::Fragment(look), span),
        });
        true
    }
}
