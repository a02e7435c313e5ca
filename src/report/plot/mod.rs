//! Selects the plots for a set of records, and draws them as SVG.

mod canvas;
mod curves;
mod intervals;
mod memory;
mod methods;
mod phases;
mod sizes;

use itertools::Itertools;

use super::Comparison;
use super::findings::{Section, Topic};
use super::problem::Entry;
use super::ranking::Ranking;
use canvas::WIDTH;

/// The maximum number of plots of one kind that show one problem each.
const MAX_PROBLEM_PLOTS: usize = 8;

/// One SVG document.
pub(super) struct Plot {
    pub title: String,
    pub svg: String,
    /// What it shows.
    pub topics: Vec<Topic>,
    height: u32,
}

/// Draws the changes, and then the plots of each benchmark. They show the topics of `sections`.
pub(super) fn draw_plots(
    rankings: &[Ranking],
    sections: &[Section],
    comparison: Option<&Comparison>,
) -> Vec<Plot> {
    let findings = sections.iter().flat_map(|section| &section.findings);
    let topics = findings.filter_map(|finding| finding.topic).collect_vec();
    let changes = comparison.and_then(|comparison| intervals::draw_changes(comparison, rankings));
    let benches = rankings.iter().flat_map(|ranking| draw_bench_plots(ranking, &topics));
    changes.into_iter().chain(benches).collect()
}

/// Returns the most informative plots first, because a finding links to the first that shows it.
fn draw_bench_plots(ranking: &Ranking, topics: &[Topic]) -> Vec<Plot> {
    let mut plots = phases::draw_phase_plots(ranking).collect_vec();
    let sizes = sizes::draw_size_plots(ranking, topics);
    let memory = memory::draw_memory_plots(ranking);
    let has_contest = ranking.problems.iter().any(|problem| problem.has_multiple_results());
    let needs_methods = has_contest || (plots.is_empty() && sizes.is_empty());
    let methods = needs_methods.then(|| methods::draw_methods(ranking, topics)).flatten();
    if ranking.problems.len() == 1 {
        plots.extend(methods.into_iter().chain(memory).chain(sizes));
    } else {
        plots = sizes.into_iter().chain(plots).chain(memory).chain(methods).collect();
    }
    plots
}

/// Keeps the required `items`, such as baselines, and as many of the first others as `max_count`
/// allows.
fn select_with_required<T>(
    items: impl IntoIterator<Item = T>,
    max_count: usize,
    is_required: impl Fn(&T) -> bool,
) -> Vec<T> {
    let mut items = items.into_iter().collect_vec();
    let required_count = items.iter().filter(|item| is_required(item)).count();
    let mut free_slots = required_count..max_count;
    items.retain(|item| is_required(item) || free_slots.next().is_some());
    items
}

/// Formats the method of `entry`, and says if it is a baseline.
fn format_plot_label(ranking: &Ranking, entry: &Entry) -> String {
    ranking.format_method(entry) + if entry.is_baseline { " (baseline)" } else { "" }
}

/// Arranges `plots` in two columns. Returns `None` if there are none.
pub(super) fn combine_plots(plots: &[Plot]) -> Option<String> {
    let mut body = String::new();
    let mut top = 0;
    for row in plots.chunks(2) {
        for (left, plot) in [0, WIDTH].into_iter().zip(row) {
            body += &format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", plot.svg);
        }
        top += row.iter().map(|plot| plot.height).max()?;
    }
    let width = WIDTH * plots.len().min(2) as u32;
    let frame = format!(
        "xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{top}\" viewBox=\"0 0 {width} {top}\""
    );
    (!plots.is_empty()).then(|| {
        format!(
            "<svg class=\"memtax\" {frame}>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n{body}</svg>"
        )
    })
}
