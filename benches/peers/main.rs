//! Compares memtax with the fastest alternatives in one run.
//!
//! `cargo bench --bench peers -- SECTION [FILTER…]` runs one section: `pool`, `traces`, `ipc` or
//! `fft`.

mod fft;
mod ipc;
mod pool;
mod ratios;
mod traces;

use std::process::{Command, ExitCode};

type SectionRunner = fn(&[String]);
const SECTIONS: [(&str, SectionRunner); 4] = [
    ("pool", pool::run_section),
    ("traces", traces::run_section),
    ("ipc", ipc::run_section),
    ("fft", fft::run_section),
];

fn main() -> ExitCode {
    // `cargo test --benches` runs this too, unoptimised and with no arguments.
    if std::env::args().len() == 1 {
        return ExitCode::SUCCESS;
    }
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let Some((section_name, filter)) = args.split_first() else {
        // One process per section, since a worker derives its cases from the program's arguments.
        let run_in_subprocess = |name| {
            Command::new("/proc/self/exe").arg(name).status().is_ok_and(|status| status.success())
        };
        let failure_count = SECTIONS.iter().filter(|(name, _)| !run_in_subprocess(name)).count();
        return if failure_count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    };
    let Some((_, run_section)) = SECTIONS.iter().find(|(name, _)| name == section_name) else {
        eprintln!("peers: unknown section {section_name:?}: expected pool, traces, ipc or fft");
        return ExitCode::from(2);
    };
    run_section(filter);
    ExitCode::SUCCESS
}
