use crate::club::Club;
use crate::stand_in::{DIRECT, Message};

fn file(message: &Message) -> &str {
    &message.documents[0].1
}

#[tokio::test]
async fn a_finished_game_is_found_exported_and_imported_again() {
    let club = Club::for_people().await;
    let options = [("board", "12x12"), ("missed", "huff"), ("clock", "10+5"), ("rated", "true")];
    let [ali, siti] = club.duel(&options).await;
    for (player, turn) in [(ali, "e5-f6"), (siti, "h8-g7"), (ali, "a5-b6"), (siti, "huff f6 b8-a7")]
    {
        player.my_turn().await;
        player.reply_to(turn).await;
    }
    let ended = ali.resign().await;
    let exported = siti.tap_and_read(&ended, "Export").await;
    for said in [
        "[White \"Ali\"]\n[Black \"Siti\"]\n[Result \"0-1\"]",
        "[TimeControl \"600+5\"]",
        "[GameType \"39,W,12,12,N2,0\"]\n[Rules \"12x12+huff\"]",
        "1. 45-39 28-34 2. 43-37 {[%huff 39]} 2... 25-31 *",
    ] {
        assert!(file(&exported).contains(said), "{said} in {}", file(&exported));
    }
    assert_eq!(exported.documents[0].0, "damhaji-1.pdn");
    assert_eq!(file(&ali.ask("export", &[]).await), file(&exported));

    let mei = club.named("Mei");
    let list = mei.ask("games", &[("player", "Siti")]).await;
    assert_eq!(mei.tap_and_read(&list, "Game 1").await.alt_text(), ended.alt_text());
    assert!(
        mei.at(DIRECT)
            .ask("export", &[("game", "1")])
            .await
            .text
            .contains("no game of that number")
    );

    let imported = mei.at(DIRECT).ask("import", &[("file", file(&exported))]).await;
    assert!(imported.text.starts_with("Imported one game.") && imported.text.contains("Game 2"));
    assert_eq!(imported.alt_text(), ended.alt_text());
    assert_eq!(file(&mei.ask("export", &[("game", "2")]).await), file(&exported));
    assert_eq!(mei.ask("games", &[("game", "#2")]).await.alt_text(), ended.alt_text());
    assert!(ali.ask("export", &[("game", "2")]).await.text.contains("no game of that number"));
    assert!(ali.ask("profile", &[]).await.text.contains("0 won, 0 drawn, 1 lost"));
}

#[tokio::test]
async fn a_file_keeps_its_good_games_and_its_bad_ones_are_explained() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let good = (1..=6)
        .map(|round| format!("[Round \"{round}\"]\r\n1. c3-d4 {{nice}} (1. a3-b4) f6-e5! 1-0\r\n"));
    let bad = "[White \"@everyone\"][Black \"*B*\"] c3-d4 f6-e5 a3-b4 * [GameType \"20\"] 32-28";
    let pdn = format!("\u{feff}{}{bad}", good.collect::<String>());
    assert_eq!(
        ali.ask("import", &[("file", &pdn)]).await.text,
        "Imported 6 games, numbered 1 to 6. `/dam games` lists them.\n2 could not be read:\n\
         - Game 7 (@\u{200b}everyone – \\*B\\*), move 2\\. a3\\-b4: d4 must capture e5: capturing is compulsory.\n\
         - Game 8: This is international draughts, not dam haji."
    );
    assert!(ali.ask("import", &[("file", &pdn)]).await.text.contains("You had imported 6 before."));

    let list = ali.ask("games", &[]).await;
    assert_eq!(ali.tap_and_reread(&list, "Next page").await.labels(), ["Game 1", "Previous page"]);
    assert_eq!(file(&ali.ask("export", &[("game", "all")]).await).matches("[Round").count(), 6);

    let english = [("file", "1. 11-15 24-20 *"), ("rules", "8x8+short")];
    assert!(ali.ask("import", &english[..1]).await.text.contains("add `rules: 8x8+short`"));
    assert!(ali.ask("import", &english).await.text.contains("c3-d4"));
}

#[tokio::test]
async fn a_file_past_a_limit_is_refused_whole() {
    let club = Club::for_people().await;
    let ali = club.ali();
    for (contents, refusal) in [
        (" ".repeat((2 << 20) + 1), "at most 2 MiB"),
        ("c3-d4 * ".repeat(501), "at most 500 games"),
        ("(".repeat(2 << 20), "nest at most 64 deep"),
        (String::new(), "holds no game"),
    ] {
        assert!(
            ali.ask("import", &[("file", &contents)]).await.text.contains(refusal),
            "{refusal}"
        );
    }
    assert!(ali.ask("games", &[]).await.text.starts_with("No games yet"));
    assert!(ali.ask("export", &[]).await.text.contains("no game to export"));
}

#[tokio::test]
async fn an_import_can_be_deleted_by_its_owner_alone_and_lists_every_error() {
    let club = Club::for_people().await;
    let ali = club.ali();
    let siti = club.siti();
    let pdn = format!("c3-d4 * a3-b4 * {}", "c3-c4 * ".repeat(5));
    let imported = ali.ask("import", &[("file", &pdn)]).await;
    assert_eq!(file(&imported).matches("c4 is a light square").count(), 5);

    let hers = siti.ask("import", &[("file", "c3-d4")]).await;
    siti.tap_id(&hers, &imported.buttons[0].1);
    assert_eq!(club.changed(&hers).await.text, "Deleted 0 imported games.");
    let deleted = ali.tap_and_reread(&imported, "Delete these 2 games").await;
    assert_eq!(deleted.text, "Deleted 2 imported games.");
    assert!(ali.ask("games", &[]).await.text.starts_with("No games yet"));
    assert_eq!(siti.ask("games", &[]).await.labels(), ["Game 3"]);
}
