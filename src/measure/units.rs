//! Formats times, sizes and numbers for display.
//!
//! ```
//! use memtax::measure::units;
//!
//! assert_eq!(units::time(1_234_000.0), "1.23 ms");
//! assert_eq!(units::bytes(27_648_000), "27.6 MB");
//! ```

use super::Time;
#[cfg(feature = "cli")]
pub(crate) use super::rounding::round_for_export;
use super::rounding::round_to_digits;

/// Formats `ns` nanoseconds to three significant digits, such as `1.23 ms`.
pub fn time(ns: f64) -> String {
    format_time_with_digits(ns, 3)
}

/// Formats the median of `time` up to the first digit that its interval makes uncertain.
pub fn format_measured_time(time: &Time) -> String {
    let half_width = (time.high - time.low) / 2.0;
    let digits = time.median.log10().floor() - half_width.log10().floor() + 1.0;
    format_time_with_digits(
        time.median,
        if digits.is_nan() { 3 } else { digits.clamp(2.0, 4.0) as i32 },
    )
}

/// Formats the interval half-width of `time` relative to its median, such as `±1.2%`.
pub fn format_relative_interval(time: &Time) -> String {
    let percent = if time.high == 0.0 { 0.0 } else { 50.0 * (time.high - time.low) / time.median };
    if percent < 9.95 { format!("±{percent:.1}%") } else { format!("±{percent:.0}%") }
}

/// Formats `count` bytes with an SI prefix, such as `27.6 MB`.
pub fn bytes(count: u64) -> String {
    bytesize::ByteSize(count).display().si().to_string()
}

/// Formats `value` to three significant digits. Integers and values from 100 have no decimals.
pub fn format_number(value: f64) -> String {
    match value.abs() {
        magnitude if magnitude.fract() == 0.0 || magnitude >= 100.0 => format!("{value:.0}"),
        magnitude if magnitude < 1e-3 => format!("{value:.1e}"),
        _ => format_significant_digits(round_to_digits(value, 3), 3),
    }
}

fn format_time_with_digits(ns: f64, digits: i32) -> String {
    let ns = round_to_digits(ns, digits);
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (scale, unit) =
        units.into_iter().find(|(scale, _)| ns.abs() >= *scale).unwrap_or((1.0, "ns"));
    format!("{} {unit}", format_significant_digits(ns / scale, digits))
}

/// `value` must already be rounded to `digits`, since rounding may add an integer digit.
fn format_significant_digits(value: f64, digits: i32) -> String {
    let decimals = if value.is_normal() {
        (digits - 1 - value.abs().log10().floor() as i32).clamp(0, 6)
    } else {
        0
    };
    format!("{value:.*}", decimals as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_unit_is_chosen_after_rounding() {
        let formatted = [0.0, 0.5, 999.4, 999.6, 12_345.0, -2.5e6, 61e9].map(time);
        assert_eq!(
            formatted,
            ["0 ns", "0.500 ns", "999 ns", "1.00 µs", "12.3 µs", "-2.50 ms", "61.0 s"]
        );
    }

    #[test]
    fn zero_time_has_zero_relative_interval() {
        assert_eq!(format_relative_interval(&Time::default()), "±0.0%");
    }

    #[test]
    fn digit_count_depends_on_interval_width() {
        let format_with_half_width = |half_width: f64| {
            format_measured_time(&Time {
                median: 123_456.0,
                low: 123_456.0 - half_width,
                high: 123_456.0 + half_width,
                ..Time::default()
            })
        };
        assert_eq!(
            [200.0, 2_000.0, 20_000.0].map(format_with_half_width),
            ["123.5 µs", "123 µs", "120 µs"]
        );
    }
}
