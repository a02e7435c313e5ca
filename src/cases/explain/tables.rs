//! The tables of one job: its phases, and its variants.

use std::collections::BTreeMap;

use clap::ValueEnum;
use itertools::Itertools;
use serde::Deserialize;

use crate::cases::fields::from_fields;
use crate::cases::{format_notes, get_value_name};
use crate::measure::{
    DEFAULT_THRESHOLD, Record, Significance, compare_times, replace_control_chars, units,
};
use crate::report::{Table, wrap_paragraph};

pub(super) const CODE_INDENT: &str = "    ";
/// Beyond this difference between the total and the sum of the phases, shares get a caveat.
const MAX_UNEXPLAINED_SHARE: f64 = 0.05;
/// The number of variants whose phases fit in 80 columns.
const MAX_PHASE_COLUMNS: usize = 3;

/// The name and the plot's palette index of each phase, in execution order.
pub(super) const PHASES: [(&str, usize); 7] = [
    ("allocation", 4),
    ("first_touch", 1),
    ("input_copy", 2),
    ("upload", 5),
    ("fft", 0),
    ("download", 6),
    ("release", 3),
];

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Figures {
    pub plan_ns: Option<f64>,
    pub first_call_ns: Option<f64>,
    pub huge_page_bytes: Option<f64>,
    pub peak_memory_bytes: Option<u64>,
    pub device_name: Option<String>,
    phase_bytes: BTreeMap<String, u64>,
}

impl Figures {
    pub fn from_record(record: &Record) -> Self {
        from_fields(&record.figures).unwrap_or_default()
    }
}

/// The record of one variant of a job.
pub(super) struct VariantResult<'a, V> {
    pub variant: V,
    pub record: &'a Record,
}

impl<V: ValueEnum> VariantResult<'_, V> {
    pub fn format_name(&self) -> String {
        format_variant_name(&self.variant)
    }
}

pub(super) fn format_variant_name(variant: &impl ValueEnum) -> String {
    get_value_name(variant).replace('_', " ").replace("numpy", "NumPy")
}

/// Formats the code that `record` measured, if it has any, indented by [`CODE_INDENT`].
pub(super) fn format_code(record: &Record) -> Option<String> {
    let lines = record.figures.text("code")?.lines();
    Some(lines.map(|line| format!("{CODE_INDENT}{}", replace_control_chars(line))).join("\n"))
}

/// Formats a sentence to append to the shares of `record`. It is empty if the phases add up.
pub(super) fn format_coverage_caveat(record: &Record) -> String {
    let coverage =
        record.median_ns().map(|total_ns| record.phases_ns.values().sum::<f64>() / total_ns);
    match coverage.filter(|coverage| (coverage - 1.0).abs() > MAX_UNEXPLAINED_SHARE) {
        Some(coverage) => {
            format!(
                " This is approximate: the phases add up to {:.0}% of the total.",
                100.0 * coverage
            )
        }
        None => String::new(),
    }
}

/// Formats a row per phase, with the time and page faults of the first variants that have phases.
pub(super) fn format_phase_table<V: ValueEnum>(results: &[VariantResult<V>]) -> Option<String> {
    let results = results.iter().filter(|result| !result.record.phases_ns.is_empty());
    let results = results.take(MAX_PHASE_COLUMNS).collect_vec();
    let phase_bytes = Figures::from_record(results.first()?.record).phase_bytes;
    let columns = results.iter().flat_map(|result| [result.format_name(), "faults".into()]);
    let bytes_heading = if phase_bytes.is_empty() { "" } else { "bytes" };
    let mut table = Table::new(["phase".into(), bytes_heading.into()].into_iter().chain(columns));
    let mut add_row = |label: &str, format_cells: &dyn Fn(&Record) -> [Option<String>; 2]| {
        let bytes = phase_bytes.get(label).copied().map(units::bytes);
        let label = label.replace('_', " ").replace("fft", "FFT");
        let cells = results.iter().flat_map(|result| format_cells(result.record));
        table.row([Some(label), bytes].into_iter().chain(cells).map(Option::unwrap_or_default));
    };
    for (phase, _) in PHASES {
        if results.iter().any(|result| result.record.phases_ns.contains_key(phase)) {
            add_row(phase, &|record| {
                [
                    record.phases_ns.get(phase).copied().map(units::time),
                    record.phase_page_faults.get(phase).copied().map(units::format_number),
                ]
            });
        }
    }
    add_row("total", &|record| {
        [
            record.time_ns.as_ref().map(units::format_measured_time),
            record.page_faults.map(units::format_number),
        ]
    });
    add_row("unexplained", &|record| {
        let phase_sum_ns: f64 = record.phases_ns.values().sum();
        let percent =
            record.median_ns().map(|total_ns| 100.0 * (total_ns - phase_sum_ns) / total_ns);
        [percent.map(|percent| format!("{percent:+.1}%")), None]
    });
    add_row("once: plan", &|record| [Figures::from_record(record).plan_ns.map(units::time), None]);
    add_row("first job", &|record| {
        [Figures::from_record(record).first_call_ns.map(units::time), None]
    });
    Some(table.to_string())
}

/// Formats the total time and the peak memory of each variant, and its speedup over the first.
pub(super) fn format_variant_table<V: ValueEnum>(results: &[VariantResult<V>]) -> String {
    let baseline = results.first().and_then(|result| result.record.time_ns);
    let mut table = Table::new(["buffers", "whole job", "", "faults", "peak memory", "speedup"]);
    let mut notes = String::new();
    for (index, result) in results.iter().enumerate() {
        let record = result.record;
        notes += &format_notes(&result.format_name(), record);
        let Some(time) = &record.time_ns else {
            table.row([result.format_name(), record.status.to_string()]);
            continue;
        };
        let speedup = baseline.map(|baseline| {
            if index == 0 {
                return "baseline".into();
            }
            let comparison = compare_times(&baseline, time, DEFAULT_THRESHOLD);
            match comparison.significance {
                Significance::Faster | Significance::Slower => {
                    format!("{:.2}×", comparison.speedup)
                }
                Significance::Same => "same".into(),
                Significance::Inconclusive => "inconclusive".into(),
            }
        });
        table.row([
            result.format_name(),
            units::format_measured_time(time),
            units::format_relative_interval(time),
            record.page_faults.map(units::format_number).unwrap_or_default(),
            Figures::from_record(record).peak_memory_bytes.map(units::bytes).unwrap_or_default(),
            speedup.unwrap_or_default(),
        ]);
    }
    let notes = notes.lines().skip(1).map(wrap_paragraph);
    [table.to_string()].into_iter().chain(notes).join("\n")
}
