//! The seeded sweep on every installed back end. docs/architecture.md lists its environment variables.

use std::collections::BTreeMap;

use memtax::fft::conformance::{check_with_isolation, generate_sweep};
use memtax::fft::{Backend, Direction, Error, Kind, Options, Spec, backends, prime_factors};

use super::get_installed_backend;
use crate::support;

/// Returns a message for each case that neither passed nor was unsupported.
fn run_sweep(backend: &dyn Backend, options: &Options) -> Vec<String> {
    // Each of these plans compiles kernels or starts an interpreter.
    let default_count = if backend.starts_slowly() { 12 } else { 400 };
    let first_seed = support::read_env_count("MEMTAX_FFT_SEED", 0) as u64;
    let seeds =
        first_seed..first_seed + support::read_env_count("MEMTAX_FFT_CASES", default_count) as u64;
    let name = backend.name();
    let mut passed_count = 0;
    let mut unsupported_count = 0;
    let mut failures = Vec::new();
    for (seed, spec) in seeds.clone().zip(generate_sweep(seeds)) {
        // Printed first, so that a crash in the library can be attributed.
        println!("{name} seed {seed}: {spec}");
        match check_with_isolation(backend, &spec, options) {
            Ok(_) => passed_count += 1,
            Err(Error::Unsupported(_)) => unsupported_count += 1,
            Err(error) => {
                println!("FAILED: {error}");
                failures.push(format!("{name} seed {seed}: {spec}: {error}"));
            }
        }
    }
    println!(
        "{name} total: {passed_count} passed, {unsupported_count} unsupported, {} failed",
        failures.len()
    );
    if passed_count == 0 && unsupported_count >= default_count {
        failures.push(format!("{name} supports none of {unsupported_count} cases"));
    }
    failures
}

#[test]
fn random_transforms_are_correct_or_unsupported() {
    let selected_names = std::env::var("MEMTAX_FFT_BACKENDS").ok();
    let names: Vec<_> = match &selected_names {
        Some(names) => names.split(',').collect(),
        None => backends().into_iter().map(Backend::name).collect(),
    };
    let mut failures = Vec::new();
    for name in names {
        let device = std::env::var("MEMTAX_FFT_DEVICE").ok();
        let mut options = Options { device, ..Options::default() };
        match name {
            "fftw" | "pyfftw" => options = options.with("effort", "estimate"),
            // The default of `DeviceFft`, which keeps the transforms of a batch independent.
            "clfft" => options = options.with("merge_rows", 0),
            _ => {}
        }
        if let Some(backend) = get_installed_backend(name, &options) {
            failures.extend(run_sweep(backend, &options));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn sweep_is_reproducible_and_varies_every_field() {
    let specs: Vec<_> = generate_sweep(0..400).collect();
    assert!(generate_sweep(100..400).eq(specs[100..].iter().cloned()));
    assert!(Kind::ALL.iter().all(|&kind| specs.iter().any(|spec| spec.kind == kind)));
    let list_features = |spec: &Spec| {
        let has_prime_len =
            spec.iter_transform_lengths().any(|len| len > 13 && prime_factors(len).len() == 1);
        [
            ("prime length", has_prime_len),
            ("rank above 3", spec.shape.len() > 3),
            ("unsorted axes", !spec.axes.is_sorted()),
            ("batch", spec.get_batch_size() > 1),
            ("in place", spec.in_place),
            ("negative input stride", spec.input().get_origin_offset() > 0),
            ("strided output", !spec.output().is_contiguous()),
            ("inverse", spec.direction == Direction::Inverse),
            ("pair", spec.direction == Direction::Pair),
            ("normalize", spec.normalize),
            ("threads", spec.threads > 1),
        ]
    };
    let mut counts = BTreeMap::new();
    for (feature, is_present) in specs.iter().flat_map(list_features) {
        *counts.entry(feature).or_insert(0) += usize::from(is_present);
    }
    assert!(counts.values().all(|count| (20..380).contains(count)), "{counts:?}");
}
