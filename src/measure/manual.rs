//! Rounds in the order that the caller chooses, for a benchmark whose records depend on each other.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

use std::ops::ControlFlow;

use indicatif::ProgressBar;

use super::interleave::RoundRunner;
use super::protocol::{CASE_VARIABLE, WORKER_VARIABLE};
use super::run::measure_cases;
use super::schedule::Trial;
use super::{Case, Error, Fields, Options, Record, Run};

/// The variables that the harness adds to a worker's environment.
pub(crate) const WORKER_VARIABLES: [&str; 2] = [WORKER_VARIABLE, CASE_VARIABLE];

/// Runs and saves the cases in place of the harness's own schedule.
pub(super) type ManualSchedule<'s> = &'s mut dyn FnMut(&mut ManualRounds) -> Result<(), Error>;

/// Like [`run_cases`](super::run_cases), but `schedule` runs the rounds and saves the records.
pub(crate) fn run_cases_manually(
    cases: &[Box<dyn Case>],
    options: &Options,
    schedule: ManualSchedule,
) -> Result<Run, Error> {
    measure_cases(cases, options, None, Some(schedule))
}

/// The cases of a run that have no record yet. Methods take an index below
/// [`get_case_count`](Self::get_case_count). A case that is never saved has no record.
pub(crate) struct ManualRounds<'a> {
    /// The records that the output file already has for the selected cases.
    pub resumed: Vec<Record>,
    pub progress_bar: &'a ProgressBar,
    pub(super) trials: Vec<Trial<'a>>,
    pub(super) start_trial: &'a dyn Fn(usize) -> Trial<'a>,
    pub(super) save_record: &'a mut dyn FnMut(usize, Record) -> Result<ControlFlow<()>, Error>,
}

impl ManualRounds<'_> {
    pub fn get_case_count(&self) -> usize {
        self.trials.len()
    }

    /// Returns the record of the rounds so far. It has no time before the first round.
    pub fn create_record(&self, index: usize) -> Record {
        let trial = &self.trials[index];
        if trial.get_rounds().is_empty() && trial.can_run_round() {
            Record::new(&trial.case.description)
        } else {
            trial.create_record()
        }
    }

    /// Runs one round, whatever the limits. Returns its figures, or `None` if it failed.
    pub fn run_round(&mut self, index: usize) -> Option<&Fields> {
        let trial = &mut self.trials[index];
        let round_index = trial.get_rounds().len();
        self.progress_bar.set_message(trial.case.description.id.clone());
        trial.run_round();
        trial.get_rounds().get(round_index).map(|round| &round.figures)
    }

    /// Returns whether `--rounds`, `--budget` and `--precision` ask for another round.
    pub fn needs_more_rounds(&self, index: usize) -> bool {
        self.trials[index].needs_more_rounds()
    }

    /// Returns the completed fraction of those rounds, from 0 to 1.
    pub fn get_progress(&self, index: usize) -> f64 {
        self.trials[index].get_progress()
    }

    pub fn discard_rounds(&mut self, index: usize) {
        self.trials[index] = (self.start_trial)(index);
    }

    /// Saves and prints `record` as the result of the case. Returns `Break` if nothing reads the
    /// run's output any more.
    pub fn save_record(&mut self, index: usize, record: Record) -> Result<ControlFlow<()>, Error> {
        (self.save_record)(index, record)
    }
}
