//! A planned transform that runs on the caller's arrays.
#![allow(unsafe_code)]

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::operand::OperandValidator;
use super::{Backend, Details, Error, HostPlan, Operand, OperandMut, Options, Side, Spec};

/// A planned transform on the CPU. It owns its scratch buffers, so running it allocates nothing.
///
/// ```
/// use memtax::fft::{Fft, Kind, Precision, Spec};
/// use memtax::{Tensor, c64};
///
/// let spec = Spec { axes: vec![1, 2], ..Spec::new(Kind::R2c, Precision::F32, &[3, 8, 8]) };
/// let images = Tensor::<f32>::full(&spec.shape, 1.0)?;
/// let mut spectra = Tensor::<c64>::zeros(&spec.output().shape)?;
/// Fft::new(&spec)?.run(&images, &mut spectra)?;
/// assert_eq!(spectra.view()[[2, 0, 0]], c64::new(64.0, 0.0));
/// # Ok::<(), memtax::Error>(())
/// ```
///
/// A view may be strided, reversed or permuted, if the spec has its strides:
///
/// ```
/// use memtax::fft::{Fft, Kind, Precision, Spec};
/// use memtax::ndarray::{Array2, s};
///
/// let mut data = Array2::<f64>::ones((4, 10));
/// let view = data.slice_mut(s![..;-1, ..;2]);
/// let input_strides = Some(view.strides().to_vec());
/// let spec = Spec { input_strides, in_place: true, ..Spec::new(Kind::Dct2, Precision::F64, view.shape()) };
/// Fft::new(&spec)?.run_in_place(view)?;
/// assert_eq!((data[[3, 0]].round(), data[[3, 1]]), (80.0, 1.0));
/// # Ok::<(), memtax::fft::Error>(())
/// ```
pub struct Fft {
    spec: Spec,
    /// The mutex makes `Fft` `Sync`, so that other threads can clone it. A run borrows it mutably, and does not lock.
    plans: Mutex<HostPlans>,
    input_validator: OperandValidator,
    output_validator: OperandValidator,
    writes_input: bool,
}

struct HostPlans {
    plan: Box<dyn HostPlan>,
    /// The second transform of a pair.
    inverse_plan: Option<Box<dyn HostPlan>>,
}

impl Fft {
    /// Plans `spec` with `options` on a [`backend`](super::backend()) that runs on this process's memory.
    ///
    /// # Errors
    /// [`Error::Invalid`] for an invalid `spec` or option, and any error of [`Backend::host_plan`].
    pub fn on(backend: &dyn Backend, spec: &Spec, options: &Options) -> Result<Self, Error> {
        spec.validate_for_backend(backend)?;
        let one_way_specs = spec.to_one_way_specs();
        let plan = backend.host_plan(&one_way_specs[0], options)?;
        let inverse_plan =
            one_way_specs.get(1).map(|inverse| backend.host_plan(inverse, options)).transpose()?;
        let alignment =
            plan.alignment().max(inverse_plan.as_ref().map_or(1, |plan| plan.alignment()));
        Ok(Self {
            spec: spec.clone(),
            input_validator: OperandValidator::new(spec, Side::Input, alignment),
            output_validator: OperandValidator::new(spec, Side::Output, alignment),
            writes_input: inverse_plan.is_some() || plan.details().overwrites_input,
            plans: Mutex::new(HostPlans { plan, inverse_plan }),
        })
    }

    /// Returns a plan for another thread. It shares this plan's tables, and has its own scratch buffers and workers.
    ///
    /// ```
    /// use memtax::c64;
    /// use memtax::fft::{Fft, Kind, Precision, Spec};
    ///
    /// let fft = Fft::new(&Spec { in_place: true, ..Spec::new(Kind::C2c, Precision::F32, &[64]) })?;
    /// let mut clone = fft.try_clone()?;
    /// let mut data = vec![c64::ONE; 64];
    /// std::thread::scope(|scope| scope.spawn(|| clone.run_in_place(&mut data)).join().unwrap())?;
    /// assert_eq!(data[0].re, 64.0);
    /// # Ok::<(), memtax::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Failed`] if a buffer or a thread cannot be created, and [`Error::Unsupported`] for a plan of FFTW
    /// or MKL.
    pub fn try_clone(&self) -> Result<Self, Error> {
        let plans = self.lock_plans();
        let plan = plans.plan.try_clone()?;
        let inverse_plan = plans.inverse_plan.as_ref().map(|plan| plan.try_clone()).transpose()?;
        Ok(Self {
            spec: self.spec.clone(),
            plans: Mutex::new(HostPlans { plan, inverse_plan }),
            input_validator: self.input_validator.clone(),
            output_validator: self.output_validator.clone(),
            writes_input: self.writes_input,
        })
    }

