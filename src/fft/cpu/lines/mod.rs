//! The kernels that transform one contiguous line.
//!
//! A line of `n₁ · n₂` points is a matrix of that shape. Its FFT is a transform of the columns, twiddle factors, a
//! transpose, and a transform of the columns of the result, so every step has one column in each vector lane.
//! [`fused`] does that for a line that fits in cache, and [`four_step`] for any other. A length without suitable
//! factors becomes a [`convolution`], and a very short line a [`matrix`] product. [`algorithm`] chooses among them.
//! Real, cosine and sine transforms reduce to a [`complex`] one.

mod adapter;
mod algorithm;
mod complex;
mod convolution;
mod even_real;
mod four_step;
mod fused;
mod library;
mod matrix;
mod odd_real;
mod trigonometric;

use std::sync::Arc;

use fearless_simd::Level;

pub(super) use complex::{
    estimate_line_cost, estimate_line_table_bytes, plan_complex_line, transform_in_f64,
};
pub(super) use trigonometric::Trigonometric;

use super::kernel::{Kernel, LineSpec};
use super::simd::Real;
use even_real::EvenReal;
use matrix::MatrixLine;
use odd_real::OddReal;

/// The cost of converting a very short real line to or from a complex one.
const REAL_PASS_COST: f32 = 180.0;

/// Plans the `r2c` or `c2r` transform of `line_spec`.
pub(super) fn plan_real_line<T: Real>(line_spec: LineSpec, level: Level) -> Arc<dyn Kernel> {
    let is_even = line_spec.len.is_multiple_of(2);
    let estimate_fft_cost = || {
        let complex_len = if is_even { line_spec.len / 2 } else { line_spec.len };
        estimate_line_cost(complex_len, size_of::<T>(), level) + REAL_PASS_COST
    };
    match MatrixLine::new(line_spec, size_of::<T>(), level, estimate_fft_cost) {
        Some(kernel) => Arc::new(kernel),
        None if is_even => Arc::new(EvenReal::<T>::new(line_spec, level)),
        None => Arc::new(OddReal::<T>::new(line_spec, level)),
    }
}
