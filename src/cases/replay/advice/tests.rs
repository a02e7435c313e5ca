use serde_json::json;

use super::*;
use crate::cases::fields::describe_case;

/// An allocator, a median, an interval factor and a page fault count.
type Row = (Allocator, f64, f64, f64);
const DEFAULT_POOL: Allocator = Allocator::InlinePool(None);

/// Each record has a peak memory of 1 kB per nanosecond.
fn create_record(&(allocator, median, factor, page_faults): &Row) -> Record {
    let params = Params { trace: "a".into(), event_count: 2, live_peak_bytes: 1, allocator };
    let mut record = Record {
        id: allocator.to_string(),
        case: describe_case("replay", String::new(), &params).case,
        time_ns: Some(Time::with_interval(median, factor)),
        page_faults: Some(page_faults),
        ..Record::default()
    };
    record.figures.set("peak_memory_bytes", json!(1000 * median as u64));
    record
}

/// The system allocator takes 900 ns.
fn format_advice_on(rows: &[Row]) -> String {
    let system = (Allocator::System, 900.0, 1.01, 9e4);
    let records = rows.iter().chain([&system]).map(create_record).collect_vec();
    Measurements::new(&records).format_advice("Tuned glibc").unwrap()
}

fn get_limited_pool(limit: usize) -> Allocator {
    Allocator::InlinePool(Some(limit))
}

#[test]
fn inconclusive_limit_is_selected_only_without_extra_page_faults() {
    for (page_faults, expected) in [(2800.0, "limit(2000)"), (380.0, "limit(300)")] {
        let advice = format_advice_on(&[
            (get_limited_pool(300), 57.0, 3.0, page_faults),
            (DEFAULT_POOL, 38.0, 1.03, 370.0),
            (get_limited_pool(2000), 39.0, 1.03, 370.0),
        ]);
        assert!(advice.contains(expected), "{advice}");
    }
}

#[test]
fn noisy_fastest_pool_does_not_admit_a_slow_limit() {
    let advice = format_advice_on(&[
        (get_limited_pool(300), 1080.0, 1.01, 0.0),
        (get_limited_pool(400), 450.0, 3.0, 0.0),
        (DEFAULT_POOL, 470.0, 1.01, 0.0),
    ]);
    assert!(advice.contains("limit(400)"), "{advice}");
}

#[test]
fn unlimited_pool_advice_states_its_reason() {
    let unlimited = (DEFAULT_POOL, 38.0, 1.03, 370.0);
    assert!(format_advice_on(&[unlimited]).contains("No pool with a limit has a time"));
    let limited = (get_limited_pool(300), 57.0, 1.03, 2800.0);
    assert!(format_advice_on(&[unlimited, limited]).contains("Each measured limit was slower"));
}

#[test]
fn headline_follows_significance() {
    for (median, factor, expected) in [
        (90.0, 1.01, "is 10× as fast as the system allocator"),
        (2250.0, 1.01, "is slower than the system allocator: it takes 2.50×"),
        (900.0, 1.01, "takes the same time"),
        (900.0, 1.5, "is inconclusive: rerun with --rounds"),
        (18.0, 60.0, "is inconclusive: rerun with --rounds"),
    ] {
        let advice = format_advice_on(&[(DEFAULT_POOL, median, factor, 0.0)]);
        assert!(advice.lines().next().unwrap().contains(expected), "{advice}");
    }
}

#[test]
fn each_comparison_shows_peak_memory() {
    let advice = format_advice_on(&[
        (DEFAULT_POOL, 100.0, 1.01, 0.0),
        (Allocator::Numpy, 200.0, 1.01, 0.0),
        (Allocator::GlibcTuned, 50.0, 1.01, 0.0),
        (Allocator::Mimalloc, 80.0, 2.0, 0.0),
    ]);
    for expected in [
        "peak memory 100.0 kB against 900.0 kB",
        "2× as fast as NumPy's allocator",
        "peak memory 100.0 kB against 200.0 kB",
        "Tuned glibc is 2× as fast as the inline pool",
        "peak memory 50.0 kB against 100.0 kB",
    ] {
        assert!(advice.contains(expected), "{advice}");
    }
    assert!(!advice.contains("mimalloc"), "{advice}");
}
