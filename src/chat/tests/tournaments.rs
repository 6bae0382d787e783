//! A tournament's messages at their longest, and what needs a clock to set.

use std::{collections::HashSet, sync::atomic::Ordering};

use super::{ALI, Bench, HOUR, limits::fits, tap, told};
use crate::chat::{Failure, Message, Response};

fn fits_with_pings(message: &Message) {
    let mentions = "<@18446744073709551615> ".repeat(message.calls.len());
    fits(&Message { text: mentions + &message.text, ..message.clone() });
    let labels = message.rows.iter().flatten().map(|it| (&it.label, 80));
    for (text, most) in labels.chain(message.picture.iter().map(|it| (&it.alt_text, 1024))) {
        assert!(text.encode_utf16().count() <= most, "{text}");
    }
}

impl Bench {
    async fn order(&self, name: &str, options: &[(&str, &str)]) -> Message {
        let message = self.command_of("tournament", name, options).await;
        fits_with_pings(&message);
        message
    }

    /// Follows every button that only shows something, and gives how many pages there were.
    async fn browse(&self, first: Message) -> usize {
        let mut seen = HashSet::new();
        let mut pages = vec![first];
        while let Some(page) = pages.pop() {
            fits_with_pings(&page);
            for button in page.rows.concat().into_iter().filter(|it| seen.insert(it.id.clone())) {
                pages.push(told(self.act(1000, tap(&button.id)).await));
            }
        }
        seen.len()
    }
}

#[tokio::test]
async fn every_message_of_a_large_event_with_the_longest_names_fits() {
    let long = |length| "*".repeat(length);
    // Each name is escaped to twice its length.
    let name =
        |number: usize| format!("{number:09b}").replace('0', "_").replace('1', "~") + &long(71);
    for (language, format, size) in
        [("ms", "knockout", 130), ("ms", "swiss", 70), ("en", "league", 14)]
    {
        let bench = Bench::new().await;
        let title = long(60);
        let reason = long(200);
        bench.command_of("dam-admin", "language", &[("language", language)]).await;
        let cap = size.to_string();
        let rules = [("board", "12x12"), ("captures", "most"), ("missed", "huff")];
        let plan = [
            ("name", &*title),
            ("format", format),
            ("venue", "board"),
            ("cap", &cap),
            ("seeding", "lot"),
        ];
        bench
            .order("create", &[&plan[..], &rules, &[("start", "9d"), ("checkin", "1d")]].concat())
            .await;
        let roster: Vec<_> =
            (0..size + 9).map(|it| format!("{},{}", name(it), 1000 + it)).collect();
        bench.order("import", &[("file", &format!("Name,Discord\n{}", roster.join("\n")))]).await;
        let bad_rows = format!("a,1{reason}\n").repeat(9);
        bench.order("import", &[("file", &format!("Name,Rating\n{bad_rows}"))]).await;
        assert!(bench.browse(bench.order("standings", &[]).await).await >= 2);
        bench.order("checkin", &[]).await;
        for number in 0..size + 9 {
            bench.act(1000 + number as u64, tap("1:0:0:event:1:checkin")).await;
        }
        bench.order("start", &[]).await;
        // A page of the players, the first one's card, and those to swap with.
        let players = told(bench.act(ALI, tap("1:0:0:event:1:players:1")).await);
        fits_with_pings(&players);
        for id in [&players.rows[0][0].id, "1:0:0:event:1:swap:0:1"] {
            fits_with_pings(&told(bench.act(ALI, tap(id)).await));
        }
        for round in 1..=13 {
            bench.browse(bench.order("pairings", &[]).await).await;
            for player in (0..size).map(name) {
                let result = if format == "knockout" { "match-win" } else { "draw" };
                let entered =
                    [("result", result), ("player", &player), ("round", &round.to_string())];
                bench.order("result", &entered).await;
            }
        }
        for command in ["standings", "log"] {
            assert!(bench.browse(bench.order(command, &[]).await).await >= 2);
        }
        for player in (0..size).step_by(5).map(name) {
            bench.browse(bench.order("explain", &[("player", &player)]).await).await;
            let absent = [("result", "absent"), ("player", &player), ("round", "2")];
            bench.order("result", &[&absent[..], &[("reason", &reason)]].concat()).await;
        }
        let shown = bench.outside.shown.lock().unwrap();
        assert!(shown.iter().any(|it| it.text.contains('🥇')), "{format} did not finish");
        shown.iter().for_each(fits_with_pings);
    }
}

