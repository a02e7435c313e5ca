//! Verdicts from page faults and peak memory.

use serde_json::{Value, json};

use super::{compare_records, create_record_json, with_field};

/// Creates a record whose time is too noisy for a verdict.
fn create_noisy_record(ns: f64, page_faults: f64, peak_memory_bytes: u64) -> Value {
    let record = with_field(create_record_json("a", ns, 0.5), "page_faults", json!(page_faults));
    with_field(record, "peak_memory_bytes", json!(peak_memory_bytes))
}

fn compare_pair(base: Value, new: Value) -> Value {
    compare_records(&[base], &[new]).find_json_line("a")
}

#[test]
fn lost_pool_is_slower_although_the_time_is_inconclusive() {
    let [pooled, unpooled] =
        [0.0, 6750.0].map(|faults| [create_noisy_record(1e6, faults, 1 << 25)]);
    let output = compare_records(&pooled, &unpooled);
    let row = output.find_json_line("a");
    assert_eq!((output.exit_code, &row["verdict"]), (Some(1), &json!("slower")));
    assert_eq!(row["reason"], "page faults 0 → 6750");
    assert_eq!([&row["base_page_faults"], &row["new_page_faults"]], [0.0, 6750.0]);
    assert_eq!(compare_records(&unpooled, &pooled).find_json_line("a")["verdict"], "faster");
}

#[test]
fn change_must_exceed_both_tolerance_and_threshold() {
    const MB: u64 = 1_000_000;
    for (ns, (base_faults, new_faults), (base_bytes, new_bytes), expected) in [
        (1e3, (0.0, 1.0), (8 * MB, 8 * MB), "slower"),
        (1e3, (0.0, 0.2), (8 * MB, 8 * MB), "inconclusive"),
        (1e8, (0.0, 3.0), (8 * MB, 8 * MB), "inconclusive"),
        (1e9, (0.0, 450.0), (8 * MB, 8 * MB), "slower"),
        (1e6, (6750.0, 6900.0), (8 * MB, 8 * MB), "inconclusive"),
        (1e6, (0.0, 0.0), (8 * MB, 11 * MB), "inconclusive"),
        (1e6, (0.0, 0.0), (1000 * MB, 1040 * MB), "inconclusive"),
        (1e6, (0.0, 0.0), (36 * MB, 64 * MB), "slower"),
        (1e6, (0.0, 0.0), (64 * MB, 36 * MB), "inconclusive"),
    ] {
        let row = compare_pair(
            create_noisy_record(ns, base_faults, base_bytes),
            create_noisy_record(ns, new_faults, new_bytes),
        );
        assert_eq!(row["verdict"], expected, "{row}");
    }
}

#[test]
fn page_faults_that_alternate_between_rounds_are_no_change() {
    let create_run = |median, rounds: [u32; 7]| {
        let record = create_noisy_record(1e6, median, 1 << 25);
        with_field(record, "round_figures", json!({"page_faults": rounds}))
    };
    let base = || create_run(0.0, [0, 450, 0, 450, 0, 450, 0]);
    let row = compare_pair(base(), create_run(450.0, [450, 0, 450, 0, 450, 0, 450]));
    assert_eq!((&row["verdict"], &row["reason"]), (&json!("inconclusive"), &Value::Null));
    let one_outlier = create_run(0.0, [450, 0, 0, 0, 0, 0, 0]);
    assert_eq!(compare_pair(one_outlier, create_run(450.0, [450; 7]))["verdict"], "slower");
}

#[test]
fn faster_case_stays_faster_and_shows_its_memory_cost() {
    let row = compare_pair(
        create_noisy_record(1e7, 0.0, 36_000_000),
        create_noisy_record(1e6, 0.0, 64_000_000),
    );
    assert_eq!([&row["verdict"], &row["reason"]], ["faster", "peak memory 36.0 MB → 64.0 MB"]);
}

#[test]
fn peak_memory_of_a_device_worker_is_not_compared() {
    let [base, new] = [200_000_000, 400_000_000].map(|bytes| {
        with_field(create_noisy_record(1e6, 0.0, bytes), "case", json!({"device": "cuda:0"}))
    });
    assert_eq!(compare_pair(base, new)["verdict"], "inconclusive");
}
