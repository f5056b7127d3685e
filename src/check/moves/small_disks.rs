//! The five smallest disks on three pegs, as a finite automaton.
//!
//! They make 31 of every 32 moves of a long list, and a table takes such a move in one load.

use std::sync::LazyLock;

use crate::hanoi::{Board, IllegalMove, Peg, Rule};

/// Their 243 positions fit a byte.
pub(super) const SMALL_DISKS: usize = 5;

/// Where the small disks are, a digit each in base 3.
#[derive(Clone, Copy, Default)]
pub(super) struct State(u8);

/// What a move between two pegs does to the small disks.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Transition {
    pub next: State,
    /// The small disk that moves; 0 if none can.
    pub disk: u8,
    /// Whether both pegs are free of small disks, so that a larger one may move.
    pub is_clear: bool,
}

/// By source, target and state. The spare rows and columns save checking any index.
pub(super) struct Table([[[Transition; 256]; 4]; 4]);

pub(super) static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table([[[Transition::default(); 256]; 4]; 4]);
    let Ok(rule) = Rule::classic(3) else { return table };
    for state in (0..3_u8.pow(SMALL_DISKS as u32)).map(State) {
        for (from, to) in Peg::all(3).flat_map(|from| Peg::all(3).map(move |to| (from, to))) {
            let mut board = Board::from_places(3, state.places().collect());
            let played = board.play(from, to, &rule);
            table.0[from.index()][to.index()][usize::from(state.0)] = Transition {
                next: State::of(board.places()),
                disk: played.map_or(0, |made| made.disk as u8),
                is_clear: played == Err(IllegalMove::EmptySource) && board.top(to).is_none(),
            };
        }
    }
    table
});

impl Table {
    /// The pegs are indexes below 3.
    pub fn transition(&self, state: State, from: u8, to: u8) -> &Transition {
        &self.0[usize::from(from % 4)][usize::from(to % 4)][usize::from(state.0)]
    }
}

impl State {
    /// `places` holds each small disk's peg, smallest first.
    pub fn of(places: &[Peg]) -> State {
        State(places.iter().rev().fold(0, |digits, peg| digits * 3 + peg.index() as u8))
    }

    pub fn places(self) -> impl Iterator<Item = Peg> {
        (0..SMALL_DISKS as u32).map(move |digit| Peg::at(usize::from(self.0 / 3_u8.pow(digit) % 3)))
    }
}
