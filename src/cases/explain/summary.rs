//! The output of `memtax explain`, and the comparisons that it depends on.

use clap::ValueEnum;
use itertools::Itertools;

use super::offload::{self, HostResult};
use super::params::{BENCH, DeviceVariant, Job, Variant};
use super::remedy::HostResults;
use super::rounds::plan_rounds;
use super::tables::{
    CODE_INDENT, Figures, PHASES, VariantResult, format_phase_table, format_variant_table,
};
use super::verdict::format_verdict;
use crate::cases::fft::Params;
use crate::fft::Spec;
use crate::measure::{Options, Record, RoundPlan};
use crate::report::{JobVerdict, Presentation, wrap_paragraph};

pub(crate) const PRESENTATION: Presentation = Presentation {
    bench: BENCH,
    title: "FFT job",
    variant_labels: &[("numpy", "fresh, NumPy")],
    get_baseline_variant,
    shows_peak_memory: true,
    sorts_first: true,
    build_verdict,
    phases: &PHASES,
    ..Presentation::GENERIC
};

/// The jobs of one run.
pub(crate) struct JobSet {
    pub host_jobs: Vec<Job>,
    pub device_jobs: Vec<Job>,
    /// The transforms on the host that `device_jobs` are compared with.
    pub baselines: Vec<Job>,
    pub core_count: usize,
}

impl JobSet {
    /// Formats the tables and the verdict of each job that has any of the `records`.
    pub fn format_summary(&self, records: &[Record]) -> String {
        let host_sections = self.host_jobs.iter().filter_map(|job| {
            let verdict = find_host_results(job, records).map_or_else(
                || "No verdict: the job has no time with fresh buffers.".into(),
                |results| format_verdict(&results),
            );
            format_sections(job, &collect_results::<Variant>(job, records), &verdict)
        });
        let device_sections = self.device_jobs.iter().filter_map(|job| {
            let results = collect_results(job, records);
            let hosts = self.collect_baselines(job, records);
            format_sections(
                job,
                &results,
                &offload::format_verdict(&results, &hosts, self.core_count),
            )
        });
        host_sections.chain(device_sections).join("\n\n")
    }

    /// Plans the next pass over `records`, in a run with these `options`.
    pub fn plan_rounds(&self, records: &[Record], options: &Options, plan: &mut RoundPlan) {
        let host_results = self.host_jobs.iter().filter_map(|job| find_host_results(job, records));
        let device_pairs = self.device_jobs.iter().filter_map(|job| {
            let results = collect_results::<DeviceVariant>(job, records);
            offload::find_headline_pair(&results, &self.collect_baselines(job, records))
        });
        let host_pairs = host_results.flat_map(|results| results.list_headline_pairs());
        plan_rounds(records, &host_pairs.chain(device_pairs).collect_vec(), options, plan);
    }

    /// Returns the timed baselines that compute the transform of `device_job`.
    fn collect_baselines<'a>(
        &self,
        device_job: &Job,
        records: &'a [Record],
    ) -> Vec<HostResult<'a>> {
        let spec = &device_job.spec;
        let matches_spec =
            |host: &&Job| Spec { threads: spec.threads, ..host.spec.clone() } == *spec;
        let find_result = |host: &Job| {
            let record = find_record(records, &host.to_fft_params().format_id())?;
            let (backend, thread_count) = (host.backend.name(), host.spec.threads);
            Some(HostResult { backend, thread_count, record, time: record.time_ns? })
        };
        self.baselines.iter().filter(matches_spec).filter_map(find_result).collect()
    }
}

/// `pooled` exists on the host and on a device. A report ignores a baseline that its job lacks.
fn get_baseline_variant(variant: &str) -> Option<&'static str> {
    match Variant::from_str(variant, false) {
        Ok(Variant::Numpy) => Some("numpy"),
        Ok(_) => Some("fresh"),
        Err(_) => Some("naive"),
    }
}

/// A job on a device has no verdict here, because it lacks [`Variant::Fresh`].
fn build_verdict(records: &[&Record]) -> Option<JobVerdict> {
    let results = HostResults::new(records)?;
    let job_name = results.params.as_ref().map_or_else(|| records[0].id.clone(), format_title);
    Some(JobVerdict { job_name, text: format_verdict(&results) })
}

fn format_title(params: &Params) -> String {
    params.format_name().replace('/', " ")
}

fn find_record<'a>(records: &'a [Record], id: &str) -> Option<&'a Record> {
    records.iter().find(|record| record.id == id)
}

fn collect_results<'a, V: ValueEnum + Copy>(
    job: &Job,
    records: &'a [Record],
) -> Vec<VariantResult<'a, V>> {
    let find_result = |&variant: &V| {
        Some(VariantResult { variant, record: find_record(records, &job.format_id(&variant))? })
    };
    V::value_variants().iter().filter_map(find_result).collect()
}

fn find_host_results<'a>(job: &Job, records: &'a [Record]) -> Option<HostResults<'a>> {
    let results = collect_results::<Variant>(job, records);
    HostResults::new(&results.iter().map(|result| result.record).collect_vec())
}

fn format_sections<V: ValueEnum>(
    job: &Job,
    results: &[VariantResult<V>],
    verdict: &str,
) -> Option<String> {
    if results.is_empty() {
        return None;
    }
    let mut title = format_title(&job.to_fft_params());
    let device_name =
        results.iter().find_map(|result| Figures::from_record(result.record).device_name);
    title.extend(device_name.map(|name| format!("\non {name}")));
    let tables = format_phase_table(results).into_iter().chain([format_variant_table(results)]);
    let wrap_line = |line: &str| match line.is_empty() || line.starts_with(CODE_INDENT) {
        true => line.to_owned(),
        false => wrap_paragraph(line),
    };
    let verdict = verdict.lines().map(wrap_line).join("\n");
    Some(format!("{title}\n\n{}\n\n{verdict}", tables.format("\n\n")))
}
