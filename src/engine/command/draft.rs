//! A roll taken apart, so that clauses can change it in any order before it is put together and checked.

use super::Foe;
use super::part::Part;
use super::recipe::Recipe;
use super::staged::{Form, Opposed, Rules, Strike};
use crate::engine::notation::typed::clauses::{Clause, Expected, Opener, Opening};
use crate::engine::notation::{Amount, Die, Edge, Error, ErrorKind, Expr, ExprKind, Pool, Span};

pub struct Draft {
    /// Its recipe is the test alone: a formula or a game's roll.
    pub part: Part,
    rival: Option<Expr>,
    damage: Vec<Expr>,
    /// The first clause that means nothing without damage, while no damage has been given.
    pub wants_damage: Option<Span>,
    has_damage: bool,
    rules: Rules,
    /// They are given out last, as they may be meant for another of a macro's rolls.
    pub edges: Vec<(Edge, Span)>,
    pub is_elven: bool,
    /// Whom it is aimed at, with the words that say so.
    pub foe: Option<(Foe, String)>,
}

impl From<Part> for Draft {
    fn from(mut part: Part) -> Self {
        let mut damage = Vec::new();
        let mut rules = Rules::default();
        let mut rival = None;
        if let Some(Form::Strike(strike)) = part.recipe.form() {
            damage.extend(strike.damage.formula().into_iter().flat_map(|formula| formula.expr.clone().into_terms()));
            rules = strike.rules.clone();
            part.recipe = strike.test.clone();
        }
        if let Some(Form::Opposed(opposed)) = part.recipe.form() {
            rival = opposed.rival.formula().map(|formula| formula.expr.clone());
            part.recipe = opposed.own.clone();
        }
        let has_damage = !damage.is_empty();
        Self {
            part,
            rival,
            damage,
            wants_damage: None,
            has_damage,
            rules,
            edges: Vec::new(),
            is_elven: false,
            foe: None,
        }
    }
}

impl Draft {
    pub fn opened(opener: Opener, opening: Opening) -> Result<Self, Error> {
        let Opening { expr: first, starts_with_dice, span: place } = opening;
        let mut recipe = Recipe::of_expression(first.clone()).map_err(|kind| kind.at(place))?;
        if !Strike::has_deciding_d20(&recipe) {
            if starts_with_dice {
                return Err(ErrorKind::StrikeUsage.at(first.span));
            }
            let d20 = Pool::plain(Amount::Fixed(1), Die::Sides(Amount::Fixed(20)));
            let d20 = Expr::new(ExprKind::Pool(Box::new(d20)), Span::new(place.start, place.start));
            let terms = [d20].into_iter().chain(first.into_terms()).collect();
            recipe = Recipe::of_expression(Expr::sum(terms, place)).map_err(|kind| kind.at(place))?;
        }
        Ok(Self { rules: Rules { opener: Some(opener), ..Rules::default() }, ..Part::from(recipe).into() })
    }

    /// An attack with this roll to hit, and no damage yet.
    pub fn attack(to_hit: Part) -> Self {
        Self { rules: Rules { opener: Some(Opener::Attack), ..Rules::default() }, ..to_hit.into() }
    }

    pub fn expected(&self) -> Expected {
        Expected {
            strike: self.has_damage || self.rules.opener.is_some(),
            save: self.rules.opener == Some(Opener::Save),
            bare_damage: !self.has_damage && self.rules.opener.is_some(),
        }
    }

    /// A rider and a foe go by their names, so they are not applied here.
    pub fn apply(&mut self, clause: Clause, place: Span) -> Result<(), Error> {
        self.change(clause, place).map_err(|kind| kind.at(place))
    }

    fn change(&mut self, clause: Clause, place: Span) -> Result<(), ErrorKind> {
        if !matches!(clause, Clause::Armour(_) | Clause::Elven | Clause::Lucky | Clause::Rival(_) | Clause::Rider) {
            self.wants_damage.get_or_insert(place);
        }
        match clause {
            Clause::Damage(damage) => {
                self.has_damage = true;
                self.damage.extend(damage.into_terms());
            }
            Clause::MoreDamage(damage) => self.damage.extend(damage.into_terms()),
            Clause::OnCritical(more) => {
                let terms = self.rules.on_critical.take().into_iter().chain([more]).flat_map(Expr::into_terms);
                self.rules.on_critical = Some(Expr::sum(terms.collect(), place));
            }
            Clause::CriticalFrom(from) => self.rules.critical_from = from,
            Clause::Armour(armour) => self.part.recipe = self.part.recipe.with_target(armour)?,
            Clause::Elven => {
                self.is_elven = true;
                self.edges.push((Edge::Advantage, place));
            }
            Clause::Lucky => {
                self.part.recipe = self.part.recipe.edited(Expr::reroll_natural_1).ok_or(ErrorKind::NotAnAttack)?;
            }
            Clause::Targets(count) => self.rules.targets = count.try_into().map_err(|_| ErrorKind::TooManyTargets)?,
            Clause::Halves(halves) => self.rules.halves = halves,
            Clause::HitPoints(points) => self.part.hit_points = Some((points, place)),
            Clause::Rival(_) if self.rival.is_some() => return Err(ErrorKind::TwoChecks),
            Clause::Rival(rival) => self.rival = Some(rival),
            Clause::Rider | Clause::Foe(_) => {}
        }
        Ok(())
    }

    /// `body` is the whole of the roll's text.
    pub fn finish(self, body: Span) -> Result<Part, Error> {
        if let Some(place) = self.wants_damage.filter(|_| !self.has_damage) {
            return Err(ErrorKind::NoDamage.at(place));
        }
        let assemble = |mut recipe: Recipe| {
            if let Some(rival) = self.rival {
                recipe = Opposed::new(recipe, Recipe::of_expression(rival)?)?.into();
            }
            if self.has_damage {
                recipe = Form::Strike(Strike::new(recipe, Expr::sum(self.damage, body), self.rules)?.into()).into();
            }
            Ok(recipe)
        };
        let recipe = assemble(self.part.recipe).map_err(|kind: ErrorKind| kind.at(body))?;
        Ok(Part { recipe, ..self.part })
    }
}
