//! The vectorised loop of a [dense transform](super::dense).
//!
//! In type II, mirrored inputs have equal weights for even outputs, and opposite weights for odd outputs. Their
//! sums and differences thus need half of the matrix. Type III is the transpose.

use fearless_simd::Simd;

use crate::fft::cpu::simd::lanes::LaneOps;
use crate::fft::cpu::simd::{Real, hide_stride};
use crate::fft::cpu::table::Table;

pub(super) struct DenseArgs {
    /// Indexed by frequency, then by the first half of the positions.
    pub weights: Table,
    /// The bytes between the rows of the input, and of the output.
    pub strides: [isize; 2],
}

impl DenseArgs {
    /// # Safety
    /// `input` and `output` are identical or disjoint. Each has `N` rows of `line_count` values of `T`, at least one vector.
    #[inline(always)]
    pub unsafe fn run_loop<S: Simd, T: Real, const N: usize, const IS_TYPE3: bool>(
        &self,
        simd: S,
        line_count: usize,
        [input, output]: [*mut u8; 2],
    ) {
        let ops = LaneOps::<S, T>::new(simd);
        let vector_bytes = LaneOps::<S, T>::VECTOR_BYTES;
        let last_offset = line_count * size_of::<T>() - vector_bytes;
        let weights = self.weights.as_ptr().cast::<T>();
        let mut values = [ops.splat_scalar(T::zero()); N];
        let mut offset = 0;
        // SAFETY: each vector is within a row, and the table has `N · N / 2` weights.
        unsafe {
            macro_rules! load_group {
                () => {
                    let stride = hide_stride(self.strides[0]);
                    for (j, value) in values.iter_mut().enumerate() {
                        *value = ops.load_vector(input.add(offset).offset(j as isize * stride));
                    }
                };
            }
            load_group!();
            loop {
                let mut results = values;
                if !IS_TYPE3 {
                    apply_mirror_butterflies(ops, &mut values);
                }
                // A loop would not be unrolled, and would keep the values in memory.
                macro_rules! compute_results {
                    ($($index:literal)*) => {$(
                        if const { $index < N } {
                            let mut sum = values[0];
                            for term in 0..N / 2 {
                                let (k, j, source) = match IS_TYPE3 {
                                    false => ($index, term, [term, N - 1 - term][$index % 2]),
                                    true => {
                                        let k = 2 * term + usize::from($index >= N / 2);
                                        (k, usize::min($index, N.wrapping_sub(1 + $index)), k)
                                    }
                                };
                                let weight = ops.splat_scalar(*weights.add(k * N / 2 + j));
                                sum = if term == 0 { ops.mul(weight, values[source]) } else { ops.add_product(sum, weight, values[source]) };
                            }
                            results[$index % N] = sum;
                        }
                    )*};
                }
                compute_results!(0 1 2 3 4 5 6 7);
                if IS_TYPE3 {
                    apply_mirror_butterflies(ops, &mut results);
                }
                // The last group may overlap the previous one, so each group is loaded before that is stored.
                let result_offset = offset;
                offset = last_offset.min(offset + vector_bytes);
                load_group!();
                let stride = hide_stride(self.strides[1]);
                for (k, &result) in results.iter().enumerate() {
                    ops.store_vector(output.add(result_offset).offset(k as isize * stride), result);
                }
                if result_offset == last_offset {
                    return;
                }
            }
        }
    }
}

/// Replaces each of the first half of `values` by its sum with its mirror, and the mirror by their difference.
#[inline(always)]
fn apply_mirror_butterflies<S: Simd, T: Real, const N: usize>(
    ops: LaneOps<S, T>,
    values: &mut [T::Vector<S>; N],
) {
    for j in 0..N / 2 {
        let (x, y) = (values[j], values[N - 1 - j]);
        (values[j], values[N - 1 - j]) = (ops.add(x, y), ops.sub(x, y));
    }
}
