use serde_json::json;

use super::history::{Query, SEARCH_CHARS};
use super::panels::ShortPanel;
use super::*;
use crate::app::{
    Audience, CampaignId, CharacterId, CombatantId, EntryId, Page, Panel, RequestId, RollRequest, Rolls, Style, Tag,
    Topic, Turn, UserId, Visibility, Whose,
};
use crate::engine::command::follow::Places;
use crate::engine::notation::Edge;
use crate::view::{Action, HistoryQuery, ReportScope, ShortDice};

fn written(locale: Locale, action: Action) -> (String, serde_json::Value) {
    let button = json!(button(locale, &Button { label: "Label".to_owned(), action }));
    (button["custom_id"].as_str().unwrap().to_owned(), button["style"].clone())
}

fn state<C: Component>(custom_id: &str) -> Option<C::State> {
    CustomId::split(custom_id).filter(|id| id.name == C::NAME)?.state.parse().ok()
}

#[test]
fn the_longest_id_fits_and_reads_back() {
    let query = HistoryQuery {
        campaign: CampaignId(9_999_999_999),
        player: Some(UserId(i64::MAX)),
        session: Some(9_999_999),
        search: Some(":é".repeat(SEARCH_CHARS / 2)),
    };
    let entry = EntryId(999_999_999_999);
    let (id, _) = written(Locale::French, Action::History(query.clone(), Page::After(entry)));
    assert!(id.chars().count() <= 100, "{id}");
    assert_eq!(CustomId::split(&id).unwrap().language, Locale::French);
    assert_eq!(state::<history::Newer>(&id), Some(Pair(entry, Query::from(query))));
}

#[test]
fn the_longest_ids_of_reports_fit() {
    let dice = |room| ShortDice("1".repeat(room));
    let scope =
        ReportScope { campaign: CampaignId(9_999_999_999), player: Some(UserId(i64::MIN)), session: Some(9_999_999) };
    let counts = Action::SimulationCounts { trials: 1_000_000, seed: u32::MAX, dice: dice(ShortDice::ROOM) };
    let audit = Action::AuditDetails(scope, Some(dice(ShortDice::ROOM_BESIDE_SCOPE)));
    let [counts, audit] = [counts, audit].map(|action| written(Locale::French, action).0);
    assert!(counts.len() <= 100 && audit.len() <= 100, "{counts}\n{audit}");
    assert_eq!(state::<reports::AuditDetails>(&audit).unwrap().0, reports::Within(scope));
}

#[test]
fn the_longest_id_of_a_fix_fits_and_reads_back() {
    let request = RollRequest {
        typed: ":".repeat(crate::view::hints::ROOM_FOR_A_FIX),
        audience: Some(Audience::Logged(Visibility::Blind)),
        seed: Some(u32::MAX),
        style: Some(Style::Compact),
        again: false,
    };
    let (id, _) = written(Locale::French, Action::Fix(request.clone()));
    assert!(id.len() <= 100, "{id}");
    assert_eq!(state::<fixes::Fix>(&id), Some(request.into()));
    assert_eq!(state::<fixes::Fix>("1:en:fix:z:::=1d20"), None);
}

#[test]
fn the_longest_id_of_a_follow_up_fits() {
    let places = (0..crate::engine::command::follow::MOST_DICE).collect();
    let key = "a".repeat(crate::engine::games::limits::NAME_CHARS);
    let topic = Topic { request: RequestId(i64::MIN), roll: Some(9), key };
    let (id, _) = written(Locale::French, Action::Pick { topic, places, is_on_card: true });
    assert!(id.len() <= 100, "{id}");
}

