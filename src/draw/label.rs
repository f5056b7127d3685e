//! Words in a figure, and the room that they need.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Color;

/// One line of text, in stretches of one colour each.
#[derive(Clone, Debug, Default)]
pub(crate) struct Label {
    pub spans: Vec<(Color, String)>,
}

/// What stands with one board or stage.
#[derive(Clone, Debug, Default)]
pub(crate) struct Caption {
    pub heading: Label,
    pub detail: Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Plain,
    Bold,
    Code,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Font {
    pub face: Face,
    pub size: f64,
}

impl Face {
    pub fn sized(self, size: f64) -> Font {
        Font { face: self, size }
    }

    /// In ems. The viewer picks the font, so these are the widths of a wide one.
    fn advance(self, letter: &str) -> f64 {
        let plain = match letter {
            _ if letter.width() > 1 => return 0.55 * letter.width() as f64,
            _ if self == Face::Code => return if letter.is_ascii() { 0.61 } else { 0.8 },
            " " | "," | "." | ":" | "(" | ")" | "i" | "j" | "l" | "f" | "t" | "r" => 0.38,
            "M" | "W" | "m" | "w" | "@" | "%" => 1.0,
            _ if letter.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')) => 0.64,
            _ => 0.8,
        };
        if self == Face::Bold { plain * 1.1 } else { plain }
    }
}

impl Label {
    pub fn new(color: Color, text: impl Into<String>) -> Label {
        Label::default().then(color, text)
    }

    pub fn then(mut self, color: Color, text: impl Into<String>) -> Label {
        self.spans.push((color, text.into()));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.spans.iter().all(|(_, text)| text.is_empty())
    }

    pub(super) fn width(&self, font: Font) -> f64 {
        let letters = self.spans.iter().flat_map(|(_, text)| text.graphemes(true));
        letters.map(|letter| font.face.advance(letter)).sum::<f64>() * font.size
    }
}

/// The width of the widest of `labels`.
pub(super) fn widest<'a>(labels: impl IntoIterator<Item = &'a Label>, font: Font) -> f64 {
    labels.into_iter().map(|label| label.width(font)).fold(0.0, f64::max)
}
