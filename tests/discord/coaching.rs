//! Hints, reviews, replays, puzzles and the first lesson.

use crate::club::{Club, Member, is_over, picks};
use crate::stand_in::{LOUNGE, Message};

const PUZZLES: &str = include_str!("../../assets/puzzles.tsv");

impl Member<'_> {
    /// The answer to an interaction, once any reports of progress have given way to a picture.
    pub async fn shown(self, interaction: u64) -> Message {
        let id = self.told(interaction).await.id;
        self.club
            .until("a picture", |world| {
                world.messages.get(&id).filter(|it| !it.pictures.is_empty()).cloned()
            })
            .await
    }

    /// Taps out a turn, whether it is offered whole or square by square.
    pub async fn tap_out(self, mut message: Message, turn: &str) -> Message {
        let squares: Vec<_> = turn.split(['-', 'x']).collect();
        for label in [squares[0], squares[squares.len() - 1]] {
            if message.labels().contains(&turn) {
                return self.tap_and_reread(&message, turn).await;
            }
            let label = picks(&message).into_iter().find(|it| it.split(',').next() == Some(label));
            message = self.tap_and_reread(&message, label.unwrap()).await;
        }
        message
    }
}

#[tokio::test]
async fn a_hint_gives_the_piece_and_then_the_move_with_its_reason() {
    let club = Club::open().await;
    let ali = club.ali();
    let board = ali.play(&[("fen", "W:Wb2,c1,e1,e3,f2,f4:Bb6,b8,d8,f6,g7,h6")]).await;
    let piece = ali.tap_and_read(&board, "Hint").await;
    assert!(piece.text.contains("your piece on **f4**") && !piece.text.contains("e5"));
    let hint = ali.tap_and_reread(&piece, "Show the move").await;
    assert!(hint.text.contains("**f4-e5**. It starts a line that gives one, takes two."));
    assert!(
        hint.text.contains("f4-e5, f6xd4, e3xc5xa7")
            && hint.pictures[0].png != piece.pictures[0].png
    );
    assert_eq!(club.world().public(LOUNGE).len(), 1);

    let second = ali.ask("hint", &[]).await;
    ali.tap(&hint, "f4-e5");
    assert!(ali.next_board(&board).await.text.contains("Memerang: f6xd4"));
    assert!(ali.tap_and_read(&second, "Show the move").await.text.contains("earlier position"));
    assert!(club.siti().ask("hint", &[]).await.text.contains("This is Ali's game"));
}

#[tokio::test]
async fn whoever_loses_to_harimau_learns_why_in_one_tap() {
    let club = Club::open().await;
    let ali = club.ali();
    let fen = "B:Wb2,c1,e1,e3,f2,f4:Bb6,b8,d8,e7,g7,h6";
    let board = ali.play(&[("animal", "harimau"), ("side", "red"), ("fen", fen)]).await;
    assert!(ali.ask("review", &[]).await.text.contains("still on"));
    ali.say("e7-f6");
    let board = ali.next_board(&board).await;
    ali.press(&board, "f6xd4").await;
    let last = ali.resign().await;
    assert_eq!(
        last.labels(),
        [
            "Easier",
            "Rematch",
            "Harder",
            "Next: Sang Kancil (quick)",
            "Review",
            "Replay",
            "Choose opponent"
        ]
    );

    let review = ali.shown(ali.tap(&last, "Review")).await;
    let why =
        "**Move 1, Ali: e7-f6??**\nNow Harimau has a line that gives one, takes two. Better was";
    assert!(review.text.contains(why), "{review:?}");
    assert!(review.pictures[0].alt_text.contains("After move 1: Cream is winning."));
    let moment = ali.tap_and_reread(&review, "Moment 1").await;
    assert!(moment.text.contains("from there: f4-e5, f6xd4, e3xc5xa7"));
    let film = ali.tap_and_reread(&moment, "Watch what follows").await;
    assert!(film.pictures[0].png.starts_with(b"GIF89a"));
    let mut page = ali.tap_and_reread(&film, "Back").await;
    for said in ["Move 2, Harimau: f4-e5**", "Move 2, Ali: f6xd4**\nIt was the only move."] {
        page = ali.tap_and_reread(&page, "Next ▶").await;
        assert!(page.text.contains(said), "{page:?}");
    }
    let export = ali.tap_and_read(&review, "Export").await;
    assert!(export.documents[0].1.contains("1... e7-f6?? (1... "));

    let replay = club.siti().shown(club.siti().command("replay", &[])).await;
    assert!(replay.pictures[0].png.starts_with(b"GIF89a"));
    assert!(replay.pictures[0].alt_text.starts_with("Cream wins: Red resigned."));
    assert!(club.board(LOUNGE, is_over).await.id == last.id);

    ali.press(&last, "Rematch").await;
    assert_eq!(ali.shown(ali.command("review", &[])).await.text, review.text);
}

