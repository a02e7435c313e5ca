//! Runs a section's cases, and compares their times with each other and with the targets.

use std::process::exit;

use memtax::measure::{Exit, Options, Record, Suite, units};

pub struct SectionTimes(Vec<Record>);

impl SectionTimes {
    /// If `rounds` is `None`, each case has a budget of one second. Exits if any case fails.
    pub fn measure_suite(suite: &Suite, filter: &[String], rounds: Option<u32>) -> Self {
        let mut options = Options::default();
        options.filter = filter.to_vec();
        options.rounds = rounds;
        options.budget = rounds.is_none().then(|| std::time::Duration::from_secs(1));
        let records = suite
            .run(&options)
            .unwrap_or_else(|error| exit(error.report_to_stderr() as i32))
            .records;
        if let Some(failed) = records.iter().find(|record| record.has_failed()) {
            eprintln!("{}: {}", failed.id, failed.reason.as_deref().unwrap_or_default());
            exit(Exit::CaseFailed as i32);
        }
        for record in &records {
            record.note.iter().for_each(|note| println!("{}: {note}", record.id));
        }
        Self(records)
    }

    pub fn get_median_ns(&self, id: &str) -> Option<f64> {
        self.0.iter().find(|record| record.id == id)?.median_ns()
    }

    pub fn format_time(&self, id: &str) -> String {
        self.get_median_ns(id).map(units::time).unwrap_or_default()
    }

    /// Formats the speedup of the case `subject` over the case `peer`, and whether it meets
    /// `target`.
    pub fn format_speedup(&self, peer: &str, subject: &str, target: Option<f64>) -> String {
        format_ratio(
            self.get_median_ns(peer)
                .zip(self.get_median_ns(subject))
                .map(|(peer, subject)| peer / subject),
            target,
        )
    }
}

pub fn format_ratio(ratio: Option<f64>, target: Option<f64>) -> String {
    match (ratio, target) {
        (None, _) => String::new(),
        (Some(ratio), None) => format!("{ratio:.2}×"),
        (Some(ratio), Some(target)) if ratio >= target => format!("{ratio:.2}× ≥ {target}"),
        (Some(ratio), Some(target)) => format!("{ratio:.2}× < {target} MISSED"),
    }
}
