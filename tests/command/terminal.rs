//! What differs on a terminal.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use rustix::pty::{OpenptFlags, grantpt, ioctl_tiocgptpeer, openpt, unlockpt};

use crate::support::{command, words};

/// The exit status, and what both streams showed.
fn on_terminal(mut command: Command, line: &str) -> (i32, String) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = openpt(flags).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let terminal = || File::from(ioctl_tiocgptpeer(&screen, flags).unwrap());
    let mut child = command
        .args(words(line))
        .stdin(terminal())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    drop(command);
    let mut shown = Vec::new();
    // Reading ends with an error once the last writer has gone.
    File::from(screen).read_to_end(&mut shown).unwrap_err();
    (child.wait().unwrap().code().unwrap(), String::from_utf8(shown).unwrap())
}

#[test]
fn long_output_needs_all() {
    let too_long = [
        ("hanoi 17", "131,071 lines"),
        ("hanoi trace 16", "131,070 lines"),
        ("hanoi 21 --format json", "12.6 MB"),
        ("stars 6561", "43.1 MB"),
    ];
    for (line, amount) in too_long {
        let (status, shown) = on_terminal(command(), line);
        assert!(
            status == 2 && shown.contains(amount) && shown.contains("--all"),
            "{line}: {shown}"
        );
    }
    for (line, printed) in
        [("hanoi 17 --take 100,000", 100_000), ("hanoi 17 --take 100,001 --all", 100_001)]
    {
        let (status, shown) = on_terminal(command(), line);
        assert_eq!((status, shown.lines().count()), (0, printed));
    }
    assert_eq!(on_terminal(command(), "hanoi 17 --take 100,001").0, 2);
}

#[test]
fn colour_follows_the_terminal_the_environment_and_the_flag() {
    let is_coloured = |no_color: &str, line| {
        let mut command = command();
        command.env("NO_COLOR", no_color).env("TERM", "xterm");
        on_terminal(command, line).1.contains('\x1b')
    };
    assert!(is_coloured("", "hanoi trace 2"));
    assert!(is_coloured("1", "hanoi trace 2 --color always"));
    assert!(!is_coloured("1", "hanoi trace 2"));
    assert!(!is_coloured("", "hanoi trace 2 --color never"));
    assert!(!is_coloured("", "hanoi trace 2 --json"));
}

#[test]
fn a_missing_size_is_not_waited_for() {
    let (status, shown) = on_terminal(command(), "stars");
    assert!(status == 2 && shown.contains("selfsame stars 27"), "{shown}");
}
