//! Back ends with injected faults, which the check must detect.

use memtax::c64;
use memtax::cases::fft::FftCase;
use memtax::fft::check::{self, Reference};
use memtax::fft::*;
use memtax::measure::{Case, Context, Fields, Status, Timer};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    OneBinPerturbed,
    TwoBinsSwapped,
    OneNan,
    LastBinUnwritten,
    Normalized,
    WrongSign,
    OnlyRows,
    HalfPrecision,
    CorrectOnlyOnce,
    OverwritesInput,
    NoOp,
}

struct FaultyPlan {
    fault: Fault,
    plan: Box<dyn Plan>,
    run_count: u64,
    loaded_output: Vec<u8>,
}

#[allow(unsafe_code)]
// SAFETY: the default `host_plan` returns no plan.
unsafe impl Backend for Fault {
    fn name(&self) -> &'static str {
        "faulty"
    }

    fn version(&self, _: &Options) -> Result<String, Error> {
        Ok(format!("{self:?}"))
    }

    fn plan(&self, spec: &Spec, options: &Options) -> Result<Box<dyn Plan>, Error> {
        let mut spec = spec.clone();
        match self {
            Fault::Normalized => spec.normalize = true,
            Fault::WrongSign => spec.direction = Direction::Inverse,
            Fault::OnlyRows => spec.axes = vec![1],
            _ => {}
        }
        Ok(Box::new(FaultyPlan {
            fault: *self,
            plan: backend("memtax")?.plan(&spec, options)?,
            run_count: 0,
            loaded_output: Vec::new(),
        }))
    }
}

impl Plan for FaultyPlan {
    fn load(&mut self, side: Side, bytes: &[u8]) -> Result<(), Error> {
        if side == Side::Output {
            self.loaded_output = bytes.to_vec();
        }
        self.plan.load(side, bytes)
    }

    fn run(&mut self, run_count: u64) -> Result<Elapsed, Error> {
        self.run_count += run_count;
        let skips_transform =
            self.fault == Fault::NoOp || self.fault == Fault::CorrectOnlyOnce && self.run_count > 1;
        self.plan.run(if skips_transform { 0 } else { run_count })
    }

    fn fetch(&mut self, side: Side, bytes: &mut [u8]) -> Result<(), Error> {
        self.plan.fetch(side, bytes)?;
        let last_bin_offset = bytes.len() - 8;
        if (self.fault, side) == (Fault::LastBinUnwritten, Side::Output) {
            bytes[last_bin_offset..].copy_from_slice(&self.loaded_output[last_bin_offset..]);
        }
        let bins: &mut [c64] = bytemuck::cast_slice_mut(bytes);
        let round_to_f16 = |x: f32| memtax::f16::from_f32(x).to_f32();
        match (self.fault, side) {
            (Fault::OneBinPerturbed, Side::Output) => bins[54_321].im += 0.02,
            (Fault::TwoBinsSwapped, Side::Output) => bins.swap(70_001, 70_002),
            (Fault::OneNan, Side::Output) => bins[3].re = f32::NAN,
            (Fault::HalfPrecision, Side::Output) => {
                bins.iter_mut().for_each(|bin| bin.re = round_to_f16(bin.re))
            }
            (Fault::OverwritesInput, Side::Input) => bins[9] = c64::ZERO,
            _ => {}
        }
        Ok(())
    }

    fn details(&self) -> Details {
        self.plan.details()
    }
}

fn run_and_get_status(fault: &'static Fault, spec: &Spec) -> Status {
    let case = FftCase::new(spec.clone(), fault, Options::default());
    let mut workload = case.prepare(&Context::default()).unwrap();
    workload.run(1, &mut Timer::default()).unwrap();
    workload.check(&mut Fields::default()).map_or_else(|failure| failure.status, |()| Status::Ok)
}

#[test]
fn each_fault_fails_the_case_and_the_conformance_check() {
    use Fault::*;
    let spec = Spec::new(Kind::C2c, Precision::F32, &[256, 320]);
    assert_eq!(run_and_get_status(&None, &spec), Status::Ok);
    for fault in &[
        OneBinPerturbed,
        TwoBinsSwapped,
        OneNan,
        LastBinUnwritten,
        Normalized,
        WrongSign,
        OnlyRows,
        HalfPrecision,
        CorrectOnlyOnce,
        OverwritesInput,
        NoOp,
    ] {
        assert_eq!(run_and_get_status(fault, &spec), Status::Wrong, "{fault:?}");
        assert!(
            matches!(conformance::check(fault, &spec, &Options::default()), Err(Error::Wrong(_))),
            "{fault:?}"
        );
    }
}

#[test]
fn no_op_normalized_pair_fails_the_check() {
    let spec = Spec {
        direction: Direction::Pair,
        normalize: true,
        ..Spec::new(Kind::C2c, Precision::F32, &[16, 16])
    };
    assert_eq!(run_and_get_status(&Fault::None, &spec), Status::Ok);
    assert_eq!(run_and_get_status(&Fault::NoOp, &spec), Status::Wrong);
}

#[test]
fn check_reports_the_index_of_one_wrong_bin_in_a_large_output() {
    let spec = Spec::new(Kind::R2c, Precision::F32, &[1024, 2046]);
    let mut input = vec![0f32; 1024 * 2046];
    let mut output = vec![c64::ZERO; 1 << 20];
    check::fill_input(&spec, 5, bytemuck::cast_slice_mut(&mut input));
    let input: &[u8] = bytemuck::cast_slice(&input);
    Fft::new(&spec).unwrap().run(input, bytemuck::cast_slice_mut::<_, u8>(&mut output)).unwrap();
    let reference = Reference::new(&spec, input).unwrap();
    assert!(reference.compare_result(bytemuck::cast_slice(&output)).unwrap() < 1e-6);
    for index in [0, 1023, 777_777, (1 << 20) - 1] {
        let mut corrupted = output.clone();
        corrupted[index].re += 0.1;
        let message =
            reference.compare_result(bytemuck::cast_slice(&corrupted)).unwrap_err().to_string();
        assert!(message.contains(&format!("[{}, {}]", index / 1024, index % 1024)), "{message}");
    }
}
