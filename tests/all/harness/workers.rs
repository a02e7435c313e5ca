//! Rounds, budgets and case failures.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::program::create_program_command;
use super::{CommandOutput, run_command};

fn run_with_json(arguments: &str) -> CommandOutput {
    run_command(&mut create_program_command(
        tempfile::tempdir().unwrap().path(),
        &format!("--json {arguments}"),
    ))
}

#[test]
fn run_continues_after_case_failure() {
    let output = run_with_json("--rounds 1 panic abort killed wrong absent oversized fixed");
    let rows = [
        ("panic", "failed", "injected panic"),
        ("abort", "failed", "message before abort"),
        ("killed", "failed", "memory"),
        ("wrong", "wrong", "check"),
        ("absent", "unavailable", "no such library"),
        ("oversized", "unsupported", "needs about 1.2 EB"),
    ];
    for (id, status, cause) in rows {
        let record = output.find_json_line(id);
        assert!(record["status"] == status && record["time_ns"].is_null(), "{record}");
        assert!(record["reason"].as_str().unwrap().contains(cause), "{record}");
    }
    assert_eq!(output.find_json_line("fixed")["time_ns"]["median"], 1000.0);
    assert_eq!(output.exit_code, Some(3));
}

#[test]
fn hung_worker_times_out() {
    let output = run_with_json("--timeout 300ms hang");
    assert_eq!(
        (output.exit_code, &output.find_json_line("hang")["status"]),
        (Some(3), &"timeout".into())
    );
}

#[test]
fn unavailable_case_fails_run_only_if_required() {
    assert_eq!(run_with_json("absent fixed").exit_code, Some(0));
    assert_eq!(run_with_json("absent.required fixed").exit_code, Some(3));
}

#[test]
fn iteration_over_budget_runs_once_with_note() {
    let record = run_with_json("--budget 50ms slow").find_json_line("slow");
    assert_eq!(record["calls"], 1);
    assert!(
        record["note"].as_str().unwrap().contains("too long for the budget of 50ms"),
        "{record}"
    );
}

#[test]
fn budget_terminates_hung_iteration() {
    let record = run_with_json("--budget 50ms hang").find_json_line("hang");
    assert_eq!(record["status"], "timeout");
    assert!(record["reason"].as_str().unwrap().contains("budget"), "{record}");
}

#[test]
fn slow_first_call_is_excluded_from_median() {
    let record = run_with_json("--budget 50ms slow.start").find_json_line("slow.start");
    assert_eq!(record["time_ns"]["median"], 1000.0);
    assert!(record["first_call_ns"].as_f64() >= Some(1e8));
}

#[test]
fn round_count_depends_on_interval_width() {
    let count_rounds = |output: &CommandOutput, id| {
        output.find_json_line(id)["rounds_ns"].as_array().unwrap().len()
    };
    assert_eq!(count_rounds(&run_with_json("--budget 5m fixed"), "fixed"), 7);
    let output = run_with_json("--budget 5m --precision 20% noisy");
    assert!(count_rounds(&output, "noisy") > 7);
    let time = &output.find_json_line("noisy")["time_ns"];
    assert!(time["high"].as_f64() > time["median"].as_f64());
}

#[test]
fn rounds_are_interleaved_and_each_has_a_fresh_process() {
    let directory = tempfile::tempdir().unwrap();
    let output = run_command(&mut create_program_command(
        directory.path(),
        "--json --rounds 3 --log log fixed.a fixed.b",
    ));
    let log = std::fs::read_to_string(directory.path().join("log")).unwrap();
    let rounds: Vec<_> = log.lines().map(|line| line.split_once(' ').unwrap()).collect();
    assert_eq!(rounds.iter().map(|(_, process)| process).collect::<HashSet<_>>().len(), 6);
    assert!(rounds.chunks(2).all(|pass| pass[0].0 != pass[1].0), "{log}");
    assert_eq!(output.find_json_line("fixed.a")["error"], 2, "the largest error of any round");
}

/// In one process, glibc would keep the 30 MB in its heap and serve the smaller case from them.
#[test]
fn allocator_state_is_isolated_between_cases() {
    let measure_memory = |cases| {
        let record =
            run_with_json(&format!("--rounds 3 {cases}")).find_json_line("allocate.1000000");
        (record["page_faults"].as_f64().unwrap(), record["peak_memory_bytes"].as_f64().unwrap())
    };
    let isolated = measure_memory("allocate.1000000");
    let after_large_case = measure_memory("allocate.30000000 allocate.1000000");
    assert!(
        (isolated.0 - after_large_case.0).abs() < 20.0
            && (isolated.1 - after_large_case.1).abs() < 10e6,
        "{isolated:?} {after_large_case:?}"
    );
}

#[test]
fn page_faults_are_counted_per_iteration() {
    // Above glibc's maximum mmap threshold, so each iteration creates a new mapping.
    let record = run_with_json("--rounds 1 allocate.40000000").find_json_line("allocate.40000000");
    let max_page_faults = 40e6 / rustix::param::page_size() as f64 + 10.0;
    assert!((1.0..max_page_faults).contains(&record["page_faults"].as_f64().unwrap()), "{record}");
    assert!(record["peak_memory_bytes"].as_f64() > Some(40e6));
}

#[test]
fn options_are_passed_to_worker() {
    let allowed = rustix::thread::sched_getaffinity(None).unwrap();
    let cpu = (0..).find(|&cpu| allowed.is_set(cpu)).unwrap();
    let start = Instant::now();
    let record = run_with_json(&format!(
        "--rounds 2 --iterations 123 --warmup 100ms --seed 7 --pin {cpu} fixed"
    ))
    .find_json_line("fixed");
    assert!(start.elapsed() >= Duration::from_millis(200));
    assert_eq!(
        ["iterations", "input_seed", "cpus"].map(|name| record[name].as_u64()),
        [246, 7, 1].map(Some)
    );
    assert_eq!(record["requested_case"], record["case"]);
    run_with_json("--pin 1000 fixed").assert_usage_error("--pin");
}

#[test]
fn cold_caches_are_flushed_or_rotated() {
    let flushed = run_with_json("--rounds 1 --cache flush fixed").find_json_line("fixed");
    assert!(flushed["cache"] == "flush" && flushed["flushed"] == true, "{flushed}");
    let rotated = run_with_json("--rounds 1 --cache rotate fixed").find_json_line("fixed");
    assert!(rotated["cache"] == "rotate" && rotated["flushed"] == false, "{rotated}");
    assert_eq!(rotated["time_ns"]["median"], 1000.0);
    assert_eq!(rotated["set_index"], 0, "the record has the figures of the first buffer set");
}
