use std::time::Duration;

use super::{NOW, act, member, plan};
use crate::clock::Timestamp;
use crate::ids::{TournamentId, UserId};
use crate::tournament::{Act, Competitor, Format, Plan, Repeat, Season, Tournament};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn first_night(repeat: Repeat, at: Timestamp) -> Tournament {
    Tournament::new(
        Plan { repeat: Some(repeat), ..plan(Format::Knockout) },
        Some(at),
        false,
        &act(),
    )
}

/// Holds a night with so many players, and gives the next if one follows.
fn hold(event: &mut Tournament, players: usize) -> Option<Tournament> {
    let now = event.progress.starts_at.unwrap();
    for number in 0..players {
        event.enter(&member(number), false, &act()).unwrap();
    }
    event.meet_deadlines(|_| None, 0, now);
    event.advance(now);
    event.play_round();
    event.next_night_opens_at()?;
    let next = event.follow_with(
        TournamentId(1),
        event.plan.clone(),
        event.next_night(now),
        &Act::by_itself(now),
    );
    event.hand_on();
    assert_eq!(event.due_at(), None);
    Some(next)
}

#[test]
fn a_monthly_night_keeps_its_weekday_and_its_week_of_the_month() {
    // The second Friday of January 2027, at 9 pm in Malaysia.
    let mut event = first_night(Repeat::Monthly, Timestamp(1_799_413_200_000));
    let mut dates = Vec::new();
    for _ in 0..5 {
        event = hold(&mut event, 2).unwrap();
        dates.push(event.progress.starts_at.unwrap().utc().date().to_string());
    }
    assert_eq!(dates, ["2027-02-12", "2027-03-12", "2027-04-09", "2027-05-14", "2027-06-11"]);
}

#[test]
fn nights_that_passed_while_nothing_ran_are_left_out() {
    let event = first_night(Repeat::Fortnightly, NOW);
    assert_eq!(event.next_night(NOW + 30 * DAY), Some(NOW + 42 * DAY));
}

#[test]
fn only_three_empty_nights_in_a_row_stop_a_series_and_that_ends_its_season() {
    let mut event = first_night(Repeat::Weekly, NOW);
    for players in [2, 1, 0, 2, 0, 1] {
        let next = hold(&mut event, players).unwrap();
        assert!(!event.ends_season());
        event = next;
    }
    assert_eq!(event.progress.series.night(), 3);
    assert!(hold(&mut event, 0).is_none() && event.ends_season());

    // Running it again leaves that season's champion in place.
    let again = event.follow_with(TournamentId(7), event.plan.clone(), None, &act());
    event.hand_on();
    assert!(event.ends_season());
    assert_eq!(
        (
            again.progress.series.seasons_before,
            again.progress.series.night(),
            again.progress.series.empty_nights
        ),
        (1, 1, 0)
    );
}

#[test]
fn a_season_ends_with_its_last_night_or_when_told() {
    let mut event = first_night(Repeat::Weekly, NOW);
    event.set_season(3, &act()).unwrap();
    let mut endings = Vec::new();
    for _ in 0..4 {
        let next = hold(&mut event, 2).unwrap();
        endings.push(event.ends_season());
        event = next;
    }
    assert_eq!(endings, [false, false, true, false]);
    event.stop_repeating(&act()).unwrap();
    assert!(hold(&mut event, 2).is_none() && event.ends_season());
}

#[test]
fn a_season_counts_the_best_two_nights_in_three() {
    let night = |names: &[&str]| {
        let who = |name: &str| Competitor {
            account: (name.starts_with("Ali")).then_some(UserId(1)),
            name: name.into(),
            erased_at: None,
        };
        names.iter().map(|&it| who(it)).zip(1..).collect()
    };
    let season = Season::new(&[
        night(&["Ali", "Siti", "Mei"]),
        night(&["Mei", "siti"]),
        night(&["Ali B", "Siti", "Mei"]),
    ]);
    let lines: Vec<_> = season.lines.iter().map(|it| (&*it.who.name, it.total, it.rank)).collect();
    assert_eq!(lines, [("Ali B", 20, 1), ("Mei", 16, 2), ("Siti", 16, 3)]);
}

#[test]
fn a_season_adds_up_a_guest_who_became_a_member_and_a_member_who_was_erased() {
    let who = |name: &str, account: Option<u64>| Competitor {
        account: account.map(UserId),
        name: name.into(),
        erased_at: name.is_empty().then_some(NOW),
    };
    let season = Season::new(&[
        vec![(who("", None), 1), (who("abu", None), 2), (who("Bob", Some(2)), 3)],
        vec![
            (who("", None), 1),
            (who("Abu", Some(1)), 2),
            (who("Bob", None), 3),
            (who("Bobby", Some(2)), 4),
        ],
    ]);
    let lines: Vec<_> = season.lines.iter().map(|it| (&*it.who.name, it.total)).collect();
    assert_eq!(lines, [("", 20), ("Abu", 16), ("Bobby", 11), ("Bob", 6)]);
}
