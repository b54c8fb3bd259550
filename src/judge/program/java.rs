//! What `javac` and `java` need to know about a source file: the names of its classes.

use crate::text::{self, BYTE_ORDER_MARK};

/// A source file as the compiler must get it.
pub struct Staged {
    /// Without the extension. Java wants it to be that of the public class.
    pub name: String,
    pub text: String,
    /// The full name of the class with `main`.
    pub class: String,
}

pub fn stage(source: &[u8]) -> Staged {
    // Editors on Windows save Latin-1, or a byte-order mark. `javac` takes neither.
    let text = text::from_bytes(source).trim_start_matches(BYTE_ORDER_MARK).to_string();
    let tokens = tokens(&text);
    let (mut package, mut public, mut first) = (String::new(), None, None);
    let mut mains = Vec::new();
    // For each open brace, the class whose body it starts.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ref rest @ ..] if open.is_empty() => {
                package = rest.iter().copied().take_while(|&it| it != ";").chain(["."]).collect();
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(", ..]
                if is_name(name) =>
            {
                declared = Some(name);
                first = first.or(declared);
                public = public.or(declared.filter(|_| is_public && open.is_empty()));
            }
            ["void", "main", "(", ..] => {
                mains.push(open.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => _ = open.pop(),
            _ => {}
        }
    }
    let name = public.or(first).unwrap_or("Main").to_string();
    let class = mains.iter().find(|it| **it == name).or(mains.first()).filter(|it| !it.is_empty());
    let class = package + class.unwrap_or(&name);
    Staged { name, text, class }
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_in_name)
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and single symbols, with no comments or literals.
fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((start, end)) = SKIPPED.iter().find(|(start, _)| text.starts_with(start)) {
            text = after(&text[start.len()..], end, first != '/');
            continue;
        }
        let name_length = text.find(|c| !is_in_name(c)).unwrap_or(text.len());
        let token;
        (token, text) = text.split_at(name_length.max(first.len_utf8()));
        tokens.extend(Some(token).filter(|_| !first.is_whitespace()));
    }
    tokens
}

fn after<'a>(text: &'a str, end: &str, has_escapes: bool) -> &'a str {
    let mut rest = text.chars();
    while !rest.as_str().is_empty() && !rest.as_str().starts_with(end) {
        if rest.next() == Some('\\') && has_escapes {
            rest.next();
        }
    }
    rest.as_str().strip_prefix(end).unwrap_or("")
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
