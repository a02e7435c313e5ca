//! The measurement harness: worker processes, interleaved rounds, confidence intervals and result
//! files.
//!
//! A program registers its cases in `main` and passes control to the harness. The harness
//! re-executes the program for each round of each case, so cases share no allocator state, and a
//! crash becomes a record with the status `failed`.
//!
//! ```
//! use memtax::measure::Suite;
//!
//! fn main() -> std::process::ExitCode {
//!     let mut suite = Suite::new("sums");
//!     suite.add_checked(
//!         "sum_1000",
//!         || {
//!             let values: Vec<u64> = (0..1000).collect(); // not timed
//!             move || std::hint::black_box(&values).iter().sum::<u64>() // timed
//!         },
//!         |sum| sum == 499_500,
//!     );
//!     suite.main()
//! }
//! ```
//!
//! Such a program accepts the measurement flags of the `memtax` command, and `memtax compare`
//! compares its result files or two builds of it. Implement [`Case`] for a workload that needs more
//! than a closure.

mod case;
mod closure;
mod cold;
mod error;
mod failure;
mod floor;
mod interleave;
mod listing;
#[cfg(feature = "cli")]
mod live;
mod machine;
mod manual;
mod options;
mod output;
mod planner;
mod policy;
mod protocol;
mod record;
mod resident;
mod result_file;
mod results;
mod rounding;
mod run;
mod sampler;
mod schedule;
mod scratch;
mod select;
mod sequential;
mod serve;
mod significance;
pub(crate) mod stats;
mod suite;
mod summary;
mod text;
mod time;
mod timer;
pub mod units;
mod worker;

#[cfg(feature = "cli")]
pub(crate) use case::METHOD_KEYS;
pub use case::{Cache, Case, Context, Description, Fields, WorkerReuse, Workload};
pub use closure::create_loop_workload;
pub use error::{Error, Exit};
pub use failure::{Failure, Status};
#[cfg(feature = "cli")]
pub(crate) use live::measure_paired_builds;
pub use machine::Machine;
#[cfg(feature = "cli")]
pub(crate) use manual::{ManualRounds, WORKER_VARIABLES, run_cases_manually};
pub use options::{Options, Shard};
#[cfg(feature = "cli")]
pub(crate) use options::{parse_duration, parse_percent};
#[cfg(feature = "cli")]
pub(crate) use output::{
    print_line, print_to_stderr, print_warning, replace_control_chars, to_json,
};
pub use policy::{RoundPlan, RoundPolicy};
pub use record::Record;
pub use results::{Results, read_results};
pub use run::{Run, run_cases, run_cases_with_policy};
pub use select::{MAX_CASES, check_case_count};
pub use sequential::{format_inconclusive, format_rerun_advice};
pub use serve::{get_requested_case, is_worker_process, serve_if_worker};
pub use significance::{DEFAULT_THRESHOLD, Significance, TimeComparison, compare_times};
pub use suite::Suite;
pub(crate) use text::open_text;
#[cfg(feature = "cli")]
pub(crate) use text::{decode_text, read_line};
pub use time::Time;
pub use timer::{Cost, Timer};
pub use worker::Worker;
