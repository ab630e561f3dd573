//! Turns a game's file into its definition, or says on which line it cannot.

mod dice;
mod follow_ups;
mod names;
mod node;
mod options;
mod results;
mod scope;

use std::borrow::Cow;
use std::sync::Arc;

use node::{Node, Section};
use scope::Scope;
use toml::de::{DeTable, DeValue};

use super::definition::{Case, Definition, Edition};
use super::follow_up::FollowUpRule;
use super::formula::{Formula, Range};
use super::problem::{Fault, Flaw, Problem};
use super::setting::Form;
use super::{bonus_dice, limits, reach};
use crate::engine::notation::limits::DRAWS;
use crate::engine::wording::About;

#[rustfmt::skip]
const SETTINGS: [&str; 20] = [
    "names", "title", "usage", "examples", "notes", "total_text", "rolls_under", "require", "shorthands", "written",
    "order", "side_roll", "revision", "options", "dice", "values", "outcomes", "details", "follow_ups",
    "cases",
];

pub fn built_in(source: &'static str) -> Result<Definition, Flaw> {
    load(source.into(), None)
}

pub fn added(source: &str, digest: String) -> Result<Definition, Flaw> {
    load(source.to_owned().into(), Some(digest))
}

fn load(source: Cow<'static, str>, digest: Option<String>) -> Result<Definition, Flaw> {
    let read = || {
        if source.len() > limits::FILE_BYTES {
            return Err(Problem::FileTooLarge.at(0, ""));
        }
        if let Some(at) = source.find(char::REPLACEMENT_CHARACTER) {
            return Err(Problem::NotUtf8.at(at, ""));
        }
        let table = DeTable::parse(&source);
        let table =
            table.map_err(|error| Problem::Syntax.at(error.span().map_or(0, |span| span.start), error.message()))?;
        let root = DeValue::Table(table.into_inner());
        let definition = definition(&Node::root(&root).section(&SETTINGS)?, source.clone(), digest)?;
        check_ranges(&definition).map(|()| definition)
    };
    read().map_err(|fault| fault.within(&source))
}

fn definition(file: &Section, source: Cow<'static, str>, digest: Option<String>) -> Result<Definition, Fault> {
    let is_built_in = digest.is_none();
    let mut scope = Scope::new();
    let settings = options::read(&file.table("options", limits::OPTIONS)?, &mut scope)?;
    let names = names::read(file, &settings, is_built_in)?;
    let about = about(file, &names[0].word)?;
    // The names of a built-in game with no dice stand for notation.
    let is_shorthand = is_built_in && file.get("dice").is_none();
    let pools = if is_shorthand { Vec::new() } else { file.need("dice")?.list(limits::POOLS)? };
    let (drafts, tallies) = dice::declare(&pools, &mut scope)?;
    let values = file.table("values", limits::VALUES)?.into_iter().map(|node| scope.add_value(node));
    let values = values.collect::<Result<_, _>>()?;
    let total = match scope.slot("total") {
        Some(_) => scope.parse("total", 0, &[], scope.results())?,
        None if is_shorthand => Formula::constant(0, 0),
        None => return Err(Problem::NoTotal.at(file.get("values").map_or(0, |values| values.at), "total")),
    };
    let revision = file.read("revision", |revision| revision.number(1..=limits::OPTION_VALUE))?.unwrap_or(1);
    let details = file.table("details", limits::DETAILS)?;
    let pools = dice::read(&drafts, &tallies, &mut scope)?;
    Ok(Definition {
        follow_ups: follow_ups::read(&file.table("follow_ups", limits::FOLLOW_UPS)?, &settings, &pools, &mut scope)?,
        about: Arc::new(about),
        edition: digest.map_or(Edition::Revision(revision), Edition::Digest),
        source,
        total_text: file.read("total_text", results::total_text)?,
        written: names::written(file, &names, &mut scope)?,
        names,
        rolls_under: file.read("rolls_under", Node::flag)?.unwrap_or(false),
        is_side_roll: file.read("side_roll", Node::flag)?.unwrap_or(false),
        settings,
        require: file.read("require", |require| scope.formula(require, scope.options))?,
        pools,
        tallies,
        values,
        total,
        outcomes: results::outcomes(file, &mut scope)?,
        details: details.into_iter().map(|node| results::detail(node, &mut scope)).collect::<Result<_, _>>()?,
        cases: file.table("cases", limits::CASES)?.into_iter().map(case).collect::<Result<_, _>>()?,
        examples_at: file.need("examples")?.at,
        slot_count: scope.slot_count(),
    })
}

