//! External benchmark programs that follow Composable Kernel's tile-engine convention.

mod name;
mod params;
mod problem;
mod reply;
mod summary;
mod workload;

use std::path::{Path, PathBuf};

use std::rc::Rc;

use itertools::Itertools;
use rustix::fs::{Access, access};

use crate::measure::{Case, Context, Description, Error, Failure, Workload};
pub(crate) use params::{Params, convert_param_to_json};
pub(crate) use summary::format_summary;
use workload::KernelWorkload;

/// An executable, and the file name that it is known by.
#[derive(Debug)]
pub(crate) struct Program {
    path: PathBuf,
    name: String,
    /// The parsed name, without the prefix that all programs share.
    parsed_name: name::KernelName,
}

/// Returns the executables in `directory` and its `bin` whose names start with `prefix`, sorted by
/// name. Fails if a directory cannot be read.
pub(crate) fn find_programs(directory: &Path, prefix: &str) -> Result<Vec<Rc<Program>>, Error> {
    let bin = Some(directory.join("bin")).filter(|bin| bin.is_dir());
    let mut programs = Vec::new();
    for (directory, name_prefix) in
        [(directory.to_owned(), "")].into_iter().chain(bin.map(|bin| (bin, "bin/")))
    {
        for entry in directory.read_dir().map_err(Error::for_file(&directory))? {
            let path = entry.map_err(Error::for_file(&directory))?.path();
            let name = path.file_name().unwrap_or_default().display().to_string();
            if name.starts_with(prefix) && path.is_file() && access(&path, Access::EXEC_OK).is_ok()
            {
                programs.push((name, name_prefix, path));
            }
        }
    }
    programs.sort();
    // A symlink between the two directories is one program. Two files of the same name are two.
    programs.dedup_by(|a, b| a.0 == b.0 && a.2.canonicalize().ok() == b.2.canonicalize().ok());
    let counts = programs.iter().counts_by(|(name, ..)| name.clone());
    let program = |(name, name_prefix, path): (String, &str, PathBuf)| {
        let name_prefix = if counts[&name] > 1 { name_prefix } else { "" };
        let parts = name::parse_kernel_name(&name[prefix.len()..]);
        Rc::new(Program { path, name: format!("{name_prefix}{name}"), parsed_name: parts })
    };
    Ok(programs.into_iter().map(program).collect())
}

/// One program with one value for each parameter.
#[derive(Clone, Debug)]
pub(crate) struct KernelCase {
    pub program: Rc<Program>,
    pub params: Params,
}

impl Case for KernelCase {
    fn describe(&self) -> Description {
        let Program { name, parsed_name: parts, .. } = &*self.program;
        let params = self.params.iter().map(|(key, value)| format!("/{key}={value}")).join("");
        let mut description = Description::new("kernels", format!("kernels/{name}{params}"))
            .with("kernel", name.as_str());
        description.case.0.extend(parts.problem.0.clone());
        for (key, value) in self.params.iter() {
            description.case.set(key, convert_param_to_json(value));
        }
        // The program has its own warm-up, repeats and cache flush.
        description.once = true;
        description.slow_start = true;
        description.controls_cache = true;
        description
    }

    fn prepare(&self, _: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(KernelWorkload::new(self.clone())))
    }
}
