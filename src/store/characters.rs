//! Each user's characters, and the one that they use in each campaign.

use serde::{Deserialize, Serialize};

use super::{CampaignId, CharacterId, Db, Result, StoreError, UserId, json};
use crate::engine::command::key;

#[derive(Clone, Debug)]
pub struct Character {
    pub id: CharacterId,
    pub name: String,
    pub entries: Vec<SheetEntry>,
}

/// One name on a character's sheet. It is stored as JSON, so its fields keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetEntry {
    pub name: String,
    /// The name as it is matched.
    pub key: String,
    pub text: String,
    pub kind: EntryKind,
    /// An import leaves it as it is.
    pub by_hand: bool,
}

/// Where an entry stands on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    Attack,
    Skill,
    Save,
    Check,
    /// Any other roll.
    Roll,
    Rider,
    Number,
}

type Row = (CharacterId, String, String);

fn character((id, name, entries): Row) -> Result<Character> {
    let entries = serde_json::from_str(&entries).map_err(|_| StoreError::Corrupt(format!("character {id}")))?;
    Ok(Character { id, name, entries })
}

impl Db {
    /// A user's characters, by name.
    pub async fn character_names(&mut self, user: UserId) -> Result<Vec<(CharacterId, String)>> {
        let query = sqlx::query_as("SELECT id, name FROM characters WHERE user_id = ? ORDER BY name_key");
        Ok(query.bind(user).fetch_all(self.conn()).await?)
    }

    /// `None` for somebody else's too.
    pub async fn character(&mut self, user: UserId, id: CharacterId) -> Result<Option<Character>> {
        let query = sqlx::query_as("SELECT id, name, entries FROM characters WHERE user_id = ? AND id = ?");
        query.bind(user).bind(id).fetch_optional(self.conn()).await?.map(character).transpose()
    }

    pub async fn character_named(&mut self, user: UserId, name: &str) -> Result<Option<Character>> {
        let query = sqlx::query_as("SELECT id, name, entries FROM characters WHERE user_id = ? AND name_key = ?");
        query.bind(user).bind(key(name)).fetch_optional(self.conn()).await?.map(character).transpose()
    }

    pub async fn character_in_use(&mut self, user: UserId, campaign: Option<CampaignId>) -> Result<Option<Character>> {
        let query = sqlx::query_as(
            "SELECT id, name, entries FROM characters
             WHERE id = (SELECT character_id FROM characters_in_use WHERE user_id = ? AND campaign_id = ?)",
        );
        query.bind(user).bind(campaign).fetch_optional(self.conn()).await?.map(character).transpose()
    }

    pub async fn add_character(&mut self, user: UserId, name: &str) -> Result<Character> {
        let query = sqlx::query_scalar(
            "INSERT INTO characters (user_id, name, name_key, entries) VALUES (?, ?, ?, '[]') RETURNING id",
        );
        let id = query.bind(user).bind(name).bind(key(name)).fetch_one(self.conn()).await?;
        Ok(Character { id, name: name.to_owned(), entries: Vec::new() })
    }

    pub async fn save_character(&mut self, Character { id, name, entries }: &Character) -> Result<()> {
        let query = sqlx::query("UPDATE characters SET name = ?, name_key = ?, entries = ? WHERE id = ?");
        query.bind(name).bind(key(name)).bind(json(entries)?).bind(id).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn delete_character(&mut self, id: CharacterId) -> Result<()> {
        sqlx::query("DELETE FROM characters WHERE id = ?").bind(id).execute(self.conn()).await?;
        Ok(())
    }

    /// With `None`, the user rolls under their own name there.
    pub async fn use_character(&mut self, user: UserId, campaign: CampaignId, id: Option<CharacterId>) -> Result<()> {
        let query = match id {
            Some(id) => sqlx::query(
                "INSERT OR REPLACE INTO characters_in_use (character_id, user_id, campaign_id) VALUES (?, ?, ?)",
            )
            .bind(id),
            None => sqlx::query("DELETE FROM characters_in_use WHERE user_id = ? AND campaign_id = ?"),
        };
        query.bind(user).bind(campaign).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn campaigns_using(&mut self, id: CharacterId) -> Result<Vec<CampaignId>> {
        let query = sqlx::query_scalar("SELECT campaign_id FROM characters_in_use WHERE character_id = ?");
        Ok(query.bind(id).fetch_all(self.conn()).await?)
    }
}
