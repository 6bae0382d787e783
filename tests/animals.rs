//! Each animal's character on chosen positions, and the order of the ladder.

use std::collections::BTreeSet;

use damhaji::animals::Animal::{self, Enggang, Harimau, Kancil, Memerang};
use damhaji::animals::Effort;
use damhaji::game::Game;
use damhaji::rules::{Position, Side};

const LADDER: [Animal; 4] = [Memerang, Enggang, Harimau, Kancil];

fn game(rules: &str, fen: &str) -> Game {
    Game::new(Position::from_fen(rules.parse().unwrap(), fen).unwrap())
}

/// What an animal plays with each of 100 seeds.
fn choices(animal: Animal, game: &Game) -> Vec<String> {
    (0..100).map(|seed| animal.choose(game, Effort::Quick, seed).unwrap().to_string()).collect()
}

fn repertoire(animal: Animal, game: &Game) -> Vec<String> {
    BTreeSet::from_iter(choices(animal, game)).into_iter().collect()
}

fn play_out(mut game: Game, cream: Animal, red: Animal, seed: u64) -> Game {
    loop {
        let animal = if game.position().side_to_move() == Side::Cream { cream } else { red };
        let Some(turn) = animal.choose(&game, Effort::Quick, seed) else { return game };
        game.play(turn).unwrap();
    }
}

fn opening(rules: &str) -> Game {
    Game::new(Position::start(rules.parse().unwrap()))
}

#[test]
fn memerang_plays_anything_legal() {
    assert_eq!(repertoire(Memerang, &opening("8x8")).len(), 7);
}

#[test]
fn memerang_alone_sometimes_forgets_to_capture() {
    let game = game("8x8+huff", "W:Wc3,g3,a1:Bd4,h8,b8");
    let forgotten = choices(Memerang, &game).iter().filter(|turn| *turn != "c3xe5").count();
    assert!((10..45).contains(&forgotten), "{forgotten} of 100");
    for animal in [Enggang, Harimau, Kancil] {
        assert_eq!(repertoire(animal, &game), ["c3xe5"], "{animal}");
    }
}

#[test]
fn enggang_takes_one_safely_rather_than_two_at_a_price() {
    let game = game("8x8", "W:Wb4,d4,g3:Bc5,e5,e7");
    let enggang = repertoire(Enggang, &game);
    assert_eq!(enggang, ["d4xb6"]);
    assert_eq!(repertoire(Kancil, &game), ["d4xf6xd8"]);
}

#[test]
fn harimau_sets_up_a_threat_on_two_pieces() {
    // From a3, the buah threatens b4 and then b6 or d6.
    let game = game("8x8", "W:Wb2,e3,h2:Bb4,b6,d6");
    assert_eq!(repertoire(Harimau, &game), ["b2-a3"]);
    assert!(!repertoire(Kancil, &game).contains(&"b2-a3".to_owned()));
}

#[test]
fn kancil_exchanges_when_ahead_and_not_when_behind() {
    // c5-d6 gives a buah to c7, and f4 takes one back.
    assert_eq!(repertoire(Kancil, &game("8x8", "W:Wc3,c5,f4,g3,h4:Ba5,a7,c7,h6")), ["c5-d6"]);
    let behind = game("8x8", "W:Wc3,c5,f4,g3,h4:Ba5,a7,c7,h6,h8,g7");
    assert!(!repertoire(Kancil, &behind).contains(&"c5-d6".to_owned()));
}

#[test]
fn kancil_gives_one_to_take_two() {
    let game = game("8x8", "W:Wb2,e3,f2,f4:Bb6,f6,g7,h6");
    // f6xd4 is forced, and then e3xc5xa7.
    assert_eq!(repertoire(Kancil, &game), ["f4-e5"]);
    assert!(!repertoire(Enggang, &game).contains(&"f4-e5".to_owned()));
}

#[test]
fn every_animal_huffs_when_it_pays_and_only_then() {
    let free_piece = game("8x8+huff", "W:Wa1,c1:Bf6,h8,b8:Of6");
    // Huffing d4 would remove the first of three pieces that c3 can take.
    let stepping_stone = game("8x8+huff", "W:Wa1,e1:Bb2,d4,f6,b8:Ob2");
    for animal in LADDER {
        assert!(
            choices(animal, &free_piece).iter().all(|turn| turn.starts_with("huff f6")),
            "{animal}"
        );
        assert!(
            choices(animal, &stepping_stone).iter().all(|turn| !turn.starts_with("huff")),
            "{animal}"
        );
    }
}

#[test]
fn kancil_breaks_a_run_of_idle_moves_when_it_is_winning() {
    let mut game = game("8x8", "W:WKg1,Kh4,Kf2,g5:BKa3");
    for text in ["g1-h2", "a3-b2", "h2-g1", "b2-a3"].into_iter().cycle().take(48) {
        game.play(game.position().parse_turn(text).unwrap()).unwrap();
    }
    assert!(choices(Kancil, &game).iter().all(|turn| turn.starts_with("g5")));
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    for animal in LADDER {
        let record = |seed| {
            let game = play_out(opening("8x8"), animal, animal, seed);
            game.turns().map(ToString::to_string).collect::<Vec<_>>()
        };
        assert_eq!(record(3), record(3));
        let different = (0..6).map(record).collect::<BTreeSet<_>>().len();
        assert!(different >= 5, "{animal} played {different} different games of 6");
    }
}

#[test]
fn games_end_legally_under_every_variant() {
    for board in ["8x8", "10x10", "12x12"] {
        for duty in ["", "+most", "+huff", "+most+huff"] {
            for haji in ["", "+short", "+onward"] {
                let rules = format!("{board}{duty}{haji}");
                for (strong, weak) in [(Kancil, Enggang), (Harimau, Memerang)] {
                    let outcome = play_out(opening(&rules), strong, weak, 1).outcome().unwrap();
                    assert_ne!(
                        outcome.winner(),
                        Some(Side::Red),
                        "{weak} beat {strong} at {rules}"
                    );
                }
            }
        }
    }
}

#[test]
fn each_animal_scores_three_quarters_against_the_one_below() {
    const GAMES: u64 = 40;
    for rules in ["8x8", "8x8+short", "8x8+huff"] {
        for (&lower, &upper) in LADDER.iter().zip(&LADDER[1..]) {
            let half_points = |seed| {
                let (side, cream, red) = if seed % 2 == 0 {
                    (Side::Cream, upper, lower)
                } else {
                    (Side::Red, lower, upper)
                };
                let winner = play_out(opening(rules), cream, red, seed).outcome().unwrap().winner();
                winner.map_or(1, |winner| if winner == side { 2 } else { 0 })
            };
            let percent = (0..GAMES).map(half_points).sum::<u64>() * 50 / GAMES;
            println!("{rules}: {upper} scores {percent}% against {lower}");
            assert!(percent >= 75);
        }
    }
}
