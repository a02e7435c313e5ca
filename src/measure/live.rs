//! Measures two builds of one program in interleaved rounds, so that both rounds of a pair run
//! under the same machine state.

use std::collections::HashMap;
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use super::interleave::{RoundRunner, run_interleaved};
use super::output::create_progress_bar;
use super::protocol::{CaseCatalog, Request};
use super::schedule::{RoundLimits, Trial};
use super::scratch::ScratchDirectory;
use super::select::{ListedCase, check_cpu_affinity, select_cases};
use super::worker::Program;
use super::{Error, Machine, Options, Record, Worker};

/// A program that does not use the harness may never reply.
const LISTING_TIMEOUT: Duration = Duration::from_secs(30);
/// Enough for the shortest rounds to use most of the default budget.
const MAX_PAIRS: u32 = 1000;

/// Takes a case's round times in the base build and in the new build, and the case count. Returns
/// whether the comparison is conclusive.
type ConvergenceTest<'a> = &'a dyn Fn(&[f64], &[f64], usize) -> bool;

/// Runs the programs at `paths` with `args`, and returns the records of each. A case's rounds are
/// paired by index.
pub(crate) fn measure_paired_builds(
    paths: [&Path; 2],
    args: &[OsString],
    has_converged: ConvergenceTest,
) -> Result<[Vec<Record>; 2], Error> {
    let builds = [Build::load_cases(paths[0], args)?, Build::load_cases(paths[1], args)?];
    // The new build's options apply to both, since their defaults may differ.
    let options = &builds[1].options;
    if options.output.is_some() || options.dry_run || options.json {
        return Err(Error::invalid_usage(
            "-o, --dry-run and --json don't apply after `--` with --live",
        ));
    }
    check_cpu_affinity(&options.pin)?;

    let mut cases: Vec<&ListedCase> = Vec::new();
    let mut cases_by_identity: HashMap<_, [Option<&ListedCase>; 2]> = HashMap::new();
    for (build_index, build) in builds.iter().enumerate() {
        for case in &build.cases {
            cases_by_identity.entry(case.description.get_identity()).or_insert_with(|| {
                cases.push(case);
                [None; 2]
            })[build_index] = Some(case);
        }
    }

    let mut limits = RoundLimits::new(options, cases.len());
    limits.max_rounds = options.rounds.unwrap_or(MAX_PAIRS);
    // The base build is the reference for machine drift.
    limits.skip_floor = true;
    let start_trial = |case: &ListedCase| {
        let trials = cases_by_identity[&case.description.get_identity()]
            .into_iter()
            .zip(&builds)
            .map(|(case, build)| {
                Some(Trial::new(case?, &build.program, options, &limits, build.scratch.get_path()))
            });
        PairedTrial { trials: trials.collect(), has_converged, case_count: cases.len() }
    };
    let machine = Machine::detect_current();
    let mut records = [Vec::new(), Vec::new()];
    run_interleaved(
        &cases,
        options.seed,
        &create_progress_bar(),
        start_trial,
        |_, paired_trial| {
            for (records, trial) in records.iter_mut().zip(paired_trial.trials) {
                records.extend(trial.map(|trial| (trial.case.index, trial.into_record(&machine))));
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(records.map(|mut records| {
        records.sort_by_key(|(index, _)| *index);
        records.into_iter().map(|(_, record)| record).collect()
    }))
}

struct Build {
    program: Program,
    cases: Vec<ListedCase>,
    options: Options,
    /// One per build, since the cached data may differ between builds.
    scratch: ScratchDirectory,
}

impl Build {
    fn load_cases(path: &Path, args: &[OsString]) -> Result<Self, Error> {
        // As with any other file argument, a bare name is not searched for in PATH.
        let absolute_path = path.canonicalize().map_err(Error::for_file(path))?;
        let program = Program { path: absolute_path, name: path.into(), args: args.to_vec() };
        let catalog = Worker::spawn(&program, None, LISTING_TIMEOUT)
            .and_then(|mut worker| worker.send_request::<CaseCatalog>(&Request::List));
        let CaseCatalog { cases, options } = catalog.map_err(|failure| {
            Error::invalid_usage(format!(
                "{} listed no cases: --live takes two programs that use the memtax harness, and \
                 their arguments after `--` ({})",
                path.display(),
                failure.reason
            ))
        })?;
        let scratch = ScratchDirectory::new(&program, options.timeout);
        Ok(Self { cases: select_cases(cases, &options)?, program, options, scratch })
    }
}

/// The trials of one case in both builds. An entry is `None` if that build lacks the case.
struct PairedTrial<'a> {
    trials: Vec<Option<Trial<'a>>>,
    has_converged: ConvergenceTest<'a>,
    case_count: usize,
}

impl RoundRunner for PairedTrial<'_> {
    fn run_round(&mut self) {
        let mut trials: Vec<_> = self.trials.iter_mut().flatten().collect();
        // Alternate the order of `trials` to cancel warm-up bias.
        if trials[0].get_round_times_ns().len() % 2 == 1 {
            trials.reverse();
        }
        trials.into_iter().for_each(Trial::run_round);
    }

    fn needs_more_rounds(&self) -> bool {
        let [Some(base), Some(new)] = &self.trials[..] else { return false };
        let has_converged = || {
            (self.has_converged)(
                &base.get_round_times_ns(),
                &new.get_round_times_ns(),
                self.case_count,
            )
        };
        base.can_run_round() && new.can_run_round() && !(base.has_min_rounds() && has_converged())
    }

    fn get_progress(&self) -> f64 {
        self.trials.iter().flatten().map(Trial::get_progress).fold(1.0, f64::min)
    }
}
