//! What Discord is documented or reported to do, beside the usual faults.

use std::time::Duration;

use serde_json::{Value, json};

use crate::club::{Club, is_over, says};
use crate::stand_in::{Bucket, DIRECT, Effect, LOUNGE, Message};

const TWO_HOURS: Duration = Duration::from_secs(2 * 60 * 60);

#[tokio::test]
async fn edits_of_old_messages_wait_for_their_limit_and_none_is_lost() {
    let club = Club::for_people().await;
    club.world().lag = TWO_HOURS;
    let players = ["Ali", "Siti", "Mei", "Robot", "Raju", "Zoë"];
    club.event(&[("format", "league"), ("venue", "board"), ("hold", "true")], &players).await;
    club.ali().order("start", &[]).await;
    club.saying(LOUNGE, "Table 3").await;
    club.all_is_delivered().await;
    let mut tables = club.world().public(LOUNGE);
    tables.retain(|it| it.text.contains("Table "));
    club.world().lag = Duration::ZERO;

    club.world().old_edit_limit = Some(Bucket::of(1));
    for player in ["Ali", "Siti", "Mei"] {
        club.ali().order("result", &[("result", "draw"), ("player", player)]).await;
    }
    club.all_is_delivered().await;
    let world = club.world();
    let stale = tables.iter().filter(|it| world.messages[&it.id].text == it.text).count();
    assert_eq!((tables.len(), stale), (3, 0), "{}", world.describe());
    assert!(world.old_edit_limit.as_ref().unwrap().refusals > 0);
}

#[tokio::test]
async fn an_old_board_that_cannot_be_edited_is_posted_anew() {
    let club = Club::for_people().await;
    club.world().lag = TWO_HOURS;
    let [ali, siti] = club.duel(&[]).await;
    let old = ali.my_turn().await;
    club.world().lag = Duration::ZERO;
    club.world().old_edit_limit = Some(Bucket::of(0));
    ali.tap(&ali.ask("board", &[("view", "private")]).await, "a3-b4");
    assert_ne!(siti.my_turn().await.id, old.id);
}

