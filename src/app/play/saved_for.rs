//! Whom a macro, a table or a setting is saved for, and who may change it.

use crate::app::{App, Caller, Refusal, Target};
use crate::store::{Db, Owner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SavedFor {
    Me,
    Campaign,
}

impl SavedFor {
    pub(super) fn of(is_personal: bool) -> Self {
        if is_personal { Self::Me } else { Self::Campaign }
    }
}

impl App {
    pub(super) async fn write_for(&self, caller: &Caller, scope: SavedFor) -> Result<(Db, Owner), Refusal> {
        if scope == SavedFor::Me {
            return Ok((self.store.write().await?, Owner::User(caller.user)));
        }
        let (db, access) = self.write(caller, &Target::Here).await?;
        access.require_manager()?;
        Ok((db, Owner::Campaign(access.campaign.id)))
    }
}
