//! The core's modules form layers, and no import runs upwards.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. A module may import from its own layer, and from those below it.
const LAYERS: &[&[&str]] = &[
    &["level", "notation", "random", "refusal", "sorting", "status", "typed", "watch"],
    &["arithmetic", "code", "hilo"],
    &["daily", "history"],
    &["replies"],
    &["messages"],
    &["games"],
    &["play"],
    &["dataset", "teach", "tools"],
];

/// The one upward import, which keeps these two types at their released paths.
const RELEASED_PATHS: &str = "pub use crate::replies::{Marking, Verdict};";

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Each entry of a directory, by its name without an extension.
fn modules(directory: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path))
}

/// The Rust source of a file or of a whole directory, without its comments.
fn source(path: &Path) -> String {
    if path.is_dir() {
        return modules(path).map(|(_, path)| source(&path)).collect();
    } else if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The first segment of each path after `prefix`, in lower case so that the root's `Watch` counts
/// as its module. For `crate::{a::{b, c}, d}` they are `a` and `d`.
fn imports(source: &str, prefix: &str) -> Vec<String> {
    let mut names = Vec::new();
    let mut push = |path: &str| {
        let name = path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
        names.extend(name.filter(|name| !name.is_empty()).map(str::to_lowercase));
    };
    for path in source.split(prefix).skip(1) {
        push(path);
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => push(&path[at + 1..]),
                _ => {}
            }
        }
    }
    names
}

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` needs a place in LAYERS"))
}

#[test]
fn imports_are_read_from_paths_and_groups() {
    let source = "use crate::{a::{b, c}, Watch,\n};\nlet it = crate::d::e(f, g);";
    assert_eq!(imports(source, "crate::"), ["a", "watch", "d"]);
}

#[test]
fn no_import_runs_upwards() {
    let mut upwards = Vec::new();
    for (module, path) in modules(&src()).filter(|(module, _)| module != "lib") {
        let own = layer(&module);
        for imported in imports(&source(&path).replace(RELEASED_PATHS, ""), "crate::") {
            if layer(&imported) > own {
                upwards.push(format!("{module} imports {imported}"));
            }
        }
    }
    assert!(upwards.is_empty(), "{upwards:#?}");
}

#[test]
fn the_modules_of_replies_have_no_import_cycle() {
    let mut left: BTreeMap<String, Vec<String>> = modules(&src().join("replies"))
        .map(|(module, path)| (module, imports(&source(&path), "super::")))
        .collect();
    // A topological sort: whatever cannot be removed is in a cycle, or imports from one.
    while let Some((leaf, _)) =
        left.iter().find(|(_, imports)| !imports.iter().any(|it| left.contains_key(it)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "{left:#?}");
}
