//! Whole rolls as other rollers and other games' books write them. Each is refused, with our own spelling as the fix.

use super::cursor::Cursor;
use super::damage;
use super::lexer::Kind;
use super::vocabulary::WORDS;
use crate::engine::notation::{Comparison, Error, ErrorKind, Span, fold};

/// The refusal of `body`, if it begins with such a roll.
pub fn refusal(text: &str, body: Span) -> Option<Error> {
    let mut cursor = Cursor::new(text, body);
    let forms = [attack_line, treasure, repeat_call, percentile_check, flat_check, braced_check];
    let spellings = forms.into_iter().find_map(|form| cursor.attempt(form))?;
    let place = Span::new(body.start, cursor.read_end());
    let error = ErrorKind::OtherSpelling.at(place);
    Some(spellings.iter().fold(error, |error, spelling| error.or_try(text, place, spelling)))
}

/// `text` with the `Stealth +6` that begins at `start` made a roll of a d20.
pub fn bonus_after_name(text: &str, start: usize) -> Option<String> {
    let is_operand = Span::new(0, start).of(text).trim_end().ends_with(['+', '-', '*', '/', '(', '{', ',']);
    let mut cursor = Cursor::new(text, Span::new(start, text.len()));
    let name = words(&mut cursor).filter(|_| !is_operand)?;
    cursor.eat(':');
    let bonus = bonus(&mut cursor).filter(|_| cursor.at_gap())?;
    let named = Span::new(start, cursor.read_end());
    // `Longsword +5 1d8+3` goes on with its damage.
    if cursor.at_dice() {
        return Some(format!("{} {name}", named.replaced(text, &format!("attack {bonus:+}"))));
    }
    Some(named.replaced(text, &format!("1d20{bonus:+} {name}")))
}

fn words<'t>(cursor: &mut Cursor<'t>) -> Option<&'t str> {
    let start = cursor.peek(0).span;
    let word = |cursor: &mut Cursor| (cursor.word_length() > 0 && !cursor.at_dice()).then(|| cursor.take_word());
    let last = std::iter::from_fn(|| word(cursor)).last()?;
    Some(start.to(last).of(cursor.text))
}

fn bonus(cursor: &mut Cursor) -> Option<i64> {
    cursor.attempt(|cursor| {
        let sign = if cursor.eat('-') { -1 } else { cursor.eat('+').then_some(1)? };
        cursor.number().filter(|_| !cursor.die_at(0)).map(|size| sign * size)
    })
}

fn eat_times(cursor: &mut Cursor) -> bool {
    cursor.eat('*') || cursor.eat_word(&["x"])
}

/// Moves to the next of these `symbols`, and gives what came before it.
fn up_to(cursor: &mut Cursor, symbols: &[char]) -> Option<Span> {
    let start = cursor.peek(0).span.start;
    while !matches!(cursor.kind(), Kind::Symbol(symbol) if symbols.contains(&symbol)) {
        (!cursor.is_done()).then(|| cursor.take(1))?;
    }
    Some(Span::new(start, cursor.peek(0).span.start))
}

/// One weapon of a line from Pathfinder or an old-school game.
#[derive(Default)]
struct Weapon {
    /// As it stands before a roll: `2#`, or nothing.
    repeat: String,
    name: String,
    /// One for each attack. Old-school lines have none.
    bonuses: Vec<i64>,
    damage: String,
    /// The clause for its critical range, or nothing. `None` if no clause can say it, as for `/x3`.
    critical: Option<String>,
}

impl Weapon {
    /// Reads `2 claws +8 (1d6+4)`, `1 × bite (1d6)`, `jaws +12 (agile), Damage 1d10+4` or `+5/1d8+3`.
    fn read(cursor: &mut Cursor) -> Option<Self> {
        let mut weapon = Self { critical: Some(String::new()), ..Self::default() };
        weapon.read_name(cursor);
        weapon.bonuses.extend(bonus(cursor));
        while let Some(later) = cursor.attempt(|cursor| cursor.eat('/').then(|| bonus(cursor))?) {
            weapon.bonuses.push(later);
        }
        let has_bonus = !weapon.bonuses.is_empty();
        if has_bonus && cursor.attempt(to_damage).is_some() {
            weapon.damage = format!("{:#}", damage::read(cursor).ok()?);
        } else {
            ((has_bonus || !weapon.name.is_empty()) && cursor.at_gap()).then(|| weapon.read_brackets(cursor))??;
        }
        Some(weapon)
    }

