//! Moodle's grading worksheet, as Moodle wrote it or as a spreadsheet saved it again.

use super::status::Status;
use crate::grade::Hundredths;
use crate::natural::letters_and_digits;
use crate::printable::shown;
use crate::report::csv;
use crate::report::phrases::Phrase;

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A title may take this many lines above the header.
const MAX_LINES_ABOVE: usize = 100;
const MAX_ROWS: usize = 100_000;

const IDENTIFIER: Phrase = Phrase("Identifier", "Identificador");
const NAME: Phrase = Phrase("Full name", "Nome completo");
const STATUS: Phrase = Phrase("Status", "Status");
const GROUP: Phrase = Phrase("Group", "Grupo");
const GRADE: Phrase = Phrase("Grade", "Nota");
const MAXIMUM: Phrase = Phrase("Maximum grade", "Nota máxima");
const SCALE: Phrase = Phrase("Scale", "Escala");
const CAN_CHANGE: Phrase = Phrase("Grade can be changed", "Nota pode ser alterada");
const MODIFIED: Phrase = Phrase("Last modified (grade)", "Última modificação (nota)");
const COMMENTS: Phrase = Phrase("Feedback comments", "Comentários de feedback");

const NO: Phrase = Phrase("No", "Não");

const NO_GRADE: &str = "it has no maximum grade, as in an assignment with no grade";
const USE_POINTS: &str = "set the assignment's grade to points, and download the worksheet again";

pub struct Table {
    pub header: Row,
    pub rows: Vec<Row>,
}

/// The cells that matter. A cell is `None` in every row if the worksheet lacks its column.
#[derive(Clone)]
pub struct Row {
    identifier: String,
    /// An anonymous assignment has no names.
    pub name: Option<String>,
    status: Option<String>,
    /// Only an assignment by groups has this.
    pub group: Option<String>,
    pub grade: String,
    pub maximum: Option<String>,
    can_change: Option<String>,
    pub modified: String,
    pub comment: Option<String>,
}

/// Where each column that matters stands.
struct Columns {
    identifier: usize,
    name: Option<usize>,
    status: Option<usize>,
    group: Option<usize>,
    grade: usize,
    maximum: Option<usize>,
    can_change: Option<usize>,
    modified: usize,
    comments: Option<usize>,
}

impl Table {
    /// Reads the table, from its header down. A mistake is told in words.
    pub fn parse(text: &str) -> Result<Table, String> {
        for separator in SEPARATORS {
            let mut lines = csv::parse(text, separator);
            let is_header = |cells: &Vec<String>| place_of(&IDENTIFIER, cells).is_some();
            let Some(header) = lines.by_ref().take(MAX_LINES_ABOVE).find(is_header) else {
                continue;
            };
            let columns = Columns::among(&header)?;
            let mut rows = Vec::new();
            for (count, cells) in lines.enumerate() {
                if count == MAX_ROWS {
                    return Err(format!("over the limit of {MAX_ROWS} rows"));
                }
                let row = columns.pick_from(&cells);
                // A line of totals or of remarks is nobody's row.
                if !row.number().is_empty() {
                    rows.push(row);
                }
            }
            return Ok(Table { header: columns.pick_from(&header), rows });
        }
        Err(lack_of(&IDENTIFIER))
    }
}

impl Columns {
    fn among(header: &[String]) -> Result<Columns, String> {
        let optional = |column: &Phrase| place_of(column, header);
        let required = |column: &Phrase| optional(column).ok_or_else(|| lack_of(column));
        if optional(&MAXIMUM).is_none() {
            if optional(&SCALE).is_some() {
                return Err(format!("it has a scale in place of a maximum grade; {USE_POINTS}"));
            }
            if optional(&GRADE).is_none() && optional(&MODIFIED).is_some() {
                return Err(format!("{NO_GRADE}; {USE_POINTS}"));
            }
        }
        Ok(Columns {
            identifier: required(&IDENTIFIER)?,
            name: optional(&NAME),
            status: optional(&STATUS),
            group: optional(&GROUP),
            grade: required(&GRADE)?,
            maximum: optional(&MAXIMUM),
            can_change: optional(&CAN_CHANGE),
            modified: required(&MODIFIED)?,
            comments: optional(&COMMENTS),
        })
    }

    fn pick_from(&self, cells: &[String]) -> Row {
        let cell = |column: usize| cells.get(column).map_or("", |cell| cell.trim()).to_string();
        Row {
            identifier: cell(self.identifier),
            name: self.name.map(cell),
            status: self.status.map(cell),
            group: self.group.map(cell),
            grade: cell(self.grade),
            maximum: self.maximum.map(cell),
            can_change: self.can_change.map(cell),
            modified: cell(self.modified),
            comment: self.comments.map(cell),
        }
    }
}

impl Row {
    /// Gives the 4 of `Participante4` or `Participant 4`.
    pub fn number(&self) -> &str {
        let word = self.identifier.trim_end_matches(|digit: char| digit.is_ascii_digit());
        &self.identifier[word.len()..]
    }

    /// Calls a row by its name and its number, since two people may have one name.
    pub fn person(&self) -> String {
        match &self.name {
            Some(name) => format!("{} ({})", shown(name), self.number()),
            None => shown(&self.identifier),
        }
    }

    pub fn status(&self) -> Status {
        Status::read(self.status.as_deref().unwrap_or_default())
    }

    pub fn is_locked(&self) -> bool {
        self.can_change.as_deref().is_some_and(|cell| NO.is_spelled_by(cell))
    }

    pub fn has_comment(&self) -> bool {
        self.comment.as_deref().is_some_and(|comment| !comment.is_empty())
    }

    /// Says whether Moodle has no grade, no comment and no time of grading for this person.
    pub fn is_untouched(&self) -> bool {
        self.grade.is_empty()
            && !self.has_comment()
            && letters_and_digits(&self.modified).is_empty()
    }

    pub fn highest_grade(&self) -> Result<Hundredths, String> {
        let cell = self.maximum.as_deref().unwrap_or_default();
        match Hundredths::parse(cell) {
            Some(maximum) if maximum.0 > 0 => Ok(maximum),
            None if !letters_and_digits(cell).is_empty() => Err(format!(
                "the maximum grade of {} is \"{}\", and not a number; if that is a scale, \
                 {USE_POINTS}",
                self.person(),
                shown(cell)
            )),
            _ => Err(format!("{NO_GRADE}; {USE_POINTS}")),
        }
    }

    /// Gives what the importer needs, and the name. Any other cell could only harm the upload.
    pub fn cells_to_upload(&self) -> Vec<String> {
        let mut cells = vec![&self.identifier];
        cells.extend(&self.name);
        cells.extend([&self.grade, &self.modified]);
        cells.extend(&self.comment);
        cells.iter().map(|cell| cell.replace('\\', "/")).collect()
    }
}

fn place_of(column: &Phrase, header: &[String]) -> Option<usize> {
    header.iter().position(|cell| column.is_spelled_by(cell))
}

fn lack_of(Phrase(english, portuguese): &Phrase) -> String {
    format!(
        "it has no column \"{english}\" or \"{portuguese}\"; give Moodle's grading worksheet, \
         downloaded with English or Portuguese as the language"
    )
}
