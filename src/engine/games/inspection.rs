//! Tries a game's file before anyone rolls with it: its examples must be rolls, and its cases must come out as written.

use std::slice;
use std::sync::Arc;

use super::arguments::Arguments;
use super::canonical::read_stored;
use super::definition::{Case, Definition};
use super::game::Game;
use super::problem::{Fault, Flaw, Problem};
use super::setup::Unfit;
use super::{cases, uploads};
use crate::engine::notation::Span;
use crate::engine::roll::{Outcome, Seeded, Throw};
use crate::engine::wording::Key;

/// How often each example is thrown, to try the follow-ups on.
const TRIALS: u32 = 20;

#[derive(Debug)]
pub struct Inspection {
    pub definition: Arc<Definition>,
    pub examples: Vec<Game>,
    pub cases: usize,
    /// The outcomes that no case reaches.
    pub uncovered: Vec<Outcome>,
    /// The throws of the cases, and some of each example. A game with no follow-up has none.
    pub trials: Vec<(Game, Throw)>,
    /// The follow-ups that none of those offers, once a command has tried them.
    pub unoffered: Vec<Key>,
}

impl Inspection {
    pub fn of_upload(source: &str) -> Result<Self, Flaw> {
        Self::of(uploads::load(source)?)
    }

    pub fn of(definition: Arc<Definition>) -> Result<Self, Flaw> {
        Self::run(&definition).map_err(|fault| fault.within(&definition.source))
    }

    fn run(definition: &Arc<Definition>) -> Result<Self, Fault> {
        let examples =
            definition.about.examples.iter().map(|example| read(definition, example, definition.examples_at));
        let examples: Vec<_> = examples.collect::<Result<_, _>>()?;
        let cases = definition.cases.iter().filter_map(|case| run_case(definition, case).transpose());
        let mut trials: Vec<_> = cases.collect::<Result<_, _>>()?;
        let mut uncovered = definition.outcomes();
        uncovered.retain(|outcome| trials.iter().all(|(_, throw)| throw.outcome != Some(*outcome)));
        if definition.follow_ups.is_empty() {
            trials.clear();
        } else {
            let thrown = |game: &Game, seed| Some((game.clone(), game.roll(&mut Seeded::new(seed)).ok()?));
            trials.extend(examples.iter().flat_map(|game| (0..TRIALS).filter_map(move |seed| thrown(game, seed))));
        }
        let cases = definition.cases.len();
        Ok(Self { definition: Arc::clone(definition), examples, cases, uncovered, trials, unoffered: Vec::new() })
    }
}

/// `None` for a roll that is refused, as it should be.
fn run_case(definition: &Arc<Definition>, case: &Case) -> Result<Option<(Game, Throw)>, Fault> {
    let game = match read(definition, &case.roll, case.at) {
        Err(fault) if case.expected == "refused" && fault.problem != Problem::NotThisGame => return Ok(None),
        Ok(game) if case.expected == "refused" => {
            return Err(Problem::CaseDiffers(game.to_string()).at(case.at, &case.expected));
        }
        game => game?,
    };
    let throw = cases::play(&game, &case.faces).ok_or_else(|| Problem::WrongFaces.at(case.at, &case.roll))?;
    let whole = cases::describe(&game, &throw);
    if whole == case.expected || whole.split(':').next() == Some(&case.expected) {
        return Ok(Some((game, throw)));
    }
    Err(Problem::CaseDiffers(whole).at(case.at, &case.expected))
}

/// A roll of this game that can be logged. Words that would be a label are refused, as they are more likely a slip.
fn read(definition: &Arc<Definition>, text: &str, at: usize) -> Result<Game, Fault> {
    let shelf = slice::from_ref(definition);
    let arguments = Arguments::after_name(text, Span::all(text), shelf);
    let arguments = arguments.filter(|arguments| Arc::ptr_eq(&arguments.definition, definition));
    let mut arguments = arguments.ok_or_else(|| Problem::NotThisGame.at(at, text))?;
    if arguments.label() != Ok(None) {
        return Err(Problem::RollRefused.at(at, text));
    }
    let game = arguments.game().map_err(|unfit| match unfit {
        Unfit::Arguments => Problem::RollRefused.at(at, text),
        Unfit::TooManyDice => Problem::TooManyDice.at(at, text),
        Unfit::EndlessDice(at) => Problem::EndlessDice.at(at, text),
        Unfit::LastOutcome(at) => Problem::LastOutcome.at(at, text),
    })?;
    read_stored(&game.to_string(), shelf).map(|_| game).ok_or_else(|| Problem::RollRefused.at(at, text))
}
