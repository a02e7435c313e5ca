//! NumPy's data allocator interface (NEP 49), which rust-numpy does not bind.

use std::ffi::{CStr, c_void};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::os::fd::{BorrowedFd, RawFd};
use std::ptr::{NonNull, null_mut};
use std::sync::Arc;

use memtax::{Inline, Pool};
use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyCapsule;

use crate::allocator::{BlockTable, MIN_POOLED_BYTES};
use crate::fork::run_without_fork;

const CAPSULE_NAME: &CStr = c"mem_handler";
/// The idle memory that the pool of FFT results keeps.
const MAX_IDLE_RESULT_BYTES: usize = 128 << 20;

/// `PyDataMem_Handler` of version 1.
#[repr(C)]
struct DataHandler {
    name: [u8; 127],
    version: u8,
    context: *mut c_void,
    malloc: unsafe extern "C" fn(*mut c_void, usize) -> *mut u8,
    calloc: unsafe extern "C" fn(*mut c_void, usize, usize) -> *mut u8,
    realloc: unsafe extern "C" fn(*mut c_void, *mut u8, usize) -> *mut u8,
    free: unsafe extern "C" fn(*mut c_void, *mut u8, usize),
}

// SAFETY: a handler is immutable, and NumPy calls it from any thread.
unsafe impl Send for DataHandler {}
// SAFETY: as for `Send`.
unsafe impl Sync for DataHandler {}

/// The entries of NumPy's C API that concern handlers.
struct HandlerApi {
    set_handler: unsafe extern "C" fn(*mut PyObject) -> *mut PyObject,
    get_handler: unsafe extern "C" fn() -> *mut PyObject,
    default_capsule: Py<PyAny>,
    default_handler: &'static DataHandler,
}

fn load_handler_api(py: Python<'_>) -> PyResult<&'static HandlerApi> {
    static API: PyOnceLock<HandlerApi> = PyOnceLock::new();
    API.get_or_try_init(py, || {
        let capsule = py.import("numpy._core.multiarray")?.getattr("_ARRAY_API")?;
        let table = capsule.cast::<PyCapsule>()?.pointer_checked(None)?.cast::<*mut c_void>();
        // SAFETY: these are the indices and types of `PyDataMem_SetHandler`, `PyDataMem_GetHandler` and
        // `PyDataMem_DefaultHandler` in __multiarray_api.h. The default handler is static.
        unsafe {
            let default_capsule =
                Bound::from_borrowed_ptr(py, *table.add(306).cast::<*mut *mut PyObject>().read());
            let default_handler =
                default_capsule.cast::<PyCapsule>()?.pointer_checked(Some(CAPSULE_NAME))?;
            Ok(HandlerApi {
                set_handler: table.add(304).cast().read(),
                get_handler: table.add(305).cast().read(),
                default_handler: default_handler.cast().as_ref(),
                default_capsule: default_capsule.unbind(),
            })
        }
    })
}

/// Returns the handler of the current context.
fn get_handler(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the function returns a new reference, or null with an exception.
    unsafe { Bound::from_owned_ptr_or_err(py, (load_handler_api(py)?.get_handler)()) }
}

/// Makes `handler` that of the current context, and returns the previous one.
#[pyfunction]
pub fn set_handler<'py>(handler: &Bound<'py, PyCapsule>) -> PyResult<Bound<'py, PyCapsule>> {
    let py = handler.py();
    handler.pointer_checked(Some(CAPSULE_NAME))?;
    // SAFETY: a capsule of that name holds a handler. The function returns a new reference, or null with an exception.
    let previous = unsafe {
        Bound::from_owned_ptr_or_err(py, (load_handler_api(py)?.set_handler)(handler.as_ptr()))
    };
    Ok(previous?.cast_into()?)
}

/// Calls `allocate` for a result of `bytes`. Unless the program chose an allocator, a large result comes from a
/// pool: the page faults of new memory can take longer than the transform.
pub fn allocate_result<T>(
    py: Python<'_>,
    bytes: usize,
    allocate: impl FnOnce() -> PyResult<T>,
) -> PyResult<T> {
    static RESULT_ALLOCATOR: PyOnceLock<Allocator> = PyOnceLock::new();
    if bytes < MIN_POOLED_BYTES || !get_handler(py)?.is(&load_handler_api(py)?.default_capsule) {
        return allocate();
    }
    let create_pool = || Pool::builder().max_idle(MAX_IDLE_RESULT_BYTES).build();
    let allocator =
        RESULT_ALLOCATOR.get_or_try_init(py, || Allocator::with_pool(py, create_pool()))?;
    let previous = set_handler(allocator.handler.bind(py))?;
    let result = allocate();
    set_handler(&previous)?;
    result
}

/// The context of our handler's functions. Each array keeps its handler, and thus this, alive.
struct HandlerContext {
    table: BlockTable,
    fallback: &'static DataHandler,
}

// Each of the following four functions requires that `context` is a live `HandlerContext`, and that `block` is null
// or a live result of these functions.

