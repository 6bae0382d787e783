use super::{NOW, SCORES, act, member, plan, signed_up, started};
use crate::rules::Side;
use crate::tournament::{
    Act, EntrantId, Format, LogKind, MatchId, Objection, Phase, Plan, Ruling, Score, Seat, Seeding,
    Stage, Status, Verdict,
};

#[test]
fn the_top_seeds_get_the_byes_and_meet_last() {
    let mut event = started(Plan { third_place: true, ..plan(Format::Knockout) }, 11);
    // Seeds 4 and 5 both have byes, so their match need not wait.
    assert_eq!(event.pairs_on(), [[7, 8], [6, 9], [5, 10], [3, 4]]);
    event.wins(7);
    assert_eq!(event.pairs_on().last(), Some(&[0, 7]));
    while event.is_open() {
        event.play_round();
    }
    assert_eq!(event.medals(), [(1, 0), (2, 1), (3, 2)]);
    assert_eq!(event.matches.len(), 11);
}

#[test]
fn a_level_match_goes_to_a_decider_and_then_to_red() {
    let cream = Some(Side::Cream);
    let draw = None;
    let red = Some(Side::Red);
    for (games, winners, through) in [
        (2, &[cream, red][..], Seat::First),
        (2, &[draw, cream], Seat::Second),
        (2, &[cream, cream, red], Seat::Second),
        (2, &[red, red, draw, draw], Seat::First),
        (2, &[draw, draw, draw, cream], Seat::Second),
        (1, &[draw, draw, draw], Seat::Second),
        (4, &[cream, red, draw], Seat::First),
    ] {
        let mut event = started(Plan { games, ..plan(Format::Knockout) }, 2);
        let id = MatchId(0);
        for &winner in winners {
            Seat::BOTH.into_iter().try_for_each(|seat| event.ready(id, seat)).unwrap();
            event.conclude(id, event[id].serial, winner);
        }
        assert_eq!(event[id].verdict().and_then(Verdict::winner), Some(through), "{winners:?}");
        assert_eq!(event.plan.terms(&event.matches[0]).phase(games), Phase::Decider);
        assert_eq!(event.plan.terms(&event.matches[0]).phase(games + 1), Phase::Last);
    }
}

#[test]
fn those_who_stay_away_get_neither_a_place_nor_a_medal() {
    let mut event = started(Plan { third_place: true, ..plan(Format::Knockout) }, 4);
    event.arbitrate(MatchId(0), Ruling::Award(Verdict::BothAbsent));
    event.wins(2);
    assert_eq!(event.medals(), [(1, 2), (3, 1)]);

    let mut event = started(plan(Format::Knockout), 4);
    event.arbitrate(MatchId(0), Ruling::Award(Verdict::Walkover(Seat::First)));
    event.wins(1);
    event.arbitrate(MatchId(2), Ruling::Award(Verdict::BothAbsent));
    assert_eq!(event.medals(), [(2, 0), (2, 1), (3, 2)]);
}

#[test]
fn a_correction_undoes_only_what_followed_from_it() {
    let mut event = started(plan(Format::Knockout), 8);
    event.play_round();
    event.wins(0);
    let mut next = event.clone();
    next.arbitrate(MatchId(0), Ruling::Game(None, Score::SecondWon));
    assert_eq!(event.undone_by(&next), [MatchId(4)]);
    assert_eq!(next.pairs_on(), [[1, 2], [3, 7]]);

    let mut next = event.clone();
    next.arbitrate(MatchId(2), Ruling::Game(None, Score::SecondWon));
    assert_eq!(event.undone_by(&next), [], "that match had not begun");
    assert_eq!(next.pairs_on(), [[2, 6]]);
    let silent = Act::by_itself(NOW);
    assert_eq!(event.rule(MatchId(0), Ruling::Replay, &silent), Err(Objection::NeedsReason));
}

#[test]
fn a_held_round_waits_and_the_first_can_be_unpaired_for_a_latecomer() {
    let mut event = started(plan(Format::Knockout), 3);
    assert_eq!(event.enter(&member(3), false, &act()), Err(Objection::NoLateEntry));
    assert_eq!(event.unpair(&act()), Ok(1));
    event.enter(&member(3), false, &act()).unwrap();
    event.hold(true, &act()).unwrap();
    event.start(|_| None, 0, &act()).unwrap();
    event.advance(NOW);
    event.wins(0);
    assert_eq!(event.unpair(&act()), Err(Objection::RoundHasBegun));
    event.wins(1);
    assert_eq!(event.progress.stage, Stage::Held(2));
    assert_eq!(event.release(&act()), Ok(2));
    event.advance(NOW);
    assert_eq!(event.pairs_on(), [[0, 1]]);
}

#[test]
fn seeds_go_by_rating_or_by_a_recorded_draw_and_the_waiting_list_fills_gaps() {
    let seeded_by = |seeding| {
        let mut event =
            signed_up(Plan { seeding, cap: Some(6), ..plan(Format::Knockout) }, 9, false);
        event.withdraw(EntrantId(0), Status::Left, &act()).unwrap();
        event.open_check_in(&act()).unwrap();
        for entrant in [1, 2, 3, 4, 6, 8] {
            event.check_in(EntrantId(entrant), &act()).unwrap();
        }
        event.start(|it| (it.0 % 4 == 0).then_some(1600), 7, &act()).unwrap();
        event
    };
    assert_eq!(seeded_by(Seeding::Rating).seeds(), [4, 8, 1, 2, 3, 6].map(EntrantId));
    let drawn = seeded_by(Seeding::Lot);
    assert!(!drawn.seeds().is_sorted());
    let recorded =
        LogKind::Started { draw: Some(drawn.seeds().into()), dropped: vec![EntrantId(5)] };
    assert_eq!(drawn.log.last().unwrap().what, recorded);
}

#[test]
fn a_ruling_never_makes_up_a_game_and_an_overturned_match_keeps_none() {
    let mut event = started(Plan { games: 2, ..plan(Format::Knockout) }, 2);
    let id = MatchId(0);
    let awarded = Verdict::Decision(Seat::First);
    let [won, drawn, lost] = SCORES;
    for (ruling, games, verdict) in [
        (Ruling::Award(awarded), &[][..], Some(awarded)),
        (Ruling::Game(None, drawn), &[drawn], None),
        (Ruling::Game(None, won), &[drawn, won], Some(Verdict::ByPlay(won))),
        (Ruling::Game(None, lost), &[drawn, lost], Some(Verdict::ByPlay(lost))),
        (Ruling::Award(awarded), &[], Some(awarded)),
    ] {
        event.arbitrate(id, ruling);
        assert_eq!(event[id].tally().games, games, "{ruling:?}");
        assert_eq!(event[id].verdict(), verdict, "{ruling:?}");
    }
}
