//! Naive solutions that share no code with the solvers. Each can make the usual mistakes.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    DrawOnlyWhenBothFaint,
    DefenceMeetsOwnAttack,
    HigherDefenceWithstands,
    BishopAndKnightSwapped,
    AlwaysPlural,
    OnlyTheKingIsSingular,
    LastSquareMissed,
    ElevenIsSingular,
    CoinNotRemoved,
    ZombieRemoved,
    XAndYSwapped,
    StartCellCounted,
    StartCellNeverCounts,
    MapAssumedSquare,
    StopsAtZeroLife,
    LifeStaysAtZero,
}

use Mistake::*;

pub const MISTAKES: [(&str, Mistake); 16] = [
    ("battle", DrawOnlyWhenBothFaint),
    ("battle", DefenceMeetsOwnAttack),
    ("battle", HigherDefenceWithstands),
    ("chess", BishopAndKnightSwapped),
    ("chess", AlwaysPlural),
    ("chess", OnlyTheKingIsSingular),
    ("chess", LastSquareMissed),
    ("chess", ElevenIsSingular),
    ("zombies", CoinNotRemoved),
    ("zombies", ZombieRemoved),
    ("zombies", XAndYSwapped),
    ("zombies", StartCellCounted),
    ("zombies", StartCellNeverCounts),
    ("zombies", MapAssumedSquare),
    ("zombies", StopsAtZeroLife),
    ("zombies", LifeStaysAtZero),
];

/// An input, with its form taken away.
#[derive(Debug)]
pub struct Data {
    pub rows: Vec<Vec<u32>>,
    pub moves: String,
}

impl Data {
    /// Understands only the cleanest forms: a row per line, or a Python list on one.
    pub fn parse(text: &str) -> Data {
        let numbers = |row: &str| -> Vec<u32> {
            row.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect()
        };
        let rows = text.split(['\n', ']']).map(numbers).filter(|row| !row.is_empty()).collect();
        Data { rows, moves: text.chars().filter(char::is_ascii_alphabetic).collect() }
    }
}

/// `None` if the data does not fit the problem.
pub fn answer(problem: &str, data: &Data, mistake: Option<Mistake>) -> Option<String> {
    let makes = |this| mistake == Some(this);
    match problem {
        "battle" => battle(&data.rows.concat(), makes),
        "chess" => Some(chess(data.rows.concat(), makes)),
        _ => zombies(data, makes),
    }
}

fn battle(values: &[u32], makes: impl Fn(Mistake) -> bool) -> Option<String> {
    let &[a1, d1, a2, d2] = values else { return None };
    let (on_1, on_2) = if makes(DefenceMeetsOwnAttack) { (a1, a2) } else { (a2, a1) };
    let faints = |defence, attack| {
        if makes(HigherDefenceWithstands) { defence < attack } else { defence != attack }
    };
    let (faints_1, faints_2) = (faints(d1, on_1), faints(d2, on_2));
    let draw =
        if makes(DrawOnlyWhenBothFaint) { faints_1 && faints_2 } else { faints_1 == faints_2 };
    Some(format!("{}\n", if draw { -1 } else { 1 + i32::from(faints_1) }))
}

fn chess(mut squares: Vec<u32>, makes: impl Fn(Mistake) -> bool) -> String {
    if makes(LastSquareMissed) {
        squares.pop();
    }
    let codes = if makes(BishopAndKnightSwapped) { [1, 3, 2, 4, 5, 6] } else { [1, 2, 3, 4, 5, 6] };
    let mut text = String::new();
    for (name, code) in "Peão Bispo Cavalo Torre Rainha Rei".split(' ').zip(codes) {
        let count = squares.iter().filter(|&&square| square == code).count();
        let is_one = count == 1 || (makes(ElevenIsSingular) && count == 11);
        let plural = !is_one || makes(AlwaysPlural) || (makes(OnlyTheKingIsSingular) && code != 6);
        text += &format!("- {name}: {count} peça{}\n", if plural { "(s)" } else { "" });
    }
    text
}

/// Lists the cells visited, and never changes the map.
fn zombies(data: &Data, makes: impl Fn(Mistake) -> bool) -> Option<String> {
    let (mut x, mut y, mut coins, mut life) = (0usize, 0usize, 0, 100);
    let mut visited = Vec::new();
    let stay = makes(StartCellCounted).then_some('.');
    for letter in stay.into_iter().chain(data.moves.chars()) {
        match letter {
            'A' => x = x.checked_sub(1)?,
            'D' => x += 1,
            'W' => y = y.checked_sub(1)?,
            'S' => y += 1,
            _ => {}
        }
        let is_first_visit = !visited.contains(&(x, y));
        visited.push((x, y));
        let mut cell = *data.rows.get(y)?.get(x)?;
        if makes(MapAssumedSquare) {
            cell = data.rows.concat().get(y * data.rows.len() + x).copied().unwrap_or(0);
        }
        match cell {
            _ if makes(StartCellNeverCounts) && (x, y) == (0, 0) => {}
            11 if is_first_visit || makes(CoinNotRemoved) => coins += 1,
            22 if is_first_visit || !makes(ZombieRemoved) => life -= 5,
            _ => {}
        }
        if makes(LifeStaysAtZero) {
            life = life.max(0);
        }
        if life == 0 && makes(StopsAtZeroLife) {
            break;
        }
    }
    if makes(XAndYSwapped) {
        (x, y) = (y, x);
    }
    Some(format!("posicao x:  {x}\nposicao y:  {y}\nmoedas:  {coins}\nlife:  {life}\n"))
}
