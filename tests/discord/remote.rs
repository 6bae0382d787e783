//! Playing a game from outside its channel, on a private board from `/dam games`.

use crate::club::{Club, Member, awaits_player, is_over, says};
use crate::stand_in::{DIRECT, Message};

async fn open(player: Member<'_>) -> Message {
    player.tap_and_read(&player.ask("games", &[]).await, "Game 1").await
}

#[tokio::test]
async fn a_slow_game_is_played_to_its_end_while_its_thread_is_archived() {
    let mut club = Club::for_people().await;
    let thread = club.duel(&[("clock", "3d")]).await[0].channel;
    club.world().channels.get_mut(&thread).unwrap().archived = true;
    let board = open(club.ali()).await;
    club.restart().await;
    let [ali, siti] = [club.ali(), club.siti().at(DIRECT)];
    let moved = ali.tap_and_reread(&board, "a3-b4").await;
    says(&moved.text, "Ali: a3-b4");
    says(&siti.at(thread).my_turn().await.text, "Ali: a3-b4");
    assert_eq!(club.pings(), [(siti.id, thread)]);
    says(
        &ali.tap_and_reread(&Message { text: moved.text, ..board }, "c3-d4").await.text,
        "that tap did nothing",
    );

    let moved = siti.tap_and_reread(&open(siti).await, "h6-g5").await;
    siti.tap_and_reread(&moved, "Offer draw").await;
    assert!(is_over(&ali.tap_and_reread(&open(ali).await, "Accept").await));
    says(&club.announcement(thread).await.text, "Drawn by agreement");
}

#[tokio::test]
async fn an_animal_replies_on_the_private_board_and_an_onlooker_gets_no_moves() {
    let club = Club::open().await;
    let public = club.ali().play(&[]).await;
    let watched = club.siti().ask("games", &[("game", "1")]).await;
    assert_eq!(watched.labels(), ["Export"]);

    let ali = club.ali().at(DIRECT);
    let board = open(ali).await;
    ali.tap(&board, "c3-d4");
    let has_replied = |it: &&Message| it.text.contains("Memerang: ") && awaits_player(it);
    let private = club
        .until("a reply", |world| world.messages.get(&board.id).filter(has_replied).cloned())
        .await;
    assert_eq!(club.ali().next_board(&public).await.labels(), private.labels());
}
