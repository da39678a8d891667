//! Gathers the folders of `locales/`, so that a new language needs no code.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let (mut translations, mut glossaries) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (name, folder) in entries(Path::new("locales"))? {
        if name != "en" && folder.is_dir() {
            translations.push((name, catalogue(&folder)?));
            for (section, lines) in glossary(&folder.join("typed.txt"))? {
                glossaries.entry(section).or_default().push(lines);
            }
        }
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (english, count) = (catalogue(Path::new("locales/en"))?, translations.len());
    let catalogues = format!(
        "static ENGLISH: &str = {english:?};\n\
         static TRANSLATIONS: [(&str, &str); {count}] = {translations:?};\n"
    );
    fs::write(out.join("catalogues.rs"), catalogues)?;
    let mut statics = String::new();
    for (section, tables) in glossaries {
        let name = section.to_uppercase();
        writeln!(statics, "/// Each language's `[{section}]`.")?;
        writeln!(statics, "pub static {name}: Glossary = Glossary(&{tables:?});")?;
    }
    Ok(fs::write(out.join("glossaries.rs"), statics)?)
}

fn entries(folder: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    fs::read_dir(folder)?.map(|entry| Ok(named(entry?))).collect()
}

fn uncommented(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| !line.starts_with('#'))
}

/// A language's sentences as one Fluent resource, without those that this target never shows.
fn catalogue(folder: &Path) -> Result<String> {
    let has_terminal = env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32";
    let mut resource = String::new();
    for (name, path) in entries(folder)? {
        let is_shown = !name.starts_with("web-") && (has_terminal || !name.starts_with("terminal"));
        if name.ends_with(".ftl") && is_shown {
            resource.extend(uncommented(&fs::read_to_string(path)?).flat_map(|line| [line, "\n"]));
        }
    }
    Ok(resource)
}

/// Each section of a `typed.txt`, as lines of `PHRASE=ENGLISH` with the longest phrase first.
fn glossary(path: &Path) -> Result<Vec<(String, String)>> {
    let source = fs::read_to_string(path).map_err(|it| format!("{}: {it}", path.display()))?;
    let mut sections: Vec<(&str, Vec<(&str, &str)>)> = Vec::new();
    for line in uncommented(&source).filter(|line| !line.trim().is_empty()) {
        match (line.split_once('='), sections.last_mut()) {
            (Some((english, phrases)), Some((_, pairs))) => {
                pairs.extend(phrases.split(',').map(|phrase| (phrase.trim(), english.trim())));
            }
            _ if line.starts_with('[') => {
                sections.push((line.trim_matches(['[', ']', ' ']), Vec::new()));
            }
            _ => return Err(format!("{}: cannot read {line:?}", path.display()).into()),
        }
    }
    let table = |(section, mut pairs): (&str, Vec<(&str, &str)>)| {
        pairs.retain(|(phrase, _)| !phrase.is_empty());
        pairs.sort_by_key(|&(phrase, _)| (phrase.chars().next(), Reverse(phrase.len())));
        let lines = pairs.iter().map(|(phrase, english)| format!("{phrase}={english}\n"));
        (section.to_owned(), lines.collect())
    };
    Ok(sections.into_iter().map(table).collect())
}
