//! The verdict on a job on the host: the gain for each kind of program, the share of memory, and
//! the best remedy. Each paragraph is one line, and code is indented.

use itertools::Itertools;

use super::buffers::MMAP_THRESHOLD_BYTES;
use super::params::Variant;
use super::remedy::{HostResults, ReusePair, Timed};
use super::tables::{Figures, format_code, format_coverage_caveat, format_variant_name};
use crate::fft::{MAX_RADIX, prime_factors};
use crate::measure::{DEFAULT_THRESHOLD, Record, Significance, format_rerun_advice, units};

/// A gain is printed with its interval if the bounds differ by more than this factor.
const WIDE_INTERVAL_FACTOR: f64 = 1.5;

pub(super) fn format_verdict(results: &HostResults) -> String {
    let paragraphs = [
        format_reuse_gains(results),
        format_best_remedy(results),
        format_pool_slowdown(results),
        format_shares(results),
        format_advice(results),
        format_size_advice(results),
        format_next_steps(results),
        results.find_best_remedy().and_then(|best| format_code(best.record)),
    ];
    paragraphs.into_iter().flatten().join("\n")
}

fn format_reuse_gains(results: &HostResults) -> Option<String> {
    let malloc_pair = results.find_malloc_pair()?;
    let numpy_pair = results.find_numpy_pair();
    let numpy_gain = numpy_pair.map_or_else(
        || "not measured. NumPy requests huge pages from 4 MiB, so its gain differs.".into(),
        format_reuse_gain,
    );
    let mut text =
        format!("Rust, C, PyTorch: {}\nNumPy: {numpy_gain}", format_reuse_gain(malloc_pair));
    let has_gain = |[fresh, reused]: ReusePair| {
        reused.compare_with(&fresh).significance == Significance::Faster
    };
    let mut caveats = Vec::new();
    if let Some(params) = &results.params
        && (has_gain(malloc_pair) || numpy_pair.is_some_and(has_gain))
    {
        caveats.push(format!(
            "These ratios are for the {} FFT, and lower for a slower one: try `--backend scipy`, `numpy` or `torch`.",
            params.backend
        ));
    }
    if results.get_max_buffer_bytes().is_some_and(|bytes| MMAP_THRESHOLD_BYTES.contains(&bytes)) {
        caveats.push(
            "At this size, page faults, and so the cost, depend on the program's other allocations.".into(),
        );
    }
    text.extend((!caveats.is_empty()).then(|| format!("\n{}", caveats.join(" "))));
    Some(text)
}

fn format_reuse_gain([fresh, reused]: ReusePair) -> String {
    let comparison = reused.compare_with(&fresh);
    let difference = units::time((fresh.time.median - reused.time.median).abs());
    match comparison.significance {
        Significance::Faster => format!(
            "fresh buffers cost {difference} per job; reuse is {}.",
            format_speedup(&fresh, &reused)
        ),
        Significance::Slower => format!("reuse is slower than fresh buffers, by {difference}."),
        Significance::Same => {
            format!("reuse changes the time by less than {:.0}%.", 100.0 * DEFAULT_THRESHOLD)
        }
        Significance::Inconclusive => format!(
            "inconclusive; reuse is {:.2} to {:.2}× as fast.",
            comparison.low, comparison.high
        ),
    }
}

fn format_speedup(baseline: &Timed, candidate: &Timed) -> String {
    let comparison = candidate.compare_with(baseline);
    let interval = (comparison.high > WIDE_INTERVAL_FACTOR * comparison.low)
        .then(|| format!(" ({:.1} to {:.1}×)", comparison.low, comparison.high));
    format!("{:.2}× as fast{}", comparison.speedup, interval.unwrap_or_default())
}

