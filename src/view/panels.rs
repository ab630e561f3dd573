//! A sheet, a pad, or the attacks on one foe: rolls to tap, and switches for what goes with them.

use super::card::dotted;
use super::markup::{one_line, shorten};
use super::text::{code, joined, small, text, typed};
use super::{Action, Button, Card, Locale, Menu, MenuChoice, combat, rich, t};
use crate::app::{EntryKind, OpenPanel, Panel, PanelOffer, Rolls, Whose};
use crate::engine::notation::Edge;

/// The other two rows are for the switches.
const MENUS_ON_A_PAGE: usize = 3;
const MOST_ATTACKS: usize = 15;
const MOST_NUMBERS: usize = 30;

/// The card that only its owner sees.
pub fn card(locale: Locale, open: &OpenPanel) -> Card {
    let mut card = Card { header: open.character.clone().unwrap_or_default(), ..Card::default() };
    card.switches = switches(locale, open, Action::SwitchPanel);
    match open.panel.rolls {
        Rolls::Sheet { whose, page } => write_sheet(locale, &mut card, open, whose, page),
        Rolls::Pad(_) => {
            write_pad(locale, &mut card, open);
            card.lines.extend(open.riders.is_empty().then(|| small(rich!(locale, "pad-no-riders"))));
        }
        Rolls::Attacks { whose, .. } => write_attacks(locale, &mut card, open, whose),
    }
    card.lines.extend(switched_on(locale, open));
    card
}

/// The pad that the whole channel shares. A switch opens the presser's own copy, so it changes nobody else's roll.
pub fn shared_pad(locale: Locale, open: &OpenPanel) -> Card {
    let mut card = Card { switches: switches(locale, open, Action::OpenPanel), ..Card::default() };
    write_pad(locale, &mut card, open);
    card.switches.push(Button { label: t!(locale, "button-riders"), action: Action::OpenPanel(open.panel.clone()) });
    card
}

/// Puts the way back to a sheet or a pad on the card of its roll, which is at the bottom of the channel.
pub fn lead_back(locale: Locale, mut card: Card, rolls: Rolls) -> Card {
    let (label, rolls) = match rolls {
        // Whoever presses gets their own.
        Rolls::Sheet { .. } => ("button-sheet", Rolls::Sheet { whose: Whose::InUse, page: 0 }),
        Rolls::Pad(_) => ("button-pad", rolls),
        Rolls::Attacks { .. } => return card,
    };
    card.buttons.retain(|button| !matches!(button.action, Action::Again(_)));
    card.buttons.insert(0, Button { label: t!(locale, label), action: Action::OpenPanel(rolls.into()) });
    card
}

fn write_sheet(locale: Locale, card: &mut Card, open: &OpenPanel, whose: Whose, page: usize) {
    let numbers = open.offers.iter().filter(|offer| offer.kind == Some(EntryKind::Number)).take(MOST_NUMBERS);
    let numbers = numbers.map(|offer| text![typed(&offer.name), "\u{a0}", code(shorten(&offer.text, 20))]);
    card.lines.extend(Some(joined(numbers, " · ")).filter(|numbers| !numbers.is_empty()));
    let menus = menus(locale, open);
    let pages = menus.len().div_ceil(MENUS_ON_A_PAGE);
    let page = if page < pages { page } else { 0 };
    card.menus = menus.into_iter().skip(page * MENUS_ON_A_PAGE).take(MENUS_ON_A_PAGE).collect();
    if card.menus.is_empty() {
        card.switches.clear();
        let why = match whose {
            Whose::InUse => "character-none-in-use",
            Whose::Character(_) => "sheet-no-rolls",
            Whose::Combatant(_) => "sheet-of-combatant",
        };
        card.lines.push(rich!(locale, why));
    } else {
        card.lines.push(small(t!(locale, "sheet-how")));
    }
    if pages > 1 {
        card.footer = t!(locale, "page-of", page = page + 1, pages = pages);
        let next = Panel { rolls: Rolls::Sheet { whose, page: (page + 1) % pages }, ..open.panel.clone() };
        card.switches.push(Button { label: t!(locale, "button-more"), action: Action::SwitchPanel(next) });
    }
    if let Whose::Character(id) = whose {
        card.switches.push(Button { label: t!(locale, "button-edit"), action: Action::EditCharacter(id) });
    }
}

