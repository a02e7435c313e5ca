//! The comparisons between the variants of a job on the host. The verdict prints them, and the
//! round policy measures until they are decided.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::buffers::iter_buffer_bytes;
use super::params::Variant;
use super::tables::Figures;
use crate::cases::fft::Params;
use crate::fft::python;
use crate::measure::{
    DEFAULT_THRESHOLD, Record, Significance, Time, TimeComparison, compare_times,
};
use crate::os::mapping::NUMPY_HUGE_PAGE_MIN_BYTES;

/// An easier remedy is preferred to the fastest only if its median is within this factor.
const MAX_EASIER_SLOWDOWN: f64 = 1.1;

/// A variant that has a time.
#[derive(Clone, Copy)]
pub(super) struct Timed<'a> {
    pub variant: Variant,
    pub record: &'a Record,
    pub time: Time,
}

impl Timed<'_> {
    pub fn compare_with(&self, baseline: &Timed) -> TimeComparison {
        compare_times(&baseline.time, &self.time, DEFAULT_THRESHOLD)
    }
}

/// A baseline, and the variant that differs from it in reusing the buffers.
pub(super) type ReusePair<'a> = [Timed<'a>; 2];

/// The timed variants of one job on the host.
pub(super) struct HostResults<'a> {
    pub fresh: Timed<'a>,
    /// `None` if the records lack valid parameters.
    pub params: Option<Params>,
    by_variant: BTreeMap<Variant, Timed<'a>>,
}

impl<'a> HostResults<'a> {
    /// Returns `None` if [`Variant::Fresh`], the baseline, has no time in `records`.
    pub fn new(records: &[&'a Record]) -> Option<Self> {
        let timed = records.iter().filter_map(|&record| {
            Some(Timed { variant: Variant::from_record(record)?, record, time: record.time_ns? })
        });
        // A saved record of this variant may have a time although it got small pages.
        let lacks_huge_pages = |timed: &Timed| {
            timed.variant == Variant::HugePages
                && Figures::from_record(timed.record).huge_page_bytes == Some(0.0)
        };
        let timed = timed.filter(|timed| !lacks_huge_pages(timed));
        let by_variant: BTreeMap<_, _> = timed.map(|timed| (timed.variant, timed)).collect();
        let fresh = *by_variant.get(&Variant::Fresh)?;
        Some(Self { fresh, params: Params::from_record(fresh.record), by_variant })
    }

    pub fn get_variant(&self, variant: Variant) -> Option<Timed<'a>> {
        self.by_variant.get(&variant).copied()
    }

    pub fn is_python(&self) -> bool {
        self.params.as_ref().is_some_and(|params| python::has_backend(&params.backend))
    }

    pub fn get_max_buffer_bytes(&self) -> Option<usize> {
        iter_buffer_bytes(&self.params.as_ref()?.spec).max()
    }

    /// Returns the pair for programs that allocate with `malloc`. Both are on the same page size.
    pub fn find_malloc_pair(&self) -> Option<ReusePair<'a>> {
        let reused = self.get_variant(Variant::Preallocated).or(self.get_variant(Variant::Pooled));
        Some([self.fresh, reused.filter(|_| !self.is_python())?])
    }

    /// Returns the pair for NumPy programs, whose large arrays are on huge pages, as a pool's are.
    pub fn find_numpy_pair(&self) -> Option<ReusePair<'a>> {
        if self.get_max_buffer_bytes()? < NUMPY_HUGE_PAGE_MIN_BYTES {
            return self.find_malloc_pair();
        }
        Some([self.get_variant(Variant::Numpy)?, self.get_variant(Variant::Pooled)?])
    }

    /// Yields the variants that may be recommended, in ascending order of effort.
    pub fn iter_remedies(&self) -> impl Iterator<Item = Timed<'a>> {
        self.by_variant.values().copied().filter(|timed| timed.variant.is_remedy())
    }

    /// Of the remedies that are faster than the baseline, returns the first that is not
    /// significantly slower than the fastest, and is near it.
    pub fn find_best_remedy(&self) -> Option<Timed<'a>> {
        let is_faster =
            |timed: &Timed| timed.compare_with(&self.fresh).significance == Significance::Faster;
        let faster = self.iter_remedies().filter(is_faster).collect_vec();
        let fastest = faster.iter().min_by(|a, b| a.time.median.total_cmp(&b.time.median))?;
        faster.iter().copied().find(|timed| {
            timed.compare_with(fastest).significance != Significance::Slower
                && timed.time.median <= MAX_EASIER_SLOWDOWN * fastest.time.median
        })
    }

    /// Returns the remedies that are inconclusive against the baseline, and may be faster.
    pub fn find_undecided_remedies(&self) -> Vec<Timed<'a>> {
        let is_undecided = |timed: &Timed| {
            timed.compare_with(&self.fresh).significance == Significance::Inconclusive
        };
        self.iter_remedies().filter(is_undecided).collect()
    }

    /// Returns each baseline and candidate that the verdict's conclusions depend on.
    pub fn list_headline_pairs(&self) -> Vec<[&'a Record; 2]> {
        let remedies = match self.find_best_remedy() {
            Some(best) => vec![best],
            None => self.iter_remedies().collect(),
        };
        let reuse_pairs = [self.find_malloc_pair(), self.find_numpy_pair()].into_iter().flatten();
        let pairs = reuse_pairs.chain(remedies.into_iter().map(|remedy| [self.fresh, remedy]));
        pairs.map(|pair| pair.map(|timed| timed.record)).collect()
    }
}
