//! Merging result files, and the formats for other programs.

mod parts;

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    INJECTION_NAME, TestDirectory, create_fft_record, create_ranking_records, create_record,
    parse_json_lines, with_fields,
};

fn parse_csv_rows(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().try_collect().unwrap()
}

fn parse_csv_column(text: &str, name: &str) -> Vec<String> {
    parse_csv_rows(text).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn csv_has_one_flat_row_per_case() {
    let directory = TestDirectory::new();
    let case = |strides: [i64; 2]| json!({"shape": [4, 6], "axes": [0, 1], "threads": 2, "strides": strides});
    let time = json!({"time_ns": {"median": 10.0, "low": 9.0, "high": 12.0, "mean": 10.5, "iqr": 1.5}, "phases_ns": {"fft": 7.0}});
    directory.save_records(
        "run.jsonl",
        &[
            with_fields(create_record("fft", case([1, 4]), 0.0), time),
            create_record("fft", case([6, 1]), 5.0),
        ],
    );
    let text = directory.capture_stdout("report run.jsonl --format csv");
    let names =
        ["shape", "elements", "axes", "threads", "median_ns", "mean_ns", "iqr_ns", "fft_ns"];
    assert_eq!(
        names.map(|name| parse_csv_column(&text, name).remove(0)),
        ["4x6", "24", "[0,1]", "2", "10.0", "10.5", "1.5", "7.0"]
    );
    assert_eq!(parse_csv_column(&text, "contiguous"), ["false", "true"]);
}

#[test]
fn names_are_escaped_in_csv_and_markdown() {
    let directory = TestDirectory::new();
    let records = ["=SUM(A1)", "+1", "-2+3", " @cmd", "\t=1", INJECTION_NAME]
        .map(|name| with_fields(create_fft_record(8, name, 5.0), json!({name: name, "drift": -3})));
    directory.save_records("run.jsonl", &records);
    directory.capture_stdout("report run.jsonl -o run.csv -o run.md");
    let table = directory.read_file("run.csv");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(table.as_bytes());
    for row in reader.records().map(Result::unwrap) {
        assert!(
            row.iter()
                .all(|cell| cell == "-3" || !cell.trim_start().starts_with(['=', '+', '-', '@'])),
            "{row:?}"
        );
    }
    assert!(parse_csv_column(&table, "backend").contains(&"'=SUM(A1)".to_owned()));
    let text = directory.read_file("run.md");
    assert!(
        text.contains(r"=1+1&lt;img src=x id=injected&gt;\|\*a\*") && !text.contains("@cmd"),
        "{text}"
    );
}

#[test]
fn best_methods_are_exported_with_ties() {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &create_ranking_records());
    let text = directory.capture_stdout("report run.jsonl --best --format csv");
    assert_eq!(parse_csv_column(&text, "backend"), ["fftw", "memtax", "memtax"]);
    assert_eq!(parse_csv_column(&text, "tied_with"), ["", "fftw/c64/[128,128]", ""]);
    assert_eq!(parse_csv_column(&text, "runner_up_ratio"), ["1.5425", "1.01", ""]);
    assert!(
        directory
            .capture_stdout("report run.jsonl --best --format md")
            .contains("| 128x128 | memtax<br>= fftw | **= 50.0 µs** | tie |")
    );
}

#[test]
fn benchmark_action_json_has_only_verified_times() {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &create_ranking_records());
    directory.capture_stdout("report run.jsonl -o bench.json");
    let entries: Vec<Value> = serde_json::from_str(&directory.read_file("bench.json")).unwrap();
    assert_eq!(entries.len(), 5);
    assert_eq!(
        entries[0],
        json!({"name": "fftw/c64/[64,64]", "unit": "ns", "value": 8000.0, "range": "± 80", "extra": ""})
    );
}

#[test]
fn merged_shards_cover_the_sweep() {
    let directory = TestDirectory::new();
    for shard in 1..=3 {
        directory.capture_stdout(&format!(
            "fft --range 8..12 --rounds 1 --shard {shard}/3 -o {shard}.jsonl"
        ));
    }
    directory.capture_stdout("report 3.jsonl 1.jsonl 2.jsonl -o all.jsonl");
    assert_eq!(
        parse_csv_column(&directory.capture_stdout("report all.jsonl --format csv"), "shape"),
        ["8", "9", "10", "11", "12"]
    );
}

#[test]
fn duplicate_record_replaces_earlier_one_from_same_machine() {
    let directory = TestDirectory::new();
    let create_record_on_cpu = |cpu: &str, ns| {
        with_fields(create_fft_record(8, "fftw", ns), json!({"machine": {"cpu": cpu}}))
    };
    directory.save_records(
        "run.jsonl",
        &[
            create_record_on_cpu("a", 1.0),
            create_record_on_cpu("b", 2.0),
            create_record_on_cpu("a", 3.0),
        ],
    );
    let output = directory.run_memtax("report run.jsonl --best --format jsonl");
    let kept: Value = parse_json_lines(&output.stdout)
        .iter()
        .map(|line| json!([line["case"]["machine"], line["time_ns"]["median"]]))
        .collect();
    assert_eq!(kept, json!([[1, 3.0], [2, 2.0]]));
    assert!(
        output.stderr.contains("replaces 1 of the 3") && output.stderr.contains("several machines"),
        "{}",
        output.stderr
    );
}

