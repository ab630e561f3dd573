//! Datasworn, the JSON of the oracles of Ironsworn and its kin.

use std::collections::HashMap;

use serde_json::Value;

use super::die::Die;
use super::draft::Draft;
use super::model::{Excerpts, MOST_ROW_CHARS, MOST_TABLES, Notice, as_name};
use super::{foundry, markdown};

struct Oracle<'a> {
    value: &'a Value,
    name: Option<String>,
    /// The names of the collections around it, from the outermost.
    within: Vec<&'a str>,
}

pub fn drafts(package: &Value) -> Vec<Draft> {
    let mut oracles = Vec::new();
    collect(package.get("oracles").unwrap_or(package), &mut Vec::new(), &mut oracles);
    tell_apart(&mut oracles);
    let named = oracles.iter().filter_map(|oracle| Some((id(oracle.value)?, oracle.name.as_deref()?)));
    let names = named.collect();
    oracles.iter().map(|oracle| draft(oracle, &names)).collect()
}

fn id(oracle: &Value) -> Option<&str> {
    oracle["_id"].as_str().or(oracle["id"].as_str())
}

fn collect<'a>(value: &'a Value, within: &mut Vec<&'a str>, oracles: &mut Vec<Oracle<'a>>) {
    let name = value["name"].as_str();
    if value["type"] == "oracle_rollable" {
        let oracle = || Oracle { value, name: name.and_then(as_name), within: within.clone() };
        oracles.extend((oracles.len() <= MOST_TABLES).then(oracle));
        return;
    }
    let depth = within.len();
    within.extend(name);
    let members = value.as_object().into_iter().flat_map(|members| members.values());
    members.chain(value.as_array().into_iter().flatten()).for_each(|inner| collect(inner, within, oracles));
    within.truncate(depth);
}

/// Many oracles share a name, such as `Feature`. Each of those takes its collections' names until it differs.
fn tell_apart(oracles: &mut [Oracle]) {
    loop {
        let mut uses: HashMap<Option<String>, usize> = HashMap::new();
        oracles.iter().for_each(|oracle| *uses.entry(oracle.name.clone()).or_default() += 1);
        let mut has_changed = false;
        for oracle in oracles.iter_mut().filter(|oracle| uses[&oracle.name] > 1) {
            if let Some((collection, name)) = oracle.within.pop().zip(oracle.name.as_mut()) {
                *name = as_name(&format!("{collection:.100} {name}")).unwrap_or(name.clone());
                has_changed = true;
            }
        }
        if !has_changed {
            return;
        }
    }
}

fn draft(oracle: &Oracle, names: &HashMap<&str, &str>) -> Draft {
    let mut draft = Draft { name: oracle.name.clone(), ..Draft::default() };
    match Die::asked(oracle.value["dice"].as_str()) {
        Ok(die) => draft.die = die,
        Err(fault) => draft.fault = Some(fault),
    }
    // A table that rolled itself would never end, so such a row keeps only its words.
    let link = |target: &str| Some(format!("[[{}]]", names.get(target).filter(|_| Some(target) != id(oracle.value))?));
    let mut left_out = Excerpts::default();
    for row in oracle.value["rows"].as_array().into_iter().flatten() {
        let ends = row.get("roll").unwrap_or(row);
        let text = text(row, &link);
        match foundry::ends(&ends["min"], &ends["max"]) {
            None => left_out.add(&text),
            range => draft.push(range, &text),
        }
    }
    draft.notices.extend(left_out.notice(Notice::LinesLeftOut));
    draft
}

/// A link to an oracle that the row rolls becomes a roll of that table, and any other link its label.
fn text(row: &Value, link: &dyn Fn(&str) -> Option<String>) -> String {
    let rolls = row["oracle_rolls"].as_array().map_or(&[][..], Vec::as_slice);
    let rolls = &rolls[..rolls.len().min(MOST_ROW_CHARS / 100)];
    let template =
        row["template"]["text"].as_str().filter(|template| template.len() <= MOST_ROW_CHARS).unwrap_or_default();
    let linked = |address: &str| {
        let target = address.strip_prefix("id:").or(address.strip_prefix("datasworn:")).unwrap_or(address);
        let is_rolled =
            rolls.iter().any(|roll| roll["oracle"] == target) || template.contains(&format!("{target}}}}}"));
        link(target).filter(|_| is_rolled)
    };
    let columns = ["text", "text2", "text3"].iter().filter_map(|key| row[key].as_str());
    let texts: Vec<_> =
        columns.map(|text| markdown::with_links(text, linked)).filter(|text| !text.is_empty()).collect();
    let mut text = texts.join(": ");
    for roll in rolls.iter().filter(|roll| roll["auto"] == true) {
        let Some(link) = roll["oracle"].as_str().and_then(link) else { continue };
        let times = roll["number_of_rolls"].as_u64().unwrap_or(1).min(10) as usize;
        for _ in text.matches(&link).count()..times {
            text.extend([" ", &link]);
        }
    }
    text
}
