//! Writing into `| cat`, against `dd` moving the same bytes and against a plain recursion.

use std::process::Command;

use crate::measure::{SELFSAME, output, paired, peak_memory, ratio, report, shell};

/// The product's arguments, and the baseline's if there is one.
const OUTPUTS: [(&str, Option<&str>); 6] = [
    ("hanoi 28 --format plain", Some("plain 28")),
    ("hanoi 27", Some("arrow 27")),
    ("hanoi 25 --format '{step}: {from} {to}'", Some("numbered 25")),
    ("hanoi 18 --rule cyclic --format plain", None),
    ("hanoi 250 --pegs 4 --format sentence", None),
    ("stars 19683", Some("carpet 19683")),
];

fn against_dd(line: &str) -> String {
    let bytes: u64 = output(&format!("{line} | wc -c")).trim().parse().unwrap();
    ratio(
        &format!("{line} | cat"),
        &format!("dd if=/dev/zero bs=64K count={} status=none | cat", bytes >> 16),
        "dd",
    )
}

pub fn run() {
    for (arguments, baseline) in OUTPUTS {
        let line = format!("\"$SELFSAME\" {arguments}");
        let mut figures = vec![against_dd(&line), peak_memory(arguments).0];
        if let Some(baseline) = baseline.map(|baseline| format!("\"$BENCH\" baseline {baseline}")) {
            assert_eq!(output(&format!("{line} | cksum")), output(&format!("{baseline} | cksum")));
            figures.push(ratio(
                &format!("{line} | cat"),
                &format!("{baseline} | cat"),
                "a buffered recursion",
            ));
        }
        report(arguments, &figures);
    }
    // With no descriptors to spare for private pipes, the product takes its portable path.
    report(
        "hanoi 28 --format plain, without tee(2)",
        &[against_dd("(ulimit -n 4; exec \"$SELFSAME\" hanoi 28 --format plain)")],
    );

    let python = shell("python3 -X int_max_str_digits=0 -c 'print(2**10**6 - 1)'");
    let counting = paired(shell("\"$SELFSAME\" hanoi count 1000000"), python, 3);
    report("hanoi count 1000000", &[format!("{:.2}x Python", counting.ratio)]);

    let mut smallest = Command::new(SELFSAME);
    smallest.args(["hanoi", "3"]);
    report("hanoi 3", &[format!("{:.2}x true", paired(smallest, Command::new("true"), 501).ratio)]);
}
