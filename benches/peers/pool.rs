//! Compares memtax's pools with Carton's allocator, mimalloc and the system allocator, on `f32`
//! tensors.
#![allow(unsafe_code)]

use std::hint::black_box;
use std::mem::MaybeUninit;

use carton_runner_interface::_only_public_for_benchmarks_do_not_use as carton;
use memtax::measure::{Suite, units};
use memtax::report::Table;
use memtax::storage::{HostStorage, Poolable};
use memtax::{Inline, Pool, Shared};

use crate::ratios::{SectionTimes, format_ratio};

type Shape = &'static [usize];

/// Each shape, with the target speedup over Carton's pool for allocate, fill and drop.
const SHAPES: [(Shape, Option<f64>); 7] = [
    (&[8], Some(5.0)),
    (&[100], Some(5.0)),
    (&[5, 320], Some(3.0)),
    (&[160, 160], Some(1.4)),
    (&[1, 480, 320, 3], None),
    (&[1, 1200, 1920, 3], None),
    (&[2, 1200, 1920, 3], None),
];
const STORAGES: [&str; 2] = ["inline", "shared"];
/// Enough to amortize the thread's start-up time.
const ALLOCATIONS_PER_THREAD: usize = 1_000_000;

fn get_byte_count(shape: Shape) -> usize {
    4 * shape.iter().product::<usize>()
}

pub fn run_section(filter: &[String]) {
    let mut suite = Suite::new("peers");
    for (shape, _) in SHAPES {
        add_memtax_cases::<Inline>(&mut suite, "inline", shape);
        add_memtax_cases::<Shared>(&mut suite, "shared", shape);
        add_peer_cases(&mut suite, "drop", shape, |elements| _ = black_box(elements));
        add_peer_cases(&mut suite, "std_fill", shape, |elements| black_box(elements).fill(1.0));
        add_peer_cases(&mut suite, "our_fill", shape, |elements| {
            memtax::tensor::fill(black_box(elements), 1.0)
        });
        add_first_allocation_cases(&mut suite, shape);
        suite.add(format!("full/bare/{}", get_byte_count(shape)), move || {
            let mut tensor = Pool::<Inline>::new().full(shape, 1.0f32).unwrap();
            move || black_box(&mut tensor).fill(1.0)
        });
    }
    print_tables(&SectionTimes::measure_suite(&suite, filter, None));
}

fn add_memtax_cases<S: HostStorage + Poolable + Default>(
    suite: &mut Suite,
    storage: &str,
    shape: Shape,
) {
    let id = |operation: &str| format!("{operation}/{storage}/{}", get_byte_count(shape));
    #[inline(always)]
    fn allocate_and_drop<S: HostStorage + Poolable>(pool: &Pool<S>, shape: Shape) {
        black_box(pool.recycled::<f32>(black_box(shape)).unwrap().as_slice_mut());
    }
    suite.add(id("drop"), move || {
        let pool = Pool::<S>::new();
        move || allocate_and_drop(&pool, shape)
    });
    suite.add(id("full"), move || {
        let pool = Pool::<S>::new();
        move || _ = black_box(pool.full(black_box(shape), 1.0f32).unwrap().as_slice())
    });
    // Dropping the pool is timed too, as the peer's deallocation is.
    if get_byte_count(shape) > 1_000_000 {
        suite.add(id("first"), move || move || Pool::<S>::new().full(shape, 1.0f32).unwrap());
    }
    for threads in [1, 2] {
        suite.add(id(&format!("threads_{threads}")), move || {
            let pool = Pool::<S>::new();
            let allocate_repeatedly = move |pool: &Pool<S>| {
                (0..ALLOCATIONS_PER_THREAD).for_each(|_| allocate_and_drop(pool, shape))
            };
            move || {
                std::thread::scope(|scope| {
                    (0..threads).for_each(|_| _ = scope.spawn(|| allocate_repeatedly(&pool)))
                })
            }
        });
    }
}

/// Allocates from each peer, applies `write`, and drops.
fn add_peer_cases(
    suite: &mut Suite,
    operation: &str,
    shape: Shape,
    write: impl Fn(&mut [f32]) + Copy + 'static,
) {
    let id = |peer: &str| format!("{operation}/{peer}/{}", get_byte_count(shape));
    suite.add(id("carton_inline"), move || {
        move || {
            write(
                carton::alloc_tensor_inline(to_carton_shape(shape))
                    .view_mut()
                    .as_slice_mut()
                    .unwrap(),
            )
        }
    });
    suite.add(id("carton_shared"), move || {
        move || {
            write(
                carton::alloc_tensor_shm(to_carton_shape(shape)).view_mut().as_slice_mut().unwrap(),
            )
        }
    });
    let len = get_byte_count(shape) / 4;
    let write_raw = move |start: *mut MaybeUninit<f32>| {
        assert!(!start.is_null());
        // SAFETY: the block is exclusively owned and holds `len` elements. `write` only stores to
        // them.
        write(unsafe { std::slice::from_raw_parts_mut(start.cast(), len) });
    };
    suite.add(id("mimalloc"), move || {
        // SAFETY: frees the block that it allocated.
        move || unsafe {
            let start = libmimalloc_sys::mi_malloc(black_box(4 * len));
            write_raw(start.cast());
            libmimalloc_sys::mi_free(start);
        }
    });
    suite.add(id("system"), move || {
        move || write_raw(Box::<[f32]>::new_uninit_slice(black_box(len)).as_mut_ptr())
    });
}

