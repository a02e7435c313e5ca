//! rustfft's planner, with only the instruction sets that this build enables.

use std::sync::Arc;

use rustfft::{Fft, FftDirection, FftNum};

/// Plans a complex FFT by length and direction. The plans share their tables.
pub(super) type RustfftPlanner<T> = Box<dyn FnMut(usize, FftDirection) -> Arc<dyn Fft<T>>>;

#[cfg(any(feature = "sse", not(target_arch = "x86_64")))]
pub(super) fn create_rustfft_planner<T: FftNum>() -> RustfftPlanner<T> {
    let mut planner = rustfft::FftPlanner::new();
    Box::new(move |len, direction| planner.plan_fft(len, direction))
}

/// Avoids `FftPlanner`, which instantiates rustfft's SSE kernels: a quarter of this crate's machine code.
#[cfg(not(any(feature = "sse", not(target_arch = "x86_64"))))]
pub(super) fn create_rustfft_planner<T: FftNum>() -> RustfftPlanner<T> {
    let mut avx = rustfft::FftPlannerAvx::new();
    let mut scalar = rustfft::FftPlannerScalar::new();
    Box::new(move |len, direction| match &mut avx {
        Ok(avx) => avx.plan_fft(len, direction),
        Err(()) => scalar.plan_fft(len, direction),
    })
}
