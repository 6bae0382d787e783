use rand::{SeedableRng, rngs::ChaCha8Rng};

use crate::animals::endgames::{Endgames, Value};
use crate::coach::{Drill, Goal, Progress, TURNS_TO_HOLD};
use crate::game::Game;
use crate::rules::Side;

#[test]
fn a_drill_can_be_done_and_every_turn_is_judged_as_the_tables_have_it() {
    let tables = Endgames::build("8x8+short".parse().unwrap(), 4);
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for goal in [Goal::Win, Goal::Hold].repeat(50) {
        let mut drill = Drill::choose(&tables, goal, &mut rng);
        let mut game = Game::new(drill.position);
        let mut slips = 0;
        loop {
            assert_eq!(drill.to_string().parse::<Drill>().unwrap(), drill);
            for turn in game.position().legal_turns() {
                let mut tried = game.clone();
                tried.play(turn.clone()).unwrap();
                let expected = match tables.value_of(tried.position(), tried.idle_turns()).unwrap()
                {
                    Value::Win(_) => Some(true),
                    Value::Draw if goal == Goal::Win => Some(false),
                    Value::Draw | Value::Loss(_) => None,
                };
                let slip = match drill.play(&tables, &turn).unwrap() {
                    Progress::Slipped { is_lost, .. } => Some(is_lost),
                    Progress::Kept(..) | Progress::Done(_) => None,
                };
                assert_eq!(slip, expected, "{drill} {turn}");
                slips += usize::from(slip.is_some());
            }

            let turn = drill.best_turn(&tables).unwrap();
            game.play(turn.clone()).unwrap();
            match drill.play(&tables, &turn).unwrap() {
                Progress::Kept(reply, next) => {
                    game.play(reply).unwrap();
                    // Perfect play never gives the solver more than the drill began with.
                    let is_won = matches!(
                        tables.value_of(game.position(), game.idle_turns()),
                        Some(Value::Win(_))
                    );
                    assert_eq!(is_won, goal == Goal::Win, "{drill}");
                    drill = next;
                }
                Progress::Done(_) => break,
                Progress::Slipped { .. } => panic!("{drill}"),
            }
        }
        assert!(slips >= 2, "{drill}");
        match goal {
            Goal::Win => assert_eq!(game.outcome().unwrap().winner(), Some(Side::Cream)),
            Goal::Hold => assert!(drill.turns < TURNS_TO_HOLD && game.outcome().is_none()),
        }
    }
}

#[test]
fn a_win_slips_when_too_few_moves_are_left_before_the_draw() {
    let tables = Endgames::build("8x8+short".parse().unwrap(), 3);
    let progress = |idle| {
        let drill: Drill = format!("win;8x8+short;W.WKa1,Kc1.BKg7;{idle};0").parse().unwrap();
        drill.play(&tables, &drill.best_turn(&tables).unwrap()).unwrap()
    };
    assert!(matches!(progress(0), Progress::Kept(..)));
    assert!(matches!(progress(46), Progress::Slipped { is_lost: false, .. }));
}
