//! The Rust code that reproduces a variant. It loops over `jobs`, which yields the input arrays.

use itertools::Itertools;

use super::buffers::compute_max_idle_mib;
use super::params::{DeviceVariant, Job, Variant};
use crate::DType;
use crate::fft::{self, Direction, Layout, Options, Spec};

/// The dtype and the shape of a tensor.
type TensorType = (DType, Vec<usize>);

/// Returns `None` for a baseline or a process-wide setting, or if [`format_spec`] does. `spec` is
/// the executed form of the job's.
pub(super) fn format_host_code(job: &Job, spec: &Spec, variant: Variant) -> Option<String> {
    let mut setup = format_spec(spec)?;
    if job.backend.name() == fft::backends()[0].name() && job.options == Options::default() {
        setup.push("let mut fft = Fft::new(&spec)?;".into());
    } else {
        setup.push(format_options(&job.options));
        let name = job.backend.name();
        setup.push(format!("let mut fft = Fft::on(backend({name:?})?, &spec, &options)?;"));
    }
    let format_allocations = |format_call: fn(&TensorType) -> String| {
        let format_line = |(name, tensor)| format!("let mut {name} = {}?;", format_call(&tensor));
        list_buffers(spec).into_iter().map(format_line).collect_vec()
    };
    let format_zeros =
        |(dtype, shape): &TensorType| format!("Tensor::<{dtype}>::zeros(&{shape:?})");
    let mut body = match variant {
        Variant::Fresh | Variant::Numpy | Variant::GlibcTunables => return None,
        Variant::Pooled | Variant::PooledInPlace => {
            let max_idle_mib = compute_max_idle_mib(spec);
            setup.push(format!(
                "let pool = Pool::<Inline>::builder()\n    .max_idle({max_idle_mib} << 20).pages(Pages::Huge).build();"
            ));
            format_allocations(|tensor| format_recycled("pool", tensor))
        }
        Variant::Preallocated | Variant::PreallocatedInPlace => {
            setup.extend(format_allocations(format_zeros));
            Vec::new()
        }
        Variant::HugePages => {
            setup.push("let huge = Inline::with_pages(Pages::Huge);".into());
            format_allocations(|(dtype, shape)| {
                format!("Tensor::<{dtype}>::zeros_in(&huge, &{shape:?})")
            })
        }
        Variant::InPlace => format_allocations(format_zeros),
    };
    body.push("input.as_slice_mut().copy_from_slice(data);".into());
    body.push(format_run(spec));
    Some(format_program(spec, &setup, &body))
}

/// Returns `None` for the baseline, or if [`format_spec`] does.
pub(super) fn format_device_code(job: &Job, variant: DeviceVariant) -> Option<String> {
    let spec = &job.spec;
    let mut setup = format_spec(spec).filter(|_| variant != DeviceVariant::Naive)?;
    setup.push(format_options(&job.options));
    let is_overlapped = variant.is_overlapped();
    let plan_type = if is_overlapped { "Pipeline" } else { "DeviceFft" };
    let name = job.backend.name();
    setup.push(format!("let mut fft = gpu::{plan_type}::new({name:?}, &spec, &options)?;"));
    let (storage, pages, data) = match variant.is_pinned() {
        true => ("Pinned::new(fft.device())", "", "data.as_slice()"),
        false => ("Inline::default()", ".pages(Pages::Huge)", "data"),
    };
    let format_pool = |name, storage, pages| {
        format!(
            "let {name} = Pool::builder_in({storage})\n    .max_idle(usize::MAX){pages}.build();"
        )
    };
    setup.push(format_pool("host_pool", storage, pages));

    let is_pair = spec.direction == Direction::Pair;
    let is_result_in_input = is_pair || (spec.in_place && !is_overlapped);
    let result = if is_result_in_input { get_input_type(spec) } else { get_output_type(spec) };
    let mut body = vec![format!("let mut result = {}?;", format_recycled("host_pool", &result))];
    if is_overlapped {
        body.push("fft.run(data, &mut result)?;".into());
    } else {
        setup.push(format_pool("device_pool", "OnDevice::new(fft.device())?", ""));
        setup.push("let stream = transfer::Stream::new(fft.device())?;".into());
        body.extend(list_buffers(spec).iter().map(|(name, tensor)| {
            format!("let mut {name} = {}?;", format_recycled("device_pool", tensor))
        }));
        let result_name = if is_result_in_input { "input" } else { "output" };
        body.push(format!("stream.write({data}, &mut input)?;"));
        body.push(format_run(spec));
        body.push(format!("stream.read(&{result_name}, result.as_slice_mut())?;"));
    }
    if variant.is_pinned() {
        setup.push("// `data` borrows a tensor from `host_pool`.".into());
    }
    Some(format_program(spec, &setup, &body))
}

