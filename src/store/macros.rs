//! Saved rolls.

use super::{CampaignId, Db, Result, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    User(UserId),
    Campaign(CampaignId),
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Macro {
    pub name: String,
    /// The name as it is matched.
    #[sqlx(rename = "name_key")]
    pub key: String,
    pub text: String,
    pub personal: bool,
    /// It was saved by the first release, which knew fewer words.
    pub is_released: bool,
}

impl Owner {
    pub(super) fn columns(self) -> (Option<UserId>, Option<CampaignId>) {
        match self {
            Self::User(user) => (Some(user), None),
            Self::Campaign(campaign) => (None, Some(campaign)),
        }
    }
}

impl Db {
    /// A user's own, then the campaign's, each by name.
    pub async fn macros(&mut self, user: Option<UserId>, campaign: Option<CampaignId>) -> Result<Vec<Macro>> {
        let query = sqlx::query_as(
            "SELECT name, name_key, text, is_released, user_id IS NOT NULL AS personal FROM macros
             WHERE user_id = ? OR campaign_id = ? ORDER BY personal DESC, name_key",
        );
        Ok(query.bind(user).bind(campaign).fetch_all(self.conn()).await?)
    }

    pub async fn save_macro(&mut self, owner: Owner, saved: &Macro) -> Result<()> {
        let (user, campaign) = owner.columns();
        let query = sqlx::query(
            "INSERT OR REPLACE INTO macros (user_id, campaign_id, name, name_key, text, is_released)
             VALUES (?, ?, ?, ?, ?, ?)",
        );
        query
            .bind(user)
            .bind(campaign)
            .bind(&saved.name)
            .bind(&saved.key)
            .bind(&saved.text)
            .bind(saved.is_released)
            .execute(self.conn())
            .await?;
        Ok(())
    }

    pub async fn delete_macro(&mut self, owner: Owner, key: &str) -> Result<()> {
        let (user, campaign) = owner.columns();
        let query = sqlx::query("DELETE FROM macros WHERE (user_id = ? OR campaign_id = ?) AND name_key = ?");
        query.bind(user).bind(campaign).bind(key).execute(self.conn()).await?;
        Ok(())
    }
}
