use crate::club::{Club, Member, awaits_player};
use crate::stand_in::{ATTACH_FILES, CREATE_THREADS, DIRECT, Effect, LOUNGE, READ_HISTORY};

/// Asks for a game where one is on, and follows the link in the answer.
async fn overflow(member: Member<'_>) -> u64 {
    let told = member.told(member.command("play", &[("animal", "harimau")])).await;
    told.text.split(['#', '>']).nth(1).unwrap_or_else(|| panic!("{told:?}")).parse().unwrap()
}

#[tokio::test]
async fn a_second_game_gets_a_public_thread_of_its_own() {
    let club = Club::open().await;
    let first = club.ali().play(&[]).await;
    let thread = overflow(club.siti()).await;
    let made = club.world().channels[&thread].clone();
    assert_eq!(
        (made.kind, made.name.as_str(), made.members),
        (11, "Dam haji: Siti v Harimau", vec![401])
    );

    let siti = club.siti().at(thread);
    let board = siti.press(&club.board(thread, awaits_player).await, "a3-b4").await;
    assert!(board.text.contains("Siti: a3-b4"));
    assert_eq!(club.world().public(LOUNGE).pop().unwrap().buttons, first.buttons);

    let sibling = overflow(club.ali().at(thread)).await;
    assert_eq!(club.world().channels[&sibling].parent, Some(LOUNGE));
    club.board(sibling, awaits_player).await;
}

#[tokio::test]
async fn two_people_starting_at_once_both_get_a_game() {
    let club = Club::open().await;
    club.ali().command("play", &[]);
    club.siti().command("play", &[]);
    let thread = club
        .until("a thread", |world| {
            world.channels.iter().find(|(_, it)| it.kind == 11).map(|(&id, _)| id)
        })
        .await;
    let boards = [club.board(LOUNGE, awaits_player).await, club.board(thread, awaits_player).await];
    assert_ne!(boards[0].text.contains("Ali"), boards[1].text.contains("Ali"));
}

#[tokio::test]
async fn a_failed_or_slow_thread_still_gets_a_timely_answer() {
    let club = Club::open().await;
    club.ali().play(&[]).await;
    club.plant("POST channels/300/threads", Effect::ServerError);
    assert!(club.siti().told(club.siti().command("play", &[])).await.text.contains("try again"));
    club.plant("POST channels/300/threads", Effect::Delay(3200));
    let thread = overflow(club.siti()).await;
    club.board(thread, awaits_player).await;
}

#[tokio::test]
async fn a_direct_conversation_has_one_game() {
    let club = Club::open().await;
    let ali = club.ali().at(DIRECT);
    ali.play(&[]).await;
    assert!(ali.reply_to("c3d4").await.text.contains("Ali: c3-d4"));
    assert!(ali.told(ali.command("play", &[])).await.text.starts_with("A game is already on here"));
}

#[tokio::test]
async fn a_missing_permission_is_named() {
    let club = Club::open().await;
    let ali = club.ali();
    club.world().permissions ^= ATTACH_FILES;
    assert!(
        ali.told(ali.command("play", &[]))
            .await
            .text
            .starts_with("To play here I need Attach Files.")
    );

    club.world().permissions ^= ATTACH_FILES | CREATE_THREADS | READ_HISTORY;
    let board = ali.play(&[]).await;
    assert!(
        ali.told(ali.command("play", &[])).await.text.contains("I need Create Public Threads.")
    );
    ali.say("c3-c4");
    club.until("advice", |world| {
        world.public(LOUNGE).into_iter().find(|it| it.text.contains("light square"))
    })
    .await;
    ali.say("c3-d4");
    let board = ali.next_board(&board).await;
    assert_eq!(board.reply_to, None);

    club.world().permissions ^= ATTACH_FILES;
    assert!(ali.told(ali.tap(&board, "Undo")).await.text.contains("I need Attach Files."));
}

#[tokio::test]
async fn a_name_that_the_server_filters_is_left_out() {
    let club = Club::open().await;
    club.world().banned_word = Some("Siti");
    club.ali().play(&[]).await;
    let thread = overflow(club.siti()).await;
    assert_eq!(club.world().channels[&thread].name, "Dam haji: Cream v Harimau");
    assert!(club.board(thread, awaits_player).await.text.contains("Your move, Cream."));
}

#[tokio::test]
async fn an_abandoned_game_is_closed_and_its_channel_takes_another() {
    let club = Club::open().await;
    let first = club.ali().play(&[]).await;
    club.hasten("UPDATE deadlines SET due_at = 0");
    let closed = club.ali().next_board(&first).await;
    assert!(closed.alt_text().starts_with("No result: the game was left unfinished."));
    assert!(club.siti().play(&[]).await.text.contains("Your move, Siti."));
}
