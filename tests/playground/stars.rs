//! Stages, copies and cells, at any depth.

use serde_json::{Value, json};

use crate::client::{Playground, items, text};
use crate::support::picture;

#[test]
fn the_stages_are_the_pictures_of_the_mask() {
    let playground = Playground::start();
    let answer = playground.ask("stages", json!({ "pattern": "*.*/.**" }));
    assert_eq!((items(&answer["stages"]).len(), &answer["name"]), (6, &Value::Null));
    for (level, stage) in items(&answer["stages"]).iter().enumerate() {
        assert_eq!(stage["rows"], json!(picture("*.*/.**", level)));
    }
    assert_eq!(playground.ask("stages", json!({ "pattern": "**/*." }))["name"], "corner");
}

#[test]
fn a_corner_looks_the_same_at_every_depth() {
    let playground = Playground::start();
    let corner = |depth| {
        let window = json!({ "pattern": "carpet", "depth": depth, "first": ["-2", "-2"], "last": ["8", "8"] });
        playground.ask("copies", window)
    };
    assert_eq!(items(&corner(2)).len(), 64);
    assert_eq!(corner(1_000), corner(2));
}

#[test]
fn a_blank_is_explained_past_the_sizes_of_a_picture() {
    let middle = (3_u128.pow(69) + 5).to_string();
    let question = json!({ "pattern": "carpet", "stage": 80, "cell": [middle, middle] });
    let answer = Playground::start().ask("cell", question);
    let reason = "This cell is blank: it lies in a hole of size 3^69, which stars(3^70) leaves.";
    assert_eq!(text(&answer["reason"]), reason);
    assert_eq!(items(&answer["path"]).last().unwrap()["corner"][0], 3_u128.pow(69).to_string());
}

#[test]
fn work_past_the_limits_is_refused() {
    let playground = Playground::start();
    let copies = |depth: usize, first: [&str; 2], last: [&str; 2]| {
        playground.refusal(
            "copies",
            json!({ "pattern": "carpet", "depth": depth, "first": first, "last": last }),
        )
    };
    assert_eq!(copies(1_001, ["0", "0"], ["1", "1"]), "malformed");
    assert_eq!(copies(50, ["0", "0"], ["99999", "1"]), "malformed");
    assert_eq!(copies(50, ["0", "0"], ["1", "x"]), "malformed");
    let cell = json!({ "pattern": "carpet", "stage": usize::MAX, "cell": ["0", "0"] });
    assert_eq!(playground.refusal("cell", cell), "malformed");
    for pattern in ["", "*", "../..", "**/*", "********"] {
        assert_eq!(playground.refusal("stages", json!({ "pattern": pattern })), "pattern");
    }
}
