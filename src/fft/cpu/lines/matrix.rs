//! The kernel for very short lines: the product of a real matrix with the line's real values. It needs more
//! operations than an FFT, but no shuffle, no second pass, and no factor of the length.

use fearless_simd::Level;
use num_complex::Complex64;

use crate::fft::Kind;
use crate::fft::cpu::columns::{MatrixFn, MatrixProduct, SimdTarget};
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec, get_real_line_lengths};
use crate::fft::cpu::table::{Roots, Table};

/// The cost of a multiply-add with its two loads, in the units of [`super::algorithm`].
const OPERATION_COST: f32 = 2.0;

pub(super) struct MatrixLine {
    loop_fn: MatrixFn,
    line_spec: LineSpec,
    product: MatrixProduct,
}

/// The numbers of real values in an input line and in an output line.
fn count_values(LineSpec { kind, len, .. }: LineSpec) -> (usize, usize) {
    match kind {
        Kind::C2c => (2 * len, 2 * len),
        Kind::R2c => (len, len / 2 * 2 + 2),
        _ => (len, len),
    }
}

impl MatrixLine {
    /// Returns the kernel for `line_spec`, which is `c2c`, `r2c` or `c2r`, if it is faster than an FFT.
    pub fn new(
        line_spec: LineSpec,
        real_bytes: usize,
        level: Level,
        estimate_fft_cost: impl FnOnce() -> f32,
    ) -> Option<Self> {
        let LineSpec { kind, len, .. } = line_spec;
        let (input_count, output_count) = count_values(line_spec);
        let target = SimdTarget::iter_supported(real_bytes, level)
            .find(|target| target.group_line_count() <= output_count)?;
        let width = target.group_line_count();
        let (vector_count, last_index) = (output_count.div_ceil(width), output_count - width);
        let loop_fn = (target.select_matrix)(vector_count)?;
        if len < 2 || OPERATION_COST * (input_count * vector_count) as f32 > estimate_fft_cost() {
            return None;
        }
        let roots = Roots::new(len, line_spec.is_inverse(), line_spec.scale);
        let roots: Vec<_> = (0..len).map(|exponent| roots.get_power(exponent)).collect();
        // The weight of part `input % 2` of point `input / 2`, in point `k` of a complex transform.
        let get_complex_weight = |input: usize, k: usize| {
            roots[input / 2 * k % len] * [Complex64::ONE, Complex64::I][input % 2]
        };
        let weights =
            Table::from_fn(real_bytes, input_count, vector_count * width, |row, column| {
                let output = (column / width * width).min(last_index) + column % width;
                let select_part = |weight: Complex64| [weight.re, weight.im][output % 2];
                [match kind {
                    Kind::C2c => select_part(get_complex_weight(row, output / 2)),
                    Kind::R2c => select_part(get_complex_weight(2 * row, output / 2)),
                    // The imaginary part of bin 0 has no row. Every bin but 0 and `len / 2` also stands for its mirror.
                    _ if row == 0 => get_complex_weight(0, output).re,
                    _ => {
                        get_complex_weight(row + 1, output).re
                            * if row + 1 == len && len % 2 == 0 { 1.0 } else { 2.0 }
                    }
                }]
            });
        let (line_values, auxiliary_count) =
            if kind == Kind::C2r { (2..len / 2 * 2, 1 + len % 2) } else { (1..input_count, 0) };
        let line_spec = LineSpec { stored_bytes: None, ..line_spec };
        Some(Self {
            loop_fn,
            line_spec,
            product: MatrixProduct { weights, line_values, auxiliary_count, last_index },
        })
    }
}

impl Kernel for MatrixLine {
    fn line_lengths(&self) -> (usize, usize) {
        match self.line_spec.kind {
            Kind::C2c => (self.line_spec.len, self.line_spec.len),
            _ => get_real_line_lengths(self.line_spec),
        }
    }

    fn scratch_bytes(&self) -> usize {
        0
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        Some(self.line_spec)
    }

    unsafe fn run(&self, batch: &Batch, _: &mut [u8]) {
        // SAFETY: guaranteed by the caller.
        unsafe { (self.loop_fn)(&self.product, batch) }
    }
}
