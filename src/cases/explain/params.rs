//! The parameters of an `explain` case: those of an FFT case, and a variant.

use clap::ValueEnum;
use serde::Deserialize;

use crate::cases::fft::{self, FftCase};
use crate::cases::fields::from_fields;
use crate::cases::get_value_name;
use crate::fft::{Backend, Options, Spec, python};
use crate::measure::{Case, Description, Record};

pub(super) const BENCH: &str = "explain";

/// A transform, and the library that computes it.
#[derive(Clone)]
pub struct Job {
    /// The transform.
    pub spec: Spec,
    /// The library that computes it.
    pub backend: &'static dyn Backend,
    /// The library's settings.
    pub options: Options,
}

impl Job {
    pub(super) fn is_python(&self) -> bool {
        python::has_backend(self.backend.name())
    }

    /// Creates the case that times only the transform, in preallocated buffers.
    pub(crate) fn to_fft_case(&self) -> FftCase {
        FftCase::new(self.spec.clone(), self.backend, self.options.clone())
    }

    pub(super) fn to_fft_params(&self) -> fft::Params {
        fft::Params::new(&self.spec, self.backend.name(), &self.options)
    }

    pub(super) fn format_id(&self, variant: &impl ValueEnum) -> String {
        format!("{BENCH}/{}/{}", self.to_fft_params().format_name(), get_value_name(variant))
    }

    pub(super) fn describe_variant(&self, variant: &impl ValueEnum) -> Description {
        let description = Description {
            id: self.format_id(variant),
            bench: BENCH.into(),
            required: true,
            controls_cache: false,
            // The time is the whole job's, so the transform's rates would be misleading.
            bytes: None,
            flops: None,
            ..self.to_fft_case().describe()
        };
        description.with("variant", get_value_name(variant))
    }
}

/// The source of a job's buffers. The first two are baselines, and the others are in ascending
/// order of effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, ValueEnum)]
#[value(rename_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    /// From `malloc`, for each job
    Fresh,
    /// From `malloc`, for each job, with huge pages requested from 4 MiB, as in NumPy
    Numpy,
    /// From a pool
    Pooled,
    /// From `malloc`, once
    Preallocated,
    /// From `malloc` under tunables that make it keep freed memory
    GlibcTunables,
    /// Mapped on huge pages, for each job
    HugePages,
    /// One buffer from `malloc`, transformed in place
    InPlace,
    /// One buffer from a pool, transformed in place
    PooledInPlace,
    /// One buffer that is allocated once, transformed in place. Only in Python, which has no pool
    PreallocatedInPlace,
}

impl Variant {
    /// The variants that are also timed by phase.
    pub const TIMED_BY_PHASE: [Self; 4] =
        [Self::Fresh, Self::Numpy, Self::Pooled, Self::Preallocated];

    /// Whether a verdict may recommend this variant. One job is no evidence for a process-wide
    /// setting.
    pub(super) fn is_remedy(self) -> bool {
        !matches!(self, Self::Fresh | Self::Numpy | Self::GlibcTunables)
    }

    pub(super) fn is_in_place(self) -> bool {
        matches!(self, Self::InPlace | Self::PooledInPlace | Self::PreallocatedInPlace)
    }

    /// Returns `None` if `record` has no `variant`, or one that exists only on a device.
    pub(super) fn from_record(record: &Record) -> Option<Self> {
        #[derive(Deserialize)]
        struct Params {
            variant: Variant,
        }
        from_fields(&record.case).map(|params: Params| params.variant)
    }
}

/// The memory and scheduling of a job on a device. All but the first are remedies, in ascending
/// order of effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum DeviceVariant {
    /// Pageable memory, and fresh buffers on both sides
    Naive,
    /// Pageable memory, and pooled buffers on both sides
    Pooled,
    /// The pipeline, from pageable to pooled pageable memory
    Overlapped,
    /// As pooled, with the data and the result in pinned memory
    Pinned,
    /// The pipeline, with the data and the result in pinned memory
    OverlappedPinned,
}

impl DeviceVariant {
    /// Whether the data and the result are in pinned memory.
    pub fn is_pinned(self) -> bool {
        matches!(self, Self::Pinned | Self::OverlappedPinned)
    }

    pub(super) fn is_overlapped(self) -> bool {
        matches!(self, Self::Overlapped | Self::OverlappedPinned)
    }
}
