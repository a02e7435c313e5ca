//! Successive elimination: which variants get another round.

use super::verdict::{Gain, THRESHOLD};

/// The number of variants that get a second, a third and each later round.
const SURVIVOR_COUNTS: [usize; 3] = [3, 2, 1];
/// The rounds of the baseline before a session may end without, and with, a confirmed gain.
pub(super) const MIN_BASELINE_ROUND_COUNT: usize = 3;
const MIN_CONFIRMED_ROUND_COUNT: usize = 4;

/// The result of [`select_survivors`].
pub(super) struct Survivors {
    pub indices: Vec<usize>,
    /// No further round can change the verdict.
    pub is_decided: bool,
}

/// Returns the indices of the `candidates` that remain after `round_count` rounds.
pub(super) fn select_survivors(
    mut candidates: Vec<(usize, Gain)>,
    round_count: usize,
    max_memory_ratio: f64,
) -> Survivors {
    let is_promising = |gain: &Gain| gain.estimate_speedup() > 1.0 + THRESHOLD / 2.0;
    let is_eligible = |gain: &Gain| is_promising(gain) && gain.memory_ratio <= max_memory_ratio;
    // A variant above the memory limit can take a free slot: it shows what memory costs.
    candidates.sort_by(|(_, a), (_, b)| {
        is_eligible(b).cmp(&is_eligible(a)).then(b.get_score().total_cmp(&a.get_score()))
    });
    candidates.truncate(SURVIVOR_COUNTS[round_count.min(SURVIVOR_COUNTS.len()) - 1]);
    // One round is too little to conclude that nothing helps.
    candidates.retain(|(_, gain)| round_count == 1 || is_promising(gain));
    let is_decided = match candidates.first() {
        Some((_, leader)) => round_count >= MIN_CONFIRMED_ROUND_COUNT && leader.is_confirmed(),
        None => round_count >= MIN_BASELINE_ROUND_COUNT,
    };
    Survivors { indices: candidates.into_iter().map(|(index, _)| index).collect(), is_decided }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::super::limit::get_max_run_count;
    use super::super::verdict::{create_test_record, select_recommendation};
    use super::*;

    /// A variant's wall time, system time and peak memory.
    type Profile = (f64, f64, u64);

    /// Returns the recommended index of `profiles`, whose first is the baseline. Times have 5% noise,
    /// and one in ten is an outlier.
    fn simulate_session(profiles: &[Profile], random: &mut fastrand::Rng) -> Option<usize> {
        let mut times = vec![Vec::new(); profiles.len()];
        let mut indices = (1..profiles.len()).collect_vec();
        let mut run_count = 0;
        for round_count in 1.. {
            for &index in indices.iter().chain(&[0]) {
                let noise: f64 = (0..3).map(|_| 0.1 * (random.f64() - 0.5)).sum();
                let outlier = if random.f64() < 0.1 { 0.3 * random.f64() } else { 0.0 };
                times[index].push(profiles[index].0 * (1.0 + noise + outlier));
                run_count += 1;
            }
            let create_record = |index: usize| {
                create_test_record("test", &times[index], profiles[index].1, profiles[index].2)
            };
            let compute_gain =
                |index| (index, Gain::compute(&create_record(0), &create_record(index)).unwrap());
            let survivors = select_survivors(
                indices.iter().copied().map(compute_gain).collect(),
                round_count,
                1.5,
            );
            indices = survivors.indices;
            if survivors.is_decided
                || run_count + indices.len() >= get_max_run_count(profiles.len())
            {
                return select_recommendation(indices.iter().copied().map(compute_gain), 1.5);
            }
        }
        unreachable!()
    }

    fn count_recommendations(profiles: &[Profile], expected: Option<usize>) -> usize {
        let mut random = fastrand::Rng::with_seed(0);
        (0..300).filter(|_| simulate_session(profiles, &mut random) == expected).count()
    }

    #[test]
    fn equal_variants_are_almost_never_recommended() {
        let count = count_recommendations(&[(100.0, 1.0, 10); 8], None);
        assert!(count >= 298, "{count} of 300");
    }

    #[test]
    fn fastest_variant_within_memory_limit_is_recommended() {
        let mut profiles = [(100.0, 45.0, 10); 8];
        profiles[2] = (40.0, 1.0, 16);
        profiles[4] = (75.0, 20.0, 10);
        profiles[6] = (60.0, 5.0, 15);
        let count = count_recommendations(&profiles, Some(6));
        assert!(count >= 294, "{count} of 300");
    }
}
