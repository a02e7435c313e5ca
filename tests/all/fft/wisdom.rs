//! `--wisdom` and `--save-wisdom`.
#![allow(unsafe_code)]

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

use memtax::cases::fft::FftCase;
use memtax::fft::{Kind, Options, Precision, Spec, backend};
use memtax::measure::{Case, Fields, Timer};
use serde_json::json;
use tempfile::TempDir;

use super::command::{assert_usage_error, run_fft_command};
use crate::support::{current_test_command, get_test_role, report_skip};

/// Returns a temporary directory, or `None` after reporting that FFTW is missing.
fn create_directory() -> Option<TempDir> {
    let version = backend("fftw").unwrap().version(&Options::default());
    version.map_err(|reason| report_skip("fftw", reason)).ok().map(|_| tempfile::tempdir().unwrap())
}

#[track_caller]
fn run_fftw(directory: &Path, arguments: &str) {
    let outcome = run_fft_command(directory, &format!("--backend fftw {arguments}"));
    let is_ok = outcome.records.iter().all(|record| record["status"] == "ok");
    assert!(
        outcome.exit_code == 0 && is_ok,
        "{arguments}: {} {:?}",
        outcome.stderr,
        outcome.records
    );
}

/// Returns the hash of each problem that the file at `path` has a plan for.
fn read_problems(path: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(path).unwrap();
    let entries = text.lines().filter(|line| line.starts_with("  ("));
    entries.map(|entry| entry.split_whitespace().skip(5).collect()).collect()
}

#[test]
fn wisdom_is_saved_extended_and_imported() {
    let Some(directory) = create_directory() else { return };
    let run =
        |arguments: &str| run_fft_command(directory.path(), &format!("--backend fftw {arguments}"));
    let read_wisdom = || std::fs::read_to_string(directory.path().join("w")).unwrap();
    assert_eq!(run("--shape 48 --save-wisdom w").exit_code, 0);
    let first = read_wisdom();
    assert!(first.starts_with("(fftw-3") && first.contains("fftwf_wisdom"));
    assert_eq!(run("--shape 48 --wisdom w --threads 2 --pair").exit_code, 0);
    assert_eq!(run("--shape 20 --threads 2 --plan-time-limit 1s --save-wisdom w").exit_code, 0);
    let second = read_wisdom();
    assert!(second.len() > first.len() && first.lines().skip(1).all(|line| second.contains(line)));

    // A plan that the imported wisdom covers adds nothing to it.
    assert_eq!(run("--shape 48 --wisdom w --save-wisdom copy").exit_code, 0);
    assert_eq!(
        std::fs::read_to_string(directory.path().join("copy")).unwrap().lines().count(),
        second.lines().count()
    );

    let other_precision = run("--shape 48 --dtype c128 --save-wisdom w");
    assert!(other_precision.records[0]["reason"].as_str().unwrap().contains("precision"));
    assert_eq!(read_wisdom(), second);
    std::fs::write(directory.path().join("notes"), "mine").unwrap();
    assert_usage_error(
        directory.path(),
        "--backend fftw --shape 8 --save-wisdom notes",
        "not FFTW wisdom",
    );
}

#[test]
fn one_file_holds_every_thread_count() {
    let Some(directory) = create_directory() else { return };
    let directory = directory.path();
    run_fftw(directory, "--shape 64 --threads 2 --save-wisdom two");
    run_fftw(directory, "--shape 64 --threads 1,2 --wisdom two");
    run_fftw(directory, "--shape 64 --threads 1,2 --save-wisdom both");
    // A plan that the imported wisdom covers adds nothing to it.
    run_fftw(directory, "--shape 64 --threads 2 --wisdom two --save-wisdom two_copy");
    run_fftw(directory, "--shape 64 --threads 1,2 --wisdom both --save-wisdom both_copy");
    let read = |name| read_problems(&directory.join(name));
    assert_eq!([read("two"), read("both")], [read("two_copy"), read("both_copy")]);
    assert!(read("both").len() > 1);
}

