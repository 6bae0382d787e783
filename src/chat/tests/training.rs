//! A person's own mistakes, which come back days later.

use super::{ALI, Bench, CHANNEL, HOUR, SITI, call, limits::fits, tap, told};
use crate::chat::Message;

const TRAP: &str = "B:Wb2,c1,e1,e3,f2,f4:Bb6,b8,d8,e7,g7,h6";

impl Bench {
    /// Ali falls into a trap against Siti, resigns and looks at the review.
    async fn blunder(&self) -> Message {
        self.act(ALI, call("challenge", &[("side", "red"), ("fen", TRAP)])).await;
        self.tap(SITI, "accept").await;
        self.act(ALI, call("move", &[("move", "e7-f6")])).await;
        self.act(SITI, call("move", &[("move", "f4-e5")])).await;
        let question = told(self.command("resign", &[]).await);
        self.act(ALI, tap(&question.rows[0][0].id)).await;
        self.elsewhere(ALI, call("review", &[("game", "1")])).await.unwrap()
    }

    async fn answer(&self, turn: &str) -> String {
        let page = told(self.command("move", &[("move", turn)]).await);
        fits(&page);
        page.text
    }

    async fn is_set_again(&self, account: u64) -> bool {
        told(self.act(account, call("puzzle", &[])).await).text.contains("From your game 1, move 1")
    }
}

#[tokio::test]
async fn a_mistake_comes_back_until_it_is_put_right_at_the_first_try() {
    let mut bench = Bench::new().await;
    assert!(bench.blunder().await.text.contains("will come back"));
    bench.says(SITI, "review", &[("game", "1")]).await;
    assert!(!bench.is_set_again(ALI).await);

    bench.outside.pass(48 * HOUR);
    bench = bench.restart().await;
    assert!(bench.is_set_again(ALI).await && !bench.is_set_again(SITI).await);
    assert!(bench.answer("e7-f6").await.contains("is the move from the game"));
    bench = bench.restart().await;
    assert!(bench.answer("b6-c5").await.contains("comes back in a few days"));
    assert!(!bench.is_set_again(ALI).await);

    bench.outside.pass(48 * HOUR);
    assert!(bench.is_set_again(ALI).await);
    assert!(bench.answer("b6-c5").await.contains("will not come back"));
    bench.says(ALI, "review", &[("game", "1")]).await;
    bench.outside.pass(480 * HOUR);
    assert!(!bench.is_set_again(ALI).await);
    assert!(bench.says(ALI, "profile", &[]).await.contains("put right: 1 of 1"));

    let copy = async || {
        String::from_utf8(told(bench.act(ALI, tap("1:0:0:data:0")).await).documents.remove(0).bytes)
            .unwrap()
    };
    assert!(copy().await.contains("\"comes_back\": null"));
    bench.act(ALI, tap("1:0:0:erase:yes")).await;
    assert!(copy().await.contains("\"mistakes\": []"));
}

#[tokio::test]
async fn no_mistake_is_set_or_played_from_while_two_people_have_its_position() {
    let bench = Bench::new().await;
    let overview = bench.blunder().await;
    let retry = bench.elsewhere(ALI, tap(&overview.rows[0].last().unwrap().id)).await.unwrap();
    let moment = bench.elsewhere(ALI, tap(&overview.rows[0][0].id)).await.unwrap();

    bench.outside.pass(48 * HOUR);
    bench.act(ALI, call("challenge", &[("side", "red"), ("fen", TRAP)])).await;
    bench.tap(SITI, "accept").await;
    assert_eq!(bench.chat.games.peek(CHANNEL).unwrap().id.0, 2);
    assert!(!bench.is_set_again(ALI).await);
    let [pick, solution] = [&retry.rows[0][0], &retry.rows.last().unwrap()[0]];
    for button in [pick, solution, moment.rows[1].last().unwrap()] {
        let answer = bench.elsewhere(ALI, tap(&button.id)).await.unwrap();
        assert!(answer.text.contains("Two people are playing"), "{button:?}: {answer:?}");
    }
}
