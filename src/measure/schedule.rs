//! Runs the rounds of one case, and decides when to stop.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::{Duration, Instant};

use super::floor::SharedFloors;
use super::interleave::RoundRunner;
use super::policy::RoundRequest;
use super::protocol::{Round, Sampling, Target};
use super::resident::ResidentWorker;
use super::select::{ListedCase, check_memory_limit};
use super::worker::Program;
use super::{
    Context, Description, Failure, Machine, Options, Record, RoundPolicy, WorkerReuse, stats,
    summary, units,
};

/// The hard limit on one case when the user sets none.
const DEFAULT_BUDGET: Duration = Duration::from_secs(10);
/// How long timed work may exceed `--budget` before its worker is killed.
const BUDGET_GRACE_PERIOD: Duration = Duration::from_secs(1);
/// Fewer rounds give an unreliable estimate of the variance between rounds.
const DEFAULT_MIN_ROUNDS: u32 = 7;
/// A case that is known to be slower than another stops within this range of round counts, as soon
/// as its interval is within [`SHORTENED_PRECISION`].
const SHORTENED_ROUNDS: RangeInclusive<usize> = 3..=5;
const SHORTENED_PRECISION: f64 = 0.1;
const DEFAULT_MAX_ROUNDS: u32 = 200;
/// The time that a run spends on narrowing intervals. Each case gets an equal part, clamped to the
/// two limits below.
const RUN_REFINEMENT_BUDGET: Duration = Duration::from_secs(20);
const MIN_REFINEMENT_BUDGET: Duration = Duration::from_millis(100);
const MAX_REFINEMENT_BUDGET: Duration = Duration::from_millis(600);
/// Rounds that spawn no process are short, so they need a smaller budget: this fraction on the host,
/// and the time below on a device.
const SHARED_WORKER_BUDGET_FRACTION: f64 = 0.4;
const SHARED_WORKER_REFINEMENT_BUDGET: Duration = Duration::from_millis(150);

/// The limits on the round count and the measurement time of each case.
pub(super) struct RoundLimits {
    /// Rounds that run regardless of the interval width, if `budget` allows.
    pub min_rounds: u32,
    pub max_rounds: u32,
    /// Rounds beyond `min_rounds` run while the interval is wider than this fraction.
    precision: f64,
    /// Rounds beyond `min_rounds` run only within this time.
    refinement_budget: Duration,
    has_explicit_budget: bool,
    pub budget: Duration,
    /// Rounds do not time the floor.
    pub skip_floor: bool,
}

impl RoundLimits {
    pub fn new(options: &Options, case_count: usize) -> Self {
        let budget_per_case = (RUN_REFINEMENT_BUDGET / case_count.max(1) as u32)
            .clamp(MIN_REFINEMENT_BUDGET, MAX_REFINEMENT_BUDGET);
        // An explicit amount of work must not be cut short by `DEFAULT_BUDGET`.
        let has_fixed_workload =
            options.rounds.is_some() || options.iterations.is_some() || options.warmup.is_some();
        Self {
            min_rounds: options.rounds.unwrap_or(DEFAULT_MIN_ROUNDS),
            max_rounds: options.rounds.unwrap_or(DEFAULT_MAX_ROUNDS),
            precision: options.precision,
            refinement_budget: options.budget.unwrap_or(budget_per_case),
            has_explicit_budget: options.budget.is_some(),
            budget: options.budget.unwrap_or(if has_fixed_workload {
                options.timeout.max(DEFAULT_BUDGET)
            } else {
                DEFAULT_BUDGET
            }),
            skip_floor: false,
        }
    }

    /// Applies the round count of `policy`, and raises the default budget of a case so that extra
    /// rounds can use all of its extra time. An explicit budget takes precedence.
    pub fn with_policy(mut self, policy: Option<&RoundPolicy>, options: &Options) -> Self {
        let Some(policy) = policy.filter(|_| !self.has_explicit_budget) else { return self };
        if let Some(round_count) = policy.round_count {
            self.min_rounds = round_count;
            self.precision = f64::INFINITY;
            self.budget = self.budget.max(options.timeout);
        }
        // The cap prevents overflow when the budget is added to an `Instant`.
        self.budget = self.budget.max(policy.extra_time.min(Duration::from_secs(u32::MAX.into())));
        self
    }

