//! Shortcuts through a game between Ali and Siti.

use super::{Club, Member, is_over};
use crate::stand_in::{LOUNGE, Message};

impl Club {
    /// Only here may the bot ping anyone.
    pub async fn for_people() -> Self {
        let club = Self::open().await;
        club.world().pings = Some(Vec::new());
        club
    }

    /// Who has been pinged where, since the last time of asking.
    pub fn pings(&self) -> Vec<(u64, u64)> {
        self.world().pings.replace(Vec::new()).unwrap()
    }

    /// Ali as cream and Siti in their thread, with the first board on show.
    pub async fn duel(&self, options: &[(&str, &str)]) -> [Member<'_>; 2] {
        let options = [&[("opponent", "Siti"), ("side", "cream")], options].concat();
        let card = self.ali().challenge(&options).await;
        self.siti().tap(&card, "Accept");
        self.changed(&card).await;
        self.ali().at(card.id).my_turn().await;
        self.pings();
        [self.ali().at(card.id), self.siti().at(card.id)]
    }

    /// As [`Club::duel`], after a move by each.
    pub async fn duel_under_way(&self, options: &[(&str, &str)]) -> [Member<'_>; 2] {
        let [ali, siti] = self.duel(options).await;
        ali.tap(&ali.my_turn().await, "a3-b4");
        siti.tap(&siti.my_turn().await, "h6-g5");
        ali.my_turn().await;
        self.pings();
        [ali, siti]
    }

    /// The result of a thread's game, as the lounge hears it.
    pub async fn announcement(&self, thread: u64) -> Message {
        self.until("a result", |world| {
            world.public(LOUNGE).into_iter().rfind(|it| it.reply_to == Some(thread))
        })
        .await
    }
}

impl Member<'_> {
    pub async fn challenge(self, options: &[(&str, &str)]) -> Message {
        let id = self.command("challenge", options);
        self.club
            .until("a challenge", |world| {
                let card = world.messages.get(&world.interactions[&id].original?)?;
                assert!(!card.private, "{card:?}");
                (!card.buttons.is_empty()).then(|| card.clone())
            })
            .await
    }

    pub async fn my_turn(self) -> Message {
        self.board_saying(&format!("Your move, {}.", self.name)).await
    }

    pub async fn board_saying(self, words: &str) -> Message {
        self.club.board(self.channel, |it| it.text.contains(words)).await
    }

    /// Resigns, and gives the last board.
    pub async fn resign(self) -> Message {
        self.tap(&self.ask("resign", &[]).await, "Confirm");
        self.club.board(self.channel, is_over).await
    }
}
