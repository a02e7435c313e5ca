//! `memtax compare` on saved runs.

mod drift;
mod memory;
mod output;

use memtax::measure::Record;
use memtax::report::{Verdict, compare};
use serde_json::{Value, json};

use super::{CommandOutput, run_command};
use crate::support::memtax_command;

/// Creates a minimal record with the median `ns` and the relative interval `half_width`.
fn create_record_json(id: impl ToString, ns: f64, half_width: f64) -> Value {
    json!({
        "format": 1, "id": id.to_string(), "bench": "test", "case": {"dtype": "f32"}, "status": "ok",
        "time_ns": {"median": ns, "low": ns / (1.0 + half_width), "high": ns * (1.0 + half_width)},
    })
}

fn with_field(mut line: Value, name: &str, value: Value) -> Value {
    line[name] = value;
    line
}

fn to_json_lines(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn compare_files(base: impl AsRef<[u8]>, new: impl AsRef<[u8]>, flags: &[&str]) -> CommandOutput {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("base"), base).unwrap();
    std::fs::write(directory.path().join("new"), new).unwrap();
    run_command(
        memtax_command().args(["compare", "base", "new"]).args(flags).current_dir(directory.path()),
    )
}

fn compare_records(base: &[Value], new: &[Value]) -> CommandOutput {
    compare_files(to_json_lines(base), to_json_lines(new), &["--json"])
}

/// Creates one record with a narrow interval per entry of `factors`, with a time of factor × 100
/// ns.
fn create_records(factors: impl IntoIterator<Item = f64>) -> Vec<Record> {
    let lines = factors
        .into_iter()
        .enumerate()
        .map(|(id, factor)| create_record_json(id, 100.0 * factor, 0.005));
    lines.map(|line| serde_json::from_value(line).unwrap()).collect()
}

#[test]
fn verdict_depends_on_both_interval_bounds() {
    let cases = [
        (101.0, 0.005, "same", 0),
        (101.0, 0.2, "inconclusive", 4),
        (105.5, 0.01, "inconclusive", 4),
        (125.0, 0.01, "slower", 1),
        (125.0, 0.3, "inconclusive", 4),
        (80.0, 0.01, "faster", 0),
    ];
    for (ns, half_width, verdict, expected_exit_code) in cases {
        let output = compare_records(
            &[create_record_json("a", 100.0, 0.005)],
            &[create_record_json("a", ns, half_width)],
        );
        let row = output.find_json_line("a");
        assert_eq!(
            (&row["verdict"], output.exit_code),
            (&verdict.into(), Some(expected_exit_code)),
            "{row}"
        );
        assert_eq!(row["ratio"], ns / 100.0);
    }
    let base = to_json_lines(&[create_record_json("a", 100.0, 0.01)]);
    let new = to_json_lines(&[create_record_json("a", 125.0, 0.01)]);
    let lenient = compare_files(&base, &new, &["--threshold", "50%"]);
    assert!(lenient.exit_code == Some(0) && lenient.stdout.contains("1 same"), "{lenient:?}");
}

#[test]
fn slowdown_in_any_fraction_of_cases_is_not_classified_as_drift() {
    for slowed_count in [1, 10, 20, 40] {
        let new = create_records((0..40).map(|case| if case < slowed_count { 1.25 } else { 1.0 }));
        for (case, row) in compare(&create_records([1.0; 40]), &new, 0.05).rows.iter().enumerate() {
            let expected =
                if case < slowed_count { (1.25, Verdict::Slower) } else { (1.0, Verdict::Same) };
            assert_eq!((row.ratio.unwrap(), row.verdict), expected, "{slowed_count} slowed");
        }
    }
    let distinct_slowdowns = create_records((0..40).map(|case| 1.3 + 0.1 * f64::from(case)));
    let rows = compare(&create_records([1.0; 40]), &distinct_slowdowns, 0.05).rows;
    assert!(rows.iter().all(|row| row.verdict == Verdict::Slower));
}

#[test]
fn drift_and_case_count_widen_interval_without_changing_ratio() {
    let get_first_lower_bound = |cases: usize, scatter: f64| {
        let mut rng = fastrand::Rng::with_seed(1);
        let others = (1..cases).map(|_| 1.0 + scatter * (2.0 * rng.f64() - 1.0));
        let new = create_records([1.2].into_iter().chain(others));
        let row = compare(&create_records(vec![1.0; cases]), &new, 0.05).rows.remove(0);
        assert_eq!(row.ratio, Some(1.2));
        row.low.unwrap()
    };
    assert!(
        get_first_lower_bound(1, 0.0) > get_first_lower_bound(100, 0.0)
            && get_first_lower_bound(100, 0.0) > get_first_lower_bound(100, 0.06)
    );
}

#[test]
fn noisy_cases_do_not_widen_intervals_of_stable_cases() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut generate_run = || -> Vec<Record> {
        let noise = |case| if case % 5 < 2 { 0.2 } else { 0.005 };
        let lines = (0..300)
            .map(|id| create_record_json(id, 100.0 * (1.0 + noise(id) * rng.f64()), noise(id)));
        lines.map(|line| serde_json::from_value(line).unwrap()).collect()
    };
    let stable = compare(&generate_run(), &generate_run(), 0.05).rows.pop().unwrap();
    assert!(stable.high.unwrap() / stable.ratio.unwrap() < 1.02, "{stable:?}");
}

