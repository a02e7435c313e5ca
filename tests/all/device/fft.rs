//! VkFFT, clFFT and the pipeline on OpenCL. A cold plan takes seconds, so `doctor --verify` runs the suite.

use memtax::fft::check::{Reference, fill_input, poison_buffer};
use memtax::fft::gpu::{DeviceFft, Pipeline};
use memtax::fft::{self, Backend, Direction, Error, Kind, Options, Precision, Spec, conformance};
use memtax::transfer::{HostMemory, Stream};
use memtax::{OnDevice, Pinned, Tensor, c64};

use crate::support;

fn build_device_options(device: &str) -> Options {
    Options { device: Some(device.into()), ..Options::default() }
}

fn get_opencl_backend(name: &str) -> Option<&'static dyn Backend> {
    let backend = fft::backend(name).unwrap();
    backend
        .version(&build_device_options("opencl"))
        .map(|_| backend)
        .map_err(|error| support::report_skip(name, error))
        .ok()
}

/// Runs twice on different data, from and to pinned or pageable memory.
pub(super) fn check_pipeline(pipeline: &mut Pipeline, spec: &Spec, pinned: [bool; 2]) {
    let storage = Pinned::new(pipeline.device());
    let allocate_host_memory = |pinned, bytes| -> Box<dyn HostMemory<Element = u8>> {
        if pinned {
            Box::new(Tensor::zeros_in(&storage, &[bytes]).unwrap())
        } else {
            Box::new(vec![0; bytes])
        }
    };
    let result_bytes =
        if spec.direction == Direction::Pair { spec.input_bytes() } else { spec.output_bytes() };
    let mut input = allocate_host_memory(pinned[0], spec.input_bytes());
    let mut output = allocate_host_memory(pinned[1], result_bytes);
    for seed in [1, 2] {
        fill_input(spec, seed, input.elements_mut());
        poison_buffer(output.elements_mut());
        let original_input = input.elements().to_vec();
        let reference = Reference::new(spec, input.elements()).unwrap();
        pipeline.run(&*input, &mut *output).unwrap();
        reference
            .compare_result(output.elements())
            .unwrap_or_else(|error| panic!("{spec}, {pinned:?}: {error}"));
        assert!(input.elements() == original_input, "{spec} changed its input");
        if spec.in_place {
            pipeline.run_in_place(&mut *input).unwrap();
            reference
                .compare_result(input.elements())
                .unwrap_or_else(|error| panic!("{spec}, {pinned:?}: {error}"));
        }
    }
}

pub(super) fn check_random_pipelines(backend: &str, device: &str, count: usize) {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..count {
        let batch_rank = random.usize(1..=2);
        let rank = random.usize(1..=2);
        let shape: Vec<_> = (0..batch_rank + rank).map(|_| random.usize(2..13)).collect();
        let kind = random.choice([Kind::C2c, Kind::R2c, Kind::C2r]).unwrap();
        let spec = Spec {
            axes: (batch_rank..shape.len()).collect(),
            in_place: random.bool(),
            direction: if random.u8(..4) == 0 { Direction::Pair } else { Direction::Forward },
            ..Spec::new(kind, random.choice([Precision::F32, Precision::F64]).unwrap(), &shape)
        };
        let chunk_bytes = spec.input_bytes() / random.usize(1..10);
        let mut pipeline =
            Pipeline::with_chunk(backend, &spec, &build_device_options(device), chunk_bytes)
                .unwrap();
        for pinned in [[false, false], [false, true], [true, false], [true, true]] {
            check_pipeline(&mut pipeline, &spec, pinned);
        }
    }
}

#[test]
fn pipeline_handles_random_batches() {
    if get_opencl_backend("vkfft").is_some() {
        check_random_pipelines("vkfft", "opencl", 2);
    }
}

#[test]
fn vkfft_reports_algorithms_and_validates_options() {
    let Some(vkfft) = get_opencl_backend("vkfft") else { return };
    let spec = Spec::new(Kind::C2c, Precision::F32, &[17, 16]);
    let options = build_device_options("opencl").with("aimThreads", 32).with("useLUT", 1);
    conformance::check(vkfft, &spec, &options).unwrap();
    let notes = vkfft.plan(&spec, &options).unwrap().details().notes;
    assert_eq!(notes, [("algorithm", "Rader,radix".into()), ("uploads", "1,1".into())]);

    for (key, value, cause) in [
        ("warpSize", "24", "power of two"),
        ("aimThreads", "-1", "0 to 1024"),
        ("useLUT", "yes", "useLUT=yes"),
        ("disableReorderFourStep", "1", "needs --pair"),
        ("effort", "1", "no option"),
    ] {
        let plan_error = vkfft.plan(&spec, &build_device_options("opencl").with(key, value)).err();
        assert!(
            matches!(&plan_error, Some(Error::Invalid(error)) if error.contains(cause)),
            "{key}: {plan_error:?}"
        );
    }
}

