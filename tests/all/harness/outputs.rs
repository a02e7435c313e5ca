//! The rules that every output file follows.

use std::fs::{self, File, Permissions};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use super::{CommandOutput, run_command};
use crate::support::memtax_command;

const ALLOC: &str = "alloc --shape 8 --variant fill_existing_tensor --rounds 1";
/// Commands whose last flag takes an output path. Their only input, if any, is `run.jsonl`.
const OUTPUT_COMMANDS: [&str; 3] = [
    "alloc --shape 8 --rounds 1 --overwrite -o",
    "fft --shape 8 --rounds 1 --overwrite --save-output",
    "report run.jsonl --format md --overwrite -o",
];

fn run_in_directory(directory: &Path, arguments: &str) -> CommandOutput {
    run_command(memtax_command().args(arguments.split(' ')).current_dir(directory))
}

fn create_directory_with_results() -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    assert_eq!(
        run_in_directory(directory.path(), &format!("{ALLOC} -o run.jsonl")).exit_code,
        Some(0)
    );
    directory
}

#[test]
fn output_never_replaces_an_input_under_any_name() {
    let directory = tempfile::tempdir().unwrap();
    let path = |name| directory.path().join(name);
    fs::create_dir(path("bin")).unwrap();
    fs::write(path("bin/benchmark_a"), "8x8\n").unwrap();
    fs::hard_link(path("bin/benchmark_a"), path("input")).unwrap();
    symlink("input", path("symlink")).unwrap();
    for command in [
        "alloc --shapes input",
        "fft --shapes input",
        "ipc --shapes input",
        "transfer --shapes input",
        "replay input",
        "fft --backend fftw --wisdom input",
        "explain --backend fftw --option wisdom=input",
        "kernels .",
    ] {
        for output in ["input", "symlink", "bin/benchmark_a"] {
            run_in_directory(directory.path(), &format!("{command} -o {output} --overwrite"))
                .assert_usage_error(" the input ");
        }
    }
    assert_eq!(fs::read_to_string(path("input")).unwrap(), "8x8\n");
}

#[test]
fn two_outputs_never_share_a_file() {
    let directory = tempfile::tempdir().unwrap();
    symlink("new", directory.path().join("dangling")).unwrap();
    for flags in
        ["--save-output ./new", "--save-output dangling", "--backend fftw --save-wisdom new"]
    {
        run_in_directory(directory.path(), &format!("fft -o new {flags}"))
            .assert_usage_error("also the output");
    }
    assert!(!directory.path().join("new").exists());
}

#[test]
fn replacement_is_atomic_and_keeps_permissions_and_symlinks() {
    let directory = create_directory_with_results();
    let path = |name| directory.path().join(name);
    symlink("target", path("link")).unwrap();
    for command in OUTPUT_COMMANDS {
        fs::write(path("target"), "old").unwrap();
        fs::set_permissions(path("target"), Permissions::from_mode(0o660)).unwrap();
        let mut reader = File::open(path("target")).unwrap();
        let mut old_contents = String::new();
        assert_eq!(
            run_in_directory(directory.path(), &format!("{command} link")).exit_code,
            Some(0),
            "{command}"
        );
        reader.read_to_string(&mut old_contents).unwrap();
        assert_eq!(old_contents, "old", "{command}");
        let metadata = path("target").metadata().unwrap();
        assert!(metadata.len() > 100 && path("link").is_symlink(), "{command}");
        assert_eq!(metadata.permissions().mode() & 0o777, 0o660, "{command}");
        assert_eq!(directory.path().read_dir().unwrap().count(), 3, "{command}");
    }
}

#[test]
fn locked_file_is_never_written() {
    let directory = create_directory_with_results();
    let lock = File::create(directory.path().join("locked")).unwrap();
    lock.lock().unwrap();
    for command in OUTPUT_COMMANDS {
        run_in_directory(directory.path(), &format!("{command} locked"))
            .assert_usage_error("another run");
    }
    assert_eq!(fs::read(directory.path().join("locked")).unwrap(), b"");
}

#[test]
fn resume_truncates_only_a_record_prefix() {
    let directory = create_directory_with_results();
    let path = directory.path().join("other.json");
    let resume = format!("{ALLOC} -o other.json --resume");
    for contents in [r#"{"name": "mine", "values": [1, 2"#, r#"{"format": "A4", "pa"#, "{\n"] {
        fs::write(&path, contents).unwrap();
        run_in_directory(directory.path(), &resume).assert_usage_error("line 1: not a record");
        assert_eq!(fs::read_to_string(&path).unwrap(), contents);
    }
    let record = fs::read(directory.path().join("run.jsonl")).unwrap();
    for len in [5, 60] {
        fs::write(&path, &record[..len]).unwrap();
        assert_eq!(run_in_directory(directory.path(), &resume).exit_code, Some(0));
        assert_eq!(memtax::measure::read_results(&path).unwrap().records.len(), 1);
    }
}

#[test]
fn redirected_standard_output_is_appended_to() {
    let directory = create_directory_with_results();
    let path = directory.path().join("summary");
    fs::write(&path, "earlier step\n").unwrap();
    let mut command = memtax_command();
    command.args(["report", "run.jsonl", "--format", "md", "-o", "/dev/stdout"]);
    command.stdout(File::options().append(true).open(&path).unwrap());
    assert_eq!(run_command(command.current_dir(directory.path())).exit_code, Some(0));
    assert!(fs::read_to_string(&path).unwrap().starts_with("earlier step\n## Findings"));
}
