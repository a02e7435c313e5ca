//! Which processes create a context, on a mock device in exclusive-process mode.

use memtax::measure::{Record, Status};

use super::mock::create_mocked_memtax;
use super::{normalize_output, parse_records, run_command};

/// Returns what `memtax` prints for `arguments`, and the number of contexts that it created.
fn run_exclusively(arguments: &str) -> (std::process::Output, u64) {
    let log = tempfile::NamedTempFile::new().unwrap();
    let output =
        run_command(create_mocked_memtax().env("MOCK_CONTEXT_LOG", log.path()), arguments, 0);
    (output, log.as_file().metadata().unwrap().len())
}

fn count_contexts(arguments: &str) -> (Vec<Record>, u64) {
    let (output, context_count) = run_exclusively(&format!("{arguments} --rounds 3 --json"));
    let records = parse_records(&output);
    let is_complete = |record: &Record| record.status == Status::Ok && record.rounds_ns.len() == 3;
    assert!(records.iter().all(is_complete), "{records:?}");
    (records, context_count)
}

#[test]
fn doctor_creates_no_context_in_the_parent() {
    let (output, context_count) = run_exclusively("doctor --device cuda");
    assert!(
        normalize_output(&output).contains("cufft on cuda cuFFT 12.3.4"),
        "{}",
        normalize_output(&output)
    );
    assert_eq!(context_count, 0);
    let (output, _) = run_exclusively("doctor --verify --device cuda --filter /storage/");
    assert!(
        normalize_output(&output).contains("2 passed, 0 failed"),
        "{}",
        normalize_output(&output)
    );
}

#[test]
fn transfers_share_one_context_unless_they_time_malloc() {
    let (records, context_count) = count_contexts("transfer --size 4,4KiB");
    assert_eq!((records.len(), context_count), (14, 1));

    let arguments =
        "transfer --size 4KiB --direction download --memory pageable --allocation fresh";
    assert_eq!(count_contexts(arguments).1, 3);
}

#[test]
fn each_fft_case_plans_first_in_a_fresh_process() {
    let (records, context_count) =
        count_contexts("fft --backend cufft --shape 16 --dtype c64,c128");
    assert_eq!((records.len(), context_count), (2, 2));
    assert!(records.iter().all(|record| record.figures.number("plan_ns").is_some()));
}

#[test]
fn idle_worker_releases_the_device_before_another_starts() {
    // One context for each round of the naive job, and one for the first round of each other job.
    let (_, context_count) = count_contexts("explain --shape 6x16 --axes 1 --backend cufft");
    assert!((3 + 4..=3 + 4 + 4).contains(&context_count), "{context_count}");
    count_contexts("fft --backend cufft,rustfft --shape 16 --shape 32");
    count_contexts("transfer --size 4KiB --direction upload --allocation existing,ordered");
}
