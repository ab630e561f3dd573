//! The odds of a roll: a verdict and a chart at first, with the table and the combinations behind buttons.

mod chart;
pub mod combinations;
mod damage;
mod figures;
pub mod table;
mod versus;

pub use self::chart::chart;
pub use self::figures::range;
pub use self::table::write_csv;
use super::card::dotted;
use super::markup::shorten;
use super::{Action, Card, File, Locale, ShortDice, hints, t, tables};
use crate::app::{Overview, Refusal, Stats};

/// The first view.
pub fn illustrated(locale: Locale, stats: &Stats, file_limit: u64) -> Result<Card, Refusal> {
    if let Some(rows) = &stats.rows {
        return Ok(tables::odds::card(locale, stats, rows)?);
    }
    let mut card = summary(locale, stats, 5);
    card.files.extend(chart(locale, stats)?.map(|bytes| File { name: "odds.png".to_owned(), bytes }));
    match short_dice(&stats.main) {
        // With no armour class there is no one table.
        _ if stats.main.by_armour.is_some() => Ok(card),
        Some(dice) => Ok(with_buttons(locale, card, stats, dice)),
        None => {
            card.attach_whole(&whole(locale, stats), locale);
            table::attach_csv(locale, &mut card, stats, file_limit)?;
            Ok(card)
        }
    }
}

/// With all that the buttons would show.
pub fn whole(locale: Locale, stats: &Stats) -> Card {
    if let Some(rows) = &stats.rows {
        return tables::odds::whole(locale, stats, rows);
    }
    let mut card = summary(locale, stats, 1);
    if stats.main.by_armour.is_some() {
        return card;
    }
    versus::add_details(locale, &mut card.lines, stats);
    card.lines.gap();
    card.lines.extend(table::lines(locale, stats));
    if let Some(all) = combinations::if_few(stats) {
        card.lines.gap();
        card.lines.extend(combinations::lines(locale, all));
    }
    card
}

fn summary(locale: Locale, stats: &Stats, armour_step: usize) -> Card {
    let card = damage::card(locale, stats, armour_step).unwrap_or_else(|| match &stats.rival {
        Some((rival, totals)) => versus::card(locale, stats, rival, totals.as_ref()),
        None => alone(locale, stats),
    });
    Card { header: dotted([Some(t!(locale, "stats-title")), stats.main.part.label.clone()]), ..card }
}

fn alone(locale: Locale, stats: &Stats) -> Card {
    let main = &stats.main;
    let mut card = Card::titled(verdict(locale, stats).unwrap_or_default());
    let lines = &mut card.lines;
    lines.push(figures::reading(locale, main));
    lines.extend(hints::lines(locale, &main.part));
    lines.extend(figures::outcomes(locale, stats));
    match &stats.marked {
        Some((total, chances)) => {
            lines.extend((!stats.outcomes.is_empty()).then(String::new));
            lines.extend(figures::marked(locale, *total, chances.as_ref()));
        }
        None if stats.outcomes.is_empty() => lines.extend(figures::likely(locale, stats)),
        None => {}
    }
    lines.extend(combinations::of_featured_total(locale, stats));
    lines.push(figures::spread(locale, &main.summary));
    card
}

/// The one figure that the reader most likely came for.
fn verdict(locale: Locale, stats: &Stats) -> Option<String> {
    if let Some(chance) = &stats.main.chance_to_pass {
        return Some(t!(locale, "stats-to-pass", chance = locale.chance(chance)));
    }
    if let Some((total, Some(chances))) = &stats.marked {
        // Every roll reaches the lowest total, which is no news.
        let is_lowest = chances.at_least.ends().0.is_one();
        let (id, chance) =
            if is_lowest { ("stats-to-stay", &chances.at_most) } else { ("stats-to-reach", &chances.at_least) };
        return Some(t!(locale, id, total = *total, chance = locale.chance(chance)));
    }
    stats.main.summary.mean.as_ref().map(|mean| t!(locale, "stats-on-average", mean = locale.figure(mean)))
}

fn short_dice(roll: &Overview) -> Option<ShortDice> {
    ShortDice::of(&roll.part.recipe, ShortDice::ROOM)
}

fn with_buttons(locale: Locale, mut card: Card, stats: &Stats, dice: ShortDice) -> Card {
    if let Some((rival, _)) = &stats.rival {
        // No two buttons of a message may have the same id.
        let second = short_dice(rival).filter(|second| *second != dice).map(|second| (rival, second));
        for (roll, dice) in [(&stats.main, dice)].into_iter().chain(second) {
            let label = t!(locale, "button-table-of", dice = shorten(&roll.part.recipe.usual(), 24));
            card = card.with_button(label, Action::OddsTable(dice));
        }
        return card;
    }
    if stats.table.is_some() {
        card = card.with_button(t!(locale, "button-table"), Action::OddsTable(dice.clone()));
    }
    if combinations::if_few(stats).is_some() {
        card = card.with_button(t!(locale, "button-combinations"), Action::Combinations(dice));
    }
    card
}
