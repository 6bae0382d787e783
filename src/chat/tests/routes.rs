//! Every released button still means what it did, and every request has one handler.

use std::fmt::Debug;

use super::{ALI, Bench, tap};
use crate::animals::{Animal, Effort, Level};
use crate::chat::account::{OwnLanguage, PrivacyButton, SettingButton, Switch};
use crate::chat::challenges::{CardButton, Reply};
use crate::chat::coaching::{
    DrillButton, HelpButton, HintButton, LessonButton, Origin, Page, PlayButton, PuzzleButton,
    RetryButton, ShareButton, Task, Topic,
};
use crate::chat::games::{Link, Pick, PlanButton, PlayAgain, TableButton, VoteButton};
use crate::chat::protocol::Action;
use crate::chat::records::{ExportButton, ImportButton, LeaderboardButton, ListButton, Ranking};
use crate::chat::tournaments::{OnTournament, TournamentButton};
use crate::chat::{Call, FormReply, Input, Takes};
use crate::coach::{Drill, Goal, Lesson};
use crate::game::{Draft, Hand};
use crate::ids::{ChallengeId, GameId, TournamentId, UserId};
use crate::rules::{BoardSize, Position, Rules, Side, Square};
use crate::session::{OwnMistake, Proposal, View};
use crate::tournament::{EntrantId, MatchId, Score};

impl Bench {
    fn handlers(&self, input: Input) -> usize {
        self.chat.router.jobs(&self.request(ALI, input)).count()
    }

    fn keeps<A: Action + PartialEq + Debug>(&self, text: &str, action: A) {
        assert_eq!((action.to_string().as_str(), text.parse().ok()), (text, Some(action)));
        assert_eq!(self.handlers(tap(&format!("1:7:3:{text}"))), 1, "{text}");
    }
}

#[tokio::test]
async fn ids_that_have_been_sent_keep_their_meaning() {
    let it = Bench::new().await;
    let square = |name| Square::parse(name, BoardSize::Twelve).unwrap();
    let route = vec![square("l12"), square("j10")];
    let huffing = Draft { route: route.clone(), ..Draft::huffing(Some(square("d4"))) };
    it.keeps("play:d4/lcja//0", Pick::Play(huffing));
    let paged = Draft { huff: None, route, end: Some(square("h8")), page: 2 };
    it.keeps("show:/lcja/h8/2", Pick::Show(paged));
    it.keeps("undo", TableButton::Undo);
    it.keeps("resign", TableButton::AskToResign);
    it.keeps("resign:yes", TableButton::Resign);
    it.keeps("resign:no", TableButton::PlayOn);
    it.keeps("again:kancil", PlayAgain::Against(Animal::Kancil));
    it.keeps("again:kancil:quick", PlayAgain::Named(Animal::Kancil, Effort::Quick));
    it.keeps("again:level:20", PlayAgain::AtLevel(Level::HIGHEST));
    it.keeps("again:even", PlayAgain::Even);
    it.keeps("opponents", Link::Opponents);
    it.keeps("coach:lesson", Link::Lesson);
    it.keeps("concession:true", TableButton::Concession(true));
    it.keeps("plan:if:show:///0", PlanButton::Expect(Pick::Show(Draft::default())));
    it.keeps("plan:3:play:///0", PlanButton::Reply(3, Pick::Play(Draft::default())));
    it.keeps("plan:clear", PlanButton::Clear);
    it.keeps("set:forced:on", SettingButton::Forced(Switch::On));
    it.keeps("set:remarks:off", SettingButton::Remarks(Switch::Off));
    assert_eq!(it.handlers(tap("1p:7:3:undo")), 1);
    it.keeps("throw:batu", TableButton::Throw(Hand::Batu));
    it.keeps("draw", TableButton::OfferDraw);
    it.keeps("agree:draw", TableButton::Agree(Proposal::Draw));
    it.keeps("refuse:take-back", TableButton::Refuse(Proposal::TakeBack));
    it.keeps("abort", TableButton::Abort);
    it.keeps("view", TableButton::View);
    it.keeps("rematch", Link::Rematch);
    it.keeps("challenge:4:accept", CardButton::Answer(ChallengeId(4), Reply::Accept));
    it.keeps("challenge:4:decline", CardButton::Answer(ChallengeId(4), Reply::Decline));
    it.keeps("challenge:4:withdraw", CardButton::Answer(ChallengeId(4), Reply::Withdraw));
    it.keeps("record", Link::Record);
    it.keeps("delete:9", ImportButton::Delete(GameId(9)));
    it.keeps("export", Link::Export);
    it.keeps("export:2", ExportButton::All(2));
    it.keeps("games:400:2", ListButton::Page(UserId(400), 2));
    it.keeps("leaderboard:2", LeaderboardButton::Page(2));
    it.keeps("leaderboard:levels:2", LeaderboardButton::Of(Ranking::Levels, 2));
    it.keeps("leaderboard:champions:0", LeaderboardButton::Of(Ranking::Champions, 0));
    it.keeps("set:listed:off", SettingButton::Listed(Switch::Off));
    it.keeps("vote:resign", VoteButton::Resign);
    it.keeps("vote:accept", VoteButton::Accept);
    it.keeps("set:language:ms", SettingButton::Language(OwnLanguage("ms".parse().ok())));
    it.keeps("set:language:server", SettingButton::Language(OwnLanguage(None)));
    it.keeps("set:pings:off", SettingButton::Pings(Switch::Off));
    it.keeps("set:view:fixed", SettingButton::View(View::Fixed));
    it.keeps("data:2", PrivacyButton::Export(2));
    it.keeps("erase", PrivacyButton::AskToErase);
    it.keeps("erase:yes", PrivacyButton::Erase);
    it.keeps("erase:no", PrivacyButton::Keep);
    it.keeps("help", Link::Help);
    for id in [
        "apart:true",
        "players:1",
        "player:2",
        "erase:2",
        "erase:2:yes",
        "swap:2:0",
        "swap:2:3:9",
        "unimport:5",
    ] {
        assert_eq!(it.handlers(tap(&format!("1:0:0:event:4:{id}"))), 1, "{id}");
    }
    for id in [
        "entrant:4:2:rename",
        "entrant:4:2:substitute",
        "draw:4:1",
        "reading:4:77",
        "reading:4:77:1",
        "new-team:4",
        "series:4",
        "rerun:4",
    ] {
        assert_eq!(it.handlers(tap(&format!("1:0:0:{id}"))), 1, "{id}");
    }
    it.keeps("help:tips", HelpButton::Open(Topic::Tips));
    assert_eq!(
        it.handlers(Input::Form { id: "1:0:0:roster:4".into(), reply: FormReply::default() }),
        1
    );
    for unknown in ["2:7:3:undo", "1:7:x:undo", "1:7:3:undo:", "1:7:3:roster:4", "1:7:3:again"] {
        assert_eq!(it.handlers(tap(unknown)), 0, "{unknown}");
    }
}

