//! The report as JUnit XML: a suite per folder, and one for what could not be checked.

use super::details::details;
use super::terminal::by_folder;
use crate::fault::Fault;
use crate::grade::{Graded, Results};
use crate::printable::shown;
use std::time::Duration;

pub fn render(Results { graded, faults, limits }: &Results) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let all: Vec<_> = graded.iter().collect();
    xml += &format!("<testsuites name=\"judge\" {}>\n", counts(&all, faults));
    for (folder, graded) in by_folder(graded) {
        let name = escape(&shown(folder));
        xml += &format!("  <testsuite name=\"{name}\" {}>\n", counts(&graded, &[]));
        for (case, grade) in graded {
            let code = grade.verdict.code();
            let failure = (!grade.passed()).then(|| {
                let details = details(&grade.verdict, limits);
                let (gist, details) = (escape(&details[0]), escape(&details.join("\n")));
                format!("<failure type=\"{code}\" message=\"{code}: {gist}\">{details}</failure>")
            });
            xml += &test_case(&name, &shown(&case.input), grade.time, failure);
        }
        xml += "  </testsuite>\n";
    }
    if !faults.is_empty() {
        xml += &format!("  <testsuite name=\"set-up\" {}>\n", counts(&[], faults));
        for fault in faults {
            let error = format!("<error message=\"{}\"/>", escape(&fault.reason));
            xml += &test_case("set-up", &shown(&fault.path), Duration::ZERO, Some(error));
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn counts(graded: &[&Graded], faults: &[Fault]) -> String {
    let (tests, errors) = (graded.len() + faults.len(), faults.len());
    let failures = graded.iter().filter(|(_, grade)| !grade.passed()).count();
    let time = graded.iter().map(|(_, grade)| grade.time).sum::<Duration>().as_secs_f64();
    format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" time=\"{time:.3}\"")
}

fn test_case(suite: &str, name: &str, time: Duration, content: Option<String>) -> String {
    let (name, time) = (escape(name), time.as_secs_f64());
    let start = format!("    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time:.3}\"");
    match content {
        Some(content) => format!("{start}>\n      {content}\n    </testcase>\n"),
        None => format!("{start}/>\n"),
    }
}

/// The text is already printable, so it has none of the characters that XML forbids.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
