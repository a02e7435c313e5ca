//! `memtax compare`.

use std::ffi::OsString;
use std::path::PathBuf;

use itertools::Itertools;

use super::Result;
use crate::measure::{self, Error, Exit};
use crate::report;

const AFTER_HELP: &str = "\
Examples:
  memtax compare base.jsonl new.jsonl
  memtax compare --live old/memtax new/memtax -- alloc --dtype f32

Exit codes:
  1  a case is missing, its time grew, or its page faults or peak memory grew and its time did not fall
  4  more than half of the cases are inconclusive";

/// Compare two result files, or two builds
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// The result file to compare with, or with --live the program
    base: PathBuf,
    /// The result file to evaluate, or with --live the program
    new: PathBuf,
    /// The smallest change of time, page faults or peak memory that counts
    #[arg(long, value_name = "PERCENT", default_value = "5%", value_parser = measure::parse_percent)]
    threshold: f64,
    /// Interleave two builds of a program that uses the harness, which cancels the machine's drift
    #[arg(long)]
    live: bool,
    /// Print one JSON line per case, and no table
    #[arg(long)]
    json: bool,
    /// Arguments for both programs, their measuring flags included
    #[arg(last = true, requires = "live", value_name = "ARGS")]
    args: Vec<OsString>,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let threshold = args.threshold;
    let comparison = if args.live {
        // Checked on the raw arguments, because either build's workers may write the file without a
        // check.
        let is_save_output =
            |arg: &OsString| arg.to_string_lossy().split('=').next() == Some("--save-output");
        if args.args.iter().any(is_save_output) {
            return Err(Error::invalid_usage(
                "--save-output doesn't apply after `--` with --live: both builds would write the file",
            ));
        }
        let has_converged = |base: &[f64], new: &[f64], case_count| {
            report::is_conclusive(base, new, case_count, threshold)
        };
        let [base, new] =
            measure::measure_paired_builds([&args.base, &args.new], &args.args, &has_converged)?;
        report::compare_paired(&base, &new, threshold)
    } else {
        let mut warnings = Vec::new();
        let mut read = |path| {
            super::report::read_records(&[path], report::strip_for_comparison, &mut warnings)
        };
        let base = read(args.base)?;
        let new = read(args.new)?;
        warnings.iter().for_each(measure::print_warning);
        report::compare(&base, &new, threshold)
    };
    if args.json {
        measure::print_line(comparison.rows.iter().map(measure::to_json).format("\n"))?;
        if comparison.exit == Exit::Inconclusive {
            comparison.describe_inconclusive_cases().iter().for_each(measure::print_warning);
        }
    } else {
        measure::print_line(&comparison)?;
    }
    comparison.notes.iter().for_each(measure::print_warning);
    Ok(comparison.exit)
}
