//! Converts the arguments of a NumPy or SciPy function to a spec, and runs it.
//!
//! A call that is invalid or unsupported returns `None`. Python then calls the original function, which computes
//! the result or raises its own exception.

use std::ptr::with_exposed_provenance_mut;

use memtax::fft::{Direction, Kind, MAX_THREADS, Spec};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::array::{ArrayOperand, create_array};
use crate::plan_cache::{self, CachedPlan};
use crate::{handler, profile};

/// A smaller transform keeps the GIL: it ends within a microsecond, and regaining the GIL can take milliseconds.
const MIN_BYTES_TO_RELEASE_GIL: usize = 4096;

type Object<'py> = Bound<'py, PyAny>;

/// One kind of transform in one direction.
#[pyclass(frozen, module = "memtax._native")]
pub struct Transform {
    kind: Kind,
    direction: Direction,
    /// Whether a new result has the memory order of the input, as in NumPy. Otherwise it is row-major, as in SciPy.
    keeps_order: bool,
}

/// The arguments that 1-D and N-D functions share: `norm`, the thread count, `orthogonalize` and `out`.
type Settings<'a, 'py> = (Option<&'a str>, usize, Option<bool>, Option<Object<'py>>);

#[pymethods]
impl Transform {
    #[new]
    fn new(kind: &str, is_inverse: bool, keeps_order: bool) -> PyResult<Self> {
        let Some(kind) = Kind::ALL.into_iter().find(|candidate| candidate.name() == kind) else {
            return Err(PyValueError::new_err(format!("unknown transform kind {kind:?}")));
        };
        let direction = if is_inverse { Direction::Inverse } else { Direction::Forward };
        Ok(Self { kind, direction, keeps_order })
    }

    #[expect(clippy::too_many_arguments, reason = "they are SciPy's, and a tuple would cost time")]
    fn run_on_axis<'py>(
        &self,
        x: &Object<'py>,
        n: Option<usize>,
        axis: isize,
        norm: Option<&str>,
        thread_count: usize,
        orthogonalize: Option<bool>,
        out: Option<Object<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        let Some(input) = ArrayOperand::from_object(x) else { return Ok(None) };
        let n = n.map(|n| [n.try_into().unwrap_or(isize::MAX)]);
        let spec = self.build_spec(&input, n.as_ref().map(|n| &n[..]), &[axis]);
        self.run_spec(x.py(), spec, &input, (norm, thread_count, orthogonalize, out))
    }

    #[expect(clippy::too_many_arguments, reason = "they are SciPy's, and a tuple would cost time")]
    fn run_on_axes<'py>(
        &self,
        x: &Object<'py>,
        s: Option<Vec<isize>>,
        axes: Option<Vec<isize>>,
        norm: Option<&str>,
        thread_count: usize,
        orthogonalize: Option<bool>,
        out: Option<Object<'py>>,
    ) -> PyResult<Option<Object<'py>>> {
        let Some(input) = ArrayOperand::from_object(x) else { return Ok(None) };
        let axis_count = s.as_ref().map_or(input.layout.shape.len(), Vec::len);
        let axes = axes.unwrap_or_else(|| (-(axis_count as isize)..0).collect());
        let spec = self.build_spec(&input, s.as_deref(), &axes);
        self.run_spec(x.py(), spec, &input, (norm, thread_count, orthogonalize, out))
    }
}

impl Transform {
    /// A negative axis counts from the end, and the length -1 is that of the input.
    fn build_spec(
        &self,
        input: &ArrayOperand,
        lengths: Option<&[isize]>,
        axes: &[isize],
    ) -> Option<Spec> {
        let input_shape = &input.layout.shape;
        let rank = input_shape.len();
        let mut spec = Spec::for_dtype(self.kind, input.dtype, input_shape).ok()?;
        spec.axes.clear();
        for &axis in axes {
            let index = if axis < 0 { rank.checked_add_signed(axis)? } else { axis as usize };
            spec.axes.push(Some(index).filter(|&index| index < rank)?);
        }
        match lengths {
            Some(lengths) if lengths.len() != axes.len() => return None,
            Some(lengths) => {
                for (&axis, &len) in spec.axes.iter().zip(lengths).filter(|(_, len)| **len != -1) {
                    spec.shape[axis] = len.try_into().ok()?;
                }
                spec.input_shape = Some(input_shape.clone());
            }
            None if self.kind == Kind::C2r => {
                let axis = *spec.axes.last()?;
                spec.shape[axis] = 2 * (input_shape[axis] - 1);
            }
            None => {}
        }
        spec.direction = self.direction;
        spec.input_strides = input.get_spec_strides();
        (spec.input_dtype() == input.dtype).then_some(spec)
    }

