//! All that a student reads, in English and in Brazilian Portuguese. `hints/` has the hints. Each
//! `{}` stands for a value.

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

/// What a quoted text is called: beside each line on the terminal, and above it in the feedback.
pub struct Label {
    pub short: Phrase,
    pub heading: Phrase,
}

#[rustfmt::skip]
mod table {
    use super::{Label, Phrase};

    pub const TITLE: Phrase = Phrase("Feedback from judge for ", "Retorno do judge para ");
    pub const WEIGHT: Phrase = Phrase("weight: {}", "peso: {}");
    pub const FILE: Phrase = Phrase("file: {}", "arquivo: {}");
    pub const MARK: Phrase = Phrase("mark: {} ({} of {} cases passed)", "pontos: {} ({} de {} casos certos)");
    pub const GROUP: Phrase = Phrase("{}: {} of {} points", "{}: {} de {} pontos");
    pub const TOTAL: Phrase = Phrase("total: {}", "total: {}");
    pub const GRADE: Phrase = Phrase("grade: {} out of {}", "nota: {} de {}");

    pub const ACCEPTED: Phrase = Phrase("Accepted", "Aceito");
    pub const WRONG_ANSWER: Phrase = Phrase("Wrong answer", "Resposta errada");
    pub const RUNTIME_ERROR: Phrase = Phrase("Runtime error", "Erro de execução");
    pub const OVER_TIME: Phrase = Phrase("Time limit exceeded", "Tempo limite excedido");
    pub const OVER_MEMORY: Phrase = Phrase("Memory limit exceeded", "Limite de memória excedido");
    pub const OVER_OUTPUT: Phrase = Phrase("Output limit exceeded", "Limite de saída excedido");
    pub const COMPILE_ERROR: Phrase = Phrase("Compile error", "Erro de compilação");

    pub const IN_CASE: Phrase = Phrase("{} in the case {}", "{} no caso {}");
    pub const IN_SECRET_CASE: Phrase = Phrase("{} in a secret case", "{} em um caso secreto");
    pub const REASON: Phrase = Phrase("reason:", "motivo:");
    pub const HINT: Phrase = Phrase("hint: {}", "dica: {}");
    pub const TOO_LONG: Phrase = Phrase("(too long to show)", "(longa demais para mostrar)");
    pub const EMPTY: Phrase = Phrase("(empty)", "(vazia)");
    pub const END: Phrase = Phrase("(end)", "(fim)");

    pub const INPUT: Label = Label { short: Phrase("input", "entrada"), heading: Phrase("input:", "entrada:") };
    pub const EXPECTED: Label = Label { short: Phrase("expected", "esperado"), heading: Phrase("expected output:", "saída esperada:") };
    pub const OUTPUT: Label = Label { short: Phrase("actual", "obtido"), heading: Phrase("your output:", "sua saída:") };
    pub const EXPECTED_END: Label = Label { short: Phrase("expected", "esperado"), heading: Phrase("your output must end with:", "sua saída deve terminar com:") };
    pub const END_OF_OUTPUT: Label = Label { short: Phrase("actual", "obtido"), heading: Phrase("the end of your output:", "o fim da sua saída:") };
    pub const START_OF_OUTPUT: Label = Label { short: Phrase("output", "saída"), heading: Phrase("the start of your output:", "o começo da sua saída:") };
    pub const CHECKER: Label = Label { short: Phrase("checker", "corretor"), heading: Phrase("checker's message:", "mensagem do corretor:") };
    pub const STDERR: Label = Label { short: Phrase("stderr", "erro"), heading: Phrase("error message:", "mensagem de erro:") };
    pub const COMPILER: Label = Label { short: Phrase("compiler", "compilador"), heading: Phrase("error message:", "mensagem de erro:") };

    pub const AT_PLACE: Phrase = Phrase("line {}, column {}: expected {}, found {}", "linha {}, coluna {}: esperava {}, encontrou {}");
    pub const OVER_TOLERANCE: Phrase = Phrase(": the error is {}, over the tolerance of {}", ": o erro é {}, acima da tolerância de {}");
    pub const RELATIVE: Phrase = Phrase(" (relative {})", " (relativo {})");
    pub const WITHIN_TOLERANCE: Phrase = Phrase("a number needs only to be within the tolerance of {}", "um número só precisa estar dentro da tolerância de {}");
    pub const OUTPUT_ENDS: Phrase = Phrase("the end of the output", "o fim da saída");
    pub const LINE_ENDS: Phrase = Phrase("the end of the line", "o fim da linha");
    pub const SPACE: Phrase = Phrase("a space", "um espaço");
    pub const TAB: Phrase = Phrase("a tab", "uma tabulação");
    pub const CARRIAGE_RETURN: Phrase = Phrase("a carriage return", "um retorno de carro (CR)");
    pub const NO_BREAK_SPACE: Phrase = Phrase("a no-break space (U+00A0)", "um espaço sem quebra (U+00A0)");
    pub const BYTE_ORDER_MARK: Phrase = Phrase("a byte-order mark (U+FEFF)", "uma marca de ordem de bytes (U+FEFF)");
    pub const NOT_UTF8: Phrase = Phrase("the byte 0x{}, which is not UTF-8", "o byte 0x{}, que não é UTF-8");

