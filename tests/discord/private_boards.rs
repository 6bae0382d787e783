//! The public board stands still, and each player can have a private one that follows the game.

use crate::club::{Club, Member, is_over, says};
use crate::stand_in::Message;

async fn open(player: Member<'_>) -> Message {
    player.ask("board", &[("view", "private")]).await
}

/// Waits until a private board has these words.
async fn shows(club: &Club, board: &Message, words: &str) -> Message {
    club.until(words, |world| {
        world.messages.get(&board.id).filter(|it| it.text.contains(words)).cloned()
    })
    .await
}

#[tokio::test]
async fn a_private_board_follows_the_game_to_its_end_and_across_a_restart() {
    let mut club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("clock", "10+5")]).await;
    let thread = ali.channel;
    let own = siti.tap_and_read(&ali.my_turn().await, "My view").await;
    ali.tap(&ali.my_turn().await, "a3-b4");
    siti.tap(&shows(&club, &own, "Your move, Siti").await, "h6-g5");
    shows(&club, &own, "Ali is thinking").await;
    club.until("the token", |_| (club.count("private_boards") == 1).then_some(())).await;
    ali.my_turn().await;

    club.restart().await;
    let [ali, siti] = [club.ali().at(thread), club.siti().at(thread)];
    ali.say("b2-a3");
    siti.tap(&shows(&club, &own, "Ali: b2-a3").await, "Offer draw");
    ali.tap(&ali.board_saying("offers a draw").await, "Accept");
    let last = shows(&club, &own, "Drawn by agreement").await;
    assert!(last.private && is_over(&last));
    assert!(!club.board(thread, is_over).await.private);
}

#[tokio::test]
async fn a_board_whose_token_has_run_out_catches_up_at_the_next_tap() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[("clock", "1d")]).await;
    let own = open(ali).await;
    club.world().interactions.values_mut().for_each(|it| it.expired = true);
    ali.say("b2-a3");
    siti.tap(&siti.my_turn().await, "g7-h6");
    ali.board_saying("Siti: g7-h6").await;
    club.all_is_delivered().await;

    let fresh = ali.tap_and_reread(&own, "e3-d4").await;
    says(&fresh.text, "had fallen behind");
    says(&fresh.text, "Siti: g7-h6");
    assert_eq!(club.turns().len(), 4);
    ali.tap(&fresh, "e3-d4");
    siti.board_saying("Ali: e3-d4").await;
    siti.say("h8-g7");
    shows(&club, &own, "Siti: h8-g7").await;
}

#[tokio::test]
async fn a_planned_reply_is_secret_survives_a_restart_and_answers_only_its_move() {
    let mut club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("clock", "1d")]).await;
    let thread = ali.channel;
    let mut own = open(siti).await;
    for label in ["Plan a reply", "c3-d4", "f6-e5", "Plan a reply", "a3-b4", "b6-a5"] {
        own = siti.tap_and_reread(&own, label).await;
    }
    says(&own.text, "If c3-d4, I play f6-e5 for you.\n📝 If a3-b4, I play b6-a5 for you.");
    assert!(!open(ali).await.text.contains("f6-e5"));
    assert_eq!(siti.data().await["planned_replies"][0]["reply"], "f6-e5");
    assert_eq!(ali.data().await["planned_replies"], serde_json::json!([]));

    club.restart().await;
    let [ali, siti] = [club.ali().at(thread), club.siti().at(thread)];
    ali.tap(&ali.my_turn().await, "c3-d4");
    let answered = ali.board_saying("Ali: c3-d4\nSiti (planned): f6-e5\n**Your move, Ali.**").await;
    assert_eq!(club.pings(), []);
    ali.tap(&answered, "d4xf6");
    siti.my_turn().await;
    assert_eq!(club.turns(), ["c3-d4", "f6-e5", "d4xf6"]);
}

#[tokio::test]
async fn plans_can_be_cleared_and_a_live_clock_has_none() {
    let club = Club::for_people().await;
    let [_, siti] = club.duel(&[("clock", "5+0")]).await;
    assert!(!open(siti).await.labels().contains(&"Plan a reply"));

    let [ali, siti] = club.duel(&[]).await;
    let mut own = open(siti).await;
    for label in ["Plan a reply", "c3-d4", "f6-e5", "Clear plans"] {
        own = siti.tap_and_reread(&own, label).await;
    }
    ali.say("c3-d4");
    siti.my_turn().await;
}

#[tokio::test]
async fn a_board_that_was_opened_during_wan_tu_som_ends_up_on_its_players_side() {
    for hands in [["Burung", "Air"], ["Air", "Burung"]] {
        let club = Club::for_people().await;
        let card = club.ali().challenge(&[("opponent", "Siti")]).await;
        club.siti().tap(&card, "Accept");
        let toss = club.saying(card.id, "Wan tu som!").await;
        let [ali, siti] = [club.ali(), club.siti()].map(|it| it.at(card.id));
        siti.tap(&toss, hands[1]);
        club.saying(card.id, "has picked").await;
        let own = ali.tap_and_reread(&open(ali).await, hands[0]).await;
        assert_eq!(own.labels().contains(&"c3-d4"), hands[0] == "Burung", "{own:?}");
    }
}

#[tokio::test]
async fn news_leaves_a_half_chosen_move_alone_and_a_late_tap_shows_the_end() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("missed", "huff")]).await;
    let own = ali.tap_and_reread(&open(ali).await, "c3").await;
    siti.command("draw", &[]);
    assert_eq!(shows(&club, &own, "offers a draw").await.labels(), ["b4", "d4", "Back"]);

    club.world().interactions.values_mut().for_each(|it| it.expired = true);
    siti.resign().await;
    club.all_is_delivered().await;
    ali.tap(&own, "d4");
    shows(&club, &own, "Ali wins: Siti resigned.").await;
}
