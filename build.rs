//! Lists the files in `games/` and the folders in `locales/`, so that adding either needs no change to the code.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml::de::DeTable;

const VOCABULARY: &str = "vocabulary.ftl";

fn main() -> Result<(), Box<dyn Error>> {
    // `sqlx::migrate!` embeds this folder, and would not notice a new file in it.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=games");
    println!("cargo:rerun-if-changed=locales");

    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("games.rs"), games(&root.join("games"))?)?;
    let folders = language_folders(&root.join("locales"))?;
    fs::write(out.join("languages.rs"), languages(&folders)?)?;
    Ok(fs::write(out.join("vocabularies.rs"), vocabularies(&folders))?)
}

/// What a folder holds, in order. A missing folder holds nothing.
fn listing(folder: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut paths = Vec::new();
    if folder.exists() {
        for entry in fs::read_dir(folder)? {
            paths.push(entry?.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    Ok(listing(folder)?.into_iter().filter(|path| path.extension().is_some_and(|own| own == extension)).collect())
}

/// Each file with its names, so that a roll loads only the game that it names.
fn games(games: &Path) -> Result<String, Box<dyn Error>> {
    if files(games, "toml")?.is_empty() {
        return Err("there is no game in games/".into());
    }
    let mut list = String::from("&[\n");
    for (folder, is_current) in [(games.to_owned(), true), (games.join("earlier"), false)] {
        for path in files(&folder, "toml")? {
            let names = names(&fs::read_to_string(&path)?).map_err(|cause| format!("{}: {cause}", path.display()))?;
            writeln!(list, "File {{ names: &{names:?}, is_current: {is_current}, source: include_str!({path:?}) }},")?;
        }
    }
    Ok(list + "]")
}

/// The game's names, and then its shorthands.
fn names(source: &str) -> Result<Vec<String>, Box<dyn Error>> {
    let file = DeTable::parse(source)?.into_inner();
    let names = file.get("names").and_then(|names| names.get_ref().as_array()).ok_or("no list of names")?;
    let names = names.iter().filter_map(|name| name.get_ref().as_str());
    let shorthands = file.get("shorthands").and_then(|shorthands| shorthands.get_ref().as_table());
    let shorthands = shorthands.into_iter().flat_map(|table| table.keys()).map(|name| &**name.get_ref());
    Ok(names.chain(shorthands).map(str::to_owned).collect())
}

/// English comes first, as the others add to it.
fn language_folders(locales: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut folders: Vec<_> = listing(locales)?.into_iter().filter(|path| path.is_dir()).collect();
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    Ok(folders)
}

/// A call of the macro in `view/locale.rs`.
fn languages(folders: &[PathBuf]) -> Result<String, Box<dyn Error>> {
    let mut list = String::from("languages! {\n");
    for folder in folders {
        list += &language(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    }
    Ok(list + "}")
}

fn language(folder: &Path) -> Result<String, Box<dyn Error>> {
    let tag = folder.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    // Every button's id holds the tag, and the longest have no room for a third letter.
    if tag.len() != 2 || !tag.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Err("a language's folder is named by its two-letter code".into());
    }
    let source = fs::read_to_string(folder.join("language.toml")).map_err(|cause| format!("language.toml: {cause}"))?;
    let settings = DeTable::parse(&source)?.into_inner();
    let text = |key: &str| {
        let value = settings.get(key).and_then(|value| value.get_ref().as_str());
        value.ok_or_else(|| format!("language.toml has no {key}"))
    };
    let mark = |key: &str| text(key)?.parse::<char>().map_err(|_| format!("{key} is not one character"));
    let discord =
        settings.get("discord").and_then(|tags| tags.get_ref().as_array()).ok_or("no list of Discord's tags")?;
    let discord: Vec<_> = discord.iter().filter_map(|tag| tag.get_ref().as_str()).collect();
    let (name, percent) = (text("name")?, text("percent")?);
    let (decimal, group) = (mark("decimal")?, mark("thousands")?);
    let separator = u8::try_from(mark("csv_separator")?)?;
    let sources = included(files(folder, "ftl")?.into_iter().filter(|path| !path.ends_with(VOCABULARY)));
    Ok(format!(
        "{name}: Language {{
            tag: {tag:?},
            discord_tags: &{discord:?},
            numbers: NumberStyle {{ decimal: {decimal:?}, group: {group:?}, percent: {percent:?} }},
            csv_separator: {separator},
            sources: {sources},
        }},\n"
    ))
}

fn vocabularies(folders: &[PathBuf]) -> String {
    included(folders.iter().map(|folder| folder.join(VOCABULARY)).filter(|path| path.exists()))
}

/// A slice of the files' texts.
fn included(paths: impl Iterator<Item = PathBuf>) -> String {
    format!("&[{}]", paths.map(|path| format!("include_str!({path:?})")).collect::<Vec<_>>().join(", "))
}
