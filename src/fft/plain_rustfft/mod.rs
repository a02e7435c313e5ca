//! The `rustfft` back end: the plain crate on one thread, one [`line`] at a time. It shares no code with the engine.
#![allow(unsafe_code)]

mod line;

use num_complex::Complex;
use rustfft::FftNum;

use super::buffer::AlignedBuffer;
use super::memory::{estimate_table_bytes, require_memory};
use super::rustfft_planner::create_rustfft_planner;
use super::{Backend, Details, Direction, Error, HostPlan, Kind, Layout, Options, Plan};
use super::{Precision, Spec, staged};
use line::{LineTransform, StridedLine};

pub(super) struct PlainRustFft;

// SAFETY: `host_plan` derives every pass from the layouts of `spec`.
unsafe impl Backend for PlainRustFft {
    fn name(&self) -> &'static str {
        "rustfft"
    }

    fn version(&self, _: &Options) -> Result<String, Error> {
        Ok("rustfft 6".into())
    }

    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
        staged::create_staged_plan(self, spec, options)
    }

    fn host_plan(&self, spec: &Spec, _: &Options) -> Result<Box<dyn HostPlan>, Error> {
        spec.validate_fields()?;
        spec.require_basic_fields(self.name())?;
        // A cosine or sine transform has two more tables, of one complex value per point.
        let estimate_axis_bytes = |len| {
            let factor_count = if spec.kind.is_trigonometric() { 2 * len } else { 0 };
            estimate_table_bytes(spec.kind.logical_len(len), spec.precision)
                + factor_count * 2 * spec.precision.bytes()
        };
        require_memory(spec, spec.iter_transform_lengths().map(estimate_axis_bytes).sum())?;
        match spec.precision {
            Precision::F32 => LinePlan::<f32>::create_boxed(plan_passes(spec)),
            Precision::F64 => LinePlan::<f64>::create_boxed(plan_passes(spec)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum BufferId {
    Input,
    Output,
    Work,
}

/// Transforms every line along `axis`.
#[derive(Clone)]
struct AxisPass<T> {
    transform: LineTransform<T>,
    axis: usize,
    /// The source and the destination.
    arrays: [(BufferId, Layout); 2],
}

fn plan_passes<T: FftNum>(spec: &Spec) -> Vec<AxisPass<T>> {
    // `c2r` transforms its halved axis last, and `r2c` first.
    let mut axes = spec.axes.clone();
    if spec.kind != Kind::C2r {
        axes.reverse();
    }
    let input = (BufferId::Input, spec.input());
    let output = (BufferId::Output, spec.output());
    let bins = if spec.kind == Kind::C2r { &input.1 } else { &output.1 };
    let work = (
        BufferId::Work,
        Layout { strides: Layout::row_major_strides(&bins.shape), ..bins.clone() },
    );
    let needs_work = spec.kind == Kind::C2r || spec.interleaves_real_lines();
    let intermediate = if needs_work { &work } else { &output };
    let mut planner = create_rustfft_planner();
    let is_inverse = spec.direction == Direction::Inverse;
    let plan_axis = |(index, &axis): (usize, &usize)| {
        let kind = match spec.kind {
            Kind::R2c | Kind::RealC2c if index > 0 => Kind::C2c,
            Kind::C2r if index + 1 < axes.len() => Kind::C2c,
            kind => kind,
        };
        (axis, LineTransform::new(kind, spec.shape[axis], is_inverse, &mut planner))
    };
    let mut transforms: Vec<_> = axes.iter().enumerate().map(plan_axis).collect();
    if spec.interleaves_real_lines() && axes.len() == 1 {
        // A single pass would overwrite lines that it has not read yet.
        let copy = LineTransform::new_copy(work.1.shape[axes[0]], &mut planner);
        transforms.insert(usize::from(spec.kind == Kind::R2c), (axes[0], copy));
    }
    let last_index = transforms.len() - 1;
    transforms[last_index].1.set_scale(spec.get_scale_factor());
    let create_pass = |(index, (axis, transform))| {
        let source = if index == 0 { &input } else { intermediate };
        let destination = if index == last_index { &output } else { intermediate };
        AxisPass { transform, axis, arrays: [source.clone(), destination.clone()] }
    };
    transforms.into_iter().enumerate().map(create_pass).collect()
}

impl<T: FftNum> AxisPass<T> {
    /// Transforms the lines at every index of the axes from `dim` on.
    ///
    /// # Safety
    /// `addresses` are those of the first such line in `arrays`, which nothing else accesses.
    unsafe fn run(&self, dim: usize, addresses: [*mut u8; 2], scratch: &mut [Complex<T>]) {
        let get_strides = |axis: usize| {
            self.arrays.each_ref().map(|(_, layout)| {
                // The stride of a length-1 axis is arbitrary.
                let stride = if layout.shape[axis] == 1 { 1 } else { layout.strides[axis] };
                stride * layout.element_bytes as isize
            })
        };
        let Some(&len) = self.arrays[0].1.shape.get(dim) else {
            let strides = get_strides(self.axis);
            let [input, output] =
                [0, 1].map(|i| StridedLine { start: addresses[i], stride: strides[i] });
            // SAFETY: guaranteed by the caller. An input line overlaps only its own output line.
            return unsafe { self.transform.run(input, output, scratch) };
        };
        let strides = get_strides(dim);
        for index in 0..if dim == self.axis { 1 } else { len as isize } {
            let addresses = [0, 1].map(|i| addresses[i].wrapping_offset(index * strides[i]));
            // SAFETY: guaranteed by the caller, since `index` is within both arrays.
            unsafe { self.run(dim + 1, addresses, scratch) };
        }
    }
}

struct LinePlan<T> {
    passes: Vec<AxisPass<T>>,
    scratch: AlignedBuffer,
    work_buffer: AlignedBuffer,
}

impl<T: FftNum + bytemuck::Pod> LinePlan<T> {
    fn create_boxed(passes: Vec<AxisPass<T>>) -> Result<Box<dyn HostPlan>, Error> {
        let scratch_len = passes.iter().map(|pass| pass.transform.get_scratch_len()).max();
        let mut arrays = passes.iter().flat_map(|pass| &pass.arrays);
        let work = arrays.find(|(buffer, _)| *buffer == BufferId::Work);
        Ok(Box::new(Self {
            scratch: AlignedBuffer::zeros(scratch_len.unwrap_or(0) * size_of::<Complex<T>>())?,
            work_buffer: AlignedBuffer::zeros(work.map_or(0, |(_, layout)| layout.span_bytes()))?,
            passes,
        }))
    }
}

// SAFETY: the passes access only the elements of their layouts, and none writes to the input.
unsafe impl<T: FftNum + bytemuck::Pod> HostPlan for LinePlan<T> {
    unsafe fn execute(&mut self, input: *mut u8, output: *mut u8) {
        let buffers = [input, output, self.work_buffer.as_mut_ptr()];
        for pass in &self.passes {
            let origins = pass.arrays.each_ref().map(|(buffer, layout)| {
                let offset = layout.get_origin_offset() * layout.element_bytes;
                buffers[*buffer as usize].wrapping_add(offset)
            });
            // SAFETY: the caller's arrays have the spec's layouts, and the plan's buffers were sized for the passes.
            unsafe { pass.run(0, origins, bytemuck::cast_slice_mut(&mut self.scratch)) };
        }
    }

    fn details(&self) -> Details {
        Details {
            scratch_bytes: Some(self.scratch.len() + self.work_buffer.len()),
            notes: vec![("threads_used", "1".into())],
            ..Details::default()
        }
    }

    fn try_clone(&self) -> Result<Box<dyn HostPlan>, Error> {
        Self::create_boxed(self.passes.clone())
    }
}
