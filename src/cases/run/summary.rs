//! The output of `memtax run`: the diagnosis, the table of variants and the advice.

use itertools::Itertools;

use super::invocation::Invocation;
use super::params::{BENCH, Figures, get_variant_name};
use super::variant::{BASELINE_NAME, LAUNCHER_NAME};
use super::verdict::{Gain, THRESHOLD, find_baseline, get_total_ns, select_recommendation};
use crate::cases::format_notes;
use crate::measure::{
    Record, Significance, Status, format_rerun_advice, replace_control_chars, units,
};
use crate::report::{JobVerdict, Presentation, Table, wrap_paragraph};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "A command under each allocator setting",
    get_baseline_variant: |_| Some(BASELINE_NAME),
    shows_peak_memory: true,
    build_verdict,
    ..Presentation::GENERIC
};

/// The records of one command, whose baseline has a time.
struct Results<'a> {
    baseline: &'a Record,
    records: &'a [&'a Record],
    /// The other variants that have a time, fastest first.
    gains: Vec<(&'a Record, Gain)>,
    max_memory_ratio: f64,
}

/// Formats the `records` of one command. Empty if the baseline has no time.
pub(crate) fn format_summary(records: &[Record], max_memory_ratio: f64) -> String {
    let records = records.iter().collect_vec();
    let Some(results) = Results::new(&records, max_memory_ratio) else { return String::new() };
    let (advice, shell_line) = results.format_advice();
    let paragraphs = [results.format_diagnosis(), results.format_table(), wrap_paragraph(advice)];
    let text =
        paragraphs.into_iter().chain(shell_line.map(|line| format!("    {line}"))).join("\n\n");
    // A resumed file may contain anything.
    replace_control_chars(text)
}

fn build_verdict(records: &[&Record]) -> Option<JobVerdict> {
    let baseline = find_baseline(records.iter().copied())?;
    let results = Results::new(records, Figures::from_record(baseline).max_memory_ratio?)?;
    let (advice, shell_line) = results.format_advice();
    // A report lays out each line separately, which would alter a multi-line argument.
    let shell_line = shell_line.map(|line| match line.contains('\n') {
        true => "Its record has the command as `shell_line`.".into(),
        false => format!("    {line}"),
    });
    Some(JobVerdict {
        job_name: baseline.case.text("command")?.split_whitespace().join(" "),
        text: [advice]
            .into_iter()
            .chain(shell_line)
            .chain([results.format_memory_share()])
            .join("\n"),
    })
}

impl<'a> Results<'a> {
    fn new(records: &'a [&'a Record], max_memory_ratio: f64) -> Option<Self> {
        let baseline = find_baseline(records.iter().copied()).filter(|it| it.time_ns.is_some())?;
        let variants = records.iter().filter(|record| get_variant_name(record) != BASELINE_NAME);
        let gains = variants.filter_map(|&record| Some((record, Gain::compute(baseline, record)?)));
        let gains = gains.sorted_by(|(_, a), (_, b)| b.times.speedup.total_cmp(&a.times.speedup));
        Some(Self { baseline, records, gains: gains.collect(), max_memory_ratio })
    }

    fn format_diagnosis(&self) -> String {
        let figures = Figures::from_record(self.baseline);
        format!(
            "Time:    {} wall, {} user, {} system\nMemory:  {} page faults, {} at the peak\n{}",
            units::time(self.baseline.median_ns().unwrap_or_default()),
            units::time(figures.user_ns),
            units::time(figures.system_ns),
            format_page_faults(self.baseline),
            units::bytes(figures.peak_memory_bytes),
            wrap_paragraph(self.format_memory_share())
        )
    }

    fn format_memory_share(&self) -> String {
        let gains =
            self.gains.iter().filter(|(_, gain)| gain.is_memory_only && gain.is_confirmed());
        match find_leader(gains) {
            Some((record, gain)) => format!(
                "Memory costs about {:.0}% of the time: the share that {} removes.",
                100.0 * (1.0 - 1.0 / gain.times.speedup),
                format_label(record)
            ),
            None => format!(
                "Memory costs roughly {:.0}% of the time, judging by the system time alone.",
                100.0 * Figures::from_record(self.baseline).system_ns / get_total_ns(self.baseline)
            ),
        }
    }

    fn format_table(&self) -> String {
        let mut table =
            Table::new(["variant", "time", "speed-up", "95% interval", "peak", "faults", "runs"]);
        let mut notes = String::new();
        let gains = self.gains.iter().map(|&(record, gain)| (record, Some(gain.times)));
        for (record, times) in [(self.baseline, None)].into_iter().chain(gains) {
            let figures = Figures::from_record(record);
            table.row([
                get_variant_name(record).to_owned(),
                units::time(record.median_ns().unwrap_or_default()),
                times.map(|times| format!("{:.2}×", times.speedup)).unwrap_or_default(),
                times.map(|it| format!("{:.2} to {:.2}", it.low, it.high)).unwrap_or_default(),
                units::bytes(figures.peak_memory_bytes),
                format_page_faults(record),
                record.rounds_ns.len().to_string(),
            ]);
        }
        for record in self.records {
            let name = get_variant_name(record);
            if record.time_ns.is_none() {
                table.row([name.to_owned(), record.status.to_string()]);
            }
            if !Figures::from_record(record).parts.is_empty() {
                notes += &format!("\n{name}: {}", format_label(record));
            }
            // The advice names a missing launcher.
            if !is_missing_launcher(record) {
                notes += &format_notes(name, record);
            }
        }
        format!("{table}{notes}")
    }

    /// Returns the advice, and the line to paste if there is one.
    fn format_advice(&self) -> (String, Option<String>) {
        let marked =
            self.gains.iter().filter(|(record, _)| Figures::from_record(record).recommended);
        let recommended =
            select_recommendation(marked.map(|entry| (entry, entry.1)), self.max_memory_ratio);
        let min_speedup =
            recommended.map_or(1.0, |(_, gain)| gain.times.speedup) * (1.0 + THRESHOLD);
        let mut lines = Vec::from_iter(recommended.is_none().then(|| self.format_no_gain()));
        lines.extend(self.format_memory_tradeoff(min_speedup));
        let launcher = self.records.iter().find(|record| is_missing_launcher(record));
        lines.extend(launcher.and_then(|record| Some(format!("{}.", record.reason.as_ref()?))));
        if let Some((record, gain)) = recommended {
            lines.push(format!(
                "Recommended: {}, {:.2}× as fast, with {:.2}× the peak memory:",
                format_label(record),
                gain.times.speedup,
                gain.memory_ratio
            ));
        }
        (lines.join("\n"), recommended.map(|(record, _)| Figures::from_record(record).shell_line))
    }

    fn format_no_gain(&self) -> String {
        let within_limit =
            self.gains.iter().filter(|(_, gain)| gain.memory_ratio <= self.max_memory_ratio);
        match find_leader(within_limit.clone()) {
            _ if self.gains.is_empty() => "No recommendation: no variant was measured.".into(),
            Some((record, gain)) if gain.times.speedup > 1.0 + THRESHOLD => format!(
                "No recommendation: the {:.2}× of {} is inconclusive.\nAdd {}, and {}.",
                gain.times.speedup,
                format_label(record),
                format_filters(record),
                format_rerun_advice([(self.baseline, *record)], THRESHOLD)
            ),
            _ => {
                let is_undecided =
                    within_limit.clone().any(|(_, gain)| gain.times.high > 1.0 + THRESHOLD);
                format!(
                    "No recommendation: within the memory limit, no variant has a confirmed gain above {}%.{}",
                    100.0 * THRESHOLD,
                    if is_undecided {
                        "\nSome are inconclusive: --rounds 10 narrows their intervals."
                    } else {
                        ""
                    }
                )
            }
        }
    }

    /// Names the fastest variant above the memory limit, if it exceeds `min_speedup`.
    fn format_memory_tradeoff(&self, min_speedup: f64) -> Option<String> {
        let (record, gain) = self.gains.iter().find(|(_, gain)| {
            gain.memory_ratio > self.max_memory_ratio
                && gain.times.speedup.min(gain.estimate_speedup()) > min_speedup
                && (gain.times.significance == Significance::Faster || gain.saves_system_time())
        })?;
        Some(format!(
            "{} ran {:.2}× as fast{}, but with {:.2}× the peak memory: allow that with \
             --max-memory-ratio {:.1}.",
            format_label(record),
            gain.times.speedup,
            if gain.is_confirmed() { "" } else { " (unconfirmed)" },
            gain.memory_ratio,
            (gain.memory_ratio * 10.5).ceil() / 10.0
        ))
    }
}

