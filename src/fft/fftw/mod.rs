//! The `fftw` and `mkl` back ends.
#![allow(unsafe_code)]

mod api;
mod fork;
mod plan;
mod planner;
mod reversal;
mod scaling;

use std::sync::OnceLock;

use super::{Backend, Error, HostPlan, Options, Plan, Precision, Spec, staged};
use api::Api;
#[cfg(feature = "cli")]
pub(crate) use planner::EFFORTS;
use planner::Planner;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Vendor {
    Fftw,
    /// Supports one batch dimension, and ignores `effort` and wisdom.
    Mkl,
}

pub(super) fn list_backends() -> [&'static dyn Backend; 2] {
    [&Vendor::Fftw, &Vendor::Mkl]
}

impl Vendor {
    /// Loads the library on first use.
    fn load_planner(self, precision: Precision) -> Result<&'static Planner, Error> {
        static PLANNERS: [[OnceLock<Result<Planner, Error>>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        let load = || {
            if self == Self::Fftw { Api::load_fftw(precision) } else { Api::load_mkl(precision) }
                .map(Planner::new)
                .map_err(Error::Unavailable)
        };
        PLANNERS[self as usize][precision as usize].get_or_init(load).as_ref().map_err(Error::clone)
    }
}

// SAFETY: `host_plan` plans the lengths and strides of `spec`.
unsafe impl Backend for Vendor {
    fn name(&self) -> &'static str {
        ["fftw", "mkl"][*self as usize]
    }

    fn version(&self, _: &Options) -> Result<String, Error> {
        let planner =
            self.load_planner(Precision::F64).or_else(|_| self.load_planner(Precision::F32))?;
        Ok(planner.api.version.clone())
    }

    fn option_keys(&self) -> &'static [&'static str] {
        if *self == Self::Fftw { &["effort", "time_limit", "wisdom", "save_wisdom"] } else { &[] }
    }

    fn check_options(&self, _: &Spec, options: &Options) -> Result<(), Error> {
        planner::parse_settings(options).map(drop)
    }

    fn plans_by_trial(&self, Options { values, .. }: &Options) -> bool {
        let is_estimate = values.get("effort").is_some_and(|effort| effort == "estimate");
        *self == Self::Fftw && !is_estimate && !values.contains_key("wisdom")
    }

    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
        // Load the library first, to exclude that from the plan time.
        self.load_planner(spec.precision)?;
        staged::create_staged_plan(self, spec, options)
    }

    fn host_plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn HostPlan>, Error> {
        spec.validate_for_backend(self)?;
        Ok(Box::new(plan::GuruPlan::new(*self, spec, options)?))
    }
}
