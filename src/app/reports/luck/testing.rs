//! A report on rolls whose faces a test has chosen.

use serde_json::json;

use super::{Counter, LuckReport};
use crate::app::{CampaignId, ChannelId, Delivery, EntryId, RequestId, Scope, UserId, Visibility};
use crate::audit::{Content, Hash, Record};
use crate::engine::command::Command;
use crate::engine::odds::Budget;
use crate::engine::roll::Faces;
use crate::store::Entry;

impl LuckReport {
    /// Each roll is its player's name, what they typed, and the faces that came up.
    pub fn of_rolls(rolls: &[(&str, &str, &[u32])]) -> Self {
        let hash: Hash = serde_json::from_value("0".repeat(64).into()).unwrap();
        let mut counter = Counter::new(Budget::stats());
        for &(name, typed, faces) in rolls {
            let command = Command::read(typed).unwrap();
            let Record { notation, draws, totals, .. } =
                Record::new(&command, &command.roll(&mut Faces::new(faces)).unwrap());
            let body = json!({
                "n": 1, "request": "1", "key": "open", "notation": notation, "draws": draws, "totals": totals, "who": hash,
            });
            let who = json!({"salt": "", "user": "1", "name": name, "typed": typed});
            let entry = Entry {
                id: EntryId(1),
                games: Vec::new(),
                request: RequestId(1),
                campaign: CampaignId(1),
                session: 1,
                n: 1,
                channel: ChannelId(1),
                user: rolls.iter().position(|roll| roll.0 == name).map(|first| UserId(first as i64)),
                at: 0,
                visibility: Visibility::Public,
                is_public: true,
                receipt: hash.receipt(),
                delivery: Delivery::Unknown,
                content: Content::Shown { body: body.to_string(), who: Some(who.to_string()) },
            };
            counter.count(&entry).unwrap();
        }
        counter.report(CampaignId(1), Some("Saltmarsh".to_owned()), Scope::default())
    }
}
