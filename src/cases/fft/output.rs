//! `y = fft(x)` as programs write it: the transform, and getting and releasing the memory of `y`.

use std::hint::black_box;

use super::params::{BENCH, Params};
use super::{convert_fft_error, verify_cached};
use crate::fft::check;
use crate::fft::{AlignedBuffer, Fft, Options, Spec};
use crate::measure::{
    Case, Context, Description, Failure, Fields, Timer, Workload, create_loop_workload,
};
use crate::{Inline, Pool, Tensor};

/// Where each transform's output comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// One tensor from a pool serves every transform, so the time is the FFT's alone.
    Preallocated,
    /// A tensor is taken from a pool and returned.
    Pooled,
    /// A zeroed tensor comes from the system allocator, as `vec![0; n]` does, and is freed.
    Fresh,
}

impl Output {
    /// Every variant, the baseline first.
    pub const ALL: [Self; 3] = [Self::Preallocated, Self::Pooled, Self::Fresh];

    /// The name in ids and records.
    pub fn as_str(self) -> &'static str {
        ["preallocated", "pooled", "fresh"][self as usize]
    }
}

/// An out-of-place, one-way transform on the default back end, with the cost of its output tensor.
/// The floor of a pooled or fresh output is the same plan run into a preallocated one.
///
/// ```
/// use memtax::cases::fft::{Output, OutputCase};
/// use memtax::fft::{Kind, Precision, Spec};
/// use memtax::measure::Case;
///
/// let spec = Spec::new(Kind::C2c, Precision::F32, &[64, 64]);
/// let case = OutputCase { spec, output: Output::Fresh };
/// assert_eq!(case.describe().id, "fft/fresh/c2c/c64/64x64");
/// ```
#[derive(Clone, Debug)]
pub struct OutputCase {
    /// The transform.
    pub spec: Spec,
    /// Where its output comes from.
    pub output: Output,
}

impl Case for OutputCase {
    fn describe(&self) -> Description {
        let variant = self.output.as_str();
        let params = Params::new(&self.spec, "memtax", &Options::default());
        Description { id: format!("{BENCH}/{variant}/{}", self.spec), ..params.describe_case() }
            .with("variant", variant)
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(OutputWorkload::new(self, context)?))
    }
}

struct OutputWorkload {
    output: Output,
    context: Context,
    fft: Fft,
    pool: Pool<Inline>,
    input: AlignedBuffer,
    output_bytes: usize,
    preallocated_output: Option<Tensor<u8>>,
    /// Whether the floor has evicted the next output's memory from the caches.
    needs_warm_up: bool,
}

impl OutputWorkload {
    fn new(case: &OutputCase, context: &Context) -> Result<Self, Failure> {
        let OutputCase { ref spec, output } = *case;
        let mut input = AlignedBuffer::zeros(spec.input_bytes())?;
        check::fill_input(spec, context.seed, &mut input);
        let fft = Fft::new(spec).map_err(convert_fft_error)?;
        let pool = Pool::new();
        let bytes = spec.output_bytes();
        let preallocated =
            (output == Output::Preallocated).then(|| pool.full(&[bytes], 0xff)).transpose()?;
        let context = context.clone();
        Ok(Self {
            output,
            context,
            fft,
            pool,
            input,
            output_bytes: bytes,
            preallocated_output: preallocated,
            needs_warm_up: false,
        })
    }

    /// Runs one job. `before` and `after` receive the output before and after the transform.
    #[inline]
    fn run_job<R>(
        &mut self,
        before: impl FnOnce(&mut [u8]),
        after: impl FnOnce(&Self, &[u8]) -> R,
    ) -> Result<R, Failure> {
        let mut output = match (self.preallocated_output.take(), self.output) {
            (Some(preallocated), _) => preallocated,
            (None, Output::Pooled) => self.pool.recycled(&[self.output_bytes])?,
            (None, _) => Tensor::zeros(&[self.output_bytes])?,
        };
        before(output.as_slice_mut());
        self.fft.run(&*self.input, output.as_slice_mut()).map_err(convert_fft_error)?;
        let result = after(self, output.as_slice());
        self.preallocated_output = Some(output).filter(|_| self.output == Output::Preallocated);
        Ok(result)
    }
}

impl Workload for OutputWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        if std::mem::take(&mut self.needs_warm_up) {
            self.run_job(|_| (), |_, _| ())?;
        }
        timer.try_repeat(iterations, || self.run_job(|_| (), |_, output| black_box(output).len()))
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let verify = |job: &Self, output: &[u8]| {
            verify_cached(job.fft.get_spec(), &job.input, output, &job.context)
        };
        figures
            .set("error", self.run_job(check::poison_buffer, verify)?.map_err(convert_fft_error)?);
        Ok(())
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        if self.output == Output::Preallocated {
            return None;
        }
        // The same block that a pooled job gets, so that the two differ only in the pool's calls.
        let mut output = self.pool.recycled::<u8>(&[self.output_bytes]).ok()?;
        self.needs_warm_up = self.output == Output::Fresh;
        let transform = move || self.fft.run(&*self.input, output.as_slice_mut());
        Some((Output::Preallocated.as_str(), create_loop_workload(transform)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fft::{Kind, Precision};

    #[test]
    fn workload_and_floor_reuse_one_pool_block() {
        for output in Output::ALL {
            let case = OutputCase { spec: Spec::new(Kind::R2c, Precision::F32, &[48, 64]), output };
            let mut job = OutputWorkload::new(&case, &Context::default()).unwrap();
            for _ in 0..2 {
                job.run(2, &mut Timer::default()).unwrap();
                let floor = job.floor().map(|(_, mut floor)| floor.run(2, &mut Timer::default()));
                assert_eq!(floor, (output != Output::Preallocated).then_some(Ok(())));
            }
            job.check(&mut Fields::default()).unwrap();
            assert_eq!(job.pool.stats().misses, 1, "{output:?}");
        }
    }
}
