//! Clocks in real time, so the tests only say what must happen in the end, and what never may.
//! The arithmetic is tested in `src/chat/tests`, on a clock that is set by hand.

use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use crate::club::{Club, is_over};
use crate::stand_in::{ATTACH_FILES, Cut, Gateway, Message};

/// When a board says that the flag falls, in seconds since 1970.
fn flag(board: &Message) -> u64 {
    board.text.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
}

async fn sleep_until(seconds: u64) {
    sleep(Duration::from_secs(seconds).saturating_sub(SystemTime::UNIX_EPOCH.elapsed().unwrap()))
        .await;
}

#[tokio::test]
async fn one_reminder_comes_and_then_the_flag_falls() {
    let club = Club::for_people().await;
    let [ali, _] = club.duel_under_way(&[("clock", "12s+0"), ("rated", "true")]).await;
    assert!(ali.my_turn().await.text.contains("⚪ 0:"));
    let last = club.board(ali.channel, is_over).await;
    assert!(
        last.text.contains("Siti wins: Ali ran out of time.") && last.text.contains("Siti 1662?")
    );
    assert!(club.saying(ali.channel, "⏳").await.text.contains("Time runs out <t:"));
    assert_eq!(club.pings(), [(ali.id, ali.channel)]);
    assert!(club.announcement(ali.channel).await.text.contains("ran out of time"));
}

#[tokio::test]
async fn a_move_is_timed_by_discords_stamp() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[("clock", "10+0")]).await;
    let board = ali.my_turn().await;
    sleep(Duration::from_secs(3)).await;
    club.world().lag = Duration::from_secs(60);
    ali.tap(&board, "b2-a3");
    club.world().lag = Duration::ZERO;
    let dial = |board: &Message| {
        board
            .text
            .lines()
            .find(|it| it.contains("Time runs out"))
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    assert_eq!(dial(&siti.my_turn().await), dial(&board));
}

#[tokio::test]
async fn a_kill_costs_a_running_clock_nothing() {
    let mut club = Club::for_people().await;
    let [ali, _] = club.duel_under_way(&[("clock", "12s+0")]).await;
    let thread = ali.channel;
    let before = ali.my_turn().await;
    club.kill().await;
    sleep_until(flag(&before) + 3).await;
    club.start(&[]).await;
    let after = club.board(thread, |it| is_over(it) || flag(it) > flag(&before) + 3).await;
    club.ali().at(thread).tap(&after, "b2-a3");
    assert!(club.board(thread, is_over).await.text.contains("Siti ran out of time"));
}

#[tokio::test]
async fn a_gateway_that_falls_silent_or_drops_costs_a_running_clock_nothing() {
    let outage = async |drops: bool| {
        let club = Club::for_people().await;
        let [ali, siti] = club.duel_under_way(&[("clock", "12s+0")]).await;
        let before = ali.my_turn().await;
        club.world().gateway = Gateway::Silent;
        if drops {
            club.world().cut(Cut::Drop);
        }
        sleep_until(flag(&before) + 6).await;
        assert!(!is_over(&ali.my_turn().await));
        club.world().gateway = Gateway::Up;
        let after = club.board(ali.channel, |it| is_over(it) || flag(it) > flag(&before) + 6).await;
        ali.tap(&after, "b2-a3");
        siti.my_turn().await;
    };
    tokio::join!(outage(false), outage(true));
}

#[tokio::test]
async fn each_correspondence_turn_is_a_fresh_board_with_a_ping_unless_that_is_off() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel(&[("clock", "1d")]).await;
    let first = ali.my_turn().await;
    let second = ali.press(&first, "a3-b4").await;
    assert!(second.id > first.id && flag(&second) >= flag(&first));
    assert_eq!(club.pings(), [(siti.id, ali.channel)]);
    siti.command("move", &[("move", "h6-g5")]);
    ali.my_turn().await;
    assert_eq!(club.pings(), [(ali.id, ali.channel)]);

    let settings = siti.ask("settings", &[]).await;
    assert!(siti.tap_and_reread(&settings, "Pings off").await.text.contains("Pings: off"));
    ali.say("b2-a3");
    siti.my_turn().await;
    ali.challenge(&[("opponent", "Siti")]).await;
    assert_eq!(club.pings(), []);
}

#[tokio::test]
async fn time_runs_out_in_an_archived_thread_with_every_token_dead() {
    for (clock, cause) in
        [("3d", "ran out of time"), ("60+0", "ran out of time"), ("none", "did not come back")]
    {
        let club = Club::for_people().await;
        let [ali, _] = club.duel_under_way(&[("clock", clock)]).await;
        for due in ["remind", "flag"] {
            club.until(due, |_| club.due().filter(|it| it == due)).await;
            club.world().interactions.values_mut().for_each(|it| it.expired = true);
            club.world().channels.get_mut(&ali.channel).unwrap().archived = true;
            club.hasten("UPDATE deadlines SET due_at = 0");
            club.saying(ali.channel, "⏳").await;
        }
        club.saying(ali.channel, &format!("Siti wins: Ali {cause}.")).await;
        club.announcement(ali.channel).await;
        assert_eq!(club.pings(), [(ali.id, ali.channel)]);
    }
}

#[tokio::test]
async fn nobody_loses_on_time_where_they_could_not_move() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[("clock", "10+0"), ("rated", "true")]).await;
    let board = ali.my_turn().await;
    assert!(siti.ask("board", &[("view", "fixed")]).await.pictures.len() == 1);
    club.world().permissions ^= ATTACH_FILES;
    assert!(ali.tap_and_read(&board, "b2-a3").await.text.starts_with("That is saved"));
    assert_eq!(siti.my_turn().await.id, board.id, "the waiting player could not move the board");

    club.world().channels.get_mut(&ali.channel).unwrap().locked = true;
    for due in ["remind", "flag"] {
        club.until(due, |_| club.due().filter(|it| it == due)).await;
        club.hasten("UPDATE deadlines SET due_at = 0");
    }
    assert!(club.announcement(ali.channel).await.text.contains("No result"));
}
