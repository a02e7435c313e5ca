//! A harness program with mock cases that succeed or fail in specific ways.
//!
//! Workers re-execute their program, so the program is this test binary, running the test below.

use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use clap::Parser;
use memtax::measure::{
    Case, Context, Description, Failure, Fields, Options, Record, RoundPlan, RoundPolicy, Suite,
    Timer, Workload,
};

use super::run_command;

const ARGUMENTS_VARIABLE: &str = "HARNESS_TEST_ARGUMENTS";
const TEST_RUNNER_ARGUMENTS: [&str; 4] = [
    "--exact",
    "harness::program::closure_case_produces_complete_record",
    "--nocapture",
    "--test-threads=1",
];

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: Options,
    /// The behavior of each case. A suffix after `.` distinguishes cases with the same behavior.
    cases: Vec<String>,
    /// A file that receives one line per round: the case id and the worker's process id.
    #[arg(long)]
    log: Option<String>,
    /// Ranks all cases with this many milliseconds of extra time, and stops each case whose id ends
    /// in `.stopped` after two rounds.
    #[arg(long)]
    rank: Option<u64>,
}

/// Creates a command that runs the program in `directory`, with `arguments` split at spaces.
pub fn create_program_command(directory: &Path, arguments: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args(TEST_RUNNER_ARGUMENTS)
        .env(ARGUMENTS_VARIABLE, arguments)
        .env("TMPDIR", directory)
        .current_dir(directory);
    command
}