    fn run_spec<'py>(
        &self,
        py: Python<'py>,
        spec: Option<Spec>,
        input: &ArrayOperand,
        (norm, thread_count, orthogonalize, out): Settings<'_, 'py>,
    ) -> PyResult<Option<Object<'py>>> {
        let start = profile::start_timer(py);
        let (Some(mut spec), Ok(norm)) = (spec, norm.unwrap_or("backward").parse()) else {
            return Ok(None);
        };
        spec.norm = Some(norm);
        spec.orthogonalize = orthogonalize;
        spec.threads = thread_count.min(MAX_THREADS);
        if self.set_output_layout(&mut spec, input, out.as_ref()).is_none() {
            return Ok(None);
        }
        let plan_anew = || py.detach(|| CachedPlan::new(&spec)).ok();
        let Some(mut plan) = plan_cache::take_plan(py, &spec).or_else(plan_anew) else {
            return Ok(None);
        };
        let layout = &plan.output_layout;
        let result = match out {
            Some(out) => out,
            None => handler::allocate_result(py, layout.span_bytes(), || {
                create_array(py, spec.output_dtype(), layout)
            })?,
        };
        let output = ArrayOperand::from_object(&result).filter(|output| {
            layout.matches_shape_and_strides(&output.layout.shape, &output.layout.strides)
        });
        if let Some(output) = &output {
            run_plan(py, &mut plan, input, output)?;
        }
        plan_cache::store_plan(py, plan);
        if let (Some(start), Some(_)) = (start, &output) {
            profile::record_call(py, &spec, start);
        }
        Ok(output.map(|_| result))
    }

    /// Sets `output_strides` and `in_place` of `spec`. Returns `None` if the engine can't write to `out`.
    fn set_output_layout(
        &self,
        spec: &mut Spec,
        input: &ArrayOperand,
        out: Option<&Object<'_>>,
    ) -> Option<()> {
        let Some(out) = out else {
            if self.keeps_order && spec.input_strides.is_some() {
                spec.validate_fields().ok()?;
                spec.output_strides = Some(input.compute_ordered_strides(&spec.output().shape));
            }
            return Some(());
        };
        let output = ArrayOperand::from_object(out)?;
        spec.output_strides = output.get_spec_strides();
        spec.in_place = output.span == input.span && output.layout == input.layout;
        let is_alias_free = spec.in_place || !output.overlaps_span(input);
        (is_alias_free && output.is_writable && output.dtype == spec.output_dtype()).then_some(())
    }
}

fn run_plan(
    py: Python<'_>,
    plan: &mut CachedPlan,
    input: &ArrayOperand,
    output: &ArrayOperand,
) -> PyResult<()> {
    let get_bytes = |operand: &ArrayOperand| {
        let start = with_exposed_provenance_mut::<u8>(operand.span.start);
        std::ptr::slice_from_raw_parts_mut(start, operand.span.len())
    };
    // SAFETY: the caller holds both arrays, so their spans are valid. `output` is writable, and out of place it is
    // disjoint from `input`. As with any NumPy function, other threads must not access the same elements meanwhile.
    let mut run = || unsafe {
        match plan.fft.get_spec().in_place {
            true => plan.fft.run_in_place(&mut *get_bytes(output)),
            false => plan.fft.run(&*get_bytes(input), &mut *get_bytes(output)),
        }
    };
    let result = if output.span.len() < MIN_BYTES_TO_RELEASE_GIL { run() } else { py.detach(run) };
    result.map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

#[pyfunction]
pub fn next_fast_len(min_len: usize, is_real: bool) -> usize {
    memtax::fft::next_fast_len(min_len, if is_real { Kind::R2c } else { Kind::C2c })
}
