//! AMD's clFFT, loaded at run time.

mod padded_batch;

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use padded_batch::PaddedBatch;

use super::geometry::{Dim, Geometry};
use super::{FftLibrary, Kernel, KernelRequest, require_support};
use crate::device::{Api, DeviceRef, Native, call_checked, declare_function_table, open_library};
use crate::fft::error::require;
use crate::fft::{Details, Direction, Error, Kind, Options, Precision, Spec};

/// With 1, real rows of different transforms may share a complex FFT, as they do in clFFT itself.
const MERGE_ROWS: &str = "merge_rows";

type Handle = usize;
type Object = *mut c_void;

/// `clfftSetupData`.
#[repr(C)]
pub(super) struct Setup {
    version: [u32; 3],
    debug_flags: u64,
}

declare_function_table!(Functions {
    clfftSetup(*const Setup);
    clfftTeardown();
    clfftGetVersion(*mut u32, *mut u32, *mut u32);
    clfftCreateDefaultPlan(*mut Handle, Object, c_int, *const usize);
    clfftDestroyPlan(*mut Handle);
    clfftSetPlanPrecision(Handle, c_int);
    clfftSetLayout(Handle, c_int, c_int);
    clfftSetResultLocation(Handle, c_int);
    clfftSetPlanInStride(Handle, c_int, *mut usize);
    clfftSetPlanOutStride(Handle, c_int, *mut usize);
    clfftSetPlanDistance(Handle, usize, usize);
    clfftSetPlanBatchSize(Handle, usize);
    clfftSetPlanScale(Handle, c_int, f32);
    clfftBakePlan(Handle, u32, *mut Object, Object, Object);
    clfftGetTmpBufSize(Handle, *mut usize);
    clfftEnqueueTransform(Handle, c_int, u32, *mut Object, u32, *const Object, *mut Object, *mut Object, *mut Object, Object);
});

// Values of `clfftLayout` and `clfftDirection`.
const COMPLEX: c_int = 1;
const HERMITIAN: c_int = 3;
const REAL: c_int = 5;
const FORWARD: c_int = -1;
const BACKWARD: c_int = 1;

/// Locks the count of live plans. The lock also guards their kernels, which plans of one shape
/// share.
fn lock_plan_count() -> MutexGuard<'static, usize> {
    static PLAN_COUNT: Mutex<usize> = Mutex::new(0);
    PLAN_COUNT.lock().unwrap_or_else(PoisonError::into_inner)
}

fn load_functions() -> Result<&'static (Functions, [u32; 3]), Error> {
    static LOADED: LazyLock<Result<(Functions, [u32; 3]), Error>> = LazyLock::new(|| {
        let functions =
            Functions::resolve_symbols(open_library(["libclFFT.so.2"], "install libclfft2")?)?;
        let mut version = [0; 3];
        let [major, minor, patch] = &mut version;
        // SAFETY: the library writes three integers.
        unsafe { call_checked!(functions, clfftGetVersion(major, minor, patch)) }?;
        Ok((functions, version))
    });
    LOADED.as_ref().map_err(Error::clone)
}

