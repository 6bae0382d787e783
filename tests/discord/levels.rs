//! The twenty levels, and how a person comes to an even game.

use crate::club::{Club, Member, is_over, picks, says};
use crate::stand_in::Message;

/// Plays a move, and has the game stored as won or lost without playing it out.
async fn finish(player: Member<'_>, board: &Message, winner: &str) -> Message {
    player.press(board, picks(board)[0]).await;
    let last = player.resign().await;
    let sql =
        format!("UPDATE games SET result = '{winner}' WHERE id = (SELECT max(id) FROM games)");
    player.club.hasten(&sql);
    last
}

#[tokio::test]
async fn a_newcomer_meets_memerang_and_each_unaided_game_moves_the_level() {
    let mut club = Club::open().await;
    let first = club.ali().play(&[]).await;
    says(&first.text, "**Memerang**");
    says(&first.text, "-# Move 1 · Level 1 · 8×8");
    let won = finish(club.ali(), &first, "cream").await;
    assert_eq!(
        won.labels(),
        ["Rematch", "Harder", "Even game", "Review", "Replay", "Choose opponent"]
    );

    let second = club.ali().press(&won, "Even game").await;
    says(&second.text, "**Enggang**");
    says(&second.text, "Level 6");
    club.restart().await;
    let ali = club.ali();
    let lost = finish(ali, &second, "red").await;
    says(&lost.text, "Level 6");
    let third = ali.play(&[]).await;
    says(&third.text, "Level 3");

    // A win with a hint says nothing of a player's strength.
    ali.tap_and_read(&third, "Hint").await;
    finish(ali, &third, "cream").await;
    let profile = ali.ask("profile", &[]).await.text;
    says(&profile, "An even game now: **level 3**, against Memerang.");
    says(&profile, "🦦 ✅ ` 1` ▫️ ` 2` ☑️ ` 3` ▫️ ` 4`");
    let data = ali.data().await;
    assert_eq!([&data["even_level"], &data["games"][1]["level"]], [3, 6]);
    says(data["games"][1]["pdn"].as_str().unwrap(), "[Black \"Enggang 6\"]");

    let asked = ali.tap_and_reread(&ali.ask("privacy", &[]).await, "Erase my data").await;
    ali.tap_and_reread(&asked, "Confirm").await;
    says(&ali.play(&[]).await.text, "Level 1 ");
}

#[tokio::test]
async fn easier_the_same_and_harder_keep_the_side_and_the_rules() {
    let club = Club::open().await;
    let ali = club.ali();
    says(
        &ali.play(&[("level", "10"), ("side", "red"), ("missed", "huff")]).await.text,
        "**Enggang**",
    );
    for (label, level, name) in
        [("Harder", 11, "Harimau"), ("Rematch", 11, "Harimau"), ("Easier", 10, "Enggang")]
    {
        let next = ali.press(&ali.resign().await, label).await;
        says(&next.text, &format!("⚪ **{name}**"));
        says(&next.text, &format!("Level {level} · 8×8, huffing"));
    }
}

#[tokio::test]
async fn quick_sang_kancil_has_its_own_rung_and_its_own_record() {
    let club = Club::open().await;
    let ali = club.ali();
    ali.play(&[("animal", "harimau")]).await;
    let quick = ali.press(&ali.resign().await, "Next: Sang Kancil (quick)").await;
    assert!(finish(ali, &quick, "cream").await.labels().contains(&"Next: Sang Kancil"));
    let profile = ali.ask("profile", &[]).await.text;
    says(&profile, "**Sang Kancil (quick)**: 1 won");
    says(&profile, "Sang Kancil: no games yet");

    says(&ali.play(&[("effort", "quick")]).await.text, "**Sang Kancil**");
    assert_eq!(club.count("games WHERE effort = 'quick'"), 2);
}

#[tokio::test]
async fn a_level_that_contradicts_another_option_is_refused() {
    let club = Club::open().await;
    let ali = club.ali();
    says(
        &ali.ask("play", &[("animal", "harimau"), ("level", "3")]).await.text,
        "Harimau plays levels 11 to 15",
    );
    says(
        &ali.ask("play", &[("effort", "quick"), ("level", "17")]).await.text,
        "`level` or `effort`",
    );
    says(&ali.ask("play", &[("level", "21")]).await.text, "1 to 20");
    assert!(!is_over(&ali.play(&[("animal", "kancil"), ("level", "17"), ("side", "red")]).await));
}
