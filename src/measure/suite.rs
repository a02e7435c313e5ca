//! The harness for closures.

use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;

use super::closure::{CheckedClosure, create_loop_workload};
use super::options::StandaloneArgs;
use super::units;
use super::{Case, Context, Description, Error, Failure, Options, Record, Run, Workload};

/// A program's named cases. The [module documentation](super) has an example.
pub struct Suite {
    bench: String,
    cases: Vec<Box<dyn Case>>,
}

impl Suite {
    /// Creates an empty suite whose records have the benchmark name `bench`.
    pub fn new(bench: impl Into<String>) -> Self {
        Self { bench: bench.into(), cases: Vec::new() }
    }

    /// Adds the case `id`. `setup` runs untimed in each worker, and returns the closure to time.
    ///
    /// Dropping the closure's result is timed too. If the result is an `Err`, the case has the
    /// status `failed`. The result is not otherwise checked, and the record has `verified: false`.
    pub fn add<W, R>(&mut self, id: impl Into<String>, setup: impl Fn() -> W + 'static) -> &mut Self
    where
        W: FnMut() -> R + 'static,
    {
        self.add_prepared(id.into(), Box::new(move || create_loop_workload(setup())))
    }

    /// Like [`add`](Self::add), but the case is `wrong` unless `check` accepts the result of one
    /// more call, made after the timed ones. A timed call may return `Err` only if that call does
    /// too, so an error path can be measured with `|result| result.is_err()`.
    pub fn add_checked<W, R>(
        &mut self,
        id: impl Into<String>,
        setup: impl Fn() -> W + 'static,
        check: impl Fn(R) -> bool + 'static,
    ) -> &mut Self
    where
        W: FnMut() -> R + 'static,
        R: 'static,
    {
        let check: Rc<dyn Fn(R) -> bool> = Rc::new(check);
        self.add_prepared(
            id.into(),
            Box::new(move || Box::new(CheckedClosure::new(setup(), check.clone()))),
        )
    }

    /// Adds `case`, for a workload that needs more than a closure.
    pub fn add_case(&mut self, case: impl Case + 'static) -> &mut Self {
        self.cases.push(Box::new(case));
        self
    }

    /// Measures the cases with `options`. See [`run_cases`](super::run_cases) for the requirements
    /// on the program, and for the errors.
    pub fn run(&self, options: &Options) -> Result<Run, Error> {
        super::run_cases(&self.cases, options)
    }

    /// Parses [`Options`] from the command line, measures the cases, prints one line per case and
    /// returns the exit code.
    pub fn main(&self) -> ExitCode {
        let StandaloneArgs { mut options, filters, .. } = StandaloneArgs::parse();
        options.filter.extend(filters);
        let exit = self.run(&options).and_then(|run| run.print_summary(format_records));
        exit.unwrap_or_else(|error| error.report_to_stderr()).into()
    }

    fn add_prepared(
        &mut self,
        id: String,
        prepare: Box<dyn Fn() -> Box<dyn Workload>>,
    ) -> &mut Self {
        self.add_case(ClosureCase { description: Description::new(&self.bench, id), prepare })
    }
}

fn format_records(records: &[Record]) -> String {
    let width = records.iter().map(|record| record.id.chars().count()).max().unwrap_or(0);
    records
        .iter()
        .map(|record| format!("{:width$}  {}\n", record.id, format_result(record)))
        .collect()
}

fn format_result(record: &Record) -> String {
    let Some(time) = &record.time_ns else {
        return record.format_status();
    };
    let page_faults = units::format_number(record.page_faults.unwrap_or(0.0));
    let note = record.note.as_ref().map(|note| format!("  ({note})")).unwrap_or_default();
    format!(
        "{:>9} {:6}  {page_faults} page faults{note}",
        units::format_measured_time(time),
        units::format_relative_interval(time)
    )
}

struct ClosureCase {
    description: Description,
    prepare: Box<dyn Fn() -> Box<dyn Workload>>,
}

impl Case for ClosureCase {
    fn describe(&self) -> Description {
        self.description.clone()
    }

    fn prepare(&self, _: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok((self.prepare)())
    }
}
