//! Pages of a campaign's rolls.

use crate::app::{
    App, Caller, CampaignId, ChannelId, Delivery, Page, Refusal, RequestId, Roll, Scope, ServerId, Stamp, Time, UserId,
};
use crate::store::{Entry, Filter};

/// An entry of the log, as one viewer may see it.
#[derive(Clone, Debug)]
pub struct Logged {
    pub request: RequestId,
    pub stamp: Stamp,
    pub at: Time,
    pub channel: ChannelId,
    pub user: Option<UserId>,
    pub delivery: Delivery,
    /// Whether everyone may see it by now.
    pub is_public: bool,
    /// `None` if it is hidden from the viewer.
    pub roll: Option<Roll>,
}

impl TryFrom<&Entry> for Logged {
    type Error = Refusal;

    fn try_from(entry: &Entry) -> Result<Self, Refusal> {
        let &Entry { request, at, channel, user, delivery, is_public, .. } = entry;
        Ok(Self {
            request,
            stamp: Stamp::of(entry),
            at,
            channel,
            user,
            delivery,
            is_public,
            roll: Roll::from_entry(entry)?,
        })
    }
}

#[derive(Clone, Debug)]
pub struct History {
    pub campaign: CampaignId,
    pub name: Option<String>,
    /// `None` outside a server that the bot is in.
    pub guild: Option<ServerId>,
    /// Newest first.
    pub rolls: Vec<Logged>,
    pub newer: Option<Page>,
    pub older: Option<Page>,
}

impl App {
    /// For a reply that only the caller sees.
    pub async fn history(
        &self,
        caller: &Caller,
        scope: &Scope,
        search: Option<&str>,
        page: Page,
        size: usize,
    ) -> Result<History, Refusal> {
        let (mut db, access) = self.read(caller, &scope.target).await?;
        let filter = Filter { search: search.map(str::to_owned), ..access.filter(&mut db, scope).await? };
        let mut entries = db.entries(access.viewer(), &filter, page, size.saturating_add(1)).await?;
        let goes_on = entries.len() > size;
        entries.truncate(size);
        let mut gauge = self.allowance.gauge();
        entries.iter().try_for_each(|entry| gauge.read(entry))?;
        let (has_newer, has_older) = match page {
            Page::Before(_) => (page != Page::NEWEST, goes_on),
            Page::After(_) => {
                entries.reverse();
                (goes_on, true)
            }
        };
        Ok(History {
            campaign: access.campaign.id,
            name: access.campaign.name,
            guild: access.campaign.guild,
            newer: entries.first().filter(|_| has_newer).map(|entry| Page::After(entry.id)),
            older: entries.last().filter(|_| has_older).map(|entry| Page::Before(entry.id)),
            rolls: entries.iter().map(Logged::try_from).collect::<Result<_, _>>()?,
        })
    }
}
