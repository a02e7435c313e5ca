//! The vectorised product of a small real matrix with each of some contiguous lines.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::fft::cpu::kernel::Batch;
use crate::fft::cpu::simd::Real;
use crate::fft::cpu::simd::lanes::LaneOps;
use crate::fft::cpu::table::Table;

/// Independent sums per output vector. They hide the latency of a multiply-add, and limit the rounding error.
const SUM_COUNT: usize = 3;

pub(crate) struct MatrixProduct {
    /// For each input value, its weight in each output vector. The last vector may overlap the previous one.
    pub weights: Table,
    /// The indices of the input line's values that have weights, after the first.
    pub line_values: Range<usize>,
    /// The number of values of the auxiliary operand that have weights.
    pub auxiliary_count: usize,
    /// The index of the first value of the last output vector.
    pub last_index: usize,
}

impl MatrixProduct {
    /// # Safety
    /// The lines of `batch` are valid, and the table was built for `S`, `T` and output lines of `N` vectors.
    #[inline(always)]
    pub(super) unsafe fn multiply_lines<S: Simd, T: Real, const N: usize>(
        &self,
        simd: S,
        batch: &Batch,
    ) {
        let (ops, width) = (LaneOps::<S, T>::new(simd), T::Vector::<S>::LEN);
        for line in 0..batch.line_count {
            let (input, output) =
                (batch.input.get_line_ptr::<T>(line), batch.output.get_line_ptr::<T>(line));
            let mut weights = self.weights.as_ptr().cast::<T>();
            let mut sums = [[ops.splat_scalar(T::zero()); N]; SUM_COUNT];
            // SAFETY: the table has a row for each value, and every value is read before the output is written.
            unsafe {
                macro_rules! accumulate_value {
                    ($sums:expr, $value:expr) => {{
                        let value = ops.splat_scalar($value);
                        for sum in &mut $sums {
                            *sum = ops.add_product(*sum, ops.load_vector(weights.cast()), value);
                            weights = weights.add(width);
                        }
                    }};
                }
                accumulate_value!(sums[SUM_COUNT - 1], *input);
                let mut index = self.line_values.start;
                while index + SUM_COUNT <= self.line_values.end {
                    for sums in &mut sums {
                        accumulate_value!(*sums, *input.add(index));
                        index += 1;
                    }
                }
                for (i, sums) in sums.iter_mut().enumerate().take(SUM_COUNT - 1) {
                    if index + i < self.line_values.end {
                        accumulate_value!(*sums, *input.add(index + i));
                    }
                }
                for (i, sums) in sums.iter_mut().rev().enumerate().take(2) {
                    if i < self.auxiliary_count {
                        accumulate_value!(*sums, *batch.auxiliary.get_line_ptr::<T>(line).add(i));
                    }
                }
                let [first, second, third] = sums;
                for (vector, sum) in first.into_iter().enumerate() {
                    let total = ops.add(ops.add(sum, second[vector]), third[vector]);
                    ops.store_vector(output.add(self.last_index.min(vector * width)).cast(), total);
                }
            }
        }
    }
}
