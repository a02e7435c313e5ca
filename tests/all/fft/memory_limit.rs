//! Planning under `ulimit -v` returns an error, where the libraries would abort.

use memtax::fft::Kind::*;
use memtax::fft::Precision::{F32, F64};
use memtax::fft::check::Reference;
use memtax::fft::{Error, Fft, Spec};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::{build_estimate_options, get_installed_backend};
use crate::support::run_isolated;

/// Calls `action` while the address space can grow by only `headroom_bytes`.
fn run_with_headroom<T>(headroom_bytes: u64, action: impl FnOnce() -> T) -> T {
    let used_bytes = procfs::process::Process::myself().unwrap().stat().unwrap().vsize;
    let original = getrlimit(Resource::As);
    setrlimit(Resource::As, Rlimit { current: Some(used_bytes + headroom_bytes), ..original })
        .unwrap();
    let result = action();
    setrlimit(Resource::As, original).unwrap();
    result
}

/// Raises the limit until `plan` succeeds. An estimate that is too low aborts the process before that.
fn assert_errors_until_success(spec: &Spec, plan: impl Fn() -> Result<(), Error>) {
    let headrooms = std::iter::successors(Some(4 << 20), |bytes| Some(bytes + bytes / 8));
    let mut results =
        headrooms.take_while(|&bytes| bytes < 4 << 30).map(|bytes| run_with_headroom(bytes, &plan));
    let error_count = results.position(|result| result.is_ok());
    assert!(error_count.is_some_and(|count| count > 0), "{spec}: {error_count:?}");
}

fn list_specs() -> [Spec; 8] {
    [
        Spec::new(C2c, F32, &[1_048_571]),
        Spec::new(C2c, F64, &[786_433]),
        Spec::new(R2c, F64, &[2 * 524_287]),
        Spec::new(C2r, F64, &[1 << 22]),
        Spec::new(Dct1, F64, &[524_288]),
        Spec::new(Dst4, F64, &[1 << 22]),
        Spec { axes: vec![0], ..Spec::new(C2c, F64, &[1 << 21, 8]) },
        Spec { axes: vec![0], ..Spec::new(Dct4, F32, &[100_001, 16]) },
    ]
}

#[test]
fn large_prime_length_is_rejected_and_a_smooth_one_is_planned() {
    run_isolated(|| {
        let plan = |len| run_with_headroom(1 << 30, || Fft::new(&Spec::new(C2c, F32, &[len])));
        let result = plan(100_000_007);
        assert!(
            matches!(&result, Err(Error::Unsupported(message)) if message.contains("of memory")),
            "{result:?}"
        );
        plan(100_000_000).unwrap();
    });
}

#[test]
fn memtax_plans_or_returns_an_error_under_any_limit() {
    run_isolated(|| {
        for spec in list_specs() {
            assert_errors_until_success(&spec, || Fft::new(&spec).map(drop));
        }
    });
}

#[test]
fn fftw_plans_or_returns_an_error_under_any_limit() {
    let options = build_estimate_options();
    let Some(fftw) = get_installed_backend("fftw", &options) else { return };
    run_isolated(|| {
        for spec in list_specs() {
            assert_errors_until_success(&spec, || Fft::on(fftw, &spec, &options).map(drop));
        }
    });
}

#[test]
fn reference_is_computed_or_returns_an_error_under_any_limit() {
    run_isolated(|| {
        for spec in [Spec::new(C2c, F32, &[524_287]), Spec::new(Dct2, F32, &[1 << 20])] {
            let input = vec![0; spec.input_bytes()];
            assert_errors_until_success(&spec, || Reference::new(&spec, &input).map(drop));
        }
    });
}
