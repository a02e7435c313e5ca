//! `memtax run`.

use std::ffi::OsString;
use std::os::unix::fs::FileTypeExt;
use std::time::Duration;

use clap::builder::TypedValueParser;
use itertools::Itertools;

use super::Result;
use crate::cases::run::{self, Job, RunCase, RunLimit, Variant};
use crate::measure::{self, Cache, Case, Error, Exit, Options};

/// The harness's own timeout also covers `--prepare` and the worker, and only backs up the job's.
const WORKER_TIMEOUT_MARGIN: Duration = Duration::from_secs(10);

/// Run your own program under each allocator and huge-page setting, and print the line to use
#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtax run -- python job.py --requests 200
  memtax run --env OMP_NUM_THREADS=4 --max-memory-ratio 3 -- ./solver input.dat
  memtax run --prepare 'rm -rf cache' --rounds 10 -o job.jsonl -- ./job")]
// `Options::warmup` holds the number of runs as its seconds.
#[command(mut_arg("warmup", |arg| arg
    .value_name("N")
    .default_value("1")
    .value_parser(clap::value_parser!(u64).range(..=10_000).map(Duration::from_secs))
    .help("The number of untimed runs at the start")))]
#[command(mut_arg("rounds", |arg| arg
    .help("Run every variant this many times. By default, the variants that lose are dropped")))]
#[command(mut_arg("budget", |arg| arg
    .help("Measure every variant for at most this time, instead of 24 runs in all")))]
#[command(mut_arg("precision", |arg| arg.requires("budget")))]
#[command(mut_arg("timeout", |arg| arg.help("Kill a run that takes longer than this, with its descendants")))]
#[command(mut_arg("iterations", |arg| arg.hide(true)))]
#[command(mut_arg("cache", |arg| arg.hide(true)))]
#[command(mut_arg("shard", |arg| arg.hide(true)))]
pub(super) struct Args {
    /// The program and its arguments. No shell interprets them
    #[arg(required = true, trailing_var_arg = true, value_hint = clap::ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
    /// Also try this variable, as a variant of its own (may repeat)
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_variable)]
    env: Vec<(String, String)>,
    /// The highest peak memory to recommend, as a multiple of the baseline's
    #[arg(long, value_name = "RATIO", default_value = "1.5", value_parser = parse_ratio)]
    max_memory_ratio: f64,
    /// A shell command to run, untimed, before each run
    #[arg(long, value_name = "COMMAND")]
    prepare: Option<String>,
    /// Do not compare the standard output of the variants with the baseline's
    #[arg(long)]
    ignore_output: bool,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    if !measure::is_worker_process() {
        args.validate()?;
    }
    let Args { command, env, max_memory_ratio, prepare, ignore_output, mut options } = args;
    let budget_timeout = options.budget.map(|budget| (budget + Duration::from_secs(1), "--budget"));
    let job = Job {
        command,
        user_variables: env,
        prepare_command: prepare,
        warmup_count: options.warmup.take().unwrap_or_default().as_secs(),
        timeout: budget_timeout.into_iter().fold((options.timeout, "--timeout"), Ord::min),
        max_memory_ratio,
        checks_output: !ignore_output,
        is_exhaustive: options.rounds.is_some() || options.budget.is_some(),
    };
    options.timeout = 2 * options.timeout + WORKER_TIMEOUT_MARGIN;

    let create_case = |variant| Box::new(RunCase::new(&job, variant)) as Box<dyn Case>;
    let variants = Variant::list_for_job(&job);
    let cases = variants.iter().map(create_case).collect_vec();
    let ids = cases.iter().map(|case| case.describe().id).collect_vec();
    // Every verdict needs the baseline. A filter that matches nothing remains an error.
    if options.filter.iter().any(|text| ids.iter().any(|id| id.contains(text))) {
        options.filter.push(ids[0].clone());
    }
    let result = measure::run_cases_manually(&cases, &options, &mut |rounds| {
        run::run_session(&job, &options, rounds)
    })?;
    if options.dry_run {
        let is_selected = |id: &&String| {
            options.filter.is_empty() || options.filter.iter().any(|text| id.contains(text))
        };
        let limit = RunLimit::new(&job, &options, ids.iter().filter(is_selected).count());
        measure::print_to_stderr(format_args!("The command would run {limit}."));
    }
    if let Some(baseline) = run::find_baseline(&result.records).filter(|it| it.has_failed()) {
        let reason = measure::replace_control_chars(baseline.reason.as_deref().unwrap_or_default());
        measure::print_to_stderr(format_args!("error: {reason}"));
        return Ok(Exit::CaseFailed);
    }
    result.print_summary(|records| run::format_summary(records, max_memory_ratio))
}

impl Args {
    fn validate(&self) -> Result<()> {
        let Options { iterations, cache, shard, .. } = self.options;
        if iterations.is_some() || cache != Cache::Warm || shard.is_some() {
            return Err(Error::invalid_usage("`run` has no --iterations, --cache or --shard"));
        }
        // A shell's process substitution, `<(...)`. Descriptors 0 to 2 are the command's own.
        let is_pipe = |argument: &&OsString| {
            let text = argument.to_string_lossy();
            let fd = text.split_once("/dev/fd/").and_then(|(_, fd)| fd.parse::<u32>().ok());
            fd.filter(|&fd| fd > 2)
                .and_then(|fd| std::fs::metadata(format!("/dev/fd/{fd}")).ok())
                .is_some_and(|metadata| metadata.file_type().is_fifo())
        };
        if let Some(pipe) = self.command.iter().find(is_pipe) {
            return Err(Error::invalid_usage(format!(
                "{} is a pipe, which only the first run could read: use a file or standard input",
                pipe.display()
            )));
        }
        let program = &self.command[0];
        // The prepare command may build the program.
        if self.prepare.is_some() || which::which(program).is_ok() {
            return Ok(());
        }
        let name = program.to_string_lossy();
        let cause = match std::fs::metadata(program) {
            Ok(_) if name.contains('/') => "not an executable file",
            Ok(_) => "command not found in PATH; for a file in this directory, write ./ before it",
            Err(_) if name.contains([' ', '=']) => {
                "command not found; no shell is involved, so pass each word separately, or use `sh -c`"
            }
            Err(_) => "command not found",
        };
        Err(Error::invalid_usage(format!("{name}: {cause}")))
    }
}

/// Accepts only the names that a shell can assign.
fn parse_variable(text: &str) -> std::result::Result<(String, String), &'static str> {
    let is_name = |name: &str| {
        name.starts_with(|c: char| !c.is_ascii_digit())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let pair = text.split_once('=').filter(|(name, _)| is_name(name));
    pair.map(|(name, value)| (name.into(), value.into()))
        .ok_or("expected NAME=VALUE, where NAME has letters, digits and underscores")
}

fn parse_ratio(text: &str) -> std::result::Result<f64, &'static str> {
    let ratio = text.parse().ok().filter(|&ratio: &f64| ratio > 0.0 && ratio.is_finite());
    ratio.ok_or("expected a positive number such as 1.5")
}
