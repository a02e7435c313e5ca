//! The CUDA code, against the mock driver in mock_cuda.c.

use memtax::fft::{self, Kind, Options, Precision, Spec, conformance, gpu::Pipeline};
use memtax::measure::Status;
use memtax::{OnDevice, Pinned, Pool, device, transfer::Stream};

use super::mock::{create_mocked_memtax, enter_mocked_process};
use super::{normalize_output, parse_records, run_command};
use crate::support;

#[test]
fn doctor_verifies_memory_copies_and_cufft_on_cuda_12_and_13() {
    for version in ["12000", "13010"] {
        let arguments = "doctor --verify --json --device mock --filter storage --filter transfer --filter cufft";
        let records = parse_records(&run_command(
            create_mocked_memtax().env("MOCK_VERSION", version),
            arguments,
            0,
        ));
        let count_passed = |subject| {
            records
                .iter()
                .filter(|record| {
                    record.case.text("subject") == Some(subject) && record.status == Status::Ok
                })
                .count()
        };
        assert_eq!(["storage", "transfer", "cufft"].map(count_passed), [2, 4, 11], "{records:?}");
    }
}

#[test]
fn old_driver_error_has_the_version_and_a_remedy() {
    let output = run_command(
        create_mocked_memtax().env("MOCK_VERSION", "11080"),
        "transfer --device cuda",
        3,
    );
    assert!(
        normalize_output(&output).contains("supports only CUDA 11.8 (install 525 or later)"),
        "{}",
        normalize_output(&output)
    );
}

#[test]
fn unknown_error_code_is_reported_by_number() {
    let output =
        run_command(create_mocked_memtax().env("MOCK_INIT", "998"), "transfer --device cuda", 3);
    assert!(
        normalize_output(&output).contains("cuInit failed: error 998"),
        "{}",
        normalize_output(&output)
    );
}

/// The mock runs no kernel, so a plan that compiled and launched is `wrong`, and any other `failed`.
#[test]
fn nvrtc_compiles_vkfft_kernels_and_doctor_continues_after_wrong_results() {
    let printed = normalize_output(&run_command(&mut create_mocked_memtax(), "doctor", 0));
    if !printed.contains("vkfft on cuda VkFFT 1.3") {
        return support::report_skip("nvrtc", printed.split_once("vkfft on cuda").unwrap().1);
    }
    let records = parse_records(&run_command(
        &mut create_mocked_memtax(),
        "doctor --verify --json --device cuda --filter vkfft",
        3,
    ));
    let count = |status| records.iter().filter(|record| record.status == status).count();
    assert_eq!(
        [count(Status::Wrong), count(Status::Unsupported)],
        [records.len() - 1, 1],
        "{records:?}"
    );
    assert!(records.len() >= 15);
}

#[test]
fn cufft_is_correct_for_every_supported_layout() {
    if enter_mocked_process() {
        let mut specs = conformance::specs(conformance::Depth::Full);
        let build_strided_spec = |kind, strides: [isize; 3]| Spec {
            axes: vec![1, 2],
            input_strides: Some(strides.to_vec()),
            ..Spec::new(kind, Precision::F32, &[3, 5, 6])
        };
        specs.extend([
            build_strided_spec(Kind::C2c, [100, 16, 2]),
            build_strided_spec(Kind::R2c, [1, 21, 3]),
            build_strided_spec(Kind::C2r, [40, 5, 1]),
        ]);
        let outcomes = specs.iter().map(|spec| {
            conformance::check(fft::backend("cufft").unwrap(), spec, &Options::default())
        });
        let outcomes: Vec<_> = outcomes.collect();
        for (spec, outcome) in specs.iter().zip(&outcomes) {
            assert!(
                matches!(outcome, Ok(_) | Err(fft::Error::Unsupported(_))),
                "{spec}: {outcome:?}"
            );
        }
        assert!(
            outcomes.iter().rev().take(3).all(Result::is_ok)
                && outcomes.iter().flatten().count() >= 30
        );
    }
}

#[test]
fn pipeline_handles_random_batches_and_one_larger_than_device_memory() {
    if enter_mocked_process() {
        super::fft::check_random_pipelines("cufft", "cuda", 40);
        let spec = Spec { axes: vec![1], ..Spec::new(Kind::C2c, Precision::F64, &[160_001, 4]) };
        let mut pipeline = Pipeline::new("cufft", &spec, &Options::default()).unwrap();
        assert!(spec.input_bytes() > pipeline.device().info().memory);
        super::fft::check_pipeline(&mut pipeline, &spec, [false; 2]);
    }
}