fn add_first_allocation_cases(suite: &mut Suite, shape: Shape) {
    if get_byte_count(shape) > 1_000_000 {
        suite.add(format!("first/carton_inline/{}", get_byte_count(shape)), move || {
            move || {
                black_box(
                    carton::alloc_tensor_no_pool_inline(to_carton_shape(shape))
                        .view_mut()
                        .as_slice_mut()
                        .unwrap(),
                )
                .fill(1.0f32)
            }
        });
        suite.add(format!("first/carton_shared/{}", get_byte_count(shape)), move || {
            move || {
                black_box(
                    carton::alloc_tensor_no_pool_shm(to_carton_shape(shape))
                        .view_mut()
                        .as_slice_mut()
                        .unwrap(),
                )
                .fill(1.0f32)
            }
        });
    }
}

/// Carton takes its shape by value.
fn to_carton_shape(shape: Shape) -> Vec<u64> {
    black_box(shape).iter().map(|&dimension| dimension as u64).collect()
}

fn print_tables(times: &SectionTimes) {
    // The parameters of `cells`: a function from an operation and an allocator to a case id, the
    // storage, the byte count and the target.
    type Id<'a> = &'a dyn Fn(&str, &str) -> String;
    type Cells<'a> = &'a dyn Fn(Id<'_>, &str, usize, Option<f64>) -> Vec<String>;
    let table = |title: &str, header: &[&str], cells: Cells<'_>| {
        let rows =
            itertools::iproduct!(STORAGES, SHAPES).filter_map(|(storage, (shape, target))| {
                let id = |operation: &str, allocator: &str| {
                    format!(
                        "{operation}/{}/{}",
                        allocator.replace('*', storage),
                        get_byte_count(shape)
                    )
                };
                let cells = cells(&id, storage, get_byte_count(shape), target);
                let start = [storage.to_owned(), units::bytes(get_byte_count(shape) as u64)];
                (!cells[0].is_empty()).then(|| start.into_iter().chain(cells).collect::<Vec<_>>())
            });
        let mut rows = rows.peekable();
        if rows.peek().is_none() {
            return;
        }
        let mut table = Table::new(["storage", "size"].iter().chain(header));
        rows.for_each(|row| _ = table.row(row));
        println!("\n{title}\n{table}");
    };
    let header = ["memtax", "Carton's pool", "mimalloc", "system", "2 threads' rate"];
    table("Allocate and drop: speedup of memtax", &header, &|id, _, bytes, _| {
        let format_speedup_over =
            |peer, target| times.format_speedup(&id("drop", peer), &id("drop", "*"), target);
        let [one_thread_ns, two_threads_ns] =
            ["threads_1", "threads_2"].map(|operation| times.get_median_ns(&id(operation, "*")));
        vec![
            times.format_time(&id("drop", "*")),
            format_speedup_over("carton_*", Some(6.0)),
            format_speedup_over("mimalloc", (bytes >= 2_000_000).then_some(10.0)),
            format_speedup_over("system", None),
            format_ratio(
                one_thread_ns
                    .zip(two_threads_ns)
                    .map(|(one_thread_ns, two_threads_ns)| 2.0 * one_thread_ns / two_threads_ns),
                Some(1.7),
            ),
        ]
    });
    for (operation, fill) in [("std_fill", "the standard fill"), ("our_fill", "memtax's fill")] {
        let header = ["memtax", "Carton's pool", "mimalloc", "system", "bare fill"];
        table(
            &format!("Allocate, fill and drop; the peers use {fill}"),
            &header,
            &|id, _, _, target| {
                let format_speedup_over = |peer, target| {
                    times.format_speedup(&id(operation, peer), &id("full", "*"), target)
                };
                vec![
                    times.format_time(&id("full", "*")),
                    format_speedup_over("carton_*", target.filter(|_| operation == "std_fill")),
                    format_speedup_over("mimalloc", None),
                    format_speedup_over("system", None),
                    times.format_speedup(
                        &id("full", "bare"),
                        &id("full", "*"),
                        target.is_none().then_some(0.97),
                    ),
                ]
            },
        );
    }
    table(
        "First allocation from an empty pool, filled",
        &["memtax", "Carton, unpooled"],
        &|id, storage, bytes, _| {
            let target = (storage == "shared" || bytes > 50_000_000).then_some(5.0);
            vec![
                times.format_time(&id("first", "*")),
                times.format_speedup(&id("first", "carton_*"), &id("first", "*"), target),
            ]
        },
    );
}
