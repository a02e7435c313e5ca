//! The direction, memory and allocation of a transfer, and their valid combinations.

use clap::ValueEnum;
use itertools::iproduct;
use serde::{Deserialize, Serialize};

use crate::cases::get_value_name;
use crate::device::{Api, DeviceRef};

/// The direction of a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Host to device
    Upload,
    /// Device to host
    Download,
    /// An upload and a download at once, on two queues
    Both,
    /// Device to device
    Device,
    /// Nowhere: a buffer is only allocated and released
    Allocate,
    /// Host to host, with no device
    Host,
}

/// The memory on the host's side, or for an allocation the memory that is allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Memory {
    /// Pageable, and new to the process for each copy
    Untouched,
    /// Pageable, and written before
    Pageable,
    /// Pageable, moved through pinned chunks by several threads
    Staged,
    /// Page-locked by the driver
    Pinned,
    /// Shared memory, registered as pinned
    Registered,
    /// Shared memory, as the destination of a host copy
    Shared,
    /// The device's own
    Device,
}

/// Where the destination comes from. All but `Existing` time its allocation and release too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Allocation {
    /// Made before the clock starts
    Existing,
    /// From a memtax pool
    Pooled,
    /// From the driver or the system
    Fresh,
    /// From CUDA's stream-ordered pool
    Ordered,
}

/// A valid combination of direction, memory and allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is documented by its type")]
pub struct Route {
    pub direction: Direction,
    pub memory: Memory,
    pub allocation: Allocation,
}

impl Route {
    /// Returns the route of `direction`, `memory` and `allocation`, or `None` if the combination is
    /// invalid.
    pub fn new(direction: Direction, memory: Memory, allocation: Allocation) -> Option<Self> {
        use {Allocation::*, Direction as To, Memory::*};
        let route = Self { direction, memory, allocation };
        let exists = match (direction, memory) {
            (To::Upload | To::Download | To::Both, Untouched) => allocation == Existing,
            (To::Upload | To::Download | To::Both, Pageable | Pinned | Registered) => true,
            (To::Upload | To::Download, Staged)
            | (To::Device, Device)
            | (To::Host, Pageable | Shared) => true,
            (To::Allocate, Device | Pinned) => allocation != Existing,
            (To::Allocate, Registered) => allocation == Fresh,
            _ => false,
        };
        (exists
            && (allocation != Ordered
                || route.get_copy_endpoints().iter().all(|&(_, to)| to == Device)))
        .then_some(route)
    }

    fn enumerate_all() -> impl Iterator<Item = Self> {
        iproduct!(
            Direction::value_variants(),
            Memory::value_variants(),
            Allocation::value_variants()
        )
        .filter_map(|(&direction, &memory, &allocation)| Self::new(direction, memory, allocation))
    }

    /// Returns the route in `direction` whose [`format_variant`](Self::format_variant) is `variant`.
    pub(super) fn find_by_variant(direction: Direction, variant: &str) -> Option<Self> {
        Self::enumerate_all()
            .find(|route| route.direction == direction && route.format_variant() == variant)
    }

    /// Iterates over the routes that `device` supports, or over the host copies for `None`.
    pub fn enumerate_for_device(device: Option<DeviceRef>) -> impl Iterator<Item = Self> {
        let api = device.map(|device| device.info().api);
        Self::enumerate_all()
            .filter(move |route| (route.direction == Direction::Host) == api.is_none())
            .filter(move |route| route.allocation != Allocation::Ordered || api == Some(Api::Cuda))
    }

    /// Formats the memory and allocation as the parameter `variant`, such as `pinned_pooled`.
    pub fn format_variant(self) -> String {
        let memory = match (self.direction, self.memory) {
            (Direction::Host, Memory::Shared) => "inline_to_shared".into(),
            (Direction::Host, _) => "inline_to_inline".into(),
            (_, memory) => get_value_name(&memory),
        };
        match self.allocation {
            Allocation::Existing => memory,
            allocation => format!("{memory}_{}", get_value_name(&allocation)),
        }
    }

    /// Whether it times `malloc` or CUDA's stream-ordered pool, which keep what earlier cases freed.
    pub(super) fn depends_on_allocator_state(self) -> bool {
        let is_from_malloc =
            |&(_, to): &(Memory, Memory)| matches!(to, Memory::Pageable | Memory::Staged);
        self.allocation == Allocation::Ordered
            || (self.allocation == Allocation::Fresh
                && self.get_copy_endpoints().iter().any(is_from_malloc))
    }

    /// The source and the destination of each copy. An allocation's copy only checks it.
    pub(super) fn get_copy_endpoints(self) -> Vec<(Memory, Memory)> {
        let upload = (self.memory, Memory::Device);
        let download = (Memory::Device, self.memory);
        match self.direction {
            Direction::Upload => vec![upload],
            Direction::Download | Direction::Device | Direction::Allocate => vec![download],
            Direction::Both => vec![upload, download],
            Direction::Host => vec![(Memory::Pageable, self.memory)],
        }
    }
}