#[test]
fn concurrent_runs_merge_their_wisdom() {
    let Some(directory) = create_directory() else { return };
    let directory = directory.path();
    // Primes, so that neither plan contains the other as a subproblem.
    run_fftw(directory, "--shape 11 --save-wisdom first");
    run_fftw(directory, "--shape 13 --save-wisdom second");
    let shared = directory.join("shared");
    let lock = File::create(&shared).unwrap();
    lock.set_permissions(Permissions::from_mode(0o640)).unwrap();
    lock.lock().unwrap();
    let inode = format!(":{} ", lock.metadata().unwrap().ino());
    std::thread::scope(|scope| {
        let runs = ["--shape 11 --save-wisdom shared", "--shape 13 --save-wisdom shared"]
            .map(|arguments| scope.spawn(move || run_fftw(directory, arguments)));
        // Both runs have planned once both wait for the lock.
        let count_waiters = || {
            let locks = fs::read_to_string("/proc/locks").unwrap_or_default();
            locks.lines().filter(|line| line.contains("->") && line.contains(&inode)).count()
        };
        // Some sandboxes list no locks. The runs are then still concurrent, in an unknown order.
        let deadline = Instant::now() + Duration::from_secs(30);
        while count_waiters() < 2
            && Instant::now() < deadline
            && !runs.iter().any(|run| run.is_finished())
        {
            std::thread::sleep(Duration::from_millis(5));
        }
        lock.unlock().unwrap();
    });
    let read = |name| read_problems(&directory.join(name));
    assert!(!read("first").is_subset(&read("second")) && !read("second").is_subset(&read("first")));
    assert_eq!(read("shared"), &read("first") | &read("second"));
    assert_eq!(shared.metadata().unwrap().mode() & 0o777, 0o640);
}

/// Saves the wisdom of a C program that starts threads never (`serial`) or after planning (`late`).
fn save_foreign_wisdom(name: &str) {
    use libloading::Library;
    // SAFETY: the signatures are those of fftw3.h, and this process has no other user of FFTW.
    unsafe {
        let library = Library::new("libfftw3f.so.3").unwrap();
        let threads = Library::new("libfftw3f_threads.so.3").unwrap();
        library.get::<unsafe extern "C" fn(f64)>("fftwf_set_timelimit").unwrap()(-1.0);
        if name == "late" {
            threads.get::<unsafe extern "C" fn() -> i32>("fftwf_init_threads").unwrap()();
        }
        type Export = unsafe extern "C" fn(*const std::ffi::c_char) -> i32;
        let export = library.get::<Export>("fftwf_export_wisdom_to_filename").unwrap();
        assert_eq!(export(std::ffi::CString::new(name).unwrap().as_ptr()), 1);
    }
}

#[test]
fn wisdom_of_other_thread_setups_is_imported() {
    if let Some(name) = get_test_role() {
        return save_foreign_wisdom(&name);
    }
    let Some(directory) = create_directory() else { return };
    let directory = directory.path();
    for name in ["serial", "late"] {
        assert!(
            current_test_command(name).current_dir(directory).output().unwrap().status.success()
        );
        let read = || fs::read_to_string(directory.join(name)).unwrap();
        let empty = read();
        run_fftw(directory, &format!("--shape 64 --save-wisdom {name}"));
        assert!(read().len() > empty.len() && read().lines().next() == empty.lines().next());
        run_fftw(directory, &format!("--shape 64 --threads 1,2 --pair --wisdom {name}"));
    }
    let serial = fs::read(directory.join("serial")).unwrap();
    let outcome =
        run_fft_command(directory, "--backend fftw --shape 64 --threads 2 --save-wisdom serial");
    assert!(outcome.records[0]["reason"].as_str().unwrap().contains("without threads"));
    assert_eq!(fs::read(directory.join("serial")).unwrap(), serial);
}

#[test]
fn unsaved_wisdom_is_an_error() {
    let Some(directory) = create_directory() else { return };
    let outcome =
        run_fft_command(directory.path(), "--backend fftw --shape 8 --dtype f32 --save-wisdom w");
    assert!(
        outcome.exit_code == 3 && outcome.stderr.contains("w was not written"),
        "{}",
        outcome.stderr
    );
    assert_usage_error(directory.path(), "--backend fftw --save-wisdom absent/w", "absent/w");
}

#[test]
fn later_round_imports_the_wisdom_of_a_slow_plan() {
    let Some(directory) = create_directory() else { return };
    // Wisdom is saved only if the process has no page faults, so other tests must not share it.
    if get_test_role().is_none() {
        let output = current_test_command("isolated").output().unwrap();
        return assert!(output.status.success(), "{output:?}");
    }
    // An exhaustive search of this size ends only at its time limit.
    let mut options = Options::default();
    for (key, value) in [("effort", "exhaustive"), ("time_limit", "0.15")] {
        options.values.insert(key.into(), value.into());
    }
    let spec = Spec::new(Kind::C2c, Precision::F32, &[7 * 4320]);
    let case = FftCase::new(spec, backend("fftw").unwrap(), options);
    let has_plan_time = |round| {
        let context =
            json!({"seed": 0, "round": round, "cache": "warm", "scratch": directory.path()});
        let mut workload = case.prepare(&serde_json::from_value(context).unwrap()).unwrap();
        workload.run(2, &mut Timer::default()).unwrap();
        let mut figures = Fields::default();
        workload.check(&mut figures).unwrap();
        figures.number("plan_ns").is_some()
    };
    assert_eq!([0, 1].map(has_plan_time), [true, false]);
}
