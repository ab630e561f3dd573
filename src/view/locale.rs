//! The languages, and their texts from `locales/`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::concurrent::IntlLangMemoizer;

use super::digits::NumberStyle;

/// What a folder in `locales/` says. `locales/en/language.toml` explains the settings.
struct Language {
    tag: &'static str,
    discord_tags: &'static [&'static str],
    numbers: NumberStyle,
    csv_separator: u8,
    sources: &'static [&'static str],
}

/// Fluent takes a plain function to write numbers, so each language needs its own.
type Formatter = fn(&FluentValue, &IntlLangMemoizer) -> Option<String>;

macro_rules! languages {
    ($($name:ident: $language:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Locale {
            $($name,)*
        }

        const LANGUAGES: &[Language] = &[$($language),*];
        const FORMATTERS: &[Formatter] = &[$(|value, _| Locale::$name.grouped(value)),*];

        impl Locale {
            /// English is the first.
            pub const ALL: [Self; LANGUAGES.len()] = [$(Self::$name),*];
        }
    };
}

// The build script lists the folders.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// `t!(locale, "id", name = value, ..)` is the text of a message.
macro_rules! t {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $locale.text($id, [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
pub(crate) use t;

impl Locale {
    /// Reads Discord's `es-419` or a terminal's `fr_CA.UTF-8`. A language with no folder gets English.
    pub fn from_tag(tag: &str) -> Self {
        Self::ALL
            .into_iter()
            .find(|locale| tag.split(['-', '_', '.']).next() == Some(locale.tag()))
            .unwrap_or(Self::English)
    }

    const fn language(self) -> &'static Language {
        &LANGUAGES[self as usize]
    }

    pub fn tag(self) -> &'static str {
        self.language().tag
    }

    pub(super) const fn style(self) -> NumberStyle {
        self.language().numbers
    }

    pub(super) fn csv_separator(self) -> u8 {
        self.language().csv_separator
    }

    pub(super) fn sources(self) -> &'static [&'static str] {
        self.language().sources
    }

    /// The message under each of Discord's tags, in the languages that have it.
    pub fn translations(id: &str) -> impl Iterator<Item = (&'static str, String)> {
        let texts = Self::ALL
            .into_iter()
            .filter_map(move |locale| Some((locale, find_in(locale.bundle(), id, &FluentArgs::new())?)));
        texts.flat_map(|(locale, text)| locale.language().discord_tags.iter().map(move |&tag| (tag, text.clone())))
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self as usize].get_or_init(|| self.load(self.sources()))
    }

    fn load(self, sources: &[&str]) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(FORMATTERS[self as usize]));
        for source in sources {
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

    /// `id` may end in `.attribute`. A text that the language lacks is given in English.
    pub fn find<const N: usize>(self, id: &str, arguments: [(&str, FluentValue); N]) -> Option<String> {
        find_or_english(self.bundle(), id, &FluentArgs::from_iter(arguments))
    }

    pub fn text<const N: usize>(self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        let text = self.find(id, arguments);
        debug_assert!(text.is_some(), "no message {id}");
        text.unwrap_or_else(|| id.to_owned())
    }
}

fn find_or_english(bundle: &FluentBundle<FluentResource>, id: &str, arguments: &FluentArgs) -> Option<String> {
    find_in(bundle, id, arguments).or_else(|| find_in(Locale::English.bundle(), id, arguments))
}

fn find_in(bundle: &FluentBundle<FluentResource>, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_message_or_attribute_is_given_in_english() {
        let partial = Locale::German.load(&["stub-gm = Verdeckt"]);
        let found = ["stub-gm", "stub-gm.who", "button-roll", "no such text"]
            .map(|id| find_or_english(&partial, id, &FluentArgs::new()));
        let wanted = [Some("Verdeckt"), Some("The roller and the GM can view it."), Some("Roll"), None];
        assert_eq!(found.each_ref().map(Option::as_deref), wanted);
    }

    #[test]
    fn tags_of_discord_and_of_terminals_find_their_language() {
        let tags = ["es-419", "es-ES", "pt-BR", "pt_PT.UTF-8", "de_AT@euro", "en-GB", "ko", "C", ""];
        assert_eq!(tags.map(|tag| Locale::from_tag(tag).tag()), ["es", "es", "pt", "pt", "de", "en", "en", "en", "en"]);
        for locale in Locale::ALL {
            assert!(locale.language().discord_tags.iter().all(|tag| Locale::from_tag(tag) == locale), "{locale:?}");
        }
    }

    #[test]
    fn numbers_take_each_folders_marks() {
        let written = [Locale::German, Locale::Spanish, Locale::Portuguese].map(|locale| locale.decimal(12_345.5, 1));
        assert_eq!(written, ["12.345,5", "12\u{202f}345,5", "12.345,5"]);
        let rolls = [0, 1, 1_000].map(|n| t!(Locale::Portuguese, "many-rolls", n = n));
        assert_eq!(rolls, ["0 rolagens", "1 rolagem", "1.000 rolagens"]);
    }
}
