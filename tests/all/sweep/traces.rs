//! The files that `memtax replay` reads. A dry run reports their live peak.

use std::io::Read;

use flate2::Compression;
use flate2::read::GzEncoder;
use itertools::Itertools;

use super::{TestDirectory, parse_json_lines};

const CSV_TRACE: &str =
    "op,id,bytes,note\nalloc,a,1000,x\nalloc,b,2000,y\nfree,a,,z\nalloc,c,5,z\n";

/// Formats a profiler trace of `events` (address and size), with an event name that is not escaped.
fn format_profile(events: &[(u64, i64)]) -> String {
    let events = events.iter().enumerate().map(|(time, (address, bytes))| {
        let args =
            format!(r#""Device Type": 0, "Device Id": -1, "Addr": {address}, "Bytes": {bytes}"#);
        format!(r#"{{"name": "[memory]", "ts": {time}, "args": {{{args}}}}}"#)
    });
    format!(r#"{{"traceEvents": [{{"name": "a "b""}}, {}]}}"#, events.format(",\n"))
}

fn compress_gzip(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzEncoder::new(text.as_bytes(), Compression::default()).read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn every_trace_format_has_same_live_peak() {
    let directory = TestDirectory::new();
    let profile = format_profile(&[(4096, 1000), (8192, 2000), (4096, -1000), (8192, -2000)]);
    let utf16 =
        format!("\u{feff}{CSV_TRACE}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    directory.write_file("cr.csv", CSV_TRACE.replace('\n', "\r"));
    directory.write_file("utf16.csv", utf16);
    directory.write_file("trace.csv.gz", compress_gzip(CSV_TRACE));
    directory.write_file("indented.json", format!("\n    \n{profile}"));
    directory.write_file("log/host_1.2.pt.trace.json.gz", compress_gzip(&profile));
    directory.write_file("log/events.out.tfevents", "");
    for path in ["cr.csv", "utf16.csv", "trace.csv.gz", "indented.json", "log", "log/."] {
        let cases =
            parse_json_lines(&directory.capture_stdout(&format!("replay {path} --dry-run --json")));
        assert_eq!(cases[0]["case"]["live_peak_bytes"], 3000, "{path}");
    }
}

#[test]
fn dry_run_estimate_grows_with_trace_length() {
    let directory = TestDirectory::new();
    let [short, long] = [10, 100].map(|count| {
        let rows = "alloc,a,100000000\nfree,a,\n".repeat(count);
        directory.write_file("trace.csv", format!("op,id,bytes\n{rows}"));
        let command = "replay trace.csv --filter /system --rounds 1 --dry-run --json";
        parse_json_lines(&directory.capture_stdout(command))[0]["estimated_ns"].as_f64().unwrap()
    });
    assert!(long > 5.0 * short, "{short} {long}");
}

#[test]
fn invalid_trace_file_is_rejected_with_cause() {
    let directory = TestDirectory::new();
    let profile = format_profile(&[(4096, 1000), (4096, 2000)]);
    let compressed = compress_gzip(CSV_TRACE);
    directory.write_file("quote.csv", CSV_TRACE.replace(",y", ",\"y"));
    directory.write_file("truncated.csv.gz", &compressed[..compressed.len() - 4]);
    directory.write_file("threads.json", &profile);
    directory.write_file("old.json", profile.replace("Addr", "Other"));
    directory.write_file(
        "snapshot.pickle",
        b"\x80\x04\x95\x12\0\0\0\0\0\0\0}\x94\x8c\x08segments\x94]\x94s.",
    );
    directory.write_file("log/a.1.pt.trace.json", &profile);
    directory.write_file("log/a.2.pt.trace.json", &profile);
    for (path, cause) in [
        ("quote.csv", "line 3: a quotation mark is not closed"),
        ("truncated.csv.gz", "truncated or corrupt"),
        ("threads.json", "lacks frees from other threads"),
        ("threads.json", "profile_memory=True"),
        ("old.json", "without addresses"),
        ("snapshot.pickle", "CUDA memory snapshot"),
        ("log", "has 2 traces"),
        (".", "has no *.pt.trace.json"),
    ] {
        directory.assert_usage_error(&format!("replay {path}"), cause);
    }
}
