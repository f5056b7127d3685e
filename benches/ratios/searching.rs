//! Exact search on four pegs at the limit of 14 disks, against a plain breadth-first search.

use crate::measure::{output, peak_memory, report};

/// Each disk's peg from 0, largest disk first. The slowest pairs are those that lie farthest apart:
/// a tower and one that is nearly whole on another peg.
const PAIRS: [(&str, &str, &str); 2] = [
    ("14 disks, scattered", "01001120311221", "30312303311333"),
    ("14 disks, nearly tower to tower", "00000000000000", "33333333333332"),
];

fn position(pegs: &str) -> String {
    let stack = |peg| {
        (1..=pegs.len())
            .rev()
            .zip(pegs.chars())
            .filter(|&(_, on)| on == peg)
            .map(|(disk, _)| disk.to_string())
            .collect::<Vec<_>>()
    };
    ['0', '1', '2', '3'].map(|peg| stack(peg).join(",")).join("/")
}

pub fn run() {
    for (name, start, goal) in PAIRS {
        let arguments = format!(
            "hanoi count {} --from {} --to {}",
            start.len(),
            position(start),
            position(goal)
        );
        let (memory, seconds) = peak_memory(&arguments);
        let number = |pegs| u32::from_str_radix(pegs, 4).unwrap();
        let started = std::time::Instant::now();
        let distance = output(&format!(
            "\"$BENCH\" baseline search {} {} {}",
            start.len(),
            number(start),
            number(goal)
        ));
        let ratio = seconds / started.elapsed().as_secs_f64();
        assert_eq!(output(&format!("\"$SELFSAME\" {arguments}")), distance);
        report(
            &format!("{name} ({} moves)", distance.trim()),
            &[format!("{ratio:.2}x plain search"), memory, format!("{seconds:.1} s")],
        );
    }
}
