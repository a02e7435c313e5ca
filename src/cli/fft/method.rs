//! The flags that select back ends, devices and back-end options.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use crate::cli::Result;
use crate::cli::paths::is_wisdom_key;
use crate::fft::{self, Backend, Options};
use crate::measure::{self, Error, Record};
use crate::os::output_file::{OnContention, OutputFile};
use crate::os::path::is_regular_path;

const FFTW_HEADING: &str = "FFTW";

#[derive(clap::Args)]
pub(in crate::cli) struct MethodArgs {
    /// Back ends, comma-separated: memtax, rustfft, fftw, mkl, vkfft, cufft, clfft, and Python's numpy,
    /// scipy, pyfftw, ducc, torch, cupy [default: memtax, or vkfft on a device]
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = |name: &str| fft::backend(name.trim()).map(Backend::name))]
    backend: Vec<&'static str>,
    /// Devices for the back ends that use one, comma-separated: cuda[:N], opencl[:N] or part of a
    /// name
    #[arg(long, value_name = "DEVICES", value_delimiter = ',')]
    device: Vec<String>,
    /// A back-end option and the values to measure, such as aimThreads=64,128 (may repeat)
    #[arg(long, value_name = "KEY=VALUES", value_parser = parse_key_values)]
    option: Vec<(String, Vec<String>)>,
    /// The planner's search effort, comma-separated [default: measure]
    #[arg(long, help_heading = FFTW_HEADING, value_delimiter = ',', value_parser = fft::EFFORTS)]
    effort: Vec<String>,
    /// The approximate time limit for one plan, such as 2s
    #[arg(long, help_heading = FFTW_HEADING, value_name = "TIME", value_parser = measure::parse_duration)]
    plan_time_limit: Option<Duration>,
    /// Import this wisdom file before planning
    #[arg(long, help_heading = FFTW_HEADING, value_name = "FILE")]
    wisdom: Option<PathBuf>,
    /// Merge the new plans into this wisdom file. A file holds one precision
    #[arg(long, help_heading = FFTW_HEADING, value_name = "FILE")]
    save_wisdom: Option<PathBuf>,
}

pub(in crate::cli) fn parse_key_values(
    text: &str,
) -> std::result::Result<(String, Vec<String>), &'static str> {
    let (key, values) = text.split_once('=').ok_or("expected KEY=VALUE, or KEY=VALUE,VALUE")?;
    Ok((key.trim().into(), values.split(',').map(|value| value.trim().into()).collect()))
}

/// Fails if FFTW can't import `path`. If `is_output`, the file may also be missing or empty.
fn check_wisdom_file(path: &Path, is_output: bool) -> Result<()> {
    let reject = |cause| Err(Error::invalid_usage(format!("{} {cause}", path.display())));
    // `Options` holds paths as text.
    if path.to_str().is_none() {
        return reject("is not valid UTF-8, as the path of a wisdom file must be");
    }
    if is_output && !is_regular_path(path).map_err(Error::for_file(path))? {
        return reject("is not a regular file");
    }
    if is_output {
        match OutputFile::open(path, OnContention::Fail) {
            Ok(output) if output.get_contents().is_none() => return Ok(()),
            // Another run that saves wisdom holds the lock only briefly.
            Err(error) if error.kind() != ErrorKind::WouldBlock => {
                return Err(Error::for_file(path)(error));
            }
            _ => {}
        }
    }
    let mut magic = Vec::new();
    File::open(path)
        .and_then(|file| file.take(6).read_to_end(&mut magic))
        .map_err(Error::for_file(path))?;
    if magic == b"(fftw-" || is_output && magic.is_empty() {
        return Ok(());
    }
    reject("is not FFTW wisdom, which starts with `(fftw-`")
}

