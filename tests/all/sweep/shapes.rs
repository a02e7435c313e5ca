//! Shape sources: ranges, batches, random layouts and files.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{TestDirectory, parse_json_lines, run_command};

fn list_cases(directory: &TestDirectory, command: &str) -> Vec<Value> {
    parse_json_lines(&directory.capture_stdout(&format!("{command} --dry-run --json")))
        .iter()
        .map(|line| line["case"].clone())
        .collect()
}

fn list_shapes(command: &str) -> Value {
    list_cases(&TestDirectory::new(), command)
        .iter()
        .map(|case| case["shape"].clone())
        .unique()
        .collect()
}

#[test]
fn ranges_are_inclusive_and_filtered() {
    assert_eq!(
        list_shapes("fft --range 32..36 --ndim 2 --max-prime 7"),
        json!([[32, 32], [35, 35], [36, 36]])
    );
    assert_eq!(list_shapes("fft --range 32..34"), json!([[32], [33], [34]]));
    assert_eq!(list_shapes("fft --range 32..39 --rader-bluestein"), json!([[34], [37], [38]]));
    assert_eq!(list_shapes("fft --range 32..39 --rader-bluestein --max-prime 17"), json!([[34]]));
    assert_eq!(list_shapes("alloc --log2 10..12 --dtype f32"), json!([[1024], [2048], [4096]]));
}

#[test]
fn batch_adds_leading_axis_within_memory_limit() {
    let cases = list_cases(
        &TestDirectory::new(),
        "fft --shape 10x100 --shape 1000x1000 --axes 0 --dtype c64,c128 --batch auto --batch-memory 1MB",
    );
    let cases: Value =
        cases.iter().map(|case| json!([case["dtype"], case["shape"][0], case["axes"]])).collect();
    assert_eq!(
        cases,
        json!([["c64", 125, [1]], ["c64", 1, [1]], ["c128", 62, [1]], ["c128", 1, [1]]])
    );
    assert_eq!(list_shapes("fft --shape 8 --batch 3"), json!([[3, 8]]));
}

#[test]
fn random_cases_are_seeded_and_cover_all_axes_and_thread_counts() {
    let directory = TestDirectory::new();
    let [first, same_seed, other_seed] = [0, 0, 1].map(|seed| {
        list_cases(&directory, &format!("fft --random 20 --seed {seed} --threads 1,4,16"))
    });
    assert!(first == same_seed && first != other_seed);
    let arrays = first.iter().counts_by(|case| (&case["shape"], &case["strides"]));
    assert_eq!(arrays.len(), 20);
    assert!(arrays.keys().any(|(_, strides)| strides.is_array()));
    for ((shape, _), count) in arrays {
        assert_eq!(count, 3 * [1, 3, 7][shape.as_array().unwrap().len() - 1], "{shape}");
    }
}

#[test]
fn workers_find_their_case_in_any_sweep() {
    for flags in [
        "--range 2..3000 --batch 2 --shard 700/1000",
        "--random 1 --seed 0",
        // A small 2-D array whose strides depend on the axes.
        "--random 1 --seed 257 --kind c2r",
        "--shape 401 --shape 1009 --near 1%",
    ] {
        let records = parse_json_lines(
            &TestDirectory::new().capture_stdout(&format!("fft {flags} --rounds 1 --json")),
        );
        assert!(
            !records.is_empty() && records.iter().all(|record| record["status"] == "ok"),
            "{flags}"
        );
    }
}

#[test]
fn workers_do_not_read_shape_file() {
    for command in [
        "fft",
        "fft --batch 3",
        "fft --near 10%",
        "alloc --variant inline_storage_with_pool",
        "ipc --variant socket_copy",
        "transfer --device cpu --size 4",
    ] {
        // The path names the harness's standard input, which in a worker is a socket.
        let directory = TestDirectory::new();
        directory.write_file("list.txt", "11\n4x6\n");
        let mut command =
            directory.create_command(&format!("{command} --shapes /dev/stdin --rounds 1 --json"));
        let output = run_command(
            command.stdin(std::fs::File::open(directory.get_path("list.txt")).unwrap()),
        );
        let records = parse_json_lines(&output.stdout);
        assert!(
            output.exit_code == 0 && records.len() >= 2,
            "{command:?}: {}{}",
            output.stdout,
            output.stderr
        );
        assert!(records.iter().all(|record| record["status"] == "ok"), "{command:?}");
    }
}

#[test]
fn shape_file_accepts_common_encodings() {
    let directory = TestDirectory::new();
    let text = "\u{feff}Größen\r\nnx\tny\r\n480\t640\r\n\r\n1009\t\r\n";
    directory.write_file("utf8.txt", text);
    directory.write_file("utf16.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec());
    directory.write_file("latin1.txt", b"# Gr\xf6\xdfen\n480,640\n1009\n480x640");
    for name in ["utf8", "utf16", "latin1"] {
        let cases = list_cases(&directory, &format!("fft --shapes {name}.txt"));
        assert_eq!(
            cases.iter().map(|case| case["shape"].clone()).collect::<Value>(),
            json!([[480, 640], [1009]])
        );
    }
}

#[test]
fn invalid_sweeps_are_rejected_with_cause() {
    let directory = TestDirectory::new();
    directory.write_file("typo.txt", "64\n\n12o\n");
    directory.write_file("columns.csv", "layer,calls\nconv1,7\n");
    directory.write_file("book.xlsx", b"PK\x03\x04\x14\0");
    directory.write_file("empty.txt", "# nothing\n");
    directory.write_file("long.txt", "8\n".repeat(100_001));
    let invalid_flags = [
        ("--shapes typo.txt", "typo.txt, line 3"),
        ("--shapes columns.csv", r#"line 1: none of the columns ["layer", "calls"]"#),
        ("--shapes book.xlsx", "save it as CSV"),
        ("--shapes empty.txt", "no shape"),
        ("--shapes long.txt", "limit of 100000"),
        ("--shapes .", "not a regular file"),
        ("--range 1..4000000000", "limit of 100000"),
        ("--range 1..60000 --threads 1,2", "limit of 100000"),
        ("--random 4000000000", "limit of 100000"),
        ("--range 9..3", "reversed"),
        ("--range 0..3", "limits"),
        ("--range 17..17 --max-prime 7", "no size"),
        ("--log2 30..30 --ndim 3", "overflows"),
        ("--max-prime 7", "--range"),
        ("--random 2 --regular 2", "from 0 to 1"),
        ("--near 5%", "need a shape"),
    ];
    for (flags, cause) in invalid_flags {
        directory.assert_usage_error(&format!("fft {flags}"), cause);
    }
}

#[test]
fn near_measures_larger_sizes_and_warns_of_padding() {
    assert_eq!(
        list_shapes("fft --shape 7x401 --axes 1 --near 5%"),
        json!([[7, 401], [7, 405], [7, 416], [7, 420]])
    );
    let text = TestDirectory::new().capture_stdout("fft --shape 401 --near 1% --rounds 1");
    assert!(
        text.contains("Faster sizes within 1%") && text.contains("Padding changes the transform"),
        "{text}"
    );
}
