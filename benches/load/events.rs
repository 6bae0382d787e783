//! Tournaments played online: an hour's arena, and a round of 512 players in each format.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt::Write;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use tokio::time::{interval, sleep};

use crate::club::{Club, Member, is_over, picks, says};
use crate::gauges::{Spread, memory, processor_time};
use crate::stand_in::{LOUNGE, Message, World};

/// Player 0 has this account, and the others follow.
const FIRST_ACCOUNT: u64 = 700_000_000_000_000_000;
const LARGEST_FIELD: u32 = 512;

/// The latest game in a thread.
struct Seating<'a> {
    call: &'a Message,
    /// Cream's account and red's.
    players: [u64; 2],
    board: Option<&'a Message>,
}

fn seatings(world: &World) -> impl Iterator<Item = Seating<'_>> {
    let mut latest = BTreeMap::<u64, Seating>::new();
    for message in world.messages.values().filter(|it| !it.private && it.channel != LOUNGE) {
        if !message.pictures.is_empty() {
            latest.entry(message.channel).and_modify(|it| it.board = Some(message));
        } else if let [Some(cream), Some(red)] =
            ["⚪ P", "🔴 P"].map(|it| account_after(it, message))
        {
            latest.insert(
                message.channel,
                Seating { call: message, players: [cream, red], board: None },
            );
        }
    }
    latest.into_values()
}

fn account_after(mark: &str, message: &Message) -> Option<u64> {
    let number = message.text.split_once(mark)?.1.split(|it: char| !it.is_ascii_digit()).next()?;
    Some(FIRST_ACCOUNT + number.parse::<u64>().ok()?)
}

/// Signs up players P0, P1 and so on, in clubs of four.
async fn signed_up(settings: &[(&str, &str)], options: &[(&str, &str)], players: u32) -> Club {
    let mut club = Club::closed().await;
    club.world().pings = Some(Vec::new());
    club.operate(&["endgames", "--pieces", "4"], &[]).await.unwrap();
    club.start(settings).await;
    club.event(options, &[]).await;
    let mut roster = String::from("Name,Team,Discord\n");
    for number in 0..u64::from(players) {
        writeln!(roster, "P{number},T{},{}", number / 4, FIRST_ACCOUNT + number).unwrap();
    }
    says(&club.ali().order("import", &[("file", &roster)]).await, &players.to_string());
    club.all_is_delivered().await;
    club.requests("");
    club
}

/// From the start, through a result for every first game, until each player has their next board.
pub async fn large_rounds(settings: &[(&str, &str)]) {
    println!("\nA round of {LARGEST_FIELD} players");
    for format in [
        &[("format", "swiss")][..],
        &[("format", "groups"), ("games", "1")],
        &[("format", "swiss"), ("team", "4")],
        &[("format", "groups"), ("team", "4")],
        &[("format", "arena")],
    ] {
        let options = [format, &[("wait", "1h"), ("clock", "60+0")]].concat();
        let club = signed_up(settings, &options, LARGEST_FIELD).await;
        let (began, used) = (Instant::now(), processor_time(&club));
        club.ali().order("start", &[]).await;
        play_a_round(&club).await;
        println!(
            "  {format:?}: {:.1?} of CPU and {} requests in {:.0?}; {}",
            processor_time(&club).saturating_sub(used),
            club.requests("").len(),
            began.elapsed(),
            memory(&club)
        );
    }
}

async fn play_a_round(club: &Club) {
    let mut answered = HashSet::new();
    let mut resigned = HashSet::new();
    let mut ticks = interval(Duration::from_millis(50));
    while club.count("games") < LARGEST_FIELD {
        ticks.tick().await;
        let mut calls = Vec::new();
        let mut first_games = Vec::new();
        for Seating { call, players, board } in seatings(&club.world()) {
            let at_table = |id| Member { club, id, name: "Guest", channel: call.channel };
            if call.labels().contains(&"Ready") && answered.insert(call.id) {
                calls.push((call.clone(), players.map(at_table)));
            } else if board.is_some() && players.iter().all(|it| !resigned.contains(it)) {
                resigned.extend(players);
                first_games.push(at_table(players[0]));
            }
        }
        for (call, players) in calls {
            for player in players {
                player.tap(&call, "Ready");
            }
        }
        for loser in first_games {
            loser.tap(&loser.ask("resign", &[]).await, "Confirm");
        }
    }
    club.all_is_delivered().await;
}

