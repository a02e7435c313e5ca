//! NVIDIA's cuFFT, through cudarc.

use std::ffi::{c_int, c_longlong, c_void};
use std::ptr;

use cudarc::cufft::result::{self as cufft, CufftError};
use cudarc::cufft::sys::{cufftHandle, cufftResult, cufftType};

use super::geometry::{Dim, Geometry};
use super::{FftLibrary, Kernel, KernelRequest, require_support};
use crate::device::{Api, DeviceRef, cuda};
use crate::fft::{Details, Direction, Error, Kind, Precision};

/// Returns a converter for errors of the cuFFT function `call`.
fn convert_error(call: &str) -> impl Fn(CufftError) -> Error {
    use cufftResult::*;
    type Constructor = fn(String) -> Error;
    const KNOWN_STATUSES: [(cufftResult, Constructor); 8] = [
        (CUFFT_ALLOC_FAILED, Error::Unsupported),
        (CUFFT_INVALID_SIZE, Error::Unsupported),
        (CUFFT_NOT_IMPLEMENTED, Error::Unsupported),
        (CUFFT_NOT_SUPPORTED, Error::Unsupported),
        (CUFFT_MISSING_DEPENDENCY, Error::Unavailable),
        (CUFFT_INVALID_VALUE, Error::Failed),
        (CUFFT_INTERNAL_ERROR, Error::Failed),
        (CUFFT_EXEC_FAILED, Error::Failed),
    ];
    move |error| {
        // Compared as an integer, since other versions of cuFFT have codes that cudarc's enum lacks.
        let code = error.0 as u32;
        match KNOWN_STATUSES.iter().find(|(status, _)| *status as u32 == code) {
            Some((status, create_error)) => {
                create_error(format!("{call} returned {status:?} ({code})"))
            }
            None => Error::Failed(format!("{call} returned status {code}")),
        }
    }
}

pub(super) struct CuFft;

impl FftLibrary for CuFft {
    fn get_name(&self) -> &'static str {
        "cufft"
    }

    fn get_supported_apis(&self) -> &'static [Api] {
        &[Api::Cuda]
    }

    fn load_version(&self, device: DeviceRef) -> Result<String, Error> {
        let version = cuda::load_cufft(device.info())?;
        Ok(format!("cuFFT {}.{}.{}", version / 1000, version % 1000 / 100, version % 100))
    }

    fn plan_kernel(
        &self,
        &KernelRequest { spec, device, queue, .. }: &KernelRequest<'_>,
    ) -> Result<Box<dyn Kernel>, Error> {
        require_support!(!spec.kind.is_trigonometric(), "cuFFT has no {}", spec.kind.name());
        require_support!(!spec.normalize, "cuFFT does not normalise");
        let geometry = Geometry::from_spec(spec, "cuFFT")?;
        let (axes, batch) = geometry.split_axes_and_batch("cuFFT")?;
        let kind = match (spec.kind, spec.precision) {
            (Kind::R2c, Precision::F32) => cufftType::CUFFT_R2C,
            (Kind::R2c, Precision::F64) => cufftType::CUFFT_D2Z,
            (Kind::C2r, Precision::F32) => cufftType::CUFFT_C2R,
            (Kind::C2r, Precision::F64) => cufftType::CUFFT_Z2D,
            (_, Precision::F32) => cufftType::CUFFT_C2C,
            (_, Precision::F64) => cufftType::CUFFT_Z2Z,
        };
        let mut lengths: Vec<_> = axes.iter().rev().map(|dim| dim.len as c_longlong).collect();
        let mut embeddings = [compute_embedding(&axes, 0)?, compute_embedding(&axes, 1)?];
        // Null selects the basic layout, which other programs use for packed data.
        let [input, output] = embeddings
            .each_mut()
            .map(|sizes| if geometry.is_packed() { ptr::null_mut() } else { sizes.as_mut_ptr() });
        let [stride, distance] =
            [axes[0], batch].map(|dim| dim.strides.map(|stride| stride as c_longlong));

        cuda::load_cufft(device.info())?;
        let handle = cufft::create().map_err(convert_error("cufftCreate"))?;
        let mut plan = CuFftPlan {
            handle,
            kind,
            sign: if spec.direction == Direction::Inverse { 1 } else { -1 },
            scratch_bytes: 0,
            overwrites_input: spec.kind == Kind::C2r
                || (spec.kind == Kind::R2c && !geometry.is_packed()),
        };
        // SAFETY: each array has one entry per axis, and the queue outlives the plan.
        unsafe {
            plan.scratch_bytes = cufft::make_plan_many64(
                handle,
                axes.len() as c_int,
                lengths.as_mut_ptr(),
                input,
                stride[0],
                distance[0],
                output,
                stride[1],
                distance[1],
                kind,
                batch.len as c_longlong,
            )
            .map_err(convert_error("cufftMakePlanMany64"))?;
            cufft::set_stream(handle, queue.native().cast())
                .map_err(convert_error("cufftSetStream"))?;
        }
        Ok(Box::new(plan))
    }
}

/// Returns cuFFT's `inembed` (`side_index` 0) or `onembed` (1): the dimensions, slowest first, of
/// the row-major array that contains the data.
fn compute_embedding(axes: &[Dim], side_index: usize) -> Result<Vec<c_longlong>, Error> {
    let mut sizes = vec![axes[axes.len() - 1].len as c_longlong];
    for pair in axes.windows(2).rev() {
        let (inner, outer) = (pair[0].strides[side_index], pair[1].strides[side_index]);
        require_support!(
            outer > inner && outer % inner == 0,
            "cuFFT needs each stride to be a multiple of the next shorter one"
        );
        sizes.push((outer / inner) as c_longlong);
    }
    Ok(sizes)
}

struct CuFftPlan {
    handle: cufftHandle,
    kind: cufftType,
    sign: c_int,
    scratch_bytes: usize,
    overwrites_input: bool,
}

impl Kernel for CuFftPlan {
    unsafe fn enqueue_transform(
        &mut self,
        input: *mut c_void,
        output: *mut c_void,
    ) -> Result<(), Error> {
        let Self { handle, sign, .. } = *self;
        // SAFETY: guaranteed by the caller.
        unsafe {
            match self.kind {
                cufftType::CUFFT_C2C => cufft::exec_c2c(handle, input.cast(), output.cast(), sign),
                cufftType::CUFFT_Z2Z => cufft::exec_z2z(handle, input.cast(), output.cast(), sign),
                cufftType::CUFFT_R2C => cufft::exec_r2c(handle, input.cast(), output.cast()),
                cufftType::CUFFT_D2Z => cufft::exec_d2z(handle, input.cast(), output.cast()),
                cufftType::CUFFT_C2R => cufft::exec_c2r(handle, input.cast(), output.cast()),
                cufftType::CUFFT_Z2D => cufft::exec_z2d(handle, input.cast(), output.cast()),
            }
        }
        .map_err(convert_error("cufftExec"))
    }

    fn get_details(&self) -> Details {
        Details {
            scratch_bytes: Some(self.scratch_bytes),
            overwrites_input: self.overwrites_input,
            ..Details::default()
        }
    }
}

impl Drop for CuFftPlan {
    fn drop(&mut self) {
        // SAFETY: the handle is destroyed once.
        _ = unsafe { cufft::destroy(self.handle) };
    }
}
