//! What each group of cases is worth.

use crate::fault::Fault;
use crate::printable::shown;
use crate::suite::Group;

/// The points as the user gave them.
#[derive(Clone)]
pub enum Points {
    /// Every group is worth the same.
    Each(u32),
    /// There is a number for each group, in the order of the report.
    InOrder(Vec<u32>),
}

impl Points {
    /// Reads a list such as `0,30,70`.
    pub fn parse(text: &str) -> Option<Points> {
        let mut numbers = Vec::new();
        for item in text.split(',') {
            numbers.push(item.trim().parse().ok()?);
        }
        match numbers[..] {
            [each] => Some(Points::Each(each)),
            _ => Some(Points::InOrder(numbers)),
        }
    }

    /// Gives each group its points.
    pub fn share_out(&self, groups: &[Group]) -> Result<Vec<u32>, Fault> {
        match self {
            Points::Each(each) => Ok(vec![*each; groups.len()]),
            Points::InOrder(list) if list.len() == groups.len() => Ok(list.clone()),
            Points::InOrder(list) => {
                let mistake = format!("{} numbers for {} group(s)", list.len(), groups.len());
                Err(fault(&mistake, groups))
            }
        }
    }
}

fn fault(mistake: &str, groups: &[Group]) -> Fault {
    let names: Vec<_> = groups.iter().map(|group| shown(&group.path)).collect();
    Fault::new("--points", format!("{mistake}; the groups are: {}", names.join(", ")))
}
