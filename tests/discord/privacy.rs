use std::fs;

use crate::club::Club;

fn is_on_disk(club: &Club, text: &str) -> bool {
    let files = fs::read_dir(club.folder.path().join("data")).unwrap();
    files
        .map(|it| fs::read(it.unwrap().path()).unwrap())
        .any(|bytes| bytes.windows(text.len()).any(|it| it == text.as_bytes()))
}

#[tokio::test]
async fn privacy_says_what_is_kept_and_where_to_turn_and_gives_a_copy() {
    let mut club = Club::closed().await;
    club.world().pings = Some(Vec::new());
    let settings = [
        ("DAMHAJI_REPORT_TO", "help@example.org"),
        ("DAMHAJI_PRIVACY_POLICY", "https://example.org/p"),
    ];
    club.start(&settings).await;
    let [ali, siti] = club.duel_under_way(&[("rated", "true")]).await;
    siti.say("my password is durian");
    ali.reply_to("b2-a3 please").await;
    siti.resign().await;
    siti.ask("settings", &[("pings", "off")]).await;
    assert!(
        is_on_disk(&club, "b2-a3") && !is_on_disk(&club, "durian") && !is_on_disk(&club, "please")
    );

    let privacy = siti.ask("privacy", &[]).await;
    assert!(
        privacy.text.contains("<https://example.org/p>")
            && privacy.text.contains("help@example.org")
    );
    let data = siti.data().await;
    assert_eq!(
        [&data["account"], &data["names"]["200"], &data["settings"]["pings"]],
        ["401", "Siti", "off"]
    );
    assert_eq!(data["ratings"][0]["rating"].as_f64().map(f64::round), Some(1338.0));
    assert!(data["games"][0]["pdn"].as_str().unwrap().contains("1. a3-b4 h6-g5 2. b2-a3 *"));
}

#[tokio::test]
async fn erasing_asks_first_and_leaves_opponents_their_games() {
    let mut club = Club::for_people().await;
    club.duel_under_way(&[("rated", "true")]).await[0].resign().await;
    let [ali, _] = club.duel_under_way(&[]).await;
    let siti = club.siti();
    siti.play(&[]).await;
    siti.ask("import", &[("file", "[White \"Pak Mat\"] c3-d4")]).await;
    siti.ask("settings", &[("view", "turning")]).await;
    let card = siti.challenge(&[]).await;

    let question = siti.tap_and_reread(&siti.ask("privacy", &[]).await, "Erase my data").await;
    let kept = siti.tap_and_reread(&question, "Keep my data").await;
    assert!(is_on_disk(&club, "Siti") && is_on_disk(&club, "Pak Mat"));
    let question = siti.tap_and_reread(&kept, "Erase my data").await;
    assert_eq!(siti.tap_and_reread(&question, "Confirm").await.text, "Your data has been erased.");
    ali.board_saying("Ali wins: A former player resigned.").await;
    assert!(club.changed(&card).await.text.contains("withdrew"));
    assert!(!is_on_disk(&club, "Siti") && !is_on_disk(&club, "Pak Mat"));

    club.kill().await;
    club.start(&[]).await;
    let ali = club.ali();
    let siti = club.siti();
    assert_eq!(ali.ask("games", &[]).await.text.matches("Ali v A former player").count(), 2);
    let profile = ali.ask("profile", &[]).await.text;
    assert!(
        profile.contains("**1338?**, number 1 of 1") && profile.contains("1 won, 0 drawn, 1 lost")
    );
    assert!(ali.ask("export", &[("game", "1")]).await.documents[0].1.contains("[Black \"?\"]"));
    assert!(siti.ask("games", &[]).await.text.starts_with("No games yet"));
    assert!(siti.ask("settings", &[]).await.text.contains("fixed, unless"));
}
