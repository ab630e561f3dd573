//! Which lines of a list start with the number of a row, and which only with an amount.

use super::die::{Die, starts_like_dice};
use super::markdown::without_bullet;
use super::range::{Range, is_dash, is_numbering};

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub follows_blank: bool,
}

/// A line that starts with a range.
#[derive(Clone, Copy)]
pub struct Numbered<'a> {
    pub range: Range,
    pub mark: Mark,
    pub text: &'a str,
}

/// What stands between a range and its text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// Only a space, so the number may be an amount.
    Bare,
    Dash,
    Punctuation,
    /// The form that is written back, whose text is never read as Markdown.
    Colon,
}

impl<'a> Numbered<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        Self::by(Range::leading_list, line)
    }

    fn by(leading: fn(&str) -> Option<(Range, &str)>, line: &'a str) -> Option<Self> {
        let line = without_bullet(line).unwrap_or(line);
        let opened = line.trim_start_matches(['(', '[', '*', '#']);
        let (range, rest) = leading(opened).filter(|_| !line.starts_with("[["))?;
        let closed = rest.trim_start_matches(['*', '%']);
        let spaced = closed.trim_start();
        let has_space = spaced.len() < closed.len();
        let is_bold = line.starts_with('*');
        let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let (mark, text) = if let Some(text) = spaced.strip_prefix(is_dash) {
            match (has_space, text.starts_with(' ')) {
                // As in `3 -1 to hit`.
                (true, false) if starts_with_digit(text) => (Mark::Bare, spaced),
                // As in `10-foot pole`.
                (false, false) => (Mark::Bare, text),
                _ => (Mark::Dash, text),
            }
        } else if let Some(text) = closed.strip_prefix(": ") {
            (Mark::Colon, text)
        } else if let Some(text) = spaced.strip_prefix(|c: char| ".:)]=|、．：".contains(c)) {
            // As in `1.5 miles` and `10:30`.
            if starts_with_digit(text) {
                return None;
            }
            (Mark::Punctuation, if is_bold { text.trim_start_matches('*') } else { text })
        } else if closed.starts_with('\t') || (is_bold && rest.starts_with('*')) {
            (Mark::Punctuation, spaced)
        } else if has_space || closed.is_empty() {
            (Mark::Bare, spaced)
        } else {
            return None;
        };
        // As in `+1 sword` and `25% chance`.
        let is_amount = mark == Mark::Bare && range.is_single() && (opened.starts_with('+') || rest.starts_with('%'));
        (!is_amount).then(|| Self { range, mark, text: text.trim() })
    }
}

/// The row that each line starts, if the list is numbered.
pub fn rows<'a>(lines: &[Line<'a>], die: Option<&Die>) -> Option<Vec<Option<Numbered<'a>>>> {
    let mut found: Vec<_> = lines.iter().map(|line| Numbered::of(line.text)).collect();
    settle_dashes(lines, &mut found);
    drop_strays(&mut found);
    let ranges: Vec<_> = found.iter().flatten().map(|line| line.range).collect();
    let counts_up = ranges.first()?.from == 1 && ranges.windows(2).all(|pair| pair[0].leads_to(pair[1]));
    let is_punctuated = found.iter().flatten().all(|line| line.mark != Mark::Bare);
    let has_text = found.iter().any(|line| line.is_none_or(|line| !line.text.is_empty()));
    let lacks_text = die.is_some() && counts_up && ranges.iter().any(|range| !range.is_single());
    let is_enough = match (ranges.len(), lines) {
        (1, [_]) => is_punctuated || die.is_some() || !ranges[0].is_single(),
        (1, [title, _]) => found[0].is_none() && starts_like_dice(title.text),
        (1, _) => false,
        (count, _) => 2 * count >= lines.len() || (counts_up && (is_punctuated || count > 2)),
    };
    // With as many rows as faces, numbers that do not follow each other are amounts.
    let fits = |die: &Die| {
        ranges.is_sorted() && ranges.iter().all(|range| range.meets(die.bounds())) && !die.suits(ranges.len())
    };
    ((has_text || lacks_text) && is_enough && (is_punctuated || is_numbering(&ranges) || die.is_some_and(fits)))
        .then_some(found)
}

/// Whether the numbers that start the lines leave no gap when read as a list's. `1,2 rats` and `3,4 bats` are then no CSV.
pub fn is_unbroken(lines: &[Line]) -> bool {
    let numbered = lines.iter().filter(|line| line.text.starts_with(|c: char| c.is_ascii_digit()));
    let rows = numbered.map(|line| Numbered::of(line.text).filter(|row| !row.text.starts_with(',')));
    let rows: Option<Vec<_>> = rows.collect();
    rows.is_some_and(|rows| rows.len() > 1 && rows.windows(2).all(|pair| pair[0].range.leads_to(pair[1].range)))
}

/// Reads a dash by the rows around it: `3 - 10 gold` may be row 3, and `6- miss` is 6 or less.
fn settle_dashes<'a>(lines: &[Line<'a>], found: &mut [Option<Numbered<'a>>]) {
    let places = places(found);
    let mut above = None;
    for (order, &index) in places.iter().enumerate() {
        let Some(line) = found[index] else { continue };
        let below = places.get(order + 1).and_then(|&below| found[below]);
        let single = Numbered::by(Range::leading_number, lines[index].text);
        let is_spaced = lines[index].text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(' ');
        let is_one_row = |single: &Numbered| match below {
            _ if line.range.from > line.range.to => true,
            Some(below) => single.range.leads_to(below.range),
            None => above == Some(Mark::Dash),
        };
        if line.mark == Mark::Bare && is_spaced && single.as_ref().is_some_and(is_one_row) {
            found[index] = single;
        }
        let is_alone = below.is_some_and(|below| below.mark != Mark::Dash);
        if order == 0
            && line.mark == Mark::Dash
            && !is_spaced
            && is_alone
            && line.range.is_single()
            && line.range.to > 1
        {
            found[index] = Some(Numbered { range: Range { from: i64::MIN, ..line.range }, ..line });
        }
        above = found[index].map(|line| line.mark);
    }
}

/// Forgets the numbers that start a title, as in `100 Instincts`, or the second line of a row, as in `30 feet away`.
fn drop_strays(found: &mut [Option<Numbered>]) {
    let places = places(found);
    let is_punctuated = 2 * found.iter().flatten().filter(|line| line.mark != Mark::Bare).count() > places.len();
    let highest = found.iter().flatten().last().map(|last| last.range.to);
    let mut above: Option<Range> = None;
    for (order, &index) in places.iter().enumerate() {
        let Some(Numbered { range, mark, .. }) = found[index] else { continue };
        let below = places.get(order + 1).and_then(|&below| found[below]).map(|below| below.range);
        let is_skipped = match (above, below) {
            (Some(above), Some(below)) => above.leads_to(below) && !above.meets(range) && !below.meets(range),
            (None, Some(below)) => below.from == 1 && highest == Some(range.to) && places.len() > 2,
            _ => false,
        };
        let follows = above.map_or(range.from == 1, |above| above.leads_to(range));
        if mark == Mark::Bare && range.is_single() && !follows && (is_skipped || is_punctuated) {
            found[index] = None;
        } else {
            above = Some(range);
        }
    }
}

fn places(found: &[Option<Numbered>]) -> Vec<usize> {
    (0..found.len()).filter(|&index| found[index].is_some()).collect()
}
