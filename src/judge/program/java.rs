//! What `javac` and `java` need to know about a source file: the names of its classes.

use super::tokens::{is_name, tokens};
use crate::text::{self, BYTE_ORDER_MARK};
use std::path::PathBuf;

/// A source file as the compiler must get it.
pub struct Staged {
    /// The name has no extension. Java wants it to be that of the public class.
    pub name: String,
    pub text: String,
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
}

/// What a source file declares.
#[derive(Default)]
struct Declarations<'a> {
    /// The name of the package, with a dot at its end. It is empty if there is none.
    package: String,
    first_class: Option<&'a str>,
    public_class: Option<&'a str>,
    /// The classes that have a `main`. A nested one is written as `Outer$Inner`.
    with_main: Vec<String>,
}

pub fn stage(source: &[u8]) -> Staged {
    // Editors on Windows save Latin-1, or a byte-order mark. `javac` takes neither.
    let text = text::from_bytes(source).trim_start_matches(BYTE_ORDER_MARK).to_string();
    let declared = declarations(&tokens(&text));
    let name = declared.public_class.or(declared.first_class).unwrap_or("Main").to_string();
    let main_class = match declared.with_main.first() {
        Some(first) if !first.is_empty() && !declared.with_main.contains(&name) => first,
        _ => &name,
    };
    let class = format!("{}{main_class}", declared.package);
    Staged { name, text, class }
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
                found.first_class.get_or_insert(name);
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
            (format!("\u{feff}public final class Ação {{ {main} }}"), "Ação", "Ação"),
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
            let staged = stage(source.as_bytes());
            assert_eq!((&*staged.name, &*staged.class), (name, class), "{source}");
        }
        assert_eq!(stage(b"// a\xe7\xe3o").text, "// ação");
    }
}
