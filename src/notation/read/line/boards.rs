//! Boards in a line, `[3, 2] [] [1]` or `A: 3 2 | B: | C: 1`, and the moves between boards.

use std::ops::Range;

use super::find::{Find, What, span_of};
use crate::hanoi::Puzzle;
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{Family, Look, Sign};
use crate::notation::read::words::{Class, Kind, Token};

/// One peg's disks, as indexes of tokens.
struct Stack {
    start: usize,
    disks: Range<usize>,
    count: usize,
    end: usize,
    /// A peg's name stands before it.
    is_named: bool,
    is_bracketed: bool,
}

/// Takes boards out of `tokens`, so that what is left can be read for moves.
pub(super) fn take_boards(tokens: &mut Vec<Token>, puzzle: &Puzzle, finds: &mut Vec<Find>) {
    let mut stacks = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        let stack = stack_at(tokens, index);
        index = stack.as_ref().map_or(index + 1, |stack| stack.end);
        stacks.extend(stack);
    }
    let mut taken: Vec<Range<usize>> = Vec::new();
    let is_link =
        |token: &Token| !token.is_word() && token.label().is_none() && token.kind != Kind::Arrow;
    for mut run in stacks.chunk_by(|left, right| tokens[left.end..right.start].iter().all(is_link))
    {
        while !run.is_empty() {
            let Some(length) = board_length(tokens, run, puzzle) else {
                run = &run[1..];
                continue;
            };
            let (board, rest) = run.split_at(length);
            // In `1 3: [3, 2] [] [1]`, the 3 names no stack.
            let is_titled = board.get(1).is_some_and(|second| {
                second.start + 1 == second.disks.start && second.is_bracketed
            });
            let range = if is_titled && board[0].is_bracketed {
                board[0].disks.start - 1
            } else {
                board[0].start
            }..board[length - 1].end;
            let disks = board.iter().map(|stack| numbers(&tokens[stack.disks.clone()])).collect();
            finds.push(Find { span: span_of(&tokens[range.clone()]), what: What::Stacks(disks) });
            taken.push(range);
            run = rest;
        }
    }
    let (mut index, mut taken) = (0, taken.iter().peekable());
    tokens.retain_mut(|token| {
        index += 1;
        // A semicolon stands in for each board.
        let is_last = taken.next_if(|board| board.end == index).is_some();
        token.kind = if is_last { Kind::Semicolon } else { token.kind };
        is_last || taken.peek().is_none_or(|board| index <= board.start)
    });
}

pub(super) fn numbers(tokens: &[Token]) -> Vec<usize> {
    tokens.iter().filter_map(Token::number).collect()
}

/// How many of the first stacks of `run` are a board, or the named part of one.
fn board_length(tokens: &[Token], run: &[Stack], puzzle: &Puzzle) -> Option<usize> {
    if let Some(board) = run.get(..puzzle.pegs()) {
        let has_every_disk = || {
            board.iter().map(|stack| stack.count).sum::<usize>() == puzzle.disks() && {
                let mut disks: Vec<usize> =
                    board.iter().flat_map(|stack| numbers(&tokens[stack.disks.clone()])).collect();
                disks.sort_unstable();
                disks.windows(2).all(|pair| pair[0] + 1 == pair[1])
            }
        };
        let is_bracketed = board.iter().all(|stack| stack.is_bracketed);
        let has_empty_peg = run.len() == board.len() && board.iter().any(|stack| stack.count == 0);
        if is_bracketed && (has_empty_peg || has_every_disk()) {
            return Some(board.len());
        }
    }
    let named = run.iter().take(puzzle.pegs()).take_while(|stack| stack.is_named).count();
    let is_alone = || {
        tokens[run[0].end..]
            .iter()
            .all(|token| token.label().is_none() && token.kind != Kind::Arrow)
    };
    let starts_line = || !tokens[..run[0].start].iter().any(Token::is_word);
    let is_source = || tokens.get(run[0].end).is_some_and(|next| next.kind == Kind::Arrow);
    // `src=0 dst=2` is a move.
    let is_pair =
        named == 2 && run[..2].iter().all(|stack| stack.count == 1 && !stack.is_bracketed);
    (named > 1 && !is_pair
        || named == 1
            && (run[0].is_bracketed && !is_source()
                || run[0].start <= 2 && starts_line() && is_alone()))
    .then_some(named)
}

/// What stands before a peg's disks: `Peg 1:`, `A`, `0:`.
#[derive(Default)]
struct Title {
    length: usize,
    /// A bare number is not known for a peg's name.
    is_named: bool,
    has_colon: bool,
}

fn title_at(tokens: &[Token], start: usize) -> Option<Title> {
    let has_noun_first = tokens[start].is(Class::Peg);
    let mut at = start + usize::from(has_noun_first);
    let label = tokens.get(at)?.label()?;
    let mut skip = |wanted: Kind| {
        let is_there = tokens.get(at + 1).is_some_and(|next| next.kind == wanted);
        at += usize::from(is_there);
        is_there
    };
    skip(Kind::Word(Class::Ordinal));
    let has_noun = skip(Kind::Word(Class::Peg)) || has_noun_first;
    let has_colon = skip(Kind::Colon) || start == 0 && skip(Kind::Bar);
    let is_part_of_move = tokens[..start].last().is_some_and(|before| match before.kind {
        // In `A: 3 2 B: 1`, the number before a title is a disk.
        Kind::Label(_) => !(before.number().is_some() && has_colon && label.number().is_none()),
        Kind::Arrow | Kind::Word(Class::To | Class::From | Class::Peg | Class::Disk) => true,
        _ => false,
    });
    let is_named = has_noun || label.kind() != LabelKind::Number;
    (!is_part_of_move && (is_named || has_colon)).then_some(Title {
        length: at + 1 - start,
        is_named,
        has_colon,
    })
}

