//! The languages, and their texts from `locales/`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    French,
}

macro_rules! files {
    ($language:literal) => {
        files!($language: "audit" "cards" "characters" "commands" "errors" "follow" "games" "help" "picture" "report" "sheets" "table" "table-files" "terminal")
    };
    ($language:literal: $($file:literal)*) => {
        &[$(include_str!(concat!("../../locales/", $language, "/", $file, ".ftl"))),*]
    };
}

/// `t!(locale, "id", name = value, ..)` is the text of a message.
macro_rules! t {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.text($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    /// Reads Discord's `fr` or a terminal's `fr_CA.UTF-8`. Any other language gets English.
    pub fn from_tag(tag: &str) -> Self {
        Self::ALL
            .into_iter()
            .find(|locale| tag.split(['-', '_', '.']).next() == Some(locale.tag()))
            .unwrap_or(Self::English)
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    pub(super) fn sources(self) -> &'static [&'static str] {
        match self {
            Self::English => files!("en"),
            Self::French => files!("fr"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] = [
            LazyLock::new(|| Locale::English.load(|value, _| Locale::English.grouped(value))),
            LazyLock::new(|| Locale::French.load(|value, _| Locale::French.grouped(value))),
        ];
        &BUNDLES[self as usize]
    }

    fn load(
        self,
        format: fn(&FluentValue, &intl_memoizer::concurrent::IntlLangMemoizer) -> Option<String>,
    ) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(format));
        for source in self.sources() {
            // A test holds the files free of errors.
            bundle.add_resource_overriding(
                FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(parsed, _)| parsed),
            );
        }
        bundle
    }

    /// Messages are given whole numbers only; others come already written.
    fn grouped(self, value: &FluentValue) -> Option<String> {
        match value {
            FluentValue::Number(number) => Some(self.integer(number.value as i64)),
            _ => None,
        }
    }

    /// `id` may end in `.attribute`.
    pub fn find<const N: usize>(self, id: &str, arguments: [(&str, FluentValue); N]) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle().get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle().get_message(id)?.value()?,
        };
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }

    pub fn text<const N: usize>(self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        let text = self.find(id, arguments);
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }
}
