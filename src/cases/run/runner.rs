//! Runs and saves entries through the harness, and counts what the runs cost.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use serde::Deserialize;

use super::entry::Entry;
use super::input::Input;
use super::params::Job;
use super::workload::{OBSERVATION_KEY, Observation, Request, RequestFile};
use crate::measure::{Error, Machine, ManualRounds, Record};

const INPUT_NAME: &str = "the copy of standard input";
const REQUEST_FILE_NAME: &str = "the workers' request file";

pub(super) struct Runner<'r, 'a> {
    pub rounds: &'r mut ManualRounds<'a>,
    job: &'r Job,
    input: Input,
    request_file: RequestFile,
    /// The programs that the command has been seen to run.
    pub executables: BTreeSet<PathBuf>,
    /// The duration of each run, with its worker and its prepare command.
    pub run_times_ns: Vec<f64>,
    /// Nothing reads the records any more.
    pub is_output_closed: bool,
}

impl<'r, 'a> Runner<'r, 'a> {
    pub fn new(job: &'r Job, rounds: &'r mut ManualRounds<'a>) -> Result<Self, Error> {
        Ok(Self {
            rounds,
            job,
            input: Input::from_stdin().map_err(Error::for_file(INPUT_NAME))?,
            request_file: RequestFile::new().map_err(Error::for_file(REQUEST_FILE_NAME))?,
            executables: BTreeSet::new(),
            run_times_ns: Vec::new(),
            is_output_closed: false,
        })
    }

    /// Runs the invocation of `entry` as a round of the case at `case_index`, and returns that
    /// case's new record.
    pub fn run_entry(&mut self, entry: &mut Entry, case_index: usize) -> Result<Record, Error> {
        let request = Request {
            invocation: entry.invocation.clone(),
            prepare_command: self.job.prepare_command.clone(),
            input: self.input.create_source().map_err(Error::for_file(INPUT_NAME))?,
            timeout: self.job.timeout.0,
            timeout_flag: self.job.timeout.1.into(),
            captures_output: self.job.checks_output,
        };
        self.request_file.write_request(&request).map_err(Error::for_file(REQUEST_FILE_NAME))?;
        let start = Instant::now();
        let figures = self.rounds.run_round(case_index);
        self.run_times_ns.push(start.elapsed().as_nanos() as f64);
        self.input.check_spool().map_err(Error::for_file(INPUT_NAME))?;
        let observation = figures.and_then(|figures| figures.get(OBSERVATION_KEY));
        if let Some(Ok(observation)) = observation.map(Observation::deserialize) {
            if self.job.checks_output {
                entry.add_output(observation.output);
            }
            entry.has_killed_orphans |= observation.has_killed_orphans;
            self.executables.extend(observation.executables);
        }
        Ok(self.rounds.create_record(case_index))
    }

    pub fn save_record(&mut self, case_index: usize, mut record: Record) -> Result<(), Error> {
        // A record holds no variable of the user's environment that its variant does not set.
        record.machine =
            Some(Machine { allocator_env: String::new(), ..Machine::detect_current() });
        self.is_output_closed |= self.rounds.save_record(case_index, record)?.is_break();
        Ok(())
    }
}
