//! `memtax kernels`, with shell scripts as mock benchmark programs.

use std::process::Command;

use serde_json::{Value, json};

use super::{TestDirectory, parse_json_lines};

const TILED_KERNEL_NAME: &str = "benchmark_gemm_fp16_rcr_mem_default_intrawave_False_False_False_False_False_256x256x32_2x2x1_4x64x16";

fn install_script(directory: &TestDirectory, name: &str, body: &str) {
    directory.write_file("source", format!("#!/bin/sh\n{body}\n"));
    // Copied by a child process: a forked test could inherit our write descriptor, and executing
    // the file would fail with `ETXTBSY`.
    assert!(
        Command::new("install")
            .arg("-D")
            .args(["source", name].map(|name| directory.get_path(name)))
            .status()
            .unwrap()
            .success()
    );
}

fn format_reply_command(ms: f64, tflops: f64, bandwidth: f64) -> String {
    let reply = json!({"name": "k", "problem": {}, "perf_result": {"latency(ms)": ms, "tflops(TFlops)": tflops, "bandwidth(GB/s)": bandwidth}});
    format!("echo '{reply:#}'")
}

#[test]
fn each_program_runs_on_each_combination_with_no_shell() {
    let directory = TestDirectory::new();
    let logging_script = format!(
        "printf '[%s]' \"$@\" >> calls; echo >> calls; {}",
        format_reply_command(2.5, 4.0, 9.0)
    );
    install_script(&directory, &format!("build/bin/{TILED_KERNEL_NAME}"), &logging_script);
    install_script(&directory, "build/other", "touch ran");
    directory.write_file("build/benchmark_gemm_notes.txt", "not executable");
    let records = parse_json_lines(&directory.capture_stdout("kernels build --prefix benchmark_gemm_ --param m=1,2 --param tag=$(touch${IFS}ran) --rounds 1 --json"));

    let calls =
        [1, 2].map(|m| format!("[-m={m}][-tag=$(touch${{IFS}}ran)][-json_output=true]\n")).concat();
    assert_eq!(directory.read_file("calls"), calls);
    assert!(!directory.get_path("ran").exists());
    let case = json!({"kernel": TILED_KERNEL_NAME, "dtype": "fp16", "layout": "rcr", "m": 2, "tag": "$(touch${IFS}ran)"});
    assert_eq!(
        (records.len(), &records[1]["case"], &records[1]["time_ns"]["median"]),
        (2, &case, &json!(2.5e6))
    );
    let figures: Value = ["self_reported", "verified", "tflop_per_s", "pipeline", "tile"]
        .iter()
        .map(|name| records[1][name].clone())
        .collect();
    assert_eq!(figures, json!([true, false, 4.0, "mem", [256, 256, 32]]));
    assert_eq!(
        parse_json_lines(
            &directory.capture_stdout("kernels build --param verify=2 --rounds 1 --json")
        )[0]["verified"],
        true
    );
}

#[test]
fn batched_gemm_latency_counts_every_batch() {
    let directory = TestDirectory::new();
    // 2 · 4 · 100 · 500 · 500 flops in 4 µs. Without the batch they would imply 1 µs.
    let reply = json!({
        "problem": {"m": 100, "n": 500, "k": 500, "batch_count": 4},
        "perf_result": {"latency(ms)": 0.00, "tflops(TFlops)": 50.00},
    });
    install_script(&directory, "benchmark_batched", &format!("echo '{reply}'"));
    let records = parse_json_lines(
        &directory.capture_stdout("kernels . --param verify=true,1 --rounds 1 --json"),
    );
    assert_eq!(records.len(), 2);
    for record in records {
        assert_eq!(record["time_ns"]["median"], 4000.0);
        assert_eq!(record["verified"], record["case"]["verify"] == 1);
    }
}

