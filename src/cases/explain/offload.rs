//! The verdict of `memtax explain --device`: whether the device is faster than the CPU.

use clap::ValueEnum;
use itertools::Itertools;

use super::params::DeviceVariant;
use super::rounds::RecordPair;
use super::tables::{Figures, VariantResult, format_code, format_coverage_caveat};
use crate::cases::get_value_name;
use crate::measure::{
    DEFAULT_THRESHOLD, Record, Significance, Time, compare_times, format_rerun_advice, units,
};

type DeviceResult<'a> = VariantResult<'a, DeviceVariant>;

/// The time of the same transform on the CPU.
pub(super) struct HostResult<'a> {
    pub backend: &'a str,
    pub thread_count: usize,
    pub record: &'a Record,
    pub time: Time,
}

impl HostResult<'_> {
    fn format_threads(&self) -> String {
        match self.thread_count {
            1 => "1 thread".into(),
            thread_count => format!("{thread_count} threads"),
        }
    }
}

/// The headline compares the device from pageable memory, which is what users have, with the
/// fastest of `hosts`, one of which must have `core_count` threads. `results` are in ascending order
/// of effort.
pub(super) fn format_verdict(
    results: &[DeviceResult],
    hosts: &[HostResult],
    core_count: usize,
) -> String {
    let best_pageable = find_best_variant(results, false);
    let best_pinned = find_best_variant(results, true);
    if best_pageable.or(best_pinned).is_none() {
        return "No verdict: the job has no time on this device.".into();
    }
    let has_all_cores = hosts.iter().any(|host| host.thread_count == core_count);
    let best_host = find_best_host(hosts).filter(|_| has_all_cores);
    let best_variants = [("pageable", best_pageable), ("pinned", best_pinned)];
    let best_variants = best_variants.map(|(memory, best)| Some((memory, best?)));

    // The code comes first, so that the verdict is on the last screen.
    let mut lines = Vec::new();
    for (memory, (result, _)) in best_variants.iter().flatten() {
        lines.extend(format_code(result.record).map(|code| {
            format!("The {} variant, from {memory} memory:\n{code}\n", result.format_name())
        }));
    }
    lines.push(match (best_pageable, best_host) {
        (Some((result, time)), Some(host)) => {
            let is_faster = compare_times(&host.time, &time, DEFAULT_THRESHOLD).significance
                == Significance::Faster;
            // A variant that did not run could be the one that beats the CPU.
            match find_missing_variant(results).filter(|_| !is_faster) {
                Some(variant) => {
                    format!("No verdict: the {} variant has no time.", get_value_name(&variant))
                }
                None => format_headline(result.record, &time, host),
            }
        }
        (None, _) => "No verdict: the job has no time from pageable memory.".into(),
        (_, None) => format!("No verdict: the job has no time on all {core_count} CPU cores."),
    });
    lines.extend(format_shares(results));
    lines.push(String::new());
    for host in hosts {
        let time = units::format_measured_time(&host.time);
        lines.push(format!("CPU, {}: {}, {time}.", host.format_threads(), host.backend));
    }
    for (memory, (result, time)) in best_variants.into_iter().flatten() {
        lines.push(format!(
            "Device, data in {memory} memory: {}, {}{}.",
            result.format_name(),
            units::format_measured_time(&time),
            best_host.map(|host| format_speedup(&host.time, &time)).unwrap_or_default()
        ));
    }
    let fft_times = results.iter().filter_map(|result| result.record.phases_ns.get("fft"));
    if let Some(fft_ns) = fft_times.copied().reduce(f64::min) {
        // A phase has no interval, so it gets no ratio.
        lines.push(format!("Device, data already there: the FFT alone, {}.", units::time(fft_ns)));
    }
    lines.join("\n")
}

/// Returns the records that the headline compares.
pub(super) fn find_headline_pair<'a>(
    results: &[DeviceResult<'a>],
    hosts: &[HostResult<'a>],
) -> Option<RecordPair<'a>> {
    Some([find_best_host(hosts)?.record, find_best_variant(results, false)?.0.record])
}

fn find_best_host<'a, 'b>(hosts: &'b [HostResult<'a>]) -> Option<&'b HostResult<'a>> {
    hosts.iter().min_by(|a, b| a.time.median.total_cmp(&b.time.median))
}

