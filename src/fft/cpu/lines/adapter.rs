//! Presents a line kernel as a rustfft transform, for rustdct.

use std::sync::Arc;

use fearless_simd::Level;
use num_complex::Complex;
use rustfft::{Direction, Fft, FftDirection, Length};

use super::complex::plan_complex_line;
use crate::fft::cpu::kernel::{Batch, Kernel, LineSpec};
use crate::fft::cpu::simd::Real;

pub(super) fn plan_rustfft_adapter<T: Real>(line_spec: LineSpec, level: Level) -> Arc<dyn Fft<T>> {
    let kernel = plan_complex_line(line_spec, size_of::<T>(), level);
    Arc::new(RustfftAdapter { line_spec, scratch_bytes: kernel.scratch_bytes(), kernel })
}

struct RustfftAdapter {
    line_spec: LineSpec,
    kernel: Arc<dyn Kernel>,
    scratch_bytes: usize,
}

impl Length for RustfftAdapter {
    fn len(&self) -> usize {
        self.line_spec.len
    }
}

impl Direction for RustfftAdapter {
    fn fft_direction(&self) -> FftDirection {
        self.line_spec.direction
    }
}

impl<T: Real> Fft<T> for RustfftAdapter {
    fn process_with_scratch(&self, lines: &mut [Complex<T>], scratch: &mut [Complex<T>]) {
        let scratch: &mut [u8] = bytemuck::cast_slice_mut(scratch);
        let padding = scratch.as_ptr().align_offset(64);
        let scratch = &mut scratch[padding..][..self.scratch_bytes];
        for line in lines.chunks_exact_mut(self.line_spec.len) {
            let line = line.as_mut_ptr().cast();
            // SAFETY: the line has the kernel's length and precision, and `scratch` is aligned and large enough.
            unsafe { self.kernel.run(&Batch::from_line(line, line), scratch) };
        }
    }

    fn process_immutable_with_scratch(
        &self,
        input: &[Complex<T>],
        output: &mut [Complex<T>],
        scratch: &mut [Complex<T>],
    ) {
        output.copy_from_slice(input);
        self.process_with_scratch(output, scratch);
    }

    fn process_outofplace_with_scratch(
        &self,
        input: &mut [Complex<T>],
        output: &mut [Complex<T>],
        scratch: &mut [Complex<T>],
    ) {
        self.process_immutable_with_scratch(input, output, scratch);
    }

    fn get_inplace_scratch_len(&self) -> usize {
        (self.scratch_bytes + 64).div_ceil(size_of::<Complex<T>>())
    }

    fn get_immutable_scratch_len(&self) -> usize {
        Fft::<T>::get_inplace_scratch_len(self)
    }

    fn get_outofplace_scratch_len(&self) -> usize {
        Fft::<T>::get_inplace_scratch_len(self)
    }
}
