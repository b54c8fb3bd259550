//! Random valid inputs, written cleanly or in a random mix of the accepted forms.

use super::model::Data;
use super::random::Random;

/// The problems that have a generator here, and a model.
pub const PROBLEMS: [&str; 3] = ["battle", "chess", "zombies"];

const TITLES: [&str; 9] = [
    "Entrada:\n",
    "# m = [0, 11]\n",
    " Exemplo de saída 1\n",
    "\n",
    ";;\n",
    "A1;D1;A2\n",
    "\"a\",\"b\"\n",
    "Tamanho: [8, 9]\n",
    "Caso 11\n",
];

pub fn data(problem: &str, random: &mut Random) -> Data {
    let (width, height, codes) = match problem {
        // Few values, so that they are often equal.
        "battle" => (1, 4, (0..3).map(|_| 1 + random.below(100) as u32).collect()),
        "chess" => (8, 8, (0..=6).chain([0; 60].into_iter().take(random.below(60))).collect()),
        _ => (1 + random.below(6), 1 + random.below(6), vec![0, 11, 22]),
    };
    let rows = (0..height).map(|_| (0..width).map(|_| random.pick(&codes)).collect()).collect();
    let (mut moves, mut x, mut y) = (String::new(), 0, 0);
    for _ in 0..if problem == "zombies" { random.below(150) } else { 0 } {
        let (letter, dx, dy) = random.pick(&[('A', -1, 0), ('D', 1, 0), ('W', 0, -1), ('S', 0, 1)]);
        if (0..width as i32).contains(&(x + dx)) && (0..height as i32).contains(&(y + dy)) {
            (x, y) = (x + dx, y + dy);
            moves.push(letter);
        }
    }
    Data { rows, moves }
}

/// As the statement writes it.
pub fn clean(problem: &str, data: &Data) -> String {
    if problem == "zombies" {
        return format!("{:?}\n{}\n", data.rows, data.moves).replace(' ', "");
    }
    let row = |row: &Vec<u32>| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n";
    data.rows.iter().map(row).collect()
}

pub fn is_in_statement_format(problem: &str, text: &str) -> bool {
    let data = Data::parse(text);
    let has_shape =
        |height, width| data.rows.len() == height && data.rows.iter().all(|row| row.len() == width);
    let fits = match problem {
        "battle" => has_shape(4, 1),
        "chess" => has_shape(8, 8),
        _ => data.moves.chars().all(|letter| "ADWS".contains(letter)),
    };
    fits && clean(problem, &data) == text
}

pub fn in_mixed_forms(problem: &str, data: &Data, random: &mut Random) -> Vec<u8> {
    let mut text = String::new();
    for _ in 0..random.below(3) {
        text += random.pick(&TITLES);
    }
    text += &if problem != "battle" && random.one_in(2) {
        bracketed_rows(data, random)
    } else {
        plain_rows(problem, data, random)
    };
    text += &moves(&data.moves, random);
    if random.one_in(3) {
        text.truncate(text.trim_end().len());
    }
    text += random.pick(&["", "", "\n\n", "\u{1a}", "\n\u{1a}\n"]);
    encode(&text.replace('\n', random.pick(&["\n", "\r\n", "\r"])), random)
}

fn blank(random: &mut Random) -> &'static str {
    random.pick(&["", "", "", "", " ", "\t", "\u{a0}", "  ", "\u{200b}"])
}

fn cells(row: &[u32], random: &mut Random) -> String {
    let separator = random.pick(&[" ", "\t", "\u{a0}", ",", ";", ", "]);
    let (quote, point) = (random.pick(&["", "", "\"", "'"]), random.pick(&["", "", ".", ".0"]));
    let cell = |&code: &u32| {
        let zeros = random.pick(&["", "", "", "", "0", "00"]);
        format!("{}{quote}{zeros}{code}{point}{quote}{}", blank(random), blank(random))
    };
    let values = row.iter().map(cell).collect::<Vec<_>>().join(separator);
    let padding = format!("{separator}{quote}{quote}");
    values + &padding.repeat(random.pick(&[0, 0, 1, 3]))
}

fn bracketed_rows(data: &Data, random: &mut Random) -> String {
    let between = random.pick(&[",", ", ", " ", "\n ", ",\n", ",\n\n"]);
    let rows: Vec<_> = data.rows.iter().map(|row| format!("[{}]", cells(row, random))).collect();
    let (open, close) = random.pick(&[("[", "]"), ("[\n", "\n]"), ("[ ", ",]"), ("", "")]);
    let (label, end) =
        random.pick(&[("", ""), ("", ""), ("m = ", ""), ("Mapa:", ""), ("array(", ")")]);
    format!("{label}{open}{}{close}{end}\n", rows.join(between))
}

fn plain_rows(problem: &str, data: &Data, random: &mut Random) -> String {
    let mut text = String::new();
    if problem == "zombies" && random.one_in(2) {
        text += &format!("{} {}\n", data.rows.len(), data.rows[0].len());
    }
    for row in &data.rows {
        if problem == "chess" && random.one_in(4) {
            text.extend(row.iter().map(u32::to_string));
        } else {
            text += &cells(row, random);
        }
        // Padding is allowed only at the end of a line.
        let joins_lines =
            problem != "zombies" && text.ends_with(char::is_numeric) && random.one_in(4);
        text += if joins_lines {
            " "
        } else {
            random.pick(&["\n", "\n", "\n \n", "\n,,\n", "\n# 0\n"])
        };
    }
    text
}

fn moves(moves: &str, random: &mut Random) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let between = random.pick(&["", "", " ", ",", "; ", "\n"]);
    let letter =
        |c: char| if random.one_in(3) { c.to_lowercase().to_string() } else { c.to_string() };
    let letters = moves.chars().map(letter).collect::<Vec<_>>().join(between);
    let (open, close) = random.pick(&[("", ""), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")]);
    let label = random.pick(&["", "", "mov = ", "Movimentos:"]);
    format!("{}{label}{open}{letters}{close}{}\n", blank(random), blank(random))
}

fn encode(text: &str, random: &mut Random) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    let latin_1: Result<Vec<u8>, _> = text.chars().map(u8::try_from).collect();
    match (random.below(6), latin_1) {
        (0, _) => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        (1, _) => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        (2, _) => marked.into(),
        (3, Ok(latin_1)) => latin_1,
        _ => text.into(),
    }
}
