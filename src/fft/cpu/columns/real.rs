//! Real, cosine and sine transforms, as a complex FFT between two sparse maps. As in rustdct, the results of the
//! cosine and sine transforms are half of FFTW's.
//!
//! `c2r` and type III are the transposes of `r2c` and type II, except for the weights of their end points. A sine
//! transform of type II to IV is the cosine transform of the input with alternating signs, with its output reversed.
//!
//! If lines are paired, the values of the two lines alternate in both the input and the output.

use std::array::from_fn;

use num_complex::Complex64;
use rustfft::FftDirection;

use super::chain::FftChain;
use super::sparse_map::{Block, RowLayout, SparseMap, get_point_indices};
use super::{Factorization, TileConfig, plan_transform};
use crate::fft::Kind::*;
use crate::fft::Side;
use crate::fft::cpu::kernel::LineSpec;
use crate::fft::factors::compute_root_of_unity;

const I: Complex64 = Complex64::I;

/// The length of the real sequence whose spectrum gives the result.
fn get_period(line_spec: LineSpec) -> usize {
    line_spec.kind.fft_len(line_spec.len)
}

/// The length of the complex FFT. An even number of reals is packed into half as many complex values.
pub(super) fn get_complex_len(line_spec: LineSpec) -> usize {
    let period = get_period(line_spec);
    if period.is_multiple_of(2) { period / 2 } else { period }
}

pub(super) fn plan_real_transform(
    line_spec: LineSpec,
    factorization: &Factorization,
    layouts: [RowLayout; 2],
    config: TileConfig,
) -> FftChain {
    if matches!(line_spec.kind, Dct4 | Dst4) {
        return build_chain(
            line_spec,
            factorization,
            layouts,
            config,
            build_type4_blocks(line_spec),
        );
    }
    let blocks = (build_pack_blocks(line_spec), build_unpack_blocks(line_spec));
    build_chain(line_spec, factorization, layouts, config, blocks)
}

/// `pre_blocks` and `post_blocks` are those of the cosine transform, and of `r2c` or type II for their transposes.
fn build_chain<const N: usize>(
    line_spec: LineSpec,
    factorization: &Factorization,
    [input_layout, output_layout]: [RowLayout; 2],
    config: TileConfig,
    (mut pre_blocks, mut post_blocks): (Vec<Block<2>>, Vec<Block<N>>),
) -> FftChain {
    if matches!(line_spec.kind, Dst2 | Dst3 | Dst4) {
        pre_blocks
            .iter_mut()
            .for_each(|block| *block = block.scale_inputs(|j| if j % 2 == 1 { -1.0 } else { 1.0 }));
        let outputs = post_blocks.iter_mut().flat_map(|block| block.outputs.iter_mut().flatten());
        outputs.for_each(|k| *k = line_spec.len - 1 - *k);
    }
    let input_layouts = [input_layout, config.get_padded_layout()];
    let output_layouts = [config.get_padded_layout(), output_layout];
    let inner_config = config.without_prefetch();
    let (input_map, direction, output_map) = match line_spec.kind {
        C2r | Dct3 | Dst3 => (
            SparseMap::new(
                post_blocks
                    .into_iter()
                    .map(|block| weight_inputs(line_spec, block.to_transposed())),
                input_layouts,
                config,
            ),
            FftDirection::Inverse,
            SparseMap::new(
                pre_blocks.into_iter().map(Block::to_transposed),
                output_layouts,
                inner_config,
            ),
        ),
        _ => (
            SparseMap::new(
                pre_blocks.into_iter().map(|block| weight_inputs(line_spec, block)),
                input_layouts,
                config,
            ),
            FftDirection::Forward,
            SparseMap::new(
                post_blocks.into_iter().map(|block| weight_outputs(line_spec, block)),
                output_layouts,
                inner_config,
            ),
        ),
    };
    let inner_spec =
        LineSpec { scale: line_spec.scale, ..LineSpec::new_complex(factorization.len, direction) };
    FftChain {
        config,
        row_count: factorization.len,
        zero_rows: 0..0,
        input_map,
        inner_fft: plan_transform(
            inner_spec,
            factorization,
            [config.get_padded_layout(); 2],
            inner_config,
        ),
        spectrum_maps: Vec::new(),
        output_map,
    }
}

fn weight_inputs<const N: usize>(line_spec: LineSpec, block: Block<N>) -> Block<N> {
    block.scale_inputs(|index| line_spec.get_end_weight(Side::Input, index))
}

fn weight_outputs<const N: usize>(line_spec: LineSpec, block: Block<N>) -> Block<N> {
    block
        .to_transposed()
        .scale_inputs(|index| line_spec.get_end_weight(Side::Output, index))
        .to_transposed()
}

/// Returns entry `j` of the permutation 0, 2, 4, …, 5, 3, 1 of `0..len`, in which a cosine's angles are equidistant.
fn permute_even_odd(j: usize, len: usize) -> usize {
    if 2 * j < len { 2 * j } else { 2 * (len - j) - 1 }
}

