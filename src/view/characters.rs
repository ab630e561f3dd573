//! A user's characters: the list of them, what a change did to one, and the forms that fill one in.

use super::markup::{length, shorten};
use super::text::{bold, code, joined, small, text, typed};
use super::{Action, Card, Field, File, Form, Locale, Menu, MenuChoice, Text, errors, panels, rich, sheets, t};
use crate::app::{Cast, Character, CharacterDenial, EntryKind, OpenPanel, Revision, SheetEntry};

/// More than a phone shows at a glance go in a file.
const MOST_NOTES: usize = 8;

pub fn list(locale: Locale, cast: &Cast) -> Card {
    if cast.characters.is_empty() {
        return Card::saying(rich!(locale, "characters-empty"));
    }
    let name = |(id, name): &(_, String)| match cast.in_use == Some(*id) {
        true => rich!(locale, "characters-in-use", name = typed(name)),
        false => typed(name),
    };
    let mut card = Card::titled(t!(locale, "characters-title"));
    card.lines.extend(cast.characters.chunks(10).map(|some| joined(some.iter().map(name), " · ")));
    let choice = |label: String, value: String| MenuChoice { label, note: String::new(), value };
    let mut choices: Vec<_> = cast.characters.iter().map(|(id, name)| choice(name.clone(), id.to_string())).collect();
    choices.extend(cast.in_use.map(|_| choice(t!(locale, "characters-nobody"), "none".to_owned())));
    let menu = |(place, choices): (usize, &[MenuChoice])| Menu {
        prompt: t!(locale, "characters-switch"),
        choices: choices.to_vec(),
        action: Action::UseCharacter { place },
    };
    card.menus = choices.chunks(Menu::MOST_CHOICES).enumerate().map(menu).collect();
    card
}

/// The sheet of whoever was just put in use.
pub fn in_use(locale: Locale, sheet: &OpenPanel) -> Card {
    let Some(name) = &sheet.character else { return Card::saying(t!(locale, "character-put-away")) };
    Card { content: rich!(locale, "character-in-use", name = typed(name)), ..panels::card(locale, sheet) }
}

pub fn exported(locale: Locale, character: &Character) -> Card {
    with_file(locale, character, "character-exported")
}

/// It comes with the character's file, so that a slip can be undone.
pub fn deleted(locale: Locale, character: &Character) -> Card {
    with_file(locale, character, "character-deleted")
}

fn with_file(locale: Locale, character: &Character, id: &str) -> Card {
    let files = vec![file("character.txt", character)];
    Card { files, ..Card::saying(rich!(locale, id, name = typed(&character.name))) }
}

fn file(name: &str, character: &Character) -> File {
    File { name: name.to_owned(), bytes: character.as_text().into_bytes() }
}

/// What a change did, above the menus of the sheet.
pub fn revised(locale: Locale, revision: &Revision, sheet: &OpenPanel) -> Card {
    let mut card = panels::card(locale, sheet);
    card.lines =
        if revision.before.is_empty() { by_kind(locale, &revision.character) } else { changes(locale, revision) }
            .into_iter()
            .collect();
    if revision.before.iter().filter(|old| revision.character.entry(&old.key).is_none()).count() > 1 {
        card.files
            .push(file("before.txt", &Character { entries: revision.before.clone(), ..revision.character.clone() }));
        card.lines.push(small(t!(locale, "character-undo")));
    }
    if !revision.overruled.is_empty() {
        card.lines.push(rich!(locale, "character-overruled", entries = brief_list(&revision.overruled)));
    }
    if !revision.shadowed.is_empty() {
        let names = joined(revision.shadowed.iter().take(20).map(|name| typed(name)), ", ");
        card.lines.push(small(rich!(locale, "character-shadows", names = names)));
    }
    let notes = || revision.skipped.iter().map(|note| text!["⚠\u{a0}", sheets::skipped(locale, note)]);
    let mut whole = card.clone();
    whole.lines.extend(notes());
    card.lines.extend(notes().take(MOST_NOTES));
    if revision.skipped.len() > MOST_NOTES {
        card.attach_whole(&whole, locale);
    }
    card
}

fn by_kind(locale: Locale, character: &Character) -> Vec<Text> {
    let mut entries = character.entries.clone();
    entries.sort_by_key(|entry| entry.kind);
    let section = |same: &[SheetEntry]| {
        let title = bold(t!(locale, &format!("character-kind.{}", kind_key(same[0].kind))));
        // An attack is too long to share a line.
        let in_a_line = if same[0].kind == EntryKind::Attack { 1 } else { 20 };
        [title].into_iter().chain(same.chunks(in_a_line).map(brief_list)).collect::<Vec<_>>()
    };
    let lines: Vec<_> = entries.chunk_by(|first, second| first.kind == second.kind).flat_map(section).collect();
    if lines.is_empty() { vec![rich!(locale, "sheet-no-rolls")] } else { lines }
}

