//! Adaptive rounds.

use super::program::create_program_command;
use super::{CommandOutput, run_command};

/// With this precision no case needs more than the minimum of 7 rounds for its own interval.
const COMMON_ARGUMENTS: &str = "--json --precision 10000%";

fn run_ranking(arguments: &str) -> CommandOutput {
    let directory = tempfile::tempdir().unwrap();
    let arguments = format!("{COMMON_ARGUMENTS} {arguments}");
    run_command(&mut create_program_command(directory.path(), &arguments))
}

fn count_rounds(output: &CommandOutput, id: &str) -> usize {
    output.find_json_line(id)["rounds_ns"].as_array().unwrap().len()
}

#[test]
fn undecided_cases_get_rounds_until_the_verdict_is_decided() {
    let output = run_ranking("--rank 60000 fixed settling lengthy absent");
    let round_count = count_rounds(&output, "settling");
    assert!((9..60).contains(&round_count), "{output:?}");
    assert_eq!(count_rounds(&output, "fixed"), round_count);
    let time = &output.find_json_line("settling")["time_ns"];
    assert!(time["high"].as_f64().unwrap() < 1030.0, "{time}");
    assert_eq!(count_rounds(&output, "lengthy"), 3, "a slower case with slow rounds is shortened");
    assert!(output.find_json_line("lengthy")["note"].is_null());
}

#[test]
fn extra_time_and_explicit_rounds_limit_an_undecided_verdict() {
    assert_eq!(count_rounds(&run_ranking("--rank 0 noisy.a noisy.b"), "noisy.a"), 7);
    let output = run_ranking("--rank 60000 --rounds 4 noisy.a noisy.stopped");
    assert_eq!(["noisy.a", "noisy.stopped"].map(|id| count_rounds(&output, id)), [4, 4]);
}

#[test]
fn stopped_case_is_saved_before_the_rest_of_its_group() {
    let output = run_ranking("--rank 0 noisy.a noisy.stopped");
    assert_eq!(output.parse_json_lines()[0]["id"], "noisy.stopped");
    assert_eq!(["noisy.a", "noisy.stopped"].map(|id| count_rounds(&output, id)), [7, 2]);
}

#[test]
fn resumed_record_takes_part_in_the_plan() {
    let directory = tempfile::tempdir().unwrap();
    let run_program = |cases| {
        let arguments = format!("{COMMON_ARGUMENTS} --rank 60000 -o out.jsonl --resume {cases}");
        run_command(&mut create_program_command(directory.path(), &arguments))
    };
    run_program("fixed");
    let output = run_program("fixed settling");
    assert_eq!(count_rounds(&output, "fixed"), 7);
    assert!(count_rounds(&output, "settling") > 8, "{output:?}");
}

#[test]
fn run_without_any_measured_case_fails() {
    let output = run_ranking("absent.a absent.b");
    assert_eq!(output.exit_code, Some(3));
    assert!(output.stderr.contains("no case was measured; absent.a is unavailable"), "{output:?}");
    assert_eq!(run_ranking("absent.a fixed").exit_code, Some(0));
    assert_eq!(run_ranking("absent.a --shard 2/2").exit_code, Some(0));
}