    /// Pathfinder 2's marks for actions are left out.
    fn read_name(&mut self, cursor: &mut Cursor) {
        loop {
            let counted = |cursor: &mut Cursor| {
                let count = cursor.number()?;
                eat_times(cursor);
                cursor.peeking(words).map(|_| count)
            };
            if let Some(count) = cursor.attempt(counted) {
                self.repeat = if count == 1 { String::new() } else { format!("{count}#") };
            } else if let Some(words) = words(cursor) {
                self.name = format!("{} {words}", self.name);
            } else if matches!(cursor.kind(), Kind::Note | Kind::Symbol('◆' | ':' | '\'')) {
                cursor.take(1);
            } else {
                return;
            }
        }
    }

    /// Reads `(1d8+3/19-20)` or `(1d6+4 plus grab)`.
    fn read_brackets(&mut self, cursor: &mut Cursor) -> Option<()> {
        (cursor.eat('(') && cursor.at_dice()).then_some(())?;
        let mut inside = Cursor::new(cursor.text, up_to(cursor, &['/', ')'])?);
        self.damage = format!("{:#}", damage::read(&mut inside).ok()?);
        let has_number = |span: Span| span.of(inside.text).contains(char::is_numeric);
        (!has_number(inside.rest())).then_some(())?;
        let range = |cursor: &mut Cursor| {
            let lowest = cursor.eat('/').then(|| cursor.number())??;
            (cursor.eat('-') && cursor.number() == Some(20)).then(|| format!(" crit {lowest}"))
        };
        let critical = cursor.attempt(range).unwrap_or_default();
        let multiplier = up_to(cursor, &[')'])?;
        let is_doubled = multiplier.of(cursor.text).chars().filter(char::is_ascii_digit).all(|digit| digit == '2');
        self.critical = is_doubled.then_some(critical);
        cursor.eat(')').then_some(())
    }

    /// The dice alone, which are right in every game. `added` are the words after the line.
    fn as_rolls(&self, added: &str) -> String {
        let Self { repeat, name, damage, .. } = self;
        let rolls = self.bonuses.iter().map(|bonus| format!("{repeat}1d20{bonus:+}{name}{added}; {repeat}{damage}"));
        rolls.reduce(|all, next| format!("{all}; {next}")).unwrap_or_else(|| format!("{repeat}{damage}{name}{added}"))
    }

    fn as_attacks(&self, added: &str) -> Option<String> {
        let (Self { repeat, name, damage, .. }, critical) = (self, self.critical.as_ref()?);
        let attacks =
            self.bonuses.iter().map(|bonus| format!("{repeat}attack {bonus:+} {damage}{critical}{name}{added}"));
        attacks.reduce(|all, next| format!("{all}; {next}"))
    }
}

/// Moves over the `/` of `+5/1d8`, or the `[+7/+2] (agile), Damage` of Pathfinder 2.
fn to_damage(cursor: &mut Cursor) -> Option<()> {
    if cursor.touching(1).is_some() && cursor.eat('/') {
        return cursor.at_dice().then_some(());
    }
    while cursor.kind() == Kind::Note || (cursor.eat('(') && up_to(cursor, &[')']).is_some()) {
        cursor.take(1);
    }
    cursor.eat(',');
    (cursor.eat_word(&WORDS.damage) && cursor.at_dice()).then_some(())
}

