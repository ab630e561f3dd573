use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;
use crate::app::{Origin, Roll, card_odds};
use crate::engine::command::Command;
use crate::engine::odds::Budget;

/// Each message and attribute, with the variables that it uses.
fn messages(locale: Locale) -> BTreeMap<String, BTreeSet<&'static str>> {
    let mut all = BTreeMap::new();
    for source in locale.sources() {
        for entry in fluent_syntax::parser::parse_runtime(*source).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let name = message.id.name;
            let attributes = message.attributes.iter().map(|part| (format!("{name}.{}", part.id.name), &part.value));
            for (id, pattern) in message.value.iter().map(|value| (name.to_owned(), value)).chain(attributes) {
                assert!(all.insert(id.clone(), variables(pattern)).is_none(), "{id} is defined twice");
            }
        }
    }
    all
}

fn variables(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        found.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
    }
    found
}

#[test]
fn each_translation_has_an_english_message_with_the_same_variables() {
    let english = messages(Locale::English);
    for locale in Locale::ALL {
        let strays = messages(locale).into_iter().filter(|(id, variables)| english.get(id) != Some(variables));
        assert_eq!(strays.collect::<Vec<_>>(), [], "{locale:?}");
    }
}

#[test]
fn the_finished_languages_have_every_message() {
    for locale in [Locale::French, Locale::German, Locale::Spanish, Locale::Portuguese] {
        let own = messages(locale);
        let missing = messages(Locale::English).into_keys().filter(|id| !own.contains_key(id));
        assert_eq!(missing.collect::<Vec<_>>(), [""; 0], "{locale:?}");
    }
}

