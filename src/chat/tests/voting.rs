//! When a channel's vote closes, and what wins it.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::{ALI, Bench, CHANNEL, HOUR, SITI, call, limits::fits, tap, told};
use crate::animals::{Animal, Effort};
use crate::chat::Response;
use crate::ids::UserId;

const SECOND: Duration = Duration::from_secs(1);
const MEI: u64 = 3;

impl Bench {
    async fn together(options: &[(&str, &str)]) -> Self {
        let bench = Self::new().await;
        bench
            .command("play", &[&[("together", "true"), ("animal", "enggang")], options].concat())
            .await;
        bench
    }

    async fn vote(&self, voter: u64, turn: &str) -> String {
        told(self.act(voter, call("move", &[("move", turn)])).await).text
    }

    fn turn(&self, ply: usize) -> Option<String> {
        self.chat.games.peek(CHANNEL).unwrap().game.turns().nth(ply).map(ToString::to_string)
    }

    /// Two turns that the channel can choose between.
    fn choices(&self) -> [String; 2] {
        let turns = self.chat.games.peek(CHANNEL).unwrap().game.position().legal_turns();
        [0, 1].map(|at| turns[at].to_string())
    }
}

#[tokio::test]
async fn a_vote_closes_30_seconds_after_its_first_ballot_and_a_tie_goes_to_the_earlier_move() {
    let bench = Bench::together(&[]).await;
    bench.wait(HOUR).await;
    assert!(bench.vote(ALI, "c3-d4").await.contains("Your vote: **c3-d4**"));
    bench.wait(20 * SECOND).await;
    for (voter, turn) in
        [(SITI, "g3-h4"), (MEI, "a3-b4"), (4, "a3-b4"), (ALI, "g3-h4"), (SITI, "G3 H4")]
    {
        bench.vote(voter, turn).await;
    }
    bench.wait(9 * SECOND).await;
    let board = bench.outside.board();
    fits(&board);
    assert!(
        board.text.contains("🗳️ g3-h4 **2** · a3-b4 **2**\n") && bench.plies() == 0,
        "{}",
        board.text
    );
    bench.wait(SECOND).await;
    assert_eq!((bench.turn(0).unwrap().as_str(), bench.plies()), ("g3-h4", 2));
    assert!(told(bench.act(ALI, tap(&board.rows[0][0].id)).await).text.contains("has closed"));
}

#[tokio::test]
async fn it_closes_at_once_when_everyone_who_voted_last_move_has_voted() {
    let bench = Bench::together(&[]).await;
    bench.vote(ALI, "a3-b4").await;
    bench.vote(SITI, "a3-b4").await;
    bench.wait(30 * SECOND).await;

    let [one, other] = bench.choices();
    bench.vote(ALI, &one).await;
    bench.vote(MEI, &other).await;
    assert_eq!(bench.plies(), 2);
    bench.vote(SITI, &other).await;
    assert_eq!(bench.turn(2), Some(other));

    // Now Mei is waited for too.
    let plies = bench.plies();
    let [one, _] = bench.choices();
    bench.vote(ALI, &one).await;
    bench.vote(SITI, &one).await;
    assert_eq!(bench.plies(), plies);
}

#[tokio::test]
async fn a_slow_vote_lasts_hours_and_gets_back_the_time_that_the_bot_was_away() {
    let mut bench = Bench::together(&[("hours", "24")]).await;
    bench.wait(23 * HOUR).await;
    bench.vote(ALI, "a3-b4").await;
    bench.wait(23 * HOUR).await;

    bench.outside.is_deaf.store(true, Ordering::Relaxed);
    bench.wait(5 * HOUR).await;
    bench.outside.is_deaf.store(false, Ordering::Relaxed);
    bench = bench.restart().await;
    bench.wait(HOUR / 2).await;
    assert_eq!(bench.plies(), 0);
    bench.wait(HOUR / 2).await;
    assert_eq!(bench.turn(0).unwrap(), "a3-b4");
}

#[tokio::test]
async fn resigning_takes_more_votes_than_any_move_and_leaves_time_to_think_again() {
    let bench = Bench::together(&[]).await;
    bench.tap(ALI, "vote:resign").await;
    bench.vote(SITI, "a3-b4").await;
    bench.wait(30 * SECOND).await;
    assert_eq!(bench.plies(), 2);
    for name in ["resign", "undo", "hint", "draw"] {
        assert!(told(bench.command(name, &[]).await).text.contains("The whole channel is playing"));
    }

    assert!(matches!(bench.tap(ALI, "vote:resign").await, Response::Nothing));
    bench.tap(SITI, "vote:resign").await;
    assert!(bench.chat.games.peek(CHANNEL).is_some());
    bench.wait(30 * SECOND).await;
    assert!(bench.outside.board().text.contains("Enggang wins: The channel resigned."));
    assert!(bench.chat.services.store.ballots_of(UserId(ALI)).await.unwrap().is_empty());

    bench.tap(MEI, "again:enggang").await;
    assert!(bench.chat.games.peek(CHANNEL).unwrap().is_voting());
    assert!(bench.says(ALI, "profile", &[]).await.contains("Enggang: no games yet"));
}

#[tokio::test]
async fn a_ballot_is_in_its_voters_data_and_goes_when_that_is_erased() {
    let bench = Bench::together(&[]).await;
    bench.vote(ALI, "a3-b4").await;
    let copy = String::from_utf8(
        told(bench.act(ALI, tap("1:0:0:data:0")).await).documents.remove(0).bytes,
    )
    .unwrap();
    assert!(copy.contains("\"choice\": \"a3-b4\""));
    bench.act(ALI, tap("1:0:0:erase:yes")).await;
    bench.wait(30 * SECOND).await;
    assert_eq!(bench.plies(), 0);

    bench.vote(SITI, "g3-h4").await;
    bench.wait(30 * SECOND).await;
    assert_eq!(bench.turn(0).unwrap(), "g3-h4");
}

#[tokio::test]
async fn a_channel_can_play_a_whole_game_under_any_rules() {
    for rules in [&[("missed", "huff")][..], &[("haji", "short"), ("side", "red")]] {
        let bench = Bench::together(rules).await;
        while let Some(saved) = bench.chat.games.peek(CHANNEL) {
            let turn = Animal::Kancil.choose(&saved.game, Effort::Quick, 1).unwrap();
            if saved.notes.offer.is_some() {
                bench.tap(ALI, "vote:accept").await;
            } else {
                bench.vote(ALI, &turn.to_string()).await;
            }
            bench.wait(30 * SECOND).await;
        }
        assert!(bench.outside.board().text.contains("The channel wins"));
        bench.outside.shown.lock().unwrap().iter().for_each(fits);
    }
}
