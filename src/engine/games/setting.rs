//! The arguments that a game can take, which its file calls options.

use std::ops::RangeInclusive;

use super::formula::Formula;

#[derive(Debug)]
pub struct Setting {
    pub name: String,
    pub form: Form,
    /// Holds its value. The next slot holds whether it was given.
    pub slot: usize,
    pub range: RangeInclusive<i64>,
    /// The sides that it allows, if it is a die.
    pub sizes: Vec<i64>,
    pub default: Option<i64>,
    /// In lower case and without accents, with one space between the words of a phrase.
    pub words: Vec<String>,
    /// Words that stand for values, in the same form.
    pub named: Vec<(String, i64)>,
    /// Everyday words that may mean 1 of it, in the same form. They are questioned, and never act.
    pub asks: Vec<String>,
    /// What its word means with no number.
    pub alone: Option<i64>,
    /// It is a number of dice with this many sides, typed as `2d8`.
    pub counts_dice: Option<i64>,
    /// The revision of a built-in game that brought it.
    pub since: i64,
    pub adds_up: bool,
    /// It takes a plain number, if that is the first after the game's name: the 7 of `5wod7`.
    pub may_be_bare: bool,
    pub becomes: Option<Formula>,
    /// What canonical text has before and after its number.
    pub written: (String, String),
    /// Canonical text has it even at its default.
    pub is_always_written: bool,
}

/// In the order of canonical text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// It follows the game's name, and cannot be left out.
    Lead,
    /// A word with a number on either side of it.
    Number,
    /// A word by itself.
    Flag,
    /// One of its named values.
    Word,
    /// Signed numbers, which the total includes.
    Bonus,
    /// Written as a bonus, but added to the skill.
    Modifier,
    Difficulty,
}

impl Setting {
    pub fn allows(&self, value: i64) -> bool {
        match self.form {
            Form::Word => self.named.iter().any(|(_, named)| *named == value),
            _ if self.is_die() => self.sizes.contains(&value),
            _ => self.range.contains(&value),
        }
    }

    pub fn is_die(&self) -> bool {
        !self.sizes.is_empty()
    }

    pub fn is_signed(&self) -> bool {
        matches!(self.form, Form::Bonus | Form::Modifier)
    }

    pub fn is_pool(&self) -> bool {
        self.form == Form::Lead && self.name == "pool" && !self.is_die()
    }

    /// Where it stands in canonical text, among settings that are otherwise in the file's order.
    pub fn place(&self) -> u8 {
        match self.form {
            Form::Lead => 0,
            Form::Number | Form::Flag | Form::Word => 1,
            Form::Bonus | Form::Modifier => 2,
            Form::Difficulty => 3,
        }
    }

    /// Its canonical text, or `None` where that leaves it out.
    pub fn text(&self, value: i64) -> Option<String> {
        match self.form {
            Form::Flag => (value != 0).then(|| self.name.clone()),
            _ if Some(value) == self.default && !self.is_always_written => None,
            Form::Word => self.named.iter().find(|(_, named)| *named == value).map(|(word, _)| word.clone()),
            Form::Bonus | Form::Modifier => Some(format!("{value:+}")),
            _ => Some(format!("{}{value}{}", self.written.0, self.written.1)),
        }
    }
}
