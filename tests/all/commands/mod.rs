//! `memtax alloc`, `explain`, `ipc` and `replay`, and the examples, run as a user would.

mod examples;
mod explain;
mod explain_code;
mod explain_python;
mod replay;

use serde_json::Value;

use crate::support::memtax_command;

/// Runs one round, and returns the exit code, standard output and standard error.
fn run_one_round(arguments: &str) -> (i32, String, String) {
    let output = memtax_command()
        .args(arguments.split(' '))
        .args(["--rounds", "1"])
        .env("COLUMNS", "80")
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

/// Asserts that the run succeeds, and returns its records by variant.
fn collect_records_by_variant(arguments: &str) -> std::collections::BTreeMap<String, Value> {
    let (exit_code, stdout, stderr) = run_one_round(&format!("{arguments} --json"));
    assert_eq!(exit_code, 0, "{stdout}{stderr}");
    let records = stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.map(|record| (record["case"]["variant"].as_str().unwrap().to_owned(), record)).collect()
}

fn to_number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[test]
fn alloc_reports_page_faults_only_without_pool() {
    let records = collect_records_by_variant("alloc --shape 160x160 --dtype bf16");
    assert_eq!(records.len(), 5);
    let page_count = (160 * 160 * 2usize).div_ceil(rustix::param::page_size()) as f64;
    assert_eq!(to_number(&records["shm_storage_without_pool"]["page_faults"]).round(), page_count);
    let pooled = &records["shm_storage_with_pool"];
    assert_eq!(pooled["id"], "Alloc/shm_storage_with_pool/square_bf16");
    assert!(
        pooled["page_faults"] == 0.0
            && pooled["bytes"] == 51_200
            && to_number(&pooled["alignment"]) >= 64.0
    );
}

#[test]
fn alloc_runs_optional_variants_on_request() {
    let variants =
        "inline_huge_pages_without_pool,shm_huge_pages_without_pool,named_storage_without_pool";
    let records =
        collect_records_by_variant(&format!("alloc --shape 1024x1024 --variant {variants}"));
    assert!(records.len() == 3 && records["named_storage_without_pool"]["status"] == "ok");
}

#[test]
fn ipc_handoff_phase_is_part_of_total_time() {
    let records = collect_records_by_variant("ipc --shape 3x100001 --dtype u8");
    assert!(records.keys().eq([
        "shm_storage_with_pool",
        "shm_storage_without_pool",
        "socket_copy"
    ]));
    for record in records.values() {
        let handoff = to_number(&record["phases_ns"]["handoff"]);
        assert!(handoff > 0.0 && handoff < to_number(&record["time_ns"]["median"]), "{record}");
        assert!(to_number(&record["phases_p99_ns"]["handoff"]) > 0.0);
    }
    assert!(to_number(&records["shm_storage_with_pool"]["page_faults"]) < 1.0);
    assert!(to_number(&records["shm_storage_without_pool"]["page_faults"]) > 4.0);
    assert!(run_one_round("ipc --shape 8").1.contains("hand-off"));
}
