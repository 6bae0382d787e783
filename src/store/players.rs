use rusqlite::{Transaction, params};

use super::{Result, columns::Text};
use crate::{
    animals::Animal,
    ids::{PlayerId, ServerId, UserId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Person {
    pub account: UserId,
    pub name: String,
}

/// Whoever takes a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Person(Person),
    Animal(Animal),
    /// Someone without an account, entered by name.
    Guest {
        name: String,
    },
    /// A person who has had their data erased. Their games stay, for their opponents' sake.
    Erased,
}

impl Player {
    pub(crate) fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub(crate) fn account(&self) -> Option<UserId> {
        self.person().map(|person| person.account)
    }
}

impl From<Person> for Player {
    fn from(person: Person) -> Self {
        Self::Person(person)
    }
}

/// Our id for a player. A person or an animal keeps theirs, and a person's name is refreshed.
pub(super) fn enrol(
    db: &Transaction<'_>,
    player: &Player,
    server: Option<ServerId>,
) -> Result<PlayerId> {
    let (kind, account, animal, name) = match player {
        Player::Person(Person { account, name }) => ("person", Some(account), None, Some(name)),
        Player::Animal(animal) => ("animal", None, Some(animal.to_string()), None),
        Player::Guest { name } => ("guest", None, None, Some(name)),
        Player::Erased => ("erased", None, None, None),
    };
    let mut upsert = db.prepare_cached(
        "INSERT INTO players (kind, account, animal, name) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id",
    )?;
    let id = upsert.query_one(params![kind, account, animal, name], |row| row.get(0))?;
    if account.is_some() && server.is_some() {
        db.prepare_cached("REPLACE INTO nicknames (player, server, name) VALUES (?, ?, ?)")?
            .execute(params![id, server, name])?;
    }
    Ok(id)
}

/// A person comes with the name that they have in this server.
pub(super) fn load(db: &Transaction<'_>, id: PlayerId, server: Option<ServerId>) -> Result<Player> {
    let mut select = db.prepare_cached(
        "SELECT account, animal, coalesce(nicknames.name, players.name)
         FROM players LEFT JOIN nicknames ON player = id AND server = ? WHERE id = ?",
    )?;
    Ok(select.query_one(params![server, id], |row| {
        Ok(match (row.get(0)?, row.get(1)?, row.get(2)?) {
            (Some(account), _, Some(name)) => Person { account, name }.into(),
            (_, Some(Text(animal)), _) => Player::Animal(animal),
            (_, _, Some(name)) => Player::Guest { name },
            _ => Player::Erased,
        })
    })?)
}
