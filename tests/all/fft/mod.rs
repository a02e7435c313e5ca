//! Transforms on the CPU, their check, and `memtax fft`.

mod allocation;
mod api;
mod command;
mod conformance;
mod edge_cases;
mod fault_injection;
mod fork;
mod kernels;
mod lengths;
mod memory_limit;
mod npy;
mod numpy_fields;
mod properties;
mod sweep;
mod wisdom;

use memtax::fft::{Backend, Options, Spec, backend};

/// Checks `spec` on the default back end against the reference.
fn assert_matches_reference(spec: &Spec) {
    let result =
        memtax::fft::conformance::check(backend("memtax").unwrap(), spec, &Options::default());
    assert!(result.is_ok(), "{spec}: {result:?}");
}

/// Returns the back end `name`, or `None` after reporting the test as skipped.
fn get_installed_backend(name: &str, options: &Options) -> Option<&'static dyn Backend> {
    let backend = backend(name).unwrap();
    backend
        .version(options)
        .map(|_| backend)
        .map_err(|error| crate::support::report_skip(name, error))
        .ok()
}

/// Returns options with which FFTW plans without timing candidates.
fn build_estimate_options() -> Options {
    Options::default().with("effort", "estimate")
}
