use std::time::Duration;

use super::{ALI, Bench, CHANNEL, HOUR, SITI};
use crate::chat::Response;
use crate::chat::services::Decision;
use crate::chat::services::SearchKind;
use crate::game::Outcome;
use crate::ids::{GameId, UserId};

#[tokio::test]
async fn an_abandoned_game_frees_its_channel() {
    let bench = Bench::new().await;
    bench.command("play", &[]).await;
    bench.wait(23 * HOUR).await;
    bench.command("move", &[("move", "c3-d4")]).await;
    bench.wait(23 * HOUR).await;
    assert_eq!(bench.chat.channels(), [CHANNEL], "a move renews the deadline");

    bench.wait(HOUR).await;
    assert!(bench.outside.board().text.contains("No result"));
    let kept = bench.chat.services.store.game(GameId(1)).await.unwrap().unwrap().game;
    assert_eq!((kept.outcome(), kept.turns().len()), (Some(Outcome::Abandoned), 2));
    assert!(matches!(bench.command("play", &[]).await, Response::BoardFollows));
}

#[tokio::test(start_paused = true)]
async fn the_scheduler_runs_by_itself() {
    let bench = Bench::new().await;
    bench.command("play", &[]).await;
    bench.outside.pass(24 * HOUR);
    tokio::time::sleep(Duration::from_secs(5)).await;
    assert_eq!(bench.chat.channels(), []);
}

#[tokio::test]
async fn downtime_does_not_abandon_a_game() {
    let bench = Bench::new().await;
    bench.command("play", &[]).await;
    bench.outside.pass(100 * HOUR);
    let bench = bench.restart().await;
    bench.wait(HOUR / 2).await;
    assert_eq!(bench.chat.channels(), [CHANNEL]);
    bench.wait(HOUR / 2).await;
    assert_eq!(bench.chat.channels(), []);
}

#[tokio::test]
async fn a_search_result_that_comes_after_an_undo_is_dropped() {
    let bench = Bench::new().await;
    bench.command("play", &[]).await;
    let own_turn = bench.chat.services.searches.take_slot(SearchKind::Brief, UserId(ALI)).await;
    bench.send("move", &[("move", "c3-d4")]).await;
    let searched = bench.chat.games.peek(CHANNEL).unwrap();

    // The same position comes about again, so only the revision can tell that the result is late.
    bench.send("undo", &[]).await;
    bench.send("move", &[("move", "c3-d4")]).await;
    let late = searched.game.position().legal_turns().pop().unwrap();
    let mut table = bench.chat.games.lock(CHANNEL).await.unwrap();
    table.play_found(searched.revision, Decision { turn: late, offer: None }).await.unwrap();
    drop(table);
    assert_eq!(bench.plies(), 1);

    drop(own_turn);
    bench.chat.settled().await;
    assert_eq!(bench.plies(), 2);
}

#[tokio::test(start_paused = true)]
async fn long_searches_are_capped_and_leave_room_for_quick_ones() {
    for (effort, plies) in [("full", 1), ("quick", 2)] {
        let bench = Bench::new().await;
        let _another_long_search =
            bench.chat.services.searches.take_slot(SearchKind::Long, UserId(SITI)).await;
        bench.command("play", &[("animal", "kancil"), ("effort", effort)]).await;
        bench.send("move", &[("move", "c3-d4")]).await;
        tokio::time::sleep(Duration::from_secs(30)).await;
        assert_eq!(bench.plies(), plies, "{effort}");
    }
}

#[tokio::test]
async fn the_draw_is_counted_down_and_declared() {
    let bench = Bench::new().await;
    // Red's haji is walled in: it can only pace between a1 and b2.
    bench.command("play", &[("animal", "enggang"), ("fen", "W:Wa3,c1,c3,d4,Kh2:BKa1")]).await;
    for (played, turn) in ["h2-g1", "g1-h2"].into_iter().cycle().take(25).enumerate() {
        let text = bench.outside.board().text;
        assert_eq!(text.contains("A draw in"), played >= 15, "{text}");
        assert_eq!(text.contains("A draw in one more move,"), played == 24, "{text}");
        bench.command("move", &[("move", turn)]).await;
    }
    assert!(bench.outside.board().text.contains("nothing was taken.**\n> 🐦 Nothing lost."));
}

#[tokio::test]
async fn a_live_clock_is_rewritten_once_as_it_passes_each_mark() {
    let bench = Bench::new().await;
    bench.command("challenge", &[("side", "cream"), ("clock", "2+0")]).await;
    bench.tap(SITI, "accept").await;
    for _ in 0..119 {
        bench.wait(Duration::from_secs(1)).await;
    }
    let shown = bench.outside.shown.lock().unwrap();
    let rewritten = shown.iter().filter(|it| it.keeps_picture);
    let clocks: Vec<_> = rewritten.map(|it| &it.text.rsplit("⚪ ").next().unwrap()[..4]).collect();
    assert_eq!(clocks, ["1:00", "0:30", "0:10"]);
}
