//! Generates the FFT butterflies, and compiles VkFFT once for OpenCL and once for CUDA.

#[path = "src/fft/angles.rs"]
mod angles;
#[path = "src/fft/cpu/columns/butterfly_generator.rs"]
mod butterfly_generator;

fn main() {
    let out_dir =
        std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    std::fs::write(out_dir.join("butterflies.rs"), butterfly_generator::generate_butterflies())
        .expect("OUT_DIR is writable");
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "devices")]
    if let Err(cause) = vkfft::compile_shim(&out_dir) {
        println!("cargo::error=failed to compile VkFFT for the feature `devices`: {cause}");
    }
}

#[cfg(feature = "devices")]
mod vkfft {
    use std::error::Error;
    use std::path::Path;
    use std::{fs, thread};

    const SOURCE_DIR: &str = "src/fft/gpu/vkfft";
    const INCLUDE_DIR: &str = "third_party/vkfft/include";
    /// VkFFT includes these. They are replaced by empty stubs: the shim declares the few symbols that VkFFT uses.
    const TOOLKIT_HEADERS: [&str; 6] =
        ["CL/cl.h", "cuda.h", "cuda_runtime.h", "cuda_runtime_api.h", "cuComplex.h", "nvrtc.h"];

    pub fn compile_shim(out_dir: &Path) -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed={INCLUDE_DIR}");
        for source in ["shim.c", "opencl.h", "cuda.h", "unordered.h"] {
            println!("cargo::rerun-if-changed={SOURCE_DIR}/{source}");
        }
        let stub_dir = out_dir.join("stubs");
        fs::create_dir_all(stub_dir.join("CL"))?;
        TOOLKIT_HEADERS.iter().try_for_each(|header| fs::write(stub_dir.join(header), ""))?;

        let compile = |name: &str, backend: &str| {
            cc::Build::new()
                .file(format!("{SOURCE_DIR}/shim.c"))
                .includes([Path::new(INCLUDE_DIR), &stub_dir])
                .define("VKFFT_BACKEND", backend)
                // Nearly all of VkFFT generates kernel source, so further optimisation only lengthens the build.
                .opt_level(1)
                .flag("-fno-inline")
                .debug(false)
                .warnings(false)
                .flag("-w")
                .out_dir(out_dir.join(name))
                .try_compile(name)
        };
        thread::scope(|scope| {
            let cuda = scope.spawn(|| compile("vkfft_cuda", "1"));
            compile("vkfft_opencl", "3")
                .and(cuda.join().expect("the compiler thread does not panic"))
        })
        .map_err(|error| error.to_string().replace('\n', " ").into())
    }
}
