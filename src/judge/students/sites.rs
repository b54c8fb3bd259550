//! The names that course sites give to the entries of a download.

use super::archive::is_zip;
use crate::program::is_source_name;
use std::collections::HashSet;

struct Site {
    read: fn(&str) -> Option<Label>,
    /// Says whether a whole folder is this site's download, given the label of each entry.
    made_folder: fn(&[Option<Label>]) -> bool,
}

const SITES: [Site; 2] = [
    Site { read: moodle_label, made_folder: has_any_label },
    // Anybody could name a file as Canvas does, so one such name proves nothing.
    Site { read: canvas_label, made_folder: is_a_whole_class },
];

/// Moodle puts this after the student's name and id, and then the kind of submission.
const MOODLE_SEPARATOR: &str = "_assignsubmission_";

/// Moodle writes a name as HTML, and then drops each `&`. So `C & Cia` is `C amp; Cia` in a zip.
const RESTS_OF_ENTITIES: [(&str, &str); 4] =
    [("amp;", "&"), ("lt;", "<"), ("gt;", ">"), ("quot;", "\"")];

/// Canvas has these in place of a file, for a text or a link that was handed in.
const CANVAS_PAGES: [&str; 2] = ["text.html", "link.html"];

/// Canvas has this in place of a name for anonymous grading, and then a code in place of an id.
const CANVAS_ANONYMOUS: &str = "anon";

/// What the name of an entry says.
#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub student: String,
    /// Moodle's default group has none.
    pub id: String,
    /// The name that the student gave to the file. A folder of the site has none.
    pub own_name: String,
    file_id: Option<String>,
}

/// Reads the names in a folder, if a site made it. An entry that was added later has no label.
pub fn labels_of(names: &[String]) -> Option<Vec<Option<Label>>> {
    for site in SITES {
        let labels: Vec<_> = names.iter().map(|name| (site.read)(name)).collect();
        if (site.made_folder)(&labels) {
            return Some(labels);
        }
    }
    None
}

fn has_any_label(labels: &[Option<Label>]) -> bool {
    labels.iter().any(Option::is_some)
}

/// Most entries have a label, no two have the same file id, and there are several students.
fn is_a_whole_class(labels: &[Option<Label>]) -> bool {
    let mut file_ids = HashSet::new();
    let mut students = HashSet::new();
    for label in labels.iter().flatten() {
        if let Some(file_id) = &label.file_id {
            if !file_ids.insert(file_id) {
                return false;
            }
        }
        students.insert((&label.student, &label.id));
    }
    students.len() >= 2 && 2 * labels.iter().flatten().count() > labels.len()
}

/// Reads a name such as `Ana Lima_123_assignsubmission_file_soma.py`.
pub fn moodle_label(name: &str) -> Option<Label> {
    let (person, submission) = name.split_once(MOODLE_SEPARATOR)?;
    let (student, id) = match person.rsplit_once('_') {
        Some((student, id)) if is_number(id) => (student, id),
        _ => (person, ""),
    };
    let after_kind = submission.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let mut own_name = after_kind.strip_prefix('_').unwrap_or(after_kind).to_string();
    // Where only an extension is left, the file is no dot file.
    let is_work = is_zip(name.as_ref()) || is_source_name(name.as_ref());
    if is_work && own_name.rfind('.') == Some(0) {
        own_name.insert_str(0, student.trim_start_matches('.'));
    }
    Some(Label { student: with_signs_restored(student), id: id.into(), own_name, file_id: None })
}

pub fn with_signs_restored(name: &str) -> String {
    let mut name = name.to_string();
    for (rest, sign) in RESTS_OF_ENTITIES {
        name = name.replace(rest, sign);
    }
    name
}

