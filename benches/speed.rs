//! `cargo bench`: the picture, the move generator and the search.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use damhaji::animals::{Animal, Effort};
use damhaji::game::Game;
use damhaji::render::Scene;
use damhaji::rules::Position;

const BOARDS: [&str; 3] = ["8x8", "10x10", "12x12"];

fn start(rules: &str) -> Position {
    Position::start(rules.parse().expect("valid rules"))
}

/// The same crowded middle game in every run.
fn middle_game(rules: &str) -> Game {
    let mut game = Game::new(start(rules));
    while game.turns().len() < 12 || game.position().legal_turns().len() < 5 {
        let turn = Animal::Enggang.choose(&game, Effort::Quick, 1).expect("the game is on");
        game.play(turn).expect("a legal turn");
    }
    game
}

fn pictures(criterion: &mut Criterion) {
    for board in BOARDS {
        let scene = Scene::of_game(&middle_game(board)).as_in_a_game();
        println!("picture/{board}: {} bytes", scene.to_png().len());
        criterion.bench_function(&format!("picture/{board}"), |it| {
            it.iter(|| black_box(&scene).to_png());
        });
    }
}

fn perft(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("perft");
    for (rules, depth) in [("8x8", 9), ("12x12", 7), ("8x8+huff", 6)] {
        let position = start(rules);
        group.throughput(Throughput::Elements(position.perft(depth)));
        group.bench_function(rules, |it| it.iter(|| black_box(&position).perft(depth)));
    }
}

fn searches(criterion: &mut Criterion) {
    for board in BOARDS {
        let game = middle_game(board);
        criterion.bench_function(&format!("kancil-quick/{board}"), |it| {
            it.iter(|| Animal::Kancil.choose(black_box(&game), Effort::Quick, 1));
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    pictures(&mut criterion);
    perft(&mut criterion);
    searches(&mut criterion);
    criterion.final_summary();
}
