//! The methods of one problem, tested against the best one, with their baselines and floors.

use itertools::Itertools;
use serde_json::Value;

use super::label::format_cell;
use super::ranking::Metric;
use super::schema::Presentation;
use super::sheet::CellStyle;
use crate::measure::{DEFAULT_THRESHOLD, METHOD_KEYS, Record, Significance, compare_times};

/// The records that compute the same thing.
pub(super) struct Problem<'a> {
    /// Unique among the problems of all benchmarks of a report.
    pub index: usize,
    pub label: String,
    /// In ascending order of cost. Entries without a cost are last.
    pub entries: Vec<Entry<'a>>,
}

pub(super) struct Entry<'a> {
    pub record: &'a Record,
    pub method: String,
    /// Its cost divided by the best entry's.
    pub ratio: Option<f64>,
    /// Its cost tested against the best entry's. `None` for that entry, and without a cost.
    pub significance: Option<Significance>,
    pub style: CellStyle,
    /// The index of its baseline in the problem's entries.
    baseline_index: Option<usize>,
    /// Whether other methods are judged against it.
    pub is_baseline: bool,
    /// The floor that it shares with the problem's other entries on its device.
    pub floor: Option<Floor<'a>>,
}

/// The lower bound of a problem on one device.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Floor<'a> {
    /// Such as `copy` or `fill`.
    pub kind: Option<&'a str>,
    /// `None` for the host.
    pub device_name: Option<&'a str>,
    pub time_ns: f64,
}

impl Floor<'_> {
    /// Formats the kind and the device, such as `copy floor on cuda:0`.
    pub fn format_name(&self) -> String {
        // A device's name continues with its model in parentheses.
        let device = self.device_name.and_then(|name| name.split(" (").next());
        self.kind.into_iter().chain(["floor"]).chain(device.map(|_| "on")).chain(device).join(" ")
    }
}

impl<'a> Entry<'a> {
    pub fn new(record: &'a Record, method: String) -> Self {
        Self {
            record,
            method,
            ratio: None,
            significance: None,
            style: CellStyle::Plain,
            baseline_index: None,
            is_baseline: false,
            floor: None,
        }
    }

    /// Whether its case measures the floor itself, and so is not ranked.
    pub fn is_floor(&self) -> bool {
        self.record.figures.get("baseline") == Some(&Value::Bool(true))
    }

    pub fn is_unverified(&self) -> bool {
        self.record.figures.get("verified") == Some(&Value::Bool(false))
    }

    pub fn get_variant(&self) -> Option<&'a str> {
        self.record.case.text("variant")
    }

    /// Returns the method parameters other than `variant`.
    pub fn get_settings(&self) -> [Option<&'a Value>; METHOD_KEYS.len()] {
        METHOD_KEYS.map(|key| self.record.case.get(key).filter(|_| key != "variant"))
    }

    /// Returns its time divided by the floor's.
    pub fn get_floor_ratio(&self) -> Option<f64> {
        let ratio = self.record.median_ns()? / self.floor?.time_ns;
        (ratio.is_finite() && !self.is_floor()).then_some(ratio)
    }
}

impl<'a> Problem<'a> {
    /// Ranks `entries`, which must not be empty, by `metric`.
    pub fn new(
        index: usize,
        label: String,
        entries: Vec<Entry<'a>>,
        metric: Metric,
        presentation: &Presentation,
    ) -> Self {
        let mut problem = Self { index, label, entries };
        problem.rank_entries(metric);
        problem.assign_baselines(presentation);
        problem.assign_floors();
        problem
    }

