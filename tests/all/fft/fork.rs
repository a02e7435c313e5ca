//! Threaded plans in a forked child.
#![allow(unsafe_code)]

use std::panic::{AssertUnwindSafe, catch_unwind};

use memtax::Tensor;
use memtax::fft::check::{Reference, fill_input, poison_buffer};
use memtax::fft::{Fft, Kind, Precision, Spec};

use super::{build_estimate_options, get_installed_backend};
use crate::support::run_isolated;

/// Kills a child that hangs.
const TIMEOUT_SECONDS: u32 = 60;

fn assert_runs_correctly(fft: &mut Fft) {
    let spec = fft.get_spec().clone();
    let [mut input, mut output] = [spec.input_bytes(), spec.output_bytes()]
        .map(|bytes| Tensor::<u8>::zeros(&[bytes]).unwrap());
    fill_input(&spec, 1, input.as_slice_mut());
    poison_buffer(output.as_slice_mut());
    fft.run(input.as_slice(), output.as_slice_mut()).unwrap();
    Reference::new(&spec, input.as_slice()).unwrap().compare_result(output.as_slice()).unwrap();
}

fn check_plans_across_fork(name: &str) {
    let options = build_estimate_options();
    let Some(backend) = get_installed_backend(name, &options) else { return };
    run_isolated(|| {
        let spec = Spec { threads: 3, ..Spec::new(Kind::C2c, Precision::F64, &[512, 256]) };
        let mut fft = Fft::on(backend, &spec, &options).unwrap();
        let assert_thread_count = |fft: &Fft, expected: &str| {
            if name == "memtax" {
                assert_eq!(fft.get_details().notes, [("threads_used", expected.into())]);
            }
        };
        assert_runs_correctly(&mut fft);
        // SAFETY: the other threads are idle, and the child ends in `_exit`.
        let child = unsafe { libc::fork() };
        if child == 0 {
            // SAFETY: the argument is an integer.
            unsafe { libc::alarm(TIMEOUT_SECONDS) };
            let result = catch_unwind(AssertUnwindSafe(|| {
                assert_runs_correctly(&mut fft);
                assert_thread_count(&fft, "1");
                drop(fft);
                assert_runs_correctly(&mut Fft::on(backend, &spec, &options).unwrap());
            }));
            // SAFETY: the argument is an integer.
            unsafe { libc::_exit(i32::from(result.is_err())) };
        }
        let mut status = -1;
        // SAFETY: `status` is valid for the call.
        assert_eq!((unsafe { libc::waitpid(child, &raw mut status, 0) }, status), (child, 0));
        assert_runs_correctly(&mut fft);
        assert_thread_count(&fft, "3");
    });
}

#[test]
fn threaded_memtax_plan_runs_in_a_forked_child() {
    check_plans_across_fork("memtax");
}

#[test]
fn threaded_fftw_plan_runs_in_a_forked_child() {
    check_plans_across_fork("fftw");
}

#[test]
fn threaded_mkl_plan_runs_in_a_forked_child() {
    check_plans_across_fork("mkl");
}
