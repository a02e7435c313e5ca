//! A program for `memtax kernels`: row-major f32 matrix products, by the `gemm` crate or by plain loops.
//!
//! ```sh
//! cargo install --path . --example benchmark_gemm_fp32_rrr --root build
//! memtax kernels build --param m=64,512 --param variant=gemm,loops --param verify=1
//! ```
#![allow(unsafe_code)]

use std::collections::HashMap;
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

/// `c = a · b`, where `a` is m×k and `b` is k×n.
type Kernel = fn([usize; 3], &[f32], &[f32], &mut [f32]);

fn multiply_with_gemm([m, n, k]: [usize; 3], a: &[f32], b: &[f32], c: &mut [f32]) {
    assert_eq!([a.len(), b.len(), c.len()], [m * k, k * n, m * n]);
    let (a, b, c) = (a.as_ptr(), b.as_ptr(), c.as_mut_ptr());
    let [n_stride, k_stride] = [n, k].map(|dimension| dimension as isize);
    let serial = gemm::Parallelism::None;
    // SAFETY: the lengths were checked, the strides are row-major, and `c` is borrowed exclusively.
    unsafe {
        gemm::gemm(
            m, n, k, c, 1, n_stride, false, a, 1, k_stride, b, 1, n_stride, 0.0, 1.0, false, false,
            false, serial,
        );
    }
}

fn multiply_with_loops([_, n, k]: [usize; 3], a: &[f32], b: &[f32], c: &mut [f32]) {
    c.fill(0.0);
    for (a_row, c_row) in a.chunks(k).zip(c.chunks_mut(n)) {
        for (a, b_row) in a_row.iter().zip(b.chunks(n)) {
            c_row.iter_mut().zip(b_row).for_each(|(c, b)| *c += a * b);
        }
    }
}

fn is_correct_product([_, n, k]: [usize; 3], a: &[f32], b: &[f32], c: &[f32]) -> bool {
    c.iter().enumerate().all(|(index, &actual)| {
        let term = |i| f64::from(a[index / n * k + i]) * f64::from(b[i * n + index % n]);
        ((0..k).map(term).sum::<f64>() - f64::from(actual)).abs() <= 1e-6 * k as f64
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let args: HashMap<_, _> =
        args.iter().filter_map(|arg| arg.strip_prefix('-')?.split_once('=')).collect();
    let parse_arg = |key, default| args.get(key).map_or(Ok(default), |text| text.parse::<usize>());
    let dimensions @ [m, n, k] = [parse_arg("m", 256)?, parse_arg("n", 256)?, parse_arg("k", 256)?];
    let variant = *args.get("variant").unwrap_or(&"gemm");
    let repeat = parse_arg("repeat", 10)?;
    let is_single_product =
        [parse_arg("split_k", 1)?, parse_arg("batch_count", 1)?, parse_arg("group_count", 1)?]
            == [1; 3];
    let kernel: Kernel = match variant {
        _ if m * n * k * repeat == 0 || !is_single_product => {
            return Err("Arguments not supported".into());
        }
        "gemm" => multiply_with_gemm,
        "loops" => multiply_with_loops,
        _ => return Err("variant must be gemm or loops".into()),
    };

    let mut rng = fastrand::Rng::with_seed(0);
    let [a, b] = [m * k, k * n].map(|len| (0..len).map(|_| rng.f32() - 0.5).collect::<Vec<_>>());
    let mut c = vec![f32::NAN; m * n];
    let mut run_kernel = |iterations| {
        (0..iterations).for_each(|_| kernel(dimensions, black_box(&a), &b, black_box(&mut c)))
    };
    run_kernel(parse_arg("warmup", 3)?);
    let start = Instant::now();
    run_kernel(repeat);
    let seconds = start.elapsed().as_secs_f64() / repeat as f64;
    if parse_arg("verify", 0)? > 0 && !is_correct_product(dimensions, &a, &b, &c) {
        return Err("Verification failed".into());
    }

    let flops = 2 * m * n * k;
    let bytes = size_of::<f32>() * (a.len() + b.len() + c.len());
    println!(
        r#"{{"name": "{variant}", "problem": {{"m": {m}, "n": {n}, "k": {k}}}, "perf_result": {{"latency(ms)": {}, "tflops(TFlops)": {}, "bandwidth(GB/s)": {}}}}}"#,
        seconds * 1e3,
        flops as f64 / seconds / 1e12,
        bytes as f64 / seconds / 1e9,
    );
    Ok(())
}
