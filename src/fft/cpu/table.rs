//! The constant tables of a plan: their storage, and the roots of unity that fill them.

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable, cast_slice_mut};
use num_complex::Complex64;

use crate::fft::factors::compute_root_of_unity;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u8; 64]);

/// Values of a plan's precision, aligned for vector loads.
#[derive(Default)]
pub(super) struct Table(Vec<CacheLine>);

impl Table {
    pub fn new(real_bytes: usize, values: Vec<f64>) -> Self {
        Self::from_fn(real_bytes, values.len(), 1, |index, _| [values[index]])
    }

    /// Returns a row-major matrix whose entries have `N` values each.
    #[inline(always)]
    pub fn from_fn<const N: usize>(
        real_bytes: usize,
        row_count: usize,
        column_count: usize,
        mut compute_entry: impl FnMut(usize, usize) -> [f64; N],
    ) -> Self {
        let row_len = column_count * N;
        let mut lines = vec![CacheLine::zeroed(); (row_count * row_len * real_bytes).div_ceil(64)];
        for row in 0..row_count {
            for column in 0..column_count {
                let entry = compute_entry(row, column);
                let range = row * row_len + column * N..row * row_len + (column + 1) * N;
                if real_bytes == 4 {
                    cast_slice_mut(&mut lines)[range].copy_from_slice(&entry.map(|x| x as f32));
                } else {
                    cast_slice_mut(&mut lines)[range].copy_from_slice(&entry);
                }
            }
        }
        Self(lines)
    }

    pub fn as_slice<E: Pod>(&self, len: usize) -> &[E] {
        &bytemuck::cast_slice(&self.0)[..len]
    }

    /// The address stays valid if the table is moved.
    pub fn as_ptr(&self) -> *const u8 {
        self.0.as_ptr().cast()
    }
}

/// The powers of a root of unity, from two tables of about `√period` entries.
pub(super) struct Roots {
    coarse: Vec<Complex64>,
    /// Each root minus 1. This small difference adds less rounding error than a product of two roots.
    fine: Vec<Complex64>,
    fine_bits: u32,
}

impl Roots {
    /// The root is `exp(−2πi / period)`, or its conjugate if `is_inverse`. Every power is multiplied by `scale`.
    pub fn new(period: usize, is_inverse: bool, scale: f64) -> Self {
        let sign = if is_inverse { 1.0 } else { -1.0 };
        // A fine root is within a sixteenth of a turn, so that its difference from 1 is small.
        let fine_bits = (period.ilog2() / 2).min(period.ilog2().saturating_sub(4));
        let compute_fine = |k: usize| {
            let (sin, cos) = (sign * TAU / 2.0 * k as f64 / period as f64).sin_cos();
            Complex64::new(-2.0 * sin * sin, 2.0 * sin * cos)
        };
        let compute_coarse = |k: usize| {
            let root = compute_root_of_unity(k, period) * scale;
            if is_inverse { root.conj() } else { root }
        };
        Self {
            coarse: (0..period).step_by(1 << fine_bits).map(compute_coarse).collect(),
            fine: (0..1 << fine_bits).map(compute_fine).collect(),
            fine_bits,
        }
    }

    /// `exponent` is below the period.
    #[inline(always)]
    pub fn get_power(&self, exponent: usize) -> Complex64 {
        let coarse = self.coarse[exponent >> self.fine_bits];
        coarse + coarse * self.fine[exponent & (self.fine.len() - 1)]
    }
}

/// Returns the entry of a table of broadcast twiddle factors: the operands of the two products in `x · factor`.
#[inline(always)]
pub(super) fn to_broadcast_entry(factor: Complex64) -> [f64; 3] {
    [-factor.im, factor.im, factor.re]
}
