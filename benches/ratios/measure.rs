//! Timing whole processes. Commands are shell lines, in which `$SELFSAME` is the product and
//! `$BENCH baseline` runs a plain implementation.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const SELFSAME: &str = env!("CARGO_BIN_EXE_selfsame");

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line]).env("SELFSAME", SELFSAME).env("SELFSAME_LANG", "en");
    command.env("BENCH", std::env::current_exe().unwrap()).stdin(Stdio::null());
    command
}

/// Standard output of a line. It may end in a verdict of "wrong", but not in an error.
pub fn output(line: &str) -> String {
    let output = shell(line).stderr(Stdio::inherit()).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn seconds(command: &mut Command) -> f64 {
    let started = Instant::now();
    let status = command.stdout(Stdio::null()).status().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?}");
    started.elapsed().as_secs_f64()
}

/// Medians over `pairs` runs of each command, in turn.
pub struct Paired {
    pub ours: f64,
    pub ratio: f64,
    pub difference: f64,
}

pub fn paired(mut ours: Command, mut yardstick: Command, pairs: usize) -> Paired {
    let times: Vec<(f64, f64)> =
        (0..pairs).map(|_| (seconds(&mut ours), seconds(&mut yardstick))).collect();
    let median = |of: fn(f64, f64) -> f64| {
        let mut values: Vec<f64> =
            times.iter().map(|&(ours, yardstick)| of(ours, yardstick)).collect();
        values.sort_by(f64::total_cmp);
        values[pairs / 2]
    };
    Paired {
        ours: median(|ours, _| ours),
        ratio: median(|ours, other| ours / other),
        difference: median(|ours, other| ours - other),
    }
}

pub fn ratio(ours: &str, yardstick: &str, name: &str) -> String {
    format!("{:.2}x {name}", paired(shell(ours), shell(yardstick), 5).ratio)
}

/// The peak memory of `selfsame arguments`, polled while it runs, and how long that took.
pub fn peak_memory(arguments: &str) -> (String, f64) {
    let started = Instant::now();
    let mut child =
        shell(&format!("exec \"$SELFSAME\" {arguments}")).stdout(Stdio::piped()).spawn().unwrap();
    let mut drain = Command::new("cat")
        .stdin(child.stdout.take().unwrap())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak_kib = 0;
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let polled = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak_kib = peak_kib.max(polled.unwrap_or(0_u32));
        std::thread::sleep(Duration::from_millis(1));
    }
    drain.wait().unwrap();
    (format!("{:.1} MiB", f64::from(peak_kib) / 1024.0), started.elapsed().as_secs_f64())
}

pub fn report(work: &str, figures: &[String]) {
    println!("  {work:<48} {}", figures.join(", "));
}