fn about(file: &Section, key: &str) -> Result<About, Fault> {
    let title = file.need("title")?.phrase(limits::TEXT_CHARS)?;
    let usage = file.need("usage")?.phrase(limits::USAGE_CHARS)?;
    let examples = file.need("examples")?.list(limits::EXAMPLES)?;
    Ok(About {
        key: key.to_owned(),
        title,
        usage,
        examples: examples.into_iter().map(|example| example.words(limits::TEXT_CHARS)).collect::<Result<_, _>>()?,
        notes: file.read("notes", |notes| notes.phrase(limits::NOTES_CHARS))?,
    })
}

fn case(node: Node) -> Result<Case, Fault> {
    let (roll, faces) = node.key.rsplit_once(':').unwrap_or((node.key, ""));
    let faces = faces.split_whitespace().map(|face| face.parse().ok()).collect::<Option<_>>();
    let expected = node.text().ok().map(|expected| expected.trim().to_owned());
    let (faces, expected) = faces.zip(expected).ok_or_else(|| node.fault(Problem::BadCase))?;
    if roll.chars().count() > limits::TEXT_CHARS {
        return Err(node.fault(Problem::TooLong(limits::TEXT_CHARS)));
    }
    Ok(Case { roll: roll.trim().to_owned(), faces, expected, at: node.at })
}

/// Proves that no roll can make a formula overflow or divide by zero.
fn check_ranges(definition: &Definition) -> Result<(), Fault> {
    let mut slots = vec![Range::ZERO; definition.slot_count];
    for setting in &definition.settings {
        let dice = if setting.form == Form::Bonus { bonus_dice::REACH } else { 0 };
        let typed = match setting.form {
            Form::Word => setting.named.iter().map(|(_, value)| Range::point(*value)).fold(Range::ZERO, Range::hull),
            _ => Range::of(setting.range.start() - dice, setting.range.end() + dice),
        };
        let left_out = if setting.form == Form::Lead { typed } else { Range::point(setting.default.unwrap_or(0)) };
        slots[setting.slot] = typed.hull(left_out);
        slots[setting.slot + 1] = Range::of(0, 1);
    }
    reach::spread(definition, &mut slots, DRAWS as i64);
    for (slot, _) in definition.follow_ups.iter().filter_map(|rule| rule.choose.as_ref()) {
        slots[*slot] = Range::of(1, limits::CHOICE);
    }
    let check = |formula: &Formula, slots: &[Range]| formula.check(slots).map_err(|problem| problem.at(formula.at, ""));
    // The first formula at fault spoils the ranges of all that read it, so they go in the order of a roll.
    for (index, pool) in definition.pools.iter().enumerate() {
        reach::describe_die(pool, &mut slots, DRAWS as i64);
        let rerolls = definition.follow_ups.iter().filter_map(|rule| rule.reroll.get(index));
        pool.formulas().chain(rerolls).try_for_each(|formula| check(formula, &slots))?;
    }
    let values = definition.values.iter().map(|(_, value)| value).chain([&definition.total]);
    let settings = definition.settings.iter().filter_map(|setting| setting.becomes.as_ref());
    let outcomes = definition.outcomes.iter().flat_map(|rule| rule.when.iter().chain(&rule.only));
    let details = definition.details.iter().flat_map(|rule| rule.when.iter().chain(&rule.numbers));
    let others = definition.written.iter().map(|(_, when)| when).chain(&definition.require);
    let others = others.chain(definition.follow_ups.iter().flat_map(FollowUpRule::formulas));
    values.chain(settings).chain(outcomes).chain(details).chain(others).try_for_each(|formula| check(formula, &slots))
}
