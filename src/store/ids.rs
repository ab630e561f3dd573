//! One type for each kind of id, so that the compiler notices when two are swapped.
//!
//! SQLite has no unsigned integers, so Discord's ids are kept as the signed numbers with the same bits.

macro_rules! id_types {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

id_types! {
    /// A Discord user.
    UserId,
    /// A Discord channel or thread.
    ChannelId,
    /// A Discord server, which its API calls a guild.
    ServerId,
    /// A Discord message.
    MessageId,
    /// A Discord interaction, or one run of the terminal command. A roll goes by the request that made it.
    RequestId,
    /// A row of `campaigns`.
    CampaignId,
    /// A row of `sessions`. Players know a session by its number instead.
    SessionId,
    /// A row of `rolls`. Later entries have higher ids.
    EntryId,
    /// A row of `combatants`.
    CombatantId,
    /// A row of `characters`.
    CharacterId,
    /// A row of `pads`.
    PadId,
    /// A row of `erasures`.
    ErasureId,
}
