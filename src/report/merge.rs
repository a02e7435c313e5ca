//! Reads and merges result files, whose records stay packed until a part of them is rendered.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::packed::{PackedRecord, Packer, Templates};
use super::schema::Schema;
use super::sort_key::SortKey;
use crate::measure::{Error, Record, Results};

/// The number of lines that one thread parses and packs at a time.
const LINES_PER_TASK: usize = 64;

/// The records of a report.
#[derive(Default)]
pub(crate) struct RecordStore {
    items: Vec<Item>,
    templates: Templates,
}

/// The records of the part that was unpacked last. The next part reuses their keys.
#[derive(Default)]
pub(super) struct PartBuffer {
    records: Vec<Record>,
    previous_part: Range<usize>,
}

struct Item {
    record: PackedRecord,
    sort_key: SortKey,
    /// The value of the added parameter `machine`, if there is one.
    machine_number: Option<Option<u32>>,
}

impl Item {
    fn unpack_record(&self) -> Record {
        let mut record = self.record.unpack_record();
        if let Some(number) = self.machine_number {
            record.case.set("machine", number);
        }
        record
    }
}

impl RecordStore {
    /// Appends the records of the file at `path`. Returns the file's properties, without records.
    pub fn read_file(&mut self, path: &Path, schema: &Schema) -> Result<Results, Error> {
        let pack_lines = |lines: &[&[u8]]| {
            let mut packer = Packer::new(&self.templates);
            let mut create_item = |record: Record| Item {
                sort_key: SortKey::new(&record, schema),
                machine_number: None,
                record: packer.pack_record(record),
            };
            let parse_line = |line: &&[u8]| Ok(Results::parse_line(line)?.map(&mut create_item));
            lines.iter().map(parse_line).collect_vec()
        };
        Results::read_batches(path, &mut self.items, |lines| {
            lines.par_chunks(LINES_PER_TASK).flat_map_iter(pack_lines).collect()
        })
    }

    pub fn count_records(&self) -> usize {
        self.items.len()
    }

    /// Returns the result of `map_record` for every record.
    pub fn map_records(&self, map_record: fn(Record) -> Record) -> Vec<Record> {
        self.items.par_iter().map(|item| map_record(item.unpack_record())).collect()
    }

    /// Keeps the last record of each case on each machine, sorts them, and returns warnings.
    ///
    /// If some case ran on two machines, every case gets the parameter `machine`, so that they are
    /// not ranked together.
    pub fn merge_records(&mut self) -> Vec<String> {
        let input_count = self.items.len();
        let machine_count = self.number_machines();
        let mut notes = Vec::new();

        self.items.par_sort_by(|a, b| a.sort_key.cmp(&b.sort_key));
        if self.remove_duplicates() {
            // The sort is stable, so each machine's methods stay in order.
            for problem in self.items.chunk_by_mut(has_same_problem) {
                problem.sort_by_key(|item| item.machine_number);
            }
            notes.push(
                "some cases ran on several machines, which are numbered and ranked apart".into(),
            );
        } else {
            self.items.iter_mut().for_each(|item| item.machine_number = None);
            if machine_count > 1 {
                notes.push(format!(
                    "the records come from {machine_count} machines or builds that differ"
                ));
            }
        }
        if let duplicate_count @ 1.. = input_count - self.items.len() {
            notes.push(format!(
                "a later record of the same case replaces {duplicate_count} of the {input_count}; \
                 --base compares two runs"
            ));
        }
        notes
    }

    /// Keeps the last of the sorted records of each case on each machine. Returns whether some case
    /// ran on several machines.
    fn remove_duplicates(&mut self) -> bool {
        let hash_state = RandomState::new();
        let mut has_repeated_case = false;
        let mut is_kept = Vec::with_capacity(self.items.len());
        for group in self.items.chunk_by(|a, b| a.sort_key == b.sort_key).rev() {
            if group.len() == 1 {
                is_kept.push(true);
                continue;
            }
            // A group can be too large to unpack at once, so hashes stand for its identities.
            let mut seen = HashSet::new();
            is_kept.extend(group.iter().rev().map(|item| {
                let hash = hash_state.hash_one(item.record.unpack_record().get_identity());
                seen.insert((hash, item.machine_number))
            }));
            has_repeated_case |= !seen.iter().map(|(hash, _)| hash).all_unique();
        }
        self.items.retain(|_| is_kept.pop() == Some(true));
        has_repeated_case
    }

    /// Numbers the machines in order of appearance, and returns their count.
    fn number_machines(&mut self) -> usize {
        let mut numbers = HashMap::new();
        for run in self.items.chunk_by_mut(has_same_template) {
            let number = run[0].record.template.machine.clone().map(|machine| {
                let next_number = numbers.len() as u32 + 1;
                *numbers.entry(machine).or_insert(next_number)
            });
            run.iter_mut().for_each(|item| item.machine_number = Some(number));
        }
        numbers.len()
    }

    /// Iterates over the [templates](PackedRecord::template), one for each record.
    pub(super) fn iter_templates(&self) -> impl Iterator<Item = &Record> {
        self.items.iter().map(|item| &*item.record.template)
    }

    /// Iterates over records that together have every key that some record has.
    pub(super) fn iter_key_examples(&self) -> impl Iterator<Item = Record> {
        let items = self.items.iter().unique_by(|item| Arc::as_ptr(&item.record.template));
        items.map(Item::unpack_record)
    }

    /// Splits the merged records into ranges of whole problems. All but the last have at least
    /// `min_len` records.
    pub(super) fn split_into_parts(&self, min_len: usize) -> Vec<Range<usize>> {
        let mut parts = Vec::<Range<usize>>::new();
        let mut end = 0;
        for problem in self.items.chunk_by(has_same_problem) {
            end += problem.len();
            match parts.last_mut().filter(|part| part.len() < min_len) {
                Some(part) => part.end = end,
                None => parts.push(end - problem.len()..end),
            }
        }
        parts
    }

    /// Unpacks `part` into `buffer`, and returns its records.
    pub(super) fn unpack_part<'b>(
        &self,
        part: Range<usize>,
        buffer: &'b mut PartBuffer,
    ) -> &'b [Record] {
        let PartBuffer { records, previous_part } = buffer;
        let previous_items = &self.items[std::mem::replace(previous_part, part.clone())];
        let items = &self.items[part];
        records.resize_with(items.len(), Record::default);
        for (index, (item, record)) in items.iter().zip(&mut *records).enumerate() {
            let previous = previous_items.get(index).filter(|_| item.machine_number.is_none());
            if previous.is_some_and(|previous| has_same_template(previous, item)) {
                item.record.unpack_values(record);
            } else {
                *record = item.unpack_record();
            }
        }
        records
    }

    /// Returns the records of evenly spaced problems: about `max_count` at most per benchmark.
    pub(super) fn sample_records(&self, max_count: usize) -> Vec<Record> {
        let benches =
            self.items.chunk_by(|a, b| a.record.template.bench == b.record.template.bench);
        let problems = benches.flat_map(|items| {
            items.chunk_by(has_same_problem).step_by(items.len().div_ceil(max_count))
        });
        problems.flatten().collect_vec().into_par_iter().map(Item::unpack_record).collect()
    }
}

fn has_same_template(a: &Item, b: &Item) -> bool {
    Arc::ptr_eq(&a.record.template, &b.record.template)
}

fn has_same_problem(a: &Item, b: &Item) -> bool {
    a.sort_key.problem == b.sort_key.problem
}
