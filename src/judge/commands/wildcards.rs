//! `*` and `?` in a path, for Windows, whose shells leave them to the program.

use crate::natural::sort_key;
use crate::walk::Listing;
use std::path::{Component, Path, PathBuf};

/// Lists the paths that match, in natural order. With none, the pattern stays, to be reported.
pub fn expand(pattern: PathBuf) -> Vec<PathBuf> {
    let mut paths = vec![PathBuf::new()];
    for part in pattern.components() {
        let text = part.as_os_str().to_string_lossy().to_lowercase();
        if matches!(part, Component::Normal(_)) && text.contains(['*', '?']) {
            paths = paths.iter().flat_map(|folder| matching(folder, &text)).collect();
        } else {
            paths = paths.iter().map(|folder| folder.join(part)).collect();
        }
    }
    paths.retain(|path| path.exists());
    paths.sort_by_cached_key(|path| sort_key(path));
    if paths.is_empty() { vec![pattern] } else { paths }
}

fn matching(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let listing = Listing::of(folder).unwrap_or_default();
    let mut paths = Vec::new();
    for name in listing.files.iter().chain(&listing.folders) {
        if fits(pattern, &name.to_string_lossy().to_lowercase()) {
            paths.push(folder.join(name));
        }
    }
    paths
}

fn fits(pattern: &str, name: &str) -> bool {
    let name: Vec<char> = name.chars().collect();
    // For each length, this says whether the pattern so far matches that much of the name.
    let mut matches = vec![false; name.len() + 1];
    matches[0] = true;
    for wanted in pattern.chars() {
        let before = matches.clone();
        matches[0] = before[0] && wanted == '*';
        for (index, &character) in name.iter().enumerate() {
            matches[index + 1] = match wanted {
                '*' => before[index + 1] || matches[index],
                _ => before[index] && (wanted == '?' || wanted == character),
            };
        }
    }
    matches[name.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_is_any_text_and_a_question_mark_is_one_character() {
        for (pattern, yes, no) in
            [("*.in", "a.b.in", "a.in~"), ("?ão*", "não", "ão"), ("*a*a", "aaa", "a")]
        {
            assert!(fits(pattern, yes) && !fits(pattern, no), "{pattern}");
        }
    }

    #[test]
    fn any_part_of_a_path_may_have_them() {
        let found = expand(Path::new("src").join("*").join("CHESS.r?"));
        assert_eq!(found, [Path::new("src").join("bin").join("chess.rs")]);
        assert_eq!(expand("cases/*.none".into()), [Path::new("cases/*.none")]);
    }
}
