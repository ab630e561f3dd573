//! The card of a fight. Its news is in the message's content, which is all that stays once a newer card is posted.

mod forms;
mod news;

pub use self::forms::{health_form, join_form};
use super::text::{bold, joined, phrases, small, text, typed};
use super::{Action, Button, Card, Locale, Menu, MenuChoice, Text, errors, rich, t};
use crate::app::{Combat, CombatDenial, Combatant, Health, News, Tracker};

/// More foes than fit one row go in a menu.
const MOST_FOE_BUTTONS: usize = 5;

pub fn card(locale: Locale, Tracker { combat, news }: &Tracker) -> Card {
    let ping = news.iter().find_map(|news| if let News::Turn(user) = news { *user } else { None });
    let mut card = Card { content: news::content(locale, combat, news), ping, ..order(locale, combat) };
    // A join rewrites the content, so it must hold nothing but joins.
    let in_place = combat.round == 0 && news.iter().all(|news| matches!(news, News::Joined(..) | News::UnderWay));
    let turn = combat.into();
    let has_health = combat.order.iter().any(|combatant| combatant.hp.is_some());
    let buttons = match combat.round {
        0 => vec![
            Some(("button-join", Action::Join { in_place })),
            (!combat.order.is_empty()).then_some(("button-start", Action::NextTurn(turn))),
            has_health.then_some(("button-health", Action::ShowHealth)),
        ],
        _ => vec![
            Some(("button-next-turn", Action::NextTurn(turn))),
            Some(("button-back", Action::PreviousTurn(turn))),
            Some(("button-sheet", Action::ActingSheet)),
            Some(("button-health", Action::ShowHealth)),
            Some(("button-join", Action::Join { in_place })),
        ],
    };
    let button = |(label, action)| Button { label: t!(locale, label), action };
    card.switches = buttons.into_iter().flatten().map(button).collect();
    if combat.is_won() {
        card.buttons.push(button(("button-end-fight", Action::EndFight(turn))));
    } else {
        offer_foes(locale, &mut card, &combat.foes());
    }
    card
}

/// The order with every number that the reader may know, for their eyes alone.
pub fn health(locale: Locale, combat: &Combat) -> Card {
    let mut card = order(locale, combat);
    let choice = |combatant: &Combatant| MenuChoice {
        label: combatant.name.clone(),
        note: hit_points(locale, combatant).unwrap_or_default(),
        value: combatant.id.to_string(),
    };
    let menu = |(place, some): (usize, &[Combatant])| Menu {
        prompt: t!(locale, "health-menu"),
        choices: some.iter().map(choice).collect(),
        action: Action::AskHealth { place },
    };
    card.menus = combat.order.chunks(Menu::MOST_CHOICES).enumerate().map(menu).collect();
    card
}

fn order(locale: Locale, combat: &Combat) -> Card {
    let mut card = Card::titled(t!(locale, "initiative-title", round = combat.round));
    for combatant in &combat.order {
        let place = phrases![locale.integer(combatant.total), typed(&combatant.name)];
        let place = match combat.current == Some(combatant.id) {
            true => text!["▶️ ", bold(place)],
            false => text![if combatant.health() == Some(Health::Down) { "💀 " } else { "▫️ " }, place],
        };
        card.lines.push(phrases![place, hit_points(locale, combatant), armour(locale, combatant)]);
        let conditions = combat.conditions_of(combatant).map(|(condition, turns)| match turns {
            Some(turns) => rich!(locale, "condition-for", text = typed(&condition.text), n = turns),
            None => typed(&condition.text),
        });
        card.lines.extend(Some(small(joined(conditions, " · "))).filter(|conditions| !conditions.is_empty()));
    }
    card.lines.extend(combat.order.is_empty().then(|| rich!(locale, "initiative-empty")));
    if combat.round == 0 && combat.order.windows(2).any(|pair| pair[0].total == pair[1].total) {
        card.footer = t!(locale, "initiative-ties");
    }
    card
}

fn offer_foes(locale: Locale, card: &mut Card, foes: &[&Combatant]) {
    if foes.len() <= MOST_FOE_BUTTONS {
        let button = |foe: &&Combatant| Button::naming(&format!("⚔️ {}", foe.name), Action::Attack(foe.id));
        return card.buttons.extend(foes.iter().map(button));
    }
    let choice = |foe: &&Combatant| MenuChoice {
        label: foe.name.clone(),
        note: phrases![hit_points(locale, foe), armour(locale, foe)].plain(),
        value: foe.id.to_string(),
    };
    card.menus.extend(foes.chunks(Menu::MOST_CHOICES).enumerate().map(|(place, some)| Menu {
        prompt: t!(locale, "attack-menu"),
        choices: some.iter().map(choice).collect(),
        action: Action::AttackMenu { place },
    }));
}

/// A name, with what everyone may know of its bearer.
pub(super) fn standing(locale: Locale, combatant: &Combatant) -> Text {
    phrases![bold(typed(&combatant.name)), hit_points(locale, combatant), armour(locale, combatant)]
}

/// The one place where hit points are written, so that hidden ones are only ever words.
fn hit_points(locale: Locale, combatant: &Combatant) -> Option<String> {
    let health = combatant.health()?;
    if !combatant.hides_hp {
        return Some(t!(locale, "hit-points", hp = combatant.hp?, full = combatant.full_hp?));
    }
    let word = match health {
        Health::Unhurt => "health.unhurt",
        Health::Hurt => "health.hurt",
        Health::Bloodied => "health.bloodied",
        Health::NearDeath => "health.near-death",
        Health::Down => "health.down",
    };
    Some(t!(locale, word))
}

fn armour(locale: Locale, combatant: &Combatant) -> Option<String> {
    combatant.ac.filter(|_| !combatant.is_out()).map(|ac| t!(locale, "combat-armour", ac = ac))
}

pub(super) fn refusal(locale: Locale, denial: &CombatDenial) -> Text {
    let named = |id, name| errors::named(locale, id, name);
    let id = match denial {
        CombatDenial::Full { most } => return rich!(locale, "combat-full", most = *most),
        CombatDenial::TooManyConditions { most } => return rich!(locale, "combat-too-many-conditions", most = *most),
        CombatDenial::BadNumber { text, least, most } => {
            return rich!(locale, "combat-bad-number", text = errors::quoted(text), least = *least, most = *most);
        }
        CombatDenial::AlreadyIn(name) => return named("combat-already-in", name),
        CombatDenial::NotIn(name) => return named("combat-not-in", name),
        CombatDenial::NotYours(name) => return named("combat-not-yours", name),
        CombatDenial::NoHitPoints(name) => return named("combat-no-hit-points", name),
        CombatDenial::NoSuchCondition(name) => return named("combat-no-such-condition", name),
        CombatDenial::Empty => "combat-empty",
        CombatDenial::Gone => "combat-gone",
        CombatDenial::NeedsInitiative => "combat-needs-initiative",
        CombatDenial::NotYourTurn => "combat-not-your-turn",
        CombatDenial::TurnIsOver => "combat-turn-is-over",
        CombatDenial::NotStarted => "combat-not-started",
        CombatDenial::BadChange => "combat-bad-change",
        CombatDenial::AlreadyApplied => "combat-already-applied",
        CombatDenial::NobodyToDamage => "combat-nobody-to-damage",
    };
    rich!(locale, id)
}
