//! The environment that makes a program behave in the same way on every teacher's machine.

use std::env;
use std::path::Path;
use std::process::Command;

/// This locale has UTF-8, a decimal point and messages in English.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// With these, a program would translate its messages, colour them, or clear the screen.
const PERSONAL_VARIABLES: [&str; 3] = ["LANGUAGE", "FORCE_COLOR", "TERM"];

/// In the teacher's home folder, a library would find settings that the sandbox keeps closed.
/// Python looks there for the packages of `pip install --user`, so it is told where they are.
pub fn move_home(command: &mut Command, folder: &Path) {
    let usual_base = env::var_os("HOME").map(|home| Path::new(&home).join(".local").into());
    if let Some(base) = env::var_os("PYTHONUSERBASE").or(usual_base) {
        command.env("PYTHONUSERBASE", base);
    }
    command.env("HOME", folder);
}

pub fn fix_environment(command: &mut Command) {
    command.env("LC_ALL", LOCALE).env("LANG", LOCALE);
    for variable in PERSONAL_VARIABLES {
        command.env_remove(variable);
    }
}
