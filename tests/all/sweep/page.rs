//! The HTML page and its plots.

use std::process::Command;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    INJECTION_NAME, TestDirectory, create_fft_record, create_ranking_records, create_record,
    run_command, with_fields,
};

fn create_records_for_every_bench() -> Vec<Value> {
    let create_sized_record = |bench, dimension: u64| {
        create_record(
            bench,
            json!({"shape": [dimension], "dtype": "f32", "variant": INJECTION_NAME}),
            dimension as f64,
        )
    };
    let phases = json!({"phases_ns": {"first_touch": 30.0, "fft": 60.0, INJECTION_NAME: 5.0}});
    let context = json!({"factors": "67 x 67", "floor": "copy", "floor_ns": 90.0, "version": "3.3.10", "machine": {"cpu": "Test CPU"}});
    let mut records = create_ranking_records();
    records.extend([
        with_fields(create_fft_record(67, "fftw", 4e4), context),
        create_fft_record(64, INJECTION_NAME, 9e3),
    ]);
    records.push(with_fields(create_record("explain", json!({"variant": "fresh"}), 100.0), phases));
    records.extend(
        ["alloc", "transfer"]
            .into_iter()
            .flat_map(|bench| [10, 1000].map(|dimension| create_sized_record(bench, dimension))),
    );
    records
}

fn render_reports() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.save_records("run.jsonl", &create_records_for_every_bench());
    directory.save_records("base.jsonl", &[create_fft_record(64, "fftw", 4_000.0)]);
    directory.capture_stdout("report run.jsonl --base base.jsonl -o run.html -o run.svg");
    directory
}

#[test]
fn html_and_svg_contain_every_plot_and_no_external_resource() {
    let directory = render_reports();
    let html = directory.read_file("run.html");
    let svg = directory.read_file("run.svg");
    let plots = [
        "Where the time goes",
        "first touch",
        "Allocation time against size",
        "Transfer bandwidth against size",
        "FFT throughput against size",
        "Rader or Bluestein size",
        "copy floor",
        "Methods compared",
        "Changes since the base",
    ];
    for text in [&html, &svg] {
        plots.iter().for_each(|part| assert!(text.contains(part), "{part}"));
        assert!(
            ["<script", "<link", "<img", "url(", "\u{1b}"].iter().all(|part| !text.contains(part))
        );
        assert_eq!(text.matches("href").count(), text.matches("href=\"#plot-").count());
    }
    ["Test CPU", "3.3.10", "error 0.3", "slower"]
        .iter()
        .for_each(|part| assert!(html.contains(part), "{part}"));
}

/// Returns the SVG of the plot that the finding that contains `phrase` links to.
fn find_linked_plot<'a>(html: &'a str, phrase: &str) -> &'a str {
    let extract = |text: &'a str, start: &str, end: &str| {
        let (_, rest) = text.split_once(start).unwrap_or_else(|| panic!("no {start} in {text}"));
        rest.split_once(end).unwrap().0
    };
    let finding = extract(extract(html, "Findings", "<figure"), phrase, "</li>");
    let anchor = extract(finding, "href=\"#", "\"");
    extract(html, &format!("<figure id=\"{anchor}\""), "</figure>")
}

#[test]
fn findings_precede_tables_and_link_to_their_plots() {
    let html = render_reports().read_file("run.html");
    assert!(html.find("Findings").unwrap() < html.find("<table").unwrap());
    for (phrase, plot_title) in [
        ("The worst is", "Changes since the base"),
        ("memtax against", "FFT throughput against size"),
        ("Times range from", "Allocation time against size"),
    ] {
        assert!(find_linked_plot(&html, phrase).contains(plot_title), "{phrase}");
    }
}

