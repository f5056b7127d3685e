//! Pictures and stages show the engine's cells.

use roxmltree::Document;

use crate::pixels::{self, Bitmap};
use crate::sight::{self, Paint, Patch};
use crate::support::run;
use crate::{drawn, drawn_svg, svg};

/// Each pattern, and the sizes of its stages. All have stars on every edge.
const PATTERNS: [(&str, &[usize]); 7] = [
    ("--pattern carpet", &[1, 3, 9, 27, 81]),
    ("--pattern triangle", &[3, 6, 12, 24]),
    ("--pattern cantor", &[1, 3, 9, 27, 81, 243]),
    ("--pattern cross", &[1, 3, 9]),
    ("--pattern corner", &[1, 2, 4, 8]),
    ("--mask ..*/**.", &[1, 2, 4, 8]),
    ("--mask */./*", &[1, 3, 9]),
];

fn rows(pattern: &str, size: usize) -> Vec<String> {
    run(&format!("stars {size} {pattern}")).text().lines().map(String::from).collect()
}

/// Reads a picture of the shape of `expected` from where `patches` lie.
fn read(patches: &[Patch], bitmap: Option<&Bitmap>, expected: &[String]) -> Vec<String> {
    let extent = patches.iter().copied().reduce(Patch::joined).unwrap();
    sight::cells(extent, (expected.len(), expected[0].len()), |at| match bitmap {
        Some(bitmap) => sight::paint(bitmap.color_at(at)),
        None => patches.iter().find(|patch| patch.holds(at)).map(|patch| patch.paint),
    })
}

/// A stage is the engine's picture, and its highlighted stars are exactly the stage before.
#[track_caller]
fn assert_stage(
    pattern: &str,
    sizes: &[usize],
    level: usize,
    patches: &[Patch],
    bitmap: Option<&Bitmap>,
) {
    let expected = rows(pattern, sizes[level]);
    let seen = read(patches, bitmap, &expected);
    assert_eq!(seen.join("\n").replace('o', "*"), expected.join("\n"), "{pattern}");
    let before = level.checked_sub(1).map_or(Vec::new(), |below| rows(pattern, sizes[below]));
    assert_eq!(shape(&seen, 'o'), shape(&before, '*'), "{pattern}");
}

/// Where `mark` stands, counted from the first.
fn shape(rows: &[String], mark: char) -> Vec<(isize, isize)> {
    let places = (0..).zip(rows).flat_map(|(row, text)| {
        text.match_indices(mark).map(move |(column, _)| (row, column as isize))
    });
    let (top, left) = places.clone().next().unwrap_or_default();
    places.map(|(row, column)| (row - top, column - left)).collect()
}

fn line(pattern: &str, sizes: &[usize], view: &str) -> String {
    format!("stars draw {} {pattern} {view}", sizes[sizes.len() - 1])
}

#[test]
fn the_picture_has_the_engines_cells() {
    for (pattern, sizes) in PATTERNS {
        let (line, expected) = (line(pattern, sizes, ""), rows(pattern, sizes[sizes.len() - 1]));
        let patches = svg::patches(Document::parse(&drawn_svg(&line)).unwrap().root());
        assert_eq!(read(&patches, None, &expected), expected, "{line}");
        let bitmap = pixels::png(&drawn(&line, "png"));
        assert_eq!(read(&bitmap.patches(), Some(&bitmap), &expected), expected, "{line}");
    }
}

#[test]
fn a_large_png_keeps_a_pixel_for_every_cell() {
    let expected = rows("--pattern cantor", 19_683);
    let bitmap = pixels::png(&drawn("stars draw 3^9 --pattern cantor", "png"));
    assert_eq!(read(&bitmap.patches(), Some(&bitmap), &expected), expected);
}

#[test]
fn a_gif_has_a_frame_for_every_stage() {
    for (pattern, sizes) in [PATTERNS[1], PATTERNS[2], PATTERNS[5]] {
        let frames = pixels::gif(&drawn(&line(pattern, sizes, ""), "gif"));
        assert_eq!(frames.len(), sizes.len());
        for (level, frame) in frames.iter().enumerate() {
            assert_stage(pattern, sizes, level, &frame.patches(), Some(frame));
        }
    }
}

#[test]
fn an_animated_svg_shows_every_stage_in_turn_and_else_the_last() {
    for (pattern, sizes) in PATTERNS {
        let source = drawn_svg(&line(pattern, sizes, "--view animation"));
        let document = Document::parse(&source).unwrap();
        assert_eq!(svg::still_frames(&document), [sizes.len() - 1]);
        for (level, size) in sizes.iter().enumerate() {
            let frame = svg::frame_at(&document, 1.2 * level as f64 + 0.6);
            assert_stage(pattern, sizes, level, &svg::patches(frame), None);
            assert_eq!(svg::texts(frame)[0], format!("stars({size})"));
        }
    }
}

#[test]
fn steps_in_an_svg_show_every_stage() {
    for (pattern, sizes) in PATTERNS {
        let source = drawn_svg(&line(pattern, sizes, "--view steps"));
        let document = Document::parse(&source).unwrap();
        let elements: Vec<_> = document.root_element().children().collect();
        let stages: Vec<Vec<Patch>> = elements
            .split(|element| element.tag_name().name() == "text")
            .map(|stage| stage.iter().copied().flat_map(svg::patches).collect::<Vec<_>>())
            .filter(|patches| !patches.is_empty())
            .collect();
        assert_eq!(stages.len(), sizes.len());
        for (level, patches) in stages.iter().enumerate() {
            assert_stage(pattern, sizes, level, patches, None);
        }
    }
}

#[test]
fn steps_in_a_png_stand_side_by_side() {
    let (pattern, sizes) = ("--pattern carpet", [1, 3, 9, 27]);
    let bitmap = pixels::png(&drawn(&line(pattern, &sizes, "--view steps"), "png"));
    let all = bitmap.patches();
    for level in 0..sizes.len() {
        let in_panel = |patch: &&Patch| {
            patch.paint != Paint::Grey && patch.centre().0 as usize * 4 / bitmap.width == level
        };
        let patches: Vec<Patch> = all.iter().filter(in_panel).copied().collect();
        assert_stage(pattern, &sizes, level, &patches, Some(&bitmap));
    }
}
