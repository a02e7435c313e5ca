//! Renders a comparison for a terminal: a table for each verdict, a legend and a summary.

use std::fmt;

use console::Style;
use itertools::Itertools;

use super::{Change, Comparison, Correction, Method, Verdict};
use crate::measure::units;
use crate::report::{Table, wrap_paragraph};

/// Above this row count, unchanged cases are omitted.
const MAX_ROWS: usize = 60;
/// What the other columns leave of an 80-column terminal.
const MAX_ID_WIDTH: usize = 43;
const FLOOR_MARK: &str = "†";
/// The fraction of the inconclusive cases that the suggested threshold decides. It exceeds a half,
/// so that the threshold also suits the next comparison, whose intervals differ.
const RESOLVED_FRACTION: f64 = 0.8;

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_abridged = self.rows.len() > MAX_ROWS;
        let is_listed =
            |row: &&Change| !is_abridged || row.verdict != Verdict::Same || row.reason.is_some();
        let listed_rows = self.rows.iter().filter(is_listed).sorted_by_key(|row| &row.id);
        let listed_rows = listed_rows.collect_vec();
        // The most severe cases come last, so that they stay on the screen with the summary.
        for verdict in Verdict::BY_SEVERITY.into_iter().rev() {
            let rows = listed_rows.iter().copied().filter(|row| row.verdict == verdict);
            self.write_section(f, verdict, &rows.collect_vec())?;
        }
        self.write_legend(f, &listed_rows)?;

        let counts = Verdict::BY_SEVERITY.map(|verdict| {
            format!("{} {verdict}", self.rows.iter().filter(|row| row.verdict == verdict).count())
        });
        let summary = format!(
            "{}{}, at a threshold of {}%",
            counts.join(", "),
            if listed_rows.len() < self.rows.len() { " (not listed)" } else { "" },
            units::round_for_export(100.0 * self.threshold)
        );
        let paragraphs = [Some(summary), self.describe_inconclusive_cases()];
        write!(f, "{}", paragraphs.iter().flatten().map(wrap_paragraph).format("\n"))
    }
}

impl Comparison {
    /// Returns how many cases are inconclusive and what would decide them, if there are any.
    pub(crate) fn describe_inconclusive_cases(&self) -> Option<String> {
        let compared_count = self.rows.iter().filter(|row| row.ratio.is_some()).count();
        if compared_count == 0 {
            return Some("No case has a time in both runs, so nothing was compared.".into());
        }
        // The smallest threshold that contains each interval, in whole percent.
        let undecided_rows = self.rows.iter().filter(|row| row.is_undecided());
        let percents = undecided_rows
            .filter_map(|row| Some((100.0 * row.high?.max(row.low?.recip())).floor() - 99.0))
            .sorted_by(f64::total_cmp)
            .collect_vec();
        let resolved_rank = (RESOLVED_FRACTION * percents.len() as f64).ceil() as usize;
        let percent = percents[resolved_rank.checked_sub(1)?];
        let remedy = match self.method {
            Method::Saved => {
                "save both runs with a larger --budget, or compare the builds with --live"
            }
            Method::Live => "pass a larger --budget or --rounds after `--`",
        };
        Some(format!(
            "{} of {compared_count} compared cases may or may not have changed. A threshold of \
             {percent}% would resolve {} of them. To keep the threshold, {remedy}.",
            percents.len(),
            percents.partition_point(|&other| other <= percent),
        ))
    }

    fn write_section(
        &self,
        f: &mut fmt::Formatter<'_>,
        verdict: Verdict,
        rows: &[&Change],
    ) -> fmt::Result {
        if rows.is_empty() {
            return Ok(());
        }
        let (heading, style) = match verdict {
            Verdict::Slower => ("Slower", Style::new().red()),
            Verdict::Missing => ("Missing", Style::new().red()),
            Verdict::Faster => ("Faster", Style::new().green()),
            Verdict::Inconclusive => ("Inconclusive", Style::new().yellow()),
            Verdict::Same => ("Same", Style::new()),
        };
        writeln!(f, "{}", style.bold().apply_to(heading))?;
        let compared_rows = rows.iter().copied().filter(|row| row.ratio.is_some()).collect_vec();
        if !compared_rows.is_empty() {
            writeln!(f, "{}", self.build_table(&compared_rows))?;
        }
        for row in rows {
            if let Some(reason) = &row.reason {
                writeln!(f, "{}", wrap_paragraph(format_args!("{}: {reason}", row.id)))?;
            }
        }
        writeln!(f)
    }

    fn build_table(&self, rows: &[&Change]) -> Table {
        let prefix = find_omitted_prefix(rows);
        let case_heading =
            if prefix.is_empty() { "case".into() } else { format!("case in {prefix}") };
        let mut table = Table::new([&case_heading, "base", "new", "ratio", "interval"]);
        let decimals = if self.threshold < 0.05 { 3 } else { 2 };
        let format_ratio = |ratio: Option<f64>| match ratio.unwrap_or(f64::NAN) {
            ratio if (0.1..10.0).contains(&ratio) => format!("{ratio:.decimals$}"),
            ratio => units::format_number(ratio),
        };
        for row in rows {
            let mark = if row.correction == Correction::Floor { FLOOR_MARK } else { "" };
            table.row([
                row.id[prefix.len()..].to_owned(),
                row.base_ns.map(units::time).unwrap_or_default(),
                row.new_ns.map(units::time).unwrap_or_default(),
                format!("{mark}{}", format_ratio(row.ratio)),
                format!("{}–{}", format_ratio(row.low), format_ratio(row.high)),
            ]);
        }
        table
    }

    fn write_legend(&self, f: &mut fmt::Formatter<'_>, rows: &[&Change]) -> fmt::Result {
        if rows.iter().all(|row| row.ratio.is_none()) {
            return Ok(());
        }
        let has_correction = |correction| rows.iter().any(|row| row.correction == correction);
        let definition = if self.method == Method::Live {
            "the median of new time / base time over pairs of rounds"
        } else if has_correction(Correction::Probe) || has_correction(Correction::Floor) {
            "new time / base time, corrected for the machine's speed in each round"
        } else {
            "new time / base time"
        };
        let ratio_legend = format!("ratio: {definition}, with its 95% confidence interval.");
        writeln!(f, "{}", wrap_paragraph(ratio_legend))?;
        if has_correction(Correction::Floor) {
            let floor_legend = format!(
                "{FLOOR_MARK} Corrected by the floor, a plain pass over the same bytes in each round."
            );
            writeln!(f, "{}", wrap_paragraph(floor_legend))?;
        }
        writeln!(f)
    }
}

/// Returns the shortest `/`-terminated prefix that the ids of `rows` share, and without which they
/// fit in `MAX_ID_WIDTH`, or else the longest one. `rows` must be sorted by id, and not be empty.
fn find_omitted_prefix<'a>(rows: &[&'a Change]) -> &'a str {
    let (first_id, last_id) = (&rows[0].id, &rows[rows.len() - 1].id);
    let max_id_len = rows.iter().map(|row| row.id.len()).max().unwrap_or(0);
    let prefixes = first_id.match_indices('/').map(|(index, _)| &first_id[..=index]);
    let common_prefixes = prefixes.filter(|prefix| last_id.starts_with(prefix));
    let is_sufficient = |prefix: &&str| max_id_len - prefix.len() <= MAX_ID_WIDTH;
    [""].into_iter().chain(common_prefixes).find_or_last(is_sufficient).unwrap_or_default()
}
