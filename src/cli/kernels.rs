//! `memtax kernels`.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::Result;
use super::fft::parse_key_values;
use crate::cases::external::{self, KernelCase, Params, convert_param_to_json, find_programs};
use crate::measure::{self, Cache, Case, Error, Exit, Options, RoundPolicy};
use crate::report::Metric;

const AFTER_HELP: &str = "\
Example:
  memtax kernels build --prefix benchmark_gemm_ --param m=1024,2048 --param n=1024 --param verify=1

Each program gets -KEY=VALUE … -json_output=true, and prints
  {\"perf_result\": {\"latency(ms)\": …, \"tflops(TFlops)\": …, \"bandwidth(GB/s)\": …}}
It runs 5 times, or more while the ranking is undecided, unless --rounds or --budget is set.
`memtax report FILE --best -o best.csv` exports the best kernels of a saved run.";

/// Each round runs a whole benchmark, so few are enough.
const ROUND_POLICY: RoundPolicy =
    RoundPolicy::RANKING.with_round_count(5).with_extra_time(Duration::from_secs(10));

/// Sweep a directory of benchmark programs, and pick the best
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct Args {
    /// The directory that contains the programs, directly or in its bin
    dir: PathBuf,
    /// Run only the executables whose names start with this
    #[arg(long, value_name = "TEXT", default_value = "benchmark_")]
    prefix: String,
    /// A parameter and the values to try, such as m=1024,2048 (may repeat)
    #[arg(long, value_name = "KEY=VALUES", value_parser = parse_param)]
    param: Vec<(String, Vec<String>)>,
    /// What makes a kernel the best
    #[arg(long, alias = "metric", value_enum, default_value_t)]
    by: Metric,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(Args { dir, prefix, mut param, by, options }: Args) -> Result<Exit> {
    if let Some(key) = param.iter().map(|(key, _)| key).duplicates().next() {
        return Err(Error::invalid_usage(format!(
            "--param {key} is given twice: list its values with commas"
        )));
    }
    if options.cache != Cache::Warm || options.warmup.is_some() || options.iterations.is_some() {
        return Err(Error::invalid_usage(
            "the programs time themselves: use --param flush_cache=true, warmup=N or repeat=N",
        ));
    }
    let programs = find_programs(&dir, &prefix)?;
    if programs.is_empty() {
        return Err(Error::invalid_usage(format!(
            "no executable in {} or its bin has a name that starts with {prefix:?}",
            dir.display()
        )));
    }
    let counts = param.iter().map(|(_, values)| values.len() as u128);
    measure::check_case_count(counts.fold(programs.len() as u128, u128::saturating_mul))?;

    // A worker builds only its own combination, or a sweep's time would be quadratic in their count.
    if let Some(case) = measure::get_requested_case() {
        for (key, values) in &mut param {
            values.retain(|value| case.get(key) == Some(&convert_param_to_json(value)));
        }
    }
    let choices = param
        .iter()
        .map(|(key, values)| values.iter().map(move |value| (key.clone(), value.clone())));
    let combinations = choices.multi_cartesian_product().map(Params::from);
    let case = |(params, program)| Box::new(KernelCase { program, params }) as Box<dyn Case>;
    let cases = combinations.cartesian_product(programs).map(case).collect_vec();
    measure::run_cases_with_policy(&cases, &options, &ROUND_POLICY)?
        .print_summary(|records| external::format_summary(records, by))
}

fn parse_param(text: &str) -> std::result::Result<(String, Vec<String>), &'static str> {
    let (key, values) = parse_key_values(text)?;
    let values = values.into_iter().unique().collect_vec();
    match key.trim_start_matches('-') {
        "json_output" | "kernel" => Err("memtax sets this key itself"),
        key if key.is_empty() || values.contains(&String::new()) => {
            Err("a key or a value is empty")
        }
        key => Ok((key.to_owned(), values)),
    }
}
