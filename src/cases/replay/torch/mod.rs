//! The `[memory]` events of a Chrome trace from PyTorch's profiler.
//!
//! Each has a time `ts`, and among its `args` a `Device Type` (0 is the CPU, 1 CUDA), a
//! `Device Id`, an `Addr`, and `Bytes` that are negative for a free. The file groups them by thread.

mod chrome;
mod completeness;
mod device;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::BufRead;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use self::completeness::Activity;
pub use self::device::TraceDevice;
use super::trace::{Recorder, Trace, check_event_count};

pub(super) const RECORDING_INSTRUCTIONS: &str = "\
To record a usable trace, call the workload directly, with no thread pool or queue, so that one
thread allocates and frees every tensor:
    with torch.profiler.profile(profile_memory=True) as profile:
        serve_some_requests()
    profile.export_chrome_trace(\"profile.json\")";

/// Any trace event. The value types differ between event kinds, so they are checked only for
/// `[memory]` events.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Event<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    #[serde(borrow, rename = "cat")]
    category: Cow<'a, str>,
    pid: Value,
    tid: Value,
    ts: Value,
    dur: Value,
    args: Option<Args>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Args {
    #[serde(rename = "Device Type")]
    kind: Value,
    #[serde(rename = "Device Id")]
    index: Value,
    #[serde(rename = "Addr")]
    address: Value,
    #[serde(rename = "Bytes")]
    bytes: Value,
}

struct MemoryEvent {
    time: f64,
    device: TraceDevice,
    address: u64,
    /// Negative for a free.
    bytes: i64,
}

impl MemoryEvent {
    fn from_event(event: &Event<'_>) -> Result<Self, String> {
        let describe_missing = |key: &str| format!("a [memory] event has no valid {key:?}");
        let args = event.args.as_ref().ok_or_else(|| describe_missing("args"))?;
        let get_integer = |value: &Value, key| value.as_i64().ok_or_else(|| describe_missing(key));
        let address = get_integer(&args.address, "Addr").map_err(|cause| {
            format!(
                "{cause}. This is a PyTorch profiler trace without addresses, so frees can't be \
                 matched to allocations. Use a current PyTorch.\n{RECORDING_INSTRUCTIONS}"
            )
        })?;
        Ok(Self {
            time: event.ts.as_f64().ok_or_else(|| describe_missing("ts"))?,
            device: TraceDevice {
                kind: get_integer(&args.kind, "Device Type")?,
                // The CPU's index is -1.
                index: get_integer(&args.index, "Device Id")?.max(0),
            },
            address: address.cast_unsigned(),
            bytes: get_integer(&args.bytes, "Bytes")?,
        })
    }
}

#[derive(Default)]
struct Profile {
    memory_events: Vec<MemoryEvent>,
    /// The `pid` of `memory_events`.
    process_id: Option<Value>,
    activity: Activity,
}

impl Profile {
    fn add_event(&mut self, json: &[u8]) -> Result<(), String> {
        let event = match Event::deserialize(&mut serde_json::Deserializer::from_slice(json)) {
            Ok(event) => event,
            Err(_) if memchr::memmem::find(json, br#""[memory]""#).is_some() => {
                return Err("a [memory] event is not valid JSON".into());
            }
            // PyTorch did not escape the event's name or arguments.
            Err(_) => return Ok(()),
        };
        let thread_id = event.tid.as_i64();
        let start = event.ts.as_f64().unwrap_or(0.0);
        let interval = start..start + event.dur.as_f64().unwrap_or(0.0);
        if event.name == "[memory]" {
            self.memory_events.push(MemoryEvent::from_event(&event)?);
            check_event_count(self.memory_events.len())?;
            if *self.process_id.get_or_insert_with(|| event.pid.clone()) != event.pid {
                return Err("the trace merges several processes: replay the trace of one".into());
            }
            self.activity.add_memory_event(thread_id, start);
        } else if event.category == "cpu_op" {
            self.activity.add_operator(thread_id, interval);
        } else if event.category == "Trace" {
            self.activity.window = Some(interval);
        }
        Ok(())
    }
}

/// Parses the `[memory]` events of `device` in `text`. Fails if there are none, if one is
/// malformed, or if the trace lacks events of other threads.
pub(super) fn read_profiler_trace(
    text: impl BufRead,
    device: TraceDevice,
) -> Result<Trace, String> {
    let mut profile = Profile::default();
    chrome::for_each_event(text, |json| profile.add_event(json))?;
    let mut events = profile.memory_events;
    let devices: BTreeSet<_> = events.iter().map(|event| event.device).collect();
    if devices.is_empty() {
        return Err(format!(
            "the JSON has no [memory] events. PyTorch's profiler records none without \
             profile_memory=True, with profile_all_threads=True, or on other threads than the one \
             that started it.\n{RECORDING_INSTRUCTIONS}"
        ));
    }
    if !devices.contains(&device) {
        return Err(format!(
            "the trace has no [memory] events on {device}: pass --device {}",
            devices.iter().format(" or ")
        ));
    }
    events.retain(|event| event.device == device && event.bytes != 0);
    events.sort_by(|a, b| a.time.total_cmp(&b.time));
    let mut recorder = Recorder::new(false);
    for &MemoryEvent { address, bytes, .. } in &events {
        if bytes < 0 {
            recorder.record_free(&address)?;
        } else {
            recorder.free_if_live(&address)?;
            recorder.record_allocation(address, bytes as u64)?;
        }
    }
    let trace = recorder.into_trace();
    match completeness::find_missing_events(&events, trace.summary, profile.activity) {
        Some(evidence) => Err(format!(
            "{evidence}.\nPyTorch records memory events only on the thread that started the \
             profiler, so a live peak or a limit from this trace could be wrong.\n{RECORDING_INSTRUCTIONS}"
        )),
        None => Ok(trace),
    }
}

#[cfg(test)]
mod tests;
