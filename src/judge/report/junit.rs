//! The report as JUnit XML: a suite for each group, and one for what could not be checked.

use super::details::{self, time_shown};
use super::phrases::HumanLanguage::English;
use crate::fault::Fault;
use crate::grade::{Graded, Judgement, Results};
use crate::printable::shown;
use std::path::Path;
use std::time::Duration;

const START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" ";

/// Says whether a file that starts with this text is a report that `judge` wrote.
pub fn is_ours(start: &str) -> bool {
    start.starts_with(START)
}

/// Writes the results, and the `errors` that keep the run from passing.
pub fn render(results: &Results, errors: &[&Fault]) -> String {
    let all: Vec<_> = results.graded.iter().collect();
    let mut xml = format!("{START}{}>\n", counts(&all, errors.len()));
    for group in results.by_group() {
        if group.graded.is_empty() {
            continue;
        }
        let name = escape(&shown(&group.group.path));
        xml += &format!("  <testsuite name=\"{name}\" {}>\n", counts(&group.graded, 0));
        for Graded { case, judgement } in group.graded {
            xml += &test_case(&name, &case.input, time_shown(judgement), failure(judgement));
        }
        xml += "  </testsuite>\n";
    }
    if !errors.is_empty() {
        xml += &format!("  <testsuite name=\"set-up\" {}>\n", counts(&[], errors.len()));
        for fault in errors {
            // The reason stands twice, because GitLab shows only the body.
            let reason = escape(&fault.cause.to_string());
            let error = format!("<error message=\"{reason}\">{reason}</error>");
            xml += &test_case("set-up", &fault.path, Duration::ZERO, Some(error));
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn counts(graded: &[&Graded], errors: usize) -> String {
    let tests = graded.len() + errors;
    let failures = graded.iter().filter(|graded| !graded.judgement.passed()).count();
    let time: Duration = graded.iter().map(|graded| time_shown(&graded.judgement)).sum();
    let seconds = time.as_secs_f64();
    format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" time=\"{seconds:.3}\"")
}

fn failure(judgement: &Judgement) -> Option<String> {
    if judgement.passed() {
        return None;
    }
    let code = judgement.verdict.code();
    let gist = escape(&details::gist(judgement));
    let mut lines = details::reasons(judgement, English);
    lines.extend(details::input(judgement, English));
    let body = escape(&lines.join("\n"));
    Some(format!("<failure type=\"{code}\" message=\"{code}: {gist}\">{body}</failure>"))
}

fn test_case(suite: &str, file: &Path, time: Duration, content: Option<String>) -> String {
    let name = escape(&shown(file));
    let seconds = time.as_secs_f64();
    let start = format!(
        "    <testcase classname=\"{suite}\" name=\"{name}\" time=\"{seconds:.3}\" file=\"{name}\""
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
