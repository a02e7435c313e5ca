//! The Rust code that `memtax explain` prints. Each listing here is compiled with the tests, is
//! compared with the code of a live record, and is run.

use memtax::measure::Cost;
use memtax::{Element, Pinned, Pool, Tensor};
use serde_json::Value;

use super::{collect_records_by_variant, run_one_round, to_number};
use crate::support::{report_skip, run_isolated};

/// Runs a listing on the inputs that an iterator yields.
type Program<D> = fn(&mut dyn Iterator<Item = &D>) -> Result<(), Box<dyn std::error::Error>>;

/// Expands to the source text of a listing, and its [`Program`].
macro_rules! compile_listing {
    ($jobs:ident: $data:ty { $($source:tt)* }) => {{
        let program: Program<$data> = |$jobs| { $($source)* Ok(()) };
        (stringify!($($source)*), program)
    }};
}

#[track_caller]
fn assert_code_matches(record: &Value, expected: &str) {
    let code = record["code"].as_str().unwrap_or_else(|| panic!("{record}"));
    let statements = code.lines().filter(|line| !line.starts_with("//"));
    let actual: String = statements.flat_map(str::split_whitespace).collect();
    assert_eq!(actual, expected.split_whitespace().collect::<String>(), "{code}");
}

/// Returns the page faults of one job of `program`, after two jobs of warm-up.
fn count_page_faults<D: ?Sized>(program: Program<D>, data: &D) -> f64 {
    let run_jobs = |job_count| {
        let (result, cost) =
            Cost::measure_call(|| program(&mut std::iter::repeat_n(data, job_count)));
        result.map(|()| cost.page_faults as f64).unwrap()
    };
    run_jobs(1);
    let warm_up_faults = run_jobs(2);
    (run_jobs(4) - warm_up_faults) / 2.0
}

#[test]
fn printed_remedies_have_the_measured_page_faults() {
    let pooled = compile_listing!(jobs: [memtax::c64] {
        use memtax::{Inline, Pages, Pool, c64, fft::*};
        let mut spec = Spec::new(Kind::C2c, Precision::F32, &[270000, 16]);
        spec.axes = vec![1];
        let mut fft = Fft::new(&spec)?;
        let pool = Pool::<Inline>::builder().max_idle(87 << 20).pages(Pages::Huge).build();
        for data in jobs {
            let mut input = pool.recycled::<c64>(&[270000, 16])?;
            let mut output = pool.recycled::<c64>(&[270000, 16])?;
            input.as_slice_mut().copy_from_slice(data);
            fft.run(&mut input, &mut output)?;
        }
    });
    let preallocated = compile_listing!(jobs: [memtax::c64] {
        use memtax::{Tensor, c64, fft::*};
        let mut spec = Spec::new(Kind::C2c, Precision::F32, &[270000, 16]);
        spec.axes = vec![1];
        let mut fft = Fft::new(&spec)?;
        let mut input = Tensor::<c64>::zeros(&[270000, 16])?;
        let mut output = Tensor::<c64>::zeros(&[270000, 16])?;
        for data in jobs {
            input.as_slice_mut().copy_from_slice(data);
            fft.run(&mut input, &mut output)?;
        }
    });
    let huge_pages = compile_listing!(jobs: [memtax::c64] {
        use memtax::{Inline, Pages, Tensor, c64, fft::*};
        let mut spec = Spec::new(Kind::C2c, Precision::F32, &[270000, 16]);
        spec.axes = vec![1];
        let mut fft = Fft::new(&spec)?;
        let huge = Inline::with_pages(Pages::Huge);
        for data in jobs {
            let mut input = Tensor::<c64>::zeros_in(&huge, &[270000, 16])?;
            let mut output = Tensor::<c64>::zeros_in(&huge, &[270000, 16])?;
            input.as_slice_mut().copy_from_slice(data);
            fft.run(&mut input, &mut output)?;
        }
    });
    let in_place = compile_listing!(jobs: [memtax::c64] {
        use memtax::{Tensor, c64, fft::*};
        let mut spec = Spec::new(Kind::C2c, Precision::F32, &[270000, 16]);
        spec.axes = vec![1];
        spec.in_place = true;
        let mut fft = Fft::new(&spec)?;
        for data in jobs {
            let mut input = Tensor::<c64>::zeros(&[270000, 16])?;
            input.as_slice_mut().copy_from_slice(data);
            fft.run_in_place(&mut input)?;
        }
    });
    // The page-fault counter is process-wide.
    run_isolated(|| {
        // Above 32 MiB, the page faults do not depend on the state of glibc's heap.
        let records = collect_records_by_variant(
            "explain --shape 270000x16 --axes 1 --filter /p --filter huge --filter /in_place",
        );
        let data = vec![memtax::c64::ONE; 270_000 * 16];
        for (variant, (source, program)) in [
            ("pooled", pooled),
            ("preallocated", preallocated),
            ("huge_pages", huge_pages),
            ("in_place", in_place),
        ] {
            let record = &records[variant];
            if variant == "huge_pages" && record["status"] == "unsupported" {
                report_skip("huge-pages", &record["reason"]);
                continue;
            }
            assert_code_matches(record, source);
            let expected = to_number(&record["page_faults"]);
            let actual = count_page_faults(program, &data[..]);
            assert!((actual - expected).abs() <= 8.0 + 0.1 * expected, "{actual}: {record}");
            assert!(variant != "pooled" || expected <= 8.0, "{record}");
        }
    });
}