#[tokio::test]
async fn every_message_of_groups_and_teams_with_the_longest_names_fits() {
    let name = |number: usize| {
        format!("{number:09b}").replace('0', "_").replace('1', "~") + &"*".repeat(71)
    };
    let title = "*".repeat(60);
    // Each with its number of teams or clubs, and their size.
    for (format, groups, team, clubs, size) in [
        ("groups", "9", "1", 18, 2),
        ("groups", "1", "1", 13, 1),
        ("groups", "2", "2", 5, 16),
        ("swiss", "", "2", 14, 2),
    ] {
        let bench = Bench::new().await;
        bench.command_of("dam-admin", "language", &[("language", "ms")]).await;
        let mut plan = vec![
            ("name", &*title),
            ("format", format),
            ("venue", "board"),
            ("team", team),
            ("repeat", "fortnightly"),
            ("start", "9d"),
            ("checkin", "1d"),
            ("board", "12x12"),
            ("missed", "huff"),
            ("cap", "36"),
        ];
        plan.extend(
            [("groups", groups), ("third", "true")].into_iter().filter(|_| format == "groups"),
        );
        bench.order("create", &plan).await;
        let roster: Vec<_> = (0..clubs * size)
            .map(|it| format!("{},K{}", name(it), &name(300 + it / size)[..79]))
            .collect();
        bench.order("import", &[("file", &format!("Name,Club\n{}", roster.join("\n")))]).await;
        bench.browse(bench.order("standings", &[]).await).await;
        bench.order("start", &[]).await;
        for id in ["team:1", "teams:0", "player:1", "pairings:0:0"] {
            fits_with_pings(&told(bench.act(ALI, tap(&format!("1:0:0:event:1:{id}"))).await));
        }

        let has_ended =
            || bench.outside.shown.lock().unwrap().iter().any(|it| it.text.contains('🥇'));
        let mut next = 0;
        while !has_ended() {
            let card = bench.outside.shown.lock().unwrap()[next].clone();
            next += 1;
            if let Some(first) = card.rows.concat().first().filter(|it| it.id.contains("report")) {
                bench.act(ALI, tap(&first.id)).await;
            }
        }
        bench.wait(HOUR).await;
        assert!(bench.browse(bench.order("standings", &[("event", "1")]).await).await >= 4);
        bench.browse(bench.order("explain", &[("player", &name(0)), ("event", "1")]).await).await;
        assert!(bench.order("export", &[("event", "1")]).await.documents.len() >= 6);
        bench.browse(bench.command_of("dam", "leaderboard", &[]).await).await;
        bench.outside.shown.lock().unwrap().iter().for_each(fits_with_pings);
    }
}

#[tokio::test]
async fn no_number_in_a_button_is_trusted() {
    let actions = "standings:N pairings:N:N explain:N:N log:N ready:N summon:N report:N:7:drawn \
                   dispute:N:7 next:N force:N overrule:N teams:N join:N team:N order:N:N \
                   order:0:N reseat:N boards:N clubs:N season:N player:N";
    for (format, team) in [("knockout", "1"), ("swiss", "1"), ("groups", "1"), ("groups", "2")] {
        let bench = Bench::new().await;
        bench
            .order(
                "create",
                &[("name", "Piala"), ("format", format), ("venue", "board"), ("team", team)],
            )
            .await;
        bench.order("import", &[("file", "Name,Club\nA,X\nB,X\nC,Y")]).await;
        for step in ["manage", "start", "cancel:yes"] {
            bench.act(ALI, tap(&format!("1:0:0:event:1:{step}"))).await;
            for number in [0, 5, usize::MAX] {
                for action in actions.split(' ') {
                    let id = format!("1:0:0:event:1:{}", action.replace('N', &number.to_string()));
                    let Response::Tell(answer) = bench.act(ALI, tap(&id)).await else {
                        panic!("{id}")
                    };
                    assert!(!answer.text.contains("went wrong"), "{id}");
                }
            }
        }
        let answer = told(bench.act(ALI, tap("1:0:0:event:2:join")).await);
        assert!(answer.text.contains("no such tournament"));
    }
}

#[tokio::test]
async fn a_question_about_a_finished_event_outlasts_the_scheduler_but_not_for_ever() {
    for (minutes, answer) in [(1, "Recorded"), (16, "moved on")] {
        let bench = Bench::new().await;
        bench.order("create", &[("name", "Piala"), ("games", "1"), ("venue", "board")]).await;
        bench.order("import", &[("names", "A, B, C")]).await;
        bench.order("start", &[]).await;
        for player in ["B", "A"] {
            bench.order("result", &[("result", "win"), ("player", player)]).await;
        }
        let question =
            bench.order("result", &[("result", "win"), ("player", "C"), ("reason", "slip")]).await;
        bench.wait(HOUR / 60 * minutes).await;
        assert!(told(bench.act(ALI, tap(&question.rows[0][0].id)).await).text.contains(answer));
    }
}

#[tokio::test]
async fn an_event_that_is_shut_out_of_its_channel_tries_ever_more_seldom() {
    let bench = Bench::new().await;
    bench.order("create", &[("name", "Cup"), ("format", "swiss"), ("venue", "board")]).await;
    bench.order("import", &[("file", "Aminah\nBala")]).await;
    bench.outside.fail_with(Some(Failure::Forbidden));
    bench.order("start", &[]).await;
    let attempts_in_a_day = async || {
        bench.outside.attempts.store(0, Ordering::Relaxed);
        for _ in 0..48 {
            bench.wait(HOUR / 2).await;
        }
        bench.outside.attempts.load(Ordering::Relaxed)
    };
    assert!(attempts_in_a_day().await > 20);
    // The round's notice and its one match, every six hours.
    assert_eq!(attempts_in_a_day().await, 8);
}
