//! The messages that an earlier release had not sent yet go out after an upgrade, once.

use std::fs;

use crate::club::Club;
use crate::stand_in::{Channel, Effect};

/// The channel in which the released databases have their challenges and tournaments.
const HOME: u64 = 1;

/// A stopped bot with a copy of a released database, changed as if it had stopped with work to do.
async fn stopped(database: &[u8], change: &str) -> Club {
    let club = Club::closed().await;
    fs::create_dir(club.folder.path().join("data")).unwrap();
    fs::write(club.database_file(), database).unwrap();
    club.database().execute_batch(change).unwrap();
    let thread = || Channel { kind: 11, parent: Some(HOME), ..Channel::default() };
    club.world().channels.insert(HOME, Channel::default());
    club.world().channels.extend((2..=6).map(|id| (id, thread())));
    club.world().pings = Some(Vec::new());
    club
}

/// Starts the bot twice, and gives the text of each message in a channel.
async fn delivered(club: &mut Club, channel: u64) -> Vec<String> {
    for _ in 0..2 {
        if club.bot.is_some() {
            club.kill().await;
        }
        club.start(&[]).await;
        club.all_is_delivered().await;
    }
    club.world().public(channel).into_iter().map(|it| it.text).collect()
}

fn count(texts: &[String], words: &str) -> usize {
    texts.iter().filter(|it| it.contains(words)).count()
}

#[tokio::test]
async fn a_board_a_result_a_deletion_and_a_challenge_are_carried_over() {
    let owed = "INSERT INTO debts (game, kind, message, calls, owed_at) VALUES
                    (3, 'new-board', NULL, 6434614, 0), (1, 'result', NULL, NULL, 0),
                    (1, 'retire', 999, NULL, 0);
                UPDATE challenges SET card = NULL";
    let mut club = stopped(include_bytes!("../program/format-2.sqlite"), owed).await;
    club.plant("DELETE channels/2/messages/999", Effect::ServerError);
    let home = delivered(&mut club, HOME).await;
    assert_eq!([count(&home, "🏁"), count(&home, "challenges"), home.len()], [1, 1, 2], "{home:?}");
    club.faults_have_struck().await;
    let world = club.world();
    assert_eq!(world.public(4).len(), 1);
    assert!(world.pings.as_ref().unwrap().contains(&(6_434_614, 4)), "{:?}", world.pings);
}

#[tokio::test]
async fn a_tournaments_card_notice_and_match_are_carried_over_in_their_order() {
    let owed = r#"UPDATE postings SET is_owed = 1, message = NULL WHERE event = 4
                  AND slot IN ('{"Match":2}', '{"Notice":10}', '"Card"')"#;
    let mut club = stopped(include_bytes!("../program/format-3.sqlite"), owed).await;
    let home = delivered(&mut club, HOME).await;
    let expected = ["Terbuka", "Round 2", "Table 1"];
    assert_eq!(home.len(), expected.len(), "{home:?}");
    assert!(home.iter().zip(expected).all(|(text, words)| text.contains(words)), "{home:?}");
    assert_eq!(club.count("postings WHERE event = 4 AND message IS NULL"), 0);
}

#[tokio::test]
async fn a_daily_puzzle_that_fell_due_is_posted() {
    let due = "UPDATE daily_puzzles SET due_at = 0";
    let mut club = stopped(include_bytes!("../program/format-4.sqlite"), due).await;
    club.start(&[]).await;
    club.saying(HOME, "Today's puzzle").await;
    assert_eq!(delivered(&mut club, HOME).await.len(), 1);
}
