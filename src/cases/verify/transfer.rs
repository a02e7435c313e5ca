//! The conformance checks for device memory and transfers.

use super::storage::{self, Inspect, OnHost};
use super::{Check, check_condition};
use crate::cases::transfer::{Route, TransferCase};
use crate::device::DeviceRef;
use crate::measure::{Case, Context, Failure, Fields, Status, Timer};
use crate::transfer::{Registered, Staging, Stream};
use crate::{DType, Element, OnDevice, Pinned, Pool, Shared, Tensor};

pub(super) fn list_device_checks(device: DeviceRef) -> Vec<Box<dyn Case>> {
    let create_check = |subject, name, body: fn(DeviceRef) -> Result<(), Failure>| {
        Check::new_boxed(Some(device), subject, name, move || body(device).map(|()| None))
    };
    vec![
        create_check("storage", "device", |device| {
            storage::check_unpooled_and_pooled(&OnDevice::new(device)?, &Stream::new(device)?)
        }),
        create_check("storage", "pinned", |device| {
            storage::check_unpooled_and_pooled(&Pinned::new(device), &OnHost)
        }),
        create_route_check(Some(device)),
        create_check("transfer", "asynchronous", check_async_round_trip),
        create_check("transfer", "dropped in flight", check_drop_in_flight),
        create_check("transfer", "staged", check_staged_copies),
    ]
}

impl Inspect<OnDevice> for Stream {
    fn read<T: Element>(&self, tensor: Tensor<T, OnDevice>) -> Result<Vec<u8>, Failure> {
        let mut elements = vec![T::zeroed(); tensor.len()];
        bytemuck::cast_slice_mut(&mut elements).fill(0x5au8);
        Stream::read(self, &tensor, &mut elements)?;
        Ok(bytemuck::cast_slice(&elements).to_vec())
    }
}

/// Creates a check that runs every route of `device`, at 3 bytes and at an unaligned larger size.
pub(super) fn create_route_check(device: Option<DeviceRef>) -> Box<dyn Case> {
    Check::new_boxed(device, "transfer", "every route", move || {
        for (route, bytes) in Route::enumerate_for_device(device)
            .flat_map(|route| [(route, 3), (route, (1 << 20) + 5)])
        {
            let case = TransferCase { route, device, dtype: DType::U8, shape: vec![bytes] };
            let result = case.prepare(&Context::default()).and_then(|mut workload| {
                workload.run(2, &mut Timer::default())?;
                workload.check(&mut Fields::default())
            });
            // Not every CUDA device has a stream-ordered pool, or can register memory.
            if let Some(mut failure) =
                result.err().filter(|failure| failure.status != Status::Unsupported)
            {
                failure.reason = format!("{}: {}", case.describe().id, failure.reason);
                return Err(failure);
            }
        }
        Ok(None)
    })
}

/// Uploads from pageable memory, copies within `device`, and downloads to registered memory.
fn check_async_round_trip(device: DeviceRef) -> Result<(), Failure> {
    let stream = Stream::new(device)?;
    let pool = Pool::new_in(OnDevice::new(device)?);
    for len in [0, 1, 300_001] {
        let values: Vec<u32> = (1..=len as u32).collect();
        let (values, uploaded) = stream.upload(values, pool.zeros(&[len])?)?.wait()?;
        let (_, copied) = stream.copy(uploaded, pool.zeros(&[len])?)?.wait()?;
        let registered = Registered::new(device, Tensor::<u32, Shared>::zeros(&[len])?)?;
        let (_, downloaded) = stream.download(copied, registered)?.wait()?;
        check_condition(
            downloaded.as_slice() == values,
            &format!("a round trip of {len} elements changed the data"),
        )?;
    }
    Ok(())
}

/// A pinned block whose download is dropped must not be written once it has another owner.
fn check_drop_in_flight(device: DeviceRef) -> Result<(), Failure> {
    const SHAPE: &[usize] = &[8 << 20];
    let stream = Stream::new(device)?;
    let pinned_pool = Pool::new_in(Pinned::new(device));
    let device_tensor = Tensor::full_in(&OnDevice::new(device)?, SHAPE, 1u8)?;
    let download = stream.download(device_tensor, pinned_pool.zeros::<u8>(SHAPE)?)?;
    check_condition(pinned_pool.stats().idle == 0, "a block in flight is idle in its pool")?;
    drop(download);
    let mut reused = pinned_pool.recycled::<u8>(SHAPE)?;
    check_condition(pinned_pool.stats().hits == 1, "the block was not reused")?;
    check_condition(
        reused.as_slice().iter().rev().all(|&byte| byte == 1),
        "a block was reused before its copy completed",
    )?;
    reused.fill(2);
    stream.queue().finish()?;
    check_condition(
        reused.as_slice().iter().all(|&byte| byte == 2),
        "a dropped copy wrote to a reused block",
    )
}

/// Checks the staged upload with a direct download first, so that two faults can't cancel.
fn check_staged_copies(device: DeviceRef) -> Result<(), Failure> {
    let stream = Stream::new(device)?;
    let pinned_pool = Pool::new_in(Pinned::new(device));
    let device_storage = OnDevice::new(device)?;
    let mut random = fastrand::Rng::with_seed(0);
    for thread_count in [1, 3] {
        let mut staging = Staging::with_threads(&pinned_pool, thread_count)?;
        for len in [0, 1, (4 << 20) - 1, 4 << 20, random.usize(4 << 20..8 << 20), (17 << 20) + 3] {
            let mut values = vec![0u8; len];
            let mut device_tensor = Tensor::zeros_in(&device_storage, &[len])?;
            random.fill(&mut values);
            staging.write(&values, &mut device_tensor)?;
            let mut direct_copy = vec![0; len];
            let mut staged_copy = vec![0; len];
            stream.read(&device_tensor, &mut direct_copy)?;
            check_condition(
                direct_copy == values,
                &format!("a staged upload of {len} bytes changed the data"),
            )?;
            staging.read(&device_tensor, &mut staged_copy)?;
            check_condition(
                staged_copy == values,
                &format!("a staged download of {len} bytes changed the data"),
            )?;
        }
    }
    Ok(())
}
