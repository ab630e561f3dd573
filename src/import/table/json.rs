//! JSON, and which program's it is.

use serde_json::{Deserializer, Value};

use super::draft::Draft;
use super::model::{Foreign, MOST_TABLES, Unreadable};
use super::{datasworn, foundry};

/// Parsed JSON costs memory by its values, and not by its bytes. This is room for 20,000 of Foundry's rows.
const MOST_WEIGHT: usize = 800_000;

/// A list may start with `[[1d6]]`, `[1]` or `{name}`, none of which is JSON. JSON after a comment is broken JSON.
pub fn resembles(text: &str) -> bool {
    let lines = text.lines().map(str::trim).skip_while(|line| line.starts_with("//") || line.starts_with("/*"));
    let mut marks = lines.flat_map(str::chars).filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}') | None) | (Some('['), Some('{' | '"' | ']') | None)
    )
}

pub fn drafts(text: &str) -> Result<Vec<Draft>, Unreadable> {
    if text.matches(',').count() + 4 * text.matches(['{', '[']).count() > MOST_WEIGHT {
        return Err(Unreadable::TooDense);
    }
    let mut drafts = Vec::new();
    // Foundry's old compendiums have a table on each line.
    for value in Deserializer::from_str(text).into_iter::<Value>() {
        let value = value.map_err(|error| match error.is_eof() {
            true => Unreadable::Cut,
            false => Unreadable::BrokenJson { line: error.line(), column: error.column() },
        })?;
        match &value {
            Value::Array(rows) if !rows.is_empty() && rows.iter().all(Value::is_string) => {
                drafts.push(foundry::list(rows))
            }
            Value::Array(tables) => tables.iter().for_each(|table| add(table, &mut drafts)),
            table => add(table, &mut drafts),
        }
    }
    if drafts.is_empty() { Err(Unreadable::Foreign(Foreign::Json)) } else { Ok(drafts) }
}

fn add(value: &Value, drafts: &mut Vec<Draft>) {
    if drafts.len() > MOST_TABLES {
        return;
    }
    match (foundry::draft(value), value["tables"].as_array()) {
        (Some(draft), _) => drafts.push(draft),
        // Foundry's adventures hold several.
        (None, Some(tables)) => drafts.extend(tables.iter().filter_map(foundry::draft).take(MOST_TABLES + 1)),
        (None, None) => drafts.extend(datasworn::drafts(value)),
    }
}
