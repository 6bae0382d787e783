use damhaji::rules::{Position, Rules};

use crate::position;

#[test]
fn numbers_names_and_ranges_give_one_position() {
    assert_eq!(position("8x8", "W:W21-32:B1-12"), position("8x8", "start"));
    assert_eq!(position("10x10", "W:W31-50:B1-20"), position("10x10", "start"));
    assert_eq!(position("12x12", "W:W43-72:B1-30"), position("12x12", "start"));
    #[rustfmt::skip]
    let texts = [
        "W:WK29,21:B14,22", "W:B14,22:WK29,21", "w:wk29,21:b14,22", "W:WKA1,A3:BC5,C3",
        " W: W K29, 21 : B 14, 22 .", "[FEN \"W:WK29,21:B14,22\"]", "“W:WKa1,a3:Bc5,c3”",
        "\u{feff}W:WK29,21,:B14,22:H0:F1\r\n", "W：WK29，21：B14，22",
    ];
    for text in texts {
        assert_eq!(position("8x8", text).to_string(), "W:WKa1,a3:Bc3,c5", "{text}");
    }
    assert_eq!(position("8x8", "B:W:BK1").to_string(), "B:W:BKb8");
}

#[test]
fn the_k_file_is_told_from_a_crown() {
    assert_eq!(position("12x12", "W:Wk11:BK11").to_string(), "W:Wk11:BKi11");
    assert_eq!(position("12x12", "W:WK11,KK1:BL12").to_string(), "W:WKk1,k11:Bl12");
}

#[test]
fn a_bad_fen_names_its_cause() {
    let shape = "a FEN is the side to move, then each side's pieces, like W:Wc3,Ke1:Bf6";
    let cases = [
        ("8x8", "", shape),
        ("8x8", "W:Wa1", shape),
        ("8x8", "X:Wa1:Bh8", shape),
        ("8x8", "W:Wa1:Wc1:Bh8", shape),
        ("8x8", "W:Wa2:Bh8", "a2 is a light square"),
        ("8x8", "W:W33:B1", "33 is not on the 8x8 board"),
        ("8x8", "W:W0:B1", "0 is not on the 8x8 board"),
        ("8x8", "W:W32-21:B1", "\"32-21\" is not a square"),
        ("8x8", "W:Wa1-g1:B1", "\"a1-g1\" is not a square"),
        ("8x8", "W:Wa1:BKa1", "a1 holds two pieces"),
        ("8x8", "W:W20-32:B1", "cream has more than 12 pieces"),
        ("8x8", "W:Wb8:Bh8", "a buah on b8 would be a haji: write Kb8"),
        ("8x8", "W:Wa1:Bh8:Oh8", "offenders need the huff rule"),
        (
            "8x8+huff",
            "W:Wa1:Bh8:Oa1",
            "the offender a1 is not a piece of the side that has just moved",
        ),
        ("8x8", &"1,".repeat(600), "a FEN has at most 1000 characters"),
    ];
    for (rules, fen, cause) in cases {
        let error = Position::from_fen(rules.parse().unwrap(), fen).unwrap_err();
        assert_eq!(error.to_string(), cause, "{fen}");
    }
}

#[test]
fn rule_words_come_in_any_order_but_cannot_conflict() {
    let read = |text: &str| text.parse::<Rules>().map(|rules| rules.to_string());
    assert_eq!(read("Short + MOST + 10×10").unwrap(), "10x10+most+short");
    assert_eq!(
        read("8x8+short+onward").unwrap_err().to_string(),
        "short and onward exclude each other"
    );
    assert!(read("9x9").unwrap_err().to_string().starts_with("unknown rule \"9x9\""));
}
