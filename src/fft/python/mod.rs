//! Back ends in the user's Python, through one embedded runner.

mod job;
mod process;

use std::sync::OnceLock;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Backend, Details, Direction, Elapsed, Error, Layout, Options, Plan, Side, Spec};
use crate::DType;
pub(crate) use job::PythonJob;
use process::RunnerProcess;

static LIBRARIES: [Library; 6] = [
    Library::new("numpy", "numpy"),
    Library::new("scipy", "scipy"),
    Library::new("pyfftw", "pyfftw"),
    Library::new("ducc", "ducc0"),
    Library::new("torch", "torch"),
    Library::new("cupy", "cupy"),
];

/// The Python back ends, installed or not.
pub(super) fn list_backends() -> impl Iterator<Item = &'static dyn Backend> {
    LIBRARIES.iter().map(|library| library as _)
}

/// Returns whether `backend_name` names a Python back end.
pub(crate) fn has_backend(backend_name: &str) -> bool {
    find_library(backend_name).is_some()
}

fn find_library(backend_name: &str) -> Option<&'static Library> {
    LIBRARIES.iter().find(|library| library.name == backend_name)
}

struct Library {
    name: &'static str,
    package: &'static str,
    /// Cached from the first process, because an import can take seconds.
    version: OnceLock<String>,
}

impl Library {
    const fn new(name: &'static str, package: &'static str) -> Self {
        Self { name, package, version: OnceLock::new() }
    }

    fn start_process(&self) -> Result<(RunnerProcess, &str), Error> {
        let (process, version) = RunnerProcess::spawn_for_package(self.package)?;
        Ok((process, self.version.get_or_init(|| version)))
    }
}

#[allow(unsafe_code)]
// SAFETY: the default `host_plan` returns no plan.
unsafe impl Backend for Library {
    fn name(&self) -> &'static str {
        self.name
    }

    fn version(&self, _: &Options) -> Result<String, Error> {
        self.version.get().cloned().map_or_else(|| Ok(self.start_process()?.1.to_owned()), Ok)
    }

    fn option_keys(&self) -> &'static [&'static str] {
        if self.name == "pyfftw" { &["effort"] } else { &[] }
    }

    fn check_options(&self, spec: &Spec, options: &Options) -> Result<(), Error> {
        // pyFFTW accepts the same `effort` values as FFTW.
        if self.name == "pyfftw" {
            super::backend("fftw")?.check_options(spec, options)
        } else {
            Ok(())
        }
    }

    fn uses_device(&self) -> bool {
        self.name == "cupy"
    }

    fn starts_slowly(&self) -> bool {
        true
    }

    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
        spec.require_basic_fields(self.name)?;
        let (mut process, _) = self.start_process()?;
        let one_way_specs = serialize_one_way_specs(spec, options);
        let buffer_sizes = [spec.input_bytes(), spec.output_bytes()];
        let request = json!({"specs": one_way_specs, "bytes": buffer_sizes[..if spec.in_place { 1 } else { 2 }]});
        let reply = process.send_request(&request, &[])?;
        let output_note = if reply.allocates { "allocated by each call" } else { "preallocated" };
        let details = Details {
            overwrites_input: reply.overwrites && !spec.in_place,
            plan_time: Some(Duration::from_nanos(reply.ns)),
            device: reply.device,
            notes: vec![("output", output_note.into())],
            ..Details::default()
        };
        Ok(Box::new(RemotePlan { process, details }))
    }
}

fn serialize_one_way_specs(spec: &Spec, options: &Options) -> Value {
    let specs = spec.to_one_way_specs().into_iter().enumerate();
    specs.map(|(index, spec)| serialize_spec(&spec, options, index == 1)).collect()
}

/// `is_second` marks the second transform of a pair.
fn serialize_spec(spec: &Spec, options: &Options, is_second: bool) -> Value {
    // The arguments of `numpy.ndarray`.
    let serialize_array = |layout: Layout, dtype: DType| {
        let element_bytes = layout.element_bytes;
        let strides: Vec<_> =
            layout.strides.iter().map(|stride| stride * element_bytes as isize).collect();
        json!({"shape": layout.shape, "dtype": dtype.numpy_name(), "offset": layout.get_origin_offset() * element_bytes, "strides": strides})
    };
    json!({
        "kind": spec.kind.name(), "inverse": spec.direction == Direction::Inverse, "axes": spec.axes,
        "input": serialize_array(spec.input(), spec.input_dtype()), "output": serialize_array(spec.output(), spec.output_dtype()),
        "in_place": spec.in_place, "overwrite_input": spec.overwrite_input,
        "normalize": spec.normalize, "scale": spec.get_scale_factor(), "threads": spec.threads,
        "effort": options.values.get("effort"), "device": options.device, "is_second": is_second,
    })
}

/// A plan whose buffers are in the runner's process.
struct RemotePlan {
    process: RunnerProcess,
    details: Details,
}

impl Plan for RemotePlan {
    fn load(&mut self, side: Side, bytes: &[u8]) -> Result<(), Error> {
        self.process.send_request(&json!({"load": side as u8}), bytes).map(drop)
    }

    fn run(&mut self, run_count: u64) -> Result<Elapsed, Error> {
        let reply = self.process.send_request(&json!({"run": run_count}), &[])?;
        Ok(Elapsed {
            host: Duration::from_nanos(reply.ns),
            page_faults: reply.page_faults,
            ..Elapsed::default()
        })
    }

    fn fetch(&mut self, side: Side, bytes: &mut [u8]) -> Result<(), Error> {
        self.process.send_request(&json!({"fetch": side as u8}), &[])?;
        self.process.read_payload(bytes)
    }

    fn details(&self) -> Details {
        self.details.clone()
    }

    fn flush(&mut self) -> Result<(), Error> {
        Err(Error::Unsupported("cupy runs only with warm caches".into()))
    }
}

#[cfg(test)]
mod tests {
    use crate::fft::{Error, Kind, Options, Precision, Spec, backend};

    #[test]
    fn invalid_effort_is_rejected_before_python_starts() {
        let spec = Spec::new(Kind::C2c, Precision::F32, &[8]);
        let check = |effort| {
            backend("pyfftw")
                .unwrap()
                .check_options(&spec, &Options::default().with("effort", effort))
        };
        assert_eq!(check("Patient"), Ok(()));
        assert!(
            matches!(check("quick"), Err(Error::Invalid(message)) if message.contains("not quick"))
        );
    }
}
