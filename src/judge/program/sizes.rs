//! Heaps and stacks that fit a memory limit.

use crate::process::{self, Size};

/// Each with the mark that stands for it in `languages`.
pub fn sizes(memory: Size) -> [(&'static str, u64); 6] {
    /// The most that Java takes for a stack.
    const LARGEST_STACK: u64 = 1024;
    /// What Node.js has by default.
    const USUAL_STACK_KB: u64 = 984;
    let megabytes = (memory.megabytes().ceil() as u64).min(1 << 20);
    // Java or Node.js itself takes about 40 MB, and a little more for each megabyte of heap.
    let heap = (megabytes - megabytes / 32).saturating_sub(48).max(8);
    let stack = megabytes.clamp(8, LARGEST_STACK);
    // Node.js only checks its stack, so it must stop before the system's limit.
    let real_stack_kb = process::stack_limit().map(|limit| (limit.0 >> 10).min(stack << 10));
    [
        ("heap", heap),
        // With little room for new objects, garbage goes soon, and one array may fill the rest.
        ("young", (heap / 8).clamp(2, 32)),
        ("semi", (heap / 32).clamp(1, 16)),
        ("stack", stack),
        // Every thread reserves this much, and many Windows compilers make 32-bit programs.
        ("stack_bytes", stack.min(256) << 20),
        ("stack_kb", real_stack_kb.map_or(USUAL_STACK_KB, |kb| kb - kb / 8)),
    ]
}
