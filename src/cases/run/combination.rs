//! Chooses the variants that the combination consists of.

use itertools::Itertools;

use super::variant::Variant;
use super::verdict::THRESHOLD;

/// Returns the compatible `candidates` with the greatest product of speed-ups: the winners, or else
/// the best pair, so that every result file of a command has the same cases. Empty without a pair.
pub(super) fn select_parts<'a>(candidates: &[(&'a Variant, f64)]) -> Vec<&'a Variant> {
    let ranked = candidates.iter().copied().sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    let add_winners = |mut parts: Vec<(&'a Variant, f64)>| {
        for &(variant, speedup) in &ranked {
            let is_compatible =
                |(part, _): &(&Variant, f64)| *part != variant && part.is_compatible_with(variant);
            if speedup > 1.0 + THRESHOLD && parts.iter().all(is_compatible) {
                parts.push((variant, speedup));
            }
        }
        parts
    };
    let get_score = |parts: &[(&Variant, f64)]| {
        let are_winners = parts.iter().all(|&(_, speedup)| speedup > 1.0 + THRESHOLD);
        (are_winners, parts.iter().map(|(_, speedup)| speedup).product::<f64>())
    };
    let pairs = ranked.iter().copied().combinations(2);
    let best = pairs
        .filter(|pair| pair[0].0.is_compatible_with(pair[1].0))
        .map(add_winners)
        .max_by(|a, b| {
            let [a, b] = [get_score(a), get_score(b)];
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
        });
    // In the order of `candidates`, so that the same parts always give the same line.
    let is_part = |variant: &&Variant| best.iter().flatten().any(|(part, _)| part == variant);
    candidates.iter().map(|&(variant, _)| variant).filter(is_part).collect()
}

#[cfg(test)]
mod tests {
    use super::super::variant::ALLOCATORS;
    use super::*;

    #[test]
    fn parts_are_the_best_compatible_winners() {
        let variants = [
            Variant::GlibcHugePages,
            Variant::GlibcRetain,
            Variant::Preload(&ALLOCATORS[0]),
            Variant::Preload(&ALLOCATORS[1]),
            Variant::TorchHugePages,
            Variant::Launcher,
        ];
        for (speedups, expected) in [
            (&[1.3, 1.3, 1.5, 1.4, 1.0][..], "glibc_huge_pages glibc_retain"),
            (&[1.3, 0.9, 2.0, 1.4, 1.2, 1.5], "tcmalloc torch_huge_pages python_launcher"),
            (&[1.0, 0.9, 1.5, 1.4, 1.0], "tcmalloc torch_huge_pages"),
            (&[1.3], ""),
        ] {
            let candidates = variants.iter().zip(speedups.iter().copied()).collect_vec();
            assert_eq!(select_parts(&candidates).iter().join(" "), expected);
        }
    }
}
