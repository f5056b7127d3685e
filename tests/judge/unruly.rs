//! Programs that misbehave are stopped, given the right verdict, and leave nothing behind.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::saved;
use crate::support::{command, run_with};

const RIGHT: &str = r"printf '1\n1 3\n'";

/// The verdict on a shell script, for one disk.
fn verdict(script: &str, seconds: &str) -> String {
    let flags = ["--json", "--input", "1", "--time-limit", seconds, "--memory-limit", "64"];
    let run =
        run_with(&[&["judge", "11729"], &flags[..], &["--", "sh", "-c", script]].concat(), "");
    run.json()["verdict"].as_str().unwrap().into()
}

/// Whether the process whose number is in `file` is still there.
fn is_alive(file: &Path) -> bool {
    let number = fs::read_to_string(file).unwrap();
    let asked = Command::new("sh").args(["-c", &format!("kill -0 {number}")]).output();
    asked.unwrap().status.success()
}

fn comes_true(condition: impl Fn() -> bool) -> bool {
    (0..1_000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}

#[test]
fn loops_and_sleepers_run_out_of_time() {
    assert_eq!(verdict("while :; do :; done", "0.1"), "TLE");
    assert_eq!(verdict(&format!("{RIGHT}; exec >&- 2>&-; sleep 60"), "0.1"), "TLE");
}

#[test]
fn only_standard_output_has_a_limit() {
    assert_eq!(verdict("yes", "10"), "OLE");
    assert_eq!(verdict(&format!("yes | head -c 50000000 >&2; {RIGHT}"), "10"), "AC");
}

#[test]
fn a_childs_memory_counts() {
    assert_eq!(verdict("(text=$(yes | head -c 200000000)); sleep 60", "20"), "MLE");
}

#[test]
fn a_crash_outranks_the_output() {
    assert_eq!(verdict(&format!("{RIGHT}; kill -SEGV $$"), "10"), "RE");
    assert_eq!(verdict("echo wrong; exit 1", "10"), "RE");
}

#[test]
fn closed_streams_do_no_harm() {
    assert_eq!(verdict(&format!("exec <&-; {RIGHT}"), "10"), "AC");
    assert_eq!(verdict("exec >&-", "10"), "WA");
}

#[cfg(target_os = "linux")]
#[test]
fn children_are_ended_even_in_a_session_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    for launcher in ["env", "setsid"] {
        let mark = folder.path().join(launcher);
        let path = mark.display();
        let child = format!("{launcher} sh -c 'echo $$ >{path}; exec sleep 60'");
        let script = format!("{child} & until [ -s {path} ]; do sleep 0.01; done; {RIGHT}");
        assert_eq!(verdict(&script, "10"), "AC");
        assert!(!is_alive(&mark));
    }
}

#[test]
fn an_interrupt_leaves_no_process_and_no_file() {
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mark = folder.path().join("mark");
    let script = format!("sleep 60 & echo $! >{}; wait", mark.display());
    let mut judge = command();
    judge.args(["judge", "11729", "--time-limit", "20", "--", "sh", "-c", &script]);
    let judge = judge.env("TMPDIR", temporary.path()).stdout(Stdio::piped()).spawn().unwrap();
    assert!(comes_true(|| fs::metadata(&mark).is_ok_and(|file| file.len() > 0)));
    Command::new("sh").args(["-c", &format!("kill -INT {}", judge.id())]).status().unwrap();
    let output = judge.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(130), 0));
    // Elsewhere than on Linux, the system reaps the orphan in its own time.
    assert!(comes_true(|| !is_alive(&mark)));
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_broken_compiler_is_no_compile_error() {
    let folder = tempfile::tempdir().unwrap();
    let compiler = saved(&folder, "gcc", "#!/bin/sh\necho 'cannot find cc1' >&2; exit 1\n");
    fs::set_permissions(compiler, Permissions::from_mode(0o755)).unwrap();
    let mut judge = command();
    judge.args(["judge", "11729"]).arg(saved(&folder, "a.c", "int main(void) {}"));
    let output = judge.env("PATH", folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot find cc1"));
}
