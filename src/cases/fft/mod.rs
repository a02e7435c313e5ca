//! FFT cases: a transform on any back end, and one that includes allocating its output.

mod floor;
mod input;
mod near;
mod npy;
mod output;
mod params;
mod summary;
mod verification;
mod wisdom;
mod workload;

use std::path::PathBuf;
use std::time::Duration;

pub(crate) use near::{format_near_sizes, plan_near_rounds};
pub use npy::NpyFile;
pub(crate) use npy::open_npy_output;
pub use output::{Output, OutputCase};
pub(super) use params::Params;
pub(crate) use summary::{PRESENTATION, format_summary};
pub(crate) use verification::verify_cached;

use crate::fft::{self, Backend, Options, Spec};
use crate::measure::{Case, Context, Description, Failure, WorkerReuse, Workload};

/// One transform on one back end, with preallocated buffers.
///
/// ```
/// use memtax::cases::fft::FftCase;
/// use memtax::fft::{self, Kind, Precision, Spec};
/// use memtax::measure::Case;
///
/// let spec = Spec::new(Kind::C2c, Precision::F32, &[64, 64]);
/// let case = FftCase::new(spec, fft::backend("memtax")?, fft::Options::default());
/// assert_eq!(case.describe().id, "fft/memtax/c2c/c64/64x64");
/// # Ok::<(), fft::Error>(())
/// ```
#[derive(Clone)]
pub struct FftCase {
    spec: Spec,
    backend: &'static dyn Backend,
    options: Options,
    /// Whether the back end was requested by name, so that its absence fails the run.
    pub required: bool,
    /// The data to transform, in place of seeded values.
    pub input: Option<NpyFile>,
    /// Where to save the checked result as `.npy`, replacing what is there.
    pub save_output: Option<PathBuf>,
    /// If `false`, saving fails where it would replace a file.
    pub(crate) overwrite_output: bool,
}

impl FftCase {
    /// Creates the case that runs `spec`, which must be valid, on `backend` with `options`.
    pub fn new(spec: Spec, backend: &'static dyn Backend, options: Options) -> Self {
        Self {
            spec,
            backend,
            options,
            required: false,
            input: None,
            save_output: None,
            overwrite_output: true,
        }
    }
}

impl Case for FftCase {
    fn describe(&self) -> Description {
        let Self { spec, backend, options, .. } = self;
        let mut params = Params::new(spec, backend.name(), options);
        params.input = self.input.as_ref().map(|file| file.get_path().display().to_string());
        let mut description = params.describe_case();
        description.required = self.required;
        description.controls_cache = backend.uses_device();
        description.shared_floor = (!backend.uses_device()).then(|| "copy".into());
        description.slow_start = backend.starts_slowly();
        if fft::gpu::list_backends().iter().any(|library| library.name() == backend.name()) {
            description.worker_reuse = WorkerReuse::AfterFirstRound;
        }
        // FFTW's `measure` takes about a second for a million points.
        let point_count = spec.iter_transform_lengths().product::<usize>() as f64;
        let mut trial_seconds =
            if backend.plans_by_trial(options) { point_count.sqrt() / 1e3 } else { 0.0 };
        if wisdom::is_cached(self, Duration::from_secs_f64(trial_seconds)) {
            // Only one of about five rounds plans.
            trial_seconds /= 5.0;
        }
        // A large prime factor costs each round a convolution's tables, and slower runs.
        let convolved_len =
            spec.iter_transform_lengths().filter(|&len| !fft::is_smooth(len, fft::MAX_RADIX)).max();
        description.planning_seconds =
            Some(trial_seconds + 2e-7 * convolved_len.unwrap_or(0) as f64);
        if backend.starts_slowly() || self.input.is_some() || self.save_output.is_some() {
            // A result from a device or another process is fetched, and a file's data is checked beside seeded data.
            let copy_bytes = spec.input_bytes().max(spec.output_bytes()) as u64;
            description.memory_bytes = description.memory_bytes.saturating_add(copy_bytes);
        }
        description
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(workload::FftWorkload::new(self.clone(), context.clone())?))
    }

    fn prepare_shared_floor(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(floor::CopyWorkload::new(&self.spec, context.seed)?))
    }
}

/// `options` for the plans of one round. Only the first round saves wisdom, because saving imports
/// the file, which would spare later rounds their planning.
pub(crate) fn get_round_options(options: &Options, context: &Context) -> Options {
    let mut options = options.clone();
    if context.round > 0 {
        options.values.remove("save_wisdom");
    }
    options
}

/// Converts `error` to the failure with the matching status. `?` would map every error to `failed`.
pub fn convert_fft_error(error: fft::Error) -> Failure {
    match error {
        fft::Error::Unavailable(reason) => Failure::unavailable(reason),
        fft::Error::Unsupported(reason) => Failure::unsupported(reason),
        fft::Error::Wrong(reason) => Failure::wrong(reason),
        fft::Error::Invalid(reason) | fft::Error::Failed(reason) => Failure::failed(reason),
    }
}
