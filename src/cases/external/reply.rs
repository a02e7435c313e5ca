//! Parses the output of a program into its time and figures, or into a [`Failure`].

use std::process::ExitStatus;
use std::time::Duration;

use itertools::Itertools;
use serde_json::{Deserializer, Value};

use super::problem::Problem;
use crate::measure::{Failure, Fields};

/// Composable Kernel reports a failure only through these log messages, and exits with code 0.
const VERIFICATION_FAILED_MARKERS: [&str; 2] =
    ["Verification failed", "verification result is:fail"];
const VERIFICATION_PASSED_MARKER: &str = "verification result is:correct";
const UNSUPPORTED_MARKER: &str = "Arguments not supported";
/// Composable Kernel prints each figure with two decimals.
const LATENCY_RESOLUTION_MS: f64 = 0.01;

pub(super) struct ProgramOutput {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub(super) struct Reply {
    pub time: Duration,
    pub figures: Fields,
}

/// Parses the `output` of a program that ran with `params`. Fails if the program reported a
/// failure, exited with an error, ran another problem or printed no valid latency.
pub(super) fn parse_reply(
    output: &ProgramOutput,
    params: &[(String, String)],
) -> Result<Reply, Failure> {
    let ProgramOutput { status, stdout, stderr } = output;
    let find_line =
        |marker: &str| stdout.lines().chain(stderr.lines()).find(|line| line.contains(marker));
    if let Some(line) = VERIFICATION_FAILED_MARKERS.into_iter().find_map(find_line) {
        return Err(Failure::wrong(format_excerpt(line)));
    }
    if let Some(line) = find_line(UNSUPPORTED_MARKER) {
        return Err(Failure::unsupported(format_excerpt(line)));
    }
    let excerpt = format_excerpt(if stderr.trim().is_empty() { stdout } else { stderr });
    let create_failure = |cause: String| {
        Failure::failed(if excerpt.is_empty() { cause } else { format!("{cause}: {excerpt}") })
    };
    if !status.success() {
        return Err(create_failure(format!("the program terminated with {status}")));
    }
    let reply = find_reply(stdout)
        .ok_or_else(|| create_failure("the program printed no JSON with a perf_result".into()))?;

    let problem = Problem { reported: &reply["problem"], params };
    problem.check_matches_params()?;

    let get_figure = |name: &str| reply["perf_result"][name].as_f64().filter(|&value| value >= 0.0);
    let latency = get_figure("latency(ms)");
    let tflops = get_figure("tflops(TFlops)");
    let implied_ms = problem.count_flops().zip(tflops).map(|(flops, rate)| flops / (rate * 1e9));
    let refined_ms = latency.map(|ms| refine_latency(ms, implied_ms));
    let time = refined_ms
        .and_then(|ms| Duration::try_from_secs_f64(ms / 1e3).ok())
        .filter(|time| !time.is_zero());
    let time = time.ok_or_else(|| {
        let reported = format_excerpt(&reply["perf_result"]["latency(ms)"].to_string());
        Failure::failed(format!("latency(ms) is {reported}; expected a positive duration"))
    })?;

    let mut figures = Fields::default();
    figures
        .set("tflop_per_s", tflops)
        .set("gb_per_s", get_figure("bandwidth(GB/s)"))
        .set("reported_latency_ms", latency);
    figures.set("reported_name", reply["name"].as_str()).set(
        "verified",
        problem.requests_verification() || find_line(VERIFICATION_PASSED_MARKER).is_some(),
    );
    Ok(Reply { time, figures })
}

/// Returns the last JSON object in `stdout` that has a `perf_result`. Log lines may surround it.
fn find_reply(stdout: &str) -> Option<Value> {
    let parse_object =
        |(start, _)| Deserializer::from_str(&stdout[start..]).into_iter::<Value>().next()?.ok();
    stdout
        .rmatch_indices('{')
        .filter_map(parse_object)
        .find(|object| object["perf_result"].is_object())
}

/// Returns `implied_ms`, which is derived from the reported TFLOP/s, if it rounds to `reported_ms`.
/// [`LATENCY_RESOLUTION_MS`] is too coarse to rank fast kernels.
fn refine_latency(reported_ms: f64, implied_ms: Option<f64>) -> f64 {
    let step_count = reported_ms / LATENCY_RESOLUTION_MS;
    let is_coarse = reported_ms < 1.0 && (step_count - step_count.round()).abs() < 1e-9;
    implied_ms
        .filter(|ms| is_coarse && (ms - reported_ms).abs() <= LATENCY_RESOLUTION_MS / 2.0)
        .unwrap_or(reported_ms)
}

/// Returns the last 200 characters of `text`, with whitespace collapsed.
fn format_excerpt(text: &str) -> String {
    text.split_whitespace().join(" ").chars().tail(200).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::Status;

    fn parse_output(stdout: &str, stderr: &str) -> Result<Reply, Failure> {
        let output = ProgramOutput {
            status: ExitStatus::default(),
            stdout: stdout.into(),
            stderr: stderr.into(),
        };
        parse_reply(&output, &[("m".into(), "1000".into())])
    }

    fn format_reply(m: u32, latency: &str, tflops: &str) -> String {
        let problem = format!("{{\n \"m\":{m},\n \"n\":1000,\n \"k\":1000\n}}");
        let figures = format!(
            "\"latency(ms)\": {latency},\n \"tflops(TFlops)\": {tflops},\n \"bandwidth(GB/s)\": 9.50"
        );
        format!(
            "{{\n \"name\": \"a\",\n \"problem\": {problem},\n \"perf_result\": {{\n {figures}\n}}\n}}\n"
        )
    }

    #[test]
    fn reply_is_parsed_between_log_lines() {
        let text = format!(
            "grid: {{1, 2}}\nThe verification result is:correct\nbest is: {}****",
            format_reply(1000, "2.50", "0.80")
        );
        let reply = parse_output(&text, "").unwrap();
        assert_eq!(reply.time, Duration::from_micros(2500));
        assert_eq!(reply.figures.get("verified"), Some(&true.into()));
        assert_eq!(
            parse_output(&format_reply(1000, "2.50", "0.80"), "").unwrap().figures.get("verified"),
            Some(&false.into())
        );
    }

    #[test]
    fn rounded_latency_is_refined_from_tflops() {
        let parse_micros = |latency, tflops| {
            parse_output(&format_reply(1000, latency, tflops), "").unwrap().time.as_micros()
        };
        assert_eq!([parse_micros("0.01", "250.00"), parse_micros("0.00", "500.00")], [8, 4]);
        // The latency is kept if TFLOP/s implies another operation count, or if it has more digits.
        assert_eq!([parse_micros("0.05", "250.00"), parse_micros("0.011", "250.00")], [50, 11]);
    }

    #[test]
    fn failure_output_maps_to_status() {
        let cases = [
            (
                "Verification failed, skip kernel: a".to_owned(),
                "Empty instances",
                Status::Wrong,
                "skip kernel",
            ),
            (
                String::new(),
                "Benchmark failed: Wrong! Arguments not supported!",
                Status::Unsupported,
                "Arguments",
            ),
            (String::new(), "Benchmark failed: out of memory", Status::Failed, "out of memory"),
            (format_reply(3840, "2.50", "0.80"), "", Status::Failed, "m=3840"),
            (format_reply(1000, "-1.00", "0.80"), "", Status::Failed, "positive duration"),
            (format_reply(1000, "0.00", "0.00"), "", Status::Failed, "positive duration"),
            (format_reply(1000, "1e300", "0.00"), "", Status::Failed, "latency"),
            (format_reply(1000, "nan", "inf"), "", Status::Failed, "no JSON"),
        ];
        for (stdout, stderr, status, cause) in cases {
            let failure = parse_output(&stdout, stderr).err().unwrap();
            assert!(failure.status == status && failure.reason.contains(cause), "{failure}");
        }
    }
}
