//! A compact representation of records: about a tenth of the memory of a [`Record`].

use std::mem::take;
use std::sync::{Arc, Mutex};

use serde_json::Value;

use crate::measure::Record;

/// The number of recent templates that a record is matched against.
const MAX_SEARCHED_TEMPLATES: usize = 64;

/// A record, split into what it shares with its neighbours and what it does not.
pub(super) struct PackedRecord {
    /// The record without its values: its benchmark, status, cache state, machine and keys.
    pub template: Arc<Record>,
    /// The values, as a JSON array.
    values: Box<str>,
}

/// The templates of the records that several threads pack, in order of creation.
pub(super) type Templates = Mutex<Vec<Arc<Record>>>;

/// One thread's state for packing records.
pub(super) struct Packer<'a> {
    shared_templates: &'a Templates,
    /// Those that this thread has used, which it can search without a lock.
    templates: Vec<Arc<Record>>,
    buffer: Vec<u8>,
}

impl<'a> Packer<'a> {
    pub fn new(shared_templates: &'a Templates) -> Self {
        Self { shared_templates, templates: Vec::new(), buffer: Vec::new() }
    }

    pub fn pack_record(&mut self, mut record: Record) -> PackedRecord {
        let fields = record.case.0.values_mut().chain(record.figures.0.values_mut());
        let values = (
            (take(&mut record.id), record.reason.take(), record.note.take()),
            (record.time_ns.take(), record.page_faults.take(), take(&mut record.rounds_ns)),
            fields.map(Value::take).collect::<Vec<_>>(),
            record.phases_ns.values_mut().map(take).collect::<Vec<_>>(),
            record.phase_page_faults.values_mut().map(take).collect::<Vec<_>>(),
            record.round_figures.values_mut().map(take).collect::<Vec<_>>(),
        );
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, &values).expect("all map keys are strings");
        let values = str::from_utf8(&self.buffer).expect("JSON is UTF-8").into();

        let template = find_or_add_template(&mut self.templates, record, |record| {
            let mut shared = self.shared_templates.lock().expect("no thread panics with the lock");
            find_or_add_template(&mut shared, record, Arc::new)
        });
        PackedRecord { template, values }
    }
}

/// Returns the one of the recent `templates` that equals `record`, or else adds `create(record)`.
fn find_or_add_template(
    templates: &mut Vec<Arc<Record>>,
    record: Record,
    create: impl FnOnce(Record) -> Arc<Record>,
) -> Arc<Record> {
    let mut recent = templates.iter().rev().take(MAX_SEARCHED_TEMPLATES);
    recent.find(|template| ***template == record).cloned().unwrap_or_else(|| {
        let template = create(record);
        templates.push(template.clone());
        template
    })
}

impl PackedRecord {
    pub fn unpack_record(&self) -> Record {
        let mut record = Record::clone(&self.template);
        self.unpack_values(&mut record);
        record
    }

    /// Overwrites the values of `record`, which must have the same template.
    pub fn unpack_values(&self, record: &mut Record) {
        let (fields, phase_times, phase_page_faults, round_figures);
        (
            (record.id, record.reason, record.note),
            (record.time_ns, record.page_faults, record.rounds_ns),
            fields,
            phase_times,
            phase_page_faults,
            round_figures,
        ) = serde_json::from_str(&self.values).expect("pack_record wrote these types");
        assign_values(record.case.0.values_mut().chain(record.figures.0.values_mut()), fields);
        assign_values(record.phases_ns.values_mut(), phase_times);
        assign_values(record.phase_page_faults.values_mut(), phase_page_faults);
        assign_values(record.round_figures.values_mut(), round_figures);
    }
}

fn assign_values<'a, T: 'a>(slots: impl Iterator<Item = &'a mut T>, values: Vec<T>) {
    slots.zip(values).for_each(|(slot, value)| *slot = value);
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn random_records_round_trip_and_share_templates() {
        let mut random = fastrand::Rng::with_seed(0);
        let templates = Templates::default();
        let mut packers = [Packer::new(&templates), Packer::new(&templates)];
        for index in 0..200 {
            let number = random.f64() * 10f64.powi(random.i32(-300..300));
            let values = [json!(number), json!(u64::MAX), json!("\"\n"), json!([{"a": null}])];
            let key = random.choice(["a", "b", "c"]).unwrap();
            let record: Record = serde_json::from_value(json!({
                "format": 2, "id": index.to_string(), "bench": "sums", "status": "ok",
                "case": {"shape": random.choice(&values)}, key: random.choice(&values),
                "note": random.bool().then_some("note"), "page_faults": number,
                "time_ns": {"median": number, "low": 0, "high": number, "p99": 1},
                "phases_ns": {"x": number, "y": 1}, "phase_page_faults": {"x": index},
                "rounds_ns": [number], "round_figures": {"floor_ns": [null, number]},
                "machine": {"cpu": "Test CPU"},
            }))
            .unwrap();
            assert_eq!(packers[index % 2].pack_record(record.clone()).unpack_record(), record);
        }
        assert_eq!(templates.lock().unwrap().len(), 3);
    }
}
