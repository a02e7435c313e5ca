//! Compares memtax's transforms with the fastest of IPP, FFTW, MKL and the Rust crates. `set-up` installs the first
//! two.

mod backends;
mod ipp;
mod shapes;
mod timing;
#[cfg(feature = "peer-zaft")]
mod zaft_lines;

use backends::{MEMTAX, MEMTAX_TWO_THREADS};
use itertools::Itertools;
use memtax::fft::{Kind, Options, Spec};
use memtax::measure::units;
use memtax::report::Table;
use memtax::{Inline, Pages, Tensor};

use crate::ratios::format_ratio;

/// The argument that restricts memtax and IPP to AVX2.
const AVX2_ARGUMENT: &str = "avx2";

struct Section {
    name: &'static str,
    specs: Vec<Spec>,
    /// The subject, followed by its peers. A ratio is the time of the fastest peer over that of the subject.
    libraries: &'static [&'static str],
    time_libraries: fn(&Spec, &[&str], &Options) -> Vec<Option<f64>>,
    /// The target for the geometric mean. A section that has none runs only if a filter names it.
    target: Option<f64>,
}

fn list_sections() -> [Section; 10] {
    const LINE_LIBRARIES: &[&str] = &[MEMTAX, "ipp", "fftw", "mkl", "zaft", "rustfft"];
    const ARRAY_LIBRARIES: &[&str] = &[MEMTAX, "ipp", "fftw", "mkl", "ndrustfft"];
    let section = |name, specs, libraries, target| Section {
        name,
        specs,
        libraries,
        time_libraries: timing::time_transforms,
        target,
    };
    [
        section("short", shapes::list_short_lines(), LINE_LIBRARIES, Some(1.1)),
        section("long", shapes::list_long_lines(), LINE_LIBRARIES, Some(1.5)),
        section("rows", shapes::list_row_batches(), LINE_LIBRARIES, Some(1.5)),
        section("blocks", shapes::list_block_batches(), &ARRAY_LIBRARIES[..4], Some(1.5)),
        section("arrays", shapes::list_whole_arrays(), ARRAY_LIBRARIES, Some(2.5)),
        section("threads", shapes::list_threaded_jobs(), &[MEMTAX_TWO_THREADS, MEMTAX], Some(1.8)),
        Section {
            time_libraries: timing::time_planning,
            ..section("planning", shapes::list_planned_lines(), &[MEMTAX, "rustfft"], Some(1.0))
        },
        section("strided", shapes::list_strided_axes(), ARRAY_LIBRARIES, None),
        section("dct-dst", shapes::list_trigonometric_specs(), &[MEMTAX, "fftw"], None),
        section("untuned", shapes::list_untuned_specs(), &ARRAY_LIBRARIES[..4], None),
    ]
}

/// Times the transforms whose `section:spec` contains any of `arguments`, or by default the sections with a target.
pub fn run_section(arguments: &[String]) {
    let filters = arguments.iter().filter(|argument| *argument != AVX2_ARGUMENT).collect_vec();
    let is_avx2_only = filters.len() < arguments.len();
    let simd = if is_avx2_only { "avx2" } else { "native" };
    let engine_options = Options::default().with("simd", simd);
    println!("memtax: simd={simd}");
    let versions = ["fftw", "mkl"].map(|name| (name, backends::get_version(name)));
    for (name, version) in
        [("ipp", ipp::initialize_library(is_avx2_only))].into_iter().chain(versions)
    {
        match version {
            Ok(version) => println!("{name}: {version}"),
            Err(reason) => println!("{name} is excluded from all ratios: {reason}"),
        }
    }
    if !cfg!(feature = "peer-zaft") {
        println!("zaft is excluded from all ratios: pass `--features peer-zaft`");
    }
    let mut summary = Table::new([
        "geometric mean (lowest)",
        "f32 c2c",
        "f64 c2c",
        "f32 real",
        "f64 real",
        "DCT, DST",
        "all",
        "target",
    ]);
    for mut section in list_sections() {
        let is_named = filters.iter().any(|filter| filter.starts_with(section.name));
        section.specs.retain(|spec| {
            let id = format!("{}:{spec}", section.name);
            filters.is_empty() || filters.iter().any(|filter| id.contains(*filter))
        });
        if !section.specs.is_empty() && (section.target.is_some() || is_named) {
            let ratios = measure_and_print_section(&section, &engine_options);
            summary.row(summarize_ratios(&section, &ratios));
        }
    }
    println!("\n{summary}");
}

/// Returns the ratio of each spec that a peer supports.
fn measure_and_print_section<'a>(
    section: &'a Section,
    engine_options: &Options,
) -> Vec<(&'a Spec, f64)> {
    let header = [&[section.name], section.libraries, &["ratio"]].concat();
    let mut table = Table::new(header);
    let mut ratios = Vec::new();
    for spec in &section.specs {
        let times = (section.time_libraries)(spec, section.libraries, engine_options);
        let peer_time = times[1..].iter().flatten().copied().reduce(f64::min);
        let ratio = peer_time.zip(times[0]).map(|(peer_time, time)| peer_time / time);
        let name = spec.to_string().replace("/overwrite_input", "");
        let cells = times.iter().map(|time| time.map(units::time).unwrap_or_default());
        table.row([name].into_iter().chain(cells).chain([format_ratio(ratio, None)]));
        ratios.extend(ratio.map(|ratio| (spec, ratio)));
    }
    println!("\n{table}");
    ratios
}

/// Returns the row of `section` in the summary.
fn summarize_ratios(section: &Section, ratios: &[(&Spec, f64)]) -> Vec<String> {
    let get_column = |spec: &Spec| match spec.kind {
        Kind::C2c => spec.precision as usize,
        Kind::R2c | Kind::C2r => 2 + spec.precision as usize,
        _ => 4,
    };
    // The geometric mean and the minimum of one column, or of all.
    let summarize_column = |column: Option<usize>| {
        let is_selected = |spec| column.is_none_or(|column| column == get_column(spec));
        let values =
            ratios.iter().filter(|(spec, _)| is_selected(spec)).map(|row| row.1).collect_vec();
        let mean = (values.iter().map(|ratio| ratio.ln()).sum::<f64>() / values.len() as f64).exp();
        values.into_iter().reduce(f64::min).map(|min_ratio| (mean, min_ratio))
    };
    let cells = (0..5).map(Some).chain([None]).map(summarize_column).map(|summary| {
        summary.map(|(mean, min_ratio)| format!("{mean:.2} ({min_ratio:.2})")).unwrap_or_default()
    });
    let verdict = format_ratio(summarize_column(None).map(|(mean, _)| mean), section.target);
    [section.name.into()].into_iter().chain(cells).chain([verdict]).collect()
}

fn allocate_buffer(bytes: usize) -> Tensor<u8> {
    Tensor::zeros_in(&Inline::with_pages(Pages::Huge), &[bytes])
        .expect("the bench's arrays fit in memory")
}
