//! Accurate sines and cosines of fractions of a turn. The build script includes this file too.

/// Returns the sine and the cosine of `2π · k / n`. The angle is reduced to the nearest quarter turn, where it has
/// the least rounding error.
pub(super) fn compute_sin_cos(k: usize, n: usize) -> (f64, f64) {
    let k = k % n;
    let quarter_turns = (4 * k + n / 2) / n;
    let remainder = (4 * k).wrapping_sub(quarter_turns * n) as isize;
    let (sin, cos) = (std::f64::consts::FRAC_PI_2 * remainder as f64 / n as f64).sin_cos();
    [(sin, cos), (cos, -sin), (-sin, -cos), (-cos, sin)][quarter_turns % 4]
}
