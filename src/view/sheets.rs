//! What was read from a character sheet, what was not, and why a file is refused.

use serde_json::{Map, Value, json};

use super::text::{code, joined, text, typed};
use super::{Card, Locale, Text, errors, rich, t};
use crate::import::sheet::{Format, Group, MOST_BYTES, MOST_ENTRIES, Sheet, Skipped, Unreadable};

pub fn unreadable(locale: Locale, cause: &Unreadable) -> Text {
    let id = match *cause {
        Unreadable::TooLarge => return rich!(locale, "sheet-too-large", most = MOST_BYTES >> 20),
        Unreadable::TooManyEntries => return rich!(locale, "sheet-too-many", most = MOST_ENTRIES),
        Unreadable::Missing(part) => return rich!(locale, "sheet-missing", part = code(part)),
        Unreadable::BrokenJson { line, column } => {
            return rich!(locale, "sheet-broken-json", line = line, column = column);
        }
        Unreadable::TooIntricate => "sheet-too-intricate",
        Unreadable::Empty => "sheet-empty",
        Unreadable::NotASheet => "sheet-foreign",
        Unreadable::Link => "sheet-link",
        Unreadable::Picture => "sheet-picture",
        Unreadable::Workbook => "sheet-workbook",
        Unreadable::CutJson => "sheet-cut-json",
        Unreadable::OtherJson => "sheet-other-json",
        Unreadable::BeyondJson => "sheet-beyond-json",
        Unreadable::FailedExport => "sheet-failed-export",
        Unreadable::FoundryPathfinder => "sheet-foundry-pathfinder",
        Unreadable::FoundryOtherGame => "sheet-foundry-other",
        Unreadable::NotACharacter => "sheet-not-a-character",
        Unreadable::BrokenPdf => "sheet-broken-pdf",
        Unreadable::EncryptedPdf => "sheet-encrypted-pdf",
        Unreadable::FlatPdf => "sheet-flat-pdf",
        Unreadable::OtherPdf => "sheet-other-pdf",
        Unreadable::BlankPdf => "sheet-blank-pdf",
    };
    rich!(locale, id)
}

pub fn skipped(locale: Locale, skipped: &Skipped) -> Text {
    let list = |names: &[String]| joined(names.iter().map(|name| typed(name)), ", ");
    let about = |id: &str, names: &[String]| rich!(locale, id, names = list(names));
    match skipped {
        Skipped::Blank { names } => about("skipped-blank", names),
        Skipped::MadeRolls { names } => about("skipped-made-rolls", names),
        Skipped::Unsigned { names } => about("skipped-unsigned", names),
        Skipped::Temporary { effects } => about("skipped-temporary", effects),
        Skipped::Advantage { names } => about("skipped-advantage", names),
        Skipped::Disadvantage { names } => about("skipped-disadvantage", names),
        Skipped::NoLevel { names } => about("skipped-no-level", names),
        Skipped::OldWeapons { names } => about("skipped-old-weapons", names),
        Skipped::IncreasedDice { names } => about("skipped-increased-dice", names),
        Skipped::NotUnderstood { names, text } => rich!(locale, "skipped-text", names = list(names), text = code(text)),
        Skipped::Damage { name, text } => rich!(locale, "skipped-damage", name = typed(name), text = code(text)),
        Skipped::Line { line, text } => rich!(locale, "skipped-line", line = *line, text = code(text)),
        Skipped::Columns { line, name } => rich!(locale, "skipped-columns", line = *line, name = typed(name)),
        Skipped::Name { name } => rich!(locale, "skipped-name", name = typed(name)),
        Skipped::Renamed { from, to } => rich!(locale, "skipped-renamed", from = typed(from), to = typed(to)),
        Skipped::Repeated { name, value } => rich!(locale, "skipped-repeated", name = typed(name), text = code(value)),
        Skipped::Misread { name, text, error } => {
            rich!(locale, "skipped-misread", name = typed(name), cause = errors::notation(locale, text, error))
        }
        Skipped::Effect { effect, key } => rich!(locale, "skipped-effect", name = typed(effect), text = code(key)),
        Skipped::CheckPenalty { armour } => rich!(locale, "skipped-check-penalty", name = typed(armour)),
        Skipped::Improvisation => rich!(locale, "skipped-improvisation"),
        Skipped::More { count } => rich!(locale, "skipped-more", n = *count),
    }
}

pub fn format_name(locale: Locale, format: Format) -> String {
    t!(locale, &format!("sheet-format.{}", format_key(format)))
}

pub fn group_name(locale: Locale, group: Group) -> String {
    t!(locale, &format!("sheet-group.{}", group_key(group)))
}

fn format_key(format: Format) -> &'static str {
    match format {
        Format::Foundry => "foundry",
        Format::Pathbuilder => "pathbuilder",
        Format::Pdf => "pdf",
        Format::Text => "text",
        Format::Spreadsheet => "spreadsheet",
    }
}

fn group_key(group: Group) -> &'static str {
    match group {
        Group::Attack => "attack",
        Group::Skill => "skill",
        Group::Save => "save",
        Group::Check => "check",
        Group::Other => "other",
    }
}

pub fn inspection(locale: Locale, sheet: &Sheet) -> Card {
    let mut card = Card::saying(joined(
        [sheet.name.as_deref().map(typed).into(), Text::from(format_name(locale, sheet.format))],
        " · ",
    ));
    let mut section = |title: String, lines: Vec<Text>| {
        if !lines.is_empty() {
            card.lines.gap();
            card.lines.push(title);
            card.lines.extend(lines.into_iter().map(|line| text!["  ", line]));
        }
    };
    for group in Group::ALL {
        let entries = sheet.entries.iter().filter(|entry| entry.group == group);
        section(
            group_name(locale, group),
            entries.map(|entry| text![typed(&entry.name), " = ", typed(&entry.value)]).collect(),
        );
    }
    section(t!(locale, "sheet-notes"), sheet.skipped.iter().map(|note| skipped(locale, note)).collect());
    card
}

pub fn inspection_json(locale: Locale, sheet: &Sheet) -> Value {
    let entries = || sheet.entries.iter().map(|entry| (entry.name.to_lowercase(), entry));
    json!({
        "name": sheet.name,
        "format": format_key(sheet.format),
        "rolls": entries().map(|(name, entry)| (name, json!(entry.value))).collect::<Map<_, _>>(),
        "groups": entries().map(|(name, entry)| (name, json!(group_key(entry.group)))).collect::<Map<_, _>>(),
        "skipped": sheet.skipped.iter().map(|note| skipped(locale, note).plain()).collect::<Vec<_>>(),
    })
}
