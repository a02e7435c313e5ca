//! Private and shared mappings, and control of their pages.
#![allow(unsafe_code)]

use std::io;
use std::ops::Range;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::ptr::NonNull;
use std::sync::LazyLock;

use memmap2::{MmapOptions, MmapRaw};
use rustix::fs::{self, FallocateFlags, MemfdFlags, SealFlags};
use rustix::mm::{self, MapFlags, ProtFlags};
use rustix::process::{Resource, getrlimit};

use super::memory;

/// `MADV_COLLAPSE` (Linux 6.1), which `libc` defines for glibc targets only.
const MADV_COLLAPSE: i32 = 25;
/// These seals prevent truncating a mapped file, which would raise SIGBUS.
const SIZE_SEALS: SealFlags = SealFlags::SHRINK.union(SealFlags::GROW).union(SealFlags::SEAL);

/// Zero-filled, readable and writable pages. A mapping of a huge page or more is aligned to one.
#[derive(Debug)]
pub(crate) struct Mapping {
    map: MmapRaw,
    /// The offset of the usable bytes in `map`.
    start_offset: usize,
    len: usize,
    file: Option<OwnedFd>,
}

impl Mapping {
    /// Maps `len` bytes of private anonymous memory.
    pub(crate) fn new_private(len: usize) -> io::Result<Self> {
        let padding =
            if len >= memory::get_huge_page_size() { memory::get_huge_page_size() } else { 0 };
        Ok(Self::from_padded_map(
            MmapOptions::new().len(len + padding).no_reserve_swap().map_anon()?.into(),
            len,
            padding,
        ))
    }

    /// Uses `len` bytes of `map`, which is `padding` bytes longer, aligned to `padding`.
    fn from_padded_map(map: MmapRaw, len: usize, padding: usize) -> Self {
        Self { start_offset: map.as_ptr().align_offset(padding.max(1)), map, len, file: None }
    }

    /// Creates and maps a memfd whose size is sealed at `len` bytes.
    pub(crate) fn new_shared(len: usize) -> io::Result<Self> {
        memory::check_file_size(len)?;
        let file = fs::memfd_create("memtax", MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING)?;
        fs::ftruncate(&file, len as u64)?;
        fs::fcntl_add_seals(&file, SIZE_SEALS)?;
        let mapping = Self::map_file(file.as_fd(), len)?;
        Ok(Self { file: Some(file), ..mapping })
    }

    /// Maps all of `file`, a memfd from another process. Fails unless its size is sealed.
    pub(crate) fn from_sealed_memfd(file: BorrowedFd<'_>) -> io::Result<Self> {
        // hugetlbfs also has seals, but raises SIGBUS when it runs out of pages.
        let is_sealed = fs::fcntl_get_seals(file).is_ok_and(|seals| seals.contains(SIZE_SEALS));
        if !is_sealed || fs::fstatfs(file)?.f_type as u64 != libc::TMPFS_MAGIC as u64 {
            return Err(io::Error::other("the descriptor is not a memfd with a sealed size"));
        }
        match fs::fstat(file)?.st_size {
            0 => Err(io::Error::other("the segment is empty")),
            len => Self::map_file(file, len as usize),
        }
    }

    fn map_file(file: BorrowedFd<'_>, len: usize) -> io::Result<Self> {
        if len < memory::get_huge_page_size() {
            return Ok(Self::from_padded_map(MmapOptions::new().len(len).map_raw(&file)?, len, 0));
        }
        // A file's huge pages map only at aligned addresses, which memmap2 cannot request. The
        // address range is reserved with the file itself, since private memory would count against
        // `ulimit -d`.
        let padding = memory::get_huge_page_size();
        let mapping = Self::from_padded_map(
            MmapOptions::new().len(len + padding).map_raw_read_only(&file)?,
            len,
            padding,
        );
        let protection = ProtFlags::READ | ProtFlags::WRITE;
        let flags = MapFlags::SHARED | MapFlags::FIXED;
        // SAFETY: replaces pages of `mapping`, which nothing refers to yet and which unmaps them on
        // drop.
        unsafe {
            mm::mmap(mapping.get_address().as_ptr().cast(), len, protection, flags, file, 0)
        }?;
        // A core dump would allocate each hole in the file in order to read it.
        mapping.advise_range(0..len, libc::MADV_DONTDUMP);
        Ok(mapping)
    }

    pub(crate) fn get_address(&self) -> NonNull<u8> {
        NonNull::new(self.map.as_mut_ptr().wrapping_add(self.start_offset))
            .expect("mmap never returns null")
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Returns the memfd, if this process created it.
    pub(crate) fn get_memfd(&self) -> Option<BorrowedFd<'_>> {
        self.file.as_ref().map(AsFd::as_fd)
    }

    /// Ensures that accessing `range` cannot raise SIGBUS.
    pub(crate) fn commit_range(&self, range: Range<usize>) -> io::Result<()> {
        match &self.file {
            // A memfd is accounted page by page, which can fail only under strict overcommit.
            Some(file) if memory::is_overcommit_strict() => {
                allocate_file_range(file.as_fd(), range)
            }
            _ => Ok(()),
        }
    }

