//! The result file that a run appends to.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::output::{print_warning, to_json};
use super::results::BYTE_ORDER_MARK;
use super::{Error, Options, Record, read_results};
use crate::os::output_file::{OnContention, OutputFile};

/// Extensions of report formats, which must not contain JSON Lines.
const REPORT_EXTENSIONS: [&str; 4] = ["html", "svg", "csv", "md"];

pub(super) struct ResultFile {
    output: OutputFile,
    path: PathBuf,
    /// With `--overwrite`, the old contents stay until the first record replaces them.
    has_old_contents: bool,
}

impl ResultFile {
    /// Opens and locks `path`. Also returns its existing records if `options.resume` is set.
    pub fn open(path: &Path, options: &Options) -> Result<(Self, Vec<Record>), Error> {
        let reject = |cause| Err(Error::invalid_usage(format!("{} {cause}", path.display())));
        if path.extension().is_some_and(|extension| {
            REPORT_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        }) {
            return reject(
                "would contain JSON Lines: save a .jsonl file, and render that with `memtax report`",
            );
        }
        let mut output =
            OutputFile::open(path, OnContention::Fail).map_err(Error::for_file(path))?;
        let mut records = Vec::new();
        let mut has_old_contents = false;
        match output.get_contents() {
            Some(file) if options.resume => records = resume_file(file, path)?,
            Some(_) if options.overwrite => has_old_contents = true,
            Some(_) => {
                return reject(
                    "already exists: add --resume to continue it, or --overwrite to replace it",
                );
            }
            None => output.create_if_missing().map_err(Error::for_file(path))?,
        }
        Ok((Self { output, path: path.to_owned(), has_old_contents }, records))
    }

    pub fn append_record(&mut self, record: &Record) -> Result<(), Error> {
        let line = to_json(record) + "\n";
        if std::mem::take(&mut self.has_old_contents) {
            self.output.replace_contents(|mut file| file.write_all(line.as_bytes()))
        } else {
            self.output.append_bytes(line.as_bytes())
        }
        .map_err(Error::for_file(&self.path))
    }
}

/// Reads the records of `file`, and truncates it after its last complete line.
fn resume_file(mut file: &File, path: &Path) -> Result<Vec<Record>, Error> {
    let results = read_results(path)?;
    let mut prefix = [0; 3];
    file.read_at(&mut prefix, 0).map_err(Error::for_file(path))?;
    if let [0xff, 0xfe, _] | [0xfe, 0xff, _] = prefix {
        let cause = "is UTF-16: save it as UTF-8 to resume it";
        return Err(Error::invalid_usage(format!("{} {cause}", path.display())));
    }
    results.format_truncation_warning(path).into_iter().for_each(print_warning);
    let len =
        results.complete_bytes + if prefix == BYTE_ORDER_MARK { prefix.len() as u64 } else { 0 };
    let mut truncate_to_line_end = || {
        file.set_len(len)?;
        let mut last_byte = *b"\n";
        if results.complete_bytes > 0 {
            file.read_exact_at(&mut last_byte, len - 1)?;
        }
        if last_byte == *b"\n" { Ok(()) } else { file.write_all(b"\n") }
    };
    truncate_to_line_end().map_err(Error::for_file(path))?;
    Ok(results.records)
}
