//! Challenges, from being issued until their message shows how they closed.

use rusqlite::{Row, Transaction, params};

use super::{Person, Result, Store, columns::Text};
use crate::{
    clock::Timestamp,
    game::TimeControl,
    ids::{ChallengeId, ChannelId, GameId, InteractionToken, MessageId, ServerId, UserId},
    rules::{Position, Side},
};

#[derive(Clone, Debug)]
pub(crate) struct Challenge {
    /// The store chooses it.
    pub id: ChallengeId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub challenger: Person,
    /// `None` while it is open to all.
    pub opponent: Option<Person>,
    pub terms: Terms,
    /// The game of which this is the rematch.
    pub follows: Option<GameId>,
    pub state: ChallengeState,
    /// The message that shows it, once that has been sent.
    pub card: Option<MessageId>,
    pub token: Option<InteractionToken>,
    pub issued_at: Timestamp,
    pub expires_at: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub start: Position,
    /// The challenger's. With none, wan tu som decides.
    pub side: Option<Side>,
    pub clock: TimeControl,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ChallengeState {
    Open,
    /// The game is played there.
    Accepted(ChannelId),
    Declined,
    Withdrawn,
    Expired,
}

impl Store {
    pub(crate) async fn issue_challenge(&self, challenge: Challenge) -> Result<Challenge> {
        self.transact(move |db| {
            let Challenge { challenger, opponent, terms, .. } = &challenge;
            let mut insert = db.prepare_cached(
                "INSERT INTO challenges (server, channel, challenger, challenger_name, opponent,
                     opponent_name, rules, start, side, clock, rated, follows, expires_at, state,
                     ticket, issued_at)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'open', ?, ?) RETURNING id",
            )?;
            let values = params![
                challenge.server,
                challenge.channel,
                challenger.account,
                challenger.name,
                opponent.as_ref().map(|it| it.account),
                opponent.as_ref().map(|it| &it.name),
                terms.start.rules().to_string(),
                terms.start.to_string(),
                terms.side.map(<&str>::from),
                terms.clock.to_string(),
                terms.rated,
                challenge.follows,
                challenge.expires_at,
                challenge.token.as_ref().map(|it| &it.0),
                challenge.issued_at,
            ];
            let id = insert.query_one(values, |row| row.get(0))?;
            Ok(Challenge { id, ..challenge })
        })
        .await
    }

    /// Records its state, its message and who accepted it.
    pub(crate) async fn update_challenge(&self, challenge: Challenge) -> Result<()> {
        self.transact(move |db| update(db, &challenge)).await
    }

    pub(crate) async fn forget_challenge(&self, id: ChallengeId) -> Result<()> {
        self.transact(move |db| {
            db.prepare_cached("DELETE FROM challenges WHERE id = ?")?.execute([id])?;
            Ok(())
        })
        .await
    }

    /// Those from or to one person, or all of them.
    pub(crate) async fn challenges(&self, of: Option<UserId>) -> Result<Vec<Challenge>> {
        self.transact(move |db| {
            db.prepare_cached(
                "SELECT * FROM challenges WHERE ?1 IS NULL OR ?1 IN (challenger, opponent)",
            )?
            .query_and_then([of], |row| Ok(load(row)?))?
            .collect()
        })
        .await
    }
}

pub(super) fn update(db: &Transaction<'_>, challenge: &Challenge) -> Result<()> {
    let Challenge { id, opponent, state, card, token, .. } = challenge;
    db.prepare_cached(
        "UPDATE challenges SET state = ?, played_in = ?, opponent = ?, opponent_name = ?, card = ?,
                               ticket = ? WHERE id = ?",
    )?
    .execute(params![
        <&str>::from(state),
        if let ChallengeState::Accepted(channel) = state { Some(channel) } else { None },
        opponent.as_ref().map(|it| it.account),
        opponent.as_ref().map(|it| &it.name),
        card,
        token.as_ref().map(|it| &it.0),
        id,
    ])?;
    Ok(())
}

fn load(row: &Row<'_>) -> rusqlite::Result<Challenge> {
    let Text(rules) = row.get("rules")?;
    let fen: String = row.get("start")?;
    let start = Position::from_fen(rules, &fen).map_err(rusqlite::types::FromSqlError::other)?;
    let opponent = row.get::<_, Option<_>>("opponent")?.zip(row.get("opponent_name")?);
    Ok(Challenge {
        id: row.get("id")?,
        server: row.get("server")?,
        channel: row.get("channel")?,
        challenger: Person { account: row.get("challenger")?, name: row.get("challenger_name")? },
        opponent: opponent.map(|(account, name)| Person { account, name }),
        terms: Terms {
            start,
            side: row.get::<_, Option<Text<_>>>("side")?.map(|it| it.0),
            clock: row.get::<_, Text<_>>("clock")?.0,
            rated: row.get("rated")?,
        },
        follows: row.get("follows")?,
        state: match row.get("played_in")? {
            Some(channel) => ChallengeState::Accepted(channel),
            None => row.get::<_, Text<_>>("state")?.0,
        },
        card: row.get("card")?,
        token: row.get::<_, Option<_>>("ticket")?.map(InteractionToken),
        issued_at: row.get("issued_at")?,
        expires_at: row.get("expires_at")?,
    })
}
