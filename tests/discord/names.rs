//! Telling people apart, whatever they call themselves.

use serde_json::json;

use crate::club::{Club, says};

#[tokio::test]
async fn two_players_of_one_name_are_told_apart_by_their_usernames() {
    let mut club = Club::for_people().await;
    club.world().tamper = Some(|event| {
        let member = &mut event["member"];
        let is_ali = member["user"]["id"] == "400";
        member["nick"] = json!(if is_ali { "Amin" } else { "amin\u{200b}" });
        member["user"]["username"] = json!(if is_ali { "amin1" } else { "amin2" });
    });
    let card = club.ali().challenge(&[("side", "cream"), ("rated", "true")]).await;
    let names = [r"Amin \(amin1\)", r"amin \(amin2\)"];
    says(&club.siti().tap_and_reread(&card, "Accept").await.text, names[1]);
    assert_eq!(club.world().channels[&card.id].name, "Dam haji: Amin (amin1) v amin (amin2)");
    club.all_is_delivered().await;
    club.restart().await;

    let [ali, siti] = [club.ali(), club.siti()].map(|it| it.at(card.id));
    let board = ali.board_saying(&format!("Your move, {}", names[0])).await;
    siti.press(&ali.press(&board, "a3-b4").await, "h6-g5").await;
    says(&ali.resign().await.text, &format!("{} wins: {} resigned", names[1], names[0]));
    let leaders = ali.ask("leaderboard", &[]).await.text;
    assert!(names.iter().all(|it| leaders.contains(it)), "{leaders}");
    says(&ali.ask("export", &[]).await.documents[0].1, "[Black \"amin (amin2)\"]");
    let copy = ali.tap_and_read(&ali.ask("privacy", &[]).await, "Get a copy").await;
    says(&copy.documents[0].1, r#""username": "amin1""#);
}

#[tokio::test]
async fn an_invisible_name_gives_way_and_direction_marks_are_dropped() {
    let club = Club::open().await;
    club.world().tamper = Some(|event| {
        event["member"]["nick"] = json!("\u{3164}\u{200d}");
        let is_ali = event["member"]["user"]["id"] == "400";
        event["member"]["user"]["global_name"] =
            json!(if is_ali { "\u{2800}" } else { "\u{200f}Si\u{61c}ti" });
    });
    says(&club.ali().play(&[]).await.text, "Your move, user.");
    says(&club.siti().ask("profile", &[]).await.text, "### Siti\n");
    let file = "[White \"\u{3164}\"][Black \"B\"] c3-d4 1-0";
    says(&club.siti().ask("import", &[("file", file)]).await.text, "? wins");
}

#[tokio::test]
async fn a_game_that_an_admin_ended_names_them_until_they_are_erased() {
    let mut club = Club::for_people().await;
    club.siti().play(&[]).await;
    club.ali().ask("admin end", &[]).await;
    club.siti().board_saying("No result: Ali ended the game as an admin.").await;
    club.restart().await;
    let record = async || club.siti().ask("games", &[("game", "1")]).await.text;
    says(&record().await, "Ali ended the game");

    let ali = club.ali();
    let privacy = ali.ask("privacy", &[]).await;
    let copy = ali.tap_and_read(&privacy, "Get a copy").await;
    let copy: serde_json::Value = serde_json::from_str(&copy.documents[0].1).unwrap();
    assert_eq!(copy["games_ended_as_admin"], json!([1]));
    ali.tap_and_reread(&ali.tap_and_reread(&privacy, "Erase my data").await, "Confirm").await;
    says(&record().await, "A former player ended the game");
}
