//! The `--input` and `--save-output` flags.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::TransformArgs;
use crate::DType;
use crate::cases::fft::{NpyFile, open_npy_output};
use crate::cli::Result;
use crate::fft::{Kind, Layout, Spec};
use crate::measure::{self, Error, Record};
use crate::os::path::{FileId, get_file_id, is_regular_path};

#[derive(clap::Args)]
pub(super) struct DataArgs {
    /// Transform this array, which determines the shape, dtype and memory order
    #[arg(long, value_name = "X.npy")]
    pub input: Option<PathBuf>,
    /// Save the verified result. The run must have exactly one case
    #[arg(long, value_name = "Y.npy")]
    pub save_output: Option<PathBuf>,
}

/// Builds the spec that transforms `file`. Fails if `shape` or `dtypes` conflict with its header.
pub(super) fn build_input_spec(
    file: &NpyFile,
    transform: &TransformArgs,
    shape: Option<&[usize]>,
    dtypes: &[DType],
) -> Result<Spec> {
    if let Some(requested) = dtypes.iter().find(|&&dtype| dtype != file.dtype) {
        return Err(Error::invalid_usage(format!(
            "--input holds {}, not {requested}: omit --dtype",
            file.dtype
        )));
    }
    let mut implied_shape = file.shape.clone();
    if transform.kind == Kind::C2r
        && let Some(&axis) = transform.axes.resolve_indices(implied_shape.len())?.last()
    {
        // As in NumPy, the real length is even unless `shape` specifies it.
        implied_shape[axis] =
            (2 * implied_shape[axis].saturating_sub(1)).max(implied_shape[axis].min(1));
    }
    let mut spec = transform.build_spec(shape.unwrap_or(&implied_shape), Some(file.dtype))?;
    if spec.input_dtype() != file.dtype {
        return Err(Error::invalid_usage(format!(
            "c2r requires complex input, but --input holds {}",
            file.dtype
        )));
    }
    if spec.input().shape != file.shape {
        let expected = spec.input().shape;
        let actual = &file.shape;
        return Err(Error::invalid_usage(format!(
            "--shape requires an input of shape {expected:?}, but --input has {actual:?}"
        )));
    }
    if file.fortran_order {
        spec.input_strides = Some(Layout::column_major_strides(&file.shape));
    }
    Ok(spec)
}

/// The file of `--save-output`, which a worker writes.
pub(super) struct SavedOutput<'a> {
    path: &'a Path,
    /// The file's id before the run. Saving replaces the file, which changes the id.
    initial_id: Option<FileId>,
    /// Keeps the initial inode number from being reused.
    _initial_file: Option<File>,
}

impl DataArgs {
    /// Validates `--save-output` before the run. Fails if `case_count` is not 1, or if the path is
    /// not a writable regular file or would be replaced without `--overwrite`.
    pub fn check_output(
        &self,
        case_count: usize,
        options: &measure::Options,
    ) -> Result<Option<SavedOutput<'_>>> {
        let Some(path) = self.save_output.as_deref().filter(|_| !measure::is_worker_process())
        else {
            return Ok(None);
        };
        let reject = |cause: &str| {
            Err(Error::invalid_usage(format!("--save-output {}: {cause}", path.display())))
        };
        if case_count != 1 {
            return reject(&format!(
                "exactly one case is required, but the flags select {case_count}"
            ));
        }
        if !is_regular_path(path).map_err(Error::for_file(path))? {
            return reject("not a regular file");
        }
        open_npy_output(path, options.overwrite)?;
        let _initial_file = File::open(path).ok();
        Ok(Some(SavedOutput { path, initial_id: get_file_id(path), _initial_file }))
    }
}

impl SavedOutput<'_> {
    /// Fails unless the run that produced `records` saved the file.
    pub fn check_saved(&self, records: &[Record]) -> Result<()> {
        if get_file_id(self.path) != self.initial_id {
            return Ok(());
        }
        Err(super::describe_unsaved_file("--save-output", self.path, records))
    }
}
