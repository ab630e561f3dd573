//! Reads `[follow_ups]`.

use super::node::Node;
use super::results;
use super::scope::{Scope, check_name};
use crate::engine::games::follow_up::FollowUpRule;
use crate::engine::games::formula::{FACE, Formula, SIDES, Slots, only};
use crate::engine::games::limits;
use crate::engine::games::pool::Pool;
use crate::engine::games::problem::{Fault, Problem};
use crate::engine::games::setting::Setting;
use crate::engine::wording::Key;

const SETTINGS: [&str; 11] =
    ["name", "button", "when", "reroll", "pick", "choose", "set", "then", "times", "not_after", "on_card"];
/// Every roll has these.
const STOCK: [&str; 3] = ["reroll", "add", "damage"];

pub fn read(
    nodes: &[Node],
    settings: &[Setting],
    pools: &[Pool],
    scope: &mut Scope,
) -> Result<Vec<FollowUpRule>, Fault> {
    let keys: Vec<_> = nodes.iter().map(|node| (node.key, node.key)).collect();
    let mut rules = Vec::new();
    for node in nodes {
        check_key(*node)?;
        let section = node.section(&SETTINGS)?;
        section.exclude("then", &["reroll", "set"])?;
        section.exclude("choose", &["pick"])?;
        let does_nothing = section.get("then").is_none() && section.get("set").is_none();
        if does_nothing || section.get("pick").is_some() {
            section.need("reroll")?;
        }
        let count = |node: Node| Ok(node.number(1..=limits::DICE)? as usize);
        let choose = section.read("choose", |list| choices(list, scope))?;
        let known = scope.results() | choose.as_ref().map_or(0, |(slot, _)| only(*slot));
        let set =
            section.table("set", limits::OPTIONS)?.into_iter().map(|node| new_value(node, settings, scope, known));
        let set = set.collect::<Result<_, _>>()?;
        let not_after = section.read("not_after", |list| list.list(limits::FOLLOW_UPS))?.unwrap_or_default();
        rules.push(FollowUpRule {
            key: Key::new(node.key),
            name: results::name(section.need("name")?)?,
            button: section.read("button", |node| results::template(node, scope, known))?,
            when: section.read("when", |when| scope.formula(when, scope.results()))?,
            reroll: section.read("reroll", |node| rerolls(node, pools, scope))?.unwrap_or_default(),
            pick: section.read("pick", count)?,
            choose,
            set,
            is_on_card: section.read("on_card", Node::flag)?.unwrap_or(true),
            at: node.at,
            then: section.read("then", |node| node.text().and_then(|_| results::template(node, scope, known)))?,
            times: section.read("times", count)?.unwrap_or(1),
            not_after: not_after
                .into_iter()
                .map(|key| key.one_of(&keys).map(String::from))
                .collect::<Result<_, _>>()?,
        });
    }
    Ok(rules)
}

/// A key goes in the id of a button, which is short.
fn check_key(node: Node) -> Result<(), Fault> {
    check_name(node.key, node.at)?;
    match node.key {
        key if key.len() > limits::NAME_CHARS => Err(node.fault(Problem::TooLong(limits::NAME_CHARS))),
        key if STOCK.contains(&key) => Err(node.fault(Problem::Taken)),
        _ => Ok(()),
    }
}

fn choices(list: Node, scope: &mut Scope) -> Result<(usize, Vec<usize>), Fault> {
    let numbers = list.list(limits::CHOICES)?.into_iter().map(|node| Ok(node.number(1..=limits::CHOICE)? as usize));
    Ok((scope.choice(list.at)?, numbers.collect::<Result<_, _>>()?))
}

fn new_value(node: Node, settings: &[Setting], scope: &mut Scope, known: Slots) -> Result<(usize, Formula), Fault> {
    let index = settings.iter().position(|setting| setting.name == node.key);
    let names = || settings.iter().map(|setting| setting.name.as_str()).collect::<Vec<_>>().join(", ");
    Ok((index.ok_or_else(|| node.fault(Problem::NotOneOf(names())))?, scope.formula(node, known)?))
}

/// One formula for all the pools, or a list with one for each of the first few.
fn rerolls(node: Node, pools: &[Pool], scope: &mut Scope) -> Result<Vec<Formula>, Fault> {
    let nodes = if node.text().is_ok() { vec![node; pools.len()] } else { node.list(pools.len())? };
    let known = scope.results() | only(FACE) | only(SIDES);
    let read = |(node, pool): (Node, &Pool)| scope.formula_on(pool.faces.symbols(), node, known);
    nodes.into_iter().zip(pools).map(read).collect()
}