#[test]
fn swapping_runs_inverts_every_verdict() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut generate_run = || create_records((0..200).map(|_| 1.0 + rng.f64().powi(6)));
    let [a, b] = [(); 2].map(|()| generate_run());
    for (forward, reverse) in compare(&a, &b, 0.05).rows.iter().zip(compare(&b, &a, 0.05).rows) {
        let inverted = match reverse.verdict {
            Verdict::Slower => Verdict::Faster,
            Verdict::Faster => Verdict::Slower,
            other => other,
        };
        assert_eq!(forward.verdict, inverted);
        assert!(forward.low <= forward.ratio && forward.ratio <= forward.high);
    }
}

#[test]
fn removed_failed_or_redefined_case_is_missing() {
    let [a, b] = ["a", "b"].map(|id| create_record_json(id, 100.0, 0.01));
    let wrong =
        with_field(with_field(b.clone(), "status", json!("wrong")), "reason", json!("bin 3"));
    let changes = [
        (vec![a.clone()], "not in the new run"),
        (vec![a.clone(), wrong], "wrong: bin 3"),
        (
            vec![a.clone(), with_field(b.clone(), "case", json!({"dtype": "f64"}))],
            "other parameters",
        ),
        (vec![a.clone(), with_field(b.clone(), "cache", json!("flush"))], "other parameters"),
    ];
    for (new, reason) in changes {
        let output = compare_records(&[a.clone(), b.clone()], &new);
        let row = output.find_json_line("b");
        assert!(
            output.exit_code == Some(1) && row["verdict"] == "missing" && row["ratio"].is_null()
        );
        assert!(row["reason"].as_str().unwrap().contains(reason), "{row}");
    }
    let absent = [a, with_field(b, "status", json!("unavailable"))];
    assert_eq!(
        compare_records(&absent, &absent).exit_code,
        Some(0),
        "a case with no time in both runs is not a regression"
    );
}

#[test]
fn slowdown_with_equal_probe_slowdown_is_inconclusive() {
    let create_probed_run =
        |ns, probe: f64| [with_field(create_record_json("a", ns, 0.01), "probe_ns", json!(probe))];
    let verdict = |probe| {
        compare_records(&create_probed_run(100.0, 4e3), &create_probed_run(125.0, probe))
            .find_json_line("a")["verdict"]
            .take()
    };
    assert_eq!([4e3, 5e3].map(verdict), ["slower", "inconclusive"]);
}

#[test]
fn machine_mismatch_prints_warning() {
    let create_run_on_cpu =
        |cpu| [with_field(create_record_json("a", 100.0, 0.01), "machine", json!({"cpu": cpu}))];
    assert!(
        compare_records(&create_run_on_cpu("Zen 3"), &create_run_on_cpu("Zen 5"))
            .stderr
            .contains(r#"differ: processor "Zen 3" and "Zen 5""#)
    );
    assert_eq!(
        compare_records(&create_run_on_cpu("Zen 3"), &create_run_on_cpu("Zen 3")).stderr,
        ""
    );
}

#[test]
fn result_is_independent_of_encoding_and_line_endings() {
    let original = to_json_lines(&[
        create_record_json("a", 100.0, 0.01),
        create_record_json("µ", 200.0, 0.01),
    ]);
    let expected = compare_files(&original, &original, &["--json"]).stdout;
    let utf16 = format!("\u{feff}{original}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 6] = [
        original.replace('\n', "\r").into(),
        original.replace('\n', "\r\n").into(),
        format!("\u{feff}{}", original.replace('\n', "\n\u{feff}")).into(),
        format!("\n{}", original.replace('\n', "  \n\n")).into(),
        original.trim_end().into(),
        utf16,
    ];
    for variant in variants {
        let output = compare_files(&variant, &original, &["--json"]);
        assert_eq!((&output.stdout, output.stderr.as_str()), (&expected, ""), "{variant:?}");
    }
}

#[test]
fn truncated_last_line_is_skipped_at_any_length() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("cut");
    let contents = to_json_lines(&[
        create_record_json("a", 100.0, 0.01),
        create_record_json("µ\t", 1.5e-7, 0.01),
    ]);
    for length in contents.find('\n').unwrap() + 2..contents.len() - 1 {
        std::fs::write(&path, &contents.as_bytes()[..length]).unwrap();
        let results = memtax::measure::read_results(&path).unwrap();
        assert_eq!((results.records.len(), results.cut_off_line), (1, Some(2)), "{length}");
    }
}

#[test]
fn invalid_file_is_rejected_with_line_number_and_cause() {
    let valid = create_record_json("a", 100.0, 0.01);
    let create_file_with_field =
        |name, value| to_json_lines(&[valid.clone(), with_field(valid.clone(), name, value)]);
    let files = [
        (String::new(), "holds no records"),
        (format!("Results of Monday\n{valid}\n"), "line 1: not a record"),
        (format!("{valid:#}\n"), "one complete record per line"),
        (create_file_with_field("format", json!(99)), "line 2: format 99"),
        (create_file_with_field("format", json!(99)).replace('\n', "\r\n"), "line 2: format 99"),
        (create_file_with_field("time_ns", Value::Null), "line 2: the status is ok"),
        (
            create_file_with_field("time_ns", json!({"median": -1, "low": -2, "high": 0})),
            "0 <= low",
        ),
        (create_file_with_field("status", json!("fine")), "line 2: not a record"),
    ];
    for (file, cause) in files {
        compare_files(file, to_json_lines(std::slice::from_ref(&valid)), &[])
            .assert_usage_error(cause);
    }
    run_command(memtax_command().args(["compare", "/dev/zero", "/dev/zero"]))
        .assert_usage_error("16 MiB");
}
