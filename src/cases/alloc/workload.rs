//! The timed loops of the allocation cases, and their check.

use std::hint::black_box;

use super::Variant;
use crate::cases::huge_pages::check_huge_pages;
use crate::measure::{Failure, Fields, Timer, Workload, create_loop_workload};
use crate::storage::{ALIGNMENT, HostStorage, Poolable};
use crate::{Element, Error, Inline, Named, Pages, Pool, Result, Shared, Tensor};

pub(super) fn create_workload<T: Element>(
    variant: Variant,
    shape: Vec<usize>,
) -> Result<Box<dyn Workload>, Failure> {
    let inline_huge_pages = Unpooled(Inline::with_pages(Pages::Huge));
    let shared_huge_pages = Unpooled(Shared::with_pages(Pages::Huge));
    Ok(match variant {
        // Allocated from a pool, whose huge pages minimise the cost of the fill.
        Variant::FillExistingTensor => {
            Box::new(FillWorkload(Pool::<Inline>::new().allocate_ones::<T>(&shape)?))
        }
        Variant::InlineStorageWithPool => Pool::<Inline>::new().into_workload::<T>(variant, shape),
        Variant::ShmStorageWithPool => Pool::<Shared>::new().into_workload::<T>(variant, shape),
        Variant::InlineStorageWithoutPool => {
            Unpooled(Inline::default()).into_workload::<T>(variant, shape)
        }
        Variant::ShmStorageWithoutPool => {
            Unpooled(Shared::default()).into_workload::<T>(variant, shape)
        }
        Variant::InlineHugePagesWithoutPool => inline_huge_pages.into_workload::<T>(variant, shape),
        Variant::ShmHugePagesWithoutPool => shared_huge_pages.into_workload::<T>(variant, shape),
        Variant::NamedStorageWithoutPool => Unpooled(Named).into_workload::<T>(variant, shape),
    })
}

trait TensorAllocator: Sized + 'static {
    type Storage: HostStorage;

    fn allocate_ones<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T, Self::Storage>>;

    fn into_workload<T: Element>(self, variant: Variant, shape: Vec<usize>) -> Box<dyn Workload> {
        Box::new(AllocWorkload::<T, Self> { allocator: self, shape, variant, floor_tensor: None })
    }
}

impl<S: HostStorage + Poolable> TensorAllocator for Pool<S> {
    type Storage = S;

    #[inline(always)]
    fn allocate_ones<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T, S>> {
        self.full(shape, T::ONE)
    }
}

struct Unpooled<S>(S);

impl<S: HostStorage> TensorAllocator for Unpooled<S> {
    type Storage = S;

    #[inline(always)]
    fn allocate_ones<T: Element>(&self, shape: &[usize]) -> Result<Tensor<T, S>> {
        Tensor::full_in(&self.0, shape, T::ONE)
    }
}

struct AllocWorkload<T: Element, S: TensorAllocator> {
    allocator: S,
    shape: Vec<usize>,
    variant: Variant,
    /// Kept only if the variant maps new memory: there it affects no allocation, and faulting in
    /// another tensor would take as long as an iteration.
    floor_tensor: Option<Tensor<T, S::Storage>>,
}

impl<T: Element, S: TensorAllocator> Workload for AllocWorkload<T, S> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        let run_iteration = || {
            self.allocator
                .allocate_ones::<T>(black_box(&self.shape))
                .map(|tensor| _ = black_box(tensor.as_slice()))
        };
        timer.try_repeat(iterations, run_iteration).map_err(|error| match error {
            // `/dev/shm` has 64 MB in a container by default, which is not a failure of the case.
            Error::SharedMemoryFull { .. } => Failure::unsupported(error),
            other => other.into(),
        })
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        if !self.variant.maps_new_memory() {
            // Zero the block first. Otherwise a reused block would pass even without a fill.
            self.allocator.allocate_ones::<T>(&self.shape)?.as_slice_mut().fill(T::zeroed());
        }
        self.floor_tensor = None;
        let tensor = self.allocator.allocate_ones::<T>(&self.shape)?;
        let requires_huge_pages = matches!(
            self.variant,
            Variant::InlineHugePagesWithoutPool | Variant::ShmHugePagesWithoutPool
        );
        check_elements(tensor.as_slice(), requires_huge_pages, figures)?;
        if self.variant.maps_new_memory() && tensor.as_slice().len() == self.get_floor_len() {
            self.floor_tensor = Some(tensor);
        }
        Ok(())
    }

    fn floor(&mut self) -> Option<(&'static str, Box<dyn Workload + '_>)> {
        let tensor = self.floor_tensor.take();
        let tensor =
            tensor.or_else(|| self.allocator.allocate_ones(&[self.get_floor_len()]).ok())?;
        // In a container, `/dev/shm` may have no room for a second tensor.
        if !self.variant.maps_new_memory() || self.variant == Variant::NamedStorageWithoutPool {
            return Some(("fill", Box::new(FillWorkload(tensor))));
        }
        let tensor = self.floor_tensor.insert(tensor);
        Some(("fill", create_loop_workload(move || black_box(&mut *tensor).fill(T::ONE))))
    }
}

impl<T: Element, S: TensorAllocator> AllocWorkload<T, S> {
    /// Whole cache lines, as a new tensor's fill writes. A tail would make the floor the slower one.
    fn get_floor_len(&self) -> usize {
        self.shape.iter().product::<usize>().next_multiple_of(ALIGNMENT / size_of::<T>())
    }
}

struct FillWorkload<T: Element, S: HostStorage>(Tensor<T, S>);

impl<T: Element, S: HostStorage> Workload for FillWorkload<T, S> {
    fn run(&mut self, iterations: u64, timer: &mut Timer) -> Result<(), Failure> {
        timer.repeat(iterations, || black_box(&mut self.0).fill(T::ONE));
        Ok(())
    }

    fn check(&mut self, figures: &mut Fields) -> Result<(), Failure> {
        self.0.as_slice_mut().fill(T::zeroed());
        self.0.fill(T::ONE);
        figures.set("baseline", true);
        check_elements(self.0.as_slice(), false, figures)
    }
}

/// Checks that all `elements` are 1, and records their alignment and huge pages.
fn check_elements<T: Element>(
    elements: &[T],
    requires_huge_pages: bool,
    figures: &mut Fields,
) -> Result<(), Failure> {
    figures.set("alignment", crate::cases::get_alignment(elements));
    let bytes = bytemuck::cast_slice::<T, u8>(elements);
    let element_bytes = size_of::<T>();
    // If the bytes equal themselves shifted by one element, all elements equal the first.
    if elements.first().is_none_or(|first| {
        *first == T::ONE && bytes[element_bytes..] == bytes[..bytes.len() - element_bytes]
    }) {
        check_huge_pages(&[bytes], requires_huge_pages, figures)
    } else {
        Err(Failure::wrong("the tensor does not hold the value it was filled with"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_detects_wrong_element_at_any_index() {
        assert!(check_elements(&[1.0f32; 9], false, &mut Fields::default()).is_ok());
        assert!(check_elements(&[2.0f32; 9], false, &mut Fields::default()).is_err());
        for index in 0..9 {
            let mut elements = [1.0f32; 9];
            elements[index] = 0.0;
            assert!(check_elements(&elements, false, &mut Fields::default()).is_err());
        }
    }
}
