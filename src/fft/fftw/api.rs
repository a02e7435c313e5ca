//! The subset of FFTW's C interface that memtax calls, loaded at run time. MKL exports the same
//! symbols.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::path::{Path, PathBuf};

use libc::RTLD_NOW;

use crate::fft::Precision;
use crate::os::library::Library;

/// `fftw_iodim64`: a length, and its strides in the input's and the output's elements.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Dim {
    pub len: isize,
    pub input: isize,
    pub output: isize,
}

pub(super) type Handle = *mut c_void;
pub(super) type Execute = unsafe extern "C" fn(Handle, *mut u8, *mut u8);
type PlanWith<T> = unsafe extern "C" fn(
    c_int,
    *const Dim,
    c_int,
    *const Dim,
    *mut u8,
    *mut u8,
    T,
    c_uint,
) -> Handle;
type PlanReal =
    unsafe extern "C" fn(c_int, *const Dim, c_int, *const Dim, *mut u8, *mut u8, c_uint) -> Handle;
type WriteChar = unsafe extern "C" fn(c_char, *mut c_void);

/// The functions of one precision.
pub(super) struct Api {
    pub version: String,
    pub plan_dft: PlanWith<c_int>,
    pub plan_r2c: PlanReal,
    pub plan_c2r: PlanReal,
    pub plan_r2r: PlanWith<*const c_int>,
    pub execute_dft: Execute,
    pub execute_r2c: Execute,
    pub execute_c2r: Execute,
    pub execute_r2r: Execute,
    pub destroy_plan: unsafe extern "C" fn(Handle),
    pub set_timelimit: unsafe extern "C" fn(f64),
    pub import_wisdom: unsafe extern "C" fn(*const c_char) -> c_int,
    /// Calls its first argument with each character, and with its second argument.
    pub export_wisdom: unsafe extern "C" fn(WriteChar, *mut c_void),
    /// Whether other code loaded the library first, and so may hold plans. Always true for MKL,
    /// whose planner never needs a reset.
    pub is_shared: bool,
    /// FFTW has these in a separate library, which may be missing.
    pub threads: Result<ThreadApi, String>,
}

pub(super) struct ThreadApi {
    pub init: unsafe extern "C" fn() -> c_int,
    pub plan_with_nthreads: unsafe extern "C" fn(c_int),
    /// Undoes `init` and discards the planner, its wisdom and every plan.
    pub cleanup: unsafe extern "C" fn(),
}

impl Api {
    pub fn load_fftw(precision: Precision) -> Result<Self, String> {
        const REMEDY: &str = "install FFTW 3 (Debian: libfftw3-single3 and libfftw3-double3), or add its directory to LD_LIBRARY_PATH";
        // Once MKL is loaded, FFTW's calls to its own functions would otherwise reach MKL's.
        #[cfg(target_env = "gnu")]
        const FLAGS: c_int = RTLD_NOW | libc::RTLD_DEEPBIND;
        #[cfg(not(target_env = "gnu"))]
        const FLAGS: c_int = RTLD_NOW;
        let stem = if precision == Precision::F32 { "libfftw3f" } else { "libfftw3" };
        let files = [format!("{stem}.so.3")];
        let is_shared = Library::open(FLAGS | libc::RTLD_NOLOAD, &files, REMEDY).is_ok();
        let library = Library::open(FLAGS, &files, REMEDY)?;
        let threads = Library::open(FLAGS, &[format!("{stem}_threads.so.3")], REMEDY);
        // SAFETY: `fftw_version` is a C string that lives as long as the library.
        let version = unsafe {
            CStr::from_ptr(
                library.get_symbol(&format!("{}_version", get_symbol_prefix(precision)))?,
            )
        };
        Ok(Self { is_shared, ..Self::resolve_symbols(library, threads, precision, version)? })
    }

    pub fn load_mkl(precision: Precision) -> Result<Self, String> {
        const REMEDY: &str = "install oneMKL (`pip install mkl`), and set MKLROOT to the parent of its `lib` directory";
        let root = std::env::var_os("MKLROOT").map(|root| Path::new(&root).join("lib"));
        let names = ["libmkl_rt.so.3", "libmkl_rt.so.2", "libmkl_rt.so"];
        let directories = root.into_iter().chain([PathBuf::new()]);
        let files: Vec<_> =
            directories.flat_map(|directory| names.map(|name| directory.join(name))).collect();
        let library = Library::open(RTLD_NOW, &files, REMEDY)?;
        let mut version_buffer = [0u8; 256];
        // SAFETY: this is the signature in mkl_service.h. The length excludes the last byte, which
        // stays NUL.
        unsafe {
            library.get_symbol::<unsafe extern "C" fn(*mut u8, c_int)>("MKL_Get_Version_String")?(
                version_buffer.as_mut_ptr(),
                255,
            )
        };
        Self::resolve_symbols(
            library,
            Ok(library),
            precision,
            CStr::from_bytes_until_nul(&version_buffer).unwrap_or_default(),
        )
    }

    fn resolve_symbols(
        library: Library,
        threads: Result<Library, String>,
        precision: Precision,
        version: &CStr,
    ) -> Result<Self, String> {
        macro_rules! resolve {
            ($library:expr, $name:literal) => {
                // SAFETY: each field's type is its function's signature in fftw3.h.
                unsafe {
                    $library.get_symbol(&format!("{}_{}", get_symbol_prefix(precision), $name))
                }?
            };
        }
        Ok(Self {
            version: version.to_string_lossy().trim().into(),
            plan_dft: resolve!(library, "plan_guru64_dft"),
            plan_r2c: resolve!(library, "plan_guru64_dft_r2c"),
            plan_c2r: resolve!(library, "plan_guru64_dft_c2r"),
            plan_r2r: resolve!(library, "plan_guru64_r2r"),
            execute_dft: resolve!(library, "execute_dft"),
            execute_r2c: resolve!(library, "execute_dft_r2c"),
            execute_c2r: resolve!(library, "execute_dft_c2r"),
            execute_r2r: resolve!(library, "execute_r2r"),
            destroy_plan: resolve!(library, "destroy_plan"),
            set_timelimit: resolve!(library, "set_timelimit"),
            import_wisdom: resolve!(library, "import_wisdom_from_filename"),
            export_wisdom: resolve!(library, "export_wisdom"),
            is_shared: true,
            threads: threads.and_then(|thread_library| {
                Ok(ThreadApi {
                    init: resolve!(thread_library, "init_threads"),
                    plan_with_nthreads: resolve!(thread_library, "plan_with_nthreads"),
                    cleanup: resolve!(thread_library, "cleanup_threads"),
                })
            }),
        })
    }
}

fn get_symbol_prefix(precision: Precision) -> &'static str {
    if precision == Precision::F32 { "fftwf" } else { "fftw" }
}
