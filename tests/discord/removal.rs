//! A server's data, after the bot has been removed from it.

use serde_json::json;

use crate::club::Club;
use crate::stand_in::{DIRECT, SERVER};

async fn removals_become(club: &Club, count: u32) {
    club.until("removals", |_| (club.count("removals") == count).then_some(())).await;
}

fn pass_days(club: &Club, days: u32) {
    club.hasten(&format!("UPDATE removals SET removed_at = removed_at - {days} * 86400000"));
}

#[tokio::test]
async fn it_is_erased_thirty_days_after_the_bot_finds_itself_removed() {
    let mut club = Club::for_people().await;
    club.duel_under_way(&[("rated", "true")]).await[0].resign().await;
    club.ali().ask("admin language", &[("language", "en")]).await;
    club.started(&[], &["Mei", "Raju"]).await;
    club.sit_down("Mei", "Raju").await;
    let elsewhere = club.ali().at(DIRECT).play(&[]).await;
    club.all_is_delivered().await;
    club.kill().await;

    club.world().settings.has_no_bot = true;
    club.start(&[]).await;
    removals_become(&club, 1).await;
    pass_days(&club, 29);
    club.restart().await;
    club.ali().at(DIRECT).press(&elsewhere, "c3-d4").await;
    tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    assert_eq!((club.count("games"), club.count("ratings")), (3, 2));

    pass_days(&club, 1);
    club.logs("erased the data of a server").await;
    for table in ["ratings", "events", "entrants", "matches", "nicknames", "servers", "removals"] {
        assert_eq!(club.count(table), 0, "{table}");
    }
    assert_eq!((club.count("games"), club.count("players WHERE kind = 'person'")), (1, 1));
    assert!(!std::fs::read(club.database_file()).unwrap().windows(4).any(|it| it == b"Raju"));
}

#[tokio::test]
async fn it_stays_if_the_bot_is_added_again_or_the_operator_says_so() {
    let mut club = Club::open().await;
    club.ali().play(&[]).await;
    let server = json!({ "id": SERVER.to_string() });
    club.world().dispatch("GUILD_DELETE", &server);
    removals_become(&club, 1).await;
    club.world().dispatch("GUILD_CREATE", &server);
    removals_become(&club, 0).await;

    // This time Discord does not say that the bot is back.
    club.world().dispatch("GUILD_DELETE", &server);
    removals_become(&club, 1).await;
    pass_days(&club, 31);
    removals_become(&club, 0).await;

    club.kill().await;
    club.world().settings.has_no_bot = true;
    club.start(&[("DAMHAJI_ERASE_AFTER_DAYS", "0")]).await;
    pass_days(&club, 3650);
    tokio::time::sleep(std::time::Duration::from_secs(7)).await;
    assert_eq!(club.count("games"), 1);
    club.kill().await;
    club.start(&[("DAMHAJI_ERASE_AFTER_DAYS", "3000")]).await;
    club.logs("erased the data of a server").await;
}