#[test]
fn every_plot_keeps_its_baseline_and_floor() {
    let directory = TestDirectory::new();
    // The baseline is the slowest of more methods than any plot shows.
    let variants = (0..30).map(|index| format!("method_{index}"));
    for (bench, baseline, lens, plot_count) in [
        ("alloc", "inline_storage_without_pool", &[8][..], 3),
        ("alloc", "inline_storage_without_pool", &[8, 16], 4),
        ("replay", "system", &[8], 3),
    ] {
        let variants = variants.clone().chain([baseline.into()]).zip(1..);
        let records = variants.cartesian_product(lens).map(|((variant, rank), len)| {
            let ns = 100.0 * f64::from(rank);
            let case = json!({"shape": [len], "dtype": "f32", "variant": variant});
            let figures = json!({"floor": "fill", "floor_ns": 50.0, "phases_ns": {"fill": ns}, "peak_memory_bytes": 1e9 / ns});
            with_fields(create_record(bench, case, ns), figures)
        });
        directory.save_records("run.jsonl", &records.collect_vec());
        let html = directory.capture_stdout("report run.jsonl --format html");
        let plots =
            html.split("<figure").skip(1).map(|rest| rest.split("</figure>").next().unwrap());
        assert_eq!(plots.clone().count(), plot_count, "{bench}");
        for plot in plots {
            assert!(
                plot.contains("system allocator (baseline)") && plot.contains("fill floor"),
                "{plot}"
            );
        }
        assert_eq!(html.contains("Time against peak memory"), bench == "replay");
        assert!(html.contains("<details><summary>Rows 1 to"));
    }
}

#[test]
fn only_large_prime_factor_marks_size_as_bluestein() {
    let directory = TestDirectory::new();
    for (dimension, factors, is_marked) in
        [(13 << 20, "2^20·13", false), (48 * 289, "2^4·3·17^2", true)]
    {
        let factors = json!({"factors": format!("{factors} x {factors}")});
        directory.save_records(
            "run.jsonl",
            &[with_fields(create_fft_record(dimension, "fftw", 1e9), factors)],
        );
        assert_eq!(
            directory.capture_stdout("report run.jsonl --format svg").contains("Bluestein"),
            is_marked
        );
    }
}

#[test]
fn browser_renders_plots_and_escaped_names() {
    if let Err(error) = Command::new("chromium").arg("--version").output() {
        return crate::support::report_skip("chromium", error);
    }
    let directory = render_reports();
    // A frame would have another origin, so append the probe to the page and remove the Content
    // Security Policy that blocks scripts.
    let probe = "<script>
        const drawn = [...document.querySelectorAll('figure svg')].filter(svg => svg.getBoundingClientRect().height > 50);
        const picture = new DOMParser().parseFromString(PICTURE, 'image/svg+xml');
        document.title = [drawn.length, !!document.getElementById('injected'), document.body.innerText.includes('<img src=x'),
            document.documentElement.scrollWidth > innerWidth, picture.querySelectorAll('g > svg').length];
    </script>";
    let probe = probe.replace("PICTURE", &json!(directory.read_file("run.svg")).to_string());
    directory.write_file(
        "probe.html",
        directory.read_file("run.html").replace("default-src 'none'", "") + &probe,
    );
    let mut command = Command::new("chromium");
    command.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    command.args(["--disable-component-update", "--disable-sync", "--dump-dom"]);
    command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    command.arg(format!("--user-data-dir={}", directory.get_path("profile").display()));
    let dom = run_command(command.arg(directory.get_path("probe.html"))).stdout;
    let title = dom
        .split_once("<title>")
        .and_then(|(_, rest)| rest.split_once('<'))
        .map(|(title, _)| title);
    assert_eq!(title, Some("6,false,true,false,6"));
}

#[test]
fn extreme_records_render_in_every_format() {
    let mut rng = fastrand::Rng::with_seed(0);
    let directory = TestDirectory::new();
    for _ in 0..8 {
        let generate_record = |_| {
            let mut choose_number =
                || rng.choice([0.0, 1e-300, 1e-9, 1.0, 3e9, 9e17, 1e300]).unwrap();
            let ns = choose_number();
            let figures = json!({"floor_ns": choose_number(), "bytes": choose_number(), "phases_ns": {"fft": choose_number(), "x": choose_number()}});
            let shapes = [
                json!([]),
                json!([0]),
                json!([1]),
                json!([-4, 1e30]),
                json!("wide"),
                json!([64, 67]),
            ];
            let case = json!({"shape": rng.choice(shapes), "axes": [rng.u8(..3)], "dtype": "c64", "variant": rng.u8(..3)});
            with_fields(
                create_record(
                    rng.choice(["fft", "alloc", "transfer", "explain", ""]).unwrap(),
                    case,
                    ns,
                ),
                figures,
            )
        };
        directory.save_records("run.jsonl", &(0..40).map(generate_record).collect::<Vec<_>>());
        directory.capture_stdout("report run.jsonl --base run.jsonl -o a.html -o a.svg -o a.csv -o a.md -o a.json -o a.txt");
        assert!(!directory.read_file("a.svg").contains("NaN"));
    }
}
