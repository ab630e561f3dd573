//! The buttons that change a roll, and what cards say of a follow-up.

mod choices;

pub use self::choices::{damage_form, question};
use super::card::dotted;
use super::markup::shorten;
use super::text::{bold, code, joined, text};
use super::{Action, Button, Card, Colour, Locale, Text, games, rich, t};
use crate::app::{Offered, Origin, PartOdds, Prospect, RequestId, Roll, Shown, Topic, Worth};
use crate::engine::command::follow::{self, Move, Offer, Places, Step, Unfollowable};
use crate::engine::odds::Figure;

const LONGEST_NAME: usize = 50;
const LONGEST_LABEL: usize = 80;

/// For a roll's own card.
pub fn buttons(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Vec<Button> {
    let is_logged = matches!(roll.origin, Origin::Logged(_));
    if !is_logged || roll.dice_count() == 0 || roll.command.check_followable(&roll.throws).is_err() {
        return Vec::new();
    }
    let own = odds.iter().flat_map(|odds| &odds.offers).map(|own| own_button(locale, roll.request, None, own, true));
    let topic = Topic { request: roll.request, roll: None, key: Step::REROLL.to_owned() };
    let action = Action::Pick { topic, places: Places::default(), is_on_card: true };
    own.chain([Button { label: t!(locale, "button-change") + "…", action }]).collect()
}

/// One of a game's own. If its odds are not known yet, it leads to a card that has them.
fn own_button(
    locale: Locale,
    request: RequestId,
    roll: Option<usize>,
    (offer, prospect): &Offered,
    is_on_card: bool,
) -> Button {
    let words = words(locale, offer);
    let Some(Prospect { step, worth }) = prospect.as_ref().filter(|prospect| prospect.worth.is_some() || !is_on_card)
    else {
        let topic = Topic { request, roll, key: offer.key.clone() };
        return Button { label: words + "…", action: Action::Pick { topic, places: Places::default(), is_on_card } };
    };
    let figure = worth.as_ref().and_then(|worth| match worth {
        // Beside "Panic roll", a bare figure would be read as the chance to panic.
        Worth::ToPass(_) if offer.rolls_on => Some(format!("✅ {}", figure(locale, worth))),
        // No die decides it, and its own words say what is bought.
        Worth::ToPass(chance) if offer.button.is_some() && is_settled(chance) => None,
        _ => Some(figure(locale, worth)),
    });
    Button { label: label(words, figure), action: Action::FollowUp { request, step: step.clone(), is_on_card } }
}

fn is_settled(chance: &Figure) -> bool {
    let (low, high) = chance.ends();
    low.is_one() || high.is_zero()
}

fn words(locale: Locale, offer: &Offer) -> String {
    let words = match (&offer.button, &offer.name) {
        (Some((text, numbers)), _) => games::filled(locale, text, numbers),
        (None, Some(name)) => name.get(locale.tag()).to_owned(),
        (None, None) => t!(locale, "follow-reroll"),
    };
    shorten(&words, LONGEST_NAME)
}

fn figure(locale: Locale, worth: &Worth) -> String {
    match worth {
        Worth::MeanToHit(mean) => t!(locale, "follow-mean-to-hit", mean = locale.figure(mean)),
        Worth::MeanDamage(mean) => t!(locale, "follow-mean-damage", mean = locale.figure(mean)),
        Worth::ToPass(_) | Worth::Mean(_) => short_figure(locale, worth),
    }
}

/// It does not say what a mean is of.
fn short_figure(locale: Locale, worth: &Worth) -> String {
    match worth {
        Worth::ToPass(chance) => locale.chance(chance),
        Worth::Mean(mean) | Worth::MeanToHit(mean) | Worth::MeanDamage(mean) => {
            t!(locale, "follow-mean", mean = locale.figure(mean))
        }
    }
}

fn label(words: String, figure: Option<String>) -> String {
    shorten(&dotted([Some(words), figure]), LONGEST_LABEL)
}

fn addend(step: &Step) -> String {
    step.to_string().trim_start_matches("add ").replace('-', "−")
}

/// Such as "Push, after #14". It may hold a game's words.
pub fn origin(locale: Locale, roll: &Roll) -> Option<String> {
    let Move { roll: place, step } = roll.command.then.last()?.parse().ok()?;
    let name = match &step {
        Step::Add { .. } => Some(addend(&step)),
        Step::Damage(_) => Some(t!(locale, "follow-damage")),
        Step::Named { name, .. } if name == Step::REROLL => Some(t!(locale, "follow-reroll")),
        Step::Named { name, .. } => {
            let own = roll.command.recipes().nth(place.unwrap_or(0))?.game().and_then(|game| game.follow_up_name(name));
            own.map(|name| name.get(locale.tag()).to_owned())
        }
    };
    let place = place.map(|place| t!(locale, "follow-of-roll", place = place + 1));
    let after = roll.parent_n.map(|n| t!(locale, "follow-after", n = n.to_string()));
    Some([name, place, after].into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn see(locale: Locale, next: &Shown) -> Text {
    let n = match next {
        Shown::Stub { stamp, .. } | Shown::Roll(Roll { origin: Origin::Logged(stamp), .. }) => stamp.n,
        Shown::Roll(_) => 0,
    };
    text!["↪ ", bold(t!(locale, "follow-see", n = n.to_string()))]
}

/// The earlier card, which now says where the roll went on.
pub fn followed(locale: Locale, mut card: Card, next: &Shown) -> Card {
    card.buttons.retain(|button| {
        !matches!(button.action, Action::Pick { .. } | Action::FollowUp { .. } | Action::ApplyAttack(_))
    });
    card.lines.push(see(locale, next));
    card
}

/// What the card of choices becomes.
pub fn done(locale: Locale, next: &Shown) -> Card {
    Card { colour: Colour::Muted, ..Card::saying(see(locale, next)) }
}

pub fn refusal(locale: Locale, cause: &Unfollowable) -> Text {
    match cause {
        Unfollowable::Oracle => rich!(locale, "told-no-follow-up"),
        Unfollowable::TooManyRolls => rich!(locale, "follow-too-many-rolls", most = follow::MOST_ROLLS),
        Unfollowable::WhichRoll(count) => rich!(locale, "follow-which-roll", most = *count),
        Unfollowable::TooManyDice => rich!(locale, "follow-too-many-dice", most = follow::MOST_DICE),
        Unfollowable::TooManySteps => rich!(locale, "follow-too-many-steps", most = follow::MOST_STEPS),
        Unfollowable::Unreadable => rich!(locale, "follow-unreadable"),
        Unfollowable::NotOffered(keys) => {
            rich!(locale, "follow-not-offered", keys = joined(keys.iter().map(code), ", "))
        }
        Unfollowable::PickCount(most) => rich!(locale, "follow-pick-count", most = *most),
        Unfollowable::NothingToPick => rich!(locale, "follow-nothing-to-pick"),
        Unfollowable::NotThisDie(place) => rich!(locale, "follow-not-this-die", place = *place),
        Unfollowable::ChooseOne(numbers) => {
            rich!(locale, "follow-choose-one", numbers = joined(numbers.iter().map(ToString::to_string), ", "))
        }
        Unfollowable::NotDamage => rich!(locale, "follow-not-damage"),
        Unfollowable::CannotDamage => rich!(locale, "follow-cannot-damage"),
        Unfollowable::CannotAdd => rich!(locale, "follow-cannot-add"),
    }
}
