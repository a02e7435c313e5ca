//! Figures derived from a route's times at several sizes: latency, peak bandwidth, and the
//! break-even point of pinning.

use itertools::Itertools;
use serde::Deserialize;

use super::params::Params;
use super::route::{Allocation, Direction, Memory, Route};
use crate::cases::fields::from_fields;
use crate::measure::{
    DEFAULT_THRESHOLD, Record, Significance, Time, compare_times, format_rerun_advice, units,
};
use crate::report::{Table, group_by_key};

/// Up to this size, a copy's time is nearly all fixed cost.
const MAX_LATENCY_BYTES: f64 = 4096.0;

#[derive(Deserialize)]
struct Figures {
    tensor_bytes: f64,
    /// The copied bytes. An allocation has none.
    bytes: Option<f64>,
}

/// A checked time at one size.
struct Point<'a> {
    record: &'a Record,
    params: Params,
    tensor_bytes: f64,
    gb_per_s: Option<f64>,
    time: Time,
}

impl<'a> Point<'a> {
    fn from_record(record: &'a Record) -> Option<Self> {
        let time = record.time_ns?;
        let Figures { tensor_bytes, bytes } = from_fields(&record.figures)?;
        let gb_per_s = bytes.map(|bytes| bytes / time.median);
        Some(Self { record, params: Params::from_record(record)?, tensor_bytes, gb_per_s, time })
    }

    /// Returns a row of the device, the direction and `cells`.
    fn build_row(&self, cells: [String; 4]) -> Vec<String> {
        [self.params.device.clone(), self.params.format_direction()]
            .into_iter()
            .chain(cells)
            .collect()
    }

    fn format_size(&self) -> String {
        units::bytes(self.tensor_bytes as u64)
    }
}

/// Returns the tables of bandwidth, of pinning and of untouched memory, except those without rows.
pub(super) fn format_curve_tables(records: &[Record]) -> Vec<String> {
    let points = records.iter().filter_map(Point::from_record).collect_vec();
    let mut curves = group_by_key(&points, |&point| (&point.params.device, point.params.route));
    for curve in &mut curves {
        curve.sort_by(|a, b| a.tensor_bytes.total_cmp(&b.tensor_bytes));
    }
    let mut inconclusive_pairs = Vec::new();
    let pinning_table = format_table(
        ["size", "pinning time", "saving per copy", "break-even copies"],
        2,
        curves
            .iter()
            .filter_map(|curve| build_pinning_row(curve, &points, &mut inconclusive_pairs)),
    );
    let advice = (!inconclusive_pairs.is_empty()).then(|| {
        format!("\ninconclusive: {}.", format_rerun_advice(inconclusive_pairs, DEFAULT_THRESHOLD))
    });
    let tables = [
        format_table(
            ["variant", "latency", "peak GB/s", "half of peak at"],
            3,
            curves.iter().filter_map(|curve| build_bandwidth_row(curve)),
        ),
        pinning_table.map(|table| table + &advice.unwrap_or_default()),
        format_table(
            ["size", "untouched", "copy alone", "page faults alone"],
            2,
            points.iter().filter_map(build_untouched_row),
        ),
    ];
    tables.into_iter().flatten().collect()
}

fn format_table(
    headings: [&str; 4],
    text_column_count: usize,
    rows: impl Iterator<Item = Vec<String>>,
) -> Option<String> {
    let header = ["device", "direction"].into_iter().chain(headings);
    let mut table = Table::new(header).with_left_alignment(0..text_column_count);
    let row_count = rows.map(|row| _ = table.row(row)).count();
    (row_count > 0).then(|| table.to_string())
}

