//! What a newcomer is told, and how they find their way in.

use crate::club::{Club, says};
use crate::stand_in::{BOT, DIRECT, LOUNGE};

#[tokio::test]
async fn only_a_first_game_explains_itself_and_offers_the_lesson() {
    let club = Club::open().await;
    let ali = club.ali();
    let board = ali.play(&[]).await;
    says(&board.text, "🎯 You are cream.");
    says(&ali.tap_and_read(&board, "First lesson").await.text, "Lesson");
    assert_eq!(club.world().messages[&board.id].text, board.text);
    assert!(!ali.press(&board, "c3-d4").await.text.contains("🎯"));

    let second = ali.press(&ali.resign().await, "Rematch").await;
    assert!(!second.text.contains("🎯") && !second.labels().contains(&"First lesson"));
}

#[tokio::test]
async fn another_opponent_takes_the_seat_until_the_first_move() {
    let mut club = Club::open().await;
    let board = club.ali().play(&[("side", "red")]).await;
    says(&club.siti().tap_and_read(&board, "Choose opponent").await.text, "This is Ali's game.");
    let choice = club.ali().tap_and_read(&board, "Choose opponent").await;
    says(choice.alt_text(), "An otter, a hornbill");
    assert_eq!(choice.buttons.len(), 20);
    club.ali().tap(&choice, "🐯 12");
    let swapped = club.board(LOUNGE, |it| it.text.contains("Harimau: ")).await;
    assert_eq!((swapped.id, club.count("games"), club.turns().len()), (board.id, 1, 1));

    club.restart().await;
    let ali = club.ali();
    let choice = ali.tap_and_read(&swapped, "Choose opponent").await;
    let moved = ali.press(&swapped, crate::club::picks(&swapped)[0]).await;
    says(&moved.text, "⚪ **Harimau**");
    says(&moved.text, "Level 12");
    says(&ali.tap_and_read(&choice, "🦦 1").await.text, "already moved");
}

#[tokio::test]
async fn a_mention_gets_an_answer_from_which_a_game_starts() {
    let club = Club::open().await;
    let ali = club.ali();
    says(&ali.at(DIRECT).reply_to("Help!").await.text, "dam haji");
    says(&ali.reply_to(&format!("<@{BOT}> help")).await.text, "dam haji");
    let greeting = ali.reply_to(&format!("<@{BOT}>")).await;
    assert_eq!(greeting.labels(), ["Play", "Choose opponent", "First lesson", "Help"]);
    let siti = club.siti();
    siti.tap(&siti.tap_and_read(&greeting, "Choose opponent").await, "🐦 7");
    says(&siti.my_turn().await.text, "Level 7");
    says(&siti.reply_to(&format!("<@{BOT}> undo")).await.text, "To move, tap a button");

    ali.ask("settings", &[("language", "ms")]).await;
    says(&ali.reply_to(&format!("<@{BOT}> tolong")).await.text, "Saya bot");
    assert_eq!(club.world().messages[&greeting.id].text, greeting.text);
}

#[tokio::test]
async fn only_the_first_huff_that_someone_suffers_is_explained() {
    let mut club = Club::open().await;
    for is_first in [true, false] {
        let ali = club.ali();
        ali.play(&[("animal", "enggang"), ("missed", "huff"), ("fen", "W:Wc3,g1,b2:Bd4,h8,b8")])
            .await;
        ali.say("g1-h2");
        let huffed = ali.board_saying("Enggang: huff c3").await;
        assert_eq!(huffed.text.contains("Ali, that was a **huff**"), is_first, "{}", huffed.text);
        ali.resign().await;
        club.restart().await;
    }
    assert_eq!(club.ali().data().await["settings"]["was_told_about_huffing"], true);
}
