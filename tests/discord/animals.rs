//! What the animals say and offer, and how they are drawn.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::club::{Club, is_over, picks, says};
use crate::stand_in::{LOUNGE, Message};

fn remark(board: &Message) -> Option<String> {
    board.text.lines().find(|it| it.starts_with("> ")).map(String::from)
}

#[tokio::test]
async fn an_animal_speaks_a_few_times_a_game_and_never_as_in_the_game_before() {
    let mut club = Club::open().await;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut earlier = HashSet::new();
    for _ in 0..3 {
        let mut board = club.ali().play(&[("level", "8")]).await;
        let mut said = Vec::from_iter(remark(&board));
        while !is_over(&board) {
            let pick = *picks(&board).choose(&mut rng).unwrap();
            let is_a_move = pick.len() > 2;
            board = club.ali().press(&board, pick).await;
            said.extend(remark(&board).filter(|it| is_a_move || Some(it) != said.last()));
        }
        let distinct: HashSet<_> = said.iter().cloned().collect();
        assert!((3..=6).contains(&said.len()) && distinct.len() == said.len(), "{said:?}");
        assert!(distinct.is_disjoint(&earlier), "{said:?}");
        earlier = distinct;
        club.restart().await;
    }
}

#[tokio::test]
async fn a_remark_is_not_repeated_after_an_undo_and_a_setting_silences_it() {
    let club = Club::open().await;
    let ali = club.ali();
    let table = [("animal", "harimau"), ("fen", "W:Wc1,a1,e1:Bd2,f4,b8,d8,h8")];
    ali.ask("settings", &[("language", "ms")]).await;
    ali.command("play", &table);
    let board = ali.board_saying("Giliran anda").await;
    ali.tap(&board, "c1xe3xg5");
    let spoken = ali.board_saying("> 🐯 Itu helah aku!").await;
    ali.ask("settings", &[("language", "en")]).await;
    let again = ali.press(&ali.press(&spoken, "Tarik balik").await, "c1xe3xg5").await;
    assert_eq!(remark(&again), None);

    let settings = ali.tap_and_reread(&ali.ask("settings", &[]).await, "Silence the animals").await;
    says(&settings.text, "The animals: silent");
    let last = ali.resign().await;
    let first = ali.press(&last, "Rematch").await;
    let taken = ali.press(&first, "c1xe3xg5").await;
    assert_eq!([last, first, taken].map(|it| remark(&it)), [None, None, None]);
}

#[tokio::test]
async fn a_dead_ending_is_drawn_whoever_offers() {
    let mut club = Club::open().await;
    let ending = [("animal", "harimau"), ("fen", "W:WKc1:BKf8")];
    club.ali().play(&ending).await;
    club.ali().say("c1-b2");
    let offered = club.ali().board_saying("Harimau offers a draw").await;
    club.restart().await;
    let ali = club.ali();
    says(&ali.press(&offered, "Accept").await.text, "Drawn by agreement.");

    ali.play(&ending).await;
    ali.command("draw", &[]);
    says(&club.board(LOUNGE, is_over).await.text, "Drawn by agreement.");

    ali.play(&[("animal", "harimau")]).await;
    says(&ali.ask("draw", &[]).await.text, "Harimau declines the draw");
}

#[tokio::test]
async fn a_lost_animal_offers_to_resign_and_lets_a_player_finish() {
    let club = Club::open().await;
    let ali = club.ali();
    let won = [("animal", "enggang"), ("fen", "W:Wa1,c1,e1,g1,b2:Bh8")];
    let offered = ali.press(&ali.play(&won).await, "b2-a3").await;
    says(&offered.text, "Enggang offers to resign.");
    let last = ali.press(&offered, "Accept").await;
    says(&last.text, "Ali wins: Enggang resigned.");

    let offered = ali.press(&ali.press(&last, "Rematch").await, "b2-a3").await;
    let declined = ali.press(&offered, "Keep playing").await;
    assert!(!ali.press(&declined, "a3-b4").await.text.contains("offers"));
}

#[tokio::test]
async fn forced_moves_are_played_for_whoever_asks_and_an_undo_passes_over_them() {
    let mut club = Club::open().await;
    let ali = club.ali();
    ali.tap_and_reread(&ali.ask("settings", &[]).await, "Play forced moves for me").await;
    club.restart().await;
    let ali = club.ali();
    let first = ali.play(&[("animal", "enggang"), ("fen", "W:Wb2,e3,f2,f4:Bb6,f6,g7,h6")]).await;
    ali.tap(&first, "f4-e5");
    let board = club
        .board(LOUNGE, |it| it.text.contains("(forced)") && it.text.contains("Your move"))
        .await;
    says(
        &board.text,
        "Ali: f4-e5\nEnggang: f6xd4, taking e5\nAli (forced): e3xc5xa7, taking d4 and b6\nEnggang: ",
    );
    assert_eq!(ali.press(&board, "Undo").await.alt_text(), first.alt_text());
    assert_eq!(ali.data().await["settings"]["forced_moves"], "on");
}
