//! Random tables.

use super::{CampaignId, Db, Owner, Result, UserId, json};
use crate::engine::command::oracle::{Heading, Row};

/// A table without its rows.
#[derive(Clone, Debug)]
pub struct ListedTable {
    pub heading: Heading,
    /// The key of the name that was given to the file of several tables that it came in.
    pub set: Option<String>,
    pub row_count: usize,
    pub bytes: usize,
}

/// They are fetched as one JSON text, since every roll of a name reads them all.
type Columns = (i64, String, String, String, u8, Vec<String>, Option<String>, usize, usize);

impl Db {
    /// A user's own, then the campaign's, each by name.
    pub async fn tables(&mut self, user: Option<UserId>, campaign: Option<CampaignId>) -> Result<Vec<ListedTable>> {
        let query = sqlx::query_scalar(
            "SELECT json_group_array(json_array(id, name, name_key, dice, user_id IS NOT NULL, json(links), set_key,
                 row_count, octet_length(rows)) ORDER BY user_id IS NULL, name_key)
             FROM random_tables WHERE user_id = ? OR campaign_id = ?",
        );
        let all: String = query.bind(user).bind(campaign).fetch_one(self.conn()).await?;
        let all: Vec<Columns> = serde_json::from_str(&all).map_err(sqlx::Error::decode)?;
        let listed = |(id, name, key, dice, personal, links, set, row_count, bytes): Columns| ListedTable {
            heading: Heading { id, name, key, dice, is_personal: personal != 0, links },
            set,
            row_count,
            bytes,
        };
        Ok(all.into_iter().map(listed).collect())
    }

    pub async fn tables_of(&mut self, owner: Owner) -> Result<Vec<ListedTable>> {
        let (user, campaign) = owner.columns();
        self.tables(user, campaign).await
    }

    pub async fn table_rows(&mut self, id: i64) -> Result<Option<Vec<Row>>> {
        let query = sqlx::query_scalar("SELECT rows FROM random_tables WHERE id = ?");
        let rows: Option<String> = query.bind(id).fetch_optional(self.conn()).await?;
        Ok(rows.map(|rows| serde_json::from_str(&rows)).transpose().map_err(sqlx::Error::decode)?)
    }

    /// A table that takes the place of one with the same name keeps its id.
    pub async fn save_table(&mut self, owner: Owner, heading: &Heading, set: Option<&str>, rows: &[Row]) -> Result<()> {
        let (user, campaign) = owner.columns();
        let query = sqlx::query(
            "INSERT INTO random_tables (user_id, campaign_id, name, name_key, set_key, dice, links, row_count, rows)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET name = excluded.name, set_key = excluded.set_key, dice = excluded.dice,
                 links = excluded.links, row_count = excluded.row_count, rows = excluded.rows",
        );
        let query = query.bind(user).bind(campaign).bind(&heading.name).bind(&heading.key).bind(set);
        let query = query.bind(&heading.dice).bind(json(&heading.links)?).bind(rows.len() as i64).bind(json(&rows)?);
        query.execute(self.conn()).await?;
        Ok(())
    }

    pub async fn delete_tables(&mut self, owner: Owner, ids: &[i64]) -> Result<()> {
        let (user, campaign) = owner.columns();
        let query = sqlx::query(
            "DELETE FROM random_tables WHERE (user_id = ? OR campaign_id = ?) AND id IN (SELECT value FROM json_each(?))",
        );
        query.bind(user).bind(campaign).bind(json(&ids)?).execute(self.conn()).await?;
        Ok(())
    }
}
