//! Case selection: filters, shards and resource checks.

use std::collections::{HashMap, HashSet};

use super::{Case, Description, Error, Failure, Options, Shard, units};
use crate::os::host;

/// The maximum number of cases in one run.
pub const MAX_CASES: usize = 100_000;

/// Returns [`Error::Usage`] if `case_count` exceeds [`MAX_CASES`]. Call it before building a case
/// list of unbounded size.
pub fn check_case_count(case_count: u128) -> Result<(), Error> {
    if case_count <= MAX_CASES as u128 {
        return Ok(());
    }
    Err(Error::invalid_usage(format!(
        "{case_count} cases exceed the limit of {MAX_CASES}: narrow the sweep, or split it"
    )))
}

/// A case and its index in the program's case list.
pub(super) struct ListedCase {
    pub index: usize,
    /// Cases with equal values start in the same pass, and are compared with each other.
    pub group_index: usize,
    pub description: Description,
}

pub(super) fn describe_cases(cases: &[Box<dyn Case>]) -> Result<Vec<Description>, Error> {
    check_case_count(cases.len() as u128)?;
    Ok(cases.iter().map(|case| case.describe()).collect())
}

/// Removes duplicate `descriptions`, and applies `options.filter` and `options.shard`.
pub(super) fn select_cases(
    descriptions: Vec<Description>,
    options: &Options,
) -> Result<Vec<ListedCase>, Error> {
    let mut first_index_by_id = HashMap::new();
    let mut selected = HashSet::new();
    for (index, case) in descriptions.iter().enumerate() {
        let first_index = *first_index_by_id.entry(&case.id).or_insert(index);
        if descriptions[first_index].get_identity() != case.get_identity() {
            return Err(Error::invalid_usage(format!(
                "two different cases have the id {}",
                case.id
            )));
        }
        if options.filter.is_empty() || options.filter.iter().any(|text| case.id.contains(text)) {
            selected.insert(first_index);
        }
    }
    if selected.is_empty() {
        return Err(match descriptions.first() {
            Some(case) => Error::invalid_usage(format!(
                "no case matches the filter; ids look like {}",
                case.id
            )),
            None => Error::invalid_usage("there is no case to run"),
        });
    }
    let listed = descriptions.into_iter().enumerate().filter(|(index, _)| selected.contains(index));
    let mut listed: Vec<_> = listed
        .map(|(index, description)| ListedCase { index, group_index: index, description })
        .collect();
    // Cases without parameters, such as those of a `Suite`, are unrelated.
    let has_problem =
        |case: &&mut ListedCase| !case.description.case.get_problem_params().is_empty();
    assign_groups(listed.iter_mut().filter(has_problem), &[]);
    Ok(match options.shard {
        Some(shard) => select_shard(listed, shard),
        None => listed,
    })
}

/// Groups the `cases` whose problem parameters are equal, except for `varying_keys`.
pub(super) fn assign_groups<'a>(
    cases: impl IntoIterator<Item = &'a mut ListedCase>,
    varying_keys: &[&str],
) {
    let mut group_indices = HashMap::new();
    for ListedCase { index, group_index, description } in cases {
        let mut parameters = description.case.get_problem_params();
        parameters.retain(|(name, _)| !varying_keys.contains(&name.as_str()));
        *group_index = *group_indices.entry(parameters).or_insert(*index);
    }
}

/// Assigns problems to shards round-robin, so that shards get similar loads in a sweep of growing
/// sizes, and all methods of one problem run on the same machine.
fn select_shard(cases: Vec<ListedCase>, shard: Shard) -> Vec<ListedCase> {
    let mut problem_indices = HashMap::new();
    let mut shard_keys = Vec::new();
    for case in &cases {
        let next_index = problem_indices.len();
        shard_keys.push(
            *problem_indices
                .entry(case.description.case.get_problem_params())
                .or_insert(next_index),
        );
    }
    if problem_indices.len() < shard.count {
        shard_keys = (0..cases.len()).collect();
    }
    cases
        .into_iter()
        .zip(shard_keys)
        .filter(|(_, key)| key % shard.count == shard.index)
        .map(|(case, _)| case)
        .collect()
}

/// Fails if `case.memory_bytes` exceeds the usable memory, before anything is allocated.
pub(super) fn check_memory_limit(case: &Description) -> Result<(), Failure> {
    let memory_bytes = host::get_usable_memory_bytes();
    if case.memory_bytes <= memory_bytes {
        return Ok(());
    }
    let [required, available] = [case.memory_bytes, memory_bytes].map(units::bytes);
    Err(Failure::unsupported(format!(
        "needs about {required} of memory, and this machine, container or ulimit allows {available}"
    )))
}

pub(super) fn check_cpu_affinity(cpus: &[usize]) -> Result<(), Error> {
    // Uses a temporary thread, so that the caller's affinity is unchanged.
    let is_allowed = || {
        std::thread::scope(|scope| {
            scope.spawn(|| host::set_cpu_affinity(cpus).is_ok()).join().unwrap_or(false)
        })
    };
    if cpus.is_empty() || is_allowed() {
        return Ok(());
    }
    Err(Error::invalid_usage(format!(
        "--pin {cpus:?} repeats a processor, or names one that this process may not use"
    )))
}