/// Of the pinned or the pageable `results`, returns the first that ties with the fastest. An
/// inconclusive one could be much slower, and so reverse the verdict.
fn find_best_variant<'a, 'b>(
    results: &'b [DeviceResult<'a>],
    is_pinned: bool,
) -> Option<(&'b DeviceResult<'a>, Time)> {
    let results = results.iter().filter(|result| result.variant.is_pinned() == is_pinned);
    let timed = results.filter_map(|result| Some((result, result.record.time_ns?))).collect_vec();
    let &fastest = timed.iter().min_by(|a, b| a.1.median.total_cmp(&b.1.median))?;
    let is_tie = |(_, time): &(_, Time)| {
        compare_times(&fastest.1, time, DEFAULT_THRESHOLD).significance == Significance::Same
    };
    Some(timed.into_iter().find(is_tie).unwrap_or(fastest))
}

/// Returns a pageable variant that failed, or that a filter or a shard left out.
fn find_missing_variant(results: &[DeviceResult]) -> Option<DeviceVariant> {
    let has_run = |variant| {
        results.iter().any(|result| result.variant == variant && !result.record.has_failed())
    };
    let mut variants = DeviceVariant::value_variants().iter().copied();
    variants.find(|&variant| !variant.is_pinned() && !has_run(variant))
}

fn format_speedup(host_time: &Time, device_time: &Time) -> String {
    let comparison = compare_times(host_time, device_time, DEFAULT_THRESHOLD);
    match comparison.significance {
        Significance::Faster => format!(", {:.2}× as fast as the CPU", comparison.speedup),
        Significance::Slower => format!(", {:.2}× the CPU's time", 1.0 / comparison.speedup),
        Significance::Same => ", the same time as the CPU".into(),
        Significance::Inconclusive => ", inconclusive against the CPU".into(),
    }
}

fn format_headline(device: &Record, time: &Time, host: &HostResult) -> String {
    let cpu = format!("{} on the CPU with {}", host.backend, host.format_threads());
    let comparison = compare_times(&host.time, time, DEFAULT_THRESHOLD);
    match comparison.significance {
        Significance::Faster => format!(
            "The device is faster for this job: from pageable memory it is {:.2}× as fast as {cpu}{}.",
            comparison.speedup,
            format_break_even(device, host.record)
        ),
        Significance::Slower => format!(
            "The device is slower for this job: from pageable memory it takes {:.2}× the time of {cpu}.",
            1.0 / comparison.speedup
        ),
        Significance::Same => {
            format!(
                "The device is not faster for this job: from pageable memory it takes the same time as {cpu}."
            )
        }
        Significance::Inconclusive => format!(
            "Inconclusive: from pageable memory the device is {:.2} to {:.2}× as fast as {cpu}; {}.",
            comparison.low,
            comparison.high,
            format_rerun_advice([(host.record, device)], DEFAULT_THRESHOLD)
        ),
    }
}

/// Drivers commit fresh memory at its first use, inside the upload and the FFT, so the naive job's
/// phases overstate both. The pooled job differs only in that, and its phases are used if shorter.
fn format_shares(results: &[DeviceResult]) -> Option<String> {
    let find_record =
        |variant| Some(results.iter().find(|result| result.variant == variant)?.record);
    let naive_record = find_record(DeviceVariant::Naive)?;
    let (naive, pooled) = (&naive_record.phases_ns, &find_record(DeviceVariant::Pooled)?.phases_ns);
    let get_percent = |phase| {
        Some(100.0 * naive.get(phase)?.min(*pooled.get(phase)?) / naive.values().sum::<f64>())
    };
    let fft = get_percent("fft")?;
    let copies = get_percent("upload")? + get_percent("download")?;
    let rest = 100.0 - fft - copies;
    Some(format!(
        "The FFT is {fft:.0}% of the naive job, the copies {copies:.0}%, and fresh memory {rest:.0}%.{}",
        format_coverage_caveat(naive_record)
    ))
}

