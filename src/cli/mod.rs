//! The command line: parses arguments into cases, runs them and prints their summaries.

mod alloc;
mod compare;
mod doctor;
mod explain;
mod fft;
mod flags;
mod ipc;
mod kernels;
mod paths;
mod replay;
mod report;
mod run;
mod shapes;
mod transfer;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use itertools::iproduct;

use crate::measure::{self, Case, Error, Exit};
use crate::report::Schema;
use crate::{DType, cases};

type Result<T> = std::result::Result<T, Error>;

const AFTER_HELP: &str = "\
Examples:
  memtax run -- python job.py
  memtax explain --shape 17x2048x2048 --dtype c64 --axes 1,2

Exit codes:
  0  success
  1  a regression or a missing case
  2  bad arguments or input
  3  a case was wrong, failed or timed out, no case was measured, or something asked for by name
     is unavailable
  4  `compare` found no regression, but more than half of the cases are inconclusive";

/// Measures how much of an FFT's time is memory, and what removes that part
#[derive(Parser)]
#[command(name = "memtax", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Defines [`Command`], its dispatch and [`SCHEMA`]. Each line names a variant, the module with its
/// `Args` and `run_command`, and optionally the presentation of its records in `memtax report`.
macro_rules! define_commands {
    ($($variant:ident($module:ident) $(=> $presentation:path)?,)*) => {
        #[derive(Subcommand)]
        enum Command {
            $($variant(Box<$module::Args>),)*
            /// Print a shell's completion script
            #[command(after_help = "Example:\n  source <(memtax completions bash)")]
            Completions {
                /// The shell
                shell: clap_complete::Shell,
            },
        }

        const SCHEMA: Schema = cases::create_schema(&[$($(&$presentation,)?)*]);

        fn dispatch_command(command: Command) -> Result<Exit> {
            match command {
                $(Command::$variant(args) => $module::run_command(*args),)*
                Command::Completions { shell } => print_completions(shell),
            }
        }
    };
}

define_commands! {
    Run(run) => cases::run::PRESENTATION,
    Explain(explain) => cases::explain::PRESENTATION,
    Alloc(alloc) => cases::alloc::PRESENTATION,
    Transfer(transfer) => cases::transfer::PRESENTATION,
    Fft(fft) => cases::fft::PRESENTATION,
    Ipc(ipc) => cases::ipc::PRESENTATION,
    Replay(replay) => cases::replay::PRESENTATION,
    Kernels(kernels),
    Compare(compare),
    Report(report),
    Doctor(doctor),
}

/// Runs the command that the process's arguments name, and returns its exit code.
pub fn main() -> ExitCode {
    crate::report::fit_tables_to_terminal();
    let result = dispatch_command(paths::parse_arguments::<Cli>().command);
    result.unwrap_or_else(|error| error.report_to_stderr()).into()
}

/// A case for each shape, dtype and variant. The variants of one tensor follow each other.
fn create_tensor_cases<V: Copy, C: Case + 'static>(
    shapes: &[Vec<usize>],
    dtypes: &[DType],
    variants: &[V],
    new: fn(V, &[usize], DType) -> crate::Result<C>,
) -> Result<Vec<Box<dyn Case>>> {
    measure::check_case_count((shapes.len() * dtypes.len() * variants.len()) as u128)?;
    let case = |(shape, &dtype, &variant): (&Vec<usize>, &DType, &V)| {
        Ok(Box::new(new(variant, shape, dtype).map_err(Error::invalid_usage)?) as Box<dyn Case>)
    };
    iproduct!(shapes, dtypes, variants).map(case).collect()
}

fn print_completions(shell: clap_complete::Shell) -> Result<Exit> {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "memtax", &mut script);
    measure::print_line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Exit::Success)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_line_in_the_manual_parses() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let pages = pages
            .chain([root.join("README.md")])
            .filter(|page| page.extension().is_some_and(|end| end == "md"));
        let mut count = 0;
        for text in pages.map(|page| std::fs::read_to_string(page).unwrap().replace("\\\n", " ")) {
            let blocks = text.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
            for line in blocks
                .flat_map(str::lines)
                .filter(|line| line.starts_with("memtax ") && !line.contains('$'))
            {
                let words =
                    line.split_whitespace().take_while(|word| !["#", "|", ">"].contains(word));
                assert!(Cli::try_parse_from(words).is_ok(), "{line}");
                count += 1;
            }
        }
        assert!(count > 20);
    }

    #[test]
    fn every_command_is_well_formed_and_shows_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands_mut() {
            let example = format!("memtax {}", command.get_name());
            let help = command.render_long_help().to_string();
            let shown = help.split_once("Example").is_some_and(|(_, rest)| rest.contains(&example));
            assert!(shown, "`{example} --help` has no example");
        }
    }
}
