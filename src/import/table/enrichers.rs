//! Foundry's links, such as `@UUID[…]{Label}`, and its inline rolls, such as `[[/r 1d6]]{Label}`.

use super::die::Die;
use super::model::{Excerpts, MOST_ROW_CHARS};

/// Commands of an inline roll that only throw dice.
const ROLLS: [&str; 12] =
    ["", "r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr", "publicroll"];
/// Commands that throw dice and then name a kind of damage or healing.
const DAMAGE: [&str; 3] = ["damage", "heal", "healing"];
const MOST_ENRICHER_BYTES: usize = 500;

/// Makes each link its words, and each roll `[[dice]]`. A roll that the engine cannot read is added to `unread`.
pub fn rewrite(mut rest: &str, unread: &mut Excerpts) -> String {
    let mut words = String::new();
    while let Some(open) = rest.find('[').filter(|_| words.len() <= 4 * MOST_ROW_CHARS) {
        let (before, from_bracket) = rest.split_at(open);
        let stem = before.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let kind = &before[stem.len()..];
        let before_link = stem.strip_suffix(['@', '&']).filter(|_| !kind.is_empty());
        let is_enricher = before_link.is_some() || from_bracket.starts_with("[[");
        let Some((inner, after)) = is_enricher.then(|| bracketed(from_bracket)).flatten() else {
            words.extend([before, "["]);
            rest = &from_bracket[1..];
            continue;
        };
        let label = after.strip_prefix('{').and_then(bracketed_label);
        rest = label.map_or(after, |label| &after[label.len() + 2..]);
        words.push_str(before_link.unwrap_or(before));
        words.push_str(&match (before_link, label) {
            (Some(_), Some(label)) => label.to_owned(),
            (Some(_), None) => link(kind, inner, unread),
            (None, _) => command(bracketed(inner).map_or(inner, |(inner, _)| inner), label, rest, unread),
        });
    }
    words + rest
}

/// What stands within the bracket that `text` starts with, and what follows it.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?;
    let mut depth = 1;
    let close = text.bytes().take(MOST_ENRICHER_BYTES).position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0
    })?;
    Some((&text[..close], &text[close + 1..]))
}

fn bracketed_label(text: &str) -> Option<&str> {
    Some(&text[..text.bytes().take(MOST_ENRICHER_BYTES).position(|byte| byte == b'}')?])
}

/// The words of a link that has no label.
fn link(kind: &str, inner: &str, unread: &mut Excerpts) -> String {
    match kind {
        "UUID" | "Compendium" | "Embed" => options(inner.rsplit('.').next().unwrap_or(inner)),
        "Damage" => command(&format!("/damage {}", inner.replace(['[', ']', ','], " ")), None, "", unread),
        _ => options(inner),
    }
}

/// The words of `type=force format=long`, or of `reflex|dc:20`.
fn options(text: &str) -> String {
    let words = text.split([' ', '|']).filter_map(|word| match word.split_once(['=', ':']) {
        Some(("dc", value)) => Some(format!("DC {value}")),
        Some(("type" | "ability" | "skill" | "tool" | "distance" | "condition" | "rule", value)) => Some(value.into()),
        Some(_) => None,
        None => Some(word.to_owned()),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn command(inner: &str, label: Option<&str>, following: &str, unread: &mut Excerpts) -> String {
    let inner = inner.split('#').next().unwrap_or_default().trim();
    let (name, body) = inner.strip_prefix('/').map_or(("", inner), |rest| rest.split_once(' ').unwrap_or((rest, "")));
    let body = body.trim().trim_start_matches("formula=");
    let is_roll = ROLLS.contains(&name);
    let ends = body.match_indices(' ').map(|(end, _)| end).take(if is_roll { 0 } else { 9 }).chain([body.len()]);
    let dice = ends.filter_map(|end| Some((Die::of(&body[..end])?, body.split_at(end)))).last();
    let Some((die, (written, kind))) = dice.filter(|_| is_roll || DAMAGE.contains(&name)) else {
        if is_roll && body.parse::<i64>().is_err() {
            unread.add(body);
        }
        return match label {
            Some(label) => label.to_owned(),
            None if is_roll => body.to_owned(),
            None => check(name, body, following),
        };
    };
    // A bracket within a roll would end it early.
    let written = if written.contains('[') { &die.text } else { written };
    let roll = format!("[[{written}]]");
    match label {
        Some(label) if label.contains(written) => label.replacen(written, &roll, 1),
        Some(label) if Die::of(label).is_none() => format!("{label} ({roll})"),
        _ => format!("{roll} {}", options(kind)).trim_end().to_owned(),
    }
}

/// The words of a command such as `/save con 15`, which throws no dice here.
fn check(name: &str, body: &str, following: &str) -> String {
    if !matches!(name, "save" | "check" | "skill" | "tool") {
        return options(body);
    }
    let named = body.split(' ').map(|word| if word.parse::<u8>().is_ok() { format!("dc={word}") } else { word.into() });
    let words = options(&named.collect::<Vec<_>>().join(" "));
    let is_said = following.starts_with(" sav") || following.starts_with(" check");
    if is_said { words } else { format!("{words} {}", if name == "save" { "save" } else { "check" }) }
}
