//! The harness side of the protocol: spawns a worker process and sends it requests.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::output::to_json;
use super::protocol::{CASE_VARIABLE, Channel, Request, Target, WORKER_VARIABLE};
use super::{Context, Cost, Description, Failure, Fields, Options};
use crate::os::host;

/// The command line of a program that uses the harness.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub name: OsString,
    pub args: Vec<OsString>,
}

impl Program {
    /// Returns the running executable, even if a rebuild has since replaced its file.
    pub fn from_current_process() -> Self {
        let mut args = std::env::args_os();
        Self {
            path: "/proc/self/exe".into(),
            name: args.next().unwrap_or_default(),
            args: args.collect(),
        }
    }
}

/// One case prepared in a fresh process, for a caller that chooses its own iteration counts.
///
/// The process re-executes this program with the same arguments, and must call
/// [`serve_if_worker`](super::serve_if_worker). It is terminated when this value is dropped, or
/// when the thread that spawned it exits.
pub struct Worker {
    child: Child,
    channel: Channel,
    stderr: File,
    timeout: Duration,
    is_reaped: bool,
}

impl Worker {
    /// Spawns a worker and waits until it has prepared `case`. Fails if spawning or preparation
    /// fails or times out.
    pub fn start_case(case: &Description) -> Result<Self, Failure> {
        let mut worker =
            Self::spawn(&Program::from_current_process(), Some(case), Options::default().timeout)?;
        let target = Target {
            id: case.id.clone(),
            position: 0,
            context: Context::default(),
            pin: Vec::new(),
        };
        worker.send_request::<()>(&Request::Hold(target))?;
        Ok(worker)
    }

    /// Runs `iterations` more iterations and returns their total cost. Fails if the workload fails,
    /// or if the worker exits or times out.
    pub fn time_iterations(&mut self, iterations: u64) -> Result<Cost, Failure> {
        self.send_request(&Request::Time(iterations))
    }

    /// Like [`time_iterations`](Self::time_iterations) for the case's
    /// [floor](super::Workload::floor), after one untimed iteration. `None` if it has no floor.
    pub fn time_floor(&mut self, iterations: u64) -> Result<Option<Cost>, Failure> {
        self.send_request(&Request::TimeFloor(iterations))
    }

    /// Checks the result and terminates the worker. Returns the case's figures, or the check's
    /// failure.
    pub fn check_and_exit(self) -> Result<Fields, Failure> {
        self.send_final_request(&Request::Check)
    }

    pub(super) fn spawn(
        program: &Program,
        case: Option<&Description>,
        timeout: Duration,
    ) -> Result<Self, Failure> {
        let spawn = || -> io::Result<Self> {
            let (harness_socket, worker_socket) = UnixStream::pair()?;
            let stderr = host::create_memory_file()?;
            let child = Command::new(&program.path)
                .arg0(&program.name)
                .args(&program.args)
                .envs(case.iter().flat_map(|case| case.env.iter().cloned()))
                .env(CASE_VARIABLE, to_json(&case.map(|case| &case.case)))
                .env(WORKER_VARIABLE, host::get_inode(&worker_socket)?.to_string())
                .stdin(OwnedFd::from(worker_socket))
                .stdout(Stdio::null())
                .stderr(stderr.try_clone()?)
                // A separate process group lets the harness kill the worker's descendants too.
                .process_group(0)
                .spawn()?;
            Ok(Self {
                child,
                channel: Channel::new(harness_socket),
                stderr,
                timeout,
                is_reaped: false,
            })
        };
        spawn().map_err(|error| {
            Failure::failed(format!("can't start {}: {error}", program.name.display()))
        })
    }

    pub(super) fn send_request<T: DeserializeOwned>(
        &mut self,
        request: &Request,
    ) -> Result<T, Failure> {
        let reply =
            self.channel.send(request).and_then(|()| self.channel.receive(Some(self.timeout)));
        reply.unwrap_or_else(|error| Err(self.diagnose_failure(&error)))
    }

    /// Sends `request`, then waits for the worker to exit normally, so that libraries clean up.
    pub(super) fn send_final_request<T: DeserializeOwned>(
        mut self,
        request: &Request,
    ) -> Result<T, Failure> {
        let reply = self.send_request(request);
        _ = self.channel.receive::<()>(Some(Duration::from_secs(1)));
        reply
    }

    /// Kills a worker whose request failed with `error`, and determines the cause.
    fn diagnose_failure(&mut self, error: &io::Error) -> Failure {
        let exit_status = self.kill_and_wait();
        let cause = match (error.kind(), exit_status) {
            (ErrorKind::WouldBlock | ErrorKind::TimedOut, _) => {
                let timeout = humantime::format_duration(self.timeout);
                return Failure::timeout(format!(
                    "no result within {timeout}; raise --timeout if the work needs more"
                ));
            }
            (ErrorKind::InvalidData, _) => format!("invalid reply from the worker: {error}"),
            (_, Some(status)) if status.signal() == Some(libc::SIGALRM) => {
                return Failure::timeout(
                    "one iteration takes longer than the whole budget; raise --budget",
                );
            }
            (_, Some(status)) if status.signal() == Some(libc::SIGKILL) => {
                "the worker was killed (SIGKILL), most likely by the out-of-memory killer"
                    .to_owned()
            }
            (_, Some(status)) => format!("the worker exited with {status}"),
            (_, None) => format!("the connection to the worker failed: {error}"),
        };
        match self.read_stderr_tail() {
            stderr_tail if stderr_tail.is_empty() => Failure::failed(cause),
            stderr_tail => Failure::failed(format!("{cause}: {stderr_tail}")),
        }
    }

    /// Returns the end of the worker's standard error as one line.
    fn read_stderr_tail(&self) -> String {
        let mut tail = [0; 400];
        let start =
            self.stderr.metadata().map_or(0, |file| file.len().saturating_sub(tail.len() as u64));
        let length = self.stderr.read_at(&mut tail, start).unwrap_or(0);
        String::from_utf8_lossy(&tail[..length]).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Waits for the exit, so that a worker's teardown never overlaps the next worker.
    fn kill_and_wait(&mut self) -> Option<std::process::ExitStatus> {
        if !std::mem::replace(&mut self.is_reaped, true) {
            host::kill_group(&mut self.child);
        }
        self.child.wait().ok()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.kill_and_wait();
    }
}
