//! The FFT conformance suite on each back end, and the pipeline on each device.

use super::{Check, CheckResult};
use crate::cases::fft::convert_fft_error;
use crate::device::DeviceRef;
use crate::fft::check::{Reference, fill_input, poison_buffer};
use crate::fft::conformance::{self, Depth};
use crate::fft::gpu::{self, Pipeline};
use crate::fft::{self, Backend, Kind, Options, Precision, Spec};
use crate::measure::Case;
use crate::{Pinned, Tensor};

pub(super) fn list_host_checks() -> Vec<Box<dyn Case>> {
    let backends = fft::backends().into_iter().filter(|backend| !backend.uses_device());
    let create_checks = |backend: &'static dyn Backend| {
        let mut specs = conformance::specs(Depth::Quick);
        // Each Python plan starts an interpreter and imports its library, which can take seconds.
        specs.truncate(if backend.starts_slowly() { 1 } else { usize::MAX });
        create_conformance_checks(backend, None, specs)
    };
    backends.flat_map(create_checks).collect()
}

pub(super) fn list_device_checks(device: DeviceRef) -> Vec<Box<dyn Case>> {
    // On a device, a long transform takes several passes, and a large prime factor selects another
    // algorithm.
    let device_specs = [1 << 18, 2 * 563].map(|len| Spec::new(Kind::C2c, Precision::F32, &[len]));
    let mut checks = Vec::new();
    for backend in gpu::list_backends_for_device(device) {
        checks.extend(create_conformance_checks(
            backend,
            Some(device),
            [conformance::specs(Depth::Quick), device_specs.to_vec()].concat(),
        ));
        checks.push(Check::new_boxed(Some(device), backend.name(), "pipeline", move || {
            check_pipeline(backend.name(), device)
        }));
    }
    checks
}

fn create_options(device: Option<DeviceRef>) -> Options {
    Options { device: device.map(|device| device.info().id()), ..Options::default() }
}

fn create_conformance_checks(
    backend: &'static dyn Backend,
    device: Option<DeviceRef>,
    specs: Vec<Spec>,
) -> impl Iterator<Item = Box<dyn Case>> {
    specs.into_iter().map(move |spec| {
        Check::new_boxed(device, backend.name(), &spec.to_string(), move || {
            conformance::check(backend, &spec, &create_options(device))
                .map(Some)
                .map_err(convert_fft_error)
        })
    })
}

/// Runs a pipeline from pinned to pageable memory and the reverse, with more chunks than buffers
/// and a partial last chunk. Returns the larger error.
fn check_pipeline(backend: &str, device: DeviceRef) -> CheckResult {
    let spec = Spec { axes: vec![1], ..Spec::new(Kind::R2c, Precision::F32, &[150_001, 8]) };
    let mut pipeline =
        Pipeline::with_chunk(backend, &spec, &create_options(Some(device)), 300 << 10)
            .map_err(convert_fft_error)?;
    let allocate_pinned = |bytes| Tensor::<u8, _>::zeros_in(&Pinned::new(device), &[bytes]);
    let compute_error =
        |input: &[u8], output: &[u8]| Reference::new(&spec, input)?.compare_result(output);

    let mut input = allocate_pinned(spec.input_bytes())?;
    let mut output = vec![0; spec.output_bytes()];
    fill_input(&spec, 1, input.as_slice_mut());
    poison_buffer(&mut output);
    let pinned_input_error = pipeline
        .run(&input, &mut output)
        .and_then(|()| compute_error(input.as_slice(), &output))
        .map_err(convert_fft_error)?;

    let mut input = vec![0; spec.input_bytes()];
    let mut output = allocate_pinned(spec.output_bytes())?;
    fill_input(&spec, 2, &mut input);
    poison_buffer(output.as_slice_mut());
    let pinned_output_error = pipeline
        .run(&input, &mut output)
        .and_then(|()| compute_error(&input, output.as_slice()))
        .map_err(convert_fft_error)?;
    Ok(Some(pinned_input_error.max(pinned_output_error)))
}
