//! A user's program, made ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use super::language::{Attempt, Recipe, Source};
use super::limits::{Allowance, Limits, MIB};
use super::process::{self, Excess, Exit, Run, RunError};
use super::workspace::Workspace;
use super::{JudgeError, Language, Problem};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4_096 * MIB };
/// Where a caller in `language/support` saves what `solution` returns.
const RETURNED_FILE: &str = "returned";
/// What runtimes say as they give up for want of memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "heap out of memory",
    "Fatal javascript OOM",
    "std::bad_alloc",
    "memory allocation of",
];

/// What the user hands in.
pub(crate) enum Submission {
    File { path: PathBuf, language: Language },
    Command(Vec<OsString>),
}

impl Submission {
    pub fn file(path: &Path) -> Result<Submission, JudgeError> {
        match Language::of(path) {
            Some(language) => Ok(Submission::File { path: path.into(), language }),
            None => Err(JudgeError::UnknownLanguage { path: path.into() }),
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Submission::File { language, .. } => Some(*language),
            Submission::Command(_) => None,
        }
    }

    pub fn allowance(&self) -> Allowance {
        self.language().map_or(Allowance::Interpreter, |language| language.traits().allowance)
    }
}

pub(super) struct Program {
    pub source: Option<Source>,
    /// Its `solution` function is called, and what that returns stands for its output.
    pub wrapped: bool,
    /// What the compiler said, though it went on.
    pub warnings: String,
    command: Vec<OsString>,
    limits: Limits,
    /// The user's name for the file, and those of our copies.
    name: String,
    copies: Vec<String>,
    workspace: Workspace,
}

pub(super) enum Built {
    Ready(Box<Program>),
    /// With the compiler's words.
    Refused(String),
}

impl Program {
    pub fn build(
        submission: &Submission,
        problem: Problem,
        limits: Limits,
    ) -> Result<Built, JudgeError> {
        let mut program = Box::new(Program {
            source: None,
            wrapped: false,
            warnings: String::new(),
            command: Vec::new(),
            limits,
            name: String::new(),
            copies: Vec::new(),
            workspace: Workspace::create()?,
        });
        match submission {
            Submission::Command(words) => program.command.clone_from(words),
            Submission::File { path, language } => {
                let bytes = fs::read(path)
                    .map_err(|error| JudgeError::Unreadable { path: path.clone(), error })?;
                let source = Source::decode(*language, &bytes);
                program.name = path.file_name().unwrap_or_default().to_string_lossy().into();
                program.wrapped = problem.takes_function()
                    && language.traits().has_caller
                    && source.defines_solution();
                if let Some(complaint) = program.compile(&source)? {
                    return Ok(Built::Refused(complaint));
                }
                program.source = Some(source);
            }
        }
        Ok(Built::Ready(program))
    }

    /// The compiler's complaint, if it refuses the program and the fault is the program's.
    fn compile(&mut self, source: &Source) -> Result<Option<String>, JudgeError> {
        let language = source.language;
        let tool = self.find_tool(language)?;
        let Some(complaint) = self.follow(self.recipe(source, &tool, self.wrapped))? else {
            return Ok(None);
        };
        let sample = Source::decode(language, language.traits().sample.as_bytes());
        match self.follow(self.recipe(&sample, &tool, false))? {
            Some(said) => Err(JudgeError::BrokenTool { language, tool, said }),
            None => Ok(Some(complaint)),
        }
    }

    fn recipe(&self, source: &Source, tool: &Path, wrapped: bool) -> Recipe {
        Recipe::new(source, tool, self.workspace.root(), self.limits, wrapped)
    }

