//! Foundry VTT's roll tables, and the JSON that `pipseal inspect` writes.

use serde_json::Value;

use super::die::Die;
use super::draft::Draft;
use super::enrichers;
use super::html;
use super::model::{Excerpts, Notice, as_name, tidy};
use super::range::Range;
use crate::engine::notation::limits::VALUE;

/// `None` if `table` is no roll table.
pub fn draft(table: &Value) -> Option<Draft> {
    let is_ours = table["dice"].is_string() && table["rows"][0].get("from").is_some();
    let results = table[if is_ours { "rows" } else { "results" }].as_array()?;
    let is_ranged = results.iter().any(|result| range(result).is_some());
    let is_list = !results.is_empty() && results.iter().all(Value::is_string);
    if !is_ranged && !is_list && table.get("formula").is_none() {
        return None;
    }
    let mut draft = if is_list { list(results) } else { Draft::default() };
    draft.name = table["name"].as_str().and_then(as_name);
    // A formula of `1` draws every row whose range is 1, and Foundry works out an empty one from the rows.
    let formula = table[if is_ours { "dice" } else { "formula" }].as_str().filter(|formula| formula.trim() != "1");
    match Die::asked(formula) {
        Ok(die) => draft.die = die,
        Err(fault) => draft.fault = Some(fault),
    }
    let mut left_out = Excerpts::default();
    let mut unread = Excerpts::default();
    for result in results.iter().filter(|_| !is_list) {
        let text =
            if is_ours { result["text"].as_str().unwrap_or_default().to_owned() } else { text(result, &mut unread) };
        match range(result) {
            None if is_ranged => left_out.add(&text),
            range => draft.push(range, &text),
        }
    }
    draft.notices.extend(left_out.notice(Notice::LinesLeftOut));
    draft.notices.extend(unread.notice(Notice::RollsAsText));
    draft.notices.extend((table["replacement"] == false).then_some(Notice::Deck));
    Some(draft)
}

pub fn list(rows: &[Value]) -> Draft {
    let mut draft = Draft::default();
    rows.iter().filter_map(Value::as_str).for_each(|row| draft.push(None, row));
    draft
}

fn range(result: &Value) -> Option<Range> {
    ends(&result["range"][0], &result["range"][1]).or_else(|| ends(&result["from"], &result["to"]))
}

/// A whole number may be written `4`, `4.0` or `"4"`.
pub fn ends(from: &Value, to: &Value) -> Option<Range> {
    let whole = |value: &Value| {
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
        (number.fract() == 0.0 && number.abs() <= VALUE as f64).then_some(number as i64)
    };
    Some(Range { from: whole(from)?, to: whole(to)? })
}

fn text(result: &Value, unread: &mut Excerpts) -> String {
    let mut field =
        |key: &str| enrichers::rewrite(&tidy(&html::text(result[key].as_str().unwrap_or_default())), unread);
    let name = field("name");
    let description = Some(field("description")).filter(|text| !text.is_empty()).unwrap_or_else(|| field("text"));
    let is_table = ["documentCollection", "collection", "documentUuid"]
        .iter()
        .filter_map(|key| result[key].as_str())
        .any(|kind| kind.split('.').any(|part| part == "RollTable"));
    match (name.as_str(), description.as_str()) {
        ("", "") => String::new(),
        ("", only) | (only, "") if is_table => format!("[[{only}]]"),
        (name, description) if is_table => format!("[[{name}]]: {description}"),
        (name, "") => name.to_owned(),
        (name, description) if description.starts_with(name) => description.to_owned(),
        (name, description) => format!("{name}: {description}"),
    }
}
