use std::{sync::atomic::Ordering, time::Duration};

use super::Bench;
use crate::chat::{Failure, outbox::RETRIES};

pub(super) fn outage(wait: Duration) -> Failure {
    Failure::Transient { wait, cause: "down".into() }
}

/// A game whose first board could not be sent.
async fn undelivered(wait: Duration) -> Bench {
    let bench = Bench::new().await;
    bench.outside.fail_with(Some(outage(wait)));
    bench.command("play", &[]).await;
    bench.outside.fail_with(None);
    bench
}

#[tokio::test(start_paused = true)]
async fn retries_are_bounded_and_wait_as_long_as_they_are_told() {
    let started = tokio::time::Instant::now();
    let wait = Duration::from_secs(100);
    let bench = undelivered(wait).await;
    assert_eq!(bench.outside.attempts.load(Ordering::Relaxed), u64::from(RETRIES) + 1);
    assert!(started.elapsed() >= wait * RETRIES);
}

#[tokio::test(start_paused = true)]
async fn a_board_that_was_refused_goes_out_after_a_restart() {
    for failure in [Failure::Unauthorized, Failure::Forbidden] {
        let bench = Bench::new().await;
        bench.outside.fail_with(Some(failure));
        bench.command("play", &[]).await;
        bench.command("board", &[]).await;
        bench.outside.fail_with(None);
        let bench = bench.restart().await;
        assert!(bench.outside.board().text.contains("Your move"));
        let shown = bench.outside.shown.lock().unwrap().len();
        let bench = bench.restart().await;
        assert_eq!(bench.outside.shown.lock().unwrap().len(), shown);
    }
}

#[tokio::test(start_paused = true)]
async fn a_retry_that_outlives_the_nonce_first_looks_for_the_post() {
    let bench = Bench::new().await;
    let wait = Duration::from_secs(600);
    bench.outside.fail_with(Some(outage(wait)));
    bench.send("play", &[]).await;
    tokio::time::sleep(wait / 2).await;
    assert_eq!(bench.outside.searches.load(Ordering::Relaxed), 0);
    bench.outside.pass(wait);
    bench.outside.fail_with(None);
    bench.chat.settled().await;
    assert_eq!(bench.outside.searches.load(Ordering::Relaxed), 1);
}

#[tokio::test(start_paused = true)]
async fn a_board_that_ran_out_of_retries_goes_out_after_a_restart() {
    let bench = undelivered(Duration::ZERO).await.restart().await;
    assert!(bench.outside.board().text.contains("Your move"));
    let bench = bench.restart().await;
    assert_eq!(bench.outside.shown.lock().unwrap().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_board_that_ran_out_of_retries_goes_out_when_the_player_stirs() {
    let bench = undelivered(Duration::ZERO).await;
    bench.command("move", &[("move", "a1-a2")]).await;
    assert!(bench.outside.board().text.contains("Your move"));
    assert!(bench.chat.services.store.pending().await.unwrap().is_empty());
}

#[tokio::test]
async fn a_game_whose_channel_is_gone_is_closed() {
    let bench = Bench::new().await;
    bench.outside.fail_with(Some(Failure::ChannelGone));
    bench.command("play", &[]).await;
    assert_eq!(bench.chat.channels(), []);
    assert!(bench.chat.services.store.open_games().await.unwrap().is_empty());
}

#[tokio::test]
async fn nothing_stays_owed_after_an_ordinary_exchange() {
    let bench = Bench::new().await;
    bench.command("play", &[("side", "red")]).await;
    bench.command("move", &[("move", "h6-g5")]).await;
    bench.command("undo", &[]).await;
    assert!(bench.chat.services.store.pending().await.unwrap().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_result_that_ran_out_of_retries_goes_out_when_someone_asks() {
    let bench = Bench::new().await;
    bench.command("play", &[("fen", "W:Wc3:Bd4")]).await;
    bench.outside.fail_with(Some(outage(Duration::ZERO)));
    bench.command("move", &[("move", "c3xe5")]).await;
    bench.outside.fail_with(None);
    bench.command("board", &[]).await;
    assert!(bench.outside.board().text.contains("Ali wins"));
}
