//! Connections that end, one way or another, and the day's allowance of new ones.

use crate::club::{Club, says};
use crate::stand_in::{Cut, Effect};

async fn identified(club: &Club, times: usize) {
    club.until("an identify", |world| (world.identifies.len() >= times).then_some(())).await;
}

#[tokio::test]
async fn a_move_made_while_the_gateway_was_down_is_played_once_on_resuming() {
    let club = Club::open().await;
    let first = club.ali().play(&[]).await;
    club.world().cut(Cut::Drop);
    club.ali().say("c3-d4");
    says(&club.ali().next_board(&first).await.text, "Ali: c3-d4");
    assert_eq!((club.turns().len(), club.world().identifies.len()), (2, 1));
}

#[tokio::test]
async fn play_goes_on_after_an_invalid_session() {
    let outage = async |cut, shards: u8| {
        let mut club = Club::closed().await;
        club.world().shards = shards.into();
        club.start(&[]).await;
        identified(&club, shards.into()).await;
        let first = club.ali().play(&[]).await;
        club.world().cut(cut);
        identified(&club, usize::from(2 * shards)).await;
        says(&club.ali().press(&first, "c3-d4").await.text, "Ali: c3-d4");
        assert_eq!((club.turns().len(), club.world().messages.len()), (2, 1));
    };
    // Side by side, since they mostly wait.
    tokio::join!(
        outage(Cut::Invalidate, 1),
        outage(Cut::Close(4009), 1),
        outage(Cut::Close(4011), 1),
        outage(Cut::Close(4011), 2),
    );
}

#[tokio::test]
async fn a_shard_that_goes_silent_resumes_alone_and_loses_no_move() {
    let outage = async |shards: u8| {
        let mut club = Club::closed().await;
        club.world().shards = shards.into();
        club.start(&[]).await;
        club.until("every shard", |world| {
            (world.sessions.len() == usize::from(shards)).then_some(())
        })
        .await;
        let first = club.ali().play(&[]).await;
        club.world().cut(Cut::Hush);
        says(&club.ali().press(&first, "c3-d4").await.text, "Ali: c3-d4");

        let sequence = Some(club.world().sequence());
        club.until("a heartbeat", |world| world.heartbeats.contains(&sequence).then_some(())).await;
        let world = club.world();
        assert_eq!(
            (world.identifies.len(), world.resumes.join(" ")),
            (shards.into(), "/resume".into())
        );
        assert_eq!((club.turns().len(), world.messages.len()), (2, 1));
    };
    tokio::join!(outage(1), outage(2));
}

#[tokio::test]
async fn a_start_waits_for_discord_to_come_back() {
    let mut club = Club::closed().await;
    club.plant("GET gateway/bot", Effect::ServerError);
    club.plant("GET gateway/bot", Effect::RateLimit);
    club.start(&[]).await;
    says(&club.log(), "cannot reach Discord");
    assert_eq!(club.world().identifies.len(), 1);
}

#[tokio::test]
async fn a_bad_token_is_named_and_starts_no_session() {
    let mut club = Club::closed().await;
    club.launch(&[("DISCORD_TOKEN", "wrong")]);
    assert!(!club.exit().await);
    says(&club.log(), "Discord did not accept DISCORD_TOKEN");
    assert_eq!(club.world().identifies.len(), 0);
}

#[tokio::test]
async fn a_token_that_is_reset_while_the_bot_runs_is_not_tried_again() {
    let mut club = Club::open().await;
    club.world().cut(Cut::Close(4004));
    assert!(!club.exit().await);
    says(&club.log(), "Discord did not accept DISCORD_TOKEN");
    assert_eq!(club.world().identifies.len(), 1);
}

#[tokio::test]
async fn a_crash_loop_is_slowed_once_half_the_days_sessions_are_gone() {
    let mut club = Club::closed().await;
    club.world().identifies_allowed = 502;
    for _ in 0..3 {
        club.start(&[]).await;
        club.kill().await;
    }
    for _ in 0..3 {
        club.launch(&[]);
        club.logs("only 499 of today's connections are left, so this one waits 180s").await;
        club.kill().await;
    }
    assert_eq!(club.world().identifies.len(), 3);
}

#[tokio::test]
async fn sessions_that_keep_being_invalidated_stop_short_of_the_limit() {
    let club = Club::open().await;
    club.world().identifies_allowed = 10;
    club.world().cut(Cut::Invalidate);
    club.logs("only 8 of today's connections are left, so this one waits 72000s").await;
}
