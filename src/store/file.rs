//! The database as a file: who may use it, whether it is sound, and copies of it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::{Connection, OpenFlags, config::DbConfig};
use tempfile::NamedTempFile;

use super::error::{Result, StoreError};
use super::games;
use super::migrations::MIGRATIONS;
use super::replay::{load, unless_damaged};
use super::sql::Db;
use crate::clock::Timestamp;
use crate::ids::GameId;

/// What SQLite adds to the name of a database for the files that belong to it.
const COMPANIONS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// A database that has been found to be ours and not too new, opened so that it cannot be changed.
pub(crate) struct Inspection {
    connection: Connection,
    format: usize,
}

/// How much of a database is compared.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    /// Every page and row.
    Pages,
    /// Also every index with its table.
    Indexes,
}

pub(crate) struct GameCounts {
    games: u32,
    live: u32,
}

impl fmt::Display for GameCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = if self.games == 1 { "" } else { "s" };
        write!(f, "{} game{ending}, {} still on", self.games, self.live)
    }
}

impl Inspection {
    pub(crate) fn of(path: &Path) -> Result<Self> {
        // This gives a clearer error for a missing file than SQLite's.
        fs::metadata(path)?;
        let connection = open_read_only(path)?;
        let format: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let has = |name| {
            connection.prepare("SELECT 1 FROM sqlite_schema WHERE name LIKE ?")?.exists([name])
        };
        match format as usize {
            format if format > MIGRATIONS.len() => Err(StoreError::Newer),
            0 if has("%")? => Err(StoreError::Foreign),
            1.. if !has("debts")? => Err(StoreError::Foreign),
            format => Ok(Self { connection, format }),
        }
    }

    pub(crate) fn is_up_to_date(&self) -> bool {
        self.format == MIGRATIONS.len()
    }

    /// A database that a bot has used has a write-ahead log, and a backup has none.
    pub(super) fn has_log(&self) -> Result<bool> {
        let mode: String =
            self.connection.pragma_query_value(None, "journal_mode", |it| it.get(0))?;
        Ok(mode == "wal")
    }

    pub(crate) fn check(&self, depth: Depth) -> Result<()> {
        let pragma = match depth {
            Depth::Pages => "PRAGMA quick_check(1)",
            Depth::Indexes => "PRAGMA integrity_check(1)",
        };
        let verdict: String = self.connection.query_row(pragma, [], |row| row.get(0))?;
        match verdict.lines().next_back() {
            Some("ok") => Ok(()),
            fault => Err(StoreError::Corrupt(fault.unwrap_or_default().into())),
        }
    }

    /// The games that a start would set aside, because they cannot be replayed.
    pub(crate) fn damaged_games(&mut self) -> Result<Vec<GameId>> {
        let mut damaged = Vec::new();
        if self.is_up_to_date() {
            let transaction = self.connection.transaction()?;
            let db = Db(&transaction);
            for id in games::open_ids(&db)? {
                damaged.extend(unless_damaged(id, load(&db, id))?.is_none().then_some(id));
            }
        }
        Ok(damaged)
    }

    pub(crate) fn count_games(&mut self) -> Result<GameCounts> {
        let db = self.connection.transaction()?;
        if self.format == 0 {
            return Ok(GameCounts { games: 0, live: 0 });
        }
        let counts = "SELECT count(*), count(*) - count(ended_at) FROM games";
        Ok(db.query_one(counts, [], |row| {
            Ok(GameCounts { games: row.get(0)?, live: row.get(1)? })
        })?)
    }

    /// Makes a checked snapshot of the database, as a temporary file in the folder of `place`.
    fn copy(&self, place: &Path) -> Result<(NamedTempFile, GameCounts)> {
        let copy = NamedTempFile::with_prefix_in(".damhaji-", folder_of(place))
            .map_err(|it| StoreError::Folder(folder_of(place).into(), it.kind().into()))?;
        let name = copy.path().to_str().ok_or_else(|| io::Error::other("its path is not UTF-8"))?;
        self.connection.execute("VACUUM INTO ?", [name])?;
        copy.as_file().sync_all()?;
        let mut made = Self::of(copy.path())?;
        made.check(Depth::Indexes)?;
        let counts = made.count_games()?;
        Ok((copy, counts))
    }

