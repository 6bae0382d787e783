//! A connection and the queue of work for it.
//!
//! Whatever has queued up is done in one transaction, each job under a savepoint of its own. So a
//! crowd shares one wait for the disk, and a job that fails takes no other with it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, Transaction};
use tokio::{sync::oneshot, task::spawn_blocking};

use super::error::{Result, StoreError};

/// Bounds how long the first job of a batch waits for the others.
const LARGEST_BATCH: usize = 32;
/// How long a job waits for another process's lock, which is also rusqlite's default.
const PATIENCE: Duration = Duration::from_secs(5);
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);

struct Job {
    /// Returns whether to commit what it did.
    work: Box<dyn FnOnce(&Transaction<'_>) -> bool + Send>,
    committed: oneshot::Sender<std::result::Result<(), Arc<rusqlite::Error>>>,
}

#[derive(Default)]
struct Queue {
    jobs: Vec<Job>,
    is_served: bool,
}

pub(super) struct Worker {
    connection: Mutex<Connection>,
    queue: Mutex<Queue>,
}

impl Worker {
    pub(super) fn new(connection: Connection) -> Arc<Self> {
        // One move between people takes more statements than the default cache holds.
        connection.set_prepared_statement_cache_capacity(96);
        Arc::new(Self { connection: connection.into(), queue: Mutex::default() })
    }

    /// All of `work` is on disk when this returns, or none of it.
    pub(super) async fn transact<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Transaction<'_>) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (done, value) = oneshot::channel();
        let (committed, outcome) = oneshot::channel();
        let work = Box::new(move |db: &Transaction<'_>| {
            let result = work(db);
            let is_kept = result.is_ok();
            done.send(result).ok();
            is_kept
        });
        self.enqueue(Job { work, committed });
        match (outcome.await, value.await) {
            (Ok(Ok(())), Ok(result)) => result,
            // The job's own error may be what ended the transaction, so it is the better one.
            (Ok(Err(_)), Ok(Err(StoreError::Sqlite(own)))) => Err(StoreError::Unsaved(own.into())),
            (Ok(Err(shared)), _) => Err(StoreError::Unsaved(shared)),
            _ => Err(StoreError::Panicked),
        }
    }

    /// Moves the write-ahead log into the file itself, and empties it. While a backup or any other
    /// reader is in the way, that goes on in the background.
    pub(super) async fn checkpoint(self: &Arc<Self>) -> Result<()> {
        if Arc::clone(self).checkpoint_is_blocked().await? {
            let worker = Arc::downgrade(self);
            tokio::spawn(async move {
                loop {
                    tokio::time::sleep(BETWEEN_CHECKPOINTS).await;
                    let warn = |error: &_| tracing::warn!(%error, "cannot empty the -wal file");
                    if !worker.upgrade()?.checkpoint_is_blocked().await.inspect_err(warn).ok()? {
                        return Some(());
                    }
                }
            });
        }
        Ok(())
    }

    /// Makes one attempt, without waiting for a reader: every move would wait too.
    async fn checkpoint_is_blocked(self: Arc<Self>) -> Result<bool> {
        let work = move || {
            let db = lock(&self.connection);
            db.busy_timeout(Duration::ZERO)?;
            let is_blocked = db.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |it| it.get(0));
            db.busy_timeout(PATIENCE).and(is_blocked)
        };
        Ok(spawn_blocking(work).await??)
    }

    fn enqueue(self: &Arc<Self>, job: Job) {
        let mut queue = lock(&self.queue);
        queue.jobs.push(job);
        if !std::mem::replace(&mut queue.is_served, true) {
            let worker = Arc::clone(self);
            spawn_blocking(move || worker.serve());
        }
    }

    fn serve(&self) {
        while let Some(batch) = self.next_batch() {
            let (works, waiting): (Vec<_>, Vec<_>) =
                batch.into_iter().map(|job| (job.work, job.committed)).unzip();
            let outcome = commit(&mut lock(&self.connection), works).map_err(Arc::new);
            for committed in waiting {
                committed.send(outcome.clone()).ok();
            }
        }
    }

    fn next_batch(&self) -> Option<Vec<Job>> {
        let mut queue = lock(&self.queue);
        let count = queue.jobs.len().min(LARGEST_BATCH);
        queue.is_served = count > 0;
        (count > 0).then(|| queue.jobs.drain(..count).collect())
    }
}

fn commit(
    connection: &mut Connection,
    works: Vec<impl FnOnce(&Transaction<'_>) -> bool>,
) -> rusqlite::Result<()> {
    let db = connection.transaction()?;
    let run = |statement| db.prepare_cached(statement)?.execute([]);
    for work in works {
        run("SAVEPOINT job")?;
        // If SQLite has given up the whole transaction, as on a full disk, the savepoint has gone
        // with it. That fails the batch here, before a later job can write outside it.
        if !panic::catch_unwind(AssertUnwindSafe(|| work(&db))).unwrap_or(false) {
            run("ROLLBACK TO job")?;
        }
        run("RELEASE job")?;
    }
    db.commit()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::{Connection, StoreError, Transaction, Worker, lock};

    /// Runs an insert before each statement, in one batch. Gives the results and what was kept.
    async fn batch(statements: [&'static str; 3]) -> ([Result<(), StoreError>; 3], String) {
        let connection = Connection::open_in_memory().unwrap();
        connection.execute_batch("CREATE TABLE notes (note UNIQUE)").unwrap();
        let worker = Worker::new(connection);
        lock(&worker.queue).is_served = true;
        let job = |at: usize| {
            worker.transact(move |db: &Transaction<'_>| {
                db.execute("INSERT INTO notes VALUES (?)", [at.to_string()])?;
                assert_ne!(statements[at], "panic");
                Ok(db.execute_batch(statements[at])?)
            })
        };
        let (first, second, third, ()) =
            tokio::join!(biased; job(0), job(1), job(2), async { worker.serve() });
        let kept = "SELECT coalesce(group_concat(note), '') FROM notes";
        let kept = lock(&worker.connection).query_one(kept, [], |row| row.get(0)).unwrap();
        ([first, second, third], kept)
    }

    #[tokio::test]
    async fn a_job_that_fails_or_panics_is_undone_alone() {
        for statement in ["INSERT INTO notes VALUES ('0')", "panic"] {
            let (results, kept) = batch(["", statement, ""]).await;
            assert_eq!((results.map(|it| it.is_ok()), &*kept), ([true, false, true], "0,2"));
        }
    }

    #[tokio::test]
    async fn if_the_transaction_is_lost_no_job_is_told_that_it_was_saved() {
        let (results, kept) = batch(["", "INSERT OR ROLLBACK INTO notes VALUES ('0')", ""]).await;
        assert!(results.iter().all(|it| matches!(it, Err(StoreError::Unsaved(_)))));
        assert_eq!(kept, "");
    }
}
