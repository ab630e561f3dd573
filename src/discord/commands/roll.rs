use super::arguments::{Choice, Suggested};
use super::{Context, Done, Exchange, Mode};
use crate::app::{Audience, Refusal, RollRequest, Shown, Style};
use crate::view::{self, Card};

#[poise::command(slash_command)]
pub async fn roll(
    context: Context<'_>,
    dice: Suggested,
    visibility: Option<Choice<Audience>>,
    seed: Option<u32>,
    style: Option<Choice<Style>>,
) -> Done {
    let exchange = Exchange::of(context);
    let request = RollRequest {
        typed: dice.0,
        audience: visibility.map(|choice| choice.0),
        seed,
        again: false,
        style: style.map(|choice| choice.0),
    };
    answer(exchange, request).await;
    Ok(())
}

pub async fn answer(exchange: &Exchange, request: RollRequest) {
    let mode = if request.is_private() { Mode::Private } else { Mode::Public };
    let work = async {
        let shown = exchange.app().roll(&exchange.caller, request).await?;
        card(exchange, shown).await
    };
    exchange.answer_roll(mode, work).await;
}

pub async fn card(exchange: &Exchange, shown: Shown) -> Result<Card, Refusal> {
    match shown {
        Shown::Roll(roll) => exchange.roll_card(roll, view::roll::card).await,
        Shown::Stub { request, name, stamp } => Ok(view::roll::stub(exchange.locale, request, name.as_deref(), stamp)),
    }
}
