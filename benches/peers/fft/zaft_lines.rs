//! The crate zaft, on contiguous lines. It takes minutes to build, and so needs the feature `peer-zaft`.

use bytemuck::{cast_slice, cast_slice_mut};
use memtax::fft::{Kind, Precision, Spec};
use zaft::Zaft;

use super::allocate_buffer;
use super::backends::TransformFn;

/// Plans a forward `c2c`, `r2c` or `c2r` of the rows of `spec`.
pub fn plan_transform(spec: &Spec) -> TransformFn {
    let len = spec.iter_transform_lengths().product();
    macro_rules! plan_lines {
        ($create:ident, $scratch_len:ident, $execute:ident) => {{
            let plan = Zaft::$create(len).expect("zaft supports every length");
            let mut scratch = allocate_buffer(plan.$scratch_len() * 2 * spec.precision.bytes());
            Box::new(move |input, output| {
                let scratch = cast_slice_mut(scratch.as_slice_mut());
                plan.$execute(cast_slice(input), cast_slice_mut(output), scratch)
                    .expect("the buffers hold whole lines")
            })
        }};
    }
    macro_rules! plan_kind {
        ($c2c:ident, $r2c:ident, $c2r:ident) => {
            match spec.kind {
                Kind::R2c => plan_lines!($r2c, complex_scratch_length, execute_with_scratch),
                Kind::C2r => plan_lines!($c2r, complex_scratch_length, execute_with_scratch),
                _ => plan_lines!(
                    $c2c,
                    out_of_place_scratch_length,
                    execute_out_of_place_with_scratch
                ),
            }
        };
    }
    match spec.precision {
        Precision::F32 => plan_kind!(make_forward_fft_f32, make_r2c_fft_f32, make_c2r_fft_f32),
        Precision::F64 => plan_kind!(make_forward_fft_f64, make_r2c_fft_f64, make_c2r_fft_f64),
    }
}
