//! Host storages and the tensors in them.
#![allow(unsafe_code)]

use std::process::Command;

use memtax::cases::verify::storage::{self, OnHost};
use memtax::ndarray::{Array, s};
use memtax::{Error, Inline, Named, Pages, Pool, Shared, Tensor, for_each_dtype};
use rustix::process::{Resource, Rlimit, setrlimit};

use crate::support::{count_open_descriptors, report_skip, run_isolated};

#[test]
fn every_host_storage_conforms() {
    for pages in [Pages::Small, Pages::Huge] {
        storage::unpooled(&Inline::with_pages(pages), &OnHost).unwrap();
        storage::unpooled(&Shared::with_pages(pages), &OnHost).unwrap();
    }
    storage::unpooled(&Named, &OnHost).unwrap();
    storage::pooled(&Inline::default(), &OnHost).unwrap();
    storage::pooled(&Shared::default(), &OnHost).unwrap();
}

#[test]
fn from_view_copies_in_row_major_order() {
    let array = Array::from_shape_fn((4, 5, 6), |(i, j, k)| (100 * i + 10 * j + k) as i32);
    for view in
        [array.view(), array.t(), array.slice(s![..;-1, 1..4, ..;2]), array.slice(s![..0, .., ..])]
    {
        assert_eq!(Tensor::<i32, Shared>::from_view(view).unwrap().view(), view.into_dyn());
        let pooled = Pool::<Inline>::new().from_view(view).unwrap();
        assert!(pooled.as_slice().iter().eq(view.iter()));
    }
}

#[test]
fn fill_stays_in_bounds_at_any_offset() {
    for_each_dtype! {
        for (start, len) in itertools::iproduct!([0, 1, 3, 65], [0, 1, 63, 64, 65, 1000, 70_001]) {
            let mut elements = vec![<#T>::default(); start + len + 70];
            memtax::tensor::fill(&mut elements[start..start + len], #one);
            let expected_at = |index| if (start..start + len).contains(&index) { #one } else { <#T>::default() };
            assert!(elements.iter().enumerate().all(|(index, &element)| element == expected_at(index)), #name);
        }
    }
}

pub fn set_resource_limit(resource: Resource, value: u64) {
    setrlimit(resource, Rlimit { current: Some(value), maximum: Some(value) }).unwrap();
}

#[test]
fn exceeded_resource_limits_return_typed_errors() {
    run_isolated(|| {
        set_resource_limit(Resource::Nofile, count_open_descriptors() as u64 + 8);
        let tensors: Result<Vec<_>, _> =
            (0..20).map(|_| Tensor::<u8, Shared>::zeros(&[1])).collect();
        assert!(matches!(tensors, Err(Error::OutOfDescriptors)));

        let mapped_bytes = procfs::process::Process::myself().unwrap().stat().unwrap().vsize;
        set_resource_limit(Resource::As, mapped_bytes + (200 << 20));
        let is_out_of_memory = |error| matches!(error, Some(Error::OutOfMemory { .. }));
        let shape = [400 << 20];
        assert!(is_out_of_memory(Tensor::<u8>::zeros(&shape).err()));
        assert!(is_out_of_memory(Tensor::<u8, Shared>::zeros(&shape).err()));
        assert!(is_out_of_memory(Pool::<Shared>::new().zeros::<u8>(&shape).err()));
        let pool = Pool::<Inline>::new();
        assert!(is_out_of_memory(pool.zeros::<u8>(&shape).err()));
        // The second tensor fits only after the first one's idle region is unmapped.
        drop(pool.zeros::<u8>(&[120 << 20]).unwrap());
        assert_eq!(pool.zeros::<u8>(&[130 << 20]).unwrap().len(), 130 << 20);

        set_resource_limit(Resource::Fsize, 1 << 20);
        assert!(matches!(Tensor::<u8, Shared>::zeros(&[2 << 20]), Err(Error::System { .. })));
    });
}

#[test]
fn full_dev_shm_error_reports_requested_and_free_bytes() {
    // If /dev/shm is as large as the memory, this makes its free space smaller than the memory.
    let _allocated = Tensor::<u8, Named>::zeros(&[8 << 20]).unwrap();
    let shm_stats = rustix::fs::statvfs("/dev/shm").unwrap();
    let bytes = (shm_stats.f_blocks * shm_stats.f_frsize) as usize;
    let Some(bytes) = bytes.checked_sub(4 << 20) else {
        return report_skip("small-shm", "/dev/shm has no limit");
    };
    match Tensor::<u8, Named>::zeros(&[bytes]) {
        Err(Error::SharedMemoryFull { requested, free }) => {
            assert!(requested == bytes && free < bytes)
        }
        Err(Error::TooLarge { .. }) | Ok(_) => {
            report_skip("small-shm", "/dev/shm is as large as the memory")
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn segment_name_is_exclusive_and_unlinked_on_drop() {
    let name = format!("memtax-test-{}", std::process::id());
    // SAFETY: no two of these tensors are used at once.
    unsafe {
        let mut original = Tensor::<u32, Named>::create(&name, &[4]).unwrap();
        original.fill(7);
        assert!(matches!(Tensor::<u32, Named>::create(&name, &[4]), Err(Error::Name { .. })));
        assert!(matches!(Tensor::<u32, Named>::open(&name, &[400]), Err(Error::Name { .. })));
        assert_eq!(Tensor::<u32, Named>::open(&name, &[2, 2]).unwrap().as_slice(), [7; 4]);
        drop(original);
        assert!(matches!(Tensor::<u32, Named>::open(&name, &[4]), Err(Error::Name { .. })));
    }
}

#[test]
fn numpy_reads_a_named_tensor() {
    if !Command::new("python3")
        .args(["-c", "import numpy"])
        .output()
        .is_ok_and(|output| output.status.success())
    {
        return report_skip("numpy", "python3 cannot import it");
    }
    let tensor = Tensor::<f32, Named>::full(&[3, 5], 2.0).unwrap();
    // SAFETY: both processes only read.
    let name = unsafe { tensor.name() };
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/named_numpy.py");
    let output =
        Command::new("python3").args([script, name, "float32", "3", "5"]).output().unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "NumPy sees float32 (3, 5) with the sum 30.0\n"
    );
    assert!(std::path::Path::new("/dev/shm").join(name).exists(), "Python unlinked the segment");
}
