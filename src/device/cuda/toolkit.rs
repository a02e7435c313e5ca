//! Finds NVRTC and cuFFT, and loads them for cudarc.
//!
//! cudarc opens a library by its file name alone. The dynamic loader resolves that to a loaded
//! library with the same `SONAME`, so preloading one by its full path makes cudarc use it.

use std::iter;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use cudarc::{cufft, nvrtc};

use super::driver::require_functions;
use super::get_properties;
use crate::device::{Error, Info, open_library};
use crate::os::library::Library;
use crate::os::python;

/// One library of the CUDA toolkit.
struct Component {
    /// Its directory in the CUDA 12 wheels. With hyphens, also its PyPI name after `nvidia-`.
    name: &'static str,
    cuda_12_file: &'static str,
    cuda_13_file: &'static str,
}

const NVRTC: Component = Component {
    name: "cuda_nvrtc",
    cuda_12_file: "libnvrtc.so.12",
    cuda_13_file: "libnvrtc.so.13",
};
const CUFFT: Component =
    Component { name: "cufft", cuda_12_file: "libcufft.so.11", cuda_13_file: "libcufft.so.12" };

const CUFFT_FUNCTION_NAMES: &str = "\
    cufftGetVersion cufftCreate cufftDestroy cufftSetStream cufftMakePlanMany64 cufftExecC2C \
    cufftExecZ2Z cufftExecR2C cufftExecD2Z cufftExecC2R cufftExecZ2D";

impl Component {
    /// Loads the newest version that `device` supports, from the loader's path or `$CUDA_HOME`, or
    /// else from the wheels of the user's Python. Returns the path that loaded, too.
    fn preload(&self, device: &Info) -> Result<(Library, PathBuf), Error> {
        let file_names = [self.cuda_13_file, self.cuda_12_file];
        let file_names = &file_names[usize::from(!supports_cuda_13(device)?)..];
        let cuda_home = std::env::var_os("CUDA_HOME").unwrap_or_else(|| "/usr/local/cuda".into());
        let toolkit_directories = vec![PathBuf::new(), Path::new(&cuda_home).join("lib64")];
        // Lazy, so that Python starts only if no toolkit has the library.
        let wheel_directories = iter::once_with(|| {
            let roots = python::query_module_paths().into_iter().map(|path| path.join("nvidia"));
            let list_library_directories =
                |root: PathBuf| ["cu13", self.name].map(|name| root.join(name).join("lib"));
            roots.flat_map(list_library_directories).collect()
        });
        let list_paths = |directories: Vec<PathBuf>| -> Vec<PathBuf> {
            let list_candidates =
                |file_name| directories.iter().map(move |directory| directory.join(file_name));
            file_names.iter().flat_map(list_candidates).collect()
        };
        let mut last_path = PathBuf::new();
        let paths = iter::once(toolkit_directories).chain(wheel_directories).flat_map(list_paths);
        let paths = paths.inspect(|path| last_path.clone_from(path));
        let library = open_library(paths, &self.format_remedy(device)?)?;
        Ok((library, last_path))
    }

    fn format_remedy(&self, device: &Info) -> Result<String, Error> {
        let package = self.name.replace('_', "-");
        let suffix = if supports_cuda_13(device)? { "" } else { "-cu12" };
        Ok(format!("install the CUDA toolkit, or `pip install nvidia-{package}{suffix}`"))
    }
}

/// A driver can't run code of a newer major version, and CUDA 13 requires compute capability 7.5.
fn supports_cuda_13(device: &Info) -> Result<bool, Error> {
    let properties = get_properties(device)?;
    Ok(properties.driver_version >= 13000 && properties.capability >= (7, 5))
}

/// Returns an NVRTC that compiles for the CUDA device `device`. It creates no context.
pub(crate) fn load_nvrtc(device: &Info) -> Result<Library, Error> {
    let (preloaded, path) = NVRTC.preload(device)?;
    // NVRTC opens its built-ins by name, and not every build has a run path that finds them.
    if let Some(Ok(entries)) = path.parent().map(Path::read_dir) {
        let version = path.extension().unwrap_or_default().display();
        let prefix = format!("libnvrtc-builtins.so.{version}.");
        for entry in entries.flatten() {
            if entry.file_name().to_string_lossy().starts_with(&prefix) {
                open_library([entry.path()], "reinstall NVRTC")?;
            }
        }
    }
    // SAFETY: both load NVIDIA's library, and the second runs only where the first found it.
    let cudarc_library =
        unsafe { nvrtc::sys::is_culib_present().then(|| Library(nvrtc::sys::culib())) };
    // cudarc takes the first NVRTC on the loader's path, whatever the device supports.
    let supported_versions = 12..=if supports_cuda_13(device)? { 13 } else { 12 };
    let is_supported = |&library: &Library| {
        let [mut major, mut minor] = [0; 2];
        if require_functions(library, "nvrtcVersion", "").is_ok() {
            // SAFETY: the library writes two integers.
            unsafe { nvrtc::sys::nvrtcVersion(&mut major, &mut minor) };
        }
        supported_versions.contains(&major)
    };
    Ok(cudarc_library.filter(is_supported).unwrap_or(preloaded))
}

/// Prepares cudarc's cuFFT bindings for the CUDA device `device`, and returns cuFFT's version
/// number (12304 is 12.3.4). It creates no context.
pub(crate) fn load_cufft(device: &Info) -> Result<i32, Error> {
    static VERSION: OnceLock<Result<i32, Error>> = OnceLock::new();
    let remedy = CUFFT.format_remedy(device)?;
    let load = || {
        let (_, path) = CUFFT.preload(device)?;
        // SAFETY: both load NVIDIA's library, and the second runs only where the first found it.
        let library = unsafe { cufft::sys::is_culib_present().then(|| cufft::sys::culib()) };
        let library = library.ok_or_else(|| {
            Error::Unavailable(format!("{} has the wrong SONAME ({remedy})", path.display()))
        })?;
        require_functions(Library(library), CUFFT_FUNCTION_NAMES, &remedy)?;
        cufft::result::get_version().map_err(|error| Error::Driver {
            call: "cufftGetVersion",
            cause: format!("status {}", error.0 as u32),
        })
    };
    let version = VERSION.get_or_init(load).clone()?;
    if version >= 12000 && !supports_cuda_13(device)? {
        return Err(Error::Unavailable(format!(
            "the loader finds CUDA 13's cuFFT first, which {device} does not support with a {} \
             driver (put the lib64 directory of a CUDA 12 toolkit first in LD_LIBRARY_PATH)",
            device.driver
        )));
    }
    Ok(version)
}