/// Maps the input to complex points, each of which holds two values of the real sequence, or one and a zero.
fn build_pack_blocks(line_spec: LineSpec) -> Vec<Block<2>> {
    let len = line_spec.len;
    let period = get_period(line_spec);
    let complex_len = get_complex_len(line_spec);
    // The input index and the weight of value `j` of the real sequence.
    let get_source = |j: usize| match line_spec.kind {
        Dct1 => (Some(j.min(period - j)), 1.0),
        Dst1 if j.is_multiple_of(len + 1) => (None, 0.0),
        Dst1 => (Some(j.min(period - j) - 1), if j <= len { 1.0 } else { -1.0 }),
        R2c | C2r => (Some(j), 1.0),
        _ => (Some(permute_even_odd(j, len)), 1.0),
    };
    let is_packed = complex_len < period || line_spec.is_paired;
    let build_block = |j: usize| {
        let [(re_index, re_weight), (im_index, im_weight)] = if is_packed {
            [get_source(2 * j), get_source(2 * j + 1)]
        } else {
            [get_source(j), (None, 0.0)]
        };
        Block {
            inputs: [re_index, im_index],
            outputs: get_point_indices(j),
            weights: [[re_weight, 0.0], [0.0, im_weight]],
        }
    };
    (0..complex_len).map(build_block).collect()
}

/// Maps the FFT of the packed points to the bins of the real sequence, and each bin to one or two outputs.
fn build_unpack_blocks(line_spec: LineSpec) -> Vec<Block<4>> {
    let len = line_spec.len;
    let period = get_period(line_spec);
    let complex_len = get_complex_len(line_spec);
    let is_halved = complex_len < period;
    // The output indices of bin `k`, and a factor for each. An output is the real part of the bin times its factor.
    let get_sinks = |k: usize| -> ([Option<usize>; 2], [Complex64; 2]) {
        let is_interior = k > 0 && 2 * k < period;
        let select_parts = |weight: f64| [weight.into(), -I * weight];
        match line_spec.kind {
            R2c => (get_point_indices(k), select_parts(1.0)),
            C2r => (
                [Some(2 * k), is_interior.then_some(2 * k + 1)],
                select_parts(if is_interior { 2.0 } else { 1.0 }),
            ),
            Dct1 => ([Some(k), None], select_parts(0.5)),
            Dst1 => ([None, is_interior.then(|| k - 1)], select_parts(-0.5)),
            Dct3 | Dst3 if k == 0 => ([Some(0), None], select_parts(0.5)),
            _ => {
                let twiddle = compute_root_of_unity(k, 4 * len);
                ([Some(k), is_interior.then(|| len - k)], [twiddle, I * twiddle])
            }
        }
    };
    let build_block = |k: usize| {
        let mirror = (complex_len - k) % complex_len;
        let twiddle = compute_root_of_unity(k, period);
        let sinks = if line_spec.is_paired {
            let (outputs, factors) = get_sinks(k);
            [0, 1].map(|line| (outputs.map(|index| Some(2 * index? + line)), factors))
        } else if is_halved && 2 * k < complex_len {
            [get_sinks(k), get_sinks(complex_len - k)]
        } else {
            [get_sinks(k), Default::default()]
        };
        let inputs =
            [get_point_indices(k), if mirror == k { [None; 2] } else { get_point_indices(mirror) }];
        Block::from_linear_map(inputs, sinks.map(|sink| sink.0), |[a, b]| {
            let b = if mirror == k { a } else { b }.conj();
            // The spectra of the real parts and of the imaginary parts.
            let (re, im) = ((a + b) / 2.0, -I * (a - b) / 2.0);
            let bins =
                if is_halved { [re + twiddle * im, (re - twiddle * im).conj()] } else { [re, im] };
            from_fn(|i| Complex64::new((sinks[i].1[0] * bins[i]).re, (sinks[i].1[1] * bins[i]).re))
        })
    };
    (0..=complex_len / 2).map(build_block).collect()
}

/// In the order of [`permute_even_odd`], with the odd values negated, the angles of type IV are
/// `2π · (4j + 1)(4k + 1) / (8 · len)`. That is an FFT between two chirp multiplications.
fn build_type4_blocks(line_spec: LineSpec) -> (Vec<Block<2>>, Vec<Block<2>>) {
    let len = line_spec.len;
    let complex_len = get_complex_len(line_spec);
    let is_halved = complex_len < len;
    // The indices of the real values that form point `j`, and their sign.
    let get_real_indices = |j: usize| match permute_even_odd(j, len) {
        index if is_halved => ([Some(index), Some(len - 1 - index)], 1.0),
        index => ([Some(index), None], if index % 2 == 0 { 1.0 } else { -1.0 }),
    };
    let build_pre_block = |j: usize| {
        let (inputs, sign) = get_real_indices(j);
        Block {
            inputs,
            ..Block::from_factor(j, j, compute_root_of_unity(4 * j + 1, 8 * len) * sign)
        }
    };
    let build_post_block = |k: usize| {
        let (outputs, sign) = get_real_indices(k);
        let bin = if is_halved { k } else { 2 * k % len };
        let block = Block::from_factor(bin, k, compute_root_of_unity(k, 2 * len) * sign);
        Block { outputs, weights: block.weights.map(|[re, im]| [re, -im]), ..block }
    };
    let pre_blocks = (0..complex_len).map(build_pre_block).collect();
    let post_blocks = (0..complex_len).map(build_post_block).collect();
    (pre_blocks, post_blocks)
}
