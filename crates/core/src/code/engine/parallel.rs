//! Loops that use every thread when the `threads` feature is on, and progress across them.

use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;

use crate::Watch;

/// The caller has stopped the work.
#[derive(Debug)]
pub struct Cancelled;

/// Maps `items` in order, or stops at an error.
pub fn try_map<T: Sync, U: Send, E: Send>(
    items: &[T],
    map: impl Fn(&T) -> Result<U, E> + Send + Sync,
) -> Result<Vec<U>, E> {
    #[cfg(feature = "threads")]
    return items.par_iter().map(map).collect();
    #[cfg(not(feature = "threads"))]
    items.iter().map(map).collect()
}

/// Works through `items`, which are started in order even when they are `shared` among threads.
pub fn try_for_each<T: Sync, E: Send>(
    items: &[T],
    shared: bool,
    work: impl Fn(&T) -> Result<(), E> + Send + Sync,
) -> Result<(), E> {
    if shared {
        #[cfg(feature = "threads")]
        if rayon::current_num_threads() > 1 {
            return items.iter().par_bridge().try_for_each(work);
        }
    }
    items.iter().try_for_each(work)
}

/// Whether any of `items` passes a test. They are started in order.
pub fn try_any<T: Sync>(
    items: &[T],
    shared: bool,
    test: impl Fn(&T) -> Result<bool, Cancelled> + Send + Sync,
) -> Result<bool, Cancelled> {
    let stop_at = |item: &T| match test(item) {
        Ok(false) => Ok(()),
        verdict => Err(verdict),
    };
    try_for_each(items, shared, stop_at).err().unwrap_or(Ok(false))
}

/// Adds up progress from all threads, and reports it to a [`Watch`].
pub struct Progress<'a> {
    watch: &'a dyn Watch,
    done: AtomicU64,
    total: u64,
}

impl<'a> Progress<'a> {
    pub fn new(watch: &'a dyn Watch, total: u64) -> Self {
        watch.progress(0, total);
        Self { watch, done: AtomicU64::new(0), total }
    }

    pub fn advance(&self, units: u64) {
        self.watch.progress(self.done.fetch_add(units, Ordering::Relaxed) + units, self.total);
    }

    pub fn check(&self) -> Result<(), Cancelled> {
        if self.watch.cancelled() { Err(Cancelled) } else { Ok(()) }
    }
}
