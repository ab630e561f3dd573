//! D&D Beyond's PDF export and the official fillable sheet of 2014, whose form fields hold final numbers.

mod fields;
mod objects;

use std::collections::HashMap;

use memchr::memmem::find;

use super::builder::{Builder, brief};
use super::fifth::{ABILITIES, SKILLS, modifier};
use super::sum::{self, Damage, Sum};
use super::{Format, Group, Sheet, Skipped, Unreadable};
use crate::engine::notation::fold;

const WEAPON_ROWS: usize = 6;

/// Readers allow some bytes before the mark.
pub fn begins(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    find(start, b"%PDF-").is_some_and(|place| place == 0 || matches!(start[place - 1], b'\n' | b'\r' | 0xbf))
}

pub fn read(bytes: &[u8]) -> Result<Sheet, Unreadable> {
    let fields = fields::of(bytes).and_then(|fields| match fields.contains_key("charactername") {
        true => Ok(fields),
        false if fields.is_empty() => Err(Unreadable::FlatPdf),
        false => Err(Unreadable::OtherPdf),
    });
    let fields =
        fields.map_err(|cause| if find(bytes, b"/Encrypt").is_some() { Unreadable::EncryptedPdf } else { cause })?;
    let mut form = Form { fields: &fields, sheet: Builder::default() };
    form.rolls();
    form.abilities();
    form.numbers();
    (1..=WEAPON_ROWS).for_each(|row| form.weapon(row));
    form.spells();
    if form.sheet.len() == 0 {
        return Err(if fields.contains_key("ststrength") { Unreadable::BlankPdf } else { Unreadable::OtherPdf });
    }
    let name = form.field(&["charactername"]);
    Ok(form.sheet.finish(name, Format::Pdf))
}

struct Form<'f> {
    fields: &'f HashMap<String, String>,
    sheet: Builder,
}

/// A whole number, and whether it was written with a sign.
fn number(text: &str) -> Option<(i64, bool)> {
    let text = fold(text);
    let text = text.trim_matches(['(', ')', ' ']);
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text).trim_start();
    let size = i64::from(digits.parse::<u16>().ok()?);
    Some((if text.starts_with('-') { -size } else { size }, digits.len() < text.len()))
}

fn d20(bonus: i64) -> String {
    format!("1d20{}", Sum::from(bonus).appended())
}

impl<'f> Form<'f> {
    /// The first of these fields that is filled in. A dash is a blank.
    fn field(&self, names: &[&str]) -> &'f str {
        let mut values = names.iter().filter_map(|&name| self.fields.get(name));
        values.find(|value| !fold(value).trim_matches(['-', '—', ' ']).is_empty()).map_or("", String::as_str)
    }

    /// The number in `text`, or nothing and a note that says why `name` is left out.
    fn number(&mut self, name: &str, text: &str) -> Option<i64> {
        let number = number(text).map(|(number, _)| number);
        if number.is_none() {
            self.leave_out(name, text);
        }
        number
    }

    fn leave_out(&mut self, name: &str, text: &str) {
        let names = vec![brief(name)];
        self.sheet.note(if text.is_empty() {
            Skipped::Blank { names }
        } else {
            Skipped::NotUnderstood { names, text: brief(text) }
        });
    }

    fn roll(&mut self, group: Group, name: &str, fields: &[&str]) {
        if let Some(bonus) = self.number(name, self.field(fields)) {
            self.sheet.add_titled(group, name, d20(bonus));
        }
    }

    fn rolls(&mut self) {
        for (name, ..) in SKILLS {
            let field = name.replace(' ', "");
            self.roll(Group::Skill, name, &[&field, field.trim_end_matches("handling")]);
        }
        for row in 1..=3 {
            let name = self.field(&[&format!("customskill{row}")]);
            if !name.is_empty() {
                self.roll(Group::Skill, name, &[&format!("customskillbonus{row}")]);
            }
        }
        for (short, full) in ABILITIES {
            self.roll(Group::Save, &format!("{short} save"), &[&format!("st{full}")]);
        }
        self.roll(Group::Check, "initiative", &["init", "initiative"]);
    }

    fn abilities(&mut self) {
        for (short, full) in ABILITIES {
            let boxes = [self.field(&[short]), self.field(&[&format!("{short}mod")])];
            let Some(modifier) = modifier_among(boxes) else {
                self.leave_out(full, boxes.join(" ").trim());
                continue;
            };
            self.sheet.add(Group::Check, full, d20(modifier));
            self.sheet.number(short, modifier);
        }
    }

    fn numbers(&mut self) {
        for (name, fields) in [("prof", &["profbonus"][..]), ("ac", &["ac"]), ("hp", &["maxhp", "hpmax"])] {
            if let Some(number) = self.number(name, self.field(fields)) {
                self.sheet.number(name, number);
            }
        }
        // `Fighter 3 / Rogue 2` is level 5.
        let classes = self.field(&["classlevel"]);
        let levels = classes.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<u16>().ok());
        match levels.map(i64::from).sum() {
            level @ 1..=20 => self.sheet.number("level", level),
            _ => self.leave_out("level", classes),
        }
    }

    fn weapon(&mut self, row: usize) {
        let title = self.field(&[&format!("wpnname{row}"), if row == 1 { "wpnname" } else { "wpnname0" }]);
        if title.is_empty() {
            return;
        }
        let Some(to_hit) = self.number(title, self.field(&[&format!("wpn{row}atkbonus")])) else { return };
        let text = self.field(&[&format!("wpn{row}damage")]);
        let damage = Damage::read(text);
        let value = sum::attack(&to_hit.into(), &damage.clone().unwrap_or_default());
        if let Some(name) =
            self.sheet.add_titled(Group::Attack, title, value).filter(|_| damage.is_none() && !text.is_empty())
        {
            self.sheet.note(Skipped::Damage { name, text: brief(text) });
        }
    }

    /// A character with several classes has a figure for each, such as `+5 / +5`.
    fn spells(&mut self) {
        let agreed = |text: &'f str| {
            let first = text.split('/').next().unwrap_or_default().trim();
            if text.split('/').all(|other| other.trim() == first) { first } else { text }
        };
        let to_hit = agreed(self.field(&["spellatkbonus0", "spellatkbonus2"]));
        if !to_hit.is_empty()
            && let Some(bonus) = self.number("spell attack", to_hit)
        {
            self.sheet.add(Group::Attack, "spell attack", d20(bonus));
        }
        let difficulty = agreed(self.field(&["spellsavedc0", "spellsavedc2"]));
        if !difficulty.is_empty()
            && let Some(difficulty) = self.number("spelldc", difficulty)
        {
            self.sheet.number("spelldc", difficulty);
        }
    }
}

/// An ability has two boxes, and people put the score in either.
fn modifier_among(boxes: [&str; 2]) -> Option<i64> {
    // Below this, a lone number could as well be a modifier.
    const LOWEST_SCORE: i64 = 6;
    match boxes.map(number) {
        [Some((one, true)), Some((other, true))] => (one == other).then_some(one),
        [Some((signed, true)), _] | [_, Some((signed, true))] => Some(signed),
        [Some((one, _)), Some((other, _))] => (modifier(one.max(other)) == one.min(other)).then_some(one.min(other)),
        [Some((score @ LOWEST_SCORE..=30, _)), None] | [None, Some((score @ LOWEST_SCORE..=30, _))] => {
            boxes.contains(&"").then(|| modifier(score))
        }
        _ => None,
    }
}
