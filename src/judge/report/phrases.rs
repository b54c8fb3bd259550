//! All that a student's feedback says, in English and in Brazilian Portuguese. `hints.rs` has the
//! hints. Each `{}` stands for a value.

use crate::natural::letters_and_digits;

/// The language that a person reads, as opposed to one that a program is in.
#[derive(Clone, Copy, Default)]
pub enum HumanLanguage {
    #[default]
    English,
    Portuguese,
}

/// The same thing in English, and then in Portuguese.
pub struct Phrase(pub &'static str, pub &'static str);

#[rustfmt::skip]
mod table {
    use super::Phrase;

    pub const TITLE: Phrase = Phrase("Feedback from judge for ", "Retorno do judge para ");
    pub const FILE: Phrase = Phrase("file: {}", "arquivo: {}");
    pub const MARK: Phrase = Phrase("mark: {} ({} of {} cases passed)", "pontos: {} ({} de {} casos certos)");
    pub const GROUP: Phrase = Phrase("{}: {} of {} points", "{}: {} de {} pontos");
    pub const TOTAL: Phrase = Phrase("total: {}", "total: {}");
    pub const GRADE: Phrase = Phrase("grade: {} out of {}", "nota: {} de {}");

    pub const WRONG_ANSWER: Phrase = Phrase("Wrong answer", "Resposta errada");
    pub const RUNTIME_ERROR: Phrase = Phrase("Runtime error", "Erro de execução");
    pub const OVER_TIME: Phrase = Phrase("Time limit exceeded", "Tempo limite excedido");
    pub const OVER_MEMORY: Phrase = Phrase("Memory limit exceeded", "Limite de memória excedido");
    pub const OVER_OUTPUT: Phrase = Phrase("Output limit exceeded", "Limite de saída excedido");
    pub const COMPILE_ERROR: Phrase = Phrase("Compile error", "Erro de compilação");

    pub const IN_CASE: Phrase = Phrase("{} in the case {}", "{} no caso {}");
    pub const IN_SECRET_CASE: Phrase = Phrase("{} in a secret case", "{} em um caso secreto");
    pub const INPUT: Phrase = Phrase("input:", "entrada:");
    pub const TOO_LONG: Phrase = Phrase("(too long to show)", "(longa demais para mostrar)");
    pub const EMPTY: Phrase = Phrase("(empty)", "(vazia)");
    pub const END: Phrase = Phrase("(end)", "(fim)");
    pub const EXPECTED: Phrase = Phrase("expected output:", "saída esperada:");
    pub const OUTPUT: Phrase = Phrase("your output:", "sua saída:");
    pub const EXPECTED_END: Phrase = Phrase("your output must end with:", "sua saída deve terminar com:");
    pub const END_OF_OUTPUT: Phrase = Phrase("the end of your output:", "o fim da sua saída:");
    pub const CHECKER: Phrase = Phrase("checker's message:", "mensagem do corretor:");
    pub const ERROR: Phrase = Phrase("error message:", "mensagem de erro:");
    pub const HINT: Phrase = Phrase("hint: {}", "dica: {}");

    pub const NONE_FOUND: Phrase = Phrase("No program was found for this exercise.", "Nenhum programa foi encontrado para este exercício.");
    pub const NONE_COUNTS: Phrase = Phrase("No program counts for this exercise.", "Nenhum programa contou para este exercício.");
    pub const ONLY_A_HELPER: Phrase = Phrase("{} is only a part of another program.", "{} é só uma parte de outro programa.");
    pub const NO_PLACE: Phrase = Phrase("No exercise was found for these files. Name each file for its exercise.", "Não foi possível saber de qual exercício são estes arquivos. Dê a cada arquivo o nome do seu exercício.");
    pub const NOT_ON_THE_LIST: Phrase = Phrase("These files are named for questions that are not on this list.", "Estes arquivos têm o nome de questões que não estão nesta lista.");
    pub const HIDDEN: Phrase = Phrase("{} was passed over, because its name starts with a dot.", "{} não foi lido, porque seu nome começa com um ponto.");
    pub const NOT_GRADED: Phrase = Phrase("It could not be graded. Ask your teacher.", "Não foi possível corrigir. Fale com seu professor.");
    pub const NOT_READ: Phrase = Phrase("{} could not be read, in whole or in part.", "Não foi possível ler {}, no todo ou em parte.");
    pub const SECRET_NOT_CHECKED: Phrase = Phrase("not checked: some of the secret cases", "não corrigido: parte dos casos secretos");
    pub const NOT_CHECKED: Phrase = Phrase("not checked: {}", "não corrigido: {}");
}

pub use table::*;

impl Phrase {
    /// Says whether a text is this phrase in either language, whatever its letter case and signs.
    pub fn is_spelled_by(&self, text: &str) -> bool {
        let text = letters_and_digits(text);
        text == letters_and_digits(self.0) || text == letters_and_digits(self.1)
    }
}

impl HumanLanguage {
    pub fn parse(code: &str) -> Option<HumanLanguage> {
        match code.to_lowercase().as_str() {
            "en" => Some(HumanLanguage::English),
            "pt" | "pt-br" | "pt_br" => Some(HumanLanguage::Portuguese),
            _ => None,
        }
    }

    pub fn of(self, phrase: &Phrase) -> &'static str {
        match self {
            HumanLanguage::English => phrase.0,
            HumanLanguage::Portuguese => phrase.1,
        }
    }

    /// Gives a phrase with its values in their places.
    pub fn fill(self, phrase: &Phrase, values: &[&dyn ToString]) -> String {
        let mut pieces = self.of(phrase).split("{}");
        let mut text = pieces.next().unwrap_or_default().to_string();
        for (value, piece) in values.iter().zip(pieces) {
            text += &value.to_string();
            text += piece;
        }
        text
    }

    pub fn decimal_sign(self) -> char {
        match self {
            HumanLanguage::English => '.',
            HumanLanguage::Portuguese => ',',
        }
    }
}
