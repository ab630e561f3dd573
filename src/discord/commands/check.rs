use super::arguments::{Choice, Suggested};
use super::{Context, Done, Exchange, Mode};
use crate::app::{Call, Visibility};
use crate::view;

#[poise::command(slash_command)]
pub async fn check(
    context: Context<'_>,
    dice: Option<Suggested>,
    dc: Option<i64>,
    skill: Option<Suggested>,
    visibility: Option<Choice<Visibility>>,
    damage: Option<String>,
) -> Done {
    let exchange = Exchange::of(context);
    let call = Call {
        dice: dice.as_deref(),
        dc,
        skill: skill.as_deref(),
        visibility: visibility.map_or(Visibility::Public, |choice| choice.0),
        damage: damage.as_deref(),
    };
    let work =
        async { Ok(view::checks::card(exchange.locale, &exchange.app().call_check(&exchange.caller, call).await?)) };
    exchange.answer_roll(Mode::Public, work).await;
    Ok(())
}