#[tokio::test]
async fn a_review_arrives_even_if_its_request_had_to_be_acknowledged_first() {
    let club = Club::open().await;
    let ali = club.ali();
    ali.press(&ali.play(&[]).await, "c3-d4").await;
    let last = ali.resign().await;
    let database = club.database();
    database.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let asked = [ali.tap(&last, "Review"), ali.command("review", &[])];
    for (id, kind) in asked.into_iter().zip([6, 5]) {
        assert_eq!(club.until("a late answer", |world| world.interactions[&id].answer).await, kind);
    }
    database.execute_batch("COMMIT").unwrap();
    for id in asked {
        assert!(ali.shown(id).await.labels().contains(&"Step through"));
    }
    assert_eq!(club.world().messages[&last.id].buttons, last.buttons);
}

#[tokio::test]
async fn a_game_between_people_offers_its_review_in_the_thread_and_with_the_result() {
    let club = Club::for_people().await;
    let [ali, siti] = club.duel_under_way(&[]).await;
    assert!(!ali.my_turn().await.labels().contains(&"Hint"));
    assert!(ali.ask("hint", &[]).await.text.contains("no hints in a game between people"));
    assert!(siti.resign().await.labels().contains(&"Review"));
    let mei = club.named("Mei");
    let result = club.announcement(ali.channel).await;
    assert!(mei.shown(mei.tap(&result, "Review")).await.text.contains("⚪ Ali v 🔴 Siti"));
}

#[tokio::test]
async fn the_daily_puzzle_is_posted_for_all_and_solved_in_private() {
    let club = Club::open().await;
    let ali = club.ali();
    let siti = club.siti();
    assert!(siti.ask("admin puzzle", &[("daily", "true")]).await.text.contains("Manage Server"));
    ali.ask("admin puzzle", &[("daily", "true")]).await;
    let post = club.saying(LOUNGE, "Today's puzzle").await;
    let number: usize = post.buttons[0].1.rsplit(':').next().unwrap().parse().unwrap();
    let line = PUZZLES.lines().nth(number - 1).unwrap().split('\t').nth(1).unwrap();
    let turns: Vec<_> = line.split(',').step_by(2).collect();

    let mut puzzle = siti.tap_and_read(&post, "Solve it").await;
    let suggested = siti.suggestions("").await;
    let wrong = suggested.iter().find(|it| *it != turns[0]).unwrap();
    let refuted = siti.ask("move", &[("move", wrong)]).await;
    assert!(refuted.text.contains(&format!("❌ **{wrong}**")) && !refuted.pictures.is_empty());
    let solution = siti.tap_and_reread(&refuted, "Solution").await;
    let unmarked = solution.text.replace(['⚪', '🔴', '\u{a0}'], "").replace(" x ", "x");
    assert!(unmarked.contains(&line.replace(',', ", ")), "{solution:?}");

    assert!(puzzle.text.contains("Only one first move does it"));
    puzzle = ali.ask("puzzle", &[("number", &number.to_string())]).await;
    for turn in turns {
        puzzle = ali.tap_out(puzzle, turn).await;
        // Two routes to one square need one more tap.
        if puzzle.text.contains(": via ") {
            puzzle = ali.ask("move", &[("move", turn)]).await;
        }
    }
    assert!(puzzle.text.contains("Solved!") && puzzle.text.contains("Streak 1, best 1"));
    assert!(club.changed(&post).await.text.contains("One person has solved it.\n🏁 First: Ali"));
    assert_eq!(club.world().messages[&post.id].pictures.len(), 1);
    assert_eq!(club.world().public(LOUNGE).len(), 1);
}

#[tokio::test]
async fn a_newcomer_goes_from_the_help_through_the_lesson_to_memerang() {
    let club = Club::open().await;
    let ali = club.ali();
    let help = ali.ask("help", &[]).await;
    let mut page = ali.tap_and_reread(&help, "Rules in pictures").await;
    for _ in 1..12 {
        page = ali.tap_and_reread(&page, "Next ▶").await;
        assert_eq!(page.pictures.len(), 1);
    }
    assert!(page.text.contains("12 of 12") && !page.labels().contains(&"Next ▶"));
    let help = ali.tap_and_reread(&page, "Help").await;

    page = ali.tap_and_reread(&help, "First lesson").await;
    for turn in [
        "c3-b4",
        "c3xe5",
        "c1xe3xg5xe7",
        "c7-b8",
        "a1xh8",
        "g3-h4",
        "g1-h2",
        "b2-c3",
        "b4-e7",
        "f4-e5",
    ] {
        page = ali.tap_out(page, turn).await;
        match turn {
            "g1-h2" => {
                assert!(page.text.contains("Red answers h8xc3xa1."), "{page:?}");
                page = ali.tap_and_reread(&page, "Try again").await;
            }
            "f4-e5" => page = ali.tap_out(page, "e3xc5xa7").await,
            _ => page = ali.tap_and_reread(&page, "Next ▶").await,
        }
    }
    assert!(club.world().public(LOUNGE).is_empty());
    ali.tap(&page, "Play Memerang");
    assert!(ali.my_turn().await.text.contains("🔴 **Memerang** (12 pieces)"));
}
