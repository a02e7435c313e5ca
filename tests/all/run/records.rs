//! The recommendation, the records and the harness's flags.

use std::process::Command;

use serde_json::json;

use super::{Outcome, Workspace, assert_status};
use crate::support::memtax_command;

/// So much faster with `FAST` that no load on the machine changes the verdict.
const FASTER_WITH_VARIABLE: &str =
    r#"if [ "$FAST" ]; then sleep 0.01; else sleep 0.4; fi; echo "$FAST" >> log"#;

#[test]
fn recommended_line_runs_in_a_shell_and_appears_in_reports() {
    let workspace = Workspace::new();
    let flags = r#"--env "FAST=it's fast" --filter FAST --max-memory-ratio 9 -o run.jsonl"#;
    let outcome = workspace.run_script(flags, FASTER_WITH_VARIABLE);
    assert!(outcome.exit_code == 0 && outcome.stdout.contains("Recommended"), "{outcome:?}");
    let line = outcome.stdout.lines().last().unwrap().trim();
    std::fs::remove_file(workspace.get_path("log")).unwrap();
    Command::new("sh").args(["-c", line]).current_dir(workspace.get_path("")).status().unwrap();
    assert_eq!(workspace.read_file("log"), "it's fast\n");

    let resumed = workspace.run_script(&format!("{flags} --resume --json"), FASTER_WITH_VARIABLE);
    let records = resumed.parse_records();
    assert_eq!(workspace.read_file("log"), "it's fast\n");
    assert_eq!(records["default"]["recommended"], false);
    assert_eq!(records["FAST=it's fast"]["recommended"], true);
    assert_eq!(records["FAST=it's fast"]["environment"], json!({"FAST": "it's fast"}));
    let report =
        Outcome::collect(memtax_command().arg("report").arg(workspace.get_path("run.jsonl")));
    assert!(report.exit_code == 0 && report.stdout.contains("Recommended"), "{report:?}");
}

#[test]
fn variant_above_memory_limit_is_not_recommended() {
    let flags = "--env FAST=1 --filter FAST --max-memory-ratio 0.01 --warmup 0 --rounds 2 --json";
    let records = Workspace::new().run_script(flags, FASTER_WITH_VARIABLE).parse_records();
    assert!(records["FAST=1"]["status"] == "ok" && records["FAST=1"]["recommended"] == false);
}

#[test]
fn default_session_runs_at_most_24_times_and_saves_no_other_variable() {
    let workspace = Workspace::new();
    let script = r#"echo "$MEMTAX_WORKER$SECRET" >> log; echo "$SECRET"; echo "$SECRET" >&2"#;
    let mut command = workspace.create_script_command("--json", script);
    let outcome = Outcome::collect(command.env("SECRET", "hunter2").env("MALLOC_KEY", "hunter2"));
    assert_eq!((outcome.exit_code, &*outcome.stderr), (0, "Running the command about 24 times.\n"));
    assert!(!outcome.stdout.contains("hunter2"), "{outcome:?}");
    let records = outcome.parse_records();
    assert_eq!(records.len(), 8);
    let round_counts = records.values().filter_map(|record| record["rounds_ns"].as_array());
    let run_count = 1 + round_counts.map(Vec::len).sum::<usize>();
    assert!(run_count <= 24 && workspace.read_file("log") == "hunter2\n".repeat(run_count));
    let baseline = &records["default"];
    assert!(baseline["bench"] == "run" && baseline["environment"] == json!({}), "{baseline}");
    for key in ["page_faults", "user_ns", "system_ns", "peak_memory_bytes"] {
        assert!(baseline[key].is_number(), "{key}: {baseline}");
    }
}

#[test]
fn prepare_precedes_each_warmup_and_timed_run() {
    let workspace = Workspace::new();
    let flags = "--filter default --warmup 2 --rounds 3 --prepare 'printf p >> log'";
    let outcome = workspace.run_script(flags, "printf r >> log");
    assert!(outcome.stderr.contains("about 5 times"), "{outcome:?}");
    assert_eq!(workspace.read_file("log"), "pr".repeat(5));
    let outcome = workspace.run_script("--prepare 'exit 4'", "true");
    assert!(outcome.stderr.contains("--prepare command exited with status 4"), "{outcome:?}");
}

#[test]
fn dry_run_and_invalid_arguments_run_nothing() {
    let workspace = Workspace::new();
    let outcome = workspace.run_script("--dry-run", "echo >> log");
    assert!(outcome.exit_code == 0 && outcome.stdout.contains("run/sh/jemalloc"), "{outcome:?}");
    for flags in ["--env 1A=b", "--env A", "--filter none", "--warmup 1s", "--shard 1/2"] {
        assert_eq!(workspace.run_script(flags, "echo >> log").exit_code, 2, "{flags}");
    }
    let outcome = Outcome::collect(workspace.create_command("").arg("no-such-program"));
    assert!(outcome.exit_code == 2 && outcome.stderr.contains("not found"), "{outcome:?}");
    assert_eq!(workspace.read_file("log"), "");
}

#[test]
fn baseline_failure_stops_the_session() {
    for flags in ["", "--warmup 0", "--rounds 3"] {
        let workspace = Workspace::new();
        let outcome = workspace.run_script(flags, "echo >> log; seq 5000 >&2; exit 7");
        assert!(outcome.stderr.contains("status 7") && outcome.stderr.ends_with("4999\n5000\n"));
        assert_eq!((outcome.exit_code, &*outcome.stdout), (3, ""));
        assert_eq!(workspace.read_file("log"), "\n");
    }
}

#[test]
fn variants_that_crash_or_change_the_output_are_rejected() {
    let script = r#"echo same; case $MODE in
        crash) kill -SEGV $$;; status) echo broken >&2; exit 1;; output) echo other;; esac"#;
    let flags = "--env MODE=crash --env MODE=status --env MODE=output --filter MODE --json";
    let outcome = Workspace::new().run_script(flags, script);
    let records = outcome.parse_records();
    assert_status(&records["MODE=crash"], "failed", "SIGSEGV");
    assert_status(&records["MODE=status"], "failed", "broken");
    assert_status(&records["MODE=output"], "wrong", "line 2");
    assert!(outcome.exit_code == 3 && records.values().all(|it| it["recommended"] == false));
}

#[test]
fn output_is_checked_only_if_the_baseline_repeats_it() {
    let flags = "--env MODE=1 --filter MODE --json";
    for (extra_flags, script) in [
        ("", "echo $$"),
        // The baseline's output changes only after the variant's first round.
        ("", "echo $MODE; echo >> log; [ $(wc -l < log) -lt 4 ] || echo late"),
        ("--ignore-output", "echo $MODE"),
        ("--warmup 0 --rounds 1", "echo $MODE"),
    ] {
        let outcome = Workspace::new().run_script(&format!("{flags} {extra_flags}"), script);
        assert_status(&outcome.parse_records()["MODE=1"], "ok", "");
    }
}

#[test]
fn resumed_baseline_still_checks_the_output() {
    let workspace = Workspace::new();
    workspace.run_script("--filter default -o run.jsonl", "echo $MODE");
    let flags = "--env MODE=1 --env OTHER=1 --filter =1 -o run.jsonl --resume --json";
    let records = workspace.run_script(flags, "echo $MODE").parse_records();
    assert_status(&records["MODE=1"], "wrong", "differs");
    assert_status(&records["OTHER=1"], "ok", "");
    assert_eq!(workspace.read_file("run.jsonl").lines().count(), 3);
}