#[tokio::test]
async fn the_coachs_ids_keep_their_meaning() {
    let it = Bench::new().await;
    let draft: Draft = "/c3d4//0".parse().unwrap();
    let rules = "8x8+huff".parse().unwrap();
    let lesson = LessonButton::Pick(rules, Lesson::Bait, 1, Pick::Show(draft.clone()));
    it.keeps("coach:hint", Link::Hint);
    it.keeps("coach:hint:/c3d4//0", HintButton::ShowMove(draft.clone()));
    it.keeps("coach:review", Link::Review);
    it.keeps("coach:review:overview", Page::Overview);
    it.keeps("coach:review:first", Page::First);
    it.keeps("coach:review:9", Page::Turn(9));
    it.keeps("coach:review:9:punishment", Page::Punishment(9));
    it.keeps("coach:review:9:better", Page::Better(9));
    it.keeps("coach:review:pdn", Page::Pdn);
    it.keeps("coach:replay", Link::Replay);
    it.keeps("coach:puzzle:12", PuzzleButton::Solve(12));
    it.keeps("coach:puzzle:next", PuzzleButton::Next);
    it.keeps("coach:puzzle:12:1:play:/c3d4//0", PuzzleButton::Pick(12, 1, Pick::Play(draft)));
    it.keeps("coach:puzzle:12:solution", PuzzleButton::GiveUp(12));
    it.keeps("coach:rule:8x8+huff", LessonButton::Board(rules));
    it.keeps("coach:rule:8x8+huff:bait", LessonButton::Rule(rules, Lesson::Bait));
    it.keeps("coach:lesson:8x8+huff:bait:1:show:/c3d4//0", lesson);
    it.keeps("coach:memerang", LessonButton::Graduate);
    it.keeps("coach:review:9:mistake", Page::Mistake(9));
    it.keeps("coach:review:9:retry", Page::Retry(9));
    it.keeps("coach:play:9:red", PlayButton::From(9, Side::Red));
    let task =
        Task { mistake: OwnMistake { game: GameId(7), ply: 9, better: 2 }, origin: Origin::Due };
    it.keeps(
        "coach:retry:7.9.2.due:show:///0",
        RetryButton::Pick(task, Pick::Show(Draft::default())),
    );
    it.keeps("coach:retry:7.9.2.due:solution", RetryButton::Reveal(task));
    let position = Position::from_fen(Rules::default(), "W:WKf4,h6:Bc3").unwrap();
    let drill = Drill { goal: Goal::Win, position, idle: 2, turns: 1 };
    it.keeps("coach:drill", DrillButton::Any);
    it.keeps("coach:drill:hold", DrillButton::Next(Goal::Hold));
    it.keeps(
        "coach:drill:win;8x8;W.WKf4,h6.Bc3;2;1:show:///0",
        DrillButton::Pick(drill, Pick::Show(Draft::default())),
    );
    it.keeps("coach:drill:win;8x8;W.WKf4,h6.Bc3;2;1:solution", DrillButton::Reveal(drill));
    it.keeps("share", Link::Share);
    it.keeps("share:replay", ShareButton::Replay);
    it.keeps("share:puzzle:12", ShareButton::Puzzle(12));
    it.keeps("share:play", ShareButton::Play);
}

