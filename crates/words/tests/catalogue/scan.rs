//! Finds where source code makes a message.

use std::collections::BTreeSet;

#[derive(Debug, PartialEq)]
pub struct Use {
    pub id: String,
    /// A list has none.
    pub args: Option<BTreeSet<String>>,
}

/// `msg!("id", name = value, other)` and `list!("id", items)`.
pub fn rust(source: &str) -> Vec<Use> {
    find(source, "msg!(", "list!(", |rest| rest)
}

/// `t("id", { name: value, other })` and `list("id", items)`.
pub fn typescript(source: &str) -> Vec<Use> {
    find(source, "t(", "list(", |rest| match rest.trim_start_matches([',', ' ', '\n']) {
        object if object.starts_with('{') => &object[1..],
        other => other,
    })
}

/// `open` goes from the end of the id to the start of the arguments.
fn find(source: &str, message: &str, list: &str, open: fn(&str) -> &str) -> Vec<Use> {
    let is_comment = |line: &&str| ["//", "/*", "* "].iter().any(|it| line.trim().starts_with(it));
    let code = Vec::from_iter(source.lines().filter(|line| !is_comment(line))).join("\n");
    let mut uses = Vec::new();
    for call in [message, list] {
        for (at, _) in code.match_indices(call) {
            let is_part_of_a_name = code[..at].ends_with(|c: char| is_in_name(c) || c == '.');
            let literal = code[at + call.len()..].trim_start().strip_prefix('"');
            if let Some((id, rest)) = literal.and_then(|rest| rest.split_once('"'))
                && (!is_part_of_a_name || code[..at].ends_with("..."))
            {
                let args = (call == message).then(|| names(open(rest)));
                uses.push(Use { id: id.to_owned(), args });
            }
        }
    }
    uses
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The first word of each item in a list that runs to the next unmatched bracket.
fn names(list: &str) -> BTreeSet<String> {
    let (mut starts, mut depth, mut in_string) = (vec![0], 0, false);
    let mut chars = list.char_indices();
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => starts.push(at + 1),
            _ => {}
        }
    }
    let word = |start: usize| list[start..].trim_start().split(|c| !is_in_name(c)).next();
    starts.into_iter().filter_map(word).filter(|it| !it.is_empty()).map(str::to_owned).collect()
}

#[test]
fn it_finds_ids_and_the_names_of_arguments() {
    let found = |id: &str, args: &[&str]| Use {
        id: id.to_owned(),
        args: Some(args.iter().map(|it| it.to_string()).collect()),
    };
    let code =
        "// msg!(\"no\")\nmsg!(\n\"a\", x = f(1, \"),\"), y, z = msg!(\"b\")); list!(\"c\", v)";
    let list = Use { id: "c".to_owned(), args: None };
    assert_eq!(rust(code), [found("a", &["x", "y", "z"]), found("b", &[]), list]);
    let code = "split(\"no\"); <p>{t(\"a\", { x: [1, 2], y })} {t(\"b\")}</p>";
    assert_eq!(typescript(code), [found("a", &["x", "y"]), found("b", &[])]);
}
