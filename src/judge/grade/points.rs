//! What each group of cases is worth.

use crate::fault::Fault;
use crate::natural::plain_letters;
use crate::printable::shown;
use crate::suite::Group;
use crate::walk::absolute_folder;
use std::path::{self, Path, PathBuf};

/// The points as the user gave them.
#[derive(Clone)]
pub enum Points {
    /// Every group is worth the same.
    Each(u32),
    /// There is a number for each group, in the order of the report.
    InOrder(Vec<u32>),
    /// Each group is named by its folder, or by the end of its path.
    Named(Vec<(String, u32)>),
}

impl Points {
    /// Reads a list such as `0,30,70` or `easy=30,hard=70`.
    pub fn parse(text: &str) -> Option<Points> {
        let mut numbers = Vec::new();
        let mut named = Vec::new();
        for item in text.split(',') {
            match item.rsplit_once('=') {
                Some((name, number)) if !name.trim().is_empty() => {
                    named.push((name.trim().to_string(), number.trim().parse().ok()?));
                }
                _ => numbers.push(item.trim().parse().ok()?),
            }
        }
        match (&numbers[..], named.is_empty()) {
            ([], _) => Some(Points::Named(named)),
            ([each], true) => Some(Points::Each(*each)),
            (_, true) => Some(Points::InOrder(numbers)),
            (_, false) => None,
        }
    }

    /// Gives each group its points.
    pub fn share_out(&self, groups: &[Group]) -> Result<Vec<u32>, Fault> {
        let shares = match self {
            Points::Each(each) => Ok(vec![*each; groups.len()]),
            Points::InOrder(list) if list.len() == groups.len() => {
                return share_in_order(list, groups);
            }
            Points::InOrder(list) => {
                Err(format!("{} numbers for {} group(s)", list.len(), groups.len()))
            }
            Points::Named(list) => share_by_name(list, groups),
        };
        shares.map_err(|mistake| {
            let names: Vec<_> = groups.iter().map(|group| shown(&group.path)).collect();
            Fault::new("--points", format!("{mistake}; the groups are: {}", names.join(", ")))
        })
    }
}

/// `dificil` sorts before `facil`, which no teacher means. So the names must give the order.
fn share_in_order(list: &[u32], groups: &[Group]) -> Result<Vec<u32>, Fault> {
    let is_all_the_same = list.iter().all(|&worth| worth == list[0]);
    let has_order = groups.windows(2).all(|pair| names_give_order(&pair[0].path, &pair[1].path));
    if is_all_the_same || has_order {
        return Ok(list.to_vec());
    }
    let mut named = Vec::new();
    for (index, worth) in list.iter().enumerate() {
        named.push(format!("{}={worth}", shortest_name(index, groups)));
    }
    let reason = format!(
        "the names of the groups do not give their order, so give each its points by name; this \
         list would have meant --points {}",
        named.join(",")
    );
    Err(Fault::new("--points", reason))
}

/// Looks at the first two folders in which the paths differ.
fn names_give_order(first: &Path, second: &Path) -> bool {
    let plain_path = |path: &Path| in_plain_letters(&absolute_folder(path));
    let first = plain_path(first);
    let second = plain_path(second);
    let Some((first, second)) = first.iter().zip(&second).find(|(left, right)| left != right)
    else {
        return false;
    };
    let first: Vec<char> = first.to_string_lossy().chars().collect();
    let second: Vec<char> = second.to_string_lossy().chars().collect();
    let start_with_numbers = first[0].is_ascii_digit() && second[0].is_ascii_digit();
    let other_letters = first.iter().zip(&second).filter(|(left, right)| left != right).count();
    let differ_in_one_letter = first.len() == second.len() && other_letters == 1;
    start_with_numbers
        || differ_in_one_letter
        || without_numbers(&first) == without_numbers(&second)
}

/// Puts a 0 in the place of each number.
fn without_numbers(name: &[char]) -> Vec<char> {
    let zeroed =
        name.iter().map(|&character| if character.is_ascii_digit() { '0' } else { character });
    let mut shape: Vec<char> = zeroed.collect();
    shape.dedup_by(|next, previous| *next == '0' && *previous == '0');
    shape
}

/// Gives the shortest end of a group's path that names it, with `/`, which every system reads.
fn shortest_name(index: usize, groups: &[Group]) -> String {
    let parts: Vec<_> = groups[index].path.iter().collect();
    for start in (0..parts.len()).rev() {
        let end = PathBuf::from_iter(&parts[start..]);
        let name = shown(end).replace(path::MAIN_SEPARATOR, "/");
        if group_named(&name, groups) == Ok(index) {
            return name;
        }
    }
    shown(&groups[index].path)
}

