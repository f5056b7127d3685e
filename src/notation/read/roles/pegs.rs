//! Which peg each label means.

use super::Parts;
use crate::hanoi::Puzzle;
use crate::notation::Names;
use crate::notation::read::ReadOptions;
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{FROM, TO};

const NO_PEG: u8 = u8::MAX;
/// The initials of source, spare and target, as programs abbreviate them.
const ROLE_INITIALS: [&[u8; 3]; 12] = [
    b"SAD", b"SHD", b"STD", b"SID", b"SAT", b"SHT", b"SMD", b"SME", b"SAE", b"SBD", b"OAD", b"FAT",
];
/// The initials of left, middle and right.
const PLACE_INITIALS: [&[u8; 3]; 2] = [b"LMR", b"LCR"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::read) enum Scheme {
    /// Numbers from 1, letters in order, places, or the user's names.
    Plain,
    FromZero,
    /// Roles or initials, which the puzzle turns into pegs.
    ByMeaning,
    /// `left` and `right` are a step round the pegs.
    Directions,
}

pub(in crate::notation::read) struct PegLabels {
    pub scheme: Scheme,
    /// Each peg's label, left to right.
    pub labels: Vec<Label>,
    indexes: [u8; Label::CODES],
}

/// How often each label stands for a peg.
struct Census {
    counts: [usize; Label::CODES],
    first: Parts,
}

impl Census {
    fn of(&self, label: Label) -> usize {
        self.counts[label.code()]
    }

    fn of_letter(&self, letter: u8) -> usize {
        self.of(Label::of_letter(letter)) + self.of(Label::of_letter(letter ^ 32))
    }
}

impl PegLabels {
    pub(super) fn of(
        moves: impl Iterator<Item = Parts>,
        options: &ReadOptions,
        leans_to_zero: bool,
    ) -> PegLabels {
        let mut moves = moves.peekable();
        let first = moves.peek().copied().unwrap_or([Label::MISSING; 4]);
        let mut census = Census { counts: [0; Label::CODES], first };
        moves.for_each(|parts| {
            parts[FROM..=TO].iter().for_each(|label| census.counts[label.code()] += 1)
        });
        let (puzzle, kind) = (options.puzzle, first[TO].kind());
        let (scheme, labels) = match (given(options.names, kind), kind) {
            (Some(labels), _) => (Scheme::Plain, labels),
            (_, LabelKind::Number) => numbers(&census, puzzle.pegs(), leans_to_zero),
            (_, LabelKind::Letter) => letters(&census, puzzle),
            (_, LabelKind::Word) => words(&census, puzzle),
            _ => (Scheme::Plain, (0..puzzle.pegs()).map(Label::of_peg).collect()),
        };
        let mut indexes = [NO_PEG; Label::CODES];
        for (index, label) in (0..).zip(&labels) {
            if let Some(letter) = label.letter() {
                indexes[Label::of_letter(letter ^ 32).code()] = index;
            }
        }
        (0..).zip(&labels).for_each(|(index, label)| indexes[label.code()] = index);
        indexes[Label::MISSING.code()] = NO_PEG;
        PegLabels { scheme, labels, indexes }
    }

    pub fn index(&self, label: Label) -> u8 {
        self.indexes[label.code()]
    }

    pub(super) fn target(&self, from: u8, label: Label) -> u8 {
        let pegs = self.labels.len() as u8;
        match (self.scheme, label) {
            (Scheme::Directions, Label::LEFT) => (from + pegs - 1) % pegs,
            (Scheme::Directions, Label::RIGHT) => (from + 1) % pegs,
            _ => self.index(label),
        }
    }
}

/// The user's names, if they are all labels of this kind.
fn given(names: &Names, kind: LabelKind) -> Option<Vec<Label>> {
    let label = |name: &String| Label::of_name(name).filter(|label| label.kind() == kind);
    names.all().iter().map(label).collect::<Option<_>>().filter(|_| names.is_custom())
}

