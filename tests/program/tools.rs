use damhaji::render::Scene;
use damhaji::rules::{Position, Side};
use tempfile::TempDir;

use crate::{command, finish, run};

#[test]
fn moves_lists_one_turn_a_line() {
    assert_eq!(run(&["moves"], "").out, "a3-b4\nc3-b4\nc3-d4\ne3-d4\ne3-f4\ng3-f4\ng3-h4\n");
    let huffing = run(&["moves", "--rules", "8x8+huff", "--fen", "W:Wa1:Bf6,h8:Of6"], "");
    assert_eq!(huffing.out, "a1-b2\nhuff f6 a1-b2\n");
    let lost = run(&["moves", "--fen", "B:Wb2,c1:Ba3"], "");
    assert!(lost.succeeded && lost.out.is_empty());
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run(&["perft", "0"], "").out, "1\n");
    assert_eq!(run(&["perft", "5", "--rules", "12x12"], "").out, "78629\n");
}

#[test]
fn render_writes_the_picture() {
    let folder = TempDir::new().unwrap();
    let ran = finish(
        &mut command(folder.path(), &["render", "--out", "a.png", "--rules", "10x10", "--flip"]),
        "",
    );
    assert!(ran.succeeded && ran.out.is_empty(), "{}", ran.err);
    let expected = Scene::new(Position::start("10x10".parse().unwrap())).seen_from(Side::Red);
    assert!(std::fs::read(folder.path().join("a.png")).unwrap() == expected.to_png());
}

#[test]
fn bad_input_fails_with_its_cause() {
    let cases: [(&[&str], &str); 6] = [
        (&["moves", "--fen", "W:Wa2:Bh8"], "a2 is a light square"),
        (&["moves", "--rules", "8x8+short+onward"], "exclude each other"),
        (&["perft", "deep"], "invalid value 'deep'"),
        (&["render", "--out", "no/such/folder.png"], "cannot write no/such/folder.png"),
        (&["hub", "--animal", "gajah"], "memerang, enggang, harimau, kancil"),
        (&["serve"], "DISCORD_TOKEN is not set"),
    ];
    for (arguments, cause) in cases {
        let ran = run(arguments, "");
        assert!(!ran.succeeded && ran.out.is_empty() && ran.err.contains(cause), "{}", ran.err);
    }
}
