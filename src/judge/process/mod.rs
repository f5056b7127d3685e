//! Running one program under limits. This is no sandbox: it guards against mistakes, not malice.

#[cfg(unix)]
#[path = "unix.rs"]
mod platform;
#[cfg(windows)]
#[path = "windows.rs"]
mod platform;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::limits::{Limits, MIB, OUTPUT_LIMIT};
use super::workspace::Workspace;
use crate::notation::decode::decode;
use platform::Family;

/// Where the input lies in the workspace. Some judges start programs in `/`, so accepted ones read
/// `dev/stdin`, without the first slash.
const INPUT_FILE: &str = "dev/stdin";
/// How much of each end of standard error is kept.
const KEPT_ERROR_BYTES: u64 = 16 << 10;
/// A program runs on to this multiple of its time, so that a near miss is known as one.
const OVERTIME: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Status(i32),
    /// The system ended it; `name` is the system's own, such as `SIGSEGV`.
    Crash {
        kind: Crash,
        name: &'static str,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    BadAddress,
    StackOverflow,
    Arithmetic,
    Abort,
    Other,
}

/// The limit that a program broke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excess {
    CpuTime,
    WallTime,
    Memory,
    Output,
}

/// What a program and its children have used.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub time: Duration,
    /// Bytes.
    pub memory: u64,
    /// Time spent ready to run while the machine was busy with other things.
    queued: Duration,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            queued: self.queued.max(other.queued),
        }
    }

    fn excess(self, limits: Limits, written: u64) -> Option<Excess> {
        let broken = [
            (written > OUTPUT_LIMIT, Excess::Output),
            (self.memory > limits.memory, Excess::Memory),
            (self.time > limits.time, Excess::CpuTime),
        ];
        broken.into_iter().find_map(|(is_broken, excess)| is_broken.then_some(excess))
    }
}

#[derive(Debug)]
pub(crate) struct Run {
    /// `None` if it had to be stopped.
    pub exit: Option<Exit>,
    pub excess: Option<Excess>,
    pub usage: Usage,
    /// Output was still coming in the second half of the run.
    pub was_printing: bool,
    pub output: Vec<u8>,
    /// The start and the end of standard error.
    pub errors: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.excess.is_none() && self.exit == Some(Exit::Status(0))
    }
}

pub(super) enum RunError {
    Start(io::Error),
    /// The judge's own files or calls failed.
    Io(io::Error),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> RunError {
        RunError::Io(error)
    }
}

/// Runs `command` on `input`, and leaves none of its processes behind.
///
/// All three streams are files, as on a judge: with a pipe, Node.js loses what it has not yet
/// written at `process.exit()`, and a program's time would depend on how fast we read.
pub(super) fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    workspace: &Workspace,
) -> Result<Run, RunError> {
    let (output_path, errors_path) = (workspace.fresh("run/out")?, workspace.fresh("run/err")?);
    let (output, errors) = (File::create(&output_path)?, File::create(&errors_path)?);
    command.stdin(File::open(workspace.write(INPUT_FILE, input)?)?);
    command.stdout(output.try_clone()?).stderr(File::options().append(true).open(&errors_path)?);
    let mut family = Family::start(command, limits).map_err(RunError::Start)?;
    let watched = watch(&mut family, limits, &output, &errors)?;
    let (exit, usage) = family.finish()?;
    let usage = usage.max(watched.usage);
    let excess = watched.stopped_for.or(usage.excess(limits, output.metadata()?.len()));
    Ok(Run {
        exit: watched.stopped_for.is_none().then_some(exit),
        excess,
        usage,
        was_printing: watched.was_printing,
        output: read_output(&output_path)?,
        errors: read_ends(&errors_path)?,
    })
}

struct Watched {
    stopped_for: Option<Excess>,
    usage: Usage,
    was_printing: bool,
}

/// Returns when the program has ended or must be stopped.
fn watch(family: &mut Family, limits: Limits, output: &File, errors: &File) -> io::Result<Watched> {
    let patient = Limits { time: limits.time.mul_f64(OVERTIME), ..limits };
    let (started, mut usage) = (Instant::now(), Usage::default());
    let (mut written, mut last_written_at) = (0, Duration::ZERO);
    loop {
        let has_ended = family.has_ended()?;
        let (elapsed, length) = (started.elapsed(), output.metadata()?.len());
        if length > written {
            (written, last_written_at) = (length, elapsed);
        }
        usage = usage.max(family.usage());
        // A busy machine is not the program's fault, up to a point.
        let waited = elapsed.saturating_sub(usage.queued).max(elapsed / 10);
        let overdue = (waited > limits.wall_time()).then_some(Excess::WallTime);
        let stopped_for = usage.excess(patient, written).or(overdue).filter(|_| !has_ended);
        if has_ended || stopped_for.is_some() {
            return Ok(Watched { stopped_for, usage, was_printing: last_written_at > elapsed / 2 });
        }
        // Standard error has no limit, but must not fill the disk.
        if errors.metadata()?.len() > 8 * MIB {
            errors.set_len(KEPT_ERROR_BYTES)?;
        }
        thread::sleep((elapsed / 16).clamp(Duration::from_millis(1), Duration::from_millis(10)));
    }
}

/// At most the output limit; of an output that breaks it, only enough to show how it begins.
pub(super) fn read_output(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    let wanted = if length > OUTPUT_LIMIT { MIB } else { length };
    let mut bytes = Vec::with_capacity(wanted as usize);
    file.take(wanted).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_ends(path: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    let tail = file.metadata()?.len().saturating_sub(KEPT_ERROR_BYTES).max(KEPT_ERROR_BYTES);
    (&file).take(KEPT_ERROR_BYTES).read_to_end(&mut bytes)?;
    file.seek(SeekFrom::Start(tail))?;
    file.take(KEPT_ERROR_BYTES).read_to_end(&mut bytes)?;
    Ok(decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes)).into_owned())
}
