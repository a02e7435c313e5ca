//! Saved runs on a simulated machine whose speed changes from round to round.

use memtax::measure::{Record, Time};
use memtax::report::{Change, Correction, Verdict, compare};
use serde_json::json;

use super::{create_record_json, with_field};

const SLOW_STATE_FACTOR: f64 = 1.7;

#[derive(Clone, Copy)]
struct SimulatedRun {
    /// The probability that a round runs in the machine's slow state.
    slow_state_probability: f64,
    /// The exponent with which the case and its floor follow the probe.
    sensitivity: f64,
    /// The relative noise that the case shares with its floor, but not with the probe.
    memory_noise: f64,
    time_factor: f64,
    floor_factor: f64,
}

const BASE: SimulatedRun = SimulatedRun {
    slow_state_probability: 0.25,
    sensitivity: 1.0,
    memory_noise: 0.0,
    time_factor: 1.0,
    floor_factor: 1.0,
};

impl SimulatedRun {
    fn generate_record(self, rng: &mut fastrand::Rng) -> Record {
        let (mut times, mut floors, mut probes) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..30 {
            let state =
                if rng.f64() < self.slow_state_probability { SLOW_STATE_FACTOR } else { 1.0 };
            let drift = state.powf(self.sensitivity) * (1.0 + self.memory_noise * rng.f64());
            let mut add_noise = |ns: f64| ns * (1.0 + 0.02 * rng.f64());
            times.push(add_noise(100.0 * drift * self.time_factor));
            floors.push(add_noise(90.0 * drift * self.floor_factor));
            probes.push(add_noise(2000.0 * state));
        }
        let mut record = create_record_json("a", 0.0, 0.0);
        record["time_ns"] = json!(Time::from_samples(&times));
        record["rounds_ns"] = json!(times);
        record["round_figures"] = json!({"floor_ns": floors, "probe_ns": probes});
        serde_json::from_value(record).unwrap()
    }
}

/// Compares 40 seeded pairs of runs.
fn compare_runs(base: SimulatedRun, new: SimulatedRun, threshold: f64) -> Vec<Change> {
    let mut rng = fastrand::Rng::with_seed(1);
    let compare_pair = |_| {
        let [base, new] = [base, new].map(|run| run.generate_record(&mut rng));
        compare(&[base], &[new], threshold).rows.remove(0)
    };
    (0..40).map(compare_pair).collect()
}

fn count_verdicts(rows: &[Change], verdict: Verdict) -> usize {
    rows.iter().filter(|row| row.verdict == verdict).count()
}

#[test]
fn verdict_follows_the_program_and_not_the_machine_state() {
    for sensitivity in [0.0, 0.5, 1.0] {
        for (base_probability, new_probability) in [(0.25, 0.75), (0.75, 0.25)] {
            for (time_factor, floor_factor, expected) in [
                (1.0, 1.0, Verdict::Same),
                (1.3, 1.0, Verdict::Slower),
                (0.7, 1.0, Verdict::Faster),
                (1.3, 1.3, Verdict::Slower),
                (1.0, 0.6, Verdict::Same),
            ] {
                let base =
                    SimulatedRun { slow_state_probability: base_probability, sensitivity, ..BASE };
                let new = SimulatedRun {
                    slow_state_probability: new_probability,
                    time_factor,
                    floor_factor,
                    ..base
                };
                for row in compare_runs(base, new, 0.1) {
                    assert_eq!(row.verdict, expected, "{sensitivity}, {floor_factor}: {row:?}");
                }
            }
        }
    }
}

#[test]
fn floor_removes_noise_that_the_probe_misses_and_hides_no_regression() {
    let base = SimulatedRun { memory_noise: 0.5, ..BASE };
    let unchanged = compare_runs(base, base, 0.1);
    assert!(unchanged.iter().all(|row| row.correction == Correction::Floor));
    assert!(count_verdicts(&unchanged, Verdict::Same) >= 32);

    let both_slowed =
        compare_runs(base, SimulatedRun { time_factor: 1.5, floor_factor: 1.5, ..base }, 0.1);
    assert!(count_verdicts(&both_slowed, Verdict::Slower) >= 38);
    assert_eq!(count_verdicts(&both_slowed, Verdict::Same), 0);
}

#[test]
fn runs_in_two_constant_machine_states_are_inconclusive() {
    // An insensitive case that regressed gives the same data as a sensitive one that did not.
    let base = SimulatedRun { slow_state_probability: 0.0, ..BASE };
    let rows = compare_runs(base, SimulatedRun { slow_state_probability: 1.0, ..BASE }, 0.1);
    assert_eq!(count_verdicts(&rows, Verdict::Inconclusive), rows.len());
}

#[test]
fn base_without_round_figures_is_compared_uncorrected() {
    let mut rng = fastrand::Rng::with_seed(2);
    let run = SimulatedRun { slow_state_probability: 0.0, ..BASE };
    let mut base = run.generate_record(&mut rng);
    base.round_figures.clear();
    for (time_factor, expected) in [(1.0, Verdict::Same), (1.3, Verdict::Slower)] {
        let new = SimulatedRun { time_factor, ..run }.generate_record(&mut rng);
        let row = compare(std::slice::from_ref(&base), &[new], 0.05).rows.remove(0);
        assert_eq!((row.verdict, row.correction), (expected, Correction::None));
    }
}

#[test]
fn floor_without_round_figures_explains_only_a_bounded_slowdown() {
    let create_run = |factor: f64| -> [Record; 1] {
        let record = create_record_json("a", 100.0 * factor, 0.01);
        [serde_json::from_value(with_field(record, "floor_ns", json!(90.0 * factor))).unwrap()]
    };
    let get_verdict = |factor| compare(&create_run(1.0), &create_run(factor), 0.05).rows[0].verdict;
    assert_eq!([1.15, 1.5].map(get_verdict), [Verdict::Inconclusive, Verdict::Slower]);
}
