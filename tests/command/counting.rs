use serde_json::{Value, json};

use crate::support::{cases, run, run_with};

fn argument(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// OEIS A007664, A007665, A005665, A005666 and A160002 among them.
#[test]
fn counts_match_the_published_sequences() {
    for sequence in cases("sequences.json") {
        let flags: Vec<String> =
            sequence["args"].as_array().unwrap().iter().map(argument).collect();
        for (disks, minimum) in sequence["minimum"].as_object().unwrap() {
            // A search over 4^10 positions takes seconds without optimisation.
            if flags[1] == "4" && flags.contains(&"--rule".into()) && disks.len() > 1 {
                continue;
            }
            let counted = run(&format!("hanoi count {disks} {}", flags.join(" "))).text();
            // Past 2^64 the file's numbers are read as floats.
            match minimum.as_u64() {
                Some(minimum) => assert_eq!(counted, format!("{minimum}\n"), "{disks} {flags:?}"),
                None => assert!(
                    (counted.trim().parse::<f64>().unwrap() / minimum.as_f64().unwrap() - 1.0)
                        .abs()
                        < 1e-12
                ),
            }
        }
    }
}

#[test]
fn known_distances_between_positions_are_found() {
    for case in cases("positions.json") {
        let disks: usize =
            case["from"].as_array().unwrap().iter().map(|peg| peg.as_array().unwrap().len()).sum();
        if disks <= 10 {
            let [from, to, rule] = ["from", "to", "rule"].map(|key| argument(&case[key]));
            let counted = run_with(
                &[
                    "hanoi",
                    "count",
                    &disks.to_string(),
                    "--from",
                    &from,
                    "--to",
                    &to,
                    "--rule",
                    &rule,
                ],
                "",
            );
            assert_eq!(counted.text(), format!("{}\n", case["minimum"]), "{case}");
        }
    }
}

#[test]
fn a_million_disks_are_counted_exactly() {
    let digits = run("hanoi count 1,000,000").text();
    assert_eq!(
        (digits.len(), &digits[..10], &digits[301_020..]),
        (301_031, "9900656229", "2747109375\n")
    );
}

#[test]
fn more_than_four_pegs_are_not_called_proven() {
    assert_eq!(
        run("hanoi count 64 --pegs 4 --json").json(),
        json!({"minimum": "18433", "proven": true})
    );
    assert_eq!(
        run("hanoi count 200 --pegs 5 --json").json(),
        json!({"minimum": "36863", "proven": false})
    );
    assert_eq!(
        run("hanoi count 2 --from 2/1/// --json").json(),
        json!({"minimum": "2", "proven": true})
    );
}

#[test]
fn the_table_shows_the_recurrence_and_the_first_move() {
    let table = run("hanoi count 4 --table --to 2").text();
    let row = |disks: usize| {
        table.lines().nth(disks + 1).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(row(3), "3 3+1+3 7 2^3-1 1 → 2 odd: to the goal");
    assert_eq!(row(4), "4 7+1+7 15 2^4-1 1 → 3 even: to the spare");
}

#[test]
fn one_move_comes_with_its_board_and_calls() {
    let call = |disks, from, via, to| json!({"kind": "tower", "disks": disks, "smallest": 1, "from": from, "via": via, "to": to});
    let stack = [call(3, 1, 2, 3), call(2, 2, 1, 3)];
    let expected = json!({"step": "6", "disk": 2, "from": 2, "to": 3, "board": [[1], [], [3, 2]], "stack": stack});
    assert_eq!(run("hanoi at 3 6 --json").json(), expected);
}

#[test]
fn a_move_of_the_largest_tower_fits_one_screen() {
    assert_eq!(run("hanoi at 1000 2^999 --json").json()["disk"], 1000);
    let report = run("hanoi at 1000 3^600").text();
    assert!(
        report.lines().count() < 24 && report.lines().all(|line| line.chars().count() < 80),
        "{report}"
    );
}
