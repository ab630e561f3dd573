//! Foundry's formulas, such as `1d8[radiant] + max(1, @abilities.cha.mod)`.

use serde_json::Value;

use super::actor::{Actor, Item, as_text, slug};
use super::{Doubt, Known};
use crate::engine::command::Command;
use crate::import::sheet::json::{at, members, text, whole};
use crate::import::sheet::sum::{Damage, Sum, damage_type};

pub const MOST_BYTES: usize = 400;
/// All of an actor's formulas together, counted each time that one is worked out.
const MOST_BYTES_IN_ALL: usize = 200_000;

/// The functions and modifiers that mean the same to Foundry and to our notation.
const SHARED_WORDS: [&str; 11] = ["d", "r", "rr", "kh", "kl", "min", "max", "abs", "floor", "ceil", "round"];

/// What the `@` references of a formula are read against.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub actor: &'a Actor,
    /// `@mod`, within an attack.
    pub modifier: Option<i64>,
}

impl Actor {
    pub fn scope(&self) -> Scope<'_> {
        Scope { actor: self, modifier: None }
    }

    /// Whether some formulas were not worked out, as there had been too many.
    pub fn is_exhausted(&self) -> bool {
        self.formula_bytes.get() > MOST_BYTES_IN_ALL
    }

    /// The bonus at a path of the actor's. One that is missing is 0.
    pub fn bonus(&self, path: &str) -> Known<Sum> {
        self.scope().sum(self.get(path))
    }

    /// A value that grows with a class's level, such as `rogue` and `sneak-attack`.
    pub fn scale(&self, class: &str, id: &str) -> Option<&Value> {
        let item = self.origins().find(|item| item.identifier == class)?;
        let levels_of = |id: &str| self.classes().find(|class| class.identifier == id).map(Item::levels);
        let level = levels_of(class).or_else(|| levels_of(item.first(&["classIdentifier"]))).unwrap_or(self.level);
        let is_meant = |step: &&Value| match text(step, "configuration.identifier") {
            "" => slug(text(step, "title")) == id,
            identifier => identifier == id,
        };
        let scale = members(item.get("advancement"))
            .take(200)
            .filter(|step| step["type"] == "ScaleValue")
            .take(30)
            .find(is_meant)?;
        let is_given = |value: &&Value| {
            members(value).any(|part| part.is_number() || part.as_str().is_some_and(|s| !s.is_empty()))
        };
        (1..=level.min(30)).rev().map(|level| &at(scale, "configuration.scale")[level.to_string()]).find(is_given)
    }
}

