//! The transforms to time. Add to these lists, but never drop a shape because it is slow.

use itertools::iproduct;
use memtax::fft::Precision::{F32, F64};
use memtax::fft::{Kind, Norm, Precision, Spec};

/// Larger arrays take seconds to check, and run each kind in only one precision.
const MAX_ELEMENTS_IN_BOTH_PRECISIONS: usize = 1 << 20;

/// Transforms the last `axis_count` axes of `shape`.
fn create_spec(kind: Kind, precision: Precision, shape: &[usize], axis_count: usize) -> Spec {
    Spec {
        axes: (shape.len() - axis_count..shape.len()).collect(),
        // FFTW's multidimensional c2r overwrites its input, so every library is allowed to.
        overwrite_input: kind == Kind::C2r && axis_count > 1,
        ..Spec::new(kind, precision, shape)
    }
}

/// Returns `c2c` and a real transform of each of `shapes`, whose first `batch_rank` axes are not transformed.
/// `r2c` and `c2r` alternate.
fn create_complex_and_real_specs(shapes: &[impl AsRef<[usize]>], batch_rank: usize) -> Vec<Spec> {
    let mut specs = Vec::new();
    for (index, shape) in shapes.iter().map(AsRef::as_ref).enumerate() {
        let [first, second] = if index % 2 == 0 { [F32, F64] } else { [F64, F32] };
        let real_kinds =
            if index / 2 % 2 == 0 { [Kind::R2c, Kind::C2r] } else { [Kind::C2r, Kind::R2c] };
        let variants = [
            (Kind::C2c, first),
            (real_kinds[0], second),
            (Kind::C2c, second),
            (real_kinds[1], first),
        ];
        let is_large = shape.iter().product::<usize>() > MAX_ELEMENTS_IN_BOTH_PRECISIONS;
        for &(kind, precision) in &variants[..if is_large { 2 } else { 4 }] {
            specs.push(create_spec(kind, precision, shape, shape.len() - batch_rank));
        }
    }
    specs
}

/// One line of up to 8,192 points.
pub fn list_short_lines() -> Vec<Spec> {
    #[rustfmt::skip]
    let lengths = [
        16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 60, 100, 243, 360, 768, 1000, 1125, 2400, 6000, 97, 1009, 5466,
    ];
    create_complex_and_real_specs(&lengths.map(|len| [len]), 0)
}

/// One line of more than 8,192 points.
pub fn list_long_lines() -> Vec<Spec> {
    #[rustfmt::skip]
    let lengths = [
        1 << 14, 1 << 16, 1 << 18, 1 << 20, 1 << 22, 1 << 23, 10_000, 44_100, 59_049, 480_000, 5_000_000, 100_003,
    ];
    create_complex_and_real_specs(&lengths.map(|len| [len]), 0)
}

pub fn list_row_batches() -> Vec<Spec> {
    #[rustfmt::skip]
    let shapes = [
        [4096, 16], [1000, 64], [512, 256], [64, 1024], [16, 8192], [2048, 2048], [2000, 30], [300, 400], [100, 1000],
        [64, 1125], [500, 61], [32, 1009],
    ];
    create_complex_and_real_specs(&shapes, 1)
}

/// Batches of small blocks, and the 8×8 DCT of image codecs: FFTW's is unnormalised, and IPP's is orthonormal.
pub fn list_block_batches() -> Vec<Spec> {
    let shapes: [&[usize]; 6] = [
        &[4096, 4, 4],
        &[1024, 8, 8],
        &[1024, 4, 4, 4],
        &[256, 16, 16],
        &[1000, 6, 6],
        &[128, 8, 8, 8],
    ];
    let create_dct = |precision| create_spec(Kind::Dct2, precision, &[1024, 8, 8], 2);
    let dcts =
        [create_dct(F32), create_dct(F64), Spec { norm: Some(Norm::Ortho), ..create_dct(F32) }];
    [create_complex_and_real_specs(&shapes, 1), dcts.to_vec()].concat()
}