/// Keeps clFFT initialised. Dropping the last guard calls `clfftTeardown`, without which clFFT
/// prints a warning at exit.
struct SetupGuard(&'static Functions);

impl SetupGuard {
    fn new() -> Result<Self, Error> {
        let &(ref functions, version) = load_functions()?;
        let mut plan_count = lock_plan_count();
        if *plan_count == 0 {
            // SAFETY: the library reads one struct.
            unsafe { call_checked!(functions, clfftSetup(&Setup { version, debug_flags: 0 })) }?;
        }
        *plan_count += 1;
        Ok(Self(functions))
    }
}

impl Drop for SetupGuard {
    fn drop(&mut self) {
        let mut plan_count = lock_plan_count();
        *plan_count -= 1;
        if *plan_count == 0 {
            // SAFETY: no plan is left.
            unsafe { (self.0.clfftTeardown)() };
        }
    }
}

fn check_status(function_name: &str, status: c_int) -> Result<(), Error> {
    match status {
        0 => Ok(()),
        4097 | 4098 => {
            Err(Error::Unsupported(format!("{function_name} returned CLFFT_NOTIMPLEMENTED")))
        }
        ..0 => Err(Error::Failed(format!(
            "{function_name} returned {}",
            opencl3::error_codes::ClError(status)
        ))),
        _ => Err(Error::Failed(format!("{function_name} returned status {status}"))),
    }
}

pub(super) struct ClFft;

impl FftLibrary for ClFft {
    fn get_name(&self) -> &'static str {
        "clfft"
    }

    fn get_supported_apis(&self) -> &'static [Api] {
        &[Api::OpenCl]
    }

    fn get_option_keys(&self) -> &'static [&'static str] {
        &[MERGE_ROWS]
    }

    fn check_options(&self, _: &Spec, options: &Options) -> Result<(), Error> {
        let value = options.get::<u8>(MERGE_ROWS)?.unwrap_or(0);
        require!(value <= 1, "option {MERGE_ROWS} takes 0 or 1, not {value}");
        Ok(())
    }

    /// Without `merge_rows`, the copies of [`PaddedBatch`] would count as clFFT's time.
    fn get_benchmark_defaults(&self) -> &'static [(&'static str, &'static str)] {
        &[(MERGE_ROWS, "1")]
    }

    fn load_version(&self, _: DeviceRef) -> Result<String, Error> {
        load_functions().map(|(_, [major, minor, patch])| format!("clFFT {major}.{minor}.{patch}"))
    }

    fn plan_kernel(
        &self,
        &KernelRequest { spec, options, device, queue }: &KernelRequest<'_>,
    ) -> Result<Box<dyn Kernel>, Error> {
        require_support!(!spec.kind.is_trigonometric(), "clFFT has no {}", spec.kind.name());
        for len in spec.iter_transform_lengths() {
            let largest_factor = crate::fft::prime_factors(len).into_iter().max().unwrap_or(1);
            require_support!(
                largest_factor <= 13,
                "clFFT takes prime factors up to 13, and {len} has {largest_factor}"
            );
        }
        let mut geometry = Geometry::from_spec(spec, "clFFT")?;
        let padded_batch = match options.get::<u8>(MERGE_ROWS)? {
            Some(1) => None,
            _ => PaddedBatch::new(spec, &mut geometry, device)?,
        };
        require_support!(
            geometry.spans.iter().all(|&span| span < 1 << 31),
            "clFFT indexes fewer than 2³¹ elements"
        );
        let (axes, batch) = geometry.split_axes_and_batch("clFFT")?;
        let direction = if spec.direction == Direction::Inverse { BACKWARD } else { FORWARD };
        // clFFT's default backward scale has full precision. An explicit scale is an f32.
        let scale = (direction == FORWARD || !spec.normalize).then_some(spec.get_scale_factor());
        let is_scale_exact = scale.is_none_or(|scale| f64::from(scale as f32) == scale);
        require_support!(
            is_scale_exact || spec.precision == Precision::F32,
            "clFFT scales a forward transform in single precision only"
        );
        let (input_layout, output_layout) = match spec.kind {
            Kind::R2c => (REAL, HERMITIAN),
            Kind::C2r => (HERMITIAN, REAL),
            _ => (COMPLEX, COMPLEX),
        };
        let collect_per_axis =
            |value: fn(&Dim) -> usize| axes.iter().map(value).collect::<Vec<_>>();
        let Native::OpenCl { context, .. } = device.native()? else {
            unreachable!("clFFT runs only on OpenCL devices")
        };

        let setup_guard = SetupGuard::new()?;
        let functions = setup_guard.0;
        let rank = axes.len() as c_int;
        let mut handle = 0;
        // SAFETY: the context is live, and there is a length per axis.
        unsafe {
            call_checked!(
                functions,
                clfftCreateDefaultPlan(
                    &mut handle,
                    context,
                    rank,
                    collect_per_axis(|dim| dim.len).as_ptr()
                )
            )
        }?;
        let queue = queue.native();
        let overwrites_input = spec.kind == Kind::C2r;
        let mut plan = ClFftPlan {
            setup_guard,
            handle,
            queue,
            direction,
            scratch_bytes: 0,
            overwrites_input,
            padded_batch,
        };
        let _lock = lock_plan_count();
        // SAFETY: the handle and the queue are live, and there is a stride per axis.
        unsafe {
            call_checked!(
                functions,
                clfftSetPlanPrecision(handle, if spec.precision == Precision::F32 { 1 } else { 2 })
            )?;
            call_checked!(functions, clfftSetLayout(handle, input_layout, output_layout))?;
            call_checked!(
                functions,
                clfftSetResultLocation(handle, if spec.in_place { 1 } else { 2 })
            )?;
            call_checked!(
                functions,
                clfftSetPlanInStride(
                    handle,
                    rank,
                    collect_per_axis(|dim| dim.strides[0]).as_mut_ptr()
                )
            )?;
            call_checked!(
                functions,
                clfftSetPlanOutStride(
                    handle,
                    rank,
                    collect_per_axis(|dim| dim.strides[1]).as_mut_ptr()
                )
            )?;
            call_checked!(
                functions,
                clfftSetPlanDistance(handle, batch.strides[0], batch.strides[1])
            )?;
            call_checked!(functions, clfftSetPlanBatchSize(handle, batch.len))?;
            if let Some(scale) = scale {
                call_checked!(functions, clfftSetPlanScale(handle, direction, scale as f32))?;
            }
            call_checked!(
                functions,
                clfftBakePlan(handle, 1, &mut plan.queue, ptr::null_mut(), ptr::null_mut())
            )?;
            call_checked!(functions, clfftGetTmpBufSize(handle, &mut plan.scratch_bytes))?;
        }
        Ok(Box::new(plan))
    }
}

