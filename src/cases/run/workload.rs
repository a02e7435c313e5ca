//! One run of the command, in a worker.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::InputSource;
use super::invocation::Invocation;
use super::output::{Output, read_tail};
use crate::measure::{Failure, Fields, Timer, WORKER_VARIABLES, Workload};
use crate::os::host::process_tree::{TreeUsage, run_process_tree};
use crate::os::host::{self, inherited_memfd};

const REQUEST_FILE_NAME: &str = "memtax-run";
/// The figure that carries an [`Observation`] from the worker. It is removed before saving.
pub(super) const OBSERVATION_KEY: &str = "observation";

/// What the next worker must run.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub invocation: Invocation,
    pub prepare_command: Option<String>,
    pub input: InputSource,
    pub timeout: Duration,
    pub timeout_flag: String,
    pub captures_output: bool,
}

/// What a run shows besides its costs.
#[derive(Serialize, Deserialize)]
pub(super) struct Observation {
    pub output: Output,
    pub executables: BTreeSet<PathBuf>,
    pub has_killed_orphans: bool,
}

/// The file through which workers receive a [`Request`].
pub(super) struct RequestFile(File);

impl RequestFile {
    pub fn new() -> io::Result<Self> {
        inherited_memfd::create_memfd(REQUEST_FILE_NAME).map(Self)
    }

    pub fn write_request(&self, request: &Request) -> io::Result<()> {
        self.0.set_len(0)?;
        self.0.write_all_at(&serde_json::to_vec(request)?, 0)
    }
}

struct CommandWorkload {
    request: Request,
    result: Option<(TreeUsage, Output)>,
}

/// Reads this worker's request, and runs its prepare command.
pub(super) fn create_workload() -> Result<Box<dyn Workload>, Failure> {
    let file = inherited_memfd::find_memfd(REQUEST_FILE_NAME)
        .ok_or_else(|| Failure::failed("the worker did not inherit its request file"))?;
    let request: Request = serde_json::from_reader(io::BufReader::new(file))?;
    if let Some(prepare_command) = &request.prepare_command {
        let mut shell = Command::new("sh");
        shell.args(["-c", prepare_command]).stdin(Stdio::null());
        run_command("the --prepare command", shell, &request)?;
    }
    Ok(Box::new(CommandWorkload { request, result: None }))
}

impl Workload for CommandWorkload {
    fn run(&mut self, _: u64, timer: &mut Timer) -> Result<(), Failure> {
        // The request's timeout replaces the alarm of `--budget`, which would kill only the worker.
        host::set_alarm(None);
        let Invocation { arguments, environment } = &self.request.invocation;
        let input = self.request.input.open_file().map_err(|error| {
            Failure::failed(format!("standard input can't be opened again: {error}"))
        })?;
        let mut command = Command::new(&arguments[0]);
        command.args(&arguments[1..]).envs(environment).stdin(input);
        let (usage, _) = self.result.insert(run_command("the command", command, &self.request)?);
        timer.add(usage.wall_time);
        timer.add_page_faults(usage.page_faults);
        timer.clock("user_ns", usage.user_time);
        timer.clock("system_ns", usage.system_time);
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let (usage, output) = self.result.take().expect("`run` precedes `check`");
        let mut executables = usage.executables;
        if executables.is_empty() {
            // The command exited before the first scan.
            executables.extend(which::which(&self.request.invocation.arguments[0]));
        }
        // JSON cannot hold every path. An altered one is unreadable, and so excludes no variant.
        let executables = executables.iter().map(|path| path.to_string_lossy().as_ref().into());
        let observation = Observation {
            output,
            executables: executables.collect(),
            has_killed_orphans: usage.has_killed_orphans,
        };
        figures
            .set("peak_memory_bytes", usage.peak_memory_bytes)
            // The harness measured these in the worker, so they say nothing about the command.
            .set("huge_page_bytes", Value::Null)
            .set("probe_ns", Value::Null)
            .set(OBSERVATION_KEY, serde_json::to_value(observation)?);
        Ok(())
    }
}

/// Fails, with `label` and the tail of its standard error, unless `command` exits with status 0.
fn run_command(
    label: &str,
    mut command: Command,
    request: &Request,
) -> Result<(TreeUsage, Output), Failure> {
    let (stdout, stdout_writer) = io::pipe()?;
    let (stderr, stderr_writer) = io::pipe()?;
    // Best effort: a larger pipe blocks a command with much output less often.
    _ = rustix::pipe::fcntl_setpipe_size(&stdout, 1 << 20);
    let stdout_writer = request.captures_output.then_some(stdout_writer);
    command.stdout(stdout_writer.map_or_else(Stdio::null, Stdio::from)).stderr(stderr_writer);
    for name in WORKER_VARIABLES {
        command.env_remove(name);
    }
    let program = command.get_program().to_owned();
    let (usage, output, stderr_tail) = std::thread::scope(|scope| {
        let output = scope.spawn(|| Output::read_stream(stdout));
        let stderr_tail = scope.spawn(|| read_tail(stderr));
        let usage = run_process_tree(command, request.timeout);
        let message = "reading a pipe does not panic";
        (usage, output.join().expect(message), stderr_tail.join().expect(message))
    });
    let usage = usage.map_err(|error| {
        let hint = match error.kind() {
            io::ErrorKind::NotFound => "; check the interpreter in its #! line",
            _ => "",
        };
        Failure::failed(format!("can't start {}: {error}{hint}", program.display()))
    })?;

    let stderr_tail = match stderr_tail? {
        tail if tail.is_empty() => tail,
        tail => format!("; its standard error ends with:\n{tail}"),
    };
    let cause = match usage.status.code() {
        _ if usage.has_timed_out => {
            let timeout = humantime::format_duration(request.timeout);
            let flag = &request.timeout_flag;
            return Err(Failure::timeout(format!(
                "{label} did not exit within {timeout} (raise {flag} if it needs more){stderr_tail}"
            )));
        }
        Some(0) => return Ok((usage, output?)),
        Some(code) => format!("exited with status {code}"),
        None if usage.status.signal() == Some(libc::SIGKILL) => {
            "was killed (SIGKILL), possibly by the out-of-memory killer".to_owned()
        }
        None => format!("was terminated by {}", usage.status),
    };
    Err(Failure::failed(format!("{label} {cause}{stderr_tail}")))
}
