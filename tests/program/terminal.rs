use tempfile::TempDir;

use crate::{command, finish, run};

#[test]
fn with_no_token_it_explains_and_plays_in_the_terminal() {
    let ran = run(&[], "/dam play animal:enggang fen: W:Wc3:Bd4\n1\n");
    assert!(ran.succeeded && ran.err.contains("Reset Token"), "{}", ran.err);
    assert!(
        ran.out.contains(
            "[1] c3xe5\n[2] First lesson  [3] Choose opponent  [4] Resign  [5] Hint  [6] Help"
        ),
        "{}",
        ran.out
    );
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
        out.contains("your game is in #2")
            && out.contains("Siti: h6-g5")
            && !out.contains("Siti: c3"),
        "{out}"
    );
}

#[test]
fn a_private_question_adds_its_buttons_after_the_boards() {
    let out = run(&["play"], "/dam play\n/dam resign\n13\n").out;
    assert!(
        out.contains("[13] Confirm  [14] Keep playing") && out.contains("Player resigned"),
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

#[test]
fn two_people_play_a_rated_game_across_runs() {
    let folder = TempDir::new().unwrap();
    let play = |script: &str, expected: &[&str]| {
        let out = finish(&mut command(folder.path(), &["play"]), script).out;
        assert!(expected.iter().all(|it| out.contains(it)), "{expected:?} in {out}");
    };
    play("/as Ali\n/dam challenge @Siti clock:10+5 rated:yes\n", &["@Siti\n", "Expires in 15 min"]);
    play("/as siti\n1\n/go 2\n/press Batu\n", &["siti has picked"]);
    play(
        "/as Ali\n/go 2\n/press burung\n/as Siti\nc3-d4\n/dam draw\n/as Ali\nb6-a5\n/as Siti\n/dam draw\n/as Ali\n/press My view\n",
        &["so siti starts", "Time runs out in 10 min", "siti offers a draw", "only for Ali"],
    );
    play(
        "/as Ali\n/go 2\n/press Accept\n/dam export\n/dam profile\n/dam leaderboard\n",
        &["── #1 ──\n🏁 siti v Ali\nDrawn by agreement.", "0 won, 1 drawn", "Ali · 1500?"],
    );
    assert!(std::fs::read(folder.path().join("data/chart.png")).unwrap().starts_with(b"\x89PNG"));
    play(
        "/dam-admin language ms\n/dam import data/damhaji-1.pdn\n/dam privacy\n/press padam data saya\n/press sahkan\n/dam games\n",
        &[
            "Satu permainan diimport",
            "Seri atas persetujuan",
            "telah dipadam",
            "Belum ada permainan",
        ],
    );
}

#[test]
fn a_piece_that_is_picked_against_a_person_is_shown_in_private() {
    let script = "/dam challenge side:cream missed:huff\n/as Siti\n1\n/as Player\n/go 2\n/press c3\n/press d4\n";
    let out = run(&["play"], script).out;
    let asked = out.split("── ").find(|message| message.contains("Where should c3 go?")).unwrap();
    assert!(asked.starts_with("#2, only for Player") && out.contains("Player: c3-d4"), "{out}");
}

#[test]
fn the_leaderboard_turns_its_pages() {
    let game = |pair: u8| {
        format!(
            "/go 1\n/as W{pair}\n/dam challenge side:cream rated:yes\n/as L{pair}\n/press accept\n\
             /go {}\n/as W{pair}\nc3-d4\n/as L{pair}\nb6-a5\n/dam resign\n/press confirm\n",
            pair + 2
        )
    };
    let script = (0..6).map(game).collect::<String>() + "/dam leaderboard\n/press next page\n";
    let out = run(&["play"], &script).out;
    assert!(out.contains("Leaderboard, page 1 of 2\n1. W0 · 1662? · 1 game"), "{out}");
    assert!(out.contains("Leaderboard, page 2 of 2\n11. L4 · 1338? · 1 game\n12. L5"), "{out}");
}