/// Reads a name such as `limaana_123_4567_soma.py`, `limaana_LATE_123_text.html`,
/// `anon_Xk3fQ_4567_soma.py` or, for a quiz, `limaana123_question_89_4567_soma.py`.
fn canvas_label(name: &str) -> Option<Label> {
    let parts: Vec<&str> = name.split('_').collect();
    for index in 1..parts.len() {
        let (mut id, file_id, file) = match parts[index..] {
            [id, page] if CANVAS_PAGES.contains(&page) => (id, None, page.to_string()),
            [id, file_id, ref file @ ..] if is_number(file_id) => {
                (id, Some(file_id.to_string()), file.join("_"))
            }
            _ => continue,
        };
        let person = parts[..index].join("_");
        let mut student = person.strip_suffix("_LATE").unwrap_or(&person);
        let is_code = student == CANVAS_ANONYMOUS && id != "LATE";
        if !(is_number(id) || is_code) || file.is_empty() {
            continue;
        }
        if let Some(name_and_id) = person.strip_suffix("_question") {
            student = name_and_id.trim_end_matches(|last: char| last.is_ascii_digit());
            id = &name_and_id[student.len()..];
        }
        return Some(Label { student: student.into(), id: id.into(), own_name: file, file_id });
    }
    None
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Writes the label of each name as `student|id|file`.
    fn read(names: &[&str]) -> Option<Vec<String>> {
        let names: Vec<_> = names.iter().map(|name| name.to_string()).collect();
        let mut lines = Vec::new();
        for label in labels_of(&names)? {
            let Label { student, id, own_name, .. } = label.unwrap_or_default();
            lines.push(format!("{student}|{id}|{own_name}"));
        }
        Some(lines)
    }

    #[test]
    fn moodle_names_a_student_an_id_and_a_file() {
        for (name, label) in [
            ("Ana_Lima_12_assignsubmission_file_meu_ex 1.py", "Ana_Lima|12|meu_ex 1.py"),
            ("Ana_12_assignsubmission_file_", "Ana|12|"),
            ("C amp; Cia_2_assignsubmission_file", "C & Cia|2|"),
            ("Ana_12_assignsubmission_file", "Ana|12|"),
            ("Ana_12_assignsubmission_file_.zip", "Ana|12|Ana.zip"),
            ("Ana_12_assignsubmission_file_.DS_Store", "Ana|12|.DS_Store"),
            ("Ana_12_assignsubmission_onlinetext_onlinetext.html", "Ana|12|onlinetext.html"),
            ("Grupo padrão_assignsubmission_file_soma.py", "Grupo padrão||soma.py"),
        ] {
            assert_eq!(read(&[name, "bia.py"]).unwrap(), [label, "||"]);
        }
    }

    #[test]
    fn canvas_names_a_student_an_id_and_a_file() {
        let names = [
            "limaana_12_901_1_2_soma.py",
            "de_sa_LATE_13_902_soma.py",
            "bia_14_text.html",
            "caio_LATE_15_link.html",
        ];
        let labels =
            ["limaana|12|1_2_soma.py", "de_sa|13|soma.py", "bia|14|text.html", "caio|15|link.html"];
        assert_eq!(read(&names).unwrap(), labels);
    }

    #[test]
    fn canvas_has_quizzes_and_anonymous_grading_and_a_teacher_adds_files() {
        let names = [
            "de_sa12_question_77_901_soma-1.py",
            "de_sa12_question_78_902_1_2_media.py",
            "anon_Xk3fQ_903_soma.py",
            "anon_LATE_40213_904_soma.py",
            "enunciado.pdf",
        ];
        let labels = [
            "de_sa|12|soma-1.py",
            "de_sa|12|1_2_media.py",
            "anon|Xk3fQ|soma.py",
            "anon|40213|soma.py",
            "||",
        ];
        assert_eq!(read(&names).unwrap(), labels);
    }

    #[test]
    fn names_that_only_look_like_those_of_canvas_are_not_read() {
        assert_eq!(read(&["lista_1_2026_ana.py", "lista_2_2026_bia.py"]), None);
        assert_eq!(read(&["lista_1_1_ana.py", "lista_1_2_bia.py"]), None);
        assert_eq!(read(&["ana_1_901_soma.py", "bia_2_902_soma.py", "caio.py", "davi.py"]), None);
    }
}
