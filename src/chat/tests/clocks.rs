use std::{sync::atomic::Ordering, time::Duration};

use super::{ALI, Bench, CHANNEL, HOUR, SITI, call, told};
use crate::chat::Response;
use crate::clock::{Clock, Timestamp};
use crate::ids::UserId;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);

impl Bench {
    /// Ali as cream against Siti, before either has moved.
    async fn accepted(clock: &str) -> Self {
        let bench = Self::new().await;
        bench.outside.pass(HOUR);
        bench.command("challenge", &[("clock", clock), ("side", "cream")]).await;
        bench.tap(SITI, "accept").await;
        bench
    }

    async fn under_way(clock: &str) -> Self {
        let bench = Self::accepted(clock).await;
        bench.play(ALI, "a3-b4").await;
        bench.play(SITI, "h6-g5").await;
        bench
    }

    async fn play(&self, account: u64, turn: &str) -> Response {
        self.act(account, call("move", &[("move", turn)])).await
    }

    /// Ali's move, stamped at one time and arriving now.
    async fn play_stamped(&self, at: Timestamp) -> Response {
        let mut request = self.request(ALI, call("move", &[("move", "b2-a3")]));
        request.sent_at = at;
        let response = self.chat.handle(&request).await.response;
        self.chat.settled().await;
        response
    }

    fn shows(&self, words: &str) -> bool {
        let shown = self.outside.shown.lock().unwrap();
        let board = shown.iter().rfind(|it| it.picture.is_some() || it.text.contains("Game 1"));
        board.unwrap().text.contains(words)
    }

    fn reminders(&self) -> Vec<UserId> {
        let shown = self.outside.shown.lock().unwrap();
        let reminders = shown.iter().filter(|it| it.text.starts_with('⏳'));
        reminders.map(|it| it.calls[0].account).collect()
    }
}

#[tokio::test]
async fn each_move_is_charged_and_earns_its_increment() {
    let bench = Bench::under_way("10+5").await;
    assert!(bench.shows("⚪ 10:05 · 🔴 10:05 · Time runs out <t:4205:R>"));
    bench.wait(MINUTE).await;
    bench.command("board", &[]).await;
    assert!(
        bench.shows("⚪ 9:05 · 🔴 10:05 · Time runs out <t:4205:R>"),
        "a new board is no new start"
    );
    bench.play(ALI, "b2-a3").await;
    bench.wait(20 * SECOND).await;
    bench.command("undo", &[]).await;
    bench.tap(SITI, "agree").await;
    assert!(bench.shows("⚪ 9:05 · 🔴 9:45"));
}

#[tokio::test(start_paused = true)]
async fn a_clock_waits_for_its_board_to_arrive() {
    let bench = Bench::under_way("1+0").await;
    bench.outside.fail_with(Some(super::retries::outage(Duration::ZERO)));
    bench.play(ALI, "b2-a3").await;
    bench.wait(3 * MINUTE).await;
    bench.outside.fail_with(None);
    bench.wait(2 * MINUTE).await;
    assert!(bench.shows("Your move, Siti") && bench.shows("🔴 1:00"));
    bench.wait(62 * SECOND).await;
    assert!(bench.shows("Siti ran out of time"));
}

#[tokio::test]
async fn the_stamp_settles_a_move_against_the_flag() {
    for (stamped_after, is_in_time) in [(59_999, true), (60_000, false)] {
        let bench = Bench::under_way("1+0").await;
        let stamp = bench.outside.now() + Duration::from_millis(stamped_after);
        bench.wait(61 * SECOND).await;
        bench.act(SITI, call("board", &[])).await;
        assert!(bench.shows("Your move, Ali"), "neither the scheduler nor Siti can claim it yet");
        bench.play_stamped(stamp).await;
        assert_eq!(bench.shows("Ali: b2-a3"), is_in_time);
        assert_eq!(bench.shows("Ali ran out of time"), !is_in_time);
    }
}

#[tokio::test]
async fn a_player_whose_time_is_up_cannot_take_a_draw() {
    let bench = Bench::under_way("1+0").await;
    bench.act(SITI, call("draw", &[])).await;
    bench.outside.pass(MINUTE);
    assert!(told(bench.tap(ALI, "agree").await).text.starts_with("Time ran out"));
    assert!(bench.shows("Siti wins"));
}

#[tokio::test]
async fn a_reminder_comes_once_in_a_live_game_and_once_a_turn_in_a_slow_one() {
    for (clock, quiet, count) in
        [("10+0", 9 * MINUTE, 1), ("1d", 18 * HOUR, 2), ("none", 18 * HOUR, 2)]
    {
        let bench = Bench::under_way(clock).await;
        bench.wait(quiet.saturating_sub(SECOND)).await;
        assert_eq!(bench.reminders(), []);
        bench.wait(SECOND).await;
        bench.wait(SECOND).await;
        bench.play(ALI, "b2-a3").await;
        bench.play(SITI, "g7-h6").await;
        bench.wait(if count == 1 { 58 * SECOND } else { quiet }).await;
        assert_eq!(bench.reminders(), vec![UserId(ALI); count], "{clock}");
    }
    let bench = Bench::under_way("1d").await;
    bench.command("settings", &[("pings", "off")]).await;
    bench.wait(23 * HOUR).await;
    assert_eq!(bench.reminders(), []);
}

