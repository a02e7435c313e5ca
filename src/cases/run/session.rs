//! The order of a session: the warm-up, one round of each variant, the combination, and further
//! rounds of the variants that have not lost.

use std::time::Duration;

use itertools::Itertools;

use super::combination::select_parts;
use super::entry::Entry;
use super::limit::RunLimit;
use super::params::{Figures, Job, get_variant_name};
use super::runner::Runner;
use super::selection::{MIN_BASELINE_ROUND_COUNT, select_survivors};
use super::support::check_effect;
use super::variant::Variant;
use super::verdict::{Gain, keeps_page_faults, select_recommendation};
use crate::measure::{
    Error, Failure, ManualRounds, Options, Status, print_to_stderr, print_warning, units,
};

/// The index of the baseline in `Session::entries`.
const BASELINE: usize = 0;
/// A warm-up run this many times as long as a later run suggests that the command keeps its results.
const MAX_WARMUP_RATIO: f64 = 3.0;
const PROGRESS_STEP_COUNT: u64 = 1000;

struct Session<'r, 'a> {
    job: &'r Job,
    options: &'r Options,
    runner: Runner<'r, 'a>,
    entries: Vec<Entry>,
    limit: RunLimit,
    /// The baseline's timed entries of `Runner::run_times_ns`.
    baseline_run_times_ns: Vec<f64>,
}

/// Measures and saves the unfinished cases of `job`, which must include the baseline unless it was
/// resumed. Returns as soon as the baseline has failed.
pub(crate) fn run_session(
    job: &Job,
    options: &Options,
    rounds: &mut ManualRounds,
) -> Result<(), Error> {
    let pending =
        (0..rounds.get_case_count()).map(|index| (rounds.create_record(index), Some(index)));
    let records = pending.chain(rounds.resumed.iter().map(|record| (record.clone(), None)));
    let records = records.collect_vec();
    let create_entry = |variant: Variant| {
        let name = variant.to_string();
        let (record, index) =
            records.iter().find(|(record, _)| get_variant_name(record) == name)?;
        Some(Entry::new(job, variant, record.clone(), *index))
    };
    let mut entries = Variant::list_for_job(job).into_iter().filter_map(create_entry).collect_vec();
    if entries[BASELINE].record.status != Status::Ok {
        return Ok(());
    }
    entries.iter_mut().filter(|entry| entry.is_active()).for_each(Entry::build_invocation);
    let variant_count = entries.iter().filter(|entry| entry.is_active()).count();
    let limit = RunLimit::new(job, options, variant_count);
    let runner = Runner::new(job, rounds)?;
    let baseline_run_times_ns = Vec::new();
    Session { job, options, runner, entries, limit, baseline_run_times_ns }.run_phases()
}

impl Session<'_, '_> {
    fn run_phases(&mut self) -> Result<(), Error> {
        self.announce_run_count();
        self.run_warmup()?;
        let mut random = fastrand::Rng::with_seed(self.options.seed);
        let mut indices = self.list_active_indices();
        for round_count in 1.. {
            // The first round keeps its order, from the baseline to the combination.
            if round_count > 1 {
                random.shuffle(&mut indices);
            }
            for &index in &indices {
                if self.entries[BASELINE].record.status != Status::Ok
                    || self.runner.is_output_closed
                {
                    break;
                }
                self.run_round(index)?;
            }
            if self.entries[BASELINE].record.status != Status::Ok || self.runner.is_output_closed {
                return self.save_entry(BASELINE, false);
            }
            indices = match self.job.is_exhaustive {
                true => self.list_unfinished_indices(),
                false => self.drop_losers(round_count)?,
            };
            if indices.is_empty() {
                break;
            }
        }
        self.save_remaining_entries()
    }

    fn announce_run_count(&self) {
        let progress_bar = self.runner.rounds.progress_bar;
        progress_bar
            .suspend(|| print_to_stderr(format_args!("Running the command {}.", self.limit)));
        progress_bar.set_length(PROGRESS_STEP_COUNT);
        progress_bar.enable_steady_tick(Duration::from_secs(1));
    }

