//! Random shapes, axes and layouts, against direct sums of FFTW's definitions.

use std::f64::consts::{PI, SQRT_2};

use itertools::{Itertools, iproduct};
use memtax::c128;
use memtax::fft::conformance::generate_spec;
use memtax::fft::{Direction, Fft, Kind, Layout, Options, Precision, Spec, backend, check};
use memtax::ndarray::{ArrayD, Axis};

use super::assert_matches_reference;
use super::numpy_fields::generate_numpy_spec;

/// Returns the coefficient of `x[j]` in `y[k]`.
fn compute_coefficient(kind: Kind, sign: f64, n: usize, j: usize, k: usize) -> c128 {
    let weight = |is_boundary: bool| if is_boundary { 1.0 } else { 2.0 };
    let is_first = j == 0;
    let is_last = j == n - 1;
    let [n, j, k] = [n, j, k].map(|value| value as f64);
    c128::from(match kind {
        Kind::Dct1 => weight(is_first || is_last) * (PI * j * k / (n - 1.0)).cos(),
        Kind::Dct2 => 2.0 * (PI * (j + 0.5) * k / n).cos(),
        Kind::Dct3 => weight(is_first) * (PI * j * (k + 0.5) / n).cos(),
        Kind::Dct4 => 2.0 * (PI * (j + 0.5) * (k + 0.5) / n).cos(),
        Kind::Dst1 => 2.0 * (PI * (j + 1.0) * (k + 1.0) / (n + 1.0)).sin(),
        Kind::Dst2 => 2.0 * (PI * (j + 0.5) * (k + 1.0) / n).sin(),
        Kind::Dst3 => weight(is_last) * (PI * (j + 1.0) * (k + 0.5) / n).sin(),
        Kind::Dst4 => 2.0 * (PI * (j + 0.5) * (k + 0.5) / n).sin(),
        _ => return c128::cis(sign * 2.0 * PI * (j * k % n) / n),
    })
}

/// Returns the factor by which SciPy's `orthogonalize` changes that coefficient.
fn compute_orthogonal_weight(kind: Kind, n: usize, j: usize, k: usize) -> f64 {
    let exponent = |index: usize, ends: &[usize]| i32::from(ends.contains(&index));
    SQRT_2.powi(match kind {
        Kind::Dct1 => exponent(j, &[0, n - 1]) - exponent(k, &[0, n - 1]),
        Kind::Dct2 => -exponent(k, &[0]),
        Kind::Dct3 => exponent(j, &[0]),
        Kind::Dst2 => -exponent(k, &[n - 1]),
        Kind::Dst3 => exponent(j, &[n - 1]),
        _ => 0,
    })
}

fn compute_direct_sums(spec: &Spec, mut data: ArrayD<c128>) -> ArrayD<c128> {
    let sign = if spec.direction == Direction::Inverse { 1.0 } else { -1.0 };
    for &axis in &spec.axes {
        let n = spec.shape[axis];
        let is_halved = spec.halved_axis() == Some(axis);
        let mut shape = data.shape().to_vec();
        shape[axis] = spec.output().shape[axis].max(if is_halved { 0 } else { n });
        let mut next = ArrayD::zeros(shape);
        for (from, mut to) in data.lanes(Axis(axis)).into_iter().zip(next.lanes_mut(Axis(axis))) {
            let read = |j: usize| from.get(j).copied().unwrap_or_default();
            let is_mirrored = |j: usize| is_halved && spec.kind == Kind::C2r && j > n / 2;
            let point = |j: usize| if is_mirrored(j) { read(n - j).conj() } else { read(j) };
            let weight = |j, k| match spec.is_orthogonalized() {
                true => compute_orthogonal_weight(spec.kind, n, j, k),
                false => 1.0,
            };
            let sum = |k| {
                (0..n)
                    .map(|j| {
                        point(j) * weight(j, k) * compute_coefficient(spec.kind, sign, n, j, k)
                    })
                    .sum::<c128>()
            };
            to.iter_mut().enumerate().for_each(|(k, bin)| *bin = sum(k));
        }
        data = next;
    }
    data.mapv(|value| if spec.kind.complex_output() { value } else { value.re.into() } * spec.get_scale_factor())
}

fn read_elements(spec: &Spec, layout: &Layout, buffer: &[f64]) -> ArrayD<c128> {
    let values_per_element = layout.element_bytes / spec.precision.bytes();
    let real = |i: usize| match spec.precision {
        Precision::F32 => bytemuck::cast_slice::<_, f32>(buffer)[i].into(),
        Precision::F64 => buffer[i],
    };
    let mut values = Vec::new();
    layout.for_each_offset(|offset| {
        values.push(c128::new(
            real(offset * values_per_element),
            if values_per_element == 2 { real(2 * offset + 1) } else { 0.0 },
        ))
    });
    ArrayD::from_shape_vec(layout.shape.clone(), values).unwrap()
}

