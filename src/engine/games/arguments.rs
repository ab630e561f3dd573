//! Reads what follows a game's name: first the numbers that it cannot do without, then its settings in any order.

use std::sync::Arc;

use super::bonus_dice::{self, BonusDice};
use super::definition::{Definition, Shelf};
use super::game::Game;
use super::given::Given;
use super::label;
use super::mending::Label;
use super::naming::{self, Named};
use super::setting::{Form, Setting};
use super::setup::Unfit;
use crate::engine::notation::typed::{Cursor, Scope, Words, check_target};
use crate::engine::notation::{Error, ErrorKind, Span};

const DIE_WORDS: [&str; 2] = ["d", "w"];

pub struct Arguments<'t> {
    pub definition: Arc<Definition>,
    /// Which of the game's names was typed.
    pub name: String,
    pub text: &'t str,
    pub body: Span,
    pub cursor: Cursor<'t>,
    /// The 5 of `5wod7`, until a pool takes it.
    count_before: Option<(i64, Span)>,
    given: Given,
    extra: BonusDice,
}

impl<'t> Arguments<'t> {
    /// `None` unless `body` of `text` begins with a game's name.
    pub fn after_name(text: &'t str, body: Span, shelf: &Shelf) -> Option<Self> {
        let (Named { definition, name, count_before }, cursor) = naming::read(text, body, shelf)?;
        let given = Given::default();
        Some(Self { definition, name, text, body, cursor, count_before, given, extra: BonusDice::default() })
    }

    /// Returns the roll and its label.
    pub fn read(mut self) -> Result<(Game, Option<String>), Error> {
        let label = self.label()?;
        Ok((self.game().map_err(|unfit| self.unfit(unfit))?, label))
    }

    /// Reads what follows the `name` of a macro as more arguments of its `game`.
    pub fn read_additions(
        game: &Game,
        text: &'t str,
        name: Span,
        body: Span,
        scope: &mut dyn Scope,
    ) -> Result<(Game, Words), Error> {
        let mut arguments = Self {
            definition: Arc::clone(game.definition()),
            name: String::new(),
            text,
            body,
            cursor: Cursor::after(text, name, body),
            count_before: None,
            given: *game.given,
            extra: game.extra.clone(),
        };
        arguments.cursor.resolve_terms(scope)?;
        arguments.settings(&game.definition().settings)?;
        let words = arguments.words(&game.definition().settings)?;
        Ok((arguments.game().map_err(|unfit| arguments.unfit(unfit))?, words))
    }

    pub fn usage(&self, span: Span) -> Error {
        self.definition.usage().at(span)
    }

    /// Refuses a number before the name that no pool took, as it was probably meant to repeat the roll.
    pub fn refuse_count_before(&self) -> Result<(), Error> {
        let Some((count, span)) = self.count_before else { return Ok(()) };
        Err(self.usage(span).or_try(self.text, span, &format!("{count}#")))
    }

    /// Whether a number before the name can only repeat the roll. That of `7 v5 2` may be its pool.
    pub fn may_follow_repeat(&self) -> bool {
        !self.cursor.at_gap() || !self.definition.settings.iter().any(Setting::is_pool)
    }

    /// Reads all that is left, and returns the label that it ends with.
    pub fn label(&mut self) -> Result<Option<String>, Error> {
        let definition = Arc::clone(&self.definition);
        let settings = &definition.settings;
        for index in 0..settings.iter().filter(|setting| setting.form == Form::Lead).count() {
            self.lead(settings, index)?;
        }
        self.refuse_count_before()?;
        self.settings(settings)?;
        let rest = self.cursor.rest();
        let words = self.words(settings)?;
        match words.edge {
            Some((edge, span)) => Err(self
                .words_at(rest, settings)
                .mend_edge(self.usage(span), edge, span)
                .or_label(self.text, rest.start)),
            None => Ok(words.label),
        }
    }

    /// The roll that has been read.
    pub(super) fn game(&self) -> Result<Game, Unfit> {
        let mut given = self.given;
        let typed = self.definition.names.iter().filter(|name| name.word == self.name);
        for &(index, value) in typed.flat_map(|name| &name.preset) {
            given.values[index].get_or_insert(value);
        }
        Game::new(Arc::clone(&self.definition), given, self.extra.clone())
    }

    fn unfit(&self, unfit: Unfit) -> Error {
        unfit.refusal(&self.definition).at(self.body)
    }

