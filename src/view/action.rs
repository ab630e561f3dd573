//! What a button, a menu or a form asks for.

use super::{ReportScope, ShortDice};
use crate::app::{CampaignId, CharacterId, CombatantId, Page, Panel, RequestId, RollRequest, Tag, Topic, Turn, UserId};
use crate::engine::command::follow::{Move, Places};
use crate::engine::notation::Edge;

/// All that a button needs, so that it works after a restart. Rolls and checks go by their request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Again(RequestId),
    /// Rolls a text that was offered in place of what was typed.
    Fix(RollRequest),
    Odds(RequestId),
    View(RequestId),
    Reveal(RequestId),
    /// Shows the choices of a follow-up, with these dice picked.
    Pick {
        topic: Topic,
        places: Places,
        /// The button is on the roll's own card, and not on that of its choices.
        is_on_card: bool,
    },
    FollowUp {
        request: RequestId,
        step: Move,
        is_on_card: bool,
    },
    /// Opens the form in which damage is added to a roll.
    AskDamage {
        request: RequestId,
        /// Its place among the command's rolls, where there are several.
        roll: Option<usize>,
    },
    /// That form.
    AddDamage {
        request: RequestId,
        roll: Option<usize>,
    },
    AnswerCheck(RequestId, Option<Edge>),
    /// Opens the form of a check, which is sent as [`AnswerWith`](Self::AnswerWith).
    AskAnswer(RequestId),
    AnswerWith(RequestId),
    ViewCheck(RequestId),
    /// Sends the presser a copy of their own.
    OpenPanel(Panel),
    /// Changes that copy.
    SwitchPanel(Panel),
    PanelRoll {
        panel: Panel,
        tag: Tag,
    },
    /// Like every menu, it has its place on the card, as no two ids there may be alike.
    PanelMenu {
        panel: Panel,
        place: usize,
    },
    UseCharacter {
        place: usize,
    },
    /// Opens the form that is sent as [`SaveCharacter`](Self::SaveCharacter).
    EditCharacter(CharacterId),
    SaveCharacter(CharacterId),
    PasteCharacter,
    /// It may open the form that is sent as [`JoinAs`](Self::JoinAs).
    Join {
        /// The roll goes on the pressed card, and not on a new one.
        in_place: bool,
    },
    JoinAs {
        in_place: bool,
    },
    NextTurn(Turn),
    PreviousTurn(Turn),
    EndFight(Turn),
    ActingSheet,
    Attack(CombatantId),
    AttackMenu {
        place: usize,
    },
    ShowHealth,
    /// Opens the form that is sent as [`ChangeHealth`](Self::ChangeHealth).
    AskHealth {
        place: usize,
    },
    ChangeHealth(CombatantId),
    ApplyAttack(RequestId),
    ApplyCheck(RequestId),
    History(HistoryQuery, Page),
    Macros {
        page: usize,
    },
    /// For the presser's macro of this name.
    MakeAttack(String),
    Tables {
        page: usize,
    },
    /// Saves what was pasted in a form.
    SaveTable {
        is_personal: bool,
        name: String,
    },
    Sessions {
        campaign: CampaignId,
        page: usize,
    },
    Erase {
        user: UserId,
    },
    DeleteCampaign(CampaignId),
    OddsTable(ShortDice),
    Combinations(ShortDice),
    SimulateAgain {
        trials: u32,
        dice: ShortDice,
    },
    SimulationCounts {
        trials: u32,
        seed: u32,
        dice: ShortDice,
    },
    AuditDetails(ReportScope, Option<ShortDice>),
    LuckDetails(ReportScope),
    SessionReport(ReportScope),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryQuery {
    pub campaign: CampaignId,
    pub player: Option<UserId>,
    pub session: Option<i64>,
    pub search: Option<String>,
}