#[test]
fn the_longest_id_of_a_panel_fits_and_reads_back() {
    let rolls =
        Rolls::Attacks { whose: Whose::Combatant(CombatantId(999_999_999_999)), foe: CombatantId(999_999_999_999) };
    let panel = Panel { rolls, edge: Some(Edge::Disadvantage), riders: vec![Tag(u32::MAX); 5] };
    let (id, _) = written(Locale::French, Action::PanelRoll { panel: panel.clone(), tag: Tag(u32::MAX) });
    assert!(id.len() <= 100, "{id}");
    assert_eq!(state::<panels::Tap>(&id), Some(Pair(Tag(u32::MAX), ShortPanel(panel))));
}

#[test]
fn ids_that_are_out_in_channels_keep_their_meaning() {
    assert_eq!(state::<roll::Again>("1:en:again:14"), Some(RequestId(14)));
    assert_eq!(state::<check::RollAtOnce>("1:en:check:14"), Some(RequestId(14)));
    assert_eq!(state::<combat::NextTurn>("1:fr:turn:2:7"), Some(Pair(2, CombatantId(7))));
    for foreign in ["", "again:14", "0:en:again:14", "1:en:again:x", "1:en:again:1:2", "1:en:juggle:1"] {
        assert!(Press::read(foreign, PressedMessage::default(), Vec::new()).is_none(), "{foreign}");
    }
}

