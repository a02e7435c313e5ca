//! `memtax transfer` and `memtax doctor`.

use memtax::measure::Status;

use super::{
    create_memtax_without_devices, normalize_output, open_opencl_device, parse_records, run_command,
};
use crate::support::memtax_command;

#[test]
fn missing_drivers_report_a_remedy_and_host_copies_run() {
    let printed = normalize_output(&run_command(&mut create_memtax_without_devices(), "doctor", 0));
    assert!(
        printed.contains("opencl unavailable") && printed.contains("pocl-opencl-icd"),
        "{printed}"
    );
    assert!(
        printed.contains("cuda unavailable") && printed.contains("vkfft unavailable"),
        "{printed}"
    );

    let output = run_command(
        &mut create_memtax_without_devices(),
        "transfer --size 4KiB --rounds 1 --json",
        0,
    );
    let ids: Vec<_> = parse_records(&output)
        .into_iter()
        .filter(|record| record.status == Status::Ok)
        .map(|record| record.id)
        .collect();
    assert_eq!(ids.len(), 2);
    assert!(ids.contains(&"HostCopy/host_inline_to_shared/cpu_4096_u8".into()), "{ids:?}");
    assert!(normalize_output(&output).contains("host copies only"));

    for arguments in
        ["transfer --device opencl", "transfer --direction upload", "doctor --device cuda"]
    {
        assert!(
            normalize_output(&run_command(&mut create_memtax_without_devices(), arguments, 3))
                .contains("error: "),
            "{arguments}"
        );
    }
}

#[test]
fn invalid_transfer_arguments_report_the_cause() {
    let invalid_arguments = [
        ("--size 0", "--size 0 is not one or more whole u8"),
        ("--size 6 --dtype f32", "whole f32"),
        ("--size 1PB", "memory"),
        ("--size much", "such as 4096"),
        ("--memory pinned", "no transfer on these devices"),
    ];
    for (flags, cause) in invalid_arguments {
        let message = normalize_output(&run_command(
            &mut memtax_command(),
            &format!("transfer --device cpu {flags}"),
            2,
        ));
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn invalid_vkfft_option_is_rejected_without_a_device() {
    let output = run_command(
        &mut create_memtax_without_devices(),
        "fft --backend vkfft --option warpSize=32,24",
        2,
    );
    assert!(
        normalize_output(&output).contains("warpSize takes a power of two, not 24"),
        "{}",
        normalize_output(&output)
    );
}

#[test]
fn doctor_verifies_storages_and_copies() {
    let Some(_) = open_opencl_device() else { return };
    let printed = normalize_output(&run_command(
        &mut memtax_command(),
        "doctor --verify --device cpu,opencl --filter /storage/ --filter /transfer/",
        0,
    ));
    assert!(
        printed.contains("opencl:0 transfer 4 ok") && printed.contains("10 passed, 0 failed"),
        "{printed}"
    );
}

#[test]
fn first_touch_page_faults_are_a_separate_phase() {
    let Some(_) = open_opencl_device() else { return };
    let arguments =
        "transfer --device opencl --direction download --memory untouched --size 32MiB --rounds 1";
    let record =
        &parse_records(&run_command(&mut memtax_command(), &format!("{arguments} --json"), 0))[0];
    // At least one fault for each huge page.
    let get_page_faults = |phase: &str| record.phase_page_faults[phase];
    assert!(
        record.page_faults.unwrap() >= 16.0 && get_page_faults("first_touch") >= 16.0,
        "{record:?}"
    );
    assert!(
        get_page_faults("transfer") < get_page_faults("first_touch") / 2.0
            && record.figures.number("event_ns").is_some(),
        "{record:?}"
    );
    assert!(
        normalize_output(&run_command(&mut memtax_command(), arguments, 0))
            .contains("page faults alone")
    );
}

#[test]
fn transfer_prints_the_curve_and_labels_the_device() {
    let Some(device) = open_opencl_device() else { return };
    let printed = normalize_output(&run_command(
        &mut memtax_command(),
        "transfer --device opencl --memory pageable,pinned --size 4,4MiB --rounds 1",
        0,
    ));
    for expected_text in
        [&device.info().to_string(), "latency peak GB/s half of peak at", "break-even copies"]
    {
        assert!(printed.contains(expected_text), "{expected_text}: {printed}");
    }
}
