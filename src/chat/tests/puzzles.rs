//! Streaks and the daily puzzle, which need a clock to set.

use std::time::Duration;

use super::{ALI, Bench, HOUR, SITI, call, limits::fits, tap, told};
use crate::chat::{Failure, Message};
use crate::clock::Clock;
use crate::coach::Puzzle;

fn shown(message: &Message) -> &'static Puzzle {
    let id = &message.rows[0][0].id;
    Puzzle::numbered(id.split(':').nth(5).unwrap().parse().unwrap()).unwrap()
}

impl Bench {
    async fn puzzle(&self, options: &[(&str, &str)]) -> &'static Puzzle {
        shown(&told(self.command("puzzle", options).await))
    }

    async fn solve(&self, puzzle: &Puzzle) -> String {
        let mut last = Message::default();
        for turn in puzzle.exercise.solution.game().turns().step_by(2) {
            last = told(self.command("move", &[("move", &turn.to_string())]).await);
            fits(&last);
        }
        last.text
    }

    async fn order_daily(&self, options: &[(&str, &str)]) -> String {
        self.command_of("dam-admin", "puzzle", options).await.text
    }

    fn posts(&self) -> usize {
        self.outside.shown.lock().unwrap().len()
    }
}

#[tokio::test]
async fn a_streak_counts_first_tries_and_brings_harder_puzzles() {
    let mut bench = Bench::new().await;
    for (run, difficulty) in (1..).zip(["easy", "easy", "easy", "medium"]) {
        let puzzle = bench.puzzle(&[]).await;
        bench = bench.restart().await;
        assert_eq!(bench.puzzle(&[]).await.number, puzzle.number);
        assert_eq!(puzzle.difficulty.to_string(), difficulty);
        assert!(bench.solve(puzzle).await.contains(&format!("Streak {run}, best {run}")));
    }
    let puzzle = bench.puzzle(&[("theme", "blockade"), ("difficulty", "medium")]).await;
    assert!(puzzle.to_string().ends_with("blockade\tmedium"));
    let mut wrong = puzzle.exercise.after(0).position().legal_turns();
    wrong.retain(|it| Some(it) != puzzle.exercise.wanted(0));
    let refuted = told(bench.command("move", &[("move", &wrong[0].to_string())]).await);
    assert!(refuted.text.contains('❌') && refuted.text.contains("Streak 0, best 4"));
    assert!(bench.solve(puzzle).await.contains("Only a first try adds"));
    assert!(told(bench.command("move", &[("move", "c3-d4")]).await).text.contains("no game here"));

    let next = shown(&told(bench.act(ALI, tap("1:0:0:coach:puzzle:next")).await));
    assert!(next.number != puzzle.number && next.theme == puzzle.theme);
    bench.act(ALI, tap(&format!("1:0:0:coach:puzzle:{}:solution", next.number))).await;
    assert!(told(bench.command("profile", &[]).await).text.contains("4 of 6 at the first try"));
    assert!(!told(bench.act(SITI, call("profile", &[])).await).text.contains("Puzzles"));

    let copy = async || told(bench.act(ALI, tap("1:0:0:data:0")).await).documents.remove(0).text;
    assert!(copy().await.contains(&format!("\"{}\": false", puzzle.number)));
    bench.act(ALI, tap("1:0:0:erase:yes")).await;
    assert!(copy().await.contains("\"solved_at_first_try\": {}"));
    assert!(copy().await.contains("\"best_streak\": 0"));
}

#[tokio::test]
async fn the_daily_puzzle_changes_at_midnight_in_malaysia() {
    let bench = Bench::new().await;
    // The clock starts at 08:00 there.
    for (hours, days) in
        [(0, "1 day in"), (15, "1 day in"), (1, "2 days in"), (48, "1 day in a row, best 2")]
    {
        bench.outside.pass(hours * HOUR);
        assert!(bench.solve(bench.puzzle(&[("daily", "true")]).await).await.contains(days));
    }
    bench.outside.pass(24 * HOUR);
    let posted = bench.puzzle(&[("daily", "true")]).await;
    bench.outside.pass(24 * HOUR);
    assert!(bench.solve(posted).await.contains("2 days in"));
    let small = Puzzle::all().iter().find(|it| it.gain.to_string() == "1").unwrap().number;
    let task = told(bench.command("puzzle", &[("number", &small.to_string())]).await).text;
    assert!(task.contains("to move and gain a piece."), "{task}");
}

#[tokio::test(start_paused = true)]
async fn a_server_gets_one_post_a_day_whatever_goes_wrong() {
    let mut bench = Bench::new().await;
    assert!(bench.order_daily(&[]).await.contains("No daily puzzle"));
    assert!(bench.order_daily(&[("daily", "true")]).await.contains("every day at 8:00"));
    assert!(bench.order_daily(&[("hour", "20")]).await.contains("every day at 20:00"));
    assert!(bench.order_daily(&[("hour", "24")]).await.contains("from 0 to 23"));
    for (hours, posts) in [(13, 1), (22, 1), (1, 2), (1, 2), (24 * 5, 3)] {
        bench = bench.restart().await;
        bench.wait(hours * HOUR).await;
        assert_eq!(bench.posts(), posts);
    }
    let today = Puzzle::of_the_day(bench.outside.now().day());
    assert_eq!(shown(&bench.outside.board()).number, today.number);

    let passing = Failure::Transient { wait: Duration::ZERO, cause: "down".into() };
    for (failure, posts) in [(passing, 4), (Failure::Forbidden, 4), (Failure::ChannelGone, 4)] {
        bench.outside.fail_with(Some(failure));
        bench.wait(24 * HOUR).await;
        bench.outside.fail_with(None);
        bench.wait(Duration::from_secs(2 * 60)).await;
        assert_eq!(bench.posts(), posts);
    }
    assert!(bench.order_daily(&[]).await.contains("No daily puzzle"));
    bench.order_daily(&[("daily", "true")]).await;
    bench.order_daily(&[("daily", "false")]).await;
    bench.wait(48 * HOUR).await;
    assert_eq!(bench.posts(), 5);
}
