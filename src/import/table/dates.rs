//! Ranges that a spreadsheet made into dates: `1-4` comes back as `4-Jan`, `01.04.2025` or `Jan-50` for `1-50`.

use time::{Date, Duration, Month};

use super::range::Range;

/// How each month's name starts, in the languages of Europe.
const MONTHS: [&str; 12] = [
    "jan ene gen sty янв oca tammi led січ",
    "feb fév fev lut фев şub helmi úno лют",
    "mar mär mrz mrt maa мар bře már бер",
    "apr avr abr kwi апр nis huhti dub ápr кві",
    "may mai mag mei maj май мая touko kvě máj тра",
    "jun juin giu cze июн haz kesä čvn jún чер",
    "jul juil lug lip июл tem heinä čvc júl лип",
    "aug aoû aou ago sie авг ağu elo srp сер",
    "sep set wrz сен eyl syys zář szept вер",
    "oct okt ott out paź окт eki loka říj жов",
    "nov lis ноя kas marras лис",
    "dec déc dez dic des gru дек ara joulu pro гру",
];
/// A date that lost its format is a count of days: these are those of 1930 to 2063.
const SERIALS: std::ops::Range<i64> = 10_959..60_000;

/// The ranges that `cell` may have been before it became a date. There are none if it is no date.
pub fn readings(cell: &str) -> Vec<Range> {
    if cell.len() > 32 || !cell.contains(|c: char| c.is_ascii_digit()) {
        return Vec::new();
    }
    let cell = cell.to_lowercase();
    let day = cell.trim_end_matches(":00").trim_end_matches(" 00").trim_end_matches(" 0");
    let mut numbers = Vec::new();
    let mut named = None;
    for part in day.split(|c: char| "-/. ,'年月日월일".contains(c)).filter(|part| !part.is_empty()) {
        match (part.parse::<u16>(), month(part)) {
            (Ok(number), _) => numbers.push(i64::from(number)),
            (_, Some(month)) if named.is_none() => named = Some(month),
            _ => return Vec::new(),
        }
    }
    match (named, &numbers[..]) {
        (Some(month), &[number]) if number == 0 || number > 31 => vec![month_and_year(month, number)],
        (Some(month), &[day]) => vec![Range::between(month, day)],
        (Some(month), &[day, year]) => whole(month, day, year),
        (None, &[month, day]) if cell.contains(['月', '월']) && month < 13 => vec![Range::between(month, day)],
        (None, &[year, month] | &[year, month, 1]) if cell.contains('年') && year < 2000 => {
            vec![month_and_year(month, year)]
        }
        (None, &[year, one, other]) if year > 31 => whole(one, other, year),
        (None, &[one, other, year]) => whole(one, other, year),
        _ => Vec::new(),
    }
}

/// As [`readings`], for a date that shows as a count of days.
pub fn of_serial(days: i64) -> Vec<Range> {
    let start = Date::from_calendar_date(1899, Month::December, 30).ok().filter(|_| SERIALS.contains(&days));
    let date = start.map(|start| start + Duration::days(days));
    date.map(|date| whole(u8::from(date.month()).into(), date.day().into(), date.year().into())).unwrap_or_default()
}

/// Picks for each row the reading that follows the row above and leads to the row below. `None` if that leaves a gap
/// or an overlap anywhere.
pub fn repair(rows: &[Vec<Range>]) -> Option<Vec<Range>> {
    let mut chosen: Vec<Range> = Vec::new();
    for (index, readings) in rows.iter().enumerate() {
        let follows = |range: Range| chosen.last().is_some_and(|above| above.leads_to(range));
        let leads = |range: Range| rows.get(index + 1).into_iter().flatten().any(|below| range.leads_to(*below));
        chosen.push(*readings.iter().min_by_key(|range| (!follows(**range), !leads(**range)))?);
    }
    let mut sorted = chosen.clone();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0].leads_to(pair[1])).then_some(chosen)
}

fn month(word: &str) -> Option<i64> {
    let starts = MONTHS.iter().zip(1..).flat_map(|(starts, month)| starts.split(' ').map(move |start| (start, month)));
    starts.filter(|(start, _)| word.starts_with(start)).max_by_key(|(start, _)| start.len()).map(|(_, month)| month)
}

/// The day and the month come in either order. The first of a month may stand for the month and the year.
fn whole(one: i64, other: i64, year: i64) -> Vec<Range> {
    let Range { from: lower, to: higher } = Range::between(one, other);
    if !(1..=12).contains(&lower) || higher > 31 {
        return Vec::new();
    }
    let plain = (!(100..=2000).contains(&year) || lower > 1).then_some(Range { from: lower, to: higher });
    let monthly = (lower == 1 && higher <= 12).then(|| month_and_year(higher, year));
    plain.into_iter().chain(monthly).collect()
}

fn month_and_year(month: i64, year: i64) -> Range {
    Range::between(month, if year % 100 == 0 { 100 } else { year % 100 })
}