/// Every axis of 2-D and 3-D arrays: powers of two, then smooth, odd and prime lengths.
pub fn list_whole_arrays() -> Vec<Spec> {
    #[rustfmt::skip]
    let shapes: [&[usize]; 23] = [
        &[64, 64], &[256, 256], &[1024, 1024], &[4096, 2048], &[32, 32, 32], &[128, 128, 128], &[128, 256, 256],
        &[96, 96], &[480, 320], &[1200, 1920], &[3000, 2000], &[60, 60, 60], &[100, 120, 144],
        &[81, 125], &[243, 375], &[1125, 2025], &[45, 45, 45], &[105, 135, 105],
        &[127, 127], &[509, 257], &[1009, 1013], &[31, 31, 31], &[101, 67, 103],
    ];
    create_complex_and_real_specs(&shapes, 0)
}

/// Jobs that take one thread about a millisecond or longer.
pub fn list_threaded_jobs() -> Vec<Spec> {
    let jobs: [(_, &[usize], _); 10] = [
        (Kind::C2c, &[1024, 1024], 2),
        (Kind::C2c, &[1200, 1920], 2),
        (Kind::C2c, &[128, 128, 128], 3),
        (Kind::C2c, &[1009, 1013], 2),
        (Kind::C2c, &[17, 480, 320], 2),
        (Kind::C2c, &[512, 4096], 1),
        (Kind::R2c, &[2048, 2048], 2),
        (Kind::Dct2, &[1000, 1000], 2),
        (Kind::C2c, &[1 << 20], 1),
        (Kind::C2c, &[5_000_000], 1),
    ];
    iproduct!(jobs, [F32, F64])
        .map(|((kind, shape, axis_count), precision)| {
            create_spec(kind, precision, shape, axis_count)
        })
        .collect()
}

pub fn list_planned_lines() -> Vec<Spec> {
    iproduct!([64, 360, 1009, 1024, 6000, 1 << 16, 100_003, 1_000_000], [F32, F64])
        .map(|(len, precision)| Spec::new(Kind::C2c, precision, &[len]))
        .collect()
}

/// One axis that is not the contiguous one.
pub fn list_strided_axes() -> Vec<Spec> {
    #[rustfmt::skip]
    let shapes: [&[usize]; 9] = [
        &[256, 256], &[1024, 1024], &[8192, 512], &[64, 128, 64], &[120, 100], &[1200, 1920], &[1125, 301],
        &[15, 243, 75], &[1009, 257],
    ];
    iproduct!(shapes, [F32, F64])
        .map(|(shape, precision)| Spec {
            axes: vec![shape.len() - 2],
            ..Spec::new(Kind::C2c, precision, shape)
        })
        .collect()
}

/// Each cosine and sine transform, on rows and on a whole array.
pub fn list_trigonometric_specs() -> Vec<Spec> {
    #[rustfmt::skip]
    let jobs = [
        ([1024, 8], 1), ([32, 1024], 1), ([256, 256], 2), ([32, 1000], 1), ([1, 100_000], 1), ([64, 375], 1),
        ([32, 1009], 1),
    ];
    iproduct!(Kind::ALL.into_iter().filter(|kind| kind.is_trigonometric()), jobs, [F32, F64])
        .map(|(kind, (shape, axis_count), precision)| {
            create_spec(kind, precision, &shape, axis_count)
        })
        .collect()
}

/// Random sizes: each dimension is drawn log-uniformly. Never tune to this seed.
pub fn list_untuned_specs() -> Vec<Spec> {
    let classes: [(&[(f64, f64)], usize); 4] = [
        (&[(200.0, 1e6)], 1),
        (&[(20.0, 400.0), (20.0, 6000.0)], 1),
        (&[(30.0, 2000.0); 2], 2),
        (&[(12.0, 160.0); 3], 3),
    ];
    let mut rng = fastrand::Rng::with_seed(2027);
    type Class<'a> = (&'a [(f64, f64)], usize);
    let create_random_spec = |((ranges, axis_count), index): (Class, usize)| {
        let draw_dimension =
            |&(low, high): &(f64, f64)| (low * (high / low).powf(rng.f64())) as usize;
        let shape: Vec<_> = ranges.iter().map(draw_dimension).collect();
        let kind = [Kind::C2c, Kind::C2c, Kind::R2c, Kind::C2r][index % 4];
        create_spec(kind, [F32, F64][(index + index / 4) % 2], &shape, axis_count)
    };
    iproduct!(classes, 0..20).map(create_random_spec).collect()
}