#[tokio::test]
async fn odd_events_are_answered_and_unreadable_ones_are_counted() {
    let mut club = Club::closed().await;
    club.start(&[("DAMHAJI_HEALTH", "127.0.0.1:0")]).await;
    let oddities: [fn(&mut Value); 4] = [
        |it| {
            it["member"]["user"]["avatar_decoration_data"] =
                json!({ "asset": "a", "sku_id": null });
        },
        |it| drop(it["data"]["options"][0].as_object_mut().unwrap().remove("options")),
        |it| it["data"]["options"][0]["options"] = Value::Null,
        |it| drop(it.as_object_mut().unwrap().remove("channel_id")),
    ];
    for oddity in oddities {
        club.world().tamper = Some(oddity);
        says(&club.ali().ask("help", &[]).await.text, "Making a move");
    }

    club.world().tamper = Some(|it| it["type"] = json!(99));
    club.ali().command("help", &[]);
    club.world().dispatch("MESSAGE_CREATE", &json!({ "id": 5 }));
    club.world().send_frame(json!({ "op": "new" }));
    let warnings =
        || club.log().lines().filter(|it| it.contains("WARN") && it.contains("unreadable")).count();
    club.until("three warnings", |_| (warnings() == 3).then_some(())).await;
    says(&club.health().await.unwrap(), r#""unreadable_events":3"#);
    let world = club.world();
    assert_eq!((world.identifies.len(), world.resumes.len()), (1, 0));
}

#[tokio::test]
async fn a_live_clock_has_the_time_of_day_and_is_rewritten_without_its_picture() {
    let club = Club::for_people().await;
    let [ali, _] = club.duel(&[("clock", "33s+0")]).await;
    let first = ali.my_turn().await;
    assert!(first.text.contains(":R> (<t:") && first.text.contains(":T>)"), "{}", first.text);
    club.all_is_delivered().await;
    club.requests("");

    let later = club.changed(&first).await;
    let seconds: u32 = later.text.split("⚪ 0:").nth(1).unwrap()[..2].parse().unwrap();
    assert!(seconds <= 30 && later.alt_text() == first.alt_text(), "{later:?}");
    assert_eq!(
        club.requests("PATCH"),
        [(format!("PATCH channels/{}/messages/{}", ali.channel, first.id), false)]
    );
}

#[tokio::test]
async fn a_slow_upload_costs_no_acknowledgement_and_is_sent_once() {
    let club = Club::for_people().await;
    let [ali, _] = club.duel(&[("board", "10x10"), ("missed", "huff")]).await;
    let board = ali.my_turn().await;
    club.all_is_delivered().await;
    club.world().upload_time = Duration::from_millis(3500);
    club.requests("");
    let (view, file) = tokio::join!(ali.tap_and_read(&board, "My view"), ali.ask("export", &[]));
    let picked = ali.tap_and_reread(&view, "b4").await;
    assert_eq!((view.pictures.len(), file.documents.len(), picked.pictures.len()), (1, 1, 1));
    assert_eq!(club.requests("").iter().filter(|(_, has_file)| *has_file).count(), 3);
}

#[tokio::test]
async fn where_uploads_are_refused_the_game_goes_on_as_text() {
    let club = Club::for_people().await;
    club.world().settings.limits_uploads = true;
    let ali = club.ali();
    ali.command("play", &[("fen", "W:Wa1,Kc1:Bh8")]);
    let first = club.saying(LOUNGE, "Your move").await;
    says(&first.text, "```\n 8   .   .   .   x\n 7 .   .   .   .\n");
    says(&first.text, "\n 1 o   O   .   .\n   a b c d e f g h\n```");
    says(&first.text, "Cream buah: a1. Cream haji: c1.");
    ali.tap(&first, "a1-b2");
    says(&club.saying(LOUNGE, "Memerang: h8-g7").await.text, " 7 .   .   .   x\n");
    says(&ali.ask("hint", &[]).await.text, "a b c d e f g h");
    says(&ali.ask("export", &[]).await.text, "would not take a file");

    let card = ali.challenge(&[("clock", "32s+0"), ("side", "cream")]).await;
    club.siti().tap(&card, "Accept");
    let board = club.saying(card.id, "Your move").await;
    let is_rewritten = |it: &&Message| it.text != board.text && it.text.contains("a b c d e f g h");
    club.until("a later clock", |world| {
        world.messages.get(&board.id).filter(is_rewritten).cloned()
    })
    .await;
}

#[tokio::test]
async fn a_block_by_the_proxy_holds_back_every_route() {
    let club = Club::open().await;
    let first = club.ali().play(&[]).await;
    let elsewhere = club.siti().at(DIRECT).play(&[]).await;
    club.plant("POST channels", Effect::ProxyLimit);
    club.ali().say("c3-d4");
    club.logs("proxy turns this address away").await;
    tokio::time::sleep(Duration::from_secs(1)).await;
    // The stand-in fails the test if this is acknowledged or shown before the block has ended.
    club.siti().at(DIRECT).press(&elsewhere, "c3-d4").await;
    club.ali().next_board(&first).await;
}

#[tokio::test]
async fn commands_can_be_tapped_and_only_a_ping_makes_a_sound() {
    let club = Club::for_people().await;
    let help = club.ali().ask("help", &[("topic", "friends")]).await.content;
    says(&help, "</dam challenge:1000000000000000000> names");
    says(&help, "</dam board:1000000000000000000> `view: turning`");
    club.world().tamper = Some(|it| it["member"]["nick"] = json!("`/dam privacy`"));
    assert!(!club.ali().ask("profile", &[]).await.content.contains("</dam privacy"));
    club.world().tamper = None;

    let [ali, siti] = club.duel(&[]).await;
    assert!(!ali.my_turn().await.silent, "it pings the challenger");
    ali.say("a3-b4");
    assert!(siti.my_turn().await.silent && is_over(&siti.resign().await));
    assert!(club.announcement(ali.channel).await.silent);
}
