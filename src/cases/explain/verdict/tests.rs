use super::Variant::*;
use super::*;
use crate::cases::explain::Job;
use crate::fft::{self, Kind, Precision, Spec};
use crate::measure::Time;

/// Above glibc's `mmap` threshold.
const LARGE_LEN: usize = 8 << 20;

/// Each interval extends by `factor` on both sides of its median.
fn create_records(
    backend: &str,
    len: usize,
    factor: f64,
    medians: &[(Variant, f64)],
) -> Vec<Record> {
    let spec = Spec::new(Kind::C2c, Precision::F32, &[len]);
    let job = Job { spec, backend: fft::backend(backend).unwrap(), options: Default::default() };
    let create_record = |&(variant, median): &(Variant, f64)| {
        let phases = [("first_touch", median - 30.0), ("input_copy", 10.0), ("fft", 20.0)];
        let mut record = Record {
            time_ns: Some(Time::with_interval(median, factor)),
            phases_ns: phases.map(|(name, ns)| (name.into(), ns)).into(),
            rounds_ns: vec![median; 7],
            ..Record::new(&job.describe_variant(&variant))
        };
        record.figures.set("code", format!("use {variant:?}"));
        record.figures.set("peak_memory_bytes", if variant == Fresh { 2000 } else { 3000 });
        record
    };
    medians.iter().map(create_record).collect()
}

fn format_records(records: &[Record]) -> String {
    format_verdict(&HostResults::new(&records.iter().collect_vec()).unwrap())
}

fn format_medians(medians: &[(Variant, f64)]) -> String {
    format_records(&create_records("fftw", LARGE_LEN, 1.01, medians))
}

#[test]
fn each_reader_gets_the_gain_over_its_own_baseline() {
    let medians = [(Fresh, 100.0), (Numpy, 50.0), (Pooled, 40.0), (Preallocated, 40.0)];
    let expected = "\
Rust, C, PyTorch: fresh buffers cost 60.0 ns per job; reuse is 2.50× as fast.
NumPy: fresh buffers cost 10.0 ns per job; reuse is 1.25× as fast.
These ratios are for the fftw FFT, and lower for a slower one: try `--backend scipy`, `numpy` or `torch`.
Best remedy: pooled, 2.50× as fast, from 100.0 ns to 40.0 ns. Peak memory goes from 2.0 kB to 3.0 kB.
Memory is 80% of the job, input copy included, and 60% with NumPy's buffers.
One shape cannot justify a process-wide allocator setting: `memtax run -- COMMAND` measures those on your whole program.
    use Pooled";
    assert_eq!(format_medians(&medians), expected);
}

#[test]
fn numpy_gain_needs_its_baseline_only_from_4_mib() {
    for (len, expected) in [
        (1 << 19, "NumPy: not measured"),
        ((1 << 19) - 1, "NumPy: fresh buffers cost 50.0 ns per job; reuse is 2.00× as fast"),
    ] {
        let text =
            format_records(&create_records("fftw", len, 1.01, &[(Fresh, 100.0), (Pooled, 50.0)]));
        assert!(text.contains(expected) && text.contains("other allocations"), "{text}");
    }
}

#[test]
fn process_wide_setting_is_never_recommended() {
    let text = format_medians(&[(Fresh, 100.0), (Pooled, 100.0), (GlibcTunables, 40.0)]);
    assert!(!text.contains("Best remedy") && text.contains("memtax run -- COMMAND"), "{text}");
    assert!(!text.contains("python -m memtax"), "{text}");
}

#[test]
fn python_job_has_one_baseline_and_names_the_launcher() {
    let medians = [(Fresh, 100.0), (Preallocated, 80.0), (PreallocatedInPlace, 50.0)];
    let mut records = create_records("scipy", LARGE_LEN, 1.01, &medians);
    records[0].phase_page_faults.insert("fft".into(), 500.0);
    let text = format_records(&records);
    assert!(text.starts_with("Best remedy: preallocated in place, 2.00× as fast"), "{text}");
    assert!(text.contains("at least 80%") && text.contains("python -m memtax"), "{text}");
}

#[test]
fn easier_remedy_is_preferred_only_near_the_fastest() {
    for (factor, huge_pages_ns, expected) in [
        (1.01, 50.2, "Best remedy: huge pages"),
        (1.01, 54.0, "Best remedy: in place"),
        (1.2, 54.0, "Inconclusive against it: in place."),
        (1.2, 60.0, "Inconclusive against it: huge pages."),
    ] {
        let medians =
            [(Fresh, 200.0), (Pooled, 150.0), (HugePages, huge_pages_ns), (InPlace, 50.0)];
        let text = format_records(&create_records("fftw", LARGE_LEN, factor, &medians));
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn nothing_to_gain_requires_conclusive_results() {
    for (pooled_ns, expected) in [
        (99.0, ["Nothing to gain", "reuse changes the time by less than 3%"]),
        (98.0, ["No clear remedy", "rerun with --rounds"]),
        (125.0, ["Nothing to gain", "The pool is slower here: it takes 1.25×"]),
    ] {
        let text = format_medians(&[(Fresh, 100.0), (Pooled, pooled_ns)]);
        assert!(expected.iter().all(|part| text.contains(part)), "{text}");
        assert_eq!(text.contains("slower"), pooled_ns == 125.0, "{text}");
    }
}

#[test]
fn claims_follow_the_significance_test_for_random_times() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let medians = [Fresh, Numpy, Pooled, Preallocated, GlibcTunables, InPlace]
            .map(|variant| (variant, 100.0 * (rng.f64() * rng.f64().powi(3) * 4.0).exp()));
        let factor = (rng.f64().powi(3) * 4.0).exp();
        let records = create_records("fftw", LARGE_LEN, factor, &medians);
        let test = |index: usize| {
            let [baseline, candidate] = [0, index].map(|index| records[index].time_ns.unwrap());
            crate::measure::compare_times(&baseline, &candidate, DEFAULT_THRESHOLD).significance
        };
        let remedies = [2, 3, 5].map(test);
        let has_gain = remedies.contains(&Significance::Faster);
        let is_undecided = !has_gain && remedies.contains(&Significance::Inconclusive);
        let text = format_records(&records);
        let claims = ["Best remedy", "No clear remedy", "Nothing to gain"];
        let expected = [has_gain, is_undecided, !has_gain && !is_undecided];
        assert_eq!(claims.map(|claim| text.contains(claim)), expected, "{text}");
        assert!(!is_undecided || text.contains("rerun with"), "{text}");
    }
}

#[test]
fn shares_require_fresh_time_that_matches_phases() {
    let mut records = create_records("fftw", LARGE_LEN, 1.01, &[(Fresh, 100.0), (Pooled, 50.0)]);
    assert!(!format_records(&records).contains("approximate"));
    records[0].phases_ns.insert("release".into(), 6.0);
    assert!(format_records(&records).contains("106% of the total"));
    records[0].phases_ns.clear();
    assert!(!format_records(&records).contains("Memory is"));
    assert!(HostResults::new(&[&records[1]]).is_none());
}
