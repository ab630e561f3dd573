//! Everything that names one person.

use super::{Campaign, ChannelId, Db, ErasureId, Result, UserId, json};

impl Db {
    pub async fn campaigns_with_gm(&mut self, user: UserId) -> Result<Vec<Campaign>> {
        let query = sqlx::query_as("SELECT campaigns.* FROM gms JOIN campaigns ON id = campaign_id WHERE user_id = ?");
        Ok(query.bind(user).fetch_all(self.conn()).await?)
    }

    /// The channel, name, total, hit points and armour class of each of a user's places in a turn order.
    pub async fn combatants_of(
        &mut self,
        user: UserId,
    ) -> Result<Vec<(ChannelId, String, i64, Option<i64>, Option<i64>)>> {
        let query = sqlx::query_as("SELECT channel_id, name, total, hp, ac FROM combatants WHERE user_id = ?");
        Ok(query.bind(user).fetch_all(self.conn()).await?)
    }

    /// The channel and text of each condition that a user has put on a combatant.
    pub async fn conditions_by(&mut self, user: UserId) -> Result<Vec<(ChannelId, String)>> {
        let query = sqlx::query_as(
            "SELECT channel_id, text FROM conditions JOIN combatants ON id = combatant_id WHERE conditions.user_id = ?",
        );
        Ok(query.bind(user).fetch_all(self.conn()).await?)
    }

    /// Records that a user is to be erased, which [`Job::Erase`](super::Job::Erase) then does.
    pub async fn begin_erasure(&mut self, user: UserId) -> Result<ErasureId> {
        let query = sqlx::query_scalar("INSERT INTO erasures (user_id) VALUES (?) RETURNING id");
        Ok(query.bind(user).fetch_one(self.conn()).await?)
    }

    pub async fn is_erasure_pending(&mut self, erasure: ErasureId) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM erasures WHERE id = ?)");
        Ok(query.bind(erasure).fetch_one(self.conn()).await?)
    }

    /// The erasures whose rows are done, but may still have old copies in the files.
    pub async fn erasures_left_in_files(&mut self) -> Result<Vec<ErasureId>> {
        let query = sqlx::query_scalar("SELECT id FROM erasures WHERE user_id IS NULL ORDER BY id");
        Ok(query.fetch_all(self.conn()).await?)
    }

    pub async fn finish_erasures(&mut self, erasures: &[ErasureId]) -> Result<()> {
        let query = sqlx::query("DELETE FROM erasures WHERE id IN (SELECT value FROM json_each(?))");
        query.bind(json(&erasures)?).execute(self.conn()).await?;
        Ok(())
    }
}
