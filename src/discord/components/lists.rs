//! The two lists of components: by the action that each stands for, and by the custom id that it reads.

use serenity::all::ButtonStyle;

use super::follow_ups::{AddDamage, AskDamage, Commit, OfRoll, Pick, ShortStep};
use super::panels::{ShortEdge, ShortPanel};
use super::{
    Blank, CustomId, Pair, Press, Source, campaign, characters, check, combat, fixes, history, macros, panels, privacy,
    read_as, reports, roll, session, tables, write,
};
use crate::app::Page;
use crate::view::{Action, Locale};

/// The custom id that stands for an action, and its look as a button.
pub(super) fn identify(locale: Locale, action: &Action) -> (String, ButtonStyle) {
    match action.clone() {
        Action::Again(request) => write::<roll::Again>(locale, request),
        Action::Fix(request) => write::<fixes::Fix>(locale, request.into()),
        Action::Odds(request) => write::<roll::Odds>(locale, request),
        Action::View(request) => write::<roll::View>(locale, request),
        Action::Reveal(request) => write::<roll::Reveal>(locale, request),
        Action::Pick { topic, places, is_on_card } => {
            let write = if is_on_card { write::<Pick<true>> } else { write::<Pick<false>> };
            write(locale, Pair(topic.request, OfRoll(topic.roll, Pair(places.0, topic.key))))
        }
        Action::FollowUp { request, step, is_on_card } => {
            let write = if is_on_card { write::<Commit<true>> } else { write::<Commit<false>> };
            write(locale, Pair(request, OfRoll(step.roll, ShortStep(step.step))))
        }
        Action::AskDamage { request, roll } => write::<AskDamage>(locale, Pair(request, Blank(roll))),
        Action::AddDamage { request, roll } => write::<AddDamage>(locale, Pair(request, Blank(roll))),
        Action::AnswerCheck(request, edge) => {
            let write = if edge.is_some() { write::<check::Roll<true>> } else { write::<check::Roll<false>> };
            write(locale, Pair(request, Blank(edge.map(ShortEdge))))
        }
        Action::AskAnswer(request) => write::<check::Ask>(locale, request),
        Action::AnswerWith(request) => write::<check::RollWith>(locale, request),
        Action::ViewCheck(request) => write::<check::View>(locale, request),
        Action::OpenPanel(panel) => write::<panels::Open>(locale, ShortPanel(panel)),
        Action::SwitchPanel(panel) => write::<panels::Switch>(locale, ShortPanel(panel)),
        Action::PanelRoll { panel, tag } => write::<panels::Tap>(locale, Pair(tag, ShortPanel(panel))),
        Action::PanelMenu { panel, place } => write::<panels::Menu>(locale, Pair(place, ShortPanel(panel))),
        Action::UseCharacter { place } => write::<characters::Use>(locale, place),
        Action::EditCharacter(id) => write::<characters::Edit>(locale, id),
        Action::SaveCharacter(id) => write::<characters::Save>(locale, id),
        Action::PasteCharacter => write::<characters::Paste>(locale, String::new()),
        Action::Join { in_place: true } => write::<combat::Join<true>>(locale, String::new()),
        Action::Join { in_place: false } => write::<combat::Join<false>>(locale, String::new()),
        Action::JoinAs { in_place } => write::<combat::JoinAs>(locale, in_place),
        Action::NextTurn(turn) => write::<combat::NextTurn>(locale, turn.into()),
        Action::PreviousTurn(turn) => write::<combat::PreviousTurn>(locale, turn.into()),
        Action::EndFight(turn) => write::<combat::End>(locale, turn.into()),
        Action::ActingSheet => write::<combat::ActingSheet>(locale, String::new()),
        Action::Attack(foe) => write::<combat::Attack>(locale, foe),
        Action::AttackMenu { place } => write::<combat::AttackMenu>(locale, place),
        Action::ShowHealth => write::<combat::ShowHealth>(locale, String::new()),
        Action::AskHealth { place } => write::<combat::AskHealth>(locale, place),
        Action::ChangeHealth(id) => write::<combat::ChangeHealth>(locale, id),
        Action::ApplyAttack(request) => write::<combat::ApplyAttack>(locale, request),
        Action::ApplyCheck(request) => write::<combat::ApplyCheck>(locale, request),
        Action::History(query, Page::Before(entry)) => write::<history::Older>(locale, Pair(entry, query.into())),
        Action::History(query, Page::After(entry)) => write::<history::Newer>(locale, Pair(entry, query.into())),
        Action::Macros { page } => write::<macros::ListPage>(locale, page),
        Action::MakeAttack(name) => write::<macros::MakeAttack>(locale, name),
        Action::Tables { page } => write::<tables::ListPage>(locale, page),
        Action::SaveTable { is_personal, name } => write::<tables::Save>(locale, Pair(is_personal, name)),
        Action::Sessions { campaign, page } => write::<session::ListPage>(locale, Pair(campaign, page)),
        Action::Erase { user } => write::<privacy::Erase>(locale, user),
        Action::DeleteCampaign(campaign) => write::<campaign::Delete>(locale, campaign),
        Action::OddsTable(dice) => write::<reports::OddsTable>(locale, dice.0),
        Action::Combinations(dice) => write::<reports::Combinations>(locale, dice.0),
        Action::SimulateAgain { trials, dice } => write::<reports::SimulateAgain>(locale, Pair(trials, dice.0)),
        Action::SimulationCounts { trials, seed, dice } => {
            write::<reports::SimulationCounts>(locale, Pair(trials, Pair(seed, dice.0)))
        }
        Action::AuditDetails(scope, dice) => {
            write::<reports::AuditDetails>(locale, Pair(reports::Within(scope), Blank(dice.map(|dice| dice.0))))
        }
        Action::LuckDetails(scope) => write::<reports::LuckDetails>(locale, reports::Within(scope)),
        Action::SessionReport(scope) => write::<reports::SessionReport>(locale, reports::Within(scope)),
    }
}

