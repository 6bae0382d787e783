use super::game;
use crate::animals::{Analyst, Animal, Effort};
use crate::coach::{Gist, Hint, Reason, Standing};
use crate::game::{Game, WinBy};
use crate::rules::{Kind, Position, Square};

fn hint(game: &Game) -> Hint {
    let turn = Hint::best_turn(&mut Analyst::new(None), game).unwrap();
    Hint::explain(&mut Analyst::new(None), game, &turn).unwrap()
}

#[test]
fn each_reason_is_given_where_it_holds() {
    let reason = |rules, fen| hint(&game(rules, fen)).reason;
    let nothing = Gist::default();
    assert_eq!(reason("8x8", "W:Wc3,a1:Bd4,h8"), Reason::Forced);
    assert_eq!(
        reason("8x8", "W:Wb2,c1,e1,e3,f2,f4:Bb6,b8,d8,f6,g7,h6"),
        Reason::Gains(Gist { gives: 1, takes: 2, ..nothing })
    );
    assert!(matches!(
        reason("8x8", "W:Wc7,a1,c1,e1:Bh6,h8"),
        Reason::Gains(Gist { crowns: true, .. })
    ));
    assert_eq!(
        reason("8x8", "W:Wf2,h2:Bh4"),
        Reason::Gains(Gist { wins: Some(WinBy::NoMoves), ..nothing })
    );
    assert!(matches!(
        reason("8x8+huff", "W:Wa1,c1,e1:Bf6,h8,b8:Of6"),
        Reason::Gains(Gist { takes: 1, .. })
    ));

    let start = Position::start("12x12".parse().unwrap());
    assert_eq!(hint(&Game::new(start)).reason, Reason::Quiet(Standing::Level));

    let game = game("8x8", "W:Wb2,d4,g1,e1,c1:BKh8,b8,d8");
    let square = |name| Square::parse(name, start.rules().board).unwrap();
    let turn = game.position().parse_turn("b2-c3").unwrap();
    assert_eq!(
        Hint::explain(&mut Analyst::new(None), &game, &turn).unwrap().reason,
        Reason::Saves { piece: square("d4"), attacker: square("h8"), kind: Kind::Haji }
    );
}

#[test]
fn whatever_a_reason_claims_happens_on_the_board() {
    let mut claims = 0;
    for rules in ["8x8", "8x8+short+huff", "10x10+most", "12x12+onward"] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, 5) {
            game.play(turn).unwrap();
            if !game.turns().len().is_multiple_of(9)
                || game.outcome().is_some()
                || game.turns().len() > 60
            {
                continue;
            }
            let before = game.position();
            let Hint { line, reason } = hint(&game);
            let side = before.side_to_move();
            let end = line.game().position();
            assert_eq!(line.game().start(), before);
            match reason {
                Reason::Gains(gist) | Reason::Trades(gist) => {
                    let lost = |side| (before.count(side) - end.count(side)) as usize;
                    assert_eq!((gist.gives, gist.takes), (lost(side), lost(!side)), "{before}");
                    claims += 1;
                }
                Reason::Saves { piece, .. } => {
                    assert_eq!(before.piece_at(piece).unwrap().side, side);
                    assert!(before.play(line.first()).unwrap().capturers().is_empty());
                }
                Reason::Forced => assert_eq!(before.legal_turns().len(), 1),
                Reason::Quiet(_) => {}
            }
        }
    }
    assert!(claims >= 5, "{claims}");
}
