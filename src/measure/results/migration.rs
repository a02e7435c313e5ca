//! Converts records of earlier formats to the current one.

use crate::measure::Record;
use crate::measure::record::FORMAT_VERSION;

/// Format 1's name for memtax's own FFT engine. Since format 2 it names the plain crate.
const OLD_ENGINE_NAME: &str = "rustfft";
const ENGINE_NAME: &str = "memtax";

/// Converts `record`, which must have a supported format, to [`FORMAT_VERSION`].
pub(super) fn migrate_record(mut record: Record) -> Record {
    if record.format == 1 {
        rename_engine(&mut record);
    }
    Record { format: FORMAT_VERSION, ..record }
}

/// Other benchmarks are users' programs, which keep writing the names that they chose.
fn rename_engine(record: &mut Record) {
    let key = match record.bench.as_str() {
        "fft" | "explain" => "backend",
        "verify" => "subject",
        _ => return,
    };
    if record.case.text(key) == Some(OLD_ENGINE_NAME) {
        record.case.set(key, ENGINE_NAME);
        record.id = rename_engine_in_id(&record.id);
    }
    // `report --best` lists the ids of other back ends' records.
    for name in ["tied_with", "inconclusive_with"] {
        if let Some(ids) = record.figures.get(name).and_then(|ids| ids.as_array()) {
            let ids = ids.iter().filter_map(|id| id.as_str().map(rename_engine_in_id));
            record.figures.set(name, ids.collect::<Vec<_>>());
        }
    }
}

/// The back end is one of the first two segments of `id`. Later ones may contain a file name.
fn rename_engine_in_id(id: &str) -> String {
    let mut segments: Vec<_> = id.split('/').collect();
    if let Some(segment) = segments.iter_mut().take(2).find(|segment| **segment == OLD_ENGINE_NAME)
    {
        *segment = ENGINE_NAME;
    }
    segments.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::Description;

    fn create_record(format: u32, bench: &str, id: &str, backend: &str) -> Record {
        Record { format, ..Record::new(&Description::new(bench, id).with("backend", backend)) }
    }

    #[test]
    fn only_format_1_engine_is_renamed() {
        let id = "fft/rustfft/c2c/input=a/rustfft/b.npy";
        let renamed = create_record(2, "fft", "fft/memtax/c2c/input=a/rustfft/b.npy", "memtax");
        assert_eq!(migrate_record(create_record(1, "fft", id, "rustfft")), renamed);
        for (format, bench, backend) in
            [(2, "fft", "rustfft"), (1, "user_suite", "rustfft"), (1, "fft", "fftw")]
        {
            let migrated = migrate_record(create_record(format, bench, id, backend));
            assert_eq!(migrated, create_record(2, bench, id, backend));
        }
    }

    #[test]
    fn ids_of_tied_records_are_renamed() {
        let mut record = create_record(1, "fft", "fft/fftw/8", "fftw");
        record.figures.set("tied_with", vec!["fft/mkl/8", "fft/rustfft/8"]);
        let expected_ids = vec!["fft/mkl/8", "fft/memtax/8"].into();
        assert_eq!(migrate_record(record).figures.get("tied_with"), Some(&expected_ids));
    }
}
