//! Opens a trace file: resolves a directory, decompresses gzip and detects the format.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Take};
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use itertools::Itertools;

use super::torch::{self, RECORDING_INSTRUCTIONS, TraceDevice};
use super::{Trace, csv};
use crate::measure::{Error, decode_text};

/// Profiler traces expand about 15 times. The ratio applies beyond [`UNCHECKED_EXPANSION_BYTES`].
const MAX_EXPANSION_RATIO: u64 = 200;
const UNCHECKED_EXPANSION_BYTES: u64 = 16 << 20;

/// Reads a CSV with the columns `op,id,bytes`, or the events of `device` in a PyTorch profiler
/// trace. `path` may also be the directory of PyTorch's `tensorboard_trace_handler`.
///
/// Fails if the file is unreadable, malformed, incomplete or has no allocations.
pub fn read_trace(path: &Path, device: TraceDevice) -> Result<Trace, Error> {
    let path = if path.is_dir() { &find_trace_file(path)? } else { path };
    let create_error = |cause: &str| Error::invalid_usage(format!("{}: {cause}", path.display()));
    let (magic, file) =
        File::open(path).and_then(|file| peek_bytes(file, 4)).map_err(Error::for_file(path))?;
    let bytes: Box<dyn Read> = match magic[..] {
        [0x1f, 0x8b, ..] => Box::new(LimitedGzip::new(file, UNCHECKED_EXPANSION_BYTES)),
        [0x28, 0xb5, 0x2f, 0xfd] => {
            return Err(create_error("zstd compression is unsupported: run `unzstd` on the file"));
        }
        [b'P', b'K', 3, 4] => {
            return Err(create_error("the file is a workbook or a zip archive: save it as CSV"));
        }
        _ => Box::new(file),
    };
    let (prefix, text) = peek_bytes(decode_text(bytes), 1 << 16).map_err(Error::for_file(path))?;
    let text = BufReader::with_capacity(1 << 16, text);
    let trace = match prefix.iter().filter(|byte| !byte.is_ascii_whitespace()).next_tuple() {
        Some((b'{', _) | (b'[', b'{' | b'[' | b']')) => torch::read_profiler_trace(text, device),
        Some((0x80, 2..=5)) => Err(format!(
            "the file is a Python pickle, such as a CUDA memory snapshot from \
             torch.cuda.memory._dump_snapshot, and not a profiler trace.\n{RECORDING_INSTRUCTIONS}\n\
             For CUDA memory, replay that trace with --device cuda:0."
        )),
        _ => csv::read_csv_trace(text),
    };
    match trace.map_err(|cause| create_error(&cause))? {
        trace if trace.summary.allocation_count == 0 => {
            Err(create_error("the trace allocates nothing"))
        }
        trace => Ok(trace),
    }
}

/// Each file is one profiling cycle of one process, and the frees between two cycles are not
/// recorded, so several files are not one trace.
fn find_trace_file(directory: &Path) -> Result<PathBuf, Error> {
    let entries = directory.read_dir().and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let names =
        entries.map_err(Error::for_file(directory))?.into_iter().map(|entry| entry.file_name());
    let is_trace = |name: &str| name.trim_end_matches(".gz").ends_with(".pt.trace.json");
    let names = names.filter(|name| is_trace(&name.to_string_lossy())).sorted().collect_vec();
    let cause = match &names[..] {
        [name] => return Ok(directory.join(name)),
        [] => "has no *.pt.trace.json or *.pt.trace.json.gz file: pass the path of the trace"
            .to_owned(),
        [.., last] => format!(
            "has {} traces, each of one process and profiling cycle: pass one, such as {}",
            names.len(),
            directory.join(last).display()
        ),
    };
    Err(Error::invalid_usage(format!("the directory {} {cause}", directory.display())))
}

/// Returns the first `count` bytes of `reader`, and a reader that still starts with them.
fn peek_bytes(mut reader: impl Read, count: u64) -> io::Result<(Vec<u8>, impl Read)> {
    let mut prefix = Vec::new();
    reader.by_ref().take(count).read_to_end(&mut prefix)?;
    Ok((prefix.clone(), Cursor::new(prefix).chain(reader)))
}

/// Fails as soon as the output exceeds both `unchecked_bytes` and [`MAX_EXPANSION_RATIO`].
struct LimitedGzip<R> {
    /// The `Take` counts the compressed bytes, since a pipe has no length.
    decoder: MultiGzDecoder<Take<R>>,
    output_bytes: u64,
    unchecked_bytes: u64,
}

impl<R: Read> LimitedGzip<R> {
    fn new(compressed: R, unchecked_bytes: u64) -> Self {
        let decoder = MultiGzDecoder::new(compressed.take(u64::MAX));
        Self { decoder, output_bytes: 0, unchecked_bytes }
    }
}

impl<R: Read> Read for LimitedGzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.decoder.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("the gzip data is truncated or corrupt: {error}"))
        })?;
        self.output_bytes += count as u64;
        let input_bytes = u64::MAX - self.decoder.get_ref().limit();
        if self.output_bytes > self.unchecked_bytes.max(input_bytes * MAX_EXPANSION_RATIO) {
            return Err(io::Error::other(format!(
                "the gzip data expands more than the limit of {MAX_EXPANSION_RATIO} times: \
                 decompress it first"
            )));
        }
        Ok(count)
    }
}

#[cfg(test)]
mod tests {
    use flate2::Compression;
    use flate2::read::GzEncoder;

    use super::*;

    #[test]
    fn gzip_is_rejected_only_beyond_both_limits() {
        let decompress = |data: &[u8], unchecked_bytes| {
            let compressed = GzEncoder::new(data, Compression::default());
            io::copy(&mut LimitedGzip::new(compressed, unchecked_bytes), &mut io::sink())
        };
        let mut random = fastrand::Rng::with_seed(0);
        let digits = (0..1 << 16).map(|_| random.u8(b'0'..=b'9')).collect_vec();
        assert_eq!(decompress(&digits, 0).unwrap(), 1 << 16);
        let newlines = vec![b'\n'; 1 << 18];
        assert_eq!(decompress(&newlines, 1 << 18).unwrap(), 1 << 18);
        assert!(decompress(&newlines, 1 << 17).unwrap_err().to_string().contains("limit of 200"));
    }
}
