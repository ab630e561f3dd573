//! Campaigns, their channels and their GMs.

use sqlx::{FromRow, Row};

use super::{CampaignId, ChannelId, Db, Result, ServerId, Session, SessionId, Time, UserId};
use crate::engine::notation::fold;

/// Where a command was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// `None` outside a server that the bot is in.
    pub guild: Option<ServerId>,
    pub channel: ChannelId,
    /// The channel of a public thread.
    pub parent: Option<ChannelId>,
}

#[derive(Clone, Debug, FromRow)]
pub struct Campaign {
    pub id: CampaignId,
    #[sqlx(rename = "guild_id")]
    pub guild: Option<ServerId>,
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, FromRow)]
pub struct Size {
    pub sessions: i64,
    pub rolls: i64,
}

/// The campaign that a place belongs to, with what a roll there needs of it.
#[derive(Clone, Debug)]
pub struct Home {
    pub campaign: CampaignId,
    /// The place has a row of its own, or is a thread whose parent has.
    pub recorded: bool,
    pub has_gm: bool,
    pub session: Option<Session>,
}

impl Db {
    /// The home of each place that has a campaign, in one query.
    ///
    /// Discord does not say whether a thread's parent is a forum. So a thread follows only a parent that has been
    /// used itself, which a forum never is; and a parent that is used later gathers its threads.
    pub async fn homes(&mut self, places: &[Place]) -> Result<Vec<Option<Home>>> {
        let pairs: Vec<_> = places.iter().map(|place| (place.channel, place.parent)).collect();
        let rows = sqlx::query(
            "WITH found AS MATERIALIZED (
                 SELECT key AS place, value ->> 0 AS channel, coalesce(
                     (SELECT campaign_id FROM channels WHERE id = value ->> 0),
                     (SELECT campaign_id FROM channels WHERE id = value ->> 1)) AS recorded
                 FROM json_each(?)),
             housed AS MATERIALIZED (
                 SELECT place, recorded IS NOT NULL AS recorded,
                     coalesce(recorded, (SELECT min(campaign_id) FROM channels WHERE parent_id = channel)) AS home
                 FROM found)
             SELECT place, recorded, home, EXISTS (SELECT 1 FROM gms WHERE campaign_id = home) AS has_gm, sessions.*
             FROM housed LEFT JOIN sessions ON sessions.campaign_id = home AND ended_at IS NULL
             WHERE home IS NOT NULL",
        )
        .bind(super::json(&pairs)?)
        .fetch_all(self.conn())
        .await?;
        let mut homes = vec![None; places.len()];
        for row in rows {
            let session = row.try_get::<Option<SessionId>, _>("id")?.map(|_| Session::from_row(&row)).transpose()?;
            let home = Home {
                campaign: row.try_get("home")?,
                recorded: row.try_get("recorded")?,
                has_gm: row.try_get("has_gm")?,
                session,
            };
            homes[row.try_get::<u32, _>("place")? as usize] = Some(home);
        }
        Ok(homes)
    }

    pub async fn home(&mut self, place: Place) -> Result<Option<Home>> {
        Ok(self.homes(&[place]).await?.pop().flatten())
    }

    /// The home of a place, with a new campaign if it had none.
    pub async fn ensure_home(&mut self, place: Place, now: Time) -> Result<Home> {
        match self.home(place).await? {
            Some(home) if home.recorded && place.guild.is_none() => Ok(home),
            Some(home) if home.recorded => {
                // A campaign begun before the bot was added now joins its server, unless its name is taken there.
                let query =
                    sqlx::query("UPDATE OR IGNORE campaigns SET guild_id = ? WHERE id = ? AND guild_id IS NULL");
                query.bind(place.guild).bind(home.campaign).execute(self.conn()).await?;
                Ok(home)
            }
            Some(home) => {
                self.gather_threads(place.channel, home.campaign, now).await?;
                self.link(place.channel, home.campaign).await?;
                Ok(Home { recorded: true, ..home })
            }
            None => {
                let campaign = self.create_campaign(place.guild).await?;
                let row = sqlx::query("INSERT INTO channels (id, campaign_id, parent_id) VALUES (?, ?, ?)");
                row.bind(place.channel).bind(campaign).bind(place.parent).execute(self.conn()).await?;
                Ok(Home { campaign, recorded: true, has_gm: false, session: None })
            }
        }
    }

    /// Brings into `campaign` the threads that were used before their channel. They follow it from now on.
    async fn gather_threads(&mut self, channel: ChannelId, campaign: CampaignId, now: Time) -> Result<()> {
        let threads = sqlx::query_scalar("DELETE FROM channels WHERE parent_id = ? RETURNING campaign_id");
        let campaigns: Vec<CampaignId> = threads.bind(channel).fetch_all(self.conn()).await?;
        for other in campaigns.into_iter().filter(|&other| other != campaign) {
            self.end_session(other, now).await?;
            self.merge_campaign(other, campaign).await?;
        }
        Ok(())
    }

    async fn create_campaign(&mut self, guild: Option<ServerId>) -> Result<CampaignId> {
        let created =
            sqlx::query("INSERT INTO campaigns (guild_id) VALUES (?)").bind(guild).execute(self.conn()).await?;
        Ok(CampaignId(created.last_insert_rowid()))
    }

    pub async fn campaign(&mut self, id: CampaignId) -> Result<Option<Campaign>> {
        let query = sqlx::query_as("SELECT * FROM campaigns WHERE id = ? AND purge_at IS NULL AND merged_into IS NULL");
        Ok(query.bind(id).fetch_optional(self.conn()).await?)
    }

    pub async fn campaign_named(&mut self, guild: Option<ServerId>, name: &str) -> Result<Option<Campaign>> {
        let query = sqlx::query_as("SELECT * FROM campaigns WHERE guild_id = ? AND name_key = ?");
        Ok(query.bind(guild).bind(fold(name)).fetch_optional(self.conn()).await?)
    }

    /// The named campaigns of a server, by name.
    pub async fn named_campaigns(&mut self, guild: Option<ServerId>) -> Result<Vec<Campaign>> {
        let query =
            sqlx::query_as("SELECT * FROM campaigns WHERE guild_id = ? AND name_key IS NOT NULL ORDER BY name_key");
        Ok(query.bind(guild).fetch_all(self.conn()).await?)
    }

    pub async fn name_campaign(&mut self, id: CampaignId, guild: Option<ServerId>, name: &str) -> Result<()> {
        let query = sqlx::query("UPDATE campaigns SET guild_id = ?, name = ?, name_key = ? WHERE id = ?");
        query.bind(guild).bind(name).bind(fold(name)).bind(id).execute(self.conn()).await?;
        Ok(())
    }

    /// Moves all that `from` holds into `into`, with its sessions numbered after those there. None may be open.
    ///
    /// Returns what was added to their numbers. The rolls keep their old campaign's id until
    /// [`Job::Merge`](super::Job::Merge) reaches them, and until then reads look under both ids.
    pub async fn merge_campaign(&mut self, from: CampaignId, into: CampaignId) -> Result<i64> {
        let offset = self.last_session_number(into).await?;
        let query = sqlx::query("UPDATE sessions SET campaign_id = ?2, number = number + ?3 WHERE campaign_id = ?1");
        query.bind(from).bind(into).bind(offset).execute(self.conn()).await?;
        for statement in [
            "UPDATE campaigns SET merged_into = ?2 WHERE id = ?1 OR merged_into = ?1",
            "UPDATE channels SET campaign_id = ?2, parent_id = NULL WHERE campaign_id = ?1",
            "INSERT INTO game_files (digest, campaign_id, used, source)
             SELECT digest, ?2, true, source FROM game_files WHERE campaign_id = ?1 AND used
             ON CONFLICT (digest, campaign_id) DO UPDATE SET used = true",
            // A deck whose name is taken gets its id after it. Only a campaign with no name is merged, and it has no table.
            "UPDATE OR IGNORE decks SET campaign_id = ?2 WHERE campaign_id = ?1",
            "UPDATE OR IGNORE decks SET campaign_id = ?2, name = name || ' ' || id, name_key = name_key || ' ' || id
             WHERE campaign_id = ?1",
            "UPDATE checks SET campaign_id = ?2 WHERE campaign_id = ?1",
            "UPDATE OR IGNORE characters_in_use SET campaign_id = ?2 WHERE campaign_id = ?1",
            "UPDATE pads SET campaign_id = ?2 WHERE campaign_id = ?1",
            "UPDATE combats SET campaign_id = ?2 WHERE campaign_id = ?1",
        ] {
            sqlx::query(statement).bind(from).bind(into).execute(self.conn()).await?;
        }
        Ok(offset)
    }

    pub async fn channels(&mut self, campaign: CampaignId) -> Result<Vec<ChannelId>> {
        let query = sqlx::query_scalar("SELECT id FROM channels WHERE campaign_id = ? ORDER BY id");
        Ok(query.bind(campaign).fetch_all(self.conn()).await?)
    }

    pub async fn link(&mut self, channel: ChannelId, campaign: CampaignId) -> Result<()> {
        self.unlink(channel).await?;
        let query = sqlx::query("INSERT INTO channels (id, campaign_id) VALUES (?, ?)");
        query.bind(channel).bind(campaign).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn unlink(&mut self, channel: ChannelId) -> Result<()> {
        sqlx::query("DELETE FROM channels WHERE id = ?").bind(channel).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn gms(&mut self, campaign: CampaignId) -> Result<Vec<UserId>> {
        Ok(sqlx::query_scalar("SELECT user_id FROM gms WHERE campaign_id = ?")
            .bind(campaign)
            .fetch_all(self.conn())
            .await?)
    }

    pub async fn set_gm(&mut self, campaign: CampaignId, user: UserId, is_gm: bool) -> Result<()> {
        let statement = match is_gm {
            true => "INSERT OR IGNORE INTO gms (campaign_id, user_id) VALUES (?, ?)",
            false => "DELETE FROM gms WHERE campaign_id = ? AND user_id = ?",
        };
        sqlx::query(statement).bind(campaign).bind(user).execute(self.conn()).await?;
        Ok(())
    }

    /// The ids that a campaign's rolls may bear: its own, and those of unfinished merges into it.
    pub(super) async fn ids_of_rolls(&mut self, campaign: CampaignId) -> Result<Vec<CampaignId>> {
        let query = sqlx::query_scalar("SELECT ?1 UNION ALL SELECT id FROM campaigns WHERE merged_into = ?1");
        Ok(query.bind(campaign).fetch_all(self.conn()).await?)
    }

    pub async fn has_rolled(&mut self, campaign: CampaignId, user: UserId) -> Result<bool> {
        Ok(self.count_rolls_of(campaign, user, 1).await? > 0)
    }

    /// Erased rolls count as other people's.
    pub async fn has_rolls_of_others(&mut self, campaign: CampaignId, user: UserId) -> Result<bool> {
        // Comparing counts reads only an index, where looking for another's roll could read the whole campaign.
        let all = self.campaign_size(campaign).await?.rolls;
        Ok(self.count_rolls_of(campaign, user, all).await? < all)
    }

    /// Stops counting at `most`.
    async fn count_rolls_of(&mut self, campaign: CampaignId, user: UserId, most: i64) -> Result<i64> {
        let ids = super::json(&self.ids_of_rolls(campaign).await?)?;
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM (SELECT 1 FROM rolls INDEXED BY rolls_by_user
             WHERE user_id = ? AND campaign_id IN (SELECT value FROM json_each(?)) LIMIT ?)",
        );
        Ok(query.bind(user).bind(ids).bind(most).fetch_one(self.conn()).await?)
    }

    pub async fn campaign_size(&mut self, campaign: CampaignId) -> Result<Size> {
        let query = sqlx::query_as(
            "SELECT count(*) AS sessions, coalesce(sum(length), 0) AS rolls FROM sessions WHERE campaign_id = ?",
        );
        Ok(query.bind(campaign).fetch_one(self.conn()).await?)
    }
}
