//! Loads NVIDIA's driver for cudarc, binds its contexts and converts its status codes.
//!
//! cudarc panics for a missing library or symbol, so both are checked before the first call.

use std::ffi::c_void;
use std::ptr;
use std::sync::{Arc, LazyLock};

use cudarc::driver::sys::{self, CUresult};
use cudarc::driver::{CudaContext, DriverError};

use crate::device::{Allocation, Error, open_library};
use crate::os::library::Library;

const REMEDY: &str = "install NVIDIA's driver, 525 or later";

/// The functions that memtax calls through cudarc. The drivers of CUDA 12 and 13 have them all.
const FUNCTION_NAMES: &str = "\
    cuInit cuDriverGetVersion cuGetErrorName cuDeviceGetCount cuDeviceGet cuDeviceGetName \
    cuDeviceGetAttribute cuDeviceTotalMem_v2 cuDevicePrimaryCtxRetain \
    cuDevicePrimaryCtxRelease_v2 cuCtxGetCurrent cuCtxSetCurrent cuMemAlloc_v2 cuMemFree_v2 \
    cuMemHostAlloc cuMemFreeHost cuMemHostRegister_v2 \
    cuMemHostUnregister cuDeviceGetDefaultMemPool cuMemPoolSetAttribute cuMemAllocAsync \
    cuMemFreeAsync cuMemcpyHtoDAsync_v2 cuMemcpyDtoHAsync_v2 cuMemcpyDtoDAsync_v2 cuMemsetD8Async \
    cuStreamCreate cuStreamWaitEvent cuStreamSynchronize cuStreamDestroy_v2 cuEventCreate \
    cuEventRecord cuEventQuery cuEventSynchronize cuEventDestroy_v2";

/// Returns the driver library that cudarc calls.
pub(crate) fn load_driver() -> Result<Library, Error> {
    static DRIVER: LazyLock<Result<Library, Error>> = LazyLock::new(|| {
        let driver = open_library(["libcuda.so.1"], REMEDY)?;
        // SAFETY: it loads NVIDIA's library, and can't panic since a name that it tries just loaded.
        let library = Library(unsafe { sys::culib() });
        // SAFETY: the symbol is read only as an address.
        let find_init = |library: Library| unsafe { library.get_symbol::<*const ()>("cuInit") };
        if find_init(library) != find_init(driver) {
            return Err(Error::Unavailable(
                "the libcuda.so on the loader's path is not the driver's libcuda.so.1 (remove the \
                 toolkit's stubs directory from LD_LIBRARY_PATH)"
                    .into(),
            ));
        }
        require_functions(library, FUNCTION_NAMES, REMEDY)
    });
    DRIVER.clone()
}

/// Returns `library` if it has each of the space-separated `names`.
pub(super) fn require_functions(
    library: Library,
    names: &str,
    remedy: &str,
) -> Result<Library, Error> {
    for name in names.split_whitespace() {
        // SAFETY: the symbol is read only as an address.
        unsafe { library.get_symbol::<*const ()>(name) }
            .map_err(|cause| Error::Unavailable(format!("{cause} ({remedy})")))?;
    }
    Ok(library)
}

/// Returns a converter for errors of the driver function `call`.
pub(crate) fn convert_error(call: &'static str) -> impl Fn(DriverError) -> Error {
    const OUT_OF_MEMORY: u32 = CUresult::CUDA_ERROR_OUT_OF_MEMORY as u32;
    const NOT_SUPPORTED: u32 = CUresult::CUDA_ERROR_NOT_SUPPORTED as u32;
    // Matched as an integer and named by the driver, which may be newer than cudarc's enum.
    move |error| match error.0 as u32 {
        OUT_OF_MEMORY => Error::OutOfMemory { call },
        NOT_SUPPORTED => Error::Unsupported(format!("this device does not support {call}")),
        code => {
            let name = error.error_name().map(|name| name.to_string_lossy().into_owned());
            Error::Driver { call, cause: name.unwrap_or_else(|_| format!("error {code}")) }
        }
    }
}

/// Calls a function of `cudarc::driver::sys`, and names it in the error. Requires an `unsafe`
/// block.
macro_rules! call_driver {
    ($function:ident($($argument:expr),*)) => {
        cudarc::driver::sys::$function($($argument),*)
            .result()
            .map_err($crate::device::cuda::driver::convert_error(stringify!($function)))
    };
}
pub(super) use call_driver;

/// Makes `context` current. The driver's current context is thread-local, so every entry point
/// calls this first.
pub(super) fn bind_context(context: &CudaContext) -> Result<(), Error> {
    // SAFETY: the handle lives as long as `context`.
    unsafe { call_driver!(cuCtxSetCurrent(context.cu_ctx())) }
}

/// Returns an allocation of `bytes` at `address`, which calls `release` in `context` when dropped.
pub(super) fn create_allocation(
    context: &Arc<CudaContext>,
    address: usize,
    bytes: usize,
    release: impl FnOnce(*mut c_void) -> Result<(), Error> + Send + Sync + 'static,
) -> Allocation {
    let context = context.clone();
    Allocation::new(ptr::with_exposed_provenance_mut(address), bytes, move || {
        // A destructor can't report an error.
        _ = bind_context(&context)
            .and_then(|()| release(ptr::with_exposed_provenance_mut(address)));
    })
}
