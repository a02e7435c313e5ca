//! Lets the later rounds of a case import the wisdom of a plan that was slow to create.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

use super::FftCase;
use crate::fft::{Options, Plan};
use crate::measure::{Case, Context, Cost};

/// A faster plan is created again in each round, so that the interval covers the variance between
/// the planner's choices.
const MIN_CACHED_PLAN_TIME: Duration = Duration::from_millis(100);

/// Returns whether the wisdom of a plan of `case` that took `plan_time` is cached.
pub(super) fn is_cached(case: &FftCase, plan_time: Duration) -> bool {
    plan_time >= MIN_CACHED_PLAN_TIME
        && case.backend.plans_by_trial(&case.options)
        && case.backend.option_keys().contains(&"save_wisdom")
}

/// Returns options that import the wisdom of `case`, if an earlier round has saved it.
pub(super) fn find_import_options(case: &FftCase, context: &Context) -> Option<Options> {
    let path = get_cache_path(case, context).filter(|path| Path::new(path).exists())?;
    Some(add_option(&case.options, "wisdom", path))
}

/// Saves the wisdom of `plan`, the plan of `case`, unless running it causes page faults: after
/// [`raise_mmap_threshold`] it might cause fewer. Without saved wisdom, the next round plans again.
pub(super) fn save_wisdom(case: &FftCase, context: &Context, plan: &mut dyn Plan) {
    if let Some(path) = get_cache_path(case, context)
        && let (Ok(_), Cost { page_faults: 0, .. }) = Cost::measure_call(|| plan.run(1))
    {
        // The planner answers from its wisdom, and so runs no trials.
        _ = case.backend.plan(&case.spec, &add_option(&case.options, "save_wisdom", path));
    }
}

/// Leaves glibc's `malloc` as the planner's trials do. FFTW allocates scratch memory in each
/// transform, and that faults every time until freeing a larger block has raised the dynamic
/// thresholds for `mmap` and for trimming (see `M_MMAP_THRESHOLD` in mallopt(3)).
pub(super) fn raise_mmap_threshold() {
    // A block over 32 MiB has no effect.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(31 << 20)));
}

fn get_cache_path(case: &FftCase, context: &Context) -> Option<String> {
    let mut hasher = DefaultHasher::new();
    case.describe().id.hash(&mut hasher);
    Some(context.scratch()?.join(format!("wisdom-{:x}", hasher.finish())).to_str()?.to_owned())
}

fn add_option(options: &Options, key: &str, value: String) -> Options {
    let mut options = options.clone();
    options.values.insert(key.into(), value);
    options
}