/// Writes a script to `path` that simulates a build of the program. Its `fixed` cases take `scale`
/// times as long, and it also lists `extra_cases`.
pub fn write_build_script(path: &Path, scale: f64, extra_cases: &str) {
    let runner_command = format!(
        "'{}' {}",
        std::env::current_exe().unwrap().display(),
        TEST_RUNNER_ARGUMENTS.join(" ")
    );
    let script = format!(
        "#!/bin/sh\nSCALE={scale} {ARGUMENTS_VARIABLE}=\"$* {extra_cases}\" exec {runner_command}\n"
    );
    // Written by a child process: executing a file that any of our threads has open for writing
    // fails with `ETXTBSY`.
    let mut write_command = Command::new("sh");
    write_command.args(["-c", r#"printf %s "$1" > "$0" && chmod +x "$0""#]).arg(path).arg(script);
    assert!(write_command.status().unwrap().success());
}

#[test]
fn closure_case_produces_complete_record() {
    if let Ok(arguments) = std::env::var(ARGUMENTS_VARIABLE) {
        run_program(&arguments);
    }
    let directory = tempfile::tempdir().unwrap();
    let output =
        run_command(&mut create_program_command(directory.path(), "--json --rounds 3 sleep"));
    let record = output.find_json_line("sleep");
    assert_eq!(
        (output.exit_code, &record["status"], &record["format"]),
        (Some(0), &"ok".into(), &2.into())
    );
    let time = ["min", "median", "high"].map(|name| record["time_ns"][name].as_f64().unwrap());
    assert!(time[0] >= 1e6 && time.is_sorted(), "{record}");
    for name in ["low", "mean", "iqr", "p99"] {
        assert!(record["time_ns"][name].is_number(), "{name} in {record}");
    }
    for name in
        ["page_faults", "system_ns", "peak_memory_bytes", "huge_page_bytes", "first_call_ns"]
    {
        assert!(record[name].is_number(), "{name} in {record}");
    }
    assert_eq!(record["rounds_ns"].as_array().unwrap().len(), 3);
    assert!(record["machine"]["cores"].as_u64() > Some(0));
    assert_eq!(output.stderr, "", "no progress bar in a pipe");
    assert_eq!(
        directory.path().read_dir().unwrap().count(),
        0,
        "the run removes its temporary files"
    );
}

fn run_program(arguments: &str) -> ! {
    let Arguments { options, cases, log, rank } =
        Arguments::parse_from([""].into_iter().chain(arguments.split_whitespace()));
    let mut suite = Suite::new("test");
    let requested_case = memtax::measure::get_requested_case();
    let name = requested_case.as_ref().and_then(|case| case.text("name"));
    let create_case = |id| MockCase {
        id,
        log: log.clone(),
        iterations: 0,
        set_index: 0,
        context: Context::default(),
    };
    let ids = cases.into_iter().filter(|id| name.is_none_or(|name| name == id));
    if let Some(extra_ms) = rank {
        let cases: Vec<_> = ids.map(|id| Box::new(create_case(id)) as Box<dyn Case>).collect();
        let policy = RoundPolicy::new(&plan_ranking)
            .with_varying_keys(&["name"])
            .with_extra_time(Duration::from_millis(extra_ms));
        exit_program(memtax::measure::run_cases_with_policy(&cases, &options, &policy));
    }
    for id in ids {
        match id.as_str() {
            "sleep" => suite.add(id, || || std::thread::sleep(Duration::from_millis(1))),
            "wrong" => suite.add_checked(id, || || 2 + 2, |sum| sum == 5),
            "err" => suite.add(id, || || "x".parse::<u32>()),
            _ => suite.add_case(create_case(id)),
        };
    }
    exit_program(suite.run(&options))
}

fn exit_program(run: Result<memtax::measure::Run, memtax::measure::Error>) -> ! {
    std::process::exit(run.map_or_else(|error| error.report_to_stderr(), |run| run.exit) as i32)
}

fn plan_ranking(records: &[Record], plan: &mut RoundPlan) {
    plan.require_ranking(records);
    for record in records {
        if record.id.ends_with(".stopped") && record.rounds_ns.len() == 2 {
            plan.stop_case(record);
        }
    }
}

#[derive(Clone)]
struct MockCase {
    id: String,
    log: Option<String>,
    iterations: u64,
    /// How many workloads the worker prepared before this one.
    set_index: u32,
    context: Context,
}

impl MockCase {
    fn get_behavior(&self) -> &str {
        self.id.split('.').next().unwrap()
    }
}

impl Case for MockCase {
    fn describe(&self) -> Description {
        let mut description = Description::new("test", &self.id).with("name", &*self.id);
        description.required = self.id == "absent.required";
        description.slow_start = self.id == "slow.start";
        description.memory_bytes =
            if self.get_behavior() == "oversized" { 1 << 60 } else { 16 << 20 };
        description.footprint_bytes = Some(16 << 20);
        description
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        if let Some(log) = &self.log {
            let mut log = std::fs::File::options().append(true).create(true).open(log)?;
            log.write_all(format!("{} {}\n", self.id, std::process::id()).as_bytes())?;
        }
        static PREPARED_COUNT: AtomicU32 = AtomicU32::new(0);
        let set_index = PREPARED_COUNT.fetch_add(1, Ordering::Relaxed);
        match self.get_behavior() {
            "absent" => Err(Failure::unavailable("no such library")),
            _ => Ok(Box::new(Self { context: context.clone(), set_index, ..self.clone() })),
        }
    }
}

impl Workload for MockCase {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        let sleep = |ms| std::thread::sleep(Duration::from_millis(ms));
        let is_first_call = self.iterations == 0;
        self.iterations += iterations;
        match self.get_behavior() {
            "panic" => panic!("injected panic"),
            "abort" => {
                eprintln!("message before abort");
                std::process::abort()
            }
            "killed" => rustix::process::kill_process(
                rustix::process::getpid(),
                rustix::process::Signal::KILL,
            )?,
            "hang" => sleep(600_000),
            "slow" if is_first_call || self.id != "slow.start" => {
                timer.repeat(iterations, || sleep(100))
            }
            "lengthy" => {
                sleep(110);
                timer.add(Duration::from_millis(110 * iterations));
            }
            "allocate" => {
                let bytes: usize = self.id.split_once('.').unwrap().1.parse()?;
                timer.repeat(iterations, || black_box(vec![1u8; bytes]));
            }
            // Synthetic times keep the tests deterministic under load. `noisy` never converges.
            behavior => {
                let scale = std::env::var("SCALE").map_or(Ok(1.0), |scale| scale.parse::<f64>())?;
                let noise = match behavior {
                    "noisy" => f64::from(self.context.round % 2 + 1),
                    // The median settles at 1 when most rounds are later than the eighth.
                    "settling" if self.context.round < 8 => {
                        [0.5, 2.0][self.context.round as usize % 2]
                    }
                    _ => 1.0,
                };
                timer.add(Duration::from_secs_f64(1e-6 * scale * noise * iterations as f64));
                // Exceeds the minimum sample time, so that batches stay small.
                std::thread::sleep(Duration::from_micros(200));
            }
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let cpus = rustix::thread::sched_getaffinity(None)?.count();
        figures
            .set("cpus", cpus)
            .set("input_seed", self.context.seed)
            .set("calls", self.iterations);
        figures.set("requested_case", memtax::measure::get_requested_case().map(|case| case.0));
        figures.set("error", self.context.round).set("set_index", self.set_index);
        Ok(())
    }
}
