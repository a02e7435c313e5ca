//! The programs and scripts in `examples/`.

use std::process::Command;

use serde_json::Value;

use super::{collect_records_by_variant, run_one_round, to_number};
use crate::support::{find_example, report_skip};

/// Asserts that `command` succeeds, and returns its standard output.
fn capture_stdout(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn gemm_example_implements_kernels_protocol() {
    let Some(program) = find_example("benchmark_gemm_fp32_rrr") else { return };
    let directory = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(&program, directory.path().join(program.file_name().unwrap()))
        .unwrap();
    let arguments = format!(
        "kernels {} --param m=65 --param n=48 --param k=31 --param variant=gemm,loops",
        directory.path().display()
    );
    let records = collect_records_by_variant(&format!("{arguments} --param verify=1"));
    assert!(records.keys().eq(["gemm", "loops"]), "{records:?}");
    for record in records.into_values() {
        assert!(record["status"] == "ok" && record["verified"] == true, "{record}");
        let problem = ["operation", "dtype", "layout"].map(|key| &record["case"][key]);
        assert_eq!(problem, ["gemm", "fp32", "rrr"]);
        let flops =
            to_number(&record["tflop_per_s"]) * 1e3 * to_number(&record["time_ns"]["median"]);
        assert!((flops / f64::from(2 * 65 * 48 * 31) - 1.0).abs() < 0.02, "{record}");
    }
    let (exit_code, stdout, _) = run_one_round(&format!("{arguments} --param split_k=2 --json"));
    assert!(exit_code == 3 && stdout.matches(r#""status":"unsupported""#).count() == 2, "{stdout}");
}

#[test]
fn suite_example_measures_every_dtype() {
    let Some(program) = find_example("suite") else { return };
    let stdout = capture_stdout(Command::new(program).args(["--rounds", "1", "--json"]));
    let is_ok = |line: &&str| serde_json::from_str::<Value>(line).unwrap()["status"] == "ok";
    assert_eq!(stdout.lines().filter(is_ok).count(), memtax::DType::ALL.len(), "{stdout}");
}

#[test]
fn two_processes_example_transfers_three_frames() {
    let Some(program) = find_example("two_processes") else { return };
    let frames = [1, 2, 3].map(|number| format!("[3, 1080, 1920] of {number}\n"));
    assert_eq!(capture_stdout(&mut Command::new(program)), frames.concat());
}

/// Runs `gate.sh` on a package whose bench prints one word, before and after the bench is
/// committed. A mock `memtax` prints its arguments, runs both builds and reports a regression.
const GATE_TEST_SCRIPT: &str = r#"
set -eu
unset $(git rev-parse --local-env-vars) CARGO_TARGET_DIR THRESHOLD
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_SYSTEM=/dev/null PATH="$PWD/bin:$PATH"
mkdir -p bin repository/package/src repository/package/benches
printf '#!/bin/sh\necho $1 $2 $3 $4 $7 $8; "$5"; "$6"; exit 1\n' >bin/memtax
chmod +x bin/memtax
git init -q repository
cd repository/package
commit_package() { git add Cargo.toml src benches; git -c user.name=a -c user.email=a@example.org commit -qm a; }
write_bench() { echo "fn main() { println!(\"$1\") }" >benches/speed.rs; }

printf '[package]\nname = "subject"\nedition = "2024"\n[workspace]\n' >Cargo.toml
touch src/lib.rs
commit_package
printf '[[bench]]\nname = "speed"\nharness = false\n' >>Cargo.toml
write_bench base
"$GATE" HEAD speed
commit_package
write_bench new
"$GATE" HEAD speed --rounds=3 || echo "exit $?"
git worktree list | wc -l
"#;

#[test]
fn gate_script_compares_base_commit_with_working_tree() {
    if let Err(error) = Command::new("git").arg("--version").output() {
        return report_skip("git", error);
    }
    let directory = tempfile::tempdir().unwrap();
    let gate = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/ci/gate.sh");
    let mut shell = Command::new("bash");
    let stdout = capture_stdout(
        shell.args(["-c", GATE_TEST_SCRIPT]).env("GATE", gate).current_dir(directory.path()),
    );
    let (first, second) = stdout.split_once('\n').unwrap();
    assert!(first.contains("no bench called speed"), "{stdout}");
    assert_eq!(second, "compare --live --threshold 5% -- --rounds=3\nbase\nnew\nexit 1\n1\n");
}
