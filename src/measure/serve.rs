//! The worker side of the protocol.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;

use serde::Serialize;

use super::floor::FloorCase;
use super::protocol::{CASE_VARIABLE, CaseCatalog, Channel, Request, Target, WORKER_VARIABLE};
use super::{Case, Description, Exit, Failure, Fields, Options, Timer, Workload, sampler};
use crate::os::host;

/// Returns whether this process is a worker, which can skip work that only the parent needs.
pub fn is_worker_process() -> bool {
    static IN_WORKER: LazyLock<bool> = LazyLock::new(|| {
        let socket = std::env::var(WORKER_VARIABLE).ok().and_then(|inode| inode.parse().ok());
        socket.is_some() && socket == host::get_inode(io::stdin()).ok()
    });
    *IN_WORKER
}

/// Returns the [parameters](Description::case) of this worker's case, or `None` outside a worker.
///
/// Every worker rebuilds the case list. A program with thousands of cases should omit the others,
/// or the run time is quadratic in the case count.
pub fn get_requested_case() -> Option<Fields> {
    serde_json::from_str(&std::env::var(CASE_VARIABLE).ok().filter(|_| is_worker_process())?)
        .ok()?
}

/// In a worker process, serves the harness's requests for `cases` and exits. In any other process,
/// returns immediately.
///
/// [`run_cases`](super::run_cases) calls this. Call it directly, early in `main`, only to use a
/// [`Worker`](super::Worker).
pub fn serve_if_worker(cases: &[Box<dyn Case>]) {
    serve_with_options(cases, &Options::default());
}

pub(super) fn serve_with_options(cases: &[Box<dyn Case>], options: &Options) {
    if is_worker_process() {
        let result = crate::os::socket::take_stdin().and_then(|socket| {
            // Leaked, so that the socket stays open until exit and the harness reads the real exit
            // status.
            handle_request(Box::leak(Box::new(Channel::new(socket.into()))), cases, options)
        });
        if let Err(error) = &result {
            super::output::print_to_stderr(error);
        }
        std::process::exit(result.map_or(Exit::CaseFailed, |()| Exit::Success) as i32);
    }
}

fn handle_request(
    channel: &mut Channel,
    cases: &[Box<dyn Case>],
    options: &Options,
) -> io::Result<()> {
    match channel.receive(None)? {
        Request::List => send_reply(channel, || {
            Ok(CaseCatalog {
                cases: cases.iter().map(|case| case.describe()).collect(),
                options: options.clone(),
            })
        }),
        Request::Round(target, sampling) => {
            set_parent_death_signal(channel)?;
            send_reply(channel, || {
                let (case, description) =
                    find_case(cases, &target)?.ok_or_else(create_unlisted_case_failure)?;
                sampler::measure_round(case, &description, &target.context, sampling)
            })
        }
        Request::FloorRound(target, sampling) => {
            set_parent_death_signal(channel)?;
            send_reply(channel, || {
                let (case, _) =
                    find_case(cases, &target)?.ok_or_else(create_unlisted_case_failure)?;
                let floor = FloorCase(case);
                sampler::measure_round(&floor, &floor.describe(), &target.context, sampling)
            })
        }
        request @ Request::ResidentRound(..) => {
            set_parent_death_signal(channel)?;
            serve_resident_rounds(channel, cases, request)
        }
        Request::Hold(target) => {
            set_parent_death_signal(channel)?;
            serve_prepared_case(channel, cases, &target)
        }
        Request::Sweep(directory) => {
            // Either call returns when the harness exits.
            let _ = send_reply(channel, || Ok(())).and_then(|()| channel.receive::<Request>(None));
            std::fs::remove_dir_all(directory)
        }
        Request::Time(_) | Request::TimeFloor(_) | Request::Check | Request::Exit => {
            Err(io::ErrorKind::InvalidData.into())
        }
    }
}

fn set_parent_death_signal(channel: &mut Channel) -> io::Result<()> {
    host::kill_group_on_parent_exit();
    // No signal is delivered if the harness exited before that call.
    if channel.is_closed() { Err(io::ErrorKind::BrokenPipe.into()) } else { Ok(()) }
}

fn serve_resident_rounds(
    channel: &mut Channel,
    cases: &[Box<dyn Case>],
    mut request: Request,
) -> io::Result<()> {
    while let Request::ResidentRound(target, sampling) = request {
        host::reset_peak_memory();
        send_reply(channel, || {
            let run_round = |(case, description)| {
                sampler::measure_round(case, &description, &target.context, sampling)
            };
            find_case(cases, &target)?.map(run_round).transpose()
        })?;
        request = channel.receive(None)?;
    }
    send_reply(channel, || Ok(()))
}

fn serve_prepared_case(
    channel: &mut Channel,
    cases: &[Box<dyn Case>],
    target: &Target,
) -> io::Result<()> {
    let mut workload = match catch_panic(|| {
        find_case(cases, target)?
            .ok_or_else(create_unlisted_case_failure)?
            .0
            .prepare(&target.context)
    }) {
        Ok(workload) => workload,
        Err(failure) => return send_reply::<()>(channel, || Err(failure)),
    };
    send_reply(channel, || Ok(()))?;
    let mut timer = Timer::default();
    let mut time_iterations = |workload: &mut dyn Workload, iterations| {
        timer.reset_costs();
        workload.run(iterations, &mut timer).map(|()| timer.total())
    };
    loop {
        match channel.receive(None)? {
            Request::Time(iterations) => {
                send_reply(channel, || time_iterations(&mut *workload, iterations))?
            }
            Request::TimeFloor(iterations) => send_reply(channel, || {
                let floor = workload.floor().map(|(_, mut floor)| {
                    time_iterations(&mut *floor, 1)
                        .and_then(|_| time_iterations(&mut *floor, iterations))
                });
                floor.transpose()
            })?,
            _ => break,
        }
    }
    send_reply(channel, move || {
        let mut figures = Fields::default();
        workload.check(&mut figures).map(|()| figures)
    })
}

/// Sets the CPU affinity to `target.pin`, and finds the case with `target.id`.
fn find_case<'a>(
    cases: &'a [Box<dyn Case>],
    target: &Target,
) -> Result<Option<(&'a dyn Case, Description)>, Failure> {
    if !target.pin.is_empty() {
        host::set_cpu_affinity(&target.pin)?;
    }
    let candidates = cases.get(target.position).into_iter().chain(cases);
    Ok(candidates.map(|case| (&**case, case.describe())).find(|(_, case)| case.id == target.id))
}

pub(super) fn create_unlisted_case_failure() -> Failure {
    Failure::failed(
        "the worker has no such case: a program must list the same cases each time it starts",
    )
}

fn send_reply<T: Serialize>(
    channel: &mut Channel,
    work: impl FnOnce() -> Result<T, Failure>,
) -> io::Result<()> {
    channel.send(&catch_panic(work))
}

fn catch_panic<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        Err(Failure::failed(format!("panicked: {}", message.unwrap_or("no message"))))
    })
}
