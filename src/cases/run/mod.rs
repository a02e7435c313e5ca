//! The user's own command, unmodified, under each allocator and huge-page setting.
//!
//! The harness process decides what runs next (`session`, `selection`), and passes it to a worker
//! as a `Request`. The worker runs the command once (`workload`).

mod combination;
mod entry;
mod input;
mod invocation;
mod launcher;
mod limit;
mod output;
mod params;
mod runner;
mod selection;
mod session;
mod summary;
mod support;
mod variant;
mod verdict;
mod workload;

pub(crate) use limit::RunLimit;
pub(crate) use params::Job;
pub(crate) use session::run_session;
pub(crate) use summary::{PRESENTATION, format_summary};
pub(crate) use variant::Variant;
pub(crate) use verdict::find_baseline;

use self::invocation::Invocation;
use self::params::{BENCH, Params};
use super::fields::describe_case;
use crate::measure::{Case, Context, Description, Failure, Workload};

/// One command under one variant.
pub(crate) struct RunCase {
    id: String,
    params: Params,
}

impl RunCase {
    pub fn new(job: &Job, variant: &Variant) -> Self {
        let program = std::path::Path::new(&job.command[0]).file_name().unwrap_or_default();
        Self {
            id: format!("{BENCH}/{}/{variant}", program.display()),
            params: Params {
                command: Invocation::new(job.command.clone()).format_shell_line(),
                prepare: job.prepare_command.clone(),
                variant: variant.to_string(),
            },
        }
    }
}

impl Case for RunCase {
    fn describe(&self) -> Description {
        let mut description = describe_case(BENCH, self.id.clone(), &self.params);
        description.once = true;
        description.has_unknown_cost = true;
        description
    }

    fn prepare(&self, _: &Context) -> Result<Box<dyn Workload>, Failure> {
        workload::create_workload()
    }
}
