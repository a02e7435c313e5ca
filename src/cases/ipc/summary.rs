//! The table and the plot of `memtax ipc`.

use serde::Deserialize;

use super::params::{BENCH, Params, Variant};
use crate::cases::fields::from_fields;
use crate::cases::format_notes;
use crate::cases::schema::TIME_PLOT;
use crate::cases::tensor_params::format_tensor;
use crate::measure::{
    DEFAULT_THRESHOLD, Record, RoundPolicy, Significance, compare_times, format_rerun_advice, units,
};
use crate::report::{Presentation, SizePlot, Table, group_by_key};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "Tensor hand-off between processes",
    variant_labels: &VARIANT_LABELS,
    get_baseline_variant,
    size_plots: &[SizePlot { title: "Hand-off time against size", ..TIME_PLOT }],
    ..Presentation::GENERIC
};
pub(crate) const ROUND_POLICY: RoundPolicy = RoundPolicy::new(&|records, plan| {
    plan.require_baseline_verdicts(records, get_baseline_variant);
});
/// In the order of [`Variant`].
const VARIANT_LABELS: [(&str, &str); 3] = [
    ("socket_copy", "socket copy"),
    ("shm_storage_without_pool", "new shared memory"),
    ("shm_storage_with_pool", "shared pool"),
];

fn get_baseline_variant(_: &str) -> Option<&'static str> {
    Some("socket_copy")
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Figures {
    floor_ns: Option<f64>,
    phases_p99_ns: PhaseTimes,
}

#[derive(Default, Deserialize)]
struct PhaseTimes {
    handoff: Option<f64>,
}

/// Formats a heading per tensor, and a row per variant that is compared with the socket.
pub(crate) fn format_summary(records: &[Record]) -> String {
    let mut table =
        Table::new(["", "total", "95%", "speedup", "hand-off", "p99", "faults", "× floor"]);
    let mut notes = String::new();
    let mut inconclusive_pairs = Vec::new();
    let results = records.iter().filter_map(|record| Some((Params::from_record(record)?, record)));
    for results in group_by_key(results, |(params, _)| (params.shape.clone(), params.dtype)) {
        table.row([format_tensor(&results[0].0.shape, results[0].0.dtype)]);
        let socket = results.iter().find(|(params, _)| params.variant == Variant::SocketCopy);
        for (params, record) in &results {
            let baseline = socket.filter(|_| params.variant != Variant::SocketCopy);
            let gain = baseline.and_then(|&(_, socket)| {
                let comparison =
                    compare_times(&socket.time_ns?, &record.time_ns?, DEFAULT_THRESHOLD);
                Some(match comparison.significance {
                    Significance::Faster | Significance::Slower => {
                        format!("{:.2}×", comparison.speedup)
                    }
                    Significance::Same => "same".into(),
                    Significance::Inconclusive => {
                        inconclusive_pairs.push((socket, *record));
                        "~".into()
                    }
                })
            });
            let label = VARIANT_LABELS[params.variant as usize].1.to_owned();
            table.row([label].into_iter().chain(format_cells(record, gain)));
            notes += &format_notes(&record.id, record);
        }
    }
    if !inconclusive_pairs.is_empty() {
        let advice = format_rerun_advice(inconclusive_pairs, DEFAULT_THRESHOLD);
        notes = format!("\n~ inconclusive: {advice}.{notes}");
    }
    format!(
        "{table}\n\
         total: allocate, write, hand off, read and drop.\n\
         speedup: over the socket copy; same is within {:.0}%.\n\
         hand-off: from the send to the receive's return; p99 is its 99th percentile.\n\
         floor: the same write and read in one process.{notes}",
        DEFAULT_THRESHOLD * 100.0
    )
}

fn format_cells(record: &Record, gain: Option<String>) -> Vec<String> {
    let Some(time) = &record.time_ns else { return vec![record.status.to_string()] };
    let figures: Figures = from_fields(&record.figures).unwrap_or_default();
    let cells = [
        Some(units::format_measured_time(time)),
        Some(units::format_relative_interval(time)),
        gain,
        record.phases_ns.get("handoff").copied().map(units::time),
        figures.phases_p99_ns.handoff.map(units::time),
        Some(units::format_number(record.page_faults.unwrap_or(0.0))),
        figures.floor_ns.map(|floor_ns| units::format_number(time.median / floor_ns)),
    ];
    cells.map(Option::unwrap_or_default).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::DType;
    use crate::cases::ipc::IpcCase;
    use crate::measure::{Case, Time};

    #[test]
    fn wide_interval_is_not_a_tie() {
        let create_record = |variant, median, factor| Record {
            time_ns: Some(Time::with_interval(median, factor)),
            ..Record::new(&IpcCase::new(variant, &[8], DType::F32).unwrap().describe())
        };
        for (median, factor, expected) in
            [(50.0, 1.01, "2.00×"), (100.0, 1.01, "same"), (100.0, 1.5, "~")]
        {
            let text = format_summary(&[
                create_record(Variant::SocketCopy, 100.0, 1.01),
                create_record(Variant::ShmStorageWithPool, median, factor),
            ]);
            let row = text.lines().find(|line| line.contains("shared pool")).unwrap();
            assert_eq!(row.split_whitespace().nth_back(1), Some(expected), "{text}");
            assert_eq!(text.contains("rerun with --rounds"), expected == "~", "{text}");
        }
    }
}
