//! The private card on which a player picks what to do about a roll, and sees what each choice is worth.

use super::{LONGEST_NAME, addend, figure, label, own_button, short_figure, words};
use crate::app::{Choices, Prospect, Question, Roll, Topic, Worth};
use crate::engine::command::follow::{Places, Situation, Step};
use crate::engine::roll::{DieRoll, Throw};
use crate::view::card::dotted;
use crate::view::markup::shorten;
use crate::view::text::{heading, joined, small, typed};
use crate::view::{Action, Button, Card, Field, Form, Locale, dice, rich, roll, t};

const MOST_BUTTONS: usize = 25;
const MOST_DIE_BUTTONS: usize = 14;

pub fn question(locale: Locale, question: &Question) -> Card {
    match question {
        Question::WhichRoll(roll) => which_roll(locale, roll),
        Question::Choices(all) => {
            let situation = Situation::new(&all.roll.command, &all.roll.throws, all.topic.roll);
            situation.map(|situation| choices(locale, all, &situation)).unwrap_or_default()
        }
    }
}

fn which_roll(locale: Locale, roll: &Roll) -> Card {
    let mut card = Card::saying(t!(locale, "follow-which"));
    for (place, (part, throw)) in roll.each_throw().enumerate().filter(|(_, (_, throw))| !throw.dice.is_empty()) {
        let name = part.label.as_deref().map(|label| shorten(label, LONGEST_NAME / 2));
        let words = dotted([name, Some(roll::result(locale, &part.recipe, throw))]);
        let topic = Topic { request: roll.request, roll: Some(place), key: Step::REROLL.to_owned() };
        let action = Action::Pick { topic, places: Places::default(), is_on_card: false };
        card = card.with_button(label(format!("{}) {words}", place + 1), None), action);
    }
    card
}

fn choices(locale: Locale, choices: &Choices, situation: &Situation) -> Card {
    let Choices { topic, offer, best, others, additions, .. } = choices;
    let Situation { recipe, throw, .. } = *situation;
    let mut card = Card::saying(heading(roll::result(locale, recipe, throw)));
    card.lines.push(dice::dice(locale, recipe, throw));
    if has_dice_to_pick(choices) {
        card.lines.push(t!(locale, "follow-pick", most = offer.pick.unwrap_or(1)));
        if let Some(Step::Named { places, .. }) = best.as_ref().map(|best| &best.step.step) {
            let faces = places.ids().map(|id| typed(&throw.dice[id].face()));
            card.lines.push(rich!(locale, "follow-best-is", dice = joined(faces, ", ")));
        }
    } else if !offer.choices.is_empty() {
        card.lines.push(rich!(locale, "follow-choose", name = typed(&words(locale, offer))));
    }
    let rerolls = rerolls(locale, choices, recipe.deals_damage());
    let others_prospects = others.iter().flat_map(|(_, prospect)| prospect);
    let prospects = rerolls.iter().map(|(_, prospect)| *prospect).chain(others_prospects).chain(additions);
    card.lines.extend(keys(prospects, additions).map(|id| small(t!(locale, id))));

    let commit = |words, prospect: &Prospect, figure: fn(Locale, &Worth) -> String| Button {
        label: label(words, prospect.worth.as_ref().map(|worth| figure(locale, worth))),
        action: Action::FollowUp { request: topic.request, step: prospect.step.clone(), is_on_card: false },
    };
    let mut buttons: Vec<_> =
        others.iter().map(|own| own_button(locale, topic.request, topic.roll, own, false)).collect();
    buttons.extend(rerolls.into_iter().map(|(words, prospect)| commit(words, prospect, figure)));
    if choices.takes_damage {
        let action = Action::AskDamage { request: topic.request, roll: topic.roll };
        buttons.push(Button { label: t!(locale, "follow-add-damage") + "…", action });
    }
    // Two of these fit a phone's row only if their figures are short.
    buttons.extend(additions.iter().map(|addition| commit(addend(&addition.step.step), addition, short_figure)));
    if has_dice_to_pick(choices) {
        card.buttons = die_buttons(locale, choices, situation, MOST_DIE_BUTTONS.min(MOST_BUTTONS - buttons.len()));
    }
    for button in buttons {
        // Discord refuses two buttons with one id.
        if card.buttons.iter().all(|other| other.action != button.action) {
            card.buttons.push(button);
        }
    }
    card
}

