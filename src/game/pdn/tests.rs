use proptest::prelude::*;

use super::{Record, read};
use crate::animals::{Animal, Effort};
use crate::game::{DrawBy, Game, Outcome, WinBy};
use crate::rules::{Position, Side};

fn only(text: &str, rules: Option<&str>) -> Result<Record, String> {
    let mut games: Vec<_> = read(text, rules.map(|it| it.parse().unwrap())).collect();
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0).map_err(|error| error.to_string())
}

fn turns(record: &Record) -> String {
    record.game.turns().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn round_trip(game: &Game) {
    let tags = vec![("White".into(), r#"A "b"] \ {c} d”]e [Result "0-1"]"#.into())];
    let written = Record { tags: tags.clone(), game: game.clone() }.to_string();
    let back = only(&written, Some("8x8+short")).unwrap_or_else(|it| panic!("{it}\n{written}"));
    assert!(back.game.turns().eq(game.turns()), "{written}");
    assert_eq!((back.game.start(), back.game.outcome()), (game.start(), game.outcome()));
    assert_eq!((back.to_string(), back.tags), (written, tags));
}

#[test]
fn writing_then_reading_gives_the_same_game_under_every_variant() {
    for board in ["8x8", "10x10", "12x12"] {
        for words in ["", "+most", "+huff", "+most+huff"] {
            for (haji, seed) in ["", "+short", "+onward"].into_iter().zip(1..) {
                let rules = format!("{board}{words}{haji}").parse().unwrap();
                let mut game = Game::new(Position::start(rules));
                while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, seed) {
                    game.play(turn).unwrap();
                }
                round_trip(&game);
                let tail = &game.history()[game.history().len() / 2..];
                let mut from_set_up = Game::new(tail[0].before);
                for played in tail {
                    from_set_up.play(played.turn.clone()).unwrap();
                }
                round_trip(&from_set_up);
            }
        }
    }
}

#[test]
fn every_turn_of_a_tangled_position_and_every_ending_comes_back() {
    for (rules, fen) in [
        ("8x8", "W:WKb4:Bd6,g5,g3,d2"),
        ("8x8+huff", "W:WKa1:Bb2,e5,g5,e3,c5:Ob2"),
        ("8x8+huff", "W:Wa1:Bh8:Oh8"),
        ("10x10+onward", "W:WKa1:Bb2,b4,b6,d4,d6,d8,f2,f6,h4,h8"),
        ("12x12", "B:Wk3,j6,h8,e9,d4,g3:BKl2"),
    ] {
        let start = Position::from_fen(rules.parse().unwrap(), fen).unwrap();
        for turn in start.legal_turns() {
            let mut game = Game::new(start);
            game.play(turn).unwrap();
            round_trip(&game);
        }
    }
    let wins = [WinBy::Resignation, WinBy::Time, WinBy::Absence, WinBy::Record];
    let others = [DrawBy::Agreement, DrawBy::Record].map(Outcome::Draw).into_iter();
    let others = others.chain([Outcome::Abandoned, Outcome::Aborted, Outcome::BothLost]);
    for outcome in wins.map(|by| Outcome::Win(Side::Red, by)).into_iter().chain(others) {
        let mut game = Game::new(Position::start("8x8".parse().unwrap()));
        game.end(outcome);
        round_trip(&game);
    }
}

#[test]
fn the_written_form_keeps_to_the_standard() {
    let text = "[FEN \"B:Wd4,f2,a1,c1:Be5,h6\"][Rules \"8x8+huff\"] h6g5 {[%huff e5]} a1b2 0-1";
    assert_eq!(
        only(text, None).unwrap().to_string(),
        "[Result \"0-1\"]\n[GameType \"39,W,8,8,A0,0\"]\n[Rules \"8x8+huff\"]\n\
         [FEN \"B:Wa1,c1,d4,f2:Be5,h6\"]\n\n1... h6-g5 {[%huff e5]} 2. a1-b2 *\n"
    );
    assert_eq!(
        turns(&only(&text.replace("{[%huff e5]}", "huff e5"), None).unwrap()),
        "h6-g5 huff e5 a1-b2"
    );
    let written = |text| only(text, None).unwrap().to_string();
    assert!(written("[FEN \"W:Wc3:Bd4,f6,a7\"] c3xe5xg7").ends_with("\n1. c3xg7 *\n"));

    assert!(written("[Rules \"12x12\"] a5-b6").ends_with("12x12\"]\n\n1. 43-37 *\n"));
    // The standard's own example of two captures with one start and end.
    let two_ways = "[Rules \"10x10\"][FEN \"W:WK47:B42,29,14,19,31\"] 47x33x24x13x36";
    assert!(written(two_ways).ends_with("1. 47x38x24x13x36 *\n"), "{}", written(two_ways));
}

#[test]
fn files_are_read_as_people_have_them() {
    for text in [
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5 *",
        "\u{feff}[Event \"x\"]\r\n\r\n1.c3-d4 f6-e5\r\n2.d4:f6 g7:e5\r\n\u{1a}",
        "% a note\n1. 22-18 11-15 2. 18x11 08x15",
        "1. 22 - 18!? 11-15(?) $2 2. 18x 11* 2... 8 x 15 {so (far) *}",
        "{Intro} 1. C3–D4 (1. a3-b4 {x} (1. g3-h4 1-0) b6-a5) 1. ... F6—E5 2.d4×f6 g7×e5 ; end",
        "```\n[event “A \"quoted\" name”]\n[Event “A \"quoted\" name”] c3d4 f6e5 1811 0815\n```",
        "Ipoh Open 2026\n\n[Event \"x\"] 1) c3-d4 f6-e5; 2) d4xf6+- g7xe5 -/+",
        "/FEN \"W:W21-32:B1-12.\"/ c3-d4 f6-e5 d4xf6 g7xe5",
    ] {
        let record = only(text, None).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(turns(&record), "c3-d4 f6-e5 d4xf6 g7xe5", "{text}");
    }
}

#[test]
fn every_result_token_ends_a_game() {
    let tokens = "1-0 2-0 0-1 0-2 1/2-1/2 1-1 ½-½ 0.5-0.5 0-0 *".split(' ');
    let text = tokens.map(|token| format!("1. c3-d4 {token}")).collect::<Vec<_>>().join(" ");
    let results = read(&text, None).map(|it| it.unwrap().game.outcome());
    let results: Vec<_> = results.map(super::write::result).collect();
    assert_eq!(results.join(" "), "1-0 1-0 0-1 0-1 1/2-1/2 1/2-1/2 1/2-1/2 1/2-1/2 0-0 *");
    let no_tokens = "[Event \"a\"]\n\n[Event \"b\"]\nc3-d4\n[Event \"c\"]\n1-0 * {The end}";
    assert_eq!(read(no_tokens, None).flatten().count(), 3);
    assert_eq!(read("1. c3-d4 b6-a5\n\n1. g3-h4 h6-g5", None).flatten().count(), 2);
    for (tag, written) in [
        ("1/2", "[Result \"1/2-1/2\"]"),
        ("1-0 (time)", "[Result \"1-0\"]"),
        ("1+ - 1-", "[Result \"*\"]\n[OriginalResult \"1+ - 1-\"]"),
    ] {
        assert!(
            only(&format!("[Result \"{tag}\"]"), None).unwrap().to_string().starts_with(written)
        );
    }
}

#[test]
fn english_checkers_is_turned_round() {
    let game = "[Black \"First\"][White \"Second\"][BlackElo \"9\"] 1. 11-15 22-18 2. 15x22 1-0";
    for (tag, rules) in [("", Some("8x8+short")), ("[GameType \"21\"]", None)] {
        let record = only(&format!("{tag}{game}"), rules).unwrap();
        assert_eq!(turns(&record), "c3-d4 f6-e5 d4xf6");
        assert_eq!((record.tag("White"), record.tag("WhiteElo")), (Some("First"), Some("9")));
        assert_eq!(record.game.outcome().unwrap().winner(), Some(Side::Cream));
    }
    let problem = only("[FEN \"W:W31,K27:B17,5.\"] 27-23 0-1", Some("8x8+short")).unwrap();
    assert_eq!(problem.game.start().to_string(), "B:Wg5,h2:BKc7,d8");
    let book = "[FEN \"W:W31,K27:B17,5.\"] 27-23 * 11-15 * 22-18";
    assert_eq!(read(book, None).map(|it| it.is_ok()).collect::<Vec<_>>(), [false, false, true]);
    for ours in ["[Rules \"8x8+short\"] 22-18", "[GameType \"39\"] 22-18", "c3-d4"] {
        assert_eq!(turns(&only(ours, Some("8x8+short")).unwrap()), "c3-d4");
    }
}

#[test]
fn an_error_names_the_game_the_move_and_the_cause() {
    let text = "c3-d4 * [Event \"Open\"][White \"A\"][Black \"B\"] c3-d4 f6-e5 21-17 1-0 a3-b4";
    let games: Vec<_> = read(text, None).map(|it| it.map_err(|it| it.to_string()).err()).collect();
    let error = "game 2 (Open, A – B), move 2. 21-17 (a3-b4): d4 must capture e5";
    assert_eq!(games, [None, Some(error.into()), None]);

    let deep = format!("c3-d4 {}", "(".repeat(65));

    let tags: Vec<_> = (0..65).map(|it| format!("[T{it} \"\"]")).collect();
    for (text, cause) in [
        ("[GameType \"20\"] 32-28", "game 1: this is international draughts, not dam haji"),
        ("[GameType \"25,W,8,8,A0,0\"] c3-d4", "Russian draughts"),
        ("[GameType \"39,W,9,9,A0,0\"]", "is not dam haji"),
        ("1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37", "international draughts"),
        ("1. 11-15 24-20", "looks like English checkers"),
        ("[Rules \"8x8+fly\"]", "Rules tag"),
        ("[FEN \"W:Wc3,c3:Bd4\"]", "c3 holds two pieces"),
        ("c3-d4 resigns", "move 1... resigns: \"resigns\" is not a move"),
        ("c3-d4 {oh", "move 1. c3-d4: a comment is never closed"),
        ("c3-d4 (a3-b4", "a variation is never closed"),
        ("c3-d4 /FEN \"W:Wc3:Bd6\"/", "set up in the middle"),
        ("[Event x] c3-d4", "is not a tag"),
        ("[White \"a\"][White \"b\"]", "two values"),
        ("[Result \"1-0\"] c3-d4 0-1", "differ"),
        ("[FEN \"W:Wc3:Bd4\"] c3xe5 0-1", "differs from how the moves end"),
        ("[FEN \"W:Wc3:Bd4\"] c3xe5 a7-b6", "over"),
        ("{[%huff d4]} c3-d4", "huff d4 c3-d4: "),
        (&deep, "at most 64 deep"),
        ("[Variant \"Russian\"] c3-d4", "Russian draughts"),
        ("[FEN \"W:Wa1:Bb2,d4,h8\"] a1xc3 h8-g7", "d4"),
        (&tags.concat(), "at most 64 tags"),
    ] {
        let error = only(text, None).map(|it| it.to_string()).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn later_moves_tell_two_captures_apart() {
    let game = |moves| only(&format!("[FEN \"W:We1:Bd2,d4,f2,f4,h8\"] {moves}"), None);
    assert_eq!(turns(&game("e1xe5 d2-c1").unwrap()), "e1xg3xe5 d2-c1");
    assert!(game("e1xe5").unwrap_err().contains("move 1. e1xe5: 2 captures fit"));
}

#[test]
fn a_capture_may_be_written_hop_by_hop() {
    for (text, expected) in [
        ("[FEN \"W:Wa1:Bb2,d4,f6,a7\"] 1. a1xc3 c3xe5 2. e5xg7 a7-b6", "a1xc3xe5xg7 a7-b6"),
        ("[FEN \"W:W29:B25,18,4\"] 29-22 22-15 4-8", "a1xc3xe5 h8-g7"),
        ("[GameType \"21\"][FEN \"B:W8,15,29:B4\"] 4x11 11x18 29-25", "a1xc3xe5 h8-g7"),
        (
            "[Rules \"8x8+huff\"][FEN \"W:Wa1:Bb2,d4,h8,a7:Oa7\"] huff a7 a1xc3 c3xe5",
            "huff a7 a1xc3xe5",
        ),
    ] {
        assert_eq!(turns(&only(text, None).unwrap()), expected);
    }
}

#[test]
fn the_25_move_draw_does_not_bind_a_record() {
    let shuffle = ["a3-b4 ", "h6-g5 ", "b4-a3 ", "g5-h6 "].into_iter().cycle();
    for (plies, result, outcome) in [
        (50, "*", Some(Outcome::Draw(DrawBy::IdleMoves))),
        (50, "1-0", Some(Outcome::Win(Side::Cream, WinBy::Record))),
        (51, "*", None),
        (2000, "1-1", Some(Outcome::Draw(DrawBy::Record))),
    ] {
        let moves: String = shuffle.clone().take(plies).collect();
        let game = only(&format!("[FEN \"W:WKa3:BKh6\"] {moves} {result}"), None).unwrap().game;
        assert_eq!((game.turns().len(), game.outcome()), (plies, outcome));
        round_trip(&game);
    }
}

#[test]
fn a_forgotten_brace_spoils_one_game_only() {
    let text = "[Event \"a\"]\nc3-d4 {oh *\n\n[Event \"b\"]\nc3-d4 {fine} *";
    assert_eq!(read(text, None).map(|it| it.is_ok()).collect::<Vec<_>>(), [false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: proptest::test_runner::RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics_and_what_is_read_can_be_written(pieces in prop::collection::vec(
        prop::sample::select(vec![
            "[", "]", "\"", "\\", "{", "}", "(", ")", "/", "*", "%", "$", "\n", " ", "-", "x", ".",
            "é", "“", ";", "+", "huff", "½", "1", "22-18", "c3-d4", "f6-e5", "1-0", "[%huff ", "[Event \"a\"]",
            "[FEN \"", "W:Wc3:Bd4", "[Rules \"8x8+huff\"]", "[GameType \"21\"]", "White",
        ]),
        0..24,
    )) {
        for record in read(&pieces.concat(), None).flatten() {
            let written = record.to_string();
            prop_assert_eq!(only(&written, None).map(|it| it.to_string()), Ok(written));
        }
    }
}
