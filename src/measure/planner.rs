//! Applies a [`RoundPolicy`] to the running cases after each pass.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use super::policy::RoundRequest;
use super::schedule::Trial;
use super::select::ListedCase;
use super::{Options, Record, RoundPlan, RoundPolicy};

pub(super) struct RoundPlanner<'a> {
    policy: RoundPolicy<'a>,
    groups: HashMap<usize, Group>,
}

struct Group {
    /// The case index of each entry of `records`, in ascending order.
    case_indices: Vec<usize>,
    records: Vec<Record>,
    remaining_extra_time: Duration,
}

impl<'a> RoundPlanner<'a> {
    pub fn new(policy: RoundPolicy<'a>, cases: &[ListedCase], options: &Options) -> Self {
        let create_group = || Group {
            case_indices: Vec::new(),
            records: Vec::new(),
            remaining_extra_time: Duration::MAX,
        };
        let mut groups: HashMap<_, _> =
            cases.iter().map(|case| (case.group_index, create_group())).collect();
        // With `--budget`, the budget of each case is the only limit.
        if options.budget.is_none() {
            let group_count = groups.len() as u32;
            for group in groups.values_mut() {
                group.remaining_extra_time = policy.extra_time / group_count;
            }
        }
        Self { policy, groups }
    }

    /// Stores `record` as the latest of `case`.
    pub fn update_record(&mut self, case: &ListedCase, record: Record) {
        let group = self.groups.get_mut(&case.group_index).expect("every case has a group");
        match group.case_indices.binary_search(&case.index) {
            Ok(index) => group.records[index] = record,
            Err(index) => {
                group.case_indices.insert(index, case.index);
                group.records.insert(index, record);
            }
        }
    }

    /// Sets the request of each of the running `trials` for the next pass.
    pub fn plan_pass(&mut self, trials: Vec<&mut Trial>) {
        let mut trials_by_group = BTreeMap::<_, Vec<_>>::new();
        for trial in trials {
            self.update_record(trial.case, trial.create_record());
            trials_by_group.entry(trial.case.group_index).or_default().push(trial);
        }
        for (group_index, trials) in trials_by_group {
            let group = self.groups.get_mut(&group_index).expect("every case has a group");
            let mut plan = RoundPlan::default();
            (self.policy.plan_rounds)(&group.records, &mut plan);
            let get_request = |trial: &Trial| plan.get_request(&trial.case.description.id);
            // All extra rounds of a pass run or none, so that compared cases stay interleaved.
            let extra_time = trials
                .iter()
                .filter(|trial| get_request(trial) == RoundRequest::Extend)
                .map(|trial| trial.estimate_extra_round_time())
                .sum();
            let remaining_time = group.remaining_extra_time.checked_sub(extra_time);
            group.remaining_extra_time = remaining_time.unwrap_or_default();
            for trial in trials {
                trial.request = match get_request(trial) {
                    RoundRequest::Extend if remaining_time.is_none() => RoundRequest::Default,
                    request => request,
                };
            }
        }
    }
}
