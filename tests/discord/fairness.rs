//! One person must not be able to shut others out. How long they wait is for the load benchmark.

use crate::club::{Club, Member, says};
use crate::stand_in::{Channel, DIRECT, LOUNGE};

/// Cream has over 10,000 captures to choose from.
const RICH: &str = "W:WK6,K7,K3,K67,K66,K69:BK33,K59,K46,K25,K49,K35,K36,K9,K61,K14,K37,K34,K24,K10,K47,K12,K57,K11,K58,K13,K65";

#[tokio::test]
async fn another_player_is_answered_before_one_members_many_searches_are_done() {
    let club = Club::open().await;
    let slow = [
        ("animal", "kancil"),
        ("effort", "quick"),
        ("side", "red"),
        ("board", "12x12"),
        ("fen", "W:WK55-72:BK1-18"),
    ];
    let board = club.siti().at(DIRECT).play(&[("animal", "enggang")]).await;
    for channel in 310..322 {
        club.world().channels.insert(channel, Channel::default());
        club.ali().at(channel).command("play", &slow);
        club.board(channel, |_| true).await;
    }
    club.siti().at(DIRECT).press(&board, "c3-d4").await;
    assert!(club.count("turns WHERE game > 1") < 8);
    club.until("every reply", |_| (club.count("turns WHERE game > 1") == 12).then_some(())).await;
}

#[tokio::test]
async fn a_game_that_is_slow_to_replay_is_not_imported_and_a_long_ending_is() {
    let club = Club::open().await;
    let long_ending = include_str!("../program/long-ending.pdn");
    let file = format!("[Rules \"12x12\"][FEN \"{RICH}\"] *\n\n{long_ending}");
    let answer = club.ali().ask("import", &[("file", &file)]).await.text;
    says(&answer, "Imported one game");
    says(&answer, "Game 1: Its positions offer more than 20000 captures");
    says(&club.ali().ask("games", &[("game", "1")]).await.text, "**Drawn.**");
    assert_eq!(club.turns().len(), 56);
}

#[tokio::test]
async fn a_game_that_is_steered_into_such_a_position_ends_without_a_result() {
    let club = Club::for_people().await;
    let fen = RICH.replacen('W', "B", 1);
    let card = club
        .ali()
        .challenge(&[("side", "red"), ("board", "12x12"), ("missed", "huff"), ("fen", &fen)])
        .await;
    club.siti().tap(&card, "Accept");
    club.changed(&card).await;
    let ali = club.ali().at(card.id);
    ali.my_turn().await;
    ali.command("move", &[("move", "b2-a3")]);
    ali.board_saying("No result: these positions have more ways to capture").await;
}

#[tokio::test]
async fn a_short_import_and_a_short_review_overtake_two_long_ones() {
    let club = Club::open().await;
    let moves = "67-61 6-12 61-67 12-6 ".repeat(500);
    let game = |round| {
        format!("[Round \"{round}\"][Rules \"12x12+short\"][FEN \"W:WK67-72:BK1-6\"] {moves} 1-1\n")
    };
    let file = (0..100).map(game).collect::<Vec<_>>().concat();
    let flooders = [club.ali(), club.siti()];
    let imports = flooders.map(|it| it.command("import", &[("file", &file)]));
    club.until("the first games", |_| (club.count("imports") > 0).then_some(())).await;
    let mei = club.named("Mei");
    let short = mei.ask("import", &[("file", "c3-d4 f6-e5 d4xf6 g7xe5 1-0")]).await;
    assert!(club.count("imports") < 200);

    let mut reviews = Vec::new();
    for (flooder, import) in flooders.into_iter().zip(imports) {
        says(&flooder.told(import).await.text, "Imported 100 games");
        reviews.push(flooder.ask("review", &[]).await.id);
    }
    let review = mei.tap_and_read(&short, "Review").await.id;
    club.until("the short review", |world| world.messages[&review].pictures.first().map(drop))
        .await;
    assert!(reviews.iter().all(|it| club.world().messages[it].pictures.is_empty()));
}

#[tokio::test]
async fn a_huge_roster_is_refused_and_counts_as_heavy() {
    let mut club = Club::closed().await;
    club.start(&[("DAMHAJI_FLOOD_LIMIT", "34")]).await;
    club.event(&[], &[]).await;
    for (unit, words) in [
        ("a\n", "at most 1024"),
        ("a,", "at most 1024"),
        ("a;b\n", "at most 1024"),
        ("a\n", "a lot of requests"),
    ] {
        let file = unit.repeat((1 << 20) / unit.len());
        says(&club.ali().order("import", &[("file", &file)]).await, words);
    }
}

#[tokio::test]
async fn members_cannot_fill_a_server_so_that_its_organisers_are_locked_out() {
    let club = Club::open().await;
    for number in 0..26 {
        let member = Member { club: &club, id: 1000 + number / 3, name: "Guest", channel: LOUNGE };
        let answer = member.order("create", &[("name", &format!("Piala {number}"))]).await;
        assert_eq!(answer.contains("25 tournaments open"), number == 25, "{answer}");
    }
    club.ali().order("create", &[("name", "Piala Kelab")]).await;
    assert_eq!(club.count("events"), 26);
}
