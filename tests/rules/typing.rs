use damhaji::rules::TurnError;

use crate::position;

fn read(rules: &str, fen: &str, text: &str) -> String {
    match position(rules, fen).parse_turn(text) {
        Ok(turn) => turn.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_move_is_read_however_a_phone_types_it() {
    #[rustfmt::skip]
    let texts = [
        "c3-d4", "C3-D4", "c3d4", "C3d4", "c3 d4", " c3  -  d4 ", "c3–d4", "c3—d4", "c3xd4", "c3×d4",
        "c3:d4", "c3,d4", "c3, d4.", "c3>d4", "c3 -> d4", "c3→d4", "c3/d4", "c3.d4", "c3 to d4",
        "c3 ke d4", "c3-d4!", "c3-d4?!", "“c3-d4”", "`c3-d4`", "**c3-d4**", "c3-d4 😎", "c 3 d 4",
        "Ｃ３－Ｄ４", "c3\u{a0}d4", "\u{200e}c3-d4\n", "1. c3-d4", "1...c3-d4", "22-18", "22 18",
        "22.18", "22. 18", "2218", "22x18", "1. 22-18", "22-d4", "Kc3-d4", "move c3 to d4 lah",
    ];
    for text in texts {
        assert_eq!(read("8x8", "start", text), "c3-d4", "{text:?}");
    }
    assert_eq!(read("8x8", "W:WKe1:Bh8", "Ke1 ke f2"), "e1-f2");
    assert_eq!(read("12x12", "B:Wk11,i9:Bl12", "L12J10H8"), "l12xj10xh8");
}

#[test]
fn talk_is_not_a_move() {
    for text in
        ["", "?", "hello", "c3-d4 was bad", "nice c3-d4", "huff", "to", "see you at 10", "好"]
    {
        assert_eq!(
            position("8x8", "start").parse_turn(text),
            Err(TurnError::Malformed),
            "{text:?}"
        );
    }
    assert_eq!(read("8x8", "start", &"c3".repeat(200)), "a move has at most 250 characters");
}

#[test]
fn start_and_end_are_enough_where_one_move_fits() {
    assert_eq!(read("8x8", "W:Wa3,g3:Bb4,f4,f6", "g3xg7"), "g3xe5xg7");
    let fork = "W:Wc1:Bb2,d2,b4,d4";
    assert_eq!(read("8x8", fork, "c1xc5"), "2 captures fit: write every landing square");
    assert_eq!(read("8x8", fork, "c1 via e3 to c5"), "c1xe3xc5");
    assert_eq!(read("8x8", "W:WKc5:Bf6,b4,d4,f4", "c5xa3"), "c5xa3");
}

#[test]
fn a_refusal_names_the_rule() {
    #[rustfmt::skip]
    let cases = [
        ("8x8", "start", "c3-c4", "c4 is a light square"),
        ("8x8", "start", "g3-i5", "i5 is not on the 8x8 board"),
        ("8x8", "start", "22-33", "33 is not on the 8x8 board"),
        ("8x8", "start", "d4-e5", "there is no piece on d4"),
        ("8x8", "start", "b6-a5", "the piece on b6 is the opponent's"),
        ("8x8", "start", "c3", "c3 needs a square to go to"),
        ("8x8", "start", "c3-c5", "c3 and c5 are not on one diagonal"),
        ("8x8", "start", "b2-c3", "c3 is occupied"),
        ("8x8", "start", "b2-d4", "c3 is in the way"),
        ("8x8", "start", "c3-e5", "a buah steps one square, or jumps an adjacent piece"),
        ("8x8", "start", "c3-d4-e5", "each hop of a chain must capture, and the hop to d4 does not"),
        ("8x8", "start", "huff b6 c3-d4", "this table does not huff"),
        ("8x8", "W:We5:Bd4,h8", "e5xc3", "a buah cannot go backward"),
        ("8x8", "W:Wc3,g3:Bd4,h8", "g3-h4", "c3 must capture d4"),
        ("8x8", "W:Wc3,g3:Bd4,h8", "c3xd4", "a capture lands behind the piece it takes: c3xe5"),
        ("8x8", "W:Wg3:Bf4,f6", "g3xe5", "from e5 the capture must go on over f6"),
        ("8x8", "W:Wc1:Bb2,b4,d6,h8", "c1xc5", "from c5 the capture must go on over d6"),
        ("8x8", "W:Wa1:Bb2,d4,f6", "a1xe5", "from e5 the capture must go on over f6"),
        ("8x8+most", "W:Wa1,g1:Bb2,b4,f2,f4,f6", "a1xa5", "the longest capture is due, such as g1xe3xg5xe7"),
        ("8x8", "W:Wb6:Bc7,e7", "b6xd8xf6", "being crowned on d8 ends the move"),
        ("8x8", "W:WKa1:Bc3,d4", "a1xe5", "d4 is in the way"),
        ("8x8", "W:WKe5:Bf6,c3", "e5xg7xb2", "f6 is in the way"),
        ("8x8+most", "W:Wa3,g3:Bb4,f4,f6", "a3xc5", "the longest capture is due, such as g3xe5xg7"),
        ("8x8+onward", "W:WKa1:Bc3,c5", "a1xe5", "the haji must land where it can capture again, as in a1xd4xa7"),
        ("8x8+short", "W:WKa1:Bh8", "a1-c3", "a short haji steps one square, or jumps an adjacent piece"),
        ("8x8+huff", "W:Wc3:Bf6,h8:Of6", "huff h8 c3-d4", "h8 is not an offender"),
        ("8x8+huff", "W:Wc3:Bf6,h8:Of6", "huff f6", "a move must follow the huff of f6"),
        ("8x8+huff", "W:Wa1:Bb2,c3:Ob2", "a1-b2", "no move is possible without a huff"),
        ("8x8+huff", "W:Wg3:Bf4,f6", "g3xe5", "from e5 the capture must go on over f6"),
    ];
    for (rules, fen, text, refusal) in cases {
        assert_eq!(read(rules, fen, text), refusal, "{text} in {fen}");
    }
}

#[test]
fn a_huff_is_read_before_its_move() {
    for text in ["huff f6 c3-d4", "Huff F6, c3d4", "hufff6c3d4", "huff 11 22-18", "f6 huff c3-d4"] {
        assert_eq!(read("8x8+huff", "W:Wc3:Bf6,h8:Of6", text), "huff f6 c3-d4", "{text}");
    }
}

#[test]
fn a_turn_from_another_position_is_refused() {
    let turn = position("12x12", "start").parse_turn("k5-l6").unwrap();
    assert!(position("8x8", "start").play(&turn).is_err());
}
