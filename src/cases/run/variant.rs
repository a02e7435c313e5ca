//! The variants, and what each one changes in the command.

use std::fmt;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use itertools::Itertools;

use super::invocation::Invocation;
use super::launcher::PythonJob;
use super::params::Job;
use super::support::check_huge_pages;
use crate::cases::GLIBC_NO_TRIM_TUNABLES;
use crate::measure::Failure;
use crate::os::loader;

pub(super) const BASELINE_NAME: &str = "default";
pub(super) const LAUNCHER_NAME: &str = "python_launcher";
pub(super) const COMBINATION_NAME: &str = "combination";

/// A `malloc` replacement to preload.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Allocator {
    pub name: &'static str,
    /// In order of preference.
    sonames: &'static [&'static str],
    debian_package: &'static str,
    conda_package: &'static str,
    /// Its variables on a machine with transparent huge pages, and on one without.
    variables: [&'static [(&'static str, &'static str)]; 2],
}

/// mimalloc 2.0 ignores this, and later versions return free memory after 10 ms or 1 s by default.
const MIMALLOC_RETENTION: (&str, &str) = ("MIMALLOC_PURGE_DELAY", "10000");

pub(super) const ALLOCATORS: [Allocator; 3] = [
    Allocator {
        name: "tcmalloc",
        sonames: &["libtcmalloc_minimal.so.4", "libtcmalloc.so.4"],
        debian_package: "libtcmalloc-minimal4",
        conda_package: "gperftools",
        // It retains memory by default, and has no option for transparent huge pages.
        variables: [&[], &[]],
    },
    Allocator {
        name: "mimalloc",
        sonames: &["libmimalloc.so.3", "libmimalloc.so.2"],
        debian_package: "libmimalloc2.0 or libmimalloc3",
        conda_package: "mimalloc",
        // Every version accepts this older name of `MIMALLOC_ALLOW_LARGE_OS_PAGES`.
        variables: [&[("MIMALLOC_LARGE_OS_PAGES", "1"), MIMALLOC_RETENTION], &[MIMALLOC_RETENTION]],
    },
    Allocator {
        name: "jemalloc",
        sonames: &["libjemalloc.so.2"],
        debian_package: "libjemalloc2",
        conda_package: "jemalloc",
        // On huge pages, retention only increases the peak memory.
        variables: [&[("MALLOC_CONF", "thp:always")], &[("MALLOC_CONF", "dirty_decay_ms:-1")]],
    },
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Variant {
    Default,
    GlibcHugePages,
    GlibcRetain,
    Preload(&'static Allocator),
    TorchHugePages,
    Launcher,
    /// The name and value of one `--env`.
    User(String, String),
    /// Several other variants, chosen after their first round.
    Combination,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Default => BASELINE_NAME,
            Self::GlibcHugePages => "glibc_huge_pages",
            Self::GlibcRetain => "glibc_retain",
            Self::Preload(allocator) => allocator.name,
            Self::TorchHugePages => "torch_huge_pages",
            Self::Launcher => LAUNCHER_NAME,
            Self::User(name, value) => return write!(f, "{name}={value}"),
            Self::Combination => COMBINATION_NAME,
        })
    }
}

impl Variant {
    /// Returns the variants of `job`, from the baseline to the combination.
    pub fn list_for_job(job: &Job) -> Vec<Self> {
        let user_variables = job.user_variables.iter().cloned();
        [Self::Default, Self::GlibcHugePages, Self::GlibcRetain]
            .into_iter()
            .chain(ALLOCATORS.iter().map(Self::Preload))
            .chain([Self::TorchHugePages])
            .chain(PythonJob::parse_command(&job.command).map(|_| Self::Launcher))
            .chain(user_variables.map(|(name, value)| Self::User(name, value)).unique())
            .chain([Self::Combination])
            .collect()
    }

    /// Returns the value that this variant adds to `GLIBC_TUNABLES`.
    pub(super) fn get_tunables(&self) -> Option<&'static str> {
        match self {
            Self::GlibcHugePages => Some("glibc.malloc.hugetlb=1"),
            Self::GlibcRetain => Some(GLIBC_NO_TRIM_TUNABLES),
            _ => None,
        }
    }

    /// Returns whether both variants take effect in one run.
    pub(super) fn is_compatible_with(&self, other: &Self) -> bool {
        let disables = |first: &Self, second: &Self| match (first, second) {
            (Self::Preload(_), Self::Preload(_) | Self::GlibcHugePages | Self::GlibcRetain) => true,
            (Self::User(name, _), Self::User(other_name, _)) => name == other_name,
            _ => false,
        };
        !disables(self, other) && !disables(other, self)
    }

    /// Adds this variant to `invocation`. Fails if this machine lacks what it needs.
    pub(super) fn apply_to(&self, invocation: &mut Invocation) -> Result<(), Failure> {
        if matches!(self, Self::GlibcHugePages | Self::TorchHugePages) {
            check_huge_pages()?;
        }
        if let Some(tunables) = self.get_tunables() {
            invocation.add_variable("GLIBC_TUNABLES", tunables);
        }
        match self {
            Self::Preload(allocator) => {
                let library = allocator.find_library(invocation)?;
                invocation.add_variable("LD_PRELOAD", library);
                for (name, value) in allocator.variables[usize::from(check_huge_pages().is_err())] {
                    invocation.add_variable(name, value);
                }
            }
            Self::TorchHugePages => invocation.add_variable("THP_MEM_ALLOC_ENABLE", "1"),
            Self::Launcher => {
                let job = PythonJob::parse_command(&invocation.arguments)
                    .ok_or_else(|| Failure::unsupported("the command is not a Python job"))?;
                job.check_package()?;
                invocation.arguments = job.build_launcher_command();
            }
            Self::User(name, value) => invocation.add_variable(name, value),
            Self::Default | Self::GlibcHugePages | Self::GlibcRetain | Self::Combination => {}
        }
        Ok(())
    }
}

impl Allocator {
    /// A conda environment's build takes precedence, since it links that environment's libstdc++.
    fn find_library(&self, invocation: &Invocation) -> Result<PathBuf, Failure> {
        let program_prefix = which::which(&invocation.arguments[0])
            .ok()
            .and_then(|program| Some(program.canonicalize().ok()?.ancestors().nth(2)?.to_owned()))
            .filter(|prefix| prefix.join("conda-meta").is_dir());
        let active_prefix = std::env::var_os("CONDA_PREFIX").map(PathBuf::from);
        let prefixes = program_prefix.into_iter().chain(active_prefix);
        let directories = prefixes.map(|prefix| prefix.join("lib")).collect_vec();
        match loader::find_library(self.sonames, &directories) {
            Some(path) if path.as_os_str().as_bytes().contains(&b' ') => {
                let path = path.display();
                Err(Failure::unsupported(format!("LD_PRELOAD allows no space in the path {path}")))
            }
            Some(path) => Ok(path),
            None => Err(Failure::unavailable(format!(
                "{} was not found: install {} from Debian, or {} from conda-forge",
                self.sonames.iter().join(" or "),
                self.debian_package,
                self.conda_package
            ))),
        }
    }
}
