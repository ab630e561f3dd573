//! Reads `[outcomes]`, `[details]` and the other texts that hold numbers.

use super::node::{Node, Section};
use super::scope::{Scope, check_name};
use crate::engine::games::definition::{DetailRule, OutcomeRule, Template};
use crate::engine::games::formula::Slots;
use crate::engine::games::limits;
use crate::engine::games::problem::{Fault, Problem};
use crate::engine::roll::{Outcome, Tone};
use crate::engine::wording::{Key, Phrase};

const OUTCOME_SETTINGS: [&str; 7] = ["when", "tone", "name", "passes", "damage", "only", "without_dc"];
const DETAIL_SETTINGS: [&str; 2] = ["text", "when"];

const DAMAGE: [(&str, u32); 4] = [("none", 0), ("once", 1), ("double", 2), ("triple", 3)];

/// The best first.
const TONES: [(&str, Tone); 6] = [
    ("triumph", Tone::Triumph),
    ("success", Tone::Success),
    ("mixed", Tone::Mixed),
    ("neutral", Tone::Neutral),
    ("failure", Tone::Failure),
    ("disaster", Tone::Disaster),
];

/// In the order in which they are tried.
pub fn outcomes(file: &Section, scope: &mut Scope) -> Result<Vec<OutcomeRule>, Fault> {
    let nodes = file.table("outcomes", limits::OUTCOMES)?;
    let mut rules: Vec<_> = nodes.iter().map(|node| outcome(*node, scope)).collect::<Result<_, _>>()?;
    if let Some(last) = rules.last().filter(|last| last.when.is_some()) {
        return Err(Problem::LastOutcome.at(last.at, &last.outcome.key));
    }
    let Some(order) = file.get("order") else { return Ok(rules) };
    let keys: Vec<_> = order.list(limits::OUTCOMES)?.into_iter().map(Node::text).collect::<Result<_, _>>()?;
    for rule in &mut rules {
        let rank = keys.iter().position(|key| rule.outcome.key == *key);
        rule.rank = rank.ok_or_else(|| Problem::BadOrder.at(order.at, &rule.outcome.key))?;
    }
    if keys.len() == rules.len() { Ok(rules) } else { Err(order.fault(Problem::TooMany(rules.len()))) }
}

fn outcome(node: Node, scope: &mut Scope) -> Result<OutcomeRule, Fault> {
    check_name(node.key, node.at)?;
    let section = node.section_or_short(&OUTCOME_SETTINGS)?;
    let tone = match Outcome::STOCK.iter().find(|stock| stock.key == node.key).filter(|_| section.get("tone").is_none())
    {
        Some(stock) => stock.tone,
        None => section.need("tone")?.one_of(&TONES)?,
    };
    let mut outcome = Outcome::new(node.key, tone);
    if let Some(passes) = section.read("passes", Node::flag)? {
        outcome = outcome.passing(passes);
    }
    let when = Some(section.need("when")?).filter(|when| when.text().ok() != Some("otherwise"));
    let is_also_with = section.read("without_dc", |node| node.one_of(&[("too", true), ("only", false)]))?;
    Ok(OutcomeRule {
        outcome,
        name: section.read("name", name)?,
        when: when.map(|when| scope.formula(when, scope.results())).transpose()?,
        only: section.read("only", |only| scope.formula(only, scope.options))?,
        damage: section.read("damage", |node| node.one_of(&DAMAGE))?,
        with_difficulty: is_also_with.unwrap_or(true),
        without_difficulty: is_also_with.is_some(),
        rank: TONES.iter().take_while(|(_, better)| *better != tone).count(),
        at: node.at,
    })
}

pub fn name(node: Node) -> Result<Phrase, Fault> {
    for (_, node, text) in node.versions(limits::TEXT_CHARS)? {
        check_plain(&text, node)?;
    }
    node.phrase(limits::TEXT_CHARS)
}

/// The words for a result go into headings, notifications and charts as the bot's own do. So they may hold nothing
/// that makes a format, a link or a mention, or that turns the text around.
fn check_plain(text: &str, node: Node) -> Result<(), Fault> {
    let is_markup =
        |c: char| "*_~`|<>@[]\\#".contains(c) || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_link = |word: &&str| word.contains('/') && word.contains(['.', ':']);
    let bullet = text.trim_start().starts_with("- ").then_some("-");
    let found = text.matches(is_markup).next().or(text.split(' ').find(is_link)).or(bullet);
    found.map_or(Ok(()), |found| Err(Problem::Markup.at(node.at, found)))
}

pub fn detail(node: Node, scope: &mut Scope) -> Result<DetailRule, Fault> {
    check_name(node.key, node.at)?;
    let section = node.section_or_short(&DETAIL_SETTINGS)?;
    let (text, numbers) = template(section.need("text")?, scope, scope.results())?;
    Ok(DetailRule {
        key: Key::new(node.key),
        text,
        numbers,
        when: section.read("when", |when| scope.formula(when, scope.results()))?,
    })
}

pub fn total_text(node: Node) -> Result<Phrase, Fault> {
    let (text, sources) = numbered(node)?;
    match sources.iter().find(|source| *source != "total") {
        Some(other) => Err(Problem::NotKnownHere.at(node.at, other)),
        None if text.versions().all(|(_, text)| text.split('|').all(|form| form.contains('{'))) => Ok(text),
        None => Err(Problem::Missing.at(node.at, "{total}")),
    }
}

/// A text with formulas in braces, which may read the `known` slots.
pub fn template(node: Node, scope: &mut Scope, known: Slots) -> Result<Template, Fault> {
    let (text, sources) = numbered(node)?;
    let formulas = sources.iter().map(|source| scope.parse(source, node.at, &[], known));
    Ok((text, formulas.collect::<Result<_, _>>()?))
}

/// The text with `{0}` or `{+0}` in place of each formula in braces, and those formulas.
fn numbered(node: Node) -> Result<(Phrase, Vec<String>), Fault> {
    let mut sources: Vec<String> = Vec::new();
    let mut versions = Vec::new();
    for (language, node, text) in node.versions(2 * limits::TEXT_CHARS)? {
        let bad = || Problem::BadBraces.at(node.at, &text);
        let mut pieces = text.split('{');
        let mut numbered = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (inside, after) = piece.split_once('}').ok_or_else(bad)?;
            let sign = if inside.starts_with('+') { "+" } else { "" };
            let source = inside[sign.len()..].trim();
            if !sources.iter().any(|known| known == source) {
                sources.push(source.to_owned());
            }
            let index = sources.iter().take_while(|known| *known != source).count();
            numbered += &format!("{{{sign}{index}}}{after}");
        }
        if numbered.matches('{').count() != numbered.matches('}').count() || numbered.matches('|').count() > 1 {
            return Err(bad());
        }
        numbered.split('|').try_for_each(|form| check_plain(form, node))?;
        versions.push((language, numbered));
    }
    Ok((Phrase::new(versions), sources))
}
