//! A whole channel against an animal.

use crate::club::{Club, Member};
use crate::stand_in::{Channel, GROUP, LOUNGE, Message};

const VOTE: &str = "Everyone's move";

impl Club {
    async fn together(&self, options: &[(&str, &str)], asking: &str) -> Message {
        self.ali().command("play", &[&[("together", "true")], options].concat());
        self.saying(LOUNGE, asking).await
    }

    fn close_the_vote(&self) {
        self.hasten("UPDATE polls SET closes_at = 0");
    }
}

#[tokio::test]
async fn two_hundred_voters_cost_a_handful_of_edits_and_a_crash_loses_no_ballot() {
    let mut club = Club::open().await;
    // A slow vote, so that it stays open however busy the machine is.
    let board = club.together(&[("hours", "1")], VOTE).await;
    club.requests("");
    let began = std::time::Instant::now();
    let vote = |id: u64| {
        let voter = Member { id: 1000 + id, ..club.siti() };
        voter.tap(&board, ["a3-b4", "g3-h4", "g3-h4", "c3-d4"][usize::try_from(id % 4).unwrap()])
    };
    for ballot in (0..200).map(vote).collect::<Vec<_>>() {
        assert!(club.siti().told(ballot).await.text.contains("Your vote"));
    }
    let tally = "🗳️ g3-h4 **100** · a3-b4 **50** · c3-d4 **50**";
    let counted = club.saying(LOUNGE, "g3-h4 **100**").await;
    club.until("the last ballot", |world| {
        (world.messages[&board.id].text.matches("**50**").count() == 2).then_some(())
    })
    .await;
    let edits = club.requests("PATCH").len() as u64;
    assert!((1..=2 + began.elapsed().as_secs() / 3).contains(&edits), "{edits}");
    assert!(counted.id == board.id && counted.pictures[0].png != board.pictures[0].png);

    let late = Member { id: 999, ..club.siti() };
    late.tap_and_read(&board, "g3-f4").await;
    club.kill().await;
    club.start(&[]).await;
    let shown = club.saying(LOUNGE, "g3-f4 **1**").await;
    assert!(tally.split(" · ").all(|it| shown.text.contains(it)), "{}", shown.text);

    club.close_the_vote();
    let next = club.saying(LOUNGE, "The channel: g3-h4").await;
    assert_ne!(next.id, board.id);
}

#[tokio::test]
async fn anyone_votes_by_typing_or_tapping_and_can_change_their_vote_in_malay_too() {
    let club = Club::open().await;
    let [ali, siti] = [club.ali(), club.siti()];
    ali.ask("admin language", &[("language", "ms")]).await;
    let fen = "W:WKa1,g1:Bb8,h6,f8";
    let board = club
        .together(
            &[("animal", "enggang"), ("fen", fen), ("board", "8x8"), ("missed", "huff")],
            "Giliran semua orang",
        )
        .await;

    ali.say("g1 h2");
    club.saying(LOUNGE, "🗳️ g1-h2 **1**").await;
    // The piece is picked in private, so the board stays as it is for the others.
    let picker = siti.tap_and_read(&board, "a1").await;
    assert!(siti.tap_and_reread(&picker, "b2").await.text.contains("Undi anda: **a1-b2**"));
    assert_eq!(club.world().messages[&board.id].buttons, board.buttons);
    assert!(ali.suggestions("a1").await.contains(&"a1-b2".to_owned()));
    assert!(ali.ask("move", &[("move", "a1-b2")]).await.text.contains("Undi anda"));
    assert!(ali.ask("move", &[("move", "a1-a2")]).await.text.contains("a2"));
    club.saying(LOUNGE, "🗳️ a1-b2 **2**\n").await;

    club.close_the_vote();
    club.saying(LOUNGE, "Seisi saluran: a1-b2").await;
    assert!(ali.ask("export", &[]).await.documents[0].1.contains("[White \"The channel\"]"));
    club.world().channels.insert(GROUP, Channel { kind: 3, ..Channel::default() });
    let elsewhere = ali.at(GROUP).ask("play", &[("together", "true")]).await;
    assert!(elsewhere.text.contains("only in a server"), "{elsewhere:?}");
}
