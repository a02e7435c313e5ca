//! The program under test: real cases, with an injected slowdown.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use memtax::DType;
use memtax::cases::alloc::{AllocCase, SHAPES, Variant};
use memtax::measure::{Case, Context, Description, Failure, Fields, Suite, Timer, Workload};

/// The standard allocation variants at every standard shape: from nanoseconds to tens of
/// milliseconds, bound by the core, the caches, memory or the kernel.
fn list_cases() -> Vec<AllocCase> {
    let combinations = itertools::iproduct!(SHAPES, Variant::STANDARD);
    combinations
        .map(|((_, shape), variant)| AllocCase::new(variant, shape, DType::F32).unwrap())
        .collect()
}

pub fn filter_cases(filter: &str) -> impl Iterator<Item = impl Case> {
    list_cases().into_iter().filter(move |case| case.describe().id.contains(filter))
}

/// A slowdown of every case, but not of its floor. It is encoded in the executable's name.
#[derive(Clone, Copy)]
pub struct InjectedSlowdown {
    pub percent: u32,
}

impl InjectedSlowdown {
    /// Copies this program into `directory`, as the build `build_name`. A copy has its own physical
    /// pages, as another build would.
    pub fn create_executable(self, directory: &Path, build_name: &str) -> std::io::Result<PathBuf> {
        let path = directory.join(format!("subject_{}_{build_name}", self.percent));
        std::fs::copy(std::env::current_exe()?, &path).map(|_| path)
    }

    /// Returns the slowdown of this process, if it is such a copy.
    pub fn from_executable_name() -> Option<Self> {
        let name = std::env::args().next()?;
        let (percent, _) = name.rsplit_once("/subject_")?.1.split_once('_')?;
        Some(Self { percent: percent.parse().ok()? })
    }

    pub fn run_suite(self) -> ExitCode {
        let mut suite = Suite::new("calibration");
        for inner in list_cases() {
            suite.add_case(WithSlowdown { inner, percent: self.percent });
        }
        suite.main()
    }
}

struct WithSlowdown<T> {
    inner: T,
    percent: u32,
}

impl Case for WithSlowdown<AllocCase> {
    fn describe(&self) -> Description {
        self.inner.describe()
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(WithSlowdown { inner: self.inner.prepare(context)?, percent: self.percent }))
    }
}

impl Workload for WithSlowdown<Box<dyn Workload>> {
    /// Runs the inner workload, then busy-waits for `percent` of its time inside the timer.
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        let before = timer.total().time;
        self.inner.run(iterations, timer)?;
        if self.percent > 0 {
            let delay = (timer.total().time - before) * self.percent / 100;
            timer.time(|| {
                let start = Instant::now();
                while start.elapsed() < delay {}
            });
        }
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        self.inner.check(figures)
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        self.inner.floor()
    }
}