/// Such a line is not read as an `attack`, whose critical hits follow another game's rules. That is the second fix.
fn attack_line(cursor: &mut Cursor) -> Option<Vec<String>> {
    let mut weapons = vec![Weapon::read(cursor)?];
    let another =
        |cursor: &mut Cursor| (cursor.eat(',') | cursor.eat_word(&WORDS.and)).then(|| Weapon::read(cursor))?;
    weapons.extend(std::iter::from_fn(|| cursor.attempt(another)));
    let added = format!(" {}", cursor.rest().of(cursor.text));
    let added = added.trim_end_matches([' ', '.']);
    cursor.take(cursor.tokens.len());
    let rolls: Vec<_> = weapons.iter().map(|weapon| weapon.as_rolls(added)).collect();
    let attacks: Option<Vec<_>> = weapons.iter().map(|weapon| weapon.as_attacks(added)).collect();
    Some([rolls].into_iter().chain(attacks).map(|all| all.join("; ")).collect())
}

/// `2d6 × 100 (700) cp`, with its average after the dice.
fn treasure(cursor: &mut Cursor) -> Option<Vec<String>> {
    let (count, sides) = (cursor.number()?, cursor.plain_die()?);
    let factor = eat_times(cursor).then(|| cursor.number())??;
    let average = cursor.eat('(').then(|| up_to(cursor, &[')']))??;
    let is_number = !average.of(cursor.text).contains(char::is_alphabetic);
    (is_number && cursor.eat(')')).then(|| vec![format!("{count}d{sides}*{factor}")])
}

/// Sidekick's `repeat(4d6k3, 6)`.
fn repeat_call(cursor: &mut Cursor) -> Option<Vec<String>> {
    let roll = (cursor.eat_word(&["repeat"]) && cursor.eat('(')).then(|| up_to(cursor, &[',']))??;
    let count = cursor.eat(',').then(|| cursor.number())??;
    cursor.eat(')').then(|| vec![format!("{count}#{}", roll.of(cursor.text).trim())])
}

/// BCDice's `CC<=65` and `CC(-1)<=65` for Call of Cthulhu 7, and its `CCB<=65` for the sixth edition.
fn percentile_check(cursor: &mut Cursor) -> Option<Vec<String>> {
    let is_seventh = cursor.word() == "cc";
    cursor.eat_word(&["cc", "ccb"]).then_some(())?;
    cursor.eat('(');
    let extra_dice = cursor.number().or_else(|| bonus(cursor));
    cursor.eat(')');
    (cursor.kind() == Kind::Compare(Comparison::AtMost)).then(|| cursor.take(1))?;
    let skill = cursor.number()?;
    Some(vec![match extra_dice {
        None if is_seventh => format!("coc {skill}"),
        None => format!("1d100<={skill}"),
        Some(dice) => format!("coc {skill} {}{}", if dice < 0 { 'p' } else { 'b' }, dice.abs()),
    }])
}

/// Foundry's `@Check[flat|dc:5]`. Its other checks take their bonus from a sheet.
fn flat_check(cursor: &mut Cursor) -> Option<Vec<String>> {
    (cursor.eat('@') && cursor.eat_word(&["check"]) && cursor.kind() == Kind::Note).then_some(())?;
    let settings = fold(cursor.note());
    let target: u32 = settings.trim_start_matches("type:").strip_prefix("flat|dc:")?.parse().ok()?;
    cursor.take(1);
    Some(vec![format!("1d20 vs {target}")])
}

/// Roll20's `{1d20+5}>15`, whose sign includes its number. With more dice, it would count each one.
fn braced_check(cursor: &mut Cursor) -> Option<Vec<String>> {
    let has_one_die = |cursor: &mut Cursor| cursor.number().unwrap_or(1) == 1 && cursor.plain_die().is_some();
    cursor.eat('{').then_some(())?;
    let start = cursor.peek(0).span;
    has_one_die(cursor).then(|| while bonus(cursor).is_some() {})?;
    let roll = start.to(cursor.last().span).of(cursor.text);
    let sign = match cursor.eat('}').then(|| cursor.kind())? {
        Kind::Compare(Comparison::Greater | Comparison::AtLeast) => ">=",
        Kind::Compare(Comparison::Less | Comparison::AtMost) => "<=",
        _ => return None,
    };
    cursor.take(1);
    Some(vec![format!("{roll}{sign}{}", cursor.number()?)])
}
