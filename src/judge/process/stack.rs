//! How large a program's stack may be.

use super::Size;
use std::fs;
use std::sync::LazyLock;

static MACHINE_MEMORY: LazyLock<Option<Size>> = LazyLock::new(|| {
    let text = fs::read_to_string("/proc/meminfo").ok()?;
    Size::in_line(&text, "MemTotal:")
});

/// A stack may take all of the `memory` limit. But every thread reserves a whole stack, and Linux
/// refuses one that is larger than the machine's memory. So it gets half of that at most.
pub fn stack_for(memory: Size) -> Size {
    match *MACHINE_MEMORY {
        Some(Size(bytes)) => memory.min(Size(bytes / 2)),
        None => memory,
    }
}
