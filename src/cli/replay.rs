//! `memtax replay`.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::{Result, flags};
use crate::cases::get_value_name;
use crate::cases::replay::{self, Allocator, BuiltIn, ReplayCase, SharedTrace, TraceDevice};
use crate::measure::{self, Case, Error, Exit, Options, RoundPolicy};
use crate::os::mapping::NUMPY_HUGE_PAGE_MIN_BYTES;

/// The time for additional rounds while the verdict is undecided. One round can take seconds.
const EXTRA_TIME: Duration = Duration::from_secs(10);

/// Replay an allocation trace on each allocator, and recommend a pool's limit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  memtax replay trace.csv
  memtax replay profile.json --device cuda:0
  memtax replay --workload batch")]
pub(super) struct Args {
    /// A CSV with the columns op,id,bytes, or a Chrome trace from PyTorch's profiler or its
    /// directory. Either may be compressed with gzip
    #[arg(required_unless_present = "workload", conflicts_with = "workload")]
    trace: Option<PathBuf>,
    /// The device whose events in a profiler trace are replayed, in host memory
    #[arg(long, default_value = "cpu", conflicts_with = "workload")]
    device: TraceDevice,
    /// Generate a trace instead
    #[arg(long, value_enum)]
    workload: Option<BuiltIn>,
    /// The length of a generated trace
    #[arg(long, value_name = "N", default_value_t = 40, conflicts_with = "trace")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    requests: u32,
    /// Pool limits to try, as a comma list [default: 1.15, 1.5 and 2 times the live peak]
    #[arg(long, value_name = "SIZES", value_delimiter = ',', value_parser = flags::parse_byte_size)]
    limit: Vec<usize>,
    #[command(flatten)]
    options: Options,
}

pub(super) fn run_command(args: Args) -> Result<Exit> {
    let trace = match SharedTrace::find_inherited().filter(|_| measure::is_worker_process()) {
        Some(trace) => trace,
        None => args.load_trace()?,
    };
    let name = match (&args.trace, args.workload) {
        (Some(path), _) => {
            // The directory `.` has a name only as an absolute path.
            let path = std::path::absolute(path).map_err(Error::for_file(path))?;
            path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
        }
        (None, workload) => workload.iter().map(get_value_name).collect(),
    };
    let stats = trace.get_stats();
    let limits = if args.limit.is_empty() {
        compute_default_limits(stats.live_peak_bytes)
    } else {
        args.limit.clone()
    };
    let limits = limits.into_iter().sorted().dedup().map(Some).chain([None]).collect_vec();
    let pools =
        [Allocator::InlinePool, Allocator::SharedPool].map(|pool| limits.iter().copied().map(pool));
    // NumPy allocates smaller blocks as the system allocator does.
    let has_numpy_case = stats.max_block_bytes >= NUMPY_HUGE_PAGE_MIN_BYTES as u64;
    let allocators =
        [Allocator::System, Allocator::Numpy, Allocator::GlibcTuned, Allocator::Mimalloc]
            .into_iter()
            .filter(|&allocator| allocator != Allocator::Numpy || has_numpy_case);
    let create_case = |allocator| {
        Box::new(ReplayCase { name: name.clone(), trace: trace.clone(), allocator })
            as Box<dyn Case>
    };
    let allocators = allocators.chain(pools.into_iter().flatten());
    let cases = allocators.map(create_case).collect_vec();
    let policy = RoundPolicy::new(&replay::plan_rounds).with_extra_time(EXTRA_TIME);
    measure::run_cases_with_policy(&cases, &args.options, &policy)?
        .print_summary(|records| replay::format_summary(&name, stats, records))
}

impl Args {
    fn load_trace(&self) -> Result<SharedTrace> {
        let trace = match (&self.trace, self.workload) {
            (Some(path), _) => replay::read_trace(path, self.device)?,
            (None, workload) => workload
                .expect("clap requires one")
                .generate_trace(self.requests, self.options.seed),
        };
        trace.into_shared().map_err(Error::for_file("the trace's copy in memory"))
    }
}

/// In whole megabytes. Rounding to size classes alone can take an eighth.
fn compute_default_limits(live_peak_bytes: u64) -> Vec<usize> {
    [1.15, 1.5, 2.0]
        .map(|factor| ((live_peak_bytes as f64 * factor / 1e6).ceil().max(1.0) * 1e6) as usize)
        .into()
}