#[test]
fn truncated_line_is_skipped_with_warning() {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &create_ranking_records());
    let contents = directory.read_file("run.jsonl");
    directory.write_file("run.jsonl", &contents[..contents.len() - 20]);
    let output = directory.run_memtax("report run.jsonl -o run.csv -o run.html");
    assert_eq!((output.exit_code, parse_csv_rows(&directory.read_file("run.csv")).len()), (0, 5));
    assert!(
        [output.stderr, directory.read_file("run.html")]
            .iter()
            .all(|text| text.contains("line 6: truncated"))
    );
}

#[test]
fn report_never_overwrites_result_file() {
    let directory = TestDirectory::new();
    directory.save_records("run.json", &create_ranking_records());
    directory.save_records("other.json", &create_ranking_records());
    directory.write_file("empty.jsonl", "");
    directory.assert_usage_error("report run.json -o ./run.json", "is also the input");
    directory.assert_usage_error("report run.json -o other.json", "is a result file");
    assert_eq!(
        [directory.read_file("run.json"), directory.read_file("other.json")]
            .map(|text| parse_json_lines(&text)),
        [create_ranking_records(), create_ranking_records()]
    );
    directory.write_file(
        "edited.json",
        format!("\r{}", directory.read_file("run.json").replace('\n', "\r")),
    );
    directory.write_file("spaced.json", format!("\n{}", directory.read_file("run.json")));
    directory.assert_usage_error("report run.json -o edited.json", "is a result file");
    directory.assert_usage_error("report run.json -o spaced.json", "is a result file");
    directory.assert_usage_error("report run.json -o run.pdf", "extension");
    directory.assert_usage_error("report run.json -o absent/run.csv", "absent/run.csv");
    directory.assert_usage_error("report empty.jsonl", "no records");
    directory.assert_usage_error("report run.json --format csv -o /dev/full", "No space");
}

#[test]
fn output_overwrites_only_unmodified_report() {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &create_ranking_records());
    for extension in ["txt", "html", "svg", "csv", "md", "json"] {
        let name = format!("out.{extension}");
        let user_contents = "op,id,bytes\nalloc,a,1\n";
        let report = format!("report run.jsonl -o {name}");
        directory.write_file(&name, user_contents);
        directory.assert_usage_error(&report, "--overwrite");
        assert_eq!(directory.read_file(&name), user_contents);
        directory.capture_stdout(&format!("{report} --overwrite"));
        directory.capture_stdout(&report);
        let written = directory.read_file(&name);
        assert_ne!(written, user_contents);
        for edited in [written.clone() + "my notes\n", written.replacen("fftw", "mine", 1)] {
            directory.write_file(&name, &edited);
            directory.assert_usage_error(&report, "--overwrite");
            assert_eq!(directory.read_file(&name), edited);
        }
    }
    directory.write_file("own.md", "### My notes\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n");
    directory.assert_usage_error("report run.jsonl -o own.md", "--overwrite");
    directory.assert_usage_error("ipc --shape 8 -o new.html", "memtax report");
}

#[test]
fn csv_checksum_leaves_multiline_fields_intact() {
    let directory = TestDirectory::new();
    directory.save_records(
        "run.jsonl",
        &[
            with_fields(create_fft_record(8, "a\n\"b\"\nc", 5.0), json!({"z": "d\r\ne"})),
            create_fft_record(9, "f", 5.0),
        ],
    );
    directory.capture_stdout("report run.jsonl -o run.csv");
    let mut saved = parse_csv_rows(&directory.read_file("run.csv"));
    let checksums =
        saved.iter_mut().map(|row| row.remove("memtax_checksum").unwrap()).collect_vec();
    assert!(checksums[0].is_empty() && checksums[1].starts_with("memtax-report-"), "{checksums:?}");
    assert_eq!(saved, parse_csv_rows(&directory.capture_stdout("report run.jsonl --format csv")));
}

#[test]
fn saved_huge_page_record_with_small_pages_is_not_recommended() {
    let directory = TestDirectory::new();
    let variant = |name, ns, bytes| {
        let figures = json!({"phases_ns": {"fft": ns}, "huge_page_bytes": bytes});
        with_fields(create_record("explain", json!({"variant": name}), ns), figures)
    };
    for (bytes, expected) in [(0, false), (2 << 20, true)] {
        directory.save_records(
            "run.jsonl",
            &[variant("fresh", 100.0, 0), variant("huge_pages", 50.0, bytes)],
        );
        let text = directory.capture_stdout("report run.jsonl --format md");
        assert_eq!(text.contains("Best remedy: huge pages"), expected, "{text}");
    }
}

#[test]
fn report_includes_explain_and_replay_verdicts() {
    let directory = TestDirectory::new();
    directory.capture_stdout("explain --shape 8x17 --rounds 1 -o a.jsonl");
    directory
        .capture_stdout("replay --workload batch --requests 2 --limit 9GB --rounds 1 -o b.jsonl");
    let text = directory.capture_stdout("report a.jsonl b.jsonl --format md");
    assert!(text.contains("Memory is ") && text.contains("Pool::"), "{text}");
}