    /// What the first attempt said, if none builds.
    fn follow(&mut self, recipe: Recipe) -> Result<Option<String>, JudgeError> {
        for (name, text) in &recipe.files {
            self.workspace.write(name, text)?;
        }
        let own = recipe.files.iter().filter(|(_, text)| *text == recipe.files[0].1);
        self.copies = own.map(|(name, _)| name.clone()).collect();
        let mut complaint = None;
        for Attempt { build, run } in recipe.attempts {
            let built = self.start(self.in_workspace(&build), "", BUILD_LIMITS)?;
            if built.succeeded() {
                (self.command, self.warnings) = (run, built.errors);
                return Ok(None);
            }
            complaint.get_or_insert(built.errors);
            if built.excess.is_some() {
                break;
            }
        }
        Ok(complaint)
    }

    fn find_tool(&self, language: Language) -> Result<PathBuf, JudgeError> {
        let mut found = language.traits().tools.iter().filter_map(|name| which::which(name).ok());
        let tool = match language {
            Language::Python => found.find_map(|tool| self.python_behind(&tool)),
            _ => found.next().and_then(|tool| std::path::absolute(tool).ok()),
        };
        tool.ok_or(JudgeError::MissingTool { language })
    }

    /// `python3` may be a version manager's script, whose time would count against every test, or
    /// a stub that only offers to install Python.
    fn python_behind(&self, tool: &Path) -> Option<PathBuf> {
        let mut command = Command::new(tool);
        command.args(["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"]);
        let run = self.start(command, "", BUILD_LIMITS).ok().filter(Run::succeeded)?;
        let path = PathBuf::from(String::from_utf8_lossy(&run.output).trim());
        Some(if path.is_file() { path } else { tool.into() })
    }

    pub fn run(&self, input: &str) -> Result<Run, JudgeError> {
        let returned = self.workspace.fresh(RETURNED_FILE)?;
        let command = match self.source {
            Some(_) => self.in_workspace(&self.command),
            None => command(&self.command),
        };
        let mut run = self.start(command, input, self.limits)?;
        if self.wrapped {
            run.output = Vec::new();
            match process::read_output(&returned) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                saved => run.output = saved?,
            }
        }
        if let (Some(Exit::Status(status)), Some(source)) = (&mut run.exit, &self.source)
            && *status != 0
            && !source.has_exit_status()
        {
            *status = 0;
        }
        if !run.succeeded() && OUT_OF_MEMORY.iter().any(|words| run.errors.contains(words)) {
            run.excess = Some(Excess::Memory);
        }
        Ok(run)
    }

    fn start(&self, command: Command, input: &str, limits: Limits) -> Result<Run, JudgeError> {
        let program = command.get_program().into();
        match process::run(command, input, limits, &self.workspace) {
            Ok(run) => Ok(Run { errors: self.in_users_terms(&run.errors), ..run }),
            Err(RunError::Start(error)) => Err(JudgeError::CannotStart { program, error }),
            Err(RunError::Io(error)) => Err(error.into()),
        }
    }

    /// Whatever it writes, temporary files included, goes when the workspace does.
    fn in_workspace(&self, words: &[OsString]) -> Command {
        let (mut command, root) = (command(words), self.workspace.root());
        command.current_dir(root).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, root)));
        command.envs([("ONLINE_JUDGE", "1"), ("BOJ", "1")]);
        // Options meant for other programs would clash with ours, or colour the output.
        for name in
            ["NODE_OPTIONS", "FORCE_COLOR", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "RUST_BACKTRACE"]
        {
            command.env_remove(name);
        }
        if cfg!(target_os = "linux") {
            // In the plain C locale, Java cannot find a class with a Korean name.
            command.env("LC_ALL", "C.UTF-8");
        }
        command
    }

    /// Messages speak of our copy of the file.
    fn in_users_terms(&self, message: &str) -> String {
        let folder = self.workspace.root().join("").to_string_lossy().into_owned();
        let message = message.replace(&format!("file://{folder}"), "").replace(&folder, "");
        match self.copies.iter().find(|copy| message.contains(*copy)) {
            Some(copy) => message.replace(copy, &self.name),
            None => message,
        }
    }
}

fn command(words: &[OsString]) -> Command {
    let mut command = Command::new(words.first().cloned().unwrap_or_default());
    command.args(words.iter().skip(1));
    command
}
