//! The buttons that a board carries.

use crate::animals::{Animal, Effort, Level, Opponent};
use crate::chat::protocol::buttons;
use crate::game::{Draft, Hand};
use crate::session::Proposal;

buttons! {
    /// A step in choosing a turn, in a game, a puzzle or a lesson.
    Pick {
        /// Plays the turn that the draft spells out.
        Play(draft: Draft) = "play:{draft}", Free;
        /// Shows the choices that remain after this much of a turn.
        Show(draft: Draft) = "show:{draft}", Slight;
    }
}

buttons! {
    TableButton {
        Undo = "undo";
        AskToResign = "resign";
        Resign = "resign:yes";
        PlayOn = "resign:no";
        Throw(hand: Hand) = "throw:{hand}";
        OfferDraw = "draw";
        Agree(proposal: Proposal) = "agree:{proposal}";
        Refuse(proposal: Proposal) = "refuse:{proposal}";
        Abort = "abort";
        /// Answers an animal that offers a draw, or to resign.
        Concession(accepts: bool) = "concession:{accepts}";
        /// Shows the board in private, from one's own side.
        View = "view";
    }
}

buttons! {
    /// A ballot for something other than a move.
    VoteButton {
        Resign = "vote:resign";
        Accept = "vote:accept";
    }
}

buttons! {
    /// Starts a game like a finished one, or changes the opponent in one that has just begun.
    PlayAgain {
        /// With the earlier game's effort. Only boards of earlier releases have it.
        Against(animal: Animal) = "again:{animal}";
        Named(animal: Animal, effort: Effort) = "again:{animal}:{effort}";
        AtLevel(level: Level) = "again:level:{level}";
        Even = "again:even";
    }
}

impl From<Opponent> for PlayAgain {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Named(animal, effort) => Self::Named(animal, effort),
            Opponent::Level(level) => Self::AtLevel(level),
        }
    }
}

buttons! {
    /// A step in setting a reply in advance.
    PlanButton {
        /// Picks the opponent's turn.
        Expect(pick: Pick) = "plan:if:{pick}", Slight;
        /// Picks the reply to the legal turn of this index.
        Reply(index: usize, pick: Pick) = "plan:{index}:{pick}", Slight;
        Clear = "plan:clear";
    }
}

buttons! {
    /// Leads from a board to a feature. They are declared here because `games` cannot import one.
    Link {
        Rematch = "rematch";
        Record = "record";
        Export = "export";
        Help = "help";
        Opponents = "opponents";
        Lesson = "coach:lesson";
        Hint = "coach:hint";
        Review = "coach:review", Heavy;
        Replay = "coach:replay", Heavy;
        Share = "share";
    }
}
