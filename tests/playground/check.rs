//! Pasted answers.

use serde_json::{Value, json};

use crate::client::{Playground, items, text};
use crate::support::{carpet, lines, run, textbook};

fn steps(answer: &Value) -> Vec<(u64, Option<&str>)> {
    let frames = items(&answer["replay"]["frames"]).iter();
    frames.map(|frame| (frame["step"].as_u64().unwrap(), frame["slip"].as_str())).collect()
}

#[test]
fn a_wrong_list_is_replayed_up_to_its_illegal_move() {
    let answer =
        Playground::start().ask("check", json!({ "text": "1 3\n1 2\n3 1\n1 3\n2 3\n2 1\n3 2\n" }));
    assert_eq!(answer["causes"][0]["code"], "second_call");
    assert_eq!(
        steps(&answer)[2..],
        [(2, None), (3, Some("detour")), (4, None), (5, Some("refused"))]
    );
    assert_eq!(answer["replay"]["frames"][5]["board"], json!([[3], [2], [1]]));
    assert_eq!(answer["findings"][0]["excerpt"], json!({ "line": 3, "parts": ["", "3 1", ""] }));
}

#[test]
fn a_long_list_is_replayed_from_shortly_before_its_mistake() {
    let mut moves: Vec<_> =
        textbook(12, 1, 2, 3).iter().map(|(_, from, to)| format!("{from} {to}")).collect();
    moves[2_999] = "2 2".into();
    let answer = Playground::start().ask("check", json!({ "text": lines(moves) }));
    let steps = steps(&answer);
    assert_eq!((steps.len(), steps.last()), (1_024, Some(&(3_000, Some("refused")))));
    assert_eq!(
        answer["replay"]["frames"][1_023]["board"],
        run("hanoi at 12 2999 --json").json()["board"]
    );
}

#[test]
fn the_disks_are_guessed_in_every_format_and_under_any_rule() {
    let playground = Playground::start();
    for format in ["arrow", "plain", "sentence", "json", "jsonl", "csv", "boards"] {
        for (disks, pegs, rule) in
            [(1, 3, "classic"), (5, 3, "classic"), (3, 3, "adjacent"), (6, 4, "classic")]
        {
            let list =
                run(&format!("hanoi {disks} --pegs {pegs} --rule {rule} --format {format}")).text();
            let answer = playground
                .ask("check", json!({ "text": list, "moves": { "pegs": pegs, "rule": rule } }));
            assert_eq!(
                (text(&answer["tone"]), &answer["size"]),
                ("solved", &json!(disks)),
                "{list}"
            );
        }
    }
}

#[test]
fn the_guess_follows_what_the_list_solves_or_names_before_its_length() {
    let playground = Playground::start();
    let disks = |text: &str| playground.ask("check", json!({ "text": text }))["size"].clone();
    assert_eq!(disks(&run("hanoi 3 --rule adjacent").text()), 3);
    assert_eq!(disks(&run("hanoi 4 --format sentence --take 8").text()), 4);
}

#[test]
fn a_notation_can_be_given() {
    let question = json!({ "text": "2 1\n3 1\n3 2\n", "moves": { "notation": "{to} {from}" } });
    assert_eq!(Playground::start().ask("check", question)["tone"], "solved");
}

#[test]
fn the_pattern_and_size_of_a_picture_are_guessed() {
    let playground = Playground::start();
    for (pattern, size) in
        [("carpet", 27), ("cantor", 9), ("cross", 9), ("corner", 8), ("triangle", 12)]
    {
        let picture = run(&format!("stars {size} --pattern {pattern}")).text();
        let answer = playground.ask("check", json!({ "text": picture }));
        assert_eq!((text(&answer["tone"]), &answer["size"]), ("solved", &json!(size)), "{pattern}");
    }
    let answer = playground.ask("check", json!({ "text": lines(carpet(2)).replace(' ', "\0") }));
    assert_eq!(answer["causes"][0]["code"], "nul_bytes");
    assert_eq!(
        (&answer["difference"]["row"], &answer["difference"]["column"]),
        (&json!(2), &json!(2))
    );
}

#[test]
fn work_past_the_limits_is_refused() {
    let playground = Playground::start();
    let moves = |settings| playground.refusal("check", json!({ "text": "1 2", "moves": settings }));
    assert_eq!(moves(json!({ "disks": "65" })), "setup");
    assert_eq!(moves(json!({ "disks": "9", "pegs": 4 })), "setup");
    assert_eq!(moves(json!({ "disks": "three" })), "not_a_number");
    let picture = json!({ "text": "***", "picture": { "pattern": "cantor", "size": "3^30" } });
    assert_eq!(playground.refusal("check", picture), "pattern");
}
