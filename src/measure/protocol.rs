//! The protocol between the harness and a worker: JSON lines over the worker's standard input,
//! which is a socket. The program's standard output is not used.
//!
//! Variant and field names are wire keys, and `compare --live` exchanges them with older builds.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Context, Description, Fields, Options};

/// Holds the inode of the worker's socket. A worker's child processes inherit the variable but not
/// the socket, so they are not detected as workers.
pub(super) const WORKER_VARIABLE: &str = "MEMTAX_WORKER";
/// Holds the parameters of the worker's case, so that they are available before the first request.
pub(super) const CASE_VARIABLE: &str = "MEMTAX_WORKER_CASE";

/// The reply to every request is a `Result<_, Failure>`.
#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// Return the `CaseCatalog`.
    List,
    /// Measure one `Round`.
    Round(Target, Sampling),
    /// Measure one `Round` of the case's shared floor.
    FloorRound(Target, Sampling),
    /// Measure one `Round`, or return `None` if the worker does not list the case. Then accept
    /// further requests until `Exit`.
    ResidentRound(Target, Sampling),
    /// Exit normally, so that libraries clean up.
    Exit,
    /// Prepare the case, then accept `Time` and `TimeFloor` requests until `Check`.
    Hold(Target),
    /// Return the `Cost` of this many iterations.
    Time(u64),
    /// Return the `Cost` of this many iterations of the floor, if the case has one.
    TimeFloor(u64),
    /// Check the result and return its `Fields`.
    Check,
    /// Wait until the harness exits, then remove this directory.
    Sweep(PathBuf),
}

/// A program's cases, and the options parsed from its arguments.
#[derive(Serialize, Deserialize)]
pub(super) struct CaseCatalog {
    pub cases: Vec<Description>,
    pub options: Options,
}

/// The case that a worker must run.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Target {
    pub id: String,
    /// The expected index in the case list. Trying it first avoids describing all earlier cases.
    pub position: usize,
    pub context: Context,
    pub pin: Vec<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Sampling {
    pub warmup: Option<Duration>,
    pub iterations: Option<u64>,
    /// The remaining budget of the case.
    pub budget: Duration,
    /// `SIGALRM` terminates the worker if its timed work exceeds this limit.
    pub limit: Option<Duration>,
    #[serde(default)]
    pub skip_floor: bool,
}

/// The samples of one quantity in one round, in nanoseconds per iteration.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Series {
    pub samples: Vec<f64>,
    /// The times of individually timed calls.
    pub singles: Vec<f64>,
    pub page_faults: f64,
    pub system_ns: f64,
}

/// The measurements of one round.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Round {
    pub time: Series,
    pub phases: BTreeMap<String, Series>,
    pub clocks: BTreeMap<String, Series>,
    pub figures: Fields,
    pub iterations: u64,
    /// Time in set-up and in the check.
    pub untimed: Duration,
    /// The first call exhausted the budget, so it is the only sample.
    pub first_call_only: bool,
}

pub(super) struct Channel(BufReader<UnixStream>);

impl Channel {
    pub fn new(socket: UnixStream) -> Self {
        Self(BufReader::new(socket))
    }

    /// Returns whether the peer has closed the socket.
    pub fn is_closed(&mut self) -> bool {
        // A zero-length write still reports a broken pipe.
        self.0.get_mut().write(&[]).is_err()
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.0.get_mut().write_all(&line)
    }

    pub fn receive<T: DeserializeOwned>(&mut self, timeout: Option<Duration>) -> io::Result<T> {
        self.0.get_ref().set_read_timeout(timeout)?;
        let mut line = Vec::new();
        self.0.read_until(b'\n', &mut line)?;
        if line.last() != Some(&b'\n') {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(serde_json::from_slice(&line)?)
    }
}
