//! C libraries that are loaded at run time.
#![allow(unsafe_code)]

use std::error::Error;
use std::ffi::c_int;
use std::path::Path;

use libloading::os::unix;

/// A loaded library. It is never unloaded, so its symbols stay valid.
#[derive(Clone, Copy)]
pub(crate) struct Library(pub &'static libloading::Library);

impl Library {
    /// Loads the first of `files` that `dlopen` accepts with `flags`. The error has the loader's
    /// message for the first file that exists, or else `install_hint`.
    pub fn open(
        flags: c_int,
        files: impl IntoIterator<Item: AsRef<Path>>,
        install_hint: &str,
    ) -> Result<Self, String> {
        let mut missing_error = None;
        let mut load_error = None;
        for file in files {
            let file = file.as_ref();
            // SAFETY: callers pass only vendor libraries, whose initialisers have no precondition.
            let error = match unsafe { unix::Library::open(Some(file), flags) } {
                Ok(library) => return Ok(Self(Box::leak(Box::new(library.into())))),
                Err(error) => error,
            };
            let message = error.source().unwrap_or(&error).to_string();
            let file = file.display();
            // `dlerror` has no error code. For a missing dependency its text names that, not `file`.
            if message == format!("{file}: {NOT_FOUND}") {
                missing_error.get_or_insert(format!("{file} was not found ({install_hint})"));
            } else {
                load_error.get_or_insert(format!("{file} can't be loaded: {message}"));
            }
        }
        Err(load_error.or(missing_error).unwrap_or_else(|| install_hint.into()))
    }

    /// # Safety
    /// `T` must be the pointer type of the library's symbol `name`.
    pub unsafe fn get_symbol<T: Copy>(self, name: &str) -> Result<T, String> {
        // SAFETY: the caller guarantees that `T` matches the symbol.
        let symbol = unsafe { self.0.get::<T>(name) };
        symbol.map(|symbol| *symbol).map_err(|_| format!("the library is too old to have {name}"))
    }
}

/// glibc's message for a file that does not exist.
const NOT_FOUND: &str = "cannot open shared object file: No such file or directory";
