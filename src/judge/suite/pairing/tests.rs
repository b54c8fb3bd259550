//! The rules for names, with no files behind them.

use super::*;

fn names(files: &str) -> Names {
    Names::of_answer_folder(files.split_whitespace().map(OsString::from).collect())
}

/// `a>b` is a pair, `(c)` another possible answer, `a?b` an input that lacks `b`, and `!b` an
/// answer alone. A digit before `/` is a folder of answers.
fn paired(files: &str, answer_folders: Option<&[&str]>) -> String {
    let folders: Option<Vec<_>> =
        answer_folders.map(|all| all.iter().map(|files| names(files)).collect());
    let own = names(files);
    let Pairing { inputs, mut answers_alone } = own.pair(folders.as_deref());
    let text = |name: &OsStr| name.to_str().unwrap().to_string();
    let show = |input: &NamedInput| match &input.answer {
        Some(Answer { folder, file, other }) => format!(
            "{}>{}{}{}",
            text(input.file),
            folder.map_or(String::new(), |index| format!("{index}/")),
            text(file),
            other.map_or(String::new(), |other| format!("({})", text(other))),
        ),
        None => {
            let wanted = input.answer_names(folders.is_some());
            format!("{}?{}", text(input.file), text(wanted.last().unwrap()))
        }
    };
    answers_alone.sort();
    let alone = answers_alone.iter().map(|answer| format!("!{}", text(answer)));
    inputs.iter().map(show).chain(alone).collect::<Vec<_>>().join(" ")
}

fn assert_paired(examples: &[(&str, &str)]) {
    for (files, expected) in examples {
        assert_eq!(paired(files, None), *expected, "{files}");
    }
}

#[test]
fn each_kind_of_name_is_paired_whatever_its_letter_case() {
    let pairs = "1.in>1.ans 1.in>1.sol a.b.in>a.b.out hanoi.i10>hanoi.o10 in>out in2>out2 \
        entrada>saida entrada3>saida3 AÇÃO.IN>ação.Out H.I1>h.O1 entrada1.txt>saida1.txt \
        in1.txt>ans1.txt 1.in.txt>1.out.txt t.in.1a>t.out.1a input_007.TXT>OUTPUT_007.txt \
        arq01.in>arq01.res 01>01.a 7>7.A in1>answer1 in1.dat>expected1.dat 1.input>1.output \
        entrada1>SAÍDA1 entrada1>sai\u{301}da1 input1.in>output1.out in1.in.txt>in1.out.txt \
        a.1-in>a.1-sol";
    for pair in pairs.split(' ') {
        assert_eq!(paired(&pair.replace('>', " "), None), pair);
    }
}

#[test]
fn other_files_are_ignored() {
    let files = "README.md in~ in1.txt~ in.cpp gera_in.sh 1.in.bak sol sol1 ans1.txt 01.a main.o \
        main.i a.in1 i1 main1.txt inputs1.txt linha1.dat 1a 1.txt";
    assert_eq!(paired(files, None), "");
}

#[test]
fn the_best_answer_is_chosen() {
    assert_paired(&[
        ("1.in 1.out 1.sol 1.ans", "1.in>1.ans"),
        ("a.in a.out A.SOL", "a.in>A.SOL"),
        ("in1 ans1 out1 out01", "in1>out1 !out01"),
        ("in1.txt res1.txt sol1.txt out1.txt", "in1.txt>sol1.txt"),
        ("a.in a.OUT a.out", "a.in>a.out"),
        ("a.IN a.OUT a.out", "a.IN>a.OUT"),
        ("In1 OUT1 Out1 out1", "In1>Out1"),
        ("a.in A.out a.out", "a.in>a.out"),
        ("1.in 1.res 1.out", "1.in>1.out(1.res)"),
        ("1.in 1.res 1.ans", "1.in>1.ans"),
    ]);
}

#[test]
fn no_input_takes_the_answer_of_another() {
    assert_paired(&[
        ("a.in A.in a.out A.ans", "A.in>A.ans a.in>a.out"),
        ("a.in A.in a.out", "A.in?A.out a.in>a.out"),
        ("in1 entrada1 saida1", "entrada1>saida1 in1?out1"),
        ("in1.txt input1.txt output1.txt", "in1.txt?out1.txt input1.txt>output1.txt"),
        ("1.in 1.input 1.ans", "1.in>1.ans 1.input?1.output"),
        ("1 1.in 1.out", "1?1.a 1.in>1.out"),
    ]);
}

#[test]
fn a_missing_answer_is_named_as_its_input_is() {
    assert_paired(&[
        (
            "1.IN Entrada1.txt h.i1 input2",
            "1.IN?1.OUT Entrada1.txt?Saida1.txt h.i1?h.o1 input2?output2",
        ),
        ("2.out 2.res out3 h.o1 output4", "!2.out !h.o1 !out3"),
        ("01 01.out", "01?01.a !01.out"),
    ]);
}

#[test]
fn a_folder_of_inputs_pairs_with_the_folders_beside_it() {
    for (files, folders, expected) in [
        ("A_1 a_1 B", &["a_1 A_1 b"][..], "A_1>0/A_1 B>0/b a_1>0/a_1"),
        ("1.in 2.in h.i1", &["1.out 2.in h.o1"], "1.in>0/1.out 2.in>0/2.in h.i1>0/h.o1"),
        ("input00.txt 01", &["01", "output00.txt 01"], "01>0/01 input00.txt>1/output00.txt"),
        ("1.in 1.out 2.out", &["1.out"], "1.in>1.out !2.out"),
        ("01 1.in A_1 gen.py a~ README.md", &["gen.py"], "01?01 1.in?1.out A_1?A_1"),
    ] {
        assert_eq!(paired(files, Some(folders)), expected);
    }
}

#[test]
fn a_new_name_needs_a_digit_or_a_folder_of_inputs() {
    let certainty = |file: &str, folders| NamedInput::new(file.as_ref(), folders).certainty;
    let pair = [names("")];
    assert_eq!(certainty("in", None), Certainty::Certain);
    assert_eq!(certainty("input1.txt", None), Certainty::Likely);
    assert_eq!(certainty("input.txt", Some(&pair)), Certainty::Likely);
    assert_eq!(certainty("input.txt", None), Certainty::Doubtful);
}
