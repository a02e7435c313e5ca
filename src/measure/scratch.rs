//! A run's temporary directory, with a worker process that removes it if the run is killed.

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::Worker;
use super::protocol::Request;
use super::worker::Program;

pub(super) struct ScratchDirectory {
    temp_directory: Option<TempDir>,
    _cleanup_worker: Option<Worker>,
}

impl ScratchDirectory {
    /// The directory is optional, so a failure to create it is ignored.
    pub fn new(program: &Program, timeout: Duration) -> Self {
        let temp_directory = tempfile::Builder::new().prefix("memtax-").tempdir().ok();
        let temp_directory =
            temp_directory.filter(|temp_directory| temp_directory.path().to_str().is_some());
        let cleanup_worker = temp_directory.as_ref().and_then(|temp_directory| {
            let mut cleanup_worker = Worker::spawn(program, None, timeout).ok()?;
            cleanup_worker
                .send_request::<()>(&Request::Sweep(temp_directory.path().to_owned()))
                .ok()?;
            Some(cleanup_worker)
        });
        Self { temp_directory, _cleanup_worker: cleanup_worker }
    }

    pub fn get_path(&self) -> Option<&Path> {
        self.temp_directory.as_ref().map(TempDir::path)
    }
}
