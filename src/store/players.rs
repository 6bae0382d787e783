//! Whoever has had a seat in a game.

use rusqlite::Row;

use super::columns::Text;
use super::error::Result;
use super::sql::{Db, tuple};
use crate::ids::{PlayerId, ServerId};
use crate::session::{Person, Player};

/// Our id for a player. A person or an animal keeps theirs, and a person's names are refreshed.
pub(super) fn enrol(db: &Db, player: &Player, server: Option<ServerId>) -> Result<PlayerId> {
    let (kind, account, animal, name) = match player {
        Player::Person(it) => ("person", Some(it.account), None, Some(it.name.as_str())),
        Player::Animal(animal) => ("animal", None, Some(animal.to_string()), None),
        Player::Guest { name } => ("guest", None, None, Some(name.as_str())),
        Player::Crowd => ("guest", None, None, Some("The channel")),
        Player::Erased => ("erased", None, None, None),
    };
    let handle = player.person().and_then(|it| it.handle.as_ref());
    // One server's nickname must not replace the name that is shown outside servers.
    let sql =
        "INSERT INTO players (kind, account, animal, name, handle) VALUES (?1, ?2, ?3, ?4, ?5)
               ON CONFLICT DO UPDATE SET name = iif(?6 IS NULL, ?4, name),
                                         handle = coalesce(?5, handle)
               RETURNING id";
    let id = db.value(sql, (kind, account, animal, name, handle, server))?;
    if account.is_some() && server.is_some() {
        db.run("REPLACE INTO nicknames VALUES (?, ?, ?)", (id, server, name))?;
    }
    Ok(id)
}

/// Reads the columns `account`, `name` and `handle`.
pub(super) fn person(row: &Row) -> Result<Person> {
    Ok(Person { account: row.get("account")?, name: row.get("name")?, handle: row.get("handle")? })
}

/// A person comes with the name that they have in this server.
pub(super) fn load(db: &Db, id: PlayerId, server: Option<ServerId>) -> Result<Player> {
    let sql = "SELECT account, animal, coalesce(nicknames.name, players.name), handle
               FROM players LEFT JOIN nicknames ON player = id AND server = ? WHERE id = ?";
    Ok(match db.find(sql, (server, id), tuple)?.unwrap_or_default() {
        (Some(account), _, Some(name), handle) => Person { account, name, handle }.into(),
        (_, Some(Text(animal)), ..) => Player::Animal(animal),
        (_, _, Some(name), _) => Player::Guest { name },
        _ => Player::Erased,
    })
}
