//! Whoever has had a seat in a game.

use super::columns::Text;
use super::error::Result;
use super::sql::{Db, tuple};
use crate::ids::{PlayerId, ServerId};
use crate::session::{Person, Player};

/// Our id for a player. A person or an animal keeps theirs, and a person's name is refreshed.
pub(super) fn enrol(db: &Db, player: &Player, server: Option<ServerId>) -> Result<PlayerId> {
    let (kind, account, animal, name) = match player {
        Player::Person(Person { account, name }) => ("person", Some(account), None, Some(name)),
        Player::Animal(animal) => ("animal", None, Some(animal.to_string()), None),
        Player::Guest { name } => ("guest", None, None, Some(name)),
        Player::Erased => ("erased", None, None, None),
    };
    let sql = "INSERT INTO players (kind, account, animal, name) VALUES (?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id";
    let id = db.value(sql, (kind, account, animal, name))?;
    if account.is_some() && server.is_some() {
        db.run("REPLACE INTO nicknames VALUES (?, ?, ?)", (id, server, name))?;
    }
    Ok(id)
}

/// A person comes with the name that they have in this server.
pub(super) fn load(db: &Db, id: PlayerId, server: Option<ServerId>) -> Result<Player> {
    let sql = "SELECT account, animal, coalesce(nicknames.name, players.name)
               FROM players LEFT JOIN nicknames ON player = id AND server = ? WHERE id = ?";
    Ok(match db.find(sql, (server, id), tuple)?.unwrap_or_default() {
        (Some(account), _, Some(name)) => Person { account, name }.into(),
        (_, Some(Text(animal)), _) => Player::Animal(animal),
        (_, _, Some(name)) => Player::Guest { name },
        _ => Player::Erased,
    })
}
