//! Whether a source in Java may make more than one `Scanner` on `System.in`. Only a hint uses this.

use std::collections::HashMap;

const NEW_SCANNER: [&str; 5] = ["Scanner", "(", "System", ".", "in"];
const LOOPS: [&str; 3] = ["for", "while", "do"];

/// A statement or a declaration, with all that it holds.
#[derive(Clone, Copy, Default)]
struct Statement<'a> {
    /// The word before its first parenthesis. That of a method is its name.
    head: Option<&'a str>,
    is_in_loop: bool,
}

/// Counts what is in a loop as done twice, and follows a call into its method for one step.
pub fn makes_several(tokens: &[&str]) -> bool {
    let mut around: Vec<Statement> = Vec::new();
    let mut current = Statement::default();
    let mut open_parentheses = 0_usize;
    let mut mentions: HashMap<&str, usize> = HashMap::new();
    let mut scanners = 0;
    let mut method_with_scanner = None;
    for (index, &token) in tokens.iter().enumerate() {
        current.is_in_loop |= LOOPS.contains(&token);
        let times = if current.is_in_loop { 2 } else { 1 };
        if tokens.get(index + 1) == Some(&"(") {
            current.head.get_or_insert(token);
            *mentions.entry(token).or_default() += times;
        }
        if tokens[index..].starts_with(&NEW_SCANNER) {
            scanners += times;
            // The outermost block is that of the class.
            method_with_scanner = around.get(1).and_then(|method| method.head);
        }
        match token {
            "(" => open_parentheses += 1,
            ")" => open_parentheses = open_parentheses.saturating_sub(1),
            "{" => around.push(current),
            "}" => _ = around.pop(),
            _ => {}
        }
        if matches!(token, "{" | "}" | ";") && open_parentheses == 0 {
            let is_in_loop = around.last().is_some_and(|outer| outer.is_in_loop);
            current = Statement { head: None, is_in_loop };
        }
    }
    // One mention of a method is its declaration.
    scanners > 1 || method_with_scanner.is_some_and(|method| mentions[method] > 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::tokens::tokens;

    #[test]
    fn a_scanner_counts_as_often_as_its_statement_may_run() {
        for (main, read, is_several) in [
            ("NEW; for (;;) { x(); }", "", false),
            ("read(); while (a) x();", "if (a) { NEW; }", false),
            ("NEW; NEW;", "", true),
            ("do { NEW; } while (a);", "", true),
            ("read(); read();", "NEW;", true),
            ("for (int i = 0; i < 3; i++) v[i] = read();", "try { NEW; } finally {}", true),
        ] {
            let text = format!("class A {{ void main() {{ {main} }} int read() {{ {read} }} }}");
            let text = text.replace("NEW", "s = new Scanner(System.in)");
            assert_eq!(makes_several(&tokens(&text)), is_several, "{text}");
        }
    }
}
