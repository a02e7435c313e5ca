//! The output of `memtax replay`.

use serde::Deserialize;
use serde_json::Value;

use super::advice::Measurements;
use super::params::{Allocator, BENCH, Params};
use super::trace::TraceStats;
use crate::cases::fields::from_fields;
use crate::cases::{GLIBC_NO_TRIM_TUNABLES, format_notes};
use crate::measure::{Record, units};
use crate::report::{JobVerdict, Presentation, Table};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "Trace replay",
    format_parameter,
    get_baseline_variant: |_| Some("system"),
    shows_peak_memory: true,
    build_verdict,
    ..Presentation::GENERIC
};

const LEGEND: &str =
    "hits: allocations that needed no new memory. rounding: bytes added to requests.";

#[derive(Default, Deserialize)]
struct Figures {
    hit_rate: Option<f64>,
    rounding_waste: Option<f64>,
    peak_memory_bytes: Option<u64>,
}

/// Formats the overview, the table and the advice for the `records` of one trace.
pub(crate) fn format_summary(trace_name: &str, stats: TraceStats, records: &[Record]) -> String {
    let advice = Measurements::new(records)
        .format_advice(&format!("GLIBC_TUNABLES={GLIBC_NO_TRIM_TUNABLES}"));
    let advice = advice
        .as_deref()
        .unwrap_or("No verdict: it needs times for the system allocator and for an inline pool.");
    format!("{trace_name}: {}\n\n{}\n\n{advice}", format_overview(stats), format_table(records))
}

fn build_verdict(records: &[&Record]) -> Option<JobVerdict> {
    Some(JobVerdict {
        text: Measurements::new(records.iter().copied()).format_advice("Tuned glibc")?,
        job_name: format!("trace {}", Params::from_record(records.first()?)?.trace),
    })
}

fn format_parameter(key: &str, value: &Value) -> Option<String> {
    Some(match key {
        "variant" => format_allocator(value.as_str()?.parse().ok()?),
        "trace" => format!("trace {}", value.as_str()?),
        "events" => format!("{} events", value.as_u64()?),
        "live_peak_bytes" => format!("live peak {}", units::bytes(value.as_u64()?)),
        _ => return None,
    })
}

fn format_allocator(allocator: Allocator) -> String {
    match (allocator, allocator.get_label()) {
        (Allocator::System | Allocator::Numpy, (name, _)) => format!("{name} allocator"),
        (_, (name, Some(limit))) => format!("{name}, {} limit", units::bytes(limit as u64)),
        (_, (name, None)) => name.into(),
    }
}

fn format_overview(stats: TraceStats) -> String {
    let mut parts = vec![format!(
        "{} allocations, live peak {}",
        stats.allocation_count,
        units::bytes(stats.live_peak_bytes)
    )];
    if stats.unmatched_frees > 0 {
        parts.push(format!("{} unmatched frees skipped", stats.unmatched_frees));
    }
    if stats.missing_frees > 0 {
        parts.push(format!("{} missing frees inserted", stats.missing_frees));
    }
    parts.join(", ")
}

fn format_table(records: &[Record]) -> String {
    let mut table = Table::new([
        "allocator",
        "limit",
        "time",
        "",
        "page faults",
        "hits",
        "rounding",
        "peak memory",
    ]);
    let mut notes = String::new();
    for record in records {
        let Some(Params { allocator, .. }) = Params::from_record(record) else { continue };
        notes += &format_notes(&format_allocator(allocator), record);
        let (name, limit) = allocator.get_label();
        let label =
            [name.into(), limit.map(|limit| units::bytes(limit as u64)).unwrap_or_default()];
        let Some(time) = &record.time_ns else {
            table.row(label.into_iter().chain([record.status.to_string()]));
            continue;
        };
        let figures: Figures = from_fields(&record.figures).unwrap_or_default();
        let format_percent = |fraction: f64| format!("{:.1}%", 100.0 * fraction);
        table.row(label.into_iter().chain([
            units::format_measured_time(time),
            units::format_relative_interval(time),
            record.page_faults.map(units::format_number).unwrap_or_default(),
            figures.hit_rate.map(format_percent).unwrap_or_default(),
            figures.rounding_waste.map(format_percent).unwrap_or_default(),
            figures.peak_memory_bytes.map(units::bytes).unwrap_or_default(),
        ]));
    }
    format!("{table}\n{LEGEND}{notes}")
}
