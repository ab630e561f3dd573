//! Lists: a row to a line, with ranges, numbers, bullets or nothing before it.

use super::delimited;
use super::die::{Die, may_have_die, starts_like_dice};
use super::draft::{Draft, Evidence};
use super::markdown::{self, without_bullet, words};
use super::model::{Excerpts, MOST_ROWS, Notice, Unreadable, as_name, excerpt, tidy};
use super::numbering::{self, Line, Mark, Numbered};
use super::range::Range;
use super::room::MOST_ABOVE;

/// A line that is a die and nothing else.
pub fn only_die(line: &str) -> Option<Die> {
    let line = line.trim_end_matches(':');
    (line.contains(['d', 'D', 'w', 'W']) && line.contains(|c: char| c.is_ascii_digit() || "%F".contains(c)))
        .then(|| Die::of(line))?
}

pub fn of_line(rows: &str, asked: Option<&Die>) -> Result<Draft, Unreadable> {
    let pieces = rows.lines().flat_map(|line| markdown::split_outside_rolls(line, ';'));
    let texts: Vec<_> =
        pieces.map(|row| tidy(&row.replace("\\;", ";"))).filter(|row| !row.is_empty()).take(MOST_ROWS + 2).collect();
    let lines: Vec<_> = texts.iter().map(|text| Line { text, follows_blank: false }).collect();
    if lines.is_empty() { Err(Unreadable::Empty) } else { Ok(draft(None, &lines, asked)) }
}

/// Reads the lines that stand under one heading.
pub fn draft(heading: Option<&str>, mut lines: &[Line], asked: Option<&Die>) -> Draft {
    let mut draft = heading.map(|heading| Draft::titled(&markdown::plain(heading))).unwrap_or_default();
    // In a list of dice, such as of damage, the first is a row like the others.
    if let [first, rest @ ..] = lines
        && let Some(die) = only_die(first.text)
        && (Numbered::of(rest.first().map_or("", |line| line.text)).is_some()
            || !rest.iter().any(|line| only_die(line.text).is_some()))
        && !rest.is_empty()
    {
        draft.name = heading.and_then(as_name);
        draft.die = Some(die);
        lines = rest;
    }
    let titled = lines.first().and_then(|line| Die::in_title(line.text)).map(|(die, _)| die);
    let numbers = numbering::rows(lines, asked.or(draft.die.as_ref()).or(titled.as_ref()));
    let has_bullets = lines.iter().filter(|line| without_bullet(line.text).is_some()).count() > 1;
    let is_markdown = heading.is_some();
    match numbers {
        Some(numbers) => marked(&mut draft, lines, numbered_starts(numbers), is_markdown),
        None if has_bullets => {
            let rows = lines.iter().map(|line| Some((None, without_bullet(line.text)?, Mark::Bare)));
            marked(&mut draft, lines, rows.collect(), is_markdown);
        }
        None => unmarked(&mut draft, lines, is_markdown),
    }
    if draft.die.is_some() {
        draft.evidence = Evidence::Dice;
    }
    draft
}

/// The start of a row: its range, its text and what parts them.
type Start<'a> = (Option<Range>, &'a str, Mark);

fn numbered_starts(rows: Vec<Option<Numbered>>) -> Vec<Option<Start>> {
    // Markdown lets every item be `1.`.
    let is_first = |row: &Numbered| row.range == Range::only(1) && row.mark == Mark::Punctuation;
    let is_lazy = rows.iter().flatten().count() > 1 && rows.iter().flatten().all(is_first);
    rows.into_iter().map(|row| row.map(|row| ((!is_lazy).then_some(row.range), row.text, row.mark))).collect()
}

