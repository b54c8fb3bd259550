//! Work on many threads, with the results handed over in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// Runs `work` on this many threads, and waits for them all. The calling thread is one of them.
pub fn on_threads(threads: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to spare, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, &work);
        }
        work();
    });
}

/// Does `work` for each index below `count`, `threads` at a time. `on_result` gets each result as
/// soon as those before it are in. Once it breaks, no more work starts.
pub fn in_order<R: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    on_result: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let next_index = AtomicUsize::new(0);
    let outlet = Mutex::new((InOrder::new(), on_result));
    on_threads(threads.min(count), || {
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                return;
            }
            let result = work(index);
            let Ok(mut outlet) = outlet.lock() else { return };
            let (waiting, on_result) = &mut *outlet;
            if waiting.add(index, result, on_result).is_break() {
                return;
            }
        }
    });
}

/// Holds back each result until those before it have been handed over.
pub struct InOrder<R> {
    waiting: BTreeMap<usize, R>,
    next_place: usize,
    has_stopped: bool,
}

impl<R> InOrder<R> {
    pub fn new() -> InOrder<R> {
        InOrder { waiting: BTreeMap::new(), next_place: 0, has_stopped: false }
    }

    /// Adds a result, and hands over all that are now due. After a break, nothing more is.
    pub fn add(
        &mut self,
        place: usize,
        result: R,
        mut on_result: impl FnMut(R) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.waiting.insert(place, result);
        while !self.has_stopped {
            let Some(due) = self.waiting.remove(&self.next_place) else { return Continue(()) };
            self.next_place += 1;
            self.has_stopped = on_result(due).is_break();
        }
        Break(())
    }
}
