use std::fs;

use tempfile::TempDir;

use crate::{Ran, command, finish, run};

fn read_file(bytes: &[u8], arguments: &[&str]) -> Ran {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("games.pdn"), bytes).unwrap();
    finish(&mut command(folder.path(), &[&["pdn", "games.pdn"], arguments].concat()), "")
}

#[test]
fn a_file_comes_out_clean_however_it_was_saved() {
    let text = "[White \"Zoë\"]\r\n1. 22-18! {a (note)} f6-e5 (1... b6-a5) 2. d4:f6 g7xe5 2-0\r\n";
    let clean = "[White \"Zoë\"]\n[Result \"1-0\"]\n[GameType \"39,W,8,8,A0,0\"]\n[Rules \"8x8\"]\n\n\
                 1. c3-d4 f6-e5 2. d4xf6 g7xe5 *\n";
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &utf16, clean.as_bytes()] {
        let ran = read_file(bytes, &[]);
        assert_eq!((ran.succeeded, ran.out.as_str(), ran.err.as_str()), (true, clean, ""));
    }
    assert_eq!(run(&["pdn", "-"], text).out, clean);
    let latin = read_file(b"[White \"Zo\xeb\"] c3-d4", &[]);
    assert!(latin.out.contains("1. c3-d4") && latin.err.contains("not all UTF-8"));
}

#[test]
fn english_checkers_is_read_with_the_short_rule() {
    let ran = read_file(b"[Black \"A\"] 1. 11-15 23-19 0-1", &["--rules", "8x8+short"]);
    assert!(ran.out.starts_with("[White \"A\"]\n[Result \"0-1\"]"), "{}", ran.out);
    assert!(ran.out.ends_with("[Rules \"8x8+short\"]\n\n1. c3-d4 d6-c5 *\n"), "{}", ran.out);
}

#[test]
fn a_bad_game_fails_the_run_and_the_good_ones_are_still_printed() {
    let ran = read_file(b"c3-d4 * c3-d4 f6-f4 * a3-b4", &[]);
    assert!(!ran.succeeded && ran.out.matches("[Rules").count() == 2);
    assert!(
        ran.err.contains("game 2, move 1... f6-f4: ") && ran.err.contains("1 of 3"),
        "{}",
        ran.err
    );

    for (bytes, cause) in
        [(Vec::new(), "holds no game"), (vec![b' '; (32 << 20) + 1], "at most 32 MiB")]
    {
        let ran = read_file(&bytes, &[]);
        assert!(!ran.succeeded && ran.err.contains(cause), "{}", ran.err);
    }
    assert!(run(&["pdn", "absent.pdn"], "").err.contains("cannot read absent.pdn"));
}

#[test]
fn hops_are_joined_and_other_tags_name_the_game_and_its_players() {
    let ran = read_file(include_bytes!("hops.pdn"), &[]);
    assert!(ran.out.starts_with("[White \"Ali\"]\n[Black \"Siti\"]\n"), "{}{}", ran.out, ran.err);
    assert!(ran.out.contains("[Rules \"8x8+short\"]") && ran.out.ends_with("\n1. a1xe5 h8-g7 *\n"));
}

#[test]
fn a_record_may_go_on_past_the_house_draw() {
    let ran = read_file(include_bytes!("long-ending.pdn"), &[]);
    assert!(ran.out.contains("[Result \"1/2-1/2\"]") && ran.out.contains("28. "), "{}", ran.err);
}

#[test]
fn its_own_output_is_read_up_to_the_longest_game() {
    let longest = format!("[FEN \"B:WKa3:BKh6\"] {}", "h6-g5 a3-b4 g5-h6 b4-a3 ".repeat(500));
    let clean = read_file(longest.as_bytes(), &[]).out;
    assert!(clean.ends_with("1001. b4-a3 *\n"), "{clean}");
    assert_eq!(read_file(clean.as_bytes(), &[]).out, clean);
}