impl MethodArgs {
    /// Returns each selected back end with each combination of the devices and options that it
    /// supports. Fails if a device or an option applies to no selected back end.
    pub fn build_methods(&self) -> Result<Vec<(&'static dyn Backend, Options)>> {
        let devices: Vec<_> =
            self.device.iter().filter(|name| !name.eq_ignore_ascii_case("cpu")).unique().collect();
        let mut names = self.backend.clone();
        if names.is_empty() {
            names.extend((devices.len() < self.device.len().max(1)).then_some("memtax"));
            names.extend(devices.first().map(|_| "vkfft"));
        }
        let backends: Vec<_> = names
            .into_iter()
            .unique()
            .map(fft::backend)
            .try_collect()
            .map_err(Error::invalid_usage)?;
        if let Some(device) =
            devices.first().filter(|_| !backends.iter().any(|backend| backend.uses_device()))
        {
            return Err(Error::invalid_usage(format!(
                "no chosen back end runs on the device {device}: try --backend vkfft"
            )));
        }
        let settings = self.collect_settings(&backends)?;
        // Beside a host back end and another device, `cpu` is the host. Otherwise it may be part of
        // an OpenCL device's name.
        let is_cpu_host =
            !devices.is_empty() && !backends.iter().all(|backend| backend.uses_device());
        let device_names =
            if is_cpu_host { devices } else { self.device.iter().unique().collect() };
        let mut methods = Vec::new();
        for backend in backends {
            let mut variants = vec![Options::default()];
            if backend.uses_device() && !self.device.is_empty() {
                variants = device_names
                    .iter()
                    .map(|&name| Options { device: Some(name.clone()), ..Options::default() })
                    .collect();
            }
            for (key, values) in
                settings.iter().filter(|(key, _)| backend.option_keys().contains(&&**key))
            {
                measure::check_case_count(variants.len() as u128 * values.len() as u128)?;
                let combinations = variants.into_iter().cartesian_product(values.iter().unique());
                variants = combinations.map(|(options, value)| options.with(key, value)).collect();
            }
            methods.extend(variants.into_iter().map(|options| (backend, options)));
        }
        Ok(methods)
    }

    /// Fails if the run that produced `records` left a file of `--save-wisdom` missing or empty.
    pub fn check_wisdom_saved(&self, records: &[Record]) -> Result<()> {
        let is_unsaved = |path: &Path| !path.metadata().is_ok_and(|metadata| metadata.len() > 0);
        let unsaved =
            self.get_wisdom_paths().find(|&(key, path)| key == "save_wisdom" && is_unsaved(path));
        let records = records.iter().filter(|record| record.case.text("backend") == Some("fftw"));
        unsaved.map_or(Ok(()), |(_, path)| {
            Err(super::describe_unsaved_file("--save-wisdom", path, records))
        })
    }

    /// Yields each wisdom path with its option key, whether a flag or `--option` names it.
    fn get_wisdom_paths(&self) -> impl Iterator<Item = (&str, &Path)> {
        let flags = [("wisdom", &self.wisdom), ("save_wisdom", &self.save_wisdom)];
        let options = self.option.iter().filter(|(key, _)| is_wisdom_key(key));
        let options = options
            .flat_map(|(key, values)| values.iter().map(|path| (key.as_str(), Path::new(path))));
        flags.into_iter().filter_map(|(key, path)| Some((key, path.as_deref()?))).chain(options)
    }

    /// Collects `--option` and its shorthand flags. Fails if a key is repeated or unknown to all
    /// `backends`, or if a wisdom file is invalid.
    fn collect_settings(&self, backends: &[&dyn Backend]) -> Result<Vec<(String, Vec<String>)>> {
        for (key, path) in self.get_wisdom_paths().filter(|_| !measure::is_worker_process()) {
            check_wisdom_file(path, key == "save_wisdom")?;
        }
        let to_strings =
            |path: &Option<PathBuf>| path.iter().map(|path| path.display().to_string()).collect();
        let flags = [
            ("effort", self.effort.clone()),
            (
                "time_limit",
                self.plan_time_limit.iter().map(|limit| limit.as_secs_f64().to_string()).collect(),
            ),
            ("wisdom", to_strings(&self.wisdom)),
            ("save_wisdom", to_strings(&self.save_wisdom)),
        ];
        let flags = flags
            .into_iter()
            .filter(|(_, values)| !values.is_empty())
            .map(|(key, values)| (key.into(), values));
        let settings: Vec<(String, _)> = flags.chain(self.option.clone()).collect();
        if let Some(key) = settings.iter().map(|(key, _)| key).duplicates().next() {
            return Err(Error::invalid_usage(format!(
                "the option {key} is repeated: pass its values as one comma-separated list"
            )));
        }
        let valid_keys: Vec<_> =
            backends.iter().flat_map(|backend| backend.option_keys()).copied().unique().collect();
        match settings.iter().find(|(key, _)| !valid_keys.contains(&&**key)) {
            Some((key, _)) if valid_keys.is_empty() => Err(Error::invalid_usage(format!(
                "no chosen back end has the option {key}, or any other option"
            ))),
            Some((key, _)) => Err(Error::invalid_usage(format!(
                "no chosen back end has the option {key}: the valid keys are {}",
                valid_keys.join(", ")
            ))),
            None => Ok(settings),
        }
    }
}
