use std::{collections::HashSet, time::Duration};

use crate::animals::{Animal, Effort};
use crate::chat::games::Pick;
use crate::chat::games::board::{self, Presentation};
use crate::chat::protocol::GameRef;
use crate::clock::Timestamp;
use crate::game::{Clocks, Draft, Game, Hand, Toss};
use crate::ids::{ChannelId, GameId, UserId};
use crate::rules::notation::Attempt;
use crate::rules::{Position, Side};
use crate::session::{Duel, Notes, Offer, Person, Proposal, SavedGame, Setup};
use crate::wording::Language;

/// A game in which a person is to move, with the longest names and ids that are likely.
fn seated(game: Game) -> SavedGame {
    let person = |account| Person::new(UserId(account), "*".repeat(32)).into();
    let setup = Setup::between([person(1), person(2)], None, ChannelId(1));
    SavedGame {
        id: GameId(9_999_999_999),
        setup,
        game,
        revision: 9999,
        draft: Draft::default(),
        undos: 0,
        had_both_moved: false,
        ended_by: None,
        hints: 0,
        notes: Notes::default(),
        board: None,
        started_at: Timestamp(0),
        duel: None,
        import: None,
    }
}

/// Taps every button that there is, and checks that they play exactly the legal turns.
fn explore(game: &Game) {
    let duel = Duel {
        toss: Toss::Won(Hand::Burung),
        offer: Some(Offer { proposal: Proposal::TakeBack, by: Side::Red, declined: false }),
        ..Duel::new(Clocks::new("180+180".parse().unwrap(), Duration::ZERO), true)
    };
    explore_table(&seated(game.clone()));
    explore_table(&SavedGame { duel: Some(duel), ..seated(game.clone()) });
}

fn explore_table(saved: &SavedGame) {
    let position = saved.game.position();
    let presentation = Presentation {
        language: Language::default(),
        viewer: Side::Cream,
        now: Timestamp(0),
        typing: Some(board::Typing::Bare),
        nameless: false,
        has_voice: true,
    };
    let mut pending = vec![Draft::default()];
    let mut seen = HashSet::new();
    let mut played = HashSet::new();
    while let Some(draft) = pending.pop() {
        let message = if saved.duel.is_some() && draft != Draft::default() {
            board::in_private(&saved.drafting(draft), Some(saved.mover()), presentation)
        } else {
            board::message(&saved.drafting(draft), presentation)
        };
        assert!(message.text.contains("Your move"));
        super::limits::fits(&message);
        let ids = message.rows.iter().flatten().map(|button| &button.id);
        for id in ids.filter(|&id| seen.insert(id.clone())) {
            match GameRef::split(id).unwrap().1.parse() {
                Ok(Pick::Show(draft)) => pending.push(draft),
                Ok(Pick::Play(Draft { huff, route, .. })) => {
                    let turn = position.resolve(&Attempt { huff, squares: route }).unwrap();
                    played.insert(turn.to_string());
                }
                Err(()) => {}
            }
        }
    }
    let legal = position.legal_turns().iter().map(ToString::to_string).collect();
    assert_eq!(played, legal, "{position:?}");
}

#[test]
fn most_moves_take_one_tap_on_every_board() {
    for rules in ["8x8", "10x10", "12x12"] {
        let mut taps = Vec::new();
        for seed in 0..40 {
            let mut game = Game::new(Position::start(rules.parse().unwrap()));
            while let Some(turn) = [Animal::Enggang, Animal::Harimau][game.history().len() % 2]
                .choose(&game, Effort::Quick, seed)
            {
                let opening = Draft::default();
                let choosing = board::Choosing::new(game.position(), &opening, Language::default());
                let rows = choosing.unwrap().rows(|pick| pick.to_string());
                let wanted = Pick::Play(Draft::of(&turn)).to_string();
                taps.push(rows.iter().flatten().any(|it| it.id == wanted));
                game.play(turn).unwrap();
            }
        }
        let slow = 100 * taps.iter().filter(|&&is_one| !is_one).count() / taps.len();
        println!("{rules}: {slow}% of {} moves take two taps or more", taps.len());
        assert!(slow <= 20, "{rules}: {slow}");
    }
}

#[test]
fn every_legal_turn_can_be_tapped_within_discords_limits() {
    for rules in ["8x8", "8x8+huff", "10x10+most+huff+onward", "12x12+huff+short", "12x12"] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, 5) {
            explore(&game);
            game.play(turn).unwrap();
        }
    }
    for (rules, fen) in [
        ("8x8", "W:WKb4:Bd6,g5,g3,d2"),
        ("8x8+huff", "W:Wa1:Bb2,c3:Ob2,c3"),
        ("8x8+huff", "W:Wa1:Bh8:Oh8"),
        ("10x10", "W:WKa1:Bb2,b4,b6,b8,d2,d4,d6,d8,f2,f4,f6,f8,h2,h4,h6,h8"),
        ("12x12+huff", "W:W61-72:B1-30:O1-30"),
    ] {
        explore(&Game::new(Position::from_fen(rules.parse().unwrap(), fen).unwrap()));
    }
}