/// Returns `None` if no remedy has a time.
fn format_best_remedy(results: &HostResults) -> Option<String> {
    let fresh = &results.fresh;
    let Some(best) = results.find_best_remedy() else {
        results.iter_remedies().next()?;
        let undecided = results.find_undecided_remedies();
        let max_speedup = undecided.iter().map(|timed| timed.compare_with(fresh).high);
        return Some(match max_speedup.reduce(f64::max) {
            Some(max_speedup) => format!(
                "No clear remedy: the result is inconclusive, with a gain of at most {max_speedup:.2}×."
            ),
            None => "Nothing to gain: no measured remedy is faster than fresh buffers.".into(),
        });
    };
    let mut text = format!(
        "Best remedy: {}, {}, from {} to {}.",
        format_variant_name(&best.variant),
        format_speedup(fresh, &best),
        units::format_measured_time(&fresh.time),
        units::format_measured_time(&best.time),
    );
    let get_peak = |timed: &Timed| Figures::from_record(timed.record).peak_memory_bytes;
    if let Some((before, after)) = get_peak(fresh).zip(get_peak(&best)) {
        let [before, after] = [before, after].map(units::bytes);
        text += &format!(" Peak memory goes from {before} to {after}.");
    }
    let is_unranked = |timed: &Timed| {
        timed.variant != best.variant
            && timed.compare_with(&best).significance == Significance::Inconclusive
    };
    let unranked = results.iter_remedies().filter(is_unranked);
    let names = unranked.map(|timed| format_variant_name(&timed.variant)).join(", ");
    text.extend((!names.is_empty()).then(|| format!(" Inconclusive against it: {names}.")));
    Some(text)
}

fn format_pool_slowdown(results: &HostResults) -> Option<String> {
    let comparison = results.get_variant(Variant::Pooled)?.compare_with(&results.fresh);
    (comparison.significance == Significance::Slower).then(|| {
        let slowdown = 1.0 / comparison.speedup;
        format!("The pool is slower here: it takes {slowdown:.2}× the time of fresh buffers.")
    })
}

/// Returns the percentage of the phases of `record` that is outside the FFT.
fn compute_memory_percent(record: &Record) -> Option<f64> {
    let fft_share = record.phases_ns.get("fft")? / record.phases_ns.values().sum::<f64>();
    fft_share.is_finite().then_some(100.0 * (1.0 - fft_share))
}

fn format_shares(results: &HostResults) -> Option<String> {
    let record = results.fresh.record;
    let percent = compute_memory_percent(record)?;
    let library_faults = record.phase_page_faults.get("fft").filter(|&&count| count >= 1.0);
    let mut text = match library_faults.filter(|_| results.is_python()) {
        Some(count) => format!(
            "Memory is at least {percent:.0}% of the job, input copy included: the FFT call itself has {count:.0} page faults"
        ),
        None => format!("Memory is {percent:.0}% of the job, input copy included"),
    };
    let numpy_percent =
        results.get_variant(Variant::Numpy).and_then(|numpy| compute_memory_percent(numpy.record));
    text.extend(numpy_percent.map(|percent| format!(", and {percent:.0}% with NumPy's buffers")));
    Some(format!("{text}.{}", format_coverage_caveat(record)))
}

/// Names the flag that would decide the inconclusive results, if there are any.
fn format_advice(results: &HostResults) -> Option<String> {
    let pairs = results.list_headline_pairs();
    let undecided = pairs.into_iter().filter(super::rounds::is_inconclusive).collect_vec();
    let advice = format_rerun_advice(undecided.iter().map(|&[a, b]| (a, b)), DEFAULT_THRESHOLD);
    (!undecided.is_empty()).then(|| format!("A result is inconclusive: {advice}."))
}

fn format_size_advice(results: &HostResults) -> Option<String> {
    let spec = &results.params.as_ref()?.spec;
    let primes =
        spec.iter_transform_lengths().flat_map(|len| prime_factors(spec.kind.logical_len(len)));
    let prime = primes.max().filter(|&prime| prime > MAX_RADIX)?;
    Some(format!(
        "A length has the prime factor {prime}: `memtax fft --near 5%` searches for a faster size."
    ))
}

/// A process-wide setting that helps this job can slow a program with other sizes, and multiply
/// its memory, so the verdict only names the commands that measure a whole program.
fn format_next_steps(results: &HostResults) -> Option<String> {
    let has_faster_setting = results.get_variant(Variant::GlibcTunables).is_some_and(|timed| {
        timed.compare_with(&results.fresh).significance == Significance::Faster
    });
    let settings = (has_faster_setting || results.find_best_remedy().is_some()).then_some(
        "One shape cannot justify a process-wide allocator setting: `memtax run -- COMMAND` measures those on your whole program.",
    );
    let launcher = results
        .is_python()
        .then_some("`python -m memtax script.py` runs a script with memtax's FFT and pool.");
    settings.into_iter().chain(launcher).map(String::from).reduce(|a, b| format!("{a} {b}"))
}

#[cfg(test)]
mod tests;
