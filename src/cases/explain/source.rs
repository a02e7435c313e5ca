//! The user's input array, from which each job copies.

use std::cell::RefCell;
use std::rc::Rc;

use crate::fft::{Spec, check};
use crate::{Inline, Pool, Result, Tensor};

/// Half a page. Some processors copy several times slower if the destination's page offset is just
/// above the source's, and `malloc`'s large blocks start just after a page boundary.
const OFFSET: usize = 2048;

/// The out-of-place spec, the byte count and the seed, which together determine the data.
type Key = (Spec, usize, u64);

thread_local! {
    /// The latest source, for the next case of a shared worker.
    static LATEST: RefCell<Option<Rc<Source>>> = const { RefCell::new(None) };
}

pub(super) struct Source {
    key: Key,
    tensor: Tensor<u8>,
}

impl Source {
    /// Returns the input of `spec` that `seed` generates.
    pub fn get_or_create(spec: &Spec, seed: u64) -> Result<Rc<Self>> {
        let key = (Spec { in_place: false, ..spec.clone() }, spec.input_bytes(), seed);
        let source = match LATEST.take().filter(|source| source.key == key) {
            Some(source) => source,
            None => {
                // Not from `malloc`, whose state is part of what is measured.
                let mut tensor = Pool::<Inline>::new().recycled(&[OFFSET + spec.input_bytes()])?;
                check::fill_input(spec, seed, &mut tensor.as_slice_mut()[OFFSET..]);
                Rc::new(Self { key, tensor })
            }
        };
        LATEST.set(Some(source.clone()));
        Ok(source)
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.tensor.as_slice()[OFFSET..]
    }
}
