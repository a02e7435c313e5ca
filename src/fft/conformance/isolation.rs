//! Checks that a transform affects only its own elements, which a comparison of values cannot show.

use crate::fft::check::{
    count_non_finite, fill_input, get_result_side, inspect_buffer, load_operands, poison_buffer,
};
use crate::fft::{Error, Layout, Plan, Side, Spec};

/// Runs `plan` with NaNs in one transform of the batch. The other transforms must stay finite.
pub(super) fn check_batch(plan: &mut dyn Plan, spec: &Spec) -> Result<(), Error> {
    if spec.get_batch_size() == 1 {
        return Ok(());
    }
    let mut input = vec![0; spec.input_bytes()];
    fill_input(spec, 3, &mut input);
    let (transform, start_byte) = select_middle_transform(spec, spec.input());
    let element_bytes = transform.element_bytes;
    transform.for_each_offset(|offset| {
        poison_buffer(&mut input[start_byte + offset * element_bytes..][..element_bytes])
    });
    load_operands(plan, spec, &input)?;
    plan.run(1)?;

    let side = get_result_side(spec);
    let (layout, dtype) = match side {
        Side::Input => (spec.input(), spec.input_dtype()),
        Side::Output => (spec.output(), spec.output_dtype()),
    };
    let (transform, start_byte) = select_middle_transform(spec, layout.clone());
    let leaked_count = inspect_buffer(plan, spec, side, |result| {
        count_non_finite(result, dtype, &layout)
            - count_non_finite(&result[start_byte..], dtype, &transform)
    })?;
    if leaked_count > 0 {
        return Err(Error::Wrong(format!(
            "NaNs in one transform of the batch spread to {leaked_count} elements of other transforms"
        )));
    }
    Ok(())
}

/// Returns the layout of the middle transform of the batch, and its byte offset in the buffer.
fn select_middle_transform(spec: &Spec, mut layout: Layout) -> (Layout, usize) {
    let mut origin = layout.get_origin_offset();
    for axis in (0..spec.shape.len()).filter(|axis| !spec.axes.contains(axis)) {
        origin = origin.strict_add_signed((spec.shape[axis] / 2) as isize * layout.strides[axis]);
        layout.shape[axis] = 1;
    }
    let start_byte = (origin - layout.get_origin_offset()) * layout.element_bytes;
    (layout, start_byte)
}

/// Checks that a run on host memory does not write to the gaps of a strided array, which another view may own.
pub(super) fn check_gaps(plan: &mut dyn Plan, spec: &Spec) -> Result<(), Error> {
    let sides = [
        (Side::Input, spec.input(), &spec.input_strides),
        (Side::Output, spec.output(), &spec.output_strides),
    ];
    for (side, layout, _) in sides.into_iter().filter(|(.., strides)| strides.is_some()) {
        let Some(buffer) = plan.on_host(side) else { return Ok(()) };
        // As a float of either precision, this is a normal number.
        buffer.fill(0x3e);
        let mut expected = buffer.to_vec();
        plan.run(1)?;
        let is_intact = inspect_buffer(plan, spec, side, |actual| {
            let element_bytes = layout.element_bytes;
            layout.for_each_offset(|offset| {
                let element = offset * element_bytes..(offset + 1) * element_bytes;
                expected[element.clone()].copy_from_slice(&actual[element]);
            });
            expected == actual
        })?;
        if !is_intact {
            return Err(Error::Wrong(format!(
                "the transform wrote between the elements of an array with strides {:?}",
                layout.strides
            )));
        }
    }
    Ok(())
}
