//! The reference's twiddle factors. No back end may use them: a shared error would pass the check.

use std::f64::consts::FRAC_PI_2;

use num_complex::Complex64;

/// `exp(-2πi · index / period)`.
pub(super) fn compute_twiddle(index: usize, period: usize) -> Complex64 {
    // The nearest multiple of π/2 is removed in integers, which leaves an angle of at most π/4.
    let scaled_index = 4 * (index % period);
    let quadrant = (scaled_index + period / 2) / period;
    let remainder = scaled_index as i64 - (quadrant * period) as i64;
    let (sin, cos) = (FRAC_PI_2 * remainder as f64 / period as f64).sin_cos();
    match quadrant % 4 {
        0 => Complex64::new(cos, -sin),
        1 => Complex64::new(-sin, -cos),
        2 => Complex64::new(-cos, sin),
        _ => Complex64::new(sin, cos),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twelfth_roots_of_unity_equal_their_closed_forms() {
        let cos_30 = 3f64.sqrt() / 2.0;
        let cosines = [1.0, cos_30, 0.5, 0.0, -0.5, -cos_30, -1.0, -cos_30, -0.5, 0.0, 0.5, cos_30];
        for (index, scale) in (0..30).flat_map(|index| [(index, 1), (index, (1 << 40) + 1)]) {
            let expected = Complex64::new(cosines[index % 12], cosines[(index + 3) % 12]);
            let actual = compute_twiddle(index * scale, 12 * scale);
            assert!((actual - expected).norm() <= f64::EPSILON, "{index}: {actual}");
        }
    }
}
