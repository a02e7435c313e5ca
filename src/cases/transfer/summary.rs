//! The tables and the plots of `memtax transfer`.

use super::curve::format_curve_tables;
use super::link::format_link_tables;
use super::params::{BENCH, Params};
use super::route::Direction;
use crate::cases::schema::{TIME_PLOT, create_schema};
use crate::measure::{Record, RoundPolicy, units};
use crate::report::{Presentation, Report, Schema, SizePlot, SizePoint};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "Host-device transfer",
    get_baseline_variant,
    phases: &[("first_touch", 1), ("transfer", 8)],
    size_plots: &[
        SizePlot {
            title: "Transfer bandwidth against size",
            y_axis: ("bandwidth (GB/s)", units::format_number),
            get_point: |record| {
                let point = (TIME_PLOT.get_point)(record).filter(|_| !is_allocation(record))?;
                Some(SizePoint { work: record.figures.number("bytes").or(Some(point.x)), ..point })
            },
            ..TIME_PLOT
        },
        SizePlot {
            title: "Allocation time against size",
            get_point: |record| (TIME_PLOT.get_point)(record).filter(|_| is_allocation(record)),
            ..TIME_PLOT
        },
    ],
    ..Presentation::GENERIC
};
const SCHEMA: Schema = create_schema(&[&PRESENTATION]);
pub(crate) const ROUND_POLICY: RoundPolicy = RoundPolicy::new(&|records, plan| {
    plan.require_ranking(records);
    plan.require_baseline_verdicts(records, get_baseline_variant);
});

fn get_baseline_variant(variant: &str) -> Option<&'static str> {
    let allocates =
        ["_pooled", "_fresh", "_ordered"].iter().any(|suffix| variant.ends_with(suffix));
    Some(if allocates { "pageable_fresh" } else { "pageable" })
}

pub(crate) fn format_summary(records: &[Record]) -> String {
    let times = Report::new(records, &SCHEMA).render_text();
    format!("{}\n\n{}", times.trim_end(), format_route_tables(records))
}

/// Formats tables from the transfer `records`: each route's latency, peak bandwidth and half-peak
/// size; the reuse count that amortises pinning; the phases of copies with untouched memory; and
/// each copy's share of its PCIe link. A table without rows is omitted.
///
/// ```
/// let create_record = |bytes: u64| {
///     let ns = 1e4 + bytes as f64 / 20.0;
///     serde_json::from_value(serde_json::json!({
///         "format": 1, "id": "", "bench": "transfer", "status": "ok",
///         "case": {"device": "cuda:0", "direction": "upload", "variant": "pinned",
///                  "dtype": "u8", "shape": [bytes]},
///         "time_ns": {"median": ns, "low": ns, "high": ns}, "tensor_bytes": bytes, "bytes": bytes,
///     }))
/// };
/// let records = [create_record(4)?, create_record(1_000_000_000)?];
/// let tables = memtax::cases::transfer::format_route_tables(&records);
/// assert!(tables.contains("10.0 µs") && tables.contains("20.0"), "{tables}");
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn format_route_tables(records: &[Record]) -> String {
    [format_curve_tables(records), format_link_tables(records)].concat().join("\n\n")
}

fn is_allocation(record: &Record) -> bool {
    Params::from_record(record).is_some_and(|params| params.route.direction == Direction::Allocate)
}
