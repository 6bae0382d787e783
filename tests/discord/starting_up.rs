use serde_json::Value;

use crate::club::Club;
use crate::stand_in::{BOT, DIRECT, INVITED_PERMISSIONS, MESSAGE_CONTENT};

fn asked_for_content(club: &Club) -> Vec<bool> {
    club.world().identifies.iter().map(|intents| intents & MESSAGE_CONTENT != 0).collect()
}

#[tokio::test]
async fn the_log_gives_the_invite_link_and_never_a_token() {
    let mut club = Club::closed().await;
    club.start(&[("RUST_LOG", "trace")]).await;
    club.ali().press(&club.ali().play(&[]).await, "c3-d4").await;
    let log = club.log();
    assert!(log.contains(&format!(
        "client_id={BOT}&scope=bot+applications.commands&permissions={INVITED_PERMISSIONS}"
    )));
    assert!(!log.contains("secret"), "{log}");
}

#[tokio::test]
async fn without_the_content_intent_the_other_ways_still_work() {
    let mut club = Club::closed().await;
    club.world().allows_message_content = false;
    club.start(&[]).await;
    assert_eq!(asked_for_content(&club), [true, false]);
    assert!(club.log().contains("Privileged Gateway Intents > Message Content Intent"));

    let ali = club.ali();
    let board = ali.play(&[]).await;
    assert!(board.text.contains("use `/dam move`, or mention me"), "{}", board.text);
    assert!(
        ali.told(ali.command("help", &[]))
            .await
            .text
            .contains("I cannot see moves typed on their own")
    );
    ali.say("c3-d4");
    assert!(ali.reply_to(&format!("<@{BOT}> g3-h4")).await.text.contains("Ali: g3-h4"));
    assert!(ali.at(DIRECT).play(&[]).await.text.contains("or type a move like"));
}

#[tokio::test]
async fn an_operator_can_do_without_bare_moves_and_set_the_house_rules() {
    let mut club = Club::closed().await;
    club.start(&[("DAMHAJI_BARE_MOVES", "false"), ("DAMHAJI_RULES", "10x10+most")]).await;
    assert_eq!(asked_for_content(&club), [false]);
    assert!(
        club.ali()
            .play(&[("haji", "short")])
            .await
            .text
            .contains("10×10, longest capture, short hajis")
    );
}

#[tokio::test]
async fn a_second_bot_on_the_same_data_is_refused() {
    let mut club = Club::open().await;
    let _first = club.bot.take();
    club.launch(&[]);
    assert!(!club.exit().await);
    assert!(club.log().contains("another damhaji is using it"), "{}", club.log());
}

#[tokio::test]
async fn discord_is_told_the_range_of_every_number() {
    let club = Club::open().await;
    let registered = club.world().commands.clone();
    let options = |of: &Value| of["options"].as_array().unwrap().clone();
    let commands = registered.as_array().unwrap().iter().flat_map(options);
    let numbers: Vec<_> =
        commands.flat_map(|it| options(&it)).filter(|it| it["type"] == 4).collect();
    for number in &numbers {
        let [least, most] = ["min_value", "max_value"].map(|end| number[end].as_u64().unwrap());
        assert!(least < most, "{number}");
    }
    let hour = numbers.iter().find(|it| it["name"] == "hour").unwrap();
    assert!(hour["min_value"] == 0 && hour["max_value"] == 23);
}
