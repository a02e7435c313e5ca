//! Normalisation as a separate pass over the output, since FFTW has none.

use std::ops::MulAssign;

use crate::fft::{Layout, Precision, Spec};

pub(super) struct Scaling {
    /// The first element of each contiguous run.
    run_starts: Layout,
    run_len: usize,
    precision: Precision,
    factor: f64,
}

impl Scaling {
    pub fn new(spec: &Spec) -> Self {
        let mut run_starts = spec.output();
        let mut run_len = 1;
        let find_contiguous_axis = |run_starts: &Layout, len: usize| {
            (0..run_starts.shape.len()).find(|&axis| run_starts.strides[axis].unsigned_abs() == len)
        };
        while let Some(axis) = find_contiguous_axis(&run_starts, run_len) {
            run_starts.strides.remove(axis);
            run_len *= run_starts.shape.remove(axis);
        }
        Self { run_starts, run_len, precision: spec.precision, factor: spec.get_scale_factor() }
    }

    /// # Safety
    /// `buffer` must hold the spec's output, and not be accessed concurrently.
    pub unsafe fn scale_output(&self, buffer: *mut u8) {
        // SAFETY: guaranteed by the caller.
        unsafe {
            match self.precision {
                Precision::F32 => self.multiply_runs(buffer.cast(), self.factor as f32),
                Precision::F64 => self.multiply_runs(buffer.cast(), self.factor),
            }
        }
    }

    unsafe fn multiply_runs<T: Copy + MulAssign>(&self, buffer: *mut T, factor: T) {
        let values_per_element = self.run_starts.element_bytes / size_of::<T>();
        self.run_starts.for_each_offset(|start| {
            // SAFETY: the run consists of elements of the output.
            let values = unsafe {
                std::slice::from_raw_parts_mut(
                    buffer.add(start * values_per_element),
                    self.run_len * values_per_element,
                )
            };
            values.iter_mut().for_each(|value| *value *= factor);
        });
    }
}
