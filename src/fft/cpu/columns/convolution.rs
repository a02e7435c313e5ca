//! A [convolution](crate::fft::cpu::convolution) on adjacent lines, as a chain of sparse maps and two FFTs.

use num_complex::Complex64;
use rustfft::FftDirection;

use super::chain::FftChain;
use super::factorization::Convolution;
use super::sparse_map::{Block, RowLayout, SparseMap, get_point_indices};
use super::{TileConfig, plan_transform};
use crate::fft::cpu::convolution::{Mapping, compute_convolution};
use crate::fft::cpu::kernel::LineSpec;

pub(super) fn plan_convolution(
    convolution: &Convolution,
    line_spec: LineSpec,
    [input_layout, output_layout]: [RowLayout; 2],
    config: TileConfig,
) -> FftChain {
    let (len, inner_len) = (line_spec.len, convolution.inner.len);
    let scale = Complex64::from(line_spec.scale);
    let inner_config = config.without_prefetch();
    let inner_layout = config.get_padded_layout();
    let (mapping, filter) = compute_convolution(line_spec, inner_len);
    let mut spectrum_maps = Vec::new();
    let (input_blocks, output_blocks): (Vec<_>, Vec<_>) = match mapping {
        Mapping::Rader(permutation) => {
            // Point 0 is stored in the row after the other points. It is added to every output, and thus to bin 0
            // of their spectrum. That bin is the other points' sum.
            let points = [get_point_indices(0), get_point_indices(inner_len)];
            let block = Block::from_linear_map(points, points, |[sum, first]| {
                [first + sum * filter[0], first + sum]
            });
            spectrum_maps.push(SparseMap::new([block], [inner_layout; 2], inner_config));
            let create_blocks = |(row, k)| {
                (Block::from_factor(k, row, scale), Block::from_factor(row, k, Complex64::ONE))
            };
            permutation.into_iter().chain([0]).enumerate().map(create_blocks).unzip()
        }
        Mapping::Bluestein(chirp) => {
            let create_blocks = |(k, factor)| {
                let mirror = (inner_len - k) % inner_len;
                (Block::from_factor(k, k, factor * scale), Block::from_factor(mirror, k, factor))
            };
            chirp.into_iter().enumerate().map(create_blocks).unzip()
        }
    };
    let products = (spectrum_maps.len()..inner_len).map(|k| Block::from_factor(k, k, filter[k]));
    spectrum_maps.push(SparseMap::new(products, [inner_layout; 2], inner_config));
    let inner_spec = LineSpec::new_complex(inner_len, FftDirection::Forward);
    FftChain {
        config,
        row_count: len.max(inner_len),
        zero_rows: len..len.max(inner_len),
        input_map: SparseMap::new(input_blocks, [input_layout, inner_layout], config),
        inner_fft: plan_transform(inner_spec, &convolution.inner, [inner_layout; 2], inner_config),
        spectrum_maps,
        output_map: SparseMap::new(output_blocks, [inner_layout, output_layout], inner_config),
    }
}
