//! Solutions of `zombies` in C that assume a size. The cases catch them all, and `stress` the small ones.

use crate::support::folder::Folder;
use crate::support::in_project;

/// Each word in capitals is replaced by a size or a type.
const SOLUTION: &str = r#"#include <stdio.h>
int main(void) {
    static int m[ROWS][COLUMNS];
    static char moves[MOVES];
    int depth = 0, x = 0, y = 0, sign;
    COINS coins = 0;
    LIFE life = 100;
    while ((sign = getchar()) != '\n') {
        if (sign == '[') depth++;
        else if (sign == ']') { depth--; x = 0; y++; }
        else if (sign == ',') x += depth == 2;
        else if (sign != '0') m[y][x] = 11 * (sign - '0');
        else m[y][x] = 0;
    }
    fgets(moves, sizeof moves, stdin);
    x = y = 0;
    for (char *move = moves; *move >= 'A'; move++) {
        x += (*move == 'D') - (*move == 'A');
        y += (*move == 'S') - (*move == 'W');
        if (m[y][x] == 22) life -= 5;
        if (m[y][x] == 11) { coins++; m[y][x] = 0; }
    }
    printf("posicao x:  %d\nposicao y:  %d\nmoedas:  %d\nlife:  %d\n", x, y, coins, life);
}"#;

const ENOUGH: [(&str, &str); 5] =
    [("ROWS", "2100"), ("COLUMNS", "2100"), ("MOVES", "50000"), ("COINS", "int"), ("LIFE", "int")];

fn solution_with(assumptions: &[(&str, &str)]) -> Folder {
    let mut source = SOLUTION.to_string();
    for (word, value) in assumptions.iter().chain(&ENOUGH) {
        source = source.replace(word, value);
    }
    Folder::with(&[("mine.c", &source)])
}

#[test]
#[ignore = "needs cc"]
fn the_cases_catch_each_assumed_size() {
    for (assumptions, code) in [
        (&[][..], 0),
        (&[("ROWS", "20"), ("COLUMNS", "20")], 1),
        (&[("ROWS", "1000")], 1),
        (&[("COLUMNS", "2048")], 1),
        (&[("MOVES", "32768")], 1),
        (&[("COINS", "unsigned char")], 1),
        (&[("LIFE", "short")], 1),
    ] {
        let folder = solution_with(assumptions);
        let mut judge = folder.judge("run --time-limit 50");

        judge.arg(in_project("cases/zombies")).args(["--", "mine.c"]).assert().code(code);
    }
}

#[test]
#[ignore = "needs cc"]
fn stress_finds_the_small_ones_with_no_option() {
    for (assumptions, code) in [
        (&[][..], 0),
        (&[("ROWS", "20"), ("COLUMNS", "20")], 1),
        (&[("ROWS", "100"), ("COLUMNS", "100")], 1),
        (&[("MOVES", "1000")], 1),
    ] {
        solution_with(assumptions).judge("stress zombies -- mine.c").assert().code(code);
    }
}