#[test]
fn in_flight_block_is_not_reused_and_full_device_evicts_idle_blocks() {
    if enter_mocked_process() {
        let device = device::best().unwrap();
        let pinned_pool = Pool::new_in(Pinned::new(device));
        let stream = Stream::new(device).unwrap();
        let device_pool =
            Pool::builder_in(OnDevice::new(device).unwrap()).max_idle(usize::MAX).build();
        let download = stream
            .download(
                device_pool.full(&[3 << 20], 7u8).unwrap(),
                pinned_pool.zeros::<u8>(&[3 << 20]).unwrap(),
            )
            .unwrap();
        assert!(!download.is_done().unwrap());
        let other = pinned_pool.full(&[3 << 20], 1u8).unwrap();
        drop(download);
        assert!(other.as_slice().iter().all(|&byte| byte == 1));
        assert!(
            pinned_pool
                .recycled::<u8>(&[3 << 20])
                .unwrap()
                .as_slice()
                .iter()
                .all(|&byte| byte == 7)
        );

        // The driver runs out of memory before the pool reaches its limit.
        let _unpooled = device.alloc(2 << 20).unwrap();
        let _live_tensor = device_pool.zeros::<u8>(&[4 << 20]).unwrap();
        assert!(matches!(
            device_pool.zeros::<u8>(&[3 << 20]),
            Err(memtax::Error::OutOfMemory { .. })
        ));
    }
}

#[test]
fn records_have_host_and_event_times_in_every_cache_mode() {
    for cache in ["warm", "flush", "rotate"] {
        let arguments = format!(
            "fft --shape 64x64 --backend cufft --cache {cache} --rounds 1 --iterations 2 --json"
        );
        let record = &parse_records(&run_command(&mut create_mocked_memtax(), &arguments, 0))[0];
        let [event_ns, floor_ns] =
            ["event_ns", "floor_ns"].map(|name| record.figures.number(name).unwrap());
        assert!(
            floor_ns < event_ns && event_ns <= 1.01 * record.median_ns().unwrap(),
            "{record:?}"
        );
        assert_eq!(record.figures.number("scratch_bytes"), Some(4096.0));
    }
}

#[test]
fn case_larger_than_device_memory_is_unsupported() {
    let arguments = "transfer --size 2MiB --direction upload --memory pinned --rounds 1 --json";
    let records = parse_records(&run_command(
        create_mocked_memtax().env("MOCK_MEMORY", "1000000"),
        arguments,
        3,
    ));
    assert_eq!(records[0].status, Status::Unsupported);
    assert!(records[0].reason.as_ref().unwrap().contains("ran out of memory"), "{records:?}");
}

#[test]
fn explain_reports_device_phases_and_compares_with_the_cpu() {
    let arguments =
        "explain --shape 6x64 --axes 1 --kind r2c --backend cufft --rounds 1 --iterations 2";
    let records = parse_records(&run_command(
        &mut create_mocked_memtax(),
        &format!("{arguments} --json --filter cufft"),
        0,
    ));
    let find_variant =
        |name| records.iter().find(|record| record.case.text("variant") == Some(name)).unwrap();
    for name in ["naive", "pooled", "pinned", "overlapped", "overlapped_pinned"] {
        assert!(find_variant(name).figures.number("error").unwrap() < 1e-6);
    }
    let phases: Vec<_> = find_variant("naive").phases_ns.keys().collect();
    assert_eq!(phases, ["allocation", "download", "fft", "first_touch", "release", "upload"]);

    let core_count = std::thread::available_parallelism().unwrap();
    // The mock sums directly, so at this length it is hundreds of times slower than the CPU.
    let arguments = arguments.replace("6x64", "6x1024");
    let printed = normalize_output(&run_command(&mut create_mocked_memtax(), &arguments, 0));
    assert!(
        printed.contains("on cuda:0 (Mock Card)")
            && printed.contains("is slower for this job: from pageable memory")
            && printed.contains(&format!("CPU, {core_count} thread"))
            && printed.contains("Device, data in pinned memory:"),
        "{printed}"
    );
}

#[test]
fn cpu_in_a_device_list_adds_only_host_cases() {
    let arguments = "explain --shape 64 --device cpu,cuda --dry-run";
    let listing = normalize_output(&run_command(&mut create_mocked_memtax(), arguments, 0));
    assert!(listing.contains("explain/memtax/c2c/c64/64/fresh"), "{listing}");
    assert!(listing.contains("device=cuda/naive") && !listing.contains("device=cpu"), "{listing}");
}
