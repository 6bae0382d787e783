//! Challenges, from being issued until their card shows how they closed.

use rusqlite::{Row, params};

use super::columns::{Text, optional};
use super::error::{Result, StoreError};
use super::handle::Store;
use super::pending;
use super::sql::{Db, single};
use crate::clock::Timestamp;
use crate::ids::{ChallengeId, UserId};
use crate::rules::Position;
use crate::session::{
    Challenge, ChallengeState, PendingMessage, Person, Receipt, Subject, Terms, Update,
};

impl Store {
    /// Gives it with its number, and with its pending card.
    pub(crate) async fn issue_challenge(
        &self,
        new: Challenge,
        card: Update,
    ) -> Result<(Challenge, PendingMessage)> {
        self.transact(move |db| {
            let Challenge { challenger, opponent, terms, .. } = &new;
            let sql = "INSERT INTO challenges (server, channel, challenger, challenger_name,
                           opponent, opponent_name, rules, start, side, clock, rated, follows,
                           expires_at, issued_at, challenger_handle, opponent_handle,
                           token_only, state)
                       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open') RETURNING id";
            let values = params![
                new.server,
                new.channel,
                challenger.account,
                challenger.name,
                opponent.as_ref().map(|it| it.account),
                opponent.as_ref().map(|it| &it.name),
                terms.start.rules().to_string(),
                terms.start.to_string(),
                terms.side.map(<&str>::from),
                terms.clock.to_string(),
                terms.rated,
                new.follows,
                new.expires_at,
                new.issued_at,
challenger.handle,
opponent.as_ref().map(|it| &it.handle),
new.token_only,
];
            let id = db.value(sql, values)?;
            let card = pending::insert(db, Subject::Challenge(id), card, new.issued_at)?;
            Ok((Challenge { id, ..new }, card))
        })
        .await
    }

    pub(crate) async fn close_challenge(
        &self,
        it: Challenge,
        update: Update,
        now: Timestamp,
    ) -> Result<PendingMessage> {
        self.transact(move |db| close(db, &it, update, now)).await
    }

    /// Records which message shows a challenge. If that `is_final`, the challenge is deleted.
    pub(crate) async fn record_card(
        &self,
        id: ChallengeId,
        is_final: bool,
        receipt: Receipt,
    ) -> Result<()> {
        self.transact(move |db| {
            let sql = "UPDATE challenges SET card = coalesce(card, ?) WHERE id = ?";
            db.run(sql, (receipt.message, id))?;
            db.run("DELETE FROM challenges WHERE id = ? AND ?", (id, is_final))?;
            pending::clear(db, &receipt)
        })
        .await
    }

    pub(crate) async fn expired_challenges(&self, now: Timestamp) -> Result<Vec<ChallengeId>> {
        let sql = "SELECT id FROM challenges WHERE state = 'open' AND expires_at <= ?";
        self.transact(move |db| db.all(sql, [now], single)).await
    }

    /// The challenges from or to a person that can still be accepted.
    pub(crate) async fn open_challenges(&self, of: UserId) -> Result<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE state = 'open' AND ? IN (challenger, opponent)";
        self.transact(move |db| db.all(sql, [of], load)).await
    }

    /// Deletes the challenges that cannot be read.
    pub(crate) async fn drop_damaged_challenges(&self) -> Result<()> {
        self.transact(|db| {
            let check = |row: &Row| Ok((row.get::<_, ChallengeId>("id")?, load(row).err()));
            for (id, error) in db.all("SELECT * FROM challenges", [], check)? {
                if let Some(error) = error.filter(StoreError::is_bad_row) {
                    tracing::error!("challenge {id} is damaged ({error}), so it is dropped");
                    db.run("DELETE FROM challenges WHERE id = ?", [id])?;
                }
            }
            Ok(())
        })
        .await
    }

    /// The challenges from or to one person, or all of them.
    pub(crate) async fn challenges(&self, of: Option<UserId>) -> Result<Vec<Challenge>> {
        let sql = "SELECT * FROM challenges WHERE ?1 IS NULL OR ?1 IN (challenger, opponent)";
        self.transact(move |db| db.all(sql, [of], load)).await
    }
}

/// Records how a challenge closed, which outdates its card.
pub(super) fn close(
    db: &Db,
    closed: &Challenge,
    update: Update,
    now: Timestamp,
) -> Result<PendingMessage> {
    let Challenge { id, opponent, state, card, token_only, .. } = closed;
    let played_in = if let ChallengeState::Accepted(at) = state { Some(at) } else { None };
    let (account, name) = opponent.as_ref().map(|it| (it.account, &it.name)).unzip();
    let sql = "UPDATE challenges SET state = ?, played_in = ?, opponent = ?, opponent_name = ?,
                   opponent_handle = ?, card = ?, token_only = ? WHERE id = ?";
    let handle = opponent.as_ref().map(|it| &it.handle);
    db.run(sql, (<&str>::from(state), played_in, account, name, handle, card, token_only, id))?;
    pending::insert(db, Subject::Challenge(*id), update, now)
}

fn load(row: &Row) -> Result<Challenge> {
    let Text(rules) = row.get("rules")?;
    let fen: String = row.get("start")?;
    let start = Position::from_fen(rules, &fen).map_err(|it| StoreError::BadRow(it.to_string()))?;
    let opponent = row.get::<_, Option<_>>("opponent")?.zip(row.get("opponent_name")?);
    let handle = row.get("opponent_handle")?;
    Ok(Challenge {
        id: row.get("id")?,
        server: row.get("server")?,
        channel: row.get("channel")?,
        token_only: row.get("token_only")?,
        challenger: Person {
            account: row.get("challenger")?,
            name: row.get("challenger_name")?,
            handle: row.get("challenger_handle")?,
        },
        opponent: opponent.map(|(account, name)| Person { account, name, handle }),
        terms: Terms {
            start,
            side: optional(row.get("side")?),
            clock: row.get::<_, Text<_>>("clock")?.0,
            rated: row.get("rated")?,
        },
        follows: row.get("follows")?,
        state: match row.get("played_in")? {
            Some(channel) => ChallengeState::Accepted(channel),
            None => row.get::<_, Text<_>>("state")?.0,
        },
        card: row.get("card")?,
        issued_at: row.get("issued_at")?,
        expires_at: row.get("expires_at")?,
    })
}
