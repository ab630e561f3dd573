//! Reads each `[[dice]]`.

use super::node::{Node, Section};
use super::scope::Scope;
use crate::engine::games::formula::{ALIKE, FACE, Formula, NTH, SIDES, Slots, THROW, only};
use crate::engine::games::limits::{self, OPTION_VALUE};
use crate::engine::games::pool::{Faces, Pool};
use crate::engine::games::problem::{Fault, Problem};
use crate::engine::games::tally::{Fold, Tally};
use crate::engine::roll::{Colour, Look, Mark};
use crate::engine::wording::Symbols;

#[rustfmt::skip]
const SETTINGS: [&str; 16] = [
    "name", "colour", "count", "sides", "faces", "sum", "max", "min", "reroll", "explode", "compound", "drop_lowest",
    "drop_highest", "rank", "marks", "shown",
];

const FOLDS: [(&str, Fold); 3] = [("sum", Fold::Sum), ("max", Fold::Max), ("min", Fold::Min)];

const MARKS: [(&str, Option<Mark>); 8] = [
    ("success", Some(Mark::Success)),
    ("double", Some(Mark::DoubleSuccess)),
    ("failure", Some(Mark::Failure)),
    ("danger", Some(Mark::Danger)),
    ("best", Some(Mark::Best)),
    ("worst", Some(Mark::Worst)),
    ("strong", Some(Mark::Strong)),
    ("dropped", None),
];

const COLOURS: [(&str, Colour); 11] = [
    ("ivory", Colour::Ivory),
    ("black", Colour::Black),
    ("red", Colour::Red),
    ("orange", Colour::Orange),
    ("gold", Colour::Gold),
    ("green", Colour::Green),
    ("teal", Colour::Teal),
    ("sky", Colour::Sky),
    ("blue", Colour::Blue),
    ("violet", Colour::Violet),
    ("pink", Colour::Pink),
];

/// A pool whose tallies are declared. Its formulas are read later, as they may name values.
pub struct Draft<'d> {
    at: usize,
    section: Section<'d>,
    /// The index of a tally, and its formula.
    feeds: Vec<(usize, Node<'d>)>,
}

pub fn declare<'d>(nodes: &[Node<'d>], scope: &mut Scope) -> Result<(Vec<Draft<'d>>, Vec<Tally>), Fault> {
    let mut drafts = Vec::new();
    let mut tallies = Vec::new();
    for node in nodes {
        let section = node.section(&SETTINGS)?;
        let mut feeds = Vec::new();
        for (key, fold) in FOLDS {
            for entry in section.table(key, limits::TALLIES)? {
                feeds.push((tally(entry, fold, &mut tallies, scope)?, entry));
            }
        }
        drafts.push(Draft { at: node.at, section, feeds });
    }
    Ok((drafts, tallies))
}

/// Finds or adds the tally that `entry` names.
fn tally(entry: Node, fold: Fold, tallies: &mut Vec<Tally>, scope: &mut Scope) -> Result<usize, Fault> {
    let names: Vec<_> = entry.key.split(',').map(str::trim).collect();
    if let Some(index) = tallies.iter().position(|tally| Some(tally.slots.start) == scope.slot(names[0])) {
        let is_same = tallies[index].slots.clone().map(Some).eq(names.iter().map(|name| scope.slot(name)));
        return if is_same && tallies[index].fold == fold { Ok(index) } else { Err(entry.fault(Problem::MixedTally)) };
    }
    if fold == Fold::Sum && names.len() > 1 {
        return Err(entry.fault(Problem::BadName));
    }
    let start = scope.slot_count();
    for name in names {
        scope.add_tally(name, entry)?;
    }
    tallies.push(Tally { fold, slots: start..scope.slot_count() });
    Ok(tallies.len() - 1)
}

