//! The buttons and menus under cards, and forms. Each is a [`Component`], which holds its id, its look and its handler.
//!
//! `view` puts a button on a card as a label and an [`Action`]. All that the handler needs goes in the 100 characters
//! of the custom id, `1:language:name:state`, so the button still works after a restart. Posted buttons outlive the
//! program, so never change a name or the form of its state: add another.

mod campaign;
mod characters;
mod check;
mod combat;
mod fixes;
mod follow_ups;
pub mod history;
mod macros;
mod panels;
mod privacy;
mod reports;
mod roll;
mod session;
mod tables;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};
use std::str::FromStr;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serenity::all::{ButtonStyle, CreateActionRow, CreateButton, CreateModal};

use self::follow_ups::{AddDamage, AskDamage, Commit, OfRoll, Pick, ShortStep};
use self::panels::{ShortEdge, ShortPanel};
use super::exchange::{Exchange, Mode};
use super::transport::controls;
use super::transport::interaction::PressedMessage;
use crate::app::{MessageId, Page};
use crate::view::{Action, Button, Card, Form, Locale};

const VERSION: &str = "1";

trait Component: 'static {
    /// Its name in a custom id.
    const NAME: &str;
    const STYLE: ButtonStyle = ButtonStyle::Secondary;
    /// Whether a press makes a logged roll. The log then keeps a repeated delivery from rolling twice.
    const MAKES_ROLL: bool = false;
    /// What follows its name in a custom id. It grants nothing: `app` checks the presser each time.
    type State: Display + FromStr + Send;

    fn press(exchange: &Exchange, source: Source, state: Self::State) -> impl Future<Output = ()> + Send;
}

/// The menus and buttons of a card in the language `locale`.
pub fn rows(locale: Locale, card: &Card) -> Vec<CreateActionRow> {
    let menus = card.menus.iter().map(|menu| controls::menu(identify(locale, &menu.action).0, menu));
    let row = |row: &[Button]| CreateActionRow::Buttons(row.iter().map(|own| button(locale, own)).collect());
    let rows = [&card.buttons, &card.switches].into_iter().flat_map(|buttons| buttons.chunks(Button::IN_A_ROW));
    menus.chain(rows.map(row)).collect()
}

pub fn form(locale: Locale, form: &Form) -> CreateModal {
    controls::form(identify(locale, &form.action).0, form)
}

fn button(locale: Locale, button: &Button) -> CreateButton {
    let (custom_id, style) = identify(locale, &button.action);
    CreateButton::new(custom_id).style(style).label(&button.label)
}

/// The custom id that stands for an action, and its look as a button.
fn identify(locale: Locale, action: &Action) -> (String, ButtonStyle) {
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
const READERS: &[fn(CustomId, &Source) -> Option<Press>] = &[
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

/// The message whose component was used, and what was entered in it.
#[derive(Clone)]
struct Source {
    id: MessageId,
    /// The language that it was written in, which may not be the presser's.
    language: Locale,
    is_private: bool,
    /// The Markdown of its card.
    text: String,
    entered: Vec<String>,
}

impl Source {
    /// The text of a form's box, or at 0 the value of a menu's choice.
    fn entered(&self, place: usize) -> &str {
        self.entered.get(place).map_or("", |text| text.trim())
    }

    /// As [`entered`](Self::entered), for a box that may be left empty.
    fn filled(&self, place: usize) -> Option<&str> {
        Some(self.entered(place)).filter(|text| !text.is_empty())
    }

    /// The mode of an answer that only the presser may see. It replaces this message only if that is private too.
    fn private_answer(&self, exchange: &Exchange) -> Mode {
        if self.is_private { Mode::Update(exchange.locale) } else { Mode::Private }
    }

    /// The mode of an answer that replaces this message.
    fn update(&self) -> Mode {
        Mode::Update(self.language)
    }
}

type Handler = Box<dyn for<'e> FnOnce(&'e Exchange) -> BoxFuture<'e, ()> + Send>;

/// A custom id that was understood, ready to be handled.
pub struct Press {
    pub makes_roll: bool,
    handler: Handler,
}

impl Press {
    pub fn read(custom_id: &str, message: PressedMessage, entered: Vec<String>) -> Option<Self> {
        let id = CustomId::split(custom_id)?;
        let source = Source {
            id: message.id,
            language: id.language,
            is_private: message.is_private,
            text: message.text,
            entered,
        };
        READERS.iter().find_map(|read| read(id, &source))
    }

    pub fn handle(self, exchange: &Exchange) -> BoxFuture<'_, ()> {
        (self.handler)(exchange)
    }
}

#[derive(Clone, Copy)]
struct CustomId<'t> {
    language: Locale,
    name: &'t str,
    state: &'t str,
}

impl<'t> CustomId<'t> {
    fn split(text: &'t str) -> Option<Self> {
        match text.splitn(4, ':').collect::<Vec<_>>()[..] {
            [VERSION, language, name, state] => Some(Self { language: Locale::from_tag(language), name, state }),
            _ => None,
        }
    }
}

fn write<C: Component>(locale: Locale, state: C::State) -> (String, ButtonStyle) {
    (format!("{VERSION}:{}:{}:{state}", locale.tag(), C::NAME), C::STYLE)
}

fn read_as<C: Component>(id: CustomId, source: &Source) -> Option<Press> {
    if id.name != C::NAME {
        return None;
    }
    let state = id.state.parse().ok()?;
    let source = source.clone();
    let handler: Handler = Box::new(move |exchange| C::press(exchange, source, state).boxed());
    Some(Press { makes_roll: C::MAKES_ROLL, handler })
}

/// A state of two fields, written `first:second`. Only the second may hold a colon.
#[derive(Debug, PartialEq)]
struct Pair<A, B>(A, B);

impl<A: Display, B: Display> Display for Pair<A, B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.0, self.1)
    }
}

impl<A: FromStr, B: FromStr> FromStr for Pair<A, B> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (first, second) = text.split_once(':').ok_or(())?;
        Ok(Self(first.parse().map_err(drop)?, second.parse().map_err(drop)?))
    }
}

/// A field that is left empty where it is not set.
#[derive(Debug, PartialEq)]
struct Blank<T>(Option<T>);

impl<T: Display> Display for Blank<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().map_or(Ok(()), |field| field.fmt(f))
    }
}

impl<T: FromStr> FromStr for Blank<T> {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        if text.is_empty() { Ok(Self(None)) } else { text.parse().map(|field| Self(Some(field))).map_err(drop) }
    }
}
