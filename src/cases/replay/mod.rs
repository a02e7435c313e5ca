//! A recorded workload, replayed with first touch on several allocators.

mod advice;
mod built_in;
mod csv;
mod file;
mod heaps;
mod params;
mod summary;
mod torch;
mod trace;
mod workload;

pub(crate) use advice::plan_rounds;
pub use built_in::BuiltIn;
pub use file::read_trace;
pub use params::Allocator;
pub(crate) use summary::{PRESENTATION, format_summary};
pub use torch::TraceDevice;
pub use trace::{SharedTrace, Trace, TraceStats};

use self::heaps::{Mimalloc, Numpy, System};
use self::params::Params;
use self::workload::create_workload;
use super::fields::describe_case;
use crate::measure::{Case, Context, Description, Failure, Workload};
use crate::storage::Poolable;
use crate::{Inline, Pool, Shared};

/// Rates for the estimate of `--dry-run`.
const EVENTS_PER_SECOND: f64 = 20e6;
const FAULTED_BYTES_PER_SECOND: f64 = 2e9;

/// One trace on one allocator, from a cold start to its last event.
#[derive(Clone, Debug)]
pub struct ReplayCase {
    /// The trace's name in ids.
    pub name: String,
    /// The events to replay.
    pub trace: SharedTrace,
    /// The allocator that serves them.
    pub allocator: Allocator,
}

impl Case for ReplayCase {
    fn describe(&self) -> Description {
        let stats = self.trace.get_stats();
        let params = Params {
            trace: self.name.clone(),
            event_count: stats.event_count,
            live_peak_bytes: stats.live_peak_bytes,
            allocator: self.allocator,
        };
        let id = format!("{}/{}/{}", params::BENCH, params.trace, params.allocator);
        let mut description = describe_case(params::BENCH, id, &params);
        description.memory_bytes =
            stats.live_peak_bytes.saturating_add(16 * stats.event_count + 128 * stats.slot_count);
        description.once = true;
        // A worker's run time grows with the trace's length, which `memory_bytes` does not reflect.
        let returns_memory =
            matches!(self.allocator, Allocator::System | Allocator::Numpy | Allocator::Mimalloc);
        let faulted_bytes = if returns_memory { stats.mapped_bytes } else { 0 };
        description.planning_seconds = Some(
            stats.event_count as f64 / EVENTS_PER_SECOND
                + faulted_bytes as f64 / FAULTED_BYTES_PER_SECOND,
        );
        if self.allocator == Allocator::GlibcTuned {
            description.env.push(("GLIBC_TUNABLES".into(), super::GLIBC_NO_TRIM_TUNABLES.into()));
        }
        description
    }

    fn prepare(&self, _: &Context) -> Result<Box<dyn Workload>, Failure> {
        fn create_pool<S: Poolable + Default>(limit: Option<usize>) -> Pool<S> {
            limit.map_or_else(Pool::new, |limit| Pool::builder().limit(limit).build())
        }
        let trace = self.trace.load_trace()?;
        Ok(match self.allocator {
            Allocator::GlibcTuned if !cfg!(target_env = "gnu") => {
                return Err(Failure::unavailable("this build does not use glibc"));
            }
            Allocator::System | Allocator::GlibcTuned => create_workload(trace, System),
            Allocator::Numpy => create_workload(trace, Numpy),
            Allocator::Mimalloc => create_workload(trace, Mimalloc),
            Allocator::InlinePool(limit) => create_workload(trace, create_pool::<Inline>(limit)),
            Allocator::SharedPool(limit) => create_workload(trace, create_pool::<Shared>(limit)),
        })
    }
}