#[test]
fn unordered_pair_with_several_uploads_round_trips() {
    let Some(vkfft) = get_opencl_backend("vkfft") else { return };
    let spec = Spec {
        direction: Direction::Pair,
        in_place: true,
        normalize: true,
        ..Spec::new(Kind::C2c, Precision::F32, &[1 << 18])
    };
    let options = build_device_options("opencl").with("disableReorderFourStep", 1);
    conformance::check(vkfft, &spec, &options).unwrap();
    let details = vkfft.plan(&spec, &options).unwrap().details();
    assert!(details.notes[1].1 != "1" && details.scratch_bytes == Some(0), "{details:?}");
}

#[test]
fn clfft_is_correct_or_reports_unsupported() {
    let Some(clfft) = get_opencl_backend("clfft") else { return };
    let check = |kind, len| {
        conformance::check(
            clfft,
            &Spec::new(kind, Precision::F32, &[len]),
            &build_device_options("opencl"),
        )
    };
    check(Kind::R2c, 60).unwrap();
    for (outcome, cause) in [(check(Kind::C2c, 34), "34 has 17"), (check(Kind::Dct2, 8), "no dct2")]
    {
        assert!(
            matches!(&outcome, Err(Error::Unsupported(error)) if error.contains(cause)),
            "{outcome:?}"
        );
    }
}

#[test]
fn clfft_rejects_an_in_place_real_transform_along_an_outer_axis() {
    let Some(clfft) = get_opencl_backend("clfft") else { return };
    for kind in [Kind::R2c, Kind::C2r] {
        let spec =
            Spec { axes: vec![0], in_place: true, ..Spec::new(kind, Precision::F32, &[1024, 64]) };
        let result = conformance::check(clfft, &spec, &build_device_options("opencl"));
        assert!(
            matches!(&result, Err(Error::Unsupported(error)) if error.contains("halved axis")),
            "{result:?}"
        );
    }
}

/// The kernels of each read the Bluestein table of the direction opposite to the plan's.
#[test]
fn vkfft_computes_cosine_and_sine_transforms_by_bluestein() {
    let Some(vkfft) = get_opencl_backend("vkfft") else { return };
    for (kind, len, normalize) in
        [(Kind::Dct3, 47, false), (Kind::Dst4, 47, false), (Kind::Dct1, 48, true)]
    {
        let spec = Spec { normalize, ..Spec::new(kind, Precision::F32, &[len]) };
        conformance::check(vkfft, &spec, &build_device_options("opencl"))
            .unwrap_or_else(|error| panic!("{spec}: {error}"));
        let notes = vkfft.plan(&spec, &build_device_options("opencl")).unwrap().details().notes;
        assert_eq!(notes[0], ("algorithm", "Bluestein".into()), "{spec}");
    }
}

