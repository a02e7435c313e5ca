use super::{collect_records_by_variant, run_one_round, to_number};

fn with_trace<R>(text: &str, test: impl FnOnce(&str) -> R) -> R {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("trace.csv");
    std::fs::write(&path, text).unwrap();
    test(path.to_str().unwrap())
}

#[test]
fn trace_replays_on_every_allocator() {
    let rows: String = (0..10).map(|id| format!("alloc,{id},40000000\nfree,{id},\n")).collect();
    with_trace(&format!("op,id,bytes\nfree,early,\n{rows}"), |path| {
        let records = collect_records_by_variant(&format!("replay {path} --limit 30MB,50MB"));
        assert_eq!(records.len(), 10);
        assert_eq!(records["inline_pool_limit_30000000"]["status"], "unsupported");
        for pool in ["inline_pool_limit_50000000", "shm_pool"].map(|variant| &records[variant]) {
            assert_eq!(pool["hit_rate"], 0.9);
            assert_eq!(pool["rounding_waste"], f64::from((40 << 20) - 40_000_000) / 4e7);
            assert!((39e6..45e6).contains(&to_number(&pool["peak_memory_bytes"])), "{pool}");
        }
        let get_page_faults = |variant: &str| to_number(&records[variant]["page_faults"]);
        assert!(get_page_faults("system") > 5.0 * get_page_faults("glibc_tuned"));
        let text = run_one_round(&format!("replay {path} --limit 30MB,50MB")).1;
        assert!(text.contains("1 unmatched") && text.contains("Pool::<Inline>::"), "{text}");
        assert!(text.contains("NumPy's allocator") && text.contains("peak memory 4"), "{text}");
    });
}

#[test]
fn trace_of_small_blocks_has_no_numpy_case() {
    with_trace("op,id,bytes\nalloc,a,4194303\n", |path| {
        let records = collect_records_by_variant(&format!("replay {path} --limit 8MB"));
        assert!(records.contains_key("system") && !records.contains_key("numpy"));
    });
}

#[test]
fn invalid_trace_is_rejected_with_line_number() {
    for (text, cause) in [
        ("op,id,bytes\nalloc,a,1\nalloc,b,x\n", "line 3"),
        ("", "no header"),
        ("op,id,bytes\n", "nothing"),
    ] {
        let (exit_code, _, stderr) =
            with_trace(text, |path| run_one_round(&format!("replay {path}")));
        assert!(exit_code == 2 && stderr.contains(cause), "{stderr}");
    }
}

#[test]
fn pool_peak_memory_is_bounded_on_built_in_workloads() {
    for workload in ["batch", "sequence", "threads"] {
        let records = collect_records_by_variant(&format!(
            "replay --workload {workload} --requests 20 --limit 0 --filter inline_pool"
        ));
        let pool = &records["inline_pool"];
        assert!(
            to_number(&pool["peak_memory_bytes"])
                <= 1.5 * to_number(&pool["case"]["live_peak_bytes"]),
            "{pool}"
        );
    }
}
