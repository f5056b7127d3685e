//! Reading PNG and GIF.

use std::io::Cursor;

use crate::sight::{Paint, Patch, Rgb, paint};

pub struct Bitmap {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

pub fn png(bytes: &[u8]) -> Bitmap {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut buffer).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgb, "the paper is opaque");
    Bitmap { width: frame.width as usize, pixels: buffer.as_chunks().0.to_vec() }
}

pub fn gif(bytes: &[u8]) -> Vec<Bitmap> {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let size = (decoder.width(), decoder.height());
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!(((frame.width, frame.height), frame.transparent), (size, None));
        let palette: &[Rgb] = frame.palette.as_ref().unwrap().as_chunks().0;
        let pixels = frame.buffer.iter().map(|&entry| palette[usize::from(entry)]).collect();
        frames.push(Bitmap { width: frame.width.into(), pixels });
    }
    frames
}

impl Bitmap {
    pub fn color_at(&self, (x, y): (f64, f64)) -> Rgb {
        self.pixels[y as usize * self.width + x as usize]
    }

    /// Each group of pixels of one paint that touch.
    pub fn patches(&self) -> Vec<Patch> {
        let mut unseen: Vec<Option<Paint>> = self
            .pixels
            .iter()
            .map(|&color| if color[0] == 0xFF { None } else { paint(color) })
            .collect();
        let mut patches = Vec::new();
        for first in 0..unseen.len() {
            let Some(paint) = unseen[first].take() else { continue };
            let (mut patch, mut waiting) = (self.pixel(first, paint), vec![first]);
            while let Some(at) = waiting.pop() {
                patch = patch.joined(self.pixel(at, paint));
                // No figure reaches the edge of its paper, so every neighbour exists.
                for next in [at - 1, at + 1, at - self.width, at + self.width] {
                    if unseen[next] == Some(paint) {
                        unseen[next] = None;
                        waiting.push(next);
                    }
                }
            }
            patches.push(patch);
        }
        patches
    }

    fn pixel(&self, index: usize, paint: Paint) -> Patch {
        let (left, top) = ((index % self.width) as f64, (index / self.width) as f64);
        Patch { paint, left, top, right: left + 1.0, bottom: top + 1.0 }
    }
}
