//! Every line of SQL.

mod campaigns;
mod characters;
mod checkpoint;
mod checks;
mod combats;
mod decks;
mod deleted;
mod entries;
mod error;
mod file;
mod games;
pub mod ids;
mod jobs;
mod macros;
mod pads;
mod people;
mod rolls;
mod sessions;
mod styles;
mod tables;
mod unlogged;

pub use campaigns::{Campaign, Home, Place};
pub use characters::{Character, EntryKind, SheetEntry};
pub use checks::Check;
pub use combats::{Combat, Combatant, Condition};
pub use decks::Deck;
pub use entries::{Delivery, Entry, Filter, Page, Viewer, Visibility};
pub use error::StoreError;
pub use file::Missing;
use ids::*;
pub use jobs::Job;
pub use macros::{Macro, Owner};
pub use rolls::NewRoll;
pub use sessions::Session;
use sqlx::pool::PoolConnection;
use sqlx::{Sqlite, SqliteConnection, SqlitePool};
pub use styles::Style;
pub use tables::ListedTable;
pub use unlogged::UnloggedRoll;

/// Unix seconds.
pub type Time = i64;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug)]
pub struct Store {
    /// One connection, since SQLite has one writer at a time.
    writer: SqlitePool,
    readers: SqlitePool,
}

/// A transaction. Dropping it rolls it back.
pub struct Db(PoolConnection<Sqlite>);

impl Store {
    /// A view of the database as it is now, which later writes do not change.
    pub async fn read(&self) -> Result<Db> {
        Db::begin(&self.readers, "BEGIN").await
    }

    /// Takes the write lock, which other processes on the same file also respect.
    pub async fn write(&self) -> Result<Db> {
        Db::begin(&self.writer, "BEGIN IMMEDIATE").await
    }

    /// Fails unless a write can be committed.
    pub async fn probe(&self) -> Result<()> {
        let mut db = self.write().await?;
        sqlx::query("PRAGMA user_version = 0").execute(db.conn()).await?;
        db.commit().await
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

impl Db {
    async fn begin(pool: &SqlitePool, statement: &'static str) -> Result<Self> {
        let mut db = Self(pool.acquire().await?);
        sqlx::query(statement).execute(db.conn()).await?;
        Ok(db)
    }

    fn conn(&mut self) -> &mut SqliteConnection {
        &mut self.0
    }

    /// Returns once the changes are on disk.
    pub async fn commit(mut self) -> Result<()> {
        sqlx::query("COMMIT").execute(self.conn()).await?;
        Ok(())
    }

    /// Commits, and then pauses. Other processes poll for the lock, and would starve if it were taken again at once.
    pub async fn commit_and_give_way(self) -> Result<()> {
        self.commit().await?;
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        Ok(())
    }
}

/// Encodes rows as one parameter, which a statement unpacks with `json_each`.
fn json(rows: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(rows).map_err(|error| StoreError::Other(error.to_string()))
}
