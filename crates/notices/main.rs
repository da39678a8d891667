//! Writes the licences of Fourfold and of all that is built into it, from the packages' own files.
//!
//! Every first build of the app runs this, and `cargo-about` takes longer to compile than the app.
//! Nor does that read npm's packages, or what a typeface says of itself.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use ttf_parser::{Face, name_id};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// What can be shipped: whether the browser app is in it, and its native crates.
const PRODUCTS: [(&str, bool, &[&str]); 3] = [
    // The app fetches this crate's font, which its modules do not link.
    ("app", true, &["mupdf-fonts-droid"]),
    ("programs", true, &["fourfold", "fourfold-server"]),
    ("wheel", false, &["fourfold-python"]),
];

const STANDARD_LIBRARY: &str = "The Rust standard library: MIT OR Apache-2.0, by the Rust Project \
                                Developers (https://github.com/rust-lang/rust)";

/// Each part in a line, with the texts of its licences.
type Parts = BTreeMap<String, Vec<String>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let usage = "usage, in the workspace's folder: fourfold-notices app|programs|wheel FILE";
    let [product, file] = &arguments[..] else { return Err(usage.into()) };
    let &(_, has_app, crates) = PRODUCTS.iter().find(|it| it.0 == product).ok_or(usage)?;
    let mut parts = Parts::from([(STANDARD_LIBRARY.to_owned(), Vec::new())]);
    if has_app {
        add_crates(
            &mut parts,
            &["fourfold-wasm", "fourfold-wasm-teach"],
            "wasm32-unknown-unknown",
        )?;
        add_npm_packages(&mut parts)?;
    }
    let version = cargo(&["-vV"])?;
    let host = version.lines().find_map(|line| line.strip_prefix("host: "));
    add_crates(&mut parts, crates, host.ok_or("cargo names no host")?)?;
    Ok(fs::write(file, written(&parts)?)?)
}

fn cargo(arguments: &[&str]) -> Result<String> {
    let output = Command::new("cargo").args(arguments).stderr(Stdio::inherit()).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(format!("cargo {} failed", arguments[0]).into()),
    }
}

fn add_crates(parts: &mut Parts, roots: &[&str], target: &str) -> Result<()> {
    let mut tree = vec!["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none"];
    tree.extend(
        ["--target", target].into_iter().chain(roots.iter().flat_map(|&root| ["-p", root])),
    );
    let tree = cargo(&tree)?;
    let linked: BTreeSet<_> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    let metadata =
        cargo(&["metadata", "--locked", "--format-version=1", "--filter-platform", target])?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |key| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !linked.contains(name.as_str()) {
            continue;
        }
        let folder = Path::new(field("manifest_path")).with_file_name("");
        // A crate that binds a C library holds that library's source, with a licence of its own.
        let texts = licences_in(&folder, if package["links"].is_null() { 0 } else { 3 })?;
        let authors = package["authors"].as_array().into_iter().flatten().flat_map(Value::as_str);
        let by: String =
            authors.map(|author| format!(", {author}")).filter(|_| texts.is_empty()).collect();
        add(
            parts,
            &name,
            field("license"),
            &format!("{}{by}", field("repository")),
            texts.clone(),
        )?;
        add_typefaces(parts, &folder, (&name, field("license"), &texts))?;
    }
    Ok(())
}

/// A typeface is under the licence that its own file declares, whatever lies beside it. If it
/// declares none, it is under that of its crate.
fn add_typefaces(
    parts: &mut Parts,
    folder: &Path,
    (source, licence, texts): (&str, &str, &[String]),
) -> Result<()> {
    for path in
        files_in(&folder.join("fonts")).iter().filter(|it| it.extension() == Some("ttf".as_ref()))
    {
        let bytes = fs::read(path)?;
        let face = Face::parse(&bytes, 0)?;
        let says = |id| {
            let mut names = face.names().into_iter().filter(|name| name.name_id == id);
            names.find_map(|name| name.to_string()).unwrap_or_default()
        };
        let name = format!("The typeface {}", says(name_id::FAMILY));
        match says(name_id::LICENSE).as_str() {
            "" => add(parts, &name, licence, source, texts.to_vec())?,
            own => add(parts, &name, own, &says(name_id::COPYRIGHT_NOTICE), Vec::new())?,
        }
    }
    Ok(())
}

/// Whatever the app ships is among the `dependencies` of its package, and no build tool is.
fn add_npm_packages(parts: &mut Parts) -> Result<()> {
    let lock: Value = serde_json::from_str(&fs::read_to_string("web/package-lock.json")?)?;
    for (path, package) in lock["packages"].as_object().into_iter().flatten() {
        let is_tool = ["dev", "devOptional", "optional"].iter().any(|kind| package[kind] == true);
        if let Some((_, name)) = path.rsplit_once("node_modules/").filter(|_| !is_tool) {
            let field = |key| package[key].as_str().unwrap_or_default();
            let folder = Path::new("web").join(path);
            if !folder.is_dir() {
                return Err(format!("web/{path} is missing: has `npm ci` run?").into());
            }
            let texts = licences_in(&folder, 0)?;
            add(parts, &format!("{name} v{}", field("version")), field("license"), "npm", texts)?;
        }
    }
    Ok(())
}

fn add(
    parts: &mut Parts,
    name: &str,
    licence: &str,
    source: &str,
    texts: Vec<String>,
) -> Result<()> {
    if licence.is_empty() {
        return Err(format!("{name} declares no licence").into());
    }
    parts.insert(format!("{name}: {licence} ({source})"), texts);
    Ok(())
}

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn licences_in(folder: &Path, depth: u32) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for path in files_in(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let starts = ["LICEN", "UNLICEN", "COPYING", "COPYRIGHT", "NOTICE"];
        if path.is_dir() && depth > 0 {
            texts.extend(licences_in(&path, depth - 1)?);
        } else if path.is_file() && starts.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).replace('\r', ""));
        }
    }
    Ok(texts)
}

/// Many parts have the same text, which is given once.
fn written(parts: &Parts) -> Result<String> {
    let mut texts = vec![fs::read_to_string("LICENSE-MIT")?, fs::read_to_string("LICENSE-APACHE")?];
    let mut page = "Fourfold is under the MIT licence [1] or Apache-2.0 [2], at your choice.\n\n\
                    These parts of it are by others. Each number is that of a text below. Where a\n\
                    part has no text of its own, its licence's usual text applies.\n\n"
        .to_owned();
    for (part, own) in parts {
        page += part;
        for text in own {
            let known =
                texts.iter().position(|it| it.split_whitespace().eq(text.split_whitespace()));
            write!(page, " [{}]", known.unwrap_or(texts.len()) + 1)?;
            texts.extend(known.is_none().then(|| text.clone()));
        }
        page += "\n";
    }
    for (number, text) in (1..).zip(texts) {
        write!(page, "\n[{number}] {}\n\n{}\n", "-".repeat(72), text.trim_matches('\n'))?;
    }
    Ok(page)
}
