//! Panics, which no input to the real binary can cause on purpose.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tempfile::TempDir;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::exchange::{Exchange, Mode, Sent};
use super::responder::Responder;
use super::transport::interaction::{Sender, Ticket};
use super::{Admission, Bot, Rest};
use crate::app::{App, Caller, ChannelId, Missing, Place, RequestId, UserId};
use crate::view::{Card, Locale};

struct Scene {
    exchange: Exchange,
    requests: UnboundedReceiver<Value>,
    _folder: TempDir,
}

impl Scene {
    async fn new() -> Self {
        let (sender, requests) = mpsc::unbounded_channel();
        let record = async move |body: String| sender.send(serde_json::from_str(&body).unwrap()).unwrap();
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let rest = Rest::new("token", Some(&format!("http://{}", listener.local_addr().unwrap()))).unwrap();
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(record)).into_future());

        let folder = TempDir::new().unwrap();
        let url = format!("sqlite:{}", folder.path().join("pipseal.db").display());
        let bot = Bot::new(App::open(&url, Missing::Create).await.unwrap(), rest, Admission::new(None), None);
        let place = Place { guild: None, channel: ChannelId(1), parent: None };
        let caller = Caller {
            request: RequestId(1),
            user: UserId(1),
            name: "Alice".into(),
            place,
            manages_server: false,
            manages_channel: false,
        };
        // Dated ahead, so that a slow machine does not defer.
        let received = Instant::now() + Duration::from_secs(60);
        let ticket = Ticket {
            id: RequestId(1),
            application: 1.into(),
            token: "token".into(),
            received,
            wants_choices: false,
            may_have_expired: false,
        };
        let exchange = Exchange::new(
            Responder::new(bot, ticket, Locale::English),
            Sender { caller, server: None, file_limit: 0, may_attach: true, is_in_channel: true },
        );
        Self { exchange, requests, _folder: folder }
    }

    fn assert_one_private_apology(&mut self) {
        let reply = self.requests.try_recv().unwrap();
        assert_eq!(reply["data"]["flags"], json!(MessageFlags::EPHEMERAL));
        let text = reply.to_string();
        assert!(text.contains("Something went wrong") && !text.contains("the cause"), "{text}");
        assert!(self.requests.is_empty());
    }
}

#[tokio::test]
async fn a_panic_in_the_work_is_answered_privately() {
    let mut scene = Scene::new().await;
    for mode in [Mode::Public, Mode::Private, Mode::Update(Locale::English)] {
        assert_eq!(scene.exchange.answer(mode, async { panic!("the cause") }).await, Sent::Nothing);
        scene.assert_one_private_apology();
    }
}

#[tokio::test]
async fn a_panic_before_the_work_is_answered_privately() {
    let mut scene = Scene::new().await;
    scene.exchange.guard(async { panic!("the cause") }).await;
    scene.assert_one_private_apology();
}

#[tokio::test]
async fn panics_on_workers_are_answered_and_use_up_no_thread() {
    let mut scene = Scene::new().await;
    for _ in 0..5 {
        scene.exchange.answer(Mode::Public, scene.exchange.heavy(|_, _| async { panic!("the cause") })).await;
        scene.assert_one_private_apology();
    }
    let work = scene.exchange.heavy(|_, _| async { Ok(Card::saying("Done.".to_owned())) });
    assert_eq!(scene.exchange.answer(Mode::Public, work).await, Sent::Card(None));
}

#[tokio::test]
async fn a_panic_in_autocomplete_is_answered_with_no_choices() {
    let mut scene = Scene::new().await;
    scene.exchange.responder.ticket.wants_choices = true;
    scene.exchange.guard(async { panic!("the cause") }).await;
    assert_eq!(scene.requests.try_recv().unwrap()["data"], json!({"choices": []}));
}