fn format_program(spec: &Spec, setup: &[String], body: &[String]) -> String {
    const IMPORTS: [(&str, &str); 10] = [
        ("Inline", "Inline"),
        ("OnDevice::", "OnDevice"),
        ("Pages::", "Pages"),
        ("Pinned::", "Pinned"),
        ("Pool::", "Pool"),
        ("Tensor::", "Tensor"),
        ("<c64>", "c64"),
        ("<c128>", "c128"),
        ("Spec::", "fft::*"),
        ("transfer::", "transfer"),
    ];
    let padding = spec.halved_axis().filter(|_| get_input_type(spec).1 != spec.input().shape);
    let comment = padding.map(|axis| {
        let (len, padded_len) = (spec.shape[axis], get_input_type(spec).1[axis]);
        format!("// Axis {axis} of `data` is padded from {len} to {padded_len} values.\n")
    });
    let program = format!(
        "{}\n{}for data in jobs {{\n    {}\n}}",
        setup.join("\n"),
        comment.unwrap_or_default(),
        body.join("\n    ")
    );
    let imports = IMPORTS.iter().filter(|(usage, _)| program.contains(usage));
    format!("use memtax::{{{}}};\n{program}", imports.map(|(_, path)| path).format(", "))
}

/// Formats the statements that define `spec`. Returns `None` if it sets a field that the command line
/// cannot, such as strides.
fn format_spec(spec: &Spec) -> Option<Vec<String>> {
    let Spec { kind, precision, shape, direction, axes, threads, .. } = spec;
    let default = Spec::new(*kind, *precision, shape);
    let fields = [
        (*direction != default.direction, format!("direction = Direction::{direction:?}")),
        (*axes != default.axes, format!("axes = vec!{axes:?}")),
        (spec.in_place, "in_place = true".into()),
        (spec.overwrite_input, "overwrite_input = true".into()),
        (spec.normalize, "normalize = true".into()),
        (*threads != default.threads, format!("threads = {threads}")),
    ];
    let changed_fields = fields.iter().filter(|(is_changed, _)| *is_changed);
    let mut lines = changed_fields.map(|(_, field)| format!("spec.{field};")).collect_vec();
    let keyword = if lines.is_empty() { "let" } else { "let mut" };
    let value = format!("Spec::new(Kind::{kind:?}, Precision::{precision:?}, &{shape:?})");
    lines.insert(0, format!("{keyword} spec = {value};"));
    let (direction, axes, threads) = (*direction, axes.clone(), *threads);
    let Spec { in_place, overwrite_input, normalize, .. } = *spec;
    let printed =
        Spec { direction, axes, in_place, overwrite_input, normalize, threads, ..default };
    (printed == *spec).then_some(lines)
}

fn format_options(options: &Options) -> String {
    let values = options.values.iter().map(|(key, value)| format!(".with({key:?}, {value:?})"));
    let base = match &options.device {
        Some(device) => {
            format!("\n    Options {{ device: Some({device:?}.into()), ..Options::default() }}")
        }
        None => " Options::default()".into(),
    };
    format!("let options ={base}{};", values.format(""))
}

fn format_recycled(pool_name: &str, (dtype, shape): &TensorType) -> String {
    format!("{pool_name}.recycled::<{dtype}>(&{shape:?})")
}

fn format_run(spec: &Spec) -> String {
    match spec.in_place {
        true => "fft.run_in_place(&mut input)?;".into(),
        false => "fft.run(&mut input, &mut output)?;".into(),
    }
}

fn list_buffers(spec: &Spec) -> Vec<(&'static str, TensorType)> {
    let output = (!spec.in_place).then(|| ("output", get_output_type(spec)));
    [("input", get_input_type(spec))].into_iter().chain(output).collect()
}

fn get_input_type(spec: &Spec) -> TensorType {
    (spec.input_dtype(), get_padded_shape(spec, spec.input()))
}

fn get_output_type(spec: &Spec) -> TensorType {
    (spec.output_dtype(), get_padded_shape(spec, spec.output()))
}

/// In place, real data is padded to hold the bins.
fn get_padded_shape(spec: &Spec, mut layout: Layout) -> Vec<usize> {
    let is_padded = spec.in_place && layout.element_bytes == spec.precision.bytes();
    if let Some(axis) = spec.halved_axis().filter(|_| is_padded) {
        layout.shape[axis] = 2 * (layout.shape[axis] / 2 + 1);
    }
    layout.shape
}
