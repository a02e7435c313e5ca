//! A set of addresses, stored as coalesced ranges that are indexed by start and by length.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

#[derive(Default)]
pub(super) struct RangeSet {
    /// Maps each range's start to its end.
    by_start: BTreeMap<usize, usize>,
    /// The length and start of each range.
    by_len: BTreeSet<(usize, usize)>,
    total_len: usize,
}

impl RangeSet {
    /// Returns the number of addresses in the set.
    pub fn get_total_len(&self) -> usize {
        self.total_len
    }

    /// Inserts `range`, which must not overlap the set.
    pub fn insert_range(&mut self, mut range: Range<usize>) {
        if range.is_empty() {
            return;
        }
        if let Some(&end) = self.by_start.get(&range.end) {
            self.remove_from_indexes(range.end..end);
            range.end = end;
        }
        if let Some(previous) =
            range.start.checked_sub(1).and_then(|last| self.find_containing(last))
        {
            range.start = previous.start;
            self.remove_from_indexes(previous);
        }
        self.add_to_indexes(range);
    }

    /// Removes the intersection of the set and `range`.
    pub fn remove_range(&mut self, range: Range<usize>) {
        let mut cursor = range.end;
        while cursor > range.start
            && let Some((&start, &end)) = self.by_start.range(..cursor).next_back()
            && end > range.start
        {
            self.remove_from_indexes(start..end);
            self.add_to_indexes(start..range.start);
            self.add_to_indexes(range.end..end);
            cursor = start;
        }
    }

    /// Returns the range that contains `address`.
    pub fn find_containing(&self, address: usize) -> Option<Range<usize>> {
        let (&start, &end) = self.by_start.range(..=address).next_back()?;
        (address < end).then_some(start..end)
    }

    /// Returns the parts of `range` that are in the set, in address order.
    pub fn iter_intersection(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let first_start =
            self.find_containing(range.start).map_or(range.start, |containing| containing.start);
        let overlaps = self.by_start.range(first_start..range.end);
        overlaps.map(move |(&start, &end)| start.max(range.start)..end.min(range.end))
    }

    /// Returns the parts of `range` that are not in the set, in address order.
    pub fn find_gaps(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let mut start = range.start;
        let parts =
            self.iter_intersection(range.clone()).chain(std::iter::once(range.end..range.end));
        let gaps = parts.map(|part| std::mem::replace(&mut start, part.end)..part.start);
        gaps.filter(|gap| !gap.is_empty()).collect()
    }

    /// Returns the ranges whose length is at least `len`, shortest first.
    pub fn iter_at_least(&self, len: usize) -> impl DoubleEndedIterator<Item = Range<usize>> {
        self.by_len.range((len, 0)..).map(|&(len, start)| start..start + len)
    }

    fn add_to_indexes(&mut self, range: Range<usize>) {
        if !range.is_empty() {
            self.by_start.insert(range.start, range.end);
            self.by_len.insert((range.len(), range.start));
            self.total_len += range.len();
        }
    }

    fn remove_from_indexes(&mut self, range: Range<usize>) {
        self.by_start.remove(&range.start);
        self.by_len.remove(&(range.len(), range.start));
        self.total_len -= range.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn range_set_matches_bitmap_model() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut ranges = RangeSet::default();
        let mut bits = [false; 96];
        for _ in 0..5000 {
            let start = random.usize(..80);
            let range = start..start + random.usize(1..16);
            let gaps = ranges.find_gaps(range.clone());
            let expected_gaps: Vec<_> = range.clone().filter(|&index| !bits[index]).collect();
            assert_eq!(gaps.iter().cloned().flatten().collect::<Vec<_>>(), expected_gaps);
            let is_insert = random.bool();
            match is_insert {
                true => gaps.into_iter().for_each(|gap| ranges.insert_range(gap)),
                false => ranges.remove_range(range.clone()),
            }
            bits[range].fill(is_insert);
            let mut run_lengths: Vec<_> =
                bits.split(|bit| !bit).map(<[_]>::len).filter(|&len| len > 0).collect();
            run_lengths.sort_unstable();
            assert_eq!(
                ranges.iter_at_least(1).map(|range| range.len()).collect::<Vec<_>>(),
                run_lengths
            );
            assert_eq!(ranges.get_total_len(), run_lengths.iter().sum::<usize>());
        }
    }
}
