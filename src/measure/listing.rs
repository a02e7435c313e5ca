//! `--dry-run`: lists the cases with their estimated time and memory.

use std::time::Duration;

use super::output::to_json;
use super::rounding::round_to_digits;
use super::schedule::RoundLimits;
use super::select::{ListedCase, check_memory_limit};
use super::{Description, Options, WorkerReuse, units};

/// The throughput of a typical core. The estimate should be within a factor of 2 of the run time.
const FLOPS_PER_SECOND: f64 = 25e9;
const BYTES_PER_SECOND: f64 = 15e9;
/// Each round faults in, fills and checks its memory.
const SETUP_BYTES_PER_SECOND: f64 = 2e9;
/// Only the first round computes the reference of the check.
const REFERENCE_BYTES_PER_SECOND: f64 = 1e9;
/// Worker start-up, plus the minimum warm-up and sampling time.
const ROUND_OVERHEAD_SECONDS: f64 = 0.005;
/// Creating a device's context, or starting Python.
const SLOW_START_SECONDS: f64 = 0.4;
/// The typical fraction of the refinement budget that a case uses: 1 on a noisy machine.
const REFINEMENT_FRACTION: f64 = 0.8;

pub(super) fn format_listing(
    cases: &[ListedCase],
    limits: &RoundLimits,
    options: &Options,
) -> String {
    let cases: Vec<_> = cases
        .iter()
        .map(|case| (&case.description, estimate_seconds(&case.description, limits)))
        .collect();
    let width = cases.iter().map(|(case, _)| case.id.chars().count()).max().unwrap_or(0).min(72);
    let mut lines = Vec::new();
    if !options.json {
        lines.push(format!("{:width$}  {:>9}  {:>9}", "case", "time", "memory"));
    }
    for &(case, seconds) in &cases {
        let fits = check_memory_limit(case).is_ok();
        let estimated_ns = round_to_digits(seconds * 1e9, 2);
        lines.push(if options.json {
            to_json(&serde_json::json!({
                "id": case.id, "bench": case.bench, "case": case.case,
                "estimated_ns": (!case.has_unknown_cost).then_some(estimated_ns),
                "memory_bytes": (!case.has_unknown_cost).then_some(case.memory_bytes),
                "fits": fits,
            }))
        } else if case.has_unknown_cost {
            format!("{:width$}  {:>9}  {:>9}", case.id, "unknown", "unknown")
        } else {
            let time = units::time(estimated_ns);
            let memory = units::bytes(case.memory_bytes);
            format!(
                "{:width$}  {time:>9}  {memory:>9}{}",
                case.id,
                if fits { "" } else { "  too large" }
            )
        });
    }
    if !options.json && !cases.iter().any(|(case, _)| case.has_unknown_cost) {
        let seconds: f64 = cases.iter().map(|(_, seconds)| seconds).sum();
        let time = humantime::format_duration(Duration::from_secs(seconds.ceil() as u64));
        let memory =
            units::bytes(cases.iter().map(|(case, _)| case.memory_bytes).max().unwrap_or(0));
        lines.push(format!(
            "\n{} cases: roughly {time}, and up to {memory} of memory at once",
            cases.len()
        ));
    }
    lines.join("\n")
}

fn estimate_seconds(case: &Description, limits: &RoundLimits) -> f64 {
    let iteration_seconds = (case.flops.unwrap_or(0.0) / FLOPS_PER_SECOND)
        .max(case.bytes.unwrap_or(0) as f64 / BYTES_PER_SECOND);
    let setup_seconds = case.memory_bytes as f64 / SETUP_BYTES_PER_SECOND;
    let reference_seconds = case.memory_bytes as f64 / REFERENCE_BYTES_PER_SECOND;
    let planning_seconds = case.planning_seconds.unwrap_or(0.0);
    let round_seconds = planning_seconds
        + setup_seconds
        + (12.0 * iteration_seconds).min(3.0 * iteration_seconds + 0.02)
        + ROUND_OVERHEAD_SECONDS;
    let refinement_budget = limits.get_refinement_budget(case).as_secs_f64();
    let refinement_seconds = refinement_budget.min(round_seconds * f64::from(limits.max_rounds));
    let slow_start_count = match case.worker_reuse {
        WorkerReuse::Never | WorkerReuse::ByOtherCases if case.slow_start => limits.min_rounds,
        WorkerReuse::AfterFirstRound if case.slow_start => 1,
        _ => 0,
    };
    let startup_seconds = SLOW_START_SECONDS * f64::from(slow_start_count);
    let total_seconds = (round_seconds * f64::from(limits.min_rounds) + startup_seconds)
        .max(REFINEMENT_FRACTION * refinement_seconds);
    // The first round runs regardless of the budget.
    total_seconds
        .min(limits.budget.as_secs_f64())
        .max(planning_seconds + setup_seconds + iteration_seconds)
        + reference_seconds
}
