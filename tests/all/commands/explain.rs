use serde_json::Value;

use super::{collect_records_by_variant, run_one_round, to_number};
use crate::support::{memtax_command, report_skip};

#[test]
fn page_faults_occur_in_first_touch_phase_of_fresh_buffers() {
    // Above 32 MiB, glibc creates a new mapping for each buffer.
    let records = collect_records_by_variant(
        "explain --shape 270000x16 --axes 1 --in-place --filter fresh --filter pooled",
    );
    let get_page_faults =
        |variant: &str, phase: &str| to_number(&records[variant]["phase_page_faults"][phase]);
    assert!(get_page_faults("fresh", "first_touch") > 16.0);
    assert!(
        get_page_faults("fresh", "input_copy")
            + get_page_faults("fresh", "fft")
            + get_page_faults("pooled", "first_touch")
            < 4.0
    );
    assert_eq!(records["fresh"]["phase_bytes"]["input_copy"], 270_000 * 16 * 8);
    assert_eq!(records["fresh"]["phases_ns"].as_object().unwrap().len(), 5);
}

#[test]
fn numpy_baseline_gets_huge_pages_from_4_mib() {
    let collect_records = |rows: usize| {
        collect_records_by_variant(&format!(
            "explain --shape {rows}x16 --axes 1 --filter /numpy --filter fresh --filter huge"
        ))
    };
    assert!(!collect_records(32_767).contains_key("numpy"));
    assert!(collect_records(32_768).contains_key("numpy"));
    let records = collect_records(270_000);
    if records["huge_pages"]["status"] != "ok" {
        return report_skip("huge-pages", &records["huge_pages"]["reason"]);
    }
    // Only the four unaligned ends of the two buffers, each below 512 pages, stay on small pages.
    let page_faults = to_number(&records["numpy"]["page_faults"]);
    assert!((32.0..2200.0).contains(&page_faults), "{}", records["numpy"]);
}

#[test]
fn every_variant_of_every_transform_kind_is_verified() {
    for (flags, variant_count) in [
        ("--kind r2c --dtype f64", 7),
        ("--kind c2r --overwrite-input", 7),
        ("--kind dct2 --pair --normalize", 7),
        ("--dtype f32 --axes -1", 5),
        ("--inverse --in-place --threads 2", 5),
    ] {
        let records = collect_records_by_variant(&format!("explain --shape 6x35 {flags}"));
        assert_eq!(records.len(), variant_count, "{flags}");
        for record in records.values().filter(|record| record["case"]["variant"] != "huge_pages") {
            assert!(
                (1e-18..1e-5).contains(&to_number(&record["error"]))
                    && to_number(&record["plan_ns"]) > 0.0,
                "{record}"
            );
        }
    }
}

#[test]
fn text_output_lists_phases_and_one_verdict() {
    let (exit_code, text, _) = run_one_round("explain --shape 64x64");
    assert_eq!(exit_code, 0);
    for part in [
        "allocation",
        "first touch",
        "input copy",
        "FFT",
        "release",
        "unexplained",
        "once: plan",
        "Memory is",
    ] {
        assert!(text.contains(part), "{part} is not in\n{text}");
    }
    assert!(text.contains("peak memory") && text.contains("\nNumPy: "), "{text}");
    let verdicts = ["Best remedy", "Nothing to gain", "No clear remedy"];
    assert_eq!(verdicts.iter().filter(|verdict| text.contains(**verdict)).count(), 1, "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn shared_worker_keeps_page_faults_and_peak_memory_apart() {
    let arguments =
        "explain --shape 270000x16 --axes 1 --filter fresh --filter /pooled --rounds 2 --json";
    let output = memtax_command().args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let records: Vec<_> = records.map(Result::unwrap).collect();
    let get_second_round = |variant: &str, figure: &str| {
        let record = records.iter().find(|record| record["case"]["variant"] == variant).unwrap();
        to_number(&record["round_figures"][figure][1])
    };
    assert!(get_second_round("fresh", "page_faults") > 30.0);
    assert!(get_second_round("pooled", "page_faults") < 4.0);
    let [two_buffers, one_buffer] =
        ["pooled", "pooled_in_place"].map(|variant| get_second_round(variant, "peak_memory_bytes"));
    assert!((28e6..42e6).contains(&(two_buffers - one_buffer)), "{two_buffers} and {one_buffer}");
}

#[test]
fn large_job_omits_redundant_variants_only_by_default() {
    for (flags, expected) in [("", false), (" --rounds 3", true), (" --filter huge", true)] {
        let arguments = format!("explain --shape 8x2048x2048 --dry-run{flags}");
        let output = memtax_command().args(arguments.split(' ')).output().unwrap();
        let listing = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && listing.contains("huge_pages") == expected, "{listing}");
    }
}

#[test]
fn invalid_spec_is_rejected_with_cause() {
    for (flags, cause) in [
        ("--shape 4x0", "zero"),
        ("--shape 4x4 --axes 2", "out of range"),
        ("--shape 4x4 --axes 1,-1", "repeated"),
        ("--shape 4x4 --dtype u8", "u8"),
        ("--shape 1000000x1000000", "memory"),
    ] {
        let (exit_code, _, stderr) = run_one_round(&format!("explain {flags}"));
        assert!(exit_code == 2 && stderr.contains(cause), "{flags}: {exit_code}, {stderr}");
    }
}
