//! Naive solutions that share no code with the solvers. Each can make the usual mistakes.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    DrawOnlyWhenBothFaint,
    DefenceMeetsOwnAttack,
    HigherDefenceWithstands,
    OnlyTwoDigitsCompared,
    TypesKeptAsBitsOf64,
    DrawIfSecondHasOneType,
    BishopAndKnightSwapped,
    AlwaysPlural,
    OnlyTheKingIsSingular,
    LastSquareMissed,
    ElevenIsSingular,
    TwoPawnsAreSingular,
    CountedInOneDigit,
    PluralOfRookTakenFromBishop,
    CoinNotRemoved,
    ZombieRemoved,
    XAndYSwapped,
    StartCellCounted,
    StartCellNeverCounts,
    MapAssumedSquare,
    StopsAtZeroLife,
    LifeStaysAtZero,
    AtMost1000Columns,
    AtMost1000Rows,
    AtMost10000Cells,
    AtMost10000Moves,
    CoinsIn8Bits,
    LifeIn16Bits,
    OnlyLastCoinRemembered,
    CoinKeyIsYTimes10PlusX,
    CoinKeyIsXTimes10PlusY,
    CoinKeyIsYTimes1000PlusX,
    CoinKeyIsXTimes1000PlusY,
    CoinKeyIsDigitsOfXAndY,
    CoinKeyIsDigitsOfYAndX,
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

/// A random input is too small for these, or meets them too seldom. Only a case is sure to.
pub const RARE_MISTAKES: [(&str, Mistake); 19] = [
    ("battle", OnlyTwoDigitsCompared),
    ("battle", TypesKeptAsBitsOf64),
    ("battle", DrawIfSecondHasOneType),
    ("chess", TwoPawnsAreSingular),
    ("chess", CountedInOneDigit),
    ("chess", PluralOfRookTakenFromBishop),
    ("zombies", AtMost1000Columns),
    ("zombies", AtMost1000Rows),
    ("zombies", AtMost10000Cells),
    ("zombies", AtMost10000Moves),
    ("zombies", CoinsIn8Bits),
    ("zombies", LifeIn16Bits),
    ("zombies", OnlyLastCoinRemembered),
    ("zombies", CoinKeyIsYTimes10PlusX),
    ("zombies", CoinKeyIsXTimes10PlusY),
    ("zombies", CoinKeyIsYTimes1000PlusX),
    ("zombies", CoinKeyIsXTimes1000PlusY),
    ("zombies", CoinKeyIsDigitsOfXAndY),
    ("zombies", CoinKeyIsDigitsOfYAndX),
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
    let faints = |defence: u32, attack: u32| {
        if makes(HigherDefenceWithstands) {
            defence < attack
        } else if makes(OnlyTwoDigitsCompared) {
            format!("{:.2}", defence.to_string()) != format!("{:.2}", attack.to_string())
        } else if makes(TypesKeptAsBitsOf64) {
            defence % 64 != attack % 64
        } else {
            defence != attack
        }
    };
    let (faints_1, faints_2) = (faints(d1, on_1), faints(d2, on_2));
    let draw =
        if makes(DrawOnlyWhenBothFaint) { faints_1 && faints_2 } else { faints_1 == faints_2 };
    let draw = draw || (makes(DrawIfSecondHasOneType) && a2 == d2);
    Some(format!("{}\n", if draw { -1 } else { 1 + i32::from(faints_1) }))
}

fn chess(mut squares: Vec<u32>, makes: impl Fn(Mistake) -> bool) -> String {
    if makes(LastSquareMissed) {
        squares.pop();
    }
    let codes = if makes(BishopAndKnightSwapped) { [1, 3, 2, 4, 5, 6] } else { [1, 2, 3, 4, 5, 6] };
    let mut text = String::new();
    let count_of = |code| squares.iter().filter(|&&square| square == code).count();
    for (name, code) in "Peão Bispo Cavalo Torre Rainha Rei".split(' ').zip(codes) {
        let mut count = count_of(code);
        if makes(CountedInOneDigit) {
            count %= 10;
        }
        let is_one = match (code, count) {
            (4, _) if makes(PluralOfRookTakenFromBishop) => count_of(2) == 1,
            (1, 2) => makes(TwoPawnsAreSingular),
            (_, 11) => makes(ElevenIsSingular),
            _ => count == 1,
        };
        let plural = !is_one || makes(AlwaysPlural) || (makes(OnlyTheKingIsSingular) && code != 6);
        text += &format!("- {name}: {count} peça{}\n", if plural { "(s)" } else { "" });
    }
    text
}

/// Lists the cells visited, and never changes the map.
fn zombies(data: &Data, makes: impl Fn(Mistake) -> bool) -> Option<String> {
    let (mut x, mut y, mut coins, mut life) = (0usize, 0usize, 0, 100);
    let mut visited = std::collections::HashSet::new();
    let mut coins_taken = std::collections::HashSet::new();
    let all_cells = data.rows.concat();
    let stay = makes(StartCellCounted).then_some('.');
    let most_moves = if makes(AtMost10000Moves) { 10_000 } else { usize::MAX };
    for letter in stay.into_iter().chain(data.moves.chars()).take(most_moves) {
        match letter {
            'A' => x = x.checked_sub(1)?,
            'D' => x += 1,
            'W' => y = y.checked_sub(1)?,
            'S' => y += 1,
            _ => {}
        }
        let is_first_visit = visited.insert((x, y));
        let mut cell = *data.rows.get(y)?.get(x)?;
        if makes(MapAssumedSquare) {
            cell = all_cells.get(y * data.rows.len() + x).copied().unwrap_or(0);
        }
        let was_not_stored = (makes(AtMost1000Columns) && x >= 1000)
            || (makes(AtMost1000Rows) && y >= 1000)
            || (makes(AtMost10000Cells) && y * data.rows[0].len() + x >= 10_000);
        let key = key_of_coin(x, y, &makes);
        match cell {
            _ if was_not_stored => {}
            _ if makes(StartCellNeverCounts) && (x, y) == (0, 0) => {}
            11 if makes(CoinNotRemoved) || !coins_taken.contains(&key) => {
                if makes(OnlyLastCoinRemembered) {
                    coins_taken.clear();
                }
                coins_taken.insert(key);
                coins += 1;
            }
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
    if makes(CoinsIn8Bits) {
        coins %= 256;
    }
    if makes(LifeIn16Bits) {
        life = i32::from(life as i16);
    }
    if makes(XAndYSwapped) {
        (x, y) = (y, x);
    }
    Some(format!("posicao x:  {x}\nposicao y:  {y}\nmoedas:  {coins}\nlife:  {life}\n"))
}

/// A wrong key is the same for two cells of a map that is large enough.
fn key_of_coin(x: usize, y: usize, makes: impl Fn(Mistake) -> bool) -> String {
    if makes(CoinKeyIsYTimes10PlusX) {
        (y * 10 + x).to_string()
    } else if makes(CoinKeyIsXTimes10PlusY) {
        (x * 10 + y).to_string()
    } else if makes(CoinKeyIsYTimes1000PlusX) {
        (y * 1000 + x).to_string()
    } else if makes(CoinKeyIsXTimes1000PlusY) {
        (x * 1000 + y).to_string()
    } else if makes(CoinKeyIsDigitsOfXAndY) {
        format!("{x}{y}")
    } else if makes(CoinKeyIsDigitsOfYAndX) {
        format!("{y}{x}")
    } else {
        format!("{x},{y}")
    }
}
