//! Decks, and the places that have been drawn from them.

use sqlx::Row;

use super::{CampaignId, Db, RequestId, Result, UserId, json};
use crate::audit::Secret;

#[derive(Clone, Debug)]
pub struct Deck {
    pub id: i64,
    pub name: String,
    pub is_stock: bool,
    pub secret: Secret,
    /// Each text, with its number of copies. The cards are numbered from 1 in this order.
    pub faces: Vec<(String, u32)>,
}

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct DrawnCard {
    pub place: u32,
    /// The private or hidden roll that drew it. `None` if it was drawn in the open.
    pub request: Option<RequestId>,
}

impl Db {
    /// The id and name of each, by name.
    pub async fn decks(&mut self, campaign: CampaignId) -> Result<Vec<(i64, String)>> {
        let query = sqlx::query_as("SELECT id, name FROM decks WHERE campaign_id = ? ORDER BY name_key");
        Ok(query.bind(campaign).fetch_all(self.conn()).await?)
    }

    pub async fn deck(&mut self, campaign: CampaignId, id: i64) -> Result<Option<Deck>> {
        let query = sqlx::query("SELECT name, is_stock, secret, faces FROM decks WHERE campaign_id = ? AND id = ?");
        let Some(row) = query.bind(campaign).bind(id).fetch_optional(self.conn()).await? else { return Ok(None) };
        let secret = row.try_get::<&[u8], _>("secret")?.try_into().map_err(sqlx::Error::decode)?;
        let faces = serde_json::from_str(row.try_get("faces")?).map_err(sqlx::Error::decode)?;
        let name = row.try_get("name")?;
        Ok(Some(Deck { id, name, is_stock: row.try_get("is_stock")?, secret: Secret::new(secret), faces }))
    }

    /// `author` is the user whose own table its cards are from. Its id is ignored.
    pub async fn add_deck(
        &mut self,
        campaign: CampaignId,
        author: Option<UserId>,
        key: &str,
        deck: &Deck,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO decks (campaign_id, user_id, name, name_key, is_stock, secret, faces) VALUES (?, ?, ?, ?, ?, ?, ?)",
        );
        let query = query.bind(campaign).bind(author).bind(&deck.name).bind(key).bind(deck.is_stock);
        query.bind(&deck.secret.expose().0[..]).bind(json(&deck.faces)?).execute(self.conn()).await?;
        Ok(())
    }

    /// Puts every card back, in the order that `secret` fixes.
    pub async fn shuffle_deck(&mut self, id: i64, secret: Secret) -> Result<()> {
        let query = sqlx::query("UPDATE decks SET secret = ? WHERE id = ?");
        query.bind(&secret.expose().0[..]).bind(id).execute(self.conn()).await?;
        sqlx::query("DELETE FROM drawn_cards WHERE deck_id = ?").bind(id).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn delete_deck(&mut self, id: i64) -> Result<()> {
        sqlx::query("DELETE FROM decks WHERE id = ?").bind(id).execute(self.conn()).await?;
        Ok(())
    }

    /// By place.
    pub async fn drawn_cards(&mut self, deck: i64) -> Result<Vec<DrawnCard>> {
        let query = sqlx::query_as("SELECT place, request FROM drawn_cards WHERE deck_id = ? ORDER BY place");
        Ok(query.bind(deck).fetch_all(self.conn()).await?)
    }

    pub async fn take_cards(&mut self, deck: i64, places: &[u32], request: Option<RequestId>) -> Result<()> {
        let query =
            sqlx::query("INSERT INTO drawn_cards (deck_id, place, request) SELECT ?, value, ? FROM json_each(?)");
        query.bind(deck).bind(request).bind(json(&places)?).execute(self.conn()).await?;
        Ok(())
    }

    /// The requests of a user's private draws from this deck.
    pub async fn private_draws(&mut self, deck: i64, user: UserId) -> Result<Vec<RequestId>> {
        let query = sqlx::query_scalar(
            "SELECT request FROM drawn_cards JOIN asides USING (request) WHERE deck_id = ? AND user_id = ?",
        );
        Ok(query.bind(deck).bind(user).fetch_all(self.conn()).await?)
    }

    /// The campaign and id of each deck that was made from one of a user's own tables.
    pub async fn decks_of(&mut self, author: UserId) -> Result<Vec<(CampaignId, i64)>> {
        let query = sqlx::query_as("SELECT campaign_id, id FROM decks WHERE user_id = ?");
        Ok(query.bind(author).fetch_all(self.conn()).await?)
    }
}
