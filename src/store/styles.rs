//! How each user and each campaign wants its rolls shown.

use super::{CampaignId, Db, Owner, Result, UserId, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Style {
    #[default]
    Picture,
    Text,
    Compact,
}

impl Db {
    /// For each roller in their campaign, their style and the name of their character, in one query.
    ///
    /// Their own choice of style wins.
    pub async fn looks_of(&mut self, rollers: &[(UserId, Option<CampaignId>)]) -> Result<Vec<(Style, Option<String>)>> {
        let query = sqlx::query_as(
            "SELECT
                 coalesce(
                     (SELECT style FROM styles WHERE user_id = value ->> 0),
                     (SELECT style FROM styles WHERE campaign_id = value ->> 1)),
                 (SELECT name FROM characters WHERE characters.id =
                     (SELECT character_id FROM characters_in_use WHERE user_id = value ->> 0 AND campaign_id = value ->> 1))
             FROM json_each(?) ORDER BY key",
        );
        let chosen: Vec<(Option<Style>, _)> = query.bind(json(&rollers)?).fetch_all(self.conn()).await?;
        Ok(chosen.into_iter().map(|(style, character)| (style.unwrap_or_default(), character)).collect())
    }

    pub async fn style(&mut self, owner: Owner) -> Result<Option<Style>> {
        let (user, campaign) = owner.columns();
        let query = sqlx::query_scalar("SELECT style FROM styles WHERE user_id = ? OR campaign_id = ?");
        Ok(query.bind(user).bind(campaign).fetch_optional(self.conn()).await?)
    }

    /// `None` forgets the choice.
    pub async fn set_style(&mut self, owner: Owner, style: Option<Style>) -> Result<()> {
        let (user, campaign) = owner.columns();
        let query = sqlx::query("DELETE FROM styles WHERE user_id = ? OR campaign_id = ?");
        query.bind(user).bind(campaign).execute(self.conn()).await?;
        if let Some(style) = style {
            let query = sqlx::query("INSERT INTO styles (user_id, campaign_id, style) VALUES (?, ?, ?)");
            query.bind(user).bind(campaign).bind(style).execute(self.conn()).await?;
        }
        Ok(())
    }
}
