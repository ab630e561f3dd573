//! Tells which form a text has, and cuts it into its tables.

use super::delimited::Fit;
use super::die::{Die, starts_like_dice};
use super::draft::{Draft, Evidence};
use super::grid::{Grid, MOST_WIDTH};
use super::model::{MOST_TABLES, Unreadable, as_name};
use super::numbering::{self, Line, Mark, Numbered};
use super::room::Room;
use super::{delimited, grid, html, list, markdown};

pub fn drafts(text: &str, asked: Option<&Die>) -> Result<Vec<Draft>, Unreadable> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n");
    let start = text.trim_start().chars().take(9).collect::<String>().to_lowercase();
    if ["<!doctype", "<html", "<?xml", "<svg", "<meta"].iter().any(|tag| start.starts_with(tag)) {
        return Ok(likeliest(html::grids(&text, &mut Room::new())?.iter().flat_map(Grid::drafts).collect()));
    }
    let lines = lines(without_front_matter(&text))?;
    if let Some(draft) = written_back(&lines, asked) {
        return Ok(vec![draft]);
    }
    let has_markup =
        lines.iter().any(|line| starts_html_table(line.text)) || (1..lines.len()).any(|at| is_under_header(&lines, at));
    if !has_markup {
        let is_no_list = |fit: &Fit| {
            let parts_ranges = fit.has_leading_ranges && !(fit.separator == ',' && numbering::is_unbroken(&lines));
            parts_ranges || numbering::rows(&lines, None).is_none()
        };
        if let Some(fit) = delimited::fit(&text).filter(is_no_list)
            && lines.len() > 1
        {
            return Ok(delimited::grid(&text, fit.separator, &mut Room::new())?.drafts());
        }
        if let [line] = lines[..] {
            let cells: Vec<_> = line.text.splitn(4, delimited::SEPARATORS).collect();
            if matches!(cells[..], [die] | [die, _] if grid::is_only_die(die)) {
                return Err(Unreadable::NoRows);
            }
            return Ok(vec![list::of_line(line.text, asked)?]);
        }
        if let Some(cells) = delimited::one_column(&text, &mut Room::new()) {
            let lines: Vec<_> = cells.iter().map(|text| Line { text, follows_blank: false }).collect();
            return Ok(vec![list::draft(None, &lines, asked)]);
        }
    }
    Ok(likeliest(Reader { asked, room: Room::new(), drafts: Vec::new(), heading: None, has_markup }.read(&lines)?))
}

fn lines(text: &str) -> Result<Vec<Line<'_>>, Unreadable> {
    let mut room = Room::new();
    let mut lines = Vec::new();
    let mut follows_blank = false;
    for line in text.lines() {
        let text = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{200b}');
        let text = text.strip_prefix("> ").map_or(text, str::trim_start);
        let is_blank = text.chars().all(|c| ",;>".contains(c));
        if !is_blank {
            room.take(1)?;
            lines.push(Line { text, follows_blank });
        }
        follows_blank = is_blank;
    }
    Ok(lines)
}

/// Drops the properties that a note starts with, between two lines of `---`.
fn without_front_matter(text: &str) -> &str {
    let parts = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    parts
        .filter(|(matter, _)| matter.starts_with(char::is_alphabetic) && matter.contains(':'))
        .map_or(text, |(_, rest)| rest)
}

/// The form that `write` gives, which no text in a row may turn into another.
fn written_back(lines: &[Line], asked: Option<&Die>) -> Option<Draft> {
    let heading = lines.first()?.text.strip_prefix("# ");
    let body = &lines[usize::from(heading.is_some())..];
    let (die, rows) = body.split_first()?;
    let is_row = |line: &Line| Numbered::of(line.text).is_some_and(|line| line.mark == Mark::Colon);
    (!rows.is_empty() && rows.iter().all(is_row) && list::only_die(die.text).is_some())
        .then(|| list::draft(heading, body, asked))
}

fn starts_html_table(line: &str) -> bool {
    line.starts_with('<') && has_tag(line, "<table")
}

fn has_tag(line: &str, tag: &str) -> bool {
    line.as_bytes().windows(tag.len()).any(|window| window.eq_ignore_ascii_case(tag.as_bytes()))
}

/// Whether the line at `at` is the rule under the header of a Markdown table.
fn is_under_header(lines: &[Line], at: usize) -> bool {
    let is_rule = |line: &Line| {
        line.text.contains('|') && line.text.contains('-') && line.text.chars().all(|c| "|-:+ \t".contains(c))
    };
    lines.get(at).is_some_and(is_rule) && lines[at - 1].text.contains('|')
}

/// Keeps what is most plainly a table. Prose is dropped, and any other list or grid is said to be left out.
fn likeliest(mut drafts: Vec<Draft>) -> Vec<Draft> {
    let has_dice = drafts.iter().any(|draft| draft.evidence == Evidence::Dice);
    let has_marks = drafts.iter().any(|draft| draft.evidence > Evidence::Lines);
    for draft in &mut drafts {
        if (has_dice && draft.evidence < Evidence::Dice) || (has_marks && draft.evidence == Evidence::Lines) {
            draft.fault = Some(Unreadable::NoDie);
        }
    }
    drafts
}

