//! Plans one transform on the bench's buffers with each library.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use memtax::fft::{self, Error, Fft, Kind, Options, Precision, Spec};
use memtax::ndarray::{ArrayViewMut3, Ix3};
use memtax::num_complex::Complex;
use ndrustfft::{FftHandler, Normalization, R2cFftHandler};
use num_traits::FloatConst;
use rustfft::{FftNum, FftPlanner};

pub type TransformFn = Box<dyn FnMut(&mut [u8], &mut [u8])>;

pub const MEMTAX: &str = "memtax";
pub const MEMTAX_TWO_THREADS: &str = "memtax, 2 threads";
/// The seconds that FFTW may measure candidates for one transform. Its wisdom is kept for later runs.
const FFTW_TIME_LIMIT: u32 = 4;

pub fn get_version(name: &str) -> Result<String, Error> {
    fft::backend(name)?.version(&Options::default())
}

pub fn plan_engine(spec: &Spec, options: &Options) -> Result<Fft, Error> {
    Fft::on(fft::backends()[0], spec, options)
}

pub fn plan_transform(
    name: &str,
    spec: &Spec,
    engine_options: &Options,
) -> Result<TransformFn, Error> {
    let mut fft = match (name, spec.precision) {
        ("rustfft", _) if spec.kind != Kind::C2c => {
            return Err(Error::Unsupported("rustfft has only complex transforms".into()));
        }
        ("rustfft", Precision::F32) => return Ok(plan_rustfft::<f32>(spec)),
        ("rustfft", Precision::F64) => return Ok(plan_rustfft::<f64>(spec)),
        ("ndrustfft", Precision::F32) => return Ok(plan_ndrustfft::<f32>(spec)),
        ("ndrustfft", Precision::F64) => return Ok(plan_ndrustfft::<f64>(spec)),
        #[cfg(feature = "peer-zaft")]
        ("zaft", _) => return Ok(super::zaft_lines::plan_transform(spec)),
        #[cfg(not(feature = "peer-zaft"))]
        ("zaft", _) => return Err(Error::Unavailable("zaft needs the feature `peer-zaft`".into())),
        ("ipp", _) => return super::ipp::plan_transform(spec),
        ("fftw", precision) => {
            // Wisdom belongs to one build of FFTW, and to one precision.
            let wisdom_path = format!(
                "{}/{}-{precision:?}.wisdom",
                env!("CARGO_TARGET_TMPDIR"),
                get_version(name)?
            );
            let options = Options::default().with("save_wisdom", wisdom_path);
            Fft::on(fft::backend(name)?, spec, &options.with("time_limit", FFTW_TIME_LIMIT))?
        }
        (MEMTAX, _) => plan_engine(spec, engine_options)?,
        (MEMTAX_TWO_THREADS, _) => {
            plan_engine(&Spec { threads: 2, ..spec.clone() }, engine_options)?
        }
        _ => Fft::on(fft::backend(name)?, spec, &Options::default())?,
    };
    Ok(Box::new(move |input, output| fft.run(input, output).expect("the buffers fit the spec")))
}

/// Calls rustfft directly on contiguous lines, preserving the input.
fn plan_rustfft<T: FftNum + Pod>(spec: &Spec) -> TransformFn {
    let fft = FftPlanner::<T>::new().plan_fft_forward(spec.iter_transform_lengths().product());
    let bytes = fft.get_immutable_scratch_len() * size_of::<Complex<T>>();
    let mut scratch = super::allocate_buffer(bytes);
    Box::new(move |input, output| {
        fft.process_immutable_with_scratch(
            cast_slice(input),
            cast_slice_mut(output),
            cast_slice_mut(scratch.as_slice_mut()),
        );
    })
}

/// ndrustfft, with the last axis out of place and the others in place, so that it needs no third array.
fn plan_ndrustfft<T: FftNum + FloatConst + Pod>(spec: &Spec) -> TransformFn {
    fn view_as_array<E: Pod>(bytes: &mut [u8], shape: Ix3) -> ArrayViewMut3<'_, E> {
        ArrayViewMut3::from_shape(shape, cast_slice_mut(bytes)).expect("the buffer fits the spec")
    }
    let padding_rank = 3 - spec.shape.len();
    let [input_shape, output_shape] = [spec.input(), spec.output()].map(|layout| {
        let get_dimension =
            |axis: usize| axis.checked_sub(padding_rank).map_or(1, |axis| layout.shape[axis]);
        Ix3(get_dimension(0), get_dimension(1), get_dimension(2))
    });
    let create_handler = |&axis: &usize| {
        (
            axis + padding_rank,
            FftHandler::<T>::new(spec.shape[axis]).normalization(Normalization::None),
        )
    };
    let mut in_place_handlers: Vec<_> = spec.axes.iter().map(create_handler).collect();
    let (axis, complex_handler) = in_place_handlers.pop().expect("a spec has an axis");
    let kind = spec.kind;
    let real_handler =
        R2cFftHandler::<T>::new(spec.shape[axis - padding_rank]).normalization(Normalization::None);
    Box::new(move |input, output| {
        match kind {
            Kind::C2r => {
                in_place_handlers.iter().for_each(|(axis, handler)| {
                    ndrustfft::ndifft_inplace(
                        &mut view_as_array(input, input_shape),
                        handler,
                        *axis,
                    )
                });
                return ndrustfft::ndifft_r2c(
                    &view_as_array(input, input_shape),
                    &mut view_as_array(output, output_shape),
                    &real_handler,
                    axis,
                );
            }
            Kind::R2c => ndrustfft::ndfft_r2c(
                &view_as_array(input, input_shape),
                &mut view_as_array(output, output_shape),
                &real_handler,
                axis,
            ),
            _ => ndrustfft::ndfft(
                &view_as_array(input, input_shape),
                &mut view_as_array(output, output_shape),
                &complex_handler,
                axis,
            ),
        }
        in_place_handlers.iter().for_each(|(axis, handler)| {
            ndrustfft::ndfft_inplace(&mut view_as_array(output, output_shape), handler, *axis)
        });
    })
}
