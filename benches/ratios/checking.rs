//! Checking long lists against `wc -l`, and grading many short ones.

use std::fs;

use serde_json::json;

use crate::measure::{output, paired, peak_memory, ratio, report, shell};

const REPLIES: usize = 20_000;

/// A name, the disks, the flags that write the list, and the verdict.
const LISTS: [(&str, usize, &str, &str); 3] = [
    ("268 MB of `1 3` lines, the shortest solution", 26, "--format plain", "optimal"),
    ("268 MB of `1 3` lines, off the shortest path", 26, "--format plain --to 2", "unsolved"),
    ("201 MB of sentences", 23, "--format sentence", "optimal"),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("input");
    let path = format!("'{}'", file.display());
    for (name, disks, flags, verdict) in LISTS {
        output(&format!("\"$SELFSAME\" hanoi {disks} {flags} -o {path}"));
        let arguments = format!("hanoi check {disks} {path} --json");
        let line = format!("\"$SELFSAME\" {arguments}");
        assert!(output(&line).contains(&format!(r#""verdict":"{verdict}""#)));
        report(name, &[ratio(&line, &format!("wc -l {path}"), "wc -l"), peak_memory(&arguments).0]);
    }

    fs::write(&file, replies()).unwrap();
    let grading = format!("\"$SELFSAME\" hanoi grade {path}");
    assert_eq!(output(&grading).matches(r#""verdict":"optimal""#).count(), REPLIES / 2);
    let parsing =
        format!("python3 -c 'import json, sys\nfor row in sys.stdin: json.loads(row)' < {path}");
    let times = paired(shell(&grading), shell(&parsing), 3);
    let figures = [
        format!("{:.1}x Python parsing the rows", times.ratio),
        format!("{:.0} a second", REPLIES as f64 / times.ours),
    ];
    report("grade, 7-disk replies, half of them wrong", &figures);
}

/// Replies as models write them: prose round a fenced list, or numbered sentences.
fn replies() -> String {
    let list = |flags: &str| output(&format!("\"$SELFSAME\" hanoi 7 {flags}"));
    let answers = ["", "--to 2"].map(|goal| {
        let triples = list(&format!("{goal} --format '[{{disk}}, {{from}}, {{to}}],'")).replace('\n', " ");
        let sentences = list(&format!("{goal} --format '{{step}}. Move disk {{disk}} from peg {{from}} to peg {{to}}'"));
        [format!("```python\nmoves = [{triples}]\n```"), sentences].map(|list| {
            format!("Move the top 6 disks aside, then the largest, then the 6 back onto it.\n\n{list}\n\nThat takes 127 moves.")
        })
    });
    let rows = (0..REPLIES).zip(answers.iter().flatten().cycle());
    rows.map(|(id, answer)| format!("{}\n", json!({"id": id, "disks": 7, "answer": answer})))
        .collect()
}
