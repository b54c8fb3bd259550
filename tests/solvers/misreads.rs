//! Input that could be read in a way that its author did not mean, and so is refused.

use crate::support::solve;
use gabarito::input::Reader;

fn assert_refused(problem: &str, inputs: &[&str], says: &[&str]) {
    for input in inputs {
        let error = solve(problem, Reader::new(input.as_bytes())).expect_err(input);
        assert!(says.iter().all(|part| error.contains(part)), "{input:?}: {error}");
    }
}

#[test]
fn a_title_that_may_hold_the_first_row() {
    let inputs = [
        "Mapa: 0 11\n0 22\nD",
        "Mapa;0;11;;\n;0;22\nD",
        "Mapa [0, 11]\n[0, 22]\nD",
        "Caso 11 0 11\n# x\n0 22\nD",
        "\"Mapa\",\"0.0\",\"11.0\"\n\"0\",\"22\"\nD",
    ];
    assert_refused("zombies", &inputs, &["line 1", "title"]);
}

#[test]
fn a_damaged_row_wherever_it_stands() {
    for cell in ["#N/D", "#REF!", "#DIV/0!", "Err:502", "NaN", "OO"] {
        for row in ["X,0,22", "X;0;22;;", "X\t0\t22\t", "X, 0.0, 22.0", "X,\"0\",\"22\",\"\""] {
            let row = row.replace('X', cell);
            for (above, below, line) in [
                ("", "0,0,0\n0,0,0\n", "line 1, column 1"),
                ("Mapa\n", "# x\n0,0,0\n", "line 2, column 1"),
                ("0,0,0\n ", "0,0,0\n", "line 2, column 2"),
                ("0,0,0\n0,0,0\n", "", "line 3, column 1"),
                ("2 3\n", "0,0,0\n", "line 2, column 1"),
            ] {
                assert_refused("zombies", &[&format!("{above}{row}\n{below}D")], &[line, cell]);
            }
        }
    }
    assert_refused("zombies", &["#N/D,0,#N/D,22\n0,0,0,0\nD"], &["line 1, column 1", "#N/D"]);
}

#[test]
fn a_title_that_only_looks_like_a_damaged_row_is_skipped() {
    let answer = |input: &str| solve("zombies", Reader::new(input.as_bytes()));
    let titles = "# 0,11,22|x,y,z|Mapa,,|Teste,22|Teste 22|Teste,22,x|Meu mapa,0,22|#N/D,0,0,0,22|#[0,0,0,0]";
    for map in ["0,11,0\nD", "0,11,0,0\nD"] {
        for title in titles.split('|') {
            assert_eq!(answer(&format!("{title}\n{map}")), Ok(answer(map).unwrap()), "{title}");
        }
    }
    // A header or an outer pair of brackets shows that no row is missing.
    for map in ["1 3\n0,11,0\nD", "[[0,11,0]]\nD"] {
        assert_eq!(answer(&format!("Teste,0,22\n{map}")), Ok(answer(map).unwrap()));
    }
}

#[test]
fn moves_above_the_map() {
    let inputs = ["DDS", "D S", "d,s;;", "\"DS\"", "mov = \"DS\"", "m = ['D', 'S']", "Ir: D\nMapa"];
    for input in inputs.map(|moves| format!("{moves}\n[[0,0,0],[0,0,0]]\n\n")) {
        assert_refused("zombies", &[&input], &["line 1", "moves"]);
    }
}

#[test]
fn input_that_falls_short_after_a_title_with_numbers() {
    let says = ["line 1 has numbers", "title"];
    assert_refused("battle", &["Entrada: 21 7\n7 12", "v = [21, 7, 7, 12]"], &says);
    assert_refused("chess", &[&format!("Linha: 00000000\n{}", "00000000\n".repeat(7))], &says);
    assert_refused("zombies", &["Mapa: 0 11\nD", "Mapa: 0 11\nDA", "Mapa 0\n2 1\n0\nS"], &says);
    let error = solve("battle", Reader::new(&b"# 21\nA1;D1\n7 7 12"[..])).unwrap_err();
    assert!(!error.contains("title"), "{error}");
}

#[test]
fn decimal_commas() {
    let with_semicolons = ["0,0;11,0\nD", "0;11,0;22\nD", "1 2\n0,0;11,0\nD", "[0,00; 11,00]\nD"];
    assert_refused("zombies", &with_semicolons, &["comma", "semicolon"]);
    assert_refused("zombies", &["0,0 11,0\nD", "0,0\t11,0\t0,0\nD"], &["comma", "tab"]);
    assert_refused("zombies", &["\"0,0\",\"11,0\"\nD"], &["comma"]);
}

#[test]
fn rows_joined_by_semicolons() {
    let inputs =
        ["[0 11; 22 0]", "m = [0, 11; 22, 0]", "[0 0 0;\n0 0]", "0,0,11;0,22,0", "0 0;0 0"];
    assert_refused("zombies", &inputs, &["line 1", "semicolons"]);
}

#[test]
fn words_among_the_moves() {
    let inputs = ["[[0,0]]\nD\nSaída\n", "[[0,0]]\nD\n\"Saída:\",\"\"", "[[0,0]]\n\nSaída"];
    assert_refused("zombies", &inputs, &["line 3", "found Saída"]);
    let label_or_moves = ["[[0,0]]\nD:A", "[[0,0]]\nD(A)", "[[0,0]]\nD ou: \"D\""];
    assert_refused("zombies", &label_or_moves, &["line 2", "move 2"]);
}

#[test]
fn numbers_that_are_not_plainly_whole() {
    for value in
        ["1.000", "7.00", "7.5", "\"7,5\"", "\"7", "'7\"", "\"7\"7", "1\u{200b}2", "1.\u{feff}0"]
    {
        assert_refused("battle", &[&format!("21 {value} 7 12")], &["line 1, column 4: D1"]);
    }
    assert_refused("battle", &["O O O\n21 7 7 12"], &["line 1, column 1"]);
}

#[test]
fn an_empty_cell_before_more_data() {
    let inputs = ["\"0\",\"\",\"11\"", "0\t\"\"\t11", "[0,,\n11]", "0;;11"];
    assert_refused("zombies", &inputs, &["line 1", "empty cell"]);
}
