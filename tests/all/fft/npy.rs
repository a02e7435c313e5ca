//! `--input` and `--save-output`.

use std::path::Path;

use memtax::c128;

use super::command::{assert_usage_error, run_fft_command};

/// Returns the file that `numpy.save` writes for these header fields and `data`.
fn encode_npy(descr: &str, fortran_order: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if fortran_order { "True" } else { "False" };
    let header = format!(
        "{:117}\n",
        format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape}), }}")
    );
    [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), data].concat()
}

fn transform_file<T: npyz::Deserialize>(file: &[u8], flags: &str) -> (Vec<u64>, Vec<T>) {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("x.npy"), file).unwrap();
    let outcome =
        run_fft_command(directory.path(), &format!("--input x.npy --save-output y.npy {flags}"));
    assert_eq!(outcome.exit_code, 0, "{flags}: {} {:?}", outcome.stderr, outcome.records);
    let saved =
        npyz::NpyFile::new(std::fs::File::open(directory.path().join("y.npy")).unwrap()).unwrap();
    assert_eq!(saved.order(), npyz::Order::C);
    (saved.shape().to_vec(), saved.into_vec().unwrap())
}

#[test]
fn result_is_independent_of_memory_order_byte_order_and_placement() {
    let row_major = [1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 0.0, 0.0f64];
    let column_major = [1.0, 0.0, 2.0, 1.0, 3.0, 0.0, 4.0, 0.0f64];
    let bins = [(11.0, 0.0), (-2.0, 1.0), (-3.0, 0.0), (9.0, 0.0), (-2.0, 3.0), (-1.0, 0.0)]
        .map(|(re, im)| c128::new(re, im));
    let row_major_file =
        encode_npy("<f8", false, "2, 4", row_major.map(f64::to_le_bytes).as_flattened());
    let files = [
        (row_major_file.clone(), "--kind r2c"),
        (row_major_file, "--kind r2c --in-place"),
        (
            encode_npy("<f8", true, "2, 4", column_major.map(f64::to_le_bytes).as_flattened()),
            "--kind r2c",
        ),
        (
            encode_npy(">f8", false, "2, 4", row_major.map(f64::to_be_bytes).as_flattened()),
            "--kind r2c --dtype f64",
        ),
    ];
    for (file, flags) in files {
        let (shape, actual) = transform_file::<c128>(&file, flags);
        assert!(
            shape == [2, 3] && actual.iter().zip(bins).all(|(a, b)| (a - b).norm() < 1e-12),
            "{flags}: {actual:?}"
        );
    }
    let spectrum = encode_npy("<c16", false, "2, 3", bytemuck::cast_slice(&bins));
    for flags in ["--kind c2r --normalize", "--kind c2r --normalize --in-place"] {
        let (shape, actual) = transform_file::<f64>(&spectrum, flags);
        assert!(
            shape == [2, 4] && actual.iter().zip(row_major).all(|(a, b)| (a - b).abs() < 1e-12),
            "{flags}: {actual:?}"
        );
    }
    assert_eq!(transform_file::<f64>(&spectrum, "--kind c2r --shape 2x5").0, [2, 5]);
}

fn create_directory_with_file(name: &str, contents: &[u8]) -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join(name), contents).unwrap();
    directory
}

#[test]
fn invalid_input_files_report_the_cause() {
    let valid_file = encode_npy("<f4", false, "4,", &[0; 16]);
    let files = [
        (valid_file[..valid_file.len() - 1].to_vec(), "15 of the 16 bytes"),
        (valid_file[..40].to_vec(), "truncated"),
        (Vec::new(), "not an .npy file"),
        (b"1.0,2.0,3.0,4.0,5.0\n".to_vec(), "not an .npy file"),
        (encode_npy("<i4", false, "4,", &[0; 16]), "'<i4' can't be transformed"),
        (encode_npy("<f2", false, "4,", &[0; 8]), "can't be transformed"),
        (encode_npy("<f4", false, "0, 3", &[]), "length 0"),
        (encode_npy("<f4", false, "", &[0; 4]), "1 to 8 dimensions"),
        (encode_npy("<f4", false, "1000000, 1000000", &[0; 4]), "truncated"),
    ];
    for (contents, cause) in files {
        assert_usage_error(
            create_directory_with_file("x.npy", &contents).path(),
            "--input x.npy",
            cause,
        );
    }
    let directory = create_directory_with_file("x.npy", &valid_file);
    assert_usage_error(directory.path(), "--input x.npy --dtype f64", "holds f32");
    assert_usage_error(directory.path(), "--input x.npy --shape 5", "--input has [4]");
    assert_usage_error(Path::new("."), "--input missing.npy", "missing.npy");
}

