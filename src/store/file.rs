//! The database as a file: creating, opening, migrating and copying it.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};

use super::{Result, Store, StoreError, Time};

const APPLICATION_ID: i64 = i64::from_be_bytes(*b"\0\0\0\0pips");
/// More than there are worker threads, each of which may hold one for long.
const READERS: u32 = 16;
/// Short enough that a player hears of a locked database within Discord's three seconds.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
/// How long a start waits for another process to finish migrating.
const MIGRATION_PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Create,
    Refuse,
}

impl Store {
    /// The file that a `DATABASE_URL` names.
    pub fn path_of(url: &str) -> Result<PathBuf> {
        Ok(parse(url)?.get_filename().to_owned())
    }

    pub async fn open(url: &str, missing: Missing) -> Result<Self> {
        survive_file_size_limit();
        let options = parse(url)?;
        let path = options.get_filename().to_owned();
        if !path.try_exists()? {
            if missing == Missing::Refuse {
                return Err(StoreError::Missing);
            }
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            create_private(&path)
                .or_else(|error| if error.kind() == ErrorKind::AlreadyExists { Ok(()) } else { Err(error) })?;
        }
        let options = options
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(LOCK_PATIENCE)
            .pragma("secure_delete", "ON")
            // SQLite checkpoints by itself at 64 MB, in case `Store::checkpoint` falls behind.
            .pragma("wal_autocheckpoint", "16000")
            .pragma("journal_size_limit", "67108864")
            // Few rows are fetched ahead, since one may hold hundreds of KB of dice.
            .row_buffer_size(128)
            .disable_statement_logging();
        match_log_modes(&path);
        prepare(&options).await?;
        restrict(&path);
        match_log_modes(&path);
        let writer = pool(options.clone(), 1);
        let readers = pool(options.pragma("query_only", "ON"), READERS);
        Ok(Self { writer, readers })
    }

    /// Copies the database while it is in use, and returns how many sessions were open.
    ///
    /// Those are ended in the copy: by the time it is restored, their secrets may have been revealed.
    /// Nothing is migrated, so the version that wrote the database can open both it and the copy.
    pub async fn backup(url: &str, target: &Path, now: Time) -> Result<u64> {
        survive_file_size_limit();
        let options = parse(url)?.busy_timeout(LOCK_PATIENCE).disable_statement_logging();
        if !options.get_filename().try_exists()? {
            return Err(StoreError::Missing);
        }
        let mut source = options.connect().await?;
        refuse_foreign(&mut source).await?;
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let draft = tempfile::NamedTempFile::with_prefix_in("unfinished-backup-", folder)?;
        let name = draft.path().to_str().ok_or_else(|| StoreError::Io("the path is not valid Unicode".to_owned()))?;
        sqlx::query("VACUUM INTO ?").bind(name).execute(&mut source).await?;
        source.close().await?;
        let mut copy = SqliteConnectOptions::new().filename(draft.path()).disable_statement_logging().connect().await?;
        let ended =
            sqlx::query("UPDATE sessions SET ended_at = ? WHERE ended_at IS NULL").bind(now).execute(&mut copy).await?;
        copy.close().await?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(target).map_err(|error| error.error)?;
        // The new name is not on disk until its folder is.
        #[cfg(unix)]
        fs::File::open(folder)?.sync_all()?;
        Ok(ended.rows_affected())
    }
}

fn parse(url: &str) -> Result<SqliteConnectOptions> {
    let other_scheme = url.split_once("://").is_some_and(|(scheme, _)| scheme != "sqlite");
    if other_scheme || url.contains(":memory:") || url.contains("mode=memory") {
        return Err(StoreError::BadUrl);
    }
    let options = url.parse::<SqliteConnectOptions>().ok();
    options.filter(|options| options.get_filename().file_name().is_some()).ok_or(StoreError::BadUrl)
}

fn pool(options: SqliteConnectOptions, connections: u32) -> SqlitePool {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(2 * LOCK_PATIENCE)
        .test_before_acquire(false)
        // sqlx's own transactions lose count when SQLite rolls back by itself, as it does on a full disk.
        .after_release(|connection, _| {
            Box::pin(async move {
                let _no_transaction = sqlx::query("ROLLBACK").execute(connection).await;
                Ok(true)
            })
        })
        .connect_lazy_with(options)
}

/// Several processes may start on a new file at once, so the loser of that race tries again.
async fn prepare(options: &SqliteConnectOptions) -> Result<()> {
    let attempt = async || {
        let mut connection = options.connect().await?;
        let result = migrate(&mut connection).await;
        connection.close().await?;
        result
    };
    let started = Instant::now();
    loop {
        match attempt().await {
            Err(StoreError::Locked | StoreError::Other(_)) if started.elapsed() < MIGRATION_PATIENCE => {}
            result => return result,
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

async fn migrate(connection: &mut SqliteConnection) -> Result<()> {
    refuse_foreign(connection).await?;
    sqlx::migrate!().run_direct(None, connection, false).await?;
    sqlx::query("PRAGMA journal_mode = WAL").execute(connection).await?;
    Ok(())
}

async fn refuse_foreign(connection: &mut SqliteConnection) -> Result<()> {
    let (application, tables): (i64, i64) = sqlx::query_as(
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(connection)
    .await?;
    let is_ours = application == APPLICATION_ID || (application == 0 && tables == 0);
    if is_ours { Ok(()) } else { Err(StoreError::Foreign) }
}

/// Makes a write past the process's limit on file size fail as on a full disk, where by default it would kill.
fn survive_file_size_limit() {
    // tokio's handler stays for the life of the process.
    #[cfg(unix)]
    let _ignored = tokio::signal::unix::signal(rustix::process::Signal::XFSZ.as_raw().into());
}

fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

/// Gives the `-wal` and `-shm` files the database's permissions, which SQLite does only when it creates them.
/// Old ones could otherwise stay readable by others, or keep the database read-only.
fn match_log_modes(path: &Path) {
    let Ok(metadata) = fs::metadata(path) else { return };
    for suffix in ["-wal", "-shm"] {
        let mut log = path.as_os_str().to_owned();
        log.push(suffix);
        let _usually_absent = fs::set_permissions(log, metadata.permissions());
    }
}

/// Makes the file private to its owner. It holds unrevealed secrets, and a restored copy may have lost its mode.
fn restrict(path: &Path) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(path).map_or(0, |metadata| metadata.permissions().mode());
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!("other users of this machine can read {}: {error}", path.display());
        }
    }
}
