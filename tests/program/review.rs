//! `damhaji review`.

use crate::run;

const SET_UP: &str = "[FEN \"B:Wb2,c1,e1,e3,f2,f4:Bb6,b8,d8,e7,g7,h6\"]";

#[test]
fn a_blunder_gets_its_mark_and_a_better_line_and_the_result_is_pdn_again() {
    let games = format!("{SET_UP} e7-f6 f4-e5 f6xd4 e3xa7 1-0\n\n1. a3-b4 h6-g5 *");
    let ran = run(&["review", "-"], &games);
    assert!(ran.succeeded && ran.err.is_empty(), "{}", ran.err);
    assert!(
        ran.out.contains("\n1... e7-f6?? (1... ")
            && ran.out.contains(") 2. f4-e5 f6xd4 3. e3xa7 *")
    );
    assert!(ran.out.matches('?').count() == 2 && ran.out.ends_with("1. a3-b4 h6-g5 *\n"));
    assert_eq!(run(&["pdn", "-"], &ran.out).out, run(&["pdn", "-"], &games).out);
    assert_eq!(run(&["review", "-"], &ran.out).out, ran.out);
}

#[test]
fn a_bad_game_is_named_and_the_others_are_still_reviewed() {
    let ran = run(
        &["review", "-", "--rules", "8x8+huff"],
        "c3-c4 * c3-d4 b6-c5 a3-b4 {[%huff d4]} c5xa3 *",
    );
    assert!(!ran.succeeded && ran.err.contains("1 of 2 games"), "{}", ran.err);
    assert!(
        ran.out.contains("2. a3-b4?? (2. d4xb6") && ran.out.contains("2... c5xa3"),
        "{}",
        ran.out
    );
}
