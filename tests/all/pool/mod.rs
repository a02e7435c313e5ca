//! The pool, over host memory and over a storage that cannot be split.

mod changing_sizes;
mod edge_cases;
mod properties;
mod segment_storage;
mod threads;
