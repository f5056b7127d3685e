//! No input makes the reader panic, and none makes it slow.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use selfsame::check::{Verdict, check_moves};
use selfsame::hanoi::Puzzle;

use crate::{check, support, written};

const PIECES: [&str; 40] = [
    "1",
    "2",
    "3",
    "0",
    "99999999999999999999",
    "A",
    "b",
    "C",
    " ",
    " ",
    "\n",
    "\n",
    "\r",
    ",",
    ":",
    ".",
    "...",
    "[",
    "]",
    "(",
    ")",
    "{",
    "}",
    "|",
    "->",
    "<-",
    " from ",
    " to ",
    "disk ",
    "peg ",
    "Step ",
    "left",
    "에서",
    "로",
    "第",
    "<think>",
    "</think>",
    "<answer>",
    "\\",
    "#",
];

fn verdict(disks: usize, text: &[u8]) -> Verdict {
    check_moves(&Puzzle::tower(disks).unwrap(), text).unwrap().verdict()
}

proptest! {
    #![proptest_config(support::seeded(1000))]

    #[test]
    fn arbitrary_bytes_are_no_solution(bytes in vec(any::<u8>(), 0..200)) {
        prop_assert_ne!(verdict(3, &bytes), Verdict::Optimal);
    }

    #[test]
    fn a_jumble_of_notation_is_no_solution(pieces in vec(select(&PIECES[..]), 0..60)) {
        prop_assert_ne!(verdict(5, pieces.concat().as_bytes()), Verdict::Optimal);
    }
}

/// Each would take minutes if the time grew with the square of the length.
#[test]
fn long_runs_of_one_thing_end() {
    for piece in [
        "[",
        "(1",
        "[]",
        "1 ",
        "a",
        "from ",
        "→",
        "원",
        "<",
        "<answer>",
        "\\",
        "A:",
        "...",
        "1 3\nword\n",
        "to: 1\n",
    ] {
        assert_ne!(
            verdict(3, piece.repeat(150_000 / piece.len()).as_bytes()),
            Verdict::Optimal,
            "{piece}"
        );
    }
}

#[test]
fn input_past_eight_mebibytes_is_streamed() {
    let text = written(17, |disk, from, to| {
        format!("{:40}Move disk {disk} from peg {from} to peg {to}", "")
    });
    assert!(text.len() > 8 << 20);
    let report = check("17", text.replace("disk 17 from peg 1", "disk 17 from peg 2"));
    assert_eq!(
        (report["moves"].as_u64(), report["first_illegal"].as_u64()),
        (Some(131_071), Some(65_536))
    );
}
