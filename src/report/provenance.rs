//! Sheets of the machines and library versions that produced the records.

use itertools::Itertools;

use super::sheet::{Cell, Sheet};
use crate::measure::Record;

/// Returns a record for each distinct machine and version among `records`.
pub(super) fn select_examples(records: &[Record]) -> Vec<Record> {
    records.iter().unique_by(|&record| (&record.machine, get_version(record))).cloned().collect()
}

/// Returns the back end, its version and its device.
fn get_version(Record { case, figures, .. }: &Record) -> Option<[Option<&str>; 3]> {
    Some([case.text("backend"), Some(figures.text("version")?), figures.text("device_name")])
}

/// The machines, and the versions of the libraries that ran.
pub(super) fn build_provenance_sheets(records: &[Record]) -> [Sheet; 2] {
    let machines = records.iter().filter_map(|record| Some((record, record.machine.as_ref()?)));
    let machines = machines.unique_by(|&(_, machine)| machine).collect_vec();
    let rows = machines.iter().zip(1..).flat_map(|((record, machine), ordinal)| {
        let number = record.case.number("machine").unwrap_or(ordinal.into());
        let number = if machines.len() > 1 { number.to_string() } else { String::new() };
        let rows = machine.to_labeled_rows().into_iter().filter(|(_, value)| !value.is_empty());
        rows.map(move |(name, value)| vec![number.as_str().into(), name.into(), value.into()])
    });
    let versions = records.iter().filter_map(get_version);
    let versions =
        versions.unique().map(|row| row.map(|text| Cell::from(text.unwrap_or_default())).to_vec());
    [
        Sheet::new("Machine", ["machine", "setting", "value"], 3, rows),
        Sheet::new("Versions", ["back end", "version", "device"], 3, versions),
    ]
}
