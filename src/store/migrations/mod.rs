//! The schema. A database's format number is how many of these it has had.

use rusqlite_migration::M;

/// Only ever appended to: a released migration is never changed.
pub(super) const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("01-games.sql")),
    M::up(include_str!("02-duels.sql")),
    M::up(include_str!("03-events.sql")),
    M::up(include_str!("04-puzzles.sql")),
    M::up(include_str!("05-outbox.sql")),
    M::up(include_str!("06-anywhere.sql")),
    M::up(include_str!("07-levels.sql")),
    M::up(include_str!("08-together.sql")),
    M::up(include_str!("09-seasons.sql")),
];
