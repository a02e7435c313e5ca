//! The calls and the time of each transform, for `--profile`.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use memtax::fft::Spec;
use pyo3::prelude::*;

/// The kind, the input's dtype, the transformed lengths and the batch size.
type TransformKey = (String, &'static str, Vec<usize>, usize);
/// The call count and the seconds of each transform.
type Profile = HashMap<TransformKey, (u64, f64)>;

fn lock_profile(_: Python<'_>) -> MutexGuard<'static, Option<Profile>> {
    static PROFILE: Mutex<Option<Profile>> = Mutex::new(None);
    PROFILE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[pyfunction]
pub fn start_profile(py: Python<'_>) {
    *lock_profile(py) = Some(Profile::new());
}

/// Stops profiling, and returns one entry per transform.
#[pyfunction]
pub fn take_profile(py: Python<'_>) -> Vec<(TransformKey, (u64, f64))> {
    lock_profile(py).take().into_iter().flatten().collect()
}

/// Returns the current time, if a profile is being recorded.
pub fn start_timer(py: Python<'_>) -> Option<Instant> {
    lock_profile(py).is_some().then(Instant::now)
}

pub fn record_call(py: Python<'_>, spec: &Spec, start: Instant) {
    let seconds = start.elapsed().as_secs_f64();
    let kind = spec.to_one_way_specs()[0].kind.name().into();
    let lengths = spec.iter_transform_lengths().collect();
    let key = (kind, spec.input_dtype().name(), lengths, spec.get_batch_size());
    if let Some(profile) = &mut *lock_profile(py) {
        let (call_count, total_seconds) = profile.entry(key).or_default();
        *call_count += 1;
        *total_seconds += seconds;
    }
}