    pub const TOO_SHORT: Phrase = Phrase("the output does not end with the answer: it is too short", "a saída não termina com a resposta: ela é curta demais");
    pub const OTHER_ENDING: Phrase = Phrase("the output does not end with the answer: expected {}, found {}", "a saída não termina com a resposta: esperava {}, encontrou {}");
    pub const BEFORE: Phrase = Phrase("{} before \"{}\"", "{} antes de \"{}\"");
    pub const NEGATED: Phrase = Phrase("the output has \"não\" or \"not\" before the answer", "a saída tem \"não\" ou \"not\" antes da resposta");
    pub const IN_QUESTION: Phrase = Phrase("the output has the answer only in a question", "a saída só tem a resposta dentro de uma pergunta");
    pub const IN_PROMPT: Phrase = Phrase("the output has the answer only in a prompt, which ends in \":\" or \">\"", "a saída só tem a resposta dentro de um pedido de dados, que termina em \":\" ou \">\"");
    pub const LONGER_LIST: Phrase = Phrase("the output has a longer list, with {} before the answer", "a saída tem uma lista mais longa, com {} antes da resposta");
    pub const REJECTED: Phrase = Phrase("the checker rejected it", "o corretor recusou a saída");
    pub const REJECTED_SILENTLY: Phrase = Phrase("the checker rejected it, with no message", "o corretor recusou a saída, sem mensagem");

    pub const COMPILER_FAILED: Phrase = Phrase("the compiler failed: {}", "o compilador falhou: {}");
    pub const NO_MAIN: Phrase = Phrase("error: it has no function main", "erro: falta a função main");
    pub const BUILD_TIME: Phrase = Phrase("the build took over {} s", "a compilação levou mais de {} s");
    pub const BUILD_MEMORY: Phrase = Phrase("the build used too much memory or output", "a compilação usou memória demais, ou imprimiu demais");
    pub const BUILD_FILE: Phrase = Phrase("the build wrote a file of over {}", "a compilação gravou um arquivo de mais de {}");

    pub const EXIT_CODE: Phrase = Phrase("exit code {}", "código de saída {}");
    pub const ENDED_BY_SIGNAL: Phrase = Phrase("ended by signal: {}", "encerrado pelo sistema, com o sinal {}");
    pub const ENDED_BY: Phrase = Phrase("ended by {}", "encerrado pelo sistema, com {}");
    pub const TIME_LIMIT: Phrase = Phrase("over the time limit of {} s", "passou do limite de tempo de {} s");
    pub const CPU_LIMIT: Phrase = Phrase("over the CPU time limit of {} s", "passou do limite de tempo de CPU de {} s");
    pub const MEMORY_LIMIT: Phrase = Phrase("over the memory limit of {}", "passou do limite de memória de {}");
    pub const OUTPUT_LIMIT: Phrase = Phrase("over the output limit of {}", "passou do limite de saída de {}");
    pub const FILE_LIMIT: Phrase = Phrase("wrote a file of over {}", "gravou um arquivo de mais de {}");
    pub const FOLDER_LIMIT: Phrase = Phrase("wrote over {} in its folder", "gravou mais de {} na sua pasta");
    pub const ENTRY_LIMIT: Phrase = Phrase("made over {} files and folders", "criou mais de {} arquivos e pastas");
    pub const PROCESS_LIMIT: Phrase = Phrase("had over {} processes and threads at a time", "teve mais de {} processos e threads ao mesmo tempo");
    pub const AT_KEYBOARD: Phrase = Phrase("it was run as at a keyboard, where clearing stdin drops the rest of the line", "o programa rodou como no teclado, onde limpar a entrada (stdin) descarta o resto da linha");

    pub const SAME_AS: Phrase = Phrase("the same as {}", "o mesmo que em {}");
    pub const ONLY_THE_FIRST: Phrase = Phrase("Only the first {} failures have details. For another, give its file as the path.", "Só as {} primeiras falhas têm detalhes. Para ver outra, dê o arquivo dela como caminho.");
    pub const MORE_INPUT: Phrase = Phrase("... and more; --save NAME writes all of it", "... e mais; --save NOME grava tudo");
    pub const SHORTEST_INPUT: Phrase = Phrase("This is the shortest input found: {} bytes. To make it again:", "Esta é a menor entrada encontrada: {} bytes. Para gerá-la de novo:");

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
