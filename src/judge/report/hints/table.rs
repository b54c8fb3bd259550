//! The hints. The first row that fits a judgement is its hint.

use super::Hint;
use super::signs::*;
use crate::check::Leniency;
use crate::grade::Verdict;
use crate::process::{Limit, Role};
use crate::report::phrases::Phrase;

const NO_OPTION: Phrase = Phrase("", "");
const WOULD_PASS: Phrase = Phrase(", so {lenient} would pass it", ", então passaria com {lenient}");
const UNLESS_IGNORED: Phrase = Phrase(" without --ignore-exit-code", " sem --ignore-exit-code");

pub const HINTS: &[Hint] = &[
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
        fits: |judgement| windows_function(judgement).is_some(),
        brief: "Windows only",
        text: Phrase(
            "only Windows has {function}; use a function of standard C, such as scanf or toupper, or \
             write your own",
            "só o Windows tem {function}; use uma função do C padrão, como scanf ou toupper, ou \
             escreva a sua",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: is_cpp_saved_as_c,
        brief: "C++ in a .c file",
        text: Phrase(
            "this is C++, but a .c file is built as C; give it a name that ends in .cpp",
            "isto é C++, mas um arquivo .c é compilado como C; dê a ele um nome terminado em .cpp",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: has_odd_spaces,
        brief: "no-break spaces",
        text: Phrase(
            "the code has no-break spaces, as text from a web page does; delete its spaces, and \
             type them again",
            "o código tem espaços especiais, como os de uma página da web; apague os espaços e \
             digite-os de novo",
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
        fits: |judgement| matches!(judgement.verdict, Verdict::Over(Limit::Output)),
        brief: "endless output",
        text: Phrase(
            "a loop may not stop when the input ends, as a menu that repeats; leave the loop when \
             a read fails",
            "um laço pode não parar quando a entrada acaba, como um menu que se repete; saia do \
             laço quando uma leitura falhar",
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
        fits: needs_one_scanner,
        brief: "one Scanner",
        text: Phrase(
            "the input is a file, so a second Scanner, System.console() and JOptionPane get none \
             of it; read all with one `new Scanner(System.in)`",
            "a entrada é um arquivo, e nada dela chega a um segundo Scanner, a System.console() ou \
             ao JOptionPane; leia tudo com um só `new Scanner(System.in)`",
        ),
        option: NO_OPTION,
    },
    Hint {
        fits: has_run_out_of_input,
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
        fits: |judgement| judgement.clearing_call.is_some(),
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
