//! The JSON of the terminal commands and of a privacy export. Fields may be added, but never changed or removed.

use std::io::{self, Write};

use dashu_ratio::RBig;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::numbers::{deviation, machine};
use super::{Locale, hints, tables, told};
use crate::app::{AgainstArmour, Origin, Overview, PartOdds, Personal, Roll, Stats, UserId};
use crate::engine::command::Recipe;
use crate::engine::notation::typed::Hint;
use crate::engine::odds::{Chances, Figure, Summary, Table};
use crate::engine::roll::{Outcome, Role, Step, Throw};

fn figure(figure: Option<&Figure>) -> Value {
    figure.and_then(machine).into()
}

fn add_chances(object: &mut Value, chances: Option<&Chances>) {
    object["exactly"] = figure(chances.map(|chances| &chances.exactly));
    object["at_least"] = figure(chances.map(|chances| &chances.at_least));
    object["at_most"] = figure(chances.map(|chances| &chances.at_most));
}

fn add_outcomes(object: &mut Value, outcomes: &[(Outcome, Option<Figure>)]) {
    if !outcomes.is_empty() {
        object["outcomes"] = outcomes
            .iter()
            .map(|(outcome, chance)| (outcome.key.to_string(), figure(chance.as_ref())))
            .collect::<Map<_, _>>()
            .into();
    }
}

/// `try` has whole commands.
pub fn refusal(text: &str, fixes: &[String]) -> Value {
    json!({"error": {"text": text, "try": fixes}})
}

fn hint(locale: Locale, hint: &Hint) -> Value {
    let text = hints::line(locale, hint).plain();
    json!({"text": text.trim_start_matches(|c: char| "ℹ️ ".contains(c)), "try": hint.commands().collect::<Vec<_>>()})
}

pub fn roll(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Value {
    let mut rolls = Vec::new();
    for (place, ((part, throws), odds)) in roll.command.parts.iter().zip(&roll.throws).zip(odds).enumerate() {
        for (index, (throw, chances)) in throws.iter().zip(&odds.chances).enumerate() {
            let dice = throw
                .draws()
                .into_iter()
                .map(|(draw, kept)| json!({"sides": draw.sides, "face": draw.face, "kept": kept}));
            let mut object = json!({"notation": part.recipe.to_string(), "label": part.label, "total": throw.total, "dice": dice.collect::<Vec<_>>()});
            add_chances(&mut object, chances.as_ref());
            object["mean"] = figure(odds.mean.as_ref());
            if let Some(outcome) = throw.outcome {
                object["outcome"] = outcome.key.to_string().into();
            }
            add_outcomes(&mut object, &odds.outcomes);
            add_steps(&mut object, &part.recipe, throw);
            add_rows(&mut object, roll, place, index, odds);
            object["hints"] = part.hints.iter().map(|own| hint(locale, own)).collect();
            rolls.push(object);
        }
    }
    let mut object = json!({"rolls": rolls});
    if roll.command.is_told() {
        object["text"] = told::whole(Locale::English, roll).plain().into();
    }
    if !roll.command.then.is_empty() {
        object["then"] = json!(roll.command.then);
    }
    if let Some(n) = roll.parent_n {
        object["parent_n"] = n.into();
    }
    match roll.origin {
        Origin::Logged(stamp) => {
            object["session"] = stamp.session.into();
            object["n"] = stamp.n.into();
            object["receipt"] = stamp.receipt.to_string().into();
            if let Some(seal) = stamp.seal {
                object["seal"] = json!(seal);
            }
        }
        Origin::Seeded { seed, .. } => object["seed"] = seed.into(),
        Origin::Private => {}
    }
    object
}

/// The words that a throw brought up, in English where they are ours.
fn add_rows(object: &mut Value, roll: &Roll, place: usize, index: usize, odds: &PartOdds) {
    if roll.command.parts[place].is_nested() {
        object["nested"] = true.into();
    }
    let Some((answers, chances)) = told::answers(roll, place, index).zip(odds.answers.get(index)) else { return };
    let rows = answers.iter().zip(chances).map(|(answer, chance)| {
        let text = told::of_answer(Locale::English, roll, place, answer).plain();
        json!({"from": answer.from, "to": answer.to, "text": text, "chance": figure(chance.as_ref())})
    });
    object["rows"] = rows.collect();
}

fn distribution(overview: &Overview) -> Value {
    let mut object = summary(overview);
    if let Some((points, chance)) = &overview.to_drop {
        object["hp"] = (*points).into();
        object["to_drop"] = figure(chance.as_ref());
    }
    if let Some(all) = &overview.by_armour {
        let row = |against: &AgainstArmour| json!({"ac": against.armour, "mean": figure(Some(&against.mean)), "to_drop": figure(against.to_drop.as_ref())});
        object["by_ac"] = all.iter().map(row).collect();
    }
    object
}

/// What the stages of a throw came to.
fn add_steps(object: &mut Value, recipe: &Recipe, throw: &Throw) {
    for (recipe, Step { role, throw, taken }) in recipe.steps(throw) {
        match role {
            Role::Own => {}
            Role::Rival => object["against"] = throw.total.into(),
            Role::ToHit => object["to_hit"] = throw.total.into(),
            Role::Save => {
                let passed = throw.outcome.is_some_and(Outcome::passes);
                let save = json!({"total": throw.total, "saved": passed, "damage": taken.unwrap_or(0)});
                match object["saves"].as_array_mut() {
                    Some(saves) => saves.push(save),
                    None => object["saves"] = json!([save]),
                }
            }
            Role::Damage | Role::CriticalDamage => {
                let by_type = recipe.by_note(throw).into_iter();
                object["damage"] = by_type.map(|(kind, total)| json!({"type": kind, "rolled": total})).collect();
            }
        }
    }
}

fn summary(Overview { part, summary, chance_to_pass, .. }: &Overview) -> Value {
    let Summary { min, max, mean, variance, median, modes } = summary;
    let mut object = json!({
        "notation": part.recipe.to_string(),
        "min": min,
        "max": max,
        "mean": figure(mean.as_ref()),
        "sd": variance.as_ref().and_then(|variance| deviation(variance, 1e-6)).map(|sd| (sd * 1e4).round() / 1e4),
        "median": median,
        "modes": modes.as_ref().map(|modes| &modes.first),
        "mode_count": modes.as_ref().map(|modes| modes.count),
    });
    if chance_to_pass.is_some() {
        object["to_pass"] = figure(chance_to_pass.as_ref());
    }
    object
}

#[derive(serde::Serialize)]
struct StatsJson<'s> {
    #[serde(flatten)]
    figures: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Option<TableJson<'s>>>,
}

