//! The settings of a run, which are also the flags of every measuring program.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::Parser;
use serde::{Deserialize, Serialize};

use super::Cache;
use super::rounding::round_to_digits;

/// The largest value of `--rounds`.
pub(super) const MAX_ROUNDS: u32 = 10_000;

/// The measurement settings, the case selection and the output settings of a run.
#[derive(Clone, Debug, clap::Args, Serialize, Deserialize)]
#[serde(default)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub struct Options {
    /// Save each result to FILE as it arrives, as JSON Lines
    #[arg(short, long, value_name = "FILE", help_heading = "Results")]
    pub output: Option<PathBuf>,
    /// Keep the records in the output file and run only the missing cases
    #[arg(long, requires = "output", help_heading = "Results")]
    pub resume: bool,
    /// Replace an existing output file
    #[arg(long, conflicts_with = "resume", help_heading = "Results")]
    pub overwrite: bool,
    /// Print one JSON record per line instead of a table
    #[arg(long, help_heading = "Results")]
    pub json: bool,

    /// Run only the cases whose id contains TEXT (may repeat)
    #[arg(long, value_name = "TEXT", help_heading = "Choosing cases")]
    pub filter: Vec<String>,
    /// Run one shard of the cases, such as 2/8
    #[arg(long, value_name = "I/N", help_heading = "Choosing cases")]
    pub shard: Option<Shard>,
    /// List the cases with their estimated time and memory, and run nothing
    #[arg(long, help_heading = "Choosing cases")]
    pub dry_run: bool,

    /// The maximum time to measure one case, such as 500ms. By default the minimum that gives a
    /// useful interval, and at most 10s
    #[arg(long, value_name = "TIME", value_parser = parse_positive_duration, help_heading = "Measuring")]
    pub budget: Option<Duration>,
    /// Stop when the confidence interval is within this percentage of the median
    #[arg(long, value_name = "PERCENT", default_value = "1.5%", value_parser = parse_percent, help_heading = "Measuring")]
    pub precision: f64,
    /// Kill a worker that takes longer than this, set-up and check included
    #[arg(long, value_name = "TIME", default_value = "5m", value_parser = parse_positive_duration, help_heading = "Measuring")]
    pub timeout: Duration,
    /// The untimed warm-up in each round. By default at least 0.5ms, and more for slow iterations
    #[arg(long, alias = "warm-up", value_name = "TIME", value_parser = parse_duration, help_heading = "Measuring")]
    pub warmup: Option<Duration>,
    /// Time this many iterations in each round
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help_heading = "Measuring")]
    pub iterations: Option<u64>,
    /// Run this many rounds. Each is a fresh process if allocator state matters
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_ROUNDS)), help_heading = "Measuring")]
    pub rounds: Option<u32>,
    /// The state of the caches when an iteration starts
    #[arg(long, value_enum, default_value_t, help_heading = "Measuring")]
    pub cache: Cache,
    /// Pin workers to these CPUs, such as 2,3
    #[arg(long, value_name = "CPUS", value_delimiter = ',', help_heading = "Measuring")]
    pub pin: Vec<usize>,
    /// The seed of random inputs and random cases
    #[arg(long, default_value_t = 0, help_heading = "Measuring")]
    pub seed: u64,
}

/// The command line of a program that has no flags of its own.
#[derive(Parser)]
#[command(about = "Measures this program's cases with the memtax harness")]
pub(super) struct StandaloneArgs {
    #[command(flatten)]
    pub options: Options,
    /// The same as --filter
    #[arg(value_name = "TEXT")]
    pub filters: Vec<String>,
    /// Passed by `cargo bench`.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Default for Options {
    fn default() -> Self {
        StandaloneArgs::parse_from([""]).options
    }
}

/// One of several equal partitions of a case list, parsed from `I/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Zero-based.
    pub(super) index: usize,
    pub(super) count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(shard_number, count)| {
            Some((shard_number.parse().ok()?, count.parse().ok()?))
        });
        match numbers {
            Some((shard_number, count)) if (1..=count).contains(&shard_number) => {
                Ok(Self { index: shard_number - 1, count })
            }
            _ => Err("expected I/N with I from 1 to N, such as 2/8"),
        }
    }
}

/// Parses `500ms`, `2m` or a plain number of seconds.
pub(crate) fn parse_duration(text: &str) -> Result<Duration, String> {
    let duration = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())?,
        Err(_) => humantime::parse_duration(text).map_err(|error| error.to_string())?,
    };
    // The cap prevents overflow when the duration is added to an `Instant`.
    Ok(duration.min(Duration::from_secs(u32::MAX.into())))
}

fn parse_positive_duration(text: &str) -> Result<Duration, String> {
    Some(parse_duration(text)?)
        .filter(|duration| !duration.is_zero())
        .ok_or_else(|| "must be greater than zero".into())
}

/// Parses `5%` or `5` as 0.05.
pub(crate) fn parse_percent(text: &str) -> Result<f64, String> {
    let without_suffix = text.strip_suffix('%');
    match without_suffix.unwrap_or(text).trim().parse::<f64>() {
        Ok(value) if without_suffix.is_none() && value > 0.0 && value < 1.0 => {
            Err(format!("ambiguous: write {value}% or {}%", round_to_digits(value * 100.0, 9)))
        }
        Ok(value) if value.is_finite() && value >= 0.0 => Ok(value / 100.0),
        _ => Err("expected a percentage such as 5%".into()),
    }
}
