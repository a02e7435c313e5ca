//! VkFFT, which generates a kernel for each transform and compiles it at run time.

mod ffi;

use std::ffi::{CString, c_void};
use std::ops::RangeInclusive;
use std::ptr;

use ffi::{ALGORITHMS, Report, Setting, Shim};

use super::geometry::Geometry;
use super::{FftLibrary, Kernel, KernelRequest, require_support};
use crate::device::{Api, DeviceRef, Native};
use crate::fft::error::require;
use crate::fft::{Details, Direction, Error, Kind, MAX_RANK, Options, Precision, Spec};

/// The members of `VkFFTConfiguration` that users may set, and their valid ranges. With 0, VkFFT
/// chooses.
const OPTIONS: [(&str, RangeInclusive<i64>); 12] = [
    ("coalescedMemory", 0..=1024),
    ("aimThreads", 0..=1024),
    ("warpSize", 0..=1024),
    ("numSharedBanks", 0..=1024),
    ("useLUT", -1..=1),
    ("registerBoost", 0..=16),
    ("registerBoostNonPow2", 0..=1),
    ("registerBoost4Step", 0..=16),
    ("performBandwidthBoost", -1..=1024),
    ("disableReorderFourStep", 0..=1),
    ("groupedBatch", 0..=1024),
    ("forceCallbackVersionRealTransforms", 0..=1),
];

const OPTION_KEYS: [&str; OPTIONS.len()] = {
    let mut keys = [""; OPTIONS.len()];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = OPTIONS[index].0;
        index += 1;
    }
    keys
};

pub(super) struct VkFft;

impl FftLibrary for VkFft {
    fn get_name(&self) -> &'static str {
        "vkfft"
    }

    fn get_supported_apis(&self) -> &'static [Api] {
        &Api::ALL
    }

    fn get_option_keys(&self) -> &'static [&'static str] {
        &OPTION_KEYS
    }

    fn check_options(&self, spec: &Spec, options: &Options) -> Result<(), Error> {
        if parse_tuning_options(options)?.contains(&("disableReorderFourStep", 1)) {
            require!(
                spec.direction == Direction::Pair,
                "disableReorderFourStep permutes the spectrum, so it needs --pair"
            );
            // Only in that case does VkFFT select the correct buffers for the launch order of
            // unordered.h.
            require_support!(
                spec.in_place && spec.kind == Kind::C2c,
                "disableReorderFourStep takes only c2c with --in-place"
            );
        }
        Ok(())
    }

    fn load_version(&self, device: DeviceRef) -> Result<String, Error> {
        let version = (Shim::load_for_device(device)?.version)();
        Ok(format!("VkFFT {}.{}.{}", version / 10000, version / 100 % 100, version % 100))
    }

    fn plan_kernel(
        &self,
        &KernelRequest { spec, options, device, queue }: &KernelRequest<'_>,
    ) -> Result<Box<dyn Kernel>, Error> {
        let mut settings = parse_tuning_options(options)?;
        let geometry = Geometry::from_spec(spec, "VkFFT")?;
        require_support!(
            geometry.is_dense,
            "VkFFT takes only arrays without gaps, with one memory order in the input and the output"
        );
        let mut dims = geometry.dims;
        let batch = dims.pop_if(|dim| dim.axis.is_none()).map_or(1, |dim| dim.len);
        let is_real = spec.halved_axis().is_some();
        require_support!(
            !is_real || dims[0].axis.is_some(),
            "VkFFT halves only the contiguous axis"
        );

        // VkFFT normalises only an inverse, and every DCT or DST is the inverse of one.
        let inverse = spec.direction == Direction::Inverse
            || (spec.normalize && spec.kind.is_trigonometric());
        require_support!(inverse || !spec.normalize, "VkFFT normalises only inverse transforms");
        // Out of place, VkFFT's c2r works in the complex buffer and writes its result to
        // `inputBuffer`.
        let swaps_buffers = spec.kind == Kind::C2r && !spec.in_place;
        // VkFFT merges two real rows into one complex row, so each gets the other's NaNs and rounding errors. That is
        // harmless within one transform, except that c2r also leaks the imaginary parts at DC and Nyquist.
        let merges_rows =
            spec.kind != Kind::C2r && dims.get(1).is_some_and(|dim| dim.axis.is_some());
        settings.extend([
            ("disableMergeSequencesR2C", (!merges_rows).into()),
            ("doublePrecision", i64::from(spec.precision == Precision::F64)),
            ("performR2C", is_real.into()),
            ("normalize", spec.normalize.into()),
            ("inverseReturnToInputBuffer", swaps_buffers.into()),
            ("useUint64", geometry.spans.iter().any(|&span| span >= 1 << 31).into()),
        ]);
        settings.extend(get_trigonometric_setting(if inverse {
            spec.kind.get_inverse_kind()
        } else {
            spec.kind
        }));

        let to_c_string = |name: &str| CString::new(name).expect("setting names contain no NUL");
        let names: Vec<_> = settings.iter().map(|setting| to_c_string(setting.0)).collect();
        let settings: Vec<_> = names
            .iter()
            .zip(&settings)
            .map(|(name, &(_, value))| Setting { name: name.as_ptr(), value })
            .collect();
        let (handle, context) = match device.native()? {
            Native::Cuda { device, .. } => {
                (ptr::without_provenance_mut(device as usize), ptr::null_mut())
            }
            Native::OpenCl { device, context } => (device, context),
        };
        let mut size = [0; MAX_RANK];
        let mut omit = [0; MAX_RANK];
        for (index, dim) in dims.iter().enumerate() {
            size[index] = dim.len as u64;
            omit[index] = dim.axis.is_none().into();
        }
        let (input_bytes, buffer_bytes) =
            swap_if(swaps_buffers, spec.input_bytes() as u64, spec.output_bytes() as u64);
        let request = ffi::Request {
            device: handle,
            context,
            rank: dims.len() as u64,
            size,
            omit,
            batch: batch as u64,
            buffer_bytes,
            input_bytes: if spec.in_place { 0 } else { input_bytes },
            inverse: inverse.into(),
            settings: settings.as_ptr(),
            setting_count: settings.len(),
        };
        let shim = Shim::load_for_device(device)?;
        let mut plan = ptr::null_mut();
        let mut report = Report::default();
        // SAFETY: the handles are live, and the shim copies what it keeps of the request.
        shim.check_status(unsafe { (shim.create)(&request, &mut plan, &mut report) })?;

        let format_per_axis = |value: &dyn Fn(usize) -> String| {
            let index = |axis| dims.iter().position(|dim| dim.axis == Some(axis));
            spec.axes
                .iter()
                .map(|&axis| index(axis).map_or("-".into(), value))
                .collect::<Vec<_>>()
                .join(",")
        };
        let details = Details {
            scratch_bytes: Some(report.temp_bytes as usize),
            overwrites_input: swaps_buffers,
            notes: vec![
                (
                    "algorithm",
                    format_per_axis(&|index| ALGORITHMS[report.algorithm[index] as usize].into()),
                ),
                ("uploads", format_per_axis(&|index| report.uploads[index].to_string())),
            ],
            ..Details::default()
        };
        Ok(Box::new(VkFftPlan { shim, plan, queue: queue.native(), swaps_buffers, details }))
    }
}

