//! What an animal offers, accepts and remarks on.

use crate::animals::{Concession, Remark, manners};
use crate::game::Game;
use crate::rules::{Position, Side};

fn game(rules: &str, fen: &str, turns: &[&str]) -> Game {
    let mut game = Game::new(Position::from_fen(rules.parse().unwrap(), fen).unwrap());
    for text in turns {
        game.play(game.position().parse_turn(text).unwrap()).unwrap();
    }
    game
}

#[test]
fn it_offers_a_draw_in_a_dead_ending_and_to_resign_in_a_hopeless_one() {
    for (rules, fen, turn, expected) in [
        ("8x8", "B:WKb2:BKf8", "f8-h6", Some(Concession::Draw)),
        ("8x8", "B:WKa1,Kg1:BKf8", "f8-h6", Some(Concession::Draw)),
        ("12x12", "B:WKa1:BKf8,Kd8", "f8-h6", Some(Concession::Draw)),
        ("8x8", "B:Wa1,c1,e1,g1,Kb2:Bf8", "f8-e7", Some(Concession::Resignation)),
        // Two short hajis do catch one, and with buah there is still play.
        ("8x8+short", "B:WKc1:BKf8,Kd8", "f8-e7", None),
        ("8x8", "B:Wa1,c1,e1:Bb8,d8,f8", "f8-e7", None),
        ("8x8", "B:W21-32:B1-11", "b6-a5", None),
    ] {
        let game = game(rules, fen, &[]);
        let turn = game.position().parse_turn(turn).unwrap();
        assert_eq!(manners::offer(&game, &turn, None), expected, "{fen}");
    }
}

#[test]
fn it_accepts_a_draw_only_without_real_chances() {
    for (fen, accepts) in [
        ("W:WKc1:BKf8", true),
        ("W:WKa1:BKf8,Kd8", true),
        ("W:W21-32:B1-8", true),
        ("W:W21-32:B1-12", false),
        ("W:Wa1:BKf8,b8,d8", false),
    ] {
        assert_eq!(
            manners::accepts_draw(&game("8x8", fen, &[]), Side::Red, None),
            accepts,
            "{fen}"
        );
    }
}

#[test]
fn it_remarks_only_on_what_has_happened() {
    use Remark::{
        Crowned, Huffed, LostSeveral, SawComeback, SawCrowning, SprangTrap, TookSeveral, WasHuffed,
    };
    let cases: [(_, _, &[_], &[_]); 8] = [
        (
            "8x8",
            "W:W21-32:B1-12",
            &["e3-f4", "d6-c5", "f2-e3", "c5-d4", "c3xe5", "f6xf2"],
            &[TookSeveral],
        ),
        ("8x8", "W:W21-32:B1-12", &["c3-d4", "f6-g5"], &[]),
        (
            "8x8",
            "W:Wb2,e3,f2,f4:Bb6,f6,g7,h6",
            &["f4-e5", "f6xd4", "e3xa7"],
            &[SprangTrap, TookSeveral],
        ),
        ("8x8", "W:Wb6,h2:Bg3,f2,h8", &["h2xf4", "f2-e1"], &[Crowned]),
        ("8x8", "W:Wa7,a1:Bh8,h6", &["a7-b8", "h6-g5"], &[SawCrowning]),
        (
            "8x8",
            "W:Wa1,c1:Bd4,f4,h8,b8",
            &["c1-d2", "f4-e3", "d2xf4", "d4-c3", "a1-b2", "c3xa1"],
            &[Crowned],
        ),
        (
            "8x8",
            "W:Wc1,a1:Bf4,h8,b8,b4",
            &[
                "c1-d2", "b4-c3", "d2xb4", "f4-e3", "a1-b2", "b8-c7", "b4-a5", "c7-b6", "a5xc7",
                "h8-g7",
            ],
            &[SawComeback],
        ),
        (
            "8x8+huff",
            "W:Wc3,a1:Bd4,h8,b8:Oh8",
            &["huff h8 a1-b2", "huff c3 b8-a7"],
            &[Huffed, WasHuffed],
        ),
    ];
    for (rules, fen, turns, expected) in cases {
        assert_eq!(
            Remark::fitting(&game(rules, fen, turns)).collect::<Vec<_>>(),
            expected,
            "{turns:?}"
        );
    }
    let double = game("8x8", "W:Wc1:Bd2,f4,b8", &["c1xg5", "b8-a7"]);
    assert_eq!(Remark::fitting(&double).collect::<Vec<_>>(), [LostSeveral]);
}
