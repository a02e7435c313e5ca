//! Rounding to significant digits.

/// Rounds `value` to more digits than any interval supports, and few enough to keep result files small.
pub(crate) fn round_for_export(value: f64) -> f64 {
    round_to_digits(value, 6)
}

/// Rounds `value` to `digits` significant digits, choosing the `f64` with the shortest decimal form.
pub(super) fn round_to_digits(value: f64, digits: i32) -> f64 {
    format!("{value:.*e}", digits as usize - 1).parse().unwrap_or(value)
}