fn kind_key(kind: EntryKind) -> &'static str {
    match kind {
        EntryKind::Attack => "attack",
        EntryKind::Skill => "skill",
        EntryKind::Save => "save",
        EntryKind::Check => "check",
        EntryKind::Roll => "roll",
        EntryKind::Rider => "rider",
        EntryKind::Number => "number",
    }
}

fn changes(locale: Locale, Revision { character, before, .. }: &Revision) -> Vec<Text> {
    let change = |entry: &SheetEntry| {
        let name = typed(&entry.name);
        match before.iter().find(|old| old.key == entry.key) {
            None => Some(rich!(locale, "character-added", name = name, value = value(entry))),
            Some(old) if old.text == entry.text => None,
            Some(old) => {
                Some(rich!(locale, "character-changed", name = name, before = value(old), value = value(entry)))
            }
        }
    };
    let gone = before.iter().filter(|old| character.entry(&old.key).is_none());
    let gone = gone.map(|old| rich!(locale, "character-removed", name = typed(&old.name), value = value(old)));
    let lines: Vec<_> = character.entries.iter().filter_map(change).chain(gone).collect();
    if lines.is_empty() { vec![rich!(locale, "character-unchanged")] } else { lines }
}

fn value(entry: &SheetEntry) -> Text {
    code(shorten(&entry.text, 100))
}

/// A plain d20 roll shows as its bonus, as it does on paper.
fn brief_list(entries: &[SheetEntry]) -> Text {
    let brief = |entry: &SheetEntry| {
        let bonus = entry.text.strip_prefix("1d20").map(|rest| rest.replace(' ', ""));
        let value = match bonus.as_deref() {
            Some("") => bold("+0"),
            Some(bonus) if bonus.starts_with(['+', '-']) && bonus.parse::<i32>().is_ok() => {
                bold(bonus.replace('-', "−"))
            }
            _ => value(entry),
        };
        text![typed(&entry.name), "\u{a0}", value]
    };
    joined(entries.iter().map(brief), ", ")
}

/// A long sheet runs on over several boxes.
pub fn edit_form(locale: Locale, character: &Character) -> Result<Form, CharacterDenial> {
    // Each box keeps room for what is to be added.
    const FILLED: usize = Field::MOST_CHARS - 500;
    let mut texts = vec![String::new()];
    for line in character.as_text().split_inclusive('\n') {
        match texts.last_mut() {
            Some(last) if length(last) + length(line) <= FILLED => last.push_str(line),
            _ => texts.push(line.to_owned()),
        }
    }
    if texts.len() > Form::MOST_FIELDS {
        return Err(CharacterDenial::TooLongForAForm);
    }
    let field = |(place, text): (usize, String)| {
        let label = t!(locale, if place == 0 { "character-form-lines" } else { "form-continued" });
        Field { text, has_lines: true, ..Field::new(label, t!(locale, "character-form-example")) }
    };
    let fields = texts.into_iter().enumerate().map(field).collect();
    Ok(Form { title: character.name.clone(), fields, action: Action::SaveCharacter(character.id) })
}

pub fn paste_form(locale: Locale, name: Option<&str>) -> Form {
    let name =
        Field { text: shorten(name.unwrap_or_default(), 100), ..Field::new(t!(locale, "character-form-name"), "") };
    let sheet = Field::new(t!(locale, "character-form-paste"), t!(locale, "character-form-example"));
    let fields = vec![Field { is_required: true, has_lines: true, ..sheet }, name];
    Form { title: t!(locale, "character-form-import"), fields, action: Action::PasteCharacter }
}

pub(super) fn refusal(locale: Locale, denial: &CharacterDenial) -> Text {
    let named = |id, name| errors::named(locale, id, name);
    match denial {
        CharacterDenial::NoneInUse => rich!(locale, "character-none-in-use"),
        CharacterDenial::Unknown(name) => named("character-unknown", name),
        CharacterDenial::NameTaken(name) => named("character-name-taken", name),
        CharacterDenial::NoEntry(name) => named("character-no-entry", name),
        CharacterDenial::TooMany { most } => rich!(locale, "character-too-many", most = *most),
        CharacterDenial::TooLarge { entries, bytes } => {
            rich!(locale, "character-too-large", entries = *entries, bytes = *bytes)
        }
        CharacterDenial::TooLongForAForm => rich!(locale, "character-too-long-for-a-form"),
        CharacterDenial::BadSheet(cause) => {
            rich!(locale, "character-unread", cause = sheets::unreadable(locale, cause))
        }
        CharacterDenial::TooManyPadRolls { most } => rich!(locale, "pad-too-many", most = *most),
        CharacterDenial::PadIsPublic => rich!(locale, "pad-is-public"),
    }
}
