//! A [convolution](crate::fft::cpu::convolution) on one contiguous line.

use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex;

use crate::fft::cpu::convolution::{Mapping, compute_convolution};
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec, get_padded_bytes, split_scratch};
use crate::fft::cpu::simd::{Real, twiddle};
use crate::fft::cpu::table::Table;

pub(super) struct ConvolutionLine<T> {
    line_spec: LineSpec,
    inner: Arc<dyn Kernel>,
    /// Empty for Bluestein's algorithm.
    permutation: Vec<u32>,
    /// Empty for Rader's algorithm.
    chirp: Table,
    filter: Table,
    scale: T,
    level: Level,
}

impl<T: Real> ConvolutionLine<T> {
    /// `inner` is the forward FFT of the convolution length.
    pub fn new(line_spec: LineSpec, inner: Arc<dyn Kernel>, level: Level) -> Self {
        let (mapping, filter) = compute_convolution(line_spec, inner.line_lengths().0);
        let create_table = |factors: &[Complex<f64>], scale: f64| {
            Table::from_fn(size_of::<T>(), 1, factors.len(), |_, k| {
                [factors[k].re * scale, factors[k].im * scale]
            })
        };
        let to_u32 = |&index| {
            u32::try_from(index).expect("Rader's algorithm is chosen only for a line in cache")
        };
        let (permutation, chirp) = match mapping {
            Mapping::Rader(permutation) => {
                (permutation.iter().map(to_u32).collect(), Table::default())
            }
            Mapping::Bluestein(chirp) => (Vec::new(), create_table(&chirp, 1.0)),
        };
        let filter = create_table(&filter, line_spec.scale);
        Self {
            line_spec,
            inner,
            permutation,
            chirp,
            filter,
            scale: T::cast_f64(line_spec.scale),
            level,
        }
    }
}

impl<T: Real> Kernel for ConvolutionLine<T> {
    fn line_lengths(&self) -> (usize, usize) {
        (self.line_spec.len, self.line_spec.len)
    }

    fn scratch_bytes(&self) -> usize {
        get_padded_bytes::<Complex<T>>(self.inner.line_lengths().0) + self.inner.scratch_bytes()
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        Some(self.line_spec)
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        let Self { permutation, level, scale, .. } = self;
        let (len, inner_len) = (self.line_spec.len, self.inner.line_lengths().0);
        let (buffer, scratch) = split_scratch::<Complex<T>>(scratch, inner_len);
        let mut transform_buffer = |buffer: &mut [Complex<T>]| {
            let line = buffer.as_mut_ptr().cast();
            // SAFETY: `buffer` is a line of the inner kernel, and `scratch` was sized for that kernel.
            unsafe {
                self.inner
                    .run(&Batch { workers: batch.workers, ..Batch::from_line(line, line) }, scratch)
            };
        };
        let filter = self.filter.as_slice(inner_len);
        for i in 0..batch.line_count {
            // SAFETY: the caller guarantees that the lines are valid. The input is no longer borrowed when the
            // output is written. `permutation` holds indices below `len`.
            unsafe {
                let input = batch.input.get_line::<Complex<T>>(i, len);
                if permutation.is_empty() {
                    let chirp = self.chirp.as_slice(len);
                    twiddle::multiply_lines::<T, false>(*level, input, chirp, buffer);
                    buffer[len..].fill(Complex::new(T::zero(), T::zero()));
                    transform_buffer(buffer);
                    twiddle::multiply_in_place(*level, buffer, filter);
                    transform_buffer(buffer);
                    let output = batch.output.get_line_mut(i, len);
                    output[0] = buffer[0];
                    twiddle::multiply_lines::<T, true>(
                        *level,
                        &buffer[inner_len + 1 - len..],
                        &chirp[1..],
                        &mut output[1..],
                    );
                } else {
                    let first = input[0];
                    buffer
                        .iter_mut()
                        .zip(permutation)
                        .for_each(|(point, &k)| *point = *input.get_unchecked(k as usize));
                    transform_buffer(buffer);
                    let total = (first + buffer[0]) * *scale;
                    twiddle::multiply_in_place(*level, buffer, filter);
                    // Point 0 is added to every output, and thus to bin 0 of their spectrum.
                    buffer[0] += first * *scale;
                    transform_buffer(buffer);
                    let output = batch.output.get_line_mut(i, len);
                    output[0] = total;
                    buffer
                        .iter()
                        .zip(permutation)
                        .for_each(|(&point, &k)| *output.get_unchecked_mut(k as usize) = point);
                }
            }
        }
    }
}
