//! The user's Python environment.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::process::Command;

/// The environment variable that overrides the default interpreter, `python3` on `PATH`.
pub(crate) const INTERPRETER_VARIABLE: &str = "MEMTAX_PYTHON";

/// Returns the interpreter's command name or path.
pub(crate) fn get_interpreter() -> OsString {
    let configured = std::env::var_os(INTERPRETER_VARIABLE).filter(|name| !name.is_empty());
    configured.unwrap_or_else(|| "python3".into())
}

/// Returns the absolute entries of the interpreter's `sys.path`, or none if it fails to start.
pub(crate) fn query_module_paths() -> Vec<PathBuf> {
    const SCRIPT: &str = "import sys; print(*sys.path, sep='\\0', end='')";
    let output = Command::new(get_interpreter()).args(["-c", SCRIPT]).output();
    let stdout = output.map(|output| output.stdout).unwrap_or_default();
    let paths = stdout.split(|&byte| byte == 0).map(|path| PathBuf::from(OsStr::from_bytes(path)));
    paths.filter(|path| path.is_absolute()).collect()
}
