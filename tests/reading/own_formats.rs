//! Whatever the product writes, it reads back.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::{check_with, support};

const FORMATS: [&str; 7] = ["arrow", "plain", "sentence", "json", "jsonl", "csv", "boards"];
const NAMES: [&str; 22] = [
    "A",
    "b",
    "0",
    "1",
    "2",
    "10",
    "-1",
    "007",
    "to",
    "from",
    "disk 1",
    "왼쪽 기둥",
    "경로",
    "끝",
    "★",
    "say \"hi\"",
    "=SUM(A1)",
    "a\\b",
    "[x]",
    "塔",
    "...",
    "<think>",
];

fn assert_reads_back(puzzle: &[&str], writing: &[&str]) {
    let text = support::run_with(&[&["hanoi"], writing, puzzle].concat(), "").text();
    let report = check_with(puzzle, text.clone());
    let is_shortest = report["verdict"] == "optimal"
        || report["verdict"] == "solved"
            && report["minimum"].as_str() == Some(&report["moves"].to_string());
    let is_blank = text.is_empty() && report["reason"]["code"] == "empty";
    assert!(is_shortest || is_blank, "{puzzle:?} {writing:?}\n{text:.600}\n{report}");
}

/// A position as `--from` takes it.
fn position(places: &[usize], pegs: usize) -> String {
    let stack = |peg| {
        (1..=places.len())
            .rev()
            .filter(|disk| places[disk - 1] % pegs == peg)
            .map(|disk| disk.to_string())
            .collect::<Vec<_>>()
    };
    (0..pegs).map(|peg| stack(peg).join(",")).collect::<Vec<_>>().join("/")
}

proptest! {
    #![proptest_config(support::seeded(200))]

    #[test]
    fn any_puzzle_in_any_format(
        places in vec((0..60_usize, 0..60_usize), 0..=4),
        (pegs, names) in (3..=5_usize).prop_flat_map(|pegs| (Just(pegs), proptest::option::of(subsequence(&NAMES[..], pegs).prop_shuffle()))),
        format in select(&FORMATS[..]),
        rule in select(&["classic", "classic", "cyclic", "adjacent"][..]),
        voice in select(&["--lang=en", "--lang=ko", "--ascii"][..]),
    ) {
        let (start, goal): (Vec<usize>, Vec<usize>) = places.iter().copied().unzip();
        let (disks, from, to) = (places.len().to_string(), position(&start, pegs), position(&goal, pegs));
        let names = names.map(|names| format!("--names={}", names.join(",")));
        let puzzle: Vec<&str> = [&disks, "--from", &from, "--to", &to, "--rule", rule].into_iter().chain(names.as_deref()).collect();
        assert_reads_back(&puzzle, &["--format", format, voice]);
    }
}

#[test]
fn many_disks_on_many_pegs() {
    for format in FORMATS {
        assert_reads_back(&["70", "--pegs", "64"], &["--format", format]);
        assert_reads_back(&["13", "--pegs", "12"], &["--format", format]);
    }
    assert_reads_back(&["1000", "--pegs", "64"], &["--format", "sentence"]);
}

#[test]
fn a_trace_reads_as_its_moves() {
    for puzzle in
        [&["4"][..], &["3", "--names", "A,B,C"], &["5", "--pegs", "4"], &["3", "--from", "3/2/1"]]
    {
        for style in ["--style=tree", "--style=numbered", "--json", "--ascii", "--lang=ko"] {
            assert_reads_back(puzzle, &["trace", style]);
        }
    }
    assert_reads_back(&["3"], &["trace", "--base-case", "0"]);
}
