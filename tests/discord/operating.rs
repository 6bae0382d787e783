//! What an operator runs beside the bot.

use std::fs;

use serde_json::{Value, json};

use crate::club::{Club, says};
use crate::stand_in::{BOT, CREATE_THREADS, Cut, DIRECT, LOUNGE, SEND_IN_THREADS, SEND_MESSAGES};

#[tokio::test]
async fn the_doctor_names_what_is_wrong_and_starts_no_session() {
    let mut club = Club::closed().await;
    let report = club.operate(&["doctor"], &[]).await.unwrap();
    for words in [
        "database: none yet",
        "it belongs to Dam Haji",
        "Message Content is on",
        "ok    install",
        &format!("client_id={BOT}&scope=bot"),
        &format!("client_id={BOT}&integration_type=1"),
    ] {
        says(&report, words);
    }
    assert!(!club.folder.path().join("data").exists());
    for (setting, value, words) in [
        ("DISCORD_TOKEN", "wrong", "FAIL  token: Discord did not accept"),
        ("DISCORD_TOKEN", "", "FAIL  token: DISCORD_TOKEN is not set"),
        ("DAMHAJI_THINKMS", "5", "DAMHAJI_THINKMS; did you mean DAMHAJI_THINK_MS?"),
        ("DAMHAJI_DATA", concat!(env!("CARGO_BIN_EXE_damhaji"), "/data"), "FAIL  data folder"),
    ] {
        says(&club.operate(&["doctor"], &[(setting, value)]).await.unwrap_err(), words);
    }
    assert!(club.world().identifies.is_empty());

    club.start(&[]).await;
    club.ali().play(&[]).await;
    club.world().allows_message_content = false;
    let report = club.operate(&["doctor"], &[]).await.unwrap();
    for words in ["1 game, 1 still on", "note  intent: the Message Content intent is off", "999 of"]
    {
        says(&report, words);
    }
    club.world().settings.lacks_user_install = true;
    says(&club.operate(&["doctor"], &[]).await.unwrap(), "note  install: User Install is off");
    club.world().interactions_endpoint = Some("https://example.org");
    says(&club.operate(&["doctor"], &[]).await.unwrap_err(), "Interactions Endpoint URL");
}

