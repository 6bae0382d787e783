use super::{game, lead};
use crate::animals::{Among, Analyst, Animal, Effort};
use crate::coach::{Mark, Review, Reviewer, Standing};
use crate::game::{Game, Outcome, WinBy};
use crate::rules::{Position, Side, Turn};

fn review(game: &Game) -> Review {
    let mut analyst = Analyst::new(None);
    let mut reviewer = Reviewer::new(game.clone());
    while reviewer.step(&mut analyst) {}
    reviewer.finish()
}

fn marked(review: &Review) -> Vec<(usize, Mark)> {
    review.mistakes.iter().filter(|it| it.mark > Mark::Slip).map(|it| (it.ply, it.mark)).collect()
}

fn play_soundly(game: &mut Game, turns: usize) {
    let mut analyst = Analyst::new(None);
    for _ in 0..turns {
        let Some(best) = analyst.best(game, Among::All, 30_000) else { return };
        game.play(best.turn).unwrap();
    }
}

/// A turn that leaves its player this many pieces down, if the plain search plays on.
fn giveaway(game: &Game, pieces: i64) -> Option<Turn> {
    let side = game.position().side_to_move();
    game.position().legal_turns().into_iter().find(|turn| {
        let mut game = game.clone();
        game.play(turn.clone()).unwrap();
        let mut leads = (0..8).map(|_| {
            Animal::Kancil
                .choose(&game, Effort::Quick, 1)
                .into_iter()
                .for_each(|it| game.play(it).unwrap());
            lead(game.position(), side)
        });
        leads
            .nth(3)
            .into_iter()
            .chain(leads)
            .all(|lead| lead == -pieces || (pieces > 1 && lead < -pieces))
    })
}

#[test]
fn a_sound_game_has_no_marks() {
    for (rules, turns) in [("8x8", 70), ("8x8+short+huff", 24), ("12x12+most", 24)] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        play_soundly(&mut game, turns);
        assert_eq!(marked(&review(&game)), [], "{rules}");
    }
}

#[test]
fn a_planted_blunder_is_marked_and_nothing_else_is() {
    for rules in ["8x8", "8x8+short", "8x8+huff+onward", "10x10+most"] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        let blunder = loop {
            play_soundly(&mut game, 1);
            if let Some(turn) =
                giveaway(&game, 2).filter(|_| game.position().capturers().is_empty())
            {
                break turn;
            }
        };
        let ply = game.turns().len();
        let side = game.position().side_to_move();
        game.play(blunder.clone()).unwrap();
        play_soundly(&mut game, 8);
        game.end(Outcome::Win(!side, WinBy::Resignation));

        let review = review(&game);
        assert_eq!(marked(&review), [(ply, Mark::Blunder)], "{rules}");
        assert_eq!(review.standing(ply + 1, side), Standing::Losing, "{rules}");
        let [moment] = review.moments()[..] else { panic!("{rules}") };
        assert!(*moment.punishment.first() == blunder && *moment.better.first() != blunder);
        assert!(lead(moment.punishment.game().position(), side) < 0, "{rules}");
    }
}

#[test]
fn one_dropped_piece_is_marked_on_every_board() {
    for rules in ["8x8", "10x10", "12x12", "12x12+most", "12x12+short"] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        let slip = loop {
            play_soundly(&mut game, 1);
            if let Some(turn) =
                giveaway(&game, 1).filter(|_| game.position().capturers().is_empty())
            {
                break turn;
            }
        };
        let ply = game.turns().len();
        game.play(slip).unwrap();
        play_soundly(&mut game, 4);
        let review = review(&game);
        assert!(
            matches!(marked(&review)[..], [(at, _)] if at == ply),
            "{rules}: {:?}",
            review.chances
        );
    }
}

#[test]
fn a_forced_move_is_never_blamed_but_the_move_that_led_to_it_is() {
    let mut game = game("8x8", "B:Wb2,c1,e1,e3,f2,f4:Bb6,b8,d8,e7,g7,h6");
    for text in ["e7-f6", "f4-e5", "f6xd4", "e3xa7"] {
        game.play(game.position().parse_turn(text).unwrap()).unwrap();
    }
    let review = review(&game);
    assert_eq!(marked(&review), [(0, Mark::Blunder)]);
    assert_eq!(review.loser(), Some(Side::Red));
    assert_eq!(review.mistakes[0].punishment.game().position(), game.position());
}

#[test]
fn in_careless_games_every_mark_has_a_choice_and_lines_that_fit() {
    for (rules, seed) in [("8x8", 1), ("8x8+huff+short", 2), ("8x8+most+huff", 3)] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, seed) {
            game.play(turn).unwrap();
        }
        let review = review(&game);
        assert_eq!(review.chances.len(), game.turns().len() + 1);
        assert_eq!(review.loser(), game.outcome().unwrap().winner().map(|it| !it));
        assert!((1..=3).contains(&review.moments().len()), "{rules}");
        for mistake in &review.mistakes {
            let played = &game.history()[mistake.ply];
            assert!(played.before.legal_turns().len() > 1);
            assert_eq!(*mistake.better.game().start(), played.before);
            assert!(
                *mistake.punishment.first() == played.turn
                    && *mistake.better.first() != played.turn
            );
        }
    }
}
