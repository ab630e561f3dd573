//! The buttons and forms of a fight.

use serenity::all::ButtonStyle;

use super::{Component, Pair, Source, panels};
use crate::app::{CombatDenial, CombatantId, Entrant, Refusal, RequestId, Rolls, Turn, Vitals, Whom};
use crate::discord::exchange::{Exchange, Mode};
use crate::discord::tracker;
use crate::view::combat;

/// The round, and whose turn it is. A button acts on the turn that its card shows, so two presses move on by one.
type ShortTurn = Pair<i64, CombatantId>;

impl From<ShortTurn> for Turn {
    fn from(Pair(round, current): ShortTurn) -> Self {
        Self { round, current }
    }
}

impl From<Turn> for ShortTurn {
    fn from(turn: Turn) -> Self {
        Pair(turn.round, turn.current)
    }
}

pub struct NextTurn;

impl Component for NextTurn {
    const NAME: &str = "turn";
    const STYLE: ButtonStyle = ButtonStyle::Primary;
    type State = ShortTurn;

    async fn press(exchange: &Exchange, _: Source, turn: ShortTurn) {
        tracker::post(exchange, Mode::Public, exchange.app().next_turn(&exchange.caller, Some(turn.into()))).await;
    }
}

pub struct PreviousTurn;

impl Component for PreviousTurn {
    const NAME: &str = "back";
    type State = ShortTurn;

    async fn press(exchange: &Exchange, _: Source, turn: ShortTurn) {
        tracker::post(exchange, Mode::Public, exchange.app().previous_turn(&exchange.caller, Some(turn.into()))).await;
    }
}

pub struct End;

impl Component for End {
    const NAME: &str = "end-fight";
    const STYLE: ButtonStyle = ButtonStyle::Success;
    type State = ShortTurn;

    async fn press(exchange: &Exchange, _: Source, turn: ShortTurn) {
        tracker::clear(exchange, Some(turn.into())).await;
    }
}

/// Rolls the presser's initiative, or asks for it. With `IN_PLACE`, the roll goes on the pressed card.
pub struct Join<const IN_PLACE: bool>;

impl<const IN_PLACE: bool> Component for Join<IN_PLACE> {
    const NAME: &'static str = if IN_PLACE { "join" } else { "latecomer" };
    const STYLE: ButtonStyle = if IN_PLACE { ButtonStyle::Success } else { ButtonStyle::Secondary };
    type State = String;

    async fn press(exchange: &Exchange, source: Source, _: String) {
        match exchange.app().joining(&exchange.caller).await {
            Ok(joining) if joining.is_ready => join(exchange, &source, Entrant::default(), IN_PLACE).await,
            joining => {
                exchange.ask(joining.map(|joining| combat::join_form(exchange.locale, &joining, IN_PLACE))).await
            }
        }
    }
}

/// The form that [`Join`] opens.
pub struct JoinAs;

impl Component for JoinAs {
    const NAME: &str = "joined";
    type State = bool;

    async fn press(exchange: &Exchange, source: Source, in_place: bool) {
        // The box asks for a bonus, so bare numbers are one.
        let is_bare =
            |dice: &str| dice.starts_with(|c: char| c.is_ascii_digit()) && !dice.contains(char::is_alphabetic);
        let dice = source.filled(0).map(|dice| format!("{}{dice}", if is_bare(dice) { "+" } else { "" }));
        let [name, hp, ac, count] = [1, 2, 3, 4].map(|place| source.filled(place));
        join(exchange, &source, Entrant { dice: dice.as_deref(), name, hp, ac, count }, in_place).await;
    }
}

async fn join(exchange: &Exchange, source: &Source, entrant: Entrant<'_>, in_place: bool) {
    let app = exchange.app();
    // A form may have stood open while the fight began, and its card has then been cut down.
    let is_current = async || app.combat(&exchange.caller).await.is_ok_and(|combat| combat.message == Some(source.id));
    if !(in_place && is_current().await) {
        return tracker::post(exchange, Mode::Public, app.join_combat(&exchange.caller, entrant, None)).await;
    }
    // Taken within the work, so that a long wait is deferred, and held until the update has been sent.
    let mut lock = None;
    let work = async {
        lock = Some(exchange.bot.message_locks.lock(source.id).await);
        Ok(combat::card(source.language, &app.join_combat(&exchange.caller, entrant, Some(source.id)).await?))
    };
    exchange.answer_roll(source.update(), work).await;
}

