use serde_json::json;

use crate::support::{lines, run, run_with};

#[test]
fn each_move_stands_between_its_two_calls() {
    let expected = [
        "hanoi(2, from 1, via 2, to 3)",
        "├─ hanoi(1, from 1, via 3, to 2)",
        "│  └─ #1  disk 1: 1 → 2",
        "├─ #2  disk 2: 1 → 3",
        "└─ hanoi(1, from 2, via 1, to 3)",
        "   └─ #3  disk 1: 2 → 3",
    ];
    assert_eq!(run("hanoi trace 2").text(), lines(expected));
    assert!(run("hanoi trace 3 --depth 2 --ascii").text().is_ascii());
}

#[test]
fn the_trace_follows_the_users_arguments_and_base_case() {
    let expected =
        ["1.hanoi(1, 1, 3, 2)", "2.hanoi(0, 1, 2, 3)", "2.print 1 → 3", "2.hanoi(0, 2, 3, 1)"];
    assert_eq!(
        run("hanoi trace 1 --style numbered --args from,to,via --base-case 0").text(),
        lines(expected)
    );
    assert_eq!(
        run("hanoi trace 0 --style numbered --base-case 0 --to 2").text(),
        "1.hanoi(0, 1, 3, 2)\n"
    );
    assert_eq!(run("hanoi trace 0").text(), "");
}

#[test]
fn folded_calls_are_counted_and_keep_the_steps_right() {
    let events = run("hanoi trace 64 --depth 2 --json").json_lines();
    assert_eq!(events.len(), 4);
    assert_eq!(events[1]["folded"], "9223372036854775807");
    assert_eq!(
        events[2],
        json!({"event": "move", "depth": 2, "step": "9223372036854775808", "disk": 64, "from": 1, "to": 3})
    );
}

#[test]
fn the_moves_of_any_trace_are_the_solution() {
    for puzzle in
        ["4 --rule cyclic", "9 --pegs 4", "5 --from 5,1/4,2/3 --to 4/5,3/2,1", "3 --from 3/2/1/"]
    {
        let moves = run(&format!("hanoi trace {puzzle} --json"))
            .json_lines()
            .into_iter()
            .filter(|event| event["event"] == "move");
        let bare = moves.map(|made| json!({"step": made["step"], "disk": made["disk"], "from": made["from"], "to": made["to"]}));
        assert_eq!(bare.collect::<Vec<_>>(), run(&format!("hanoi {puzzle} --json")).json_lines());
    }
}

#[test]
fn calls_say_what_kind_they_are() {
    let expected = [
        "gather(2, from 2, via 3, to 1)  … 2 moves",
        "#3  disk 3: 2 → 3",
        "scatter(2, from 1, via 3, to 2)  … 2 moves",
    ];
    assert_eq!(run("hanoi trace 3 --from /3,2/1 --to /2/3,1 --depth 1").text(), lines(expected));
    let larger_group = &run("hanoi trace 3 --pegs 4 --depth 2 --json").json_lines()[..3];
    assert_eq!(larger_group[0]["via"], json!(null));
    assert_eq!((&larger_group[2]["smallest"], &larger_group[2]["via"]), (&json!(2), &json!(3)));
}

#[test]
fn names_stay_text_in_mermaid() {
    let chart = run_with(
        &["hanoi", "trace", "1", "--style", "mermaid", "--names", "\"],<b>,C", "--color", "always"],
        "",
    )
    .text();
    let expected = [
        "flowchart TD",
        "  n1[\"hanoi(1, from #34;], via #60;b#62;, to C)\"]",
        "  n1 --> n2([\"#35;1  disk 1: #34;] → C\"])",
    ];
    assert_eq!(chart, lines(expected));
}