struct Reader<'a> {
    asked: Option<&'a Die>,
    room: Room,
    drafts: Vec<Draft>,
    /// The last heading that no table has taken yet.
    heading: Option<&'a str>,
    has_markup: bool,
}

impl<'a> Reader<'a> {
    fn read(mut self, lines: &[Line<'a>]) -> Result<Vec<Draft>, Unreadable> {
        let mut run: Vec<Line> = Vec::new();
        let mut at = 0;
        while let Some(&line) = lines.get(at) {
            let rest = &lines[at..];
            let mut length = 1;
            if starts_html_table(line.text) {
                length += rest.iter().position(|line| has_tag(line.text, "</table")).ok_or(Unreadable::Cut)?;
                let source: Vec<_> = rest[..length].iter().map(|line| line.text).collect();
                let grids = html::grids(&source.join("\n"), &mut self.room)?;
                self.add_grids(grids, &mut run);
            } else if is_under_header(lines, at + 1) {
                length += rest[1..].iter().take_while(|line| line.text.contains('|') && !line.follows_blank).count();
                let mut grid = Grid::default();
                for line in rest[..length].iter().filter(|line| !markdown::is_rule(line.text)) {
                    grid.push(markdown::cells(line.text).take(MOST_WIDTH).collect(), &mut self.room)?;
                }
                self.add_grids(vec![grid], &mut run);
            } else if let Some(heading) = heading(rest, &run) {
                // Foundry's importers put a description, which starts with `###`, under a title.
                let is_description = line.text.starts_with("### ")
                    && !line.follows_blank
                    && matches!(run[..], [title] if starts_like_dice(title.text));
                if !is_description {
                    self.add_list(&mut run);
                    self.heading = Some(heading);
                }
            } else if !markdown::is_rule(line.text) {
                if starts_table(rest, &run) {
                    self.add_list(&mut run);
                }
                run.push(line);
            }
            if self.drafts.len() > MOST_TABLES {
                return Err(Unreadable::TooManyTables);
            }
            at += length;
        }
        self.add_list(&mut run);
        Ok(self.drafts)
    }

    fn add_grids(&mut self, grids: Vec<Grid>, run: &mut Vec<Line>) {
        // A short line just above a grid is its title, unless it is a sentence.
        let is_title = |line: &&Line| {
            !line.text.ends_with(['.', ':', '!', '>']) && (line.follows_blank || run.len() == 1) && line.text.len() < 60
        };
        let above = run.last().filter(is_title).map(|line| line.text);
        self.add_list(run);
        let title = self.heading.take().or(above).map(markdown::plain);
        for grid in grids {
            self.drafts.extend(Grid { title: grid.title.or(title.clone()), ..grid }.drafts());
        }
    }

    fn add_list(&mut self, run: &mut Vec<Line>) {
        let lines = std::mem::take(run);
        if lines.is_empty() {
            return;
        }
        let mut draft = list::draft(self.heading, &lines, self.asked);
        let is_paragraph = |line: &Line| line.follows_blank && line.text.ends_with(['.', ':', '!', '?']);
        let is_prose = self.has_markup
            || (self.heading.is_some() && 2 * lines.iter().filter(|line| is_paragraph(line)).count() > lines.len());
        if draft.evidence == Evidence::Lines && is_prose {
            return;
        }
        // A lone line, such as the title of a collection, is no table.
        if draft.evidence == Evidence::Lines && lines.len() == 1 {
            draft.fault = Some(Unreadable::NoDie);
            draft.name = as_name(lines[0].text);
        }
        self.heading = None;
        self.drafts.push(draft);
    }
}

/// The words of the heading that `rest` starts with. A bold line among rows is a row.
fn heading<'a>(rest: &[Line<'a>], run: &[Line]) -> Option<&'a str> {
    let line = rest[0];
    let stands_apart = line.follows_blank || run.is_empty();
    let next = rest.get(1).filter(|next| !next.follows_blank).map_or("", |next| next.text);
    let is_underlined = next.len() > 2 && (next.chars().all(|c| c == '=') || next.chars().all(|c| c == '-'));
    if stands_apart && is_underlined && Numbered::of(line.text).is_none() {
        return Some(line.text);
    }
    let is_among_bold = !line.text.starts_with('#')
        && (!stands_apart || markdown::heading(next).is_some() || Numbered::of(line.text).is_some());
    markdown::heading(line.text).filter(|_| !is_among_bold)
}

/// Whether `rest` starts another table than that of `run`: it has a title of its own, or its numbers start again.
fn starts_table(rest: &[Line], run: &[Line]) -> bool {
    let line = rest[0];
    let range = |line: &Line| Numbered::of(line.text).map(|line| line.range);
    let next = rest.get(1).filter(|next| !next.follows_blank);
    let is_apart = line.follows_blank && next.is_some();
    if range(&line).is_none()
        && is_apart
        && (starts_like_dice(line.text) || (line.text.ends_with(':') && run.len() > 1))
    {
        return true;
    }
    let first =
        range(&line).filter(|_| is_apart).or_else(|| rest.get(1).and_then(range).filter(|_| range(&line).is_none()));
    first.is_some_and(|first| first.from == 1)
        && run.last().and_then(range).is_some_and(|last| last.to > 1)
        && numbering::rows(&run[run.len().saturating_sub(20)..], None).is_some()
}