/// Runs five rows through `DeviceFft` and `Pipeline`, after `corrupt_row` has changed rows 1 and 2.
/// `checked_rows` must equal the result of the default back end.
fn assert_rows_match(
    backend: &str,
    kind: Kind,
    checked_rows: &[usize],
    corrupt_row: fn(&mut [f32]),
) {
    const ROW_COUNT: usize = 5;
    let spec = Spec { axes: vec![1], ..Spec::new(kind, Precision::F32, &[ROW_COUNT, 16]) };
    let [mut input, mut expected] =
        [spec.input_bytes(), spec.output_bytes()].map(|bytes| vec![0f32; bytes / 4]);
    let [input_len, output_len] = [input.len(), expected.len()].map(|len| len / ROW_COUNT);
    fill_input(&spec, 1, bytemuck::cast_slice_mut(&mut input));
    input.chunks_mut(input_len).skip(1).take(2).for_each(corrupt_row);
    let input: &[u8] = bytemuck::cast_slice(&input);
    fft::Fft::new(&spec)
        .unwrap()
        .run(input, bytemuck::cast_slice_mut::<_, u8>(&mut expected))
        .unwrap();

    let mut outputs = [vec![0u8; spec.output_bytes()], vec![0u8; spec.output_bytes()]];
    Pipeline::new(backend, &spec, &build_device_options("opencl"))
        .unwrap()
        .run(input, &mut outputs[0])
        .unwrap();
    let mut fft = DeviceFft::new(backend, &spec, &build_device_options("opencl")).unwrap();
    let storage = OnDevice::new(fft.device()).unwrap();
    let stream = Stream::new(fft.device()).unwrap();
    let [mut device_input, mut device_output] = [input.len(), spec.output_bytes()]
        .map(|bytes| Tensor::<u8, _>::zeros_in(&storage, &[bytes]).unwrap());
    stream.write(input, &mut device_input).unwrap();
    fft.run(&mut device_input, &mut device_output).unwrap();
    stream.read(&device_output, &mut outputs[1]).unwrap();

    for actual in outputs.map(|bytes| bytemuck::pod_collect_to_vec::<_, f32>(&bytes)) {
        for index in checked_rows.iter().flat_map(|row| row * output_len..(row + 1) * output_len) {
            let (actual, expected) = (actual[index], expected[index]);
            assert!(
                (actual - expected).abs() < 1e-4,
                "{backend} {spec}: value {index} is {actual}, not {expected}"
            );
        }
    }
}

#[test]
fn non_hermitian_bins_stay_in_their_row() {
    for backend in ["vkfft", "clfft"].into_iter().filter_map(get_opencl_backend) {
        // The imaginary parts at DC and Nyquist.
        assert_rows_match(backend.name(), Kind::C2r, &[0, 1, 2, 3, 4], |row| {
            (row[1], row[17]) = (7.0, -5.0)
        });
    }
}

#[test]
fn nans_and_large_values_stay_in_their_row() {
    for (backend, kind) in [("vkfft", Kind::R2c), ("vkfft", Kind::Dct2), ("clfft", Kind::R2c)] {
        if get_opencl_backend(backend).is_some() {
            assert_rows_match(backend, kind, &[0, 3, 4], |row| row[3] = f32::NAN);
            assert_rows_match(backend, kind, &[0, 3, 4], |row| row[3] = 1e12);
        }
    }
}

#[test]
fn operands_of_the_wrong_type_size_or_placement_are_rejected() {
    if get_opencl_backend("vkfft").is_none() {
        return;
    }
    let spec = Spec { axes: vec![1], ..Spec::new(Kind::C2c, Precision::F32, &[100, 8]) };
    let mut pipeline = Pipeline::new("vkfft", &spec, &build_device_options("opencl")).unwrap();
    let mut fft = DeviceFft::new("vkfft", &spec, &build_device_options("opencl")).unwrap();
    let create_device_tensor = |len| {
        Tensor::<c64, _>::zeros_in(&OnDevice::new(pipeline.device()).unwrap(), &[len]).unwrap()
    };
    let invalid_calls = [
        (
            fft.run(&mut create_device_tensor(800), &mut create_device_tensor(799)),
            "output must have 800 elements, not 799",
        ),
        (fft.run_in_place(&mut create_device_tensor(800)), "out of place"),
        (pipeline.run(&vec![0f64; 800], &mut vec![c64::ZERO; 800]), "input must be c64, not f64"),
        (pipeline.run(&vec![c64::ZERO; 800], &mut vec![c64::ZERO; 8]), "output must have 800"),
        (
            Pipeline::new("rustfft", &spec, &build_device_options("opencl")).map(drop),
            "choose from vkfft, cufft, clfft",
        ),
    ];
    for (outcome, cause) in invalid_calls {
        assert!(
            matches!(&outcome, Err(Error::Invalid(error)) if error.contains(cause)),
            "{outcome:?}"
        );
    }
}

#[test]
#[ignore = "compiles some 300 kernels, which takes minutes"]
fn full_conformance_suite_passes() {
    let mut failures = Vec::new();
    for backend in ["vkfft", "clfft"].into_iter().filter_map(get_opencl_backend) {
        for spec in conformance::specs(conformance::Depth::Full) {
            match conformance::check(backend, &spec, &build_device_options("opencl")) {
                Ok(_) | Err(Error::Unsupported(_)) => {}
                Err(error) => failures.push(format!("{} {spec}: {error}", backend.name())),
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
