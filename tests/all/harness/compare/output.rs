//! The exit code for inconclusive comparisons, and the text for a terminal.

use itertools::Itertools;
use serde_json::json;

use super::{compare_files, compare_records, create_record_json, to_json_lines, with_field};

#[test]
fn exit_code_is_4_only_if_more_than_half_of_the_compared_cases_are_inconclusive() {
    let create_run = |half_widths: &[f64]| {
        let cases = half_widths.iter().enumerate();
        cases.map(|(id, &half_width)| create_record_json(id, 100.0, half_width)).collect_vec()
    };
    let half_noisy = create_run(&[0.01, 0.3]);
    let mostly_noisy = create_run(&[0.01, 0.3, 0.3]);
    let mut with_regression = mostly_noisy.clone();
    with_regression[0] = create_record_json(0, 200.0, 0.01);
    let unavailable = [with_field(create_record_json(0, 1.0, 0.0), "status", json!("unavailable"))];
    for (base, new, expected_exit_code) in [
        (&half_noisy[..], &half_noisy[..], 0),
        (&mostly_noisy, &mostly_noisy, 4),
        (&mostly_noisy, &with_regression, 1),
        (&mostly_noisy[..1], &mostly_noisy, 0),
        (&unavailable, &unavailable, 4),
    ] {
        let output = compare_records(base, new);
        assert_eq!(output.exit_code, Some(expected_exit_code), "{output:?}");
        assert_eq!(output.stderr.is_empty(), expected_exit_code != 4, "{output:?}");
    }
}

#[test]
fn named_threshold_decides_the_stated_number_of_cases() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut generate_run = || {
        let generate_record =
            |id| create_record_json(id, 100.0 + 9.0 * rng.f64(), 0.05 + 0.2 * rng.f64());
        to_json_lines(&(0..50).map(generate_record).collect_vec())
    };
    let (base, new) = (generate_run(), generate_run());
    let output = compare_files(&base, &new, &[]);
    assert_eq!(output.exit_code, Some(4));
    let words = output.stdout.rsplit_once("threshold").unwrap().0.split_whitespace().collect_vec();
    let [.., threshold, "would", "resolve", decided_count, "of", "them.", "To", "keep", "the"] =
        words[..]
    else {
        panic!("no threshold in {output:?}")
    };
    let rerun = compare_files(&base, &new, &["--threshold", threshold]);
    assert_eq!(rerun.exit_code, Some(0));
    assert!(rerun.stdout.contains(&format!(" {decided_count} same")), "{rerun:?}");
    assert!((40..50).contains(&decided_count.parse().unwrap()), "{decided_count}");
}

#[test]
fn table_fits_80_columns_with_one_line_per_case() {
    let ids = ["inline_storage_without_pool/small_image_f32", "shm_storage_with_pool/tiny_f32"];
    let create_run = |ns, page_faults| {
        to_json_lines(&ids.map(|id| {
            let record = create_record_json(format!("Alloc/{id}"), ns, 0.01);
            with_field(record, "page_faults", json!(page_faults))
        }))
    };
    let text = compare_files(create_run(20e3, 0), create_run(40e3, 450), &[]).stdout;
    assert!(text.lines().take(5).all(|line| line.chars().count() <= 80), "{text}");
    let lines = text.lines().map(|line| line.split_whitespace().join(" ")).collect_vec();
    assert_eq!(lines[..2], ["Slower", "case in Alloc/ base new ratio interval"]);
    assert_eq!(lines[3], format!("{} 20.0 µs 40.0 µs 2.00 1.97–2.03", ids[0]));
    assert!(lines.contains(&format!("Alloc/{}: page faults 0 → 450", ids[1])), "{text}");
}
