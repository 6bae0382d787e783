use rusqlite::{Transaction, params};

use super::{Result, columns::Text};
use crate::{
    animals::Animal,
    ids::{PlayerId, UserId},
};

/// Whoever takes a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person {
        account: UserId,
        name: String,
    },
    Animal(Animal),
    /// Someone without an account, entered by name.
    Guest {
        name: String,
    },
    /// A person who has had their data erased. Their games stay, for their opponents' sake.
    Erased,
}

/// Our id for a player. A person or an animal keeps theirs, and a person's name is refreshed.
pub(super) fn enrol(db: &Transaction<'_>, player: &Player) -> Result<PlayerId> {
    let (kind, account, animal, name) = match player {
        Player::Person { account, name } => ("person", Some(account), None, Some(name)),
        Player::Animal(animal) => ("animal", None, Some(animal.to_string()), None),
        Player::Guest { name } => ("guest", None, None, Some(name)),
        Player::Erased => ("erased", None, None, None),
    };
    let mut upsert = db.prepare_cached(
        "INSERT INTO players (kind, account, animal, name) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id",
    )?;
    Ok(upsert.query_one(params![kind, account, animal, name], |row| row.get(0))?)
}

pub(super) fn load(db: &Transaction<'_>, id: PlayerId) -> Result<Player> {
    let mut select = db.prepare_cached("SELECT account, animal, name FROM players WHERE id = ?")?;
    Ok(select.query_one([id], |row| {
        Ok(match (row.get(0)?, row.get(1)?, row.get(2)?) {
            (Some(account), _, Some(name)) => Player::Person { account, name },
            (_, Some(Text(animal)), _) => Player::Animal(animal),
            (_, _, Some(name)) => Player::Guest { name },
            _ => Player::Erased,
        })
    })?)
}
