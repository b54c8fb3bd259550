//! Every released path, signature and trait. A change that breaks this file breaks a user.

use gabarito::input::{Error, Reader};
use gabarito::problems::battle::{self, Monster, Outcome};
use gabarito::problems::chess::{self, Board, Piece, Tally};
use gabarito::problems::zombies::{self, Joe, Map, Move};
use std::fmt::{Debug, Display};

type Text = &'static [u8];
type Solve<A> = fn(&mut Reader<Text>) -> Result<A, Error>;

fn is_data<T: Clone + Debug + Eq + Send + Sync>(_: &T) {}
fn is_copy<T: Copy>(_: &T) {}
fn shown(answer: &impl Display) -> String {
    answer.to_string()
}

#[test]
fn input() {
    let [new, typed]: [fn(Text) -> Reader<Text>; 2] = [Reader::new, Reader::typed];
    assert!(battle::solve(&mut typed(b"1 1 1 1\n1")).is_ok());
    let mut reader = new(b"Entrada\n1 1 1 1\n1");
    let error: Error = battle::solve(&mut reader).unwrap_err();
    let notes: &[String] = reader.notes();
    assert_eq!(notes, ["skipped the title on line 1: Entrada"]);
    is_data(&error);
    let error: Box<dyn std::error::Error + Send + Sync> = error.into();
    assert!(error.to_string().starts_with("line 3, column 1: "));
    fn is_shared<T: Send + Sync>(_: T) {}
    is_shared(reader);
}

#[test]
fn battle() {
    let (fight, solve): (fn(Monster, Monster) -> Outcome, Solve<Outcome>) =
        (battle::fight, battle::solve::<Text>);
    let first = Monster { attack: 21u8, defence: 7u8 };
    let outcome = fight(first, Monster { attack: 7, defence: 12 });
    assert_eq!(solve(&mut Reader::new(b"21 7 7 12")), Ok(outcome));
    match outcome {
        Outcome::FirstWins => assert_eq!(shown(&outcome), "1\n"),
        Outcome::SecondWins | Outcome::Draw => panic!("{outcome:?}"),
    }
    is_data(&(first, outcome));
    is_copy(&(first, outcome));
}

#[test]
fn chess() {
    let new: fn([[u8; 8]; 8]) -> Option<Board> = Board::new;
    let (count, solve): (fn(&Board) -> Tally, Solve<Tally>) = (chess::count, chess::solve::<Text>);
    let of: fn(&Tally, Piece) -> usize = Tally::of;
    let board = new([[6; 8]; 8]).unwrap();
    let tally = count(&board);
    assert_eq!(solve(&mut Reader::new(&[b'6'; 64])).as_ref(), Ok(&tally));
    assert_eq!(of(&tally, Piece::King), 64);
    assert!(shown(&tally).ends_with("- Rei: 64 peça(s)\n"));
    let pieces =
        [Piece::Pawn, Piece::Bishop, Piece::Knight, Piece::Rook, Piece::Queen, Piece::King];
    assert_eq!(pieces.map(|piece| piece as u8), [1, 2, 3, 4, 5, 6]);
    is_data(&(board, tally, pieces));
    is_copy(&pieces);
}

#[test]
fn zombies() {
    let new: fn(&[&[u8]]) -> Option<Map> = Map::new;
    let walk: fn(Map, &[Move]) -> Option<Joe> = zombies::walk;
    let solve: Solve<Joe> = zombies::solve::<Text>;
    let map = new(&[&[0, 11], &[0, 22]]).unwrap();
    let moves = [Move::Right, Move::Down, Move::Left, Move::Up];
    let joe = Joe { x: 0usize, y: 0usize, coins: 1u64, life: 95i64 };
    assert_eq!(walk(map.clone(), &moves), Some(joe));
    assert_eq!(solve(&mut Reader::new(b"[[0,11],[0,22]]\nDSAW")), Ok(joe));
    assert_eq!(moves.map(|step| step as u8), [1, 3, 0, 2]);
    assert!(shown(&joe).ends_with("life:  95\n"));
    is_data(&(map, moves, joe));
    is_copy(&(moves, joe));
}
