//! Work on many threads, with the results handed over in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

struct Queue<R, F> {
    /// Results that wait for an earlier one, by index.
    early: BTreeMap<usize, R>,
    /// The index that `take` is due next, unless it has had enough.
    due: Option<usize>,
    take: F,
}

/// Does `work` for each index below `count`, `threads` at a time. `take` gets each result as soon as those
/// before it are in. Once it breaks, no more work starts.
pub fn in_order<R: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    take: impl FnMut(usize, R) -> ControlFlow<()> + Send,
) {
    let next = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { early: BTreeMap::new(), due: Some(0), take });
    let worker = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= count {
                return;
            }
            let result = work(index);
            let Ok(mut queue) = queue.lock() else { return };
            queue.early.insert(index, result);
            loop {
                let Some(due) = queue.due else { return };
                let Some(result) = queue.early.remove(&due) else { break };
                queue.due = (queue.take)(due, result).is_continue().then_some(due + 1);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // If the system has no thread to spare, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
