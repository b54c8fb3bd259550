//! `*` and `?` in a path, for Windows, whose shells leave them to the program.

use crate::suite::sort_key;
use std::fs;
use std::path::{Component, Path, PathBuf};

/// The paths that match, in natural order. With none, the pattern stays, to be reported.
pub fn expand(pattern: PathBuf) -> Vec<PathBuf> {
    let mut paths = vec![PathBuf::new()];
    for part in pattern.components() {
        let text = part.as_os_str().to_string_lossy().to_lowercase();
        if matches!(part, Component::Normal(_)) && text.contains(['*', '?']) {
            paths = paths.iter().flat_map(|folder| matching(folder, &text)).collect();
        } else {
            paths.iter_mut().for_each(|path| path.push(part));
        }
    }
    paths.retain(|path| path.exists());
    paths.sort_by_cached_key(|path| sort_key(path));
    if paths.is_empty() { vec![pattern] } else { paths }
}

fn matching(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let is_match = |name: &str| !name.starts_with('.') && fits(pattern, &name.to_lowercase());
    let names = entries.map(|entry| entry.file_name());
    names.filter(|name| is_match(&name.to_string_lossy())).map(|name| folder.join(name)).collect()
}

fn fits(pattern: &str, name: &str) -> bool {
    // Whether the pattern so far can match each start of the name.
    let mut matched: Vec<bool> = (0..=name.chars().count()).map(|length| length == 0).collect();
    for wanted in pattern.chars() {
        let before = matched.clone();
        matched[0] &= wanted == '*';
        for (at, c) in name.chars().enumerate() {
            matched[at + 1] = match wanted {
                '*' => before[at + 1] || matched[at],
                _ => before[at] && (wanted == '?' || wanted == c),
            };
        }
    }
    matched.last() == Some(&true)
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
        let found = expand(Path::new("cases").join("*").join("STATEMENT.i?"));
        assert_eq!(
            found,
            ["chess", "zombies"].map(|it| Path::new("cases").join(it).join("statement.in"))
        );
        assert_eq!(expand("cases/*.none".into()), [Path::new("cases/*.none")]);
    }
}
