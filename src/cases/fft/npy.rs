//! Reads input data and saves results in NumPy's `.npy` format.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use npyz::{Endianness, NpyHeader, Order, TypeChar, WriteOptions, WriterBuilder};

use crate::DType;
use crate::fft::{Layout, Side, Spec, check};
use crate::measure::Error;
use crate::os::output_file::{OnContention, OutputFile};

/// An `.npy` file with a parsed header, and at least as many data bytes as the header declares.
#[derive(Clone, Debug)]
pub struct NpyFile {
    path: PathBuf,
    /// The array's shape.
    pub shape: Vec<usize>,
    /// The type of its elements.
    pub dtype: DType,
    /// Whether it is stored column-major.
    pub fortran_order: bool,
    is_byte_swapped: bool,
    data_offset: u64,
}

impl NpyFile {
    /// Reads the header of the file at `path`.
    ///
    /// Fails if the file is unreadable, truncated, not a regular `.npy` file, or has a dtype other
    /// than float32, float64, complex64 or complex128.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let create_error =
            |cause: String| Error::invalid_usage(format!("{}: {cause}", path.display()));
        // Every worker reopens `path`, so it can't be a pipe.
        let metadata = path.metadata().map_err(Error::for_file(path))?;
        if !metadata.is_file() {
            return Err(create_error("not a regular file".into()));
        }
        let mut file = BufReader::new(File::open(path).map_err(Error::for_file(path))?);
        let header = NpyHeader::from_reader(&mut file).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => {
                create_error("the file is truncated within its .npy header".into())
            }
            _ => create_error(format!("not an .npy file as numpy.save writes it: {error}")),
        })?;
        let supported = match header.dtype() {
            npyz::DType::Plain(plain) => match (plain.type_char(), plain.size_field()) {
                (TypeChar::Float, 4) => Some(DType::F32),
                (TypeChar::Float, 8) => Some(DType::F64),
                (TypeChar::Complex, 8) => Some(DType::C64),
                (TypeChar::Complex, 16) => Some(DType::C128),
                _ => None,
            }
            .map(|dtype| (dtype, plain.endianness() != Endianness::of_machine())),
            _ => None,
        };
        let Some((dtype, is_byte_swapped)) = supported else {
            let descr = header.dtype().descr();
            return Err(create_error(format!(
                "the dtype {descr} can't be transformed: save it as float32, float64, complex64 or complex128"
            )));
        };
        let data_offset = file.stream_position().map_err(Error::for_file(path))?;
        let expected_bytes = header
            .shape()
            .iter()
            .fold(dtype.size() as u64, |bytes, &dimension| bytes.saturating_mul(dimension));
        let actual_bytes = metadata.len().saturating_sub(data_offset);
        if actual_bytes < expected_bytes {
            return Err(create_error(format!(
                "the file is truncated: it has {actual_bytes} of the {expected_bytes} bytes of its array"
            )));
        }
        let shape = header.shape().iter().map(|&dimension| dimension as usize).collect();
        Ok(Self {
            path: path.into(),
            shape,
            dtype,
            fortran_order: header.order() == Order::Fortran,
            is_byte_swapped,
            data_offset,
        })
    }

    pub(super) fn get_path(&self) -> &Path {
        &self.path
    }

    /// Reads the array into `buffer`, the input of `spec`, which must have this file's dtype, shape
    /// and memory order.
    pub(super) fn read_input(&self, spec: &Spec, buffer: &mut [u8]) -> Result<(), Error> {
        let layout = spec.input();
        let bytes = layout.element_count() * layout.element_bytes;
        let mut read_data = || {
            let mut file = File::open(&self.path)?;
            file.seek(SeekFrom::Start(self.data_offset))?;
            file.read_exact(&mut buffer[..bytes])
        };
        read_data().map_err(Error::for_file(&self.path))?;
        if self.is_byte_swapped {
            buffer[..bytes].chunks_exact_mut(spec.precision.bytes()).for_each(<[u8]>::reverse);
        }
        // In-place real input is padded along `axis`. Move each block to its padded offset, last
        // first.
        if let Some(axis) =
            spec.halved_axis().filter(|&axis| axis > 0 && layout.span_bytes() > bytes)
        {
            let block_bytes = layout.shape[axis..].iter().product::<usize>() * layout.element_bytes;
            let pitch_bytes = layout.strides[axis - 1] as usize * layout.element_bytes;
            (1..bytes / block_bytes).rev().for_each(|i| {
                buffer.copy_within(i * block_bytes..(i + 1) * block_bytes, i * pitch_bytes)
            });
        }
        check::make_hermitian(spec, buffer);
        Ok(())
    }
}

/// Locks `path` for [`save_npy`]. Fails if the file is not empty, unless `overwrite` is set.
pub(crate) fn open_npy_output(path: &Path, overwrite: bool) -> Result<OutputFile, Error> {
    let output = OutputFile::open(path, OnContention::Fail).map_err(Error::for_file(path))?;
    if output.get_contents().is_some() && !overwrite {
        let cause = "already exists: add --overwrite to replace it, or choose another name";
        return Err(Error::invalid_usage(format!("{} {cause}", path.display())));
    }
    Ok(output)
}

/// Atomically saves `buffer`, which has the layout of `side` in `spec`, as a row-major array.
pub(super) fn save_npy(
    path: &Path,
    overwrite: bool,
    spec: &Spec,
    side: Side,
    buffer: &[u8],
) -> Result<(), Error> {
    let (layout, dtype) = match side {
        Side::Input => (spec.input(), spec.input_dtype()),
        Side::Output => (spec.output(), spec.output_dtype()),
    };
    let write_contents = |file: &File| {
        let mut writer = BufWriter::with_capacity(1 << 20, file);
        write_array(&mut writer, &layout, dtype, buffer)?;
        writer.flush()
    };
    open_npy_output(path, overwrite)?
        .replace_contents(write_contents)
        .map_err(Error::for_file(path))
}

fn write_array(
    writer: &mut impl Write,
    layout: &Layout,
    dtype: DType,
    buffer: &[u8],
) -> io::Result<()> {
    let element_bytes = dtype.size();
    let type_char = if matches!(dtype, DType::C64 | DType::C128) { 'c' } else { 'f' };
    let descr = format!("{}{type_char}{element_bytes}", Endianness::of_machine())
        .parse()
        .map_err(io::Error::other)?;
    let shape: Vec<_> = layout.shape.iter().map(|&dimension| dimension as u64).collect();
    let options = WriteOptions::new_header_only().dtype(npyz::DType::Plain(descr));
    let writer = options.shape(&shape).writer(writer).write_header_only()?;
    if layout.is_contiguous() {
        return writer.write_all(&buffer[..layout.span_bytes()]);
    }
    let mut result = Ok(());
    layout.for_each_offset(|offset| {
        if result.is_ok() {
            result = writer.write_all(&buffer[offset * element_bytes..][..element_bytes]);
        }
    });
    result
}
