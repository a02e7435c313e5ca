//! The worker that persists between rounds to avoid process start-up and to keep its device
//! context.
//!
//! It exits before any other worker starts, so no idle process disturbs a measurement or holds a
//! device in exclusive-process mode.

use std::time::Duration;

use super::protocol::{Request, Round, Sampling, Target};
use super::worker::Program;
use super::{Description, Failure, Worker, WorkerReuse};

/// Figures that are lower in a process that has run the case before.
const ONE_TIME_FIGURES: [&str; 2] = ["plan_ns", "first_call_ns"];

#[derive(Default)]
pub(super) struct ResidentWorker(Option<Worker>);

impl ResidentWorker {
    /// Runs one round of `case`, in the resident worker if the case allows it.
    pub fn run_round(
        &mut self,
        program: &Program,
        case: &Description,
        target: &Target,
        sampling: Sampling,
        timeout: Duration,
    ) -> Result<Round, Failure> {
        let reuse = if case.env.is_empty() { case.worker_reuse } else { WorkerReuse::Never };
        let request = Request::ResidentRound(target.clone(), sampling);
        let is_reusable = reuse == WorkerReuse::Always
            || (reuse == WorkerReuse::AfterFirstRound && target.context.round > 0);
        if is_reusable && let Some(mut round) = self.send_request(&request)? {
            if reuse == WorkerReuse::AfterFirstRound {
                round.figures.0.retain(|name, _| !ONE_TIME_FIGURES.contains(&name.as_str()));
            }
            return Ok(round);
        }

        self.stop_worker();
        let worker = Worker::spawn(program, Some(case), timeout)?;
        if reuse == WorkerReuse::Never {
            return worker.send_final_request(&Request::Round(target.clone(), sampling));
        }
        self.0 = Some(worker);
        self.send_request(&request)?.ok_or_else(super::serve::create_unlisted_case_failure)
    }

    /// Runs one round of the shared floor of `case`, in a dedicated process.
    pub fn run_floor_round(
        &mut self,
        program: &Program,
        case: &Description,
        target: &Target,
        sampling: Sampling,
        timeout: Duration,
    ) -> Result<Round, Failure> {
        self.stop_worker();
        Worker::spawn(program, Some(case), timeout)?
            .send_final_request(&Request::FloorRound(target.clone(), sampling))
    }

    /// Returns `None` if there is no worker, or if it does not list the case.
    fn send_request(&mut self, request: &Request) -> Result<Option<Round>, Failure> {
        let Some(worker) = &mut self.0 else { return Ok(None) };
        // A failure may have corrupted the context.
        worker.send_request(request).inspect_err(|_| self.stop_worker())
    }

    fn stop_worker(&mut self) {
        if let Some(worker) = self.0.take() {
            _ = worker.send_final_request::<()>(&Request::Exit);
        }
    }
}

impl Drop for ResidentWorker {
    fn drop(&mut self) {
        self.stop_worker();
    }
}