    fn lead(&mut self, settings: &[Setting], index: usize) -> Result<(), Error> {
        let setting = &settings[index];
        if let Some((count, span)) = self.count_before.take_if(|_| index == 0 && setting.is_pool()) {
            let set = self.given.set(settings, index, count);
            self.given.has_number = false;
            return set.map_err(|_| self.usage(span));
        }
        if index > 0 {
            self.cursor.eat('/');
        }
        if setting.is_die() {
            self.cursor
                .attempt(|cursor| (cursor.number().unwrap_or(1) == 1 && cursor.eat_word(&DIE_WORDS)).then_some(()));
        }
        let span = if self.cursor.is_done() { self.body } else { self.cursor.chunk() };
        let value = named(&mut self.cursor, setting).or_else(|| number(&mut self.cursor, setting));
        let mut value = value.ok_or_else(|| self.or_numbers_first(self.usage(span), settings))?;
        // The `+2` of `wng 6d6+2` may be meant for the result.
        if setting.is_pool() && !self.own_dice(settings) && !settings.iter().any(Setting::is_signed) {
            while let Some(more) = self.cursor.attempt(signed) {
                value = value.saturating_add(more);
            }
        }
        self.given.set(settings, index, value).map_err(|_| self.usage(span))
    }

    /// Offers `coc 60 Spot Hidden` for `coc Spot Hidden 60`, unless the number may belong to one of those words.
    fn or_numbers_first(&self, error: Error, settings: &[Setting]) -> Error {
        let rest = self.cursor.rest();
        let typed = rest.of(self.text).trim_end();
        let Some(digit) = typed.find(char::is_numeric) else { return error };
        let Some(gap) = typed[..digit].rfind(' ') else { return error };
        let number_end = typed[digit..].find(' ').map_or(typed.len(), |length| digit + length);
        if label::stray_argument(typed, Span::new(0, number_end), settings).is_some() {
            return error;
        }
        let (words, numbers) = typed.split_at(gap);
        let fix = format!("{} {}", numbers.trim(), words.trim_end_matches([' ', ':', ',']));
        error.or_try(self.text, Span::new(rest.start, rest.start + typed.len()), &fix)
    }

    /// Reads the `d10` of `v5 7d10`, if those are the dice that the game throws anyway, or the `d` of `blades 2d`.
    fn own_dice(&mut self, settings: &[Setting]) -> bool {
        let sides = self.definition.only_sides();
        // Dice Maiden's `wng 5d6 !dmg` is another kind of roll, which the label would hide.
        let has_flag = Span::new(self.body.end, self.text.len()).of(self.text).trim_start().starts_with('!');
        let is_option = self.cursor.peeking(|cursor| longest(cursor, settings)).is_some();
        let read = |cursor: &mut Cursor| cursor.plain_die().filter(|&typed| Some(typed) == sides);
        let bare =
            |cursor: &mut Cursor| (!cursor.at_gap() && cursor.eat_word(&DIE_WORDS) && cursor.at_gap()).then_some(());
        !has_flag && !is_option && (self.cursor.attempt(read).is_some() || self.cursor.attempt(bare).is_some())
    }

    /// Reads settings for as long as they come.
    fn settings(&mut self, settings: &[Setting]) -> Result<(), Error> {
        let takes_dice = settings.iter().any(|setting| setting.form == Form::Bonus);
        loop {
            let start = self.cursor.chunk().start;
            if let Some((target, span)) = check_target(&mut self.cursor).map_err(|error| self.usage(error.span))? {
                self.set_difficulty(settings, target, span)?;
            } else if takes_dice && let Some((count, sides)) = self.cursor.attempt(bonus_dice::read) {
                self.extra.push(count, sides).ok_or_else(|| self.usage(self.read_since(start)))?;
                self.given.has_number = true;
            } else if let Some((index, value)) = self.next_setting(settings) {
                let set = self.given.set(settings, index, value);
                set.map_err(|misfit| misfit.refusal(&self.definition).at(self.read_since(start)))?;
            } else {
                return Ok(());
            }
        }
    }

    fn read_since(&self, start: usize) -> Span {
        let typed = Span::new(start, self.cursor.rest().start).of(self.text).trim_end();
        Span::new(start, start + typed.len())
    }

    fn set_difficulty(&mut self, settings: &[Setting], target: i64, span: Span) -> Result<(), Error> {
        let set = self.given.set_by_form(settings, &[Form::Difficulty], target);
        set.map_err(|misfit| misfit.refusal(&self.definition).at(span))
    }

