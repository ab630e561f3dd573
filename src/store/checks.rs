//! Calls for a roll from everyone, and who has answered them.

use super::{CampaignId, ChannelId, Db, RequestId, Result, UserId, Visibility};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Check {
    pub request: RequestId,
    #[sqlx(rename = "campaign_id")]
    pub campaign: CampaignId,
    #[sqlx(rename = "channel_id")]
    pub channel: ChannelId,
    /// What everyone rolls, unless they have an entry for the skill.
    pub text: String,
    pub skill: Option<String>,
    /// Of its answers and its damage.
    pub visibility: Visibility,
}

impl Db {
    pub async fn add_check(&mut self, check: &Check) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO checks (request, campaign_id, channel_id, text, skill, visibility) VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT DO NOTHING",
        );
        let query = query.bind(check.request).bind(check.campaign).bind(check.channel);
        query.bind(&check.text).bind(&check.skill).bind(check.visibility).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn check(&mut self, request: RequestId) -> Result<Option<Check>> {
        let query = sqlx::query_as(
            "SELECT checks.* FROM checks JOIN campaigns ON id = campaign_id WHERE request = ? AND purge_at IS NULL",
        );
        Ok(query.bind(request).fetch_optional(self.conn()).await?)
    }

    /// Whether `user` could be someone who answered this check and was then erased.
    ///
    /// Nothing records who that was. But erasure disowns all of a person's rolls, so whoever still owns a roll from
    /// before the erased answer is someone else.
    pub async fn may_be_erased_answerer(&mut self, check: RequestId, user: UserId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (
                 SELECT 1 FROM check_rolls LEFT JOIN rolls AS answer USING (request)
                 WHERE check_request = ?1 AND check_rolls.user_id < 0 AND NOT EXISTS (
                     SELECT 1 FROM rolls INDEXED BY rolls_by_user WHERE user_id = ?2 AND id < answer.id))",
        );
        Ok(query.bind(check).bind(user).fetch_one(self.conn()).await?)
    }

    pub async fn has_answered(&mut self, check: RequestId, user: UserId) -> Result<bool> {
        let query =
            sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM check_rolls WHERE check_request = ? AND user_id = ?)");
        Ok(query.bind(check).bind(user).fetch_one(self.conn()).await?)
    }

    /// The name of whoever made each answer, in order. It is all that the stub of a hidden roll tells, too.
    pub async fn answerers(&mut self, check: RequestId, most: usize) -> Result<Vec<Option<String>>> {
        let query = sqlx::query_scalar(
            "SELECT who ->> 'name' FROM check_rolls JOIN rolls USING (request) WHERE check_request = ? ORDER BY id LIMIT ?",
        );
        Ok(query.bind(check).bind(most as i64).fetch_all(self.conn()).await?)
    }

    /// Claims a user's one roll of a check for `request`. Returns false if they have rolled already.
    pub async fn answer_check(&mut self, check: RequestId, user: UserId, request: RequestId) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO check_rolls (check_request, user_id, request) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        );
        Ok(query.bind(check).bind(user).bind(request).execute(self.conn()).await?.rows_affected() > 0)
    }
}
