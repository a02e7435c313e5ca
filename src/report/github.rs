//! The JSON that github-action-benchmark reads with `tool: customSmallerIsBetter`.

use itertools::Itertools;
use serde_json::json;

use super::label;
use crate::measure::{Record, units};

/// Formats an array element for each case that has a time, one per line. The unit never changes,
/// because the action compares bare values.
pub(super) fn format_entries(records: &[Record]) -> String {
    let entry = |record: &Record| {
        let time = record.time_ns?;
        // The action matches entries by name, and an id leaves these two out.
        let name = [
            Some(record.id.clone()),
            label::format_cache(record),
            label::format_parameter(record, "machine"),
        ];
        let faults =
            record.page_faults.map(|count| format!("{} page faults", units::format_number(count)));
        let extra = faults
            .iter()
            .chain(&record.note)
            .chain(record.machine.iter().map(|machine| &machine.cpu))
            .join("\n");
        let range = format!("± {}", units::format_number((time.high - time.low) / 2.0));
        Some(
            json!({"name": name.iter().flatten().join(" "), "unit": "ns", "value": time.median, "range": range, "extra": extra}),
        )
    };
    records.iter().filter_map(entry).join(",\n")
}
