//! The review and the replay of a game of 60 moves, each timed as a whole process.

#![allow(missing_docs, reason = "criterion's macros make a public function")]

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use damhaji::animals::{Animal, Effort};
use damhaji::game::Game;
use damhaji::rules::Position;

const PLIES: usize = 120;

/// The first of Harimau's games against itself that lasts long enough.
fn pdn(rules: &str) -> String {
    let play = |seed| {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        while game.turns().len() < PLIES {
            game.play(Animal::Harimau.choose(&game, Effort::Quick, seed)?).unwrap();
        }
        Some(game.turns().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    };
    format!("[Rules \"{rules}\"]\n{} *", (1..1000).find_map(play).unwrap())
}

fn run(folder: &Path, arguments: &[&str], typed: &str) -> String {
    fs::write(folder.join("typed"), typed).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_damhaji"));
    command.args(arguments).current_dir(folder).env("DAMHAJI_DATA", folder);
    let ran = command.stdin(File::open(folder.join("typed")).unwrap()).output().unwrap();
    assert!(ran.status.success());
    String::from_utf8(ran.stdout).unwrap()
}

fn studies(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("teaching");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for rules in ["8x8", "12x12"] {
        let folder = tempfile::tempdir().unwrap();
        let run = |arguments: &[&str], typed| run(folder.path(), arguments, typed);
        fs::write(folder.path().join("game.pdn"), pdn(rules)).unwrap();
        run(&["endgames", "--pieces", "4"], "");
        run(&["play"], "/dam import game.pdn\n");
        group.bench_function(format!("review/{rules}"), |it| {
            it.iter(|| run(&["review", "game.pdn"], ""));
        });

        let replay = || run(&["play"], "/dam replay game:1\n");
        let said = replay();
        let film = said.split_whitespace().find(|it| it.contains(".gif")).expect(&said);
        println!("replay/{rules}: {} KB", folder.path().join(film).metadata().unwrap().len() >> 10);
        group.bench_function(format!("replay/{rules}"), |it| it.iter(replay));
    }
}

criterion_group!(benches, studies);
criterion_main!(benches);
