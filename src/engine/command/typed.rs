//! Reads a command as it was typed, with the macros that it names. Each text is parsed once, where it stands.

use unicode_normalization::char::is_combining_mark;

use super::additions::trimmed;
use super::draft::Draft;
use super::names::{Names, Saved, key};
use super::part::Part;
use super::recipe::{Kind, Recipe};
use super::whole::Command;
use super::{mending, nearest, oracle, shorthand, titles};
use crate::engine::games::{self, Arguments, Shelf};
use crate::engine::notation::typed::clauses::{self, Expected, Opener};
use crate::engine::notation::typed::{self, Hint, INPUT_CHARS, Scope, Segment};
use crate::engine::notation::{Cost, Error, ErrorKind, Expr, ExprKind, Span, limits};

/// A refusal, which may lie in a macro rather than in what was typed.
#[derive(Clone, Debug)]
pub struct Misread<'s> {
    /// The macro whose text the error points into.
    pub within: Option<Saved<'s>>,
    pub error: Error,
}

impl From<Error> for Misread<'_> {
    fn from(error: Error) -> Self {
        Self { within: None, error }
    }
}

impl Command {
    /// Reads a text that names no macro.
    pub fn read(text: &str) -> Result<Self, Error> {
        Self::read_among(text, &[])
    }

    /// Reads a text that names no macro, but may name one of these `games`.
    pub fn read_among(text: &str, games: &Shelf) -> Result<Self, Error> {
        Self::read_with(text, &Names { games, ..Names::default() }).map_err(|misread| misread.error)
    }

    /// Reads what a user typed. A refusal keeps only the fixes that work.
    pub fn read_with<'s>(text: &str, names: &Names<'s>) -> Result<Self, Misread<'s>> {
        let read = |text: &str| {
            typed::check_length(text)?;
            Reader::new(names).command(text)
        };
        typed::check_length(text)?;
        let wishes =
            typed::refuse_wishes(text, names).or_else(|wish| if typed::audience(text).0 { Ok(()) } else { Err(wish) });
        let command = wishes.map_err(Misread::from).and_then(|()| read(text)).map_err(|mut misread| {
            let text = misread.within.map_or(text, |saved| saved.text);
            if misread.error.kind == ErrorKind::UnknownWord {
                let titles = |error| titles::suggest(error, text, names.games);
                misread.error = nearest::suggest(misread.error, text, names, titles);
            } else if matches!(misread.error.kind, ErrorKind::Usage(_)) {
                misread.error = titles::suggest_whole(misread.error, text, names.games);
            }
            mending::keep_sound_fixes(&mut misread.error, text, &read);
            misread
        })?;
        Ok(command.with_working_hints(&read))
    }

    /// One roll of notation, which means the same whatever names there are. `None` for anything else.
    pub fn read_plain(text: &str) -> Option<Self> {
        if text.contains([';', '；']) || typed::check_length(text).is_err() {
            return None;
        }
        let command = Self::read_again(text, &[]).ok()?;
        // A wish for secrecy has a word or one of these signs.
        let may_wish =
            text.contains(['[', '(', '#', '!', '/', '|']) && typed::refuse_wishes(text, &Names::default()).is_err();
        (!may_wish && command.parts.iter().all(|part| !part.has_words && part.around.is_none())).then_some(command)
    }

    /// Reads typed text that we stored. It names no macro, and may be longer than a user can type.
    pub fn read_again(text: &str, games: &Shelf) -> Result<Self, Error> {
        let names = Names { games, ..Names::default() };
        let read = |text: &str| Reader::new(&names).command(text);
        Ok(read(text).map_err(|misread| misread.error)?.with_working_hints(&read))
    }

    /// As [`read_again`](Self::read_again), with the words of the first release.
    pub fn read_as_released(text: &str, games: &Shelf) -> Result<Self, Error> {
        let names = Names { games, ..Names::default() };
        Reader { is_released: true, ..Reader::new(&names) }.command(text).map_err(|misread| misread.error)
    }

    /// Whether the first roll can take a rider. A refusal points into its name or its text.
    pub(super) fn try_rider<'s>(mut self, rider: Saved<'s>, names: &Names<'s>) -> Result<(), Misread<'s>> {
        let draft = self.parts.remove(0).into();
        Reader::new(names).complete(draft, self.parts, rider.name, Span::default(), Span::all(rider.name)).map(drop)
    }

    /// Changed by `words` such as `adv bless +2`, as if they stood after its first roll. They cannot be a label.
    pub fn amended<'s>(mut self, words: &str, names: &Names<'s>) -> Result<Self, Misread<'s>> {
        typed::check_length(words)?;
        let all = Span::all(words);
        let mut reader = Reader::new(names);
        let mut first = self.parts.remove(0);
        let label = first.label.take();
        if let Kind::Formula(formula) = &mut first.recipe.kind {
            formula.expr.move_to(Span::default());
        }
        self.parts = reader.complete(first.into(), self.parts, words, Span::default(), all)?;
        if let Some(unread) = std::mem::replace(&mut self.parts[0].label, label) {
            let place = words.find(&unread).map_or(all, |start| Span::new(start, start + unread.len()));
            return Err(ErrorKind::UnknownWord.at(place).into());
        }
        self.macros.append(&mut reader.used);
        // Their other readings are of the text before it was amended.
        self.parts.iter_mut().for_each(|part| part.hints = part.hints.drain(..).map(Hint::in_pieces).collect());
        self.check_storable().map_err(|kind| kind.at(all))?;
        Ok(self)
    }

    /// Refuses a lone number such as `20`, which is far more likely a slip for `d20` than a roll.
    pub fn require_dice(self, text: &str) -> Result<Self, Error> {
        if let Some((_, place)) = self.parts.iter().find_map(|part| part.hit_points) {
            return Err(ErrorKind::HitPointsInRoll.at(place).or_try(text, place, ""));
        }
        let is_number = |expr: &&Expr| matches!(expr.kind, ExprKind::Number(_));
        // A sentence has held each of its rolls to this.
        let formulas = self.parts.iter().filter(|part| part.around.is_none()).filter_map(|part| part.recipe.formula());
        let lone_number = formulas.map(|formula| &formula.expr).find(is_number).map(|expr| expr.span);
        let Some(span) = lone_number else { return Ok(self) };
        let (start, missing) = match Span::new(0, span.start).of(text).strip_suffix('+') {
            Some(before) => (before.len(), "1d20"),
            None => (span.start, if self.names_macro() { "1d20+" } else { "d" }),
        };
        let mut error = ErrorKind::NoDice.at(span).or_try(text, Span::new(start, start), missing);
        error.fixes.retain(|fix| self.names_macro() || Self::read(fix).is_ok());
        Err(error)
    }
}