fn stack_at(tokens: &[Token], start: usize) -> Option<Stack> {
    let kind = |index: usize| tokens.get(index).map(|token| token.kind);
    let Title { length, is_named, has_colon } = match tokens[start].kind {
        Kind::Open(_) => Title::default(),
        _ => title_at(tokens, start)?,
    };
    let at = start + length;
    let is_bracketed = matches!(kind(at), Some(Kind::Open(_)));
    let first = at + usize::from(is_bracketed);
    let is_content = |index: &usize| match tokens[*index].kind {
        Kind::Comma | Kind::Dash => true,
        Kind::Ellipsis => kind(index + 1).is_some(),
        _ => tokens[*index].number().is_some() && kind(index + 1) != Some(Kind::Colon),
    };
    let last = first + (first..tokens.len()).take_while(is_content).count();
    let count = tokens[first..last].iter().filter(|token| token.number().is_some()).count();
    // A word such as `empty` may stand for no disks.
    let last = last
        + usize::from(count == 0 && is_named && kind(last) == Some(Kind::Word(Class::Unknown)));
    let is_whole = if is_bracketed {
        matches!(kind(last), Some(Kind::Close(_)))
    } else {
        is_named && has_colon
    };
    is_whole.then_some(Stack {
        start,
        disks: first..last,
        count,
        end: last + usize::from(is_bracketed),
        is_named,
        is_bracketed,
    })
}

/// A whole line such as `3,2//1` or `3 2 | | 1`.
pub(super) fn divided_board(
    tokens: &[Token],
    puzzle: &Puzzle,
    follows_board: bool,
) -> Option<Find> {
    let is_divider = |token: &Token| matches!(token.kind, Kind::Slash | Kind::Bar);
    let is_part = |token: &Token| {
        is_divider(token)
            || token.number().is_some()
            || matches!(token.kind, Kind::Comma | Kind::Dash)
    };
    if !tokens.iter().all(is_part) || tokens.split(is_divider).count() != puzzle.pegs() {
        return None;
    }
    let stacks: Vec<Vec<usize>> = tokens.split(is_divider).map(numbers).collect();
    let is_board = places(&stacks, puzzle.disks()).is_some()
        && (follows_board || stacks.iter().any(|stack| stack.len() != 1));
    is_board.then(|| Find { span: span_of(tokens), what: What::Stacks(stacks) })
}

/// Each disk's peg, smallest first, if `stacks` hold every disk once. A 0 is the smallest disk, or
/// pads an array.
fn places(stacks: &[Vec<usize>], disks: usize) -> Option<Vec<usize>> {
    let first = usize::from(stacks.iter().flatten().any(|&disk| disk == disks));
    let mut places = vec![None; disks];
    for (peg, stack) in stacks.iter().enumerate() {
        for disk in stack.iter().filter_map(|disk| disk.checked_sub(first)) {
            if places.get_mut(disk)?.replace(peg).is_some() {
                return None;
            }
        }
    }
    places.into_iter().collect()
}

/// Turns successive boards into moves.
pub(super) struct BoardSequence {
    pegs: usize,
    start: Vec<usize>,
    last: Vec<usize>,
    /// The first pegs of a board that has a line for each.
    gathered: Vec<Vec<usize>>,
}

impl BoardSequence {
    pub fn new(puzzle: &Puzzle) -> BoardSequence {
        let start: Vec<usize> = puzzle.start().places().iter().map(|peg| peg.index()).collect();
        BoardSequence { pegs: puzzle.pegs(), last: start.clone(), start, gathered: Vec::new() }
    }

    /// Forgets a board that was left unfinished.
    pub fn interrupt(&mut self) {
        self.gathered.clear();
    }

    /// What the board that `stacks` complete, if they do, has changed.
    pub fn next(&mut self, stacks: Vec<Vec<usize>>, span: Range<usize>) -> Option<Find> {
        if self.gathered.len() + stacks.len() > self.pegs {
            self.interrupt();
        }
        self.gathered.extend(stacks);
        if self.gathered.len() < self.pegs {
            return None;
        }
        let Some(board) = places(&std::mem::take(&mut self.gathered), self.start.len()) else {
            return Some(Find::sign(Sign::BoardJump, span));
        };
        let before = std::mem::replace(&mut self.last, board);
        let mut moved = before.iter().zip(&self.last).filter(|(from, to)| from != to);
        let (from, to) = moved.next()?;
        if moved.next().is_some() {
            return Some(Find::sign(
                if self.last == self.start { Sign::BoardRestart } else { Sign::BoardJump },
                span,
            ));
        }
        let disk = before.iter().zip(&self.last).take_while(|(from, to)| from == to).count() + 1;
        let labels = [
            None,
            Some(Label::of_number(disk as u64)),
            Some(Label::of_peg(*from)),
            Some(Label::of_peg(*to)),
        ];
        Some(Find::of_move(
            Family::Boards,
            labels.map(|label| Some((label?, 0..0))),
            span,
            Look::default(),
        ))
    }
}