/// Every component that can be pressed, including any that new cards no longer have.
pub(super) const READERS: &[fn(CustomId, &Source) -> Option<Press>] = &[
    read_as::<roll::Again>,
    read_as::<fixes::Fix>,
    read_as::<roll::Odds>,
    read_as::<roll::View>,
    read_as::<roll::Reveal>,
    read_as::<Pick<true>>,
    read_as::<Pick<false>>,
    read_as::<Commit<true>>,
    read_as::<Commit<false>>,
    read_as::<AskDamage>,
    read_as::<AddDamage>,
    read_as::<check::RollAtOnce>,
    read_as::<check::Roll<true>>,
    read_as::<check::Roll<false>>,
    read_as::<check::Ask>,
    read_as::<check::RollWith>,
    read_as::<check::View>,
    read_as::<panels::Open>,
    read_as::<panels::Switch>,
    read_as::<panels::Tap>,
    read_as::<panels::Menu>,
    read_as::<characters::Use>,
    read_as::<characters::Edit>,
    read_as::<characters::Save>,
    read_as::<characters::Paste>,
    read_as::<combat::Join<true>>,
    read_as::<combat::Join<false>>,
    read_as::<combat::JoinAs>,
    read_as::<combat::NextTurn>,
    read_as::<combat::PreviousTurn>,
    read_as::<combat::End>,
    read_as::<combat::ActingSheet>,
    read_as::<combat::Attack>,
    read_as::<combat::AttackMenu>,
    read_as::<combat::ShowHealth>,
    read_as::<combat::AskHealth>,
    read_as::<combat::ChangeHealth>,
    read_as::<combat::ApplyAttack>,
    read_as::<combat::ApplyCheck>,
    read_as::<history::Older>,
    read_as::<history::Newer>,
    read_as::<macros::ListPage>,
    read_as::<macros::MakeAttack>,
    read_as::<tables::ListPage>,
    read_as::<tables::Save>,
    read_as::<session::ListPage>,
    read_as::<privacy::Erase>,
    read_as::<campaign::Delete>,
    read_as::<reports::OddsTable>,
    read_as::<reports::Combinations>,
    read_as::<reports::SimulateAgain>,
    read_as::<reports::SimulationCounts>,
    read_as::<reports::AuditDetails>,
    read_as::<reports::LuckDetails>,
    read_as::<reports::SessionReport>,
];
