//! The cases whose answer file may be wrong.

/// Fewer programs than this could well share one mistake.
const MIN_PROGRAMS: usize = 3;

/// Counts, for each case of an exercise, the programs of a class that pass it.
#[derive(Default)]
pub struct Votes {
    /// Only a program that passes some case has a vote.
    pub programs: usize,
    passes: Vec<usize>,
}

impl Votes {
    /// Adds a program, by whether it passed each case.
    pub fn add(&mut self, passes: &[bool]) {
        if !passes.contains(&true) {
            return;
        }
        self.programs += 1;
        self.passes.resize(passes.len(), 0);
        for (count, &has_passed) in self.passes.iter_mut().zip(passes) {
            *count += usize::from(has_passed);
        }
    }

    /// Lists the cases that all those programs fail, by their index.
    pub fn suspects(&self) -> Vec<usize> {
        if self.programs < MIN_PROGRAMS {
            return Vec::new();
        }
        (0..self.passes.len()).filter(|&case| self.passes[case] == 0).collect()
    }
}
