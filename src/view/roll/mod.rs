//! The card of a roll. It answers, in this order: who, what happened, which dice, and how likely.

mod compact;
mod odds;
mod result;
mod section;
mod steps;
mod told;

pub use self::result::{in_sentence, result, title};
use self::section::{Depth, Section};
use self::told::Teller;
pub use self::told::headline;
use super::card::dotted;
use super::markup::{length, shorten};
use super::text::{bold, code, heading, phrases, small, typed};
use super::{Action, Button, Card, Colour, Locale, Text, follow_ups, hints, macros, picture, rich, t};
use crate::app::{Origin, PartOdds, RequestId, Roll, Stamp, Style, Visibility};

/// The longest label that stands beside the roller's name. A longer one goes in the card.
const SHORT_LABEL: usize = 150;
const LONGEST_HEADLINE: usize = 300;
/// Rows and cards stand in bold above a card that has them in full.
const LONGEST_ROWS: usize = 100;
const MOST_LISTED_DICE: usize = 120;
const MOST_LISTED_THROWS: usize = 20;

/// The card with nothing left out, however long, for a terminal or a file.
pub fn whole(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Card {
    Card { header: who_and_why(locale, roll), ..at_depth(locale, roll, odds, Depth::Dice) }
}

/// The message for Discord, in the roll's style.
pub fn card(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Card {
    if roll.style == Style::Compact
        && let Some(line) = compact::line(locale, roll, odds)
    {
        return Card { content: line, buttons: apply_button(locale, roll).into_iter().collect(), ..Card::default() };
    }
    let is_rows = roll.command.is_told() && !roll.command.is_sentence();
    let longest = if is_rows { LONGEST_ROWS } else { LONGEST_HEADLINE };
    let card = Card {
        buttons: apply_button(locale, roll).into_iter().collect(),
        content: phrases![typed(&who_and_why(locale, roll)), headline(locale, roll, longest)],
        picture: if roll.style == Style::Picture { picture::of(locale, roll) } else { None },
        ..within_limits(locale, roll, odds)
    };
    let again = if roll.command.deck().is_some() { "deck-again" } else { "button-again" };
    let mut card = match roll.parent_n {
        None => card.with_button(t!(locale, again), Action::Again(roll.request)),
        Some(_) => card,
    };
    // An oracle's card has its chances, and the other rows of its table are not for everyone.
    if roll.command.parts.iter().any(|part| part.oracle.is_none()) {
        card = card.with_button(t!(locale, "button-odds"), Action::Odds(roll.request));
    }
    card.buttons.extend(follow_ups::buttons(locale, roll, odds));
    card.switches.extend(hints::button(roll));
    // A natural 20 that deals plain damage is when the offer is welcome.
    if let ([name], Some((20, _))) = (&roll.command.macros[..], roll.throws[0][0].natural())
        && roll.command.as_attack().is_some()
    {
        macros::offer_attacks(locale, &mut card, &[name]);
    }
    card
}

/// A hidden roll as those who may see it do. It cannot be repeated in the open by a slip of the thumb.
pub fn viewed(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Card {
    let mut card = card(locale, roll, odds);
    card.buttons.retain(|button| !matches!(button.action, Action::Again(_) | Action::ApplyAttack(_)));
    card
}

/// For a logged attack that hurt somebody in the channel's fight.
fn apply_button(locale: Locale, roll: &Roll) -> Option<Button> {
    let dealt = roll.damage_to_foes().into_iter().map(|(_, damage)| damage).reduce(i64::saturating_add)?;
    // A follow-up that deals nothing may have earlier damage to take back.
    let is_worth_it = matches!(roll.origin, Origin::Logged(_)) && (dealt > 0 || roll.parent_n.is_some());
    is_worth_it
        .then(|| Button { label: t!(locale, "button-apply", n = dealt), action: Action::ApplyAttack(roll.request) })
}

/// The character, with the player who rolled for them. It is a user's text.
pub fn roller(roll: &Roll) -> Option<String> {
    match (&roll.character, &roll.name) {
        (Some(character), Some(player)) if character.ends_with(')') => Some(format!("{character} · {player}")),
        (Some(character), Some(player)) if character != player => Some(format!("{character} ({player})")),
        (character, player) => player.clone().or(character.clone()),
    }
}

/// All that the channel sees of a hidden roll.
pub fn stub(locale: Locale, request: RequestId, name: Option<&str>, stamp: Stamp) -> Card {
    let id = if stamp.visibility == Visibility::Blind { "stub-blind" } else { "stub-gm" };
    let mut card = Card {
        content: phrases![name.map(typed), bold(t!(locale, id))],
        footer: receipt(stamp),
        colour: Colour::Muted,
        ..Card::saying(t!(locale, &format!("{id}.who")))
    };
    card.lines.extend(seal_line(locale, stamp));
    card.with_button(t!(locale, "button-view"), Action::View(request))
        .with_button(t!(locale, "button-reveal"), Action::Reveal(request))
}

pub fn receipt(stamp: Stamp) -> String {
    format!("#{} · {}", stamp.n, stamp.receipt)
}

/// As it stands in a line of a card.
pub fn receipt_text(stamp: Stamp) -> Text {
    typed(&receipt(stamp))
}

pub fn seal_line(locale: Locale, stamp: Stamp) -> Option<Text> {
    stamp.seal.map(|seal| small(rich!(locale, "session-opened", session = stamp.session, seal = code(seal))))
}

/// What would not fit, or would fill several screens, goes in a file.
fn within_limits(locale: Locale, roll: &Roll, odds: &[PartOdds]) -> Card {
    let deepest = match roll.each_throw().count() {
        throws if throws > MOST_LISTED_THROWS && !roll.command.is_told() => Depth::Totals,
        _ if roll.dice_count() > MOST_LISTED_DICE => Depth::Odds,
        _ => Depth::Dice,
    };
    let mut card = at_depth(locale, roll, odds, Depth::Dice);
    if deepest == Depth::Dice && card.fits() {
        return card;
    }
    let whole = Card { header: who_and_why(locale, roll), ..card.clone() };
    for depth in [Depth::Odds, Depth::Totals, Depth::Sums].into_iter().filter(|&depth| depth >= deepest) {
        card = at_depth(locale, roll, odds, depth);
        card.attach_whole(&whole, locale);
        if card.fits() {
            break;
        }
    }
    card
}

fn at_depth(locale: Locale, roll: &Roll, odds: &[PartOdds], depth: Depth) -> Card {
    let mut card = Card { footer: footer(locale, roll), colour: result::colour(roll), ..Card::default() };
    let is_told = roll.command.is_told();
    if is_told {
        let teller = Teller { locale, roll, odds };
        card.lines = if depth == Depth::Dice { teller.lines() } else { teller.brief() };
    }
    for ((part, throws), odds) in roll.command.parts.iter().zip(&roll.throws).zip(odds).filter(|_| !is_told) {
        let section = Section { locale, part, throws, odds, depth };
        let label = part.label.as_deref().filter(|_| lone_label(roll).is_none());
        if roll.command.parts.len() == 1 {
            section.write_large_heading(&mut card.lines, |result| as_replay(locale, roll, result));
            card.lines.extend(label.map(|label| section.label(label)));
        } else {
            section.write_heading(&mut card.lines, label);
        }
        section.write_body(&mut card.lines);
    }
    card.lines.extend(result::all_damage(locale, roll).map(heading));
    if let Origin::Logged(stamp) = roll.origin {
        card.lines.extend(seal_line(locale, stamp));
    }
    card
}

/// The roller, the macros that they named, and the label. It is a user's text.
fn who_and_why(locale: Locale, roll: &Roll) -> String {
    let macros = shorten(&dotted(unspoken_macros(roll).map(Some)), SHORT_LABEL);
    let again = roll.again.then(|| t!(locale, "repeat")).or_else(|| follow_ups::origin(locale, roll));
    dotted([roller(roll).as_deref(), Some(&macros), lone_label(roll), again.as_deref()])
}

/// The macros that were named, but for one that has given its name to the only label.
pub fn unspoken_macros(roll: &Roll) -> impl Iterator<Item = &str> {
    let macros = roll.command.macros.iter().map(String::as_str);
    macros.filter(|name| lone_label(roll).is_none_or(|label| !label.starts_with(name)))
}

fn lone_label(roll: &Roll) -> Option<&str> {
    // The cards of a draw are one roll to a player, and the rolls within a row are part of it.
    let (part, others) = roll.command.parts.split_first()?;
    if !others.iter().all(|other| other.is_nested() || roll.command.deck().is_some()) {
        return None;
    }
    part.label.as_deref().filter(|label| length(label) <= SHORT_LABEL)
}

/// A seeded roll must never pass for one of the game.
fn as_replay(locale: Locale, roll: &Roll, result: String) -> String {
    match roll.origin {
        Origin::Seeded { .. } => t!(locale, "replay-title", result = result),
        Origin::Logged(_) | Origin::Private => result,
    }
}

fn footer(locale: Locale, roll: &Roll) -> String {
    match roll.origin {
        Origin::Logged(stamp) => {
            let hidden = (stamp.visibility != Visibility::Public).then(|| t!(locale, "rolled-hidden"));
            dotted([Some(receipt(stamp)), hidden])
        }
        Origin::Private => t!(locale, "footer-private"),
        Origin::Seeded { seed, .. } => t!(locale, "footer-replay", seed = seed.to_string()),
    }
}