#[test]
fn input_with_a_nan_fails_the_case() {
    let directory = create_directory_with_file(
        "x.npy",
        &encode_npy("<f4", false, "2, 2", bytemuck::cast_slice(&[1.0, 2.0, 3.0, f32::NAN])),
    );
    let outcome = run_fft_command(directory.path(), "--input x.npy --axes 1 --save-output y.npy");
    assert!(
        outcome.records[0]["reason"].as_str().unwrap().contains("input holds a NaN"),
        "{:?}",
        outcome.records
    );
    assert!(outcome.exit_code == 3 && !directory.path().join("y.npy").exists());
}

#[test]
fn save_output_preserves_existing_files() {
    let file = encode_npy("<f4", false, "4,", &[0; 16]);
    let directory = create_directory_with_file("x.npy", &file);
    assert_usage_error(directory.path(), "--input x.npy --save-output ./x.npy", "also the input");
    assert_usage_error(directory.path(), "--shape 8 --save-output x.npy", "exists");
    assert_usage_error(directory.path(), "--shape 8 --shape 9 --save-output y.npy", "one case");
    assert_usage_error(directory.path(), "--shape 8 --save-output nowhere/y.npy", "nowhere");
    assert_eq!(std::fs::read(directory.path().join("x.npy")).unwrap(), file);
}

#[test]
fn overwrite_replaces_the_saved_output_and_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let directory = create_directory_with_file("y.npy", b"old");
    let path = directory.path().join("y.npy");
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    assert_eq!(
        run_fft_command(directory.path(), "--shape 8 --save-output y.npy --overwrite").exit_code,
        0
    );
    assert!(std::fs::read(&path).unwrap().starts_with(b"\x93NUMPY"));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn rotated_buffer_sets_save_one_output() {
    let directory = tempfile::tempdir().unwrap();
    let arguments = "--shape 512x512 --cache rotate --iterations 3 --save-output y.npy";
    let outcome = run_fft_command(directory.path(), arguments);
    assert_eq!(outcome.exit_code, 0, "{:?}", outcome.records);
    assert_eq!(directory.path().join("y.npy").metadata().unwrap().len(), 128 + 512 * 512 * 8);
}

#[test]
fn unsaved_output_is_an_error() {
    let directory = tempfile::tempdir().unwrap();
    let directory = directory.path();
    assert_eq!(run_fft_command(directory, "--shape 8 -o run.jsonl").exit_code, 0);
    assert_usage_error(
        directory,
        "--shape 8 -o run.jsonl --resume --save-output y.npy",
        "--resume skipped",
    );
    assert_usage_error(directory, "--shape 8 --shard 2/2 --save-output y.npy", "--shard left out");
    let too_large = run_fft_command(directory, "--shape 2^20x2^20 --shard 1/1 --save-output y.npy");
    assert_eq!((too_large.exit_code, &too_large.records[0]["status"]), (3, &"unsupported".into()));
    assert!(too_large.stderr.contains("y.npy was not written"), "{}", too_large.stderr);
    assert_eq!(run_fft_command(directory, "--shape 8 --dry-run --save-output y.npy").exit_code, 0);
    assert!(!directory.join("y.npy").exists());
}

#[test]
fn no_output_replaces_the_input_array() {
    let contents = encode_npy("<f4", false, "4,", &[0; 16]);
    let directory = create_directory_with_file("x.npy", &contents);
    let directory = directory.path();
    assert_usage_error(directory, "--input x.npy -o x.npy --overwrite", "also the input");
    assert_usage_error(
        directory,
        "--input x.npy --save-output x.npy --overwrite",
        "also the input",
    );
    let program = env!("CARGO_BIN_EXE_memtax");
    for flags in ["--save-output x.npy", "--save-output=x.npy"] {
        let mut command = crate::support::memtax_command();
        command.args(["compare", "--live", program, program, "--", "fft", "--input", "x.npy"]);
        let output = command.args(flags.split(' ')).current_dir(directory).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("--save-output doesn't apply"));
        assert_eq!(output.status.code(), Some(2));
    }
    assert_eq!(std::fs::read(directory.join("x.npy")).unwrap(), contents);
}
