//! The words that the reader knows. Those of every language work everywhere, as a table may mix languages.

use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, PatternElement};

use crate::engine::notation::{Edge, fold};

/// Each language's `vocabulary.ftl`, the English first. The build script lists them.
const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/vocabularies.rs"));

/// Words of languages that have no folder.
const OTHERS: &str = include_str!("other-languages.ftl");

/// These are notation, and so the same in every language.
pub const FUNCTIONS: [&str; 6] = ["min", "max", "abs", "floor", "ceil", "round"];

macro_rules! vocabulary {
    ($($list:ident)*) => {
        /// Each list is explained beside its English words.
        pub struct Vocabulary {
            $(pub $list: Vec<&'static str>,)*
        }

        pub static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| {
            let lists = lists();
            let words = |name: &str| lists.iter().filter(|list| list.0 == name).flat_map(|list| list.1.split(", ")).collect();
            Vocabulary { $($list: words(stringify!($list)),)* }
        });

        #[cfg(test)]
        const LISTS: &[&str] = &[$(stringify!($list)),*];
    };
}

vocabulary! {
    advantage disadvantage edges_in_full negations fillers with
    check check_kinds other_targets between and rival
    attack save damage damage_types armour aim critical on_critical elven lucky targets half none hit_points
    coin pick or
    roll_commands dice_options seed_options audiences
    plus minus times explode
    keep_hints drop_hints reroll_hints counted_hints other_modifiers
    one sides_links sides_nouns to_hit on_hit damage_links conditions
    keeping dropping articles low high
    keep drop the highest lowest numbers
    not_edges homographs difficulties harder easier by
    initiative_entries hit_point_entries armour_entries
    attack_headings skill_headings save_headings check_headings other_headings
    character_names name_columns value_columns d20_rolls
    counting successes goals under over faces or_more or_less rule_links rule_tails dice_nouns
    again halving critical_hits doubling elven_accuracy great_weapon reliable_talent pending_rules
    less_than adding subtracting dividing twice thrice plural_endings tens_to_twenty plain_edges
    third_die maximised unread_rules rounding_up rounding_down repeated
    visibility_options gm_audiences blind_audiences private_audiences
    secrecy_links secrecy_tails secret_checks before_plain_secrets
}

fn sources() -> impl Iterator<Item = &'static str> {
    SOURCES.iter().copied().chain([OTHERS])
}

/// Each message's name and text.
fn lists() -> Vec<(&'static str, &'static str)> {
    sources().flat_map(lists_in).collect()
}

fn lists_in(source: &'static str) -> Vec<(&'static str, &'static str)> {
    // A test holds the files free of errors.
    let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(read, _)| read);
    let list = |entry| match entry {
        Entry::Message(message) => match message.value?.elements[..] {
            [PatternElement::TextElement { value }] => Some((message.id.name, value)),
            _ => None,
        },
        _ => None,
    };
    resource.body.into_iter().filter_map(list).collect()
}

/// Whether `word` keeps its meaning beside `partner`. A homograph does so only beside a word of its own language:
/// `con` is a filler before `ventaja`, but Constitution before `advantage`.
pub fn goes_with(word: &str, partner: &str) -> bool {
    let has_both = |source: &'static str| {
        let words: Vec<_> = lists_in(source)
            .into_iter()
            .flat_map(|(name, words)| words.split(", ").map(move |own| (name, own)))
            .collect();
        words.contains(&("homographs", word)) && words.iter().any(|&(_, own)| own == partner)
    };
    !WORDS.homographs.contains(&word) || sources().any(has_both)
}

/// `word` is folded, here and below.
pub fn edge(word: &str) -> Option<Edge> {
    if WORDS.advantage.contains(&word) {
        Some(Edge::Advantage)
    } else {
        WORDS.disadvantage.contains(&word).then_some(Edge::Disadvantage)
    }
}

/// The word for an edge that `word` is probably a slip for.
pub fn nearly_edge(word: &str) -> Option<&'static str> {
    if !(6..=14).contains(&word.chars().count()) || WORDS.not_edges.contains(&word) {
        return None;
    }
    // Two slips from a short word reach too many others: `vortex` from `vorteil`.
    let is_near = |&(edits, name): &(usize, &str)| edits <= if name.len() < 8 { 1 } else { 2 };
    let distances = WORDS.edges_in_full.iter().map(|&name| (strsim::osa_distance(word, &fold(name)), name));
    distances.filter(is_near).min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

/// Whether the word changes a roll from among its plain words.
pub fn is_keyword(word: &str) -> bool {
    edge(word).is_some() || WORDS.check.contains(&word)
}

pub fn spelled_number(word: &str) -> Option<i64> {
    WORDS.numbers.iter().zip((1..=10).cycle()).find(|(spelled, _)| **spelled == word).map(|(_, number)| number)
}

/// The number in `thrice`, or in a word that joins one to its `times`, as the German `sechsmal` does.
pub fn joined_repeats(word: &str) -> Option<i64> {
    let joined = || WORDS.times.iter().find_map(|times| spelled_number(word.strip_suffix(times)?));
    WORDS.thrice.contains(&word).then_some(3).or_else(joined).filter(|&count| count > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_is_one_line_of_folded_words_that_the_reader_uses() {
        let messages: usize = SOURCES
            .iter()
            .chain([&OTHERS])
            .map(|&source| fluent_syntax::parser::parse_runtime(source).unwrap().body.len())
            .sum();
        let lists = lists();
        assert_eq!(lists.len(), messages);
        for (name, words) in &lists {
            assert!(LISTS.contains(name), "{name}");
            assert!(fold(words) == *words || *name == "edges_in_full", "{name}");
            assert!(*name != "numbers" || words.split(", ").count() == 10, "{words}");
        }
        for name in LISTS {
            assert!(lists.iter().any(|list| list.0 == *name), "{name}");
        }
    }
}
