use std::collections::BTreeMap;

use damhaji::rules::{Illegal, Position, Rules, TurnError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::naive::{Board, Man, name};
use crate::position;

/// Any rules, with pieces strewn about and sometimes offenders among them.
fn boards() -> impl Strategy<Value = Board> {
    let rules = (
        select(&[8_i8, 10, 12]),
        select(&["", "+most"]),
        select(&["", "+huff"]),
        select(&["", "+short", "+onward"]),
    );
    let men = vec((0..12_i8, 0..12_i8, any::<bool>(), 0..3, 0..6), 1..40);
    (rules, men, any::<bool>()).prop_map(|((width, most, huff, haji), men, cream_moves)| {
        let rules = format!("{width}x{width}{most}{huff}{haji}");
        let mut board =
            Board { rules, width, men: BTreeMap::new(), cream_moves, offenders: [].into() };
        for (file, rank, cream, crown, guilt) in men {
            let rank = rank % width;
            let at = (file % (width / 2) * 2 + rank % 2, rank);
            let fellows = board.men.values().filter(|man| man.cream == cream).count();
            if fellows < 12 && !board.men.contains_key(&at) {
                let haji = crown == 0 || rank == if cream { width - 1 } else { 0 };
                board.men.insert(at, Man { cream, haji });
                if guilt == 0 && cream != cream_moves && !huff.is_empty() {
                    board.offenders.insert(at);
                }
            }
        }
        board
    })
}

fn real(board: &Board) -> Position {
    position(&board.rules, &board.fen())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1915),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_generators_agree_along_random_games(mut board in boards(), picks in vec(any::<Index>(), 6)) {
        for pick in picks {
            let position = real(&board);
            let mut expected = board.turns();
let legal = position.legal_turns();
            prop_assert_eq!(legal.len(), expected.len(), "{:?}", position);
            prop_assert_eq!(position.perft(1), expected.len() as u64);
            for turn in &expected {
                let listed = legal.iter().find(|it| turn.spellings.contains(&it.to_string()));
                prop_assert!(listed.is_some(), "{:?} lacks {:?}", position, turn.spellings);
                prop_assert_eq!(position.play(listed.unwrap()), Ok(real(&turn.after)));
                for spelling in &turn.spellings {
                    let typed = position.parse_turn(spelling);
                    prop_assert_eq!(typed.as_ref().ok(), listed, "{} in {:?}", spelling, position);
                    prop_assert_eq!(&typed.unwrap().to_string(), spelling);
                }
            }
            if expected.is_empty() {
                break;
            }
            board = expected.swap_remove(pick.index(expected.len())).after;
        }
    }

    #[test]
    fn a_position_survives_being_written(board in boards()) {
        let position = real(&board);
        prop_assert_eq!(Position::from_fen(position.rules(), &position.to_string()), Ok(position));
        prop_assert_eq!(position.rules().to_string(), board.rules);
    }

    #[test]
    fn any_two_squares_are_a_legal_turn_or_get_a_reason(board in boards(), from in any::<Index>()) {
        let position = real(&board);
        let legal = position.legal_turns();
        let from = *board.men.keys().nth(from.index(board.men.len())).unwrap();
        for to in (0..board.width).flat_map(|file| (0..board.width).map(move |rank| (file, rank))) {
            match position.parse_turn(&format!("{}-{}", name(from), name(to))) {
                Ok(turn) => prop_assert!(legal.contains(&turn)),
                Err(error) => prop_assert_ne!(error, TurnError::Illegal(Illegal::NotHere)),
            }
        }
    }

    #[test]
    fn whatever_is_read_is_legal(
        board in boards(),
        text in r"(huff|[a-m][0-9]{1,3}|[0-9]{1,4}|[-x:,. WBKO]|\PC){0,14}",
    ) {
        let position = real(&board);
        if let Ok(turn) = position.parse_turn(&text) {
            prop_assert!(position.legal_turns().contains(&turn));
        }
        if let Ok(read) = Position::from_fen(position.rules(), &format!("W:W{text}:B")) {
            prop_assert_eq!(Position::from_fen(read.rules(), &read.to_string()), Ok(read));
        }
        if let Ok(rules) = text.parse::<Rules>() {
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        }
    }
}
