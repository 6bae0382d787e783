use std::{collections::HashSet, time::Duration};

use crate::{
    animals::{Animal, Effort},
    chat::{
        board::{self, Presentation},
        button::{Action, ButtonId},
        challenge::Reply,
        coaching::{Coaching, Page},
        events::TournamentButton,
        help::Topic,
        picker::Pick,
        privacy::Step,
        settings::Choice,
    },
    clock::Timestamp,
    coach::Lesson,
    game::{Clocks, Draft, Game, Hand, Toss},
    ids::{ChallengeId, ChannelId, GameId, TournamentId, UserId},
    rules::{BoardSize, Position, Side, Square, notation::Attempt},
    store::{Duel, Offer, Person, Proposal, SavedGame, Setup},
    tournament::MatchId,
    wording::Language,
};

#[test]
fn ids_that_have_been_sent_keep_their_meaning() {
    let square = |name| Square::parse(name, BoardSize::Twelve).unwrap();
    let route = vec![square("l12"), square("j10")];
    for (text, action) in [
        (
            "1:7:3:play:d4/lcja//0",
            Action::Pick(Pick::Play(Draft {
                route: route.clone(),
                ..Draft::huffing(Some(square("d4")))
            })),
        ),
        (
            "1:7:3:show:/lcja/h8/2",
            Action::Pick(Pick::Show(Draft { huff: None, route, end: Some(square("h8")), page: 2 })),
        ),
        ("1:7:3:undo", Action::Undo),
        ("1:7:3:resign", Action::AskToResign),
        ("1:7:3:resign:yes", Action::Resign),
        ("1:7:3:resign:no", Action::PlayOn),
        ("1:7:3:again:kancil", Action::Again(Animal::Kancil)),
        ("1:7:3:throw:batu", Action::Throw(Hand::Batu)),
        ("1:7:3:draw", Action::OfferDraw),
        ("1:7:3:agree:draw", Action::Agree(Proposal::Draw)),
        ("1:7:3:refuse:take-back", Action::Refuse(Proposal::TakeBack)),
        ("1:7:3:abort", Action::Abort),
        ("1:7:3:view", Action::View),
        ("1:7:3:rematch", Action::Rematch),
        ("1:7:3:challenge:4:accept", Action::Challenge(Reply::Accept, ChallengeId(4))),
        ("1:7:3:challenge:4:decline", Action::Challenge(Reply::Decline, ChallengeId(4))),
        ("1:7:3:challenge:4:withdraw", Action::Challenge(Reply::Withdraw, ChallengeId(4))),
        ("1:7:3:record", Action::Record),
        ("1:7:3:delete:9", Action::DeleteImports(GameId(9))),
        ("1:7:3:export", Action::Export),
        ("1:7:3:export:2", Action::ExportAll { part: 2 }),
        ("1:7:3:games:400:2", Action::Games { of: UserId(400), page: 2 }),
        ("1:7:3:leaderboard:2", Action::Leaderboard(2)),
        ("1:7:3:set:language:ms", Action::Choose(Choice::Language(Some(Language::Malay)))),
        ("1:7:3:set:language:server", Action::Choose(Choice::Language(None))),
        ("1:7:3:set:pings:off", Action::Choose(Choice::Pings(false))),
        ("1:7:3:set:view:fixed", Action::Choose(Choice::FixedView(true))),
        ("1:7:3:data:2", Action::Privacy(Step::Export { part: 2 })),
        ("1:7:3:roster:4", Action::Roster(TournamentId(4))),
        (
            "1:7:3:event:4:ready:9",
            Action::Tournament(TournamentId(4), TournamentButton::Ready(MatchId(9))),
        ),
        ("1:7:3:erase", Action::Privacy(Step::AskToErase)),
        ("1:7:3:erase:yes", Action::Privacy(Step::Erase)),
        ("1:7:3:erase:no", Action::Privacy(Step::Keep)),
        ("1:7:3:help", Action::OpenHelp),
        ("1:7:3:help:tips", Action::Help(Topic::Tips)),
    ] {
        let id = ButtonId { game: GameId(7), revision: 3, action };
        assert_eq!((id.to_string().as_str(), text.parse()), (text, Ok(id)));
    }
}

