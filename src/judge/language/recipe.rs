//! How each language is built and started. Commands run in the workspace.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Source, java};
use crate::judge::limits::{Limits, MIB};

/// What judges define, and programs test for before they open a local file.
const JUDGE_DEFINES: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];
/// The most stack that a runtime is told to use: a million frames or so.
const RUNTIME_STACK: u64 = 64 * MIB;
/// What the Java virtual machine needs beside its heap.
const JVM_MEMORY: u64 = 64 * MIB;

pub(in crate::judge) struct Order<'a> {
    pub source: &'a Source,
    pub tool: &'a Path,
    pub folder: &'a Path,
    pub limits: Limits,
    /// Call the `solution` function, rather than start the program.
    pub wrapped: bool,
}

pub(in crate::judge) struct Recipe {
    /// Names and texts; the user's own comes first.
    pub files: Vec<(String, String)>,
    /// Judges offer several versions of a language. The first that builds is taken.
    pub attempts: Vec<Attempt>,
}

pub(in crate::judge) struct Attempt {
    pub build: Vec<OsString>,
    pub run: Vec<OsString>,
}

impl Recipe {
    pub fn new(
        source: &Source,
        tool: &Path,
        folder: &Path,
        limits: Limits,
        wrapped: bool,
    ) -> Recipe {
        (source.language.traits().recipe)(&Order { source, tool, folder, limits, wrapped })
    }

    fn of(name: &str, text: &str, attempts: impl Into<Vec<Attempt>>) -> Recipe {
        Recipe { files: Vec::new(), attempts: attempts.into() }.with(name, text)
    }

    fn with(mut self, name: &str, text: &str) -> Recipe {
        self.files.push((name.into(), text.into()));
        self
    }
}

fn command(program: &Path, arguments: &[&[&str]]) -> Vec<OsString> {
    [program.into()].into_iter().chain(arguments.concat().into_iter().map(Into::into)).collect()
}

pub(super) fn python(order: &Order) -> Recipe {
    // -E, since PYTHONUNBUFFERED would make every print a system call.
    let python =
        |arguments: &[&str]| command(order.tool, &[&["-E", "-B", "-X", "utf8"], arguments]);
    let attempt = Attempt {
        build: python(&["-m", "py_compile", "main.py"]),
        run: python(&[if order.wrapped { "caller.py" } else { "main.py" }]),
    };
    Recipe::of("main.py", &order.source.text, [attempt])
        .with("caller.py", include_str!("support/caller.py"))
}

/// The extensions settle the kind of module, whatever package.json lies above.
pub(super) fn javascript(order: &Order) -> Recipe {
    let call = if order.wrapped { "\n;selfsameCall(solution);\n" } else { "" };
    let text = order.source.text.clone() + call;
    let heap = format!("--max-old-space-size={}", order.limits.memory / MIB);
    // On Windows the stack is as large as node.exe says: 8 MiB.
    let stack = if cfg!(windows) { 8 * MIB } else { order.limits.stack().min(RUNTIME_STACK) };
    let stack = format!("--stack-size={}", stack / 1024 * 3 / 4);
    let attempt = |file| Attempt {
        build: command(order.tool, &[&["--check", file]]),
        run: command(order.tool, &[&[&heap, &stack, "--require", "./prelude.cjs", file]]),
    };
    let mut files = ["main.cjs", "main.mjs"];
    if order.source.tokens().iter().any(|&token| matches!(token, "import" | "export")) {
        files.reverse();
    }
    Recipe::of(files[0], &text, files.map(attempt))
        .with(files[1], &text)
        .with("prelude.cjs", include_str!("support/prelude.cjs"))
}

pub(super) fn c(order: &Order) -> Recipe {
    // New compilers refuse what the judges' older ones only warn of.
    const TOLERANT: [&str; 5] = [
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
    ];
    let attempt = |standard| native(order, &[&[standard, "main.c", "-lm"], &TOLERANT]);
    Recipe::of("main.c", &order.source.text, ["-std=gnu11", "-std=gnu2x"].map(attempt))
}

pub(super) fn cpp(order: &Order) -> Recipe {
    let file = if order.wrapped { "caller.cpp" } else { "main.cpp" };
    let attempt = |standard| native(order, &[&[standard, file, "-idirafter", "include"]]);
    let standards = ["-std=gnu++17", "-std=gnu++2b", "-std=gnu++14", "-std=gnu++11"];
    Recipe::of("main.cpp", &order.source.text, standards.map(attempt))
        .with("caller.cpp", include_str!("support/caller.cpp"))
        .with("include/bits/stdc++.h", include_str!("support/stdc++.h"))
}

fn native(order: &Order, arguments: &[&[&str]]) -> Attempt {
    let stack = format!("-Wl,--stack,{}", order.limits.stack());
    let system: &[&str] = if cfg!(windows) { &[&stack, "-static"] } else { &["-pthread"] };
    let (name, run) = executable(order);
    // ARM's char is unsigned, and a judge's is not.
    let common = ["-O2", "-fsigned-char", "-o", &name];
    let build = command(order.tool, &[&common, &JUDGE_DEFINES, system, &arguments.concat()]);
    Attempt { build, run }
}

/// The name to build, and the command that starts it.
fn executable(order: &Order) -> (String, Vec<OsString>) {
    let name = format!("main{EXE_SUFFIX}");
    let run = vec![order.folder.join(&name).into()];
    (name, run)
}

pub(super) fn rust(order: &Order) -> Recipe {
    let attempt = |edition| {
        let (name, run) = executable(order);
        let arguments =
            ["--edition", edition, "-O", "--cap-lints", "allow", "main.rs", "-o", &name];
        Attempt { build: command(order.tool, &[&arguments]), run }
    };
    Recipe::of("main.rs", &order.source.text, ["2021", "2024", "2018", "2015"].map(attempt))
}

pub(super) fn java(order: &Order) -> Recipe {
    const CALLER: &str = "SelfsameCaller";
    let outline = java::outline(order.source, if order.wrapped { "solution" } else { "main" });
    let caller_file = format!("{CALLER}.java");
    let (files, start): (&[&str], &[&str]) = match order.wrapped {
        true => (&[&outline.file, &caller_file], &[CALLER, &outline.class]),
        false => (&[&outline.file], &[&outline.class]),
    };
    let quick = ["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
    let build = ["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."];
    // With the heap inside the limit, garbage is collected before it can count against it.
    let memory = order.limits.memory;
    let heap =
        format!("-Xmx{}m", memory.saturating_sub(JVM_MEMORY).max(memory / 2).max(8 * MIB) / MIB);
    let stack = format!("-Xss{}k", (order.limits.stack() / 4).min(RUNTIME_STACK) / 1024);
    let run = [&heap, &stack, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
    let attempt = Attempt {
        build: command(order.tool, &[&quick, &build, files]),
        run: command(&java_beside(order.tool), &[&run, &JUDGE_DEFINES, &["-cp", "."], start]),
    };
    Recipe::of(&outline.file, &outline.text, [attempt])
        .with(&caller_file, include_str!("support/SelfsameCaller.java"))
}

/// The `java` on the path may be older than `javac`, and unable to load what that builds.
fn java_beside(javac: &Path) -> PathBuf {
    let beside = |javac: &Path| javac.with_file_name(format!("java{EXE_SUFFIX}"));
    // A Windows path in its canonical form confuses the launcher.
    let real = javac.canonicalize().ok().filter(|_| cfg!(unix));
    let mut places = real.iter().map(PathBuf::as_path).chain([javac]).map(beside);
    places.find(|java| java.is_file()).unwrap_or_else(|| "java".into())
}
