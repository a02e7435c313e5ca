//! The `memtax` back end: our multi-dimensional engine.
//!
//! A [`sweep_plan`] lists the [`sweep`]s of a transform. [`step`] partitions them into cache-sized slabs and
//! distributes those over the [`threads`]. A [`pass`] partitions one sweep into tiles, and an [`executor`]
//! transforms each tile: row by row with a [`kernel`] from [`lines`], or one line per vector lane with [`columns`].
//! A batch of small [`blocks`] is one sweep, whose kernel runs all axes.
#![allow(unsafe_code)]

mod blocks;
mod columns;
mod convolution;
mod executor;
mod footprint;
mod kernel;
mod lines;
mod padding;
mod pass;
mod plan;
mod simd;
mod step;
mod sweep;
mod sweep_plan;
mod table;
mod threads;
mod tuning;

use fearless_simd::Level;

use super::memory::require_memory;
use super::{Backend, Error, HostPlan, Options, Plan, Precision, Spec, staged};
use sweep_plan::SweepPlan;

pub(super) struct Engine;

// SAFETY: `host_plan` derives every sweep from the layouts of `spec`.
unsafe impl Backend for Engine {
    fn name(&self) -> &'static str {
        "memtax"
    }

    fn version(&self, _: &Options) -> Result<String, Error> {
        Ok(format!("memtax {}", env!("CARGO_PKG_VERSION")))
    }

    fn option_keys(&self) -> &'static [&'static str] {
        &["simd"]
    }

    fn check_options(&self, _: &Spec, options: &Options) -> Result<(), Error> {
        match select_simd_level(options) {
            Err(error @ Error::Invalid(_)) => Err(error),
            _ => Ok(()),
        }
    }

    fn supports_numpy_fields(&self) -> bool {
        true
    }

    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
        staged::create_staged_plan(self, spec, options)
    }

    fn host_plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn HostPlan>, Error> {
        spec.validate_fields()?;
        let level = select_simd_level(options)?;
        let thread_count = tuning::choose_thread_count(spec);
        require_memory(spec, footprint::estimate_plan_bytes(spec, level))?;
        let sweep_plan = match spec.precision {
            Precision::F32 => SweepPlan::new::<f32>(spec, level),
            Precision::F64 => SweepPlan::new::<f64>(spec, level),
        };
        let steps = step::schedule_sweeps(&sweep_plan.sweeps, thread_count, level);
        plan::create_plan(sweep_plan, steps, thread_count)
    }
}

/// Returns the instruction set that the option `simd` names, or by default the processor's best.
fn select_simd_level(options: &Options) -> Result<Level, Error> {
    let level = Level::new();
    #[cfg(target_arch = "x86_64")]
    let avx2 = level.as_avx2().map(Level::Avx2);
    #[cfg(not(target_arch = "x86_64"))]
    let avx2 = None;
    match options.values.get("simd").map(String::as_str) {
        None | Some("native") => Ok(level),
        Some("avx2") => avx2.ok_or_else(|| Error::Unsupported("this processor has no AVX2".into())),
        Some(name) => Err(Error::Invalid(format!("option simd={name}: choose native or avx2"))),
    }
}

/// Returns the estimated time of a complex FFT of `len` points, in arbitrary units.
pub(super) fn estimate_fft_cost(len: usize) -> f64 {
    lines::estimate_line_cost(len, size_of::<f32>(), Level::new()).into()
}
