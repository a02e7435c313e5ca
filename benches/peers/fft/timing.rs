//! Times libraries side by side. FFTW takes seconds to plan, so they run interleaved in one process, on one pair
//! of buffers.

use std::hint::black_box;
use std::time::{Duration, Instant};

use memtax::Tensor;
use memtax::fft::check::{self, Reference};
use memtax::fft::{Error, Options, Precision, Spec};

use super::{allocate_buffer, backends};

const ROUND_COUNT: usize = 9;
const SAMPLE_TIME: Duration = Duration::from_millis(3);
/// A library that has used this much time stops after three rounds.
const LIBRARY_BUDGET: Duration = Duration::from_millis(120);

/// Returns the median nanoseconds of each library in `names`, or `None` if it is unavailable or does not support
/// `spec`. Panics on an incorrect result.
pub fn time_transforms(spec: &Spec, names: &[&str], engine_options: &Options) -> Vec<Option<f64>> {
    let [mut source, mut input, mut output] =
        [spec.input_bytes(), spec.input_bytes(), spec.output_bytes()].map(allocate_buffer);
    let [source, input, output] = [&mut source, &mut input, &mut output].map(Tensor::as_slice_mut);
    check::fill_input(spec, 0, source);
    let reference = Reference::new(spec, source).expect("the spec is valid");
    let plan_and_check = |name: &&str| {
        let mut run = match backends::plan_transform(name, spec, engine_options) {
            Err(Error::Unavailable(_) | Error::Unsupported(_)) => return None,
            planned => planned.unwrap_or_else(|error| panic!("{name} {spec}: {error}")),
        };
        input.copy_from_slice(source);
        check::poison_buffer(output);
        run(input, output);
        match reference.compare_result(output) {
            Ok(_) => return Some(run),
            Err(error) if name.starts_with(backends::MEMTAX) => panic!("{name} {spec}: {error}"),
            Err(error) => println!("{name} is excluded from {spec}: {error}"),
        }
        None
    };
    let mut transforms: Vec<_> = names.iter().map(plan_and_check).collect();
    input.copy_from_slice(source);
    time_interleaved(names.len(), |index, iteration_count| {
        let run = transforms[index].as_mut()?;
        let (batch_count, batch_size) =
            if spec.overwrite_input { (iteration_count, 1) } else { (1, iteration_count) };
        let time_batch = |_| {
            if spec.overwrite_input {
                input.copy_from_slice(source);
            }
            time_calls(batch_size, || run(input, output))
        };
        Some((0..batch_count).map(time_batch).sum())
    })
}

/// Like [`time_transforms`], for planning a line with memtax and with a new planner of rustfft, in that order.
pub fn time_planning(spec: &Spec, names: &[&str], engine_options: &Options) -> Vec<Option<f64>> {
    let len = spec.iter_transform_lengths().product();
    time_interleaved(names.len(), |index, iteration_count| {
        Some(time_calls(iteration_count, || match (names[index], spec.precision) {
            (backends::MEMTAX, _) => drop(black_box(
                backends::plan_engine(spec, engine_options).expect("the spec is valid"),
            )),
            (_, Precision::F32) => {
                drop(black_box(rustfft::FftPlanner::<f32>::new().plan_fft_forward(len)))
            }
            (_, Precision::F64) => {
                drop(black_box(rustfft::FftPlanner::<f64>::new().plan_fft_forward(len)))
            }
        }))
    })
}

fn time_calls(call_count: u32, mut call: impl FnMut()) -> Duration {
    let start = Instant::now();
    (0..call_count).for_each(|_| call());
    start.elapsed()
}

/// Returns the median nanoseconds per iteration of each of `library_count` libraries. `time_sample` takes a
/// library's index and an iteration count, and returns `None` for a library that is absent.
fn time_interleaved(
    library_count: usize,
    mut time_sample: impl FnMut(usize, u32) -> Option<Duration>,
) -> Vec<Option<f64>> {
    let mut iteration_counts = vec![1; library_count];
    let mut samples = vec![Vec::new(); library_count];
    for round in 0..ROUND_COUNT {
        for (index, (count, samples)) in iteration_counts.iter_mut().zip(&mut samples).enumerate() {
            if round >= 3 && samples.iter().sum::<Duration>() > LIBRARY_BUDGET {
                continue;
            }
            while let Some(time) = time_sample(index, *count) {
                if round > 0 || 2 * time >= SAMPLE_TIME {
                    samples.push(time);
                    break;
                }
                *count *= 2;
            }
        }
    }
    let compute_median = |(mut samples, count): (Vec<Duration>, u32)| {
        samples.sort_unstable();
        Some(samples.get(samples.len() / 2)?.as_nanos() as f64 / f64::from(count))
    };
    samples.into_iter().zip(iteration_counts).map(compute_median).collect()
}
