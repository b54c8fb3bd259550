//! `battle --interactive`: the battle as a conversation in Portuguese.

use super::{SOLVER, picture};
use crate::cli::respond::{after_writing, print};
use crate::cli::{self, show};
use crate::input::Error;
use crate::input::characters::is_blank;
use crate::input::cursor::Cursor;
use crate::input::error::{excerpt, found};
use crate::problems::battle::rules::{Monster, Outcome, TYPES, fight};
use std::io::{self, IsTerminal, Stdin};
use std::process::ExitCode;

/// This is far beyond what anyone types. It only stops a line that never ends.
const MAX_LINE_BYTES: usize = 1_000_000;

// Scripts look for the three announcements, so no other text may use their words.
const WELCOME: &str = "\
Batalha de monstros!

São dois jogadores, cada um com o seu monstro. Todo monstro tem um tipo de
ataque e um tipo de defesa, indicados por números de 1 a 100.

Os dois atacam ao mesmo tempo. Um monstro só continua de pé se a sua defesa for
igual ao ataque do adversário; caso contrário, desmaia. Ganha quem ficar com o
único monstro de pé. Se os dois desmaiarem, ou nenhum, ninguém ganha.

Digite um número por vez e tecle Enter. Para encerrar o jogo, digite sair.
";

/// Holds the dialogue on stdin and stdout. With `explain`, each battle is drawn too.
pub(super) fn play(explain: bool) -> ExitCode {
    let mut dialogue = Dialogue {
        replies: Cursor::new(io::stdin()),
        replies_are_echoed: io::stdin().is_terminal() && io::stdout().is_terminal(),
    };
    let written = match dialogue.battles(explain) {
        Ok(()) | Err(Interruption::PlayerLeft) => print("\nObrigado por jogar. Até a próxima!\n"),
        Err(Interruption::CannotWrite(error)) => Err(error),
        Err(Interruption::BadInput(error)) => {
            return cli::print(SOLVER.name, &[], Err::<&str, _>(error));
        }
    };
    after_writing(SOLVER.name, written).into()
}

enum Interruption {
    PlayerLeft,
    BadInput(Error),
    CannotWrite(io::Error),
}

struct Dialogue {
    replies: Cursor<Stdin>,
    /// A terminal shows the reply and its Enter. Elsewhere a question must end its own line.
    replies_are_echoed: bool,
}

impl Dialogue {
    fn battles(&mut self, explain: bool) -> Result<(), Interruption> {
        say(WELCOME)?;
        loop {
            say("\n")?;
            let first = self.ask_monster(1)?;
            let second = self.ask_monster(2)?;
            say(&format!("\n{}\n\n", announcement(first, second)))?;
            if explain {
                show(&picture::draw(first, second));
            }
            let reply = as_word(&self.ask("Quer jogar de novo? (sim/não)")?);
            if reply != "sim" && reply != "s" {
                return Ok(());
            }
        }
    }

    fn ask_monster(&mut self, player: u8) -> Result<Monster, Interruption> {
        let attack = self.ask_type("Ataque", 'A', player)?;
        let defence = self.ask_type("Defesa", 'D', player)?;
        Ok(Monster { attack, defence })
    }

    /// Asks until the reply is a type that exists.
    fn ask_type(&mut self, label: &str, letter: char, player: u8) -> Result<u8, Interruption> {
        let range = format!("de {} a {}", TYPES.start(), TYPES.end());
        let question =
            format!("{label} do monstro do jogador {player} ({letter}{player}, {range}):");
        loop {
            let reply = self.ask(&question)?;
            match parse_type(&reply) {
                Ok(value) => return Ok(value),
                Err(fault) => say(&format!("Erro: {fault}. Digite um número inteiro {range}.\n"))?,
            }
        }
    }

    /// Asks until the reply is plain text.
    fn ask(&mut self, question: &str) -> Result<String, Interruption> {
        let ending = if self.replies_are_echoed { ' ' } else { '\n' };
        loop {
            say(&format!("{question}{ending}"))?;
            let Some(line) = self.read_line().map_err(Interruption::BadInput)? else {
                return Err(Interruption::PlayerLeft);
            };
            let reply = line.trim_matches(is_blank);
            if as_word(reply) == "sair" {
                return Err(Interruption::PlayerLeft);
            }
            if !reply.contains(is_special_key) {
                return Ok(reply.to_string());
            }
            say("Erro: as setas e outras teclas especiais não funcionam aqui. Digite de novo.\n")?;
        }
    }

    fn read_line(&mut self) -> Result<Option<String>, Error> {
        let start = self.replies.position();
        let mut line = String::new();
        while let Some(character) = self.replies.peek()? {
            self.replies.advance()?;
            if character == '\n' {
                return Ok(Some(line));
            }
            line.push(character);
            if character == '\0' || line.len() > MAX_LINE_BYTES {
                let expected = format!("expected a line of text of at most {MAX_LINE_BYTES} bytes");
                return Err(Error::at(start, format!("{expected}, found {}", found(&line))));
            }
        }
        if line.is_empty() { Ok(None) } else { Ok(Some(line)) }
    }
}

fn is_special_key(character: char) -> bool {
    character.is_control() && !is_blank(character)
}

/// `Sim!` and `sim.` are the word `sim`.
fn as_word(reply: &str) -> String {
    let is_ending = |character| character == '!' || character == '.' || is_blank(character);
    reply.trim_end_matches(is_ending).to_lowercase()
}

/// Gives the value in a reply, or says what is wrong with it.
fn parse_type(reply: &str) -> Result<u8, String> {
    if reply.is_empty() {
        return Err("você não digitou nada".into());
    }
    let digits = reply.strip_prefix('-').unwrap_or(reply);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("\"{}\" não é um número inteiro", excerpt(reply)));
    }
    match reply.parse() {
        Ok(value) if TYPES.contains(&value) => Ok(value),
        _ => Err(format!("{} está fora do intervalo", excerpt(reply))),
    }
}

fn announcement(first: Monster, second: Monster) -> &'static str {
    match fight(first, second) {
        Outcome::FirstWins => "Jogador 1 vence: só o monstro do jogador 2 desmaiou.",
        Outcome::SecondWins => "Jogador 2 vence: só o monstro do jogador 1 desmaiou.",
        Outcome::Draw if first.withstands(second) => "Empate: nenhum dos monstros desmaiou.",
        Outcome::Draw => "Empate: os dois monstros desmaiaram.",
    }
}

fn say(text: &str) -> Result<(), Interruption> {
    print(text).map_err(Interruption::CannotWrite)
}
