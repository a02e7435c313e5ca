//! What a job copies, and how it is split.
//!
//! A job is a sequence of chunks. Each is uploaded into a set of device buffers, processed by the
//! kernel and downloaded. A chunk's copy in one direction is split into pieces, for several threads.

use crate::device::{BufferOffset, Error, Event};

/// Below this, waking the threads takes about as long as they save over the driver's own copy.
const MIN_STAGED_BYTES: usize = 4 << 20;
/// A shorter piece costs more in driver calls than another thread gains.
const MIN_PIECE_BYTES: usize = 256 << 10;
/// A thread copies one piece while the device moves its previous one.
const PIECES_PER_THREAD: usize = 2;

/// The indices of the two directions in every pair of this module.
pub(super) const UPLOAD: usize = 0;
pub(super) const DOWNLOAD: usize = 1;

/// Host memory that several threads and the device use at once, each a part of its own.
#[derive(Clone, Copy)]
pub(crate) struct HostRange {
    pub start: *mut u8,
    pub bytes: usize,
    pub is_pinned: bool,
}

// SAFETY: only unsafe functions access the memory, and their callers guarantee exclusive use.
unsafe impl Send for HostRange {}
// SAFETY: as above.
unsafe impl Sync for HostRange {}

impl HostRange {
    pub const EMPTY: Self = Self { start: std::ptr::dangling_mut(), bytes: 0, is_pinned: true };

    /// Memory that must only be read.
    pub fn from_slice<T>(elements: &[T], is_pinned: bool) -> Self {
        Self { start: elements.as_ptr().cast_mut().cast(), bytes: size_of_val(elements), is_pinned }
    }

    pub fn from_mut_slice<T>(elements: &mut [T], is_pinned: bool) -> Self {
        Self { bytes: size_of_val(elements), start: elements.as_mut_ptr().cast(), is_pinned }
    }

    pub fn needs_staging(self) -> bool {
        !self.is_pinned && self.bytes >= MIN_STAGED_BYTES
    }

    /// Returns part `index` of parts of `part_bytes`. The last may be shorter.
    pub(super) fn get_part(self, index: usize, part_bytes: usize) -> Self {
        let offset = index * part_bytes;
        let bytes = part_bytes.min(self.bytes - offset);
        Self { start: self.start.wrapping_add(offset), bytes, ..self }
    }
}

/// The device buffer that a chunk is uploaded to, and the one that it is downloaded from.
pub(crate) type BufferSet = [BufferOffset; 2];

/// Queues a chunk's work on the device, and returns an event that follows it. It takes the index of
/// the chunk's buffer set, the bytes uploaded, and an event that follows their upload.
pub(crate) type Kernel<'a> =
    dyn Fn(usize, usize, &dyn Event) -> Result<Box<dyn Event>, Error> + Sync + 'a;

pub(crate) struct Job<'a> {
    /// The input and the output. An empty one is not copied.
    pub host_ranges: [HostRange; 2],
    /// The size of a whole chunk in each.
    pub chunk_bytes: [usize; 2],
    /// With more than one, there must be a kernel, and each must have some input and some output.
    pub chunk_count: usize,
    /// Chunks reuse these in rotation.
    pub buffer_sets: &'a [BufferSet],
    pub kernel: Option<&'a Kernel<'a>>,
}

/// How a job is spread over threads.
#[derive(Clone, Copy)]
pub(super) struct PieceLayout {
    /// For each direction, the size of a staged piece. With `None` the driver copies whole chunks.
    pub piece_bytes: [Option<usize>; 2],
    pub thread_count: usize,
}

impl PieceLayout {
    pub fn is_staged(&self) -> bool {
        self.piece_bytes.iter().any(Option::is_some)
    }
}

impl<'a> Job<'a> {
    /// Returns a job of one chunk and no kernel.
    pub(super) fn new_copy(host_ranges: [HostRange; 2], buffer_set: &'a [BufferSet; 1]) -> Self {
        let chunk_bytes = host_ranges.map(|range| range.bytes);
        Self { host_ranges, chunk_bytes, chunk_count: 1, buffer_sets: buffer_set, kernel: None }
    }

    pub(super) fn plan_pieces(&self, max_threads: usize, max_piece_bytes: usize) -> PieceLayout {
        // A chunk advances only when its last piece is submitted, so an empty one would never end.
        let has_last_chunk = |(range, chunk_bytes): (&HostRange, usize)| {
            (self.chunk_count - 1) * chunk_bytes < range.bytes
        };
        assert!(
            self.chunk_count == 1
                || self.host_ranges.iter().zip(self.chunk_bytes).all(has_last_chunk)
        );
        let mut layout = PieceLayout { piece_bytes: [None; 2], thread_count: 1 };
        for (range, piece_bytes) in self.host_ranges.iter().zip(&mut layout.piece_bytes) {
            if range.needs_staging() {
                let even_share = range.bytes.div_ceil(PIECES_PER_THREAD * max_threads);
                let bytes =
                    even_share.next_multiple_of(4096).clamp(MIN_PIECE_BYTES, max_piece_bytes);
                *piece_bytes = Some(bytes);
                let thread_count = range.bytes.div_ceil(bytes).min(max_threads);
                layout.thread_count = layout.thread_count.max(thread_count);
            }
        }
        layout
    }
}
