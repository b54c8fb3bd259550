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

const FOLLOW_UP: Phrase =
    Phrase("follow up submission received", "envio do acompanhamento recebido");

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
        let is_resubmitted = parts.clone().any(|part| FOLLOW_UP.is_spelled_by(part));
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
        let again = "Submitted for grading - Graded - follow up submission received";
        assert!(Status::read(again).is_resubmitted);
    }
}