fn numbers(census: &Census, pegs: usize, leans_to_zero: bool) -> (Scheme, Vec<Label>) {
    let (zero, last) = (Label::of_number(0), Label::of_number(pegs as u64));
    let is_from_zero = match (census.of(zero), census.of(last)) {
        (0, 0) => leans_to_zero,
        (zeros, lasts) => zeros > lasts || zeros * 2 >= lasts && census.first[FROM] == zero,
    };
    let labels = (u64::from(!is_from_zero)..).take(pegs).map(Label::of_number).collect();
    (if is_from_zero { Scheme::FromZero } else { Scheme::Plain }, labels)
}

/// The set of letters that covers most of those used; the alphabet's first, where they cover as many.
fn letters(census: &Census, puzzle: &Puzzle) -> (Scheme, Vec<Label>) {
    let pegs = puzzle.pegs().min(26) as u8;
    let case = census.first[TO].letter().map_or(0, |letter| letter & 32);
    let lowest = (b'A'..=b'Z').find(|&letter| census.of_letter(letter) > 0).unwrap_or(b'A');
    let run = |first: u8| (first..first + pegs).collect::<Vec<u8>>();
    let mut sets = vec![(Scheme::Plain, run(b'A')), (Scheme::Plain, run(b'Z' + 1 - pegs))];
    if pegs == 3 {
        let by_role =
            |initials: &[u8; 3]| in_role_order(puzzle, initials[0], &initials[1..2], initials[2]);
        sets.extend(PLACE_INITIALS.map(|initials| (Scheme::ByMeaning, initials.to_vec())));
        sets.extend(ROLE_INITIALS.map(|initials| (Scheme::ByMeaning, by_role(initials))));
    }
    sets.push((Scheme::ByMeaning, run(lowest.min(b'Z' + 1 - pegs))));
    let coverage = |(_, set): &(Scheme, Vec<u8>)| {
        set.iter().map(|&letter| census.of_letter(letter)).sum::<usize>()
    };
    let (scheme, set) =
        sets.into_iter().rev().max_by_key(coverage).unwrap_or((Scheme::Plain, run(b'A')));
    (scheme, set.into_iter().map(|letter| Label::of_letter(letter | case)).collect())
}

fn words(census: &Census, puzzle: &Puzzle) -> (Scheme, Vec<Label>) {
    let count = |labels: [Label; 2]| labels.map(|label| census.of(label)).iter().sum::<usize>();
    let has_middle = census.of(Label::MIDDLE) > 0;
    let first_spare =
        if has_middle && census.of(Label::SPARE) == 0 { Label::MIDDLE } else { Label::SPARE };
    let spares: Vec<Label> =
        std::iter::once(first_spare).chain((1..puzzle.pegs() - 2).map(Label::of_spare)).collect();
    if count([Label::SOURCE, Label::TARGET]) > count([Label::LEFT, Label::RIGHT]) {
        let scheme = if puzzle.start().tower_peg().is_some_and(|peg| peg.index() == 0)
            && puzzle.goal().tower_peg().is_some_and(|peg| peg.number() == puzzle.pegs())
        {
            Scheme::Plain
        } else {
            Scheme::ByMeaning
        };
        return (scheme, in_role_order(puzzle, Label::SOURCE, &spares, Label::TARGET));
    }
    let is_turning = !census.first[FROM].is_present() && !has_middle && census.of(Label::LEFT) > 0;
    (
        if is_turning { Scheme::Directions } else { Scheme::Plain },
        [&[Label::LEFT], &spares[..], &[Label::RIGHT]].concat(),
    )
}

/// Left to right, with the source where the tower starts and the target where it has to end.
fn in_role_order<T: Copy>(puzzle: &Puzzle, source: T, spares: &[T], target: T) -> Vec<T> {
    let towers =
        puzzle.start().tower_peg().zip(puzzle.goal().tower_peg()).filter(|(from, to)| from != to);
    let (from, to) = towers.map_or((0, puzzle.pegs() - 1), |(from, to)| (from.index(), to.index()));
    let mut spares = spares.iter().copied();
    let label = |peg| {
        if peg == from {
            Some(source)
        } else if peg == to {
            Some(target)
        } else {
            spares.next()
        }
    };
    (0..puzzle.pegs()).filter_map(label).collect()
}
