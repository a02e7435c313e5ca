//! Compares two runs, case by case.

mod change;
mod drift;
mod estimate;
mod matching;
mod memory;
mod paired;
mod render;
mod saved;

use std::collections::{HashMap, HashSet};

pub use change::{Change, Correction, Verdict};
pub(crate) use paired::is_conclusive;

use crate::measure::{Exit, Record};

/// The outcome of [`compare`]. It displays as a table and a summary.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The base's cases in its order, and then those that only the new run has.
    pub rows: Vec<Change>,
    /// Warnings, such as that the machines differ.
    pub notes: Vec<String>,
    /// The smallest change that counts: 0.05 for 5%.
    pub threshold: f64,
    /// The code that a gate should exit with.
    pub exit: Exit,
    method: Method,
}

/// How the two runs were measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Saved,
    Live,
}

/// The base record and the new record of one case.
type Pair<'a> = (&'a Record, &'a Record);

/// Compares the time, the page faults and the peak memory of each case of the saved run `new` with
/// those of `base`. A `threshold` of 0.05 is 5%.
///
/// ```
/// use memtax::report::{Verdict, compare};
///
/// let run = |ns: f64| {
///     serde_json::from_value(serde_json::json!({
///         "format": 1, "id": "sum", "bench": "sums", "case": {}, "status": "ok",
///         "time_ns": {"median": ns, "low": 0.99 * ns, "high": 1.01 * ns},
///     }))
/// };
/// let change = &compare(&[run(100.0)?], &[run(150.0)?], 0.05).rows[0];
/// assert_eq!((change.ratio, change.verdict), (Some(1.5), Verdict::Slower));
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn compare(base: &[Record], new: &[Record], threshold: f64) -> Comparison {
    compare_runs(base, new, threshold, Method::Saved)
}

/// Compares two runs whose rounds were measured in pairs.
pub(crate) fn compare_paired(base: &[Record], new: &[Record], threshold: f64) -> Comparison {
    compare_runs(base, new, threshold, Method::Live)
}

/// Returns `record` without the figures that [`compare`] ignores, to save memory.
pub(crate) fn strip_for_comparison(mut record: Record) -> Record {
    let used_figures =
        [drift::PROBE_FIGURE, drift::FLOOR_FIGURE, memory::PEAK_MEMORY_FIGURE, PARTS_FIGURE];
    record.figures.0.retain(|name, _| used_figures.contains(&name.as_str()));
    record.phases_ns.clear();
    record.phase_page_faults.clear();
    record
}

/// The settings of a case that selects them at run time.
const PARTS_FIGURE: &str = "parts";

fn has_same_parts((base, new): Pair) -> bool {
    base.figures.get(PARTS_FIGURE) == new.figures.get(PARTS_FIGURE)
}

fn compare_runs(base: &[Record], new: &[Record], threshold: f64, method: Method) -> Comparison {
    let mut notes = Vec::new();
    let base = matching::deduplicate_records(base, "base", &mut notes);
    let new = matching::deduplicate_records(new, "new run", &mut notes);
    let mut unmatched: HashMap<_, _> = new.iter().map(|&new| (new.get_identity(), new)).collect();
    let matched: Vec<_> =
        base.iter().map(|&base| (base, unmatched.remove(&base.get_identity()))).collect();
    let is_timed = |&(base, new): &Pair| {
        base.time_ns.is_some() && new.time_ns.is_some() && has_same_parts((base, new))
    };
    let pairs: Vec<_> =
        matched.iter().filter_map(|&(base, new)| Some((base, new?))).filter(is_timed).collect();
    let redefined_ids: HashSet<_> = unmatched.values().map(|new| &new.id).collect();
    notes.extend(matching::describe_machine_differences(&pairs));

    let estimate_paired = |(base, new): &Pair| {
        (paired::estimate_ratio(&base.rounds_ns, &new.rounds_ns, pairs.len()), Correction::Pairs)
    };
    let mut ratios = match method {
        Method::Saved => saved::estimate_ratios(&pairs),
        Method::Live => pairs.iter().map(estimate_paired).collect(),
    }
    .into_iter();
    let matched_rows = matched.into_iter().map(|(base, new)| {
        let (verdict, reason) = match new {
            None if redefined_ids.contains(&base.id) => {
                (Verdict::Missing, "the new run has this id with other parameters".into())
            }
            None => (Verdict::Missing, "not in the new run".into()),
            Some(_) if base.time_ns.is_none() => {
                (Verdict::Inconclusive, format!("base {}", base.format_status()))
            }
            Some(new) if new.time_ns.is_none() => (Verdict::Missing, new.format_status()),
            Some(new) if !has_same_parts((base, new)) => {
                (Verdict::Inconclusive, "its parts differ between the runs".into())
            }
            Some(new) => {
                let ratio = ratios.next().expect("each timed pair has a ratio");
                return Change::with_ratio((base, new), ratio, method, threshold);
            }
        };
        Change::without_ratio(Some(base), new, verdict, Some(reason))
    });
    let added_cases = new.iter().filter(|new| unmatched.contains_key(&new.get_identity()));
    let added_rows = added_cases.map(|new| {
        let reason = match new.time_ns {
            Some(_) => "not in the base".into(),
            None => format!("not in the base, and {}", new.format_status()),
        };
        Change::without_ratio(None, Some(new), Verdict::Inconclusive, Some(reason))
    });
    let rows: Vec<_> = matched_rows.chain(added_rows).collect();

    // New and unavailable cases are not counted, since no threshold or budget would decide them.
    let undecided_count = rows.iter().filter(|row| row.is_undecided()).count();
    let exit = if rows.iter().any(|row| matches!(row.verdict, Verdict::Slower | Verdict::Missing)) {
        Exit::Regression
    } else if new.iter().any(|new| new.has_failed()) {
        Exit::CaseFailed
    } else if pairs.is_empty() || 2 * undecided_count > pairs.len() {
        Exit::Inconclusive
    } else {
        Exit::Success
    };
    Comparison { rows, notes, threshold, exit, method }
}
