//! Hints, reviews and lessons: who may have them, and every page that they lead to.

use std::collections::HashSet;

use super::{ALI, Bench, CHANNEL, HOUR, SITI, call, limits::fits, tap, told};
use crate::animals::{Animal, Effort};
use crate::chat::services::SearchKind;
use crate::chat::{Input, Message, Response};
use crate::game::Game;
use crate::game::pdn::Record;
use crate::ids::{ChannelId, UserId};
use crate::rules::Position;

const MEI: u64 = 3;
const OPENING: [&str; 9] =
    ["a3-b4", "h6-g5", "b2-a3", "g7-h6", "a1-b2", "h8-g7", "b4-a5", "g5-h4", "a3-b4"];
const IN_PLAY: &str = "Two people are playing that position";

impl Bench {
    /// The last thing that is said, in another channel than the usual one.
    pub(super) async fn elsewhere(&self, account: u64, input: Input) -> Option<Message> {
        let mut request = self.request(account, input);
        request.place.channel = ChannelId(100 + account);
        let mut answer = self.chat.handle(&request).await;
        while let Some(message) = answer.replacement().await {
            answer.response = Response::Tell(message);
        }
        let response = std::mem::replace(&mut answer.response, Response::Nothing);
        drop(answer);
        self.chat.settled().await;
        matches!(response, Response::Tell(_) | Response::Rewrite(_)).then(|| told(response))
    }

    pub(super) async fn says(&self, account: u64, name: &str, options: &[(&str, &str)]) -> String {
        self.elsewhere(account, call(name, options)).await.unwrap_or_default().text
    }

    /// Ali is cream and Siti is red.
    async fn duel(&self, turns: &[&str]) {
        self.act(ALI, call("challenge", &[("side", "cream")])).await;
        self.tap(SITI, "accept").await;
        self.go_on(0, turns).await;
    }

    async fn go_on(&self, from: usize, turns: &[&str]) {
        for (turn, ply) in turns.iter().zip(from..) {
            self.act([ALI, SITI][ply % 2], call("move", &[("move", turn)])).await;
        }
    }

    async fn review_of_file(&self, account: u64, turns: &[&str]) -> String {
        let file = format!("[Result \"1-0\"] {} *", turns.join(" "));
        let done = self.elsewhere(account, call("import", &[("file", &file)])).await.unwrap();
        let game = done.rows[0][0].id.split(':').nth(1).unwrap();
        self.says(account, "review", &[("game", game)]).await
    }

    /// Every message that the coach's buttons lead to from this one.
    async fn crawl(&self, account: u64, first: Message) -> Vec<Message> {
        let mut pages = vec![first];
        let mut seen = HashSet::new();
        let mut at = 0;
        while let Some(page) = pages.get(at).cloned() {
            fits(&page);
            for id in page.rows.concat().into_iter().map(|it| it.id) {
                // Any turn can be tried again, so those are left to other tests.
                let leaves = id.ends_with("memerang")
                    || id.contains(":coach:play:")
                    || id.contains(":coach:retry:") && id.contains(":play:");
                if id.contains(":coach:") && !leaves && seen.insert(id.clone()) {
                    let next = self.elsewhere(account, tap(&id)).await.unwrap();
                    assert!(next.picture.is_some() || !next.documents.is_empty(), "{id}: {next:?}");
                    pages.push(next);
                }
            }
            at += 1;
        }
        pages
    }
}

