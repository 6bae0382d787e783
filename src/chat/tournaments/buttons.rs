//! A tournament's buttons.

use strum::{Display, EnumString};

use crate::chat::protocol::buttons;
use crate::ids::TournamentId;
use crate::tournament::{EntrantId, MatchId, Score};

buttons! {
    OnTournament {
        Tap(id: TournamentId, button: TournamentButton) = "event:{id}:{button}";
    }
}

buttons! {
    /// Pages count from 0.
    TournamentButton {
        Join = "join";
        AskToLeave = "leave";
        Leave = "leave:yes";
        CheckIn = "checkin";
        /// Opens the page that has the reader on it.
        Standings = "standings";
        StandingsPage(page: usize) = "standings:{page}";
        /// Round 0 is whatever is being played.
        Pairings(round: usize, page: usize) = "pairings:{round}:{page}";
        Explain(of: EntrantId, page: usize) = "explain:{of}:{page}";
        Log(page: usize) = "log:{page}";
        Ready(of: MatchId) = "ready:{of}";
        /// Calls the organiser to a match.
        Summon(of: MatchId) = "summon:{of}";
        /// Giving the same score as one's opponent confirms it.
        Report(of: MatchId, serial: u32, score: Score) = "report:{of}:{serial}:{score}";
        Dispute(of: MatchId, serial: u32) = "dispute:{of}:{serial}";
        Manage = "manage";
        OpenCheckIn = "checkin:open";
        /// It asks only if someone has yet to check in.
        AskToStart = "start";
        Start = "start:yes";
        Next = "next";
        /// Names the round that was on offer, so that a second tap does not start the one after.
        NextRound(round: usize) = "next:{round}";
        Hold(is_held: bool) = "hold:{is_held}";
        /// Pairs a round although that breaks a rule of pairing.
        Force(round: usize) = "force:{round}";
        AskToEnd = "end";
        End = "end:yes";
        AskToCancel = "cancel";
        Cancel = "cancel:yes";
        /// Picks the answer with this number to a question about a result.
        Overrule(answer: u64) = "overrule:{answer}";
        /// Answers no to any question.
        Keep = "keep";
/// Whether clubmates are kept apart in the first round.
Apart(is_wanted: bool) = "apart:{is_wanted}";
/// The entrants as buttons, for an organiser.
Players(page: usize) = "players:{page}";
Player(of: EntrantId) = "player:{of}";
AskToErase(of: EntrantId) = "erase:{of}";
Erase(of: EntrantId) = "erase:{of}:yes";
/// Lists those with whom a player could swap.
AskToSwap(of: EntrantId, page: usize) = "swap:{of}:{page}";
/// Names the number of entries in the log, so that a second tap does not swap them back.
Swap(of: EntrantId, with: EntrantId, seen: usize) = "swap:{of}:{with}:{seen}";
/// Takes back the import that this entry of the log records.
UndoImport(entry: usize) = "unimport:{entry}";
        /// The teams that one could join.
        Teams(page: usize) = "teams:{page}";
        JoinTeam(team: EntrantId) = "join:{team}";
        MyTeam = "team";
        Team(team: EntrantId) = "team:{team}";
        /// Names the place in the order, from 0, so that a second tap moves them no further.
        Reorder(player: EntrantId, place: usize) = "order:{player}:{place}";
        /// Applies a team's order to the match that it has been called to.
        Reseat(team: EntrantId) = "reseat:{team}";
        /// The results of the teams' players.
        Boards(page: usize) = "boards:{page}";
        Clubs(page: usize) = "clubs:{page}";
        /// Stops being paired in an arena, until the next `Join`.
        Pause = "pause";
        Season(page: usize) = "season:{page}";
        AskToSkip = "skip";
        Skip = "skip:yes";
        AskToStop = "stop";
        Stop = "stop:yes";
    }
}

buttons! {
/// Each opens a form, which has the same id.
EntrantForm {
Change(id: TournamentId, of: EntrantId, change: Change) = "entrant:{id}:{of}:{change}";
}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Change {
    Rename,
    Club,
    Seed,
    Link,
    Substitute,
}

buttons! {
/// It opens a form, which has the same id.
DrawForm {
Draw(id: TournamentId, round: usize) = "draw:{id}:{round}";
}
}

buttons! {
/// `file` is the number that the roster was given while it is in memory.
RosterButton {
Choices(id: TournamentId, file: u64) = "reading:{id}:{file}";
Choose(id: TournamentId, file: u64, reading: usize) = "reading:{id}:{file}:{reading}", Heavy;
}
}

buttons! {
    /// It opens a form, which has the same id.
    TeamForm {
        New(id: TournamentId) = "new-team:{id}";
    }
}

buttons! {
    /// It opens a form, which has the same id.
    SeriesForm {
        Settings(id: TournamentId) = "series:{id}";
    }
}

buttons! {
    RunAgain {
        After(id: TournamentId) = "rerun:{id}";
    }
}