#[tokio::test]
async fn a_tournaments_ids_keep_their_meaning() {
    use TournamentButton as Button;
    let it = Bench::new().await;
    let of = MatchId(9);
    for (text, button) in [
        ("join", Button::Join),
        ("leave", Button::AskToLeave),
        ("leave:yes", Button::Leave),
        ("checkin", Button::CheckIn),
        ("standings", Button::Standings),
        ("standings:2", Button::StandingsPage(2)),
        ("pairings:3:2", Button::Pairings(3, 2)),
        ("explain:5:2", Button::Explain(EntrantId(5), 2)),
        ("log:2", Button::Log(2)),
        ("ready:9", Button::Ready(of)),
        ("summon:9", Button::Summon(of)),
        ("report:9:2:firstwon", Button::Report(of, 2, Score::FirstWon)),
        ("report:9:2:drawn", Button::Report(of, 2, Score::Drawn)),
        ("report:9:2:secondwon", Button::Report(of, 2, Score::SecondWon)),
        ("dispute:9:2", Button::Dispute(of, 2)),
        ("manage", Button::Manage),
        ("checkin:open", Button::OpenCheckIn),
        ("start", Button::AskToStart),
        ("start:yes", Button::Start),
        ("next", Button::Next),
        ("next:3", Button::NextRound(3)),
        ("hold:true", Button::Hold(true)),
        ("force:3", Button::Force(3)),
        ("end", Button::AskToEnd),
        ("end:yes", Button::End),
        ("cancel", Button::AskToCancel),
        ("cancel:yes", Button::Cancel),
        ("overrule:77", Button::Overrule(77)),
        ("keep", Button::Keep),
        ("teams:1", Button::Teams(1)),
        ("join:5", Button::JoinTeam(EntrantId(5))),
        ("team", Button::MyTeam),
        ("team:5", Button::Team(EntrantId(5))),
        ("order:5:2", Button::Reorder(EntrantId(5), 2)),
        ("reseat:5", Button::Reseat(EntrantId(5))),
        ("boards:1", Button::Boards(1)),
        ("clubs:1", Button::Clubs(1)),
        ("pause", Button::Pause),
        ("season:1", Button::Season(1)),
        ("skip", Button::AskToSkip),
        ("skip:yes", Button::Skip),
        ("stop", Button::AskToStop),
        ("stop:yes", Button::Stop),
    ] {
        it.keeps(&format!("event:4:{text}"), OnTournament::Tap(TournamentId(4), button));
    }
}

#[tokio::test]
async fn each_command_and_each_suggested_option_has_one_handler() {
    let it = Bench::new().await;
    for spec in it.chat.commands() {
        let call =
            Call { family: spec.family.to_string(), name: spec.name.into(), options: Vec::new() };
        assert_eq!(it.handlers(Input::Command(call.clone())), 1, "{call:?}");
        for option in spec.options.iter().filter(|it| matches!(it.takes, Takes::Suggested)) {
            let typing = Input::Suggest { option: option.name.into(), call: call.clone() };
            assert_eq!(it.handlers(typing), 1, "{} in {call:?}", option.name);
        }
    }
}
