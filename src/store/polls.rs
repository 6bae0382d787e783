//! The votes of games that a whole channel plays. A ballot takes no lock on its game, so a crowd's
//! ballots are written together.

use super::columns::Text;
use super::error::Result;
use super::handle::Store;
use super::sql::{Db, single, tuple};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, GameId, UserId};
use crate::session::{Ballot, Cast, Choice, Poll, SavedGame};

/// For each save of such a game. A vote ends with its position, and no ballot outlasts the game.
pub(super) fn move_on(db: &Db, saved: &SavedGame) -> Result<()> {
    if saved.game.outcome().is_some() {
        return db.run("DELETE FROM polls WHERE game = ?", [saved.id]).map(drop);
    }
    let sql = "UPDATE polls SET closes_at = NULL WHERE game = ? AND revision < ?";
    db.run(sql, (saved.id, saved.revision)).map(drop)
}

impl Store {
    /// Records a ballot, or gives `None` if its vote has closed. A first ballot opens the vote, to
    /// close at the given time.
    pub(crate) async fn cast(&self, ballot: Ballot, closes_at: Timestamp) -> Result<Option<Cast>> {
        self.transact(move |db| {
            let Ballot { game, revision, voter, choice } = ballot;
            if !open(db, game, revision, closes_at)? {
                return Ok(None);
            }
            let sql = "SELECT revision, choice FROM ballots WHERE game = ? AND account = ?";
            let earlier: Vec<(u32, String)> = db.all(sql, (game, voter), tuple)?;
            let choice = choice.to_string();
            let current = earlier.iter().find(|it| it.0 == revision).map(|it| &it.1);
            if current != Some(&choice) {
                let sql =
                    "REPLACE INTO ballots (game, revision, account, choice) VALUES (?, ?, ?, ?)";
                db.run(sql, (game, revision, voter, &choice))?;
            }

            // A tap on Resign may be a slip, so that always leaves time to change it.
            let is_last = is_complete(db, game, revision)?
                && leader(db, game, revision)? != Some(Choice::Resign);
            if is_last {
                db.run("UPDATE polls SET is_closed = 1, closes_at = 0 WHERE game = ?", [game])?;
            }
            let is_change = current.is_some_and(|it| *it != choice);
            Ok(Some(Cast { is_newcomer: earlier.is_empty(), is_change, is_last }))
        })
        .await
    }

    pub(crate) async fn poll(&self, game: GameId, revision: u32) -> Result<Poll> {
        let sql = "SELECT closes_at FROM polls WHERE game = ? AND revision = ? AND NOT is_closed";
        self.transact(move |db| {
            let closes_at = db.find(sql, (game, revision), single)?.flatten();
            Ok(Poll { tally: tally(db, game, revision)?, closes_at })
        })
        .await
    }

    /// Closes a vote that is due, and gives its winner. One that has lost all its ballots begins again.
    pub(crate) async fn close_poll(
        &self,
        game: GameId,
        revision: u32,
        now: Timestamp,
    ) -> Result<Option<Choice>> {
        self.transact(move |db| {
            let sql =
                "UPDATE polls SET is_closed = 1 WHERE game = ? AND revision = ? AND closes_at <= ?";
            if db.run(sql, (game, revision, now))? == 0 {
                return Ok(None);
            }
            let winner = leader(db, game, revision)?;
            if winner.is_none() {
                db.run("DELETE FROM polls WHERE game = ?", [game])?;
            }
            Ok(winner)
        })
        .await
    }

    /// The channels whose vote is due to close.
    pub(crate) async fn polls_due(&self, now: Timestamp) -> Result<Vec<ChannelId>> {
        let sql = "SELECT channel FROM polls CROSS JOIN games ON id = game WHERE closes_at <= ?";
        self.transact(move |db| db.all(sql, [now], single)).await
    }

    /// Gives back the time between two moments to every open vote, and says in which channels.
    pub(crate) async fn postpone_polls(
        &self,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<Vec<ChannelId>> {
        let sql = "UPDATE polls
                   SET closes_at = min(closes_at + ?2 - ?1, ?2 + (SELECT vote_ms FROM games WHERE id = game))
                   WHERE NOT is_closed RETURNING (SELECT channel FROM games WHERE id = game)";
        self.transact(move |db| db.all(sql, [from.min(to), to], single)).await
    }

    pub(crate) async fn ballots_of(&self, voter: UserId) -> Result<Vec<(GameId, String)>> {
        let sql = "SELECT game, choice FROM ballots WHERE account = ? ORDER BY id";
        self.look_up(move |db| db.all(sql, [voter], tuple)).await
    }
}

/// Opens the vote on a game's position if need be, and says whether it takes ballots.
fn open(db: &Db, game: GameId, revision: u32, closes_at: Timestamp) -> Result<bool> {
    let sql = "SELECT 1 FROM games WHERE id = ? AND revision = ? AND ended_at IS NULL";
    if !db.exists(sql, (game, revision))? {
        return Ok(false);
    }
    let latest: Option<(u32, bool)> =
        db.find("SELECT revision, is_closed FROM polls WHERE game = ?", [game], tuple)?;
    match latest {
        Some((latest, is_closed)) if latest == revision => return Ok(!is_closed),
        Some((latest, _)) => {
            db.run("DELETE FROM ballots WHERE game = ? AND revision < ?", (game, latest))?;
        }
        None => {}
    }
    let sql = "INSERT INTO polls VALUES (?1, ?2, ?3, 0)
               ON CONFLICT DO UPDATE SET revision = ?2, closes_at = ?3, is_closed = 0";
    db.run(sql, (game, revision, closes_at)).map(|_| true)
}

/// Whether there was a vote before this one, and all of its voters have voted again.
fn is_complete(db: &Db, game: GameId, revision: u32) -> Result<bool> {
    let earlier = "SELECT account FROM ballots WHERE game = ?1 AND revision < ?2";
    let missing =
        format!("{earlier} EXCEPT SELECT account FROM ballots WHERE game = ?1 AND revision = ?2");
    Ok(db.exists(earlier, (game, revision))? && !db.exists(&missing, (game, revision))?)
}

fn tally(db: &Db, game: GameId, revision: u32) -> Result<Vec<(Choice, u32)>> {
    // Resigning needs more votes than any move has.
    let sql = "SELECT choice, count(*) FROM ballots WHERE game = ? AND revision = ?
               GROUP BY choice ORDER BY count(*) DESC, choice = 'resign', min(id)";
    let rows = db.all(sql, (game, revision), tuple)?;
    Ok(rows.into_iter().map(|(Text(choice), votes)| (choice, votes)).collect())
}

fn leader(db: &Db, game: GameId, revision: u32) -> Result<Option<Choice>> {
    Ok(tally(db, game, revision)?.into_iter().next().map(|it| it.0))
}
