use serde_json::json;

use super::*;
use crate::cases::replay::TraceStats;

fn make_memory_event(time: f64, address: i64, bytes: i64) -> Value {
    let args = json!({"Device Type": 0, "Device Id": -1, "Addr": address, "Bytes": bytes});
    json!({"ph": "i", "name": "[memory]", "pid": 7, "tid": 7, "ts": time, "args": args})
}

fn make_cuda_event(time: f64, device_index: i64, bytes: i64) -> Value {
    let mut event = make_memory_event(time, 8, bytes);
    event["args"]["Device Type"] = 1.into();
    event["args"]["Device Id"] = device_index.into();
    event
}

fn make_span(category: &str, thread_id: i64, start: f64, duration: f64) -> Value {
    json!({"ph": "X", "cat": category, "name": "NAME", "tid": thread_id, "ts": start, "dur": duration})
}

/// `count` blocks of 1000 bytes, each freed before the next, one microsecond apart.
fn make_temporaries(count: u32) -> impl Iterator<Item = Value> {
    (0..count).flat_map(|time| [1000, -1000].map(|bytes| make_memory_event(time.into(), 8, bytes)))
}

fn format_trace(events: impl IntoIterator<Item = Value>) -> String {
    let other_events = [
        json!({"name": "[OutOfMemory]", "args": {"Bytes": "many"}}),
        json!({"ph": "M", "name": "thread_name", "tid": 99}),
    ];
    let events = events.into_iter().chain(other_events).collect_vec();
    format!("{:#}", json!({"deviceProperties": [{"name": "GPU"}], "traceEvents": events}))
}

fn parse_summary(text: &str) -> Result<TraceStats, String> {
    read_profiler_trace(text.as_bytes(), TraceDevice::default()).map(|trace| trace.summary)
}

fn assert_rejected(text: &str, expected_cause: &str) {
    let message = parse_summary(text).unwrap_err();
    assert!(message.contains(expected_cause), "{message}");
}

#[test]
fn events_are_ordered_by_time_and_matched_on_device_and_address() {
    let text = format_trace([
        make_memory_event(3.0, 8, 70),
        make_memory_event(1.0, 8, 10_000),
        make_cuda_event(1.5, 1, 4000),
        make_cuda_event(1.6, 0, -4000),
        make_memory_event(2.0, 8, -10_000),
        make_memory_event(0.5, 16, -5),
        make_memory_event(4.0, 8, 30),
    ]);
    let cpu = parse_summary(&text).unwrap();
    assert_eq!(
        (cpu.allocation_count, cpu.live_peak_bytes, cpu.unmatched_frees, cpu.missing_frees),
        (3, 10_000, 1, 1)
    );
    let gpu = read_profiler_trace(text.as_bytes(), "cuda:1".parse().unwrap()).unwrap().summary;
    assert_eq!((gpu.event_count, gpu.live_peak_bytes), (1, 4000));
}

#[test]
fn errors_name_their_cause() {
    assert_rejected(&format_trace([make_cuda_event(1.0, 0, 1)]), "--device cuda:0");
    assert_rejected(&format_trace([]), "profile_memory=True");
    assert_rejected("{\"segments\": []}", "no [memory] events");
    let text = format_trace(make_temporaries(1));
    assert_rejected(
        &text.replace("Addr", "Other"),
        "line 8: a [memory] event has no valid \"Addr\"",
    );
    assert_rejected(&text.replace("-1000", "-1000x"), "not valid JSON");
    assert_rejected(&text.replacen("\"pid\": 7", "\"pid\": 8", 1), "several processes");
}

#[test]
fn truncated_trace_is_rejected() {
    let text = format_trace(make_temporaries(2));
    for length in 0..text.rfind(']').unwrap() {
        assert!(parse_summary(&text[..length]).is_err(), "{}", &text[..length]);
    }
}

#[test]
fn unescaped_names_do_not_change_the_trace() {
    let spans = std::iter::repeat(make_span("user_annotation", 7, 0.0, 1.0));
    let text = format_trace(spans.interleave_shortest(make_temporaries(2)));
    let expected = parse_summary(&text).unwrap();
    assert_eq!((expected.event_count, expected.live_peak_bytes), (4, 1000));
    let mut random = fastrand::Rng::with_seed(0);
    for _ in 0..300 {
        let name: String =
            (0..8).filter_map(|_| random.choice(*b"\"\\{}[],:a\n")).map(char::from).collect();
        let text = text.replace("NAME", &name);
        assert_eq!(parse_summary(&text), Ok(expected), "{name:?}");
        assert_eq!(parse_summary(&text.replace('\n', "")), Ok(expected), "{name:?}");
    }
}

#[test]
fn frees_on_another_thread_are_detected() {
    for (address_step, expected_cause) in [
        (0, "allocated again"),
        (64, "allocated again"),
        (-64, "allocated again"),
        (1000, "never freed"),
    ] {
        let allocate =
            |index: i64| make_memory_event(index as f64, 4096 + index * address_step, 1000);
        assert_rejected(&format_trace((0..10).map(allocate)), expected_cause);
    }
}

#[test]
fn allocations_on_another_thread_are_detected() {
    let with_span = |span| format_trace(make_temporaries(1).chain([span]));
    assert_rejected(&with_span(make_span("cpu_op", 8, 0.0, 1.0)), "thread 8 ran operators");
    assert_rejected(&with_span(make_span("Trace", 0, 0.0, 2e5)), "no event for");
}

#[test]
fn complete_traces_are_accepted() {
    let window = make_span("Trace", 0, 0.0, 2e5);
    let long_operator = [window.clone(), make_span("cpu_op", 7, 0.0, 1.9e5)];
    let periodic_requests = (0..4).map(|index| make_span("cpu_op", 7, f64::from(index) * 5e4, 1.0));
    let weights = (1..=10).map(|index| make_memory_event(-1.0, index << 20, 100_000));
    for (events, expected_peak) in [
        (make_temporaries(1).chain(long_operator).collect_vec(), 1000),
        (make_temporaries(1).chain(periodic_requests).chain([window.clone()]).collect(), 1000),
        (make_temporaries(40).chain([window]).collect(), 1000),
        (make_temporaries(40).chain(weights).collect(), 1_001_000),
        (make_temporaries(1).chain([make_span("python_function", 8, 0.0, 1.0)]).collect(), 1000),
    ] {
        let summary = parse_summary(&format_trace(events));
        assert_eq!(summary.map(|summary| summary.live_peak_bytes), Ok(expected_peak));
    }
}
