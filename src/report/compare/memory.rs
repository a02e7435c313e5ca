//! Compares page faults and peak memory, which do not drift with the machine's speed.

use itertools::Itertools;

use super::Pair;
use crate::measure::{Record, Significance, Time, compare_times, units};

pub(super) const PEAK_MEMORY_FIGURE: &str = "peak_memory_bytes";
const PAGE_FAULTS_FIGURE: &str = "page_faults";
/// A worker's resident size varies by several MB with its build, its huge pages and its earlier cases.
const PEAK_MEMORY_TOLERANCE_BYTES: f64 = 8e6;
/// An iteration may have one stray page fault in this time, within the bounds below.
const NS_PER_STRAY_FAULT: f64 = 100e3;
const STRAY_FAULT_BOUNDS: (f64, f64) = (0.5, 32.0);

/// A significant change of page faults or of peak memory.
pub(super) struct MemoryChange {
    pub is_increase: bool,
    /// The quantity and its two values.
    pub description: String,
}

pub(super) fn compare_page_faults((base, new): Pair, threshold: f64) -> Option<MemoryChange> {
    let medians = [base.page_faults?, new.page_faults?];
    let tolerance = (base.median_ns()?.min(new.median_ns()?) / NS_PER_STRAY_FAULT)
        .clamp(STRAY_FAULT_BOUNDS.0, STRAY_FAULT_BOUNDS.1);
    let is_increase = test_counts((base, new), PAGE_FAULTS_FIGURE, medians, tolerance, threshold)?;
    let [base, new] = medians.map(units::format_number);
    Some(MemoryChange { is_increase, description: format!("page faults {base} → {new}") })
}

pub(super) fn compare_peak_memory((base, new): Pair, threshold: f64) -> Option<MemoryChange> {
    // Cases on a device share a worker, whose size depends on the other cases and on the driver.
    if base.case.text("device").is_some_and(|device| device != "cpu") {
        return None;
    }
    let medians = [get_peak_memory_bytes(base)?, get_peak_memory_bytes(new)?];
    let tolerance = PEAK_MEMORY_TOLERANCE_BYTES;
    let is_increase = test_counts((base, new), PEAK_MEMORY_FIGURE, medians, tolerance, threshold)?;
    let [base, new] = medians.map(|bytes| units::bytes(bytes as u64));
    Some(MemoryChange { is_increase, description: format!("peak memory {base} → {new}") })
}

pub(super) fn get_peak_memory_bytes(record: &Record) -> Option<f64> {
    record.figures.number(PEAK_MEMORY_FIGURE)
}

/// Returns whether the count `figure` increased, or `None` unless its change is significant and
/// the two intervals are more than `tolerance` apart. `medians` stand in for missing rounds.
fn test_counts(
    (base, new): Pair,
    figure: &str,
    medians: [f64; 2],
    tolerance: f64,
    threshold: f64,
) -> Option<bool> {
    if (medians[1] - medians[0]).abs() <= tolerance {
        return None;
    }
    let summarize_counts = |record: &Record, median: f64| {
        // Adding 1 keeps the logarithm of a count of 0 finite.
        let rounds = record.round_figures.get(figure).into_iter().flatten().flatten();
        let counts = rounds.map(|count| count + 1.0).collect_vec();
        Time::from_samples(&counts).or_else(|| Time::from_samples(&[median + 1.0; 2]))
    };
    let (base, new) = (summarize_counts(base, medians[0])?, summarize_counts(new, medians[1])?);
    match compare_times(&base, &new, threshold).significance {
        Significance::Slower if new.low - base.high > tolerance => Some(true),
        Significance::Faster if base.low - new.high > tolerance => Some(false),
        _ => None,
    }
}