#[test]
fn every_action_keeps_its_id_and_look_and_has_one_handler() {
    use ButtonStyle::{Danger, Primary, Secondary, Success};
    let character = CharacterId(4);
    let foe = CombatantId(7);
    let attacks = Rolls::Attacks { whose: Whose::InUse, foe };
    let rolls = Rolls::Sheet { whose: Whose::Character(character), page: 1 };
    let sheet = Panel { rolls, edge: Some(Edge::Advantage), riders: vec![Tag(0xab), Tag(0xc)] };
    let request = RequestId(14);
    let topic = |roll, key: &str| Topic { request, roll, key: key.to_owned() };
    let campaign = CampaignId(3);
    let query = HistoryQuery { campaign, player: None, session: Some(2), search: None };
    let dice = || ShortDice("2d6 + 1".to_owned());
    let scope = ReportScope { campaign, player: None, session: Some(2) };
    for (action, id, style) in [
        (Action::Again(request), "1:en:again:14", Secondary),
        (Action::Odds(request), "1:en:odds:14", Secondary),
        (Action::View(request), "1:en:view:14", Secondary),
        (Action::Reveal(request), "1:en:reveal:14", Secondary),
        (
            Action::Pick { topic: topic(None, "push"), places: Places(0), is_on_card: true },
            "1:en:choices:14:0:push",
            Secondary,
        ),
        (
            Action::Pick { topic: topic(Some(1), "reroll"), places: Places(5), is_on_card: false },
            "1:en:pick:14:1#5:reroll",
            Secondary,
        ),
        (
            Action::FollowUp { request, step: "push".parse().unwrap(), is_on_card: true },
            "1:en:then:14:0:push",
            Secondary,
        ),
        (
            Action::FollowUp { request, step: "add d4".parse().unwrap(), is_on_card: false },
            "1:en:commit:14:add +1d4",
            Primary,
        ),
        (Action::AskDamage { request, roll: None }, "1:en:ask-damage:14:", Primary),
        (Action::AddDamage { request, roll: Some(1) }, "1:en:add-damage:14:1", Secondary),
        (Action::AnswerCheck(request, None), "1:en:answer:14:", Primary),
        (Action::AnswerCheck(request, Some(Edge::Disadvantage)), "1:en:answer-edge:14:-", Secondary),
        (Action::AskAnswer(request), "1:en:ask-answer:14", Secondary),
        (Action::AnswerWith(request), "1:en:answer-with:14", Secondary),
        (Action::ViewCheck(request), "1:en:view-check:14", Secondary),
        (Action::OpenPanel(Rolls::Pad(None).into()), "1:en:panel:p:::", Secondary),
        (Action::SwitchPanel(sheet.clone()), "1:en:switch:s:4:1:+:ab:c", Secondary),
        (Action::PanelRoll { panel: attacks.into(), tag: Tag(255) }, "1:en:tap:ff:a::7:", Primary),
        (Action::PanelMenu { panel: sheet, place: 2 }, "1:en:menu:2:s:4:1:+:ab:c", Secondary),
        (Action::UseCharacter { place: 0 }, "1:en:cast:0", Secondary),
        (Action::EditCharacter(character), "1:en:edit:4", Secondary),
        (Action::SaveCharacter(character), "1:en:edited:4", Secondary),
        (Action::PasteCharacter, "1:en:pasted:", Secondary),
        (Action::Join { in_place: true }, "1:en:join:", Success),
        (Action::Join { in_place: false }, "1:en:latecomer:", Secondary),
        (Action::JoinAs { in_place: false }, "1:en:joined:false", Secondary),
        (Action::PreviousTurn(Turn { round: 2, current: foe }), "1:en:back:2:7", Secondary),
        (Action::EndFight(Turn { round: 2, current: foe }), "1:en:end-fight:2:7", Success),
        (Action::ActingSheet, "1:en:acting:", Secondary),
        (Action::Attack(foe), "1:en:foe:7", Secondary),
        (Action::AttackMenu { place: 1 }, "1:en:foes:1", Secondary),
        (Action::ShowHealth, "1:en:health:", Secondary),
        (Action::AskHealth { place: 1 }, "1:en:patient:1", Secondary),
        (Action::ChangeHealth(foe), "1:en:vitals:7", Secondary),
        (Action::ApplyAttack(request), "1:en:apply:14", Danger),
        (Action::ApplyCheck(request), "1:en:apply-check:14", Danger),
        (Action::NextTurn(Turn { round: 2, current: CombatantId(7) }), "1:en:turn:2:7", Primary),
        (Action::History(query.clone(), Page::Before(EntryId(9))), "1:en:older:9:3::2:", Secondary),
        (Action::History(query, Page::After(EntryId(9))), "1:en:newer:9:3::2:", Secondary),
        (Action::Macros { page: 1 }, "1:en:macros:1", Secondary),
        (Action::MakeAttack("épée".to_owned()), "1:en:attack:épée", Secondary),
        (Action::Tables { page: 1 }, "1:en:tables:1", Secondary),
        (Action::SaveTable { is_personal: true, name: "loot".to_owned() }, "1:en:rows:true:loot", Secondary),
        (Action::Sessions { campaign, page: 1 }, "1:en:sessions:3:1", Secondary),
        (Action::Erase { user: UserId(5) }, "1:en:erase:5", Danger),
        (Action::DeleteCampaign(campaign), "1:en:delete:3", Danger),
        (Action::OddsTable(dice()), "1:en:table:2d6 + 1", Secondary),
        (Action::Combinations(dice()), "1:en:combinations:2d6 + 1", Secondary),
        (Action::SimulateAgain { trials: 50, dice: dice() }, "1:en:rerun:50:2d6 + 1", Secondary),
        (Action::SimulationCounts { trials: 50, seed: 7, dice: dice() }, "1:en:counts:50:7:2d6 + 1", Secondary),
        (Action::AuditDetails(scope, Some(dice())), "1:en:audit:3,,2:2d6 + 1", Secondary),
        (Action::AuditDetails(scope, None), "1:en:audit:3,,2:", Secondary),
        (Action::Fix(RollRequest { typed: "1d20".to_owned(), ..RollRequest::default() }), "1:en:fix::::=1d20", Primary),
        (Action::LuckDetails(scope), "1:en:luck:3,,2", Secondary),
        (Action::SessionReport(scope), "1:en:report:3,,2", Secondary),
    ] {
        assert_eq!(written(Locale::English, action), (id.to_owned(), json!(style)));
        let source = Source {
            id: MessageId(1),
            language: Locale::English,
            is_private: false,
            text: String::new(),
            entered: Vec::new(),
        };
        let handlers = READERS.iter().filter_map(|read| read(CustomId::split(id)?, &source));
        assert_eq!(handlers.count(), 1, "{id}");
    }
}