#[test]
fn printed_code_has_every_setting_of_the_job() {
    let (source, program) = compile_listing!(jobs: [f64] {
        use memtax::{Inline, Pages, Pool, fft::*};
        let mut spec = Spec::new(Kind::R2c, Precision::F64, &[6, 35]);
        spec.direction = Direction::Pair;
        spec.in_place = true;
        spec.normalize = true;
        spec.threads = 2;
        let options = Options::default().with("effort", "estimate");
        let mut fft = Fft::on(backend("fftw")?, &spec, &options)?;
        let pool = Pool::<Inline>::builder().max_idle(5 << 20).pages(Pages::Huge).build();
        for data in jobs {
            let mut input = pool.recycled::<f64>(&[6, 36])?;
            input.as_slice_mut().copy_from_slice(data);
            fft.run_in_place(&mut input)?;
        }
    });
    if let Err(error) = memtax::fft::backend("fftw").unwrap().version(&Default::default()) {
        return report_skip("fftw", error);
    }
    let records = collect_records_by_variant(
        "explain --shape 6x35 --kind r2c --dtype f64 --pair --normalize --threads 2 --backend fftw --effort estimate --filter pooled_in_place",
    );
    assert_code_matches(&records["pooled_in_place"], source);
    program(&mut [&[1.0; 6 * 36][..]].into_iter()).unwrap();
}

#[test]
fn verdict_ends_with_the_code_of_its_remedy() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("run.jsonl");
    let arguments =
        format!("explain --shape 64 --filter fresh --filter /pooled -o {}", path.display());
    assert_eq!(run_one_round(&arguments).0, 0);
    // A slow baseline makes the verdict independent of the machine.
    let mut records = memtax::measure::read_results(&path).unwrap().records;
    records.retain(|record| !record.id.ends_with("in_place"));
    records.sort_by_key(|record| record.id.clone());
    records[0].time_ns = memtax::measure::Time::from_samples(&[1e9; 7]);
    let lines = records.iter().map(|record| serde_json::to_string(record).unwrap() + "\n");
    std::fs::write(&path, lines.collect::<String>()).unwrap();
    let arguments = arguments.replace("/pooled", "/preallocated");
    let (_, text, stderr) = run_one_round(&format!("{arguments} --filter /pooled --resume"));
    assert!(text.contains("Best remedy") && text.ends_with("\n    }\n"), "{text}{stderr}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

fn create_pinned_tensor<T: Element>(shape: &[usize]) -> Tensor<T, Pinned> {
    Pool::new_in(Pinned::new(memtax::device::open("opencl").unwrap())).zeros(shape).unwrap()
}

#[test]
fn printed_device_code_runs() {
    let pooled = compile_listing!(jobs: [f32] {
        use memtax::{Inline, OnDevice, Pages, Pool, c64, fft::*, transfer};
        let spec = Spec::new(Kind::R2c, Precision::F32, &[16]);
        let options = Options { device: Some("opencl".into()), ..Options::default() };
        let mut fft = gpu::DeviceFft::new("vkfft", &spec, &options)?;
        let host_pool =
            Pool::builder_in(Inline::default()).max_idle(usize::MAX).pages(Pages::Huge).build();
        let device_pool =
            Pool::builder_in(OnDevice::new(fft.device())?).max_idle(usize::MAX).build();
        let stream = transfer::Stream::new(fft.device())?;
        for data in jobs {
            let mut result = host_pool.recycled::<c64>(&[9])?;
            let mut input = device_pool.recycled::<f32>(&[16])?;
            let mut output = device_pool.recycled::<c64>(&[9])?;
            stream.write(data, &mut input)?;
            fft.run(&mut input, &mut output)?;
            stream.read(&output, result.as_slice_mut())?;
        }
    });
    let overlapped_pinned = compile_listing!(jobs: Tensor<f32, Pinned> {
        use memtax::{Pinned, Pool, c64, fft::*};
        let spec = Spec::new(Kind::R2c, Precision::F32, &[16]);
        let options = Options { device: Some("opencl".into()), ..Options::default() };
        let mut fft = gpu::Pipeline::new("vkfft", &spec, &options)?;
        let host_pool = Pool::builder_in(Pinned::new(fft.device())).max_idle(usize::MAX).build();
        for data in jobs {
            let mut result = host_pool.recycled::<c64>(&[9])?;
            fft.run(data, &mut result)?;
        }
    });
    let options = memtax::fft::Options { device: Some("opencl".into()), ..Default::default() };
    if let Err(error) = memtax::fft::backend("vkfft").unwrap().version(&options) {
        return report_skip("vkfft", error);
    }
    let records = collect_records_by_variant(
        "explain --shape 16 --kind r2c --device opencl --filter pooled --filter overlapped_pinned",
    );
    assert_code_matches(&records["pooled"], pooled.0);
    assert_code_matches(&records["overlapped_pinned"], overlapped_pinned.0);
    pooled.1(&mut [&[1.0; 16][..]].into_iter()).unwrap();
    overlapped_pinned.1(&mut [&create_pinned_tensor(&[16])].into_iter()).unwrap();
}
