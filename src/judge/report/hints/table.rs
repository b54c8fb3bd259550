//! The hints. The first row that fits a judgement is its hint.

use super::Hint;
use super::rounding::is_rounded_otherwise;
use super::signs::*;
use crate::check::Leniency;
use crate::grade::Verdict;
use crate::process::{Limit, Role};
use crate::report::phrases::Phrase;

const NOTHING: Phrase = Phrase("", "");
const WOULD_PASS: Phrase = Phrase(", so {lenient} would pass it", ", então passaria com {lenient}");
const UNLESS_IGNORED: Phrase = Phrase(" without --ignore-exit-code", " sem --ignore-exit-code");

pub const HINTS: &[Hint] = &[
    Hint {
        fits: |judgement| difference(judgement).is_some_and(has_a_colour),
        brief: "colour",
        cause: Phrase(
            "the output has a terminal's codes, such as colours{option}",
            "a saída tem códigos do terminal, como cores{option}",
        ),
        advice: Phrase("print plain text, with no `\\033[`", "imprima só texto, sem `\\033[`"),
        option: Phrase(", and {lenient} would pass it", ", e passaria com {lenient}"),
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Prompts),
        brief: "prompts",
        cause: Phrase(
            "the right answer is there, after a prompt or before one",
            "a resposta certa está lá, junto de uma pergunta",
        ),
        advice: Phrase(
            "print only the answer, with no `{prompt}`{option}",
            "imprima só a resposta, sem `{prompt}`{option}",
        ),
        option: Phrase(", or use {lenient}", ", ou use {lenient}"),
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Accents),
        brief: "accents",
        cause: Phrase(
            "the words are right, but not their accents{option}",
            "as palavras estão certas, mas não os acentos{option}",
        ),
        advice: Phrase("write each as it is expected", "escreva cada uma como é esperado"),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Case),
        brief: "letter case",
        cause: Phrase(
            "the words are right, but not their letter case{option}",
            "as palavras estão certas, mas não as maiúsculas e minúsculas{option}",
        ),
        advice: Phrase("write each as it is expected", "escreva cada uma como é esperado"),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Tokens),
        brief: "spacing",
        cause: Phrase("the words are right{option}", "as palavras estão certas{option}"),
        advice: Phrase(
            "check the spaces and the line ends",
            "confira os espaços e as quebras de linha",
        ),
        option: WOULD_PASS,
    },
    Hint {
        fits: |judgement| difference(judgement).is_some_and(is_a_decimal_comma),
        brief: "comma",
        cause: Phrase("a number has a decimal comma", "um número saiu com vírgula decimal"),
        advice: Phrase("print a point, as in 2.5", "imprima um ponto, como em 2.5"),
        option: NOTHING,
    },
    Hint {
        fits: lacks_a_windows_header,
        brief: "Windows only",
        cause: Phrase("only Windows has this header", "só o Windows tem esse cabeçalho"),
        advice: Phrase(
            "remove its #include, and calls such as getch()",
            "tire o #include dele, e chamadas como getch()",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| windows_function(judgement).is_some(),
        brief: "Windows only",
        cause: Phrase("only Windows has {function}", "só o Windows tem {function}"),
        advice: Phrase(
            "use a function of standard C, such as scanf or toupper, or write your own",
            "use uma função do C padrão, como scanf ou toupper, ou escreva a sua",
        ),
        option: NOTHING,
    },
    Hint {
        fits: is_cpp_saved_as_c,
        brief: "C++ in a .c file",
        cause: Phrase(
            "this is C++, but a .c file is built as C",
            "isto é C++, mas um arquivo .c é compilado como C",
        ),
        advice: Phrase("give it a name that ends in .cpp", "dê a ele um nome terminado em .cpp"),
        option: NOTHING,
    },
    Hint {
        fits: has_odd_spaces,
        brief: "no-break spaces",
        cause: Phrase(
            "the code has no-break spaces, as text from a web page does",
            "o código tem espaços especiais, como os de uma página da web",
        ),
        advice: Phrase(
            "delete its spaces, and type them again",
            "apague os espaços e digite-os de novo",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| says(judgement, &["Missing parentheses in call to 'print'"]),
        brief: "Python 2",
        cause: Phrase("this `print` is that of Python 2", "esse `print` é do Python 2"),
        advice: Phrase("in Python 3, write `print(x)`", "no Python 3, escreva `print(x)`"),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| matches!(judgement.verdict, Verdict::Over(Limit::Processes)),
        brief: "too many processes",
        cause: Phrase(
            "a run may have {processes} processes and threads at a time",
            "uma execução pode ter {processes} processos e threads ao mesmo tempo",
        ),
        advice: Phrase("wait for each one to end", "espere cada um terminar"),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| {
            matches!(judgement.verdict, Verdict::Over(Limit::File | Limit::Folder | Limit::Entries))
        },
        brief: "too much in files",
        cause: Phrase(
            "its files are too large or too many",
            "os arquivos dele são grandes ou numerosos demais",
        ),
        advice: Phrase(
            "look for a loop that writes without end",
            "procure um laço que grava sem parar",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| matches!(judgement.verdict, Verdict::Over(Limit::Output)),
        brief: "endless output",
        cause: Phrase(
            "a loop may not stop when the input ends, as a menu that repeats",
            "um laço pode não parar quando a entrada acaba, como um menu que se repete",
        ),
        advice: Phrase(
            "leave the loop when a read fails",
            "saia do laço quando uma leitura falhar",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| missing_module(judgement).is_some(),
        brief: "no module {module}",
        cause: Phrase("the module {module} was not found", "o módulo {module} não foi encontrado"),
        advice: Phrase(
            "hand it in with the program, or use only what is installed",
            "entregue-o junto com o programa, ou use só o que está instalado",
        ),
        option: NOTHING,
    },
    Hint {
        fits: was_refused_by_the_sandbox,
        brief: "sandbox",
        cause: Phrase(
            "each run starts in an empty folder, and may use only that and stdin",
            "cada execução começa em uma pasta vazia, e só pode usar essa pasta e a entrada padrão \
             (stdin)",
        ),
        advice: Phrase(
            "remove what uses other files or the network",
            "tire o que usa outros arquivos ou a rede",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| opens_a_missing_file(judgement) && judgement.limits.role == Role::Source,
        brief: "opens a file",
        cause: Phrase(
            "the program opens a file that is not there, since each run starts in an empty folder",
            "o programa abre um arquivo que não existe, pois cada execução começa em uma pasta \
             vazia",
        ),
        advice: Phrase(
            "read the case from standard input (stdin)",
            "leia os dados da entrada padrão (stdin)",
        ),
        option: NOTHING,
    },
    Hint {
        fits: opens_a_missing_file,
        brief: "opens a file",
        cause: Phrase(
            "the program opens a file that is not there",
            "o programa abre um arquivo que não existe",
        ),
        advice: Phrase(
            "read the case from standard input (stdin)",
            "leia os dados da entrada padrão (stdin)",
        ),
        option: NOTHING,
    },
    Hint {
        fits: reads_after_the_answer,
        brief: "last Enter",
        cause: Phrase(
            "it printed the answer, and then found no more input",
            "ele imprimiu a resposta e tentou ler mais",
        ),
        advice: Phrase(
            "remove the last \"press Enter\" or \"play again?\"",
            "tire o \"pressione Enter\" ou o \"jogar de novo?\" do final",
        ),
        option: NOTHING,
    },
    Hint {
        fits: needs_one_scanner,
        brief: "one Scanner",
        cause: Phrase(
            "the input is a file, so a second Scanner, System.console() and JOptionPane get none \
             of it",
            "a entrada é um arquivo, e nada dela chega a um segundo Scanner, a System.console() ou \
             ao JOptionPane",
        ),
        advice: Phrase(
            "read all with one `new Scanner(System.in)`",
            "leia tudo com um só `new Scanner(System.in)`",
        ),
        option: NOTHING,
    },
    Hint {
        fits: has_run_out_of_input,
        brief: "end of input",
        cause: Phrase(
            "it read past the end of the input",
            "ele tentou ler depois do fim da entrada",
        ),
        advice: Phrase(
            "read only what the statement gives, with no \"play again?\"",
            "leia só o que o enunciado dá, sem \"jogar de novo?\"",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| has_only_a_wrong_exit_code(judgement) && may_be_in_c(judgement),
        brief: "exit code",
        cause: Phrase(
            "the output was right, but the exit code must be 0{option}",
            "a saída estava certa, mas o código de saída deve ser 0{option}",
        ),
        advice: Phrase(
            "in C and C++, write `int main` and end it with `return 0`",
            "em C e C++, escreva `int main` e termine com `return 0`",
        ),
        option: UNLESS_IGNORED,
    },
    Hint {
        fits: has_only_a_wrong_exit_code,
        brief: "exit code",
        cause: Phrase(
            "the output was right, but the exit code must be 0{option}",
            "a saída estava certa, mas o código de saída deve ser 0{option}",
        ),
        advice: NOTHING,
        option: UNLESS_IGNORED,
    },
    Hint {
        fits: may_have_filled_a_small_stack,
        brief: "small stack",
        cause: Phrase(
            "this system limits the stack to {stack}, so deep recursion may be the cause",
            "este sistema limita a pilha a {stack}, e a causa pode ser uma recursão profunda",
        ),
        advice: NOTHING,
        option: NOTHING,
    },
    Hint {
        fits: |judgement| has_segmentation_fault(judgement) && is_in_c(judgement),
        brief: "segmentation fault",
        cause: Phrase("it used memory that is not its own", "ele usou memória que não é dele"),
        advice: Phrase(
            "look for a missing `&` in `scanf`, or an index out of range",
            "veja se falta um `&` no `scanf`, ou se um índice está fora do vetor",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| {
            has_divided_by_zero(judgement) && (is_in_c(judgement) || judgement.language.is_none())
        },
        brief: "division by zero",
        cause: Phrase(
            "it divided a whole number by zero",
            "ele dividiu um número inteiro por zero",
        ),
        advice: Phrase(
            "check the divisor before each `/` and `%`",
            "confira o divisor antes de cada `/` e `%`",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| has_met_a_trap(judgement) && is_in_c(judgement),
        brief: "impossible step",
        cause: Phrase(
            "it came to a step that cannot work, as when a whole number is divided by zero",
            "ele chegou a um passo impossível, como dividir um número inteiro por zero",
        ),
        advice: Phrase(
            "look for a divisor that is always 0, or a missing `return`",
            "procure um divisor que é sempre 0, ou um `return` que falta",
        ),
        option: NOTHING,
    },
    Hint {
        fits: |judgement| was_waiting(judgement) && judgement.limits.cpu.is_none(),
        brief: "idle",
        cause: WAS_WAITING,
        advice: Phrase("{option}", "{option}"),
        option: Phrase("--cpu-limit counts only CPU time", "--cpu-limit conta só o tempo de CPU"),
    },
    Hint { fits: was_waiting, brief: "idle", cause: WAS_WAITING, advice: NOTHING, option: NOTHING },
    Hint {
        fits: |judgement| leniencies(judgement).contains(&Leniency::Ending),
        brief: "try --compare ending",
        cause: Phrase(
            "the output ends with the right answer{option}",
            "a saída termina com a resposta certa{option}",
        ),
        advice: Phrase(
            "print only the answer, in the very form that is expected",
            "imprima só a resposta, exatamente no formato esperado",
        ),
        option: WOULD_PASS,
    },
    Hint {
        fits: is_rounded_otherwise,
        brief: "rounding",
        cause: Phrase("a number differs only by rounding", "um número só difere no arredondamento"),
        advice: Phrase(
            "check how the program rounds, and how many decimals it prints{option}",
            "confira como o programa arredonda, e quantas casas decimais ele imprime{option}",
        ),
        option: Phrase(
            " (Java rounds 7.25 up to 7.3, where C and Python round it down to 7.2)",
            " (Java arredonda 7.25 para 7.3, e C e Python arredondam para 7.2)",
        ),
    },
    Hint {
        fits: |judgement| judgement.clearing_call.is_some(),
        brief: "{call} on stdin",
        cause: Phrase(
            "the call of {call} on stdin may be the cause, since the input is a file and not a \
             keyboard",
            "a chamada de {call} em stdin pode ser a causa, pois a entrada é um arquivo e não o \
             teclado",
        ),
        advice: Phrase(
            "skip a line end with `scanf(\" \")`, or in C++ with `cin >> ws`",
            "pule o fim da linha com `scanf(\" \")`, ou em C++ com `cin >> ws`",
        ),
        option: NOTHING,
    },
];

const WAS_WAITING: Phrase = Phrase(
    "it used little CPU time, so it was waiting or the machine is busy",
    "ele usou pouco a CPU, então ficou esperando ou a máquina estava ocupada",
);
