//! A plan's steady state allocates nothing.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use memtax::Tensor;
use memtax::fft::conformance::{Depth, specs};
use memtax::fft::{Fft, Kind, Precision, Spec};

thread_local! {
    static ALLOCATION_COUNT: Cell<u64> = const { Cell::new(0) };
}

struct CountingAllocator;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATION_COUNT.set(ALLOCATION_COUNT.get() + 1);
        // SAFETY: guaranteed by the caller.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        ALLOCATION_COUNT.set(ALLOCATION_COUNT.get() + 1);
        // SAFETY: guaranteed by the caller.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        // SAFETY: guaranteed by the caller.
        unsafe { System.dealloc(address, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn running_a_plan_allocates_nothing() {
    let threaded = Spec { threads: 2, ..Spec::new(Kind::C2c, Precision::F64, &[512, 256]) };
    let primes = Kind::ALL.map(|kind| Spec::new(kind, Precision::F32, &[67, 107]));
    for spec in specs(Depth::Full).into_iter().chain(primes).chain([threaded]) {
        let [mut input, mut output] = [spec.input_bytes(), spec.output_bytes()]
            .map(|bytes| Tensor::<u8>::zeros(&[bytes]).unwrap());
        let count_before_plan = ALLOCATION_COUNT.get();
        let mut fft = Fft::new(&spec).unwrap();
        let count_after_plan = ALLOCATION_COUNT.get();
        assert!(count_after_plan > count_before_plan, "planning must increment ALLOCATION_COUNT");
        for _ in 0..if spec.threads > 1 { 70 } else { 2 } {
            let (input, output) = (input.as_slice_mut(), output.as_slice_mut());
            if spec.in_place { fft.run_in_place(input) } else { fft.run(input, output) }.unwrap();
        }
        assert_eq!(ALLOCATION_COUNT.get(), count_after_plan, "{spec}");
    }
}
