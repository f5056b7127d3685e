//! `problems`, `answer` and `judge`.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod programs;
mod reports;
#[cfg(unix)]
mod unruly;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// Whether a language's tests can run. CI has to have every tool.
fn has_tool(tool: &str) -> bool {
    let flag = if tool == "javac" { "-version" } else { "--version" };
    let works = Command::new(tool).arg(flag).output().is_ok_and(|output| output.status.success());
    if !works {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing: run .ci/install-judge-tools");
        // Not eprintln, which the test harness would swallow.
        std::io::stderr()
            .write_all(format!("skipped: {tool} is not installed\n").as_bytes())
            .unwrap();
    }
    works
}

fn saved(folder: &TempDir, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, content).unwrap();
    path
}

fn cause_codes(report: &serde_json::Value) -> Vec<&str> {
    let causes = report["causes"].as_array().unwrap();
    causes.iter().map(|cause| cause["code"].as_str().unwrap()).collect()
}
