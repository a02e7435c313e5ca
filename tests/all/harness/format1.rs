//! Result files of format 1, as memtax 0.1.0 saved them. Never regenerate or edit the fixtures.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;

use super::run_command;
use crate::support::memtax_command;

/// The name and the record count of each fixture.
const FIXTURES: [(&str, usize); 9] = [
    ("alloc", 5),
    ("doctor", 13),
    ("explain", 7),
    ("explain_opencl", 12),
    ("fft", 3),
    ("ipc", 3),
    ("kernels", 2),
    ("replay", 11),
    ("transfer", 7),
];

/// Returns the text of a fixture as format 2 would have it.
fn convert_to_format_2(text: &str) -> String {
    text.replace(r#""format":1"#, r#""format":2"#)
        .replace("/rustfft/", "/memtax/")
        .replace(r#""rustfft""#, r#""memtax""#)
}

/// The path and the expected records of each fixture, parsed without the reader under test.
fn load_fixtures() -> impl Iterator<Item = (PathBuf, Vec<Value>)> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format1");
    FIXTURES.into_iter().map(move |(name, record_count)| {
        let path = directory.join(format!("{name}.jsonl"));
        let text = convert_to_format_2(&std::fs::read_to_string(&path).unwrap());
        let records = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect_vec();
        assert_eq!(records.len(), record_count, "{name}");
        (path, records)
    })
}

fn render_report(path: &Path, format: &str) -> super::CommandOutput {
    let output = run_command(memtax_command().arg("report").arg(path).args(["--format", format]));
    assert_eq!((output.exit_code, output.stderr.as_str()), (Some(0), ""), "{path:?} as {format}");
    output
}

#[test]
fn report_preserves_every_field_of_every_record() {
    for (path, records) in load_fixtures() {
        let output = render_report(&path, "jsonl");
        assert_eq!(output.parse_json_lines().len(), records.len(), "{path:?}");
        for record in &records {
            assert_eq!(&output.find_json_line(record["id"].as_str().unwrap()), record);
        }
    }
}

#[test]
fn report_renders_every_format() {
    for (path, records) in load_fixtures() {
        for (format, expected) in
            [("txt", "───"), ("md", "| --- |"), ("svg", "</svg>"), ("json", "\"ns\"")]
        {
            assert!(render_report(&path, format).stdout.contains(expected), "{path:?} as {format}");
        }
        assert!(render_report(&path, "html").stdout.contains(&format!(">{} cases", records.len())));
        let table = render_report(&path, "csv").stdout;
        assert_eq!(csv::Reader::from_reader(table.as_bytes()).records().count(), records.len());
    }
}

#[test]
fn compare_matches_every_record_with_its_format_2_equivalent() {
    for (path, records) in load_fixtures() {
        let new = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&new, records.iter().join("\n")).unwrap();
        let output =
            run_command(memtax_command().args(["compare", "--json"]).arg(&path).arg(new.path()));
        // The fixtures have few rounds, so most cases may be inconclusive.
        assert!(matches!(output.exit_code, Some(0 | 4)), "{output:?}");
        assert_eq!(output.parse_json_lines().len(), records.len());
        for record in &records {
            let row = output.find_json_line(record["id"].as_str().unwrap());
            let median = &record["time_ns"]["median"];
            assert_eq!([&row["base_ns"], &row["new_ns"]], [median, median], "{row}");
            assert_eq!(row["ratio"].as_f64(), median.as_f64().map(|_| 1.0), "{row}");
        }
    }
}

#[test]
fn resume_skips_format_1_engine_but_measures_the_plain_crate() {
    let (path, _) = load_fixtures().find(|(path, _)| path.ends_with("fft.jsonl")).unwrap();
    let original = std::fs::read_to_string(path).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &original).unwrap();
    let arguments =
        "fft --shape 48x64 --kind r2c --dtype f32 --backend memtax,rustfft --rounds 1 --resume -o";
    let output = run_command(memtax_command().args(arguments.split(' ')).arg(file.path()));
    assert_eq!(output.exit_code, Some(0), "{output:?}");

    let resumed = std::fs::read_to_string(&file).unwrap();
    let added: Value = serde_json::from_str(resumed.strip_prefix(&original).unwrap()).unwrap();
    assert_eq!((&added["format"], &added["case"]["backend"]), (&2.into(), &"rustfft".into()));
    // The new record comes from another build, so the report has a warning.
    let merged =
        run_command(memtax_command().arg("report").arg(file.path()).args(["--format", "jsonl"]))
            .parse_json_lines();
    let backends = merged.iter().map(|record| record["case"]["backend"].as_str().unwrap());
    assert_eq!(backends.collect_vec(), ["fftw", "memtax", "mkl", "rustfft"]);
}

#[test]
fn report_derives_verdicts() {
    for (name, expected) in [("explain.jsonl", "Memory is 79%"), ("replay.jsonl", "77.0 MB")] {
        let (path, _) = load_fixtures().find(|(path, _)| path.ends_with(name)).unwrap();
        let text = render_report(&path, "md").stdout;
        assert!(text.split_once("## Tables").unwrap().0.contains(expected), "{text}");
    }
}