#[test]
fn best_kernel_depends_on_metric() {
    let directory = TestDirectory::new();
    install_script(&directory, "benchmark_quick", &format_reply_command(1.0, 1.0, 1.0));
    install_script(&directory, "benchmark_busy", &format_reply_command(2.0, 9.0, 2.0));
    install_script(&directory, "bin/benchmark_wide", &format_reply_command(3.0, 2.0, 9.0));
    let text = directory.capture_stdout("kernels . --rounds 2 --by tflops -o run.jsonl");
    let best = text.split_once("Best per problem").unwrap().1;
    assert!(
        ["benchmark_busy", "4.50×", "unverified", "self-reported"]
            .iter()
            .all(|part| best.contains(part)),
        "{text}"
    );
    for (metric, expected_kernel) in
        [("time", "benchmark_quick"), ("tflops", "benchmark_busy"), ("bandwidth", "benchmark_wide")]
    {
        let best_records = parse_json_lines(
            &directory
                .capture_stdout(&format!("report run.jsonl --best --by {metric} --format jsonl")),
        );
        assert_eq!(
            (best_records.len(), &best_records[0]["case"]["kernel"]),
            (1, &json!(expected_kernel))
        );
    }
}

#[test]
fn only_kernels_with_an_undecided_rank_run_more_than_five_times() {
    let directory = TestDirectory::new();
    install_script(&directory, "benchmark_steady", &format_reply_command(2.0, 1.0, 1.0));
    install_script(&directory, "benchmark_slower", &format_reply_command(9.0, 1.0, 1.0));
    // The first four calls scatter on both sides of the steady kernel's latency.
    let [fast, slow, settled] = [1.0, 4.0, 2.5].map(|ms| format_reply_command(ms, 1.0, 1.0));
    let script = format!(
        "echo >> calls; case $(($(wc -l < calls))) in 1|3) {fast};; 2|4) {slow};; *) {settled};; esac"
    );
    install_script(&directory, "benchmark_settling", &script);
    let records = parse_json_lines(&directory.capture_stdout("kernels . --json"));
    let count_rounds = |kernel: &str| {
        let record = records.iter().find(|record| record["case"]["kernel"] == kernel).unwrap();
        record["rounds_ns"].as_array().unwrap().len()
    };
    assert!(count_rounds("benchmark_slower") <= 5, "{records:?}");
    assert!(count_rounds("benchmark_settling") > 5, "{records:?}");
}

#[test]
fn crashes_timeouts_and_invalid_output_become_records() {
    let directory = TestDirectory::new();
    let valid_reply = format_reply_command(1.0, 1.0, 1.0);
    let programs = [
        ("crash", "kill -SEGV $$", "failed", "SIGSEGV"),
        ("endless", "yes", "failed", "1 MiB"),
        ("garbage", "printf '\\377{{'", "failed", "no JSON"),
        ("good", &valid_reply, "ok", ""),
        ("hang", "sleep 600", "timeout", "--timeout"),
        ("late", &format!("{valid_reply}; echo oops >&2; exit 1"), "failed", "oops"),
        ("wrong", "echo 'Verification failed, skip kernel: k'", "wrong", "Verification"),
    ];
    programs.iter().for_each(|(name, body, ..)| {
        install_script(&directory, &format!("benchmark_{name}"), body)
    });
    let output = directory.run_memtax("kernels . --rounds 1 --timeout 3s --json");
    let records = parse_json_lines(&output.stdout);
    assert_eq!((output.exit_code, records.len()), (3, programs.len()));
    for (name, _, status, cause) in programs {
        let record = records
            .iter()
            .find(|record| record["case"]["kernel"] == format!("benchmark_{name}"))
            .unwrap();
        assert!(
            record["status"] == status
                && record["reason"].as_str().unwrap_or_default().contains(cause),
            "{record}"
        );
        assert_eq!(record["time_ns"].is_object(), status == "ok");
    }
}

#[test]
fn invalid_arguments_are_rejected_before_any_program_runs() {
    let directory = TestDirectory::new();
    install_script(&directory, "benchmark_a", "touch ran");
    directory.assert_usage_error("kernels absent", "absent");
    directory.assert_usage_error("kernels . --prefix other", "no executable");
    directory.assert_usage_error("kernels . --param m", "KEY=VALUE");
    directory.assert_usage_error("kernels . --param m=1 --param m=2", "twice");
    directory.assert_usage_error("kernels . --cache flush", "flush_cache");
    let excess_params: String = (0..200).map(|key| format!(" --param p{key}=1,2")).collect();
    directory.assert_usage_error(&format!("kernels .{excess_params}"), "limit");
    assert!(!directory.get_path("ran").exists());
}
