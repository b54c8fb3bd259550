//! Moodle's grading worksheet, as Moodle wrote it or as a spreadsheet saved it again.

use crate::grade::Hundredths;
use crate::natural::letters_and_digits;
use crate::printable::shown;
use crate::report::csv;
use crate::report::phrases::Phrase;

const SEPARATORS: [char; 3] = [',', ';', '\t'];

const IDENTIFIER: Phrase = Phrase("Identifier", "Identificador");
const NAME: Phrase = Phrase("Full name", "Nome completo");
const GROUP: Phrase = Phrase("Group", "Grupo");
const GRADE: Phrase = Phrase("Grade", "Nota");
const MAXIMUM: Phrase = Phrase("Maximum grade", "Nota máxima");
const SCALE: Phrase = Phrase("Scale", "Escala");
const MODIFIED: Phrase = Phrase("Last modified (grade)", "Última modificação (nota)");
const COMMENTS: Phrase = Phrase("Feedback comments", "Comentários de feedback");

pub struct Table {
    pub header: Vec<String>,
    pub columns: Columns,
    /// Each row has a cell for each column.
    pub rows: Vec<Vec<String>>,
}

/// Where each column that matters stands.
pub struct Columns {
    pub identifier: usize,
    /// An anonymous assignment has no names.
    pub name: Option<usize>,
    /// Only an assignment by groups has this.
    pub group: Option<usize>,
    pub grade: usize,
    pub maximum: usize,
    pub modified: usize,
    pub comments: Option<usize>,
}

impl Table {
    /// Reads the table, from its header down. A mistake is told in words.
    pub fn parse(text: &str) -> Result<Table, String> {
        for separator in SEPARATORS {
            let lines = csv::parse(text, separator).into_iter();
            let mut lines = lines.skip_while(|cells| place_of(&IDENTIFIER, cells).is_none());
            let Some(header) = lines.next() else { continue };
            let columns = Columns::among(&header)?;
            let mut rows: Vec<_> = lines.collect();
            for row in &mut rows {
                row.resize(header.len(), String::new());
            }
            // A line of totals or of remarks is nobody's row.
            rows.retain(|row| !columns.number_in(row).is_empty());
            return Ok(Table { header, columns, rows });
        }
        Err(lack_of(&IDENTIFIER))
    }
}

impl Columns {
    fn among(header: &[String]) -> Result<Columns, String> {
        if place_of(&SCALE, header).is_some() && place_of(&MAXIMUM, header).is_none() {
            return Err(format!("it has a scale in place of a maximum grade; {USE_POINTS}"));
        }
        let required = |column: &Phrase| place_of(column, header).ok_or_else(|| lack_of(column));
        Ok(Columns {
            identifier: required(&IDENTIFIER)?,
            name: place_of(&NAME, header),
            group: place_of(&GROUP, header),
            grade: required(&GRADE)?,
            maximum: required(&MAXIMUM)?,
            modified: required(&MODIFIED)?,
            comments: place_of(&COMMENTS, header),
        })
    }

    /// Gives the 4 of `Participante4` or `Participant 4`.
    pub fn number_in<'a>(&self, row: &'a [String]) -> &'a str {
        let identifier = row[self.identifier].trim();
        let word = identifier.trim_end_matches(|digit: char| digit.is_ascii_digit());
        &identifier[word.len()..]
    }

    /// Calls a row by its name, or else by its identifier.
    pub fn person_in(&self, row: &[String]) -> String {
        shown(&row[self.name.unwrap_or(self.identifier)])
    }

    pub fn maximum_in(&self, row: &[String]) -> Result<Hundredths, String> {
        let cell = &row[self.maximum];
        Hundredths::parse_above_zero(cell).ok_or_else(|| {
            format!(
                "the maximum grade of {} is \"{}\", and not a number above 0; if that is a scale, \
                 {USE_POINTS}",
                self.person_in(row),
                shown(cell)
            )
        })
    }
}

const USE_POINTS: &str = "set the assignment's grade to points, and download the worksheet again";

fn place_of(column: &Phrase, header: &[String]) -> Option<usize> {
    let spellings = [letters_and_digits(column.0), letters_and_digits(column.1)];
    header.iter().position(|cell| spellings.contains(&letters_and_digits(cell)))
}

fn lack_of(Phrase(english, portuguese): &Phrase) -> String {
    format!(
        "it has no column \"{english}\" or \"{portuguese}\"; give Moodle's grading worksheet, \
         downloaded with English or Portuguese as the language"
    )
}