#[tokio::test]
async fn a_game_between_people_gets_no_hint_or_review_until_it_is_over() {
    let bench = Bench::new().await;
    bench.duel(&OPENING[..2]).await;
    for person in [ALI, SITI, MEI] {
        for input in [call("hint", &[]), tap("1:1:2:coach:hint"), tap("1:1:2:coach:hint:/c3d4//0")]
        {
            let answer = told(bench.act(person, input).await);
            let refusal = if person == MEI { "This game is between" } else { "no hints" };
            assert!(answer.text.contains(refusal) && answer.picture.is_none(), "{answer:?}");
        }
        let taps = ["", ":overview", ":0", ":0:better", ":pdn"]
            .map(|it| tap(&format!("1:1:2:coach:review{it}")));
        for input in taps.into_iter().chain([call("review", &[]), call("review", &[("game", "1")])])
        {
            assert!(told(bench.act(person, input).await).text.contains("still on"));
        }
    }
    let question = told(bench.act(SITI, call("resign", &[])).await);
    bench.act(SITI, tap(&question.rows[0][0].id)).await;
    assert!(bench.says(MEI, "review", &[("game", "1")]).await.contains("no mistake"));

    // Nor does the next game, which opens alike, take that review away.
    bench.duel(&OPENING[..2]).await;
    assert!(bench.says(ALI, "review", &[("game", "1")]).await.contains("no mistake"));
}

#[tokio::test]
async fn nor_can_they_be_had_through_a_file_or_an_animal() {
    let bench = Bench::new().await;
    let fen = "W:Wa1,c1,e1,g1,b2,h2:Bb8,d8,f8,h8,a7,g7";
    bench.says(MEI, "play", &[("fen", fen)]).await;
    bench.act(ALI, call("challenge", &[("side", "cream"), ("fen", fen)])).await;
    bench.tap(SITI, "accept").await;
    assert!(bench.says(MEI, "hint", &[]).await.contains(IN_PLAY));

    let bench = Bench::new().await;
    bench.duel(&[]).await;
    for (person, answer) in [(ALI, IN_PLAY), (MEI, "Look at")] {
        bench.says(person, "play", &[]).await;
        assert!(bench.says(person, "hint", &[]).await.contains(answer));
    }

    assert!(bench.review_of_file(SITI, &OPENING[..2]).await.contains("### Game"));

    let bench = Bench::new().await;
    bench.act(ALI, call("challenge", &[("side", "cream"), ("fen", "W:Wc3,a1:Bb4,d4,h8")])).await;
    bench.tap(SITI, "accept").await;
    assert!(bench.says(MEI, "play", &[("fen", "B:We5,a1:Bb4,h8")]).await.contains(IN_PLAY));

    let bench = Bench::new().await;
    bench.duel(&OPENING[..2]).await;
    assert!(bench.review_of_file(ALI, &OPENING).await.contains(IN_PLAY));
    assert!(bench.review_of_file(MEI, &OPENING[..2]).await.contains(IN_PLAY));
    // A stranger's game may begin in the same way.
    assert!(bench.review_of_file(MEI, &OPENING).await.contains("### Game"));
    bench.go_on(2, &OPENING[2..8]).await;
    for turns in [1, 5, 8, 9] {
        assert!(bench.review_of_file(4 + turns as u64, &OPENING[..turns]).await.contains(IN_PLAY));
    }
    assert!(bench.says(MEI, "review", &[]).await.contains(IN_PLAY));
}

#[tokio::test]
async fn a_hint_and_a_review_wait_for_no_other_table() {
    let bench = Bench::new().await;
    bench.duel(&OPENING[..2]).await;
    let _busy = bench.chat.games.lock(CHANNEL).await;
    bench.says(MEI, "play", &[]).await;
    let both =
        async { (bench.says(MEI, "hint", &[]).await, bench.review_of_file(MEI, &OPENING).await) };
    let (hint, review) = tokio::time::timeout(HOUR / 60, both).await.unwrap();
    assert!(hint.contains("Look at") && review.contains("### Game"));
}