#[tokio::test]
async fn the_doctor_tries_a_channel_clears_up_and_names_the_step_that_fails() {
    let club = Club::closed().await;
    let doctor = async |channel: u64| {
        let report = club.operate(&["doctor", "--channel", &channel.to_string()], &[]).await;
        let world = club.world();
        assert!(world.messages.values().all(|it| it.buttons.is_empty()), "{}", world.describe());
        assert!(world.channels.values().all(|it| it.parent.is_none() || it.archived));
        report
    };
    // A notice of the new thread is sent to a bot that is connected, and none is.
    club.world().held = Some(Vec::new());
    let report = doctor(LOUNGE).await.unwrap();
    for step in [
        "posting a board",
        "editing the board",
        "starting a thread",
        "posting in the thread",
        "clearing up",
    ] {
        says(&report, &format!("ok    {step}"));
    }
    for (permission, step, cure) in [
        (SEND_MESSAGES, "posting a board", "Send Messages and"),
        (CREATE_THREADS, "starting a thread", "Create Public Threads"),
        (SEND_IN_THREADS, "posting in the thread", "Send Messages in Threads"),
    ] {
        club.world().permissions ^= permission;
        says(
            &doctor(LOUNGE).await.unwrap_err(),
            &format!("FAIL  {step}: a permission is missing: allow the bot {cure}"),
        );
        club.world().permissions ^= permission;
    }
    says(&doctor(12345).await.unwrap_err(), "Copy Channel ID");
    says(&doctor(DIRECT).await.unwrap(), "note  threads: this kind of channel has none");
    club.world().settings.limits_uploads = true;
    says(&doctor(LOUNGE).await.unwrap(), "note  uploads");
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_to_a_game_that_goes_on() {
    let mut club = Club::open().await;
    let first = club.ali().play(&[]).await;
    club.operate(&["backup", "copy"], &[]).await.unwrap();
    let backed_up = club.ali().press(&first, "a3-b4").await;
    says(&club.operate(&["backup", "copy"], &[]).await.unwrap(), "1 game, 1 still on");
    let turns = club.turns();
    club.ali().press(&backed_up, "Undo").await;
    let lost_game = club.siti().at(DIRECT).play(&[]).await;
    says(&club.operate(&["restore", "copy"], &[]).await.unwrap_err(), "stop it first");

    club.kill().await;
    fs::write(club.database_file(), "ruined").unwrap();
    says(&club.operate(&["restore", "copy"], &[]).await.unwrap(), "is now in");
    club.operate(&["backup", "data/../data/damhaji.sqlite"], &[]).await.unwrap_err();
    club.start(&[]).await;
    let board = club.board(LOUNGE, |it| it.alt_text() == backed_up.alt_text()).await;
    assert_eq!(club.turns(), turns);
    assert_eq!(club.ali().press(&board, "Undo").await.alt_text(), first.alt_text());

    let siti = club.siti().at(DIRECT);
    club.world().messages.remove(&lost_game.id);
    siti.play(&[]).await;
    says(&siti.tap_and_read(&lost_game, "c3-d4").await.text, "is over");
}

#[tokio::test]
async fn neither_a_backup_nor_a_restore_takes_a_file_that_is_not_a_backup() {
    let mut club = Club::closed().await;
    says(&club.operate(&["backup", "copy"], &[]).await.unwrap_err(), "cannot read");
    club.start(&[]).await;
    club.ali().play(&[]).await;
    club.kill().await;
    fs::write(club.folder.path().join("notes"), "mine").unwrap();
    fs::write(club.folder.path().join("empty"), "").unwrap();
    for file in ["notes", "data/damhaji.sqlite", "data/damhaji.sqlite-wal", "data"] {
        says(&club.operate(&["backup", file], &[]).await.unwrap_err(), "not an earlier backup");
    }
    for file in ["notes", "empty", "absent"] {
        says(&club.operate(&["restore", file], &[]).await.unwrap_err(), file);
    }
    assert_eq!(
        (club.count("games"), fs::read(club.folder.path().join("notes")).unwrap()),
        (1, b"mine".into())
    );
}

#[tokio::test]
async fn health_is_good_only_while_the_gateway_answers() {
    let mut club = Club::closed().await;
    club.world().identifies_allowed = 10;
    club.launch(&[("DAMHAJI_HEALTH", "localhost:0")]);
    club.logs("this one waits").await;
    says(&club.health().await.unwrap_err(), r#""gateway":false"#);
    club.kill().await;
    says(&club.health().await.unwrap_err(), "no bot answers");

    club.world().identifies_allowed = 1000;
    club.start(&[("DAMHAJI_HEALTH", "127.0.0.1:0")]).await;
    club.ali().play(&[]).await;
    let report: Value = serde_json::from_str(&club.health().await.unwrap()).unwrap();
    assert_eq!(
        report,
        json!({ "healthy": true, "gateway": true, "database": true, "clocks": true, "live_games": 1, "unreadable_events": 0 })
    );
}

#[tokio::test]
async fn a_json_log_is_json_to_its_last_line_and_holds_no_token() {
    let mut club = Club::closed().await;
    club.start(&[("DAMHAJI_LOG_FORMAT", "json"), ("RUST_LOG", "trace")]).await;
    for unreadable in
        [json!({ "token": "secret" }), json!({ "type": 3, "id": [], "token": "secret" })]
    {
        club.world().dispatch("INTERACTION_CREATE", &unreadable);
    }
    club.ali().press(&club.ali().play(&[]).await, "c3-d4").await;
    club.world().cut(Cut::Close(4004));
    assert!(!club.exit().await);
    let lines: Vec<Value> =
        club.log().lines().map(|it| serde_json::from_str(it).expect(it)).collect();
    assert!(lines.iter().all(|it| it["timestamp"].is_string() && it["message"].is_string()));
    assert_eq!(lines.last().unwrap()["level"], "ERROR");
    assert!(!club.log().contains("secret"));
}
