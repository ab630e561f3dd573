use super::arguments::{self, Choice, Format, Suggested};
use super::{Context, Done, Exchange, Mode};
use crate::app::{Denial, Refusal, Scope};
use crate::discord::exchange::Sent;
use crate::view::bundle::{Bundle, Spool};
use crate::view::spreadsheet::LogSpreadsheet;
use crate::view::text::joined;
use crate::view::{self, Text, rich};

/// An app on a user's account may send one answer and five more messages.
const MOST_PARTS: u64 = 6;

#[poise::command(slash_command)]
pub async fn export(
    context: Context<'_>,
    format: Choice<Format>,
    session: Option<u32>,
    campaign: Option<Suggested>,
) -> Done {
    send_log(Exchange::of(context), format.0, arguments::scope(campaign, session, None)).await
}

/// For the button on a recap.
pub async fn send_report(exchange: &Exchange, scope: Scope) {
    let Ok(()) = send_log(exchange, Format::Report, scope).await;
}

async fn send_log(exchange: &Exchange, format: Format, scope: Scope) -> Done {
    let locale = exchange.locale;
    let file_limit = exchange.file_limit;
    let verifier_url = exchange.bot.verifier_url.clone();
    let work = exchange.heavy(move |app, caller| async move {
        let mut spool = Spool::new()?;
        let (name, about) = match format {
            Format::Csv => {
                let mut sheet = LogSpreadsheet::new(locale, spool.writer())?;
                app.each_roll(&caller, &scope, |logged| sheet.push(logged)).await?;
                sheet.finish()?;
                let name = scope.session.map_or_else(|| "rolls".to_owned(), |session| format!("session-{session}"));
                (name + ".csv", rich!(locale, "export-csv"))
            }
            Format::Json => {
                let session = app.write_proof(&caller, &scope, spool.writer()).await?;
                let name = format!("session-{session}.json");
                (name.clone(), rich!(locale, "export-proof", session = session, file = name))
            }
            Format::Report => {
                let mut report = app.session_report(&caller, &scope).await?;
                view::report::write(locale, &mut report, verifier_url.as_deref(), spool.writer()).await?;
                let session = report.session.number;
                (format!("session-{session}.html"), rich!(locale, "export-report", session = session))
            }
        };
        let id = if format == Format::Csv { "verifier-for-log" } else { "verifier-for-file" };
        let link = verifier_url.map(|url| view::report::verifier_link(locale, id, &url));
        Ok((spool.bundle(&name, file_limit)?, joined([Some(about), link], "\n")))
    });
    send(exchange, work).await
}

/// Sends a bundle to the caller alone, a part to a message.
pub async fn send(exchange: &Exchange, work: impl Future<Output = Result<(Bundle, Text), Refusal>> + Send) -> Done {
    let locale = exchange.locale;
    let mut rest = None;
    let first = async {
        let (bundle, about) = work.await?;
        if bundle.parts > MOST_PARTS {
            return Err(Denial::ExportTooLarge.into());
        }
        Ok(rest.insert(bundle).next_card(locale, &about)?.unwrap_or_default())
    };
    if let (Sent::Card(_), Some(mut bundle)) = (exchange.answer(Mode::Private, first).await, rest) {
        while let Some(part) = bundle.next_card(locale, &Text::default()).transpose() {
            exchange.follow_up(part.unwrap_or_else(|error| view::errors::card(locale, &error.into()))).await;
        }
    }
    Ok(())
}
