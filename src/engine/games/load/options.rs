//! Reads `[options]`.

use std::ops::RangeInclusive;

use super::node::{Node, Section};
use super::scope::Scope;
use crate::engine::games::limits::{self, OPTION_VALUE};
use crate::engine::games::problem::{Fault, Problem};
use crate::engine::games::setting::{Form, Setting};
use crate::engine::notation::fold;
use crate::engine::notation::typed::WORDS;

const SETTINGS: [&str; 11] =
    ["takes", "words", "named", "asks", "alone", "adds", "bare", "becomes", "written", "always", "since"];
const VALUES: RangeInclusive<i64> = -OPTION_VALUE..=OPTION_VALUE;

/// In the order of canonical text.
pub fn read(nodes: &[Node], scope: &mut Scope) -> Result<Vec<Setting>, Fault> {
    let mut settings: Vec<Setting> = Vec::new();
    let mut sections = Vec::new();
    for &node in nodes {
        let section = node.section_or_short(&SETTINGS)?;
        let setting = setting(node, &section, scope.add_option(node)?)?;
        if setting.is_signed() && settings.iter().any(Setting::is_signed) {
            return Err(Problem::NotWith("bonus").at(node.at, "modifier"));
        }
        settings.push(setting);
        check_words(&settings, node)?;
        sections.push(section);
    }
    for (setting, section) in settings.iter_mut().zip(sections) {
        setting.becomes = section.read("becomes", |node| scope.formula(node, scope.options))?;
    }
    // Bonus dice are added after the options have become what they should.
    let bonus = settings.iter().find(|setting| setting.form == Form::Bonus);
    if let Some(becomes) = bonus.and_then(|bonus| bonus.becomes.as_ref()) {
        return Err(Problem::NotWith("bonus").at(becomes.at, "becomes"));
    }
    settings.sort_by_key(Setting::place);
    Ok(settings)
}

fn setting(node: Node, section: &Section, slot: usize) -> Result<Setting, Fault> {
    let takes = section.need("takes")?;
    let bad = || Problem::BadTakes.at(takes.at, node.key);
    let text = takes.text().map_err(|_| bad())?;
    let Takes { form, range, sizes, default } = Takes::read(node.key, text.trim()).ok_or_else(bad)?;
    let counts_dice = die_size(node.key).filter(|_| form == Form::Number && sizes.is_empty() && *range.start() >= 0);
    let mut setting = Setting {
        alone: section.read("alone", |alone| alone.number(range.clone()))?,
        counts_dice,
        since: section.read("since", |since| since.number(1..=OPTION_VALUE))?.unwrap_or(1),
        name: node.key.to_owned(),
        form,
        slot,
        range,
        sizes,
        default,
        words: if counts_dice.is_some() { Vec::new() } else { words(node, section, form)? },
        named: Vec::new(),
        asks: listed(section, "asks")?,
        adds_up: false,
        may_be_bare: false,
        becomes: None,
        written: Default::default(),
        is_always_written: section.read("always", Node::flag)?.unwrap_or(matches!(form, Form::Difficulty)),
    };
    setting.adds_up = section.read("adds", Node::flag)?.unwrap_or(counts_dice.is_some()) || setting.is_signed();
    setting.may_be_bare = section.read("bare", Node::flag)?.unwrap_or(setting.is_signed());
    setting.written = written(&setting, section.get("written"))?;
    let unfit: &[&str] = match form {
        _ if counts_dice.is_some() => &["words", "alone", "written"],
        Form::Lead => &["words", "alone", "adds", "bare", "always"],
        Form::Flag => &["named", "alone", "adds", "bare", "always"],
        Form::Word => &["words", "alone", "adds", "bare", "always"],
        Form::Difficulty => &["adds", "alone"],
        Form::Bonus | Form::Modifier => &["words", "alone"],
        Form::Number => &[],
    };
    if let Some(unfit) = unfit.iter().find_map(|key| section.get(key)) {
        return Err(unfit.fault(Problem::NotWith("takes")));
    }
    let can_be_one = matches!(form, Form::Flag | Form::Number) && setting.allows(1);
    if let Some(asks) = section.get("asks").filter(|_| !can_be_one) {
        return Err(asks.fault(Problem::NotWith("takes")));
    }
    if form == Form::Word {
        section.need("named")?;
    }
    for entry in section.table("named", limits::WORDS)? {
        let value = entry.number(setting.range.clone())?;
        if setting.is_die() && !setting.allows(value) {
            return Err(entry.fault(Problem::NotWith("takes")));
        }
        for phrase in entry.key.split(',') {
            setting.named.push((word(phrase, entry.at)?, value));
        }
        if setting.named.len() > limits::WORDS {
            return Err(Problem::TooMany(limits::WORDS).at(entry.at, "named"));
        }
    }
    Ok(setting)
}

struct Takes {
    form: Form,
    range: RangeInclusive<i64>,
    sizes: Vec<i64>,
    default: Option<i64>,
}

