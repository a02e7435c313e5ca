//! Detects variants that cannot take effect.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::variant::{ALLOCATORS, Variant};
use crate::measure::{Failure, Machine};
use crate::os::loader::{Linkage, read_linkage};

/// Fails if `madvise` cannot obtain transparent huge pages.
pub(super) fn check_huge_pages() -> Result<(), Failure> {
    match Machine::detect_current().huge_pages.as_str() {
        "always" | "madvise" => Ok(()),
        "" => Err(Failure::unsupported("the kernel has no transparent huge pages")),
        mode => Err(Failure::unsupported(format!("transparent huge pages are off ({mode})"))),
    }
}

/// Fails if `variant` affects none of the `executables` that the command was seen to run. A static
/// program may start a dynamic one, so the command's first word does not decide this.
pub(super) fn check_effect(
    variant: &Variant,
    executables: &BTreeSet<PathBuf>,
) -> Result<(), Failure> {
    let tunable_name = variant.get_tunables().and_then(|tunables| tunables.split('=').next());
    if tunable_name.is_some() {
        check_glibc_is_allocator()?;
    }
    let find_obstacle = |executable: &PathBuf| {
        let name = executable.file_name()?.display();
        let linkage = read_linkage(executable)?;
        if let Some(tunable_name) = tunable_name {
            // glibc's list of tunables is in the loader, or in a static executable itself.
            let (path, cause) = match &linkage {
                Linkage::Dynamic(loader) => (loader, "its glibc is too old, or it uses no glibc"),
                Linkage::Static => (executable, "it is statically linked, without such a glibc"),
            };
            let contents = std::fs::read(path).ok()?;
            let is_known = memchr::memmem::find(&contents, tunable_name.as_bytes()).is_some();
            return (!is_known).then(|| format!("{name} ignores {tunable_name}: {cause}"));
        }
        (matches!(variant, Variant::Preload(_)) && linkage == Linkage::Static)
            .then(|| format!("{name} is statically linked, so it ignores LD_PRELOAD"))
    };
    let obstacles: Option<Vec<_>> = executables.iter().map(find_obstacle).collect();
    obstacles.unwrap_or_default().first().map_or(Ok(()), |cause| Err(Failure::unsupported(cause)))
}

fn check_glibc_is_allocator() -> Result<(), Failure> {
    let preloaded = std::env::var("LD_PRELOAD").unwrap_or_default();
    let is_preloaded = |name: &&str| preloaded.contains(&format!("lib{name}"));
    match ALLOCATORS.map(|allocator| allocator.name).into_iter().find(is_preloaded) {
        Some(name) => Err(Failure::unsupported(format!(
            "LD_PRELOAD already replaces glibc's allocator with {name}"
        ))),
        None => Ok(()),
    }
}