/// Returns the first of `gains` with the most rounds: the one that survived the elimination longest.
fn find_leader<'g, 'a>(
    gains: impl DoubleEndedIterator<Item = &'g (&'a Record, Gain)>,
) -> Option<&'g (&'a Record, Gain)> {
    gains.rev().max_by_key(|(record, _)| record.rounds_ns.len())
}

/// Returns the variant's name, or the parts of the combination.
fn format_label(record: &Record) -> String {
    match &Figures::from_record(record).parts[..] {
        [] => get_variant_name(record).to_owned(),
        parts => parts.join(" + "),
    }
}

/// Returns the flags that select the variant of `record`, with the parts of the combination.
fn format_filters(record: &Record) -> String {
    let names =
        Figures::from_record(record).parts.into_iter().chain([get_variant_name(record).into()]);
    let arguments = names.flat_map(|name| ["--filter".into(), name.into()]).collect();
    Invocation::new(arguments).format_shell_line()
}

fn format_page_faults(record: &Record) -> String {
    units::format_number(record.page_faults.unwrap_or_default().round())
}

fn is_missing_launcher(record: &Record) -> bool {
    record.status == Status::Unavailable && get_variant_name(record) == LAUNCHER_NAME
}

#[cfg(test)]
mod tests {
    use super::super::verdict::create_test_record;
    use super::*;

    fn summarize_variant(rounds_ns: &[f64], peak_memory_bytes: u64, is_marked: bool) -> String {
        let baseline = create_test_record("default", &[99.0, 100.0, 100.0, 101.0], 4.0, 100);
        let mut variant = create_test_record("tcmalloc", rounds_ns, 3.0, peak_memory_bytes);
        variant.figures.set("recommended", is_marked).set("shell_line", "A=1 job");
        format_summary(&[baseline, variant], 1.5)
    }

    #[test]
    fn advice_depends_on_interval_and_memory() {
        let fast_times = [49.0, 50.0, 50.0, 51.0];
        let text = summarize_variant(&fast_times, 150, true);
        assert!(
            text.ends_with("2.00× as fast, with 1.50× the peak memory:\n\n    A=1 job"),
            "{text}"
        );
        assert!(text.contains("Memory costs about 50%"), "{text}");

        let text = summarize_variant(&fast_times, 200, true);
        assert!(text.ends_with("2.1.") && !text.contains("A=1"), "{text}");

        let text = summarize_variant(&[60.0, 80.0, 80.0, 120.0], 100, false);
        assert!(
            text.contains("1.25× of tcmalloc is inconclusive.\nAdd --filter tcmalloc, and rerun"),
            "{text}"
        );

        let text = summarize_variant(&[99.0, 100.0], 100, false);
        assert!(text.contains("roughly 4%") && text.contains("confirmed gain above 5%."), "{text}");
    }
}
