//! The buttons that a board carries.

use crate::animals::Animal;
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
        /// Shows the board in private, from one's own side.
        View = "view";
    }
}

buttons! {
    PlayAgain {
        /// Starts a game like the finished one, against this animal.
        Against(animal: Animal) = "again:{animal}";
    }
}

buttons! {
    /// Leads from a board to a feature. They are declared here because `games` cannot import one.
    Link {
        Rematch = "rematch";
        Record = "record";
        Export = "export";
        Help = "help";
        Hint = "coach:hint";
        Review = "coach:review", Heavy;
        Replay = "coach:replay", Heavy;
    }
}
