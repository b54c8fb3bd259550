//! What the worksheet says about a student's submission.

use crate::report::phrases::Phrase;

const STAGES: [(Stage, Phrase); 4] = [
    (Stage::Submitted, Phrase("Submitted for grading", "Enviado para avaliação")),
    (Stage::NoSubmission, Phrase("No submission", "Nenhum envio")),
    (Stage::Draft, Phrase("Draft (not submitted)", "Rascunho (não enviado)")),
    (Stage::Reopened, Phrase("Reopened", "Reaberto")),
];

/// This is the last word of a part such as `2 days late`.
const LATE: Phrase = Phrase("late", "atrasado");

/// Moodle 4 has the first, and Moodle 5 the second, whose Portuguese is not known.
const FOLLOW_UPS: [Phrase; 2] = [
    Phrase("follow up submission received", "envio do acompanhamento recebido"),
    Phrase("resubmitted", "resubmitted"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Submitted,
    NoSubmission,
    Draft,
    Reopened,
    Unknown,
}

pub struct Status {
    pub stage: Stage,
    pub is_late: bool,
    /// The student submitted again after the grading.
    pub is_resubmitted: bool,
}

impl Status {
    /// Reads a cell such as `Submitted for grading - 2 days late - Graded`.
    pub fn read(cell: &str) -> Status {
        let mut parts = cell.split(" - ");
        let first = parts.next().unwrap_or_default();
        let known = STAGES.iter().find(|(_, words)| words.is_spelled_by(first));
        let stage = known.map_or(Stage::Unknown, |(stage, _)| *stage);
        let is_follow_up = |part: &str| FOLLOW_UPS.iter().any(|words| words.is_spelled_by(part));
        let is_resubmitted = parts.clone().any(is_follow_up);
        let mut last_words = parts.filter_map(|part| part.split_whitespace().last());
        Status { stage, is_late: last_words.any(|word| LATE.is_spelled_by(word)), is_resubmitted }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_is_read_in_either_language() {
        for (cell, stage, is_late) in [
            ("Submitted for grading - 2 days 3 hours late - Graded", Stage::Submitted, true),
            ("ENVIADO PARA AVALIAÇÃO - Avaliado - 2 dias atrasado", Stage::Submitted, true),
            ("No submission - Assignment is overdue by: 2 days", Stage::NoSubmission, false),
            ("Rascunho (não enviado) - Avaliado", Stage::Draft, false),
            ("Reopened", Stage::Reopened, false),
            ("", Stage::Unknown, false),
        ] {
            let status = Status::read(cell);
            assert_eq!((status.stage, status.is_late), (stage, is_late), "{cell}");
            assert!(!status.is_resubmitted);
        }
        for again in ["follow up submission received", "resubmitted"] {
            assert!(
                Status::read(&format!("Submitted for grading - Graded - {again}")).is_resubmitted
            );
        }
    }
}