    fn lock_plans(&self) -> MutexGuard<'_, HostPlans> {
        self.plans.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the spec that was planned.
    pub fn get_spec(&self) -> &Spec {
        &self.spec
    }

    /// Returns the plan's properties. For a pair, `scratch_bytes` is the sum over both transforms.
    pub fn get_details(&self) -> Details {
        let plans = self.lock_plans();
        let mut details = plans.plan.details();
        if let Some(inverse_plan) = &plans.inverse_plan {
            details.scratch_bytes =
                details.scratch_bytes.zip(inverse_plan.details().scratch_bytes).map(|(a, b)| a + b);
        }
        details
    }

    /// Transforms `input` into `output`, which must have the spec's dtypes, shapes and strides.
    ///
    /// `input` must be mutable for a pair, whose result it receives, and if [`Details::overwrites_input`] is set.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the plan is in place, or if an operand is mismatched, misaligned or not mutable.
    #[inline]
    pub fn run(
        &mut self,
        mut input: impl Operand,
        mut output: impl OperandMut,
    ) -> Result<(), Error> {
        if self.spec.in_place {
            return Err(create_usage_error("this plan is in place: call `run_in_place`"));
        }
        let input = input.as_raw();
        if !input.is_writable && self.writes_input {
            return Err(create_usage_error("this plan writes to its input: pass `input` mutably"));
        }
        let input = self.input_validator.validate_operand(&input)?;
        let output = self.output_validator.validate_operand(&output.as_raw())?;
        // SAFETY: both operands match the plan, and each one that is written is borrowed exclusively.
        unsafe { self.execute_unchecked(input, output) };
        Ok(())
    }

    /// Transforms `data` in place.
    ///
    /// For `r2c` and `c2r`, `data` is either the complex array, or the real one with its halved axis padded to
    /// `2 * (n / 2 + 1)`. The two cover the same bytes.
    ///
    /// # Errors
    /// [`Error::Invalid`] if the plan is out of place, or if `data` is mismatched or misaligned.
    #[inline]
    pub fn run_in_place(&mut self, mut data: impl OperandMut) -> Result<(), Error> {
        if !self.spec.in_place {
            return Err(create_usage_error(
                "this plan is out of place: call `run`, or set `in_place` in its spec",
            ));
        }
        let data = data.as_raw();
        let has_output_dtype = self.output_validator.matches_dtype(&data);
        let validator =
            if has_output_dtype { &self.output_validator } else { &self.input_validator };
        let data = validator.validate_operand(&data)?;
        // SAFETY: in place, the input and the output cover the same bytes, which are borrowed exclusively.
        unsafe { self.execute_unchecked(data, data) };
        Ok(())
    }

    /// # Safety
    /// The same preconditions as [`HostPlan::execute`].
    #[inline]
    pub(super) unsafe fn execute_unchecked(&mut self, input: *mut u8, output: *mut u8) {
        let plans = self.plans.get_mut().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: guaranteed by the caller. `inverse_plan` has the layouts of `plan`, swapped.
        unsafe {
            plans.plan.execute(input, output);
            if let Some(inverse_plan) = &mut plans.inverse_plan {
                inverse_plan.execute(output, input);
            }
        }
    }
}

/// Out of line, so that a run stays small enough to be inlined.
#[cold]
fn create_usage_error(message: &str) -> Error {
    Error::Invalid(message.into())
}

impl std::fmt::Debug for Fft {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Fft({})", self.spec)
    }
}
