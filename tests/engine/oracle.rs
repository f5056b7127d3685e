//! Breadth-first search over plain lists of disks. The search shares no code with the engine.

use std::collections::{HashMap, VecDeque};

use selfsame::hanoi::{Board, Peg, Puzzle, PuzzleError, Rule};

/// Each peg's disks, bottom to top.
pub type Stacks = Vec<Vec<usize>>;
/// Pegs count from 0.
pub type Directions = Vec<(usize, usize)>;

/// The board that has disk `i + 1` on peg `places[i]`.
pub fn stacks(pegs: usize, places: &[usize]) -> Stacks {
    (0..pegs)
        .map(|peg| (1..=places.len()).rev().filter(|disk| places[disk - 1] == peg).collect())
        .collect()
}

pub fn every_direction(pegs: usize) -> Directions {
    (0..pegs)
        .flat_map(|from| (0..pegs).map(move |to| (from, to)))
        .filter(|(from, to)| from != to)
        .collect()
}

/// The disk that moved and the board after it, if the move is legal.
pub fn after(board: &Stacks, (from, to): (usize, usize)) -> Option<(usize, Stacks)> {
    let disk = *board[from].last()?;
    board[to].last().is_none_or(|&top| top > disk).then(|| {
        let mut next = board.clone();
        next[from].pop();
        next[to].push(disk);
        (disk, next)
    })
}

/// The distance from `start` to every board that can be reached.
pub fn distances(start: &Stacks, directions: &Directions) -> HashMap<Stacks, u64> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(board) = queue.pop_front() {
        let distance = distances[&board] + 1;
        for (_, next) in directions.iter().filter_map(|&direction| after(&board, direction)) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance);
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Whether one disk can get from every peg to every other.
pub fn is_connected(pegs: usize, directions: &Directions) -> bool {
    (0..pegs).all(|peg| distances(&stacks(pegs, &[peg]), directions).len() == pegs)
}

// The same puzzle, as the engine takes it.

pub fn peg(index: usize) -> Peg {
    Peg::new(index + 1).unwrap()
}

pub fn rule(pegs: usize, directions: &Directions) -> Result<Rule, PuzzleError> {
    Rule::from_moves(
        pegs,
        &directions.iter().map(|&(from, to)| (peg(from), peg(to))).collect::<Vec<_>>(),
    )
}

pub fn puzzle(start: &Stacks, goal: &Stacks, directions: &Directions) -> Puzzle {
    let board = |stacks: &Stacks| Board::from_stacks(stacks).unwrap();
    Puzzle::new(board(start), board(goal), rule(start.len(), directions).unwrap()).unwrap()
}
