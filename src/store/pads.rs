//! The rolls behind each pad's buttons.

use super::{CampaignId, ChannelId, Db, PadId, RequestId, Result};

impl Db {
    /// A pad that the channel has had before keeps its id.
    pub async fn add_pad(
        &mut self,
        campaign: CampaignId,
        channel: ChannelId,
        request: RequestId,
        rolls: &str,
    ) -> Result<PadId> {
        let query = sqlx::query_scalar(
            "INSERT INTO pads (campaign_id, channel_id, request, rolls) VALUES (?1, ?2, ?3, ?4)
             ON CONFLICT DO UPDATE SET campaign_id = ?1, request = ?3 RETURNING id",
        );
        Ok(query.bind(campaign).bind(channel).bind(request).bind(rolls).fetch_one(self.conn()).await?)
    }

    /// The rolls of that pad of a channel, or with no id those of the last that was posted there.
    pub async fn pad(&mut self, channel: ChannelId, id: Option<PadId>) -> Result<Option<(PadId, String)>> {
        let query = sqlx::query_as(
            "SELECT pads.id, rolls FROM pads JOIN campaigns ON campaigns.id = campaign_id
             WHERE channel_id = ? AND pads.id = coalesce(?, pads.id) AND purge_at IS NULL ORDER BY request DESC LIMIT 1",
        );
        Ok(query.bind(channel).bind(id).fetch_optional(self.conn()).await?)
    }
}
