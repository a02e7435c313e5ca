//! The function table that shim.c exports for each driver API. The structs mirror those in shim.c.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::OnceLock;

use crate::device::{Api, DeviceRef, Info, cuda, open_library};
use crate::fft::{Error, MAX_RANK};
use crate::os::library::Library;

#[repr(C)]
pub(super) struct Setting {
    pub name: *const c_char,
    pub value: i64,
}

#[repr(C)]
pub(super) struct Request {
    pub device: *mut c_void,
    pub context: *mut c_void,
    pub rank: u64,
    pub size: [u64; MAX_RANK],
    pub omit: [u64; MAX_RANK],
    pub batch: u64,
    pub buffer_bytes: u64,
    pub input_bytes: u64,
    pub inverse: u64,
    pub settings: *const Setting,
    pub setting_count: usize,
}

#[repr(C)]
#[derive(Default)]
pub(super) struct Report {
    pub temp_bytes: u64,
    pub uploads: [u64; MAX_RANK],
    /// An index into [`ALGORITHMS`].
    pub algorithm: [u64; MAX_RANK],
}

pub(super) const ALGORITHMS: [&str; 3] = ["radix", "Rader", "Bluestein"];

// shim.c has the same number.
const _: () = assert!(MAX_RANK == 8);

type FindSymbol = unsafe extern "C" fn(*const c_char, *mut c_void) -> *mut c_void;

#[repr(C)]
pub(super) struct Shim {
    load: unsafe extern "C" fn(FindSymbol, *mut c_void) -> *const c_char,
    pub create: unsafe extern "C" fn(*const Request, *mut *mut c_void, *mut Report) -> c_int,
    pub launch: unsafe extern "C" fn(*mut c_void, *mut c_void, *mut c_void, *mut c_void) -> c_int,
    pub destroy: unsafe extern "C" fn(*mut c_void),
    error_name: extern "C" fn(c_int) -> *const c_char,
    last_printed: extern "C" fn() -> *const c_char,
    pub version: extern "C" fn() -> c_int,
}

/// Returns the shims for CUDA and for OpenCL.
fn get_shims() -> [&'static Shim; 2] {
    // SAFETY: shim.c defines both as constants of this layout.
    unsafe extern "C" {
        safe static memtax_vkfft_cuda_shim: Shim;
        safe static memtax_vkfft_opencl_shim: Shim;
    }
    [&memtax_vkfft_cuda_shim, &memtax_vkfft_opencl_shim]
}

impl Shim {
    /// Returns the shim for `device`, with the driver's functions resolved. It creates no context.
    pub fn load_for_device(device: DeviceRef) -> Result<&'static Self, Error> {
        static LOADED: [OnceLock<Result<(), Error>>; 2] = [const { OnceLock::new() }; 2];
        let index = usize::from(device.info().api == Api::OpenCl);
        let shim = get_shims()[index];
        LOADED[index].get_or_init(|| shim.resolve_imports(device.info())).clone().map(|()| shim)
    }

    fn resolve_imports(&self, device: &Info) -> Result<(), Error> {
        unsafe extern "C" fn find_symbol(
            name: *const c_char,
            libraries: *mut c_void,
        ) -> *mut c_void {
            // SAFETY: the shim passes a C string, and the list that `resolve_imports` gave it.
            let (name, libraries) =
                unsafe { (read_c_string(name), &*libraries.cast::<Vec<Library>>()) };
            // SAFETY: the symbol is read only as an address.
            libraries
                .iter()
                .find_map(|library| unsafe { library.get_symbol(&name) }.ok())
                .unwrap_or_default()
        }
        let mut libraries = match device.api {
            Api::Cuda => vec![cuda::load_driver()?, cuda::load_nvrtc(device)?],
            Api::OpenCl => {
                vec![open_library(["libOpenCL.so.1", "libOpenCL.so"], "install an OpenCL loader")?]
            }
        };
        // SAFETY: this runs once, before any other function of the shim.
        let missing_name = unsafe { (self.load)(find_symbol, (&raw mut libraries).cast()) };
        if missing_name.is_null() {
            return Ok(());
        }
        // SAFETY: it is a static string.
        Err(Error::Unavailable(format!("the driver has no function {}", unsafe {
            read_c_string(missing_name)
        })))
    }

    /// Converts `status`, of this thread's latest shim call, into a result.
    pub fn check_status(&self, status: c_int) -> Result<(), Error> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: both are C strings that last as long as this thread.
        let [name, captured_output] = [(self.error_name)(status), (self.last_printed)()]
            .map(|string| unsafe { read_c_string(string) });
        let captured_output = captured_output.split_whitespace().collect::<Vec<_>>().join(" ");
        let message = format!("VkFFT returned {name} {captured_output}").trim_end().to_owned();
        Err(if name.contains("UNSUPPORTED") {
            Error::Unsupported(message)
        } else {
            Error::Failed(message)
        })
    }
}

/// # Safety
/// `string` must be a C string.
unsafe fn read_c_string(string: *const c_char) -> String {
    // SAFETY: guaranteed by the caller.
    unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned()
}
