//! Copies and their measurement, on OpenCL.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use memtax::cases::transfer::{self, Direction, Memory, Route, TransferCase};
use memtax::device::{
    self, Allocation, Command, Device, DeviceRef, Error, Event, Info, Native, Queue,
};
use memtax::measure::{Case, Context, Fields, Status, Timer, Workload};
use memtax::transfer::{Staging, Stream};
use memtax::{DType, OnDevice, Pinned, Pool, Tensor};

use super::open_opencl_device;

const BACKLOG_DURATION: Duration = Duration::from_millis(500);

/// A device with fault injection.
struct FaultyDevice {
    device: DeviceRef,
    /// Simulates queued work: the next `finish` sleeps for `BACKLOG_DURATION`.
    has_backlog: AtomicBool,
    /// Device-to-device copies omit their last byte.
    truncates_copies: AtomicBool,
}

struct FaultyQueue(Box<dyn Queue>, &'static FaultyDevice);

// SAFETY: it delegates to a real device.
unsafe impl Device for &'static FaultyDevice {
    fn info(&self) -> &Info {
        self.device.info()
    }
    fn alloc(&self, bytes: usize) -> Result<Allocation, Error> {
        self.device.alloc(bytes)
    }
    fn alloc_pinned(&self, bytes: usize) -> Result<Allocation, Error> {
        self.device.alloc_pinned(bytes)
    }
    unsafe fn register(&self, _: NonNull<u8>, _: usize) -> Result<Allocation, Error> {
        Err(Error::Unsupported("FaultyDevice does not implement register".into()))
    }
    fn queue(&self) -> Result<Box<dyn Queue>, Error> {
        Ok(Box::new(FaultyQueue(self.device.queue()?, self)))
    }
    fn native(&self) -> Result<Native, Error> {
        self.device.native()
    }
}

// SAFETY: it delegates to a real queue, and only shortens commands.
unsafe impl Queue for FaultyQueue {
    unsafe fn submit(&self, mut command: Command) -> Result<(), Error> {
        if let Command::Copy { bytes, .. } = &mut command {
            *bytes -= usize::from(self.1.truncates_copies.load(SeqCst));
        }
        // SAFETY: guaranteed by the caller.
        unsafe { self.0.submit(command) }
    }
    fn record(&self) -> Result<Box<dyn Event>, Error> {
        self.0.record()
    }
    fn wait_for(&self, event: &dyn Event) -> Result<(), Error> {
        self.0.wait_for(event)
    }
    fn finish(&self) -> Result<(), Error> {
        std::thread::sleep(BACKLOG_DURATION * self.1.has_backlog.swap(false, SeqCst).into());
        self.0.finish()
    }
    fn native(&self) -> *mut c_void {
        self.0.native()
    }
}

fn wrap_faulty_device(device: DeviceRef) -> (&'static FaultyDevice, DeviceRef) {
    let faults = &*Box::leak(Box::new(FaultyDevice {
        device,
        has_backlog: false.into(),
        truncates_copies: false.into(),
    }));
    (faults, Box::leak(Box::new(faults)))
}

fn prepare_workload(
    device: DeviceRef,
    direction: Direction,
    memory: Memory,
    bytes: usize,
) -> Box<dyn Workload> {
    let route = Route::new(direction, memory, transfer::Allocation::Existing).unwrap();
    TransferCase { route, device: Some(device), dtype: DType::U8, shape: vec![bytes] }
        .prepare(&Context::default())
        .unwrap()
}

#[test]
fn copy_time_excludes_previously_queued_work() {
    let Some((faults, device)) = open_opencl_device().map(wrap_faulty_device) else { return };
    let mut upload = prepare_workload(device, Direction::Upload, Memory::Pinned, 4);
    let mut timer = Timer::default();
    faults.has_backlog.store(true, SeqCst);
    upload.run(1, &mut timer).unwrap();
    assert!(!faults.has_backlog.load(SeqCst) && timer.total().time < BACKLOG_DURATION);
}

#[test]
fn truncated_copy_fails_the_check_after_correct_copies() {
    let Some((faults, device)) = open_opencl_device().map(wrap_faulty_device) else { return };
    let mut copy = prepare_workload(device, Direction::Device, Memory::Device, 5_000_000);
    copy.run(1, &mut Timer::default()).unwrap();
    faults.truncates_copies.store(true, SeqCst);
    let failure = copy.check(&mut Fields::default()).unwrap_err();
    assert_eq!(
        (failure.status, &*failure.reason),
        (Status::Wrong, "the copy differs from its source at byte 4999999 of 5000000")
    );
}

#[test]
fn staging_round_trips_random_data_at_random_sizes() {
    let Some(device) = open_opencl_device() else { return };
    let pinned_pool = Pool::new_in(Pinned::new(device));
    let device_pool = Pool::new_in(OnDevice::new(device).unwrap());
    let stream = Stream::new(device).unwrap();
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let mut staging = Staging::with_threads(&pinned_pool, random.usize(1..5)).unwrap();
        let values: Vec<u64> =
            (0..random.usize(..3 << 20) >> random.u32(..8)).map(|_| random.u64(..)).collect();
        let mut tensor = device_pool.recycled(&[values.len()]).unwrap();
        let mut copy = vec![0; values.len()];
        staging.write(&values, &mut tensor).unwrap();
        stream.read(&tensor, &mut copy).unwrap();
        assert!(copy == values);
        copy.fill(0);
        staging.read(&tensor, &mut copy).unwrap();
        assert!(copy == values);
    }
    assert!(
        pinned_pool.stats().misses <= 8,
        "the chunks were not reused: {:?}",
        pinned_pool.stats()
    );
}

#[test]
fn copy_with_mismatched_length_or_device_is_rejected() {
    let Some(device) = open_opencl_device() else { return };
    let mut tensor = Tensor::<f32, _>::zeros_in(&OnDevice::new(device).unwrap(), &[2, 3]).unwrap();
    let length_error = Stream::new(device).unwrap().write(&[0.0; 7], &mut tensor).unwrap_err();
    assert_eq!(length_error.to_string(), "the device tensor has 6 elements, not 7");
    let device_error = Stream::new(wrap_faulty_device(device).1)
        .unwrap()
        .write(&[0.0; 6], &mut tensor)
        .unwrap_err();
    assert!(device_error.to_string().starts_with("the tensor is on opencl:0"), "{device_error}");
}

#[test]
fn open_matches_index_name_and_platform() {
    let Some(device) = open_opencl_device() else { return };
    let info = device.info();
    assert!(device::open(" OpenCL:0").unwrap() == device);
    for substring in [&info.name[1..], &info.platform.to_uppercase()] {
        assert_eq!(device::open(substring).unwrap().info().name, info.name);
    }
    let message = device::open("opencl:99").unwrap_err().to_string();
    assert!(message.contains("no device matches `opencl:99`; found opencl:0"), "{message}");
}
