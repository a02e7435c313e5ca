//! FFTW's planner is global state: its lock, its settings and its wisdom.

use std::collections::HashSet;
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::api::{Api, Handle, ThreadApi};
use crate::fft::error::require;
use crate::fft::{Error, Options};
use crate::os::output_file::{OnContention, OutputFile};

/// The values of the option `effort`, in ascending order.
pub(crate) const EFFORTS: [&str; 4] = ["estimate", "measure", "patient", "exhaustive"];
const EFFORT_FLAGS: [c_uint; 4] = [1 << 6, 0, 1 << 5, 1 << 3];
const NO_TIME_LIMIT: f64 = -1.0;

/// When threads are started, relative to the planner's creation. Each order registers other solvers,
/// and wisdom can be imported only under the solvers that it was saved with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ThreadSetup {
    /// The only order that registers the threaded Cooley-Tukey solvers.
    BeforePlanner,
    Never,
    AfterPlanner,
}

#[derive(Default)]
pub(super) struct PlannerState {
    has_threads: bool,
    /// Whether a [`ThreadSetup`] was applied, so that another needs a reset.
    has_setup: bool,
    /// Whether a plan may exist, which a reset would invalidate.
    has_planned: bool,
    /// The wisdom files that need no further import.
    imported_paths: HashSet<String>,
}

pub(super) struct Planner {
    pub api: Api,
    /// Held around every call except `execute`, the only thread-safe one.
    state: Mutex<PlannerState>,
}

impl Planner {
    pub fn new(api: Api) -> Self {
        Self { api, state: Mutex::default() }
    }

    pub fn lock_state(&self) -> MutexGuard<'_, PlannerState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Configures the planner for `options` and `thread_count`, and calls `plan` under the lock
    /// with the effort's flags.
    pub fn create_plan(
        &self,
        options: &Options,
        thread_count: usize,
        plan: impl FnOnce(c_uint) -> Handle,
    ) -> Result<Handle, Error> {
        let (flags, time_limit_seconds) = parse_settings(options)?;
        let state = &mut *self.lock_state();
        // The `save_wisdom` file must be importable too, so that saving can extend it.
        let has_contents =
            |path: &&String| Path::new(path).metadata().is_ok_and(|metadata| metadata.len() > 0);
        let existing_save_path = options.values.get("save_wisdom").filter(has_contents);
        let paths: Vec<_> =
            options.values.get("wisdom").into_iter().chain(existing_save_path).collect();
        if !state.has_planned && !self.api.is_shared && self.api.threads.is_ok() {
            let setup = self.select_setup(state, paths.first().copied())?;
            if setup == ThreadSetup::Never && thread_count > 1 {
                require!(
                    existing_save_path.is_none(),
                    "{} is wisdom of FFTW without threads, which can't hold plans for {thread_count} threads: save to a new file",
                    paths[0]
                );
                // Wisdom is keyed by thread count, so this file has no plan for the problem.
                self.apply_setup(state, ThreadSetup::BeforePlanner)?;
                state.imported_paths.insert(paths[0].clone());
            }
        }
        if thread_count > 1 {
            self.start_threads(state)?;
        }
        for path in paths {
            if !state.imported_paths.contains(path) {
                self.import_wisdom(state, path)?;
            }
        }
        state.has_planned = true;
        // SAFETY: the lock is held, and threads are set only once they are started.
        unsafe {
            (self.api.set_timelimit)(time_limit_seconds);
            if let (Ok(api), true) = (&self.api.threads, state.has_threads) {
                (api.plan_with_nthreads)(thread_count as c_int);
            }
        }
        Ok(plan(flags))
    }

    /// Applies the setup under which `path` can be imported. Without a file, threads start first
    /// even for one thread, so that one wisdom file can hold every thread count.
    fn select_setup(
        &self,
        state: &mut PlannerState,
        path: Option<&String>,
    ) -> Result<ThreadSetup, Error> {
        use ThreadSetup::{AfterPlanner, BeforePlanner, Never};
        let Some(path) = path else {
            return self.apply_setup(state, BeforePlanner).map(|()| BeforePlanner);
        };
        for setup in [BeforePlanner, Never, AfterPlanner] {
            self.apply_setup(state, setup)?;
            if self.import_wisdom(state, path).is_ok() {
                return Ok(setup);
            }
        }
        Err(Error::Invalid(self.format_import_error(path)))
    }

