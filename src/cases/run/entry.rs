//! The state of one variant during a session.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::invocation::Invocation;
use super::output::Output;
use super::params::{Figures, Job};
use super::variant::Variant;
use super::workload::OBSERVATION_KEY;
use crate::measure::{Description, Failure, Record, Status};

pub(super) struct Entry {
    pub variant: Variant,
    /// The variants that it applies: itself, or the parts of the combination.
    pub parts: Vec<Variant>,
    pub invocation: Invocation,
    /// The case's index in the harness, until its record is saved.
    pub case_index: Option<usize>,
    /// The result of its rounds so far.
    pub record: Record,
    /// The distinct outputs of its runs. Those of the baseline include the warm-up.
    pub outputs: Vec<Output>,
    pub output_count: usize,
    pub has_killed_orphans: bool,
}

impl Entry {
    pub fn new(job: &Job, variant: Variant, record: Record, case_index: Option<usize>) -> Self {
        let saved_hash = Figures::from_record(&record).output_hash;
        Self {
            parts: vec![variant.clone()],
            variant,
            invocation: Invocation::new(job.command.clone()),
            case_index,
            record,
            // A hash is saved only if at least two runs had it.
            output_count: if saved_hash.is_some() { 2 } else { 0 },
            outputs: saved_hash.map(|hash| Output { hash, text: None }).into_iter().collect(),
            has_killed_orphans: false,
        }
    }

    /// Returns whether it may get another round.
    pub fn is_active(&self) -> bool {
        self.case_index.is_some() && self.record.status == Status::Ok
    }

    /// Applies the parts to the command. An error becomes the record's status.
    pub fn build_invocation(&mut self) {
        if let Err(failure) =
            self.parts.iter().try_for_each(|part| part.apply_to(&mut self.invocation))
        {
            self.set_failure(failure);
        }
    }

    pub fn set_failure(&mut self, failure: Failure) {
        let mut description = Description::new(&self.record.bench, &self.record.id);
        description.case = self.record.case.clone();
        self.record = Record::from_failure(&description, failure);
    }

    pub fn add_output(&mut self, output: Output) {
        self.output_count += 1;
        if self.outputs.iter().all(|known| known.hash != output.hash) {
            self.outputs.push(output);
        }
    }

    /// Returns the output of all its runs so far, if they agree.
    pub fn get_stable_output(&self) -> Option<&Output> {
        self.outputs.iter().exactly_one().ok()
    }

    /// Fails if an output differs from `reference`. Only the launcher may round differently.
    pub fn check_outputs(&self, reference: &Output) -> Result<(), Failure> {
        let may_round = self.parts.contains(&Variant::Launcher);
        let differs = |output: &&Output| {
            output.hash != reference.hash
                && !(may_round && output.is_equal_up_to_rounding(reference))
        };
        let Some(output) = self.outputs.iter().find(differs) else { return Ok(()) };
        let line = output.find_differing_line(reference).map(|line| format!(" in line {line}"));
        Err(Failure::wrong(format!(
            "its standard output differs from the baseline's{}; if the command prints its own \
             timings, add --ignore-output",
            line.unwrap_or_default()
        )))
    }

    /// Returns the record to save, with the figures that only the harness process knows.
    pub fn create_final_record(&self, job: &Job, baseline: &Self, is_recommended: bool) -> Record {
        let mut record = self.record.clone();
        let environment: Map<_, _> = (self.invocation.environment.iter())
            .map(|(name, value)| (name.clone(), Value::from(value.to_string_lossy())))
            .collect();
        record.figures.0.remove(OBSERVATION_KEY);
        record.figures.set("environment", environment).set("recommended", is_recommended);
        if self.variant == Variant::Combination && !self.parts.is_empty() {
            record.figures.set("parts", self.parts.iter().map(Variant::to_string).collect_vec());
        }
        if record.status != Status::Ok {
            return record;
        }
        record.figures.set("shell_line", self.invocation.format_shell_line());
        // The harness's note is about its own budget, which only an exhaustive session follows.
        let mut notes = record.note.take().filter(|_| job.is_exhaustive).into_iter().collect_vec();
        let reference = baseline.get_stable_output().filter(|_| baseline.output_count > 1);
        if self.variant == Variant::Default {
            record.figures.set("max_memory_ratio", job.max_memory_ratio);
            match reference {
                Some(output) => _ = record.figures.set("output_hash", output.hash.as_str()),
                None if self.outputs.len() > 1 => notes.push(
                    "its standard output varies, so that of the variants is unchecked".into(),
                ),
                None => {}
            }
            if self.has_killed_orphans {
                notes.push("processes outlived the command, and were killed after each run".into());
            }
        } else if reference.is_some_and(|it| self.outputs.iter().any(|own| own.hash != it.hash)) {
            notes.push("the last digits of floating-point numbers in its output differ".into());
        }
        record.note = (!notes.is_empty()).then(|| notes.join("; "));
        record
    }
}