fn has_dice_to_pick(Choices { offer, .. }: &Choices) -> bool {
    offer.pick.is_some() && offer.dice.count() > 1
}

/// The ids of the lines that say what the figures on the buttons are.
fn keys<'p>(
    all: impl Iterator<Item = &'p Prospect> + Clone,
    additions: &[Prospect],
) -> impl Iterator<Item = &'static str> {
    let has = |is_meant: fn(&Option<Worth>) -> bool| all.clone().any(|prospect| is_meant(&prospect.worth));
    let of_additions = additions.iter().find_map(|addition| addition.worth.as_ref());
    let keys = [
        (has(|worth| matches!(worth, Some(Worth::ToPass(_)))), "follow-key-chance"),
        (has(|worth| matches!(worth, Some(Worth::Mean(_)))), "follow-key-mean"),
        (matches!(of_additions, Some(Worth::MeanToHit(_))), "follow-key-adds-to-hit"),
        (matches!(of_additions, Some(Worth::MeanDamage(_))), "follow-key-adds-to-test"),
        (has(Option::is_none), "odds-too-costly"),
    ];
    keys.into_iter().filter_map(|(is_needed, id)| is_needed.then_some(id))
}

/// The ways to throw dice again, each with its words.
fn rerolls(locale: Locale, choices: &Choices, deals_damage: bool) -> Vec<(String, &Prospect)> {
    let Choices { offer, picked, chosen, best, all, all_damage, .. } = choices;
    let count = (picked.count() > 0).then(|| t!(locale, "follow-dice", n = picked.count()));
    let id_of_all = match has_dice_to_pick(choices) {
        true if deals_damage => "follow-all-but-damage",
        true => "follow-all",
        false => "follow-reroll",
    };
    let rerolls = [
        (dotted([Some(words(locale, offer)), count]), chosen.as_ref()),
        (t!(locale, "follow-best"), best.as_ref().filter(|_| has_dice_to_pick(choices))),
        (t!(locale, id_of_all), all.as_ref()),
        (t!(locale, "follow-all-damage"), all_damage.as_ref()),
    ];
    rerolls.into_iter().filter_map(|(words, prospect)| Some((words, prospect?))).collect()
}

/// Each picks its die or puts it back. Where there is no `room` for all, damage and the best faces are left out.
fn die_buttons(locale: Locale, choices: &Choices, situation: &Situation, room: usize) -> Vec<Button> {
    let Choices { topic, offer, picked, .. } = choices;
    let direction = if situation.recipe.rolls_under() { -1 } else { 1 };
    let damage = situation.damage_dice();
    let mut ids: Vec<_> = offer.dice.ids().collect();
    ids.sort_by_key(|&id| (!picked.has(id), damage.has(id), direction * situation.throw.dice[id].shown));
    ids.truncate(room);
    ids.sort_unstable();
    let button = |id: usize| {
        let faces: Vec<_> = situation.die(id).iter().map(DieRoll::face).collect();
        let words =
            [picked.has(id).then(|| "↻".to_owned()), kind_of_die(locale, situation.throw, id), Some(faces.join("·"))];
        Button {
            label: shorten(&words.into_iter().flatten().collect::<Vec<_>>().join(" "), LONGEST_NAME),
            action: Action::Pick { topic: topic.clone(), places: picked.toggled(id), is_on_card: false },
        }
    };
    let is_full = offer.pick.is_some_and(|most| picked.count() >= most);
    ids.into_iter().filter(|&id| picked.has(id) || !is_full).map(button).collect()
}

/// What tells a die from the others of its throw, if anything must.
fn kind_of_die(locale: Locale, throw: &Throw, id: usize) -> Option<String> {
    let name = throw.groups.iter().find(|group| group.dice.contains(&id)).and_then(|group| group.name.as_ref());
    let sides = throw.dice[id].draw.sides;
    let by_sides = throw.dice.iter().any(|die| die.draw.sides != sides).then(|| format!("d{sides}:"));
    name.map(|name| name.get(locale.tag()).to_owned()).or(by_sides)
}

pub fn damage_form(locale: Locale, action: Action) -> Form {
    let field = Field::new(t!(locale, "follow-damage-field"), t!(locale, "follow-damage-example"));
    Form { title: t!(locale, "follow-add-damage"), fields: vec![Field { is_required: true, ..field }], action }
}
