//! Case definitions, and the workloads that a worker prepares from them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Failure, Timer};

/// The parameters that select the method. All other parameters define the problem.
pub(crate) const METHOD_KEYS: [&str; 7] =
    ["backend", "device", "kernel", "variant", "threads", "effort", "options"];

/// The definition of one benchmark case.
///
/// Every worker builds the program's full case list and uses one entry, so an implementor should
/// hold only parameters. Allocate, open devices and read data in [`prepare`](Self::prepare).
pub trait Case {
    /// Returns the case's identity and resource requirements, without running it.
    fn describe(&self) -> Description;

    /// Creates the workload for `context`. Runs once per round, untimed. A returned [`Failure`]
    /// becomes the record's status and reason.
    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure>;

    /// Creates the workload of the [shared floor](Description::shared_floor) for `context`. It must
    /// depend only on the problem, because any one of the problem's cases may be asked for it.
    fn prepare_shared_floor(&self, _context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Err(Failure::unsupported("the case has no shared floor"))
    }
}

/// A prepared case.
///
/// A worker calls [`run`](Self::run) with one iteration (the first call), then repeatedly, then
/// [`check`](Self::check), then [`floor`](Self::floor).
pub trait Workload {
    /// Runs `iterations` iterations, or returns the [`Failure`] that stopped them. Only time
    /// accumulated in `timer` counts, so inputs can be restored or rescaled between iterations.
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure>;

    /// Verifies the result and adds the case's own record fields to `figures`. Returns
    /// [`Failure::wrong`] if the result is incorrect.
    ///
    /// Across rounds the record keeps the maximum `error`, the median of any other number and the
    /// first of any other value. Names that end in `_ns` are times, and names that end in `_bytes`
    /// are sizes.
    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure>;

    /// Returns the name (such as `copy` or `fill`) and the workload of a lower bound on the time to
    /// process the same bytes.
    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        None
    }
}

/// The identity and the resource requirements of a case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Description {
    /// The case id: unique within a run, and stable across runs.
    pub id: String,
    /// The benchmark name, such as `alloc` or `fft`.
    pub bench: String,
    /// Every parameter that affects the workload. Comparisons match records on these.
    ///
    /// `variant`, `backend`, `device`, `threads`, `effort`, `options` and `kernel` select the
    /// method: reports rank the cases that differ only in them.
    pub case: Fields,
    /// The estimated peak memory of a worker, including the result check.
    pub memory_bytes: u64,
    /// Bytes that one iteration moves, for GB/s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bytes: Option<u64>,
    /// Distinct bytes that one iteration accesses, if different from [`bytes`](Self::bytes).
    /// Determines the number of buffer sets for [`Cache::Rotate`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub footprint_bytes: Option<u64>,
    /// Floating-point operations in one iteration, for GFLOP/s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flops: Option<f64>,
    /// The estimated seconds per round that `flops` and `bytes` do not account for, such as
    /// planning. `--dry-run` adds them to its estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planning_seconds: Option<f64>,
    /// The name (such as `copy`) of a lower bound that all methods of the problem share, in place
    /// of [`Workload::floor`]. See [`Case::prepare_shared_floor`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shared_floor: Option<String>,
    /// The time and the memory cannot be estimated, so `--dry-run` shows neither.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_unknown_cost: bool,
    /// Runs a single iteration in each worker, with no warm-up.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub once: bool,
    /// The page faults of the second call recur in every later one, so a long iteration needs no
    /// third call to reach steady state.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_steady_after_first_call: bool,
    /// The first call may compile code, as on a device, so the budget starts after it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub slow_start: bool,
    /// The user requested the case by name, so the status `unavailable` fails the run.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
    /// The workload implements [`Context::cache`] itself, as a device workload must. Otherwise the
    /// harness implements it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub controls_cache: bool,
    /// Which rounds may reuse a worker process.
    #[serde(skip_serializing_if = "WorkerReuse::is_never")]
    pub worker_reuse: WorkerReuse,
    /// Environment variables that the worker starts with, such as `GLIBC_TUNABLES`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub env: Vec<(String, String)>,
}

/// Whether a case's rounds share worker processes. Starting one, or a device's context, can take longer
/// than a round, but a shared process also keeps the state of its allocators and libraries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WorkerReuse {
    /// Each round runs in a dedicated process.
    #[default]
    Never,
    /// Each round starts in a fresh process, which other cases may use afterwards.
    ByOtherCases,
    /// Only the first round starts in a fresh process. It measures `plan_ns` and `first_call_ns`.
    AfterFirstRound,
    /// Any round may run in a reused process.
    Always,
}

impl WorkerReuse {
    fn is_never(&self) -> bool {
        *self == Self::Never
    }
}

impl Description {
    /// Creates the description of case `id` in benchmark `bench`, with defaults in all other
    /// fields.
    pub fn new(bench: impl Into<String>, id: impl Into<String>) -> Self {
        Self { id: id.into(), bench: bench.into(), ..Self::default() }
    }

    /// Sets the parameter `name` in [`case`](Self::case) to `value`.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.case.set(name, value);
        self
    }

    /// Returns a key that is equal for descriptions of the same workload.
    pub(super) fn get_identity(&self) -> (&str, &str, &Fields) {
        (&self.bench, &self.id, &self.case)
    }
}

/// Named JSON values: a case's parameters, or a record's figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fields(pub Map<String, Value>);

impl Fields {
    /// Inserts or replaces the `value` for `name`.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> &mut Self {
        self.0.insert(name.to_owned(), value.into());
        self
    }

    /// Returns the value for `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.get(name)
    }

    /// Returns the value for `name`, if it is a number.
    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name)?.as_f64()
    }

    /// Returns the value for `name`, if it is a string.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str()
    }

    /// Returns the parameters that define the problem: all except [`METHOD_KEYS`].
    pub(crate) fn get_problem_params(&self) -> Vec<(&String, &Value)> {
        self.0.iter().filter(|(name, _)| !METHOD_KEYS.contains(&name.as_str())).collect()
    }
}

/// The state of the caches when an iteration starts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Cache {
    /// Unchanged since the previous iteration
    #[default]
    Warm,
    /// Overwritten before each iteration
    Flush,
    /// Cold, because iterations cycle through many buffer sets
    Rotate,
}

/// The run settings that [`Case::prepare`] receives.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Context {
    /// The seed for random input. It is the same in every round.
    pub seed: u64,
    /// The zero-based index of this round.
    pub round: u32,
    /// The cache state that `--cache` requests.
    pub cache: Cache,
    pub(crate) scratch: Option<PathBuf>,
}

impl Context {
    /// Returns a temporary directory that all cases and rounds of the run share, for caching
    /// expensive results. `None` outside a harness run, or if it could not be created.
    pub fn scratch(&self) -> Option<&Path> {
        self.scratch.as_deref()
    }
}
