//! The conformance checks of `memtax doctor --verify`. Each is a case, so that it runs in its own
//! process and a driver crash or hang fails only that check.

mod fft;
pub mod storage;
mod transfer;

use std::rc::Rc;

use crate::device::DeviceRef;
use crate::measure::{Case, Context, Description, Failure, Fields, Timer, Workload};
use crate::{Inline, Named, Shared};
use storage::OnHost;

/// The result of a check. A transform check returns its numerical error.
type CheckResult = Result<Option<f64>, Failure>;

/// Lists the checks of the host's storages and FFT back ends.
pub(crate) fn list_host_checks() -> Vec<Box<dyn Case>> {
    let create_check = |name: &str, body: fn() -> Result<(), Failure>| {
        Check::new_boxed(None, "storage", name, move || body().map(|()| None))
    };
    let mut checks = vec![
        create_check("inline", || storage::check_unpooled_and_pooled(&Inline::default(), &OnHost)),
        create_check("shared", || storage::check_unpooled_and_pooled(&Shared::default(), &OnHost)),
        create_check("named", || storage::unpooled(&Named, &OnHost)),
    ];
    checks.push(transfer::create_route_check(None));
    checks.extend(fft::list_host_checks());
    checks
}

/// Lists the checks of the storages, transfers, FFT back ends and pipeline of `device`.
pub(crate) fn list_device_checks(device: DeviceRef) -> Vec<Box<dyn Case>> {
    let mut checks = transfer::list_device_checks(device);
    checks.extend(fft::list_device_checks(device));
    checks
}

#[derive(Clone)]
struct Check {
    description: Description,
    body: Rc<dyn Fn() -> CheckResult>,
    error: Option<f64>,
}

impl Check {
    /// `subject` is the component under test, and `name` identifies the check within it.
    fn new_boxed(
        device: Option<DeviceRef>,
        subject: &str,
        name: &str,
        body: impl Fn() -> CheckResult + 'static,
    ) -> Box<dyn Case> {
        let device = device.map_or("cpu".into(), |device| device.info().id());
        let mut description = Description::new("verify", format!("{device}/{subject}/{name}"))
            .with("device", device)
            .with("subject", subject)
            .with("check", name);
        description.once = true;
        description.slow_start = true;
        Box::new(Self { description, body: Rc::new(body), error: None })
    }
}

impl Case for Check {
    fn describe(&self) -> Description {
        self.description.clone()
    }

    fn prepare(&self, _: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(self.clone()))
    }
}

impl Workload for Check {
    fn run(&mut self, _: u64, timer: &mut Timer) -> Result<(), Failure> {
        self.error = timer.time(|| (self.body)())?;
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        if let Some(error) = self.error {
            figures.set("error", error);
        }
        Ok(())
    }
}

/// Fails with the status `wrong` and `message` unless `condition` is true.
fn check_condition(condition: bool, message: &str) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(Failure::wrong(message)) }
}
