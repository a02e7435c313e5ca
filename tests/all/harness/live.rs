//! `memtax compare --live`.

use super::program::write_build_script;
use super::{CommandOutput, run_command};
use crate::support::memtax_command;

/// Compares the builds `base` and `new`, each given as its time scale and its extra cases. Returns
/// the command's output and the round log.
fn compare_builds(base: (f64, &str), new: (f64, &str), arguments: &str) -> (CommandOutput, String) {
    let directory = tempfile::tempdir().unwrap();
    write_build_script(&directory.path().join("base"), base.0, base.1);
    write_build_script(&directory.path().join("new"), new.0, new.1);
    let mut command = memtax_command();
    command.args(["compare", "--json", "--live", "base", "new", "--", "--log", "log"]);
    let output = run_command(command.args(arguments.split(' ')).current_dir(directory.path()));
    (output, std::fs::read_to_string(directory.path().join("log")).unwrap_or_default())
}

#[test]
fn paired_rounds_cancel_shared_noise() {
    for (scale, expected_verdict, expected_exit_code) in
        [(1.0, "same", 0), (1.1, "slower", 1), (0.8, "faster", 0)]
    {
        let (output, log) = compare_builds((1.0, ""), (scale, ""), "noisy");
        let line = output.find_json_line("noisy");
        assert_eq!(
            (&line["verdict"], output.exit_code),
            (&expected_verdict.into(), Some(expected_exit_code)),
            "{line}"
        );
        assert!((line["ratio"].as_f64().unwrap() - scale).abs() < 1e-3);
        assert!(log.lines().count() < 40, "rounds stop once the verdict is conclusive");
    }
}

#[test]
fn inconclusive_comparison_exits_with_4_and_names_the_remedy() {
    let (output, _) = compare_builds((1.0, ""), (1.0, ""), "--rounds 1 fixed");
    assert_eq!(output.find_json_line("fixed")["verdict"], "inconclusive");
    assert!(output.exit_code == Some(4) && output.stderr.contains("--rounds"), "{output:?}");
}

#[test]
fn removed_case_fails_comparison_and_added_case_does_not() {
    let (removed, _) = compare_builds((1.0, "extra"), (1.0, ""), "fixed");
    assert_eq!(
        (removed.exit_code, &removed.find_json_line("extra")["verdict"]),
        (Some(1), &"missing".into())
    );
    let (added, _) = compare_builds((1.0, ""), (1.0, "extra"), "fixed");
    assert_eq!(
        (added.exit_code, &added.find_json_line("extra")["reason"]),
        (Some(0), &"not in the base".into())
    );
    assert_eq!(compare_builds((1.0, ""), (1.0, "wrong"), "fixed").0.exit_code, Some(3));
}

#[test]
fn closure_that_returns_err_fails_comparison() {
    let (output, _) = compare_builds((1.0, ""), (1.0, "err"), "fixed");
    assert!(
        output.exit_code == Some(3) && output.stdout.contains("returned the Err"),
        "{output:?}"
    );
}

#[test]
fn flags_are_forwarded_to_both_builds() {
    let (output, log) =
        compare_builds((1.0, ""), (1.0, ""), "--rounds 2 --filter fixed fixed abort");
    assert_eq!((output.parse_json_lines().len(), log.lines().count()), (1, 4));
    compare_builds((1.0, ""), (1.0, ""), "-o out fixed").0.assert_usage_error("-o");
}

#[test]
fn program_without_harness_is_rejected() {
    run_command(memtax_command().args(["compare", "--live", "/bin/true", "/bin/true"]))
        .assert_usage_error("memtax harness");
    run_command(memtax_command().args(["compare", "--live", "absent", "absent"]))
        .assert_usage_error("absent");
}
