//! What each variant changes, and when it cannot take effect.

use std::process::Command;

use super::{Outcome, Workspace, assert_status};
use crate::support::report_skip;

const ONE_ROUND: &str = "--warmup 0 --rounds 1 --json";

/// Compiles `source` to `name` in the workspace, with the C compiler's `flags`.
fn compile_source(workspace: &Workspace, name: &str, source: &str, flags: &[&str]) {
    workspace.write_executable(&format!("{name}.c"), source);
    let mut compiler = Command::new("cc");
    compiler.current_dir(workspace.get_path("")).args(flags).args([
        &format!("{name}.c"),
        "-o",
        name,
    ]);
    assert!(compiler.status().unwrap().success());
}

#[test]
fn installed_allocators_are_loaded() {
    for name in ["tcmalloc", "mimalloc", "jemalloc"] {
        let workspace = Workspace::new();
        let flags = format!("{ONE_ROUND} --filter {name}");
        let records = workspace.run_script(&flags, "cat /proc/self/maps > log").parse_records();
        if records[name]["status"] == "unavailable" {
            assert_status(&records[name], "unavailable", "from conda-forge");
            report_skip(name, &records[name]["reason"]);
            continue;
        }
        assert!(workspace.read_file("log").contains(&format!("/lib{name}")), "{}", records[name]);
    }
}

#[test]
fn variants_add_to_existing_variables_and_prefer_conda_libraries() {
    let workspace = Workspace::new();
    compile_source(&workspace, "conda/lib/libjemalloc.so.2", "int unused;", &["-shared"]);
    let library = workspace.get_path("conda/lib/libjemalloc.so.2").display().to_string();
    let flags = format!("{ONE_ROUND} --filter jemalloc --filter retain");
    let mut command =
        workspace.create_script_command(&flags, r#"echo "$LD_PRELOAD $GLIBC_TUNABLES" >> log"#);
    command.env("CONDA_PREFIX", workspace.get_path("conda")).env_remove("LD_LIBRARY_PATH");
    command.env("LD_PRELOAD", "libm.so.6").env("GLIBC_TUNABLES", "glibc.malloc.check=0");
    Outcome::collect(&mut command);
    let retention = "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=1099511627776";
    let expected = [
        "libm.so.6 glibc.malloc.check=0\n".to_owned(),
        format!("libm.so.6 glibc.malloc.check=0:{retention}\n"),
        format!("{library}:libm.so.6 glibc.malloc.check=0\n"),
    ];
    assert_eq!(workspace.read_file("log"), expected.concat());

    let records = Outcome::collect(command.env("LD_PRELOAD", library)).parse_records();
    assert_status(&records["glibc_retain"], "unsupported", "already replaces");
}

#[test]
fn static_program_supports_preloading_only_through_dynamic_children() {
    let workspace = Workspace::new();
    compile_source(&workspace, "conda/lib/libjemalloc.so.2", "int unused;", &["-shared"]);
    let source = "#include <stdlib.h>\nint main(int n, char **a) { return n > 1 && system(a[1]); }";
    compile_source(&workspace, "job", source, &["-static"]);
    let run_job = |arguments: &[&str]| {
        let mut command =
            workspace.create_command("--rounds 1 --json --filter jemalloc --filter retain");
        command.env("CONDA_PREFIX", workspace.get_path("conda")).arg("./job").args(arguments);
        Outcome::collect(&mut command).parse_records()
    };
    let records = run_job(&[]);
    assert_status(&records["jemalloc"], "unsupported", "job is statically linked");
    // A static glibc reads its tunables too.
    assert_status(&records["glibc_retain"], "ok", "");
    assert_status(&run_job(&["sleep 0.3"])["jemalloc"], "ok", "");
}

#[test]
fn huge_page_variants_are_unsupported_without_huge_pages() {
    crate::support::run_isolated(|| {
        rustix::thread::disable_transparent_huge_pages(true).unwrap();
        let flags = format!("{ONE_ROUND} --filter huge_pages");
        let records = Workspace::new().run_script(&flags, "true").parse_records();
        for name in ["glibc_huge_pages", "torch_huge_pages"] {
            assert_status(&records[name], "unsupported", "transparent huge pages");
        }
    });
}

#[test]
fn combination_applies_all_its_parts() {
    let workspace = Workspace::new();
    let flags = format!("{ONE_ROUND} --env A=1 --env B=2 --filter = --filter combination");
    let flags = format!("{flags} --max-memory-ratio 9");
    let records = workspace.run_script(&flags, "echo $A$B >> log").parse_records();
    assert_eq!(records["combination"]["parts"], serde_json::json!(["A=1", "B=2"]));
    assert_eq!(workspace.read_file("log"), "\n1\n2\n12\n");
}
