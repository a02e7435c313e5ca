//! Fuses consecutive sweeps so that each slab is completed while it is in cache, and distributes them over threads.

use fearless_simd::Level;

use super::pass::{Pass, SlabOrigin};
use super::sweep::{SWEEP_RANK, Sweep};
use super::threads::distribute_range;
use super::tuning;
use crate::os::worker_pool::WorkerPool;

pub(super) enum Step {
    Pass(Box<Pass>),
    /// Runs `body` on `slab_count` slabs of `slab_len` indices each along `dim`, from index `start`.
    Slabs {
        dim: usize,
        start: usize,
        slab_len: usize,
        slab_count: usize,
        body: Vec<Step>,
    },
}

/// Returns steps that are equivalent to running `sweeps` sequentially.
pub(super) fn schedule_sweeps(
    mut sweeps: &[Sweep],
    thread_count: usize,
    level: Level,
) -> Vec<Step> {
    let mut steps = Vec::new();
    while let [first, rest @ ..] = sweeps {
        let outermost_dim = (0..SWEEP_RANK)
            .filter(|&dim| first.shape[dim] > 1)
            .max_by_key(|&dim| first.output.strides[dim].abs());
        let dim = outermost_dim.unwrap_or(first.axis);
        let len = first.shape[dim];
        let fused_count = sweeps
            .iter()
            .take_while(|sweep| sweep.can_partition_along(dim) && sweep.shape[dim] == len)
            .count();
        let (fused, unfused) = sweeps.split_at(fused_count);
        let array_bytes = fused.iter().map(Sweep::output_bytes).max().unwrap_or(0);
        let slab_len = tuning::choose_slab_len(len, array_bytes, thread_count);
        // Slabs along a pairing dimension would separate the lines that the kernel pairs.
        if fused_count < 2
            || slab_len >= len
            || fused.iter().any(|sweep| sweep.pairing_dim == Some(dim))
        {
            steps.push(Step::Pass(Box::new(Pass::new(first.clone(), thread_count, level))));
            sweeps = rest;
            continue;
        }
        let full_slab_count = len / slab_len;
        for (start, slab_len, slab_count) in
            [(0, slab_len, full_slab_count), (full_slab_count * slab_len, len % slab_len, 1)]
        {
            if slab_len > 0 {
                let mut slab_sweeps = fused.to_vec();
                slab_sweeps.iter_mut().for_each(|sweep| sweep.shape[dim] = slab_len);
                let threads_per_slab =
                    if is_load_balanced(slab_count, thread_count) { 1 } else { thread_count };
                let body = schedule_sweeps(&slab_sweeps, threads_per_slab, level);
                steps.push(Step::Slabs { dim, start, slab_len, slab_count, body });
            }
        }
        sweeps = unfused;
    }
    steps
}

/// Whether assigning whole slabs to threads keeps every thread busy. If not, all threads share each slab.
fn is_load_balanced(slab_count: usize, thread_count: usize) -> bool {
    slab_count.is_multiple_of(thread_count) || slab_count >= 8 * thread_count
}

/// The scratch size per thread that suffices for each of `steps`.
pub(super) fn max_scratch_bytes(steps: &[Step]) -> usize {
    let get_scratch_bytes = |step: &Step| match step {
        Step::Pass(pass) => pass.scratch_bytes(),
        Step::Slabs { body, .. } => max_scratch_bytes(body),
    };
    steps.iter().map(get_scratch_bytes).max().unwrap_or(0)
}

impl Step {
    /// # Safety
    /// The buffers of `origin` are valid for the sweep plan, and nothing else accesses this step's part of them.
    /// `scratch` has an equal part for each thread, 64-byte aligned and at least [`max_scratch_bytes`] long.
    pub unsafe fn run(
        &self,
        origin: &SlabOrigin,
        workers: Option<&WorkerPool>,
        scratch: &mut [u8],
    ) {
        match *self {
            // SAFETY: guaranteed by the caller.
            Step::Pass(ref pass) if pass.shares_lines() => unsafe {
                pass.run(origin, 0..pass.tile_count(), workers, scratch)
            },
            Step::Pass(ref pass) => {
                distribute_range(pass.tile_count(), workers, scratch, |tiles, scratch| {
                    // SAFETY: guaranteed by the caller. `distribute_range` yields each tile exactly once.
                    unsafe { pass.run(origin, tiles, None, scratch) };
                })
            }
            Step::Slabs { dim, start, slab_len, slab_count, ref body } => {
                let outer_workers = workers
                    .filter(|workers| is_load_balanced(slab_count, workers.get_thread_count()));
                let inner_workers = workers.filter(|_| outer_workers.is_none());
                distribute_range(slab_count, outer_workers, scratch, |slabs, scratch| {
                    for slab in slabs {
                        let mut origin = *origin;
                        origin.index[dim] += start + slab * slab_len;
                        for step in body {
                            // SAFETY: guaranteed by the caller. No sweep of `body` is coupled along `dim`.
                            unsafe { step.run(&origin, inner_workers, scratch) };
                        }
                    }
                });
            }
        }
    }
}
