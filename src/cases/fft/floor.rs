//! The floor of a transform on the host: one copy of its input.

use std::hint::black_box;

use crate::fft::{AlignedBuffer, Spec};
use crate::measure::{Failure, Fields, Timer, Workload};

pub(super) struct CopyWorkload {
    source: AlignedBuffer,
    target: AlignedBuffer,
}

impl CopyWorkload {
    pub fn new(spec: &Spec, seed: u64) -> Result<Self, Failure> {
        // The elements alone, without the gaps of a strided array.
        let layout = spec.input();
        let byte_count = spec.input_bytes().min(layout.element_count() * layout.element_bytes);
        let mut source = AlignedBuffer::zeros(byte_count)?;
        fastrand::Rng::with_seed(seed).fill(&mut source);
        Ok(Self { source, target: AlignedBuffer::zeros(byte_count)? })
    }
}

impl Workload for CopyWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        let (source, target) = (&*self.source, &mut *self.target);
        timer.repeat(iterations, || black_box(&mut *target).copy_from_slice(black_box(source)));
        Ok(())
    }

    fn check(&mut self, _: &mut Fields) -> Result<(), Failure> {
        if *self.source == *self.target {
            Ok(())
        } else {
            Err(Failure::wrong("the copy differs from its source"))
        }
    }
}