fn build_bandwidth_row(curve: &[&Point<'_>]) -> Option<Vec<String>> {
    let rates: Vec<(f64, f64)> = curve
        .iter()
        .map(|point| Some((point.tensor_bytes, point.gb_per_s?)))
        .collect::<Option<_>>()?;
    let smallest = curve[0];
    let peak = rates.iter().map(|rate| rate.1).fold(0.0, f64::max);
    let latency = if smallest.tensor_bytes <= MAX_LATENCY_BYTES {
        units::time(smallest.time.median)
    } else {
        "-".into()
    };
    let half_peak_size = interpolate_half_peak_bytes(&rates, peak)
        .map_or("-".into(), |size| units::bytes(size.round() as u64));
    let cells = [
        smallest.params.route.format_variant(),
        latency,
        units::format_number(peak),
        half_peak_size,
    ];
    (smallest.tensor_bytes < curve[curve.len() - 1].tensor_bytes).then(|| smallest.build_row(cells))
}

/// Returns the size at which the bandwidth first reaches half of `peak`. Between two of the
/// `(bytes, GB/s)` pairs in `rates`, time is modelled as a fixed cost plus a cost per byte.
fn interpolate_half_peak_bytes(rates: &[(f64, f64)], peak: f64) -> Option<f64> {
    let index = rates.iter().position(|rate| rate.1 >= peak / 2.0)?;
    let (lower_bytes, lower_rate) = rates[index.checked_sub(1)?];
    let (upper_bytes, upper_rate) = rates[index];
    let ns_per_byte =
        (upper_bytes / upper_rate - lower_bytes / lower_rate) / (upper_bytes - lower_bytes);
    let fixed_ns = lower_bytes / lower_rate - ns_per_byte * lower_bytes;
    Some(fixed_ns / (2.0 / peak - ns_per_byte)).filter(|size| size.is_finite())
}

fn build_untouched_row(point: &Point<'_>) -> Option<Vec<String>> {
    let format_phase = |name| point.record.phases_ns.get(name).copied().map(units::time);
    let fault_count = point.record.phase_page_faults.get("first_touch")?;
    Some(point.build_row([
        point.format_size(),
        units::time(point.time.median),
        format_phase("transfer")?,
        format!("{} for {fault_count:.0}", format_phase("first_touch")?),
    ]))
}

/// Uses the largest size of a pinned `curve` at which `points` also has a pageable copy and a fresh
/// pinned allocation. Adds the two copies to `inconclusive_pairs` if their comparison is inconclusive.
fn build_pinning_row<'a>(
    curve: &[&Point<'a>],
    points: &[Point<'a>],
    inconclusive_pairs: &mut Vec<(&'a Record, &'a Record)>,
) -> Option<Vec<String>> {
    let route = curve[0].params.route;
    if route.memory != Memory::Pinned || route.allocation != Allocation::Existing {
        return None;
    }
    let pinning_route = Route::new(Direction::Allocate, Memory::Pinned, Allocation::Fresh)?;
    curve.iter().rev().find_map(|pinned| {
        let find_point = |route| {
            let mut same_size =
                points.iter().filter(|point| point.tensor_bytes == pinned.tensor_bytes);
            same_size.find(|point| {
                point.params.route == route && point.params.device == pinned.params.device
            })
        };
        let pageable = find_point(Route { memory: Memory::Pageable, ..route })?;
        let pinning_ns = find_point(pinning_route)?.time.median;
        let saving_ns = pageable.time.median - pinned.time.median;
        let [saving, reuse_count] =
            match compare_times(&pageable.time, &pinned.time, DEFAULT_THRESHOLD).significance {
                Significance::Faster => {
                    [units::time(saving_ns), format!("{:.0}", (pinning_ns / saving_ns).ceil())]
                }
                Significance::Same => {
                    [format!("under {:.0}%", DEFAULT_THRESHOLD * 100.0), "-".into()]
                }
                Significance::Slower => [format!("{} slower", units::time(-saving_ns)), "-".into()],
                Significance::Inconclusive => {
                    inconclusive_pairs.push((pageable.record, pinned.record));
                    ["inconclusive", "-"].map(String::from)
                }
            };
        Some(pinned.build_row([pinned.format_size(), units::time(pinning_ns), saving, reuse_count]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_record(direction: Direction, variant: &str, bytes: usize, ns: f64) -> Record {
        let mut record =
            Record::new(&Params::for_test(direction, variant, bytes).into_description());
        record.time_ns = Some(Time::with_interval(ns, 1.01));
        record.figures.set("tensor_bytes", bytes);
        record.figures.set("bytes", (direction != Direction::Allocate).then_some(bytes));
        record
    }

    #[test]
    fn linear_times_yield_latency_bandwidth_and_break_even() {
        let create_curve = |variant, gb_per_s: f64| {
            [4, 1000, 1_000_000, 1_000_000_000].map(|bytes| {
                create_record(Direction::Upload, variant, bytes, 1e4 + bytes as f64 / gb_per_s)
            })
        };
        for (pageable_gb_per_s, expected) in [
            (10.0, "upload 1.0 GB 330 ms 50.0 ms 7"),
            (19.9, "under 3% -"),
            (40.0, "25.0 ms slower -"),
            (19.5, "inconclusive - inconclusive: rerun with --rounds 10 to decide it."),
        ] {
            let mut records =
                [create_curve("pinned", 20.0), create_curve("pageable", pageable_gb_per_s)]
                    .concat();
            records.push(create_record(Direction::Allocate, "pinned_fresh", 1_000_000_000, 3.3e8));
            let text = format_curve_tables(&records).join(" ").split_whitespace().join(" ");
            // 10 µs and 20 GB/s give a peak of 19.996 GB/s, and half of that at 199.9 kB.
            assert!(text.contains("upload pinned 10.0 µs 20.0 199.9 kB"), "{text}");
            assert!(text.ends_with(expected), "{text}");
        }
    }
}