    /// Writes a backup. Once complete, it replaces an earlier backup, but never any other file.
    pub(crate) fn back_up(&self, to: &Path) -> Result<GameCounts> {
        let is_itself = self.connection.path().map(PathBuf::from) == to.canonicalize().ok();
        if to.exists() && (is_itself || Self::of(to).and_then(|it| it.has_log()).unwrap_or(true)) {
            return Err(StoreError::InTheWay);
        }
        let (copy, counts) = self.copy(to)?;
        persist(copy, to)?;
        Ok(counts)
    }

    /// Puts a copy at `path`. Whatever was there is kept, and this says where.
    pub(crate) fn restore(
        &self,
        path: &Path,
        now: Timestamp,
    ) -> Result<(GameCounts, Option<PathBuf>)> {
        if self.format == 0 {
            return Err(StoreError::Foreign);
        }
        let _sole_user = claim(path)?;
        let (copy, counts) = self.copy(path)?;
        catch_up(copy.path(), now)?;
        let aside = folder_of(path).join(format!("replaced-{}", now.0));
        // A write-ahead log that stayed behind would be replayed into the copy.
        for file in COMPANIONS.map(|ending| with_ending(path, ending)) {
            if let Some(name) = file.file_name().filter(|_| file.exists()) {
                fs::create_dir_all(&aside)?;
                fs::rename(&file, aside.join(name))?;
            }
        }
        persist(copy, path)?;
        // Whoever restores is often root, and the bot is not.
        #[cfg(unix)]
        for file in [path, &path.with_extension("lock")] {
            use std::os::unix::fs::{MetadataExt, chown};
            let folder = fs::metadata(folder_of(path))?;
            chown(file, Some(folder.uid()), Some(folder.gid())).ok();
        }
        Ok((counts, aside.exists().then_some(aside)))
    }
}

/// Discord still shows boards and buttons from after the backup. So every board is redrawn, and ids
/// skip far ahead, so that an old button cannot come to name a new game, challenge or tournament.
fn catch_up(copy: &Path, now: Timestamp) -> Result<()> {
    let db = Connection::open(copy)?;
    db.execute(
        "INSERT INTO debts (game, kind, owed_at)
         SELECT id, 'redraw', ? FROM games WHERE ended_at IS NULL",
        [now],
    )?;
    for table in ["games", "challenges", "events"] {
        let skip = "UPDATE sqlite_sequence SET seq = 2 * seq + 1000 WHERE name = ?";
        if db.execute(skip, [table])? == 0 {
            db.execute("INSERT INTO sqlite_sequence VALUES (?, 1000)", [table])?;
        }
    }
    Ok(())
}

/// Makes the database's folder if need be, and keeps other bots out until the file is dropped.
pub(crate) fn claim(path: &Path) -> Result<File> {
    let folder = folder_of(path);
    let unwritable = |error| StoreError::Folder(folder.into(), error);
    fs::create_dir_all(folder).map_err(unwritable)?;
    let lock = File::create(path.with_extension("lock")).map_err(unwritable)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => StoreError::InUse,
        TryLockError::Error(error) => unwritable(error),
    })?;
    Ok(lock)
}

/// SQLite would open a read-only database without complaint, fail at every write, and make its
/// other files read-only too. Call this before opening it: closing any file drops SQLite's locks.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    for file in COMPANIONS.map(|ending| with_ending(path, ending)) {
        // Root can open any file, so the permissions are looked at as well.
        let is_read_only = |it: fs::Metadata| {
            it.permissions().readonly() || File::options().write(true).open(&file).is_err()
        };
        if fs::metadata(&file).is_ok_and(is_read_only) {
            return Err(StoreError::ReadOnly(file.display().to_string()));
        }
    }
    Ok(())
}

pub(super) fn open_read_only(path: &Path) -> rusqlite::Result<Connection> {
    open(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

pub(super) fn open(path: &Path, flags: OpenFlags) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, flags)?;
    // Savepoints and sorts would otherwise spill into a folder that a container may not have.
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    // Without this, SQLite plans some statements afresh for each value that is bound to them.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

fn persist(copy: NamedTempFile, place: &Path) -> io::Result<()> {
    copy.persist(place)?;
    // The new name is on disk only once its folder is.
    #[cfg(unix)]
    File::open(folder_of(place))?.sync_all()?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