pub(super) struct Reader<'n, 's> {
    pub names: &'n Names<'s>,
    /// The keys of the macros that are being read, outermost first.
    pub open: Vec<&'s str>,
    /// The macros that the typed text itself has named.
    pub used: Vec<String>,
    /// Macros within macros multiply the text that must be read.
    bytes_read: usize,
    /// The text that is being read was stored by the first release.
    pub is_released: bool,
}

impl<'n, 's> Reader<'n, 's> {
    const MOST_BYTES: usize = 250_000;
    /// Each macro within a macro is read on the stack.
    const MOST_NESTED: usize = 32;

    pub fn new(names: &'n Names<'s>) -> Self {
        Self { names, open: Vec::new(), used: Vec::new(), bytes_read: 0, is_released: false }
    }

    pub fn command(&mut self, text: &str) -> Result<Command, Misread<'s>> {
        if text.contains("[[") && !self.is_released { self.rolls_or_sentence(text) } else { self.rolls(text) }
    }

    /// A command that is not a sentence.
    pub fn rolls(&mut self, text: &str) -> Result<Command, Misread<'s>> {
        let names = self.names;
        let names_roll = |text: &str| {
            let is_saved = || names.at_start_of(text).is_some() || names.table_at_start_of(text).is_some();
            games::names_game(text, names.games)
                || is_saved()
                || clauses::opens(text)
                || oracle::opens_roll(text)
                || typed::aliases::opens(text)
        };
        let split = typed::split(text, &names_roll)?;
        let mut command = Command { private: split.private, macros: Vec::new(), then: Vec::new(), parts: Vec::new() };
        let mut cost = Cost::default();
        for segment in split.segments {
            let first = command.parts.len();
            command.parts.extend(self.roll(text, segment.body)?);
            if command.parts.len() > limits::ROLLS {
                return Err(ErrorKind::TooManyRolls.at(segment.span).into());
            }
            if self.open.is_empty() {
                nearest::question_label(&mut command.parts[first], text, segment.body, names)?;
            }
            for label in [segment.title, segment.label] {
                command.parts[first]
                    .add_label(label.map(|label| label.of(text).trim()).filter(|label| !label.is_empty()));
            }
            for part in &mut command.parts[first..] {
                repeat(part, segment)?;
                part.check_oracle().map_err(|kind| kind.at(segment.body))?;
                cost.add(part.recipe.cost, part.repeat, segment.span)?;
            }
        }
        command.macros.clone_from(&self.used);
        command.check_results().map_err(|kind| kind.at(Span::all(text)))?;
        if command.private {
            command.doubt_mentions();
        }
        // A short text of few dice cannot outgrow a limit, but canonical text may have more brackets than a long one.
        let is_small = text.len() <= limits::DEPTH && cost.dice <= 10;
        if !is_small || !self.is_empty() || !names.games.is_empty() {
            command.check_storable().map_err(|kind| kind.at(Span::all(text)))?;
        }
        Ok(command)
    }

    /// One roll, or all those of a macro.
    fn roll(&mut self, text: &str, body: Span) -> Result<Vec<Part>, Misread<'s>> {
        let opener = Opener::of(text, body);
        // Within a macro that is itself called `attack`, the word is the keyword.
        let saved = self.name_at(text, body).filter(|(saved, _)| opener.is_none() || !self.open.contains(&saved.key));
        if let Some(parts) = self.table(text, body, saved.map_or(0, |(_, name)| name.end - name.start))? {
            return Ok(parts);
        }
        if let Some((saved, name)) = saved {
            return self.saved(saved, text, name, body).or_else(|misread| self.instead_of(misread, text, body));
        }
        if let Some(parts) = self.faces(text, body)? {
            return Ok(parts);
        }
        self.unsaved(text, body)
    }

    /// A roll of notation, of a game or of an attack, in our own spelling.
    pub fn own_roll(&mut self, text: &str, body: Span) -> Result<Vec<Part>, Misread<'s>> {
        if let Some((opener, word)) = Opener::of(text, body) {
            let opening = clauses::opening(text, word, body, self)?;
            let read = opening.span;
            let mut parts = self.complete(Draft::opened(opener, opening)?, Vec::new(), text, read, body)?;
            if !parts[0].recipe.deals_damage() {
                parts[0].label.get_or_insert_with(|| word.of(text).to_owned());
            }
            return Ok(parts);
        }
        let Some((_, clause)) = clauses::next(text, body, false, Expected::default(), self)? else {
            return Ok(vec![self.plain(text, body)?]);
        };
        let head = trimmed(text, Span::new(body.start, clause.start));
        let draft = self.plain(text, head)?.into();
        self.complete(draft, Vec::new(), text, head, body)
    }

    /// The rolls of a macro, changed by what follows its `name` in `body`.
    fn saved(&mut self, saved: Saved<'s>, text: &str, name: Span, body: Span) -> Result<Vec<Part>, Misread<'s>> {
        let parts = self.within(saved, name, |reader| reader.command(saved.text))?.parts;
        self.used_as_typed(parts, saved, text, name, body)
    }

    /// Apart from [`saved`](Self::saved), so that its locals are not on the stack once for each macro of a chain.
    fn used_as_typed(
        &mut self,
        mut parts: Vec<Part>,
        saved: Saved<'s>,
        text: &str,
        name: Span,
        body: Span,
    ) -> Result<Vec<Part>, Misread<'s>> {
        self.note_use(saved);
        for part in &mut parts {
            part.label.get_or_insert_with(|| saved.name.to_owned());
            part.hints = std::mem::take(&mut part.hints).into_iter().map(Hint::in_pieces).collect();
            if let Kind::Formula(formula) = &mut part.recipe.kind {
                formula.expr.move_to(name);
            }
        }
        if name.end < body.end {
            let first = parts.remove(0).into();
            parts = self.complete(first, parts, text, name, body)?;
        }
        let labels = parts.iter().filter_map(|part| part.label.as_ref());
        if labels.map(|label| label.chars().count()).sum::<usize>() > 2 * INPUT_CHARS {
            return Err(ErrorKind::TooLong.at(body).into());
        }
        Ok(parts)
    }

    /// Reads a formula or a game's roll.
    fn plain(&mut self, text: &str, body: Span) -> Result<Part, Error> {
        let Some(mut arguments) = Arguments::after_name(text, body, self.names.games) else {
            let part = Part::from(typed::read(text, body, self)?);
            return Ok(Part { has_words: part.label.is_some(), ..part });
        };
        if arguments.definition.is_shorthand() {
            return Ok(Part { has_words: true, ..shorthand::read(arguments, self)? });
        }
        arguments.cursor.resolve(self)?;
        let (game, label) = arguments.read()?;
        Ok(Part { label, has_words: true, ..Recipe::from(game).into() })
    }

    /// Runs `read` on the text of the macro whose name is at `name`.
    pub fn within<T>(
        &mut self,
        saved: Saved<'s>,
        name: Span,
        read: impl FnOnce(&mut Self) -> Result<T, Misread<'s>>,
    ) -> Result<T, Misread<'s>> {
        if self.open.contains(&saved.key) {
            return Err(ErrorKind::MacroCycle.at(name).into());
        }
        // The first release had no such limit, but room for only 200 macros, each at the start of a roll.
        if self.open.len() >= Self::MOST_NESTED && !saved.is_released {
            return Err(ErrorKind::TooManyNames.at(name).into());
        }
        self.spend(saved.text.len(), name)?;
        self.open.push(saved.key);
        let outer = std::mem::replace(&mut self.is_released, saved.is_released);
        let read = read(self);
        self.is_released = outer;
        self.open.pop();
        read.map_err(|misread| Misread { within: misread.within.or(Some(saved)), ..misread })
    }

    pub fn spend(&mut self, bytes: usize, place: Span) -> Result<(), Error> {
        const FOR_STARTING: usize = 100;
        self.bytes_read += FOR_STARTING + bytes;
        if self.bytes_read > Self::MOST_BYTES { Err(ErrorKind::TooManyNames.at(place)) } else { Ok(()) }
    }

    pub fn note_use(&mut self, saved: Saved) {
        if self.open.is_empty() && !self.used.iter().any(|name| name == saved.name) {
            self.used.push(saved.name.to_owned());
        }
    }
}

