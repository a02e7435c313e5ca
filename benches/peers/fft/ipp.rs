//! Intel IPP, loaded at run time: lines in both precisions, complex 2-D arrays in f32, and the 8×8 DCT in f32.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int};
use std::sync::LazyLock;

use libloading::Library;
use memtax::fft::{Error, Kind, Norm, Precision, Spec};

use super::allocate_buffer;
use super::backends::TransformFn;

/// `IPP_FFT_NODIV_BY_ANY` and `ippAlgHintNone`.
const NO_SCALING: c_int = 8;
const NO_HINT: c_int = 0;
/// The `ippCPUID_*` flags below `ippCPUID_AVX512F`.
const FEATURES_BEFORE_AVX512: u64 = (1 << 20) - 1;

type Bytes = *mut u8;
type Size = *mut c_int;
type GetSizeFn<Len> = unsafe extern "C" fn(Len, c_int, c_int, Size, Size, Size) -> c_int;
type DftInitFn<Len> = unsafe extern "C" fn(Len, c_int, c_int, Bytes, Bytes) -> c_int;
type FftInitFn = unsafe extern "C" fn(*mut Bytes, c_int, c_int, c_int, Bytes, Bytes) -> c_int;
type LineFn = unsafe extern "C" fn(Bytes, Bytes, Bytes, Bytes) -> c_int;
type ImageFn = unsafe extern "C" fn(Bytes, c_int, Bytes, c_int, Bytes, Bytes) -> c_int;

/// `IppiSize`: the width and the height.
#[derive(Clone, Copy)]
#[repr(C)]
struct ImageSize(c_int, c_int);

/// The first fields of `IppLibraryVersion`.
#[repr(C)]
struct LibraryVersion {
    numbers: [c_int; 4],
    target_cpu: [c_char; 4],
    name: *const c_char,
    version: *const c_char,
}

/// # Safety
/// `F` is the type of the function `name` in IPP's headers.
unsafe fn load_function<F: Copy>(name: &str) -> Result<F, Error> {
    static LIBRARIES: LazyLock<[Option<Library>; 2]> = LazyLock::new(|| {
        // SAFETY: IPP's initialisers have no precondition.
        ["libipps.so.12", "libippi.so.12"].map(|file| unsafe { Library::new(file) }.ok())
    });
    // Either handle also finds the functions of `libippcore`.
    let library = LIBRARIES[usize::from(name.starts_with("ippi"))].as_ref().ok_or_else(|| {
        Error::Unavailable("IPP is not on LD_LIBRARY_PATH: run benches/peers/fft/set-up".into())
    })?;
    // SAFETY: guaranteed by the caller. The library is never unloaded.
    let symbol = unsafe { library.get::<F>(name) };
    symbol.map(|function| *function).map_err(|error| Error::Failed(format!("{name}: {error}")))
}

/// Selects IPP's code for this processor, or for AVX2 at most. Returns the version and the name of that code.
pub fn initialize_library(is_avx2_only: bool) -> Result<String, Error> {
    type GetFeaturesFn = unsafe extern "C" fn(*mut u64, *mut u32) -> c_int;
    type GetVersionFn = unsafe extern "C" fn() -> *const LibraryVersion;
    // SAFETY: these are the signatures in ippcore.h and ipps.h. The version's strings are static.
    unsafe {
        load_function::<unsafe extern "C" fn() -> c_int>("ippInit")?();
        if is_avx2_only {
            let mut features = 0;
            load_function::<GetFeaturesFn>("ippGetCpuFeatures")?(
                &mut features,
                std::ptr::null_mut(),
            );
            load_function::<unsafe extern "C" fn(u64) -> c_int>("ippSetCpuFeatures")?(
                features & FEATURES_BEFORE_AVX512,
            );
        }
        let version = &*load_function::<GetVersionFn>("ippsGetLibVersion")?();
        let [name, number] =
            [version.name, version.version].map(|text| CStr::from_ptr(text).to_string_lossy());
        Ok(format!("{number}, {name}"))
    }
}

/// Plans a forward, row-major `spec` whose transformed axes are its last ones, as a loop over its batch.
pub fn plan_transform(spec: &Spec) -> Result<TransformFn, Error> {
    let lengths: Vec<_> = spec.iter_transform_lengths().map(|len| len as c_int).collect();
    let has_inner_axes = spec.axes[0] + spec.axes.len() == spec.shape.len();
    match (spec.kind, &lengths[..], spec.precision, spec.norm) {
        (Kind::C2c | Kind::R2c | Kind::C2r, &[len], _, None) if has_inner_axes => {
            plan_lines(spec, len)
        }
        (Kind::C2c, &[height, width], Precision::F32, None) if has_inner_axes => {
            plan_images(spec, ImageSize(width, height))
        }
        (Kind::Dct2, [8, 8], Precision::F32, Some(Norm::Ortho)) if has_inner_axes => {
            type BlockFn = unsafe extern "C" fn(Bytes, Bytes) -> c_int;
            // SAFETY: this is the signature in ippi.h.
            let transform = unsafe { load_function::<BlockFn>("ippiDCT8x8Fwd_32f_C1") }?;
            // SAFETY: each block has 64 values.
            Ok(loop_over_batch(spec, move |input, output| unsafe { transform(input, output) }))
        }
        _ => Err(Error::Unsupported(format!("IPP has no function for {spec}"))),
    }
}

