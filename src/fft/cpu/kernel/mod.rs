//! The interface of a kernel: a transform of contiguous lines, one at a time.

mod copy;

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::marker::PhantomData;
use std::sync::Arc;

use fearless_simd::Level;
use rustfft::FftDirection;

pub(super) use copy::CopyLines;

use super::simd::{Real, twiddle};
use crate::fft::{Kind, Side};
use crate::os::worker_pool::WorkerPool;

/// Contiguous lines that start at `base` and are `pitch` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub base: *mut u8,
    pub pitch: isize,
    /// The bytes from a point to the one that a kernel should prefetch when it accesses that point, or 0.
    pub prefetch_offset: isize,
}

// SAFETY: this type only stores addresses. The unsafe code that dereferences them gives threads disjoint points.
unsafe impl Sync for Rows {}

impl Rows {
    pub fn new(base: *mut u8, pitch: isize) -> Self {
        Self { base, pitch, prefetch_offset: 0 }
    }

    pub fn skip_lines(self, line_count: usize) -> Self {
        Self { base: self.get_line_ptr(line_count), ..self }
    }

    pub fn get_line_ptr<E>(self, index: usize) -> *mut E {
        self.base.wrapping_offset(index as isize * self.pitch).cast()
    }

    /// # Safety
    /// Line `index` has `len` readable elements, which nothing writes while the slice is in use.
    pub unsafe fn get_line<'a, E>(self, index: usize, len: usize) -> &'a [E] {
        // SAFETY: guaranteed by the caller.
        unsafe { std::slice::from_raw_parts(self.get_line_ptr(index), len) }
    }

    /// # Safety
    /// Line `index` has `len` writable elements, which nothing else accesses while the slice is in use.
    pub unsafe fn get_line_mut<'a, E>(self, index: usize, len: usize) -> &'a mut [E] {
        // SAFETY: guaranteed by the caller.
        unsafe { std::slice::from_raw_parts_mut(self.get_line_ptr(index), len) }
    }
}

/// The operands of one kernel call.
#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub line_count: usize,
    pub input: Rows,
    pub output: Rows,
    /// A second input per line: the last bin for `c2r`.
    pub auxiliary: Rows,
    /// The threads that share each line, if the kernel was planned for [`LineSpec::thread_count`] of them.
    pub workers: Option<&'a WorkerPool>,
}

impl Batch<'_> {
    pub fn from_line(input: *mut u8, output: *mut u8) -> Self {
        let (input, output) = (Rows::new(input, 0), Rows::new(output, 0));
        Self { line_count: 1, input, output, auxiliary: input, workers: None }
    }
}

/// A transform of lines of one length.
pub(super) trait Kernel: Send + Sync {
    /// The element counts of an input line and of an output line.
    fn line_lengths(&self) -> (usize, usize);

    fn scratch_bytes(&self) -> usize;

    /// # Safety
    /// The lines of `batch` are valid, aligned for their elements, and accessed by no other thread. Either each
    /// input line starts at the address of its output line, or no input overlaps any output. `scratch` is 64-byte
    /// aligned and holds [`Kernel::scratch_bytes`] of arbitrary values.
    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]);

    /// Describes the transform, if a column transform may replace this kernel.
    fn get_line_spec(&self) -> Option<LineSpec> {
        None
    }

    /// The kernel is fastest on a multiple of this many lines per call.
    fn get_preferred_line_count(&self) -> usize {
        1
    }

    /// Whether the kernel reads only [`LineSpec::stored_bytes`] of each line, and supplies the zeros itself.
    fn pads_input(&self) -> bool {
        false
    }
}

/// The transform that a kernel applies to each line.
#[derive(Clone, Copy)]
pub(super) struct LineSpec {
    pub kind: Kind,
    /// The number of points in a line. For `r2c` and `c2r`, that of the real line.
    pub len: usize,
    /// Used only by `c2c`.
    pub direction: FftDirection,
    /// The factor applied to the result.
    pub scale: f64,
    /// Whether a cosine or sine transform weights its end points. See [`LineSpec::get_end_weight`].
    pub is_orthogonal: bool,
    /// Promises that no input line is at the address of its output line, which may save scratch memory.
    pub is_out_of_place: bool,
    /// The size of the stored part of an input line, if the rest is zero. See [`Kernel::pads_input`].
    pub stored_bytes: Option<usize>,
    /// The number of threads that share each line.
    pub thread_count: usize,
    /// Whether two real lines may be packed as the real and imaginary parts of one complex line.
    pub is_paired: bool,
}

