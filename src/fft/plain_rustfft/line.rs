//! Every kind of transform of one line, as a gather, one complex FFT of its logical length, and a scatter.

use std::slice;
use std::sync::Arc;

use num_complex::{Complex, Complex64};
use num_traits::Zero;
use rustfft::{Fft, FftDirection, FftNum};

use crate::fft::Kind;
use crate::fft::factors::compute_root_of_unity;
use crate::fft::rustfft_planner::RustfftPlanner;

/// The points of one line, `stride` bytes apart.
#[derive(Clone, Copy)]
pub(super) struct StridedLine {
    pub start: *mut u8,
    pub stride: isize,
}

impl StridedLine {
    fn get_point_ptr<E>(self, index: usize) -> *mut E {
        self.start.wrapping_offset(index as isize * self.stride).cast()
    }
}

#[derive(Clone)]
pub(super) struct LineTransform<T> {
    kind: Kind,
    len: usize,
    fft: Arc<dyn Fft<T>>,
    /// For a cosine or sine transform, the factors of the points before and after the FFT.
    factors: Arc<[Vec<Complex<T>>; 2]>,
    scale: T,
}

impl<T: FftNum> LineTransform<T> {
    pub fn new(kind: Kind, len: usize, is_inverse: bool, planner: &mut RustfftPlanner<T>) -> Self {
        let direction = if is_inverse { FftDirection::Inverse } else { FftDirection::Forward };
        let factors = kind.is_trigonometric().then(|| compute_factors(kind, len));
        let fft = planner(kind.logical_len(len), direction);
        Self { kind, len, fft, factors: Arc::new(factors.unwrap_or_default()), scale: T::one() }
    }

    /// Copies `len` complex points, as `len` FFTs of one point.
    pub fn new_copy(len: usize, planner: &mut RustfftPlanner<T>) -> Self {
        Self { len, ..Self::new(Kind::C2c, 1, false, planner) }
    }

    pub fn set_scale(&mut self, scale: f64) {
        self.scale = cast_real(scale);
    }

    pub fn get_scratch_len(&self) -> usize {
        let fft = &self.fft;
        self.get_staging_len() + fft.get_inplace_scratch_len().max(fft.get_immutable_scratch_len())
    }

    fn get_staging_len(&self) -> usize {
        self.kind.logical_len(self.len)
    }

    /// # Safety
    /// Both lines have the kind's element types and lengths, and nothing else accesses them. They are disjoint,
    /// or start at the same address.
    pub unsafe fn run(&self, input: StridedLine, output: StridedLine, scratch: &mut [Complex<T>]) {
        let is_contiguous = |line: StridedLine| line.stride == size_of::<Complex<T>>() as isize;
        let (staging, scratch) = scratch.split_at_mut(self.get_staging_len());
        // SAFETY: guaranteed by the caller. `input` is borrowed only if it does not alias `output`.
        unsafe {
            if self.kind != Kind::C2c || !is_contiguous(input) || !is_contiguous(output) {
                self.gather_line(input, staging);
                self.fft.process_with_scratch(staging, scratch);
                return self.scatter_line(staging, output);
            }
            let bins = slice::from_raw_parts_mut(output.start.cast(), self.len);
            if input.start == output.start {
                self.fft.process_with_scratch(bins, scratch);
            } else {
                let points = slice::from_raw_parts(input.start.cast(), self.len);
                self.fft.process_immutable_with_scratch(points, bins, scratch);
            }
            if self.scale != T::one() {
                bins.iter_mut().for_each(|bin| *bin = *bin * self.scale);
            }
        }
    }

    /// # Safety
    /// `input` is as for [`run`](Self::run).
    unsafe fn gather_line(&self, input: StridedLine, staging: &mut [Complex<T>]) {
        let len = self.len;
        // SAFETY: guaranteed by the caller: each index is below the length of the input line.
        let read_complex = |j| unsafe { input.get_point_ptr::<Complex<T>>(j).read() };
        // SAFETY: as above.
        let read_real = |j| unsafe { input.get_point_ptr::<T>(j).read() };
        let points = staging.iter_mut().enumerate();
        match self.kind {
            Kind::C2c => points.for_each(|(j, point)| *point = read_complex(j)),
            Kind::R2c | Kind::RealC2c => points.for_each(|(j, point)| *point = read_real(j).into()),
            Kind::C2r => points.for_each(|(j, point)| {
                *point = match j {
                    _ if j == 0 || 2 * j == len => read_complex(j).re.into(),
                    _ if 2 * j < len => read_complex(j),
                    _ => read_complex(len - j).conj(),
                }
            }),
            _ => points.for_each(|(j, point)| {
                *point = self.factors[0].get(j).map_or(Complex::zero(), |f| f * read_real(j))
            }),
        }
    }

    /// # Safety
    /// `output` is as for [`run`](Self::run).
    unsafe fn scatter_line(&self, staging: &[Complex<T>], output: StridedLine) {
        let output_len = if self.kind == Kind::R2c { self.len / 2 + 1 } else { self.len };
        let bins = staging[..output_len].iter().map(|bin| bin * self.scale).enumerate();
        // SAFETY: guaranteed by the caller: each index is below the length of the output line.
        unsafe {
            match self.kind {
                Kind::C2r => bins.for_each(|(k, bin)| output.get_point_ptr::<T>(k).write(bin.re)),
                kind if kind.is_trigonometric() => bins.for_each(|(k, bin)| {
                    output.get_point_ptr::<T>(k).write((bin * self.factors[1][k]).re)
                }),
                _ => bins.for_each(|(k, bin)| output.get_point_ptr::<Complex<T>>(k).write(bin)),
            }
        }
    }
}

/// With a logical length `n`, the coefficient of `x[j]` in `y[k]` is twice the cosine or sine of
/// `2π (j + a/2)(k + b/2) / n`. An FFT supplies the term `j · k`, and the returned factors the others.
fn compute_factors<T: FftNum>(kind: Kind, len: usize) -> [Vec<Complex<T>>; 2] {
    // The real part of `i · exp(-iθ)` is `sin θ`.
    let (a, b, rotation) = match kind {
        Kind::Dct1 => (0, 0, Complex64::ONE),
        Kind::Dct2 => (1, 0, Complex64::ONE),
        Kind::Dct3 => (0, 1, Complex64::ONE),
        Kind::Dct4 => (1, 1, Complex64::ONE),
        Kind::Dst1 => (2, 2, Complex64::I),
        Kind::Dst2 => (1, 2, Complex64::I),
        Kind::Dst3 => (2, 1, Complex64::I),
        _ => (1, 1, Complex64::I),
    };
    let n = kind.logical_len(len);
    // A point on an axis of symmetry occurs once in the symmetric extension, and the others twice.
    let get_weight = |j: usize| if (2 * j + a).is_multiple_of(n) { 1.0 } else { 2.0 };
    let cast = |value: Complex64| Complex::new(cast_real(value.re), cast_real(value.im));
    [
        (0..len).map(|j| cast(compute_root_of_unity(j * b, 2 * n) * get_weight(j))).collect(),
        (0..len).map(|k| cast(compute_root_of_unity(a * (2 * k + b), 4 * n) * rotation)).collect(),
    ]
}

fn cast_real<T: FftNum>(value: f64) -> T {
    T::from_f64(value).expect("`T` is a floating-point type")
}
