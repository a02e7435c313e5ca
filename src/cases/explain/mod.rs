//! One FFT job, timed in total and by phase: allocate, copy the input, transform and release.
//!
//! ```
//! use memtax::cases::explain::{ExplainCase, Job, Variant};
//! use memtax::fft::{self, Kind, Precision, Spec};
//! use memtax::measure::Case;
//!
//! let spec = Spec::new(Kind::R2c, Precision::F32, &[64, 64]);
//! let job = Job { spec, backend: fft::backend("memtax")?, options: Default::default() };
//! let case = ExplainCase::new(&job, Variant::Pooled).expect("every job can be pooled");
//! assert_eq!(case.describe().id, "explain/memtax/r2c/f32/64x64/pooled");
//! # Ok::<(), fft::Error>(())
//! ```

mod buffers;
mod code_examples;
mod device;
mod device_workload;
mod offload;
mod params;
mod python_workload;
mod remedy;
mod rounds;
mod source;
mod summary;
mod tables;
mod verdict;
mod workload;

pub use device::DeviceCase;
pub use params::{DeviceVariant, Job, Variant};
pub(crate) use rounds::get_extra_time;
pub(crate) use summary::{JobSet, PRESENTATION};

use clap::ValueEnum;

use self::buffers::{MMAP_THRESHOLD_BYTES, iter_buffer_bytes};

use crate::cases::fft::convert_fft_error;
use crate::fft::Spec;
use crate::fft::check::Reference;
use crate::measure::{Case, Context, Description, Failure, Options, WorkerReuse, Workload};
use crate::os::mapping::NUMPY_HUGE_PAGE_MIN_BYTES;

/// One variant of a job on the host.
#[derive(Clone)]
pub struct ExplainCase {
    job: Job,
    variant: Variant,
    /// The executed spec: the job's, or its in-place form.
    spec: Spec,
    /// Whether the run has no other job, whose library would add to a shared worker's memory.
    is_only_job: bool,
}

impl ExplainCase {
    /// Creates the case of `variant` for `job`. Returns `None` if the variant does not apply, such
    /// as in place for a job that is already in place, or a pool for a job in Python.
    pub fn new(job: &Job, variant: Variant) -> Option<Self> {
        let spec =
            Spec { in_place: job.spec.in_place || variant.is_in_place(), ..job.spec.clone() };
        let is_python = job.is_python();
        let is_available = match variant {
            Variant::Fresh | Variant::Preallocated | Variant::InPlace => true,
            // NumPy allocates smaller buffers as `Fresh` does.
            Variant::Numpy => {
                !is_python
                    && iter_buffer_bytes(&spec).any(|bytes| bytes >= NUMPY_HUGE_PAGE_MIN_BYTES)
            }
            Variant::Pooled | Variant::HugePages | Variant::PooledInPlace => !is_python,
            Variant::PreallocatedInPlace => is_python,
            Variant::GlibcTunables => cfg!(target_env = "gnu"),
        };
        let has_in_place_form = || {
            !job.spec.in_place
                && spec.validate_fields().is_ok()
                && (!is_python || spec.input_dtype() == spec.output_dtype())
        };
        let applies = is_available && (!variant.is_in_place() || has_in_place_form());
        applies.then(|| Self { job: job.clone(), variant, spec, is_only_job: false })
    }

    /// Creates the cases of `job` for a run with these `options`.
    pub(crate) fn list_for_run(job: &Job, options: &Options, is_only_job: bool) -> Vec<Self> {
        let variants = Variant::value_variants().iter().copied();
        let variants = variants.filter(|&variant| !rounds::is_omitted(job, variant, options));
        let cases = variants.filter_map(|variant| Self::new(job, variant));
        cases.map(|case| Self { is_only_job, ..case }).collect()
    }
}

impl Case for ExplainCase {
    fn describe(&self) -> Description {
        let mut description = self.job.describe_variant(&self.variant);
        // A job in Python has its input and its result in both processes.
        let process_count = if self.job.is_python() { 2 } else { 1 };
        let buffer_bytes = process_count * (2 * self.spec.input_bytes() + self.spec.output_bytes());
        description.memory_bytes =
            (buffer_bytes + Reference::estimate_peak_bytes(&self.job.spec)) as u64;
        // Each buffer is then a new mapping, whatever the state of the heap.
        let is_always_mapped =
            iter_buffer_bytes(&self.spec).all(|bytes| bytes > *MMAP_THRESHOLD_BYTES.end());
        description.is_steady_after_first_call = is_always_mapped;
        if is_always_mapped && self.is_only_job && !self.job.is_python() {
            // The variants share one source array, in a process that is new in each pass.
            description.worker_reuse = match self.variant {
                Variant::Fresh => WorkerReuse::ByOtherCases,
                _ => WorkerReuse::AfterFirstRound,
            };
        }
        if self.variant == Variant::GlibcTunables {
            description.env.push(("GLIBC_TUNABLES".into(), super::GLIBC_NO_TRIM_TUNABLES.into()));
        }
        description
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        if self.job.is_python() {
            let workload = python_workload::PythonWorkload::new(self, context);
            return Ok(Box::new(workload.map_err(convert_fft_error)?));
        }
        Ok(Box::new(workload::HostWorkload::new(self, context)?))
    }
}
