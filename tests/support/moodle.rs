//! A small model of an assignment in Moodle, with the worksheet that it writes and its importer.

/// One student's record. Times are written as `2026-12-26 09:30 UTC`, and so sort as text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub grade: Option<f64>,
    pub html: String,
    pub changed: String,
    pub status: &'static str,
}

pub struct Assignment {
    pub names: Vec<&'static str>,
    pub people: Vec<Person>,
    pub decimals: usize,
}

impl Assignment {
    pub fn of(names: &[&'static str], decimals: usize) -> Assignment {
        Assignment { names: names.into(), people: vec![Person::default(); names.len()], decimals }
    }

    /// Each person has the number of their place in the list.
    pub fn worksheet(&self) -> String {
        let number = |value: f64| {
            let scale = 10_f64.powi(self.decimals as i32);
            format!("{:.1$}", (value * scale).round() / scale, self.decimals).replace('.', ",")
        };
        let mut text = "Identificador,Nome completo,Status,Nota,Nota máxima,\
                        Última modificação (nota),Comentários de feedback\n"
            .to_string();
        for (id, (name, person)) in self.names.iter().zip(&self.people).enumerate() {
            let grade = person.grade.map(number).unwrap_or_default();
            let time = if person.changed.is_empty() { "-" } else { "sábado, 26 dez. 2026" };
            let comment = flattened(&person.html).replace('"', "\"\"");
            let maximum = number(10.0);
            let status = person.status;
            text += &format!(
                "Participante{id},{name},{status},\"{grade}\",\"{maximum}\",\"{time}\",\"{comment}\"\n"
            );
        }
        text
    }

    /// Saving this page unescapes each comment once.
    pub fn save_quick_grading(&mut self) {
        for person in &mut self.people {
            person.html = unescaped(&person.html);
        }
    }

    pub fn upload(&mut self, file: &str, now: &str) {
        assert!(!file.contains('\\'), "a backslash can void the whole file");
        let lines = parse_csv(file);
        let column = |header: &str| lines[0].iter().position(|cell| cell == header).unwrap();
        for row in &lines[1..] {
            let id = row[column("Identificador")].strip_prefix("Participante").unwrap();
            let person = &mut self.people[id.parse::<usize>().unwrap()];
            if person.changed > row[column("Última modificação (nota)")] {
                continue;
            }
            person.grade = Some(row[column("Nota")].parse().unwrap());
            person.html.clone_from(&row[column("Comentários de feedback")]);
            person.changed = now.into();
        }
    }
}

fn flattened(html: &str) -> String {
    let mut text = String::new();
    for piece in html.split('<') {
        text += piece.split_once('>').map_or(piece, |(_tag, rest)| rest);
    }
    unescaped(&text).replace('\n', "   ")
}

fn unescaped(html: &str) -> String {
    let mut text = html.to_string();
    for (entity, sign) in
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#92;", "\\"), ("&amp;", "&")]
    {
        text = text.replace(entity, sign);
    }
    text
}

/// Reads a CSV with commas, in which no cell has a line that ends in CRLF.
pub fn parse_csv(text: &str) -> Vec<Vec<String>> {
    let mut lines = Vec::new();
    for line in text.trim_start_matches('\u{feff}').split_terminator("\r\n") {
        let mut cells: Vec<String> = Vec::new();
        for piece in line.split(',') {
            match cells.last_mut() {
                Some(open) if open.matches('"').count() % 2 == 1 => *open += &format!(",{piece}"),
                _ => cells.push(piece.into()),
            }
        }
        for cell in cells.iter_mut().filter(|cell| cell.starts_with('"')) {
            *cell = cell[1..cell.len() - 1].replace("\"\"", "\"");
        }
        lines.push(cells);
    }
    lines
}

/// Writes each row of a filled worksheet as its number and its grade, as in `4=10.00 5=5.00`.
pub fn grades_in(file: &str) -> String {
    let lines = parse_csv(file);
    let column = lines[0].iter().position(|cell| cell == "Nota" || cell == "Grade").unwrap();
    let mut grades = Vec::new();
    for row in &lines[1..] {
        let number = row[0].trim_start_matches(|it: char| !it.is_ascii_digit());
        grades.push(format!("{number}={}", row[column]));
    }
    grades.join(" ")
}
