//! Round scheduling: cases run round-robin in a bounded group, so results arrive incrementally.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::Error;
use super::select::ListedCase;

/// The group admits no new problem once a pass over it reaches a target duration. The target starts
/// at the minimum, for early results, and grows to the maximum, because rounds that are seconds
/// apart sample more of the variation in machine state.
const MIN_PASS_TIME: Duration = Duration::from_millis(100);
const MAX_PASS_TIME: Duration = Duration::from_secs(3);
/// The maximum number of cases in the group, even if they share one problem.
const MAX_GROUP_SIZE: usize = 256;
const PROGRESS_STEPS_PER_CASE: u64 = 100;

/// A measurement that advances one round at a time.
pub(super) trait RoundRunner {
    fn run_round(&mut self);

    fn needs_more_rounds(&self) -> bool;

    /// Returns whether [`needs_more_rounds`](Self::needs_more_rounds) is valid only after the pass.
    fn awaits_plan(&self) -> bool {
        false
    }

    /// Returns the completed fraction, from 0 to 1, assuming that the interval never converges.
    fn get_progress(&self) -> f64;
}

/// Creates a runner for each of `cases` with `start_case`, runs its rounds, and passes it to
/// `finish_case` as soon as it needs no more.
#[cfg(feature = "cli")]
pub(super) fn run_interleaved<'a, T: RoundRunner>(
    cases: &[&'a ListedCase],
    seed: u64,
    progress_bar: &ProgressBar,
    start_case: impl FnMut(&'a ListedCase) -> T,
    finish_case: impl FnMut(&'a ListedCase, T) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    run_planned_passes(cases, seed, progress_bar, start_case, |_| (), finish_case)
}

/// Like [`run_interleaved`], and calls `plan_pass` with the unfinished runners after each pass.
pub(super) fn run_planned_passes<'a, T: RoundRunner>(
    cases: &[&'a ListedCase],
    seed: u64,
    progress_bar: &ProgressBar,
    mut start_case: impl FnMut(&'a ListedCase) -> T,
    mut plan_pass: impl FnMut(Vec<&mut T>),
    mut finish_case: impl FnMut(&'a ListedCase, T) -> Result<ControlFlow<()>, Error>,
) -> Result<(), Error> {
    progress_bar.set_length(cases.len() as u64 * PROGRESS_STEPS_PER_CASE);
    let mut rng = fastrand::Rng::with_seed(seed);
    let start = Instant::now();
    let mut admitted_count = 0;
    let mut group = Vec::new();
    while admitted_count < cases.len() || !group.is_empty() {
        // A pass runs one round of each case, shuffled so that no case has a fixed predecessor.
        let mut pass = std::mem::take(&mut group);
        rng.shuffle(&mut pass);
        // Cases that share a worker run last and consecutively, since starting any other worker
        // terminates the shared one.
        pass.sort_by_key(|(case, _): &(&ListedCase, T)| Reverse(case.description.worker_reuse));
        let admission_deadline =
            Instant::now() + (start.elapsed() / 3).clamp(MIN_PASS_TIME, MAX_PASS_TIME);
        loop {
            if pass.is_empty()
                && group.len() < MAX_GROUP_SIZE
                && should_admit_case(cases, admitted_count, admission_deadline)
            {
                pass.push((cases[admitted_count], start_case(cases[admitted_count])));
                admitted_count += 1;
            }
            let Some((case, mut runner)) = pass.pop() else { break };
            progress_bar.set_message(case.description.id.clone());
            runner.run_round();
            if runner.awaits_plan() || runner.needs_more_rounds() {
                group.push((case, runner));
            } else if finish_case(case, runner)?.is_break() {
                return Ok(());
            }
            let remaining_cases: f64 =
                group.iter().chain(&pass).map(|(_, runner)| 1.0 - runner.get_progress()).sum();
            progress_bar.set_position(
                ((admitted_count as f64 - remaining_cases) * PROGRESS_STEPS_PER_CASE as f64) as u64,
            );
        }
        plan_pass(group.iter_mut().map(|(_, runner)| runner).collect());
        for (case, runner) in group.extract_if(.., |(_, runner)| !runner.needs_more_rounds()) {
            if finish_case(case, runner)?.is_break() {
                return Ok(());
            }
        }
    }
    Ok(())
}

/// Returns whether the case at `case_index` joins the current pass. Cases of one problem join
/// together, even after `admission_deadline`, so that they run under the same conditions.
fn should_admit_case(
    cases: &[&ListedCase],
    case_index: usize,
    admission_deadline: Instant,
) -> bool {
    let continues_problem =
        || case_index > 0 && cases[case_index].group_index == cases[case_index - 1].group_index;
    case_index < cases.len() && (Instant::now() < admission_deadline || continues_problem())
}
