//! `memtax._native`: the bindings of the Python package. `package/memtax/_native.pyi` has their signatures.

mod allocator;
mod array;
mod fork;
mod handler;
mod idle_monitor;
mod plan_cache;
mod profile;
mod transform;

use pyo3::prelude::*;

// The plan cache is locked only under the GIL, so `fork` never copies it in a locked state.
#[pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::handler::{Allocator, set_handler};
    #[pymodule_export]
    use crate::plan_cache::{clear_plan_cache, get_plan_count};
    #[pymodule_export]
    use crate::profile::{start_profile, take_profile};
    #[pymodule_export]
    use crate::transform::{Transform, next_fast_len};
}