/// A line that starts no row belongs to the row above, unless a blank line parts them.
fn marked(draft: &mut Draft, lines: &[Line], starts: Vec<Option<Start>>, is_markdown: bool) {
    let first = starts.iter().position(Option::is_some).unwrap_or(0);
    let mut left_out = Excerpts::default();
    let mut joined = Excerpts::default();
    let before: Vec<_> = lines[..first].iter().map(|line| markdown::plain(line.text)).collect();
    let nearest = before.len().saturating_sub(MOST_ABOVE)..before.len();
    let title = nearest.rev().find(|&index| Die::in_title(&before[index]).is_some()).or((!is_markdown).then_some(0));
    for (index, line) in before.iter().enumerate() {
        if Some(index) == title {
            let titled = Draft::titled(line);
            draft.notices.extend(titled.die.is_none().then(|| Notice::TitleTaken(excerpt(line))));
            draft.name = draft.name.take().or(titled.name);
            draft.die = draft.die.take().or(titled.die);
        } else {
            left_out.add(line);
        }
    }
    let mut rows: Vec<(Option<Range>, String)> = Vec::new();
    let mut is_open = false;
    for (line, start) in lines.iter().zip(starts).skip(first) {
        is_open = start.is_some() || (is_open && !line.follows_blank);
        match (start, rows.last_mut()) {
            (Some((range, text, Mark::Colon)), _) => rows.push((range, text.to_owned())),
            (Some((range, text, _)), _) => rows.push((range, words(text, is_markdown))),
            (None, Some((_, text))) if text.is_empty() => *text = words(line.text, is_markdown),
            (None, Some((_, text))) if is_open => {
                text.extend([" ", &words(line.text, is_markdown)]);
                joined.add(line.text);
            }
            (None, _) => left_out.add(line.text),
        }
    }
    let has_ranges = rows.iter().any(|(range, _)| range.is_some_and(|range| !range.is_single()));
    draft.evidence = if has_ranges { Evidence::Dice } else { Evidence::Marks };
    draft.notices.extend(joined.notice(Notice::LinesJoined));
    draft.notices.extend(left_out.notice(Notice::LinesLeftOut));
    rows.iter().for_each(|(range, text)| draft.push(*range, text));
}

fn unmarked(draft: &mut Draft, mut lines: &[Line], is_markdown: bool) {
    if let [first, rest @ ..] = lines
        && draft.die.is_none()
        && is_title(first.text, rest)
    {
        let titled = Draft::titled(&markdown::plain(first.text));
        let is_sure = titled.die.as_ref().is_some_and(|die| die.suits(rest.len()));
        draft.notices.extend((!is_sure).then(|| Notice::TitleTaken(excerpt(first.text))));
        draft.name = draft.name.take().or(titled.name);
        draft.die = titled.die;
        lines = rest;
    }
    let mut amounts = Excerpts::default();
    for line in lines {
        if Numbered::of(line.text).is_some_and(|line| !line.text.is_empty()) {
            amounts.add(line.text);
        }
        draft.push(None, &words(line.text, is_markdown));
    }
    draft.notices.extend(amounts.notice(Notice::Amounts));
    let is_everywhere = |separator: &char| lines.len() > 1 && lines.iter().all(|line| line.text.contains(*separator));
    draft.notices.extend(delimited::SEPARATORS.into_iter().find(is_everywhere).map(Notice::OneColumn));
}

/// Whether the first line of a plain list is its title, and not a row such as `2d6 goblins` or `3 wolves`.
fn is_title(first: &str, rest: &[Line]) -> bool {
    let [second, others @ ..] = rest else { return false };
    let is_counted = |line: &Line| Numbered::of(line.text).is_some();
    let is_rolled = |line: &Line| may_have_die(line.text);
    let is_few = |test: &dyn Fn(&Line) -> bool| 10 * rest.iter().filter(|line| test(line)).count() <= rest.len();
    let counts_rows =
        Numbered::of(first).is_some_and(|line| line.range == Range::only(rest.len() as i64) && !line.text.is_empty());
    let names_die = Die::in_title(first).is_some_and(|(die, _)| {
        let is_bare = starts_like_dice(first) && first.starts_with(['d', 'D']);
        let is_near =
            die.sides().is_some_and(|sides| sides >= 20 && sides.abs_diff(rest.len() as i64) <= sides as u64 / 5);
        (die.suits(rest.len()) && (is_bare || is_few(&is_rolled))) || (is_near && is_few(&is_rolled))
    });
    let stands_apart = second.follows_blank && others.len() > 1 && others.iter().all(|line| !line.follows_blank);
    let ends_open = first.ends_with(':') && !second.text.ends_with(':');
    names_die || (counts_rows && rest.len() > 3 && is_few(&is_counted)) || stands_apart || ends_open
}