#[tokio::test]
async fn every_page_of_a_review_fits_and_its_buttons_outlast_a_restart() {
    let mut bench = Bench::new().await;
    let long = "*".repeat(100);
    for (rules, language) in [("8x8+huff", "en"), ("12x12+most", "ms")] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        while game.turns().len() < 30 {
            game.play(Animal::Memerang.choose(&game, Effort::Quick, 1).unwrap()).unwrap();
        }
        let tags = ["White", "Black"].map(|it| (it.into(), long.clone())).into();
        bench.says(ALI, "settings", &[("language", language)]).await;
        bench.says(ALI, "import", &[("file", &Record { tags, game }.to_string())]).await;
        let overview = bench.elsewhere(ALI, call("review", &[])).await.unwrap();
        let pages = bench.crawl(ALI, overview).await;
        let turns = pages.iter().filter(|it| {
            it.text.starts_with("**")
                && it.rows.concat().iter().any(|it| it.id.ends_with("overview"))
        });
        assert_eq!(turns.map(|it| &it.text).collect::<HashSet<_>>().len(), 30);
        let mut documents = pages.iter().flat_map(|it| &it.documents);
        assert!(
            documents
                .any(|it| String::from_utf8_lossy(&it.bytes).replace('\n', " ").contains("? ("))
        );

        bench = bench.restart().await;
        let moment = bench.elsewhere(ALI, tap(&pages[0].rows[0][0].id)).await.unwrap();
        assert!(moment.text == pages[1].text && moment.text.contains('✅'), "{moment:?}");
    }
}

#[tokio::test]
async fn at_a_huffing_table_the_coach_names_a_capture_that_is_passed_up() {
    let bench = Bench::new().await;
    bench.says(ALI, "play", &[("missed", "huff"), ("fen", "W:Wc3,g1:Bd4,h8")]).await;
    for (turn, is_named) in [("g1h2", true), ("c3e5", false)] {
        let hint =
            bench.elsewhere(ALI, tap(&format!("1:1:0:coach:hint:/{turn}//0"))).await.unwrap();
        assert_eq!(hint.text.contains("c3 can be huffed"), is_named, "{}", hint.text);
    }
    let file = "[Rules \"8x8+huff\"] [Result \"0-1\"] c3-d4 b6-c5 a3-b4 {[%huff d4]} c5xa3 *";
    bench.says(ALI, "import", &[("file", file)]).await;
    let overview = bench.elsewhere(ALI, call("review", &[("game", "2")])).await.unwrap();
    assert!(bench.crawl(ALI, overview).await.iter().any(|it| it.text.contains("d4 can be huffed")));
}

#[tokio::test]
async fn one_person_has_one_review_under_way_and_others_share_it() {
    let bench = Bench::new().await;
    bench.says(ALI, "import", &[("file", "a3-b4 h6-g5 * c3-d4 h6-g5 *")]).await;
    let crowded = bench.chat.services.searches.take_slot(SearchKind::Coach, UserId(0)).await;
    let ask = async |game| told(bench.send("review", &[("game", game)]).await).text;
    assert!(ask("1").await.ends_with("▱ 0%") && ask("1").await.ends_with("▱ 0%"));
    assert!(ask("2").await.contains("still on your last review"));
    // A live game does not wait for it.
    bench.send("play", &[("side", "red")]).await;
    while bench.plies() == 0 {
        tokio::task::yield_now().await;
    }
    drop(crowded);
    bench.chat.settled().await;
    assert!(bench.says(ALI, "review", &[("game", "2")]).await.contains("⚪ Cream v 🔴 Red"));
}

#[tokio::test]
async fn under_any_rules_every_button_of_the_lesson_works_and_leads_on_to_memerang() {
    let bench = Bench::new().await;
    let duties = ["", "+most", "+huff", "+most+huff"];
    for (duty, language) in duties.into_iter().zip(["en", "ms", "ms", "en"]) {
        bench.says(ALI, "settings", &[("language", language)]).await;
        for (board, haji) in [("8x8", ""), ("10x10", "+short"), ("12x12", "+onward")] {
            let rules = format!("{board}{duty}{haji}");
            let first = tap(&format!("1:0:0:coach:lesson:{rules}:step:0:show:///0"));
            let pages = bench.crawl(ALI, bench.elsewhere(ALI, first).await.unwrap()).await;
            assert!(pages.iter().any(|it| it.rows[0][0].id.ends_with("memerang")), "{rules}");
            let first = tap(&format!("1:0:0:coach:rule:{rules}"));
            let from_the_rules = bench.crawl(ALI, bench.elsewhere(ALI, first).await.unwrap()).await;
            assert!(from_the_rules.len() > pages.len());
        }
    }
}