fn share_by_name(list: &[(String, u32)], groups: &[Group]) -> Result<Vec<u32>, String> {
    let mut given = vec![None; groups.len()];
    for (name, worth) in list {
        let index = group_named(name, groups)?;
        if given[index].is_some() {
            return Err(format!("{} is given twice", shown(&groups[index].path)));
        }
        given[index] = Some(*worth);
    }
    let mut shares = Vec::new();
    for (group, worth) in groups.iter().zip(given) {
        shares.push(worth.ok_or_else(|| format!("{} is left out", shown(&group.path)))?);
    }
    Ok(shares)
}

/// Finds the group whose path ends in a name. Letter case and accents matter only where two groups
/// would fit, and after that the one that is least deep is taken.
fn group_named(name: &str, groups: &[Group]) -> Result<usize, String> {
    let mut fitting = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let path = path::absolute(&group.path).unwrap_or_default();
        let is_exact = group.path == Path::new(name) || path.ends_with(name);
        if is_exact || in_plain_letters(&path).ends_with(plain_letters(name)) {
            let distance = (!is_exact, path.components().count());
            fitting.push((distance, index));
        }
    }
    fitting.sort();
    match fitting[..] {
        [] => Err(format!("{} is no group", shown(name))),
        [(best, _), (next, _), ..] if best == next => {
            Err(format!("{} may be several groups, so write more of its path", shown(name)))
        }
        [(_, index), ..] => Ok(index),
    }
}

fn in_plain_letters(path: &Path) -> PathBuf {
    plain_letters(&path.to_string_lossy()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(points: &str, groups: &str) -> Result<Vec<u32>, String> {
        let groups: Vec<_> =
            groups.split(' ').map(|path| Group { path: path.into(), size: 1 }).collect();
        Points::parse(points).unwrap().share_out(&groups).map_err(|fault| fault.to_string())
    }

    #[test]
    fn a_group_is_named_by_the_end_of_its_path() {
        let points = "facil=20, medio = 30,dificil=50";
        assert_eq!(shares(points, "t/Difícil t/facil t/medio"), Ok(vec![50, 20, 30]));
        assert_eq!(shares("b/1=2,1=1,.=0", ". t/1 t/b/1"), Ok(vec![0, 1, 2]));
        assert_eq!(shares("a=1,A=2", "t/A t/a"), Ok(vec![2, 1]));
    }

    #[test]
    fn a_list_is_taken_only_where_the_names_give_the_order() {
        for groups in [
            "t/1-facil t/2-medio t/10-dificil",
            "t/sub1 t/Sub2 t/sub10",
            "t/grupoA/in t/grupoB/in t/grupoC/in",
            "a/1 a/2 b/1",
        ] {
            assert_eq!(shares("0,30,70", groups), Ok(vec![0, 30, 70]), "{groups}");
        }
        for (groups, meant) in [
            ("t/dificil t/exemplos t/facil", "dificil=0,exemplos=30,facil=70"),
            ("t/exemplo t/sub1 t/sub2", "exemplo=0,sub1=30,sub2=70"),
            ("t t/1 t/2", "t=0,1=30,2=70"),
            ("dificil/1 dificil/2 facil/1", "dificil/1=0,2=30,facil/1=70"),
        ] {
            let fault = shares("0,30,70", groups).unwrap_err();
            assert!(fault.ends_with(&format!("meant --points {meant}")), "{fault}");
            assert_eq!(shares(meant, groups), Ok(vec![0, 30, 70]));
        }
        assert_eq!(shares("50,50", "dificil facil"), Ok(vec![50, 50]));
    }

    #[test]
    fn every_group_is_named_exactly_once() {
        for (points, mistake) in [
            ("a/x=1,b/x=2", "t/y is left out"),
            ("a/x=1,b/x=2,y=3,z=4", "z is no group"),
            ("y=1,t/y=2", "t/y is given twice"),
            ("x=1", "x may be several groups"),
        ] {
            assert!(shares(points, "t/a/x t/b/x t/y").unwrap_err().contains(mistake), "{points}");
        }
        for wrong in ["a=1,2", "a=", "=1", "a=1.5", "a=1,"] {
            assert!(Points::parse(wrong).is_none(), "{wrong}");
        }
    }
}