/// What the players at one of an arena's tables have seen and done.
#[derive(Default)]
struct Table {
    call: u64,
    is_over: bool,
    /// The buttons of the board that was last tapped.
    tapped: Vec<(String, String)>,
    /// The tap that began a turn, whose answer is a private board.
    choosing: Option<u64>,
    moves_at: Option<Instant>,
}

/// Forty players think for 2 to 8 seconds over each random move, and never pause.
pub async fn arena(settings: &[(&str, &str)]) {
    let club = &signed_up(settings, &[("format", "arena"), ("duration", "1h")], 40).await;
    club.ali().order("start", &[]).await;
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut tables = HashMap::<u64, Table>::new();
    let mut free_since = HashMap::new();
    let mut waits = Vec::new();
    let mut requests = Vec::new();
    while club.count("events WHERE is_open") > 0 {
        sleep(Duration::from_millis(200)).await;
        let now = Instant::now();
        requests.extend(club.requests("").into_iter().map(|(name, _)| (now, name)));
        let mut due = Vec::new();
        let world = club.world();
        for Seating { call, players, board } in seatings(&world) {
            let Some(board) = board else { continue };
            let table = tables.entry(call.channel).or_default();
            if table.call != call.id {
                *table = Table { call: call.id, ..Table::default() };
                waits.extend(players.iter().filter_map(|it| Some(now - free_since.remove(it)?)));
            }
            if is_over(board) {
                if !std::mem::replace(&mut table.is_over, true) {
                    free_since.extend(players.map(|it| (it, now)));
                }
                continue;
            }
            let shown = match table.choosing {
                Some(tap) => {
                    world.interactions[&tap].original.and_then(|it| world.messages.get(&it))
                }
                None => Some(board),
            };
            let Some(shown) =
                shown.filter(|it| it.buttons != table.tapped && !picks(it).is_empty())
            else {
                continue;
            };
            let thought = Duration::from_millis(dice.random_range(2000..8000));
            if table.choosing.is_some() || *table.moves_at.get_or_insert(now + thought) <= now {
                let id = players[usize::from(board.alt_text().starts_with("Red to move"))];
                due.push((
                    Member { club, id, name: "Guest", channel: call.channel },
                    shown.clone(),
                ));
            }
        }
        drop(world);
        for (mover, board) in due {
            let label = *picks(&board).choose(&mut dice).unwrap();
            let (_, button) = board.buttons.iter().find(|it| it.0 == label).unwrap();
            let tap = mover.tap_id(&board, button);
            let table = tables.get_mut(&mover.channel).unwrap();
            table.choosing = button.contains(":show:").then_some(tap);
            table.tapped = board.buttons;
            table.moves_at = None;
        }
    }
    println!(
        "\nAn hour's arena of 40: {} games in {} threads",
        club.count("games"),
        club.threads().len()
    );
    println!(
        "  from a game's last board to the next one's first: {}",
        Spread::of(waits.into_iter())
    );
    report(&requests);
}

fn report(requests: &[(Instant, String)]) {
    let lounge = format!("channels/{LOUNGE}/");
    // Answers by an interaction's token are outside Discord's limit of 50 a second.
    for (what, part, seconds) in [
        ("in all", "", 1),
        ("by the bot's token", "channels/", 1),
        ("in the event's channel", &lounge, 5),
    ] {
        let times: Vec<_> =
            requests.iter().filter(|it| it.1.contains(part)).map(|it| it.0).collect();
        let busiest = |times: &[Instant]| {
            let in_window =
                |at: usize| times[at..].partition_point(|&it| (it - times[at]).as_secs() < seconds);
            (0..times.len()).map(in_window).max().unwrap_or(0)
        };
        let first_minute = times.partition_point(|&it| (it - times[0]).as_secs() < 60);
        println!(
            "  requests {what}: {}; at most {} in {seconds} s, or {} after the first minute",
            times.len(),
            busiest(&times),
            busiest(&times[first_minute..])
        );
    }
}
