//! Whole events, in which anything may go wrong at any moment.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::ids::UserId;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom, seq::SliceRandom};

use super::{NOW, SCORES, act, member, plan, signed_up};
use crate::rules::Side;
use crate::tournament::{
    Crosstable, EntrantId, Format, LogKind, MatchId, Newcomer, Objection, Part, Plan, Ruling,
    Score, Seat, Seeding, Stage, State, Status, Tournament, Venue, Verdict, sheet, trf,
};

/// Where there are teams, they join one or found one.
pub(super) fn newcomer(event: &Tournament, number: usize, rng: &mut ChaCha8Rng) -> Newcomer {
    let teams = event.entrants.iter().filter(|it| it.is_team()).count();
    let club = event.has_teams().then(|| format!("T{}", rng.random_range(0..=teams)));
    Newcomer { club, ..member(number) }
}

fn random_event(seed: u64, rng: &mut ChaCha8Rng) -> Tournament {
    let format = [Format::Knockout, Format::League, Format::Swiss][(seed % 3) as usize];
    // A large league has thousands of games.
    let is_large = rng.random_ratio(1, if format == Format::League { 100 } else { 3 });
    let size = rng.random_range(2..=if is_large { 64 } else { 10 });
    let plan = Plan {
        venue: *[Venue::Online, Venue::Board].choose(rng).unwrap(),
        games: rng.random_range(1..=[3, 2, 1][(seed % 3) as usize]),
        rounds: (format == Format::Swiss && rng.random()).then(|| rng.random_range(1..=9)),
        third_place: format == Format::Knockout && rng.random(),
        seeding: *[Seeding::Rating, Seeding::Lot].choose(rng).unwrap(),
        cap: rng.random_ratio(1, 5).then(|| rng.random_range(2..=size)),
        ..plan(format)
    };
    signed_up(plan, size, rng.random_ratio(1, 5))
}

pub(super) fn mishap(event: &mut Tournament, rng: &mut ChaCha8Rng) -> Result<(), Objection> {
    let someone = EntrantId(rng.random_range(0..event.entrants.len()));
    let some_match = MatchId(rng.random_range(0..=event.matches.len()));
    let stranger = newcomer(event, event.entrants.len(), rng);
    let act = &act();
    let seat = *Seat::BOTH.choose(rng).unwrap();
    let score = *SCORES.choose(rng).unwrap();
    match rng.random_range(0..if event.has_teams() { 24 } else { 20 }) {
        0 => event.withdraw(someone, Status::Left, act),
        1 => event.withdraw(someone, Status::Removed, act),
        2 => event.enter(&stranger, false, act).map(drop),
        3 => event.enter(&member(someone.0), rng.random(), act).map(drop),
        4 => event.excuse(someone, None, rng.random_ratio(4, 5), act).map(drop),
        5 => event.unpair(act).map(drop),
        6 => event.hold(rng.random(), act),
        7 => event.rule(some_match, Ruling::Game(None, score), act),
        8 => event.rule(some_match, Ruling::Game(Some(rng.random_range(0..3)), score), act),
        9 => event.rule(some_match, Ruling::Award(Verdict::Walkover(seat)), act),
        10 => event.rule(some_match, Ruling::Award(Verdict::BothAbsent), act),
        11 => event.rule(some_match, Ruling::Replay, act),
        12 => event.release(act).map(drop),
        13 => event.find_match(some_match).map(drop).map(|()| event.recall(some_match)),
        14 => event
            .swap([someone, EntrantId(rng.random_range(0..event.entrants.len()))], act)
            .map(drop),
        15 => event.substitute(someone, &member(event.entrants.len()), act).map(drop),
        16 => event.enter(&stranger, true, act).map(drop),
        17 => {
            let mut field = event.field_to_draw();
            field.shuffle(rng);
            let lines: Vec<_> = field.chunks(2).map(|it| (it[0], it.get(1).copied())).collect();
            event.draw_by_hand(&lines, act).map(drop)
        }
        18 => {
            let system = event.plan.format.system();
            let rounds = system.lets_rounds_be_chosen.then(|| rng.random_range(1..=9));
            event.edit(
                Plan {
                    rounds,
                    third_place: system.needs_winner && rng.random(),
                    ..event.plan.clone()
                },
                act,
            )
        }
        20 => event.reorder(someone, rng.random_range(0..3), act).map(drop),
        21 => event.reseat(someone, act),
        22 => event.set_club(someone, stranger.club, act),
        23 => {
            event.forget(UserId(someone.0 as u64), NOW);
            Ok(())
        }
        _ if event.has_bracket() => {
            event.rule(some_match, Ruling::Award(Verdict::Decision(seat)), act)
        }
        _ if rng.random_ratio(1, 10) => event.shorten(act),
        _ => Ok(()),
    }
}

