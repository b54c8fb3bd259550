//! The likely causes of a failure, as a table. The first row that fits a judgement is its hint.

use super::phrases::{HumanLanguage, Phrase};
use crate::check::{Difference, ESCAPE, Excerpt, Leniency, Wrong};
use crate::grade::{Crash, Judgement, Printed, Verdict};
use crate::printable::{Glyph, shown};
use crate::process::{self, Limit, MAX_PROCESSES, Role, is_segmentation_fault};
use crate::text;

/// A program that used less than this part of its time on the CPU was mostly waiting.
const BUSY_PART: f64 = 0.6;

const WINDOWS_HEADERS: [&str; 5] = ["conio.h", "windows.h", "dos.h", "direct.h", "tchar.h"];

/// JavaScript, Python, Java and Rust say one of these when a file is not there.
const MISSING_FILE_WORDS: [&str; 4] =
    ["ENOENT", "FileNotFound", "NoSuchFileException", "kind: NotFound"];

/// Tools and programs say one of these when the system refuses an action.
const REFUSAL_WORDS: [&str; 5] =
    ["ermission denied", "peration not permitted", "AccessDeniedException", "EACCES", "EPERM"];

/// Python, Java and Rust say one of these when the input has ended.
const END_OF_INPUT_WORDS: [&str; 4] =
    ["EOFError", "NoSuchElementException", "base 10: ''", "kind: Empty"];

pub struct Hint {
    fits: fn(&Judgement) -> bool,
    /// The word or two that go in a teacher's note.
    brief: &'static str,
    /// What probably happened, and after a `;` what the student can do about it.
    text: Phrase,
    /// What an option of `judge` can do. It goes at `{option}`, except in students' feedback.
    /// In it, `{lenient}` stands for the options that would pass the output.
    option: Phrase,
}

const NO_OPTION: Phrase = Phrase("", "");
const WOULD_PASS: Phrase = Phrase(", so {lenient} would pass it", ", então passaria com {lenient}");
const UNLESS_IGNORED: Phrase = Phrase(" without --ignore-exit-code", " sem --ignore-exit-code");