fn menus(locale: Locale, open: &OpenPanel) -> Vec<Menu> {
    use EntryKind::{Attack, Check, Roll, Save, Skill};
    let sections: [(&str, &[Option<EntryKind>]); 3] = [
        ("sheet-menu-attacks", &[Some(Attack), Some(Roll), None]),
        ("sheet-menu-skills", &[Some(Skill)]),
        ("sheet-menu-saves", &[Some(Save), Some(Check)]),
    ];
    let choice = |offer: &PanelOffer| MenuChoice {
        label: offer.name.clone(),
        note: offer.text.clone(),
        value: offer.tag.to_string(),
    };
    let mut menus = Vec::new();
    for (name, kinds) in sections {
        let offers = kinds.iter().flat_map(|&kind| open.offers.iter().filter(move |offer| offer.kind == kind));
        let choices: Vec<_> = offers.map(choice).collect();
        for chunk in choices.chunks(Menu::MOST_CHOICES) {
            // A section that takes several menus says where each begins.
            let first = (choices.len() > chunk.len()).then(|| format!("{}…", chunk[0].label));
            let action = Action::PanelMenu { panel: open.panel.clone(), place: menus.len() };
            menus.push(Menu { prompt: dotted([Some(t!(locale, name)), first]), choices: chunk.to_vec(), action });
        }
    }
    menus
}

fn write_pad(locale: Locale, card: &mut Card, open: &OpenPanel) {
    card.lines.push(t!(locale, "pad-how"));
    card.buttons = open.offers.iter().map(|offer| roll_button(open, offer)).collect();
    let last =
        |id| Button { label: t!(locale, "button-last-pad"), action: Action::OpenPanel(Rolls::Pad(Some(id)).into()) };
    card.buttons.extend(open.last_pad.map(last));
    card.switches.truncate(card.room_for_switches());
}

fn write_attacks(locale: Locale, card: &mut Card, open: &OpenPanel, whose: Whose) {
    let Some(foe) = &open.foe else { return };
    card.lines.push(rich!(locale, "attacks-on", foe = combat::standing(locale, foe)));
    card.buttons = open.offers.iter().take(MOST_ATTACKS).map(|offer| roll_button(open, offer)).collect();
    if card.buttons.is_empty() {
        card.switches.clear();
        let why = if let Whose::Combatant(_) = whose { "attacks-of-combatant" } else { "attacks-none" };
        card.lines.push(rich!(locale, why, name = one_line(&foe.name)));
    }
    let sheet = Rolls::Sheet { whose, page: 0 };
    card.switches.push(Button { label: t!(locale, "button-sheet"), action: Action::SwitchPanel(sheet.into()) });
}

fn roll_button(open: &OpenPanel, offer: &PanelOffer) -> Button {
    Button::naming(&offer.name, Action::PanelRoll { panel: open.panel.clone(), tag: offer.tag })
}

/// Each leads to the panel with that switch thrown.
fn switches(locale: Locale, open: &OpenPanel, action: fn(Panel) -> Action) -> Vec<Button> {
    let switch = |name: &str, is_on: bool, thrown: Panel| {
        Button::naming(&format!("{}{name}", if is_on { "✅ " } else { "" }), action(thrown))
    };
    let edges = [Edge::Advantage, Edge::Disadvantage].map(|edge| {
        let is_on = open.panel.edge == Some(edge);
        switch(&edge_name(locale, edge), is_on, Panel { edge: (!is_on).then_some(edge), ..open.panel.clone() })
    });
    let riders = open.riders.iter().map(|rider| {
        let is_on = open.panel.riders.contains(&rider.tag);
        // Only those that are on offer are kept, so the list never outgrows an id.
        let stays = |tag| if tag == rider.tag { !is_on } else { open.panel.riders.contains(&tag) };
        let riders = open.riders.iter().map(|other| other.tag).filter(|&tag| stays(tag)).collect();
        switch(&rider.name, is_on, Panel { riders, ..open.panel.clone() })
    });
    edges.into_iter().chain(riders).collect()
}

pub(super) fn edge_name(locale: Locale, edge: Edge) -> String {
    t!(locale, if edge == Edge::Advantage { "button-advantage" } else { "button-disadvantage" })
}

fn switched_on(locale: Locale, open: &OpenPanel) -> Option<super::Text> {
    let edge = open.panel.edge.map(|edge| edge_name(locale, edge).to_lowercase().into());
    let riders = open.riders.iter().filter(|rider| open.panel.riders.contains(&rider.tag));
    let riders = riders.map(|rider| text![typed(&rider.name), " ", code(shorten(&rider.text, 40))]);
    let all = joined(edge.into_iter().chain(riders), ", ");
    (!all.is_empty()).then(|| rich!(locale, "panel-next-roll", with = all))
}
