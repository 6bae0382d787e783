use crate::club::{Club, Member, is_over};
use crate::stand_in::{BOT, LOUNGE};

#[tokio::test]
async fn a_whole_game_is_typed_in_three_ways_and_leaves_one_board() {
    let club = Club::open().await;
    let ali = club.ali();
    let mut board = ali.play(&[("animal", "enggang")]).await;
    for way in [0, 1, 2].into_iter().cycle() {
        if is_over(&board) {
            break;
        }
        let turn = ali.suggestions("").await.remove(0);
        let said = match way {
            0 => Some(ali.say(&format!("{}!", turn.to_uppercase().replace(['-', 'X'], " ")))),
            1 => Some(ali.say(&format!("<@{BOT}> {}", turn.replace('-', "")))),
            _ => {
                ali.command("move", &[("move", &turn)]);
                None
            }
        };
        let next = ali.next_board(&board).await;
        assert!(next.id != board.id && next.reply_to == said, "{next:?}");
        assert!(next.text.contains(&format!("Ali: {turn}")), "{turn} in {}", next.text);
        board = next;
    }
    assert_eq!(club.world().messages.len(), 1);
}

#[tokio::test]
async fn a_refusal_teaches() {
    let club = Club::open().await;
    let ali = club.ali();
    let board = ali.play(&[("fen", "W:Wc1,g5,h2:Bb2,d2,b4,d4,h8")]).await;
    assert!(board.text.contains("c1 must capture."), "{}", board.text);
    for (typed, advice) in [
        ("h2-g3", "c1 must capture b2: capturing is compulsory."),
        ("g5 f4", "A buah cannot go backward, not even to capture."),
        ("c1xc5", "Which way: via a3 or e3? Write the whole route, like c1xa3xc5."),
        ("c1xe3", "A chain must be finished: from e3 you can still capture d4."),
        ("h2-h3", "h3 is a light square, and only the dark ones are played on."),
    ] {
        assert_eq!(ali.reply_to(typed).await.text, advice);
        assert_eq!(ali.told(ali.command("move", &[("move", typed)])).await.text, advice);
    }
    assert!(
        ali.told(ali.command("move", &[("move", "help me")]))
            .await
            .text
            .starts_with("I cannot read that")
    );
    assert!(
        ali.reply_to(&format!("<@{BOT}> c1 then c5")).await.text.starts_with("I cannot read that")
    );
    assert!(board.text.contains("type a move like c1xa3xc5\n"), "{}", board.text);
    assert!(ali.reply_to("28-24").await.text.starts_with("c1 must capture"));
    assert_eq!(club.world().messages[&board.id].buttons, board.buttons);
}

#[tokio::test]
async fn chat_and_onlookers_get_no_answer() {
    let club = Club::open().await;
    let ali = club.ali();
    let siti = club.siti();
    ali.say("c3-d4");
    assert!(
        ali.reply_to(&format!("<@{BOT}> c3-d4")).await.text.starts_with("There is no game here.")
    );
    let board = ali.play(&[]).await;

    let before = club.world().messages.len();
    for text in [
        "good luck",
        "c3-d4 looks nice",
        "b4",
        "3-2",
        "10:30",
        "22:18",
        "22.17?",
        "b4 9?",
        "a 10/10",
        "<:kopi:1> <@&2> <@é <:éé:1>",
        "2026",
        "😀",
        "<@401> c3-d4",
        "ps5 x 2",
        &"a1 ".repeat(600),
    ] {
        ali.say(text);
    }
    siti.say("c3-d4");
    siti.say(&format!("<@{BOT}> c3-d4"));
    // A move that does get an answer shows that the rest has been read.
    assert!(ali.reply_to("<@&77> 24-20<:kopi:123456789>").await.text.contains("Ali: g3-h4"));
    ali.next_board(&board).await;
    assert_eq!(club.world().messages.len(), before);
}

#[tokio::test]
async fn a_huff_may_be_typed_on_its_own() {
    let club = Club::open().await;
    let ali = club.ali();
    ali.play(&[("missed", "huff"), ("fen", "W:Wa1:Bf6,h8,b8:Of6")]).await;
    assert_eq!(ali.suggestions("").await, ["huff f6 a1-b2", "a1-b2"]);
    assert!(ali.reply_to("huff h8").await.text.starts_with("h8 cannot be huffed"));
    assert!(ali.reply_to("Huff F6").await.text.contains("Huffing f6."));
    assert!(ali.reply_to("a1b2").await.text.contains("Ali: huff f6 a1-b2"));
}

#[tokio::test]
async fn suggestions_narrow_as_the_player_types() {
    let club = Club::open().await;
    let ali = club.ali();
    assert_eq!(ali.suggestions("").await, [""; 0]);
    ali.play(&[]).await;
    for typed in ["c", "C3", "c3-", "22"] {
        assert_eq!(ali.suggestions(typed).await, ["c3-b4", "c3-d4"], "{typed}");
    }
    assert_eq!(ali.suggestions("c3 D").await, ["c3-d4"]);
    assert_eq!(club.siti().suggestions("").await, [""; 0]);
}

#[tokio::test]
async fn board_and_undo_bring_the_board_down() {
    let club = Club::open().await;
    let ali = club.ali();
    let siti = club.siti();
    let first = ali.play(&[("side", "red")]).await;
    assert_eq!(ali.told(ali.command("undo", &[])).await.text, "You have no move to take back.");

    let copy = siti.told(siti.command("board", &[])).await;
    assert_eq!((copy.alt_text(), copy.labels().len()), (first.alt_text(), 0));
    ali.command("board", &[]);
    let again = ali.next_board(&first).await;
    assert_eq!(again.buttons, first.buttons);

    ali.say("h6-g5");
    let later = ali.next_board(&again).await;
    ali.command("undo", &[]);
    assert_eq!(ali.next_board(&later).await.alt_text(), first.alt_text());
    assert_eq!(club.world().public(LOUNGE).len(), 1);
}

#[tokio::test]
async fn names_and_quoted_input_stay_plain_text() {
    let club = Club::open().await;
    let loud = Member { name: "**@everyone** <@1> [a](b)\u{202e}", ..club.ali() };
    let told = loud.told(loud.command("play", &[("fen", "W:W||@here||:Bh8")])).await;
    assert_eq!(
        told.text,
        "I cannot set up that position. \\|\\|@\u{200b}here\\|\\| is not a square."
    );
    let board = loud.play(&[]).await;
    assert!(
        board.text.contains("\\*\\*@\u{200b}everyone\\*\\* \\<@\u{200b}1\\> \\[a\\]\\(b\\)**"),
        "{}",
        board.text
    );
}

#[tokio::test]
async fn a_position_that_cannot_be_played_is_refused() {
    let club = Club::open().await;
    let ali = club.ali();
    let lattice =
        "K33,K59,K46,K25,K49,K35,K36,K9,K61,K14,K37,K34,K24,K10,K47,K12,K57,K11,K58,K13,K65";
    for (board, fen, cause) in [
        ("8x8", "B:Wb2,c1:Ba3", "already decided"),
        ("8x8", "W:W50:B1", "50 is not on the 8x8 board"),
        ("8x8", "W:Wa1:Bh8:Oh8", "`missed: huff`"),
        ("12x12", &format!("W:WK6,K7,K3,K67,K66,K69:B{lattice}"), "more than 10000 legal moves"),
    ] {
        let told = ali.told(ali.command("play", &[("board", board), ("fen", fen)])).await;
        assert!(told.text.contains(cause), "{}", told.text);
    }
    assert!(club.world().public(LOUNGE).is_empty());
}
