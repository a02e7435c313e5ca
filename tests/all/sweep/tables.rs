//! Terminal tables.

mod findings;

use itertools::Itertools;
use memtax::measure::read_results;
use serde_json::{Value, json};

use super::{
    INJECTION_NAME, TestDirectory, create_fft_record, create_ranking_records, create_record,
    run_command, with_fields,
};

fn render_summary(records: Vec<Value>) -> String {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &records);
    let records = read_results(&directory.get_path("run.jsonl")).unwrap().records;
    console::strip_ansi_codes(&memtax::report::summary(&records)).into_owned()
}

fn has_row(table: &str, row: &str) -> bool {
    table.lines().any(|line| line.split_whitespace().join(" ") == row)
}

#[test]
fn methods_are_columns_with_the_best_and_the_ties_marked() {
    let table = render_summary(create_ranking_records());
    let rows = [
        "fft: c64",
        "problem memtax fftw",
        "64x64 12.3 µs * 8.00 µs",
        "128x128 = 50.0 µs = 50.5 µs",
        "256x256 300 µs wrong",
    ];
    for row in rows {
        assert!(has_row(&table, row), "{row}\n{table}");
    }
    assert!(table.contains("error 0.3"), "{table}");
}

#[test]
fn ranking_excludes_baselines_and_other_problems() {
    let create_alloc_record = |variant: &str, dtype: &str, ns| {
        create_record("alloc", json!({"shape": [8], "dtype": dtype, "variant": variant}), ns)
    };
    let fill = with_fields(create_alloc_record("fill", "f32", 15.0), json!({"baseline": true}));
    let table = render_summary(vec![
        fill,
        create_alloc_record("pool", "f32", 20.0),
        create_alloc_record("fresh", "f32", 30.0),
        create_alloc_record("fresh", "u8", 5.0),
    ]);
    assert!(
        has_row(&table, "8 f32 15.0 ns * 20.0 ns 30.0 ns") && has_row(&table, "8 u8 5.00 ns"),
        "{table}"
    );
}

#[test]
fn table_marks_oversubscription_and_names_devices() {
    let create_threaded_record = |threads: u32| {
        let fields = json!({"machine": {"cores": 4}, "device_name": "opencl:0 (not a GPU)"});
        with_fields(create_record("fft", json!({"shape": [8], "threads": threads}), 100.0), fields)
    };
    let table = render_summary(vec![
        create_threaded_record(1),
        create_threaded_record(4),
        create_threaded_record(16),
    ]);
    assert!(has_row(&table, "16 threads† = 100 ns ±1.0% 1.00×"), "{table}");
    assert!(has_row(&table, "† more threads than cores") && !table.contains("4 threads†"));
    assert_eq!(table.matches("Device: opencl:0 (not a GPU)").count(), 1);
}

#[test]
fn any_table_fits_100_columns_and_keeps_every_time() {
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..60 {
        let method_count = rng.usize(1..24);
        let word_count = rng.usize(0..14);
        let name = |method| {
            format!(
                "{}{method}",
                rng.choice(["wide_word_", "宽宽宽", "two words ", INJECTION_NAME])
                    .unwrap()
                    .repeat(word_count)
            )
        };
        let names = (0..method_count).map(name).collect_vec();
        let figures = json!({"plan_ns": 5e6, "gb_per_s": 1.5, "error": 2e-7, "factors": "2^4·5^2 x ".repeat(4), "note": "long ".repeat(50)});
        let records = names.iter().zip(0..).map(|(name, i)| {
            with_fields(
                create_fft_record(1 << 20, name, 1001.0 + 10.0 * f64::from(i)),
                figures.clone(),
            )
        });
        let table = render_summary(records.collect());
        assert!(table.lines().all(|line| console::measure_text_width(line) <= 100), "{table}");
        assert!((0..method_count).all(|i| table.contains(&format!("1.{i:02} µs"))), "{table}");
    }
}

#[test]
fn long_table_has_one_header_and_every_row() {
    let table = render_summary(
        (1000..1600).map(|dimension| create_fft_record(dimension, "fftw", 100.0)).collect(),
    );
    let names = table.lines().skip(3).map(|line| line.split(' ').next().unwrap());
    assert_eq!(
        names.collect_vec(),
        (1000..1600).map(|dimension| format!("{dimension}x{dimension}")).collect_vec()
    );
}

#[test]
fn wrapped_name_keeps_every_underscore() {
    let name = "inline_storage_with_pool_".repeat(6) + "f32";
    let table = memtax::report::Table::new(["case"]).row([&name]).to_string();
    let lines = table.lines().skip(2).collect_vec();
    assert!(lines.len() == 2 && lines[0].ends_with('_'), "{table}");
    assert_eq!(lines.concat(), name);
}

#[test]
fn color_requires_terminal_and_respects_no_color() {
    let directory = TestDirectory::new();
    directory.save_records(
        "run.jsonl",
        &[create_ranking_records(), vec![create_fft_record(64, INJECTION_NAME, 9e3)]].concat(),
    );
    assert!(!directory.capture_stdout("report run.jsonl").contains('\u{1b}'));

    // `script` runs the command in a pseudo-terminal.
    let run_in_terminal = |no_color: &[(&str, &str)]| {
        let mut command = std::process::Command::new("script");
        command
            .args(["-qec", "\"$MEMTAX\" report run.jsonl", "/dev/null"])
            .current_dir(directory.get_path(""));
        command
            .env("MEMTAX", env!("CARGO_BIN_EXE_memtax"))
            .env("TERM", "xterm")
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR");
        run_command(command.envs(no_color.iter().copied())).stdout
    };
    if let Err(error) = std::process::Command::new("script").arg("--version").output() {
        return crate::support::report_skip("script", error);
    }
    let colored = run_in_terminal(&[]);
    assert!(
        colored.lines().any(|line| line.contains("8.00 µs") && line.contains("\u{1b}[38;5;10m")),
        "{colored}"
    );
    let plain = run_in_terminal(&[("NO_COLOR", "1")]);
    assert!(plain.contains("* 8.00 µs") && !plain.contains('\u{1b}'), "{plain}");
}
