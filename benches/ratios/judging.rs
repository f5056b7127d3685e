//! What the judge adds to the twenty runs of `boj-11729`.

use crate::measure::{output, paired, peak_memory, report, shell};

/// A name, a program as a shell line, and its verdict.
const PROGRAMS: [(&str, &str, &str); 2] = [
    ("boj-11729, accepted", r#""$SELFSAME" answer 11729"#, "AC"),
    (
        "boj-11729, wrong in the millionth line",
        r#""$SELFSAME" answer 11729 | sed "1000000s/.*/2 2/""#,
        "WA",
    ),
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    for (name, program, verdict) in PROGRAMS {
        let arguments = format!("judge 11729 --json -- sh -c '{program}'");
        let judged = format!("\"$SELFSAME\" {arguments}");
        assert!(output(&judged).contains(&format!(r#""verdict":"{verdict}""#)));
        let bare = format!(
            "for n in $(seq 20); do echo $n | sh -c '{program}' > '{}'; done",
            folder.path().join("out").display()
        );
        let times = paired(shell(&judged), shell(&bare), 5);
        report(
            name,
            &[
                format!("{:.2}x the bare runs", times.ratio),
                peak_memory(&arguments).0,
                format!("{:.2} s added", times.difference),
            ],
        );
    }
}
