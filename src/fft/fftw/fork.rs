//! Keeps FFTW's threaded plans usable in a forked child, where they would wait for workers that don't exist.

use std::ffi::{c_char, c_int, c_void};
use std::ptr;
use std::sync::OnceLock;

use crate::fft::{Error, Precision};
use crate::os::library::Library;

type Job = unsafe extern "C" fn(*mut c_char) -> *mut c_void;
type ParallelLoop = unsafe extern "C" fn(Job, *mut c_char, usize, c_int, *mut c_void);
/// `fftw_threads_set_callback`, which FFTW has from 3.3.9.
type SetCallback = unsafe extern "C" fn(ParallelLoop, *mut c_void);

/// Indexed by [`Precision`].
static SET_CALLBACK: [OnceLock<Option<SetCallback>>; 2] = [const { OnceLock::new() }; 2];

/// Makes every child that is forked from now on run FFTW's parallel loops on the calling thread.
pub(super) fn install_handler(precision: Precision) -> Result<(), Error> {
    static REGISTERED: OnceLock<std::io::Result<()>> = OnceLock::new();
    SET_CALLBACK[precision as usize].get_or_init(|| {
        let suffix = if precision == Precision::F32 { "f" } else { "" };
        let file_name = format!("libfftw3{suffix}_threads.so.3");
        let library = Library::open(libc::RTLD_NOW | libc::RTLD_NOLOAD, &[file_name], "").ok()?;
        // SAFETY: this is the function's signature in fftw3.h.
        unsafe { library.get_symbol(&format!("fftw{suffix}_threads_set_callback")) }.ok()
    });
    match REGISTERED
        // SAFETY: the handler reads initialised statics, and FFTW only stores the two pointers.
        .get_or_init(|| unsafe { crate::os::fork::register_child_handler(disable_workers) })
    {
        Ok(()) => Ok(()),
        Err(error) => Err(Error::Failed(format!("can't register a fork handler: {error}"))),
    }
}

extern "C" fn disable_workers() {
    for set_callback in SET_CALLBACK.iter().filter_map(|cell| *cell.get()?) {
        // SAFETY: the child has one thread, and `run_serially` ignores the data pointer.
        unsafe { set_callback(run_serially, ptr::null_mut()) };
    }
}

/// # Safety
/// `arguments` holds `job_count` arguments of `job`, each of `argument_bytes`.
unsafe extern "C" fn run_serially(
    job: Job,
    arguments: *mut c_char,
    argument_bytes: usize,
    job_count: c_int,
    _: *mut c_void,
) {
    for index in 0..job_count as usize {
        // SAFETY: guaranteed by the caller.
        unsafe { job(arguments.add(index * argument_bytes)) };
    }
}
