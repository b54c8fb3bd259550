//! The environment that makes a program behave in the same way on every teacher's machine.

use std::process::Command;

/// This locale has UTF-8, a decimal point and messages in English.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// With these, a program would translate its messages, colour them, or clear the screen.
const PERSONAL_VARIABLES: [&str; 3] = ["LANGUAGE", "FORCE_COLOR", "TERM"];

pub fn fix_environment(command: &mut Command) {
    command.env("LC_ALL", LOCALE).env("LANG", LOCALE);
    for variable in PERSONAL_VARIABLES {
        command.env_remove(variable);
    }
}
