//! The buttons and menus of sheets and pads.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serenity::all::ButtonStyle;

use super::{Blank, Component, Pair, Source};
use crate::app::{Denial, Panel, Rolls, Tag, Whose};
use crate::discord::commands;
use crate::discord::exchange::{Exchange, Mode};
use crate::engine::notation::Edge;
use crate::view::panels;

/// Sends the presser their own copy of a panel.
pub struct Open;

impl Component for Open {
    const NAME: &str = "panel";
    type State = ShortPanel;

    async fn press(exchange: &Exchange, _: Source, ShortPanel(panel): ShortPanel) {
        show(exchange, Mode::Private, panel).await;
    }
}

/// Changes that copy.
pub struct Switch;

impl Component for Switch {
    const NAME: &str = "switch";
    type State = ShortPanel;

    async fn press(exchange: &Exchange, source: Source, ShortPanel(panel): ShortPanel) {
        show(exchange, source.private_answer(exchange), panel).await;
    }
}

pub async fn show(exchange: &Exchange, mode: Mode, panel: Panel) {
    let work = async { Ok(panels::card(exchange.locale, &exchange.app().open_panel(&exchange.caller, panel).await?)) };
    exchange.answer(mode, work).await;
}

pub struct Tap;

impl Component for Tap {
    const NAME: &str = "tap";
    const STYLE: ButtonStyle = ButtonStyle::Primary;
    type State = Pair<Tag, ShortPanel>;

    async fn press(exchange: &Exchange, source: Source, Pair(tag, ShortPanel(panel)): Self::State) {
        roll(exchange, &source, panel, tag).await;
    }
}

pub struct Menu;

impl Component for Menu {
    const NAME: &str = "menu";
    /// Its place on the sheet, as no two ids on a card may be alike.
    type State = Pair<usize, ShortPanel>;

    async fn press(exchange: &Exchange, source: Source, Pair(_, ShortPanel(panel)): Self::State) {
        match source.entered(0).parse() {
            Ok(tag) => roll(exchange, &source, panel, tag).await,
            Err(_) => exchange.refuse(Denial::StaleButton.into()).await,
        }
    }
}

/// Rolls in public. A private panel is written anew first, which clears its switches and its menu's choice.
async fn roll(exchange: &Exchange, source: &Source, panel: Panel, tag: Tag) {
    let rolls = panel.rolls;
    let rolled = exchange.app().roll_from(&exchange.caller, panel, tag);
    let card =
        async |shown| Ok(panels::lead_back(exchange.locale, commands::roll::card(exchange, shown).await?, rolls));
    if !source.is_private {
        exchange.answer_roll(Mode::Public, async { card(rolled.await?.1).await }).await;
        return;
    }
    let mut made = None;
    let work = async {
        let (open, shown) = rolled.await?;
        made = Some(shown);
        Ok(panels::card(exchange.locale, &open))
    };
    exchange.answer(Mode::Update(exchange.locale), work).await;
    if let Some(shown) = made {
        exchange.post_roll(card(shown).await).await;
    }
}

/// A panel as `kind:id:id:edge`, and then each rider that is on.
#[derive(Debug, PartialEq)]
pub struct ShortPanel(pub Panel);

impl Display for ShortPanel {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0.rolls {
            Rolls::Sheet { whose, page } => write!(f, "s:{}:{page}", ShortWhose(whose))?,
            Rolls::Pad(pad) => write!(f, "p:{}:", Blank(pad))?,
            Rolls::Attacks { whose, foe } => write!(f, "a:{}:{foe}", ShortWhose(whose))?,
        }
        write!(f, ":{}", Blank(self.0.edge.map(ShortEdge)))?;
        self.0.riders.iter().try_for_each(|tag| write!(f, ":{tag}"))
    }
}

impl FromStr for ShortPanel {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let fields: Vec<_> = text.split(':').collect();
        let [kind, first, second, edge, ref riders @ ..] = fields[..] else { return Err(()) };
        let rolls = match kind {
            "s" => Rolls::Sheet { whose: first.parse::<ShortWhose>()?.0, page: second.parse().map_err(drop)? },
            "p" => Rolls::Pad(optional(first)?),
            "a" => Rolls::Attacks { whose: first.parse::<ShortWhose>()?.0, foe: second.parse().map_err(drop)? },
            _ => return Err(()),
        };
        let edge = optional(edge)?.map(|ShortEdge(edge)| edge);
        let riders = riders.iter().map(|tag| tag.parse().map_err(drop)).collect::<Result<_, _>>()?;
        Ok(Self(Panel { rolls, edge, riders }))
    }
}

/// Nothing for the character in use, `4` for another, and `c7` for a combatant.
struct ShortWhose(Whose);

impl Display for ShortWhose {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self.0 {
            Whose::InUse => Ok(()),
            Whose::Character(id) => write!(f, "{id}"),
            Whose::Combatant(id) => write!(f, "c{id}"),
        }
    }
}

impl FromStr for ShortWhose {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(Self(match text.strip_prefix('c') {
            Some(id) => Whose::Combatant(id.parse().map_err(drop)?),
            None => optional(text)?.map_or(Whose::InUse, Whose::Character),
        }))
    }
}

fn optional<T: FromStr>(text: &str) -> Result<Option<T>, ()> {
    text.parse().map(|Blank(field)| field)
}

#[derive(Debug, PartialEq)]
pub struct ShortEdge(pub Edge);

impl Display for ShortEdge {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(if self.0 == Edge::Advantage { "+" } else { "-" })
    }
}

impl FromStr for ShortEdge {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text {
            "+" => Ok(Self(Edge::Advantage)),
            "-" => Ok(Self(Edge::Disadvantage)),
            _ => Err(()),
        }
    }
}