    /// The index of the setting that comes next, and its value.
    fn next_setting(&mut self, settings: &[Setting]) -> Option<(usize, i64)> {
        let bare = settings.iter().position(|setting| setting.may_be_bare && !self.given.has_number);
        // In `pf1 12 threat 18`, the word belongs to the number after it.
        let stands_apart = |cursor: &mut Cursor| {
            let next = cursor.number().and_then(|_| longest(cursor, settings));
            next.is_some_and(|(index, _)| settings[index].counts_dice.is_none())
        };
        let is_bare = bare.is_some() && self.cursor.peeking(stands_apart);
        let worded = if is_bare { None } else { longest(&mut self.cursor, settings) };
        worded.or_else(|| Some((bare?, label::cardinal(&mut self.cursor)?)))
    }

    fn words_at<'a>(&'a self, span: Span, settings: &'a [Setting]) -> Label<'a> {
        Label { text: self.text, span, settings, given: &self.given }
    }

    /// Reads the plain words, and takes a difficulty from among them.
    fn words(&mut self, settings: &[Setting]) -> Result<Words, Error> {
        let rest = self.cursor.rest();
        let spelled = self.words_at(rest, settings).spelled_argument();
        let stray = spelled.or_else(|| label::stray_argument(self.text, rest, settings));
        if let Some(stray) = stray.filter(|_| !self.cursor.is_released()) {
            return Err(self.words_at(rest, settings).mend(self.usage(stray)).or_label(self.text, rest.start));
        }
        let words = Words::read(&mut self.cursor).map_err(|error| match error.kind {
            ErrorKind::OptionInText | ErrorKind::TwoChecks => error,
            // With a sign, the 2 of `v5 7 2` would join the pool.
            ErrorKind::NumberAfterDice => self.words_at(rest, settings).mend(self.usage(error.span)),
            _ => Error { kind: self.definition.usage(), ..error },
        })?;
        if let Some((target, span)) = words.target {
            self.set_difficulty(settings, target, span)?;
        }
        Ok(words)
    }
}

/// Reads the setting that takes the most text, since one's phrase may begin with another's word.
fn longest(cursor: &mut Cursor, settings: &[Setting]) -> Option<(usize, i64)> {
    let end = |index: usize| {
        let end = cursor.peeking(|cursor| value(cursor, &settings[index]).map(|_| cursor.rest()));
        end.map(|rest| (rest.end - rest.start, index))
    };
    let (_, index) = (0..settings.len()).filter_map(end).min()?;
    Some((index, value(cursor, &settings[index])?))
}

fn value(cursor: &mut Cursor, setting: &Setting) -> Option<i64> {
    if setting.form != Form::Lead
        && let Some(value) = named(cursor, setting)
    {
        return Some(value);
    }
    if let Some(sides) = setting.counts_dice {
        let count = cursor.number().unwrap_or(1);
        return (cursor.plain_die()? == sides).then_some(count);
    }
    let eat_word = |cursor: &mut Cursor| setting.words.iter().any(|phrase| cursor.eat_words(phrase));
    match setting.form {
        Form::Lead | Form::Word => None,
        Form::Bonus | Form::Modifier => signed(cursor),
        Form::Flag => eat_word(cursor).then_some(1),
        _ if eat_word(cursor) => {
            if setting.is_die() {
                cursor.eat_word(&DIE_WORDS);
            }
            named(cursor, setting).or_else(|| number(cursor, setting)).or(setting.alone)
        }
        Form::Difficulty => None,
        Form::Number => {
            let number = cursor.number()?;
            cursor.eat('-');
            eat_word(cursor).then_some(number)
        }
    }
}

fn named(cursor: &mut Cursor, setting: &Setting) -> Option<i64> {
    let matching = setting.named.iter().filter(|(phrase, _)| cursor.peeking(|cursor| cursor.eat_words(phrase)));
    let (phrase, value) = matching.max_by_key(|(phrase, _)| phrase.len())?;
    cursor.eat_words(phrase).then_some(*value)
}

/// It may have a sign where the setting goes below zero.
fn number(cursor: &mut Cursor, setting: &Setting) -> Option<i64> {
    cursor.number().or_else(|| if *setting.range.start() < 0 { cursor.attempt(signed) } else { None })
}

fn signed(cursor: &mut Cursor) -> Option<i64> {
    let sign = if cursor.eat('-') { -1 } else { cursor.eat('+').then_some(1)? };
    Some(sign * cursor.number()?)
}
