use tempfile::TempDir;

use crate::{command, finish, run};

#[test]
fn with_no_token_it_explains_and_plays_in_the_terminal() {
    let ran = run(&[], "/dam play animal:enggang fen: W:Wc3:Bd4\n1\n");
    assert!(ran.succeeded && ran.err.contains("Reset Token"), "{}", ran.err);
    assert!(ran.out.contains("[1] c3xe5\n[2] Resign  [3] Help"), "{}", ran.out);
    assert!(ran.out.contains("Player wins: Enggang has no piece left."), "{}", ran.out);
    assert!(!ran.out.contains('\u{1b}'), "colour is for terminals only");
}

#[test]
fn the_board_is_coloured_on_request() {
    let folder = TempDir::new().unwrap();
    let ran = finish(command(folder.path(), &["play"]).env("CLICOLOR_FORCE", "1"), "/dam play\n");
    assert!(ran.out.contains("\u{1b}[48;5;17m"));
}

#[test]
fn a_seed_repeats_a_whole_game() {
    let script = format!("/dam play harimau\n{}", "1\n".repeat(30));
    let positions = |seed| {
        let out = run(&["play", "--seed", seed], &script).out;
        let mut lines: Vec<_> =
            out.lines().filter(|it| it.starts_with("Cream to move")).map(String::from).collect();
        lines.dedup();
        lines
    };
    assert_eq!(positions("4"), positions("4"));
    assert_ne!(positions("4"), positions("5"));
}

#[test]
fn a_game_and_its_picture_are_kept_between_runs() {
    let folder = TempDir::new().unwrap();
    finish(&mut command(folder.path(), &["play"]), "/dam play\r\nC3 D4\r\n");
    assert!(std::fs::read(folder.path().join("data/board.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(!folder.path().join("data/damhaji.sqlite").exists(), "the bot's database is apart");
    assert!(finish(&mut command(folder.path(), &["play"]), "").out.contains("Player: c3-d4"));
}

#[test]
fn another_speaker_is_an_onlooker_and_gets_a_thread() {
    let script = "/dam play\n/as Siti\nc3-d4\n1\n/dam play side:red\n/go 2\n@damhaji h6g5\n";
    let out = run(&["play"], script).out;
    assert!(out.contains("only for Siti ──\nThis is Player's game."), "{out}");
    assert!(
        out.contains("yours is in #2") && out.contains("Siti: h6-g5") && !out.contains("Siti: c3"),
        "{out}"
    );
}

#[test]
fn a_private_question_adds_its_buttons_after_the_boards() {
    let out = run(&["play"], "/dam play\n/dam resign\n10\n").out;
    assert!(
        out.contains("[10] Confirm  [11] Keep playing") && out.contains("Player resigned"),
        "{out}"
    );
}

#[test]
fn mistyped_commands_are_explained() {
    let out =
        run(&["play"], "/dam dance\n/dam play animal:gajah\n/dam play colour:red\n/dam move\n").out;
    for advice in [
        "I do not know that command",
        "animal can be memerang, enggang, harimau or kancil",
        "no option called colour",
        "needs its move option",
    ] {
        assert!(out.contains(advice), "{out}");
    }
}
