//! Persistent threads that join a caller's job while it lasts.
//!
//! A rayon scope waits until each of its tasks has been woken and run. Here the caller waits only
//! for threads that have already joined, so a slow wake-up never lengthens a short job.
#![allow(unsafe_code)]

use std::any::Any;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock, TryLockError};
use std::thread::{self, JoinHandle, Thread};
use std::time::{Duration, Instant};

/// How long an idle thread polls for the next job before it sleeps.
const SPIN_TIMEOUT: Duration = Duration::from_micros(200);

/// Takes the index of the calling thread.
type Work<'a> = dyn Fn(usize) + Sync + 'a;

#[derive(Default)]
struct SharedState {
    /// The open job and its thread count. A thread holds the read lock while it works.
    job: RwLock<Option<(&'static Work<'static>, usize)>>,
    /// Incremented for each job.
    generation: AtomicUsize,
    is_stopping: AtomicBool,
    /// The first panic of a thread in the open job.
    panic: Mutex<Option<Box<dyn Any + Send>>>,
    /// Thread `index` is at `index - 1`: index 0 is the caller's.
    threads: OnceLock<Vec<Thread>>,
}

pub(crate) struct WorkerPool {
    state: Arc<SharedState>,
    handles: Vec<JoinHandle<()>>,
    /// Admits one job at a time.
    caller_lock: Mutex<()>,
    process_id: u32,
}

impl WorkerPool {
    /// Starts `thread_count - 1` threads, which end when the pool is dropped.
    pub fn new(name: &str, thread_count: usize) -> io::Result<Self> {
        let mut pool = Self {
            state: Arc::default(),
            handles: Vec::new(),
            caller_lock: Mutex::default(),
            process_id: std::process::id(),
        };
        for index in 1..thread_count {
            let state = pool.state.clone();
            let builder = thread::Builder::new().name(format!("{name}-{index}"));
            pool.handles.push(builder.spawn(move || state.serve_jobs(index))?);
        }
        let threads = pool.handles.iter().map(|handle| handle.thread().clone());
        pool.state.threads.get_or_init(|| threads.collect());
        Ok(pool)
    }

    /// Returns the number of threads, the caller's included.
    pub fn get_thread_count(&self) -> usize {
        self.handles.len() + 1
    }

    /// Whether this process is a forked child, which has none of the threads.
    pub fn is_inherited(&self) -> bool {
        std::process::id() != self.process_id
    }

    /// Calls `work(0)`, and `work(index)` on each thread below `thread_count` that wakes before that
    /// returns, possibly more than once. So `work(0)` alone must be able to complete the job. Returns
    /// when every call has, and then resumes any panic.
    pub fn run_job(&self, thread_count: usize, work: &Work<'_>) {
        if thread_count <= 1 || self.is_inherited() {
            return work(0);
        }
        let _caller = self.caller_lock.lock().unwrap_or_else(PoisonError::into_inner);
        // SAFETY: only the lifetime changes, and the reference is withdrawn below even after a panic.
        let erased = unsafe { std::mem::transmute::<&Work<'_>, &'static Work<'static>>(work) };
        self.state.set_job(Some((erased, thread_count)));
        self.state.generation.fetch_add(1, Ordering::Release);
        self.state.join_job(work, 0, thread_count);
        self.state.set_job(None);
        let panic = self.state.panic.lock().unwrap_or_else(PoisonError::into_inner).take();
        if let Some(payload) = panic {
            resume_unwind(payload);
        }
    }
}

impl SharedState {
    /// Waits until no thread is in the previous job. It polls, since a wake-up would take longer.
    fn set_job(&self, job: Option<(&'static Work<'static>, usize)>) {
        loop {
            match self.job.try_write() {
                Ok(mut slot) => return *slot = job,
                Err(TryLockError::Poisoned(error)) => return *error.into_inner() = job,
                Err(TryLockError::WouldBlock) => thread::yield_now(),
            }
        }
    }

    fn join_job(&self, work: &Work<'_>, index: usize, thread_count: usize) {
        // Threads wake each other as a tree, which spreads the system calls.
        const FAN_OUT: usize = 4;
        let threads = self.threads.get().into_iter().flatten().take(thread_count - 1);
        threads.skip(index * FAN_OUT).take(FAN_OUT).for_each(Thread::unpark);
        if let Err(payload) = catch_unwind(AssertUnwindSafe(|| work(index))) {
            self.panic.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(payload);
        }
    }

    fn serve_jobs(&self, index: usize) {
        let mut served_generation = 0;
        let mut idle_since = Instant::now();
        while !self.is_stopping.load(Ordering::Acquire) {
            let generation = self.generation.load(Ordering::Acquire);
            if generation != served_generation {
                served_generation = generation;
                let job = self.job.read().unwrap_or_else(PoisonError::into_inner);
                if let Some((work, thread_count)) = job.filter(|&(_, count)| index < count) {
                    self.join_job(work, index, thread_count);
                    idle_since = Instant::now();
                }
            } else if idle_since.elapsed() < SPIN_TIMEOUT {
                thread::yield_now();
            } else {
                thread::park();
            }
        }
    }
}

impl Drop for WorkerPool {
    fn drop(&mut self) {
        if self.is_inherited() {
            return std::mem::forget(std::mem::take(&mut self.handles));
        }
        self.state.is_stopping.store(true, Ordering::Release);
        self.handles.iter().for_each(|handle| handle.thread().unpark());
        self.handles.drain(..).for_each(|handle| _ = handle.join());
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn every_requested_thread_wakes_and_finishes_before_run_job_returns() {
        let pool = WorkerPool::new("test", 9).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let thread_count = random.usize(1..=9);
            let barrier = Barrier::new(thread_count);
            let joined = Mutex::new(vec![false; 9]);
            let finished_count = AtomicUsize::new(0);
            pool.run_job(thread_count, &|index| {
                if !std::mem::replace(&mut joined.lock().unwrap()[index], true) {
                    barrier.wait();
                    thread::sleep(Duration::from_micros(20) * index as u32);
                    finished_count.fetch_add(1, Ordering::Relaxed);
                }
            });
            assert_eq!(finished_count.into_inner(), thread_count);
            thread::sleep(SPIN_TIMEOUT * random.u32(..3));
        }
    }

    #[test]
    fn panic_in_a_worker_reaches_the_caller() {
        let pool = WorkerPool::new("test", 2).unwrap();
        let has_worker_joined = AtomicBool::new(false);
        let work = |index| {
            if index == 1 {
                has_worker_joined.store(true, Ordering::Relaxed);
                resume_unwind(Box::new("injected"));
            }
            while !has_worker_joined.load(Ordering::Relaxed) {
                thread::yield_now();
            }
        };
        let payload = catch_unwind(AssertUnwindSafe(|| pool.run_job(2, &work))).unwrap_err();
        assert_eq!(payload.downcast_ref(), Some(&"injected"));
    }
}
