//! The colours of one frame, gathered as it is painted. A figure has a few flat colours and the
//! blends along their edges, so 256 entries do without dithering.

use std::collections::HashMap;

use crate::draw::Color;

/// How finely the share of a pixel that a shape covers is told.
const SHADES: u8 = 8;
const ENTRIES: usize = 256;
/// Blends stop here, which leaves room for every flat colour to be exact.
const ENTRIES_WITH_BLENDS: usize = 224;

pub(super) struct Palette {
    colors: Vec<Color>,
    /// By the entry below, the entry above and the shade.
    blends: HashMap<[u8; 3], u8>,
}

impl Palette {
    /// Entry 0 is the paper.
    pub fn new() -> Palette {
        Palette { colors: vec![Color::PAPER], blends: HashMap::new() }
    }

    pub fn entry(&mut self, color: Color) -> u8 {
        self.nearest_or_new(color, ENTRIES)
    }

    /// The entry for a pixel of `under` of which `over` covers the share `coverage`.
    pub fn blend(&mut self, under: u8, over: u8, coverage: f64) -> u8 {
        let shade = (coverage * f64::from(SHADES) + 0.5) as u8;
        if shade == 0 {
            return under;
        } else if shade >= SHADES {
            return over;
        } else if let Some(&known) = self.blends.get(&[under, over, shade]) {
            return known;
        }
        let [below, above] = [under, over].map(|entry| self.colors[usize::from(entry)]);
        let color = below.mixed(above, f64::from(shade) / f64::from(SHADES));
        let entry = self.nearest_or_new(color, ENTRIES_WITH_BLENDS);
        self.blends.insert([under, over, shade], entry);
        entry
    }

    /// Red, green and blue of each entry.
    pub fn bytes(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }

    fn nearest_or_new(&mut self, color: Color, room: usize) -> u8 {
        if let Some(known) = self.colors.iter().position(|&known| known == color) {
            return known as u8;
        }
        if self.colors.len() < room {
            self.colors.push(color);
            return (self.colors.len() - 1) as u8;
        }
        let distance = |other: Color| -> u32 {
            color.0.iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..self.colors.len()).min_by_key(|&entry| distance(self.colors[entry])).unwrap_or(0) as u8
    }
}
