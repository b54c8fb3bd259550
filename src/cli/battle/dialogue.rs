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

/// Far beyond what anyone types. It only stops a line that never ends.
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
            let (first, second) = (self.ask_monster('1')?, self.ask_monster('2')?);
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

    fn ask_monster(&mut self, player: char) -> Result<Monster, Interruption> {
        let range = format!("de {} a {}", TYPES.start(), TYPES.end());
        let mut ask_type = |label: &str, letter: char| loop {
            let question =
                format!("{label} do monstro do jogador {player} ({letter}{player}, {range}):");
            match parse_type(&self.ask(&question)?) {
                Ok(value) => return Ok(value),
                Err(fault) => say(&format!("Erro: {fault}. Digite um número inteiro {range}.\n"))?,
            }
        };
        Ok(Monster { attack: ask_type("Ataque", 'A')?, defence: ask_type("Defesa", 'D')? })
    }

    fn ask(&mut self, question: &str) -> Result<String, Interruption> {
        loop {
            say(&format!("{question}{}", if self.replies_are_echoed { ' ' } else { '\n' }))?;
            let line = self.read_line().map_err(Interruption::BadInput)?;
            let reply = line.as_deref().ok_or(Interruption::PlayerLeft)?.trim_matches(is_blank);
            if as_word(reply) == "sair" {
                return Err(Interruption::PlayerLeft);
            }
            if !reply.contains(|c: char| c.is_control() && !is_blank(c)) {
                return Ok(reply.to_string());
            }
            say("Erro: as setas e outras teclas especiais não funcionam aqui. Digite de novo.\n")?;
        }
    }

    fn read_line(&mut self) -> Result<Option<String>, Error> {
        let start = self.replies.position();
        let mut line = String::new();
        while let Some(c) = self.replies.peek()? {
            self.replies.advance()?;
            if c == '\n' {
                return Ok(Some(line));
            }
            line.push(c);
            if c == '\0' || line.len() > MAX_LINE_BYTES {
                let expected = format!("expected a line of text of at most {MAX_LINE_BYTES} bytes");
                return Err(Error::at(start, format!("{expected}, found {}", found(&line))));
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

/// `Sim!` and `sim.` are the word `sim`.
fn as_word(reply: &str) -> String {
    reply.trim_end_matches(|c| c == '!' || c == '.' || is_blank(c)).to_lowercase()
}

/// The value in a reply, or what is wrong with it.
fn parse_type(reply: &str) -> Result<u8, String> {
    let digits = reply.strip_prefix('-').unwrap_or(reply);
    if reply.is_empty() {
        Err("você não digitou nada".into())
    } else if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Err(format!("\"{}\" não é um número inteiro", excerpt(reply)))
    } else {
        let value = reply.parse().ok().filter(|value| TYPES.contains(value));
        value.ok_or_else(|| format!("{} está fora do intervalo", excerpt(reply)))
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
