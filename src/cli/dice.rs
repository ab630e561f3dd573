//! `roll`, `stats` and `simulate`.

use std::io::{self, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressDrawTarget};

use super::{Done, Failure, Terminal, arguments, database, games};
use crate::app::{
    Allowance, App, Caller, Denial, Missing, Refusal, Roll, RollRequest, Shown, Simulation, Stats, Subject, card_odds,
};
use crate::engine::command::follow::Move;
use crate::engine::odds::Budget;
use crate::engine::roll::Seeded;
use crate::view::{self, Locale, t};

pub fn roll(terminal: &mut Terminal, arguments: arguments::Roll) -> Done {
    let text = arguments.dice.text();
    let added = games::shelf(terminal.locale, &arguments.dice.games)?;
    // Refused input makes no database.
    let command = Roll::read(&text, &added)?;
    let steps: Vec<Move> =
        arguments.then.iter().map(|step| step.parse()).collect::<Result<_, _>>().map_err(Refusal::from)?;
    let mut seeded = arguments.seed.map(|seed| (seed, Seeded::new(seed)));
    let first = match &mut seeded {
        Some((seed, dice)) => Shown::Roll(Roll::replayed(&text, command, *seed, dice)?),
        None => database::with_app(Missing::Create, async |app, caller| {
            Ok(app.roll_among(caller, RollRequest { typed: text, ..RollRequest::default() }, &added).await?)
        })?,
    };
    let mut roll = shown_in_full(first)?;
    for step in &steps {
        let next = follow_up(&roll, step, seeded.as_mut());
        // JSON is of the last result alone. A roll stands even if the step after it is refused.
        if !arguments.json || next.is_err() {
            show(terminal, &roll, arguments.json)?;
        }
        roll = next?;
    }
    show(terminal, &roll, arguments.json)?;
    if let Some(path) = &arguments.picture {
        let locale = terminal.locale;
        let picture = view::picture::of(locale, &roll).ok_or_else(|| Failure::Failed(t!(locale, "no-picture")))?;
        std::fs::write(path, picture.png).map_err(Failure::file(locale, path))?;
    }
    Ok(())
}

fn follow_up(roll: &Roll, step: &Move, seeded: Option<&mut (u32, Seeded)>) -> Result<Roll, Failure> {
    let Some((seed, dice)) = seeded else {
        let logged = async |app: &App, caller: &Caller| Ok(app.follow_up(caller, roll.request, step).await?.1);
        return shown_in_full(database::with_app(Missing::Create, logged)?);
    };
    let command = roll.command.follow(&roll.throws, step).map_err(Refusal::from)?;
    Ok(Roll::replayed(&roll.text, command, *seed, dice)?)
}

/// The terminal has no way to ask for a hidden roll.
fn shown_in_full(shown: Shown) -> Result<Roll, Failure> {
    match shown {
        Shown::Roll(roll) => Ok(Roll { name: None, ..roll }),
        Shown::Stub { .. } => Err(Refusal::from(Denial::HiddenFromYou).into()),
    }
}

fn show(terminal: &mut Terminal, roll: &Roll, as_json: bool) -> Done {
    let odds = card_odds(roll, &Budget::card());
    match as_json {
        true => terminal.json(&view::json::roll(terminal.locale, roll, &odds)),
        false => terminal.card(&view::roll::whole(terminal.locale, roll, &odds)),
    }
}

pub fn stats(terminal: &mut Terminal, arguments: arguments::Stats) -> Done {
    let locale = terminal.locale;
    let added = games::shelf(locale, &arguments.dice.games)?;
    let read = |text: &str| Subject::read_among(text, &added);
    let rival = arguments.versus.as_deref().map(read).transpose()?;
    let stats = Stats::new(read(&arguments.dice.text())?, arguments.total, rival, Allowance::Unlimited)?;
    if arguments.json {
        terminal.json(&view::json::stats(&stats))
    } else {
        terminal.card(&view::stats::whole(locale, &stats))
    }?;
    if let Some(path) = &arguments.chart {
        write_chart(locale, path, view::stats::chart(locale, &stats)?)?;
    }
    if let Some(path) = &arguments.csv {
        let ways = stats.table.as_ref().ok_or_else(|| Failure::Failed(t!(locale, "stats-no-table")))?;
        std::fs::File::create(path)
            .and_then(|file| view::stats::write_csv(locale, ways, file))
            .map_err(Failure::file(locale, path))?;
    }
    Ok(())
}

pub fn simulate(terminal: &mut Terminal, arguments: arguments::Simulate) -> Done {
    let locale = terminal.locale;
    let subject = Subject::read_among(&arguments.dice.text(), &games::shelf(locale, &arguments.dice.games)?)?;
    // It draws only on a terminal.
    let bar = ProgressBar::with_draw_target(u64::try_from(arguments.times).ok(), ProgressDrawTarget::stderr());
    let simulation = Simulation::run(subject, arguments.times, arguments.seed, Allowance::Unlimited, |done| {
        bar.set_position(done.into())
    });
    bar.finish_and_clear();
    let simulation = simulation?;
    terminal.card(&view::simulate::whole(locale, &simulation)?)?;
    if let Some(path) = &arguments.chart {
        write_chart(locale, path, Some(view::simulate::chart(locale, &simulation)?))?;
    }
    if let Some(path) = &arguments.csv {
        let file = std::fs::File::create(path).map_err(Failure::file(locale, path))?;
        if let Some(cut) = view::simulate::write_csv(locale, &simulation, file, u64::MAX)? {
            writeln!(io::stderr(), "{cut}")?;
        }
    }
    Ok(())
}

pub fn write_chart(locale: Locale, path: &Path, png: Option<Vec<u8>>) -> Done {
    std::fs::write(path, png.ok_or_else(|| Failure::Failed(t!(locale, "no-chart")))?)
        .map_err(Failure::file(locale, path))
}
