//! Each kind of bad input, and what is said about it.

use crate::support::{run, text, transcript};

fn refusals(line: &str, inputs: &[&[u8]]) -> String {
    for input in inputs {
        let output = run(line, input);
        let refused = output.status.code() == Some(1) && output.stdout.is_empty();
        assert!(refused, "{} gave {}", input.escape_ascii(), text(&output.stdout));
    }
    inputs.iter().map(|input| transcript(line, input)).collect()
}

#[test]
fn values() {
    insta::assert_snapshot!(refusals(
        "battle",
        &[
            b"",
            b"21\n7\n7\n\n\n",
            b"21\n7\n7\n12\n55\n",
            b"21\n7\n101\n12\n",
            b"21 0 7 12",
            b"21 7 7 18446744073709551628",
            b"-21 7 7 12",
            b"21 7.5 7 12",
            b"21 7 7 1O",
            b"l2 7 7 12",
            b"2l\n21 7 7 12",
            b"\x9121\x92\x93\x94 7 7 12",
            b"21 7\nSaida\n7 12",
            b"[21, 7, 7, 12]",
            b"21,,7,7,12",
            b"21\n;7\n7\n12",
        ]
    ));
}

#[test]
fn text_and_limits() {
    insta::assert_snapshot!(refusals(
        "battle",
        &[
            "21\r\n7\r\u{a0}\t7\u{200b}é\x1b[0m 12".as_bytes(),
            b"21 7 7 abcdefghijklmnopqrstuvwxyz1234",
            b"21 7 7 abcdefghijklmnopqrstuvwxyz12345",
            format!("{:0>101} 7 7 12", 21).as_bytes(),
            format!("{}\n21 7 7 12", "x".repeat(4097)).as_bytes(),
            b"2\x001\x00\n\x00",
            b"PK\x03\x04\x00",
            b"\xff\xfe2\x001",
            b"21 7 7 1\x1a2",
        ]
    ));
}

#[test]
fn boards() {
    let rows = "0 0 0 0 0 0 0 0\n".repeat(7);
    let last_rows = [
        "0 0 0 0 0 0 0",
        "0 0 0 0 0 0 0 0 0",
        "0 0 0 0 0 7 0 0",
        "0 0 0 11 0 0 0",
        "00000900",
        "0000x000",
        "0 00000000",
        "[0 0 0 0 0 0 0 0",
        "0 0 0 0 0 0 0 0]",
        "[[[0 0 0 0 0 0 0 0]]]",
        "[] 0 0 0 0 0 0 0 0",
    ];
    let boards = last_rows.map(|last| format!("{rows}{last}\n"));
    insta::assert_snapshot!(refusals("chess", &boards.each_ref().map(|board| board.as_bytes())));
}

#[test]
fn maps() {
    insta::assert_snapshot!(refusals(
        "zombies",
        &[
            b"\n",
            b"[[0,12,0]]\nD",
            b"[[0,33]]\nD",
            b"0 33\n0 0\nS",
            b"0 x\n",
            b"0 0\n-1 0\n",
            b"[[0,11,,22]]",
            b"[[0, 11, 0, , 22]]",
            b"[[0,1:,0]]",
            b"[[0,:,0]]",
            b"[[0,11],[0]]",
            b"[[0,11],[0,0,0,0]]",
            b"0 0 0\n0 0\n",
            b"[[0,11],0]",
            b"[[0,11],[0,0]\nD",
            b"[[0,11\nD",
            b"[[0,11]",
            b"[[0,11]]]",
            b"[[]]",
            b"2 3\n0 0 0\n",
            b"2 3\n0 0 0\nDD",
            b"1 3\n0 0 0\n0 0 0\n",
            b"2 3\n0 0 0 0\n",
            b"2 3\n0 0\n",
            b"0 3\n",
            b"10000 10000\n",
            b"10000 10001\n",
            b"4294967296 4294967296\n",
        ]
    ));
}

#[test]
fn moves() {
    insta::assert_snapshot!(refusals(
        "zombies",
        &[
            b"[[0,0],[0,0]]\nA",
            b"[[0,0],[0,0]]\nDw",
            b"[[0,0],[0,0]]\nSDD",
            b"[[0,0],[0,0]]\nD\n S S",
            b"[[0,0],[0,0]]\nDSX",
            "[[0,0],[0,0]]\nDŃ".as_bytes(),
            b"[[0,0],[0,0]]\nD\n0 0",
            b"[[0,0],[0,0]]\n[D]",
            b"[[0,0],[0,0]]\nD,,S",
            b"[[0,0],[0,0]]\n\"DS",
        ]
    ));
}
