//! Runs an external program, and records the time that it reports.

use std::io::{self, Read};
use std::process::{Command, Stdio};

use super::KernelCase;
use super::reply::{self, ProgramOutput, Reply};
use crate::measure::{Failure, Fields, Timer, Workload};

/// The limit on each of stdout and stderr. A program that exceeds it is killed.
const MAX_OUTPUT_BYTES: u64 = 1 << 20;

impl KernelCase {
    /// Needs no timeout, because the harness kills the worker's whole process group.
    fn run_program(&self) -> io::Result<ProgramOutput> {
        let params = self.params.iter().map(|(key, value)| format!("-{key}={value}"));
        let mut command = Command::new(&self.program.path);
        command.args(params).arg("-json_output=true").stdin(Stdio::null());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let stderr = std::thread::spawn(|| read_output(stderr));
        let stdout = read_output(stdout);
        if stdout.is_err() {
            let _ = child.kill();
        }
        let stdout = stdout?;
        let stderr = stderr.join().expect("reading does not panic")?;
        Ok(ProgramOutput { status: child.wait()?, stdout, stderr })
    }
}

fn read_output(stream: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if stream.take(MAX_OUTPUT_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_OUTPUT_BYTES {
        return Err(io::Error::other("its output exceeds the limit of 1 MiB"));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub(super) struct KernelWorkload {
    case: KernelCase,
    reply: Option<Reply>,
}

impl KernelWorkload {
    pub fn new(case: KernelCase) -> Self {
        Self { case, reply: None }
    }
}

impl Workload for KernelWorkload {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        for _ in 0..iterations {
            let output = self
                .case
                .run_program()
                .map_err(|error| Failure::failed(format!("can't run the program: {error}")))?;
            timer.add(self.reply.insert(reply::parse_reply(&output, &self.case.params)?).time);
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        let reply = self.reply.take().ok_or_else(|| Failure::failed("the program has not run"))?;
        figures.0.extend(self.case.program.parsed_name.traits.0.clone());
        figures.0.extend(reply.figures.0);
        // These would describe the worker, which only waited.
        for name in ["first_call_ns", "peak_memory_bytes", "huge_page_bytes"] {
            figures.0.remove(name);
        }
        figures.set("self_reported", true);
        Ok(())
    }
}
