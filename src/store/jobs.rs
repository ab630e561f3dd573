//! Changes that are too large for one transaction. Each is recorded in the database, and done a batch at a time.

use sqlx::AssertSqlSafe;

use super::{CampaignId, Db, ErasureId, Result, Time, UserId};

/// The most rows in a batch, so that a new roll waits only briefly for the lock.
const BATCH_ROWS: u32 = 250;
/// A batch also ends once its rows hold this much, since one roll can be hundreds of KB.
const BATCH_BYTES: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// Takes a user out of every row.
    Erase(ErasureId),
    /// Gives a merged campaign's rolls the id of the campaign that it joined.
    Merge(CampaignId),
    /// Removes the rows of a deleted campaign.
    Purge(CampaignId),
}

/// A condition that picks one batch of the rows of `table` that match `filter`. `bulk` is its largest column.
fn batch(table: &str, filter: &str, bulk: &str) -> String {
    format!(
        "rowid IN (SELECT id FROM (
             SELECT id, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS earlier
             FROM (SELECT rowid AS id, octet_length({bulk}) AS size FROM {table} WHERE {filter} LIMIT {BATCH_ROWS}))
         WHERE earlier < {BATCH_BYTES})"
    )
}

fn delete_batch(table: &str, filter: &str, bulk: &str) -> String {
    format!("DELETE FROM {table} WHERE {}", batch(table, filter, bulk))
}

fn update_batch(table: &str, filter: &str, bulk: &str, changes: &str) -> String {
    format!("UPDATE {table} SET {changes} WHERE {}", batch(table, filter, bulk))
}

impl Db {
    /// The jobs that are due, the most urgent first.
    pub async fn jobs(&mut self, now: Time) -> Result<Vec<Job>> {
        let erasures = sqlx::query_scalar("SELECT id FROM erasures WHERE user_id IS NOT NULL");
        let merges = sqlx::query_scalar("SELECT id FROM campaigns WHERE merged_into IS NOT NULL");
        let purges = sqlx::query_scalar("SELECT id FROM campaigns WHERE purge_at <= ? ORDER BY purge_at").bind(now);
        let mut jobs = Vec::new();
        jobs.extend(erasures.fetch_all(self.conn()).await?.into_iter().map(Job::Erase));
        jobs.extend(merges.fetch_all(self.conn()).await?.into_iter().map(Job::Merge));
        jobs.extend(purges.fetch_all(self.conn()).await?.into_iter().map(Job::Purge));
        Ok(jobs)
    }

    /// Does one batch of a job, or nothing if another process has finished it.
    pub async fn advance(&mut self, job: Job, now: Time) -> Result<()> {
        match job {
            Job::Erase(erasure) => self.erase_some(erasure).await,
            Job::Merge(campaign) => self.merge_some(campaign).await,
            Job::Purge(campaign) => self.purge_some(campaign, now).await,
        }
    }

    async fn erase_some(&mut self, erasure: ErasureId) -> Result<()> {
        let user = sqlx::query_scalar("SELECT user_id FROM erasures WHERE id = ? AND user_id IS NOT NULL");
        let Some(UserId(user)) = user.bind(erasure).fetch_optional(self.conn()).await? else { return Ok(()) };
        let theirs = "user_id = ?1";
        let stages = [
            "DELETE FROM gms WHERE user_id = ?1".to_owned(),
            "DELETE FROM styles WHERE user_id = ?1".to_owned(),
            delete_batch("macros", theirs, "text"),
            delete_batch("characters", theirs, "entries"),
            delete_batch("conditions", theirs, "text"),
            delete_batch("random_tables", theirs, "rows"),
            delete_batch("decks", theirs, "faces"),
            delete_batch("asides", theirs, "record"),
            // A fight keeps its order, and a check its results. No user has a negative id.
            update_batch("combatants", theirs, "name", "user_id = -1, name = '?' || id"),
            // The chain holds only a hash of `who`, so it still verifies.
            update_batch("rolls", theirs, "body", "user_id = NULL, who = NULL, words = NULL"),
            // This must come after the rolls: see `Db::may_be_erased_answerer`.
            format!(
                "UPDATE check_rolls SET user_id = -request WHERE user_id = ?1
                 AND check_request IN (SELECT check_request FROM check_rolls WHERE user_id = ?1 LIMIT {BATCH_ROWS})"
            ),
            "UPDATE erasures SET user_id = NULL WHERE user_id = ?1".to_owned(),
        ];
        self.run_next_stage(stages, user).await
    }

    async fn merge_some(&mut self, campaign: CampaignId) -> Result<()> {
        let moved = "campaign_id = (SELECT merged_into FROM campaigns WHERE id = ?1)";
        let stages = [
            update_batch("rolls", "campaign_id = ?1", "body", moved),
            "DELETE FROM campaigns WHERE id = ?1".to_owned(),
        ];
        self.run_next_stage(stages, campaign.0).await
    }

    async fn purge_some(&mut self, campaign: CampaignId, now: Time) -> Result<()> {
        // From here on the campaign cannot be restored, even if the clock is set back. Merges into it finish first.
        let claim = sqlx::query(
            "UPDATE campaigns SET purge_at = 0
             WHERE id = ?1 AND purge_at <= ?2 AND NOT EXISTS (SELECT 1 FROM campaigns WHERE merged_into = ?1)",
        );
        if claim.bind(campaign).bind(now).execute(self.conn()).await?.rows_affected() == 0 {
            return Ok(());
        }
        let stages = [
            delete_batch("rolls", "campaign_id = ?1", "body"),
            delete_batch("checks", "campaign_id = ?1", "text"),
            delete_batch("pads", "campaign_id = ?1", "rolls"),
            delete_batch("game_files", "campaign_id = ?1", "source"),
            delete_batch("random_tables", "campaign_id = ?1", "rows"),
            delete_batch("decks", "campaign_id = ?1", "faces"),
            delete_batch("sessions", "campaign_id = ?1", "seal"),
            "DELETE FROM campaigns WHERE id = ?1".to_owned(),
        ];
        self.run_next_stage(stages, campaign.0).await
    }

    /// Runs the statements in order, and stops after the first that changes a row.
    async fn run_next_stage(&mut self, stages: impl IntoIterator<Item = String>, id: i64) -> Result<()> {
        for statement in stages {
            if sqlx::query(AssertSqlSafe(statement)).bind(id).execute(self.conn()).await?.rows_affected() > 0 {
                break;
            }
        }
        Ok(())
    }
}