unsafe extern "C" fn allocate_uninitialized(context: *mut c_void, bytes: usize) -> *mut u8 {
    // SAFETY: guaranteed by the caller.
    unsafe {
        let HandlerContext { table, fallback } = &*context.cast();
        table
            .allocate_block(bytes, false)
            .map_or_else(|| (fallback.malloc)(fallback.context, bytes), NonNull::as_ptr)
    }
}

unsafe extern "C" fn allocate_zeroed(context: *mut c_void, count: usize, size: usize) -> *mut u8 {
    // SAFETY: guaranteed by the caller.
    unsafe {
        let HandlerContext { table, fallback } = &*context.cast();
        let block = table.allocate_block(count.saturating_mul(size), true);
        block.map_or_else(|| (fallback.calloc)(fallback.context, count, size), NonNull::as_ptr)
    }
}

/// A resized block leaves the pool: `realloc` can then grow it again without a copy. NumPy may call this
/// without the GIL.
unsafe extern "C" fn resize_block(context: *mut c_void, block: *mut u8, bytes: usize) -> *mut u8 {
    // SAFETY: guaranteed by the caller. Both blocks hold the copied bytes.
    unsafe {
        let HandlerContext { table, fallback } = &*context.cast();
        let Some(old_bytes) = run_without_fork(|| table.get_block_bytes(block.addr())) else {
            return (fallback.realloc)(fallback.context, block, bytes);
        };
        // NumPy's `malloc` requires the GIL, and its `realloc` does not.
        let new_block = (fallback.realloc)(fallback.context, null_mut(), bytes);
        if !new_block.is_null() {
            new_block.copy_from_nonoverlapping(block, bytes.min(old_bytes));
            run_without_fork(|| table.free_block(block.addr()));
        }
        new_block
    }
}

unsafe extern "C" fn free_block(context: *mut c_void, block: *mut u8, bytes: usize) {
    // SAFETY: guaranteed by the caller. A block that is not in `table` came from `fallback`.
    unsafe {
        let HandlerContext { table, fallback } = &*context.cast();
        if !table.free_block(block.addr()) {
            (fallback.free)(fallback.context, block, bytes);
        }
    }
}

/// A pool, and the handler that allocates from it.
#[pyclass(frozen, module = "memtax._native")]
pub struct Allocator {
    context: Arc<HandlerContext>,
    #[pyo3(get)]
    handler: Py<PyCapsule>,
}

impl Allocator {
    fn with_pool(py: Python<'_>, pool: Pool<Inline>) -> PyResult<Self> {
        let fallback = load_handler_api(py)?.default_handler;
        let context = Arc::new(HandlerContext { table: BlockTable::new(pool), fallback });
        let handler = DataHandler {
            name: std::array::from_fn(|index| b"memtax".get(index).copied().unwrap_or(0)),
            version: 1,
            context: Arc::as_ptr(&context).cast_mut().cast(),
            malloc: allocate_uninitialized,
            calloc: allocate_zeroed,
            realloc: resize_block,
            free: free_block,
        };
        let capsule_reference = context.clone();
        let release_context = move |_, _| drop(capsule_reference);
        let capsule =
            PyCapsule::new_with_value_and_destructor(py, handler, CAPSULE_NAME, release_context)?;
        Ok(Self { context, handler: capsule.unbind() })
    }
}

#[pymethods]
impl Allocator {
    #[new]
    fn new(py: Python<'_>, limit: Option<usize>) -> PyResult<Self> {
        let builder = Pool::builder();
        Self::with_pool(
            py,
            if let Some(limit) = limit { builder.limit(limit) } else { builder }.build(),
        )
    }

    fn get_stats(&self) -> (u64, u64, u64, usize, usize, usize, usize) {
        let table = &self.context.table;
        let (stats, fallback_count) = (table.pool.stats(), table.lock_state().fallback_count);
        (
            stats.hits,
            stats.misses,
            fallback_count,
            stats.requested,
            stats.reserved,
            stats.idle,
            stats.peak,
        )
    }

    fn trim(&self) {
        self.context.table.pool.trim();
    }

    fn set_closed(&self, is_closed: bool) {
        self.context.table.lock_state().set_closed(is_closed);
    }

    /// Writes each pooled allocation and free to a duplicate of the open `descriptor`, as CSV.
    fn start_trace(&self, descriptor: RawFd) -> PyResult<()> {
        // SAFETY: the caller keeps `descriptor` open during this call.
        let file = File::from(unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned()?);
        let mut writer = BufWriter::new(file);
        writeln!(writer, "op,id,bytes")?;
        self.context.table.lock_state().trace = Some(Ok(writer));
        Ok(())
    }

    /// Ends the trace, and raises the first error in writing it. A forked child discards the buffered events.
    fn stop_trace(&self, is_discarded: bool) -> PyResult<()> {
        let trace = self.context.table.lock_state().trace.take();
        match trace {
            Some(trace) if is_discarded => drop(trace.map(BufWriter::into_parts)),
            Some(trace) => trace?.flush()?,
            None => {}
        }
        Ok(())
    }
}