    fn run_warmup(&mut self) -> Result<(), Error> {
        // A resumed baseline has no case, so this borrows the first one that is unfinished.
        let baseline = &mut self.entries[BASELINE];
        for _ in 0..self.job.warmup_count {
            let record = self.runner.run_entry(baseline, 0)?;
            self.runner.rounds.discard_rounds(0);
            match (record.status, baseline.case_index) {
                (Status::Ok, _) => {}
                (_, Some(_)) => {
                    baseline.record = record;
                    break;
                }
                (_, None) => return Err(Error::Unavailable(record.reason.unwrap_or_default())),
            }
        }
        Ok(())
    }

    fn run_round(&mut self, index: usize) -> Result<(), Error> {
        if self.entries[index].record.rounds_ns.is_empty() {
            self.prepare_first_round(index);
        }
        let entry = &mut self.entries[index];
        if let Some(case_index) = entry.case_index.filter(|_| entry.is_active()) {
            entry.record = self.runner.run_entry(entry, case_index)?;
            if index == BASELINE {
                self.baseline_run_times_ns.extend(self.runner.run_times_ns.last());
            }
        }
        self.update_progress();
        match self.entries[index].record.status {
            Status::Ok => Ok(()),
            _ => self.save_entry(index, false),
        }
    }

    /// Sets up what depends on the runs so far.
    fn prepare_first_round(&mut self, index: usize) {
        if self.entries[index].variant == Variant::Combination {
            // Without PyTorch, noise alone would add its variable to the line.
            let is_inert = |entry: &Entry| {
                entry.variant == Variant::TorchHugePages
                    && keeps_page_faults(&self.entries[BASELINE].record, &entry.record)
            };
            let candidates = (self.list_gains().into_iter())
                .filter(|&(index, _)| !is_inert(&self.entries[index]))
                .filter(|(_, gain)| gain.memory_ratio <= self.job.max_memory_ratio)
                .map(|(index, gain)| (&self.entries[index].variant, gain.estimate_speedup()));
            let parts = select_parts(&candidates.collect_vec()).into_iter().cloned().collect_vec();
            let entry = &mut self.entries[index];
            entry.parts = parts;
            entry.build_invocation();
            if entry.parts.is_empty() {
                entry.set_failure(Failure::unsupported("no two usable variants are compatible"));
            }
        } else if let Err(failure) =
            check_effect(&self.entries[index].variant, &self.runner.executables)
        {
            self.entries[index].set_failure(failure);
        }
    }

    /// Saves the variants that have lost, and returns the entries of the next round.
    fn drop_losers(&mut self, round_count: usize) -> Result<Vec<usize>, Error> {
        let mut candidates = self.list_gains();
        candidates.retain(|&(index, _)| self.entries[index].is_active());
        let survivors =
            select_survivors(candidates.clone(), round_count, self.job.max_memory_ratio);
        // A confirmed variant stays unsaved, so that it can replace a leader that fails later.
        let max_memory_ratio = self.job.max_memory_ratio;
        let has_lost = |(index, gain): &&(usize, Gain)| {
            let is_recommendable = gain.is_confirmed() && gain.memory_ratio <= max_memory_ratio;
            !is_recommendable && !survivors.indices.contains(index)
        };
        for (index, _) in candidates.iter().filter(has_lost) {
            self.save_entry(*index, false)?;
        }
        let mut indices = survivors.indices;
        indices.extend(self.entries[BASELINE].is_active().then_some(BASELINE));
        let is_over_budget = round_count >= MIN_BASELINE_ROUND_COUNT
            && !self.limit.allows_runs(
                indices.len(),
                &self.runner.run_times_ns,
                &self.baseline_run_times_ns,
            );
        Ok(if survivors.is_decided || is_over_budget { Vec::new() } else { indices })
    }

