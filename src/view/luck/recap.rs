//! The story of one session, for its table to share.

use super::{phrases, picture, ranked, scope};
use crate::app::{Highlight, LuckReport, PlayerLuck, Refusal};
use crate::view::markup::shorten;
use crate::view::text::{bold, code, joined, phrases, small, typed};
use crate::view::{Action, Card, Colour, Locale, Text, dice, rich, t};

/// Two in a row is no streak to tell of.
const SHORTEST_STREAK: u64 = 3;
const MOST_TIED_NAMES: usize = 3;

/// The lines, picture and buttons that go between a session's title and its hashes.
pub fn recap(locale: Locale, report: &LuckReport) -> Result<Card, Refusal> {
    let mut card = Card { colour: Colour::Triumph, ..Card::default() };
    card.files.extend(picture(locale, report)?);
    let lines = &mut card.lines;
    if let Some(best) = &report.best {
        lines.extend(roll_of_the_night(locale, best).into_iter().filter(|line| !line.is_empty()));
        lines.gap();
    }
    lines.extend(hottest_and_coldest(locale, report));
    lines.extend(most(locale, report, "recap-twenties", |player| player.twenties));
    lines.extend(most(locale, report, "recap-ones", |player| player.ones));
    lines.extend(longest_streak(locale, report));
    if !report.players.is_empty() {
        card = card.with_button(t!(locale, "button-each-player"), Action::LuckDetails(scope(report)));
    }
    Ok(card
        .with_button(t!(locale, "button-audit"), Action::AuditDetails(scope(report), None))
        .with_button(t!(locale, "button-report"), Action::SessionReport(scope(report))))
}

fn roll_of_the_night(locale: Locale, Highlight { name, part, throw, rarity }: &Highlight) -> [Text; 3] {
    let label = part.label.as_deref().map(|label| typed(&shorten(label, 60)));
    let natural = throw.natural().map(|(face, _)| t!(locale, "recap-natural", face = face));
    let outcome = throw.outcome.map(|outcome| dice::outcome(locale, &part.recipe, outcome));
    let dice = Some(dice::dice(locale, &part.recipe, throw)).filter(|dice| dice.length() <= 60);
    [
        rich!(locale, "recap-best", name = typed(name), total = dice::total(locale, &part.recipe, throw.total)),
        phrases![label, dice, natural, outcome],
        small(phrases![code(shorten(&rarity.notation, 40)), phrases::tail(locale, rarity)]),
    ]
}

fn hottest_and_coldest(locale: Locale, report: &LuckReport) -> Vec<Text> {
    let hottest = |player: &PlayerLuck| {
        Some(rich!(locale, "recap-hottest", name = typed(&player.name), percentile = phrases::percentile(player)?))
    };
    let coldest = |player: &PlayerLuck| {
        // At a lucky table, even the last player has nothing to complain of.
        let share = Some(100 - phrases::percentile(player)?).filter(|_| player.luck.excess() < 0.0)?;
        Some(rich!(locale, "recap-coldest", name = typed(&player.name), percentile = share))
    };
    match ranked(report)[..] {
        [] => Vec::new(),
        [only] if only.luck.excess() < 0.0 => coldest(only).into_iter().collect(),
        [only] => hottest(only).into_iter().collect(),
        [first, .., last] => hottest(first).into_iter().chain(coldest(last)).collect(),
    }
}

/// It takes at least two, and players who tie share the title.
fn most(locale: Locale, report: &LuckReport, id: &str, count: fn(&PlayerLuck) -> u64) -> Option<Text> {
    let highest = report.players.iter().map(count).max().filter(|&highest| highest > 1)?;
    let tied: Vec<_> = report.players.iter().filter(|player| count(player) == highest).collect();
    let names = tied.iter().take(MOST_TIED_NAMES).map(|player| bold(typed(&player.name)));
    let more = (tied.len() > MOST_TIED_NAMES).then(|| "…".into());
    Some(rich!(locale, id, names = joined(names.chain(more), ", "), n = highest))
}

fn longest_streak(locale: Locale, report: &LuckReport) -> Vec<Text> {
    let length = |player: &&PlayerLuck| player.streaks.longest().unsigned_abs();
    let Some(player) = report.players.iter().max_by_key(length).filter(|player| length(player) >= SHORTEST_STREAK)
    else {
        return Vec::new();
    };
    let streak = phrases::streak(locale, player.streaks.longest());
    let often = report.chance_of_streak(length(&player)).map(|chance| phrases::how_often(locale, chance));
    let against_chance = often.map(|often| small(t!(locale, "recap-streak-chance", often = often)));
    [rich!(locale, "recap-streak", name = typed(&player.name), streak = streak)]
        .into_iter()
        .chain(against_chance)
        .collect()
}
