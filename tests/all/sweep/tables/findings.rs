//! The findings that open a report, and the floors that they refer to.

use itertools::Itertools;
use serde_json::{Value, json};

use super::has_row;
use crate::sweep::{TestDirectory, create_fft_record, create_record, with_fields};

fn render_report(records: &[Value], flags: &str) -> String {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", records);
    directory.capture_stdout(&format!("report run.jsonl {flags}"))
}

/// Returns the Markdown that precedes the tables.
fn render_findings(records: &[Value]) -> String {
    render_report(records, "--format md").split_once("## Tables").unwrap().0.to_owned()
}

fn with_interval(record: Value, factor: f64) -> Value {
    let median = record["time_ns"]["median"].as_f64().unwrap();
    let time = json!({"median": median, "low": median / factor, "high": median * factor});
    with_fields(record, json!({"time_ns": time}))
}

#[test]
fn wide_interval_is_inconclusive_whatever_the_medians() {
    for (alternative_ns, factor, expected) in [
        (5000.0, 1.01, "mkl is 50× as fast as fftw: 100 ns against 5.00 µs"),
        (101.0, 1.01, "mkl ties with fftw"),
        (101.0, 1.5, "mkl against fftw is inconclusive"),
        (5000.0, 60.0, "mkl against fftw is inconclusive"),
    ] {
        let alternative = with_interval(create_fft_record(8, "fftw", alternative_ns), factor);
        let text = render_findings(&[create_fft_record(8, "mkl", 100.0), alternative]);
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn tie_is_no_lead_while_another_alternative_is_inconclusive() {
    let records = [
        create_fft_record(8, "mkl", 100.0),
        create_fft_record(8, "fftw", 100.5),
        with_interval(create_fft_record(8, "scipy", 102.0), 2.0),
    ];
    let text = render_report(&records, "--best");
    assert!(has_row(&text, "mkl ~ 100 ns inconclusive"), "{text}");
}

#[test]
fn findings_count_each_outcome_against_the_baseline() {
    let create_alloc_record = |len: u32, variant: &str, ns| {
        create_record("alloc", json!({"shape": [len], "dtype": "f32", "variant": variant}), ns)
    };
    let pool_times =
        [(1, 25.0, 1.01), (2, 50.0, 1.01), (3, 200.0, 1.01), (4, 100.0, 1.01), (5, 90.0, 2.0)];
    let records = pool_times.into_iter().flat_map(|(len, ns, factor)| {
        let pool = create_alloc_record(len, "inline_storage_with_pool", ns);
        [
            with_interval(pool, factor),
            create_alloc_record(len, "inline_storage_without_pool", 100.0),
        ]
    });
    let text = render_findings(&records.collect_vec());
    let expected = "inline pool against system allocator (the baseline), on 5 problems: \
        faster on 2, by up to 4.00× (shape 1: 25.0 ns against 100 ns); \
        slower on 1, by 2.00× (shape 3: 200 ns against 100 ns); tied within 3% on 1; inconclusive on 1.";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn methods_of_one_problem_share_the_lowest_floor() {
    let records = [("numpy", 240e6, 40e6), ("scipy", 60e6, 2e6), ("fftw", 20e6, 5e6)].map(
        |(backend, ns, floor_ns)| {
            let floor = json!({"floor": "copy", "floor_ns": floor_ns});
            with_fields(create_fft_record(2048, backend, ns), floor)
        },
    );
    let text = render_report(&records, "");
    for row in [
        "fftw * 20.0 ms ±1.0% 1.00× 10×",
        "scipy 60.0 ms ±1.0% 3.00× 30×",
        "numpy 240 ms ±1.0% 12× 120×",
    ] {
        assert!(has_row(&text, row), "{row}\n{text}");
    }
    assert!(text.contains("10× the copy floor of 2.00 ms"), "{text}");
    assert_eq!(text.matches("240 ms ").count(), 1, "a pivot repeats the rows:\n{text}");
}

#[test]
fn findings_state_failures_and_unchecked_results() {
    let text = render_findings(&[
        with_fields(create_fft_record(8, "mkl", 100.0), json!({"verified": false})),
        with_fields(create_fft_record(8, "fftw", 1.0), json!({"status": "wrong"})),
    ]);
    for expected in
        ["The time is 100 ns (mkl).", "not checked", "No time for 1 of 2 cases: 1 wrong"]
    {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn report_fits_80_columns() {
    let directory = TestDirectory::new();
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format1");
    let paths = std::fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path());
    let mut command = directory.create_command("report --details");
    let text = crate::sweep::run_command(command.args(paths).env("COLUMNS", "80")).stdout;
    // Code is never wrapped.
    let lines = text.lines().filter(|line| !line.starts_with("    ") || line.starts_with("     "));
    let max_width = lines.map(console::measure_text_width).max();
    assert_eq!(max_width, Some(80), "{text}");
}

#[test]
fn variants_with_equal_labels_are_still_compared() {
    let records = [("a_b", 100.0), ("a b", 200.0)]
        .map(|(variant, ns)| create_record("sums", json!({"variant": variant}), ns));
    let text = render_findings(&records);
    assert!(text.contains("a b (a_b) is 2.00× as fast as a b (a b)"), "{text}");
}
