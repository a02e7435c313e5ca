//! The traits that an FFT library implements in order to be checked and timed.
#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use super::{Error, Spec};

/// An FFT library. Creating one loads nothing.
///
/// # Safety
/// A plan that [`host_plan`](Self::host_plan) returns must be a plan of its `spec`, under the contract of
/// [`HostPlan`]. [`Fft`](super::Fft) checks operands only against the spec, so a plan of a larger spec would
/// write out of bounds. An implementation that keeps the default `host_plan` has no safety requirement.
///
/// ```
/// # use memtax::fft::{Backend, Error, Options, Plan, Spec, backend};
/// struct Alias;
/// // SAFETY: the default `host_plan` returns no plan.
/// unsafe impl Backend for Alias {
///     fn name(&self) -> &'static str { "alias" }
///     fn version(&self, _: &Options) -> Result<String, Error> { Ok("1".into()) }
///     fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
///         backend("memtax")?.plan(spec, options)
///     }
/// }
/// ```
pub unsafe trait Backend: Sync {
    /// Returns the name that `--backend` accepts.
    fn name(&self) -> &'static str;

    /// Returns the version of the library that `options` select, or [`Error::Unavailable`] with installation advice.
    fn version(&self, options: &Options) -> Result<String, Error>;

    /// Returns the keys of [`Options::values`] that this back end reads.
    fn option_keys(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns [`Error::Invalid`] if `options` has a value that is invalid for `spec`. It loads no library.
    fn check_options(&self, spec: &Spec, options: &Options) -> Result<(), Error> {
        let _ = (spec, options);
        Ok(())
    }

    /// Returns whether this back end runs on [`Options::device`] rather than on the host's threads.
    fn uses_device(&self) -> bool {
        false
    }

    /// Returns whether a plan's first run may compile code or start a process, and thus counts as set-up.
    fn starts_slowly(&self) -> bool {
        self.uses_device()
    }

    /// Returns whether planning with `options` benchmarks candidate algorithms, which can take seconds.
    fn plans_by_trial(&self, options: &Options) -> bool {
        let _ = options;
        false
    }

    /// Returns whether this back end implements [`Spec::input_shape`], [`Norm::Ortho`](super::Norm::Ortho) and
    /// [`Spec::orthogonalize`]. If not, [`Fft`](super::Fft) and [`conformance`](super::conformance) return
    /// [`Error::Unsupported`] for a spec that uses them.
    fn supports_numpy_fields(&self) -> bool {
        false
    }

    /// Plans a valid `spec` with `options`, or returns [`Error::Unsupported`]. See [`Spec::to_one_way_specs`] for
    /// inverses and pairs.
    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error>;

    /// Plans `spec`, one of [`Spec::to_one_way_specs`], for the caller's own memory, as [`Fft`](super::Fft) requires.
    /// The default returns [`Error::Unsupported`].
    fn host_plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn HostPlan>, Error> {
        let _ = (spec, options);
        Err(Error::Unsupported(format!("{} does not run on this process's memory", self.name())))
    }
}

impl Spec {
    /// Checks that the fields are consistent, and that `backend` implements those that are set.
    pub(super) fn validate_for_backend(&self, backend: &dyn Backend) -> Result<(), Error> {
        self.validate_fields()?;
        if backend.supports_numpy_fields() {
            Ok(())
        } else {
            self.require_basic_fields(backend.name())
        }
    }
}

/// A planned one-way transform that runs on any host memory.
///
/// # Safety
/// For the spec that it was planned for, and arrays that meet the conditions of [`execute`](Self::execute):
/// - `execute` accesses only the elements of [`Spec::input`] and [`Spec::output`], never a gap between them. In
///   place, the padding of real data counts as elements.
/// - Out of place, it writes to the input only if [`details`](Self::details) always sets
///   [`Details::overwrites_input`].
/// - [`alignment`](Self::alignment) is a constant power of two, and `execute` needs no more.
/// - A plan from [`try_clone`](Self::try_clone) has the same spec, alignment and `overwrites_input`.
pub unsafe trait HostPlan: Send {
    /// Transforms `input` into `output`.
    ///
    /// # Safety
    /// Each pointer is the lowest address of an array with the spec's layout, and a multiple of
    /// [`alignment`](Self::alignment) and of the size of a real value. Nothing else accesses the elements that are
    /// written. In place the pointers are equal; otherwise the arrays share no element.
    unsafe fn execute(&mut self, input: *mut u8, output: *mut u8);

