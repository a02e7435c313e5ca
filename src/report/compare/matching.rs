//! Prepares the records of two runs for comparison, and warns of what limits it.

use std::collections::HashSet;

use super::Pair;
use crate::measure::Record;

/// The last record of each case.
pub(super) fn deduplicate_records<'a>(
    records: &'a [Record],
    run: &str,
    notes: &mut Vec<String>,
) -> Vec<&'a Record> {
    let mut seen = HashSet::with_capacity(records.len());
    let mut kept: Vec<_> =
        records.iter().rev().filter(|record| seen.insert(record.get_identity())).collect();
    kept.reverse();
    if kept.len() < records.len() {
        notes.push(format!(
            "the {run} has some cases more than once; the last record of each is used"
        ));
    }
    kept
}

/// Returns one warning per distinct pair of machines that differ.
pub(super) fn describe_machine_differences(pairs: &[Pair]) -> Vec<String> {
    let mut seen = HashSet::new();
    let machines =
        pairs.iter().filter_map(|(base, new)| base.machine.as_ref().zip(new.machine.as_ref()));
    let mut notes = Vec::new();
    for (base, new) in machines.filter(|&(base, new)| base != new && seen.insert((base, new))) {
        let rows = base
            .to_labeled_rows()
            .into_iter()
            .zip(new.to_labeled_rows())
            .filter(|(base, new)| base != new);
        let rows: Vec<_> =
            rows.map(|((name, base), (_, new))| format!("{name} {base:?} and {new:?}")).collect();
        if !rows.is_empty() {
            notes.push(format!("the machines differ: {}", rows.join("; ")));
        }
    }
    notes
}