impl LineSpec {
    pub fn new_complex(len: usize, direction: FftDirection) -> Self {
        Self {
            kind: Kind::C2c,
            len,
            direction,
            scale: 1.0,
            is_orthogonal: false,
            is_out_of_place: false,
            stored_bytes: None,
            thread_count: 1,
            is_paired: false,
        }
    }

    pub fn is_inverse(self) -> bool {
        self.direction == FftDirection::Inverse
    }

    /// Returns the factor of point `index` of the input or the output that makes the transform orthogonal.
    pub fn get_end_weight(self, side: Side, index: usize) -> f64 {
        let is_weighted = match (self.kind, side) {
            (Kind::Dct1, _) => index == 0 || index == self.len - 1,
            (Kind::Dct2, Side::Output) | (Kind::Dct3, Side::Input) => index == 0,
            (Kind::Dst2, Side::Output) | (Kind::Dst3, Side::Input) => index == self.len - 1,
            _ => false,
        };
        match side {
            _ if !(is_weighted && self.is_orthogonal) => 1.0,
            Side::Input => SQRT_2,
            Side::Output => FRAC_1_SQRT_2,
        }
    }

    pub fn new_real(kind: Kind, len: usize) -> Self {
        Self { kind, ..Self::new_complex(len, FftDirection::Forward) }
    }
}

/// Scales the output of the `inner` kernel while it is still in cache.
pub(super) struct Scaled<T> {
    pub inner: Arc<dyn Kernel>,
    /// The factors of the real parts and of the imaginary parts. They must be equal for real output.
    pub factors: [f64; 2],
    pub real_type: PhantomData<T>,
    /// The number of `T` values in an output line.
    pub reals_per_line: usize,
    pub level: Level,
}

impl<T: Real> Kernel for Scaled<T> {
    fn line_lengths(&self) -> (usize, usize) {
        self.inner.line_lengths()
    }

    fn scratch_bytes(&self) -> usize {
        self.inner.scratch_bytes()
    }

    fn get_line_spec(&self) -> Option<LineSpec> {
        let inner = self.inner.get_line_spec().filter(|_| self.factors[0] == self.factors[1])?;
        Some(LineSpec { scale: inner.scale * self.factors[0], ..inner })
    }

    fn pads_input(&self) -> bool {
        self.inner.pads_input()
    }

    unsafe fn run(&self, batch: &Batch, scratch: &mut [u8]) {
        // SAFETY: the caller guarantees that `batch` is valid. Each output line has `reals_per_line` values.
        unsafe {
            self.inner.run(batch, scratch);
            (0..batch.line_count).for_each(|i| {
                let line = batch.output.get_line_mut(i, self.reals_per_line);
                twiddle::scale_line(self.level, line, self.factors.map(T::cast_f64))
            });
        }
    }
}

/// Splits `scratch` into `len` elements and a remainder that is still 64-byte aligned.
pub(super) fn split_scratch<E: bytemuck::Pod>(
    scratch: &mut [u8],
    len: usize,
) -> (&mut [E], &mut [u8]) {
    let (head, rest) = scratch.split_at_mut(get_padded_bytes::<E>(len));
    (&mut bytemuck::cast_slice_mut(head)[..len], rest)
}

/// The bytes that [`split_scratch`] consumes for `len` elements.
pub(super) fn get_padded_bytes<E>(len: usize) -> usize {
    (len * size_of::<E>()).next_multiple_of(64)
}

/// The line lengths of `r2c` or `c2r`. The inverse reads the last bin of each line from its auxiliary operand. The
/// other `n / 2` bins then fit in the memory of the real output, so a multi-dimensional `c2r` can preserve its input
/// without copying it.
pub(super) fn get_real_line_lengths(LineSpec { kind, len, .. }: LineSpec) -> (usize, usize) {
    if kind == Kind::R2c { (len, len / 2 + 1) } else { (len / 2, len) }
}
