//! Mistakes that a picture may be the result of. Each is tried on every row until one refutes it.

use std::ops::RangeInclusive;

use super::PictureCause;
use super::cells::Alphabet;
use crate::pattern::{Mask, Picture};

/// A picture wider than this is not simulated.
const WIDEST: u64 = 1 << 21;

pub(super) struct Suspect {
    /// What the program drew, before the mistake.
    picture: Picture,
    mistake: Mistake,
    next_row: u64,
}

enum Mistake {
    Padded,
    Shifted,
    Squeezed {
        vanished: bool,
    },
    /// Other cells for ink and blank, learnt as they are met.
    Substituted {
        ink: Option<u8>,
        blank: Option<u8>,
    },
    OtherSize {
        expected: u64,
    },
    /// These levels have a copy, or if `solid` only stars, where their holes should be.
    NoHoles {
        levels: RangeInclusive<usize>,
        solid: bool,
    },
    ExtraText,
}

impl Suspect {
    /// The most specific first.
    pub fn all(picture: &Picture) -> Vec<Suspect> {
        let top = picture.level();
        let mut mistakes = vec![
            Mistake::Padded,
            Mistake::Shifted,
            Mistake::Squeezed { vanished: false },
            Mistake::Squeezed { vanished: true },
            Mistake::Substituted { ink: None, blank: None },
        ];
        if picture.pattern().mask().is_some() {
            let single = (1..=top).map(|level| level..=level);
            let several = (2..=top).map(|level| 1..=level).chain((2..top).map(|level| level..=top));
            let both_ways = |levels: RangeInclusive<usize>| {
                [false, true].map(|solid| Mistake::NoHoles { levels: levels.clone(), solid })
            };
            mistakes.extend(single.chain(several).flat_map(both_ways));
        }
        mistakes.push(Mistake::ExtraText);
        let other_sizes = (0..=top + 2)
            .filter(|&level| level != top)
            .filter_map(|level| picture.pattern().at_level(level));
        (other_sizes.map(|other| (other, Mistake::OtherSize { expected: picture.size() })))
            .chain(mistakes.into_iter().map(|mistake| (picture.clone(), mistake)))
            .filter(|(picture, _)| picture.width() <= WIDEST)
            .map(|(picture, mistake)| Suspect { picture, mistake, next_row: 0 })
            .collect()
    }

    /// Whether the mistake gives `found` as the next line.
    pub fn explains(&mut self, found: &[u8]) -> bool {
        let row = self.next_row;
        self.next_row += 1;
        let right = self.picture.cells(row, 0..self.picture.width());
        let (trimmed, right_trimmed) = (found.trim_ascii_end(), right.trim_ascii_end());
        match &mut self.mistake {
            Mistake::Padded | Mistake::OtherSize { .. } => trimmed == right_trimmed,
            Mistake::Shifted => trimmed.trim_ascii_start() == right_trimmed.trim_ascii_start(),
            Mistake::Squeezed { vanished } => {
                let mut squeezed = right.trim_ascii().to_vec();
                squeezed.dedup_by(|one, other| (*one, *other) == (b' ', b' '));
                squeezed.retain(|&cell| !*vanished || cell != b' ');
                trimmed.strip_prefix(b" ").unwrap_or(trimmed) == squeezed
            }
            Mistake::Substituted { ink, blank } => {
                substitutes(ink, blank, found, &right) && (*ink, *blank) != (Some(b'*'), Some(b' '))
            }
            Mistake::NoHoles { levels, solid } => match self.picture.pattern().mask() {
                Some(mask) if row < self.picture.height() => {
                    trimmed
                        == row_without_holes(mask, self.picture.level(), row, levels, *solid)
                            .trim_ascii_end()
                }
                _ => trimmed.is_empty(),
            },
            Mistake::ExtraText => {
                let prompt = trimmed
                    .strip_suffix(right_trimmed)
                    .filter(|prompt| row == 0 || prompt.is_empty());
                self.next_row -= u64::from(prompt.is_none());
                !prompt.unwrap_or(trimmed).contains(&b'*')
            }
        }
    }

    /// The cause, if the text that it has explained is all that the mistake gives.
    pub fn cause(&self, alphabet: &Alphabet) -> Option<PictureCause> {
        if self.picture.first_starred_row(self.next_row).is_some() {
            return None;
        }
        let size = |level| self.picture.pattern().size_of(self.picture.extent(level));
        Some(match self.mistake {
            Mistake::Padded => PictureCause::TrailingSpaces,
            Mistake::Shifted => PictureCause::LeadingSpace,
            Mistake::Squeezed { vanished } => PictureCause::SpacesCollapsed { vanished },
            Mistake::Substituted { ink, blank } => {
                match (ink.unwrap_or(b' '), blank.unwrap_or(b' ')) {
                    (ink, blank) if ink == blank => return None,
                    (b'*', 0) => PictureCause::NulBytes,
                    (b' ', b'*') => PictureCause::Inverted,
                    (ink, blank) => PictureCause::WrongCharacter {
                        ink: alphabet.character(ink),
                        blank: alphabet.character(blank),
                    },
                }
            }
            Mistake::OtherSize { expected } => {
                PictureCause::WrongSize { found: self.picture.size(), expected }
            }
            Mistake::NoHoles { ref levels, .. } => PictureCause::HoleMissing {
                smallest: size(*levels.start()),
                largest: size(*levels.end()),
            },
            Mistake::ExtraText => PictureCause::ExtraText,
        })
    }
}

/// Whether `found` is `right` with `ink` for each star and `blank` for each blank.
fn substitutes(ink: &mut Option<u8>, blank: &mut Option<u8>, found: &[u8], right: &[u8]) -> bool {
    let (within, beyond) = found.split_at(found.len().min(right.len()));
    let mut stands_for = |wanted: u8, cell: u8| {
        *(if wanted == b'*' { &mut *ink } else { &mut *blank }).get_or_insert(cell) == cell
    };
    within.iter().zip(right).all(|(&cell, &wanted)| stands_for(wanted, cell))
        // A row may end early where blanks would follow, whatever they are written with.
        && right[within.len()..].iter().all(|&wanted| wanted == b' ' || stands_for(wanted, b' '))
        && beyond.iter().all(|&cell| cell == b' ' || stands_for(b' ', cell))
}

fn row_without_holes(
    mask: &Mask,
    top: usize,
    mut row: u64,
    levels: &RangeInclusive<usize>,
    solid: bool,
) -> Vec<u8> {
    let mut cells = vec![b'*'];
    for level in 1..=top {
        let hole = match (levels.contains(&level), solid) {
            (true, false) => cells.clone(),
            (true, true) => vec![b'*'; cells.len()],
            (false, _) => vec![b' '; cells.len()],
        };
        let band = mask.row((row % mask.height() as u64) as usize);
        cells = band
            .iter()
            .map(|&is_copy| if is_copy { &cells[..] } else { &hole[..] })
            .collect::<Vec<_>>()
            .concat();
        row /= mask.height() as u64;
    }
    cells
}