    fn rank_entries(&mut self, metric: Metric) {
        let get_cost = |entry: &Entry| metric.get_cost(entry.record).filter(|_| !entry.is_floor());
        let get_median = |entry: &Entry| get_cost(entry).map_or(f64::INFINITY, |cost| cost.median);
        self.entries.sort_by(|a, b| get_median(a).total_cmp(&get_median(b)));
        let Some(best) = get_cost(&self.entries[0]) else { return };
        self.entries[0].ratio = Some(1.0);
        for entry in &mut self.entries[1..] {
            let Some(cost) = get_cost(entry) else { continue };
            let significance = compare_times(&best, &cost, DEFAULT_THRESHOLD).significance;
            entry.ratio =
                Some(if cost.median == best.median { 1.0 } else { cost.median / best.median });
            entry.significance = Some(significance);
            entry.style = match significance {
                Significance::Same => CellStyle::Tied,
                Significance::Inconclusive => CellStyle::Inconclusive,
                Significance::Faster | Significance::Slower => CellStyle::Plain,
            };
        }
        // An inconclusive alternative may be the faster one, even if another alternative ties.
        let has_style = |style: &CellStyle| self.entries.iter().any(|entry| entry.style == *style);
        let alternative_style =
            [CellStyle::Inconclusive, CellStyle::Tied].into_iter().find(has_style);
        if self.has_multiple_results() {
            self.entries[0].style = alternative_style.unwrap_or(CellStyle::Best);
        }
    }

    /// A baseline has the same back end, device and other settings as the entry that it judges.
    fn assign_baselines(&mut self, presentation: &Presentation) {
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            let Some(variant) = entry.get_variant().and_then(presentation.get_baseline_variant)
            else {
                continue;
            };
            let baseline_index = self.entries.iter().position(|other| {
                other.get_variant() == Some(variant) && other.get_settings() == entry.get_settings()
            });
            let entry = &mut self.entries[index];
            entry.is_baseline = baseline_index == Some(index);
            entry.baseline_index = baseline_index;
        }
    }

    /// Records may disagree about a floor. Noise only adds time, so the lowest is the bound, unless
    /// the floor is a case of its own.
    fn assign_floors(&mut self) {
        let get_device_name = |entry: &Entry<'a>| entry.record.figures.text("device_name");
        let case_ns = self.entries.iter().filter(|entry| entry.is_floor());
        let case_ns = case_ns.filter_map(|entry| entry.record.median_ns()).reduce(f64::min);
        let floors = self.entries.iter().filter_map(|entry| {
            let figures = &entry.record.figures;
            let own_ns = entry.record.median_ns().filter(|_| entry.is_floor());
            let time_ns = figures.number("floor_ns").or(own_ns)?;
            let time_ns = case_ns.unwrap_or(time_ns);
            Some(Floor {
                kind: figures.text("floor"),
                device_name: get_device_name(entry),
                time_ns,
            })
        });
        let floors = floors.sorted_by(|a, b| a.time_ns.total_cmp(&b.time_ns)).collect_vec();
        for entry in self.entries.iter_mut().filter(|entry| entry.record.time_ns.is_some()) {
            let device_name = get_device_name(entry);
            entry.floor = floors.iter().find(|floor| floor.device_name == device_name).copied();
        }
    }

    /// Formats the label for a sentence, where a bare shape would read as a count.
    pub fn format_name(&self) -> String {
        let shape = self.entries[0].record.case.get("shape");
        match shape.filter(|shape| self.label.starts_with(&format_cell("shape", shape))) {
            Some(_) => format!("shape {}", self.label),
            None => self.label.clone(),
        }
    }

    /// Returns the entry with the lowest cost, if any has a cost.
    pub fn get_best_entry(&self) -> Option<&Entry<'a>> {
        self.entries.first().filter(|entry| entry.ratio.is_some())
    }

    pub fn get_baseline(&self, entry: &Entry) -> Option<&Entry<'a>> {
        self.entries.get(entry.baseline_index?)
    }

    /// Iterates over the floors: one per device.
    pub fn iter_floors(&self) -> impl Iterator<Item = Floor<'a>> {
        self.entries.iter().filter_map(|entry| entry.floor).unique_by(|floor| floor.device_name)
    }

    /// Iterates over the entries whose test against the best entry gave `significance`.
    pub fn filter_entries(&self, significance: Significance) -> impl Iterator<Item = &Entry<'a>> {
        self.entries.iter().filter(move |entry| entry.significance == Some(significance))
    }

    /// Returns the runner-up's cost divided by the best entry's.
    pub fn get_runner_up_ratio(&self) -> Option<f64> {
        self.entries.get(1)?.ratio
    }

    /// Whether there is more than one result to choose from.
    pub fn has_multiple_results(&self) -> bool {
        self.get_runner_up_ratio().is_some()
    }
}
