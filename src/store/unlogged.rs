//! Private and seeded rolls, which are kept for their buttons but belong to no session.

use futures_util::TryStreamExt;
use sqlx::AssertSqlSafe;

use super::{Db, RequestId, Result, StoreError, Time, UserId, games};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct UnloggedRoll {
    pub request: RequestId,
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    pub at: Time,
    pub private: bool,
    pub seed: Option<u32>,
    pub text: String,
    /// An [`audit::Record`](crate::audit::Record) as JSON.
    pub record: String,
    /// Its [`Words`](crate::engine::command::oracle::Words) as JSON, if it has any.
    pub words: Option<String>,
}

impl Db {
    pub async fn add_unlogged(&mut self, unlogged: &UnloggedRoll) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO asides (request, user_id, at, private, seed, text, record, words) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        );
        let query = query
            .bind(unlogged.request)
            .bind(unlogged.user)
            .bind(unlogged.at)
            .bind(unlogged.private)
            .bind(unlogged.seed);
        query.bind(&unlogged.text).bind(&unlogged.record).bind(&unlogged.words).execute(self.conn()).await?;
        Ok(())
    }

    /// The files of the added games that it used, if their campaigns are still there.
    pub async fn game_files_of(&mut self, unlogged: &UnloggedRoll) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT {}", games::files_of("?1"))));
        let files: String = query.bind(&unlogged.record).fetch_one(self.conn()).await?;
        Ok(serde_json::from_str(&files).map_err(sqlx::Error::decode)?)
    }

    /// A private roll is found by its roller alone.
    pub async fn unlogged(&mut self, request: RequestId, viewer: UserId) -> Result<Option<UnloggedRoll>> {
        let query = sqlx::query_as("SELECT * FROM asides WHERE request = ? AND (NOT private OR user_id = ?)");
        Ok(query.bind(request).bind(viewer).fetch_optional(self.conn()).await?)
    }

    pub async fn each_unlogged<E: From<StoreError>>(
        &mut self,
        user: UserId,
        mut visit: impl FnMut(UnloggedRoll) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let mut rows =
            sqlx::query_as("SELECT * FROM asides WHERE user_id = ? ORDER BY request").bind(user).fetch(self.conn());
        while let Some(unlogged) = rows.try_next().await.map_err(StoreError::from)? {
            visit(unlogged)?;
        }
        Ok(())
    }
}
