//! Run-time loading of device libraries.

use std::path::Path;

use super::Error;
use crate::os::library::Library;

/// Loads the first of `files` that the dynamic loader finds. `remedy` is appended to the error.
pub(crate) fn open_library(
    files: impl IntoIterator<Item: AsRef<Path>>,
    remedy: &str,
) -> Result<Library, Error> {
    Library::open(libc::RTLD_LAZY, files, remedy).map_err(Error::Unavailable)
}

/// Declares a table of C functions that each return a status, and `resolve_symbols`, which finds
/// them in a `Library`.
macro_rules! declare_function_table {
    ($table:ident { $($function:ident($($argument:ty),*);)* }) => {
        #[allow(non_snake_case)]
        pub(super) struct $table {
            $(pub $function: unsafe extern "C" fn($($argument),*) -> std::ffi::c_int,)*
        }

        impl $table {
            fn resolve_symbols(library: $crate::os::library::Library) -> Result<Self, $crate::device::Error> {
                // SAFETY: each declaration repeats the one in the library's header.
                let resolve = || unsafe { Ok(Self { $($function: library.get_symbol(stringify!($function))?,)* }) };
                resolve().map_err($crate::device::Error::Unavailable)
            }
        }
    };
}
pub(crate) use declare_function_table;

/// Calls a function of a table, and passes its name and status to the calling module's
/// `check_status`. Requires an `unsafe` block.
macro_rules! call_checked {
    ($table:expr, $function:ident($($argument:expr),*)) => {
        check_status(stringify!($function), ($table.$function)($($argument),*))
    };
}
pub(crate) use call_checked;
