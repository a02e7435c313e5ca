//! rustfft's transform, for a line that is too short for a vector algorithm, or a processor that has none.

use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex;
use rustfft::Fft;

use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec, get_padded_bytes, split_scratch};
use crate::fft::cpu::simd::{Real, twiddle};
use crate::fft::rustfft_planner::create_rustfft_planner;

pub(super) struct LibraryLine<T> {
    line_spec: LineSpec,
    fft: Arc<dyn Fft<T>>,
    scratch_len: usize,
    level: Level,
}

impl<T: Real> LibraryLine<T> {
    pub fn new(line_spec: LineSpec, level: Level) -> Self {
        let fft = create_rustfft_planner()(line_spec.len, line_spec.direction);
        let scratch_len = fft.get_inplace_scratch_len().max(fft.get_immutable_scratch_len());
        Self { line_spec, fft, scratch_len, level }
    }
}

impl<T: Real> Kernel for LibraryLine<T> {
    fn line_lengths(&self) -> (usize, usize) {
        (self.line_spec.len, self.line_spec.len)
    }

    fn scratch_bytes(&self) -> usize {
        get_padded_bytes::<Complex<T>>(self.scratch_len)
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        Some(self.line_spec)
    }

    unsafe fn run(&self, &Batch { line_count, input, output, .. }: &Batch, scratch: &mut [u8]) {
        let LineSpec { len, scale, .. } = self.line_spec;
        let scratch = split_scratch(scratch, self.scratch_len).0;
        for i in 0..line_count {
            // SAFETY: the caller guarantees that the lines are valid. `input` is borrowed only if it does not
            // alias `output`.
            unsafe {
                let line = output.get_line_mut(i, len);
                if input.base == output.base {
                    self.fft.process_with_scratch(line, scratch);
                } else {
                    self.fft.process_immutable_with_scratch(input.get_line(i, len), line, scratch);
                }
                if scale != 1.0 {
                    twiddle::scale_line(
                        self.level,
                        bytemuck::cast_slice_mut(line),
                        [T::cast_f64(scale); 2],
                    );
                }
            }
        }
    }
}
