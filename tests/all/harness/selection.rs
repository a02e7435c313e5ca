//! Case selection: filters, shards, dry runs and usage errors.

use memtax::measure::{MAX_CASES, check_case_count};

use super::program::create_program_command;
use super::{CommandOutput, run_command};
use crate::support::memtax_command;

fn run_program(arguments: &str) -> CommandOutput {
    run_command(&mut create_program_command(tempfile::tempdir().unwrap().path(), arguments))
}

fn list_case_ids(arguments: &str) -> Vec<String> {
    let lines = run_program(&format!("--dry-run --json {arguments}")).parse_json_lines();
    lines.iter().map(|line| line["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn dry_run_lists_estimates_without_running_cases() {
    let directory = tempfile::tempdir().unwrap();
    let output = run_command(&mut create_program_command(
        directory.path(),
        "--dry-run --json --log log -o out abort oversized",
    ));
    assert_eq!(output.exit_code, Some(0));
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
    let small = output.find_json_line("abort");
    let oversized = output.find_json_line("oversized");
    assert!(small["estimated_ns"].as_f64() > Some(0.0) && small["memory_bytes"] == 16 << 20);
    assert!(small["fits"] == true && oversized["fits"] == false);
    assert!(run_program("--dry-run abort oversized").stdout.contains("2 cases: roughly"));
}

#[test]
fn shards_partition_the_cases() {
    let shards =
        [1, 2, 3].map(|shard| list_case_ids(&format!("--shard {shard}/3 a b c d e f g")).concat());
    assert_eq!(shards, ["adg", "be", "cf"]);
    let empty = run_program("--shard 3/3 a b");
    assert_eq!((empty.exit_code, empty.parse_json_lines().len()), (Some(0), 0));
    for shard in ["0/2", "3/2", "1", "1/0"] {
        run_program(&format!("--shard {shard} a")).assert_usage_error("I from 1 to N");
    }
}

#[test]
fn filters_match_ids_and_duplicates_run_once() {
    assert_eq!(list_case_ids("--filter b --filter c ab cd ef ab"), ["ab", "cd"]);
    run_program("--filter z ab").assert_usage_error("no case matches");
}

#[test]
fn case_over_memory_limit_is_rejected_before_run() {
    let directory = tempfile::tempdir().unwrap();
    run_command(&mut create_program_command(directory.path(), "--log log -o out oversized"))
        .assert_usage_error("needs about");
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
}

#[test]
fn case_limit_is_inclusive() {
    assert!(check_case_count(MAX_CASES as u128).is_ok());
    assert!(check_case_count(MAX_CASES as u128 + 1).unwrap_err().to_string().contains("limit"));
}

#[test]
fn invalid_flag_values_are_rejected_with_cause() {
    let invalid_flags = [
        ("--budget 0", "greater than zero"),
        ("--budget soon", "--budget"),
        ("--precision 0.5", "ambiguous"),
        ("--rounds 0", "--rounds"),
        ("--resume", "--output"),
    ];
    for (arguments, cause) in invalid_flags {
        run_program(&format!("{arguments} fixed")).assert_usage_error(cause);
    }
}

#[test]
fn completions_include_subcommands_and_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let output = run_command(memtax_command().args(["completions", shell]));
        assert!(output.stdout.contains("compare") && output.stdout.contains("dry-run"), "{shell}");
    }
}
