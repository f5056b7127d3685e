use std::fs;

use proptest::prelude::*;
use serde_json::json;

use crate::support::{lines, run, run_with, seeded, textbook};

/// The slice as each format should write it, from the textbook recursion and `format!`.
fn expected(disks: usize, format: &str, names: [&str; 3], skip: usize, take: usize) -> String {
    let moves = (1..).zip(textbook(disks, 1, 2, 3)).skip(skip).take(take);
    if format == "json" {
        let label = |peg: usize| {
            names[peg - 1].parse::<i32>().map_or(json!(names[peg - 1]), |number| json!(number))
        };
        return format!(
            "{}\n",
            json!(moves.map(|(_, (_, from, to))| [label(from), label(to)]).collect::<Vec<_>>())
        );
    }
    let header = if format == "csv" && skip == 0 { "step,disk,from,to\n" } else { "" };
    let line = |(step, (disk, from_peg, to_peg)): (usize, (usize, usize, usize))| {
        let (from, to) = (names[from_peg - 1], names[to_peg - 1]);
        match format {
            "arrow" => format!("{from} → {to}"),
            "plain" => format!("{from} {to}"),
            "sentence" => format!("Move disk {disk} from {from} to {to}"),
            "jsonl" => {
                format!(r#"{{"step":"{step}","disk":{disk},"from":{from_peg},"to":{to_peg}}}"#)
            }
            "csv" => format!("{step},{disk},{from},{to}"),
            "{step}" => format!("{step}"),
            _ => format!("{{{step}}} {to}←{from} #{disk} {step}"),
        }
    };
    header.to_owned() + &lines(moves.map(line))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_fast_path_writes_what_the_textbook_recursion_does(
        // The largest sizes are those that repeat whole blocks.
        disks in prop_oneof![3 => 0..=13_usize, 1 => 16..=18_usize],
        format in prop::sample::select(vec![
            "arrow", "plain", "sentence", "json", "jsonl", "csv", "{step}",
            "{{{step}}} {to}←{from} #{disk} {step}",
        ]),
        names in prop::sample::select(vec![
            ["1", "2", "3"], ["0", "-1", "10"], ["출발", "b", "the last peg"], ["{to}", "🌲", "C"],
        ]),
        skip in prop_oneof![Just(0), 0..20_usize, 0..20_000_usize],
        take in prop_oneof![Just(1 << 30), 0..20_usize, 0..200_000_usize],
    ) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("moves.txt");
        let numbers = [disks, skip, take].map(|number| number.to_string());
        let names_flag = names.join(",");
        let mut arguments = vec!["hanoi", &numbers[0], "--skip", &numbers[1], "--take", &numbers[2]];
        arguments.extend(["--format", format, "--names", &names_flag]);
        let expected = expected(disks, format, names, skip, take);
        prop_assert!(run_with(&arguments, "").text() == expected, "through a pipe");
        arguments.extend(["-o", file.to_str().unwrap()]);
        prop_assert_eq!(run_with(&arguments, "").text(), "");
        prop_assert!(fs::read_to_string(&file).unwrap() == expected, "through a file");
    }
}

#[test]
fn repeated_blocks_reach_a_pipe_in_order() {
    assert!(
        run("hanoi 21 --format plain").text()
            == expected(21, "plain", ["1", "2", "3"], 0, usize::MAX)
    );
}

#[test]
fn step_numbers_carry_across_every_change_of_their_leading_digits() {
    for boundary in [10_u128.pow(7), 10_u128.pow(8), 3 * 10_u128.pow(8), 1 << 64, 10_u128.pow(30)] {
        let printed =
            run(&format!("hanoi 127 --format {{step}} --skip {} --take 30000", boundary - 15_000))
                .text();
        assert!(printed == lines(boundary - 14_999..=boundary + 15_000), "around {boundary}");
    }
}

#[test]
fn slices_of_any_puzzle_join_into_the_whole() {
    for puzzle in [
        "7 --rule cyclic",
        "30 --pegs 4",
        "6 --from 6,1/5,2/4,3 --to 4/6,3,2/5,1",
        "4 --from 4,1/3//2 --to 2/1/4/3",
    ] {
        for format in ["csv", "boards"] {
            let slice = |flags| run(&format!("hanoi {puzzle} --format {format} {flags}")).text();
            assert_eq!(
                ["--take 3", "--skip 3 --take 2", "--skip 5", "--skip 10^9"].map(slice).concat(),
                slice("")
            );
        }
    }
}

#[test]
fn names_stay_text_in_json_and_csv() {
    let first_move = |format| {
        run_with(&["hanoi", "1", "--names", "=1+1,b,say \"hi\"", "--format", format], "").text()
    };
    assert_eq!(first_move("json"), "[[\"=1+1\",\"say \\\"hi\\\"\"]]\n");
    assert_eq!(first_move("csv"), "step,disk,from,to\n1,1,'=1+1,\"say \"\"hi\"\"\"\n");
    assert_eq!(run("hanoi 1 --names 01,2,3 --format json").text(), "[[\"01\",\"3\"]]\n");
}

#[test]
fn a_name_wins_over_a_number() {
    assert_eq!(run("hanoi 1 --names 0,1,2 --to 2").text(), "0 → 2\n");
    assert_eq!(
        run("hanoi 1 --names a-1,b,c --rule a-1-b,b-c,c-a-1 --ascii").text(),
        "a-1 -> b\nb -> c\n"
    );
}

#[test]
fn korean_sentences_take_the_right_particle() {
    let expected = [
        "1번 원반을 1에서 2로 옮깁니다",
        "2번 원반을 1에서 3으로 옮깁니다",
        "1번 원반을 2에서 3으로 옮깁니다",
    ];
    assert_eq!(run("hanoi 2 --format sentence --lang ko").text(), lines(expected));
}

#[test]
fn boards_show_the_start_and_each_move() {
    let expected = "#0  start\n   =1=   |    |\n  --+----+----+--\n    1    2    3\n\n\
                    #1  disk 1: 1 -> 3\n    |    |   =1=\n  --+----+----+--\n    1    2    3\n\n";
    assert_eq!(run("hanoi 1 --format boards --ascii --lang ko").text(), expected);
}

#[test]
fn the_size_is_read_from_a_pipe_in_any_encoding() {
    for typed in [&b"1"[..], b" 1 \r\n", "\u{FEFF}１\n".as_bytes(), b"\xFF\xFE1\0\r\0\n\0"] {
        assert_eq!(run_with(&["hanoi"], typed).text(), "1 → 3\n");
    }
}

/// With no descriptors left for private pipes, the fast path has to fall back on plain writes.
#[cfg(target_os = "linux")]
#[test]
fn output_is_the_same_where_the_system_refuses_more_pipes() {
    for descriptors in [4, 6, 9] {
        let script = format!("ulimit -n {descriptors}; exec \"$0\" hanoi 19 --format plain");
        let output = std::process::Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_selfsame")])
            .output()
            .unwrap();
        assert!(
            output.stdout == expected(19, "plain", ["1", "2", "3"], 0, usize::MAX).as_bytes(),
            "{descriptors}"
        );
    }
}
