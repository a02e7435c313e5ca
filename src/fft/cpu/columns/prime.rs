//! A butterfly for any odd prime `p`, by direct summation.
//!
//! With `s = x[j] + x[p − j]` and `d = x[j] − x[p − j]`, outputs `k` and `p − k` are `Σ cos·s ± i Σ sin·d`. That is
//! about `p` multiply-adds per point, but they run at peak throughput and need only one pass through memory.

use std::mem::MaybeUninit;

use fearless_simd::Simd;

use super::butterfly::{Butterfly, Operands};
use crate::fft::cpu::simd::Real;
use crate::fft::cpu::simd::lanes::LaneOps;
use crate::fft::factors::compute_root_of_unity;

pub(super) const MAX_PRIME_RADIX: usize = 127;
/// The number of output pairs per iteration. Each has two accumulators, which hide the latency of a multiply-add.
const UNROLL_FACTOR: usize = 4;

pub(super) struct PrimeButterfly;

/// Returns the cosines and sines for [`Operands::get_prime_table`], in the order in which the butterfly reads them.
pub(super) fn compute_roots(radix: usize) -> Vec<f64> {
    assert!(radix <= MAX_PRIME_RADIX && radix % 2 == 1);
    let roots: Vec<_> = (0..radix).map(|k| compute_root_of_unity(k, radix)).collect();
    let mut table = Vec::new();
    for first_output in (1..=radix / 2).step_by(UNROLL_FACTOR) {
        for j in 1..=radix / 2 {
            let row = (first_output..first_output + UNROLL_FACTOR).map(|k| roots[j * k % radix]);
            table.extend(row.flat_map(|root| [root.re, root.im]));
        }
    }
    table
}

impl Butterfly for PrimeButterfly {
    #[inline(always)]
    fn get_radix(planned_radix: usize) -> usize {
        planned_radix
    }

    #[inline(always)]
    fn run<S: Simd, T: Real>(ops: LaneOps<S, T>, operands: &mut impl Operands<S, T>) {
        let (radix, mut roots) = operands.get_prime_table();
        // `s` and `d`, for each `j`.
        let mut pairs = [const { MaybeUninit::<[T::Vector<S>; 2]>::uninit() }; MAX_PRIME_RADIX / 2];
        let pairs = &mut pairs[..radix / 2];
        let first = operands.load_point(0);
        let mut total = first;
        for (j, pair) in (1..).zip(pairs.iter_mut()) {
            let (x, y) = (operands.load_point(j), operands.load_point(radix - j));
            total = ops.add(total, pair.write([ops.add(x, y), ops.sub(x, y)])[0]);
        }
        operands.store_point(0, total);
        let zero = ops.splat_scalar(T::zero());
        let signs = ops.splat_pair(-T::one(), T::one());
        let mut k = 1;
        while k <= radix / 2 {
            let mut sums = [[first, zero]; UNROLL_FACTOR];
            for pair in pairs.iter() {
                for (i, sums) in sums.iter_mut().enumerate() {
                    for (part, sum) in sums.iter_mut().enumerate() {
                        // SAFETY: every pair was initialised above, and `roots` follows the order of these loops.
                        let (value, root) =
                            unsafe { (pair.assume_init_ref()[part], *roots.add(2 * i + part)) };
                        *sum = ops.add_product(*sum, ops.splat_scalar(root), value);
                    }
                }
                roots = roots.wrapping_add(2 * UNROLL_FACTOR);
            }
            for [even, odd] in sums {
                if k <= radix / 2 {
                    let odd = ops.swap_parts(odd);
                    operands.store_point(k, ops.add_product(even, signs, odd));
                    operands.store_point(radix - k, ops.sub_product(even, signs, odd));
                }
                k += 1;
            }
        }
    }
}
