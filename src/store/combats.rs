//! Each channel's turn order, with the health and conditions of those in it.

use super::{CampaignId, ChannelId, CharacterId, CombatantId, Db, MessageId, RequestId, Result, UserId};
use crate::engine::command::key;

#[derive(Clone, Debug, Default)]
pub struct Combat {
    /// 0 until the first turn.
    pub round: i64,
    /// Whose turn it is.
    pub current: Option<CombatantId>,
    /// The highest total first, then the highest bonus, then the first to join.
    pub order: Vec<Combatant>,
    /// In the order given, with some that have run out.
    pub conditions: Vec<Condition>,
    /// The newest message that shows it.
    pub message: Option<MessageId>,
}

#[derive(Clone, Debug, Default, sqlx::FromRow)]
pub struct Combatant {
    pub id: CombatantId,
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    pub name: String,
    pub total: i64,
    pub bonus: i64,
    /// Of its roll of initiative.
    pub request: Option<RequestId>,
    /// The message that shows that roll.
    #[sqlx(rename = "message_id")]
    pub message: Option<MessageId>,
    #[sqlx(rename = "character_id")]
    pub character: Option<CharacterId>,
    pub hp: Option<i64>,
    pub full_hp: Option<i64>,
    pub ac: Option<i64>,
    /// A GM added it.
    pub is_monster: bool,
    /// Its hit points are for its owner and the GMs alone.
    pub hides_hp: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Condition {
    #[sqlx(rename = "combatant_id")]
    pub bearer: CombatantId,
    pub text: String,
    /// It ends with its bearer's turn in this round.
    pub last_round: Option<i64>,
}

impl Db {
    /// An empty one where there is no fight.
    pub async fn combat(&mut self, channel: ChannelId) -> Result<Combat> {
        let turn = sqlx::query_as("SELECT round, current, message_id FROM combats WHERE channel_id = ?");
        let Some((round, current, message)) = turn.bind(channel).fetch_optional(self.conn()).await? else {
            return Ok(Combat::default());
        };
        let conditions = sqlx::query_as(
            "SELECT conditions.* FROM combatants JOIN conditions ON id = combatant_id
             WHERE channel_id = ? ORDER BY conditions.rowid",
        );
        let conditions = conditions.bind(channel).fetch_all(self.conn()).await?;
        Ok(Combat { round, current, message, conditions, order: self.combatants(channel).await? })
    }

    pub async fn combatants(&mut self, channel: ChannelId) -> Result<Vec<Combatant>> {
        let order = sqlx::query_as("SELECT * FROM combatants WHERE channel_id = ? ORDER BY total DESC, bonus DESC, id");
        Ok(order.bind(channel).fetch_all(self.conn()).await?)
    }

    /// Does nothing where there is one already.
    pub async fn begin_combat(&mut self, channel: ChannelId, campaign: CampaignId) -> Result<()> {
        let combat =
            sqlx::query("INSERT INTO combats (channel_id, campaign_id, round) VALUES (?, ?, 0) ON CONFLICT DO NOTHING");
        combat.bind(channel).bind(campaign).execute(self.conn()).await?;
        Ok(())
    }

    /// The database gives the combatant its id.
    pub async fn add_combatant(&mut self, channel: ChannelId, new: &Combatant) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO combatants (channel_id, user_id, name, total, bonus, request, message_id, character_id,
                 hp, full_hp, ac, is_monster, hides_hp)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        );
        let query = query.bind(channel).bind(new.user).bind(&new.name).bind(new.total).bind(new.bonus);
        let query = query.bind(new.request).bind(new.message).bind(new.character);
        let query = query.bind(new.hp).bind(new.full_hp).bind(new.ac).bind(new.is_monster).bind(new.hides_hp);
        query.execute(self.conn()).await?;
        Ok(())
    }

    pub async fn remove_combatant(&mut self, id: CombatantId) -> Result<()> {
        sqlx::query("DELETE FROM combatants WHERE id = ?").bind(id).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn save_turn(&mut self, channel: ChannelId, combat: &Combat) -> Result<()> {
        let query = sqlx::query("UPDATE combats SET round = ?, current = ? WHERE channel_id = ?");
        query.bind(combat.round).bind(combat.current).bind(channel).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn save_health(&mut self, combatant: &Combatant) -> Result<()> {
        let query = sqlx::query("UPDATE combatants SET hp = ?, full_hp = ? WHERE id = ?");
        query.bind(combatant.hp).bind(combatant.full_hp).bind(combatant.id).execute(self.conn()).await?;
        Ok(())
    }

    /// Notes that a message shows the fight, and any roll of initiative that `request` made.
    pub async fn save_combat_message(
        &mut self,
        channel: ChannelId,
        request: RequestId,
        message: MessageId,
    ) -> Result<()> {
        for statement in [
            "UPDATE combats SET message_id = max(?3, coalesce(message_id, ?3)) WHERE channel_id = ?1",
            "UPDATE combatants SET message_id = ?3 WHERE channel_id = ?1 AND request = ?2",
        ] {
            sqlx::query(statement).bind(channel).bind(request).bind(message).execute(self.conn()).await?;
        }
        Ok(())
    }

    /// It takes the place of one with the same text.
    pub async fn add_condition(&mut self, author: UserId, condition: &Condition) -> Result<()> {
        let query = sqlx::query(
            "INSERT OR REPLACE INTO conditions (combatant_id, text_key, text, user_id, last_round) VALUES (?, ?, ?, ?, ?)",
        );
        let query = query.bind(condition.bearer).bind(key(&condition.text)).bind(&condition.text);
        query.bind(author).bind(condition.last_round).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn remove_condition(&mut self, condition: &Condition) -> Result<()> {
        let query = sqlx::query("DELETE FROM conditions WHERE combatant_id = ? AND text_key = ?");
        query.bind(condition.bearer).bind(key(&condition.text)).execute(self.conn()).await?;
        Ok(())
    }

    /// The hit points that a combatant lost to a roll, if that has been applied.
    pub async fn damage_taken(&mut self, combatant: CombatantId, request: RequestId) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT amount FROM damage_taken WHERE combatant_id = ? AND request = ?");
        Ok(query.bind(combatant).bind(request).fetch_optional(self.conn()).await?)
    }

    pub async fn add_damage_taken(&mut self, combatant: CombatantId, request: RequestId, amount: i64) -> Result<()> {
        let query = sqlx::query("INSERT INTO damage_taken (combatant_id, request, amount) VALUES (?, ?, ?)");
        query.bind(combatant).bind(request).bind(amount).execute(self.conn()).await?;
        Ok(())
    }

    pub async fn clear_combat(&mut self, channel: ChannelId) -> Result<()> {
        sqlx::query("DELETE FROM combats WHERE channel_id = ?").bind(channel).execute(self.conn()).await?;
        Ok(())
    }
}
