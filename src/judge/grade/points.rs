//! What each group of cases is worth.

use crate::fault::Fault;
use crate::natural::plain_letters;
use crate::printable::shown;
use crate::suite::Group;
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
            Points::InOrder(list) if list.len() == groups.len() => Ok(list.clone()),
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
