//! What a user or a campaign has chosen.

use crate::app::{App, Caller, Refusal, SavedFor, StoreError, Style, Target};
use crate::store::{Db, Owner};

/// `None` is no choice.
#[derive(Clone, Copy, Debug)]
pub struct Styles {
    pub own: Option<Style>,
    pub campaign: Option<Style>,
}

impl Styles {
    pub fn in_effect(self) -> Style {
        self.own.or(self.campaign).unwrap_or_default()
    }

    pub(super) async fn of(db: &mut Db, caller: &Caller) -> Result<Self, StoreError> {
        let campaign = match db.home(caller.place).await? {
            Some(home) => db.style(Owner::Campaign(home.campaign)).await?,
            None => None,
        };
        Ok(Self { own: db.style(Owner::User(caller.user)).await?, campaign })
    }
}

impl App {
    pub async fn styles(&self, caller: &Caller) -> Result<Styles, Refusal> {
        Ok(Styles::of(&mut self.store.read().await?, caller).await?)
    }

    pub async fn set_style(&self, caller: &Caller, scope: SavedFor, style: Option<Style>) -> Result<Styles, Refusal> {
        let (mut db, owner) = match scope {
            SavedFor::Me => (self.store.write().await?, Owner::User(caller.user)),
            SavedFor::Campaign => {
                let (db, access) = self.write(caller, &Target::Here).await?;
                access.require_lead()?;
                (db, Owner::Campaign(access.campaign.id))
            }
        };
        db.set_style(owner, style).await?;
        let styles = Styles::of(&mut db, caller).await?;
        db.commit().await?;
        Ok(styles)
    }
}