/// Opens the sheet of whoever is up, if they are the presser's, and else that of the character in use.
pub struct ActingSheet;

impl Component for ActingSheet {
    const NAME: &str = "acting";
    type State = String;

    async fn press(exchange: &Exchange, _: Source, _: String) {
        open_for_turn(exchange, None).await;
    }
}

/// Opens the presser's attacks on one foe.
pub struct Attack;

impl Component for Attack {
    const NAME: &str = "foe";
    type State = CombatantId;

    async fn press(exchange: &Exchange, _: Source, foe: CombatantId) {
        open_for_turn(exchange, Some(foe)).await;
    }
}

/// As [`Attack`], where the foes are too many for buttons.
pub struct AttackMenu;

impl Component for AttackMenu {
    const NAME: &str = "foes";
    /// Its place on the card.
    type State = usize;

    async fn press(exchange: &Exchange, source: Source, _: usize) {
        match picked(&source) {
            Ok(foe) => open_for_turn(exchange, Some(foe)).await,
            Err(refusal) => exchange.refuse(refusal).await,
        }
    }
}

async fn open_for_turn(exchange: &Exchange, foe: Option<CombatantId>) {
    let whose = match exchange.app().combat(&exchange.caller).await {
        Ok(combat) => combat.acting_for(exchange.caller.user),
        Err(refusal) => return exchange.refuse(refusal).await,
    };
    let rolls = foe.map_or(Rolls::Sheet { whose, page: 0 }, |foe| Rolls::Attacks { whose, foe });
    panels::show(exchange, Mode::Private, rolls.into()).await;
}

fn picked(source: &Source) -> Result<CombatantId, Refusal> {
    source.entered(0).parse().map_err(|_| CombatDenial::Gone.into())
}

/// Shows the presser the hit points that they may know, with a menu to change them.
pub struct ShowHealth;

impl Component for ShowHealth {
    const NAME: &str = "health";
    type State = String;

    async fn press(exchange: &Exchange, _: Source, _: String) {
        exchange.answer(Mode::Private, tracker::health(exchange)).await;
    }
}

/// That menu.
pub struct AskHealth;

impl Component for AskHealth {
    const NAME: &str = "patient";
    /// Its place on the card.
    type State = usize;

    async fn press(exchange: &Exchange, source: Source, _: usize) {
        let form = async {
            let fight = exchange.app().combat(&exchange.caller).await?;
            Ok(combat::health_form(exchange.locale, fight.find(Whom::Id(picked(&source)?))?))
        };
        exchange.ask(form.await).await;
    }
}

/// The form that [`AskHealth`] opens.
pub struct ChangeHealth;

impl Component for ChangeHealth {
    const NAME: &str = "vitals";
    type State = CombatantId;

    async fn press(exchange: &Exchange, source: Source, id: CombatantId) {
        let [change, condition, rounds] = [0, 1, 2].map(|place| source.filled(place));
        let changed =
            exchange.app().change_vitals(&exchange.caller, Whom::Id(id), Vitals { change, condition, rounds });
        tracker::post(exchange, source.private_answer(exchange), changed).await;
    }
}

/// Takes the damage on an attack's card off its foe's hit points.
pub struct ApplyAttack;

impl Component for ApplyAttack {
    const NAME: &str = "apply";
    const STYLE: ButtonStyle = ButtonStyle::Danger;
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, request: RequestId) {
        tracker::post(exchange, Mode::Public, exchange.app().apply_attack(&exchange.caller, request)).await;
    }
}

/// As [`ApplyAttack`], for those who have answered a check.
pub struct ApplyCheck;

impl Component for ApplyCheck {
    const NAME: &str = "apply-check";
    const STYLE: ButtonStyle = ButtonStyle::Danger;
    type State = RequestId;

    async fn press(exchange: &Exchange, _: Source, request: RequestId) {
        tracker::post(exchange, Mode::Public, exchange.app().apply_check(&exchange.caller, request)).await;
    }
}
