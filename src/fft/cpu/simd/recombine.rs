//! Converts between the spectrum of `2m` reals and the `m`-point FFT of the same reals packed as complex values.
//!
//! With `a = input[k]` and `b = conj(input[m - k])`, `output[k]` is `a + b + twiddles[k]·(a - b)`, and
//! `output[m - k]` is the conjugate of the difference of those two terms. Bin `m` of a spectrum is the last point of
//! the output line, or the auxiliary input. The imaginary parts of the input's bins 0 and `m` are ignored.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use num_complex::Complex;

use super::Real;
use super::lanes::LaneOps;
use crate::fft::cpu::kernel::{Batch, Rows};
use crate::fft::cpu::table::Table;

pub(crate) struct Recombination {
    /// `m`.
    pub half_len: usize,
    /// Has `m / 2 + 1` factors.
    pub twiddles: Table,
    /// Whether the input is the spectrum.
    pub is_inverse: bool,
    pub level: Level,
}

impl Recombination {
    /// The forward transform recombines its output lines in place.
    #[inline(always)]
    fn get_source<'a>(&self, batch: &'a Batch) -> &'a Rows {
        if self.is_inverse { &batch.input } else { &batch.output }
    }

    /// Computes all bins of each line.
    ///
    /// # Safety
    /// The lines of `batch` are valid, with values of type `T`. Input and output are identical or disjoint.
    #[inline(always)]
    pub unsafe fn run<T: Real>(&self, batch: &Batch) {
        // SAFETY: guaranteed by the caller.
        dispatch!(self.level, simd => unsafe {
            match self.half_len.is_multiple_of(2 * get_lane_count::<_, T>(simd)) {
                true => self.run_aligned::<_, T>(simd, batch),
                false => {
                    self.run_unaligned::<_, T>(simd, batch, 1..self.half_len / 2 + 1);
                    self.compute_end_bins::<T>(batch);
                }
            }
        })
    }

    /// Computes each `k` of `bins`, which is within `0..=m / 2`, and its mirror.
    ///
    /// # Safety
    /// As for [`Self::run`]. No other thread accesses these bins.
    pub unsafe fn run_range<T: Real>(&self, batch: &Batch, bins: Range<usize>) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            dispatch!(self.level, simd => self.run_unaligned::<_, T>(simd, batch, bins.start.max(1)..bins.end));
            if bins.start == 0 {
                self.compute_end_bins::<T>(batch);
            }
        }
    }

    #[inline(always)]
    unsafe fn compute_end_bins<T: Real>(&self, batch: &Batch) {
        for line in 0..batch.line_count {
            let output = batch.output.get_line_ptr::<Complex<T>>(line);
            // SAFETY: the lines are valid.
            unsafe {
                let Complex { re, im } = *self.get_source(batch).get_line_ptr::<Complex<T>>(line);
                if self.is_inverse {
                    let last = *batch.auxiliary.get_line_ptr::<T>(line);
                    *output = Complex::new(re + last, re - last);
                } else {
                    let (re, im) = (re + re, im + im);
                    (*output, *output.add(self.half_len)) = ((re + im).into(), (re - im).into());
                }
            }
        }
    }

    /// Returns the outputs at `k + lane`, and those at `m − k − lane`, from the inputs at the same indices.
    #[inline(always)]
    unsafe fn combine_vectors<S: Simd, T: Real>(
        &self,
        ops: LaneOps<S, T>,
        k: usize,
        low: T::Vector<S>,
        high: T::Vector<S>,
    ) -> [T::Vector<S>; 2] {
        let conjugate = ops.splat_pair(T::one(), -T::one());
        let (sum, difference) =
            (ops.add_product(low, conjugate, high), ops.sub_product(low, conjugate, high));
        // SAFETY: `k` starts a vector within `0..=m / 2`.
        let twiddles =
            unsafe { ops.load_vector(self.twiddles.as_ptr().add(k * size_of::<Complex<T>>())) };
        let rotated = ops.mul_complex(difference, twiddles);
        [ops.add(sum, rotated), ops.mul(ops.sub(sum, rotated), conjugate)]
    }

    /// Accesses the same whole vectors as the FFT before or after it. Any other load of data that was just stored
    /// would stall, for longer than a short transform takes. `m / 2` is a whole number of vectors.
    #[inline(always)]
    unsafe fn run_aligned<S: Simd, T: Real>(&self, simd: S, batch: &Batch) {
        let (ops, width, m) =
            (LaneOps::<S, T>::new(simd), LaneOps::<S, T>::LANE_COUNT, self.half_len);
        for line in 0..batch.line_count {
            let input = self.get_source(batch).get_line_ptr::<Complex<T>>(line);
            let output = batch.output.get_line_ptr::<Complex<T>>(line);
            // SAFETY: every vector is within its line, and is loaded before it is stored.
            unsafe {
                let mut first = ops.load_vector(input.cast());
                let mut upper_input = first;
                if self.is_inverse {
                    first = ops.clear_first_imaginary(first);
                    upper_input =
                        ops.splat_pair(*batch.auxiliary.get_line_ptr::<T>(line), T::zero());
                }
                let mut high_input = ops.load_vector(input.add(m - width).cast());
                let [low, mut upper_output] =
                    self.combine_vectors(ops, 0, first, ops.mirror_lanes(upper_input, high_input));
                ops.store_vector(output.cast(), low);
                if !self.is_inverse {
                    *output.add(m) = upper_output[0].into();
                }
                let mut k = width;
                while k < m / 2 {
                    (upper_input, high_input) =
                        (high_input, ops.load_vector(input.add(m - k - width).cast()));
                    let low_input = ops.load_vector(input.add(k).cast());
                    let [low, high] = self.combine_vectors(
                        ops,
                        k,
                        low_input,
                        ops.mirror_lanes(upper_input, high_input),
                    );
                    ops.store_vector(output.add(k).cast(), low);
                    ops.store_vector(
                        output.add(m - k).cast(),
                        ops.mirror_lanes(high, upper_output),
                    );
                    (upper_output, k) = (high, k + width);
                }
                let middle =
                    ops.mul(high_input, ops.splat_pair(T::cast_f64(2.0), T::cast_f64(-2.0)));
                ops.store_vector(output.add(m / 2).cast(), ops.mirror_lanes(middle, upper_output));
            }
        }
    }

    /// `bins` is within `1..=m / 2`.
    #[inline(always)]
    unsafe fn run_unaligned<S: Simd, T: Real>(&self, simd: S, batch: &Batch, bins: Range<usize>) {
        let (ops, width, m) =
            (LaneOps::<S, T>::new(simd), LaneOps::<S, T>::LANE_COUNT, self.half_len);
        for line in 0..batch.line_count {
            let input = self.get_source(batch).get_line_ptr::<Complex<T>>(line);
            let output = batch.output.get_line_ptr::<Complex<T>>(line);
            // SAFETY: each vector is within `bins` or their mirror.
            unsafe {
                if bins.len() < width {
                    for k in bins.clone() {
                        let (a, b) = (*input.add(k), (*input.add(m - k)).conj());
                        let rotated = (a - b) * *self.twiddles.as_ptr().cast::<Complex<T>>().add(k);
                        (*output.add(k), *output.add(m - k)) =
                            (a + b + rotated, (a + b - rotated).conj());
                    }
                    continue;
                }
                macro_rules! compute_bins {
                    ($k:expr) => {{
                        let high = ops
                            .reverse_lanes(ops.load_vector(input.add(m + 1 - $k - width).cast()));
                        self.combine_vectors(ops, $k, ops.load_vector(input.add($k).cast()), high)
                    }};
                }
                macro_rules! store_bins {
                    ($k:expr, $vectors:expr) => {{
                        let [low, high] = $vectors;
                        ops.store_vector(output.add($k).cast(), low);
                        ops.store_vector(
                            output.add(m + 1 - $k - width).cast(),
                            ops.reverse_lanes(high),
                        );
                    }};
                }
                // The first and the last vector overlap those between them, so they are read first.
                let (first, last) = (bins.start, bins.end - width);
                let (first_bins, last_bins) = (compute_bins!(first), compute_bins!(last));
                let mut k = (first + width) / width * width;
                while k < last {
                    store_bins!(k, compute_bins!(k));
                    k += width;
                }
                store_bins!(first, first_bins);
                store_bins!(last, last_bins);
            }
        }
    }
}

#[inline(always)]
fn get_lane_count<S: Simd, T: Real>(_: S) -> usize {
    LaneOps::<S, T>::LANE_COUNT
}