/// Formats the job count that amortises the device's longer planning and first job, if above 1.
fn format_break_even(device: &Record, host: &Record) -> String {
    let get_steady_ns = |record: &Record| record.median_ns().unwrap_or_default();
    let get_setup_ns = |record: &Record| {
        let Figures { plan_ns, first_call_ns, .. } = Figures::from_record(record);
        plan_ns.unwrap_or(0.0) + first_call_ns.map_or(0.0, |ns| ns - get_steady_ns(record))
    };
    let saving_ns = get_steady_ns(host) - get_steady_ns(device);
    let job_count = ((get_setup_ns(device) - get_setup_ns(host)) / saving_ns).ceil();
    if job_count > 1.0 {
        format!(
            ". Planning and the first job are amortised after {job_count} jobs, not counting the creation of the device's context"
        )
    } else {
        String::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_record(median: f64, plan_ns: f64) -> Record {
        let phases = [("allocation", 30.0), ("upload", 25.0), ("fft", 10.0), ("download", 35.0)];
        let mut record = Record {
            time_ns: Some(Time::with_interval(median, 1.01)),
            phases_ns: phases.map(|(name, ns)| (name.into(), ns)).into(),
            ..Record::default()
        };
        record.figures.set("plan_ns", plan_ns);
        record
    }

    /// The device takes 40 ns from pageable memory and 10 ns from pinned, on a host with 16 cores.
    fn format_against(host_times: &[(usize, f64)]) -> String {
        let mut records = [(100.0, 0.0), (65.0, 0.0), (40.0, 1000.0), (10.1, 0.0), (10.0, 0.0)]
            .map(|(median, plan_ns)| create_record(median, plan_ns));
        records[2].figures.set("code", "use overlapped");
        records[1].phases_ns.extend([("allocation".into(), 0.0), ("fft".into(), 5.0)]);
        let results = DeviceVariant::value_variants()
            .iter()
            .zip(&records)
            .map(|(&variant, record)| VariantResult { variant, record });
        let host_records =
            host_times.iter().map(|&(_, median)| create_record(median, 40.0)).collect_vec();
        let hosts = host_times.iter().zip(&host_records).map(|(&(thread_count, _), record)| {
            HostResult { backend: "memtax", thread_count, record, time: record.time_ns.unwrap() }
        });
        format_verdict(&results.collect_vec(), &hosts.collect_vec(), 16)
    }

    #[test]
    fn headline_compares_pageable_memory_with_all_cores() {
        let expected = "\
The overlapped variant, from pageable memory:
    use overlapped

The device is slower for this job: from pageable memory it takes 2.00× the time of memtax on the CPU with 16 threads.
The FFT is 5% of the naive job, the copies 60%, and fresh memory 35%.

CPU, 1 thread: memtax, 280 ns.
CPU, 16 threads: memtax, 20.0 ns.
Device, data in pageable memory: overlapped, 40.0 ns, 2.00× the CPU's time.
Device, data in pinned memory: pinned, 10.1 ns, 1.98× as fast as the CPU.
Device, data already there: the FFT alone, 5.00 ns.";
        assert_eq!(format_against(&[(1, 280.0), (16, 20.0)]), expected);
    }

    #[test]
    fn easier_variant_with_a_wide_interval_is_not_the_best() {
        let records = [100.0, 40.0].map(|median| Record {
            time_ns: Some(Time::with_interval(median, 2.0)),
            ..Record::default()
        });
        let variants = [DeviceVariant::Naive, DeviceVariant::Overlapped];
        let results = variants
            .into_iter()
            .zip(&records)
            .map(|(variant, record)| VariantResult { variant, record });
        let results = results.collect_vec();
        assert_eq!(find_best_variant(&results, false).unwrap().1.median, 40.0);
    }

    #[test]
    fn missing_variant_prevents_a_verdict_against_the_device() {
        let record = create_record(100.0, 0.0);
        let variant = DeviceVariant::Naive;
        let results = [VariantResult { variant, record: &record }];
        for (host_ns, expected) in
            [(50.0, "No verdict: the pooled variant"), (200.0, "The device is faster")]
        {
            let time = Time::with_interval(host_ns, 1.01);
            let hosts = [HostResult { backend: "memtax", thread_count: 1, record: &record, time }];
            let verdict = format_verdict(&results, &hosts, 1);
            assert!(verdict.starts_with(expected), "{verdict}");
        }
    }

    #[test]
    fn headline_needs_a_measurable_gain_over_the_fastest_thread_count() {
        for (host_times, expected) in [
            (
                &[(16, 80.0)][..],
                "2.00× as fast as memtax on the CPU with 16 threads. Planning and the first job are amortised after 24 jobs",
            ),
            (&[(1, 20.0), (16, 80.0)], "takes 2.00× the time of memtax on the CPU with 1 thread."),
            (&[(16, 40.5)], "it takes the same time as"),
            (&[(16, 41.0)], "; rerun with --rounds"),
            (&[(1, 280.0)], "No verdict: the job has no time on all 16 CPU cores."),
        ] {
            let verdict = format_against(host_times);
            assert!(verdict.contains(expected), "{verdict}");
        }
        assert!(!format_against(&[(1, 280.0)]).contains("as fast as"));
        assert!(format_verdict(&[], &[], 16).starts_with("No verdict"));
    }
}
