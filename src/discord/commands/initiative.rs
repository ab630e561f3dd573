use super::arguments::Suggested;
use super::{Context, Done, Exchange, Mode};
use crate::app::{Entrant, Refusal, Tracker, Vitals, Whom};
use crate::discord::tracker;

#[poise::command(
    slash_command,
    subcommands("start", "join", "show", "next", "back", "hp", "condition", "remove", "clear")
)]
pub async fn initiative(_context: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn start(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    post(exchange, false, exchange.app().start_combat(&exchange.caller)).await
}

#[poise::command(slash_command)]
async fn join(
    context: Context<'_>,
    dice: Option<Suggested>,
    name: Option<Suggested>,
    hp: Option<i64>,
    ac: Option<i64>,
) -> Done {
    let exchange = Exchange::of(context);
    let app = exchange.app();
    let is_secret = hp.is_some() && app.joining(&exchange.caller).await.map_or(true, |joining| joining.hides_hp);
    let [hp, ac] = [hp, ac].map(|number| number.map(|number| number.to_string()));
    let entrant =
        Entrant { dice: dice.as_deref(), name: name.as_deref(), hp: hp.as_deref(), ac: ac.as_deref(), count: None };
    post(exchange, is_secret, app.join_combat(&exchange.caller, entrant, None)).await
}

#[poise::command(slash_command)]
async fn show(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    let shown = async { Ok(Tracker { combat: exchange.app().combat(&exchange.caller).await?, news: Vec::new() }) };
    post(exchange, false, shown).await
}

#[poise::command(slash_command)]
async fn next(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    post(exchange, false, exchange.app().next_turn(&exchange.caller, None)).await
}

#[poise::command(slash_command)]
async fn back(context: Context<'_>) -> Done {
    let exchange = Exchange::of(context);
    post(exchange, false, exchange.app().previous_turn(&exchange.caller, None)).await
}

#[poise::command(slash_command)]
async fn hp(context: Context<'_>, name: Suggested, change: String) -> Done {
    let exchange = Exchange::of(context);
    let app = exchange.app();
    let whom = Whom::Named(&name);
    let is_open =
        app.combat(&exchange.caller).await.is_ok_and(|combat| combat.find(whom).is_ok_and(|one| !one.hides_hp));
    let vitals = Vitals { change: Some(&change), ..Vitals::default() };
    post(exchange, !is_open, app.change_vitals(&exchange.caller, whom, vitals)).await
}

#[poise::command(slash_command)]
async fn condition(context: Context<'_>, name: Suggested, text: String, rounds: Option<i64>) -> Done {
    let exchange = Exchange::of(context);
    let rounds = rounds.map(|rounds| rounds.to_string());
    let vitals = Vitals { change: None, condition: Some(&text), rounds: rounds.as_deref() };
    post(exchange, false, exchange.app().change_vitals(&exchange.caller, Whom::Named(&name), vitals)).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, name: Suggested) -> Done {
    let exchange = Exchange::of(context);
    post(exchange, false, exchange.app().leave_combat(&exchange.caller, &name)).await
}

#[poise::command(slash_command)]
async fn clear(context: Context<'_>) -> Done {
    tracker::clear(Exchange::of(context), None).await;
    Ok(())
}

/// `is_secret` says that the command's options give hidden hit points away.
async fn post(
    exchange: &Exchange,
    is_secret: bool,
    change: impl Future<Output = Result<Tracker, Refusal>> + Send,
) -> Done {
    tracker::post(exchange, if is_secret { Mode::Private } else { Mode::Public }, change).await;
    Ok(())
}