    /// Returns the time within which `case` runs further rounds to narrow its interval.
    pub fn get_refinement_budget(&self, case: &Description) -> Duration {
        match case.worker_reuse {
            _ if self.has_explicit_budget => self.refinement_budget,
            WorkerReuse::Always => SHARED_WORKER_REFINEMENT_BUDGET,
            WorkerReuse::AfterFirstRound if !case.slow_start => {
                self.refinement_budget.mul_f64(SHARED_WORKER_BUDGET_FRACTION)
            }
            _ => self.refinement_budget,
        }
    }
}

/// A case that is being measured.
pub(super) struct Trial<'a> {
    pub case: &'a ListedCase,
    program: &'a Program,
    options: &'a Options,
    limits: &'a RoundLimits,
    scratch_directory: Option<&'a Path>,
    /// Shared by the run's trials. If `None`, each round runs in a dedicated process.
    resident: Option<&'a RefCell<ResidentWorker>>,
    /// Shared by the run's trials. If `None`, no shared floor is measured.
    floors: Option<&'a RefCell<SharedFloors>>,
    /// Whether a policy sets `request` after each pass.
    is_planned: bool,
    pub request: RoundRequest,
    rounds: Vec<Round>,
    failure: Option<Failure>,
    /// The total time counted against the budget.
    spent_time: Duration,
    /// The time counted for the last round, which predicts that of the next.
    last_round_time: Duration,
}

impl<'a> Trial<'a> {
    pub fn new(
        case: &'a ListedCase,
        program: &'a Program,
        options: &'a Options,
        limits: &'a RoundLimits,
        scratch_directory: Option<&'a Path>,
    ) -> Self {
        Self {
            case,
            program,
            options,
            limits,
            scratch_directory,
            resident: None,
            floors: None,
            is_planned: false,
            request: RoundRequest::Default,
            rounds: Vec::new(),
            failure: check_memory_limit(&case.description).err(),
            spent_time: Duration::ZERO,
            last_round_time: Duration::ZERO,
        }
    }

    pub fn with_resident(self, resident: &'a RefCell<ResidentWorker>) -> Self {
        Self { resident: Some(resident), ..self }
    }

    pub fn with_floors(self, floors: &'a RefCell<SharedFloors>) -> Self {
        Self { floors: Some(floors), ..self }
    }

    pub fn with_planning(self, is_planned: bool) -> Self {
        Self { is_planned, ..self }
    }

    /// Returns whether the failure state and the hard limits permit another round.
    pub fn can_run_round(&self) -> bool {
        self.failure.is_none()
            && self.rounds.len() < self.limits.max_rounds as usize
            && self.spent_time + self.last_round_time <= self.limits.budget
            && !self.rounds.iter().any(|round| round.first_call_only)
    }

    pub fn has_min_rounds(&self) -> bool {
        self.rounds.len() >= self.limits.min_rounds as usize
    }

    pub fn get_rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub fn get_round_times_ns(&self) -> Vec<f64> {
        summary::compute_round_times_ns(&self.rounds)
    }

    /// Returns the expected time of the next round if only a policy requests it, and otherwise 0.
    pub fn estimate_extra_round_time(&self) -> Duration {
        if !self.has_min_rounds() || self.needs_refinement() {
            Duration::ZERO
        } else {
            self.last_round_time
        }
    }

    fn has_refinement_budget(&self) -> bool {
        self.spent_time + self.last_round_time
            <= self.limits.get_refinement_budget(&self.case.description)
    }

    fn is_interval_wider_than(&self, precision: f64) -> bool {
        stats::compute_interval_factor(&self.get_round_times_ns()) > 1.0 + precision
    }

    fn needs_refinement(&self) -> bool {
        self.has_refinement_budget() && self.is_interval_wider_than(self.limits.precision)
    }

    pub fn into_record(self, machine: &Machine) -> Record {
        let mut record = Record { machine: Some(machine.clone()), ..self.create_record() };
        if let Some(floors) = self.floors {
            floors.borrow_mut().set_figures(&self.case.description, &mut record);
        }
        record
    }

    /// Summarizes the rounds so far.
    pub fn create_record(&self) -> Record {
        let mut record = match self.failure.clone() {
            Some(failure) => Record::from_failure(&self.case.description, failure),
            None => {
                let mut record = summary::summarize_rounds(&self.case.description, &self.rounds);
                let notes: Vec<_> = [record.note.take(), self.describe_incomplete_sampling()]
                    .into_iter()
                    .flatten()
                    .collect();
                record.note = (!notes.is_empty()).then(|| notes.join("; "));
                record
            }
        };
        record.cache = self.options.cache;
        record
    }