/// Written row by row, as a table can run to hundreds of megabytes.
struct TableJson<'s>(&'s Table);

impl Serialize for TableJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (total, ways) in self.0.rows() {
            map.serialize_entry(&total, &RBig::from_parts(ways.into(), self.0.denominator().clone()).to_string())?;
        }
        map.end()
    }
}

pub fn stats(stats: &Stats) -> impl Serialize {
    let mut figures = distribution(&stats.main);
    if let Some((_, chances)) = &stats.marked {
        add_chances(&mut figures, chances.as_ref());
    } else if let (None, Some(ways)) = (stats.main.summary.max, &stats.table) {
        let beyond = ways.rows().fold(ways.denominator().clone(), |left, (_, count)| left - count);
        figures["beyond_table"] = RBig::from_parts(beyond.into(), ways.denominator().clone()).to_string().into();
    }
    add_outcomes(&mut figures, &stats.outcomes);
    if let Some(rows) = &stats.rows {
        figures["rows"] = tables::odds::json(rows);
    }
    if let Some((rival, versus)) = &stats.rival {
        let mut object = distribution(rival);
        let versus = versus.as_ref();
        object["win"] = figure(versus.map(|versus| &versus.win));
        object["tie"] = figure(versus.map(|versus| &versus.tie));
        object["lose"] = figure(versus.map(|versus| &versus.lose));
        figures["versus"] = object;
    }
    StatsJson { figures, table: stats.marked.is_none().then(|| stats.table.as_ref().map(TableJson)) }
}

/// Writes all that is stored about a person, one item at a time.
pub struct ListWriter<W> {
    out: W,
    separator: &'static str,
}

impl<W: Write> ListWriter<W> {
    pub fn new(mut out: W, user: UserId) -> io::Result<Self> {
        write!(out, "{{\"user\":\"{user}\",\"items\":[")?;
        Ok(Self { out, separator: "\n" })
    }

    pub fn push(&mut self, item: &Personal) -> io::Result<()> {
        self.out.write_all(std::mem::replace(&mut self.separator, ",\n").as_bytes())?;
        Ok(serde_json::to_writer(&mut self.out, item)?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.write_all(b"\n]}\n")
    }
}
