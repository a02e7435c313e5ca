//! The kernel that converts between real lines of an even length `2m` and their half spectra, with an `m`-point
//! complex FFT. The bins are recombined in the output line, after that FFT or, for the inverse, before it.

use std::marker::PhantomData;
use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex64;

use super::complex::plan_complex_line;
use crate::fft::Kind;
use crate::fft::cpu::columns::SimdTarget;
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec, Rows, get_real_line_lengths};
use crate::fft::cpu::simd::Real;
use crate::fft::cpu::simd::recombine::Recombination;
use crate::fft::cpu::table::{Roots, Table};
use crate::fft::cpu::threads::distribute_range;

/// The bins that a thread recombines at once.
const BINS_PER_TASK: usize = 4096;

pub(crate) struct EvenReal<T> {
    line_spec: LineSpec,
    half_fft: Arc<dyn Kernel>,
    recombination: Recombination,
    /// The lines per call of `half_fft`. Reading a short line right after it was written would stall.
    chunk_line_count: usize,
    real_type: PhantomData<T>,
}

impl<T: Real> EvenReal<T> {
    pub fn new(line_spec: LineSpec, level: Level) -> Self {
        let (len, is_inverse) = (line_spec.len, line_spec.is_inverse());
        let half_spec = LineSpec { kind: Kind::C2c, len: len / 2, ..line_spec };
        let half_spec = match is_inverse {
            true => LineSpec { is_out_of_place: false, stored_bytes: None, ..half_spec },
            false => LineSpec { scale: line_spec.scale / 2.0, ..half_spec },
        };
        let roots = Roots::new(len, is_inverse, if is_inverse { 1.0 } else { -1.0 });
        let twiddles = Table::from_fn(size_of::<T>(), 1, len / 4 + 1, |_, k| {
            let Complex64 { re, im } = roots.get_power(k);
            [-im, re]
        });
        // The vectors have the width of those that the FFT uses.
        let targets = SimdTarget::iter_supported(size_of::<T>(), level);
        let target = targets
            .reduce(|wide, narrow| if wide.lane_count().pow(2) <= len / 2 { wide } else { narrow });
        let recombination_level = target.map_or(level, |target| target.level);
        Self {
            line_spec,
            half_fft: plan_complex_line(half_spec, size_of::<T>(), level),
            recombination: Recombination {
                half_len: len / 2,
                twiddles,
                is_inverse,
                level: recombination_level,
            },
            chunk_line_count: (4096 / (len * size_of::<T>())).max(1),
            real_type: PhantomData,
        }
    }

    /// # Safety
    /// The preconditions of [`Recombination::run`].
    #[inline(always)]
    unsafe fn recombine_lines(&self, batch: &Batch) {
        if batch.workers.is_none() {
            // SAFETY: guaranteed by the caller.
            return unsafe { self.recombination.run::<T>(batch) };
        }
        let bin_count = self.line_spec.len / 4 + 1;
        distribute_range(bin_count.div_ceil(BINS_PER_TASK), batch.workers, &mut [], |tasks, _| {
            let bins = tasks.start * BINS_PER_TASK..bin_count.min(tasks.end * BINS_PER_TASK);
            // SAFETY: guaranteed by the caller. The ranges of different threads are disjoint.
            unsafe { self.recombination.run_range::<T>(batch, bins) }
        });
    }

    /// # Safety
    /// The preconditions of [`Kernel::run`].
    #[inline(always)]
    unsafe fn run_chunk(&self, batch: &Batch, scratch: &mut [u8]) {
        // SAFETY: guaranteed by the caller. `m` complex points fit in either line.
        unsafe {
            if self.recombination.is_inverse {
                self.recombine_lines(batch);
                let Batch { input, output, .. } = *batch;
                // The FFT's first stage prefetches the next input, although it reads the output.
                let to_input = input.base.addr().wrapping_sub(output.base.addr()) as isize;
                let prefetch_offset =
                    if input.prefetch_offset == 0 { 0 } else { to_input + input.prefetch_offset };
                self.half_fft
                    .run(&Batch { input: Rows { prefetch_offset, ..output }, ..*batch }, scratch);
            } else {
                self.half_fft.run(batch, scratch);
                self.recombine_lines(batch);
            }
        }
    }
}

impl<T: Real> Kernel for EvenReal<T> {
    fn line_lengths(&self) -> (usize, usize) {
        get_real_line_lengths(self.line_spec)
    }

    fn scratch_bytes(&self) -> usize {
        self.half_fft.scratch_bytes()
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        (!self.pads_input()).then_some(self.line_spec)
    }

    fn pads_input(&self) -> bool {
        self.half_fft.pads_input()
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        if batch.line_count <= self.chunk_line_count {
            // SAFETY: guaranteed by the caller.
            return unsafe { self.run_chunk(batch, scratch) };
        }
        let mut first_line = 0;
        while first_line < batch.line_count {
            let line_count = self.chunk_line_count.min(batch.line_count - first_line);
            let [input, output, auxiliary] = [batch.input, batch.output, batch.auxiliary]
                .map(|rows| rows.skip_lines(first_line));
            // SAFETY: guaranteed by the caller.
            unsafe {
                self.run_chunk(
                    &Batch { line_count, input, output, auxiliary, workers: batch.workers },
                    scratch,
                )
            };
            first_line += line_count;
        }
    }
}