/// Returns the validated settings in `options`. VkFFT uses some as divisors and others as loop
/// bounds.
fn parse_tuning_options(options: &Options) -> Result<Vec<(&'static str, i64)>, Error> {
    let mut settings = Vec::new();
    for (key, range) in OPTIONS {
        let Some(value) = options.get::<i64>(key)? else { continue };
        require!(
            range.contains(&value),
            "option {key} takes {} to {}, not {value}",
            range.start(),
            range.end()
        );
        let requires_power_of_two =
            ["coalescedMemory", "warpSize", "numSharedBanks"].contains(&key);
        require!(
            !requires_power_of_two || value.count_ones() <= 1,
            "option {key} takes a power of two, not {value}"
        );
        require!(
            key != "coalescedMemory" || !(1..16).contains(&value),
            "option {key} takes at least 16 bytes, not {value}"
        );
        settings.push((key, value));
    }
    Ok(settings)
}

fn get_trigonometric_setting(kind: Kind) -> Option<(&'static str, i64)> {
    let families = [
        ("performDCT", [Kind::Dct1, Kind::Dct2, Kind::Dct3, Kind::Dct4]),
        ("performDST", [Kind::Dst1, Kind::Dst2, Kind::Dst3, Kind::Dst4]),
    ];
    families.into_iter().find_map(|(name, kinds)| {
        Some((name, kinds.iter().position(|&member| member == kind)? as i64 + 1))
    })
}

fn swap_if<T>(should_swap: bool, a: T, b: T) -> (T, T) {
    if should_swap { (b, a) } else { (a, b) }
}

struct VkFftPlan {
    shim: &'static Shim,
    plan: *mut c_void,
    queue: *mut c_void,
    swaps_buffers: bool,
    details: Details,
}

// SAFETY: a VkFFT application has no thread affinity, and the drivers accept handles on any thread.
unsafe impl Send for VkFftPlan {}

impl Kernel for VkFftPlan {
    unsafe fn enqueue_transform(
        &mut self,
        input: *mut c_void,
        output: *mut c_void,
    ) -> Result<(), Error> {
        let (input, buffer) = swap_if(self.swaps_buffers, input, output);
        // SAFETY: guaranteed by the caller.
        self.shim.check_status(unsafe { (self.shim.launch)(self.plan, self.queue, buffer, input) })
    }

    fn get_details(&self) -> Details {
        self.details.clone()
    }
}

impl Drop for VkFftPlan {
    fn drop(&mut self) {
        // SAFETY: the plan is destroyed once.
        unsafe { (self.shim.destroy)(self.plan) };
    }
}
