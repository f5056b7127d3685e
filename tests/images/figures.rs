//! The manual's figures are what the command draws. To draw them anew, run this test with
//! `SELFSAME_REDRAW=1`.

use std::path::Path;
use std::{env, fs};

use crate::drawn_svg;

const FIGURES: [(&str, &str); 5] = [
    ("hanoi-animation.svg", "hanoi draw 4 --view animation"),
    ("hanoi-board.svg", "hanoi draw 5 --at 12 --names A,B,C"),
    ("hanoi-steps.svg", "hanoi draw 3 --view steps"),
    ("hanoi-tree.svg", "hanoi draw 3 --view tree"),
    ("stars-steps.svg", "stars draw 27 --view steps"),
];

#[test]
fn the_manuals_figures_are_current() {
    for (name, line) in FIGURES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images").join(name);
        let figure = drawn_svg(line);
        if env::var_os("SELFSAME_REDRAW").is_some() {
            fs::write(&path, &figure).unwrap();
        }
        let is_current = fs::read_to_string(&path).unwrap() == figure;
        assert!(is_current, "{name} is out of date; SELFSAME_REDRAW=1 draws it anew");
    }
}
