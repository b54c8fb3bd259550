//! `--random` with `--size`.

use crate::support::model::{self, Data};
use crate::support::sample::{PROBLEMS, is_in_statement_format};
use crate::support::{command, run, text, transcript};
use std::collections::HashSet;

fn inputs(line: &str, size: usize, count: u64) -> Vec<String> {
    let generate = |seed| run(&format!("{line} --random --seed {seed} --size {size}"), "").stdout;
    (0..count).map(|seed| text(&generate(seed)).to_string()).collect()
}

fn samples(line: &str, size: usize, count: u64) -> Vec<Data> {
    inputs(line, size, count).iter().map(|input| Data::parse(input)).collect()
}

#[test]
fn an_input_is_valid_and_in_the_format_of_its_statement() {
    for problem in PROBLEMS {
        for input in [1, 2, 3, 10, 50, 100].map(|size| inputs(problem, size, 6)).concat() {
            assert!(is_in_statement_format(problem, &input), "{input}");
            let answer = model::answer(problem, &Data::parse(&input), None).unwrap();
            let line = problem.replace("chess", "chess --validate");
            command(&line).write_stdin(input).assert().success().stdout(answer);
        }
    }
}

#[test]
fn a_seed_and_a_size_always_give_the_same_input() {
    let lines = [
        "battle",
        "battle --size 2",
        "chess --size 20",
        "zombies",
        "zombies --size 12",
        "zombies --walls --size 20",
    ];
    insta::assert_snapshot!(
        lines.map(|line| transcript(&format!("{line} --random --seed 7"), "")).concat()
    );
}

#[test]
fn size_1_is_the_smallest() {
    assert!(inputs("battle", 1, 10).iter().all(|input| input.len() == 8));
    assert!(
        samples("chess", 1, 10).iter().all(|it| it
            .rows
            .concat()
            .iter()
            .filter(|&&code| code > 0)
            .count()
            <= 1)
    );
    assert!(
        samples("zombies", 1, 10)
            .iter()
            .all(|it| it.rows.concat().len() == 1 && it.moves.is_empty())
    );
}

#[test]
fn battles_are_often_won_and_reach_the_bounds() {
    let battles = samples("battle", 100, 60);
    let wins =
        battles.iter().filter(|it| model::answer("battle", it, None).unwrap() != "-1\n").count();
    let values: HashSet<_> = battles.iter().flat_map(|it| it.rows.concat()).collect();
    assert!(wins >= 15 && values.contains(&1) && values.contains(&100), "{wins}");
}

#[test]
fn boards_reach_every_count_that_is_valid() {
    let boards: Vec<_> = samples("chess", 100, 200).iter().map(|it| it.rows.concat()).collect();
    for (code, limit) in (1..).zip([16, 4, 4, 4, 2, 2]) {
        let counts: HashSet<_> =
            boards.iter().map(|it| it.iter().filter(|&&it| it == code).count()).collect();
        assert_eq!(counts, (0..=limit).collect(), "code {code}");
    }
    assert!((0..64).all(|square| boards.iter().any(|board| board[square] > 0)));
}

#[test]
fn maps_are_seldom_square_and_long_walks_go_below_zero() {
    let walks = samples("zombies", 100, 40);
    let count = |holds: &dyn Fn(&Data) -> bool| walks.iter().filter(|it| holds(it)).count();
    assert!(count(&|it| it.rows.len() == it.rows[0].len()) < 5);
    assert!(count(&|it| model::answer("zombies", it, None).unwrap().contains("life:  -")) > 10);
}

#[test]
fn at_size_100_a_long_walk_goes_past_column_100_and_another_past_row_100() {
    let walks = samples("zombies", 100, 20);
    let reaches_100 = |walk: &Data, [forth, back]: [char; 2]| {
        let mut place = 0;
        walk.moves.chars().any(|letter| {
            place += i32::from(letter == forth) - i32::from(letter == back);
            place > 100
        })
    };
    for letters in [['D', 'A'], ['S', 'W']] {
        assert!(walks.iter().any(|walk| walk.moves.len() > 1000 && reaches_100(walk, letters)));
    }
}

#[test]
fn with_walls_a_map_has_some() {
    for input in inputs("zombies --walls", 30, 20) {
        assert!(input.contains("33") && !input.starts_with("[[33"), "{input}");
        command("zombies --walls").write_stdin(input).assert().success();
    }
}
