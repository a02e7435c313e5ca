//! Contexts, streams and slices that belong to a cudarc program, on the mock driver.

use std::process::Command;

use memtax::cudarc::driver::CudaContext;
use memtax::device::{self, cuda::wrap_context};
use memtax::fft::{Error, Kind, Options, Precision, Spec, gpu::DeviceFft};
use memtax::{OnDevice, Tensor};

use super::mock::{apply_mock, enter_mocked_process};
use super::{normalize_output, run_command};
use crate::support;

#[test]
fn example_prints_the_expected_values() {
    let Some(path) = support::find_example("cudarc_interop") else { return };
    let mut example = apply_mock(Command::new(path));
    assert_eq!(
        normalize_output(&run_command(&mut example, "", 0)),
        "DC bin of a cudarc slice: 64 tensor after cudarc's copies: [1.0, 2.0, 2.0]"
    );
}

#[test]
fn transform_is_ordered_with_the_streams_of_its_slices() {
    if !enter_mocked_process() {
        return;
    }
    let context = CudaContext::new(0).unwrap();
    assert!(wrap_context(&context).unwrap() == device::open("cuda:0").unwrap());
    let input_stream = context.default_stream();
    let output_stream = context.new_stream().unwrap();
    let spec = Spec::new(Kind::C2c, Precision::F64, &[4]);
    let options = Options::default();
    let plans = [
        DeviceFft::new("cufft", &spec, &options),
        DeviceFft::on_cuda_stream("cufft", &spec, &options, &input_stream),
        DeviceFft::on_cuda_stream("cufft", &spec, &options, &output_stream),
    ];
    for mut fft in plans.map(Result::unwrap) {
        let mut input = input_stream.clone_htod(&[[1.5, -1.0f64]; 4]).unwrap();
        let mut output = output_stream.alloc_zeros::<f64>(8).unwrap();
        fft.enqueue_slices(&mut input, &mut output).unwrap();
        drop(input);
        assert_eq!(output_stream.clone_dtoh(&output).unwrap()[..2], [6.0, -4.0]);
    }
}

#[test]
fn slices_of_the_wrong_type_length_or_alignment_are_rejected() {
    if !enter_mocked_process() {
        return;
    }
    let stream = CudaContext::new(0).unwrap().default_stream();
    let spec = Spec { in_place: true, ..Spec::new(Kind::C2c, Precision::F32, &[4]) };
    let mut fft = DeviceFft::on_cuda_stream("cufft", &spec, &Options::default(), &stream).unwrap();
    let mut floats = stream.clone_htod(&[1.0f32; 10]).unwrap();
    let mut doubles = stream.alloc_zeros::<f64>(4).unwrap();
    for (outcome, cause) in [
        (fft.enqueue_slice_in_place(&mut doubles), "must be c64, not f64"),
        (fft.enqueue_slice_in_place(&mut floats), "must have 8 elements, not 10"),
        (fft.enqueue_slice_in_place(&mut floats.slice_mut(1..9)), "a multiple of 8 bytes"),
        (fft.enqueue_slices(&mut floats, &mut doubles), "the plan is in place"),
    ] {
        assert!(
            matches!(&outcome, Err(Error::Invalid(message)) if message.contains(cause)),
            "{outcome:?}"
        );
    }
    fft.enqueue_slice_in_place(&mut floats.slice_mut(2..)).unwrap();
    assert_eq!(stream.clone_dtoh(&floats).unwrap()[..4], [1.0, 1.0, 4.0, 4.0]);

    let mut tensor =
        Tensor::<f32, _>::zeros_in(&OnDevice::new(fft.device()).unwrap(), &[4]).unwrap();
    let error = tensor.with_cuda_view::<i32, _>(&stream, |_| ()).unwrap_err();
    assert_eq!(error.to_string(), "the view must be f32, not i32");
}
