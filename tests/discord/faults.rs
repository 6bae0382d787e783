use crate::{
    club::{Club, awaits_player, picks},
    stand_in::{Effect, LOUNGE},
};

#[tokio::test]
async fn passing_failures_lose_nothing_and_double_nothing() {
    let club = Club::open().await;
    let ali = club.ali();
    let mut board = ali.play(&[("animal", "enggang")]).await;
    for effect in [Effect::RateLimit, Effect::ServerError, Effect::LoseReply] {
        club.plant("POST channels", effect);
        let turn = ali.suggestions("").await.remove(0);
        ali.say(&turn);
        board = ali.next_board(&board).await;
        assert!(board.text.contains(&turn));

        club.plant("PATCH webhooks", effect);
        board = ali.press(&board, picks(&board)[0]).await;
        assert!(club.world().faults.is_empty());
        assert_eq!(club.world().messages.len(), 1);
    }
}

#[tokio::test]
async fn an_acknowledgement_is_tried_again() {
    let club = Club::open().await;
    for effect in [Effect::ServerError, Effect::LoseReply] {
        club.plant("POST interactions", effect);
        assert!(
            club.ali().told(club.ali().command("help", &[])).await.text.contains("Making a move")
        );
    }
}

#[tokio::test]
async fn a_repeated_event_counts_once() {
    let club = Club::open().await;
    club.world().repeats_events = true;
    let ali = club.ali();
    let first = ali.play(&[("fen", "W:Wa1:Bh8")]).await;
    ali.say("a1-b2");
    let second = ali.next_board(&first).await;
    let third = ali.press(&second, "b2-a3").await;
    ali.command("undo", &[]);
    assert_eq!(ali.next_board(&third).await.alt_text(), second.alt_text());
    let world = club.world();
    assert_eq!((world.messages.len(), world.channels.len()), (1, 2));
}

#[tokio::test]
async fn a_board_that_cannot_be_edited_is_posted_anew() {
    for is_deleted in [true, false] {
        let mut club = Club::closed().await;
        club.start(&[("DAMHAJI_THINK_MS", "1500")]).await;
        let first = club.ali().play(&[("animal", "kancil")]).await;
        club.ali().tap(&first, "c3-d4");
        club.board(LOUNGE, |it| it.text.contains("is thinking")).await;
        if is_deleted {
            club.world().messages.clear();
        } else {
            club.world().channels.get_mut(&LOUNGE).unwrap().archived = true;
        }
        assert_ne!(club.board(LOUNGE, awaits_player).await.id, first.id);
    }
}

#[tokio::test]
async fn a_tap_is_acknowledged_while_the_database_is_busy() {
    let club = Club::open().await;
    let board = club.ali().play(&[]).await;
    let database =
        rusqlite::Connection::open(club.folder.path().join("data/damhaji.sqlite")).unwrap();
    database.execute_batch("BEGIN EXCLUSIVE").unwrap();

    let tap = club.ali().tap(&board, "c3-d4");
    club.until("an acknowledgement", |world| world.interactions[&tap].answer).await;
    assert_eq!(
        club.world().messages[&board.id].buttons,
        board.buttons,
        "shown before it was saved"
    );
    database.execute_batch("COMMIT").unwrap();
    assert!(club.ali().next_board(&board).await.text.contains("Ali: c3-d4"));
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_not_played() {
    let club = Club::open().await;
    let ali = club.ali();
    let board = ali.play(&[]).await;
    let database =
        rusqlite::Connection::open(club.folder.path().join("data/damhaji.sqlite")).unwrap();
    // The message owed is the last thing written, so the move before it has to be rolled back.
    database
        .execute_batch(
            "CREATE TRIGGER full BEFORE INSERT ON debts BEGIN SELECT RAISE(ABORT, 'full'); END",
        )
        .unwrap();
    assert!(ali.told(ali.tap(&board, "c3-d4")).await.text.contains("not saved"));
    assert_eq!(database.query_one("SELECT count(*) FROM turns", [], |row| row.get(0)), Ok(0));

    database.execute_batch("DROP TRIGGER full").unwrap();
    assert!(ali.press(&board, "g3-h4").await.text.contains("Ali: g3-h4"));
}

#[tokio::test]
async fn an_edit_that_keeps_failing_makes_way_for_another() {
    let club = Club::open().await;
    let first = club.ali().play(&[]).await;
    (0..20).for_each(|_| club.plant("PATCH webhooks", Effect::ServerError));
    club.plant("PATCH channels", Effect::TooManyEdits);
    assert_ne!(club.ali().press(&first, "c3-d4").await.id, first.id);
}

#[tokio::test]
async fn commands_are_registered_through_a_short_outage() {
    let mut club = Club::closed().await;
    (0..3).for_each(|_| club.plant("PUT applications", Effect::ServerError));
    club.start(&[]).await;
    assert_eq!(club.world().commands[0]["name"], "dam");
}

#[tokio::test]
async fn a_limit_that_is_used_up_is_waited_out() {
    let club = Club::open().await;
    let first = club.ali().play(&[("fen", "W:Wa1:Bh8")]).await;
    club.plant("POST channels", Effect::LastAllowed);
    club.ali().say("a1-b2");
    let second = club.ali().next_board(&first).await;
    club.ali().say("b2-a3");
    assert!(club.ali().next_board(&second).await.text.contains("Ali: b2-a3"));
}
