//! The wire format, in native byte order, and its stateless validation.

use bytemuck::{Pod, Zeroable};
use ndarray::{ArrayViewMutD, IxDyn, ShapeBuilder};

use super::{Error, Result};
use crate::DType;
use crate::storage::ALIGNMENT;

const MAGIC: [u8; 4] = *b"mtax";
const VERSION: u8 = 1;
const MAX_RANK: usize = 32;

/// A buffer for the longest message: a header, then a shape and its strides.
pub(super) type Buffer = [u64; HEADER_WORDS + 2 * MAX_RANK];
const HEADER_WORDS: usize = size_of::<Header>() / 8;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    version: u8,
    kind: u8,
    dtype: u8,
    rank: u8,
    segment: u64,
    slot: u64,
    offset: u64,
    bytes: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    /// Opens a channel. Carries the socket of the other direction, and the control pages.
    Hello,
    /// Carries the segment's descriptor if the peer does not have it yet.
    Tensor(Handle),
    /// The pool has released `segment`, so the receiver unmaps it.
    Unmap { segment: u64 },
}

/// A tensor's location and layout, and the `slot` that returns its block.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Handle {
    /// The segment's id, or [`UNPOOLED`] for a segment that contains only this tensor.
    pub segment: u64,
    pub slot: usize,
    pub offset: usize,
    pub bytes: usize,
    pub dtype: DType,
    pub shape: IxDyn,
    /// In elements.
    pub strides: IxDyn,
}

pub(super) const UNPOOLED: u64 = 0;

impl Handle {
    /// Checks that every index maps to a distinct element within `bytes`.
    pub fn check_layout(&self) -> Result<(), &'static str> {
        use ndarray::Dimension;
        if self.shape.ndim() > MAX_RANK {
            return Err("the rank exceeds 32");
        }
        if self.shape.ndim() != self.strides.ndim() {
            return Err("shape and strides differ in rank");
        }
        if self.bytes > isize::MAX as usize || !self.bytes.is_multiple_of(self.dtype.size()) {
            return Err("the byte length is not a whole number of elements");
        }
        // Also for empty shapes, so that a view of any real element type passes the same check.
        let add_extent = |sum: usize, (dimension, stride): (&usize, &usize)| {
            sum.checked_add(stride.checked_mul(*dimension.max(&1))?)
        };
        let span = self
            .shape
            .slice()
            .iter()
            .zip(self.strides.slice())
            .try_fold(0, add_extent)
            .and_then(|span| span.checked_mul(self.dtype.size()));
        if span.is_none_or(|span| span > isize::MAX as usize) {
            return Err("a stride is negative or overflows");
        }
        // ndarray checks bounds and overlap, on zero-sized elements.
        let mut elements = vec![(); self.bytes / self.dtype.size()];
        let layout = self.shape.clone().strides(self.strides.clone());
        ArrayViewMutD::from_shape(layout, &mut elements).map(drop).map_err(|error| {
            match error.kind() {
                ndarray::ErrorKind::Unsupported => "the strides make elements overlap",
                _ => "shape and strides exceed the tensor's length",
            }
        })
    }
}

impl Message {
    /// Encodes the message into `buffer`. A handle must have passed `check_layout`.
    pub fn encode_into<'a>(&self, buffer: &'a mut Buffer) -> &'a [u8] {
        use ndarray::Dimension;
        let base_header = Header { magic: MAGIC, version: VERSION, ..Header::default() };
        let header = match self {
            Self::Hello => base_header,
            Self::Unmap { segment } => Header { kind: 1, segment: *segment, ..base_header },
            Self::Tensor(handle) => {
                let values = handle.shape.slice().iter().chain(handle.strides.slice());
                buffer[HEADER_WORDS..]
                    .iter_mut()
                    .zip(values)
                    .for_each(|(word, &value)| *word = value as u64);
                let [slot, offset, bytes] =
                    [handle.slot, handle.offset, handle.bytes].map(|value| value as u64);
                Header {
                    kind: 2,
                    dtype: handle.dtype as u8,
                    rank: handle.shape.ndim() as u8,
                    segment: handle.segment,
                    slot,
                    offset,
                    bytes,
                    ..base_header
                }
            }
        };
        buffer[..HEADER_WORDS].copy_from_slice(bytemuck::cast_slice(&[header]));
        bytemuck::cast_slice(&buffer[..HEADER_WORDS + 2 * usize::from(header.rank)])
    }

    /// Decodes and validates the first `len` bytes of `buffer`.
    pub fn decode_from(buffer: &Buffer, len: usize) -> Result<Self> {
        let header: Header = bytemuck::cast_slice(&buffer[..HEADER_WORDS])[0];
        let rank = usize::from(header.rank);
        if len < MAGIC.len() + 1 || header.magic != MAGIC {
            return Err(Error::bad_message("the magic number is missing: not a memtax message"));
        }
        if header.version != VERSION {
            return Err(Error::bad_message(format!(
                "the protocol version is {}, but this build supports {VERSION}",
                header.version
            )));
        }
        if rank > MAX_RANK || len != 8 * (HEADER_WORDS + 2 * rank) {
            return Err(Error::bad_message(format!(
                "a length of {len} bytes is invalid for rank {rank}"
            )));
        }
        match header.kind {
            0 => return Ok(Self::Hello),
            1 => return Ok(Self::Unmap { segment: header.segment }),
            2 => {}
            kind => return Err(Error::bad_message(format!("unknown message kind {kind}"))),
        }
        let dtype = DType::ALL.get(usize::from(header.dtype));
        let dtype = *dtype
            .ok_or_else(|| Error::bad_message(format!("unknown dtype code {}", header.dtype)))?;
        let [slot, offset, bytes] =
            [header.slot, header.offset, header.bytes].map(|word| word as usize);
        if !offset.is_multiple_of(ALIGNMENT) {
            return Err(Error::bad_message(format!(
                "offset {offset} is not aligned to {ALIGNMENT} bytes"
            )));
        }
        let (shape, strides) =
            bytemuck::cast_slice(&buffer[HEADER_WORDS..][..2 * rank]).split_at(rank);
        let [shape, strides] = [shape, strides].map(IxDyn);
        let handle = Handle { segment: header.segment, slot, offset, bytes, dtype, shape, strides };
        handle.check_layout().map_err(Error::bad_message)?;
        Ok(Self::Tensor(handle))
    }
}
