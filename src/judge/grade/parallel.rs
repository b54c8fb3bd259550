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

/// Does `work` on each item, `threads` at a time. `take` gets each result as soon as those
/// before it are in. Once it breaks, no more work starts.
pub fn in_order<'a, T: Sync, R: Send>(
    items: &'a [T],
    threads: usize,
    work: impl Fn(&T) -> R + Sync,
    take: impl FnMut(&'a T, R) -> ControlFlow<()> + Send,
) {
    let next = AtomicUsize::new(0);
    let queue = Mutex::new(Queue { early: BTreeMap::new(), due: Some(0), take });
    let worker = || {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return };
            let result = work(item);
            let Ok(mut queue) = queue.lock() else { return };
            queue.early.insert(index, result);
            loop {
                let Some(due) = queue.due else { return };
                let Some(result) = queue.early.remove(&due) else { break };
                queue.due = (queue.take)(&items[due], result).is_continue().then_some(due + 1);
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(items.len()) {
            // If the system has no thread to spare, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
