//! `zombies --walls`.

use crate::support::command;

fn assert_ends(input: &str, [x, y, coins, life]: [i32; 4]) {
    let answer = format!("posicao x:  {x}\nposicao y:  {y}\nmoedas:  {coins}\nlife:  {life}\n");
    command("zombies --walls").write_stdin(input).assert().success().stdout(answer).stderr("");
}

#[test]
fn a_wall_stops_joe_and_his_cell_takes_effect_again() {
    assert_ends("[[0,22,33]]\nDDD", [1, 0, 0, 85]);
    assert_ends("[[0,11,33]]\nDDD", [1, 0, 1, 100]);
    assert_ends("0 33\n0 11\nDSDW", [1, 1, 1, 100]);
}

#[test]
fn so_does_each_edge() {
    assert_ends("[[22]]\nADWS", [0, 0, 0, 80]);
    assert_ends("[[11]]\nW", [0, 0, 1, 100]);
}

#[test]
fn joe_can_leave_a_wall_that_he_starts_on_but_not_return() {
    assert_ends("[[33,0]]\nADA", [1, 0, 0, 100]);
}

#[test]
fn other_mistakes_are_still_refused() {
    for input in ["[[0,44]]\nD", "[[0,33]]\nDX"] {
        command("zombies --walls").write_stdin(input).assert().code(1).stdout("");
    }
}
