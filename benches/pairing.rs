//! `damhaji pair` on large events, timed as a whole process.

#![allow(missing_docs, reason = "criterion's macros make a public function")]

use std::{fs, path::Path, process::Command};

use criterion::{Criterion, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const ROUNDS: usize = 9;

fn pair(file: &Path) -> String {
    let ran = Command::new(env!("CARGO_BIN_EXE_damhaji")).arg("pair").arg(file).output().unwrap();
    assert!(ran.status.success());
    String::from_utf8(ran.stdout).unwrap()
}

/// Each entrant is its half points and its rounds.
fn trf(entrants: &[(u8, String)]) -> String {
    let line = |((halves, rounds), number): (&(u8, String), u16)| {
        let points = f32::from(*halves) / 2.0;
        format!("001 {number:>4}{:72}{points:>4.1} {number:>4}{rounds}\n", "")
    };
    format!("142 {ROUNDS}\n152 W\n{}", entrants.iter().zip(1..).map(line).collect::<String>())
}

fn rounds(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("pair");
    group.sample_size(10);
    for size in [256, 512] {
        let mut entrants = vec![(0, String::new()); size];
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for round in 1..=ROUNDS {
            let name = format!("{size}-round-{round}");
            let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name).with_extension("trf");
            fs::write(&file, trf(&entrants)).unwrap();
            if round % 4 == 1 {
                group.bench_function(name, |bencher| bencher.iter(|| pair(&file)));
            }
            for line in pair(&file).lines().skip(1) {
                let (cream, red) = line.split_once(' ').unwrap();
                let halves = [0, 0, 1, 2, 2][rng.random_range(0..5)];
                for (own, other, colour, halves) in
                    [(cream, red, 'w', halves), (red, cream, 'b', 2 - halves)]
                {
                    let entrant = &mut entrants[own.parse::<usize>().unwrap() - 1];
                    let result = ['0', '=', '1'][usize::from(halves)];
                    *entrant =
                        (entrant.0 + halves, format!("{}{other:>6} {colour} {result}", entrant.1));
                }
            }
        }
    }
}

criterion_group!(benches, rounds);
criterion_main!(benches);