struct ClFftPlan {
    setup_guard: SetupGuard,
    handle: Handle,
    queue: Object,
    direction: c_int,
    scratch_bytes: usize,
    overwrites_input: bool,
    padded_batch: Option<PaddedBatch>,
}

// SAFETY: OpenCL queues and clFFT plans may be used on any thread.
unsafe impl Send for ClFftPlan {}

impl Kernel for ClFftPlan {
    unsafe fn enqueue_transform(&mut self, input: Object, output: Object) -> Result<(), Error> {
        let _lock = lock_plan_count();
        let Self { setup_guard: SetupGuard(functions), handle, direction, mut queue, .. } = *self;
        // SAFETY: the buffers have the planned sizes. With a null scratch buffer, the plan
        // allocates its own.
        let mut transform = |[mut input, mut output]: [Object; 2]| unsafe {
            call_checked!(
                functions,
                clfftEnqueueTransform(
                    handle,
                    direction,
                    1,
                    &mut queue,
                    0,
                    ptr::null(),
                    ptr::null_mut(),
                    &mut input,
                    &mut output,
                    ptr::null_mut()
                )
            )
        };
        match &self.padded_batch {
            // SAFETY: guaranteed by the caller.
            Some(batch) => unsafe {
                batch.enqueue_transform(self.queue, [input, output], transform)
            },
            None => transform([input, output]),
        }
    }

    fn get_details(&self) -> Details {
        Details {
            scratch_bytes: Some(
                self.scratch_bytes + self.padded_batch.as_ref().map_or(0, PaddedBatch::count_bytes),
            ),
            overwrites_input: self.overwrites_input,
            ..Details::default()
        }
    }
}

impl Drop for ClFftPlan {
    fn drop(&mut self) {
        let _lock = lock_plan_count();
        // SAFETY: the handle is destroyed once.
        unsafe { (self.setup_guard.0.clfftDestroyPlan)(&mut self.handle) };
    }
}
