//! Plans the complex FFT of one contiguous line.

use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex64;
use rustfft::FftDirection;

use super::algorithm::{Algorithm, AlgorithmSearch};
use super::convolution::ConvolutionLine;
use super::four_step::FourStepLine;
use super::fused::FusedLine;
use super::library::LibraryLine;
use super::matrix::MatrixLine;
use crate::fft::Precision;
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec};
use crate::fft::memory::estimate_table_bytes;

/// Plans the `c2c` transform of `line_spec`.
pub(crate) fn plan_complex_line(
    line_spec: LineSpec,
    real_bytes: usize,
    level: Level,
) -> Arc<dyn Kernel> {
    let (cost, algorithm) = AlgorithmSearch::new(real_bytes, line_spec.thread_count, level)
        .find_cheapest(line_spec.len);
    if let Some(kernel) = MatrixLine::new(line_spec, real_bytes, level, || cost) {
        return Arc::new(kernel);
    }
    build_kernel(line_spec, algorithm, real_bytes, level)
}

fn build_kernel(
    line_spec: LineSpec,
    algorithm: Algorithm,
    real_bytes: usize,
    level: Level,
) -> Arc<dyn Kernel> {
    match algorithm {
        Algorithm::Fused { target, radix, rest } => {
            Arc::new(FusedLine::new(line_spec, target, radix, &rest))
        }
        Algorithm::FourStep { target, factors } => {
            Arc::new(FourStepLine::new(line_spec, target, &factors))
        }
        Algorithm::Convolution { inner_len, inner } => {
            let inner_spec = LineSpec {
                thread_count: line_spec.thread_count,
                ..LineSpec::new_complex(inner_len, FftDirection::Forward)
            };
            let inner = build_kernel(inner_spec, *inner, real_bytes, level);
            match real_bytes {
                4 => Arc::new(ConvolutionLine::<f32>::new(line_spec, inner, level)),
                _ => Arc::new(ConvolutionLine::<f64>::new(line_spec, inner, level)),
            }
        }
        Algorithm::Library if real_bytes == 4 => {
            Arc::new(LibraryLine::<f32>::new(line_spec, level))
        }
        Algorithm::Library => Arc::new(LibraryLine::<f64>::new(line_spec, level)),
    }
}

/// Returns the estimated time of an FFT of `len` points, in arbitrary units.
pub(crate) fn estimate_line_cost(len: usize, real_bytes: usize, level: Level) -> f32 {
    AlgorithmSearch::new(real_bytes, 1, level).find_cheapest(len).0
}

/// Replaces `line` by its forward FFT, for a table of a plan.
pub(crate) fn transform_in_f64(line: &mut [Complex64], level: Level) {
    let kernel =
        plan_complex_line(LineSpec::new_complex(line.len(), FftDirection::Forward), 8, level);
    let mut scratch = vec![0; kernel.scratch_bytes() + 64];
    let padding = scratch.as_ptr().align_offset(64);
    let line = line.as_mut_ptr().cast();
    // SAFETY: the line has the kernel's length, and the scratch buffer is aligned and large enough.
    unsafe { kernel.run(&Batch::from_line(line, line), &mut scratch[padding..]) };
}

/// An upper bound on what planning a line of `len` points allocates.
pub(crate) fn estimate_line_table_bytes(len: usize, precision: Precision, level: Level) -> usize {
    let point_bytes = 2 * precision.bytes();
    // The tables of a tile, whose width is fixed, and the coarse twiddle factors.
    let estimate_direct_bytes = |len: usize| len.isqrt() * 8192 + len / 8 * point_bytes;
    match AlgorithmSearch::new(precision.bytes(), 1, level).find_cheapest(len).1 {
        Algorithm::Fused { .. } => 4 * len * point_bytes,
        Algorithm::FourStep { factors, .. } => {
            estimate_direct_bytes(len)
                + factors.iter().map(|factor| factor.scratch_len() * 2048).sum::<usize>()
        }
        // The mapping and the filter in `f64`, the filter's scratch buffer, and both in the plan's precision.
        Algorithm::Convolution { inner_len, .. } => {
            (len + inner_len) * (16 + point_bytes)
                + 16 * inner_len
                + 3 * estimate_direct_bytes(inner_len)
        }
        Algorithm::Library => estimate_table_bytes(len, precision),
    }
}
