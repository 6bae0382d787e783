use crate::club::{Club, Member};
use crate::stand_in::{DIRECT, Effect};

#[tokio::test]
async fn a_rated_game_counts_once_whatever_is_repeated_and_a_casual_one_never() {
    let mut club = Club::for_people().await;
    club.duel_under_way(&[]).await[0].resign().await;
    let unplayed = club.duel(&[("rated", "true")]).await[1].resign().await;
    assert!(unplayed.text.contains("No rating changes"));
    assert!(club.ali().ask("profile", &[]).await.text.contains("No rating in this server yet"));

    let [_, siti] = club.duel_under_way(&[("rated", "true")]).await;
    let thread = siti.channel;
    let question = siti.ask("resign", &[]).await;
    club.world().repeats_events = true;
    club.plant("POST channels/300/messages", Effect::HangAfter);
    siti.tap(&question, "Confirm");
    siti.tap(&question, "Confirm");
    club.until("the fault", |world| world.faults.is_empty().then_some(())).await;
    club.kill().await;
    club.start(&[]).await;

    // Glicko-2 gives two newcomers 1662.3 and 1337.7.
    let result = club.announcement(thread).await;
    assert!(result.text.contains("Ratings: Ali 1662? (+162) · Siti 1338? (-162)"), "{result:?}");
    let board = club.siti().ask("leaderboard", &[]).await.text;
    assert!(
        board.contains("1\\. Ali · 1662? · 1 game\n**2\\. Siti · 1338? · 1 game**\n-# ? marks"),
        "{board}"
    );
    assert_eq!(club.world().messages.values().filter(|it| it.reply_to == Some(thread)).count(), 1);

    let profile = club.siti().ask("profile", &[("player", "Ali")]).await;
    assert!(profile.text.contains("**1662?**, number 1 of 2 here, after one rated game"));
    assert!(profile.text.contains("Against people: 2 won, 0 drawn, 1 lost"), "{profile:?}");
    assert!(profile.alt_text().contains("from 1500 to 1662"));
    assert!(club.ali().at(DIRECT).ask("profile", &[]).await.pictures.is_empty());
}

#[tokio::test]
async fn the_ladder_counts_games_from_the_start_only() {
    let club = Club::for_people().await;
    let ali = club.ali();
    ali.press(&ali.play(&[("animal", "kancil"), ("fen", "W:Wc3:Bd4")]).await, "c3xe5").await;
    ali.play(&[("animal", "harimau")]).await;
    ali.resign().await;
    let ladder = ali.ask("profile", &[]).await.text;
    assert!(
        ladder.contains("▫️ 🐯 Harimau: 0 won, 0 drawn, 1 lost\n▫️ 🦌 Sang Kancil (quick): no games yet\n▫️ 🦌 Sang Kancil: no games yet"),
        "{ladder}"
    );
}

#[tokio::test]
async fn a_server_sees_only_the_name_that_a_person_has_there() {
    let club = Club::for_people().await;
    club.duel_under_way(&[("rated", "true")]).await[0].resign().await;
    Member { name: "Elsewhere", ..club.siti() }.at(DIRECT).play(&[]).await;
    for command in ["leaderboard", "games"] {
        assert!(club.ali().ask(command, &[]).await.text.contains("Siti"), "{command}");
    }
}

#[tokio::test]
async fn one_pair_gains_little_from_playing_again_and_again() {
    let club = Club::for_people().await;
    let mut last = String::new();
    for _ in 0..9 {
        last = club.duel_under_way(&[("rated", "true")]).await[1].resign().await.text;
    }
    assert!(last.contains("(+0)") && last.contains("counts for less"), "{last}");
    let column = |sql| club.database().query_one(sql, [], |row| row.get::<_, f64>(0)).unwrap();
    let after_three = column("SELECT max(rating) FROM ratings WHERE game = 3");
    assert!(column("SELECT max(rating) FROM ratings") < after_three + 25.0);

    // Nor can the loser win it all back in full.
    let last = club.duel_under_way(&[("rated", "true")]).await[0].resign().await.text;
    assert!(last.contains("counts for less") && club.count("ratings WHERE weight = 1") == 6);

    // Nor does it help to have the losing account forgotten.
    let siti = club.siti();
    let question = siti.tap_and_reread(&siti.ask("privacy", &[]).await, "Erase my data").await;
    siti.tap_and_reread(&question, "Confirm").await;
    let last = club.duel_under_way(&[("rated", "true")]).await[1].resign().await.text;
    assert!(last.contains("counts for less"), "{last}");
}
