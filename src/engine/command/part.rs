//! One roll of a command, with its repeats and its words.

use std::fmt::{self, Display, Formatter};

use super::oracle::{self, Around, Oracle};
use super::recipe::{Kind, Recipe};
use crate::engine::notation::typed::{Hint, Reading};
use crate::engine::notation::{Edge, Expr, Span};

#[derive(Clone, Debug)]
pub struct Part {
    pub repeat: u32,
    pub recipe: Recipe,
    pub label: Option<String>,
    /// The advantage or disadvantage that was asked for in words.
    pub edge: Option<Edge>,
    pub hints: Vec<Hint>,
    /// The `hp 22` that `/stats` takes, and its place.
    pub hit_points: Option<(i64, Span)>,
    /// The [id](super::Foe::id) of whoever it is aimed at.
    pub foe: Option<i64>,
    /// Set where its dice choose words, or were rolled for a row.
    pub oracle: Option<Box<Oracle>>,
    /// Set where it stands in a sentence.
    pub around: Option<Around>,
    /// It was read after `crit`, so dice that are added to it are doubled too.
    pub(super) is_critical: bool,
    /// It has a game's name, a keyword or a plain word, any of which may also be a saved name.
    pub(super) has_words: bool,
}

impl From<Recipe> for Part {
    fn from(recipe: Recipe) -> Self {
        Self {
            repeat: 1,
            recipe,
            label: None,
            edge: None,
            hints: Vec::new(),
            hit_points: None,
            foe: None,
            oracle: None,
            around: None,
            is_critical: false,
            has_words: false,
        }
    }
}

impl From<Reading> for Part {
    fn from(Reading { formula, label, edge, hints, cost }: Reading) -> Self {
        Self { label, edge, hints, ..Recipe { kind: Kind::Formula(formula), cost, hold: None }.into() }
    }
}

impl Part {
    pub fn add_label(&mut self, more: Option<&str>) {
        match (&mut self.label, more) {
            (Some(label), Some(more)) => *label = format!("{label} {more}"),
            (None, Some(more)) => self.label = Some(more.to_owned()),
            (_, None) => {}
        }
    }

    pub fn takes(&self, edge: Edge) -> bool {
        self.with_edge(edge).is_some()
    }

    /// `None` if there is no d20 to take it.
    pub(super) fn with_edge(&self, edge: Edge) -> Option<Self> {
        let mut applied = edge.and(self.edge);
        let recipe = self.recipe.edited(|expr| applied.apply(expr).map(|edge| applied = edge))?;
        Some(Self { recipe, edge: Some(applied), ..self.clone() })
    }

    pub(super) fn with_third_d20(&self) -> Option<Self> {
        Some(Self { recipe: self.recipe.edited(Expr::add_third_d20)?, ..self.clone() })
    }
}

/// Canonical text. The alternate form, `{:#}`, is typed text that also brings back the words.
impl Display for Part {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if self.repeat > 1 {
            write!(f, "{}#", self.repeat)?;
        }
        f.write_str(if self.oracle.is_some() { oracle::MARK } else { "" })?;
        self.recipe.fmt(f)?;
        if !f.alternate() {
            return Ok(());
        }
        // After an opponent's dice, the word would be ambiguous. The dice say as much.
        f.write_str(match self.edge.filter(|_| !self.recipe.is_opposed()) {
            Some(Edge::Advantage) => " advantage",
            Some(Edge::Disadvantage) => " disadvantage",
            Some(Edge::Cancelled) => " advantage disadvantage",
            None => "",
        })?;
        self.label.as_ref().map_or(Ok(()), |label| write!(f, " # {label}"))
    }
}
