//! The placeholders in the commands of a language, and what they stand for in one build.
//!
//! | Placeholder | It stands for |
//! |---|---|
//! | `{source}` | The main source file |
//! | `{sources}`, `{folders}` | Each Java file to compile, and each folder with headers: the word is repeated |
//! | `{beside}` | The folder whose files the program may use |
//! | `{above}` | Each folder of the student's work that is above that one |
//! | `{support}` | The folder with the language's support files |
//! | `{build}` | The temporary folder of the build |
//! | `{binary}` | A file for the compiler to write there |
//! | `{printed}` | Each line that the build printed |
//! | `{only_folder}` | The working folder of a run in the sandbox. Elsewhere, the word is left out |
//! | `{class}` | The Java class with `main` |
//! | `{heap}`, `{young}`, `{semi}` | The MB of a heap that fits the memory limit, and of its parts |
//! | `{stack}`, `{stack_kb}`, `{stack_bytes}` | The size of a stack, in MB, KB and bytes |

use crate::process::{self, Size};
use std::collections::HashMap;
use std::ffi::OsString;

/// Java takes no larger stack than this, in MB.
const LARGEST_STACK: u64 = 1024;
/// Node.js has this stack by default, in KB.
const USUAL_STACK_KB: u64 = 984;

#[derive(Clone, Default)]
pub struct Placeholders(HashMap<&'static str, Vec<OsString>>);

impl Placeholders {
    pub fn set(&mut self, placeholder: &'static str, value: impl Into<OsString>) {
        self.set_list(placeholder, [value]);
    }

    pub fn set_list(
        &mut self,
        placeholder: &'static str,
        values: impl IntoIterator<Item: Into<OsString>>,
    ) {
        self.0.insert(placeholder, values.into_iter().map(Into::into).collect());
    }

    /// Sets the sizes of heaps and stacks, so that they fit a memory limit.
    pub fn set_sizes(&mut self, memory: Size) {
        let megabytes = (memory.megabytes().ceil() as u64).min(1 << 20);
        // Java or Node.js itself takes about 40 MB, and a little more for each megabyte of heap.
        let heap = (megabytes - megabytes / 32).saturating_sub(48).max(8);
        let stack = (process::stack_for(memory).megabytes().ceil() as u64).clamp(8, LARGEST_STACK);
        let mut stack_kb = USUAL_STACK_KB;
        if let Some(Size(real_stack)) = process::stack_limit() {
            // Node.js only checks its stack, so it must stop before the system's limit.
            stack_kb = (real_stack / 1024).min(stack * 1024);
            stack_kb -= stack_kb / 8;
        }
        let sizes = [
            ("heap", heap),
            // With little room for new objects, garbage goes soon, and one array may fill the rest.
            ("young", (heap / 8).clamp(2, 32)),
            ("semi", (heap / 32).clamp(1, 16)),
            ("stack", stack),
            ("stack_kb", stack_kb),
            // Every thread reserves this much, and many Windows compilers make 32-bit programs.
            ("stack_bytes", stack.min(256) * 1024 * 1024),
        ];
        for (placeholder, size) in sizes {
            self.set(placeholder, size.to_string());
        }
    }

    /// Replaces the placeholder in a word, if it has one. That gives a word for each value.
    fn fill(&self, word: &str) -> Vec<OsString> {
        let Some((before, rest)) = word.split_once('{') else { return vec![word.into()] };
        let Some((placeholder, after)) = rest.split_once('}') else { return vec![word.into()] };
        let values = self.0.get(placeholder).into_iter().flatten();
        values
            .map(|value| OsString::from_iter([before.as_ref(), &**value, after.as_ref()]))
            .collect()
    }

    pub fn fill_all(&self, words: &[&str]) -> Vec<OsString> {
        words.iter().flat_map(|word| self.fill(word)).collect()
    }
}
