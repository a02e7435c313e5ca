//! Runs a case list in interleaved groups, and saves each record when its case finishes.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::ControlFlow;

use indicatif::ProgressBar;

use super::floor::SharedFloors;
use super::interleave::run_planned_passes;
use super::manual::{ManualRounds, ManualSchedule};
use super::output::{create_progress_bar, print_line, print_to_stderr, to_json, try_print_line};
use super::planner::RoundPlanner;
use super::result_file::ResultFile;
use super::schedule::{RoundLimits, Trial};
use super::scratch::ScratchDirectory;
use super::select::{self, ListedCase};
use super::serve::serve_with_options;
use super::worker::Program;
use super::{
    Case, Description, Error, Exit, Machine, Options, Record, RoundPolicy, Status, listing,
};

/// The result of [`run_cases`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    /// The records in case order, including those of a resumed file. Empty after a dry run.
    pub records: Vec<Record>,
    /// The code that the program should exit with.
    pub exit: Exit,
    /// The run already printed JSON records or the dry-run listing.
    has_printed_output: bool,
}

impl Run {
    /// Prints the text that `render` returns for the records, except with `--json` or `--dry-run`,
    /// and returns the exit code. Returns [`Error::File`] if standard output cannot be written.
    pub fn print_summary(&self, render: impl FnOnce(&[Record]) -> String) -> Result<Exit, Error> {
        if !self.has_printed_output && !self.records.is_empty() {
            print_line(render(&self.records).trim_end())?;
        }
        Ok(self.exit)
    }
}

/// Measures `cases`, and saves and prints their records according to `options`.
///
/// Workers re-execute this program with the same arguments. The program must therefore call this
/// function only once, with the same `cases` in every process. In a worker it never returns.
///
/// Returns [`Error::Usage`] for invalid `options`, conflicting ids or if no case fits in memory,
/// and [`Error::File`] if the output cannot be written.
pub fn run_cases(cases: &[Box<dyn Case>], options: &Options) -> Result<Run, Error> {
    measure_cases(cases, options, None, None)
}

/// Like [`run_cases`], but `policy` adds rounds while a verdict is undecided, and removes rounds of
/// cases that are known to be slower. [`Options::rounds`] overrides `policy`.
pub fn run_cases_with_policy(
    cases: &[Box<dyn Case>],
    options: &Options,
    policy: &RoundPolicy,
) -> Result<Run, Error> {
    measure_cases(cases, options, options.rounds.is_none().then_some(*policy), None)
}