    /// Returns the pages of `range` to the kernel. They read as zero afterwards.
    ///
    /// # Safety
    /// `range` must be whole pages of the mapping, and nothing may refer to them.
    pub(crate) unsafe fn decommit_range(&self, range: Range<usize>) -> io::Result<()> {
        // Otherwise a write next to the hole would refill it with a huge page.
        self.disable_huge_pages(range.clone());
        // An emulator such as qemu-user may report success for `madvise` and keep the contents.
        static IS_DISCARD_EFFECTIVE: LazyLock<bool> = LazyLock::new(|| {
            // SAFETY: the page is new, and nothing else refers to it.
            Mapping::new_private(memory::get_page_size()).is_ok_and(|probe| unsafe {
                probe.get_address().write_volatile(1);
                probe.discard_range(0..probe.len).is_ok()
                    && probe.get_address().read_volatile() == 0
            })
        });
        let punch_hole = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
        match &self.file {
            Some(file) => {
                Ok(fs::fallocate(file, punch_hole, range.start as u64, range.len() as u64)?)
            }
            // SAFETY: the caller guarantees that `range` is whole pages and unreferenced.
            None if *IS_DISCARD_EFFECTIVE => unsafe { self.discard_range(range) },
            None => Err(io::ErrorKind::Unsupported.into()),
        }
    }

    /// # Safety
    /// As for [`decommit_range`](Self::decommit_range).
    unsafe fn discard_range(&self, range: Range<usize>) -> io::Result<()> {
        let start = self.get_address().as_ptr().wrapping_add(range.start);
        // SAFETY: the caller guarantees that nothing refers to `range`.
        Ok(unsafe { mm::madvise(start.cast(), range.len(), mm::Advice::LinuxDontNeed) }?)
    }

    /// Requests huge pages wherever one fits in `range`. If none is available, base pages remain.
    pub(crate) fn prefer_huge_pages(&self, range: Range<usize>) {
        self.advise_range(range.clone(), libc::MADV_HUGEPAGE);
        if self.file.is_some() {
            // `MADV_COLLAPSE` works even if `shmem_enabled` is `never`, but needs one populated page.
            let huge_page_size = memory::get_huge_page_size();
            for start in (range.start.div_ceil(huge_page_size)..range.end / huge_page_size)
                .map(|index| index * huge_page_size)
            {
                if !(self.advise_range(start..start + 1, libc::MADV_POPULATE_WRITE)
                    && self.advise_range(start..start + huge_page_size, MADV_COLLAPSE))
                {
                    break;
                }
            }
        }
    }

    /// Keeps `range` on base pages even if the kernel defaults to huge pages.
    pub(crate) fn disable_huge_pages(&self, range: Range<usize>) {
        self.advise_range(range, libc::MADV_NOHUGEPAGE);
    }

    /// Faults all pages in and omits them from forked children, where copy-on-write could otherwise
    /// separate this process from the pages that a device accesses.
    #[cfg(feature = "devices")]
    pub(crate) fn prepare_for_dma(&self) {
        self.advise_range(0..self.len, libc::MADV_DONTFORK);
        self.advise_range(0..self.len, libc::MADV_POPULATE_WRITE);
    }

    /// Applies `advice`, which must preserve the contents, to `range`. Returns whether it succeeded.
    fn advise_range(&self, range: Range<usize>, advice: i32) -> bool {
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: `range` is inside the mapping, and no caller passes an `advice` that changes
        // contents.
        unsafe {
            libc::madvise(self.get_address().as_ptr().add(range.start).cast(), range.len(), advice)
                == 0
        }
    }
}

/// From this size, NumPy calls `madvise(MADV_HUGEPAGE)` on the block that `malloc` returns.
#[cfg(feature = "cli")]
pub(crate) const NUMPY_HUGE_PAGE_MIN_BYTES: usize = 4 << 20;

/// Requests huge pages for `block` as NumPy does: from its first page boundary on, if it has at
/// least [`NUMPY_HUGE_PAGE_MIN_BYTES`]. Failure leaves base pages.
#[cfg(feature = "cli")]
pub(crate) fn advise_like_numpy<T>(block: &mut [T]) {
    let (start, len) = (block.as_mut_ptr().cast::<u8>(), size_of_val(block));
    if len >= NUMPY_HUGE_PAGE_MIN_BYTES {
        let offset = start.addr().wrapping_neg() % memory::get_page_size();
        let first_page = start.wrapping_add(offset).cast();
        // SAFETY: the pages of `block` are mapped, and this advice preserves their contents.
        _ = unsafe { mm::madvise(first_page, len - offset, mm::Advice::LinuxHugepage) };
    }
}

/// Whether mapped but untouched address space counts against some limit.
pub(crate) fn is_address_space_limited() -> bool {
    memory::is_overcommit_strict()
        || is_populated_eagerly()
        || [Resource::As, Resource::Data].iter().any(|&kind| getrlimit(kind).current.is_some())
}

/// Whether the kernel populates new mappings immediately, as it does after `mlockall(MCL_FUTURE)`.
fn is_populated_eagerly() -> bool {
    let mut residency = 0;
    Mapping::new_private(memory::get_page_size()).is_ok_and(|probe| {
        // SAFETY: `mincore` queries one mapped page, and writes one byte to `residency`.
        unsafe {
            libc::mincore(probe.get_address().as_ptr().cast(), 1, &raw mut residency) == 0
                && residency & 1 == 1
        }
    })
}

/// Allocates the pages of `range` in `file` now, so that a shortage is an error and not a SIGBUS.
pub(super) fn allocate_file_range(file: BorrowedFd<'_>, range: Range<usize>) -> io::Result<()> {
    let allocate =
        || fs::fallocate(file, FallocateFlags::empty(), range.start as u64, range.len() as u64);
    Ok(rustix::io::retry_on_intr(allocate)?)
}
