//! Lists and pages at their longest, in both languages.

use strum::VariantNames;

use super::{ALI, Bench, CHANNEL, HOUR, SITI, call, tap, told};
use crate::animals::{Animal, Effort};
use crate::chat::Message;
use crate::chat::coaching::Topic;

pub(super) fn fits(message: &Message) {
    assert!(message.text.encode_utf16().count() <= 2000, "{}", message.text);
    let ids: Vec<_> = message.rows.iter().flatten().map(|it| &it.id).collect();
    assert!(ids.iter().enumerate().all(|(at, id)| id.len() <= 100 && !ids[..at].contains(id)));
    assert!(message.picture.iter().all(|it| it.alt_text.chars().count() <= 1024));
    assert!(message.rows.len() <= 5 && message.rows.iter().all(|row| (1..=5).contains(&row.len())));
}

impl Bench {
    async fn rated_win(&self, winner: u64, loser: u64) {
        self.act(winner, call("challenge", &[("side", "cream"), ("rated", "true")])).await;
        self.tap(loser, "accept").await;
        self.tap(winner, ":play:").await;
        self.tap(loser, ":play:").await;
        let question = told(self.act(loser, call("resign", &[])).await);
        self.act(loser, tap(&question.rows[0][0].id)).await;
    }
}

#[tokio::test]
async fn the_leaderboard_pages_and_a_rating_settles_with_play_and_loosens_without() {
    let bench = Bench::new().await;
    for _ in 0..10 {
        bench.rated_win(ALI, SITI).await;
        bench.rated_win(SITI, ALI).await;
    }
    for newcomer in 0..10 {
        bench.rated_win(100 + newcomer, 200 + newcomer).await;
    }
    let first = told(bench.command("leaderboard", &[]).await);
    assert!(first.text.contains("page 1 of 3") && first.text.matches("1662?").count() == 10);
    let own = first.text.lines().find(|it| it.starts_with("**12\\. Ali")).unwrap();
    assert!(own.ends_with(" · 20 games**") && !own.contains('?'), "{own}");
    fits(&first);
    let second = told(bench.act(ALI, tap(&first.rows[0][0].id)).await);
    assert!(second.text.contains("\n11\\. Siti") && second.rows[0].len() == 2);
    assert!(
        told(bench.act(ALI, tap("1:0:0:leaderboard:65535")).await).text.contains("page 3 of 3")
    );

    bench.outside.pass(2 * 365 * 24 * HOUR);
    assert!(told(bench.command("profile", &[]).await).text.contains("?**, number 12 of 22"));
}

#[tokio::test]
async fn a_win_with_hints_or_undos_is_marked_on_the_ladder() {
    let mut bench = Bench::new().await;
    for (hints, undoes, rung) in [
        (true, true, "☑️ 🦦 **Memerang**: 1 won, 0 drawn, 0 lost (won with hints and undos)"),
        (true, false, "☑️ 🦦 **Memerang**: 2 won, 0 drawn, 0 lost (won with hints)"),
        (false, true, "☑️ 🦦 **Memerang**: 3 won, 0 drawn, 0 lost (won with undos)"),
        (false, false, "✅ 🦦 **Memerang**: 4 won, 0 drawn, 0 lost\n"),
    ] {
        bench.command("play", &[("animal", "memerang")]).await;
        if hints {
            bench.command("hint", &[]).await;
            bench = bench.restart().await;
        }
        if undoes {
            bench.command("move", &[("move", "c3-d4")]).await;
            bench.command("undo", &[]).await;
        }
        while let Some(saved) = bench.chat.games.peek(CHANNEL) {
            let turn = Animal::Kancil.choose(&saved.game, Effort::Quick, 1);
            bench.command("move", &[("move", &turn.unwrap().to_string())]).await;
        }
        assert!(told(bench.command("profile", &[]).await).text.contains(rung));
        let climbers = told(bench.act(SITI, tap("1:0:0:leaderboard:levels:0")).await).text;
        assert_eq!(climbers.contains("1\\. Ali · 🦦 Memerang 1"), !hints && !undoes, "{climbers}");
    }
}

#[tokio::test]
async fn every_page_fits_a_message() {
    let long = "*".repeat(100);
    let bad_game = format!("[Event \"{long}\"][FEN \"W:WKb4:Bd6,g5,g3,d2\"] {} *", "_".repeat(100));
    let good_games =
        (0..6).map(|it| format!("[Round \"{it}\"][White \"{long}\"][Black \"{long}\"] c3-d4 1-0 "));
    let file = bad_game.repeat(9) + &good_games.collect::<String>();
    for language in ["en", "ms"] {
        let bench = Bench::new().await;
        let me = 100;
        let ask = async |name, options: &[(&str, &str)]| {
            fits(&told(bench.act(me, call(name, options)).await));
        };
        ask("settings", &[("language", language)]).await;
        for topic in Topic::VARIANTS {
            ask("help", &[("topic", topic)]).await;
        }
        ask("import", &[("file", &file)]).await;
        for opponent in 200..205 {
            bench.rated_win(me, opponent).await;
        }
        let rules =
            [("board", "12x12"), ("captures", "most"), ("missed", "huff"), ("haji", "onward")];
        let fen = ("fen", "W:WK43-72:BK1-30:O1-30");
        for _ in 0..5 {
            bench.act(me, call("challenge", &[&rules[..], &[fen]].concat())).await;
        }
        for name in ["games", "profile", "leaderboard", "privacy"] {
            ask(name, &[]).await;
        }
        for button in ["games:100:1", "games:100:65535", "erase", "data:65535", "export:65535"] {
            fits(&told(bench.act(me, tap(&format!("1:0:0:{button}"))).await));
        }
        bench.outside.shown.lock().unwrap().iter().for_each(fits);
    }
}