#[tokio::test]
async fn with_no_clock_a_long_thought_pings_and_a_long_absence_loses() {
    let bench = Bench::under_way("none").await;
    assert!(bench.outside.board().calls.is_empty());
    bench.wait(11 * MINUTE).await;
    bench.play(ALI, "b2-a3").await;
    assert_eq!(bench.outside.board().calls[0].account, UserId(SITI));
    bench.play(SITI, "g7-h6").await;
    assert!(!bench.outside.board().calls.is_empty(), "he may have come back for only one move");
    bench.play(ALI, "a1-b2").await;
    bench.wait(23 * HOUR).await;
    bench.act(SITI, call("board", &[])).await;
    bench.wait(HOUR + 2 * SECOND).await;
    assert!(bench.shows("Ali wins: Siti did not come back."), "looking is not moving");
}

#[tokio::test]
async fn nobody_loses_a_game_that_never_got_going() {
    let bench = Bench::accepted("1+0").await;
    bench.play(ALI, "a3-b4").await;
    bench.wait(62 * SECOND).await;
    assert!(bench.shows("aborted"));

    let bench = Bench::new().await;
    bench.command("challenge", &[("clock", "1+0")]).await;
    bench.tap(SITI, "accept").await;
    bench.tap(SITI, "throw").await;
    bench.wait(9 * MINUTE).await;
    assert_eq!(bench.chat.channels(), [CHANNEL]);
    bench.wait(MINUTE).await;
    assert!(bench.shows("aborted"));
}

#[tokio::test]
async fn a_challenge_expires_sooner_if_its_clock_is_live() {
    for (clock, life) in [("5+3", 15 * MINUTE), ("1d", 24 * HOUR)] {
        let bench = Bench::new().await;
        bench.command("challenge", &[("clock", clock)]).await;
        bench.wait(life.saturating_sub(SECOND)).await;
        assert!(!bench.outside.board().rows.is_empty());
        bench.wait(SECOND).await;
        assert!(bench.outside.board().text.contains("expired"));
        assert!(bench.chat.services.store.challenges(None).await.unwrap().is_empty());
    }
}

#[tokio::test]
async fn downtime_is_given_back_and_thinking_time_is_not() {
    let mut bench = Bench::under_way("10+0").await;
    bench.wait(2 * MINUTE).await;
    for _ in 0..2 {
        bench.outside.pass(5 * HOUR);
        bench = bench.restart().await;
        assert!(bench.shows("⚪ 8:00 · 🔴 10:00"));
    }
    bench.wait(MINUTE).await;

    bench.outside.is_deaf.store(true, Ordering::Relaxed);
    bench.wait(HOUR).await;
    bench.outside.is_deaf.store(false, Ordering::Relaxed);
    bench.wait(SECOND).await;
    assert!(bench.shows("⚪ 7:00 · 🔴 10:00"));
    bench.wait(7 * MINUTE + 2 * SECOND).await;
    assert!(bench.shows("Ali ran out of time"));
}

#[tokio::test]
async fn a_move_that_was_held_up_by_an_outage_is_charged_up_to_its_start() {
    let bench = Bench::under_way("1+0").await;
    bench.wait(10 * SECOND).await;
    bench.outside.is_deaf.store(true, Ordering::Relaxed);
    bench.wait(5 * MINUTE).await;
    bench.play_stamped(bench.outside.now()).await;
    assert!(bench.shows("Ali: b2-a3") && bench.shows("⚪ 0:50"));
}

#[tokio::test]
async fn a_short_restart_sends_a_slow_game_no_message_and_still_gives_the_time_back() {
    let bench = Bench::under_way("1d").await;
    bench.wait(HOUR).await;
    let sent = bench.outside.attempts.load(Ordering::Relaxed);
    bench.outside.pass(MINUTE);
    let bench = bench.restart().await;
    assert_eq!(bench.outside.attempts.load(Ordering::Relaxed), sent);
    bench.wait(23 * HOUR + SECOND).await;
    assert_eq!(bench.chat.channels(), [CHANNEL]);
    bench.wait(SECOND).await;
    assert_eq!(bench.chat.channels(), []);
}

#[tokio::test]
async fn wan_tu_som_calls_a_player_who_has_left() {
    let bench = Bench::new().await;
    bench.command("challenge", &[]).await;
    bench.tap(SITI, "accept").await;
    bench.tap(SITI, "throw:air").await;
    assert!(bench.outside.board().calls.is_empty());
    bench.wait(3 * HOUR).await;
    bench.tap(ALI, "throw:air").await;
    assert_eq!(bench.outside.board().calls[0].account, UserId(SITI));
}
