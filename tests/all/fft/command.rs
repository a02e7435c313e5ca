//! `memtax fft`.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::memtax_command;

pub struct FftOutput {
    pub exit_code: i32,
    pub records: Vec<Value>,
    pub stderr: String,
}

/// Runs one short round of each case, in `directory`.
pub fn run_fft_command(directory: &Path, arguments: &str) -> FftOutput {
    let output = memtax_command()
        .current_dir(directory)
        .args(["fft", "--json", "--rounds", "1"])
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let records = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    FftOutput {
        exit_code: output.status.code().unwrap(),
        records,
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[track_caller]
pub fn assert_usage_error(directory: &Path, arguments: &str, cause: &str) {
    let FftOutput { exit_code, stderr, .. } = run_fft_command(directory, arguments);
    assert!(exit_code == 2 && stderr.contains(cause), "{arguments}: exit {exit_code}: {stderr}");
}

#[test]
fn record_has_the_fft_figures() {
    let FftOutput { exit_code, records, stderr } =
        run_fft_command(Path::new("."), "--shape 3x48x127 --axes -2,-1 --dtype complex64");
    assert_eq!((exit_code, records.len()), (0, 1), "{stderr}");
    let get_number = |name: &str| records[0][name].as_f64().unwrap_or_else(|| panic!("no {name}"));
    assert_eq!(records[0]["factors"], "2^4·3 x 127");
    assert_eq!(
        (get_number("bytes"), get_number("transforms")),
        (4.0 * 3.0 * 48.0 * 127.0 * 8.0, 3.0)
    );
    let flops = 3.0 * 5.0 * 6096.0 * 6096f64.log2();
    assert!(
        (get_number("gflop_per_s") * records[0]["time_ns"]["median"].as_f64().unwrap() / flops
            - 1.0)
            .abs()
            < 1e-3
    );
    assert!(get_number("error") > 1e-8 && get_number("error") < 2e-6);
    ["plan_ns", "first_call_ns", "floor_ns", "scratch_bytes"]
        .iter()
        .for_each(|name| assert!(get_number(name) > 0.0));
}

#[test]
fn transforms_that_overwrite_their_input_pass_the_check() {
    for flags in [
        "--in-place",
        "--pair",
        "--kind r2c --in-place --pair --normalize",
        "--kind c2r --overwrite-input",
        "--kind DCT2 --inverse --dtype f32,f64",
    ] {
        let FftOutput { exit_code, records, stderr } =
            run_fft_command(Path::new("."), &format!("--shape 12x10 --iterations 500 {flags}"));
        assert!(
            exit_code == 0 && records.iter().all(|record| record["status"] == "ok"),
            "{flags}: {stderr} {records:?}"
        );
    }
}

#[test]
fn invalid_arguments_report_the_cause() {
    let invalid_arguments = [
        ("--shape 8x0", "zero"),
        ("--shape 8x8 --axes 2", "out of range"),
        ("--shape 2x2x2x2x2x2x2x2x2", "1 to 8 dimensions"),
        ("--shape 8 --dtype u8", "can't take the dtype u8"),
        ("--shape 8 --kind r2c --dtype c64", "takes a real dtype"),
        ("--shape 8 --kind r2c --inverse", "c2r"),
        ("--shape 1 --kind dct1", "2 points"),
        ("--shape 8 --threads 5000", "1 to 1024"),
        ("--shape 8 --backend fttw", "choose from"),
        ("--shape 8 --backend fftw --option effort=hard", "one of estimate"),
        ("--shape 8 --effort patient", "no chosen back end"),
        ("--shape 8 --backend rustfft --device opencl", "no chosen back end"),
    ];
    invalid_arguments
        .iter()
        .for_each(|(arguments, cause)| assert_usage_error(Path::new("."), arguments, cause));
}

#[test]
fn methods_of_one_problem_share_a_floor_across_resumed_runs() {
    let directory = tempfile::tempdir().unwrap();
    let run = |threads| {
        let arguments = format!("--shape 64 --shape 256x256 --threads {threads} -o out --resume");
        run_fft_command(directory.path(), &arguments).records
    };
    run("1,2");
    let records = run("1,2,3");
    let collect_floors_ns = |shape: &[u32]| -> Vec<_> {
        let records = records.iter().filter(|record| record["case"]["shape"] == json!(shape));
        records.map(|record| record["floor_ns"].as_f64().unwrap()).collect()
    };
    let [small, large] = [collect_floors_ns(&[64]), collect_floors_ns(&[256, 256])];
    assert_eq!((&small[..], &large[..]), (&[small[0]; 3][..], &[large[0]; 3][..]));
    assert_ne!(small[0], large[0]);
}