const HINTS: &[Hint] = &[
    Hint {
        fits: |judgement| difference(judgement).is_some_and(has_a_colour),
        brief: "colour",
        text: Phrase(
            "the output has a terminal's codes, such as colours{option}; print plain text, with no \
             `\\033[`",
            "a saída tem códigos do terminal, como cores{option}; imprima só texto, sem `\\033[`",
        ),
        option: Phrase(", and {lenient} would pass it", ", e passaria com {lenient}"),
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Prompts),
        brief: "prompts",
        text: Phrase(
            "the right answer is there, after a prompt or before one; print only the answer, with \
             no `{prompt}`{option}",
            "a resposta certa está lá, junto de uma pergunta; imprima só a resposta, sem `{prompt}`{option}",
        ),
        option: Phrase(", or use {lenient}", ", ou use {lenient}"),
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Accents),
        brief: "accents",
        text: Phrase(
            "the words are right, but not their accents{option}; write each as it is expected",
            "as palavras estão certas, mas não os acentos{option}; escreva cada uma como é esperado",
        ),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Case),
        brief: "letter case",
        text: Phrase(
            "the words are right, but not their letter case{option}; write each as it is expected",
            "as palavras estão certas, mas não as maiúsculas e minúsculas{option}; escreva cada uma como é \
             esperado",
        ),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Tokens),
        brief: "spacing",
        text: Phrase(
            "the words are right{option}; check the spaces and the line ends",
            "as palavras estão certas{option}; confira os espaços e as quebras de linha",
        ),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| difference(judgement).is_some_and(is_a_decimal_comma),
        brief: "comma",
        text: Phrase(
            "a number has a decimal comma; print a point, as in 2.5",
            "um número saiu com vírgula decimal; imprima um ponto, como em 2.5",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: lacks_a_windows_header,
        brief: "Windows only",
        text: Phrase(
            "only Windows has this header; remove its #include, and calls such as getch()",
            "só o Windows tem esse cabeçalho; tire o #include dele, e chamadas como getch()",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| says(judgement, &["Missing parentheses in call to 'print'"]),
        brief: "Python 2",
        text: Phrase(
            "this `print` is that of Python 2; in Python 3, write `print(x)`",
            "esse `print` é do Python 2; no Python 3, escreva `print(x)`",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| matches!(judgement.verdict, Verdict::Over(Limit::Processes)),
        brief: "too many processes",
        text: Phrase(
            "a run may have {processes} processes and threads at a time; wait for each one to end",
            "uma execução pode ter {processes} processos e threads ao mesmo tempo; espere cada um \
             terminar",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| {
            matches!(judgement.verdict, Verdict::Over(Limit::File | Limit::Folder | Limit::Entries))
        },
        brief: "too much in files",
        text: Phrase(
            "its files are too large or too many; look for a loop that writes without end",
            "os arquivos dele são grandes ou numerosos demais; procure um laço que grava sem parar",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| missing_module(judgement).is_some(),
        brief: "no module {module}",
        text: Phrase(
            "the module {module} was not found; hand it in with the program, or use only what is \
             installed",
            "o módulo {module} não foi encontrado; entregue-o junto com o programa, ou use só o que \
             está instalado",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: was_refused_by_the_sandbox,
        brief: "sandbox",
        text: Phrase(
            "each run starts in an empty folder, and may use only that and stdin; remove what \
             uses other files or the network",
            "cada execução começa em uma pasta vazia, e só pode usar essa pasta e a entrada padrão \
             (stdin); tire o que usa outros arquivos ou a rede",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| opens_a_missing_file(judgement) && judgement.limits.role == Role::Source,
        brief: "opens a file",
        text: Phrase(
            "the program opens a file that is not there, since each run starts in an empty folder; \
             read the case from standard input (stdin)",
            "o programa abre um arquivo que não existe, pois cada execução começa em uma pasta \
             vazia; leia os dados da entrada padrão (stdin)",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: opens_a_missing_file,
        brief: "opens a file",
        text: Phrase(
            "the program opens a file that is not there; read the case from standard input (stdin)",
            "o programa abre um arquivo que não existe; leia os dados da entrada padrão (stdin)",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: reads_after_the_answer,
        brief: "last Enter",
        text: Phrase(
            "it printed the answer, and then found no more input; remove the last \"press Enter\" \
             or \"play again?\"",
            "ele imprimiu a resposta e tentou ler mais; tire o \"pressione Enter\" ou o \
             \"jogar de novo?\" do final",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| crash(judgement).is_some() && says(judgement, &END_OF_INPUT_WORDS),
        brief: "end of input",
        text: Phrase(
            "it read past the end of the input; read only what the statement gives, with no \
             \"play again?\"",
            "ele tentou ler depois do fim da entrada; leia só o que o enunciado dá, sem \
             \"jogar de novo?\"",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| has_only_a_wrong_exit_code(judgement) && may_be_in_c(judgement),
        brief: "exit code",
        text: Phrase(
            "the output was right, but the exit code must be 0{option}; in C and C++, write \
             `int main` and end it with `return 0`",
            "a saída estava certa, mas o código de saída deve ser 0{option}; em C e C++, escreva \
             `int main` e termine com `return 0`",
        ),
        option: UNLESS_IGNORED,
    },
    Hint {
        fits: has_only_a_wrong_exit_code,
        brief: "exit code",
        text: Phrase(
            "the output was right, but the exit code must be 0{option}",
            "a saída estava certa, mas o código de saída deve ser 0{option}",
        ),
        option: UNLESS_IGNORED,
    },
    Hint {
        fits: may_have_filled_a_small_stack,
        brief: "small stack",
        text: Phrase(
            "this system limits the stack to {stack}, so deep recursion may be the cause",
            "este sistema limita a pilha a {stack}, e a causa pode ser uma recursão profunda",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| has_segmentation_fault(judgement) && is_in_c(judgement),
        brief: "segmentation fault",
        text: Phrase(
            "it used memory that is not its own; look for a missing `&` in `scanf`, or an index out \
             of range",
            "ele usou memória que não é dele; veja se falta um `&` no `scanf`, ou se um índice está \
             fora do vetor",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: |judgement| was_waiting(judgement) && judgement.limits.cpu.is_none(),
        brief: "idle",
        text: WAS_WAITING,
        option: Phrase(
            "; --cpu-limit counts only CPU time",
            "; --cpu-limit conta só o tempo de CPU",
        ),
    },
    Hint { fits: was_waiting, brief: "idle", text: WAS_WAITING, option: NO_OPTION },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Ending),
        brief: "try --compare ending",
        text: Phrase(
            "the output ends with the right answer{option}; print only the answer, in the very \
             form that is expected",
            "a saída termina com a resposta certa{option}; imprima só a resposta, exatamente no formato \
             esperado",
        ),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| is_wrong_answer(judgement) && judgement.clearing_call.is_some(),
        brief: "{call} on stdin",
        text: Phrase(
            "the call of {call} on stdin may be the cause, since the input is a file and not a \
             keyboard; skip a line end with `scanf(\" \")`, or in C++ with `cin >> ws`",
            "a chamada de {call} em stdin pode ser a causa, pois a entrada é um arquivo e não o \
             teclado; pule o fim da linha com `scanf(\" \")`, ou em C++ com `cin >> ws`",
        ),
        option: NO_OPTION,
    },
];

const WAS_WAITING: Phrase = Phrase(
    "it used little CPU time, so it was waiting or the machine is busy{option}",
    "ele usou pouco a CPU, então ficou esperando ou a máquina estava ocupada{option}",
);

impl Hint {
    pub fn on(judgement: &Judgement) -> Option<&'static Hint> {
        HINTS.iter().find(|hint| (hint.fits)(judgement))
    }

    pub fn in_brief(&self, judgement: &Judgement) -> String {
        filled_in(self.brief, judgement)
    }

    pub fn in_full(&self, judgement: &Judgement, language: HumanLanguage) -> String {
        let option = language.of(&self.option);
        let has_no_use = option.contains("{lenient}") && leniencies(judgement).is_empty();
        self.worded(judgement, language, if has_no_use { "" } else { option })
    }

    /// Says only what probably happened.
    pub fn cause(&self, judgement: &Judgement) -> String {
        self.in_full(judgement, HumanLanguage::English).split(';').next().unwrap_or_default().into()
    }

    pub fn for_student(&self, judgement: &Judgement, language: HumanLanguage) -> String {
        self.worded(judgement, language, "")
    }

    fn worded(&self, judgement: &Judgement, language: HumanLanguage, option: &str) -> String {
        filled_in(&language.of(&self.text).replace("{option}", option), judgement)
    }
}

fn filled_in(text: &str, judgement: &Judgement) -> String {
    let options: Vec<_> = leniencies(judgement).iter().map(|&option| flag_of(option)).collect();
    let mut text = text.to_string();
    for (placeholder, value) in [
        ("{lenient}", options.join(" ")),
        ("{prompt}", judgement.language.map_or("Digite: ", |language| language.prompt).into()),
        ("{stack}", process::stack_limit().unwrap_or_default().to_string()),
        ("{processes}", MAX_PROCESSES.to_string()),
        ("{call}", judgement.clearing_call.unwrap_or_default().into()),
        ("{module}", shown(missing_module(judgement).unwrap_or_default())),
    ] {
        text = text.replace(placeholder, &value);
    }
    text
}

fn flag_of(option: Leniency) -> &'static str {
    match option {
        Leniency::Tokens => "--compare tokens",
        Leniency::Case => "--ignore-case",
        Leniency::Accents => "--ignore-accents",
        Leniency::Prompts => "--ignore-prompts",
        Leniency::Ending => "--compare ending",
    }
}

fn leniencies(judgement: &Judgement) -> &[Leniency] {
    difference(judgement).map_or(&[], |difference| &difference.passes_with)
}

pub fn missing_module(judgement: &Judgement) -> Option<&str> {
    crash(judgement)?.missing_module.as_deref()
}

fn difference(judgement: &Judgement) -> Option<&Difference> {
    let Verdict::WrongAnswer(wrong) = &judgement.verdict else { return None };
    match &**wrong {
        Wrong::Differs(difference) => Some(difference),
        Wrong::Ending(_) | Wrong::Rejected { .. } => None,
    }
}

fn is_wrong_answer(judgement: &Judgement) -> bool {
    matches!(judgement.verdict, Verdict::WrongAnswer(_))
}

fn crash(judgement: &Judgement) -> Option<&Crash> {
    match &judgement.verdict {
        Verdict::RuntimeError(crash) => Some(crash),
        _ => None,
    }
}

/// Says whether the program or its compiler failed with one of these words.
fn says(judgement: &Judgement, words: &[&str]) -> bool {
    let message = match &judgement.verdict {
        Verdict::RuntimeError(crash) => &text::from_output(&crash.stderr.join(&b'\n')),
        Verdict::CompileError(error) => &error.message,
        _ => return false,
    };
    words.iter().any(|word| message.contains(word))
}

fn has_a_colour(difference: &Difference) -> bool {
    let has_escape = |text: &Excerpt| text.after.contains(&Glyph::Char(ESCAPE));
    has_escape(&difference.actual) && !has_escape(&difference.expected)
}

fn is_a_decimal_comma(difference: &Difference) -> bool {
    is_between_digits('.', &difference.expected) && is_between_digits(',', &difference.actual)
}

fn is_between_digits(sign: char, text: &Excerpt) -> bool {
    let is_digit = |glyph: Option<&Glyph>| matches!(glyph, Some(Glyph::Char('0'..='9')));
    let is_at_sign = text.after.first() == Some(&Glyph::Char(sign));
    is_at_sign && is_digit(text.before.last()) && is_digit(text.after.get(1))
}

fn opens_a_missing_file(judgement: &Judgement) -> bool {
    let has_said_so = crash(judgement).is_some() && says(judgement, &MISSING_FILE_WORDS);
    has_said_so || (judgement.wanted_a_file && !judgement.passed())
}

fn lacks_a_windows_header(judgement: &Judgement) -> bool {
    let Verdict::CompileError(error) = &judgement.verdict else { return false };
    let message = error.message.to_lowercase();
    WINDOWS_HEADERS.iter().any(|header| {
        let as_gcc_says = format!(" {header}: no such file");
        let as_clang_says = format!("'{header}' file not found");
        message.contains(&as_gcc_says) || message.contains(&as_clang_says)
    })
}

fn was_refused_by_the_sandbox(judgement: &Judgement) -> bool {
    judgement.was_confined && says(judgement, &REFUSAL_WORDS)
}

fn reads_after_the_answer(judgement: &Judgement) -> bool {
    let has_answered = crash(judgement).is_some_and(|crash| crash.printed != Printed::Other);
    has_answered && says(judgement, &END_OF_INPUT_WORDS)
}

fn has_only_a_wrong_exit_code(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| crash.printed == Printed::Answer)
}

/// A `void main` leaves any exit code, and says nothing.
fn may_be_in_c(judgement: &Judgement) -> bool {
    let is_silent = crash(judgement).is_some_and(|crash| crash.stderr.is_empty());
    is_silent && (judgement.language.is_none() || is_in_c(judgement))
}

fn is_in_c(judgement: &Judgement) -> bool {
    judgement.language.is_some_and(|language| matches!(language.name, "C" | "C++"))
}

fn has_segmentation_fault(judgement: &Judgement) -> bool {
    crash(judgement).is_some_and(|crash| is_segmentation_fault(crash.status))
}

fn may_have_filled_a_small_stack(judgement: &Judgement) -> bool {
    let usual_stack = process::stack_for(judgement.limits.memory);
    let is_small = process::stack_limit().is_some_and(|stack| stack < usual_stack);
    is_small && has_segmentation_fault(judgement)
}

fn was_waiting(judgement: &Judgement) -> bool {
    let was_idle =
        judgement.usage.cpu.is_some_and(|cpu| cpu < judgement.limits.time.mul_f64(BUSY_PART));
    was_idle && matches!(judgement.verdict, Verdict::Over(Limit::Time))
}
