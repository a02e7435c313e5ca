//! The runner's process, and its JSON-lines protocol.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};

use serde::Deserialize;
use serde_json::Value;

use crate::fft::Error;
use crate::os::python::{INTERPRETER_VARIABLE, get_interpreter};

/// The name and the source of each module, in import order.
const MODULES: [[&str; 2]; 3] = [
    ["fft_libraries", include_str!("fft_libraries.py")],
    ["fft_job", include_str!("fft_job.py")],
    ["__main__", include_str!("runner.py")],
];
/// Runs [`MODULES`]. It first removes the working directory from `sys.path`, where a `numpy.py` or
/// `json.py` would shadow the real module.
const BOOTSTRAP: &str = "\
import sys
sys.path[:] = filter(None, sys.path)
for name, source in zip(sys.argv[1::2], sys.argv[2::2]):
    exec(source, vars(sys.modules.setdefault(name, type(sys)(name))))";

/// A reply of the runner. Fields that do not apply to the request keep their defaults.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Reply {
    pub version: String,
    pub ns: u64,
    pub page_faults: u64,
    pub allocates: bool,
    pub overwrites: bool,
    pub device: Option<String>,
    pub code: String,
    pub phases: BTreeMap<String, PhaseCost>,
    pub peak_memory_bytes: u64,
    unavailable: Option<String>,
    unsupported: Option<String>,
    failed: Option<String>,
}

/// The total cost of one phase over the jobs of one request.
#[derive(Clone, Copy, Deserialize)]
pub(crate) struct PhaseCost {
    pub ns: u64,
    pub page_faults: u64,
}

pub(super) struct RunnerProcess {
    package: &'static str,
    python: OsString,
    child: Child,
    socket: BufReader<UnixStream>,
}

impl RunnerProcess {
    /// Starts Python and imports `package`. Returns the process and the package's version.
    pub fn spawn_for_package(package: &'static str) -> Result<(Self, String), Error> {
        let python = get_interpreter();
        let spawn = || {
            let (parent_socket, child_socket) = UnixStream::pair()?;
            let child_socket = OwnedFd::from(child_socket);
            let mut command = Command::new(&python);
            command
                .args(["-c", BOOTSTRAP])
                .args(MODULES.as_flattened())
                .arg(package)
                .stdin(child_socket.try_clone()?)
                .stdout(child_socket);
            // No transform uses BLAS, whose idle threads spin at first and would slow the timed one.
            io::Result::Ok((command.env("OPENBLAS_NUM_THREADS", "1").spawn()?, parent_socket))
        };
        let (child, socket) = spawn().map_err(|error| {
            Error::Unavailable(format!(
                "can't start {}: {error}; set {INTERPRETER_VARIABLE} to a Python 3.9 or later",
                python.display()
            ))
        })?;
        let mut process = Self { package, python, child, socket: BufReader::new(socket) };
        let version = process.read_reply().map_err(|error| {
            let python = process.python.display();
            Error::Unavailable(format!("{python} can't use {package} ({error}): install it there, or set {INTERPRETER_VARIABLE} to a Python that has it"))
        })?.version;
        Ok((process, version))
    }

    /// Sends `request` followed by `payload`, and waits for the reply.
    pub fn send_request(&mut self, request: &Value, payload: &[u8]) -> Result<Reply, Error> {
        let mut socket = self.socket.get_ref();
        // If the runner has exited, its last reply or its exit status gives the cause.
        let _ = socket
            .write_all(format!("{request}\n").as_bytes())
            .and_then(|()| socket.write_all(payload));
        self.read_reply()
    }

    /// Fills `bytes` with the payload that follows a reply.
    pub fn read_payload(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.socket.read_exact(bytes).map_err(|_| self.wait_for_exit_error())
    }

    fn read_reply(&mut self) -> Result<Reply, Error> {
        // A wrapper script or `sitecustomize` may print before the runner redirects stdout.
        let parsed = (&mut self.socket)
            .split(b'\n')
            .map_while(Result::ok)
            .find_map(|line| serde_json::from_slice(&line).ok());
        match parsed.ok_or_else(|| self.wait_for_exit_error())? {
            Reply { unavailable: Some(cause), .. } => Err(Error::Unavailable(cause)),
            Reply { unsupported: Some(cause), .. } => {
                Err(Error::Unsupported(format!("{}: {cause}", self.package)))
            }
            Reply { failed: Some(cause), .. } => {
                Err(Error::Failed(format!("{}: {cause}", self.package)))
            }
            reply => Ok(reply),
        }
    }

    fn wait_for_exit_error(&mut self) -> Error {
        let _ = self.socket.get_ref().shutdown(Shutdown::Both);
        let status =
            self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        Error::Failed(format!("Python exited with {status}"))
    }
}

impl Drop for RunnerProcess {
    fn drop(&mut self) {
        // It has no state to save, and some libraries take a second to shut down.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