impl Takes {
    /// Reads `flag`, `word`, `1..5`, `d4 d6`, and the last two followed by `= 3` or `= none`.
    fn read(name: &str, text: &str) -> Option<Self> {
        let is_special = matches!(name, "bonus" | "modifier" | "dc");
        let plain = |form, range| Some(Self { form, range, sizes: Vec::new(), default: Some(0) });
        match text {
            "flag" if !is_special => return plain(Form::Flag, 1..=1),
            "word" if !is_special => return plain(Form::Word, VALUES),
            _ => {}
        }
        let (values, default) = text.split_once('=').map_or((text, None), |(values, last)| (values, Some(last.trim())));
        let number = |text: &str| text.trim().parse().ok().filter(|number| VALUES.contains(number));
        let (range, sizes) = match values.split_once("..") {
            Some((low, high)) => (Some(number(low)?..=number(high)?).filter(|range| !range.is_empty())?, Vec::new()),
            None if is_special => return None,
            None => {
                let sizes: Vec<_> = values.split_whitespace().map(die_size).collect::<Option<_>>()?;
                (*sizes.iter().min()?..=*sizes.iter().max()?, sizes)
            }
        };
        let form = match (name, default) {
            ("bonus", Some("0")) => Form::Bonus,
            ("modifier", Some("0")) => Form::Modifier,
            ("dc", Some(_)) => Form::Difficulty,
            _ if is_special => return None,
            (_, None) => Form::Lead,
            (_, Some(_)) => Form::Number,
        };
        let default = match default {
            None | Some("none") => None,
            Some(text) if sizes.is_empty() => Some(number(text).filter(|number| range.contains(number))?),
            Some(text) => Some(die_size(text).or_else(|| number(text)).filter(|size| sizes.contains(size))?),
        };
        Some(Self { form, range, sizes, default })
    }
}

/// Reads `d8`.
fn die_size(text: &str) -> Option<i64> {
    let sides = text.strip_prefix('d')?.parse().ok().filter(|sides| (1..=limits::SIDES).contains(sides))?;
    (text == format!("d{sides}")).then_some(sides)
}

/// The longest first, so that a phrase is not cut short by one of its words.
fn words(node: Node, section: &Section, form: Form) -> Result<Vec<String>, Fault> {
    let stock: &[&str] = match (form, node.key) {
        (Form::Lead | Form::Word | Form::Bonus | Form::Modifier, _) => return Ok(Vec::new()),
        (Form::Difficulty, _) => &WORDS.difficulties,
        (_, "adv") => &WORDS.advantage,
        (_, "dis") => &WORDS.disadvantage,
        _ => &[],
    };
    let mut words: Vec<_> = stock.iter().map(|word| (*word).to_owned()).collect();
    if form != Form::Difficulty {
        words.push(word(node.key, node.at)?);
    }
    words.extend(listed(section, "words")?);
    words.sort_by(|left, right| right.len().cmp(&left.len()).then(left.cmp(right)));
    words.dedup();
    Ok(words)
}

fn listed(section: &Section, key: &'static str) -> Result<Vec<String>, Fault> {
    let items = section.read(key, |words| words.list(limits::WORDS))?.unwrap_or_default();
    items.into_iter().map(|item| word(item.text()?, item.at)).collect()
}

fn word(text: &str, at: usize) -> Result<String, Fault> {
    let folded = fold(text).replace(['-', '_'], " ");
    let pieces: Vec<_> = folded.split_whitespace().collect();
    let is_letters = pieces.iter().all(|piece| piece.chars().all(char::is_alphabetic));
    let is_usable = is_letters && pieces.first().is_some_and(|first| !WORDS.check.contains(first));
    if is_usable && folded.len() <= limits::TEXT_CHARS {
        Ok(pieces.join(" "))
    } else {
        Err(Problem::BadWord.at(at, text))
    }
}

/// Refuses a word of the last setting that means something else too.
fn check_words(settings: &[Setting], node: Node) -> Result<(), Fault> {
    let all =
        settings.iter().flat_map(|setting| setting.words.iter().chain(setting.named.iter().map(|(word, _)| word)));
    let mut all: Vec<_> = all.collect();
    all.sort();
    all.windows(2).find(|pair| pair[0] == pair[1]).map_or(Ok(()), |pair| Err(Problem::Taken.at(node.at, pair[0])))
}

fn written(setting: &Setting, node: Option<Node>) -> Result<(String, String), Fault> {
    let name = &setting.name;
    let die = if setting.is_die() { "d" } else { "" };
    if setting.counts_dice.is_some() {
        return Ok((String::new(), name.clone()));
    }
    let Some(node) = node else {
        let before = match setting.form {
            Form::Number | Form::Difficulty => format!("{name} {die}"),
            _ => die.to_owned(),
        };
        return Ok((before, String::new()));
    };
    if setting.form != Form::Number || setting.is_die() || *setting.range.start() < 0 {
        return Err(node.fault(Problem::NotWith("takes")));
    }
    let forms = [format!("{name} {{n}}"), format!("{name}{{n}}"), format!("{{n}}{name}"), format!("{{n}}-{name}")];
    let form = node.one_of(&forms.each_ref().map(|form| (form.as_str(), form)))?;
    Ok(form.split_once("{n}").map(|(before, after)| (before.to_owned(), after.to_owned())).unwrap_or_default())
}
