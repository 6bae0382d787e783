//! Shortcuts through a tournament.

use super::{Club, Member, is_over, picks};
use crate::stand_in::{LOUNGE, Message};

impl Club {
    /// Ali creates an event, and these people join it in this order. Gives its card.
    pub async fn event(&self, options: &[(&str, &str)], players: &[&str]) -> Message {
        self.ali().ask("event create", &[&[("name", "Piala")], options].concat()).await;
        let card = self.saying(LOUNGE, "Sign-up is open").await;
        for name in players {
            self.named(name).tap_and_read(&card, "Join").await;
        }
        card
    }

    pub async fn started(&self, options: &[(&str, &str)], players: &[&str]) {
        self.event(options, players).await;
        assert!(self.ali().ask("event start", &[]).await.text.starts_with("Started"));
    }

    /// The newest call that waits for this person's Ready.
    pub async fn call_to(&self, name: &str) -> Message {
        let mention = format!("<@{}>", self.named(name).id);
        let is_ready = format!("{name} is ready");
        self.until("a call", |world| {
            let mut calls = world.messages.values().filter(|it| it.labels().contains(&"Ready"));
            calls.rfind(|it| it.text.contains(&mention) && !it.text.contains(&is_ready)).cloned()
        })
        .await
    }

    /// Both tap Ready. Gives them as cream and red, with the first board on show.
    pub async fn sit_down(&self, cream: &str, red: &str) -> [Member<'_>; 2] {
        let wanted = format!("⚪ {cream} · 🔴 {red}");
        let call = self
            .until(&wanted, |world| {
                let mut calls = world.messages.values().filter(|it| it.labels().contains(&"Ready"));
                calls.rfind(|it| it.text.contains(&wanted)).cloned()
            })
            .await;
        let players = [cream, red].map(|name| self.named(name).at(call.channel));
        for player in players {
            player.tap(&call, "Ready");
        }
        players[0].my_turn().await;
        players
    }

    /// A whole online game, which `loser` resigns after a move by each. With none, it is drawn.
    pub async fn play_out(&self, cream: &str, red: &str, loser: Option<&str>) {
        let players = self.sit_down(cream, red).await;
        for player in players {
            let board = player.my_turn().await;
            player.tap(&board, picks(&board)[0]);
        }
        let board = players[0].my_turn().await;
        if let Some(loser) = players.into_iter().find(|it| Some(it.name) == loser) {
            loser.resign().await;
        } else {
            players[0].tap(&board, "Offer draw");
            players[1].tap(&players[1].board_saying("offers a draw").await, "Accept");
            self.board(board.channel, is_over).await;
        }
    }

    /// Adds later games between the players of the only rated game, with its result and its ratings.
    pub fn copy_rated_game(&self, times: u32) {
        let copies = format!(
            "WITH RECURSIVE copies (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copies LIMIT {times})
             INSERT INTO games (rules, start, cream, red, effort, seed, server, channel, revision, draft,
                                undos, started_at, ended_at, result, reason)
             SELECT rules, start, cream, red, effort, seed, server, channel, revision, draft, undos,
                    started_at, ended_at, result, reason
             FROM games, copies WHERE id = (SELECT game FROM ratings);
             INSERT INTO ratings (server, player, game, earlier, rating, deviation, volatility, rated_at)
             SELECT ratings.server, player, games.id, earlier, rating, deviation, volatility, rated_at
             FROM games JOIN ratings WHERE games.id > ratings.game ORDER BY games.id, ratings.id"
);
        self.database().execute_batch(&copies).unwrap();
    }

    pub async fn restart(&mut self) {
        self.kill().await;
        self.start(&[]).await;
    }

    pub async fn podium(&self) -> Message {
        self.until("a podium", |world| {
            world.public(LOUNGE).into_iter().rfind(|it| it.alt_text().starts_with("The podium"))
        })
        .await
    }

    pub fn threads(&self) -> Vec<String> {
        let threads =
            self.world().channels.values().filter(|it| it.kind == 11).cloned().collect::<Vec<_>>();
        let mut names: Vec<_> = threads.into_iter().map(|it| it.name).collect();
        names.sort();
        names
    }
}

impl Member<'_> {
    /// The text of the private answer to a `/tournament` command.
    pub async fn order(self, command: &str, options: &[(&str, &str)]) -> String {
        self.ask(&format!("event {command}"), options).await.text
    }

    /// As an organiser, at the first time of asking.
    pub async fn enter(self, player: &str, result: &str) {
        says(&self.order("result", &[("result", result), ("player", player)]).await, "Recorded");
    }
}

#[track_caller]
pub fn says(text: &str, words: &str) {
    assert!(text.contains(words), "no {words:?} in {text:?}");
}
