//! Years of games, written straight into the database.
//!
//! Half are rated games between people, copied from one that the bot itself begins, and half are
//! against the three quick animals. The moves are random, and live games are of every age.

use damhaji::game::Game;
use damhaji::rules::{Position, Rules};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rusqlite::{Transaction, params};

use crate::{club::Club, crowd::Table};

const PEOPLE: u32 = 10_000;
/// Where the numbers of players, accounts and channels begin.
const FIRST: u32 = 1_000_000;
const ANIMALS: [&str; 3] = ["memerang", "enggang", "harimau"];

/// Leaves the bot stopped.
pub async fn plant(club: &mut Club, finished: u32, live: u32) -> Vec<Table> {
    club.duel(&[("clock", "60+0"), ("rated", "true")]).await;
    club.terminate().await;
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let lines: Vec<_> = (0..2000).map(|_| random_game(&mut dice)).collect();
    let mut connection = club.database();
    let db = connection.transaction().unwrap();
    for (id, animal) in (100..).zip(ANIMALS) {
        run(
            &db,
            "INSERT INTO players (id, kind, animal) VALUES (?, 'animal', ?)",
            params![id, animal],
        );
    }
    for id in FIRST..FIRST + PEOPLE {
        run(
            &db,
            "INSERT INTO players (id, kind, account, name) VALUES (?1, 'person', ?1, 'Guest')",
            [id],
        );
    }

    let mut tables = Vec::new();
    for number in 0..finished + live {
        let cream = FIRST + 2 * number % PEOPLE;
        let channel = FIRST + number;
        let red = if number % 2 == 0 { cream + 1 } else { 100 + number % 3 };
        let turns = lines.choose(&mut dice).unwrap();
        let is_live = number >= finished;
        let plies = if is_live { dice.random_range(0..turns.len()) & !1 } else { turns.len() };
        insert(&db, channel, [cream, red], &turns[..plies], is_live);
        if is_live {
            tables.push(Table::new(channel.into(), [cream, red].map(u64::from)));
        }
    }
    db.commit().unwrap();
    tables
}

fn random_game(dice: &mut ChaCha8Rng) -> Vec<String> {
    let mut game = Game::new(Position::start(Rules::default()));
    while game.outcome().is_none() {
        game.play(game.position().legal_turns().choose(dice).unwrap().clone()).unwrap();
    }
    game.turns().map(ToString::to_string).collect()
}

fn insert(
    db: &Transaction<'_>,
    channel: u32,
    [cream, red]: [u32; 2],
    turns: &[String],
    is_live: bool,
) {
    let (result, reason) = (!is_live).then_some(("cream", "no-pieces")).unzip();
    run(
        db,
        "INSERT INTO games (rules, start, cream, red, effort, seed, server, channel, revision, draft,
                            undos, started_at, ended_at, result, reason)
         SELECT rules, start, ?1, ?2, effort, ?3, server, ?3, 0, draft, 0, started_at,
                iif(?4 IS NULL, NULL, started_at), ?4, ?5
         FROM games WHERE id = 1",
        params![cream, red, channel, result, reason],
    );
    let game = db.last_insert_rowid();
    for (ply, turn) in (0..).zip(turns) {
        run(db, "INSERT INTO turns VALUES (?, ?, ?, 1800000000000)", params![game, ply, turn]);
    }
    if is_live {
        run(db, "INSERT INTO deadlines VALUES (?, 'abandon', (unixepoch() + 7200) * 1000)", [game]);
    }
    if red < FIRST {
        return;
    }
    run(
        db,
        "INSERT INTO duels SELECT ?, rated, home, NULL, toss, offer, fixed_view, clock, allowance_ms,
                cream_ms, red_ms, NULL, 0, 0, plans FROM duels WHERE game = 1",
        [game],
    );
    for player in [cream, red].into_iter().filter(|_| !is_live) {
        run(
            db,
            "INSERT INTO ratings (server, player, game, earlier, rating, deviation, volatility, rated_at)
             SELECT server, ?, id, 1500, 1500, 80, 0.06, ended_at FROM games WHERE id = ?",
            params![player, game],
        );
    }
}

fn run(db: &Transaction<'_>, statement: &str, values: impl rusqlite::Params) {
    db.prepare_cached(statement).unwrap().execute(values).unwrap();
}
