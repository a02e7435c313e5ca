//! The accuracy of `memtax compare` on an unchanged program and on a slowed one.

use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use memtax::measure::Record;
use memtax::report::compare;
use serde_json::Value;

use crate::subject::{InjectedSlowdown, filter_cases};
use crate::{Result, Row, collect_records, create_memtax_command};

const SAVED_THRESHOLD: f64 = 0.25;
const CHANGE_VERDICTS: [&str; 2] = ["faster", "slower"];

/// The settings that the saved and live parts share.
pub struct Experiment<'a> {
    pub directory: &'a Path,
    /// The minimum number of case comparisons in a part.
    pub comparison_count: usize,
    pub filter: &'a str,
    pub budget: Option<&'a str>,
}

impl Experiment<'_> {
    /// Compares every run with every later one, so 5 runs of 30 cases give 300 comparisons.
    pub fn measure_unchanged_saved_runs(&self) -> Result<Vec<Row>> {
        let pair_count = self.count_run_pairs()?;
        let mut runs = vec![self.save_run(0)?];
        while runs.len() * (runs.len() - 1) / 2 < pair_count {
            runs.push(self.save_run(0)?);
        }
        Ok(create_unchanged_saved_rows("saved", &runs))
    }

    /// Compares every unchanged run with every slowed one.
    pub fn measure_saved_slowdown(&self) -> Result<Vec<Row>> {
        let pair_count = self.count_run_pairs()?;
        let (mut base_runs, mut slowed_runs) = (Vec::new(), Vec::new());
        while base_runs.len() * slowed_runs.len() < pair_count {
            base_runs.push(self.save_run(0)?);
            slowed_runs.push(self.save_run(50)?);
        }
        let pairs = base_runs.iter().cartesian_product(&slowed_runs);
        let cases = pairs.flat_map(|(base, new)| compare_runs(base, new, SAVED_THRESHOLD));
        let label = "saved, 50% slower, threshold 25%: detected";
        Ok(vec![create_rate_row(label, &cases.collect_vec(), &["slower"], "")])
    }

    pub fn measure_unchanged_live_builds(&self) -> Result<Vec<Row>> {
        let cases = self.compare_builds(0, "5%")?;
        let label = "live, unchanged, threshold 5%";
        Ok(vec![
            create_rate_row(
                &format!("{label}: false alarms"),
                &cases,
                &CHANGE_VERDICTS,
                "≤ 1 of 300",
            ),
            create_rate_row(&format!("{label}: inconclusive"), &cases, &["inconclusive"], ""),
        ])
    }

    pub fn measure_live_slowdown(&self) -> Result<Vec<Row>> {
        let cases = self.compare_builds(5, "2%")?;
        let label = "live, 5% slower, threshold 2%: detected";
        Ok(vec![create_rate_row(label, &cases, &["slower"], "≥ 95%")])
    }

    /// Returns how many pairs of runs give `comparison_count` case comparisons.
    fn count_run_pairs(&self) -> Result<usize> {
        match filter_cases(self.filter).count() {
            0 => Err("no case matches --filter".into()),
            case_count => Ok(self.comparison_count.div_ceil(case_count)),
        }
    }

    fn get_subject_args(&self) -> Vec<&str> {
        let budget_args = self.budget.into_iter().flat_map(|budget| ["--budget", budget]);
        ["--filter", self.filter].into_iter().chain(budget_args).collect()
    }

    fn save_run(&self, slowdown_percent: u32) -> Result<Vec<Record>> {
        let build = InjectedSlowdown { percent: slowdown_percent }
            .create_executable(self.directory, "saved")?;
        collect_records(Command::new(build).args(self.get_subject_args()), self.directory)
    }

    fn compare_builds(&self, slowdown_percent: u32, threshold: &str) -> Result<Vec<CaseVerdict>> {
        let mut cases = Vec::new();
        for _ in 0..self.count_run_pairs()? {
            let base = InjectedSlowdown { percent: 0 }.create_executable(self.directory, "base")?;
            let new = InjectedSlowdown { percent: slowdown_percent }
                .create_executable(self.directory, "new")?;
            let output = create_memtax_command()
                .args(["compare", "--live", "--json", "--threshold", threshold])
                .args([base, new])
                .arg("--")
                .args(self.get_subject_args())
                .output()?;
            if output.stdout.is_empty() {
                return Err(String::from_utf8_lossy(&output.stderr).into());
            }
            for line in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
                cases.push(CaseVerdict::new(&line?));
            }
        }
        Ok(cases)
    }
}

/// Compares each of `runs`, all of one program, with every later one.
pub fn create_unchanged_saved_rows(name: &str, runs: &[Vec<Record>]) -> Vec<Row> {
    let create_rows = |(threshold, false_alarm_target, inconclusive_target)| {
        let pairs = runs.iter().tuple_combinations();
        let cases = pairs.flat_map(|(base, new)| compare_runs(base, new, threshold)).collect_vec();
        let label = format!("{name}, unchanged, threshold {:.0}%", 100.0 * threshold);
        [
            create_rate_row(
                &format!("{label}: false alarms"),
                &cases,
                &CHANGE_VERDICTS,
                false_alarm_target,
            ),
            create_rate_row(
                &format!("{label}: inconclusive"),
                &cases,
                &["inconclusive"],
                inconclusive_target,
            ),
        ]
    };
    [(SAVED_THRESHOLD, "≤ 1%", "≤ 15%"), (0.05, "", "")].into_iter().flat_map(create_rows).collect()
}

fn compare_runs(base: &[Record], new: &[Record], threshold: f64) -> Vec<CaseVerdict> {
    let rows = compare(base, new, threshold).rows;
    rows.iter().map(|row| CaseVerdict::new(&serde_json::json!(row))).collect()
}

struct CaseVerdict {
    verdict: String,
    /// The tensor fits in a core's private caches, which other tenants cannot evict.
    is_small: bool,
}

impl CaseVerdict {
    /// Parses a `line` of `memtax compare --json`.
    fn new(line: &Value) -> Self {
        let dimensions =
            line["case"]["shape"].as_array().into_iter().flatten().filter_map(Value::as_u64);
        let verdict = line["verdict"].as_str().unwrap_or_default().to_owned();
        Self { verdict, is_small: dimensions.product::<u64>() <= 160 * 160 }
    }
}

fn create_rate_row(label: &str, cases: &[CaseVerdict], verdicts: &[&str], target: &str) -> Row {
    let format_rate = |cases: Vec<&CaseVerdict>| {
        let count = cases.iter().filter(|case| verdicts.contains(&case.verdict.as_str())).count();
        format!(
            "{count} of {}, {:.1}%",
            cases.len(),
            100.0 * count as f64 / cases.len().max(1) as f64
        )
    };
    let small = cases.iter().filter(|case| case.is_small).collect();
    [label.into(), format_rate(cases.iter().collect()), target.into(), format_rate(small)]
}
