//! Finding and loading CUDA's libraries.

use std::path::{Path, PathBuf};
use std::process::Command;

use memtax::measure::Status;
use tempfile::TempDir;

use super::mock::{MOCK_DIRECTORY, compile_library, create_mocked_memtax};
use super::{hide_opencl, normalize_output, parse_records, run_command};
use crate::support;

/// A machine with only the driver on the loader's path, an empty `CUDA_HOME` and an empty
/// `site-packages`.
struct Installation(TempDir);

impl Installation {
    fn new() -> Self {
        let installation = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(installation.get_path("driver")).unwrap();
        for name in ["driver/libcuda.so.1", "driver/libcuda.so"] {
            let driver = MOCK_DIRECTORY.join("libcuda.so.1");
            std::os::unix::fs::symlink(driver, installation.get_path(name)).unwrap();
        }
        installation
    }

    fn get_path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(relative)
    }

    /// Adds a library that has the mock NVRTC's functions, and those of the libraries in `flags`.
    fn add_library(&self, relative: &str, flags: &[&str]) {
        let path = self.get_path(relative);
        let soname = format!("-Wl,-soname,{}", path.file_name().unwrap().display());
        let search = format!("-L{}", self.get_path("driver").display());
        let flags = [&[&soname, &search, "-Wl,--no-as-needed", "-ldl"], flags].concat();
        compile_library("mock_nvrtc.c", &path, &flags);
    }

    /// Replaces the driver with a library that is built with `flags`.
    fn replace_driver(&self, flags: &[&str]) {
        std::fs::remove_file(self.get_path("driver/libcuda.so.1")).unwrap();
        std::fs::remove_file(self.get_path("driver/libcuda.so")).unwrap();
        self.add_library("driver/libcuda.so.1", flags);
        std::os::unix::fs::symlink("libcuda.so.1", self.get_path("driver/libcuda.so")).unwrap();
    }

    fn create_command(&self) -> Command {
        let mut command = support::memtax_command();
        hide_opencl(&mut command)
            .env("LD_LIBRARY_PATH", self.get_path("driver"))
            .env("CUDA_HOME", self.get_path("toolkit"))
            .env("PYTHONPATH", self.get_path("site-packages"));
        command
    }

    fn run_fft(&self, backend: &str, driver_version: &str, exit_code: i32) -> Status {
        let arguments = format!("fft --backend {backend} --shape 16 --rounds 1 --json");
        let mut command = self.create_command();
        parse_records(&run_command(
            command.env("MOCK_VERSION", driver_version),
            &arguments,
            exit_code,
        ))[0]
            .status
    }
}

/// The mock runs no kernel, so a plan that compiled is `wrong`, and any other `failed`.
#[test]
fn nvrtc_outside_the_loader_path_finds_its_builtins() {
    for directory in ["toolkit/lib64", "site-packages/nvidia/cu13/lib"] {
        let installation = Installation::new();
        installation.add_library(&format!("{directory}/libnvrtc.so.13"), &[]);
        installation.add_library(&format!("{directory}/libnvrtc-builtins.so.13.99"), &[]);
        assert_eq!(installation.run_fft("vkfft", "13000", 3), Status::Wrong, "{directory}");
    }
}

#[test]
fn cufft_loads_from_the_wheels_of_cuda_12_and_13() {
    for (file, driver_version) in
        [("cufft/lib/libcufft.so.11", "12000"), ("cu13/lib/libcufft.so.12", "13000")]
    {
        let installation = Installation::new();
        installation.add_library(&format!("site-packages/nvidia/{file}"), &["-l:libcuda.so.1"]);
        assert_eq!(installation.run_fft("cufft", driver_version, 0), Status::Ok, "{file}");
    }
}

#[test]
fn cufft_newer_than_the_driver_is_unavailable() {
    let mut command = create_mocked_memtax();
    command.env("MOCK_VERSION", "12040").env("MOCK_CUFFT_VERSION", "12000");
    let output = normalize_output(&run_command(&mut command, "fft --backend cufft --shape 16", 3));
    assert!(output.contains("finds CUDA 13's cuFFT first"), "{output}");
}

#[test]
fn library_that_fails_to_load_reports_the_loader_message() {
    let installation = Installation::new();
    installation.add_library("driver/libdependency.so.7", &[]);
    installation.replace_driver(&["-l:libdependency.so.7"]);
    std::fs::remove_file(installation.get_path("driver/libdependency.so.7")).unwrap();
    let output = normalize_output(&run_command(
        &mut installation.create_command(),
        "transfer --device cuda",
        3,
    ));
    let expected = "libcuda.so.1 can't be loaded: libdependency.so.7: cannot open shared object";
    assert!(output.contains(expected), "{output}");
}

#[test]
fn missing_symbol_is_an_error_and_not_a_panic() {
    let installation = Installation::new();
    installation.add_library("driver/libcufft.so", &[]);
    installation.add_library("driver/libcufft.so.12", &[]);
    let output = normalize_output(&run_command(
        &mut installation.create_command(),
        "fft --backend cufft --shape 16",
        3,
    ));
    assert!(output.contains("too old to have cufftGetVersion"), "{output}");

    installation.replace_driver(&[]);
    let output = normalize_output(&run_command(
        &mut installation.create_command(),
        "transfer --device cuda",
        3,
    ));
    assert!(output.contains("too old to have cuInit"), "{output}");
}

#[test]
fn stub_that_hides_the_driver_is_named() {
    let installation = Installation::new();
    std::fs::remove_file(installation.get_path("driver/libcuda.so")).unwrap();
    installation.add_library("driver/libcuda.so", &[]);
    let output = run_command(&mut installation.create_command(), "transfer --device cuda", 3);
    assert!(normalize_output(&output).contains("stubs directory"), "{}", normalize_output(&output));
}
