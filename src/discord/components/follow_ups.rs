//! The buttons that change a roll. Each has a name for the roll's own card, and another for the card of choices.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use serenity::all::ButtonStyle;

use super::{Blank, Component, Pair, Source};
use crate::app::{Origin, Refusal, RequestId, Roll, Shown, Style, Topic, Visibility};
use crate::discord::commands;
use crate::discord::exchange::{Exchange, Mode};
use crate::engine::command::follow::{Move, Places, Step};
use crate::view::{self, Action, Card, follow_ups};

/// A state, after the place of its roll and a `#` where the command has several.
pub struct OfRoll<T>(pub Option<usize>, pub T);

impl<T: Display> Display for OfRoll<T> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|place| write!(f, "{place}#"))?;
        self.1.fmt(f)
    }
}

impl<T: FromStr> FromStr for OfRoll<T> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (place, state) = text.split_once('#').unwrap_or(("", text));
        let Blank(place) = place.parse::<Blank<usize>>()?;
        Ok(Self(place, state.parse().map_err(drop)?))
    }
}

/// A step, with its places as one number so that any of them fit an id.
pub struct ShortStep(pub Step);

impl Display for ShortStep {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.0 {
            Step::Named { name, places } => Pair(places.0, name).fmt(f),
            addition @ (Step::Add { .. } | Step::Damage(_)) => addition.fmt(f),
        }
    }
}

impl FromStr for ShortStep {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let named = text.parse().map(|Pair(places, name)| Step::Named { name, places: Places(places) });
        named.or_else(|()| text.parse().map_err(drop)).map(Self)
    }
}

/// Shows the presser their choices, with some dice picked.
pub struct Pick<const IS_ON_CARD: bool>;

impl<const IS_ON_CARD: bool> Component for Pick<IS_ON_CARD> {
    const NAME: &'static str = if IS_ON_CARD { "choices" } else { "pick" };
    type State = Pair<RequestId, OfRoll<Pair<u128, String>>>;

    async fn press(exchange: &Exchange, _: Source, Pair(request, OfRoll(roll, Pair(places, key))): Self::State) {
        let locale = exchange.locale;
        let work = exchange.heavy(move |app, caller| async move {
            Ok(follow_ups::question(
                locale,
                &app.question(&caller, Topic { request, roll, key }, Places(places)).await?,
            ))
        });
        exchange.answer(if IS_ON_CARD { Mode::Private } else { Mode::Update(locale) }, work).await;
    }
}

/// Makes the follow-up. The pressed card then points to it, and it gets a card of its own.
pub struct Commit<const IS_ON_CARD: bool>;

impl<const IS_ON_CARD: bool> Component for Commit<IS_ON_CARD> {
    const NAME: &'static str = if IS_ON_CARD { "then" } else { "commit" };
    const STYLE: ButtonStyle = if IS_ON_CARD { ButtonStyle::Secondary } else { ButtonStyle::Primary };
    type State = Pair<RequestId, OfRoll<ShortStep>>;

    async fn press(exchange: &Exchange, source: Source, Pair(request, OfRoll(roll, ShortStep(step))): Self::State) {
        commit(exchange, IS_ON_CARD.then_some(&source), request, Move { roll, step }).await;
    }
}

/// Opens the form for more damage.
pub struct AskDamage;

impl Component for AskDamage {
    const NAME: &str = "ask-damage";
    const STYLE: ButtonStyle = ButtonStyle::Primary;
    type State = Pair<RequestId, Blank<usize>>;

    async fn press(exchange: &Exchange, _: Source, Pair(request, Blank(roll)): Self::State) {
        exchange.ask(Ok(follow_ups::damage_form(exchange.locale, Action::AddDamage { request, roll }))).await;
    }
}

/// That form, which is sent from the card of choices.
pub struct AddDamage;

impl Component for AddDamage {
    const NAME: &str = "add-damage";
    type State = Pair<RequestId, Blank<usize>>;

    async fn press(exchange: &Exchange, source: Source, Pair(request, Blank(roll)): Self::State) {
        match Step::damage(source.entered(0)) {
            Ok(step) => commit(exchange, None, request, Move { roll, step }).await,
            Err(cause) => exchange.refuse(cause.into()).await,
        }
    }
}

/// `own_card` is the roll's card, if that is the one that was pressed.
async fn commit(exchange: &Exchange, own_card: Option<&Source>, request: RequestId, step: Move) {
    let mut next = None;
    let mut edit = None;
    let work = async {
        let (earlier, shown) = exchange.app().follow_up(&exchange.caller, request, &step).await?;
        let shown = next.insert(shown);
        if let Some(source) = own_card {
            let has_roll_again = !(source.is_private && is_hidden(&earlier));
            return followed(exchange, earlier, has_roll_again, shown).await;
        }
        if let Some(open) = exchange.bot.open_cards.take(request) {
            edit = followed(exchange, earlier, open.has_roll_again, shown).await.ok().map(|card| (open, card));
        }
        Ok(follow_ups::done(exchange.locale, shown))
    };
    exchange.answer(Mode::Update(exchange.locale), work).await;
    if let Some(shown) = next {
        exchange.post_roll(commands::roll::card(exchange, shown).await).await;
    }
    if let Some((open, card)) = edit {
        exchange.responder.replace(&open, card).await;
    }
}

/// The card of the `earlier` roll, written anew so that it points to the `next`.
async fn followed(exchange: &Exchange, earlier: Roll, has_roll_again: bool, next: &Shown) -> Result<Card, Refusal> {
    // It had buttons, so it was no compact one, whatever style the presser has.
    let style = if earlier.style == Style::Compact { Style::Text } else { earlier.style };
    let draw = if has_roll_again { view::roll::card } else { view::roll::viewed };
    Ok(follow_ups::followed(exchange.locale, exchange.roll_card(Roll { style, ..earlier }, draw).await?, next))
}

fn is_hidden(roll: &Roll) -> bool {
    matches!(roll.origin, Origin::Logged(stamp) if stamp.visibility != Visibility::Public)
}
