//! Streaks and the daily puzzle, which need a clock to set.

use std::time::Duration;

use super::{ALI, Bench, HOUR, SITI, call, limits::fits, tap, told};
use crate::chat::{Failure, Message};
use crate::clock::Clock;
use crate::coach::{Difficulty, Puzzle, Theme};

fn shown(message: &Message) -> &'static Puzzle {
    let id = &message.rows[0][0].id;
    Puzzle::numbered(id.split(':').nth(5).unwrap().parse().unwrap()).unwrap()
}

impl Bench {
    async fn puzzle(&self, options: &[(&str, &str)]) -> &'static Puzzle {
        shown(&told(self.command("puzzle", options).await))
    }

    async fn solve(&self, puzzle: &Puzzle) -> String {
        self.solve_as(ALI, puzzle).await
    }

    async fn solve_as(&self, account: u64, puzzle: &Puzzle) -> String {
        let mut last = Message::default();
        for turn in puzzle.exercise().solution.game().turns().step_by(2) {
            last = told(self.act(account, call("move", &[("move", &turn.to_string())])).await);
            fits(&last);
        }
        last.text
    }

    async fn solve_daily(&self, account: u64) {
        let puzzle = shown(&told(self.act(account, call("puzzle", &[("daily", "true")])).await));
        self.solve_as(account, puzzle).await;
    }

    async fn order_daily(&self, options: &[(&str, &str)]) -> String {
        self.command_of("dam-admin", "puzzle", options).await.text
    }

    fn posts(&self) -> usize {
        self.outside.shown.lock().unwrap().len()
    }
}

#[tokio::test]
async fn first_tries_make_a_streak_and_move_both_ratings() {
    let mut bench = Bench::new().await;
    let mut levels = Vec::new();
    for run in 1..=4 {
        let puzzle = bench.puzzle(&[]).await;
        bench = bench.restart().await;
        assert_eq!(bench.puzzle(&[]).await.number, puzzle.number);
        let solved = bench.solve(puzzle).await;
        assert!(
            solved.contains(&format!("Streak {run}, best {run}")) && solved.contains("?** (+"),
            "{solved}"
        );
        let ratings = bench.chat.services.store.puzzle_ratings().await.unwrap();
        assert!(ratings[&puzzle.number] < puzzle.first_rating().points());
        levels.push(puzzle.level);
    }
    assert!(levels[0] < levels[2] && levels[1] < levels[3], "{levels:?}");

    let puzzle = bench.puzzle(&[("theme", "blockade"), ("difficulty", "medium")]).await;
    assert_eq!((puzzle.theme, puzzle.difficulty), (Theme::Blockade, Difficulty::Medium));
    let mut wrong = puzzle.exercise().after(0).position().legal_turns();
    wrong.retain(|it| Some(it) != puzzle.exercise().wanted(0));
    let refuted = told(bench.command("move", &[("move", &wrong[0].to_string())]).await);
    assert!(refuted.text.contains('❌') && refuted.text.contains("Streak 0, best 4"));
    assert!(refuted.text.contains("?** (-"), "{}", refuted.text);
    let late = bench.solve(puzzle).await;
    assert!(late.contains("Only a first try adds") && !late.contains("Your rating"));
    assert!(told(bench.command("move", &[("move", "c3-d4")]).await).text.contains("no game here"));

    let next = shown(&told(bench.act(ALI, tap("1:0:0:coach:puzzle:next")).await));
    assert!(next.number != puzzle.number && next.theme == puzzle.theme);
    bench.act(ALI, tap(&format!("1:0:0:coach:puzzle:{}:solution", next.number))).await;
    assert!(told(bench.command("profile", &[]).await).text.contains("4 of 6 at the first try"));
    assert!(!told(bench.act(SITI, call("profile", &[])).await).text.contains("Puzzles"));

    let copy = async || {
        String::from_utf8(told(bench.act(ALI, tap("1:0:0:data:0")).await).documents.remove(0).bytes)
            .unwrap()
    };
    assert!(copy().await.contains(&format!("\"{}\": false", puzzle.number)));
    bench.act(ALI, tap("1:0:0:erase:yes")).await;
    assert!(copy().await.contains("\"solved_at_first_try\": {}"));
    assert!(
        copy().await.contains("\"best_streak\": 0") && copy().await.contains("\"rating\": null")
    );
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

#[tokio::test]
async fn a_server_gets_puzzles_under_its_own_rules() {
    let bench = Bench::new().await;
    bench.command_of("dam-admin", "defaults", &[("board", "12x12"), ("captures", "most")]).await;
    let puzzle = bench.puzzle(&[]).await;
    assert_eq!(puzzle.rules.to_string(), "12x12+most");
    assert!(bench.solve(puzzle).await.contains("Solved!"));
    assert_eq!(bench.puzzle(&[("board", "8x8")]).await.rules.to_string(), "8x8+most");
    let next = shown(&told(bench.act(ALI, tap("1:0:0:coach:puzzle:next")).await));
    assert_eq!(next.rules.to_string(), "8x8+most");
}

#[tokio::test(start_paused = true)]
async fn the_daily_post_counts_its_solvers_and_the_next_gives_the_solution() {
    let mut bench = Bench::new().await;
    bench.order_daily(&[("daily", "true")]).await;
    bench.solve_daily(SITI).await;
    let first = Puzzle::of_the_day(bench.outside.now().day());
    let opening = first.exercise().wanted(0).unwrap().to_string();
    let post = bench.outside.board().text;
    assert!(
        post.contains("One person has solved it.\n🏁 First: Siti") && !post.contains(&opening),
        "{post}"
    );

    bench = bench.restart().await;
    bench.wait(24 * HOUR).await;
    let post = bench.outside.board().text;
    assert!(
        post.contains(&format!("number {}: ||", first.number))
            && post.contains(&opening)
            && !post.contains("solved"),
        "{post}"
    );

    bench.act(10, tap("1:0:0:set:listed:off")).await;
    for account in [10, ALI, 11, 12, SITI, SITI] {
        bench.solve_daily(account).await;
    }
    let edit = bench.outside.board();
    fits(&edit);
    assert!(
        edit.keeps_picture && edit.text.contains("5 people have solved it.\n🏁 First: Ali, "),
        "{}",
        edit.text
    );
    assert!(
        edit.text.contains("0012\\)\n🔥 Longest streaks: Siti (2 days)\n")
            && !edit.text.contains("0010"),
        "{}",
        edit.text
    );

    let ranked = told(bench.act(10, tap("1:0:0:leaderboard:puzzles:0")).await).text;
    assert!(
        ranked.contains("1\\. Siti · ")
            && ranked.contains("2 tried")
            && ranked.contains("\n4\\. ")
            && !ranked.contains("\n5\\. "),
        "{ranked}"
    );
    assert!(ranked.contains("You keep out"), "{ranked}");

    let copy = async || {
        String::from_utf8(
            told(bench.act(SITI, tap("1:0:0:data:0")).await).documents.remove(0).bytes,
        )
        .unwrap()
    };
    assert!(!copy().await.contains("\"counted_in_daily_posts\": []"));
    bench.act(SITI, tap("1:0:0:erase:yes")).await;
    assert!(copy().await.contains("\"counted_in_daily_posts\": []"));
    bench.solve_daily(13).await;
    assert!(!bench.outside.board().text.contains("Siti"));
}
