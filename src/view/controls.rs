//! Menus and forms. Like a button, each has an [`Action`], whose handler is told what was picked or typed.

use super::Action;

/// A list from which one choice is picked.
#[derive(Clone, Debug)]
pub struct Menu {
    pub prompt: String,
    pub choices: Vec<MenuChoice>,
    pub action: Action,
}

/// Plain text. The label and the note are cut to fit.
#[derive(Clone, Debug)]
pub struct MenuChoice {
    pub label: String,
    pub note: String,
    /// What the handler is told. It is unique in its menu, and has at most 100 characters.
    pub value: String,
}

/// Boxes to type in, which open over the channel.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    pub fields: Vec<Field>,
    pub action: Action,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub label: String,
    /// Shown in grey while the box is empty.
    pub example: String,
    /// What the box holds when it opens.
    pub text: String,
    pub is_required: bool,
    pub has_lines: bool,
}

impl Menu {
    pub const MOST_CHOICES: usize = 25;
}

impl Form {
    pub const MOST_FIELDS: usize = 5;
}

impl Field {
    pub const MOST_CHARS: usize = 4_000;

    /// One line, which may be left empty.
    pub fn new(label: String, example: impl Into<String>) -> Self {
        Self { label, example: example.into(), ..Self::default() }
    }
}