/// Takes the next action of the players or the organiser. An open event must always have one.
fn step(event: &mut Tournament, rng: &mut ChaCha8Rng) {
    match event.progress.stage {
        Stage::SignUp => {
            if event.start(|_| None, rng.random(), &act()).is_err() {
                // A team may be barred, or full.
                event.enter(&newcomer(event, event.entrants.len(), rng), false, &act()).ok();
            }
        }
        Stage::Held(round) => assert_eq!(event.release(&act()), Ok(round)),
        Stage::DeadEnd(round) if rng.random() => event.force(round, &act()).unwrap(),
        Stage::DeadEnd(_) => event.shorten(&act()).unwrap(),
        _ => play(event, *event.on().choose(rng).expect("the event has jammed"), rng),
    }
}

fn play(event: &mut Tournament, id: MatchId, rng: &mut ChaCha8Rng) {
    match (event.plan.venue, event[id].state) {
        (Venue::Board, _) => {
            let score = *SCORES.choose(rng).unwrap();
            assert!(
                Seat::BOTH.into_iter().any(|seat| event.report(id, seat, score, &act()).unwrap())
            );
        }
        (_, State::Playing) => {
            let winner = *[Some(Side::Cream), None, Some(Side::Red)].choose(rng).unwrap();
            event.conclude(id, event[id].serial, winner);
        }
        _ => {
            event.start_wait(id);
            for seat in Seat::BOTH.into_iter().filter(|_| rng.random_ratio(14, 15)) {
                event.ready(id, seat).ok();
            }
            event.meet_deadlines(|_| None, 0, NOW + event.plan.wait);
        }
    }
}

pub(super) fn count_distinct(items: impl IntoIterator<Item: Ord>) -> usize {
    items.into_iter().collect::<BTreeSet<_>>().len()
}

fn check_while_on(event: &Tournament) {
    let on: Vec<_> = event.on().into_iter().map(|id| &event[id]).collect();
    let players: Vec<_> = on.iter().flat_map(|it| it.players).collect();
    assert!(players.iter().all(|&it| event[it].status == Status::Entered));
    assert_eq!(count_distinct(on.iter().map(|it| it.table)), on.len(), "tables");
    // In a league or a group, an old game that is replayed runs beside the present round.
    if !matches!(event.plan.format, Format::League | Format::Groups) {
        assert_eq!(count_distinct(&players), players.len());
    }
}

