//! People who tap whatever their boards offer.

use std::time::Duration;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use tokio::time::interval;

use crate::{
    club::{Club, Member, awaits_player, is_over, picks},
    stand_in::{Channel, LOUNGE, Message},
};

pub struct Table {
    pub channel: u64,
    /// Cream's account and red's.
    pub players: [u64; 2],
    /// The interaction whose answer is the board.
    pub board: u64,
}

pub struct Crowd<'a> {
    club: &'a Club,
    tables: Vec<Table>,
    /// The buttons of each table's board when it was last tapped.
    tapped: Vec<Vec<(String, String)>>,
    animal: &'static str,
    dice: ChaCha8Rng,
    next: usize,
}

impl<'a> Crowd<'a> {
    /// Has every game shown.
    pub async fn gather(club: &'a Club, tables: Vec<Table>) -> Self {
        Self::seat(club, tables, "enggang", |member| member.command("board", &[])).await
    }

    pub async fn against_kancil(club: &'a Club, count: u64) -> Self {
        let tables =
            (5000..5000 + count).map(|id| Table { channel: id, players: [id; 2], board: 0 });
        Self::seat(club, tables.collect(), "kancil", |it| {
            it.command("play", &[("animal", "kancil")])
        })
        .await
    }

    async fn seat(
        club: &'a Club,
        mut tables: Vec<Table>,
        animal: &'static str,
        show: fn(Member<'_>) -> u64,
    ) -> Self {
        let mut ticks = interval(Duration::from_millis(4));
        for table in &mut tables {
            ticks.tick().await;
            let thread = Channel { kind: 11, parent: Some(LOUNGE), ..Channel::default() };
            club.world().channels.insert(table.channel, thread);
            table.board =
                show(Member { club, id: table.players[0], name: "Guest", channel: table.channel });
        }
        club.all_is_delivered().await;
        let (tapped, dice) = (vec![Vec::new(); tables.len()], ChaCha8Rng::seed_from_u64(2));
        Self { club, tables, tapped, animal, dice, next: 0 }
    }

    /// Goes round the tables at a steady rate, however slow the bot is.
    pub async fn tap(&mut self, each_second: u32, count: u32) -> Vec<u64> {
        let (mut ticks, mut taps) = (interval(Duration::from_secs(1) / each_second), Vec::new());
        for _ in 0..count {
            ticks.tick().await;
            let tap = (0..self.tables.len()).find_map(|_| {
                self.next = (self.next + 1) % self.tables.len();
                self.tap_at(self.next)
            });
            taps.push(tap.expect("every table is waiting for the bot"));
        }
        taps
    }

    pub fn all_tap(&mut self) -> Vec<u64> {
        (0..self.tables.len()).filter_map(|at| self.tap_at(at)).collect()
    }

    /// How many are waiting for the bot.
    pub fn waiting(&self) -> usize {
        (0..self.tables.len()).filter(|&at| self.new_board(at).is_none()).count()
    }

    fn new_board(&self, at: usize) -> Option<Message> {
        let world = self.club.world();
        let board = world.messages.get(&world.interactions[&self.tables[at].board].original?)?;
        (awaits_player(board) && board.buttons != self.tapped[at]).then(|| board.clone())
    }

    /// A game that has ended is followed by one against an animal, so that as many stay live.
    fn tap_at(&mut self, at: usize) -> Option<u64> {
        let board = self.new_board(at)?;
        let table = &mut self.tables[at];
        let id = table.players[usize::from(board.alt_text().starts_with("Red to move"))];
        let mover = Member { club: self.club, id, name: "Guest", channel: table.channel };
        self.tapped[at].clone_from(&board.buttons);
        if is_over(&board) {
            table.board = mover.command("play", &[("animal", self.animal)]);
            return None;
        }
        Some(mover.tap(&board, picks(&board).choose(&mut self.dice)?))
    }
}
