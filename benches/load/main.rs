//! The real binary under load, through the tests' stand-in for Discord. Linux only.
//!
//! `cargo bench --bench load` takes about a quarter of an hour. With `-- quick` it leaves out the
//! long run, and with `-- floods` all but the floods. `-- rounds` and `-- arena` play tournaments
//! instead, and the arena takes an hour.

#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/discord/club/mod.rs"]
mod club;
mod crowd;
mod events;
mod floods;
mod gauges;
mod history;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/discord/stand_in/mod.rs"]
mod stand_in;

use std::time::{Duration, Instant};

use self::club::Club;
use self::crowd::Crowd;
use self::gauges::{Spread, disk_wait, memory, processor_time};

const LIVE_GAMES: u32 = 5000;
const MOVES_A_SECOND: u32 = 200;
/// As shipped, but for the seed.
const SETTINGS: &[(&str, &str)] = &[("DAMHAJI_ENDGAMES", "true"), ("DAMHAJI_FLOOD_LIMIT", "120")];

#[tokio::main]
async fn main() {
    let is_asked = |part| std::env::args().any(|it| it == part);
    if is_asked("rounds") {
        return events::large_rounds(SETTINGS).await;
    }
    if is_asked("arena") {
        return events::arena(SETTINGS).await;
    }
    floods::run(SETTINGS).await;
    if is_asked("floods") {
        return;
    }
    for finished in [10_000, 100_000] {
        println!("\n{LIVE_GAMES} live games and {finished} finished ones");
        let mut club = Club::for_people().await;
        club.operate(&["endgames", "--pieces", "4"], &[]).await.unwrap();
        let tables = history::plant(&mut club, finished, LIVE_GAMES).await;
        println!("  database: {} MB", club.database_file().metadata().unwrap().len() >> 20);
        println!("  a bare write and fsync: {}", disk_wait(club.folder.path()));
        start(&mut club).await;

        let mut crowd = Crowd::gather(&club, tables).await;
        play(&club, &mut crowd, 6000).await;
        if finished == 100_000 {
            for _ in 0..if is_asked("quick") { 0 } else { 5 } {
                play(&club, &mut crowd, 18_000).await;
            }
            kancils(&club).await;
            let stopping = Instant::now();
            club.terminate().await;
            println!("  SIGTERM among the Kancils: ended in {:.2?}", stopping.elapsed());
        }
        print!(
            "{}",
            club.log()
                .lines()
                .filter(|it| !it.contains(" INFO "))
                .take(10)
                .fold(String::new(), |all, it| all + it + "\n")
        );
    }
}

async fn start(club: &mut Club) {
    for _ in 0..3 {
        if club.bot.is_some() {
            club.kill().await;
        }
        let launched = Instant::now();
        club.start(SETTINGS).await;
        println!("  ready in {:.2?}; {}", launched.elapsed(), memory(club));
    }
}

async fn play(club: &Club, crowd: &mut Crowd<'_>, count: u32) {
    let interactions = || club.world().interactions.len();
    let began = Instant::now();
    let used = processor_time(club);
    let earlier = interactions();
    let moves = crowd.play(MOVES_A_SECOND, count).await;
    let rate = f64::from(count) / began.elapsed().as_secs_f64();
    let boards = Spread::of_interactions(club, &moves, |it| it.board_in).await;
    let cost = processor_time(club).saturating_sub(used) / count;
    println!(
        "  {count} moves at {rate:.0}/s, in {} interactions: board in {boards}; {cost:.2?} of CPU each; {}, with {} turns in live games",
        interactions() - earlier,
        memory(club),
        club.count("turns WHERE game IN (SELECT id FROM games WHERE ended_at IS NULL)")
    );
}

/// Every player answers at once, so Sang Kancil is to move in nearly all of them all the time.
async fn kancils(club: &Club) {
    let mut crowd = Crowd::against_kancil(club, 100).await;
    let began = Instant::now();
    let mut taps = Vec::new();
    let mut thinking = Vec::new();
    let mut ticks = tokio::time::interval(Duration::from_millis(20));
    while began.elapsed() < Duration::from_secs(20) {
        ticks.tick().await;
        thinking.push(crowd.waiting());
        taps.extend(crowd.all_tap());
    }
    thinking.sort_unstable();
    let answers = Spread::of_interactions(club, &taps, |it| it.answered_in).await;
    println!(
        "  100 Kancil games, a median of {} thinking: {} taps acknowledged in {answers}; {}",
        thinking[thinking.len() / 2],
        taps.len(),
        memory(club)
    );
    crowd.all_tap();
}
