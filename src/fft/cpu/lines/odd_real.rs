//! The kernel that converts between real lines of an odd length and their half spectra.

use std::marker::PhantomData;
use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex;
use rustfft::FftDirection;

use super::complex::plan_complex_line;
use crate::fft::Kind;
use crate::fft::cpu::kernel::{
    Batch, Kernel, LineSpec, Rows, get_padded_bytes, get_real_line_lengths, split_scratch,
};
use crate::fft::cpu::simd::{Real, twiddle};

/// Transforms an odd length with a complex FFT of that length, whose imaginary part is a second line or zero.
pub(crate) struct OddReal<T> {
    line_spec: LineSpec,
    fft: Arc<dyn Kernel>,
    level: Level,
    real_type: PhantomData<T>,
}

impl<T: Real> OddReal<T> {
    /// Paired lines share rounding errors and NaNs, so `line_spec` may pair only lines of the same transform.
    pub fn new(line_spec: LineSpec, level: Level) -> Self {
        let line_spec = LineSpec { stored_bytes: None, ..line_spec };
        let complex_spec =
            LineSpec { kind: Kind::C2c, is_paired: false, is_out_of_place: false, ..line_spec };
        let fft = plan_complex_line(complex_spec, size_of::<T>(), level);
        Self { line_spec, fft, level, real_type: PhantomData }
    }

    /// Packs line `index`, and the next line if `has_pair`, into `packed`.
    ///
    /// # Safety
    /// The batch meets the preconditions of [`Kernel::run`], and contains those lines.
    unsafe fn pack_lines(
        &self,
        Batch { input, auxiliary, .. }: Batch,
        index: usize,
        has_pair: bool,
        packed: &mut [Complex<T>],
    ) {
        let len = packed.len();
        let half_len = len / 2;
        // SAFETY: guaranteed by the caller.
        unsafe {
            match (self.line_spec.direction, has_pair) {
                (FftDirection::Forward, true) => {
                    let parts =
                        input.get_line(index, len).iter().zip(input.get_line(index + 1, len));
                    packed
                        .iter_mut()
                        .zip(parts)
                        .for_each(|(point, (&re, &im))| *point = Complex::new(re, im));
                }
                (FftDirection::Forward, false) => {
                    packed
                        .iter_mut()
                        .zip(input.get_line::<T>(index, len))
                        .for_each(|(point, re)| *point = re.into());
                }
                (FftDirection::Inverse, true) => {
                    let first = input.get_line::<Complex<T>>(index, half_len);
                    let second = input.get_line::<Complex<T>>(index + 1, half_len);
                    packed[0] = Complex::new(first[0].re, second[0].re);
                    let (low, high) = packed[1..].split_at_mut(half_len);
                    twiddle::merge_spectra(self.level, [&first[1..], &second[1..]], low, high);
                    twiddle::merge_spectra(
                        self.level,
                        [auxiliary.get_line(index, 1), auxiliary.get_line(index + 1, 1)],
                        &mut low[half_len - 1..],
                        &mut high[..1],
                    );
                }
                (FftDirection::Inverse, false) => {
                    let (low, high) = packed.split_at_mut(half_len + 1);
                    low[..half_len].copy_from_slice(input.get_line(index, half_len));
                    low[half_len] = auxiliary.get_line_ptr::<Complex<T>>(index).read();
                    low[0].im = T::zero();
                    high.iter_mut()
                        .zip(low.iter().rev())
                        .for_each(|(mirror, bin)| *mirror = bin.conj());
                }
            }
        }
    }

    /// Writes line `index` of `output`, and the next line if `has_pair`, from the transformed `packed`.
    ///
    /// # Safety
    /// `output` meets the preconditions of [`Kernel::run`], and contains those lines.
    unsafe fn unpack_lines(
        &self,
        output: Rows,
        index: usize,
        has_pair: bool,
        packed: &[Complex<T>],
    ) {
        let len = packed.len();
        let half_len = len / 2;
        // SAFETY: guaranteed by the caller.
        unsafe {
            match (self.line_spec.direction, has_pair) {
                (FftDirection::Forward, true) => {
                    twiddle::split_spectra(
                        self.level,
                        packed,
                        output.get_line_mut(index, half_len + 1),
                        output.get_line_mut(index + 1, half_len + 1),
                    );
                }
                (FftDirection::Forward, false) => {
                    let bins = output.get_line_mut(index, half_len + 1);
                    bins.copy_from_slice(&packed[..=half_len]);
                    bins[0].im = T::zero();
                }
                (FftDirection::Inverse, true) => {
                    let first = output.get_line_mut(index, len);
                    let parts = first.iter_mut().zip(output.get_line_mut(index + 1, len));
                    parts
                        .zip(packed)
                        .for_each(|((re, im), point)| (*re, *im) = (point.re, point.im));
                }
                (FftDirection::Inverse, false) => {
                    let line = output.get_line_mut(index, len);
                    line.iter_mut().zip(packed).for_each(|(re, point)| *re = point.re);
                }
            }
        }
    }
}

impl<T: Real> Kernel for OddReal<T> {
    fn line_lengths(&self) -> (usize, usize) {
        get_real_line_lengths(self.line_spec)
    }

    fn scratch_bytes(&self) -> usize {
        get_padded_bytes::<Complex<T>>(self.fft.line_lengths().0) + self.fft.scratch_bytes()
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        Some(self.line_spec)
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        let (packed, scratch) = split_scratch::<Complex<T>>(scratch, self.fft.line_lengths().0);
        for index in (0..batch.line_count).step_by(1 + usize::from(self.line_spec.is_paired)) {
            let has_pair = self.line_spec.is_paired && index + 1 < batch.line_count;
            // SAFETY: the caller guarantees that `batch` is valid, and the indices are below `line_count`. The
            // input lines are no longer borrowed when their outputs are written.
            unsafe {
                self.pack_lines(*batch, index, has_pair, packed);
                let line = packed.as_mut_ptr().cast();
                self.fft.run(
                    &Batch { workers: batch.workers, ..Batch::from_line(line, line) },
                    scratch,
                );
                self.unpack_lines(batch.output, index, has_pair, packed);
            }
        }
    }
}