pub fn read(drafts: &[Draft], tallies: &[Tally], scope: &mut Scope) -> Result<Vec<Pool>, Fault> {
    let mut pools = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        let still_fed = drafts[index..].iter().flat_map(|later| &later.feeds);
        let still_fed = still_fed.flat_map(|(tally, _)| tallies[*tally].slots.clone());
        let finished = still_fed.fold(scope.tallies, |finished, slot| finished & !only(slot));
        let pool = pool(draft, finished, scope)?;
        if pool.formulas().map(|formula| formula.steps).sum::<usize>() > limits::STEPS_IN_POOL {
            return Err(Problem::TooManySteps(limits::STEPS_IN_POOL).at(draft.at, "dice"));
        }
        pools.push(pool);
        let conditions = pools.iter().flat_map(|pool| pool.reroll.iter().chain(&pool.explode));
        if conditions.map(|when| when.steps).sum::<usize>() > limits::STEPS_TO_THROW_AGAIN {
            return Err(Problem::TooManySteps(limits::STEPS_TO_THROW_AGAIN).at(draft.at, "dice"));
        }
    }
    Ok(pools)
}

/// `finished` are the tallies that only earlier pools feed.
fn pool(draft: &Draft, finished: Slots, scope: &mut Scope) -> Result<Pool, Fault> {
    let section = &draft.section;
    section.exclude("faces", &["sides"])?;
    section.exclude("explode", &["compound", "drop_lowest", "drop_highest"])?;
    section.exclude("compound", &["faces", "rank"])?;
    let faces = faces(section, scope)?;
    let compounds = section.get("compound").is_some();
    if compounds && matches!(faces, Faces::Fate) {
        return Err(Problem::NotWith("fate").at(draft.at, "compound"));
    }

    let earlier = scope.options | finished;
    let of_face = scope.options | only(FACE) | only(SIDES);
    let of_throw = of_face | only(THROW);
    let of_die = match section.get("explode") {
        Some(_) => of_throw,
        None if compounds => of_face,
        None => of_face | only(ALIKE),
    };
    let afterwards = of_die | scope.tallies | only(NTH);
    let symbols = faces.symbols();
    let mut formula = |node: Node, known: Slots| scope.formula_on(symbols, node, known);

    let mut feeds = Vec::new();
    for (tally, node) in &draft.feeds {
        feeds.push((*tally, formula(*node, of_die)?));
    }
    let mut marks = Vec::new();
    section.read("marks", |marks| marks.section(&MARKS.map(|(name, _)| name)))?;
    for entry in section.table("marks", MARKS.len())? {
        let mark = MARKS.iter().find(|(name, _)| *name == entry.key).and_then(|(_, mark)| *mark);
        marks.push((mark, formula(entry, afterwards)?));
    }
    let mut optional = |key: &str, known: Slots| section.read(key, |node| formula(node, known));
    Ok(Pool {
        name: section.read("name", |name| name.phrase(limits::POOL_NAME_CHARS))?,
        look: Look {
            colour: section.read("colour", |colour| colour.one_of(&COLOURS))?,
            counts_successes: marks.iter().any(|(mark, _)| *mark == Some(Mark::Success)),
        },
        count: optional("count", earlier)?.unwrap_or(Formula::constant(1, draft.at)),
        reroll: optional("reroll", of_throw)?,
        explode: optional(if compounds { "compound" } else { "explode" }, of_throw)?,
        compounds,
        drop_lowest: optional("drop_lowest", earlier)?,
        drop_highest: optional("drop_highest", earlier)?,
        rank: optional("rank", of_face)?,
        shown: optional("shown", afterwards)?,
        feeds,
        marks,
        faces,
        at: draft.at,
    })
}

fn faces(section: &Section, scope: &mut Scope) -> Result<Faces, Fault> {
    let Some(faces) = section.get("faces") else {
        let sides = section.need("sides")?;
        if sides.is_number() {
            sides.number(1..=limits::SIDES)?;
        } else if sides.text()? == "fate" {
            return Ok(Faces::Fate);
        }
        return scope.formula(sides, scope.options).map(Faces::Sides);
    };
    let faces = faces.list(limits::SIDES as usize)?;
    if faces[0].is_number() {
        let numbers = faces.iter().map(|face| face.number(-OPTION_VALUE..=OPTION_VALUE));
        return numbers.collect::<Result<_, _>>().map(Faces::Numbers);
    }
    let symbols = |face: &Node| match face.words(Symbols::BYTES)? {
        symbols if symbols.len() > Symbols::BYTES => Err(Problem::FaceTooLong.at(face.at, &symbols)),
        symbols => Ok(symbols),
    };
    faces.iter().map(symbols).collect::<Result<_, _>>().map(Faces::Symbols)
}
