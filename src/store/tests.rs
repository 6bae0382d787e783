use std::{path::Path, time::Duration};

use rusqlite::Connection;
use tempfile::TempDir;

use super::{Audit, Store, StoreError, file::Inspection};
use crate::animals::{Animal, Effort};
use crate::clock::Timestamp;
use crate::ids::{ChannelId, UserId};
use crate::rules::Position;
use crate::session::{Change, NewGame, Person, Player, Setup, Update};

fn new_game(channel: u64, seats: [Player; 2], rules: &str) -> NewGame {
    let setup = Setup::between(seats, None, ChannelId(channel));
    let setup = Setup { effort: Effort::Quick, seed: u64::MAX, ..setup };
    let start = Position::start(rules.parse().unwrap());
    NewGame { setup, start, duel: None, accepted: None, board: Update::EDIT }
}

#[tokio::test]
async fn every_kind_of_seat_and_whole_games_come_back_as_saved() {
    let folder = TempDir::new().unwrap();
    let (store, _) = Store::open(&folder.path().join("test.sqlite")).unwrap();
    let person = Person::new(UserId(u64::MAX), "'); DROP TABLE games; --".into()).into();
    let tables = [
        ([person, Player::Animal(Animal::Kancil)], "12x12+huff"),
        ([Player::Guest { name: "علي".into() }, Player::Erased], "8x8+most+onward"),
    ];
    for (seats, rules) in tables {
        let begin = || store.begin_game(new_game(1, seats.clone(), rules), Timestamp(0), |_| None);
        let (mut saved, ..) = begin().await.unwrap().unwrap();
        assert!(begin().await.unwrap().is_none());
        while let Some(turn) = Animal::Memerang.choose(&saved.game, Effort::Quick, 2) {
            saved.game.play(turn).unwrap();
        }
        let change = Change { saved, outdated: Vec::new(), deadline: None };
        let (saved, _) = store.save_games(vec![change], Timestamp(5)).await.unwrap().remove(0);

        let read = store.game(saved.id).await.unwrap().unwrap();
        assert_eq!((read.setup.seats, read.setup.seed), (seats, u64::MAX));
        assert!(read.game.turns().eq(saved.game.turns()));
        assert_eq!(read.game.position(), saved.game.position());
        assert_eq!(read.game.outcome(), saved.game.outcome());
    }
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let newer = folder.path().join("newer.sqlite");
    let foreign = folder.path().join("foreign.sqlite");
    Connection::open(&newer).unwrap().pragma_update(None, "user_version", 999).unwrap();
    std::fs::write(&foreign, "not a database, but somebody's notes").unwrap();
    let others = folder.path().join("others.sqlite");
    Connection::open(&others).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    let contents = || [&newer, &foreign, &others].map(|path| std::fs::read(path).unwrap());
    let before = contents();
    assert!(matches!(Store::open(&newer), Err(StoreError::Newer)));
    assert!(matches!(Store::open(&foreign), Err(StoreError::Corrupt(_))));
    assert!(matches!(Store::open(&others), Err(StoreError::Foreign)));
    assert_eq!(contents(), before);
}

fn fill_with_history(path: &Path) {
    drop(Store::open(path).unwrap());
    let history = "PRAGMA foreign_keys = OFF;
        WITH RECURSIVE plies (ply) AS (SELECT 0 UNION ALL SELECT ply + 1 FROM plies LIMIT 400000)
        INSERT INTO turns SELECT 1, ply, 'c3-d4', 0 FROM plies";
    Connection::open(path).unwrap().execute_batch(history).unwrap();
}

#[test]
fn the_check_of_a_large_backup_is_over_before_it_is_put_to_use() {
    let folder = TempDir::new().unwrap();
    let [path, backup] = ["test.sqlite", "backup.sqlite"].map(|it| folder.path().join(it));
    fill_with_history(&path);
    Inspection::of(&path).unwrap().back_up(&backup).unwrap();
    let _audit = Audit::within(&backup, Duration::ZERO).unwrap();
    let db = Connection::open(&backup).unwrap();
    db.busy_timeout(Duration::ZERO).unwrap();
    db.pragma_update(None, "journal_mode", "WAL").unwrap();
}

#[tokio::test(start_paused = true)]
async fn what_is_erased_during_a_backup_leaves_the_log_after_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("test.sqlite");
    let (store, _) = Store::open(&path).unwrap();
    let person = Person::new(UserId(7), "Zainab".into()).into();
    let game = new_game(1, [person, Player::Animal(Animal::Kancil)], "8x8");
    store.begin_game(game, Timestamp(0), |_| None).await.unwrap();
    let is_kept = || {
        let files = [path.clone(), path.with_extension("sqlite-wal")];
        files.iter().any(|it| std::fs::read(it).unwrap().windows(6).any(|it| it == b"Zainab"))
    };

    let backup = Connection::open(&path).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM players").unwrap();
    store.erase(UserId(7)).await.unwrap();
    assert!(is_kept());
    drop(backup);
    tokio::time::sleep(Duration::from_secs(5)).await;
    assert!(!is_kept());
}

#[tokio::test]
async fn damage_that_is_found_after_the_start_is_reported_and_stops_the_next() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("test.sqlite");
    fill_with_history(&path);
    let sound = std::fs::read(&path).unwrap();
    let mut damaged = sound.clone();
    damaged[sound.len() - 4096..].fill(0xff);
    std::fs::write(&path, damaged).unwrap();

    let error = match Audit::within(&path, Duration::ZERO) {
        Ok(audit) => audit.damage().await,
        Err(error) => error,
    };
    assert!(error.is_damage() && path.with_extension("damaged").exists());
    assert!(Audit::within(&path, Duration::ZERO).is_err());
    std::fs::write(&path, sound).unwrap();
    assert!(Audit::within(&path, Duration::ZERO).is_ok());
    assert!(!path.with_extension("damaged").exists());
}
