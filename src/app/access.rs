//! Which campaign a request is about, and what the caller is to it.

use super::{App, Caller, CampaignId, Denial, Refusal, UserId, now};
use crate::store::{Campaign, Db, Filter, Session, Viewer};

#[derive(Clone, Debug, Default)]
pub enum Target {
    #[default]
    Here,
    /// A campaign of the server, by name.
    Named(String),
    /// From a button. It reaches the campaign here, and those that `Named` would.
    Id(CampaignId),
    /// Any campaign, for whoever holds the database file.
    Operator(CampaignId),
}

/// A part of a campaign's log.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    pub target: Target,
    /// A session's number.
    pub session: Option<i64>,
    pub player: Option<UserId>,
}

#[derive(Clone, Debug)]
pub struct Access {
    pub campaign: Campaign,
    pub gms: Vec<UserId>,
    pub is_gm: bool,
    manages_server: bool,
    user: UserId,
}

impl Access {
    pub async fn find(db: &mut Db, caller: &Caller, target: &Target) -> Result<Option<Self>, Refusal> {
        let here = db.home(caller.place).await?.map(|home| home.campaign);
        let campaign = match (target, here) {
            (Target::Here, None) => None,
            (Target::Here, Some(id)) | (&Target::Id(id) | &Target::Operator(id), _) => db.campaign(id).await?,
            (Target::Named(name), _) => db.campaign_named(caller.place.guild, &super::tidy_name(name)?).await?,
        };
        let Some(campaign) = campaign else { return Ok(None) };
        let is_at_hand = here == Some(campaign.id) || matches!(target, Target::Operator(_));
        let access = Self::to(db, caller, campaign).await?;
        Ok((is_at_hand || access.reaches_by_name(db, caller).await?).then_some(access))
    }

    async fn to(db: &mut Db, caller: &Caller, campaign: Campaign) -> Result<Self, Refusal> {
        let gms = db.gms(campaign.id).await?;
        let is_gm = gms.contains(&caller.user);
        Ok(Self { campaign, gms, is_gm, manages_server: caller.manages_server, user: caller.user })
    }

    /// GMs and managers reach a campaign from anywhere in its server. So do its players, once it has no channel.
    async fn reaches_by_name(&self, db: &mut Db, caller: &Caller) -> Result<bool, Refusal> {
        let Campaign { id, guild: guild @ Some(_), name: Some(_) } = self.campaign else { return Ok(false) };
        if guild != caller.place.guild {
            return Ok(false);
        }
        Ok(self.is_gm
            || self.manages_server
            || (db.has_rolled(id, self.user).await? && db.channels(id).await?.is_empty()))
    }

    /// A campaign that the caller may not read is refused just as one that does not exist.
    pub async fn require(db: &mut Db, caller: &Caller, target: &Target) -> Result<Self, Refusal> {
        let missing = || match target {
            Target::Here => Denial::NoRolls,
            Target::Named(name) => Denial::UnknownCampaign(name.clone()),
            Target::Id(_) => Denial::StaleButton,
            Target::Operator(id) => Denial::UnknownCampaign(id.to_string()),
        };
        Ok(Self::find(db, caller, target).await?.ok_or_else(missing)?)
    }

    /// What the caller may see. Use it only for replies that nobody else sees.
    pub fn viewer(&self) -> Viewer {
        if self.is_gm { Viewer::Gm } else { Viewer::Player(self.user) }
    }

    /// Guards anything that shows hidden rolls. Managing the server is not enough.
    pub fn require_gm(&self) -> Result<(), Denial> {
        if self.is_gm { Ok(()) } else { Err(Denial::NotGm) }
    }

    /// Guards changes to the campaign itself.
    pub fn require_manager(&self) -> Result<(), Denial> {
        match self.campaign.name {
            None => Err(Denial::NoCampaign),
            Some(_) if self.is_gm || self.manages_server => Ok(()),
            Some(_) => Err(Denial::NotManager),
        }
    }

    /// Guards anything that could leave a campaign with no channel, since only a server can then find it by name.
    pub fn require_server(&self) -> Result<(), Denial> {
        self.campaign.guild.map(drop).ok_or(Denial::NotInServer)
    }

    /// A server's manager need not name a campaign to delete it.
    pub fn require_deleter(&self) -> Result<(), Denial> {
        if self.manages_server { Ok(()) } else { self.require_manager() }
    }

    /// Guards running the game, which anyone may do where there is no GM.
    pub fn require_lead(&self) -> Result<(), Denial> {
        if self.gms.is_empty() { Ok(()) } else { self.require_manager() }
    }

    pub async fn session(&self, db: &mut Db, number: i64) -> Result<Session, Refusal> {
        Ok(db.session(self.campaign.id, number).await?.ok_or(Denial::UnknownSession(number))?)
    }

    /// The session of this number, or else the latest.
    pub async fn session_or_latest(&self, db: &mut Db, number: Option<i64>) -> Result<Session, Refusal> {
        match (number, db.current_session(self.campaign.id).await?) {
            (Some(number), _) => self.session(db, number).await,
            (None, Some(open)) => Ok(open),
            (None, None) => Ok(db.last_ended_session(self.campaign.id).await?.ok_or(Denial::NoRolls)?),
        }
    }

    pub async fn filter(&self, db: &mut Db, scope: &Scope) -> Result<Filter, Refusal> {
        let session = match scope.session {
            Some(number) => Some(self.session(db, number).await?.id),
            None => None,
        };
        Ok(Filter { campaign: Some(self.campaign.id), session, user: scope.player, ..Filter::default() })
    }
}

impl App {
    /// The names that the caller can give as a `campaign` option here.
    pub async fn campaign_names(&self, caller: &Caller) -> Result<Vec<String>, Refusal> {
        let mut db = self.store.read().await?;
        let mut names = Vec::new();
        for campaign in db.named_campaigns(caller.place.guild).await? {
            let access = Access::to(&mut db, caller, campaign).await?;
            if access.reaches_by_name(&mut db, caller).await? {
                names.extend(access.campaign.name);
            }
        }
        Ok(names)
    }

    /// Opens a campaign for reading. A session that has timed out is first ended, so that its secret can be shown.
    pub(super) async fn read(&self, caller: &Caller, target: &Target) -> Result<(Db, Access), Refusal> {
        let mut db = self.store.read().await?;
        let access = Access::require(&mut db, caller, target).await?;
        let lacks_server = access.campaign.guild.is_none() && caller.place.guild.is_some();
        let has_home = !matches!(target, Target::Here)
            || (!lacks_server && db.home(caller.place).await?.is_some_and(|home| home.recorded));
        if has_home && !has_timed_out(&mut db, access.campaign.id).await? {
            return Ok((db, access));
        }
        drop(db);
        let (mut writing, access) = self.write(caller, target).await?;
        if has_timed_out(&mut writing, access.campaign.id).await? {
            writing.end_session(access.campaign.id, now()).await?;
        }
        writing.commit().await?;
        Ok((self.store.read().await?, access))
    }

    pub(super) async fn write(&self, caller: &Caller, target: &Target) -> Result<(Db, Access), Refusal> {
        let mut db = self.store.write().await?;
        if matches!(target, Target::Here) {
            db.ensure_home(caller.place, now()).await?;
        }
        let access = Access::require(&mut db, caller, target).await?;
        Ok((db, access))
    }
}

async fn has_timed_out(db: &mut Db, campaign: CampaignId) -> Result<bool, Refusal> {
    Ok(db.current_session(campaign).await?.is_some_and(|session| session.expires_at() <= now()))
}