    /// Returns the properties of this plan that are reported with its results.
    fn details(&self) -> Details;

    /// Returns the required alignment of both arrays, in bytes.
    fn alignment(&self) -> usize {
        1
    }

    /// Returns a plan of the same spec that shares this one's tables, and can run concurrently with it. The default
    /// returns [`Error::Unsupported`].
    fn try_clone(&self) -> Result<Box<dyn HostPlan>, Error> {
        Err(Error::Unsupported("this back end can't clone a plan: plan the spec again".into()))
    }
}

/// A planned transform that owns its buffers, on the host, on a device or in another process.
pub trait Plan {
    /// Overwrites the buffer of `side` with `bytes`, whose length is [`Spec::input_bytes`] or [`Spec::output_bytes`].
    /// In place, both sides are the same buffer. Both are loaded before the first run.
    fn load(&mut self, side: Side, bytes: &[u8]) -> Result<(), Error>;

    /// Runs the transform `run_count` times, and times only those runs. No buffer is restored between them.
    fn run(&mut self, run_count: u64) -> Result<Elapsed, Error>;

    /// Copies the whole buffer of `side` to `bytes`. A pair's result is in the input buffer.
    fn fetch(&mut self, side: Side, bytes: &mut [u8]) -> Result<(), Error>;

    /// Returns the properties of this plan that are reported with its results.
    fn details(&self) -> Details;

    /// Returns the buffer of `side` if it is in this process's memory, so that checking it needs no copy.
    fn on_host(&mut self, side: Side) -> Option<&mut [u8]> {
        let _ = side;
        None
    }

    /// Evicts the buffers from a device's caches, before a cold run. The harness evicts host caches.
    fn flush(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// Requests, before the first load, that runs cycle through more buffer sets than a device's caches hold.
    /// If it returns `true`, `load` fills every set and `fetch` reads the most recently used one.
    fn rotate(&mut self) -> Result<bool, Error> {
        Ok(false)
    }

    /// Times `run_count` copies of the input's size, on the device that holds the buffers. It may overwrite the
    /// output. The default returns [`Error::Unsupported`].
    fn copy(&mut self, run_count: u64) -> Result<Elapsed, Error> {
        let _ = run_count;
        Err(Error::Unsupported("this plan does not implement a device copy".into()))
    }
}

/// One of a plan's two buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The buffer that the transform reads.
    Input,
    /// The buffer that the transform writes.
    Output,
}

/// The total time of a sequence of runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Elapsed {
    /// The time on the host's clock. A device is synchronised before and after.
    pub host: Duration,
    /// The time between device events, if there is a device.
    pub events: Option<Duration>,
    /// The page faults of the subprocess that ran the transform, if any.
    pub page_faults: u64,
}

/// The properties of one plan.
#[derive(Clone, Debug, Default)]
pub struct Details {
    /// The working memory in addition to the input and the output, if the library reports it.
    pub scratch_bytes: Option<usize>,
    /// Whether an out-of-place run destroys the input, which must then be loaded again.
    pub overwrites_input: bool,
    /// The time of planning alone, if [`Backend::plan`] also opened a device or started a process.
    pub plan_time: Option<Duration>,
    /// The label of the device that runs the plan, including its type.
    pub device: Option<String>,
    /// Further key-value pairs, such as the algorithm of each axis.
    pub notes: Vec<(&'static str, String)>,
}

/// Settings that select how a transform is computed. They never change its definition.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// `cuda[:N]`, `opencl[:N]` or part of a name. `None` is the best device that the back end can use.
    pub device: Option<String>,
    /// The back end's own settings, with keys from [`Backend::option_keys`].
    pub values: BTreeMap<String, String>,
}

impl Options {
    /// Returns these options with `key` set to `value`.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl ToString) -> Self {
        self.values.insert(key.into(), value.to_string());
        self
    }

    /// Parses the value of `key`, if it is set. Returns [`Error::Invalid`] if it is not a valid `T`.
    pub fn get<T: FromStr<Err: std::fmt::Display>>(&self, key: &str) -> Result<Option<T>, Error> {
        let parse = |text: &String| {
            text.parse().map_err(|error| Error::Invalid(format!("option {key}={text}: {error}")))
        };
        self.values.get(key).map(parse).transpose()
    }
}
