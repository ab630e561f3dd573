use super::arguments::Suggested;
use super::{Context, Done, Exchange, Mode};
use crate::app::{Stats, Subject};
use crate::view;

#[poise::command(slash_command)]
pub async fn stats(context: Context<'_>, dice: Suggested, versus: Option<Suggested>, total: Option<i64>) -> Done {
    let exchange = Exchange::of(context);
    let app = exchange.app();
    let caller = &exchange.caller;
    let locale = exchange.locale;
    let file_limit = exchange.file_limit;
    // It is read first, as a deferral fixes who sees the reply.
    let subject = app.subject_with_rows(caller, &dice.0).await;
    let mode = if subject.as_ref().is_ok_and(Subject::is_personal) { Mode::Private } else { Mode::Public };
    let work = async {
        let subject = subject?;
        let rival = match versus {
            Some(Suggested(rival)) => Some(app.subject(caller, &rival).await?),
            None => None,
        };
        exchange
            .heavy(move |app, _| async move {
                view::stats::illustrated(locale, &Stats::new(subject, total, rival, app.allowance)?, file_limit)
            })
            .await
    };
    exchange.reply(mode, work).await
}
