//! Builds the mock CUDA libraries, and runs programs on them.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use super::{hide_opencl, normalize_output, run_command};
use crate::support;

/// A directory in which mock_cuda.c has the names of the driver and of cuFFT.
pub static MOCK_DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mock-cuda");
    // Renamed atomically, since another test process may have loaded the old file.
    let temp_path = directory.join(format!("built-{}", std::process::id()));
    compile_library("mock_cuda.c", &temp_path, &["-lm"]);
    std::fs::rename(temp_path, directory.join("libcuda.so.1")).unwrap();
    for name in ["libcuda.so", "libcufft.so", "libcufft.so.11", "libcufft.so.12"] {
        // The link may exist from an earlier run. Any other failure shows as a missing library.
        _ = std::os::unix::fs::symlink("libcuda.so.1", directory.join(name));
    }
    directory
});

/// Compiles `source`, a file in this directory, into a shared library at `output`.
pub fn compile_library(source: &str, output: &Path, flags: &[&str]) {
    std::fs::create_dir_all(output.parent().unwrap()).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/device").join(source);
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-O1"]).arg(source).args(flags).arg("-o").arg(output);
    assert!(compiler.status().unwrap().success());
}

pub fn apply_mock(mut command: Command) -> Command {
    let inherited = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let inherited = std::env::split_paths(&inherited).filter(|path| path.is_absolute());
    let directories = std::env::join_paths([MOCK_DIRECTORY.clone()].into_iter().chain(inherited));
    hide_opencl(&mut command).env("LD_LIBRARY_PATH", directories.unwrap());
    command
}

pub fn create_mocked_memtax() -> Command {
    apply_mock(support::memtax_command())
}

/// Returns `true` if this process has the mock, with a device of 8 MiB. Otherwise reruns the
/// current test in two child processes that do, one with deferred uploads and one with eager
/// uploads.
pub fn enter_mocked_process() -> bool {
    enter_mocked_process_with_memory(8 << 20)
}

/// Like [`enter_mocked_process`], with a device of `memory_bytes`.
pub fn enter_mocked_process_with_memory(memory_bytes: usize) -> bool {
    if std::env::var_os("MOCK_MEMORY").is_some() {
        return true;
    }
    for eager_variable in [None, Some(("MOCK_EAGER", "1"))] {
        let mut command = apply_mock(Command::new(std::env::current_exe().unwrap()));
        command.env("MOCK_MEMORY", memory_bytes.to_string()).envs(eager_variable);
        let output = run_command(
            &mut command,
            &format!("--exact {}", std::thread::current().name().unwrap()),
            0,
        );
        assert!(normalize_output(&output).contains("1 passed"), "{}", normalize_output(&output));
    }
    false
}
