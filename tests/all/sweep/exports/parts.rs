//! Reports of more records than are rendered together.

use itertools::Itertools;
use serde_json::{Value, json};

use super::parse_csv_rows;
use crate::sweep::{TestDirectory, create_record, with_fields};

#[test]
fn large_report_keeps_every_record_and_ranks_whole_problems() {
    const PROBLEM_COUNT: usize = 7001;
    let mut records = (0..PROBLEM_COUNT)
        .cartesian_product([("a", 200.0), ("b", 300.0), ("c", 100.0)])
        .map(|(len, (kernel, ns))| create_record("sums", json!({"kernel": kernel, "n": len}), ns))
        .collect_vec();
    let last = records.pop().unwrap();
    records.push(with_fields(last, json!({"rare_figure": 7})));
    fastrand::Rng::with_seed(0).shuffle(&mut records);
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &records);

    // The second run replaces the files only if their checksums are valid.
    for flags in ["--best", ""] {
        directory.capture_stdout(&format!("report run.jsonl {flags} -o a.csv -o a.json"));
        let rows = parse_csv_rows(&directory.read_file("a.csv"));
        let kernels: &[_] = if flags.is_empty() { &["a", "b", "c"] } else { &["c"] };
        let expected_ids = (0..PROBLEM_COUNT).cartesian_product(kernels);
        let expected_ids = expected_ids.map(|(len, kernel)| format!("{kernel}/{len}"));
        itertools::assert_equal(rows.iter().map(|row| row["id"].clone()), expected_ids);
        assert_eq!(rows.last().unwrap()["rare_figure"], "7");
        let entries: Vec<Value> = serde_json::from_str(&directory.read_file("a.json")).unwrap();
        assert_eq!(entries.len(), rows.len());
    }
    let text = directory.capture_stdout("report run.jsonl");
    assert_eq!(text.matches("* 100 ns").count(), PROBLEM_COUNT);
    assert!(text.contains("evenly spaced problems: 10503 of 21003 cases"));
}