#[test]
fn texts_call_the_commands_by_their_names_in_that_language() {
    for locale in Locale::ALL {
        let ids = messages(Locale::English).into_keys().filter(|id| id.starts_with("command-") && !id.contains('.'));
        let name = |id: &str| t!(locale, id);
        let names: BTreeSet<_> = ids
            .map(|id| match id.rsplit_once('-') {
                Some((parent, _)) if parent != "command" => format!("{} {}", name(parent), name(&id)),
                _ => name(&id),
            })
            .collect();
        let texts = locale.sources().iter().flat_map(|source| source.lines()).filter(|line| !line.starts_with('#'));
        for mention in
            texts.flat_map(|line| line.split("`/").skip(1)).filter(|rest| rest.starts_with(char::is_alphabetic))
        {
            let words: Vec<_> = mention.split('`').next().unwrap().split(' ').collect();
            let has_subcommands = names.iter().any(|name| name.starts_with(&format!("{} ", words[0])));
            let called = words[..words.len().min(1 + usize::from(has_subcommands))].join(" ");
            assert!(names.contains(&called), "{locale:?}: /{called}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    fn sources(folder: &std::path::Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| if path.is_dir() { sources(&path) } else { std::fs::read_to_string(path).unwrap() }).collect()
    }
    let known = messages(Locale::English);
    let families: BTreeSet<_> = known.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let code = sources(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref());
    let is_id = |text: &&str| {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
        is_plain && text.split_once('-').is_some_and(|(family, rest)| families.contains(family) && !rest.is_empty())
    };
    let named: BTreeSet<_> = code.split('"').filter(is_id).collect();
    assert!(named.len() > 250);
    assert_eq!(named.into_iter().filter(|id| !known.contains_key(*id)).collect::<Vec<_>>(), Vec::<&str>::new());
}

/// The canonical text of each roll in the help, without the names of damage types and notes.
fn help_examples(locale: Locale) -> Vec<String> {
    const MACROS: [&str; 8] =
        ["sword", "épée", "Schwert", "espada", "perception", "Wahrnehmung", "percepción", "percepção"];
    let name = |id: &str| t!(locale, &format!("command-{id}"));
    let join = format!("{} {}", name("initiative"), t!(locale, "command-initiative-join"));
    let commands = ["roll", "stats", "simulate", "check"].map(name).into_iter().chain([join]);
    let prefixes: Vec<_> = commands.map(|command| format!("/{command} ")).collect();
    let option = format!("{}:", t!(locale, "option-dice"));
    let mut rolls = Vec::new();
    for topic in help::TOPICS {
        let card = help::card(locale, topic);
        assert!(card.fits(), "{locale:?}: {topic}");
        let body = MACROS.iter().fold(card.body(), |body, name| body.replace(name, "1d20"));
        for example in body.split('`').skip(1).step_by(2) {
            let dice = prefixes.iter().find_map(|prefix| example.strip_prefix(prefix));
            if let Some(dice) = dice.or(example.split_once(&option).map(|(_, dice)| dice)) {
                let canonical = Command::read(dice).expect(example).to_string();
                rolls.push(canonical.split(['[', ']']).step_by(2).collect());
            }
        }
    }
    rolls
}

#[test]
fn the_examples_in_the_help_roll_the_same_in_every_language() {
    let english = help_examples(Locale::English);
    assert!(english.len() > 30, "{english:?}");
    for locale in Locale::ALL {
        assert_eq!(help_examples(locale), english, "{locale:?}");
    }
}

fn markdown(card: &Card) -> String {
    let files: Vec<_> = card.files.iter().map(|file| file.name.as_str()).collect();
    let embed = format!(
        "[{}]\n# {}\n{}\n[{}] {:?} {files:?}\n",
        card.header,
        card.title,
        card.body(),
        card.footer,
        card.colour
    );
    if card.content.is_empty() { embed } else { format!("{}\n{embed}", card.content.markdown()) }
}

fn seeded(locale: Locale, text: &str, seed: u32) -> Card {
    match Roll::seeded(text, seed) {
        Ok(roll) => roll::card(locale, &roll, &card_odds(&roll, &Budget::card())),
        Err(refusal) => errors::card(locale, &refusal),
    }
}

fn gallery(locale: Locale, texts: &[&str]) -> String {
    texts.iter().fold(String::new(), |mut gallery, text| {
        writeln!(gallery, "> {text}\n{}", markdown(&seeded(locale, text, 7))).unwrap();
        gallery
    })
}

#[test]
fn cards() {
    let texts = [
        "1d20+5 advantage # Longsword",
        "1d20 dc 15",
        "1d100<=45",
        "6#4d6dl1",
        "3#1d20+4 dc 6",
        "1d20+7 # *hit* <@1>; 2d6[fire]*2-1",
        "5d6r1!kh3min2",
        "5d6!!sd",
        "6d10t7ds10f1",
        "2d6>=4",
        "4dF+d00+(1d4)d6",
        "{1d8!,1d6!}kh1",
        "1d6!-1d6!",
        "1d1000000",
        "v5 7 h2 dc 3",
        "pf2 +7 dc 18",
        "pf2 +7 +1d4 dc 18",
        "attack +17 1d8+4[piercing] + 2d6[fire] adv ac 15",
        "attack +7 d8",
        "3#attack +7 2d6+4 ac 9",
        "save +2 dc 4 3d6 fire targets 2",
        "1d20+5 vs 1d20+2",
        "run(5d6) between 3 and 4",
    ];
    insta::assert_snapshot!("cards", gallery(Locale::English, &texts));
    insta::assert_snapshot!("cards-french", gallery(Locale::French, &texts[..5]));
}

#[test]
fn a_natural_1_sparkles_where_low_is_good() {
    let card = |face: i64| {
        let seed = (0..).find(|&seed| Roll::seeded("1d20", seed).unwrap().throws[0][0].total == face).unwrap();
        markdown(&seeded(Locale::English, "1d20<=12", seed))
    };
    let [one, twenty] = [1, 20].map(card);
    assert!(one.contains("[**1**✨]") && one.contains("✨\u{a0}Natural 1") && !one.contains('💀'), "{one}");
    assert!(
        twenty.contains("[**20**💀]") && twenty.contains("💀\u{a0}Natural 20") && !twenty.contains('✨'),
        "{twenty}"
    );
}

#[test]
fn only_rolls_that_are_not_checks_are_added_up() {
    let has_sum = |text| markdown(&seeded(Locale::English, text, 7)).contains("Sum ");
    assert_eq!(
        ["6#4d6dl1", "3#2d6+3", "3#1d20+4 dc 6", "3#1d20+4 adv", "3#pbta +1"].map(has_sum),
        [true, true, false, false, false]
    );
}

#[test]
fn a_natural_20_among_several_rolls_is_named_and_colours_the_card() {
    let has_one =
        |roll: &Roll| roll.each_throw().filter_map(|(_, throw)| throw.natural()).map(|(face, _)| face).eq([20]);
    for text in ["4#1d20+4", "2d6 # first; 1d20 dc 10", "15#1d20"] {
        let roll = (0..).map(|seed| Roll::seeded(text, seed).unwrap()).find(has_one).unwrap();
        let card = roll::card(
            Locale::English,
            &Roll { origin: Origin::Private, ..roll },
            &[Default::default(), Default::default()],
        );
        assert!(
            card.content.plain().contains("Natural 20") && card.body().contains("Natural 20"),
            "{}",
            markdown(&card)
        );
        assert_eq!(card.colour, Colour::Triumph);
    }
}

#[test]
fn refusals() {
    let texts = [
        "1d20 attack +5",
        "2d6 advantage",
        "1d10x10",
        "1d6*1.5",
        "1001d6",
        "hel`lo",
        "１ｄ２０　５",
        "1d20+1d4+1d6+1d8+1d10+1d12+2d+1d100+1d20+1d4+1d6",
        "coc",
        "",
    ];
    insta::assert_snapshot!("refusals", gallery(Locale::English, &texts) + &gallery(Locale::French, &texts[..5]));
}

#[test]
fn a_long_roll_keeps_its_totals_and_attaches_the_rest() {
    let roll = Roll::seeded("100#100d6", 7).unwrap();
    let card = seeded(Locale::French, "100#100d6", 7);
    assert!(card.fits());
    assert!(roll.each_throw().all(|(_, throw)| card.body().contains(&throw.total.to_string())));
    assert_eq!(
        String::from_utf8_lossy(&card.files[0].bytes).lines().filter(|line| line.matches(", ").count() == 99).count(),
        100
    );
}