pub(super) fn measure_cases(
    cases: &[Box<dyn Case>],
    options: &Options,
    policy: Option<RoundPolicy>,
    manual_schedule: Option<ManualSchedule>,
) -> Result<Run, Error> {
    serve_with_options(cases, options);
    let mut cases = select::select_cases(select::describe_cases(cases)?, options)?;
    if let Some(policy) = policy {
        select::assign_groups(&mut cases, policy.varying_keys);
    }
    let limits = RoundLimits::new(options, cases.len()).with_policy(policy.as_ref(), options);
    if options.dry_run {
        if !(options.json && cases.is_empty()) {
            print_line(listing::format_listing(&cases, &limits, options))?;
        }
        return Ok(Run { records: Vec::new(), exit: Exit::Success, has_printed_output: true });
    }
    select::check_cpu_affinity(&options.pin)?;
    // Exceeding the memory limit is an error only if every case does, and never for a shard, which
    // may contain only the large cases of a sweep.
    let get_memory_failure =
        |case: &ListedCase| select::check_memory_limit(&case.description).err();
    if options.shard.is_none()
        && let Some(failures) = cases.iter().map(get_memory_failure).collect::<Option<Vec<_>>>()
    {
        return Err(Error::invalid_usage(format!(
            "{} {}",
            cases[0].description.id, failures[0].reason
        )));
    }

    let (file, resumed) = match &options.output {
        Some(path) => {
            ResultFile::open(path, options).map(|(file, resumed)| (Some(file), resumed))?
        }
        None => (None, Vec::new()),
    };
    let resumed: HashMap<_, _> =
        resumed.iter().map(|record| (record.get_identity(), record)).collect();
    let progress_bar = create_progress_bar();
    let mut sink = RecordSink {
        file,
        prints_json: options.json,
        progress_bar: &progress_bar,
        finished: Vec::new(),
    };
    let planner = policy.map(|policy| RefCell::new(RoundPlanner::new(policy, &cases, options)));
    let update_planner = |case: &ListedCase, record: &Record| {
        if let Some(planner) = &planner {
            planner.borrow_mut().update_record(case, record.clone());
        }
    };
    let floors = RefCell::new(SharedFloors::default());
    let mut pending = Vec::new();
    for case in &cases {
        let Description { bench, id, case: parameters, .. } = &case.description;
        match resumed.get(&(bench.as_str(), id.as_str(), parameters, options.cache)) {
            Some(&record) => {
                update_planner(case, record);
                floors.borrow_mut().resume_floor(&case.description, record);
                // A resumed run has an output file, so a broken pipe never stops it.
                _ = sink.emit_record(case, record.clone())?;
            }
            None => pending.push(case),
        }
    }
    pending.sort_by_key(|case| case.group_index);
    if !pending.is_empty() {
        let program = Program::from_current_process();
        let machine = Machine::detect_current();
        let scratch = ScratchDirectory::new(&program, options.timeout);
        let resident = Default::default();
        let start_trial = |case| {
            Trial::new(case, &program, options, &limits, scratch.get_path())
                .with_resident(&resident)
                .with_floors(&floors)
                .with_planning(policy.is_some())
        };
        let plan_pass = |trials: Vec<&mut Trial>| {
            if let Some(planner) = &planner {
                planner.borrow_mut().plan_pass(trials);
            }
        };
        let save_trial = |case, trial: Trial| {
            let record = trial.into_record(&machine);
            update_planner(case, &record);
            sink.save_record(case, record)
        };
        match manual_schedule {
            None => run_planned_passes(
                &pending,
                options.seed,
                &progress_bar,
                start_trial,
                plan_pass,
                save_trial,
            )?,
            Some(schedule) => schedule(&mut ManualRounds {
                resumed: sink.finished.iter().map(|(_, record)| record.clone()).collect(),
                progress_bar: &progress_bar,
                trials: pending.iter().map(|&case| start_trial(case)).collect(),
                start_trial: &|index| start_trial(pending[index]),
                save_record: &mut |index, record| sink.save_record(pending[index], record),
            })?,
        }
    }

    let mut finished = sink.finished;
    finished.sort_by_key(|(case, _)| case.index);
    let is_required_but_unavailable = |case: &ListedCase, record: &Record| {
        case.description.required && record.status == Status::Unavailable
    };
    let has_failure = finished
        .iter()
        .any(|(case, record)| record.has_failed() || is_required_but_unavailable(case, record));
    // A closed pipe ends the run early, and a shard may have no cases.
    let has_no_result = finished.len() == cases.len()
        && !finished.is_empty()
        && finished.iter().all(|(_, record)| record.time_ns.is_none());
    if has_no_result && !has_failure {
        let (_, record) = &finished[0];
        progress_bar.finish_and_clear();
        print_to_stderr(format_args!(
            "error: no case was measured; {} is {}",
            record.id,
            record.format_status()
        ));
    }
    let records = finished.into_iter().map(|(_, record)| record).collect();
    Ok(Run {
        records,
        exit: if has_failure || has_no_result { Exit::CaseFailed } else { Exit::Success },
        has_printed_output: options.json,
    })
}

/// The destinations of finished records.
struct RecordSink<'a> {
    file: Option<ResultFile>,
    prints_json: bool,
    progress_bar: &'a ProgressBar,
    finished: Vec<(&'a ListedCase, Record)>,
}

impl<'a> RecordSink<'a> {
    fn save_record(
        &mut self,
        case: &'a ListedCase,
        record: Record,
    ) -> Result<ControlFlow<()>, Error> {
        if let Some(file) = &mut self.file {
            file.append_record(&record)?;
        }
        self.emit_record(case, record)
    }

    /// Returns `Break` if standard output is closed and there is no output file.
    fn emit_record(
        &mut self,
        case: &'a ListedCase,
        record: Record,
    ) -> Result<ControlFlow<()>, Error> {
        let is_pipe_closed = self.prints_json
            && self.progress_bar.suspend(|| try_print_line(to_json(&record)))?.is_break();
        self.finished.push((case, record));
        Ok(if is_pipe_closed && self.file.is_none() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }
}
