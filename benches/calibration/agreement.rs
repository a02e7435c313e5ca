//! The duration of the allocation matrix, and the agreement of two runs compared with criterion's.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use criterion::Criterion;
use itertools::Itertools;
use memtax::measure::{Case, Context, Record, Timer};
use statrs::statistics::{Data, OrderStatistics};

use crate::subject::filter_cases;
use crate::verdicts::create_unchanged_saved_rows;
use crate::{Result, Row, collect_records, create_memtax_command, create_row};

/// Runs the cases of `memtax alloc` that match `filter`, twice.
pub fn measure_alloc_matrix(directory: &Path, filter: &str) -> Result<Vec<Row>> {
    let run_alloc =
        || collect_records(create_memtax_command().args(["alloc", "--filter", filter]), directory);
    let start = Instant::now();
    let first = run_alloc()?;
    let first_duration = start.elapsed();
    let second = run_alloc()?;
    let seconds = first_duration.max(start.elapsed() - first_duration).as_secs_f64();

    let difference = |(a, b): (&Record, &Record)| {
        Some(compute_relative_difference(a.median_ns()?, b.median_ns()?))
    };
    let pairs = || first.iter().zip(&second);
    let f32_pairs = pairs().filter(|(record, _)| record.id.ends_with("_f32"));
    let mut rows = vec![
        create_row(
            format!("memtax alloc, {} cases", first.len()),
            format!("{seconds:.0} s"),
            "≤ 60 s",
        ),
        create_row(
            "median difference between runs",
            format_median(pairs().filter_map(difference)),
            "",
        ),
        create_row(
            "the same for f32",
            format_median(f32_pairs.filter_map(difference)),
            "≤ criterion's",
        ),
    ];
    rows.extend(create_unchanged_saved_rows("memtax alloc", &[first, second]));
    Ok(rows)
}

/// Runs the f32 cases that match `filter` with criterion's defaults, in two processes.
pub fn measure_criterion_agreement(directory: &Path, filter: &str) -> Result<Vec<Row>> {
    filter_cases(filter).next().ok_or("no case matches --filter")?;
    let run_criterion = |name: &str| -> Result<Vec<f64>> {
        let criterion_home = directory.join(name);
        let mut child = Command::new(std::env::current_exe()?);
        child
            .args(["--under-criterion", "--filter", filter])
            .env("CRITERION_HOME", &criterion_home)
            .output()?;
        let read_estimate_ns = |index: usize| -> Result<f64> {
            let file = std::fs::read(criterion_home.join(format!("{index}/new/estimates.json")))?;
            let estimates: serde_json::Value = serde_json::from_slice(&file)?;
            let estimate = |name: &str| estimates[name]["point_estimate"].as_f64();
            Ok(estimate("slope").or(estimate("mean")).ok_or("criterion gave no estimate")?)
        };
        (0..filter_cases(filter).count()).map(read_estimate_ns).collect()
    };
    let first = run_criterion("first")?;
    let second = run_criterion("second")?;
    let differences =
        first.into_iter().zip(second).map(|(a, b)| compute_relative_difference(a, b)).collect_vec();
    let case_rows = filter_cases(filter)
        .zip(&differences)
        .map(|(case, &difference)| create_row(case.describe().id, format_percent(difference), ""));
    let summary_row = create_row(
        "criterion's median difference between runs",
        format_median(differences.iter().copied()),
        "",
    );
    Ok(case_rows.chain([summary_row]).collect())
}

pub fn run_under_criterion(filter: &str) {
    let mut criterion = Criterion::default();
    for (index, case) in filter_cases(filter).enumerate() {
        let mut workload = case.prepare(&Context::default()).unwrap();
        criterion.bench_function(&index.to_string(), |bencher| {
            bencher.iter_custom(|iterations| {
                let mut timer = Timer::default();
                workload.run(iterations, &mut timer).unwrap();
                timer.total().time
            });
        });
    }
}

fn compute_relative_difference(a: f64, b: f64) -> f64 {
    a.max(b) / a.min(b) - 1.0
}

fn format_median(differences: impl Iterator<Item = f64>) -> String {
    format_percent(Data::new(differences.collect_vec()).median())
}

fn format_percent(fraction: f64) -> String {
    format!("{:.2}%", 100.0 * fraction)
}