#[test]
fn small_transforms_equal_direct_sums_and_write_only_their_output() {
    assert_equals_direct_sums("memtax", 1500, generate_spec);
}

#[test]
fn resized_and_scaled_transforms_equal_direct_sums() {
    assert_equals_direct_sums("memtax", 1000, generate_numpy_spec);
}

#[test]
fn plain_rustfft_equals_direct_sums() {
    assert_equals_direct_sums("rustfft", 700, generate_spec);
}

fn assert_equals_direct_sums(name: &str, case_count: u64, generate: fn(u64, usize) -> Spec) {
    for seed in 0..case_count {
        let spec = generate(seed, if seed % 10 == 0 { 600 } else { 200 });
        // The padding detects a write past the end.
        let [mut input, mut output] =
            [spec.input_bytes(), spec.output_bytes()].map(|bytes| vec![0f64; bytes / 8 + 32]);
        check::fill_input(&spec, seed, bytemuck::cast_slice_mut(&mut input));
        check::poison_buffer(bytemuck::cast_slice_mut(&mut output));
        let before = [input.clone(), output.clone()];
        // A clone must work after its original is dropped.
        let mut fft = Fft::on(backend(name).unwrap(), &spec, &Options::default())
            .unwrap()
            .try_clone()
            .unwrap();
        let [from, to] =
            [&mut input, &mut output].map(|buffer| bytemuck::cast_slice_mut::<_, u8>(buffer));
        if spec.in_place { fft.run_in_place(from) } else { fft.run(from, to) }.unwrap();

        let one_way_specs = spec.to_one_way_specs();
        let expected = one_way_specs
            .iter()
            .fold(read_elements(&spec, &spec.input(), &before[0]), |data, one_way_spec| {
                compute_direct_sums(one_way_spec, data)
            });
        let ends_in_input = spec.in_place || one_way_specs.len() == 2;
        let actual = read_elements(
            &spec,
            &one_way_specs[one_way_specs.len() - 1].output(),
            if ends_in_input { &input } else { &output },
        );
        let compute_max_norm = |values: &ArrayD<c128>| {
            values.iter().map(|value| value.norm()).max_by(f64::total_cmp).unwrap()
        };
        // The direct sums have far more rounding error than an FFT.
        let max_error = check::compute_tolerance(&spec).max(1e-12) * compute_max_norm(&expected);
        assert!(compute_max_norm(&(actual - &expected)) <= max_error, "{spec}");

        let may_write = [ends_in_input || spec.overwrite_input, !spec.in_place];
        for (buffer_index, (layout, after)) in
            [(spec.input(), input), (spec.output(), output)].into_iter().enumerate()
        {
            let mut expected_bytes = bytemuck::cast_slice::<_, u8>(&before[buffer_index]).to_vec();
            let after: &[u8] = bytemuck::cast_slice(&after);
            for layout in [Some(layout), spec.in_place.then(|| spec.output())]
                .iter()
                .flatten()
                .filter(|_| may_write[buffer_index])
            {
                let element_bytes = layout.element_bytes;
                layout.for_each_offset(|offset| {
                    expected_bytes[offset * element_bytes..][..element_bytes]
                        .copy_from_slice(&after[offset * element_bytes..][..element_bytes])
                });
            }
            assert!(expected_bytes == after, "{spec} wrote outside its elements");
        }
    }
}

/// Large enough for several tiles, slabs and threads.
#[test]
fn larger_transforms_equal_the_reference() {
    for seed in 0..crate::support::read_env_count("MEMTAX_FFT_CASES", 300) as u64 {
        assert_matches_reference(&generate_spec(
            seed,
            if seed % 8 == 0 { 600_000 } else { 20_000 },
        ));
    }
}

#[test]
fn nan_does_not_propagate_between_batched_lines() {
    for (kind, n, axis) in iproduct!(Kind::ALL, [15, 20, 34, 131], [0, 1]) {
        let mut shape = [37; 2];
        shape[axis] = n;
        let spec = Spec { axes: vec![axis], ..Spec::new(kind, Precision::F64, &shape) };
        let [mut input, mut output] =
            [spec.input_bytes(), spec.output_bytes()].map(|bytes| vec![1f64; bytes / 8]);
        // An element of the middle line, for either `axis`.
        let layout = spec.input();
        let offset = 18 * layout.strides[1 - axis] + layout.strides[axis] * (n as isize / 4);
        input[offset as usize * layout.element_bytes / 8] = f64::NAN;
        let from = bytemuck::cast_slice::<_, u8>(&input);
        let to = bytemuck::cast_slice_mut::<_, u8>(&mut output);
        Fft::new(&spec).unwrap().run(from, to).unwrap();
        let output = read_elements(&spec, &spec.output(), &output);
        let lines = output.lanes(Axis(axis)).into_iter();
        let nan_lines = lines.positions(|line| line.iter().any(|value| value.is_nan()));
        assert_eq!(nan_lines.collect_vec(), [18], "{spec}");
    }
}
