//! A session's report: one HTML file with its recap, its faces, its rolls, and its proof beside the verifier.
//!
//! The head, the styles and the script are those of `web/verify.html`. The report takes the place of that page's own
//! contents, and reads whole without the script.

mod faces;

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::audit::verdict;
use super::card::dotted;
use super::text::{bold, link, moment, phrases, small, text, typed};
use super::{Lines, Locale, Text, history, luck, rich, sessions, t};
use crate::app::{Logged, Refusal, SessionReport};
use crate::audit::Proof;

const VERIFIER: &str = include_str!("../../../web/verify.html");
/// A roll has this many times the room of a line of history, which is enough for 700 dice.
const ROOM: usize = 20;

/// The message `id`, with a link to the published verifier.
pub fn verifier_link(locale: Locale, id: &str, url: &str) -> Text {
    rich!(locale, id, page = link(t!(locale, "verifier-name"), url.to_owned()))
}

/// Writes the rolls and the proof as they are read, so a long session takes no more memory than a short one.
pub async fn write(
    locale: Locale,
    report: &mut SessionReport,
    verifier_url: Option<&str>,
    out: &mut impl Write,
) -> Result<(), Refusal> {
    let title = dotted([report.luck.name.clone(), Some(sessions::scope(locale, Some(report.session.number)))]);
    writeln!(out, "<!doctype html>\n<html lang=\"{}\">\n<head>{}", locale.tag(), shared("head"))?;
    writeln!(out, "<title>{}</title>\n</head>\n<body>\n<main>", Text::from(typed(&title).plain()).html())?;
    writeln!(out, "<h1>{}</h1>", typed(&title).html())?;
    write_opening(locale, report, out)?;
    write_luck(locale, report, out)?;
    write_heading(locale, "faces", out)?;
    faces::write(locale, &report.audit, out)?;
    write_check(locale, report, verifier_url, out)?;

    write_heading(locale, "rolls", out)?;
    writeln!(out, "<div class=\"rolls\">")?;
    report.each_roll(|logged| write_roll(locale, logged, out)).await?;
    writeln!(out, "</div>\n</main>")?;

    let [open, close] = Proof::TAGS;
    write!(out, "{open}")?;
    report.write_proof(WithinScript(&mut *out)).await?;
    Ok(writeln!(out, "{close}{}</body>\n</html>", shared("verifier"))?)
}

/// The part of the verifier's page that stands between two comments of this name. A test holds the page to them.
fn shared(name: &str) -> &'static str {
    VERIFIER.split(&format!("<!-- shared {name} -->")).nth(1).unwrap_or_default()
}

fn write_opening(locale: Locale, report: &SessionReport, out: &mut impl Write) -> io::Result<()> {
    let session = &report.session;
    let is_open = session.ended_at.is_none();
    let about = phrases![
        session.name.as_deref().map(|name| bold(typed(name))),
        moment(session.started_at),
        t!(locale, "many-rolls", n = session.length),
        is_open.then(|| t!(locale, "report-open")),
    ];
    writeln!(out, "<p>{}</p>", about.html())?;
    // The script puts its verdict here.
    writeln!(out, "<p id=\"unchecked\" class=\"notice\">{}</p>", rich!(locale, "report-unchecked").html())?;
    if !report.audit.is_intact() {
        writeln!(out, "<p class=\"notice failed\">{}</p>", verdict::log_verdict(locale, &report.audit).html())?;
    }
    let links = ["luck", "faces", "check", "rolls"]
        .map(|section| format!("<a href=\"#{section}\">{}</a>", section_name(locale, section)));
    writeln!(out, "<nav>{}</nav>", links.join(" "))
}

fn section_name(locale: Locale, section: &str) -> String {
    rich!(locale, &format!("report-section.{section}")).html()
}

fn write_heading(locale: Locale, section: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "<h2 id=\"{section}\">{}</h2>", section_name(locale, section))
}

fn write_lines(lines: &Lines, out: &mut impl Write) -> io::Result<()> {
    let mut paragraphs = lines.0.iter().filter(|line| !line.is_empty());
    paragraphs.try_for_each(|line| writeln!(out, "<p>{}</p>", line.html().trim_end_matches("<br>")))
}

fn write_luck(locale: Locale, report: &SessionReport, out: &mut impl Write) -> Result<(), Refusal> {
    let recap = luck::recap(locale, &report.luck)?;
    let players = luck::whole(locale, &report.luck);
    write_heading(locale, "luck", out)?;
    write_lines(&recap.lines, out)?;
    for picture in &recap.files {
        let png = BASE64_STANDARD.encode(&picture.bytes);
        writeln!(out, "<img alt=\"{}\" src=\"data:image/png;base64,{png}\">", rich!(locale, "chart-luck").html())?;
    }
    writeln!(out, "<h3>{}</h3>", rich!(locale, "button-each-player").html())?;
    write_lines(&players.lines, out)?;
    Ok(writeln!(out, "<p>{}</p>", small(players.footer).html())?)
}

fn write_check(
    locale: Locale,
    report: &SessionReport,
    verifier_url: Option<&str>,
    out: &mut impl Write,
) -> io::Result<()> {
    write_heading(locale, "check", out)?;
    let elsewhere = match verifier_url {
        Some(url) => verifier_link(locale, "verifier-for-file", url),
        None => rich!(locale, "report-check-elsewhere"),
    };
    write_lines(&Lines(vec![text![rich!(locale, "report-hosts-copy"), " ", elsewhere]]), out)?;
    // The script puts its form in place of these hashes.
    writeln!(out, "<div id=\"verifier\">")?;
    write_lines(&Lines(vec![sessions::summary(locale, &report.session)]), out)?;
    writeln!(out, "</div>")
}

/// Opening a roll shows its receipt, and the script adds how its dice follow from the secret.
fn write_roll(locale: Locale, logged: &Logged, out: &mut impl Write) -> io::Result<()> {
    let n = logged.stamp.n;
    let described = match &logged.roll {
        Some(roll) => history::described(locale, logged, roll, ROOM),
        None => bold(t!(locale, "history-hidden")),
    };
    let receipt = small(phrases![super::roll::receipt(logged.stamp), moment(logged.at)]);
    writeln!(
        out,
        "<details data-n=\"{n}\"><summary><i>#{n}</i> <span>{}</span></summary><p>{}</p></details>",
        described.html(),
        receipt.html()
    )
}

/// Writes JSON that cannot end the element around it. A `<` can only be within a string, where it has an escape.
struct WithinScript<W>(W);

impl<W: Write> Write for WithinScript<W> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        for (index, stretch) in json.split(|&byte| byte == b'<').enumerate() {
            if index > 0 {
                self.0.write_all(br"\u003c")?;
            }
            self.0.write_all(stretch)?;
        }
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verifiers_page_has_the_parts_that_a_report_takes() {
        assert!(shared("head").contains("Content-Security-Policy") && !shared("head").contains("<title>"));
        assert!(shared("verifier").contains("crypto.subtle") && !shared("verifier").contains("</body>"));
        assert!(!VERIFIER.contains(Proof::TAGS[0]), "the page would be taken for a report");
    }
}
