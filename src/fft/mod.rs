//! Fourier, cosine and sine transforms over any axes and layout, on several back ends.
//!
//! A [`Spec`] describes a transform, and an [`Fft`] computes it on tensors, slices or `ndarray` views. To be measured, a
//! library implements [`Backend`]; [`check`] and [`conformance`] then verify its results.

mod angles;
mod backend;
mod buffer;
pub mod check;
pub mod conformance;
mod cpu;
mod describe;
mod error;
mod factors;
mod fast_len;
#[cfg(feature = "fftw")]
mod fftw;
#[cfg(feature = "devices")]
pub mod gpu;
mod kind;
mod layout;
mod memory;
mod operand;
mod plain_rustfft;
#[cfg(feature = "cli")]
pub(crate) mod python;
mod rustfft_planner;
mod scaling;
mod spec;
mod staged;
mod transform;

pub use backend::{Backend, Details, Elapsed, HostPlan, Options, Plan, Side};
#[cfg(feature = "cli")]
pub(crate) use buffer::AlignedBuffer;
pub use error::Error;
pub use factors::{MAX_RADIX, is_smooth, prime_factors};
pub use fast_len::next_fast_len;
#[cfg(feature = "cli")]
pub(crate) use fftw::EFFORTS;
pub use kind::{Direction, Kind, Precision};
pub use layout::Layout;
pub use operand::{Operand, OperandMut};
pub use scaling::Norm;
pub use spec::{MAX_RANK, MAX_THREADS, Spec};
pub use transform::Fft;

// Defined here because `cpu` depends on `transform`.
impl Fft {
    /// Plans `spec` on the default back end.
    ///
    /// # Errors
    /// [`Error::Invalid`] for an invalid `spec`, [`Error::Unsupported`] if its tables do not fit in memory, and
    /// [`Error::Failed`] if a buffer or a thread cannot be created.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        Self::on(&cpu::Engine, spec, &Options::default())
    }
}

/// Returns every back end of this build, whether installed or not. The first is the default.
pub fn backends() -> Vec<&'static dyn Backend> {
    #[allow(unused_mut, reason = "optional features extend the list")]
    let mut backends: Vec<&'static dyn Backend> = vec![&cpu::Engine, &plain_rustfft::PlainRustFft];
    #[cfg(feature = "fftw")]
    backends.extend(fftw::list_backends());
    #[cfg(feature = "devices")]
    backends.extend(gpu::list_backends());
    #[cfg(feature = "cli")]
    backends.extend(python::list_backends());
    backends
}

/// Returns the back end named `name`, ignoring case, or [`Error::Invalid`] with the valid names.
pub fn backend(name: &str) -> Result<&'static dyn Backend, Error> {
    backends().into_iter().find(|backend| backend.name().eq_ignore_ascii_case(name)).ok_or_else(
        || {
            let names: Vec<_> = backends().iter().map(|backend| backend.name()).collect();
            Error::Invalid(format!(
                "unknown FFT back end `{name}`: choose from {}",
                names.join(", ")
            ))
        },
    )
}
