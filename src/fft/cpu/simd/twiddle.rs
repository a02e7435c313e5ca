//! Element-wise complex arithmetic on whole lines: the pre- and post-processing of a complex FFT.

use fearless_simd::{Level, dispatch, prelude::*};
use num_complex::Complex;

use super::Real;
use super::lanes::{LaneOps, MAX_LANE_COUNT};

/// Splits `packed`, the FFT of `a + i·b`, into the half spectra of the real lines `a` and `b`.
pub(crate) fn split_spectra<T: Real>(
    level: Level,
    packed: &[Complex<T>],
    a: &mut [Complex<T>],
    b: &mut [Complex<T>],
) {
    let len = packed.len();
    let half = T::cast_f64(0.5);
    (a[0], b[0]) = (packed[0].re.into(), packed[0].im.into());
    dispatch!(level, _ => {
        let (low, high) = packed[1..].split_at(len / 2);
        for (((a, b), x), y) in a[1..].iter_mut().zip(&mut b[1..]).zip(low).zip(high.iter().rev()) {
            (*a, *b) = ((x + y.conj()) * half, Complex::new(x.im + y.im, y.re - x.re) * half);
        }
    });
}

/// The inverse of [`split_spectra`]: sets `low[k] = a[k] + i·b[k]`, and writes the mirrored bins to `high`.
pub(crate) fn merge_spectra<T: Real>(
    level: Level,
    [a, b]: [&[Complex<T>]; 2],
    low: &mut [Complex<T>],
    high: &mut [Complex<T>],
) {
    dispatch!(level, _ => {
        for (((a, b), x), y) in a.iter().zip(b).zip(low).zip(high.iter_mut().rev()) {
            (*x, *y) = (Complex::new(a.re - b.im, a.im + b.re), Complex::new(a.re + b.im, b.re - a.im));
        }
    });
}

/// Sets `output[k] = input[k] · factors[k]` for each of `factors`, or takes `input` in reverse order. There is at
/// least one vector of them.
pub(crate) fn multiply_lines<T: Real, const IS_REVERSED: bool>(
    level: Level,
    input: &[Complex<T>],
    factors: &[Complex<T>],
    output: &mut [Complex<T>],
) {
    let len = factors.len();
    assert!(input.len() == len && output.len() >= len && len >= MAX_LANE_COUNT);
    #[inline(always)]
    fn run_vectorized<S: Simd, T: Real, const IS_REVERSED: bool>(
        simd: S,
        [input, factors, output]: [*mut Complex<T>; 3],
        len: usize,
    ) {
        let (ops, width) = (LaneOps::<S, T>::new(simd), LaneOps::<S, T>::LANE_COUNT);
        for k in (0..len.div_ceil(width)).map(|i| (i * width).min(len - width)) {
            // SAFETY: each of the three lines has `len` points.
            unsafe {
                let point = match IS_REVERSED {
                    true => ops.reverse_lanes(ops.load_vector(input.add(len - width - k).cast())),
                    false => ops.load_vector(input.add(k).cast()),
                };
                ops.store_vector(
                    output.add(k).cast(),
                    ops.mul_complex(point, ops.load_vector(factors.add(k).cast())),
                );
            }
        }
    }
    let lines = [input.as_ptr().cast_mut(), factors.as_ptr().cast_mut(), output.as_mut_ptr()];
    dispatch!(level, simd => run_vectorized::<_, T, IS_REVERSED>(simd, lines, len));
}

/// Multiplies each point of `line` by its factor.
pub(crate) fn multiply_in_place<T: Real>(
    level: Level,
    line: &mut [Complex<T>],
    factors: &[Complex<T>],
) {
    #[inline(always)]
    fn run_vectorized<S: Simd, T: Real>(simd: S, line: &mut [Complex<T>], factors: &[Complex<T>]) {
        let (ops, width) = (LaneOps::<S, T>::new(simd), LaneOps::<S, T>::LANE_COUNT);
        let whole_len = line.len() / width * width;
        for (points, factors) in line.chunks_exact_mut(width).zip(factors.chunks_exact(width)) {
            // SAFETY: each chunk is one vector.
            unsafe {
                let product = ops.mul_complex(
                    ops.load_vector(points.as_ptr().cast()),
                    ops.load_vector(factors.as_ptr().cast()),
                );
                ops.store_vector(points.as_mut_ptr().cast(), product);
            }
        }
        line[whole_len..]
            .iter_mut()
            .zip(&factors[whole_len..])
            .for_each(|(point, factor)| *point *= factor);
    }
    dispatch!(level, simd => run_vectorized(simd, line, factors));
}

/// Multiplies the values of `line` at even indices by `factors[0]`, and those at odd indices by `factors[1]`.
pub(crate) fn scale_line<T: Real>(level: Level, line: &mut [T], factors: [T; 2]) {
    dispatch!(level, _ => {
        let (pairs, remainder) = line.as_chunks_mut::<2>();
        for pair in pairs {
            *pair = [pair[0] * factors[0], pair[1] * factors[1]];
        }
        remainder.iter_mut().for_each(|value| *value *= factors[0]);
    });
}
