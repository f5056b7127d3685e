//! The call tree shows the engine's trace.

use roxmltree::Document;

use crate::support::run;
use crate::{drawn_svg, svg};

/// What is written at each place, without the legend.
fn labels(puzzle: &str) -> Vec<(f64, f64, String)> {
    let source = drawn_svg(&format!("hanoi draw {puzzle} --view tree"));
    let document = Document::parse(&source).unwrap();
    let label = |text| (svg::number(text, "x"), svg::number(text, "y").round(), svg::text(text));
    let labels = svg::elements(document.root(), "text").map(label);
    labels.filter(|(_, _, text)| text.contains(|letter: char| letter.is_ascii_digit())).collect()
}

fn is_call(text: &str) -> bool {
    text.contains('(')
}

#[test]
fn the_last_column_is_the_moves_in_order() {
    for puzzle in ["4", "3 --rule adjacent", "5 --pegs 4", "4 --from 4,1/3/2", "3 --from 3/2/1/"] {
        let mut moves = labels(puzzle);
        moves.retain(|(_, _, text)| !is_call(text));
        moves.sort_by_key(|&(x, y, _)| (y as u32, x as u32));
        let rows = moves.chunks(2).map(|row| format!("{}_{}\n", row[0].2, row[1].2));
        let format = "#{step}_disk_{disk}:_{from}_→_{to}";
        let expected = run(&format!("hanoi {puzzle} --format {format}")).text();
        assert_eq!(rows.collect::<String>().replace(' ', "_"), expected);
    }
}

#[test]
fn calls_stand_in_the_column_of_their_depth() {
    for puzzle in ["4", "3 --rule cyclic", "4 --from 4,1/3/2 --to 1/4/3,2", "64 --depth 3"] {
        let mut calls = labels(puzzle);
        calls.retain(|(_, _, text)| is_call(text));
        let mut columns: Vec<u32> = calls.iter().map(|call| call.0 as u32).collect();
        columns.sort_unstable();
        columns.dedup();
        let depth = |x: f64| columns.binary_search(&(x as u32)).unwrap() + 1;
        let seen: Vec<String> =
            calls.iter().map(|(x, _, text)| format!("{}.{text}", depth(*x))).collect();
        let trace = run(&format!("hanoi trace {puzzle} --style numbered")).text();
        let calls = trace.lines().filter(|line| is_call(line));
        assert_eq!(seen, calls.map(|line| line.split("  ").next().unwrap()).collect::<Vec<_>>());
    }
}

#[test]
fn a_move_is_level_with_its_call_and_between_that_calls_two() {
    let mut labels = labels("2");
    labels.sort_by_key(|&(x, y, _)| (y as u32, x as u32));
    let rows = labels.chunk_by(|one, other| one.1 == other.1);
    let rows =
        rows.map(|row| row.iter().map(|label| label.2.as_str()).collect::<Vec<_>>().join(" "));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            "hanoi(1, 1, 3, 2) #1 disk 1: 1 → 2",
            "hanoi(2, 1, 2, 3) #2 disk 2: 1 → 3",
            "hanoi(1, 2, 1, 3) #3 disk 1: 2 → 3",
        ]
    );
}

#[test]
fn a_folded_call_shows_how_many_moves_it_makes() {
    let texts = labels("11 --depth 2").into_iter().map(|label| label.2);
    let moves: Vec<String> = texts.filter(|text| !is_call(text)).collect();
    assert_eq!(moves, ["1,023 moves", "#1,024", "disk 11: 1 → 3", "1,023 moves"]);
}

#[test]
fn the_tree_follows_the_users_argument_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tree.svg");
    let line = crate::support::words("hanoi draw 1 --view tree --args from,to,via -o");
    crate::support::run_with(&[line, vec![file.to_str().unwrap()]].concat(), "").text();
    let svg = std::fs::read_to_string(file).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let text: String = document
        .descendants()
        .filter(|node| node.is_text())
        .filter_map(|node| node.text())
        .collect();
    assert!(
        text.contains("hanoi(disks, from, to, via)") && text.contains("hanoi(1, 1, 3, 2)"),
        "{text}"
    );
}
