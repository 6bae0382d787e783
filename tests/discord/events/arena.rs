//! An arena, from its start to its podium.

use crate::club::{Club, Member, picks, says};
use crate::stand_in::{Effect, LOUNGE, Message};

const ARENA: (&str, &str) = ("format", "arena");

impl Club {
    /// Waits for a call that is later than the message with this id, and for its first board.
    async fn next_game(&self, after: u64, cream: &str, red: &str) -> (Message, [Member<'_>; 2]) {
        let wanted = format!("⚪ {cream} · 🔴 {red}");
        let is_call = |it: &&Message| {
            it.id > after && it.text.contains(&wanted) && it.labels().contains(&"Pause")
        };
        let call =
            self.until(&wanted, |world| world.messages.values().find(is_call).cloned()).await;
        self.board(call.channel, |it| it.id > call.id).await;
        let players = [cream, red].map(|it| self.named(it).at(call.channel));
        (call, players)
    }
}

async fn move_once(players: [Member<'_>; 2]) {
    for player in players {
        let board = player.my_turn().await;
        player.tap(&board, picks(&board)[0]);
    }
    players[0].my_turn().await;
}

#[tokio::test]
async fn an_arena_pairs_again_in_the_same_thread_through_crashes_and_ends_with_a_podium() {
    let mut club = Club::for_people().await;
    let card = club.event(&[ARENA], &["Ali", "Siti"]).await;
    says(&card.text, "Arena online · 8×8 · 5+3 · rated\n- For 45 minutes");
    club.plant("POST channels/300/*/threads", Effect::HangAfter);
    club.ali().order("start", &[]).await;
    club.faults_have_struck().await;
    club.restart().await;

    let (first, players) = club.next_game(0, "Ali", "Siti").await;
    move_once(players).await;
    players[1].resign().await;
    club.saying(first.channel, "- Ali: +2, for **2** and place 1.").await;
    club.restart().await;
    let (second, players) = club.next_game(first.id, "Siti", "Ali").await;
    players[0].resign().await;
    let live = club.saying(LOUNGE, "1\\. Ali · **4** 🔥").await;

    let (third, players) = club.next_game(second.id, "Ali", "Siti").await;
    says(&players[1].tap_and_read(&third, "Pause").await.text, "Finish this game");
    says(&club.named("Mei").tap_and_read(&live, "Play").await.text, "You are in");
    club.saying(LOUNGE, &format!("👀 Ali v Siti · <#{}>", first.channel)).await;
    players[1].resign().await;
    let (_, players) = club.next_game(third.id, "Mei", "Ali").await;
    assert_eq!(club.threads(), ["Table 1 · Piala"]);

    let ali = club.ali();
    ali.tap_and_reread(&ali.ask("event end", &[]).await, "Confirm").await;
    players[1].resign().await;
    says(&club.podium().await.text, "Champion: Ali**\n🥈 Runner-up: Mei\n🥉 Third: Siti");
    says(&ali.order("explain", &[]).await, "3\\. Beat Siti: **4**\n4\\. Lost to Mei: **0**");
    club.until("an archived table", |world| {
        (world.channels[&first.channel].archive_after == Some(60)).then_some(())
    })
    .await;

    ali.order(
        "result",
        &[("result", "draw"), ("player", "Ali"), ("round", "2"), ("reason", "agreed")],
    )
    .await;
    club.saying(LOUNGE, "The final standings\n1\\. Ali · **5**").await;
    assert_eq!(
        club.world().public(LOUNGE).iter().filter(|it| it.text.starts_with("### Piala")).count(),
        1
    );
}

#[tokio::test]
async fn someone_who_does_not_move_is_paused_until_they_say_so() {
    let club = Club::for_people().await;
    club.started(&[ARENA, ("wait", "2s")], &["Ali", "Siti"]).await;
    let (first, [ali, siti]) = club.next_game(0, "Ali", "Siti").await;
    let board = ali.my_turn().await;
    ali.tap(&board, picks(&board)[0]);
    let result = club.saying(first.channel, "Siti: +0, for **0** and place 2. Paused").await;
    assert_eq!(siti.data().await["tournaments"][0]["entry"]["paused"], true);

    club.named("Mei").order("join", &[]).await;
    let (second, players) = club.next_game(first.id, "Mei", "Ali").await;
    move_once(players).await;
    siti.tap_and_read(&result, "Play").await;
    club.named("Raju").order("join", &[]).await;
    let (third, _) = club.next_game(second.id, "Siti", "Raju").await;
    assert_eq!(club.count("matches"), 3);
    club.saying(first.channel, &format!("place 4. ➡️ <#{}>", third.channel)).await;
}

#[tokio::test]
async fn a_table_whose_thread_is_deleted_gets_another_and_the_clock_ends_the_arena() {
    let club = Club::for_people().await;
    club.started(&[ARENA, ("duration", "8s")], &["Ali", "Siti"]).await;
    let (first, _) = club.next_game(0, "Ali", "Siti").await;
    club.world().delete_thread(first.channel);
    let (_, players) = club.next_game(first.id, "Ali", "Siti").await;
    club.saying(LOUNGE, "Time is up.** Games that are on still count.\n-# Piala").await;
    players[0].resign().await;
    says(&club.podium().await.text, "Champion: Siti");
}