fn check_at_the_end(event: &Tournament) {
    let table = event.crosstable(event.progress.paired);
    let places = event.places(&table);
    let podium = event.podium().unwrap();
    let mut points = HashMap::new();
    let mut seated = HashSet::new();
    let mut met = HashMap::new();
    for (_, of) in event.live_matches() {
        let verdict = of.verdict().expect("every match is settled");
        for seat in Seat::BOTH {
            let drawn = u64::from(verdict == Verdict::ByPlay(Score::Drawn));
            *points.entry(of.player(seat)).or_default() +=
                if verdict.winner() == Some(seat) { 2 } else { drawn };
            assert!(seated.insert((of.round, of.player(seat))), "two matches in a round");
        }
        *met.entry(of.players.iter().copied().collect::<BTreeSet<_>>()).or_insert(0) += 1;
    }
    for (round, id) in event.free_passes().into_iter().filter(|it| it.0 <= event.progress.paired) {
        *points.entry(id).or_default() += 2;
        assert!(seated.insert((round, id)), "a bye and a match in a round");
    }
    let size = event.seeds().len();
    assert_eq!(count_distinct(places.iter().map(|it| it.entrant)), size);
    assert!(places.iter().all(|it| it.points == points.get(&it.entrant).copied().unwrap_or(0)));
    assert!(places.is_sorted_by_key(|it| it.rank) && podium.is_sorted_by_key(|it| it.0));
    assert!(podium.iter().all(|&(_, id)| event[id].status != Status::Removed));

    let was = |what: fn(&LogKind) -> bool| event.log.iter().any(|it| what(&it.what));
    match event.plan.format {
        Format::Knockout => check_bracket(event, event.seeds()),
        Format::Groups => check_bracket(event, &super::groups::check_groups(event)),
        Format::Arena => unreachable!("it has a test of its own, with a clock"),
        Format::League if was(|it| *it == LogKind::Shortened) => {}
        Format::League => {
            assert_eq!(met.len(), size * (size - 1) / 2);
            assert!(met.values().all(|&it| it == event.plan.games));
        }
        Format::Swiss => {
            let byes: Vec<_> = event.free_passes().into_iter().map(|it| it.1).collect();
            let is_once_each = count_distinct(&byes) == byes.len();
            assert!(
                is_once_each
                    || was(|it| matches!(
                        it,
                        LogKind::Forced(_) | LogKind::DrawnByHand(_) | LogKind::Swapped(..)
                    ))
            );
        }
    }
    if !event.has_bracket() {
        assert!(places.is_sorted_by(|a, b| a.points >= b.points));
    }
    let values = |table: &Crosstable| {
        table.standings().into_iter().map(|it| (it.entrant, it.values)).collect::<Vec<_>>()
    };
    let read_back = trf::read(&trf::write(event)).unwrap();
    if event.has_teams() {
        super::teams::check_boards(event);
    } else {
        assert_eq!(values(&read_back), values(&table));
    }
    for (_, table) in sheet::side_tables(event) {
        assert!(table.lines().count() > 1);
    }
    let champions = event
        .placings()
        .into_iter()
        .filter(|it| it.is_champion && !it.is_for_team)
        .map(|it| (1, it.entrant));
    assert!(champions.eq(podium.iter().copied().filter(|it| it.0 == 1)));
    assert_eq!(sheet::write(event).lines().count(), size + 1);
}

fn check_bracket(event: &Tournament, field: &[EntrantId]) {
    let mut beaten = HashSet::new();
    let mut matches: Vec<_> = event
        .live_matches()
        .map(|(_, it)| it)
        .filter(|it| it.part == Part::Main && !event.is_play_off(it))
        .collect();
    matches.sort_by_key(|it| it.round);
    for of in matches {
        assert!(of.players.iter().all(|it| field.contains(it)), "not qualified");
        assert!(of.players.iter().all(|it| !beaten.contains(it)), "played on after losing");
        let winner = of.verdict().unwrap().winner().map(|it| of.player(it));
        assert!(winner.is_some() || of.verdict() == Some(Verdict::BothAbsent));
        beaten.extend(of.players.into_iter().filter(|&it| Some(it) != winner));
    }
    let unbeaten: Vec<_> = field.iter().filter(|it| !beaten.contains(it)).collect();
    let champions: Vec<_> =
        event.podium().unwrap().iter().filter(|it| it.0 == 1).map(|it| &it.1).collect();
    assert!(unbeaten.len() <= 1);
    assert!(
        champions == unbeaten
            || (champions.is_empty() && event[*unbeaten[0]].status != Status::Entered)
    );
}

/// Takes events to their podiums, checks each, and gives how many mishaps were accepted.
pub(super) fn run_events(count: u64, make: impl Fn(u64, &mut ChaCha8Rng) -> Tournament) -> usize {
    let mut applied = 0;
    for seed in 0..count {
        // Shown only if the test fails.
        eprintln!("seed {seed}");
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut event = make(seed, &mut rng);
        let mut mishaps = rng.random_range(0..30);
        for steps in 0.. {
            assert!(steps < 20_000, "it never ends");
            if mishaps > 0 && rng.random_ratio(1, 4) {
                let mut next = event.clone();
                if mishap(&mut next, &mut rng).is_ok() {
                    event = next;
                    applied += 1;
                }
                mishaps -= 1;
            } else if event.is_open() {
                step(&mut event, &mut rng);
            } else {
                break;
            }
            event.advance(NOW);
            check_while_on(&event);
        }
        check_at_the_end(&event);
    }
    applied
}

#[test]
fn thousands_of_events_with_mishaps_reach_consistent_standings() {
    let applied = run_events(4500, random_event);
    assert!(applied > 15_000, "{applied}");
}
