//! The floor that all methods of one problem share.
//!
//! It runs in its own worker, between the rounds of those methods, so that no method's buffers,
//! threads or child processes affect it.

use std::collections::HashMap;

use super::output::to_json;
use super::rounding::round_for_export;
use super::{Case, Context, Description, Failure, Record, Workload, stats};

/// A floor's round costs about as much as a short case's, so it runs only once in this many passes.
const PASS_INTERVAL: usize = 2;
const MAX_ROUNDS: usize = 7;
/// A floor that takes [`LONG_FLOOR_NS`] or more spends most of its round faulting in its buffers.
const MAX_LONG_FLOOR_ROUNDS: usize = 3;
const LONG_FLOOR_NS: f64 = 1e6;

/// The floors of a run, by problem.
#[derive(Default)]
pub(super) struct SharedFloors(HashMap<String, Floor>);

#[derive(Default)]
struct Floor {
    rounds_ns: Vec<f64>,
    /// Set when the first record is saved, so that the later ones get the same value.
    saved_ns: Option<f64>,
}

impl Floor {
    fn get_max_rounds(&self) -> usize {
        let is_long = self.rounds_ns.first().is_some_and(|&ns| ns >= LONG_FLOOR_NS);
        if is_long { MAX_LONG_FLOOR_ROUNDS } else { MAX_ROUNDS }
    }
}

impl SharedFloors {
    /// Returns `None` if `case` has no shared floor.
    fn get_floor(&mut self, case: &Description) -> Option<&mut Floor> {
        let key = (case.shared_floor.as_ref()?, case.case.get_problem_params());
        Some(self.0.entry(to_json(&key)).or_default())
    }

    /// Calls `measure_ns` if the floor of `case` is due for a round, after that case has run
    /// `round_count` rounds. If it returns `None`, the problem may have no floor.
    pub fn run_due_round(
        &mut self,
        case: &Description,
        round_count: usize,
        measure_ns: impl FnOnce() -> Option<f64>,
    ) {
        if let Some(floor) = self.get_floor(case)
            && floor.saved_ns.is_none()
            && floor.rounds_ns.len()
                < round_count.div_ceil(PASS_INTERVAL).min(floor.get_max_rounds())
        {
            floor.rounds_ns.extend(measure_ns());
        }
    }

    /// Makes the floor in the resumed `record` that of the whole problem of `case`.
    pub fn resume_floor(&mut self, case: &Description, record: &Record) {
        if let Some(floor) = self.get_floor(case) {
            floor.saved_ns = floor.saved_ns.or(record.figures.number("floor_ns"));
        }
    }

    /// Sets `floor` and `floor_ns` in `record`, the final record of `case`, if it has a time.
    pub fn set_figures(&mut self, case: &Description, record: &mut Record) {
        let Some(floor) = self.get_floor(case).filter(|_| record.time_ns.is_some()) else { return };
        if floor.saved_ns.is_none() && !floor.rounds_ns.is_empty() {
            floor.saved_ns = Some(round_for_export(stats::compute_median(&floor.rounds_ns)));
        }
        if let Some(floor_ns) = floor.saved_ns {
            record.figures.set("floor", case.shared_floor.clone()).set("floor_ns", floor_ns);
        }
    }
}

/// Presents the shared floor of a case as a case, so that it is sampled and checked like one.
pub(super) struct FloorCase<'a>(pub &'a dyn Case);

impl Case for FloorCase<'_> {
    fn describe(&self) -> Description {
        let Description { bytes, footprint_bytes, .. } = self.0.describe();
        Description { bytes, footprint_bytes, ..Description::default() }
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        self.0.prepare_shared_floor(context)
    }
}
