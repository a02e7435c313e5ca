//! Copies to, from and within a device, the allocations around them, and copies on the host.
#![allow(unsafe_code)]

mod buffer;
mod curve;
mod link;
mod params;
mod pattern;
mod route;
mod summary;
mod workload;

pub(crate) use buffer::{Buffer, BufferAddress, BufferFactory};
pub use params::Params;
pub use route::{Allocation, Direction, Memory, Route};
pub use summary::format_route_tables;
pub(crate) use summary::{PRESENTATION, ROUND_POLICY, format_summary};

use crate::DType;
use crate::device::{self, DeviceRef};
use crate::measure::{Case, Context, Description, Failure, WorkerReuse, Workload};

/// One [`Route`] for one tensor.
///
/// ```
/// use memtax::DType;
/// use memtax::cases::transfer::{Allocation, Direction, Memory, Route, TransferCase};
/// use memtax::measure::{Case, Context, Fields, Timer};
///
/// let route = Route::new(Direction::Host, Memory::Shared, Allocation::Pooled).unwrap();
/// let case = TransferCase { route, device: None, dtype: DType::F32, shape: vec![160, 160] };
/// let mut workload = case.prepare(&Context::default())?;
/// workload.run(10, &mut Timer::default())?;
/// workload.check(&mut Fields::default())?;
/// # Ok::<(), memtax::measure::Failure>(())
/// ```
#[derive(Clone, Debug)]
pub struct TransferCase {
    /// The direction, memory and allocation.
    pub route: Route,
    /// `None` for a host copy.
    pub device: Option<DeviceRef>,
    /// The type of the elements.
    pub dtype: DType,
    /// The tensor's dimensions, each at least 1.
    pub shape: Vec<usize>,
}

impl TransferCase {
    fn get_byte_count(&self) -> usize {
        self.shape
            .iter()
            .fold(self.dtype.size(), |bytes, &dimension| bytes.saturating_mul(dimension))
    }
}

impl Case for TransferCase {
    fn describe(&self) -> Description {
        let device = self.device.map_or("cpu".into(), |device| device.info().id());
        let params =
            Params { route: self.route, device, dtype: self.dtype, shape: self.shape.clone() };
        let mut description = params.into_description();
        let copied_bytes = (self.get_byte_count() as u64)
            .saturating_mul(self.route.get_copy_endpoints().len() as u64);
        description.bytes = (self.route.direction != Direction::Allocate).then_some(copied_bytes);
        description.memory_bytes = copied_bytes.saturating_mul(2);
        description.slow_start = self.device.is_some();
        if self.device.is_some() && !self.route.depends_on_allocator_state() {
            description.worker_reuse = WorkerReuse::Always;
        }
        description
    }

    fn prepare(&self, context: &Context) -> Result<Box<dyn Workload>, Failure> {
        Ok(Box::new(workload::TransferWorkload::new(self, context)?))
    }
}

/// Converts `error` to the failure with the matching status. `?` would map every error to `failed`.
pub(crate) fn convert_device_error(error: impl Into<crate::Error>) -> Failure {
    let error = error.into();
    let cause = match &error {
        crate::Error::Device(cause) => cause.downcast_ref(),
        crate::Error::TooLarge { .. } | crate::Error::OutOfMemory { .. } => {
            return Failure::unsupported(error);
        }
        _ => None,
    };
    match cause {
        Some(device::Error::Unavailable(_)) => Failure::unavailable(error),
        Some(device::Error::Unsupported(_) | device::Error::OutOfMemory { .. }) => {
            Failure::unsupported(error)
        }
        _ => Failure::failed(error),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::{Fields, Timer};

    #[test]
    fn run_and_check_fail_after_floor() {
        let route = Route::new(Direction::Host, Memory::Pageable, Allocation::Existing).unwrap();
        let case = TransferCase { route, device: None, dtype: DType::U8, shape: vec![100] };
        let mut workload = case.prepare(&Context::default()).unwrap();
        assert!(workload.floor().is_some());
        assert!(workload.run(1, &mut Timer::default()).is_err());
        assert!(workload.check(&mut Fields::default()).is_err());
    }
}