    /// Returns a note if the case ran too few rounds or iterations.
    fn describe_incomplete_sampling(&self) -> Option<String> {
        let budget = humantime::format_duration(self.limits.budget);
        let round_count = self.rounds.len();
        let iteration_time = units::time(self.get_round_times_ns()[0]);
        let is_incomplete =
            |round: &Round| self.options.iterations.is_some_and(|total| round.iterations < total);
        if self.rounds[0].first_call_only {
            Some(format!(
                "one iteration takes {iteration_time}, too long for the budget of {budget}: only the first call was timed"
            ))
        } else if !self.case.description.once && self.rounds.iter().any(is_incomplete) {
            Some(format!("the budget of {budget} ended before all iterations ran"))
        } else if !self.has_min_rounds()
            && !self.can_run_round()
            && (round_count < 4 || self.options.rounds.is_some())
        {
            Some(format!(
                "the budget of {budget} allowed only {round_count} of {} rounds",
                self.limits.min_rounds
            ))
        } else {
            (round_count == 1).then(|| "one round gives no interval".to_owned())
        }
    }
}

impl RoundRunner for Trial<'_> {
    fn run_round(&mut self) {
        if self.failure.is_some() {
            return;
        }
        let ListedCase { index, description, .. } = self.case;
        let Options { seed, cache, warmup, iterations, timeout, .. } = *self.options;
        let context = Context {
            seed,
            cache,
            round: self.rounds.len() as u32,
            scratch: self.scratch_directory.map(Path::to_owned),
        };
        let target = Target {
            id: description.id.clone(),
            position: *index,
            context,
            pin: self.options.pin.clone(),
        };
        let sampling = Sampling {
            warmup,
            iterations,
            budget: self.limits.budget.saturating_sub(self.spent_time),
            limit: self.options.budget.map(|budget| budget + BUDGET_GRACE_PERIOD),
            skip_floor: self.limits.skip_floor,
        };
        let start = Instant::now();
        let run_in_worker = |resident: &mut ResidentWorker| {
            resident.run_round(self.program, description, &target, sampling, timeout)
        };
        let round = match self.resident {
            Some(resident) => run_in_worker(&mut resident.borrow_mut()),
            None => run_in_worker(&mut ResidentWorker::default()),
        };
        self.last_round_time = start.elapsed();
        match round {
            Ok(round) => {
                if self.rounds.is_empty() {
                    // Exclude the first round's one-time costs, such as computing a reference or
                    // filling a driver's kernel cache.
                    self.last_round_time = self.last_round_time.saturating_sub(round.untimed);
                }
                // A cold first call must not be mixed with steady-state rounds.
                if round.first_call_only && !self.rounds.is_empty() {
                    self.spent_time = self.limits.budget;
                } else {
                    self.rounds.push(round);
                }
            }
            Err(failure) => self.failure = Some(failure),
        }
        self.spent_time += self.last_round_time;

        if let (Some(floors), Some(resident), None) = (self.floors, self.resident, &self.failure) {
            floors.borrow_mut().run_due_round(description, self.rounds.len(), || {
                let sampling = Sampling {
                    warmup: None,
                    iterations: None,
                    limit: None,
                    budget: DEFAULT_BUDGET,
                    ..sampling
                };
                let mut resident = resident.borrow_mut();
                let round =
                    resident.run_floor_round(self.program, description, &target, sampling, timeout);
                Some(stats::compute_median(&round.ok()?.time.samples))
            });
        }
    }

    fn needs_more_rounds(&self) -> bool {
        self.can_run_round()
            && match self.request {
                RoundRequest::Stop => false,
                RoundRequest::Extend => true,
                RoundRequest::Shorten if !self.has_refinement_budget() => {
                    self.rounds.len() < *SHORTENED_ROUNDS.start()
                        || (self.rounds.len() < *SHORTENED_ROUNDS.end()
                            && self.is_interval_wider_than(SHORTENED_PRECISION))
                }
                _ => !self.has_min_rounds() || self.needs_refinement(),
            }
    }

    fn awaits_plan(&self) -> bool {
        self.is_planned && self.can_run_round()
    }

    fn get_progress(&self) -> f64 {
        let round_progress = self.rounds.len() as f64 / f64::from(self.limits.min_rounds);
        let refinement_progress = self
            .spent_time
            .div_duration_f64(self.limits.get_refinement_budget(&self.case.description));
        round_progress
            .min(refinement_progress)
            .max(self.spent_time.div_duration_f64(self.limits.budget))
            .min(1.0)
    }
}
