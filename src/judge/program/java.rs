//! What `javac` and `java` need to know about a source file: the names of its classes.

use super::outline::{Outline, Start};
use super::scanners;
use super::tokens::{is_name, tokens};
use std::path::{Path, PathBuf};

/// The names that a source file must go by.
pub struct Staged {
    /// The name has no extension. Java wants it to be that of the public class.
    pub name: String,
    /// The full name of the class with `main`.
    pub class: String,
}

impl Staged {
    /// Gives the path at which `javac` looks for the file: a folder for each part of its package.
    pub fn file(&self) -> PathBuf {
        let mut file: PathBuf = self.class.split('.').collect();
        file.set_file_name(format!("{}.java", self.name));
        file
    }

    /// Gives the folder where the packages start, for a file that was found in `folder`.
    pub fn root<'a>(&self, folder: &'a Path) -> &'a Path {
        let package = self.file().with_file_name("");
        match folder.ancestors().nth(package.iter().count()) {
            Some(root) if folder.ends_with(&package) => root,
            _ => folder,
        }
    }
}

/// What a source file declares.
#[derive(Default)]
struct Declarations<'a> {
    /// The name of the package, with a dot at its end. It is empty if there is none.
    package: String,
    /// The classes that are inside no other.
    classes: Vec<&'a str>,
    public_class: Option<&'a str>,
    /// The classes that have a `main`. A nested one is written as `Outer$Inner`.
    with_main: Vec<String>,
}

pub fn stage(text: &str) -> Staged {
    let declared = declarations(&tokens(text));
    let first_class = declared.classes.first().copied();
    let name = declared.public_class.or(first_class).unwrap_or("Main").to_string();
    let main_class = match declared.with_main.first() {
        Some(first) if !first.is_empty() && !declared.with_main.contains(&name) => first,
        _ => &name,
    };
    let class = format!("{}{main_class}", declared.package);
    Staged { name, class }
}

/// Java needs no import for a class of the same package, so any name may stand for a file.
pub fn outline(text: &str) -> Outline {
    let tokens = tokens(text);
    let declared = declarations(&tokens);
    let makes_several_scanners = scanners::makes_several(&tokens);
    let mut outline = Outline { makes_several_scanners, ..Outline::default() };
    if !declared.with_main.is_empty() {
        outline.start = Start::Here;
    }
    outline.classes.extend(declared.classes.into_iter().map(String::from));
    for token in tokens {
        if is_name(token) && !outline.classes.contains(token) {
            outline.imports.insert(token.into());
        }
    }
    outline
}

fn declarations<'a>(tokens: &[&'a str]) -> Declarations<'a> {
    let mut found = Declarations::default();
    // For each open brace, this has the class whose body it starts.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut next_class = None;
    let mut is_public = false;
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["package", ref rest @ ..] if open.is_empty() => {
                let is_in_package = |token: &&str| *token == "." || is_name(token);
                found.package = rest.iter().copied().take_while(is_in_package).collect();
                found.package.push('.');
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..]
                if is_name(name) =>
            {
                next_class = Some(name);
                if open.is_empty() {
                    found.classes.push(name);
                }
                if is_public && open.is_empty() {
                    found.public_class.get_or_insert(name);
                }
            }
            ["void", "main", "(", ..] => {
                let enclosing: Vec<_> = open.iter().flatten().copied().collect();
                found.with_main.push(enclosing.join("$"));
            }
            ["{", ..] => open.push(next_class.take()),
            ["}", ..] => {
                open.pop();
            }
            _ => {}
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_named_for_its_public_class_and_the_class_with_main_is_run() {
        let main = "public static void main(String[] a) {}";
        for (source, name, class) in [
            (format!("public final class Ação {{ {main} }}"), "Ação", "Ação"),
            (format!("class A {{ Object o = A.class; }} class B {{ {main} }}"), "A", "B"),
            (format!("class A {{ {main} }} public class B {{ {main} }}"), "B", "B"),
            (
                format!("package a.b; public class A {{ public static class B {{ {main} }} }}"),
                "A",
                "a.b.A$B",
            ),
            (
                format!(
                    "// public class X\n/* {{ */ class A {{ char c = '}}'; String s = \"\\\"}}\"; {main} }}"
                ),
                "A",
                "A",
            ),
            ("void main() {}".into(), "Main", "Main"),
            ("class /* never closed".into(), "Main", "Main"),
        ] {
            let staged = stage(&source);
            assert_eq!((&*staged.name, &*staged.class), (name, class), "{source}");
        }
    }
}