fn repeat(part: &mut Part, segment: Segment) -> Result<(), Error> {
    part.repeat = part.repeat.saturating_mul(segment.repeat);
    if part.repeat > limits::REPEATS {
        return Err(ErrorKind::RepeatCount.at(segment.span));
    }
    if part.repeat > 1 && part.recipe.cost.dice == 0 {
        return Err(ErrorKind::NoDice.at(segment.span));
    }
    Ok(())
}

/// Whether the name is plain words that mean nothing to the reader, alone or after dice.
///
/// Words that only begin with a game's name, such as `hunter's mark`, are free, since that game can still be rolled.
pub fn is_free_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || " _-'’".contains(c) || is_combining_mark(c);
    let is_unknown = match games::names_game(name, &[]) {
        true => name.contains([' ', '-', '_', '\'', '’']) && !name.contains(char::is_numeric),
        false if oracle::is_keyword(name) => true,
        false if typed::aliases::read(name, Span::all(name)).is_some() => name.starts_with(char::is_alphabetic),
        false => Command::read_again(name, &[]).is_err_and(|error| match error.kind {
            ErrorKind::UnknownWord => error.span.start == 0,
            // `attack` and `save` were common names before they were keywords.
            kind => kind == ErrorKind::StrikeUsage && Opener::of(name, Span::all(name)).is_some(),
        }),
    };
    let is_label = match Command::read_again(&format!("1d20 {name}"), &[]) {
        Ok(command) => command.parts[0].label.as_deref() == Some(name),
        // A name such as `best` is only questioned after dice, and never acts there.
        Err(error) => error.kind == ErrorKind::RuleInWords,
    };
    name.chars().all(is_plain) && name.ends_with(|c| !"-'’".contains(c)) && is_unknown && is_label && key(name) != "p"
}