    fn save_remaining_entries(&mut self) -> Result<(), Error> {
        self.warn_about_slow_warmup();
        // With a single run of the baseline, a difference may be the command's own variation.
        let baseline = &mut self.entries[BASELINE];
        if baseline.output_count < 2 {
            baseline.outputs.clear();
        }
        for index in self.list_active_indices() {
            if let Err(failure) = self.check_outputs(index) {
                self.entries[index].set_failure(failure);
            }
        }
        let mut candidates = self.list_gains();
        // A record that is already saved cannot become the recommended one.
        candidates.retain(|&(index, _)| {
            let entry = &self.entries[index];
            entry.is_active() || Figures::from_record(&entry.record).recommended
        });
        let recommended = select_recommendation(candidates, self.job.max_memory_ratio);
        (0..self.entries.len())
            .try_for_each(|index| self.save_entry(index, recommended == Some(index)))
    }

    /// Does nothing if the entry is already saved.
    fn save_entry(&mut self, index: usize, is_recommended: bool) -> Result<(), Error> {
        let Some(case_index) = self.entries[index].case_index.take() else { return Ok(()) };
        let baseline = &self.entries[BASELINE];
        let record = self.entries[index].create_final_record(self.job, baseline, is_recommended);
        self.runner.save_record(case_index, record)
    }

    fn check_outputs(&self, index: usize) -> Result<(), Failure> {
        let reference = self.entries[BASELINE].get_stable_output();
        reference.map_or(Ok(()), |reference| self.entries[index].check_outputs(reference))
    }

    /// Omits the variants whose output differs. They return if the baseline's output varies later.
    fn list_gains(&self) -> Vec<(usize, Gain)> {
        let baseline = &self.entries[BASELINE].record;
        (BASELINE + 1..self.entries.len())
            .filter(|&index| self.check_outputs(index).is_ok())
            .filter_map(|index| {
                Some((index, Gain::compute(baseline, &self.entries[index].record)?))
            })
            .collect()
    }

    fn list_active_indices(&self) -> Vec<usize> {
        self.entries.iter().positions(Entry::is_active).collect()
    }

    fn list_unfinished_indices(&self) -> Vec<usize> {
        let needs_round = |entry: &Entry| match (entry.case_index, self.limit) {
            (None, _) => false,
            // The harness would limit all rounds of a variant to the timeout of one.
            (_, RunLimit::Rounds { round_count, .. }) => entry.record.rounds_ns.len() < round_count,
            (Some(index), _) => self.runner.rounds.needs_more_rounds(index),
        };
        self.entries.iter().positions(needs_round).collect()
    }

    fn update_progress(&self) {
        let rounds = &self.runner.rounds;
        let fraction = match self.limit {
            RunLimit::Elimination { run_count } | RunLimit::Rounds { run_count, .. } => {
                self.runner.run_times_ns.len() as f64 / run_count as f64
            }
            RunLimit::Budget(_) => {
                let indices = self.entries.iter().filter_map(|entry| entry.case_index);
                let fractions = indices.map(|index| rounds.get_progress(index));
                fractions.clone().sum::<f64>() / fractions.count().max(1) as f64
            }
        };
        rounds.progress_bar.set_position((fraction * PROGRESS_STEP_COUNT as f64) as u64);
    }

    fn warn_about_slow_warmup(&self) {
        let Some((&first_ns, &later_ns)) =
            self.runner.run_times_ns.first().zip(self.baseline_run_times_ns.last())
        else {
            return;
        };
        if first_ns > MAX_WARMUP_RATIO * later_ns && first_ns > 1e9 {
            let [first, later] = [first_ns, later_ns].map(units::time);
            self.runner.rounds.progress_bar.suspend(|| {
                print_warning(format_args!(
                    "the first run took {first} and the last one {later}: if the command reuses \
                     its results, delete them with --prepare"
                ));
            });
        }
    }
}
