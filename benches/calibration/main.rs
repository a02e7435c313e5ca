//! Measures the harness itself: its overhead, its false positive rate, and its detection rate for
//! injected slowdowns.
//!
//! ```sh
//! cargo bench --bench calibration                     # every part
//! cargo bench --bench calibration -- saved            # one part
//! cargo bench --bench calibration -- live --budget 1s
//! ```

mod agreement;
mod subject;
mod verdicts;

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, ExitCode};

use clap::{Parser, ValueEnum};
use memtax::measure::{Options, Suite};
use memtax::report::Table;
use subject::InjectedSlowdown;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
/// The label, the measured value, the target, and the value for the small shapes only.
type Row = [String; 4];

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The time that the harness adds to an iteration
    Overhead,
    /// Verdicts on saved runs of an unchanged program
    Saved,
    /// Verdicts on saved runs with a slowdown of 50%
    SavedSlowdown,
    /// Verdicts of --live on an unchanged program
    Live,
    /// Verdicts of --live on a slowdown of 5%
    LiveSlowdown,
    /// The time that `memtax alloc` takes, and the verdicts on two such runs
    Matrix,
    /// The difference between two runs of criterion
    Criterion,
}

#[derive(Parser)]
struct Args {
    /// The parts to run [default: all]
    parts: Vec<Part>,
    /// The minimum number of case comparisons in each saved or live part
    #[arg(long, default_value_t = 300)]
    comparisons: usize,
    /// The --budget of each case in the saved and live parts [default: the harness's]
    #[arg(long, value_name = "TIME")]
    budget: Option<String>,
    /// Run only the cases whose id contains this
    #[arg(long, default_value = "")]
    filter: String,
    #[arg(long, hide = true)]
    under_criterion: bool,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<ExitCode> {
    if let Some(slowdown) = InjectedSlowdown::from_executable_name() {
        return Ok(slowdown.run_suite());
    }
    let mut empty_suite = Suite::new("calibration");
    empty_suite.add("empty", || || black_box(()));
    if memtax::measure::is_worker_process() {
        empty_suite.run(&Options::default())?;
    }

    let args = Args::parse();
    if args.under_criterion {
        agreement::run_under_criterion(&args.filter);
    }
    // `cargo test --benches` runs this too, unoptimised.
    if !args.bench {
        return Ok(ExitCode::SUCCESS);
    }
    let directory = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let experiment = verdicts::Experiment {
        directory: directory.path(),
        comparison_count: args.comparisons,
        filter: &args.filter,
        budget: args.budget.as_deref(),
    };
    let mut table = Table::new(["work", "measured", "target", "up to 160x160"]);
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        let rows = match part {
            Part::Overhead => measure_overhead(&empty_suite)?,
            Part::Saved => experiment.measure_unchanged_saved_runs()?,
            Part::SavedSlowdown => experiment.measure_saved_slowdown()?,
            Part::Live => experiment.measure_unchanged_live_builds()?,
            Part::LiveSlowdown => experiment.measure_live_slowdown()?,
            Part::Matrix => agreement::measure_alloc_matrix(directory.path(), &args.filter)?,
            Part::Criterion => {
                agreement::measure_criterion_agreement(directory.path(), &args.filter)?
            }
        };
        rows.into_iter().for_each(|row| _ = table.row(row));
    }
    println!("{table}");
    Ok(ExitCode::SUCCESS)
}

fn measure_overhead(empty_suite: &Suite) -> Result<Vec<Row>> {
    let ns = empty_suite.run(&Options::default())?.records[0].median_ns().ok_or("no time")?;
    Ok(vec![create_row("an empty closure, per iteration", format!("{ns:.2} ns"), "≤ 1 ns")])
}

fn create_row(label: impl Into<String>, measured: impl Into<String>, target: &str) -> Row {
    [label.into(), measured.into(), target.into(), String::new()]
}

fn create_memtax_command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_memtax"))
}

/// Runs `program` with an output file in `directory`, and returns its records sorted by id.
fn collect_records(
    program: &mut Command,
    directory: &Path,
) -> Result<Vec<memtax::measure::Record>> {
    let file = directory.join("run.jsonl");
    let output = program.arg("--overwrite").arg("-o").arg(&file).output()?;
    if !output.status.success() {
        return Err(format!("{program:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    let mut records = memtax::measure::read_results(&file)?.records;
    records.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(records)
}