#[test]
fn the_coachs_ids_keep_their_meaning() {
    let draft: Draft = "/c3d4//0".parse().unwrap();
    let rules = "8x8+huff".parse().unwrap();
    let play = Pick::Play(draft.clone());
    let show = Pick::Show(draft.clone());
    let lesson = Lesson::Bait;
    for (text, coaching) in [
        ("hint", Coaching::Hint),
        ("hint:/c3d4//0", Coaching::ShowHint(draft)),
        ("review", Coaching::Review),
        ("review:overview", Coaching::Page(Page::Overview)),
        ("review:first", Coaching::Page(Page::First)),
        ("review:9", Coaching::Page(Page::Turn(9))),
        ("review:9:punishment", Coaching::Page(Page::Punishment(9))),
        ("review:9:better", Coaching::Page(Page::Better(9))),
        ("review:pdn", Coaching::Page(Page::Pdn)),
        ("replay", Coaching::Replay),
        ("puzzle:12", Coaching::Solve(12)),
        ("puzzle:next", Coaching::NextPuzzle),
        ("puzzle:12:1:play:/c3d4//0", Coaching::Puzzle { number: 12, step: 1, pick: play }),
        ("puzzle:12:solution", Coaching::GiveUp(12)),
        ("rule:8x8+huff", Coaching::Rule(rules, None)),
        ("rule:8x8+huff:bait", Coaching::Rule(rules, Some(lesson))),
        (
            "lesson:8x8+huff:bait:1:show:/c3d4//0",
            Coaching::Lesson { rules, lesson, step: 1, pick: show },
        ),
        ("memerang", Coaching::Graduate),
    ] {
        let text = format!("1:0:0:coach:{text}");
        let id = coaching.id();
        assert_eq!((&id.to_string(), text.parse()), (&text, Ok(id)));
    }
}

/// A game in which a person is to move, with the longest names and ids that are likely.
fn seated(game: Game) -> SavedGame {
    let person = |account| Person { account: UserId(account), name: "*".repeat(32) }.into();
    let setup = Setup {
        seats: [person(1), person(2)],
        effort: Effort::Quick,
        seed: 0,
        follows: None,
        server: None,
        channel: ChannelId(1),
    };
    SavedGame {
        id: GameId(9_999_999_999),
        setup,
        game,
        revision: 9999,
        draft: Draft::default(),
        undos: 0,
        hints: 0,
        board: None,
        started_at: Timestamp(0),
        duel: None,
        import: None,
    }
}

/// Taps every button that there is, and checks that they play exactly the legal turns.
fn explore(game: &Game) {
    let duel = Duel {
        rated: true,
        home: None,
        fixture: None,
        is_overruled: false,
        toss: Toss::Won(Hand::Burung),
        offer: Some(Offer { proposal: Proposal::TakeBack, by: Side::Red, declined: false }),
        fixed_view: None,
        clocks: Clocks::new("180+180".parse().unwrap(), Duration::ZERO),
        ratings: [None; 2],
    };
    explore_table(&seated(game.clone()));
    explore_table(&SavedGame { duel: Some(duel), ..seated(game.clone()) });
}

fn explore_table(saved: &SavedGame) {
    let position = saved.game.position();
    let presentation = Presentation {
        language: Language::English,
        viewer: Side::Cream,
        now: Timestamp(0),
        hears_bare_moves: true,
        nameless: false,
    };
    let mut pending = vec![Draft::default()];
    let mut seen = HashSet::new();
    let mut played = HashSet::new();
    while let Some(draft) = pending.pop() {
        let message = if saved.duel.is_some() && draft != Draft::default() {
            board::in_private(&saved.drafting(draft), Some(saved.mover()), presentation)
        } else {
            board::message(&saved.drafting(draft), presentation)
        };
        let ids: HashSet<_> = message.rows.iter().flatten().map(|button| &button.id).collect();
        assert_eq!(ids.len(), message.rows.iter().map(Vec::len).sum::<usize>());
        assert!(message.text.contains("Your move") && message.text.chars().count() <= 2000);
        assert!(
            message.rows.len() <= 5 && message.rows.iter().all(|row| (1..=5).contains(&row.len()))
        );
        for id in ids.into_iter().filter(|&id| seen.insert(id.clone())) {
            assert!(id.len() <= 100, "{id}");
            match id.parse::<ButtonId>().unwrap().action {
                Action::Pick(Pick::Show(draft)) => pending.push(draft),
                Action::Pick(Pick::Play(Draft { huff, route, .. })) => {
                    played.insert(
                        position.resolve(&Attempt { huff, squares: route }).unwrap().to_string(),
                    );
                }
                _ => {}
            }
        }
    }
    assert_eq!(
        played,
        position.legal_turns().iter().map(ToString::to_string).collect(),
        "{position:?}"
    );
}

#[test]
fn every_legal_turn_can_be_tapped_within_discords_limits() {
    for rules in ["8x8", "8x8+huff", "10x10+most+huff+onward", "12x12+huff+short", "12x12"] {
        let mut game = Game::new(Position::start(rules.parse().unwrap()));
        while let Some(turn) = Animal::Memerang.choose(&game, Effort::Quick, 5) {
            explore(&game);
            game.play(turn).unwrap();
        }
    }
    for (rules, fen) in [
        ("8x8", "W:WKb4:Bd6,g5,g3,d2"),
        ("8x8+huff", "W:Wa1:Bb2,c3:Ob2,c3"),
        ("8x8+huff", "W:Wa1:Bh8:Oh8"),
        ("10x10", "W:WKa1:Bb2,b4,b6,b8,d2,d4,d6,d8,f2,f4,f6,f8,h2,h4,h6,h8"),
        ("12x12+huff", "W:W61-72:B1-30:O1-30"),
    ] {
        explore(&Game::new(Position::from_fen(rules.parse().unwrap(), fen).unwrap()));
    }
}
