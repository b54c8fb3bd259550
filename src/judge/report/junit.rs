//! The report as JUnit XML: a suite per group, and one for what could not be checked.

use super::terminal::time_shown;
use super::{details, troubles};
use crate::grade::{Grade, Results};
use crate::printable::shown;
use std::path::Path;
use std::time::Duration;

pub fn is_report(start: &str) -> bool {
    start.starts_with('<') && start.contains("<testsuite")
}

pub fn render(results: &Results) -> String {
    let errors = troubles::errors(&results.troubles);
    let time_of = |grade: &Grade| time_shown(&grade.usage, results.limits);
    let counts = |grades: Vec<&Grade>, errors: usize| {
        let tests = grades.len() + errors;
        let failures = grades.iter().filter(|grade| !grade.passed()).count();
        let time = grades.into_iter().map(time_of).sum::<Duration>().as_secs_f64();
        format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" time=\"{time:.3}\"")
    };
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    let all = results.graded.iter().map(|(_, grade)| grade).collect();
    xml += &format!("<testsuites name=\"judge\" {}>\n", counts(all, errors.len()));
    for group in results.by_group().iter().filter(|group| !group.graded.is_empty()) {
        let name = escape(&shown(&group.group.path));
        let grades = group.graded.iter().map(|(_, grade)| grade).collect();
        xml += &format!("  <testsuite name=\"{name}\" {}>\n", counts(grades, 0));
        for (case, grade) in &group.graded {
            let failure = (!grade.passed()).then(|| {
                let lines =
                    [details::reasons(grade, results.limits), details::input(grade)].concat();
                let (code, gist, body) = (
                    grade.verdict.code(),
                    escape(&details::gist(grade, results.limits)),
                    escape(&lines.join("\n")),
                );
                format!("<failure type=\"{code}\" message=\"{code}: {gist}\">{body}</failure>")
            });
            xml += &test_case(&name, &case.input, time_of(grade), failure);
        }
        xml += "  </testsuite>\n";
    }
    if !errors.is_empty() {
        xml += &format!("  <testsuite name=\"set-up\" {}>\n", counts(Vec::new(), errors.len()));
        for fault in &errors {
            // GitLab shows only the body.
            let reason = escape(&fault.reason);
            let error = format!("<error message=\"{reason}\">{reason}</error>");
            xml += &test_case("set-up", &fault.path, Duration::ZERO, Some(error));
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn test_case(suite: &str, file: &Path, time: Duration, content: Option<String>) -> String {
    let (name, time) = (escape(&shown(file)), time.as_secs_f64());
    let start = format!(
        "    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{time:.3}\" file=\"{name}\""
    );
    match content {
        Some(content) => format!("{start}>\n      {content}\n    </testcase>\n"),
        None => format!("{start}/>\n"),
    }
}

/// The text is already printable, so it has none of the characters that XML forbids.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
