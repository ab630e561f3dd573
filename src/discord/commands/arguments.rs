//! The kinds of option that commands take.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{CommandInteraction, CommandOptionType, Context, CreateCommandOption, ResolvedValue, User};

use crate::app::{Audience, SavedFor, Scope, Style, Target, UserId, Visibility};
use crate::view::{self, Locale, t};

fn text<'v>(value: &ResolvedValue<'v>) -> Result<&'v str, SlashArgError> {
    match *value {
        ResolvedValue::String(text) => Ok(text),
        _ => Err(SlashArgError::new_command_structure_mismatch("expected a string")),
    }
}

/// Text for which `autocomplete` offers choices.
#[derive(Clone)]
pub struct Suggested(pub String);

impl std::ops::Deref for Suggested {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

#[serenity::async_trait]
impl SlashArgument for Suggested {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        Ok(Self(view::suggest::without_note(text(value)?).to_owned()))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::String).set_autocomplete(true)
    }
}

/// A value from a fixed list. poise's own choices are sent as numbers, which would change with the list.
pub trait Listed: Copy + Send + 'static {
    /// Each is named by the message `choice-{value}`.
    fn list() -> Vec<(&'static str, Self)>;
}

pub struct Choice<T>(pub T);

#[serenity::async_trait]
impl<T: Listed> SlashArgument for Choice<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let sent = text(value)?;
        let found = T::list().into_iter().find(|(value, _)| *value == sent);
        found
            .map(|(_, choice)| Self(choice))
            .ok_or_else(|| SlashArgError::new_command_structure_mismatch("not in the list"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::list().into_iter().fold(option.kind(CommandOptionType::String), |option, (value, _)| {
            let id = format!("choice-{value}");
            option.add_string_choice_localized(t!(Locale::English, &id), value, Locale::translations(&id))
        })
    }
}

impl Listed for Audience {
    fn list() -> Vec<(&'static str, Self)> {
        let [public, gm, blind] = [Visibility::Public, Visibility::Gm, Visibility::Blind].map(Self::Logged);
        vec![("public", public), ("private", Self::Private), ("gm", gm), ("blind", blind)]
    }
}

impl Listed for Visibility {
    fn list() -> Vec<(&'static str, Self)> {
        vec![("public", Self::Public), ("gm", Self::Gm), ("blind", Self::Blind)]
    }
}

impl Listed for SavedFor {
    fn list() -> Vec<(&'static str, Self)> {
        vec![("me", Self::Me), ("campaign", Self::Campaign)]
    }
}

impl Listed for Style {
    fn list() -> Vec<(&'static str, Self)> {
        view::settings::STYLES.into()
    }
}

/// A setting can also be given up.
impl<T: Listed> Listed for Option<T> {
    fn list() -> Vec<(&'static str, Self)> {
        T::list().into_iter().map(|(value, choice)| (value, Some(choice))).chain([("default", None)]).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Csv,
    Json,
    Report,
}

impl Listed for Format {
    fn list() -> Vec<(&'static str, Self)> {
        vec![("csv", Self::Csv), ("json", Self::Json), ("report", Self::Report)]
    }
}

#[derive(Clone, Copy)]
pub struct Topic(pub &'static str);

impl Listed for Topic {
    fn list() -> Vec<(&'static str, Self)> {
        view::help::TOPICS.map(|topic| (topic, Self(topic))).into()
    }
}

pub fn id(user: &User) -> UserId {
    UserId(user.id.get().cast_signed())
}

pub fn target(campaign: Option<Suggested>) -> Target {
    campaign.map_or(Target::Here, |Suggested(name)| Target::Named(name))
}

pub fn scope(campaign: Option<Suggested>, session: Option<u32>, player: Option<User>) -> Scope {
    Scope { target: target(campaign), session: session.map(i64::from), player: player.as_ref().map(id) }
}
