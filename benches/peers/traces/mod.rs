//! Compares the pools with mimalloc and tcmalloc on changing sizes, in the steady state.
//! `memtax replay` measures a cold start instead.
#![allow(unsafe_code)]

mod allocators;
mod distributions;

use std::sync::mpsc;

use memtax::measure::{Suite, is_worker_process, units};
use memtax::report::Table;
use memtax::{Inline, Pool, Shared};

use self::allocators::{Allocator, Malloc};
use self::distributions::{DISTRIBUTIONS, Distribution, Step};
use crate::ratios::SectionTimes;

const PAGE_BYTES: usize = 4096;
/// The part of a case's id that says which thread frees, and the title of its table.
const MODES: [(&str, &str); 2] =
    [("local", "On one thread"), ("remote", "With frees on another thread")];

pub fn run_section(filter: &[String]) {
    let tcmalloc = Malloc::load_tcmalloc();
    if let Err(error) = &tcmalloc
        && !is_worker_process()
    {
        println!("skipped, no tcmalloc (Debian's libtcmalloc-minimal4): {error}");
    }
    let mut suite = Suite::new("peers");
    for distribution in DISTRIBUTIONS {
        add_cases(&mut suite, distribution, "inline", Pool::<Inline>::new);
        add_cases(&mut suite, distribution, "shared", Pool::<Shared>::new);
        add_cases(&mut suite, distribution, "mimalloc", || Malloc::MIMALLOC);
        if let Ok(tcmalloc) = tcmalloc {
            add_cases(&mut suite, distribution, "tcmalloc", move || tcmalloc);
        }
    }
    print_tables(&SectionTimes::measure_suite(&suite, filter, Some(7)));
}

fn add_cases<A: Allocator>(
    suite: &mut Suite,
    distribution: Distribution,
    allocator_name: &str,
    create_allocator: impl Fn() -> A + Copy + 'static,
) {
    let [local_id, remote_id] =
        MODES.map(|(mode, _)| format!("{mode}/{}/{allocator_name}", distribution.name));
    let set_up_local = move || {
        let mut replay = Replay::new(distribution, create_allocator());
        move || replay.run_steps(|slot| *slot = None)
    };
    suite.add_checked(local_id, set_up_local, |result| result.is_ok());
    let set_up_remote = move || {
        let mut replay = Replay::new(distribution, create_allocator());
        // Blocks cross in batches, so that the channel's cost does not hide the allocator's.
        let batch_len = distribution.live_count.div_ceil(2);
        let (sender, receiver) = mpsc::sync_channel::<Vec<A::Block>>(2);
        std::thread::spawn(|| receiver.into_iter().for_each(drop));
        let mut batch = Vec::with_capacity(batch_len);
        move || {
            replay.run_steps(|slot| {
                batch.extend(slot.take());
                if batch.len() == batch_len {
                    let full_batch = std::mem::replace(&mut batch, Vec::with_capacity(batch_len));
                    sender.send(full_batch).expect("the freeing thread runs");
                }
            })
        }
    };
    suite.add_checked(remote_id, set_up_remote, |result| result.is_ok());
}

struct Replay<A: Allocator> {
    steps: Vec<Step>,
    live_blocks: Vec<Option<A::Block>>,
    allocator: A,
}

impl<A: Allocator> Replay<A> {
    fn new(distribution: Distribution, allocator: A) -> Self {
        let live_blocks = (0..distribution.live_count).map(|_| None).collect();
        Self { steps: distribution.generate_steps(), live_blocks, allocator }
    }

    /// Writes a marker to each page of a new block, and checks the first one before `free` empties
    /// the block's slot.
    fn run_steps(
        &mut self,
        mut free: impl FnMut(&mut Option<A::Block>),
    ) -> Result<(), &'static str> {
        for &Step { slot, bytes } in &self.steps {
            let marker = slot as u8 | 1;
            let slot = &mut self.live_blocks[slot];
            if let Some(block) = slot {
                // SAFETY: the block's first byte was written when it was allocated.
                if unsafe { A::get_address(block).read() } != marker {
                    return Err("a live block was overwritten");
                }
                free(slot);
            }
            let address = A::get_address(slot.insert(self.allocator.allocate_block(bytes)));
            for offset in (0..bytes).step_by(PAGE_BYTES) {
                // SAFETY: the block owns `bytes` bytes.
                unsafe { address.add(offset).write(marker) };
            }
        }
        Ok(())
    }
}

fn print_tables(times: &SectionTimes) {
    for (mode, title) in MODES {
        let mut table =
            Table::new(["sizes", "pool", "per block", "over mimalloc", "over tcmalloc"])
                .with_left_alignment([1]);
        let mut row_count = 0;
        for (distribution, pool) in itertools::iproduct!(DISTRIBUTIONS, ["inline", "shared"]) {
            let format_id = |allocator| format!("{mode}/{}/{allocator}", distribution.name);
            let Some(median_ns) = times.get_median_ns(&format_id(pool)) else { continue };
            let target = (mode == "local").then_some(distribution.target);
            table.row([
                distribution.description.into(),
                pool.into(),
                units::time(median_ns / distribution.step_count as f64),
                times.format_speedup(&format_id("mimalloc"), &format_id(pool), target),
                times.format_speedup(&format_id("tcmalloc"), &format_id(pool), None),
            ]);
            row_count += 1;
        }
        if row_count > 0 {
            println!("\n{title}: speedup of memtax\n{table}");
        }
    }
}