impl Scope<'_> {
    pub fn number(self, value: &Value) -> Known<i64> {
        let sum = self.sum(value)?;
        if sum.dice.is_empty() { Ok(sum.number) } else { Err(Doubt::about(&as_text(value))) }
    }

    pub fn sum(self, value: &Value) -> Known<Sum> {
        Ok(self.terms(&as_text(value))?.into_iter().fold(Sum::default(), |sum, (_, term)| sum + term))
    }

    /// A term is of the type in its brackets, or else of `kind`.
    pub fn damage(self, formula: &str, kind: Option<&'static str>) -> Known<Damage> {
        let mut damage = Damage::default();
        for (tagged, term) in self.terms(formula)? {
            damage.add(tagged.or(kind), term);
        }
        Ok(damage)
    }

    fn terms(self, formula: &str) -> Known<Vec<(Option<&'static str>, Sum)>> {
        let doubt = || Doubt::about(formula);
        if formula.len() > MOST_BYTES || self.actor.is_exhausted() {
            return Err(doubt());
        }
        let mut terms = Vec::new();
        let mut term = Term::default();
        let mut depth = 0;
        self.actor.formula_bytes.update(|bytes| bytes + formula.len());
        let filled = self.filled(formula)?;
        self.actor.formula_bytes.update(|bytes| bytes + filled.len());
        let mut rest = filled.chars();
        while let Some(c) = rest.next() {
            match c {
                '[' => term.kind = damage_type(&rest.by_ref().take_while(|&c| c != ']').collect::<String>()),
                '+' | '-' if depth == 0 && !term.text.trim_end().ends_with(['*', '/']) => {
                    if !term.text.trim().is_empty() {
                        terms.push(std::mem::take(&mut term));
                    }
                    term.is_negative ^= c == '-';
                }
                _ => {
                    depth += i32::from(c == '(') - i32::from(c == ')');
                    term.text.push(c);
                }
            }
        }
        terms.push(term);
        terms.retain(|term| !term.text.trim().is_empty());
        terms.iter().map(|term| Ok((term.kind, term.value().ok_or_else(doubt)?))).collect()
    }

    /// With each reference replaced by its text, as Foundry does.
    fn filled(self, formula: &str) -> Known<String> {
        let mut pieces = formula.split('@');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c)).unwrap_or(piece.len());
            let path = piece[..end].trim_end_matches('-');
            let value =
                self.reference(path).filter(|value| value.as_ref().map_or(true, |text| text.len() <= MOST_BYTES));
            filled += &value.ok_or_else(|| Doubt::about(&format!("@{path}")))??;
            filled += &piece[path.len()..];
        }
        Ok(filled)
    }

    fn reference(self, path: &str) -> Option<Known<String>> {
        let actor = self.actor;
        let number = match path.split('.').collect::<Vec<_>>()[..] {
            ["mod"] => Ok(self.modifier?),
            ["prof"] | ["prof", "term" | "flat"] | ["attributes", "prof"] => actor.proficiency(),
            ["abilities", ability, "mod"] => actor.modifier(ability),
            ["abilities", ability, "value"] => actor.score(ability),
            ["attributes", "spellmod"] | ["attributes", "spell", "mod"] => actor.modifier(actor.spellcasting()?),
            ["details", "level"] => Ok(actor.level),
            ["classes", id, "levels"] => Ok(actor.classes().find(|class| class.identifier == id)?.levels()),
            ["scale", class, id] => return scaled(actor.scale(class, id)?, "").map(Ok),
            ["scale", class, id, part] => return scaled(actor.scale(class, id)?, part).map(Ok),
            _ => return None,
        };
        Some(number.map(|number| number.to_string()))
    }
}

/// A scale's number or dice, or one `part` of those dice.
fn scaled(value: &Value, part: &str) -> Option<String> {
    let either = |new: &str, old: &str| whole(&value[new]).or_else(|| whole(&value[old]));
    let count = either("number", "n");
    let Some(faces) = either("faces", "die") else {
        return ["", "value"].contains(&part).then(|| as_text(&value["value"])).filter(|text| !text.is_empty());
    };
    let modifiers: String = members(&value["modifiers"]).filter_map(Value::as_str).collect();
    match part {
        "" | "formula" => {
            Some(format!("{}d{faces}{modifiers}", count.map(|count| count.to_string()).unwrap_or_default()))
        }
        "die" => Some(format!("d{faces}{modifiers}")),
        "denom" => Some(format!("d{faces}")),
        "faces" => Some(faces.to_string()),
        "number" => Some(count?.to_string()),
        _ => None,
    }
}

#[derive(Default)]
struct Term {
    is_negative: bool,
    text: String,
    kind: Option<&'static str>,
}

impl Term {
    fn value(&self) -> Option<Sum> {
        let text = self.text.trim().to_lowercase();
        let words: Vec<_> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        // Our division rounds at once, and Foundry's only when it is told to.
        let roundings = words.iter().filter(|word| ["floor", "ceil", "round"].contains(word)).count();
        let is_shared = words.iter().all(|word| SHARED_WORDS.contains(word))
            && text.chars().all(|c| c.is_ascii_alphanumeric() || " +-*/(),<>=".contains(c))
            && text.matches('/').count() <= roundings;
        let number = match text.parse::<i32>() {
            Ok(number) => i64::from(number),
            Err(_) => {
                let part = Command::read(is_shared.then_some(&text)?).ok()?.into_one()?;
                let formula =
                    part.recipe.formula().filter(|formula| formula.check.is_none() && part.label.is_none())?;
                match formula.expr.constant() {
                    Some(number) => number,
                    None => {
                        return Some(Sum::dice(if self.is_negative { '-' } else { '+' }, format!("{:#}", part.recipe)));
                    }
                }
            }
        };
        (number.abs() < 100_000).then(|| (if self.is_negative { -number } else { number }).into())
    }
}