    /// Resets the planner. No plan may exist.
    fn apply_setup(&self, state: &mut PlannerState, setup: ThreadSetup) -> Result<(), Error> {
        assert!(!state.has_planned && !self.api.is_shared, "a reset would invalidate plans");
        // SAFETY: `state` is borrowed from the lock, and no plan exists.
        unsafe {
            if state.has_setup {
                (self.get_thread_api()?.cleanup)();
            }
            if setup == ThreadSetup::AfterPlanner {
                // Any call creates the planner.
                (self.api.set_timelimit)(NO_TIME_LIMIT);
            }
        }
        *state = PlannerState { has_setup: true, ..PlannerState::default() };
        if setup == ThreadSetup::Never { Ok(()) } else { self.start_threads(state) }
    }

    fn get_thread_api(&self) -> Result<&ThreadApi, Error> {
        self.api.threads.as_ref().map_err(|cause| Error::Unavailable(cause.clone()))
    }

    pub fn start_threads(&self, state: &mut PlannerState) -> Result<(), Error> {
        let api = self.get_thread_api()?;
        // SAFETY: `state` is borrowed from the lock.
        state.has_threads = state.has_threads || unsafe { (api.init)() } != 0;
        if state.has_threads {
            Ok(())
        } else {
            Err(Error::Failed("the library's init_threads failed".into()))
        }
    }

    fn import_wisdom(&self, state: &mut PlannerState, path: &str) -> Result<(), Error> {
        let c_path = to_c_path(path)?;
        // SAFETY: `state` is borrowed from the lock.
        let is_imported = unsafe { (self.api.import_wisdom)(c_path.as_ptr()) } != 0;
        require!(
            is_imported,
            "{}, or it was saved with another thread setup than the wisdom or plans before it",
            self.format_import_error(path)
        );
        state.imported_paths.insert(path.into());
        Ok(())
    }

    fn format_import_error(&self, path: &str) -> String {
        format!("{path} can't be read as wisdom of {} in this precision", self.api.version)
    }

    /// Merges the planner's wisdom into the file at `path`. A failure leaves the file unchanged.
    pub fn export_wisdom(&self, path: &str) -> Result<(), Error> {
        let convert_error = |error| Error::Failed(format!("can't save wisdom to {path}: {error}"));
        let state = &mut *self.lock_state();
        loop {
            let mut output =
                OutputFile::open(Path::new(path), OnContention::Wait).map_err(convert_error)?;
            // Import again under the file lock, since another process may have extended the file.
            if output.get_contents().is_some() {
                self.import_wisdom(state, path)?;
            }
            let wisdom = self.serialize_wisdom(state);
            match output.replace_contents(|mut file| file.write_all(&wisdom)) {
                // Another process created the file first.
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                result => return result.map_err(convert_error),
            }
        }
    }

    fn serialize_wisdom(&self, _locked: &mut PlannerState) -> Vec<u8> {
        unsafe extern "C" fn push_char(character: c_char, text: *mut c_void) {
            // SAFETY: `text` is the vector below, which nothing else uses during the export.
            unsafe { (*text.cast::<Vec<u8>>()).extend(character.to_ne_bytes()) }
        }
        let mut text = Vec::<u8>::new();
        // SAFETY: the lock is held, and `push_char` gets the pointer that it expects.
        unsafe { (self.api.export_wisdom)(push_char, (&raw mut text).cast()) };
        text
    }
}

/// Returns the planner flags of the option `effort`, and the option `time_limit` in seconds.
pub(super) fn parse_settings(options: &Options) -> Result<(c_uint, f64), Error> {
    let effort = options.values.get("effort").map_or("measure", String::as_str);
    let Some(effort_index) = EFFORTS.iter().position(|name| name.eq_ignore_ascii_case(effort))
    else {
        return Err(Error::Invalid(format!(
            "option effort must be one of {}, not {effort}",
            EFFORTS.join(", ")
        )));
    };
    let seconds = options.get::<f64>("time_limit")?;
    require!(
        seconds.is_none_or(|seconds| seconds >= 0.0),
        "option time_limit must be a number of seconds, 0 or more"
    );
    Ok((EFFORT_FLAGS[effort_index], seconds.unwrap_or(NO_TIME_LIMIT)))
}

fn to_c_path(path: &str) -> Result<CString, Error> {
    CString::new(path).map_err(|_| Error::Invalid(format!("the path {path:?} contains a NUL byte")))
}