fn plan_lines(spec: &Spec, len: c_int) -> Result<TransformFn, Error> {
    let bits = 8 * spec.precision.bytes();
    let (domain, operation, dtype) = match spec.kind {
        Kind::C2c => ("C", "Fwd_CToC", format!("{bits}fc")),
        Kind::R2c => ("R", "Fwd_RToCCS", format!("{bits}f")),
        _ => ("R", "Inv_CCSToR", format!("{bits}f")),
    };
    // The `FFT` functions take the logarithm of a power of two, and have less overhead than the `DFT` functions.
    let is_fft = len.count_ones() == 1;
    let (prefix, size) = if is_fft { ("ippsFFT", len.ilog2() as c_int) } else { ("ippsDFT", len) };
    let init_name = format!("{prefix}Init_{domain}_{dtype}");
    // SAFETY: these are the signatures in ipps.h, and the buffers have the sizes that IPP returned.
    unsafe {
        let mut buffers =
            allocate_plan_buffers(&format!("{prefix}GetSize_{domain}_{dtype}"), size)?;
        let [mut state, init_buffer, scratch] = buffers.each_mut().map(get_buffer_ptr);
        check_status(
            &init_name,
            match is_fft {
                true => {
                    let memory = state;
                    load_function::<FftInitFn>(&init_name)?(
                        &mut state,
                        size,
                        NO_SCALING,
                        NO_HINT,
                        memory,
                        init_buffer,
                    )
                }
                false => load_function::<DftInitFn<c_int>>(&init_name)?(
                    size,
                    NO_SCALING,
                    NO_HINT,
                    state,
                    init_buffer,
                ),
            },
        )?;
        let transform = load_function::<LineFn>(&format!("{prefix}{operation}_{dtype}"))?;
        Ok(loop_over_batch(spec, move |input, output| {
            let _owned_by_closure = &buffers;
            transform(input, output, state, scratch)
        }))
    }
}

fn plan_images(spec: &Spec, size: ImageSize) -> Result<TransformFn, Error> {
    const INIT_NAME: &str = "ippiDFTInit_C_32fc";
    let pitch = size.0 * size_of::<memtax::c64>() as c_int;
    // SAFETY: these are the signatures in ippi.h, and the buffers have the sizes that IPP returned.
    unsafe {
        let mut buffers = allocate_plan_buffers("ippiDFTGetSize_C_32fc", size)?;
        let [state, init_buffer, scratch] = buffers.each_mut().map(get_buffer_ptr);
        let init = load_function::<DftInitFn<ImageSize>>(INIT_NAME)?;
        check_status(INIT_NAME, init(size, NO_SCALING, NO_HINT, state, init_buffer))?;
        let transform = load_function::<ImageFn>("ippiDFTFwd_CToC_32fc_C1R")?;
        Ok(loop_over_batch(spec, move |input, output| {
            let _owned_by_closure = &buffers;
            transform(input, pitch, output, pitch, state, scratch)
        }))
    }
}

/// Allocates the state, the initialisation buffer and the scratch buffer of a transform of `len`.
///
/// # Safety
/// The function `get_size_name` has the type `GetSizeFn<Len>`.
unsafe fn allocate_plan_buffers<Len>(
    get_size_name: &str,
    len: Len,
) -> Result<[memtax::Tensor<u8>; 3], Error> {
    let mut sizes = [0; 3];
    let [state, init, scratch] = &mut sizes;
    // SAFETY: guaranteed by the caller.
    let status = unsafe {
        load_function::<GetSizeFn<Len>>(get_size_name)?(
            len, NO_SCALING, NO_HINT, state, init, scratch,
        )
    };
    check_status(get_size_name, status)?;
    Ok(sizes.map(|bytes| allocate_buffer(bytes as usize)))
}

fn get_buffer_ptr(buffer: &mut memtax::Tensor<u8>) -> Bytes {
    buffer.as_slice_mut().as_mut_ptr()
}

fn check_status(function: &str, status: c_int) -> Result<(), Error> {
    if status < 0 {
        Err(Error::Unsupported(format!("{function} returned {status}")))
    } else {
        Ok(())
    }
}

/// Calls `transform` with the input and the output of each transform of the batch. The bench checks the result.
fn loop_over_batch(
    spec: &Spec,
    transform: impl Fn(Bytes, Bytes) -> c_int + 'static,
) -> TransformFn {
    let batch_size = spec.get_batch_size();
    let (input_pitch, output_pitch) =
        (spec.input_bytes() / batch_size, spec.output_bytes() / batch_size);
    Box::new(move |input, output| {
        assert!(
            input.len() >= batch_size * input_pitch && output.len() >= batch_size * output_pitch
        );
        let (input, output) = (input.as_mut_ptr(), output.as_mut_ptr());
        for index in 0..batch_size {
            transform(
                input.wrapping_add(index * input_pitch),
                output.wrapping_add(index * output_pitch),
            );
        }
    })
}
